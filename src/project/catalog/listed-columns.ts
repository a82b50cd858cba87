import { collecting } from "../../diagnostics/attempt.ts";
import { type Diagnostic, fail } from "../../diagnostics/diagnostic.ts";
import type { Describe } from "./descriptions.ts";
import type { Entry } from "./entry.ts";
import type { CatalogNode, Declaration, DeclaredColumn } from "./node.ts";

const SCALAR_TYPE =
  /^(?:n?(?:var)?char|text|string|number|numeric|decimal|(?:tiny|small|big)?int|float|double|real|bool|date|time)[\w (),]*$/i;

/** The columns under a node's `columns` key. */
export function readListedColumns(node: CatalogNode, describe: Describe): Declaration {
  const diagnostics: Diagnostic[] = [];
  const columns = new Map<string, DeclaredColumn>();
  const quoteAll = collecting(diagnostics, () => quotesColumns(node)) ?? false;
  for (const entry of collecting(diagnostics, () => columnEntries(node)) ?? []) {
    collecting(diagnostics, () => {
      const [, mark, name = ""] = /^(["`]?)(.*)\1$/s.exec(entry.name()) ?? [];
      const type = entry.at("data_type");
      // A seed's table takes its types from `column_types` alone.
      const dataType = node.kind === "seed" ? undefined : readType(type, name);
      columns.set(name, {
        name,
        dataType,
        typeOn: dataType === undefined ? undefined : typeByAdapter(type, name),
        writtenType: typeof type.written === "string" ? type.written : dataType,
        // Quotes within the name are an older way to ask for them.
        quote: mark !== "" || (entry.at("quote").value() ?? quoteAll) === true,
        description: describe(entry, node.package),
        place: dataType === undefined ? entry.place : type.place,
        entry,
      });
    });
  }
  const isColumn = (column: DeclaredColumn): boolean => !isNestedField(column, columns, node);
  return { columns: [...columns.values()].filter(isColumn), diagnostics };
}

/** `address.city` documents a field of the column `address`, if that can have fields. */
function isNestedField(column: DeclaredColumn, all: Map<string, DeclaredColumn>, node: CatalogNode): boolean {
  const dot = column.name.indexOf(".");
  if (dot <= 0) return false;
  if (!node.package.columnFacts.allowsDots) return true;
  const parent = all.get(column.name.slice(0, dot));
  if (parent === undefined || column.quote) return false;
  // With no type of its own, it may describe a key of JSON that is kept as text.
  return column.dataType === undefined || !SCALAR_TYPE.test(parent.dataType ?? "");
}

export function readType(entry: Entry, column: string): string | undefined {
  const type = entry.value() ?? "";
  if (typeof type === "string") return type.trim() || undefined;
  return fail(`The type of column "${column}" is not text.`, 'Write a type such as "integer", in quotes.', entry.place);
}

export function typeByAdapter(entry: Entry, column: string): DeclaredColumn["typeOn"] {
  const asks = typeof entry.written === "string" && /\btarget\W+type\b/.test(entry.written);
  return asks ? (adapter) => readType(entry.onAdapter(adapter), column) : undefined;
}

function quotesColumns({ properties, sourceProperties }: CatalogNode): boolean {
  const setting = (entry: Entry | undefined): unknown => entry?.at("quoting").at("column").value();
  return sourceProperties !== undefined && (setting(properties) ?? setting(sourceProperties)) === true;
}

function columnEntries(node: CatalogNode): Entry[] {
  const shared = (node.override ?? node.properties)?.at("columns").items() ?? [];
  const ofVersion = node.versionProperties?.at("columns").items() ?? [];
  const filter = ofVersion.find((entry) => entry.at("include").exists);
  if (filter === undefined) return [...shared, ...ofVersion];
  const names = (key: string): unknown[] =>
    filter
      .at(key)
      .items()
      .map((item) => item.value());
  const included = typeof filter.at("include").value() === "string" ? undefined : names("include");
  const excluded = names("exclude");
  return [
    ...shared.filter((entry) => (included?.includes(entry.name()) ?? true) && !excluded.includes(entry.name())),
    ...ofVersion.filter((entry) => entry !== filter),
  ];
}

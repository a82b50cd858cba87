import { collecting } from "../../diagnostics/attempt.ts";
import { type Diagnostic, fail } from "../../diagnostics/diagnostic.ts";
import type { Describe } from "./descriptions.ts";
import type { Entry } from "./entry.ts";
import type { CatalogNode, Declaration, DeclaredColumn } from "./node.ts";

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

/** `address.city` documents a field of the column `address`. BigQuery has no dots in names. */
function isNestedField({ name, quote }: DeclaredColumn, all: Map<string, DeclaredColumn>, node: CatalogNode): boolean {
  const dot = name.indexOf(".");
  return dot > 0 && (node.package.scope.target?.type === "bigquery" || (!quote && all.has(name.slice(0, dot))));
}

export function readType(entry: Entry, column: string): string | undefined {
  const type = entry.value() ?? "";
  if (typeof type === "string") return type.trim() || undefined;
  return fail(`The type of column "${column}" is not text.`, 'Write a type such as "integer", in quotes.', entry.place);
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

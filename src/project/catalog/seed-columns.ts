import { CsvError, parse } from "csv-parse/sync";
import { collecting } from "../../diagnostics/attempt.ts";
import { type Diagnostic, fail } from "../../diagnostics/diagnostic.ts";
import { freeName } from "../../language/free-name.ts";
import { decodeText, readStart } from "../text-file.ts";
import type { DbtPackage } from "./dbt-package.ts";
import { readType, typeByAdapter } from "./listed-columns.ts";
import type { CatalogNode, Declaration, DeclaredColumn } from "./node.ts";
import { readConfig, readMergedConfig } from "./node-config.ts";

const MAX_HEADER_BYTES = 256 * 1024;

/** The columns of a seed's header, with the types of its `column_types`. */
export function readSeedColumns(node: CatalogNode, listed: Declaration, root: DbtPackage): Declaration {
  const diagnostics: Diagnostic[] = [...listed.diagnostics];
  const read = collecting(diagnostics, () => {
    const types = readMergedConfig(node, "column_types", root);
    const quoteColumns = readConfig(node, "quote_columns", root);
    const header = readHeader(node.file, String(readConfig(node, "delimiter", root) ?? ","));
    const columns = nameColumns(header).map((name): DeclaredColumn => {
      const type = types.get(name);
      const dataType = type && readType(type, name);
      const described = listed.columns.find((column) => column.name.toLowerCase() === name.toLowerCase());
      return {
        name,
        dataType,
        typeOn: type && typeByAdapter(type, name),
        writtenType: typeof type?.written === "string" ? type.written : undefined,
        quote: isExact(name, quoteColumns, root),
        description: described?.description,
        place: type?.place ?? { file: node.file, line: 1 },
        entry: described?.entry,
      };
    });
    return { columns, headerHint: explainHeader(header, [...types.keys()]) };
  });
  return { columns: [], ...read, diagnostics };
}

function explainHeader(header: readonly string[], typed: readonly string[]): string | undefined {
  const loosely = (name: string): string => name.trim().toLowerCase();
  const unused = typed.filter((name) => !header.includes(name));
  for (const name of unused) {
    const near = header.find((written) => loosely(written) === loosely(name));
    if (near !== undefined)
      return `The header's "${near}" must match "${name}" of column_types in letter case and spaces.`;
  }
  if (unused.length > 0 && unused.length === typed.length) {
    return "No name of column_types is on the seed's first line, which dbt takes for the header.";
  }
  return header.includes("") ? `Column ${header.indexOf("") + 1} has no name, so dbt calls it by a letter.` : undefined;
}

/** Where dbt quotes a seed's columns unasked, that changes only capitals. */
function isExact(name: string, quoteColumns: unknown, root: DbtPackage): boolean {
  if (typeof quoteColumns === "boolean") return quoteColumns;
  return root.columnFacts.quotesSeedColumns && name !== name.toLowerCase();
}

function readHeader(file: string, delimiter: string): string[] {
  const place = { file, line: 1 };
  const bytes = readStart(file, MAX_HEADER_BYTES);
  const text = decodeText(bytes, file, true);
  if (bytes.length === MAX_HEADER_BYTES && !/[\r\n]/.test(text)) {
    fail(
      `The seed's header is longer than the limit of ${MAX_HEADER_BYTES / 1024} KB.`,
      "Put the column names alone on the first line.",
      place,
    );
  }
  let header: string[];
  try {
    header = parse(text, { delimiter, to: 1, relax_quotes: true })[0] ?? [""];
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    return fail(
      `The seed's header is not valid CSV: ${cause.message}.`,
      "Check its quotes and the seed's delimiter.",
      place,
    );
  }
  if (header.join("") === "") fail("The seed has no header.", "Put the column names on the first line.", place);
  return header;
}

/** dbt names a blank column by its letter, and numbers a repeated name. */
export function nameColumns(header: readonly string[]): string[] {
  const names = new Set<string>();
  for (const [index, written] of header.entries()) {
    const base = written || String.fromCharCode(97 + (index % 26)).repeat(1 + Math.floor(index / 26));
    names.add(freeName(base, (name) => !names.has(name)));
  }
  return [...names];
}

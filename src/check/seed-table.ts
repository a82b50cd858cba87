import { join } from "node:path";
import { parse } from "csv-parse/sync";
import type { KnownTable } from "../analysis/analysis.ts";
import { DATE, type DataType, INTEGER, STRING } from "../analysis/data-type.ts";
import { storedName } from "../analysis/names.ts";
import type { Syntax } from "../analysis/syntax.ts";
import type { ManifestNode } from "../dbt/manifest.ts";
import { collecting } from "../diagnostics/attempt.ts";
import { nameColumns } from "../project/catalog/seed-columns.ts";
import type { Project } from "../project/project.ts";
import { decodeText, readStart } from "../project/text-file.ts";
import { valueAt } from "../project/yaml-file.ts";
import { typeNamed } from "./tables.ts";

const MOST_BYTES = 256 * 1024;
const MOST_ROWS = 1000;
const LFS_POINTER = "version https://git-lfs.";
/** dbt takes a value for text only where it is no number, time or truth value. */
const WORDS = /^(?!(true|false|nan|inf|infinity)$)[a-z]{2}/i;

/** A seed's columns, from the start of its file. Undefined where that has no header to go by. */
export function seedTable(seed: ManifestNode, project: Project, syntax: Syntax): KnownTable | undefined {
  const { config, package_name, root_path, original_file_path } = seed;
  const file = join(package_name === project.name ? project.dir : (root_path ?? ""), original_file_path);
  const bytes = collecting([], () => readStart(file, MOST_BYTES));
  const text = bytes && collecting([], () => decodeText(bytes, file, true));
  const isCut = bytes?.length === MOST_BYTES;
  if (!text || text.startsWith(LFS_POINTER) || (isCut && !/[\r\n]/.test(text))) return undefined;

  let isWhole = !isCut;
  const [header, ...rows] = parse(text, {
    delimiter: String(config.delimiter ?? ","),
    record_delimiter: ["\r\n", "\n", "\r"],
    to: MOST_ROWS + 1,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
    on_skip: () => {
      isWhole = false;
      return undefined;
    },
  });
  if (header === undefined) return undefined;
  // Unless told, an adapter quotes a seed's columns only where that keeps a name in lower case usable.
  const quoted = typeof config.quote_columns === "boolean" ? config.quote_columns : syntax.fold !== "upper";
  const columns = nameColumns(header).map((name, index) => {
    const declared = valueAt(config, ["column_types", name]);
    const values = rows.slice(0, isCut ? -1 : undefined).map((row) => row[index]?.trim() ?? "");
    const type = declared ? typeNamed(declared, syntax) : guessedType(values, isWhole && rows.length < MOST_ROWS);
    return { name: storedName({ text: quoted ? name : name.trim(), quoted }, syntax), type };
  });
  return { id: seed.unique_id, columns, complete: true };
}

/** Only where dbt's own guess is beyond doubt. */
function guessedType(values: readonly string[], areAll: boolean): DataType | undefined {
  const given = values.filter((value) => !/^(null)?$/i.test(value));
  if (given.some((value) => WORDS.test(value) && !/\d/.test(value))) return STRING;
  if (!areAll || given.length === 0) return undefined;
  if (given.every((value) => /^-?\d{1,9}$/.test(value))) return INTEGER;
  return given.every((value) => /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value))) ? DATE : undefined;
}

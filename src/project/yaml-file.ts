import { existsSync } from "node:fs";
import { type Schema, YAMLException } from "js-yaml";
import { fail, type Place } from "../diagnostics/diagnostic.ts";
import { readText } from "./text-file.ts";
import { loadAsDbt, MAX_DEPTH, MAX_VALUES } from "./yaml-load.ts";
import { type KeyPath, parseTree, type YamlTree } from "./yaml-nodes.ts";
import { createDbtSchema } from "./yaml-schema.ts";

export type { KeyPath };
export type Mapping = Readonly<Record<string, unknown>>;

/** What an unquoted `{{ ... }}` becomes: a mapping whose key is a mapping. */
const MAPPING_AS_KEY = "[object Object]";

/** A YAML file as dbt reads it. */
export interface YamlFile {
  readonly file: string;
  /** Aliases and merge keys are resolved, and Jinja is not rendered. Undefined for an empty file. */
  readonly data: unknown;
  /** The line of the key or item at `path`, or else of the nearest one above it. It is found only once it is read. */
  placeOf(path: KeyPath): Place;
  /** Whether the whole number at `path` is written like `1.0`, which dbt tells from `1`. */
  hasDecimalPoint(path: KeyPath): boolean;
}

/** Throws `DiagnosticError` where the file cannot be read or is not YAML. */
export function readYaml(file: string): YamlFile {
  return parseYaml(readText(file), file);
}

export function readYamlIfPresent(file: string): YamlFile | undefined {
  return existsSync(file) ? readYaml(file) : undefined;
}

/**
 * Values come from js-yaml, which is several times faster than `yaml` and takes the loose indentation that dbt
 * takes. It keeps no positions, so `yaml` parses a file again when a line is wanted.
 */
export function parseYaml(written: string, file: string): YamlFile {
  // dbt strips a file before it parses it.
  const stripped = written.replace(/^\s+/, (space) => space.replace(/[^\n]/g, ""));
  const { data, text } = loadValues(stripped, file);
  let tree: YamlTree | undefined;
  const readTree = (): YamlTree => {
    tree ??= parseTree(text);
    return tree;
  };
  const placeOf = (path: KeyPath): Place => ({
    file,
    get line(): number {
      return readTree().lineOf(path);
    },
  });
  const hasDecimalPoint = (path: KeyPath): boolean =>
    /\d\.0*(?!\d)/.test(text) && readTree().sourceOf(path).includes(".");
  const yaml = { file, data: data ?? undefined, placeOf, hasDecimalPoint };
  if (text.length > MAX_VALUES || text.includes("*") || text.includes("{{")) checkValues(yaml);
  return yaml;
}

export function isMapping(value: unknown): value is Mapping {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value at `path`, where there is one. */
export function valueAt(data: unknown, path: KeyPath): unknown {
  let value = data;
  for (const step of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as Mapping)[step];
  }
  return value ?? undefined;
}

/** The mapping at `path`, or an empty one. */
export function mappingAt(data: unknown, path: KeyPath): Mapping {
  const value = valueAt(data, path);
  return isMapping(value) ? value : {};
}

let schema: Schema | undefined;

function loadValues(text: string, file: string): { data: unknown; text: string } {
  schema ??= createDbtSchema();
  try {
    return loadAsDbt(text, { schema });
  } catch (cause) {
    if (!(cause instanceof YAMLException)) throw cause;
    const line = cause.mark === undefined ? undefined : cause.mark.line + 1;
    // The name of an alias or a tag may be an unquoted password.
    const reason = cause.reason.replace(/ (?:".*"|!<.*>)|(?<=characters): .*/, "");
    return fail(`This is not valid YAML: ${reason}.`, fixFor(text, line ?? 1), { file, line });
  }
}

function fixFor(text: string, line: number): string {
  const nearby = text
    .split("\n")
    .slice(Math.max(0, line - 2), line)
    .join("\n");
  if (/^ *\t/m.test(nearby)) return "Indent with spaces, not tabs.";
  if (nearby.includes("\u00A0")) return "This line or the one before has a no-break space. Type a plain space instead.";
  if (/^```/m.test(nearby)) return "Remove the lines of backticks.";
  return 'Check the indentation, brackets and quotes on this line and the one before. Quote text that holds ": " or starts with a symbol.';
}

/** Refuses what would hang a walk over the values, and the unquoted Jinja that dbt refuses. */
function checkValues({ file, data, placeOf }: YamlFile): void {
  const sizes = new Map<object, number>();
  const path: string[] = [];
  const measure = (value: unknown): number => {
    if (typeof value !== "object" || value === null) return 1;
    const known = sizes.get(value);
    if (known !== undefined) return known;
    if (Array.isArray(value) && value.length > MAX_VALUES) return value.length;
    if (path.length > MAX_DEPTH)
      fail(`The file's aliases nest past the limit of ${MAX_DEPTH} levels.`, "Nest fewer aliases.", { file });
    if (Object.hasOwn(value, MAPPING_AS_KEY)) {
      fail("A value that starts with {{ must be quoted.", 'Write it as "{{ ... }}".', placeOf(path));
    }
    // Until it is measured, a value can only be met again inside itself.
    sizes.set(value, Number.POSITIVE_INFINITY);
    let size = 1;
    for (const key of Object.keys(value)) {
      path.push(key);
      size += measure((value as Mapping)[key]);
      path.pop();
    }
    sizes.set(value, size);
    return size;
  };
  if (measure(data) > MAX_VALUES) {
    const limit = MAX_VALUES.toLocaleString("en");
    fail(
      `The file is past the limit of ${limit} values, with its aliases expanded.`,
      "Split it, or nest fewer aliases, and none inside its own anchor.",
      { file },
    );
  }
}

import { fail } from "../diagnostics/diagnostic.ts";
import type { Vars } from "../project/project.ts";
import { readText } from "../project/text-file.ts";
import { isMapping, type KeyPath, mappingAt, parseYaml, type YamlFile } from "../project/yaml-file.ts";
import {
  loadSpelled,
  type Spelled,
  type SpelledMapping,
  spelledAt,
  spelledData,
  spelledText,
} from "../project/yaml-spelling.ts";

/** dbt gets the user's own text where it can. */
const writtenAs = new WeakMap<Vars, string>();
const spellings = new WeakMap<Vars, () => SpelledMapping>();
const spelledFiles = new WeakMap<YamlFile, Spelled>();

export function parseVars(text: string): Vars {
  const fix = `Write a YAML mapping, such as --vars '{rate: 2}'.`;
  let vars: unknown;
  try {
    vars = parseYaml(text, "--vars").data ?? {};
  } catch (cause) {
    fail(`--vars cannot be read. ${(cause as Error).message}`, fix);
  }
  if (!isMapping(vars)) fail("--vars is not a mapping of names to values.", fix);
  writtenAs.set(vars, text);
  spellings.set(vars, () => spelledAt(loadSpelled(text), []));
  return vars;
}

/** The vars at `path` in a file, such that dbt gets them as they are spelled there. */
export function varsAt(yaml: YamlFile, path: KeyPath): Vars {
  const vars = { ...mappingAt(yaml.data, path) };
  spellings.set(vars, () => spelledAt(spellingOfFile(yaml), path));
  return vars;
}

export function layVars(under: Vars, over: Vars): Vars {
  if (Object.keys(over).length === 0) return under;
  const vars = { ...under, ...over };
  spellings.set(vars, () => new Map([...spellingOf(under), ...spellingOf(over)]));
  return vars;
}

/** For hashing: as JSON, these differ wherever dbt would tell them apart. */
export function spelledVars(vars: Vars): Vars {
  return spelledData(spellingOf(vars)) as Vars;
}

/** The same for all the values of a file. */
export function spelledFile(yaml: YamlFile): YamlFile {
  return { ...yaml, data: spelledData(spellingOfFile(yaml)) };
}

export function varsFlag(vars: Vars): string[] {
  return Object.keys(vars).length === 0 ? [] : ["--vars", writtenAs.get(vars) ?? spelledText(spellingOf(vars))];
}

function spellingOf(vars: Vars): SpelledMapping {
  return spellings.get(vars)?.() ?? spelledAt(loadSpelled(JSON.stringify(vars)), []);
}

function spellingOfFile(yaml: YamlFile): Spelled {
  const spelled = spelledFiles.get(yaml) ?? loadSpelled(readText(yaml.file));
  spelledFiles.set(yaml, spelled);
  return spelled;
}

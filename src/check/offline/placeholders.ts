import { readFileSync } from "node:fs";
import { JINJA_COMMENT } from "../../project/catalog/in-file-config.ts";
import type { Env } from "../../project/project.ts";

/** An environment variable that a file reads with no default. */
export interface NeededVariable {
  readonly name: string;
  readonly file: string;
  /** The Jinja filter that its value goes through. */
  readonly filter?: string;
}

const WITHOUT_DEFAULT = /\benv_var\(\s*\\?["'](\w+)\\?["']\s*\)(?:\s*\|\s*(\w+))?/g;
const YAML_COMMENT = /^[ \t]*#.*/gm;
const BY_FILTER: Readonly<Record<string, string>> = { as_number: "1", int: "1", float: "1", as_bool: "True" };

export function variablesNeededBy(file: string): NeededVariable[] {
  const comment = /\.ya?ml$/.test(file) ? YAML_COMMENT : JINJA_COMMENT;
  return variablesIn(readFileSync(file, "utf8").replace(comment, ""), file);
}

export function variablesIn(text: string, file: string): NeededVariable[] {
  return [...text.matchAll(WITHOUT_DEFAULT)].map(([, name = "", filter]) => ({ name, file, filter }));
}

/** Values for the variables that `env` lacks, as on a fork, which gets no secrets. */
export function placeholdersFor(needed: readonly NeededVariable[], env: Env): Record<string, string> {
  const placeholders: Record<string, string> = {};
  for (const { name, filter = "" } of needed) {
    if (env[name] === undefined) placeholders[name] = BY_FILTER[filter] ?? placeholders[name] ?? `unset_${name}`;
  }
  return placeholders;
}

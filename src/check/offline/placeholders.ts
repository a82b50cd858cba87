import { readFileSync } from "node:fs";
import { collecting } from "../../diagnostics/attempt.ts";
import { type RequiredVariable, requiredVariables } from "../../jinja/mentions.ts";
import type { Env } from "../../project/project.ts";
import { textsIn } from "../../project/texts-in.ts";
import { readYaml } from "../../project/yaml-file.ts";

/** An environment variable that a file reads with no default. */
export interface NeededVariable extends RequiredVariable {
  readonly file: string;
}

/** What stands in for a variable that is not set, and for a name in the profile that needs one. */
export const PLACEHOLDER = /^(unset_\w+|stand_in)$/i;
const BY_FILTER: Readonly<Record<string, string>> = { as_number: "1", int: "1", float: "1", as_bool: "True" };

export function variablesNeededBy(file: string): NeededVariable[] {
  const text = readFileSync(file, "utf8");
  if (!text.includes("env_var")) return [];
  // dbt will say what is wrong with YAML that is broken.
  return variablesIn(/\.ya?ml$/.test(file) ? collecting([], () => readYaml(file).data) : text, file);
}

/** In every text of some plain data. */
export function variablesIn(value: unknown, file: string): NeededVariable[] {
  return textsIn(value)
    .flatMap(requiredVariables)
    .map((variable) => ({ ...variable, file }));
}

/** Values for the variables that `env` lacks, as on a fork, which gets no secrets. */
export function placeholdersFor(needed: readonly NeededVariable[], env: Env): Record<string, string> {
  const placeholders: Record<string, string> = {};
  for (const { name, filter = "" } of needed) {
    if (env[name] === undefined) placeholders[name] = BY_FILTER[filter] ?? placeholders[name] ?? `unset_${name}`;
  }
  return placeholders;
}

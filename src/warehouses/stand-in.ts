import type { Fields, StandIn } from "../dbt/adapter.ts";
import type { Target } from "../project/project.ts";
import { valueAt } from "../project/yaml-file.ts";
import { adapterFor } from "./registry.ts";

const PLACEHOLDER = "stand_in";
/** dbt itself wants these of most adapters, and they show in compiled SQL. */
const NAMING_FIELDS: readonly string[] = ["database", "dbname", "catalog", "project", "schema", "dataset"];

/**
 * The target as dbt can load it with no credentials and no network. It keeps its adapter and every name that is
 * known, so models compile as they would in a build. The caller must keep dbt from connecting.
 */
export async function standInProfile(target: Target): Promise<StandIn> {
  const { type, written, fields } = target;
  const adapter = adapterFor(type, { ...written, ...fields });
  const secret = new Set(adapter.secretFields.map(topOf));
  const unset = new Set(target.unsetVariables.map(({ field }) => topOf(field)));
  // Nothing says which fields another adapter can do without.
  const isKnown = adapter.requirements.length > 0;

  const output: Record<string, unknown> = {};
  for (const name of Object.keys(written)) {
    if (!secret.has(name) && !unset.has(name)) output[name] = fields[name] ?? written[name];
    else if (NAMING_FIELDS.includes(name) || (!isKnown && typeof written[name] === "string")) {
      output[name] = placeholderFor(name, written);
    }
  }
  const own = await adapter.standIn?.(output);
  Object.assign(output, own?.output);
  for (const choices of adapterFor(type, output).requiredFields) {
    if (choices.some((field) => valueAt(output, field.split(".")) != null)) continue;
    output[choices[0]] = placeholderFor(choices[0], written);
  }
  return { output, env: own?.env ?? {}, close: own?.close ?? (async (): Promise<void> => {}) };
}

function topOf(path: string): string {
  return path.replace(/\..*/, "");
}

function placeholderFor(name: string, written: Fields): unknown {
  const jinja = String(written[name]);
  if (name === "port" || /\|\s*(int|as_number)\b/.test(jinja)) return 1;
  return /\|\s*as_bool\b/.test(jinja) ? false : PLACEHOLDER;
}

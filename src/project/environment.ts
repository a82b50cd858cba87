import { parseDotEnv } from "./dot-env-file.ts";
import { findUpwards } from "./find-file.ts";
import type { Env, ProjectOptions } from "./project.ts";
import { readText } from "./text-file.ts";

/** Windows ignores the case of a variable's name, and Python holds them all in capitals there. */
function storedName(name: string): string {
  return process.platform === "win32" ? name.toUpperCase() : name;
}

/** A plain copy of `process.env` would hold `Path` where `PATH` is looked for. Later ones win. */
export function environmentOf(...layers: readonly Env[]): Env {
  const entries = layers.flatMap((layer) => Object.entries(layer));
  return Object.fromEntries(entries.map(([name, value]) => [storedName(name), value]));
}

/** The value of a variable whose name a user wrote, as `env_var` finds it. */
export function variableIn(env: Env, name: string): string | undefined {
  return env[name] ?? env[storedName(name)];
}

/** The environment with the nearest `.env` file laid under it, as dbt 1.12 sees it. */
export function withDotEnv({ env, cwd, dotEnvApplies }: ProjectOptions): Env {
  if (/^(?:1|t|true|y|yes)$/i.test(env.PYTHON_DOTENV_DISABLED ?? "")) return env;
  const file = findUpwards(cwd, ".env");
  if (file === undefined) return env;
  const added = Object.entries(parseDotEnv(readText(file), env)).filter(
    ([name]) => variableIn(env, name) === undefined,
  );
  return added.length === 0 || dotEnvApplies?.() === false ? env : environmentOf(env, Object.fromEntries(added));
}

/** The variable behind one of dbt's flags, such as `TARGET`. */
export function flagVariable(env: Env, flag: string): string | undefined {
  return env[`DBT_ENGINE_${flag}`] || env[`DBT_${flag}`] || undefined;
}

import { parseDotEnv } from "./dot-env-file.ts";
import { findUpwards } from "./find-file.ts";
import type { Env, ProjectOptions } from "./project.ts";
import { readText } from "./text-file.ts";

/** The environment with the nearest `.env` file laid under it, as dbt 1.12 sees it. */
export function withDotEnv({ env, cwd, dotEnvApplies }: ProjectOptions): Env {
  if (/^(?:1|t|true|y|yes)$/i.test(env.PYTHON_DOTENV_DISABLED ?? "")) return env;
  const file = findUpwards(cwd, ".env");
  if (file === undefined || dotEnvApplies?.() === false) return env;
  const merged: Record<string, string | undefined> = { ...env };
  for (const [name, value] of Object.entries(parseDotEnv(readText(file), env))) merged[name] ??= value;
  return merged;
}

/** The variable behind one of dbt's flags, such as `TARGET`. */
export function flagVariable(env: Env, flag: string): string | undefined {
  return env[`DBT_ENGINE_${flag}`] || env[`DBT_${flag}`] || undefined;
}

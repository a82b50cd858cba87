import { fileURLToPath } from "node:url";
import { fail } from "../../diagnostics/diagnostic.ts";
import type { Env } from "../../project/project.ts";
import type { Dbt } from "../dbt.ts";
import { withPythonPath } from "./python-path.ts";

/** Python that keeps an adapter from doing harm. Unlike the plugin, it cannot be switched off. */
export interface Safeguard {
  /** The bundle has each warehouse's Python beside it too. */
  readonly file: URL;
  /** The module that it changes. It runs when that has been imported. */
  readonly after: string;
  /** Ends the sentence "dbt-ts cannot ...". */
  readonly purpose: string;
}

/** The variables that make dbt run a safeguard. */
export function safeguardEnv({ project, version }: Dbt, { file, after, purpose }: Safeguard): Env {
  if (version.readsPythonPath === false) {
    fail(
      `The program that starts dbt keeps PYTHONPATH from it, so dbt-ts cannot ${purpose}.`,
      "Put the dbt of a plain virtual environment first on PATH, or take this one off PATH.",
    );
  }
  const { PYTHONPATH } = withPythonPath(project.env, "safeguard");
  return { PYTHONPATH, DBT_TS_SAFEGUARD: fileURLToPath(file), DBT_TS_SAFEGUARD_AFTER: after };
}

import { fail } from "../diagnostics/diagnostic.ts";
import { type Adapter, LAST_RESORT_PYTHONS } from "./adapter.ts";
import { ensureEnvironment, type InstallContext, programIn } from "./environment.ts";
import { type DbtChoice, dbtOnPath } from "./on-path.ts";

/** The dbt on PATH, or else one in an environment of our own. */
export async function locateDbt(adapter: Adapter, context: InstallContext & DbtChoice): Promise<string> {
  const onPath = dbtOnPath(context);
  if (onPath !== undefined) return onPath;

  const chosen = context.install?.length ? context.install : undefined;
  if (chosen === undefined && adapter.requirements.length === 0) {
    fail(
      `There is no dbt on PATH, and dbt-ts does not know which package has the adapter "${adapter.type}".`,
      "Check the profile's type. For another adapter, name its package in the action's input install, or put dbt on PATH.",
    );
  }

  const reason = chosen ? "" : "There is no dbt on PATH. ";
  const lastResort = adapter.dbtVersion === undefined ? LAST_RESORT_PYTHONS : [];
  const environment = await ensureEnvironment(
    { name: adapter.type, requirements: chosen ?? adapter.requirements, pythons: adapter.pythons, lastResort },
    { ...context, log: { info: (line) => context.log.info(reason + line) } },
  );
  return programIn(environment, "dbt");
}

import { hasErrors } from "../../diagnostics/diagnostic.ts";
import { type BuildRun, runBuild } from "../build.ts";
import type { Dbt, RunOptions } from "../dbt.ts";
import { Interrupted } from "../interruption.ts";
import { keepViews } from "./keep-views.ts";

/** `runBuild`, after which each view that went with a rebuilt table is there again, or the run has failed. */
export async function buildKeepingViews(
  dbt: Dbt,
  args: readonly string[],
  options: RunOptions = {},
): Promise<BuildRun> {
  if (dbt.adapter.boundViews === undefined) return runBuild(dbt, args, options);
  const keeper = keepViews(dbt.adapter.boundViews);
  const found = (): ReturnType<typeof keeper.diagnostics> => keeper.diagnostics(dbt.hideValues === undefined);
  const run = await runBuild(dbt, args, { ...options, plugin: [...(options.plugin ?? []), keeper.feature] }).catch(
    (thrown: unknown) => {
      if (thrown instanceof Interrupted) thrown.diagnostics.push(...found());
      throw thrown;
    },
  );
  // A dbt that stopped before its first node may not have loaded the plugin, and has dropped nothing.
  const losses = found().filter(({ severity }) => severity === "error" || run.nodes.length > 0);
  const exitCode = run.exitCode || (hasErrors(losses) ? 1 : 0);
  return { ...run, exitCode, diagnostics: [...run.diagnostics, ...losses] };
}

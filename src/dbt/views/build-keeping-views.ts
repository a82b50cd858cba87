import { hasErrors } from "../../diagnostics/diagnostic.ts";
import { type BuildRun, runBuild } from "../build.ts";
import type { Dbt, RunOptions } from "../dbt.ts";
import { Interrupted } from "../interruption.ts";
import type { ManifestEntry } from "../manifest.ts";
import { whyNoPlugin } from "../plugin/plugin.ts";
import type { BoundViews } from "./bound-views.ts";
import { keepViews } from "./keep-views.ts";
import { buildWithoutPlugin } from "./without-plugin.ts";

/**
 * `runBuild`, after which each view that went with a rebuilt table is there again, or the run has failed. `nodes` are
 * those that `args` select, where the caller knows them.
 */
export async function buildKeepingViews(
  dbt: Dbt,
  args: readonly string[],
  options: RunOptions = {},
  nodes?: readonly ManifestEntry[],
): Promise<BuildRun> {
  const { boundViews } = dbt.adapter;
  if (boundViews === undefined) return runBuild(dbt, args, options);
  const run = whyNoPlugin(dbt.version, dbt.project.env)
    ? await buildWithoutPlugin(dbt, boundViews, args, options, nodes)
    : await buildWithPlugin(dbt, boundViews, args, options);
  return { ...run, exitCode: run.exitCode || (hasErrors(run.diagnostics) ? 1 : 0) };
}

async function buildWithPlugin(
  dbt: Dbt,
  warehouse: BoundViews,
  args: readonly string[],
  options: RunOptions,
): Promise<BuildRun> {
  const keeper = keepViews(warehouse);
  const showsDefinitions = dbt.hideValues === undefined;
  const run = await runBuild(dbt, args, { ...options, plugin: [...(options.plugin ?? []), keeper.feature] }).catch(
    (thrown: unknown) => {
      if (thrown instanceof Interrupted) thrown.diagnostics.push(...keeper.diagnostics(showsDefinitions));
      throw thrown;
    },
  );
  // A dbt that stopped before its first node may not have loaded the plugin, and has dropped nothing.
  const losses = keeper
    .diagnostics(showsDefinitions)
    .filter(({ severity }) => severity === "error" || run.nodes.length > 0);
  return { ...run, diagnostics: [...run.diagnostics, ...losses] };
}

import { dbtCommandOf } from "../dbt/args.ts";
import type { Dbt, DbtResult } from "../dbt/dbt.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type WindowOptions, windowKeeper } from "./microbatch.ts";

const BUILDS_MODELS: readonly string[] = ["build", "run", "retry"];

/** A workspace whose builds leave no hole in a microbatch model, and pass through the host's `aroundBuild`. */
export function forBuilding(workspace: Workspace, options: WindowOptions = {}): Workspace {
  if (workspace.settings.dryRun) return workspace;
  async function dbt(): Promise<Dbt> {
    const plain = await workspace.dbt();
    return {
      ...plain,
      run(args, given = {}): Promise<DbtResult> {
        if (!BUILDS_MODELS.includes(dbtCommandOf(args) ?? "")) return plain.run(args, given);
        const plugin = [...(given.plugin ?? []), windowKeeper(workspace, options)];
        const build = (): Promise<DbtResult> => plain.run(args, { ...given, plugin });
        return workspace.host.aroundBuild?.(build) ?? build();
      },
    };
  }
  return { ...workspace, dbt };
}

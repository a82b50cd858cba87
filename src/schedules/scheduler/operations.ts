import { runBuild } from "../../dbt/build.ts";
import { varsFlag } from "../../dbt/vars.ts";
import { type Diagnostic, error } from "../../diagnostics/diagnostic.ts";
import { whileClearingRecords } from "../../staleness/run/other-commands.ts";
import { preflight } from "../../workspace/preflight.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { underLease } from "../destination-lease.ts";
import type { Schedule } from "../schedule.ts";

/** Runs a schedule's operations in turn, up to the first that fails. Gives that one's errors. */
export async function runOperations(
  schedule: Schedule,
  when: "before" | "after",
  workspace: Workspace,
): Promise<Diagnostic[]> {
  if (schedule[when].length === 0 || workspace.settings.dryRun) return [];
  await workspace.precompile();
  const dbt = await workspace.dbt();
  return underLease(workspace, async () => {
    for (const operation of schedule[when]) {
      const [, spelled] = varsFlag(operation.args);
      const args = ["run-operation", operation.name, ...(spelled === undefined ? [] : ["--args", spelled])];
      await preflight(dbt, args);
      const { exitCode, diagnostics } = await whileClearingRecords(workspace, args, () => runBuild(dbt, args));
      if (exitCode === 0) continue;
      const cause = `The operation ${operation.name} failed, ${when} the build of ${schedule.name}.`;
      return [error(cause, undefined, schedule.place), ...diagnostics];
    }
    return [];
  });
}

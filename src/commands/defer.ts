import { needsState } from "../dbt/state-folder.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Call } from "./call.ts";

/** The call with production as its `--state`, where it needs one and gives none. */
export async function withProduction(call: Call, workspace: Workspace): Promise<Call> {
  if (!needsState(workspace.project, call.name, call.args)) return call;
  // Imported here, so that other builds load none of it.
  const { productionState } = await import("../schedules/deploys/defer.ts");
  return { ...call, args: [...call.args, ...(await productionState(workspace))] };
}

import { labelOf, type Manifest, type ManifestNode } from "../../dbt/manifest.ts";
import { type Listing, listSelection } from "../../dbt/selection.ts";
import { fail, warning } from "../../diagnostics/diagnostic.ts";
import { plural } from "../../diagnostics/wording.ts";
import type { Result } from "../../workspace/result.ts";
import type { ScheduleContents } from "../details.ts";
import { isBuildable, traceInputs } from "../inputs.ts";
import { pipelinesLoading } from "../loads.ts";
import type { Schedule } from "../schedule.ts";
import { listingOf } from "./list.ts";
import type { Scheduler } from "./scheduler.ts";

export async function showSchedule(scheduler: Scheduler, schedule: Schedule): Promise<Result<ScheduleContents>> {
  await scheduler.checkPipelines();
  const { manifest, ids } = await list(scheduler, schedule);
  if (ids.length === 0) {
    fail(`${schedule.selection.join(" ")} selects nothing.`, "Check its tags and names for a slip.", schedule.place);
  }
  const { sourcesOf, outsideParents } = traceInputs(manifest, ids);
  const nodes = ids.flatMap((id) => manifest.nodes[id] ?? []);
  const models = nodes.filter(isBuildable).map((node) => ({
    name: labelOf(node),
    resourceType: node.resource_type,
    sources: sourcesOf(node.unique_id).map((source) => ({
      name: labelOf(source),
      pipelines: pipelinesLoading(scheduler.pipelinesOf(schedule), [source]).map(({ name }) => name),
    })),
  }));
  const warnings = (await neverBuilt(scheduler, schedule, manifest, outsideParents)).map((parent) =>
    warning(
      `${schedule.name} reads ${labelOf(parent)}, which no schedule builds on that target.`,
      "Select it here, such as with a + before the selection, or in another schedule.",
      schedule.place,
    ),
  );
  const tests = nodes.filter((node) => node.resource_type === "test").length;
  return {
    status: warnings.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary: `${schedule.name} builds ${plural(models.length, "node")} and runs ${plural(tests, "data test")}.`,
    diagnostics: warnings,
    details: { ...listingOf(schedule, scheduler), models },
  };
}

async function list(scheduler: Scheduler, schedule: Schedule): Promise<Listing> {
  const workspace = scheduler.workspaceOf(schedule);
  workspace.host.log.info(`Asking dbt what ${schedule.name} selects.`);
  await workspace.precompile();
  return listSelection(await workspace.dbt(), schedule.selection);
}

/** Each other schedule costs a start of dbt, so they are asked only while a parent is unaccounted for. */
async function neverBuilt(
  scheduler: Scheduler,
  schedule: Schedule,
  manifest: Manifest,
  parents: readonly string[],
): Promise<ManifestNode[]> {
  const destination = (one: Schedule): string => JSON.stringify(scheduler.destinationOf(one));
  const left = new Set(parents);
  for (const other of scheduler.inCall) {
    if (left.size === 0) break;
    if (other === schedule || other.paused || destination(other) !== destination(schedule)) continue;
    for (const id of (await list(scheduler, other)).ids) left.delete(id);
  }
  return [...left].flatMap((id) => manifest.nodes[id] ?? []);
}

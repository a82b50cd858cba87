import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  listingOf
} from "./chunk-EZBEQ7QN.js";
import "./chunk-OJ4VPREN.js";
import "./chunk-6OYRVHUC.js";
import {
  isBuildable,
  traceInputs
} from "./chunk-NPASNF3K.js";
import "./chunk-FL2TZ5DQ.js";
import "./chunk-2TTGQ6I6.js";
import "./chunk-XNS3W2O3.js";
import "./chunk-5QEPSV56.js";
import "./chunk-KQ7TADWZ.js";
import "./chunk-OZ4D5LL7.js";
import "./chunk-SBFQ3GJI.js";
import "./chunk-7EJPSSTS.js";
import {
  pipelinesLoading
} from "./chunk-4OWVOHGQ.js";
import "./chunk-AMQY6J3I.js";
import "./chunk-NUY2NEEG.js";
import "./chunk-UOZFOAJG.js";
import "./chunk-7NJLOXE5.js";
import "./chunk-YGGE4KMU.js";
import "./chunk-DXWCKG5F.js";
import "./chunk-X3OU234P.js";
import "./chunk-SBTS7BMN.js";
import "./chunk-JJ32ULVT.js";
import {
  listSelection
} from "./chunk-A2UYSQM7.js";
import "./chunk-O7J5K3VD.js";
import "./chunk-UQFUAVAF.js";
import "./chunk-DBKUMNQB.js";
import "./chunk-7ZJZJWMC.js";
import {
  labelOf
} from "./chunk-SRBOHW7H.js";
import "./chunk-TWQS5W6H.js";
import "./chunk-YG6EAOKM.js";
import "./chunk-4SY4ZA23.js";
import "./chunk-UCTDHNDZ.js";
import "./chunk-QQFWYXSH.js";
import "./chunk-DYCFUWQO.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-TOEMONUQ.js";
import {
  plural
} from "./chunk-VE7AZKXN.js";
import {
  fail,
  warning
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/schedules/scheduler/show.ts
async function showSchedule(scheduler, schedule) {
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
      pipelines: pipelinesLoading(scheduler.pipelinesOf(schedule), [source]).map(({ name }) => name)
    }))
  }));
  const warnings = (await neverBuilt(scheduler, schedule, manifest, outsideParents)).map(
    (parent) => warning(
      `${schedule.name} reads ${labelOf(parent)}, which no schedule builds on that target.`,
      "Select it here, such as with a + before the selection, or in another schedule.",
      schedule.place
    )
  );
  const tests = nodes.filter((node) => node.resource_type === "test").length;
  return {
    status: warnings.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary: `${schedule.name} builds ${plural(models.length, "node")} and runs ${plural(tests, "data test")}.`,
    diagnostics: warnings,
    details: { ...listingOf(schedule, scheduler), models }
  };
}
async function list(scheduler, schedule) {
  const workspace = scheduler.workspaceOf(schedule);
  workspace.host.log.info(`Asking dbt what ${schedule.name} selects.`);
  await workspace.precompile();
  return listSelection(await workspace.dbt(), schedule.selection);
}
async function neverBuilt(scheduler, schedule, manifest, parents) {
  const destination = (one) => JSON.stringify(scheduler.destinationOf(one));
  const left = new Set(parents);
  for (const other of scheduler.inCall) {
    if (left.size === 0) break;
    if (other === schedule || other.paused || destination(other) !== destination(schedule)) continue;
    for (const id of (await list(scheduler, other)).ids) left.delete(id);
  }
  return [...left].flatMap((id) => manifest.nodes[id] ?? []);
}
export {
  showSchedule
};

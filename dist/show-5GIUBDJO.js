import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  listingOf,
  showView
} from "./chunk-LYKYL2CR.js";
import {
  formOf,
  parentsOf,
  scopeOf
} from "./chunk-LM6OE363.js";
import "./chunk-5QEPSV56.js";
import "./chunk-3ZIC4UOY.js";
import "./chunk-EJ4WPCMW.js";
import "./chunk-UG2UYL4C.js";
import {
  listSelection
} from "./chunk-3MAYQTXW.js";
import "./chunk-DHLYSMB2.js";
import {
  pipelinesLoading
} from "./chunk-4OWVOHGQ.js";
import "./chunk-YUIQM44Y.js";
import "./chunk-UOZFOAJG.js";
import "./chunk-7NJLOXE5.js";
import "./chunk-U3UM44HA.js";
import {
  labelOf
} from "./chunk-KZ3V3SGZ.js";
import "./chunk-NUSNMGFW.js";
import "./chunk-DAI7QX6V.js";
import "./chunk-VWLFEIFB.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-UIK7B5DA.js";
import {
  plural
} from "./chunk-DE2BVKDR.js";
import {
  fail,
  warning
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/schedules/inputs.ts
function isBuildable(node) {
  return ["model", "seed", "snapshot"].includes(node.resource_type);
}
function traceInputs(manifest, ids) {
  const selected = new Set(ids);
  const sources = /* @__PURE__ */ new Map();
  const outsideParents = [];
  for (const entry of scopeOf(
    manifest,
    ids.filter((id) => id in manifest.nodes)
  )) {
    const { unique_id: id } = entry;
    const isOutside = !selected.has(id) && id in manifest.nodes && formOf(entry) !== "ephemeral";
    if (isOutside) outsideParents.push(id);
    const parents = isOutside && formOf(entry) === "table" ? [] : parentsOf(manifest, entry);
    const read = parents.flatMap(({ unique_id }) => manifest.sources[unique_id] ?? [...sources.get(unique_id) ?? []]);
    sources.set(id, new Set(read));
  }
  return { sourcesOf: (id) => [...sources.get(id) ?? []], outsideParents };
}

// src/commands/schedule/show.ts
async function showSchedule(timetable, schedule) {
  await timetable.checkPipelines();
  const { manifest, ids } = await list(timetable, schedule);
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
      pipelines: pipelinesLoading(timetable.pipelines, [source]).map(({ name }) => name)
    }))
  }));
  const warnings = (await neverBuilt(timetable, schedule, manifest, outsideParents)).map(
    (parent) => warning(
      `${schedule.name} reads ${labelOf(parent)}, which no schedule builds on that target.`,
      "Select it here, such as with a + before the selection, or in another schedule.",
      schedule.place
    )
  );
  const tests = nodes.filter((node) => node.resource_type === "test").length;
  const result = {
    status: warnings.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary: `${schedule.name} builds ${plural(models.length, "node")} and runs ${plural(tests, "data test")}.`,
    diagnostics: warnings,
    details: { ...listingOf(schedule, timetable), models },
    view: showView
  };
  return result;
}
async function list(timetable, schedule) {
  const workspace = timetable.workspaceOf(schedule);
  workspace.host.log.info(`Asking dbt what ${schedule.name} selects.`);
  await workspace.precompile();
  return listSelection(await workspace.dbt(), schedule.selection);
}
async function neverBuilt(timetable, schedule, manifest, parents) {
  const destination = (one) => JSON.stringify(timetable.destinationOf(one));
  const left = new Set(parents);
  for (const other of timetable.schedules) {
    if (left.size === 0) break;
    if (other === schedule || other.paused || destination(other) !== destination(schedule)) continue;
    for (const id of (await list(timetable, other)).ids) left.delete(id);
  }
  return [...left].flatMap((id) => manifest.nodes[id] ?? []);
}
export {
  showSchedule
};

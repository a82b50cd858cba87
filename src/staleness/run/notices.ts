import type { NodeResult } from "../../dbt/build.ts";
import { linesIn } from "../../dbt/lines.ts";
import { entryOf, labelOf } from "../../dbt/manifest.ts";
import { isKnown, isMissing, type Readings } from "../../dbt/probe/readings.ts";
import { type Diagnostic, error, type Place, warning } from "../../diagnostics/diagnostic.ts";
import { listNames } from "../../diagnostics/wording.ts";
import type { Project } from "../../project/project.ts";
import { nameOf } from "../causes.ts";
import { changedParts } from "../code/fingerprint.ts";
import type { GraphNode } from "../graph.ts";
import type { World } from "../inputs.ts";
import type { Decision } from "../outcome.ts";
import { historyOf } from "../record-build.ts";
import type { Survey } from "./survey.ts";

/** Snapshots that were built once and are no longer there. */
export function vanishedSnapshots({ graph, records, readings }: World): GraphNode[] {
  return [...graph.values()].filter(
    (node) =>
      node.selected && isMissing(readings.relations.get(node.id)) && records[node.id]?.history === historyOf(node),
  );
}

export function lostHistory({ id, name }: GraphNode, survey: Survey, project: Project): Diagnostic {
  return error(
    `The snapshot ${name} was built before, but its table is gone, and its history with it. Nothing was built.`,
    "Restore the table from a backup. Otherwise the next run starts the snapshot again from today's rows.",
    placeIn(survey, id, project),
  );
}

/** One warning for each error that the probe met. */
export function probeFailures(world: World, { relations, data, loadTimes }: Readings): Diagnostic[] {
  const namesByMessage = new Map<string, Set<string>>();
  for (const [id, reading] of [...data, ...relations, ...loadTimes]) {
    if (!("unknown" in reading) || reading.unknown !== "failed") continue;
    const message = reading.message ?? "dbt gave no answer.";
    namesByMessage.set(message, (namesByMessage.get(message) ?? new Set()).add(nameOf(id, world)));
  }
  return [...namesByMessage].map(([message, names]) =>
    warning(`Could not read ${listNames([...names], 5)}, so nothing that depends on that is skipped: ${message}`),
  );
}

/** Skipping a test must not turn its warning green. */
export function standingWarnings(
  decisions: readonly Decision[],
  { records }: World,
  survey: Survey,
  project: Project,
): Diagnostic[] {
  return decisions
    .filter(({ id, stale }) => !stale && records[id]?.warned)
    .map(({ id, name }) =>
      warning(
        `${name} warned when it last ran, and nothing that it reads has changed.`,
        undefined,
        placeIn(survey, id, project),
      ),
    );
}

export function changedIncrementals(
  { graph, records, readings }: World,
  survey: Survey,
  project: Project,
): Diagnostic[] {
  return [...graph.values()].flatMap(({ id, name, code, selected, incremental }) => {
    if (!selected || !incremental || !isKnown(readings.relations.get(id))) return [];
    const parts = changedParts(records[id]?.code ?? code, code);
    if (parts.every((part) => part === "config" || part === "project")) return [];
    return warning(
      `The code of the incremental model ${name} changed. The rows that it holds already are not built again.`,
      `If they should follow the new code, run: dbt-ts build --full-refresh --select ${name}+`,
      placeIn(survey, id, project),
    );
  });
}

export function droppedViews({ views }: Survey, before: Readings, after: Readings): Diagnostic[] {
  const names = views
    .filter(({ unique_id: id }) => isKnown(before.relations.get(id)) && isMissing(after.relations.get(id)))
    .map(labelOf);
  if (names.length === 0) return [];
  const cause = `The build dropped views that stood on its tables and are not selected: ${listNames(names)}.`;
  return [warning(cause, "Add them to the selection, so that they are made again.")];
}

export function notRun(stale: readonly Decision[], results: readonly NodeResult[]): Diagnostic[] {
  const ran = new Set(results.map(({ id }) => id));
  const names = stale.filter(({ id }) => !ran.has(id)).map(({ name }) => name);
  return names.length > 0 ? [warning(`dbt did not run ${listNames(names)}, which stay stale.`)] : [];
}

function placeIn({ manifest }: Survey, id: string, project: Project): Place | undefined {
  const entry = entryOf(manifest, id);
  return entry && linesIn(project).ofEntry(entry);
}

import type { Dbt } from "../../dbt/dbt.ts";
import { linesIn } from "../../dbt/lines.ts";
import type { ManifestEntry } from "../../dbt/manifest.ts";
import { hideInMessage } from "../../dbt/quoted-values/log-filter.ts";
import { type Diagnostic, error, type Place, warning } from "../../diagnostics/diagnostic.ts";
import { listNames } from "../../diagnostics/wording.ts";
import { groupBy } from "../../project/group-by.ts";
import type { Project } from "../../project/project.ts";
import { evidenceFor } from "../../warehouses/registry.ts";
import { changedParts } from "../code/fingerprint.ts";
import { isStale, type Reason } from "../decision.ts";
import type { GraphNode } from "../graph.ts";
import type { Inputs } from "../inputs.ts";
import { isMissing } from "../probe/readings.ts";
import { placeOf } from "../recorder.ts";
import type { Skipper } from "../skipper.ts";

/** Snapshots that were built once and are no longer there. */
export async function vanishedSnapshots(inputs: Inputs): Promise<GraphNode[]> {
  const { graph, records } = inputs.ledger;
  const known = graph.selected.filter((node) => records[node.id]?.history === placeOf(node));
  const readings = await Promise.all(known.map((node) => inputs.built(node)));
  return known.filter((_, index) => isMissing(readings[index]));
}

export function lostHistory({ name, entry }: GraphNode, project: Project): Diagnostic {
  return error(
    `The snapshot ${name} was built before, but its table is gone, and its history with it. Nothing was built.`,
    "Restore the table from a backup. Otherwise the next run starts the snapshot again from today's rows.",
    linesIn(project).ofEntry(entry),
  );
}

/** One warning for each error that the probe met. */
export function probeFailures({ graph, inputs }: Skipper, { hideValues }: Dbt): Diagnostic[] {
  const names = new Map(graph.nodes.map(({ table, name }) => [table, name]));
  return [...groupBy([...inputs.answers.failures], ([, message]) => message)].map(([message, failures]) => {
    const unread = failures.map(([table]) => names.get(table) ?? table);
    const shown = hideValues ? hideInMessage(message, hideValues) : message;
    return warning(`Could not read ${listNames(unread, 5)}, so nothing that depends on that is skipped: ${shown}`);
  });
}

/** Skipping a test must not turn its warning green. */
export function standingWarning(name: string, place?: Place): Diagnostic {
  return warning(`${name} warned when it last ran, and nothing that it reads has changed.`, undefined, place);
}

export function standingWarnings(
  { graph, stored }: Skipper,
  reasons: ReadonlyMap<string, Reason>,
  project: Project,
): Diagnostic[] {
  const lines = linesIn(project);
  return graph.selected
    .filter(({ id }) => stored.nodes[id]?.warned && !isStale(reasons.get(id) as Reason))
    .map(({ name, entry }) => standingWarning(name, lines.ofEntry(entry)));
}

/** The stale models of these materializations whose code changed. Two schedules may well differ in a var alone. */
export function withChangedCode(
  materializations: readonly unknown[],
  { graph, stored }: Skipper,
  reasons: ReadonlyMap<string, Reason>,
): GraphNode[] {
  return graph.selected.filter((node) => {
    const [{ id, entry }, last] = [node, stored.nodes[node.id]];
    if (!materializations.includes(entry.config.materialized) || !last?.code || !isStale(reasons.get(id) as Reason))
      return false;
    return changedParts(last.code, graph.fingerprints(node).code).some((part) => part === "code" || part === "macros");
  });
}

/** For where built/checks.ts could not compare a materialized view's SQL with the query that the warehouse had. */
export function uncomparedViews(
  skipper: Skipper,
  reasons: ReadonlyMap<string, Reason>,
  project: Project,
): Diagnostic[] {
  const { graph, options, started } = skipper;
  const evidence = evidenceFor(graph.settings.adapterType);
  if (evidence === "code-only" || evidence.appliesNewQuery || options.fullRefresh) return [];
  if (options.isWatched && (evidence.holdsQuery || evidence.storedQuery)) return [];
  return withChangedCode(["materialized_view", "dynamic_table"], skipper, reasons)
    .filter(({ id }) => started.has(id))
    .map(({ name, entry }) =>
      warning(
        `The code of ${name} changed, but dbt may only have refreshed it with the query that the warehouse had.`,
        `Apply the model's SQL with: dbt-ts run --select ${name} --full-refresh`,
        linesIn(project).ofEntry(entry),
      ),
    );
}

/** For a dry run. After a build, the full refresh is on record as owed. */
export function keepsOldRows(name: string, entry: ManifestEntry, project: Project): Diagnostic {
  return warning(
    `The code of the incremental model ${name} changed. The rows that it holds already are not built again.`,
    "If they should follow the new code, build it with --full-refresh.",
    linesIn(project).ofEntry(entry),
  );
}

export const OTHER_WRITER: Diagnostic = warning(
  "Another command wrote to the destination meanwhile, so the next run builds this again.",
);

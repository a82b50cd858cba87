import type { BuildRun } from "../../dbt/build.ts";
import { type Diagnostic, hasErrors } from "../../diagnostics/diagnostic.ts";
import { plural } from "../../diagnostics/wording.ts";
import { countNodes, summarizeBuild } from "../../workspace/build-summary.ts";
import { findBlockers } from "../blockers.ts";
import { isStale, type Reason, type StaleDetails } from "../decision.ts";
import type { Graph } from "../graph.ts";
import type { Job, Start } from "./job.ts";
import * as notices from "./notices.ts";
import type { StaleResult } from "./request.ts";
import { threadsOf, timeSaved } from "./time-saved.ts";

/** What came of one try, or of all. */
export interface Report extends Partial<Omit<StaleDetails, "dryRun" | "results">> {
  /** Without the nodes that were fresh. */
  readonly run?: BuildRun;
  /** An error fails the run, and a warning shows in its status. */
  readonly diagnostics: readonly Diagnostic[];
  /** Warnings that leave the status alone. */
  readonly remarks?: readonly Diagnostic[];
}

const BLOCKED: Reason = { kind: "undecided", text: "the build did not come to it" };

export function reportOf(
  { project, dbt, args, done, request }: Job,
  { skipper, plan, diagnostics, sources }: Start,
  run?: BuildRun,
): Report {
  const { graph, stored, changedSources } = skipper;
  const planned = (id: string): Reason =>
    run && plan.get(id)?.kind === "undecided" ? BLOCKED : (plan.get(id) as Reason);
  const reasons = new Map(graph.selected.map(({ id }) => [id, skipper.reasons.get(id) ?? planned(id)]));
  const decisions = graph.selected.map(({ id, name, entry }) => {
    const reason = reasons.get(id) as Reason;
    return { id, name, resourceType: entry.resource_type, stale: isStale(reason), reason };
  });
  const fresh = new Set(decisions.filter(({ stale }) => !stale).map(({ id }) => id));
  const shown = [...graph.selected.filter(({ id }) => !fresh.has(id)), ...changedSources].map(({ id }) => id);
  const changed = args.fullRefresh ? [] : notices.withChangedCode(["incremental"], skipper, reasons);
  return {
    decisions,
    changedIncrementals: changed.map(({ id }) => id),
    changedSources: graph.nodes.filter((node) => changedSources.has(node)).map(({ id, name }) => ({ id, name })),
    sources,
    blockers: findBlockers(skipper, skipper.unreadable),
    secondsSaved: timeSaved(graph.nodes, fresh, stored.nodes, threadsOf({ project, args })),
    manifestIn: request.dryRun ? undefined : args.targetPath,
    edges: edgesAmong(graph, new Set(shown)),
    run: run && { ...run, nodes: run.nodes.filter(({ id }) => !fresh.has(id) && !done.has(id)) },
    diagnostics: [
      ...notices.probeFailures(skipper, dbt),
      ...diagnostics,
      ...notices.uncomparedViews(skipper, reasons, project),
      ...notices.standingWarnings(skipper, reasons, project),
    ],
    remarks: request.dryRun ? changed.map(({ name, entry }) => notices.keepsOldRows(name, entry, project)) : [],
  };
}

/** `later` tried again what did not succeed in `earlier`. */
export function afterRetry(earlier: Report, later: Report): Report {
  const decided = new Map(later.decisions?.map((decision) => [decision.id, decision]));
  const retried = new Set(later.run?.nodes.map(({ id }) => id));
  const kept = (earlier.run?.nodes ?? []).filter(
    ({ id, status }) => !retried.has(id) && (status === "success" || status === "warning"),
  );
  const warnings = (earlier.run?.diagnostics ?? []).filter(({ severity }) => severity === "warning");
  const { exitCode = 0, seconds = 0, nodes = [], diagnostics = [] } = later.run ?? {};
  const known = new Set(earlier.diagnostics.map(({ cause }) => cause));
  return {
    ...earlier,
    decisions:
      earlier.decisions?.map((decision) => (decision.reason === BLOCKED && decided.get(decision.id)) || decision) ??
      later.decisions,
    blockers: [
      ...new Map(
        [...(later.blockers ?? []), ...(earlier.blockers ?? [])].map((blocker) => [blocker.id, blocker]),
      ).values(),
    ].sort((a, b) => b.nodes - a.nodes),
    run: {
      exitCode,
      seconds: seconds + (earlier.run?.seconds ?? 0),
      nodes: [...kept, ...nodes],
      diagnostics: [...warnings, ...diagnostics],
    },
    diagnostics: [...earlier.diagnostics, ...later.diagnostics.filter(({ cause }) => !known.has(cause))],
  };
}

export function resultOf(report: Report, dryRun: boolean): StaleResult {
  const {
    decisions = [],
    changedSources = [],
    sources,
    changedIncrementals = [],
    blockers = [],
    secondsSaved = 0,
    edges = [],
    run,
    remarks = [],
  } = report;
  const diagnostics = [...report.diagnostics, ...(run?.diagnostics ?? [])];
  const exitCode = run?.exitCode || (hasErrors(diagnostics) ? 1 : 0);
  const fresh = decisions.filter(({ stale }) => !stale).length;
  const ran = countNodes(run?.nodes ?? []);
  const hasRun = ran.built + ran.failed + ran.skipped > 0;

  function summary(): string {
    if (exitCode !== 0 && !hasRun) {
      const { cause = "" } = diagnostics.find(({ severity }) => severity === "error") ?? {};
      // dbt's first line is often only a kind, such as "Database Error".
      const line = cause.split("\n").find((each) => !/^\s*\w+ Error$/.test(each)) ?? cause;
      // Without results, there is no telling how far dbt got.
      return `${run?.exitCode ? "dbt stopped" : "Nothing was built"}: ${line.trim().replace(/[^.?]$/, "$&.")}`;
    }
    if (!dryRun)
      return run && hasRun ? summarizeBuild(run, fresh) : `Nothing is stale: ${plural(fresh, "node")} skipped.`;
    const open = decisions.filter(({ reason }) => reason.kind === "undecided").length;
    const rest = open > 0 ? ` The build would decide on ${open} more.` : "";
    return `Would build ${plural(decisions.length - fresh - open, "node")} and skip ${fresh}.${rest}`;
  }

  return {
    status: exitCode !== 0 ? "failed" : diagnostics.length > 0 ? "warning" : hasRun || dryRun ? "success" : "skipped",
    exitCode,
    summary: summary(),
    diagnostics: [...diagnostics, ...remarks],
    counts: { ...ran, skipped: ran.skipped + fresh },
    details: {
      dryRun,
      decisions,
      changedSources,
      sources,
      changedIncrementals,
      secondsSaved,
      edges,
      manifestIn: report.manifestIn,
      results: run?.nodes ?? [],
      blockers,
    },
  };
}

/** A view that is not among `ids` is bridged, from the first of them that it reads. */
function edgesAmong(graph: Graph, ids: ReadonlySet<string>): [string, string][] {
  const bridged = new Map<string, string>();
  const edges: [string, string][] = [];
  for (const { id, parents, form } of graph.nodes) {
    const from = new Set(parents.flatMap((parent) => (ids.has(parent) ? parent : (bridged.get(parent) ?? []))));
    const [first] = from;
    if (ids.has(id)) for (const parent of from) edges.push([parent, id]);
    else if (form !== "table" && first !== undefined) bridged.set(id, first);
  }
  return edges;
}

import type { NodeResult, NodeStatus } from "../dbt/build.ts";
import { formatSeconds, listNames, plural } from "../diagnostics/wording.ts";
import type { Blocker, Decision, StaleDetails } from "../staleness/decision.ts";
import type { View } from "../workspace/result.ts";
import { nodeOutcome } from "./build.ts";
import { code, escapeText, folded, joinBlocks, limitedTable } from "./markdown.ts";
import { type GraphNode, mermaidGraph } from "./mermaid.ts";
import { columns } from "./text.ts";

const MOST_BLOCKERS = 10;
const MOST_OPEN_ROWS = 20;
const MOST_ROWS = 500;

const TONES: Readonly<Record<NodeStatus, GraphNode["tone"]>> = {
  success: "green",
  warning: "yellow",
  failed: "red",
  skipped: "grey",
};

type Results = ReadonlyMap<string, NodeResult>;

/** Markdown blocks, the most important first: changed sources, the stale part, blockers, and what was skipped. */
export function staleBlocks(details: StaleDetails): string[] {
  const { decisions, changedSources, blockers, secondsSaved } = details;
  const results: Results = new Map(details.results.map((result) => [result.id, result]));
  const stale = decisions.filter((decision) => decision.stale);
  const fresh = decisions.filter((decision) => !decision.stale);
  const skippedRows = fresh.map(({ name, reason }) => [code(name), escapeText(reason.text)]);
  return [
    changedSources.length > 0 ? `New data in ${listNames(changedSources.map(({ name }) => code(name)))}.` : "",
    fresh.length > 0
      ? `Skipping ${plural(fresh.length, "fresh node")} saves about ${formatSeconds(secondsSaved)}.`
      : "",
    staleGraph(details, stale, results),
    staleTable(stale, results),
    blockerTable(blockers),
    fresh.length > 0 ? folded(`${fresh.length} fresh`, limitedTable(["Node", "Why"], skippedRows, MOST_ROWS)) : "",
  ];
}

function staleGraph({ changedSources, edges }: StaleDetails, stale: readonly Decision[], results: Results): string {
  const shown = stale.filter(
    ({ id, resourceType }) => !resourceType.endsWith("test") || results.get(id)?.status === "failed",
  );
  return mermaidGraph(
    [
      ...changedSources.map(({ id, name }): GraphNode => ({ id, label: name, tone: "blue" })),
      ...shown.map(({ id, name }) => ({ id, label: name, tone: TONES[results.get(id)?.status ?? "skipped"] })),
    ],
    edges,
  );
}

function staleTable(stale: readonly Decision[], results: Results): string {
  if (stale.length === 0) return "";
  const failed = ({ id }: Decision): number => Number(results.get(id)?.status === "failed");
  const rows = stale
    .toSorted((a, b) => failed(b) - failed(a))
    .map(({ id, name, reason }) => {
      const result = results.get(id);
      const outcome = result ? nodeOutcome(result.status) : "not run";
      return [code(name), escapeText(reason.text), outcome, result ? formatSeconds(result.seconds) : ""];
    });
  const table = limitedTable(["Stale node", "Why", "Result", "Time"], rows, MOST_ROWS);
  return rows.length > MOST_OPEN_ROWS ? folded(`${rows.length} stale`, table) : table;
}

function blockerTable(blockers: readonly Blocker[]): string {
  if (blockers.length === 0) return "";
  const rows = blockers.map(({ name, nodes, cause, fix }) => [
    code(name),
    String(nodes),
    escapeText(cause),
    escapeText(fix),
  ]);
  return limitedTable(["Keeps nodes from being skipped", "Nodes", "Why", "Fix"], rows, MOST_BLOCKERS);
}

/** A dry run lists every node. After a build, tests and skipped nodes are only counted. */
function staleText({ dryRun, decisions, changedSources, blockers }: StaleDetails): string {
  const listed = decisions.filter(({ stale, resourceType }) => dryRun || (stale && !resourceType.endsWith("test")));
  const blocking = blockers
    .slice(0, MOST_BLOCKERS)
    .map(({ name, nodes, cause, fix }) => `  ${name} (${plural(nodes, "node")}): ${cause}\n    ${fix}`);
  return [
    changedSources.length > 0 ? `New data in ${listNames(changedSources.map(({ name }) => name))}.` : "",
    columns(
      listed.map(({ stale, name, reason }) => [
        reason.kind === "undecided" ? "decide" : stale ? "build" : "skip",
        name,
        reason.text,
      ]),
    ),
    blocking.length > 0 ? ["What keeps nodes from being skipped:", ...blocking].join("\n") : "",
  ]
    .filter(Boolean)
    .join("\n\n");
}

export const staleView: View<StaleDetails> = {
  text: staleText,
  markdown: (details, maxBytes) => joinBlocks(staleBlocks(details), maxBytes),
};

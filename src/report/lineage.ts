import { type LineageDetails, labelOfPoint } from "../check/lineage/lineage.ts";
import { keyOf, type Link, type Point } from "../check/lineage/trace.ts";
import { listNames } from "../diagnostics/wording.ts";
import { groupBy } from "../project/group-by.ts";
import type { View } from "../workspace/result.ts";
import { fence, joinBlocks } from "./markdown.ts";
import { type GraphNode, mermaidGraph } from "./mermaid.ts";
import { columns } from "./text.ts";

const DEEPEST = 100;
const MOST_IN_GRAPH = 150;
const MOST_LINES_IN_MARKDOWN = 1000;

const NOTES: Readonly<Record<Link["how"], string | undefined>> = {
  value: undefined,
  rows: "decides its rows",
  named: "needs it, and passes nothing on",
  maybe: "perhaps",
};
const TONES: Readonly<Record<string, GraphNode["tone"]>> = {
  model: "blue",
  snapshot: "blue",
  source: "green",
  seed: "green",
};

export const treeView: View<LineageDetails> = {
  text: (details) => sectionsOf(details).join("\n\n"),
  markdown(details: LineageDetails, maxBytes: number): string {
    const cut = (section: string): string => {
      const lines = section.split("\n");
      const more = lines.length - MOST_LINES_IN_MARKDOWN;
      return more > 0 ? [...lines.slice(0, MOST_LINES_IN_MARKDOWN), `and ${more} more lines`].join("\n") : section;
    };
    return joinBlocks(
      [graphOf(details), ...sectionsOf(details).map((section) => fence(cut(section), "text"))],
      maxBytes,
    );
  },
};

export const mermaidView: View<LineageDetails> = {
  text: graphOf,
  markdown: (details, maxBytes) => joinBlocks([graphOf(details)], maxBytes),
};

function sectionsOf(details: LineageDetails): string[] {
  const { upstream, downstream, nodes, complete } = details;
  const rows = details.columns.map(({ name, type = "", from }) => {
    return ["", name, type, listNames(from.map((point) => labelOfPoint(point, nodes)))];
  });
  return [
    `Comes from\n${tree(details, upstream, "to", "from")}`,
    `Is read by\n${tree(details, downstream, "from", "to")}`,
    ...(rows.length > 0 ? [`Columns${complete ? "" : " (there may be more)"}\n${columns(rows)}`] : []),
  ];
}

/** What is reached twice is followed only the first time. */
function tree(
  { subject, nodes }: LineageDetails,
  links: readonly Link[],
  near: "from" | "to",
  far: "from" | "to",
): string {
  const below = groupBy(links, (link) => keyOf(link[near]));
  const followed = new Set<string>();
  const lines: string[] = [];
  function add(point: Point, how: Link["how"], lead: string, indent: string, depth: number): void {
    const key = keyOf(point);
    const next = how === "named" ? [] : (below.get(key) ?? []);
    const stop =
      next.length === 0 ? undefined : followed.has(key) ? "as above" : depth === DEEPEST ? "and more" : undefined;
    const { kind = "model", gap } = nodes[point.node] ?? {};
    const notes = [kind === "model" ? undefined : kind.replace("_", " "), NOTES[how], gap, stop].filter(Boolean);
    lines.push(`${lead}${labelOfPoint(point, nodes)}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`);
    if (stop !== undefined || next.length === 0) return;
    followed.add(key);
    for (const [index, link] of next.entries()) {
      const isLast = index === next.length - 1;
      add(link[far], link.how, indent + (isLast ? "└─ " : "├─ "), indent + (isLast ? "   " : "│  "), depth + 1);
    }
  }
  add(subject, "value", "  ", "  ", 0);
  return links.length > 0 ? lines.join("\n") : "  nothing";
}

function graphOf({ subject, nodes, upstream, downstream }: LineageDetails): string {
  const points = [subject, ...upstream.map(({ from }) => from), ...downstream.map(({ to }) => to)];
  const boxes = [...groupBy(points, keyOf)].map(([id, [point]], index): GraphNode => {
    const kind = nodes[point.node]?.kind ?? "";
    const label = labelOfPoint(point, nodes);
    const tone = TONES[kind];
    return {
      id,
      label: tone ? label : `${kind.replace("_", " ")} ${label}`,
      tone: index === 0 ? "yellow" : (tone ?? "grey"),
    };
  });
  const edges = [...upstream, ...downstream].map(({ from, to }) => [keyOf(from), keyOf(to)] as const);
  return mermaidGraph(boxes, edges, MOST_IN_GRAPH);
}

import type { GraphNode } from "../../review/review.ts";
import { type GraphNode as Box, mermaidGraph } from "../mermaid.ts";
import { groupsOf, nounOf, number } from "./wording.ts";

/** More boxes than this shrink until nobody can read them. */
const MOST_BOXES = 24;

const TONES: Readonly<Record<GraphNode["status"], Box["tone"]>> = {
  added: "green",
  removed: "red",
  renamed: "blue",
  modified: "yellow",
  downstream: "grey",
};

/** A box for each node. In a large graph the descendants share a box for each folder, and then the changed nodes too. */
export function graphSection(nodes: readonly GraphNode[]): string {
  if (!nodes.some(({ parents }) => parents.length > 0)) return "";
  const inFolder = ({ status, folder, kind }: GraphNode): string => `${status} ${kind} ${folder}`;
  const groupings = [
    groupsOf(nodes, ({ id }) => id),
    groupsOf(nodes, (node) => (node.status === "downstream" ? inFolder(node) : node.id)),
  ];
  const groups = groupings.find((each) => each.length <= MOST_BOXES) ?? groupsOf(nodes, inFolder);

  const boxIds = new Map(groups.flatMap((group) => group.map(({ id }) => [id, group[0].id] as const)));
  const boxes = groups.map(([{ id, name, kind, folder, status }, ...others]) => {
    const one = kind === "model" ? name : `${name} (${nounOf(kind)})`;
    const many = `${number(others.length + 1)} ${nounOf(kind)}s in ${folder}`;
    return { id, label: others.length === 0 ? one : many, tone: TONES[status] };
  });
  const links = nodes
    .flatMap(({ id, parents }) => parents.map((parent) => [boxIds.get(parent) ?? "", boxIds.get(id) ?? ""] as const))
    .filter(([from, to]) => from !== to);
  return mermaidGraph(
    boxes,
    groupsOf(links, String).map(([link]) => link),
    MOST_BOXES,
  );
}

// Pictures of nodes, and of folders where the nodes are too many.
import { plural } from "../../../diagnostics/wording.ts";
import { groupBy } from "../../../project/group-by.ts";
import { hrefOf } from "../route.ts";
import { childrenOf, healthOf, kindOf, nodeAt, worstOf } from "../site.ts";
import { type Links, MOST_BOXES, MOST_EDGES, type Part } from "./around.ts";
import type { Picture } from "./layout.ts";

export const NODE_LINKS: Links<number> = { up: (position) => nodeAt(position).parents, down: childrenOf };

export function pictureOfNodes({ keys, edges }: Part<number>, starts: readonly number[]): Picture {
  return {
    boxes: keys.map((position) => ({
      key: String(position),
      title: nodeAt(position).name,
      note: kindOf(nodeAt(position)),
      href: hrefOf({ node: nodeAt(position).id }),
      status: healthOf(position),
      isStart: starts.includes(position),
    })),
    edges: edges.map(([from, to]) => ({ from: String(from), to: String(to) })),
  };
}

/** Opens each folder that holds most of the nodes, such as models. Undefined where they all lie in one. */
export function groupByFolder(nodes: readonly number[]): Map<string, readonly number[]> | undefined {
  let groups: Group[] = [["", nodes]];
  for (;;) {
    const largest = groups.find(([folder, held]) => held.length > nodes.length / 2 && !folder.endsWith("/."));
    const opened = largest && [...groups.filter((group) => group !== largest), ...open(largest)];
    if (!opened || opened.length > MOST_BOXES) return groups.length > 1 ? new Map(groups) : undefined;
    groups = opened;
  }
}

type Group = readonly [folder: string, nodes: readonly number[]];

/** Its subfolders, and FOLDER/. for the nodes that lie in the folder itself. */
function open([folder, nodes]: Group): Group[] {
  const depth = folder === "" ? 1 : folder.split("/").length + 1;
  return [...groupBy(nodes, (position) => `${nodeAt(position).folder}/.`.split("/").slice(0, depth).join("/"))];
}

export function pictureOfFolders(groups: ReadonlyMap<string, readonly number[]>): Picture {
  const folderOf = new Map(
    [...groups].flatMap(([folder, nodes]) => nodes.map((position) => [position, folder] as const)),
  );
  const edges = new Map<string, { from: string; to: string; weight: number }>();
  for (const [position, to] of folderOf) {
    for (const from of nodeAt(position).parents.flatMap((parent) => folderOf.get(parent) ?? [])) {
      const key = JSON.stringify([from, to]);
      if (from !== to) edges.set(key, { from, to, weight: (edges.get(key)?.weight ?? 0) + 1 });
    }
  }
  // Folders can read each other. Without the weaker direction, the picture follows the main flow.
  const main = [...edges.values()].filter(
    ({ from, to, weight }) => weight >= (edges.get(JSON.stringify([to, from]))?.weight ?? 0),
  );
  return {
    boxes: [...groups].map(([folder, nodes]) => ({
      key: folder,
      title: folder.replace(/\/\.$/, "").replace(/^models\//, ""),
      note: `folder of ${plural(nodes.length, "node")}`,
      href: hrefOf({ page: "graph", folder }),
      status: worstOf(nodes.map(healthOf)),
    })),
    edges: main.sort((a, b) => b.weight - a.weight).slice(0, MOST_EDGES),
  };
}

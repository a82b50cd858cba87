// Pictures of nodes, and of folders where the nodes are too many.
import { plural } from "../../../diagnostics/wording.ts";
import { hrefOf } from "../route.ts";
import { childrenOf, healthOf, kindOf, nodeAt, worstOf } from "../site.ts";
import { type Links, MOST_EDGES, type Part } from "./around.ts";
import type { Picture } from "./layout.ts";

const MOST_FOLDERS = 40;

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

/** By the deepest folders of which there are few enough. Undefined where no depth divides the nodes so. */
export function groupByFolder(nodes: readonly number[]): Map<string, number[]> | undefined {
  const paths = nodes.map((position) => nodeAt(position).folder.split("/"));
  for (let depth = paths.reduce((most, path) => Math.max(most, path.length), 0); depth > 0; depth--) {
    const groups = new Map<string, number[]>();
    nodes.forEach((position, at) => {
      const folder = paths[at]?.slice(0, depth).join("/") ?? "";
      if (!groups.has(folder)) groups.set(folder, []);
      groups.get(folder)?.push(position);
    });
    if (groups.size <= MOST_FOLDERS) return groups.size > 1 ? groups : undefined;
  }
  return undefined;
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
  return {
    boxes: [...groups].map(([folder, nodes]) => ({
      key: folder,
      title: folder.replace(/^models\//, ""),
      note: `folder of ${plural(nodes.length, "node")}`,
      href: hrefOf({ page: "graph", folder }),
      status: worstOf(nodes.map(healthOf)),
    })),
    edges: [...edges.values()].sort((a, b) => b.weight - a.weight).slice(0, MOST_EDGES),
  };
}

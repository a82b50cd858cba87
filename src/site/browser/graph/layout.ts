import { Graph, layout, type Point } from "@dagrejs/dagre";
import type { Health } from "../../data.ts";

export const BOX_HEIGHT = 44;
const MARGIN = 16;
const [NARROWEST, WIDEST, AROUND_TEXT] = [120, 300, 48];

export interface Box {
  readonly key: string;
  readonly title: string;
  readonly note: string;
  readonly href: string;
  readonly status: Health;
  /** It is what the page is about. */
  readonly isStart?: boolean;
}

export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly dashed?: boolean;
}

export interface Picture {
  readonly boxes: readonly Box[];
  readonly edges: readonly Edge[];
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** `x` and `y` are a box's centre. */
  readonly boxes: readonly (Box & Point & { readonly width: number })[];
  readonly edges: readonly (Edge & { readonly path: string })[];
}

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

function widthOf(text: string, font: string): number {
  ruler.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

/** From left to right, parents first. */
export function layOut({ boxes, edges }: Picture): Layout {
  const graph = new Graph().setGraph({
    rankdir: "LR",
    nodesep: 12,
    edgesep: 6,
    ranksep: 44,
    marginx: MARGIN,
    marginy: MARGIN,
  });
  // One width for all keeps the gaps between ranks clear for the edges.
  const longest = Math.max(...boxes.flatMap(({ title, note }) => [widthOf(title, "600 13px"), widthOf(note, "11px")]));
  const width = Math.min(Math.max(Math.ceil(longest) + AROUND_TEXT, NARROWEST), WIDEST);
  // dagre keeps its nodes as the keys of objects, so it is given none of the user's names.
  const ids = new Map(boxes.map(({ key }, at) => [key, `box${at}`]));
  const idOf = (key: string): string => ids.get(key) ?? "";
  for (const id of ids.values()) graph.setNode(id, { width, height: BOX_HEIGHT });
  for (const { from, to } of edges) graph.setEdge(idOf(from), idOf(to), {});
  layout(graph);

  // dagre's own size leaves out the edges that pass above or below all boxes.
  const points: Point[] = graph.edges().flatMap((edge) => graph.edge(edge).points);
  const top = Math.min(0, ...points.map(({ y }) => y - MARGIN));
  const bottom = Math.max(graph.graph().height ?? 0, ...points.map(({ y }) => y + MARGIN));
  for (const point of [...points, ...graph.nodes().map((id) => graph.node(id))]) point.y -= top;

  const centreOf = (key: string): Point => graph.node(idOf(key));
  function pathOf({ from, to }: Edge): string {
    const [start, end] = [centreOf(from), centreOf(to)];
    const half = (Math.sign(end.x - start.x) * width) / 2;
    // dagre's points alternate between the gaps and the ranks that an edge passes. It runs straight through a rank.
    const passed = (graph.edge(idOf(from), idOf(to)).points as Point[]).slice(1, -1).filter((_, at) => at % 2 === 1);
    let last = { x: start.x + half, y: start.y };
    let path = `M${last.x},${last.y}`;
    for (const { x, y } of [...passed, end]) {
      const middle = (last.x + x - half) / 2;
      path += `C${middle},${last.y} ${middle},${y} ${x - half},${y}${x === end.x ? "" : `H${x + half}`}`;
      last = { x: x + half, y };
    }
    return path;
  }
  return {
    width: graph.graph().width ?? 0,
    height: bottom - top,
    boxes: boxes.map((box) => ({ ...box, x: centreOf(box.key).x, y: centreOf(box.key).y, width })),
    edges: edges.map((edge) => ({ ...edge, path: pathOf(edge) })),
  };
}

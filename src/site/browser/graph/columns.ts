// Pictures of where a column comes from, and of what reads it.
import type { ColumnPlace, SiteColumn } from "../../data.ts";
import { hrefOf } from "../route.ts";
import { healthOf, kindOf, labelOf, nodeAt, site } from "../site.ts";
import { closeAround } from "./around.ts";
import type { Box, Picture } from "./layout.ts";

/** In place of a column's position: any column of the node, and the choice of its rows. */
const [ANY, ROWS] = [-1, -2];

const keyOf = ([node, column]: ColumnPlace): string => `${node} ${column}`;

function placeOf(key: string): ColumnPlace {
  const [node = 0, column = 0] = key.split(" ").map(Number);
  return [node, column];
}

function columnAt(key: string): SiteColumn | undefined {
  const [node, column] = placeOf(key);
  return nodeAt(node).columns[column];
}

let readers: Map<string, string[]> | undefined;

function findReaders(): Map<string, string[]> {
  const found = new Map<string, string[]>();
  function add(from: ColumnPlace, to: ColumnPlace): void {
    if (!found.has(keyOf(from))) found.set(keyOf(from), []);
    found.get(keyOf(from))?.push(keyOf(to));
  }
  site.nodes.forEach(({ columns, rowsFrom }, node) => {
    for (const [column, { from }] of columns.entries()) for (const source of from) add(source, [node, column]);
    for (const source of rowsFrom) add(source, [node, ROWS]);
  });
  return found;
}

function up(key: string): string[] {
  return columnAt(key)?.from.map(keyOf) ?? [];
}

function down(key: string): string[] {
  readers ??= findReaders();
  const [node, column] = placeOf(key);
  const maybe = column < 0 ? [] : (readers.get(keyOf([node, ANY])) ?? []);
  return column === ANY ? [] : [...(readers.get(key) ?? []), ...maybe];
}

export function traceColumn(place: ColumnPlace): { caption: string; picture: Picture } {
  const start = keyOf(place);
  const part = closeAround(start, { up, down });
  const isSure = (from: string, to: string): boolean =>
    columnAt(from) !== undefined && !columnAt(to)?.unsure && up(to).includes(from);
  const boxes = part.keys.map((key): Box => {
    const [position, column] = placeOf(key);
    const node = nodeAt(position);
    const reader = node.code.length > 0 ? "(join or filter)" : `(${kindOf(node)})`;
    const title = columnAt(key)?.name ?? (column === ANY ? "(any column)" : reader);
    const href = hrefOf({ node: node.id, column: columnAt(key)?.name });
    return { key, title, note: labelOf(node), href, status: healthOf(position), isStart: key === start };
  });
  const edges = part.edges.map(([from, to]) => ({ from, to, dashed: !isSure(from, to) }));
  const dashes = edges.some(({ dashed }) => dashed) ? " A dashed line is a join or filter, or is not certain." : "";
  return { caption: part.caption + dashes, picture: { boxes, edges } };
}

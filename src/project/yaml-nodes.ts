import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  type Pair,
  parseDocument,
} from "yaml";

export type KeyPath = readonly (string | number)[];

/** The syntax tree, which knows where each value is written. */
export function parseNodes(text: string, lineCounter?: LineCounter): Document {
  return parseDocument(text, {
    schema: "failsafe",
    uniqueKeys: false,
    strict: false,
    prettyErrors: false,
    lineCounter,
  });
}

/** Both answer for the key or item at `path`, or else for the nearest one above it. */
export interface YamlTree {
  lineOf(path: KeyPath): number;
  /** A scalar's text. */
  sourceOf(path: KeyPath): string;
}

export function parseTree(text: string): YamlTree {
  const lines = new LineCounter();
  const document = parseNodes(text, lines);
  return {
    lineOf: (path) => lines.linePos(descend(document, path).offset).line,
    sourceOf: (path) => {
      const node = resolveAlias(document, descend(document, path).node);
      return isScalar(node) ? (node.source ?? "") : "";
    },
  };
}

function descend(document: Document, path: KeyPath): { node: unknown; offset: number } {
  let node: unknown = document.contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const step of path) {
    const child = childOf(document, node, step);
    if (child === undefined) break;
    offset = child.start.range?.[0] ?? offset;
    node = child.value;
  }
  return { node, offset };
}

/** One step down, through aliases and merge keys. `start` is the key, or the item of a list. */
export function childOf(
  document: Document,
  parent: unknown,
  step: string | number,
  searched: Set<unknown> = new Set(),
): { start: Node; value: unknown } | undefined {
  const node = resolveAlias(document, parent);
  if (isSeq(node)) {
    const item = node.items[Number(step)];
    return isNode(item) ? { start: item, value: item } : undefined;
  }
  // A mapping can be merged in many times over, even into itself.
  if (!isMap(node) || searched.has(node)) return undefined;
  searched.add(node);
  const own = ownPair(node.items, String(step));
  if (own !== undefined) return { start: own.key as Node, value: own.value };
  const merged = node.items
    .filter((pair) => hasKey(pair, "<<"))
    .flatMap((pair) => (isSeq(pair.value) ? pair.value.items : [pair.value]));
  for (const source of merged) {
    const child = childOf(document, source, step, searched);
    if (child !== undefined) return child;
  }
  return undefined;
}

/** Of two equal keys the last counts. */
export function ownPair(pairs: readonly Pair[], key: string): Pair | undefined {
  return pairs.findLast((pair) => hasKey(pair, key));
}

export function resolveAlias(document: Document, node: unknown): unknown {
  return isAlias(node) ? node.resolve(document) : node;
}

function hasKey(pair: Pair, key: string): boolean {
  return isScalar(pair.key) && pair.key.source === key;
}

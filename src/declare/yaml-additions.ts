import { isDeepStrictEqual } from "node:util";
import { type Document, isCollection, isMap, isNode, isScalar, isSeq } from "yaml";
import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import { isMapping, type KeyPath, parseYaml } from "../project/yaml-file.ts";
import { childOf, ownPair, parseNodes, resolveAlias } from "../project/yaml-nodes.ts";
import { nestUnder, type PlainValue } from "../project/yaml-text.ts";
import { applySplices, type Slot, splicesFor } from "./yaml-splices.ts";

/** Keys to add to the mapping at `path`, or items to add to the list there. What is missing of the path is made. */
export interface Addition {
  readonly path: KeyPath;
  readonly value: Exclude<PlainValue, string | boolean>;
  /** Whether it may land in an anchor, and so show wherever that is used. */
  readonly mayShare?: boolean;
  /** Whether its keys may take the place of values that are there. */
  readonly replaces?: boolean;
}

interface Edited {
  readonly text: string;
  /** Those that could not be made safely. */
  readonly refused: readonly Addition[];
}

/** Inserts text and leaves every other byte as it is. Unless told, it replaces only an empty value, such as `[]`. */
export function addToYaml(text: string, additions: readonly Addition[]): Edited {
  const document = parseNodes(text);
  return (
    tryToAdd(document, text, additions, true) ??
    tryToAdd(document, text, additions, false) ?? { text, refused: additions }
  );
}

/** Undefined where the result would differ by more than the additions, as when a merge key takes one in. */
function tryToAdd(
  document: Document,
  text: string,
  additions: readonly Addition[],
  inAnchors: boolean,
): Edited | undefined {
  const pending = new Map<Slot["target"], Slot>();
  const made = additions.filter((addition) => {
    const slots = findSlots(document, inAnchors ? addition : { ...addition, mayShare: false });
    for (const slot of slots ?? []) {
      const earlier = pending.get(slot.target)?.value;
      pending.set(slot.target, { ...slot, value: earlier === undefined ? slot.value : merge(earlier, slot.value) });
    }
    return slots !== undefined;
  });
  const edited = applySplices(
    text,
    [...pending.values()].flatMap((slot) => splicesFor(slot, text)),
  );
  if (!isFaithful(text, edited, made)) return undefined;
  const isMade = new Set(made);
  return { text: edited, refused: additions.filter((addition) => !isMade.has(addition)) };
}

function findSlots(document: Document, { path, value, mayShare = false, replaces }: Addition): Slot[] | undefined {
  let node: unknown = document.contents;
  if (node === null || (isScalar(node) && node.source === ""))
    return [{ target: null, value: nestUnder(path, value), inFlow: false }];
  for (const [depth, step] of path.entries()) {
    if (!isCollection(node)) return undefined;
    const own = isMap(node) ? ownPair(node.items, String(step)) : undefined;
    const rest = nestUnder(path.slice(depth + 1), value);
    const inFlow = node.flow === true;
    if (own !== undefined && isEmpty(own.value)) return [{ target: own, value: rest, inFlow }];
    const child = childOf(document, node, step);
    if (child === undefined) {
      return isMap(node) && typeof step === "string" ? [{ target: node, value: { [step]: rest }, inFlow }] : undefined;
    }
    const isInherited = isMap(node) && own === undefined;
    node = resolveAlias(document, child.value);
    if (!mayShare && (isInherited || (isNode(node) && node.anchor !== undefined))) return undefined;
  }
  if (isSeq(node) && Array.isArray(value)) return [{ target: node, value, inFlow: node.flow === true }];
  if (!isMap(node) || Array.isArray(value)) return undefined;
  const inFlow = node.flow === true;
  const slots: Slot[] = [];
  for (const [key, member] of Object.entries(value)) {
    const own = ownPair(node.items, key);
    if (own !== undefined && !replaces && !isEmpty(own.value)) return undefined;
    slots.push(own ? { target: own, value: member, inFlow } : { target: node, value: { [key]: member }, inFlow });
  }
  return slots;
}

function isEmpty(node: unknown): boolean {
  if (isNode(node) && node.anchor !== undefined) return false;
  if (isCollection(node)) return node.items.length === 0;
  return (
    node === null ||
    (isScalar(node) && (node.source === "" || (node.type === "PLAIN" && /^(~|null)$/i.test(node.source ?? ""))))
  );
}

function merge(earlier: PlainValue, later: PlainValue): PlainValue {
  if (Array.isArray(earlier) && Array.isArray(later)) return earlier.concat(later);
  if (!isMapping(earlier) || !isMapping(later)) return later;
  const merged = new Map(Object.entries(earlier));
  for (const [key, member] of Object.entries(later)) merged.set(key, merge(merged.get(key) ?? "", member));
  return Object.fromEntries(merged);
}

/** YAML can be written in many ways, so the result is read back: it must be what was there, and what is new. */
function isFaithful(before: string, after: string, additions: readonly Addition[]): boolean {
  const edited = attempt(() => parseYaml(after, ""));
  const expected = additions.reduce((data, { path, value }) => addAt(data, path, value), parseYaml(before, "").data);
  return !isDiagnostic(edited) && isDeepStrictEqual(edited.data, expected);
}

/** Changes `data` in place, so that the change shows through each alias of it, and through no merge key. */
function addAt(data: unknown, [step, ...rest]: KeyPath, value: Addition["value"]): unknown {
  if (step !== undefined) {
    const parent = (data || {}) as Record<string, unknown>;
    parent[step] = addAt(parent[step], rest, value);
    return parent;
  }
  if (!Array.isArray(value)) return Object.assign(isMapping(data) ? data : {}, value);
  const list = Array.isArray(data) ? data : [];
  list.push(...value);
  return list;
}

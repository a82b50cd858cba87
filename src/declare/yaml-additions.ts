import { type Document, isCollection, isMap, isNode, isScalar, isSeq } from "yaml";
import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import { isMapping, type KeyPath, parseYaml, valueAt } from "../project/yaml-file.ts";
import { childOf, ownPair, parseNodes, resolveAlias } from "../project/yaml-nodes.ts";
import { nestUnder, type PlainValue } from "../project/yaml-text.ts";
import { applySplices, type Slot, splicesFor } from "./yaml-splices.ts";

/** Keys to add to the mapping at `path`, or items to add to the list there. What is missing of the path is made. */
export interface Addition {
  readonly path: KeyPath;
  readonly value: Exclude<PlainValue, string | boolean>;
  /** Whether it may land in an anchor, and so show wherever that is used. */
  readonly mayShare?: boolean;
}

interface Edited {
  readonly text: string;
  /** Those that could not be made safely. */
  readonly refused: readonly Addition[];
}

/** Inserts text and leaves every other byte as it is. Only an empty value, such as `[]`, is ever replaced. */
export function addToYaml(text: string, additions: readonly Addition[]): Edited {
  const document = parseNodes(text);
  const pending = new Map<Slot["target"], Slot>();
  const made = additions.filter((addition) => {
    const slots = findSlots(document, addition);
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
  if (!isFaithful(text, edited, made)) return { text, refused: additions };
  return { text: edited, refused: additions.filter((addition) => !made.includes(addition)) };
}

function findSlots(document: Document, { path, value, mayShare = false }: Addition): Slot[] | undefined {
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
  const map = node;
  return Object.entries(value).map(([key, member]): Slot => {
    const own = ownPair(map.items, key);
    const inFlow = map.flow === true;
    return own !== undefined && isEmpty(own.value)
      ? { target: own, value: member, inFlow }
      : { target: map, value: { [key]: member }, inFlow };
  });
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
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later];
  if (!isMapping(earlier) || !isMapping(later)) return later;
  const merged = new Map(Object.entries(earlier));
  for (const [key, member] of Object.entries(later)) merged.set(key, merge(merged.get(key) ?? "", member));
  return Object.fromEntries(merged);
}

/** YAML can be written in many ways, so the result is read back: it must hold all that was there, and what is new. */
function isFaithful(before: string, after: string, additions: readonly Addition[]): boolean {
  const edited = attempt(() => parseYaml(after, ""));
  if (isDiagnostic(edited) || !holds(edited.data, parseYaml(before, "").data)) return false;
  return additions.every(({ path, value }) => {
    const found = valueAt(edited.data, path);
    if (!Array.isArray(value)) return holds(found, value);
    return Array.isArray(found) && value.every((item) => found.some((candidate) => holds(candidate, item)));
  });
}

function holds(whole: unknown, part: unknown): boolean {
  if (part === undefined || part === null || part === "") return true;
  if (typeof part !== "object") return Object.is(whole, part);
  return Object.entries(part).every(([key, member]) => holds(valueAt(whole, [key]), member));
}

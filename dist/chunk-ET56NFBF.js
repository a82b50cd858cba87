import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  blockLines,
  flowMembers,
  flowText,
  nestUnder
} from "./chunk-KT4UUUDW.js";
import {
  attempt,
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import {
  childOf,
  isMapping,
  ownPair,
  parseNodes,
  parseYaml,
  require_dist,
  resolveAlias
} from "./chunk-TTE6TXZZ.js";
import {
  __toESM
} from "./chunk-ZGHNSVHA.js";

// src/declare/yaml-additions.ts
var import_yaml2 = __toESM(require_dist(), 1);
import { isDeepStrictEqual } from "node:util";

// src/declare/yaml-splices.ts
var import_yaml = __toESM(require_dist(), 1);
function splicesFor({ target, value, inFlow }, text) {
  if (target === null) {
    const lines = blockLines(value).map((line) => line + lineEnd(text));
    return [insert(text.length, (/(^|\n)$/.test(text) ? "" : lineEnd(text)) + lines.join(""))];
  }
  if ((0, import_yaml.isPair)(target)) return fillPair(target, value, inFlow, text);
  const isScalars = Object.values(value).every((member) => typeof member !== "object");
  const last = ((0, import_yaml.isMap)(target) && isScalars ? ownPair(target.items, "name") : void 0) ?? target.items.at(-1);
  if (!inFlow) return [linesAfter(endOf(last), columnOf(startOf(target), text), value, text)];
  const members = flowMembers(value);
  return [last === void 0 ? insert(startOf(target) + 1, members) : insert(endOf(last), `, ${members}`)];
}
function applySplices(text, splices) {
  let result = "";
  let offset = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start || b.indent - a.indent)) {
    result += text.slice(offset, splice.start) + splice.text;
    offset = splice.end;
  }
  return result + text.slice(offset);
}
function fillPair(pair, value, inFlow, text) {
  const start = text.indexOf(":", endOf(pair.key)) + 1;
  const isBlank = startOf(pair.value) === endOf(pair.value);
  const emptied = { ...insert(start, ""), end: isBlank ? start : endOf(pair.value) };
  if (inFlow || typeof value !== "object") return [{ ...emptied, text: ` ${flowText(value, inFlow)}` }];
  return [emptied, linesAfter(emptied.end, columnOf(startOf(pair.key), text) + 2, value, text)];
}
function linesAfter(offset, indent, value, text) {
  const lineBreak = /\r?\n|$/g;
  lineBreak.lastIndex = text[offset - 1] === "\n" ? offset - lineEnd(text).length : offset;
  const lines = blockLines(value).map((line) => lineEnd(text) + " ".repeat(indent) + line);
  return { ...insert(lineBreak.exec(text)?.index ?? text.length, lines.join("")), indent };
}
function insert(offset, text) {
  return { start: offset, end: offset, text, indent: Number.MAX_SAFE_INTEGER };
}
function startOf(node) {
  return (0, import_yaml.isNode)(node) ? node.range?.[0] ?? 0 : 0;
}
function endOf(node) {
  if ((0, import_yaml.isPair)(node)) {
    const end = endOf(node.value);
    return end > startOf(node.value) ? end : endOf(node.key) + ":".length;
  }
  if ((0, import_yaml.isCollection)(node) && !node.flow) return endOf(node.items.at(-1));
  return node?.range?.[1] ?? 0;
}
function columnOf(offset, text) {
  return offset - (text.lastIndexOf("\n", offset) + 1);
}
function lineEnd(text) {
  return text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
}

// src/declare/yaml-additions.ts
function addToYaml(text, additions) {
  const document = parseNodes(text);
  return tryToAdd(document, text, additions, true) ?? tryToAdd(document, text, additions, false) ?? { text, refused: additions };
}
function tryToAdd(document, text, additions, inAnchors) {
  const pending = /* @__PURE__ */ new Map();
  const made = additions.filter((addition) => {
    const slots = findSlots(document, inAnchors ? addition : { ...addition, mayShare: false });
    for (const slot of slots ?? []) {
      const earlier = pending.get(slot.target)?.value;
      pending.set(slot.target, { ...slot, value: earlier === void 0 ? slot.value : merge(earlier, slot.value) });
    }
    return slots !== void 0;
  });
  const edited = applySplices(
    text,
    [...pending.values()].flatMap((slot) => splicesFor(slot, text))
  );
  if (!isFaithful(text, edited, made)) return void 0;
  const isMade = new Set(made);
  return { text: edited, refused: additions.filter((addition) => !isMade.has(addition)) };
}
function findSlots(document, { path, value, mayShare = false, replaces }) {
  let node = document.contents;
  if (node === null || (0, import_yaml2.isScalar)(node) && node.source === "")
    return [{ target: null, value: nestUnder(path, value), inFlow: false }];
  for (const [depth, step] of path.entries()) {
    if (!(0, import_yaml2.isCollection)(node)) return void 0;
    const own = (0, import_yaml2.isMap)(node) ? ownPair(node.items, String(step)) : void 0;
    const rest = nestUnder(path.slice(depth + 1), value);
    const inFlow2 = node.flow === true;
    if (own !== void 0 && isEmpty(own.value)) return [{ target: own, value: rest, inFlow: inFlow2 }];
    const child = childOf(document, node, step);
    if (child === void 0) {
      return (0, import_yaml2.isMap)(node) && typeof step === "string" ? [{ target: node, value: { [step]: rest }, inFlow: inFlow2 }] : void 0;
    }
    const isInherited = (0, import_yaml2.isMap)(node) && own === void 0;
    node = resolveAlias(document, child.value);
    if (!mayShare && (isInherited || (0, import_yaml2.isNode)(node) && node.anchor !== void 0)) return void 0;
  }
  if ((0, import_yaml2.isSeq)(node) && Array.isArray(value)) return [{ target: node, value, inFlow: node.flow === true }];
  if (!(0, import_yaml2.isMap)(node) || Array.isArray(value)) return void 0;
  const inFlow = node.flow === true;
  const slots = [];
  for (const [key, member] of Object.entries(value)) {
    const own = ownPair(node.items, key);
    if (own !== void 0 && !replaces && !isEmpty(own.value)) return void 0;
    slots.push(own ? { target: own, value: member, inFlow } : { target: node, value: { [key]: member }, inFlow });
  }
  return slots;
}
function isEmpty(node) {
  if ((0, import_yaml2.isNode)(node) && node.anchor !== void 0) return false;
  if ((0, import_yaml2.isCollection)(node)) return node.items.length === 0;
  return node === null || (0, import_yaml2.isScalar)(node) && (node.source === "" || node.type === "PLAIN" && /^(~|null)$/i.test(node.source ?? ""));
}
function merge(earlier, later) {
  if (Array.isArray(earlier) && Array.isArray(later)) return earlier.concat(later);
  if (!isMapping(earlier) || !isMapping(later)) return later;
  const merged = new Map(Object.entries(earlier));
  for (const [key, member] of Object.entries(later)) merged.set(key, merge(merged.get(key) ?? "", member));
  return Object.fromEntries(merged);
}
function isFaithful(before, after, additions) {
  const edited = attempt(() => parseYaml(after, ""));
  const expected = additions.reduce((data, { path, value }) => addAt(data, path, value), parseYaml(before, "").data);
  return !isDiagnostic(edited) && isDeepStrictEqual(edited.data, expected);
}
function addAt(data, [step, ...rest], value) {
  if (step !== void 0) {
    const parent = data || {};
    parent[step] = addAt(parent[step], rest, value);
    return parent;
  }
  if (!Array.isArray(value)) return Object.assign(isMapping(data) ? data : {}, value);
  const list = Array.isArray(data) ? data : [];
  list.push(...value);
  return list;
}

export {
  addToYaml
};

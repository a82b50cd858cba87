import { type LoadOptions, load, YAMLException } from "js-yaml";
import { NotYaml, type Token, tokensOf } from "./yaml-tokens.ts";

export const MAX_VALUES = 5_000_000;
/** js-yaml refuses to read deeper text. */
export const MAX_DEPTH = 100;
/** Rewriting holds every token in memory. */
const MOST_REWRITTEN_CHARACTERS = 5_000_000;

/** js-yaml can read these otherwise than dbt: rare line breaks, `[?x]`, a lone `!`, an empty item, `---x` and two merge keys. */
const MAY_BE_MISREAD =
  /[\x85\u2028\u2029]|[[{,]\s*[?:]|(?<![^\s[{,])!(?![^\s,])|(?<!\S)-[ \t]*(?:[ \t]#[^#\n]*)?\r?\n|---[^\s-]|<<[\s\S]*<</;

/** All that dbt may read as other than text. None of it needs quotes between brackets. */
export const MAY_BE_TYPED =
  /^(?:[-+]?\.?\d[\w.+-]*(?:(?::| +)[\w.+-]+)*|[-+]?\.(?:inf|nan)|~|null|yes|no|true|false|on|off)$/i;
export const MERGE = "<<";

export function quoted(text: string): string {
  // YAML takes these for line breaks, or refuses them.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}

/**
 * dbt reads YAML 1.1, and js-yaml 1.2. The rare text on which they differ is first rewritten in a form on which they
 * agree, which is given too. Throws `YAMLException`.
 */
export function loadAsDbt(written: string, options: LoadOptions): { data: unknown; text: string } {
  // `json` lets the last of two equal keys win, as it does in dbt.
  const all = { ...options, json: true, maxTotalMergeKeys: MAX_VALUES };
  const read = (text: string): ReturnType<typeof loadAsDbt> => ({ data: load(text, all), text });
  if (MAY_BE_MISREAD.test(written)) return read(inBrackets(written) ?? written);
  try {
    return read(written);
  } catch (cause) {
    const rewritten = cause instanceof YAMLException ? inBrackets(written) : undefined;
    if (rewritten === undefined) throw cause;
    return read(rewritten);
  }
}

/** The same values on the same lines, with brackets and quotes for all that indentation said. Undefined if dbt would refuse it. */
function inBrackets(text: string): string | undefined {
  try {
    return text.length > MOST_REWRITTEN_CHARACTERS ? undefined : print(tokensOf(text));
  } catch (cause) {
    if (cause instanceof NotYaml) return undefined;
    throw cause;
  }
}

function print(tokens: readonly Token[]): string {
  let [at, line, depth] = [0, 0, 0];
  const sees = (...kinds: Token["kind"][]): boolean => kinds.includes((tokens[at] as Token).kind);
  const take = (...kinds: Token["kind"][]): Token | undefined => (sees(...kinds) ? tokens[at++] : undefined);
  function need(kind: Token["kind"]): void {
    if (!take(kind)) throw new NotYaml();
  }

  function onLine(token: Token, text: string): string {
    const breaks = Math.max(0, token.line - line);
    line += breaks + (text.match(/\n/g)?.length ?? 0);
    return `${"\n".repeat(breaks)} ${text}`;
  }

  /** A list under a key may stand at the key's own indentation, and then no token opens it. */
  function value(isUnderKey = false): string {
    if (++depth > MAX_DEPTH) throw new NotYaml();
    const marks = [take("anchor", "tag"), take("anchor", "tag")].filter((mark) => mark !== undefined);
    const tag = marks.find(({ kind }) => kind === "tag")?.text;
    const start = marks.map(({ text }) => (text === "!" ? "" : `${text} `)).join("");
    const rest = isUnderKey && sees("-") ? items() : (content(tag) ?? (tag === undefined ? " null" : ' ""'));
    depth--;
    return rest.replace(/^\s*/, (space) => space + start);
  }

  function content(tag: string | undefined): string | undefined {
    const token = take("alias", "quoted", "plain", "block text", "block list", "block mapping", "[", "{");
    if (token === undefined) return undefined;
    const { kind, text } = token;
    if (kind === "alias") return onLine(token, text);
    if (kind === "quoted") return onLine(token, text.replace(/[ \t]*([\u2028\u2029])[ \t]*/g, "$1"));
    if (kind === "plain" || kind === "block text") {
      const isTyped = (kind === "plain" || tag === "!") && (text === MERGE || MAY_BE_TYPED.test(text));
      return onLine(token, isTyped ? text : quoted(text));
    }
    if (kind === "[" || kind === "{") return onLine(token, "") + members(kind);
    const block = onLine(token, "") + (kind === "block list" ? items() : pairs());
    need("block end");
    return block;
  }

  function items(): string {
    const all: string[] = [];
    for (let dash = take("-"); dash; dash = take("-")) all.push(onLine(dash, "") + value());
    return ` [${all.join(" ,")} ]`;
  }

  function pairs(): string {
    const all: [string, string][] = [];
    while (take("key")) all.push([value(true), take(":") ? value(true) : " null"]);
    return mapping(all);
  }

  function members(bracket: "[" | "{"): string {
    const all: [string, string | undefined][] = [];
    const end = bracket === "[" ? "]" : "}";
    while (!take(end)) {
      if (sees(",")) throw new NotYaml();
      all.push(take("key") ? [value(), take(":") ? value() : " null"] : [value(), undefined]);
      if (!sees(end)) need(",");
    }
    if (bracket === "{") return mapping(all.map(([key, item]) => [key, item ?? " null"]));
    return `[${all.map(([key, item]) => (item === undefined ? key : mapping([[key, item]]))).join(" ,")} ]`;
  }

  let head = "";
  for (let each = take("directive"); each; each = take("directive")) head += onLine(each, each.text).replace(" ", "");
  const marker = take("---");
  const document = head + (marker ? onLine(marker, "---").replace(" ", "") : "") + value();
  while (take("..."));
  need("end");
  return document;
}

/** Of two merge keys the last wins in dbt, and the first in js-yaml. In a list under one key the first does, in both. */
function mapping(pairs: readonly (readonly [string, string])[]): string {
  const merges = pairs.filter(([key]) => key.trim() === MERGE);
  const braces = (all: typeof pairs): string => `{${all.map(([key, item]) => `?${key} :${item}`).join(" , ")} }`;
  if (merges.length < 2) return braces(pairs);
  const merged = ` [${merges.map((pair) => braces([pair])).toReversed()}]`;
  return braces(
    pairs.flatMap((pair) => (pair === merges.at(-1) ? [[` ${MERGE}`, merged]] : merges.includes(pair) ? [] : [pair])),
  );
}

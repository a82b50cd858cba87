import { stringIn, type Tag, tagsOf } from "./regions.ts";

/** The statements whose bodies may not run. */
const CONDITIONAL: readonly string[] = ["if", "for", "macro", "call"];

export interface Block {
  readonly name: string;
  readonly body: string;
  /** The offset of its body. */
  readonly start: number;
}

/** The blocks of a kind that dbt finds at the top of a file, such as `{% snapshot NAME %}`. */
export function blocksOf(template: string, kind: "snapshot" | "macro" | "docs"): Block[] {
  const blocks: Block[] = [];
  let opening: Tag | undefined;
  for (const tag of tagsOf(template)) {
    const word = tag.kind === "statement" ? tag.tokens[0] : undefined;
    if (word === kind) opening ??= tag;
    if (word !== `end${kind}` || opening === undefined) continue;
    blocks.push({ name: opening.tokens[1] ?? "", body: template.slice(opening.end, tag.start), start: opening.end });
    opening = undefined;
  }
  return blocks;
}

/** A tag that does nothing but call a function: `{{ f() }}`, `{% do f() %}` or `{% set x = f() %}`. */
export interface LoneCall {
  readonly tag: Tag;
  /** The tokens between its brackets. */
  readonly args: readonly string[];
  /** It stands in a block that may not run. */
  readonly isConditional: boolean;
}

export function loneCallsOf(template: string, name: string): LoneCall[] {
  const calls: LoneCall[] = [];
  let depth = 0;
  for (const tag of tagsOf(template)) {
    const word = tag.kind === "statement" ? (tag.tokens[0] ?? "") : "";
    if (CONDITIONAL.includes(word)) depth += 1;
    if (word.startsWith("end") && CONDITIONAL.includes(word.slice("end".length))) depth -= 1;
    const skipped = word === "do" ? 1 : word === "set" ? 3 : 0;
    const [callee, bracket, ...rest] = tag.tokens.slice(skipped);
    if (callee === name && bracket === "(" && closingIndex(rest) === rest.length - 1) {
      calls.push({ tag, args: rest.slice(0, -1), isConditional: depth > 0 });
    }
  }
  return calls;
}

/** The arguments of a call that has nothing but plain strings, such as `ref('shop', 'orders')`. */
export function stringArguments({ args }: LoneCall): string[] | undefined {
  const strings = args.filter((token) => token !== ",").map(stringIn);
  return strings.every((text) => text !== undefined) ? strings : undefined;
}

function closingIndex(tokens: readonly string[]): number {
  let depth = 1;
  return tokens.findIndex((token) => {
    depth += Number(token === "(") - Number(token === ")");
    return depth === 0;
  });
}

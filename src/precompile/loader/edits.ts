import { type AnyNode, type CallExpression, type MetaProperty, type Node, type Program, parse } from "acorn";
import { GUARDED_METHODS } from "../../language/guards/built-ins.ts";
import type { GUARDS } from "./guards.ts";

/** The names through which rewritten code reaches the loader. */
export const GUARD = "__dbtTsGuard";
export const IMPORT_META = "__dbtTsMeta";

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** Orders the edits at one offset, so that brackets nest. */
  readonly rank: number;
}

/** Insertions into a file of JavaScript. Each line keeps its number. */
export class Edits {
  readonly program: Program;
  readonly #code: string;
  readonly #edits: Edit[] = [];

  constructor(code: string) {
    this.#code = code;
    this.program = parse(code, {
      ecmaVersion: "latest",
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
      allowImportExportEverywhere: true,
    });
  }

  textOf({ start, end }: Pick<Node, "start" | "end">): string {
    return this.#code.slice(start, end);
  }

  /** Of two wraps of one node, the later is the outer. */
  wrap({ start, end }: Node, before: string, after: string): void {
    const size = end - start + this.#edits.length / 2 ** 24;
    this.#edits.push(
      { start, end: start, text: ` ${before}`, rank: -size },
      { start: end, end, text: after, rank: size - 2 ** 30 },
    );
  }

  /** Before whatever wraps the node that starts there. */
  insert(offset: number, text: string): void {
    this.#edits.push({ start: offset, end: offset, text, rank: -(2 ** 29) });
  }

  /** Passes the node's value through a guard, with `rest` as the code of its other arguments. */
  guard(name: keyof typeof GUARDS, node: Node, ...rest: string[]): void {
    this.wrap(node, `${GUARD}.${name}((`, `)${rest.map((code) => `, ${code}`).join("")})`);
  }

  guardTest(node: Node, syntax: string): void {
    this.guard("test", node, JSON.stringify(syntax));
  }

  /** Where the call is of a method such as `find` or `includes`. */
  guardMethod({ callee }: CallExpression): void {
    if (callee.type !== "MemberExpression" || callee.computed || callee.object.type === "Super") return;
    const name = this.textOf(callee.property);
    if (GUARDED_METHODS.includes(name) && !isInOptionalChain(callee.object))
      this.guard("receiver", callee.object, JSON.stringify(name));
  }

  supplyImportMeta({ meta, start, end }: MetaProperty): void {
    if (meta.name === "import") this.#edits.push({ start, end, text: IMPORT_META, rank: 0 });
  }

  apply(): string {
    let done = 0;
    let result = "";
    for (const edit of this.#edits.sort((a, b) => a.start - b.start || a.rank - b.rank)) {
      result += this.#code.slice(done, edit.start) + edit.text;
      done = edit.end;
    }
    return result + this.#code.slice(done);
  }
}

/** A wrap around part of `a?.b.c` would keep the rest from being skipped. */
export function isInOptionalChain(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || isInOptionalChain(node.object);
  return node.type === "CallExpression" && (node.optional || isInOptionalChain(node.callee));
}

export function isFunction({ type }: AnyNode): boolean {
  return type === "ArrowFunctionExpression" || type === "FunctionExpression" || type === "FunctionDeclaration";
}

export function isEquality(operator: string): boolean {
  return /^[!=]==?$/.test(operator);
}

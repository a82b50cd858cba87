import { type Token, tokenize } from "../../analysis/tokens.ts";
import { syntax } from "./syntax.ts";

/** Words that only steer, and may stand before a statement. */
const STEERING = new Set(["begin", "else", "loop", "exception"]);
/** Words before a value, each with the word that ends the value. */
const CONDITIONS: Readonly<Record<string, string>> = { if: "then", elsif: "then", elseif: "then", while: "loop" };
const PLAIN_SQL = new Set(["insert", "update", "delete", "truncate", "create", "drop", "alter", "merge", "call"]);

/**
 * The SQL in a PL/pgSQL body, as statements that read and call the same. Undefined where it has anything but the
 * plain forms below, such as `execute` or a cursor.
 */
export function sqlWithin(body: string): string | undefined {
  const tokens = tokenize(body, syntax).slice(0, -1);
  const found: string[] = [];
  const text = (part: readonly Token[]): string => body.slice(part[0]?.start ?? 0, part.at(-1)?.end ?? 0);
  function keep(sql: string): true {
    found.push(sql);
    return true;
  }
  const value = (part: readonly Token[]): true => keep(`select ${text(part) || "null"}`);
  let isDeclaring = false;

  /** Whether it was understood. */
  function read(part: readonly Token[]): boolean {
    const [first, second] = part.map(({ key }) => key);
    if (first === undefined) return true;
    if (first === "declare" || STEERING.has(first)) {
      isDeclaring = first === "declare";
      return read(part.slice(1));
    }
    if (isDeclaring) {
      const at = part.findIndex(({ key }) => key === ":=" || key === "=" || key === "default");
      return !part.some(({ key }) => key === "cursor") && (at < 0 || value(part.slice(at + 1)));
    }
    const closer = first === "when" ? "then" : Object.hasOwn(CONDITIONS, first) ? CONDITIONS[first] : undefined;
    if (closer !== undefined) {
      const at = outside(part, closer);
      return at > 0 && value(part.slice(1, at)) && read(part.slice(at + 1));
    }
    if (first === "end" || first === "null") return true;
    if (first === "raise") return value(part.slice(outside(part, ",") + 1 || part.length));
    if (first === "return" && second === "query") return read(part.slice(2));
    if (first === "return" || first === "perform") return value(part.slice(second === "next" ? 2 : 1));
    if (second === ":=" || second === "=") return value(part.slice(2));
    if (PLAIN_SQL.has(first)) return keep(text(part));
    if (first !== "select" && first !== "with") return false;
    const into = outside(part, "into");
    const isInsert = into < 0 || part[into - 1]?.key === "insert";
    return keep(isInsert ? text(part) : `${text(part.slice(0, into))} ${text(afterTargets(part.slice(into + 1)))}`);
  }

  let start = 0;
  for (const [at, { key }] of [...tokens, { key: ";" }].entries()) {
    if (key !== ";") continue;
    if (!read(tokens.slice(start, at))) return undefined;
    start = at + 1;
  }
  return found.join(";\n") || "select null";
}

/** Where `word` first stands outside brackets. */
function outside(part: readonly Token[], word: string): number {
  let depth = 0;
  return part.findIndex(({ key }) => {
    depth += key === "(" ? 1 : key === ")" ? -1 : 0;
    return depth === 0 && key === word;
  });
}

/** Drops the `strict a, b.c` that follows `into`. */
function afterTargets(part: readonly Token[]): readonly Token[] {
  let at = part[0]?.key === "strict" ? 2 : 1;
  while (part[at]?.key === "," || part[at]?.key === ".") at += 2;
  return part.slice(at);
}

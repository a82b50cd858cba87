import type { Effects, Span, StatementAnalysis } from "./analysis.ts";
import { effectsOf, unknownEffects } from "./effects.ts";
import { reading, Unreadable } from "./limits.ts";
import { Cursor } from "./parser/cursor.ts";
import { isAtEnd, parseStatement } from "./parser/statements.ts";
import { Findings } from "./resolver/findings.ts";
import { resolveQuery } from "./resolver/queries.ts";
import type { Syntax } from "./syntax.ts";
import type { Token } from "./tokens.ts";

/** Reads a hook, a script or the body of a function. Never throws. One statement that is unknown leaves the others known. */
export function analyzeStatements(sql: string, syntax: Syntax): StatementAnalysis[] {
  return analyzeScript(new Cursor(sql, syntax), true);
}

function analyzeScript(cursor: Cursor, readsBodies: boolean): StatementAnalysis[] {
  const { tokens } = cursor;
  const statements: StatementAnalysis[] = [];
  for (let from = 0, to = 0; from < tokens.length - 1; from = to + 1) {
    to = from;
    while (to < tokens.length - 1 && tokens[to]?.key !== ";") to += 1;
    if (to === from) continue;
    cursor.restartAt(from);
    // A block's first statement follows its `begin` with no semicolon.
    if (cursor.is("begin") && /^(return|select|perform|insert|update|delete)$/.test(cursor.key(1))) cursor.next();
    const span = cursor.spanOf({ from, to });
    const verb = cursor.key();
    const statement = reading(() => analyzeOne(cursor, readsBodies));
    cursor.tableOptions.length = 0;
    if (statement instanceof Unreadable) {
      statements.push({ ...unknownEffects(statement.unknown), kind: "unknown", verb, query: undefined, ...span });
    } else statements.push({ ...statement, ...span });
  }
  return statements;
}

function analyzeOne(cursor: Cursor, readsBodies: boolean): Omit<StatementAnalysis, keyof Span> {
  const { kind, verb, writes, query, others = [], body } = parseStatement(cursor);
  if (!isAtEnd(cursor)) cursor.fail();
  const findings = new Findings(cursor, () => undefined);
  for (const each of query ? [query, ...others] : others) resolveQuery(each, findings, undefined, undefined);
  const text = cursor.tokens[body ?? -1];
  if (text && !readsBodies) throw new Unreadable("it defines a function within a function", text);
  const effects = text ? effectsOfBody(text, cursor.syntax) : effectsOf(findings);
  return { ...effects, kind, verb, writes: [...writes, ...effects.writes], query: query && cursor.spanOf(query) };
}

/** A body is statements, or else one expression. All that it does is placed at the text that holds it. */
function effectsOfBody({ text, start, end }: Token, syntax: Syntax): Effects {
  let statements = analyzeScript(new Cursor(text, syntax), false);
  if (statements.length === 1 && statements[0]?.kind === "unknown")
    statements = analyzeScript(new Cursor(`select ${text}`, syntax), false);
  const all = <T extends Span>(pick: (statement: Effects) => readonly T[]): T[] =>
    statements.flatMap(pick).map((item) => ({ ...item, start, end }));
  return {
    reads: all(({ reads }) => reads),
    writes: all(({ writes }) => writes),
    calls: all(({ calls }) => calls),
    clocks: all(({ clocks }) => clocks),
    arbitrary: all(({ arbitrary }) => arbitrary),
    unknowns: all(({ unknowns }) => unknowns),
  };
}

// The two things that a review changes in what dbt sends.
import { randomBytes } from "node:crypto";
import type { StatementAnalysis } from "../../analysis/analysis.ts";
import { analyzeStatements } from "../../analysis/analyze-statements.ts";
import { tokenize } from "../../analysis/tokens.ts";
import type { WriteRules } from "./writes.ts";

type Rules = Pick<WriteRules, "syntax" | "facts" | "own">;

/** `copies` has the names of the copies of production's tables. Nobody gains the right to read those. */
export function rewritten(sql: string, rules: Rules, copies: readonly string[]): string {
  const namesCopy = (text: string): boolean => copies.some((name) => text.toLowerCase().includes(name));
  if (!namesCopy(sql) && !(rules.facts.unboundView && /\bview\b/i.test(sql))) return sql;
  return analyzeStatements(sql, rules.syntax).reduceRight((text, statement) => {
    const { verb, start, end } = statement;
    const instead =
      verb.startsWith("grant") && namesCopy(sql.slice(start, end)) ? "select 1" : unbound(sql, statement, rules);
    return instead === undefined ? text : text.slice(0, start) + instead + text.slice(end);
  }, sql);
}

/** Where a view is bound to its tables, it keeps production from changing their columns, and passes writes on to them. */
function unbound(
  sql: string,
  { verb, start, end, query }: StatementAnalysis,
  { syntax, facts, own }: Rules,
): string | undefined {
  if (!verb.startsWith("create") || !facts.unboundView) return undefined;
  const text = sql.slice(start, end);
  const tokens = tokenize(text, syntax);
  const as = tokens.findIndex(({ key }) => key === "as");
  const opening = tokens.slice(0, Math.max(as, 0)).map(({ key }) => key || "_");
  const [, before = "", materialized] =
    /^(create (?:or replace )?(materialized )?view (?:if not exists )?)/.exec(opening.join(" ")) ?? [];
  const first = before.split(" ").length - 1;
  let last = first;
  while (opening[last + 1] === ".") last += 2;
  const between = (from: number, to: number): string => text.slice(tokens[from]?.start, tokens[to]?.end);
  const schema = between(first, last - 2);
  if (before === "" || last === first || !schema.toLowerCase().includes(own.toLowerCase())) return undefined;
  return facts.unboundView({
    name: between(first, last),
    heading: between(first, as - 1),
    isMaterialized: materialized !== undefined,
    query: sql.slice(
      start + (tokens[as]?.end ?? 0),
      query && /^\s*with\b/i.test(sql.slice(query.end, end)) ? query.end : end,
    ),
    spareName: `${schema}.dbt_ts_query_${randomBytes(6).toString("hex")}`,
  });
}

import { type Token, tokenize } from "../../analysis/tokens.ts";
import { DbtCallError } from "../../dbt/plugin/feature.ts";
import { orUnknown } from "../probe/asking.ts";
import { findRelation, type WarehouseAccess } from "../probe/catalog.ts";
import { isMissing } from "../probe/readings.ts";

/** Only `differs` is certain. `same` also stands for whatever dbt will make anew by itself. */
export type Comparison = "same" | "differs" | "reads differently" | "unknown";

/** dbt refreshes a materialized view that exists, and never looks at its query. */
export async function compareStoredQuery(view: string, sql: string, access: WarehouseAccess): Promise<Comparison> {
  if (!access.evidence.holdsQuery && !access.evidence.storedQuery) return "same";
  try {
    const found = await orUnknown(compare(view, sql, access));
    return typeof found === "string" ? found : isMissing(found) ? "same" : "unknown";
  } catch (cause) {
    if (cause instanceof DbtCallError) return "unknown";
    throw cause;
  }
}

async function compare(view: string, sql: string, access: WarehouseAccess): Promise<Comparison> {
  const { ask, evidence, syntax } = access;
  const relation = await findRelation(view, access);
  if (evidence.holdsQuery) {
    return relation.kind !== "materialized view" || (await evidence.holdsQuery(relation, sql, ask))
      ? "same"
      : "differs";
  }
  const stored = await evidence.storedQuery?.(relation, ask);
  if (stored === undefined) return "same";
  const [kept, wanted] = [stored, sql].map((text) => wordsOf(tokenize(text, syntax))) as [string, string];
  const isOtherKind = kept.startsWith("create\n") && !/^(materialized|dynamic)$/m.test(kept);
  return isOtherKind || kept === wanted || kept.endsWith(`\nas\n${wanted}`) ? "same" : "reads differently";
}

/** The warehouse may have kept the whole `create` statement, with brackets around the query. */
function wordsOf(tokens: readonly Token[]): string {
  const words = tokens.filter(({ kind, key }) => kind !== "end" && !["(", ")", ";"].includes(key));
  return words.map(({ key, text }) => key || JSON.stringify(text)).join("\n");
}

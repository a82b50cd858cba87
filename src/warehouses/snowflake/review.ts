import type { ReviewSql } from "../review-sql.ts";

export const review: ReviewSql = {
  functionsCannotWrite: true,
  enforcedConstraints: ["not_null"],
  longestName: 255,
  // A transient table, as dbt makes by default, can only be cloned to another.
  clone: (copy, table) => `create transient table ${copy} clone ${table}`,
  // Cast to text, a JSON null is SQL's null.
  asText: (sql, type) => (/^(variant|object|array)/i.test(type) ? `to_json(${sql}::variant)` : undefined),
};

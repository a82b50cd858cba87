import type { ReviewSql } from "../review-sql.ts";

export const review: ReviewSql = {
  functionsCannotWrite: true,
  enforcedConstraints: ["not_null", "check"],
  longestName: 255,
  clone: (copy, table) => `create table ${copy} shallow clone ${table}`,
};

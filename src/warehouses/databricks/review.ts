import type { ReviewSql } from "../review-sql.ts";

export const review: ReviewSql = {
  enforcedConstraints: ["not_null", "check"],
  longestName: 255,
  clone: (copy, table) => `create table ${copy} shallow clone ${table}`,
};

import type { ReviewSql } from "../review-sql.ts";

export const review: ReviewSql = {
  functionsCannotWrite: true,
  enforcedConstraints: [],
  longestName: 128,
  // Only Delta has it.
  clone: (copy, table) => `create table ${copy} shallow clone ${table}`,
};

import type { ReviewSql } from "../review-sql.ts";

export const review: ReviewSql = {
  longestName: 255,
  clone: (copy, table) => `create table ${copy} shallow clone ${table}`,
};

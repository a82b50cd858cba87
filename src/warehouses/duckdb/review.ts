import type { ReviewSql } from "../review-sql.ts";

export const review: ReviewSql = {
  enforcedConstraints: ["not_null", "check", "unique", "primary_key", "foreign_key"],
};

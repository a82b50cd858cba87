import type { ReviewSql } from "../review-sql.ts";

export const review: ReviewSql = {
  functionsCannotWrite: true,
  enforcedConstraints: ["not_null", "check", "unique", "primary_key", "foreign_key"],
};

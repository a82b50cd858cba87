import type { ColumnFacts } from "../../project/catalog/column-facts.ts";

export const columns: Partial<ColumnFacts> = {
  quotesSeedColumns: false,
  unlimitedLength: 16_777_216,
  // dbt's own answer calls every exact number FIXED.
  describe: `{% do run_query(sql) %}{% set rows = run_query("describe result last_query_id()") %}`,
};

import type { ColumnFacts } from "../../project/catalog/column-facts.ts";

export const columns: Partial<ColumnFacts> = {
  textType: "string",
  describe: `{% set rows = run_query("describe query " ~ sql) %}`,
};

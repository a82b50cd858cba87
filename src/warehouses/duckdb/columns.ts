import type { ColumnFacts } from "../../project/catalog/column-facts.ts";

export const columns: Partial<ColumnFacts> = {
  // A source that is a file is in no catalog.
  query: `
    {% set meta = [node.get("source_meta"), node.get("meta"), node.config.get("meta")] | select | list %}
    {% if meta | selectattr("external_location") | list %}describe select * from {{ name }}{% endif %}`,
  describe: `{% set rows = run_query("describe " ~ sql) %}`,
};

import type { ColumnFacts } from "../../project/catalog/column-facts.ts";

export const columns: Partial<ColumnFacts> = {
  // Neither dbt nor the driver tells a scale. No other session sees a temporary table.
  describe: `
    {% set name = "dbt_ts_types_" ~ local_md5(invocation_id ~ sql) %}
    {% do run_query("create temporary table " ~ name ~ " as " ~ sql) %}
    {% set rows = run_query("select attname, format_type(atttypid, atttypmod) from pg_attribute
      where attrelid = cast('" ~ name ~ "' as regclass) and attnum > 0") %}
    {% do run_query("drop table " ~ name) %}`,
};

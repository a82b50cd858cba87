import type { ColumnFacts } from "../../project/catalog/column-facts.ts";

export const columns: Partial<ColumnFacts> = {
  // dbt's own answer is "ARRAY" for any array, and leaves out materialized views. A domain counts as its base type.
  query: `
    select a.attname, case t.typtype when 'd' then format_type(t.typbasetype, t.typtypmod)
      else format_type(a.atttypid, a.atttypmod) end as data_type
    from pg_attribute a join pg_type t on t.oid = a.atttypid
    where a.attrelid = to_regclass('{{ name | replace("'", "''") }}') and a.attnum > 0 and not a.attisdropped
    order by a.attnum`,
};

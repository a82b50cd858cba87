import type { ColumnFacts } from "../../project/catalog/column-facts.ts";

export const columns: Partial<ColumnFacts> = {
  // dbt's own answer is "ARRAY" for any array, and leaves out materialized views. A domain counts as its base type.
  query: `
    select a.attname, case t.typtype when 'd' then format_type(t.typbasetype, t.typtypmod)
      else format_type(a.atttypid, a.atttypmod) end as data_type
    from pg_attribute a join pg_type t on t.oid = a.atttypid
    where a.attrelid = to_regclass('{{ name | replace("'", "''") }}') and a.attnum > 0 and not a.attisdropped
    order by a.attnum`,
  // dbt's own answer has no scales. The driver gives 65535 for a numeric that has none.
  describe: `
    {% set found = adapter.add_query(sql, auto_begin=false)[1].description %}
    {% set named %}
      {% for column in found %}
        {% set digits = column.precision * 65536 + column.scale + 4 if (column.precision or 65535) < 65535 else "null" %}
        select {{ loop.index0 }}, format_type({{ column.type_code }}, {{ digits }}) {{ "order by 1" if loop.last else "union all" }}
      {% endfor %}
    {% endset %}
    {% set rows = zip(found | map(attribute="name"), run_query(named) | map(attribute=1)) %}`,
};

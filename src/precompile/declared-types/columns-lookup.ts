import type { ColumnFacts } from "../../project/catalog/column-facts.ts";

export interface WarehouseColumn {
  readonly name: string;
  /** As it would be written in YAML. */
  readonly type: string;
}

export type FoundColumn = readonly [name: string, type: string, length: number | null];

/**
 * Jinja that adds each of a table's columns to the list `columns`, as a `FoundColumn`. It needs the table's `node` in
 * dbt's graph, its `relation`, and its `name` in SQL.
 */
export function columnsLookup({ query = "" }: ColumnFacts): string {
  // For text, dbt's `data_type` makes up a length of 256 where there is none.
  return `
    {% set sql %}${query}{% endset %}
    {% if sql | trim %}
      {% for row in run_query(sql) %}{% do columns.append([row[0], row[1], none]) %}{% endfor %}
    {% else %}
      {% for column in adapter.get_columns_in_relation(relation) %}
        {% if column.dtype | lower in ["text", "varchar", "character varying", "character"] %}
          {% do columns.append([column.name, column.dtype, column.char_size]) %}
        {% else %}
          {% do columns.append([column.name, column.data_type, none]) %}
        {% endif %}
      {% endfor %}
    {% endif %}`;
}

/** The same for the query `sql`, such as that of an ephemeral model. */
export function queryColumnsLookup({ describe }: ColumnFacts): string {
  return describe === undefined
    ? `{% for column in adapter.get_column_schema_from_query(sql) %}
        {% do columns.append([column.name, column.data_type, none]) %}
      {% endfor %}`
    : `${describe}{% for row in rows %}{% do columns.append([row[0], row[1], none]) %}{% endfor %}`;
}

export function readColumns(found: readonly FoundColumn[], facts: ColumnFacts): WarehouseColumn[] {
  const { unlimitedLength = Number.POSITIVE_INFINITY } = facts;
  return found.map(([name, type, length]) => {
    const whole = length === null || length >= unlimitedLength ? type : `${type}(${length})`;
    // A struct or an enum holds names, whose letter case counts.
    const isPlain = /^[\w ]+(\([\d, ]+\))?[\w ]*(\[\d*\])*$|^array<\w+>$/i.test(whole);
    return { name, type: isPlain ? whole.toLowerCase() : whole };
  });
}

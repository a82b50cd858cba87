import { MOST_ROWS_READ, type TableEvidence } from "../change-evidence.ts";

/** A round trip to a cloud warehouse costs more than a count does, so tables are counted this many at a time. */
const TABLES_A_QUERY = 25;

const COUNT = "select count(*) as row_count, cast(null as integer) as mark from {{ relation }}";

/**
 * The probe's Jinja. `input` is a list of tasks. It emits `{ on: [task numbers] }` before it works on them, so that
 * the caller knows whom to blame when dbt stops, and `{ task, ... }` for each answer. Only hashes and times leave it.
 */
export function probeTemplate(evidence: TableEvidence): string {
  const macros = [adapterMacros(evidence), lookUp(evidence), readRelations, readData(evidence), readLoadTime].join(
    "\n",
  );
  // dbt-core renames every macro as it parses it.
  return macros.replace(/\{% macro (\w+).*?endmacro %\}/gs, "$&{% set $1 = dbt_macro__$1 | default($1) %}") + main;
}

function adapterMacros(evidence: TableEvidence): string {
  return `
    {% macro catalog_sql(relation) %}${evidence.catalog ?? ""}{% endmacro %}
    {% macro version_of(relation) %}${evidence.version ?? ""}{% endmacro %}
    {% macro checksum_sql(relation, columns) %}${evidence.checksum ?? ""}{% endmacro %}
    {% macro contents_sql(relation) %}${evidence.contents ?? COUNT}{% endmacro %}
    {% macro writes_sql(relation, kind) %}${evidence.writes ?? ""}{% endmacro %}
    {% macro last_load_sql(relation) %}${evidence.lastLoad ?? ""}{% endmacro %}
    {% macro day_sql() %}${evidence.today ?? "select current_date"}{% endmacro %}
    {% macro session_sql() %}${evidence.session ?? ""}{% endmacro %}
    {% set before_query = ${JSON.stringify(`${evidence.beforeQuery ?? ""}\n`)} %}

    {% macro hash_of(sql) %}
      {%- set lines = [] %}
      {%- for row in (run_query(before_query ~ sql) if sql | trim else []) %}
        {%- do lines.append(tojson(row.values() | map("string") | list)) %}
      {%- endfor %}
      {{- local_md5(lines | sort(case_sensitive=true) | join) }}
    {%- endmacro %}

    {% macro users_query(sql, relation) %}
      {{- render(modules.re.split("[{][{]-?\\\\s*this\\\\s*-?[}][}]", sql) | join(relation | string)) }}
    {% endmacro %}`;
}

/** Fills `found` with the task's relation and, where that exists, its kind, identity and version. */
function lookUp({ catalog, external }: TableEvidence): string {
  const inCatalog = `
    {% set place = (relation.database, relation.schema) %}
    {% if place not in schemas %}
      {% do emit({"on": [task.n], "listing": true}) %}
      {% do schemas.update({place: {} }) %}
      {% for row in run_query(before_query ~ catalog_sql(relation)) %}
        {% do schemas[place].setdefault(row[0] | lower, []).append(row.values()) %}
      {% endfor %}
      {% do emit({"on": [task.n]}) %}
    {% endif %}
    {% set rows = schemas[place].get(relation.identifier | lower, []) %}
    {% if rows %}
      {# Names that differ only in case count together. #}
      {% do found.update({
        "kind": "view" if "view" in rows | map(attribute=1) else "table",
        "identity": rows | map(attribute=2) | reject("none") | map("string") | sort | join(" "),
        "version": "" if none in rows | map(attribute=3) else rows | map(attribute=3) | map("string") | sort | join(" ")
      }) %}
    {% endif %}`;
  const throughDbt = `
    {% set listed = adapter.get_relation(relation.database, relation.schema, relation.identifier) %}
    {% if listed is not none %}
      {% do found.update({"kind": "view" if listed.is_view else "table", "identity": ""}) %}
      {% do found.update({"version": version_of(listed) | trim}) %}
    {% endif %}`;
  return `
    {% set schemas = {} %}
    {% macro look_up(task, found) %}
      {% do emit({"on": [task.n]}) %}
      {% set relation = source(*task.source) if task.source else this.incorporate(type="table",
        path={"database": task.database, "schema": task.schema, "identifier": task.identifier}) %}
      {% do found.update({"relation": relation}) %}
      {% if ${external ?? "false"} %}
        {% do found.update({"kind": "external", "identity": "", "version": ""}) %}
      {% else %}
        ${catalog === undefined ? throughDbt : inCatalog}
      {% endif %}
      {% if found.kind == "view" %}{% do found.update({"version": ""}) %}{% endif %}
      {% if not found.kind %}{% do emit({"task": task.n, "unknown": "missing"}) %}{% endif %}
    {% endmacro %}`;
}

const readRelations = `
  {% macro count_rows(batch) %}
    {% do emit({"on": batch | map(attribute="n") | list}) %}
    {% set sql %}
      {% for found in batch %}
        select {{ loop.index0 }} as place, row_count, mark from ({{ contents_sql(found.relation) }}) counted
        {{ "union all" if not loop.last }}
      {% endfor %}
    {% endset %}
    {% for row in run_query(before_query ~ sql) %}
      {% set found = batch[row[0] | int] %}
      {% set mark = "" if row[2] is none else row[2] | int %}
      {% set state = local_md5([found.identity, row[1] | int, mark] | join(" ")) %}
      {% do emit({"task": found.n, "state": state, "exact": mark != "", "view": false}) %}
    {% endfor %}
  {% endmacro %}

  {% macro read_relations(tasks) %}
    {% set together = [] %}
    {% for task in tasks %}
      {% set found = {"n": task.n} %}
      {% do look_up(task, found) %}
      {% if found.version %}
        {% set state = local_md5(found.identity ~ " " ~ found.version) %}
        {% do emit({"task": task.n, "state": state, "exact": true, "view": false}) %}
      {% elif found.kind == "view" and not task.holdsRows %}
        {% do emit({"task": task.n, "state": local_md5(found.identity), "exact": found.identity != "", "view": true}) %}
      {% elif found.kind and task.alone %}
        {% do count_rows([found]) %}
      {% elif found.kind %}
        {% do together.append(found) %}
      {% endif %}
    {% endfor %}
    {% for batch in together | batch(${TABLES_A_QUERY}) %}{% do count_rows(batch) %}{% endfor %}
  {% endmacro %}`;

function readData({ checksum }: TableEvidence): string {
  return `
    {% macro read_rows(task, found) %}
      {% set relation = found.relation %}
      {% set columns = adapter.get_column_schema_from_query("select * from " ~ relation)
        if found.kind == "external" else adapter.get_columns_in_relation(relation) %}
      {% set parts = (columns | map(attribute="name") | list) + (columns | map(attribute="data_type") | list) %}
      {% set writes = [found.identity] %}
      {% if task.by == "loaded_at" and task.query %}
        {% do parts.append(hash_of("select count(*) from " ~ relation) ~ hash_of(users_query(task.query, relation))) %}
      {% elif task.by == "loaded_at" %}
        {% do parts.append(hash_of("select count(*) as n, max(" ~ task.field ~ ") as latest from " ~ relation)) %}
      {% else %}
        {% do writes.append(hash_of(writes_sql(relation, found.kind))) %}
        {% set checksum = checksum_sql(relation, columns) %}
        {% do parts.append(hash_of("select count(*) as n, " ~ checksum ~ " as total from " ~ relation ~ " probed")) %}
      {% endif %}
      {% do emit({"task": task.n, "value": local_md5(tojson(parts)), "writes": local_md5(writes | join(" "))}) %}
    {% endmacro %}

    {% macro read_data(task) %}
      {% set found = {} %}
      {% do look_up(task, found) %}
      {% set counting = "select count(*) from (select 1 as one from " ~ found.relation ~ " limit ${MOST_ROWS_READ + 1}) probed" %}
      {% if not found.kind %}
      {% elif task.by == "query" %}
        {% do emit({"task": task.n, "value": hash_of(users_query(task.query, found.relation)), "writes": ""}) %}
      {% elif task.by == "auto" and found.version %}
        {% do emit({"task": task.n, "value": local_md5(found.identity ~ " " ~ found.version), "writes": ""}) %}
      {% elif task.by != "loaded_at" and ${checksum === undefined} %}
        {% do emit({"task": task.n, "unknown": "no-evidence"}) %}
      {% elif task.by in ["auto", "rows"] and run_query(before_query ~ counting)[0][0] | int > ${MOST_ROWS_READ} %}
        {% do emit({"task": task.n, "unknown": "too-large"}) %}
      {% else %}
        {% do read_rows(task, found) %}
      {% endif %}
    {% endmacro %}`;
}

const readLoadTime = `
  {% macro read_load_time(task) %}
    {% set found = {} %}
    {% do look_up(task, found) %}
    {% if found.kind %}
      {% set sql %}
        {% if task.query %}{{ users_query(task.query, found.relation) }}
        {% elif task.field %}select max({{ task.field }}) from {{ found.relation }} {{ "where " ~ task.filter if task.filter }}
        {% elif found.kind == "table" %}{{ last_load_sql(found.relation) }}
        {% endif %}
      {% endset %}
      {% if sql | trim %}
        {% set time = run_query(before_query ~ sql) | map(attribute=0) | first | default(none) %}
        {% do emit({"task": task.n, "time": none if time is none else time | string}) %}
      {% else %}
        {% do emit({"task": task.n, "unknown": "no-evidence"}) %}
      {% endif %}
    {% endif %}
  {% endmacro %}`;

const main = `
  {% for task in input if task.of == "connection" %}
    {% do emit({"on": [task.n]}) %}
    {% do emit({"task": task.n, "value": hash_of(day_sql() if task.id == "day" else session_sql()), "writes": ""}) %}
  {% endfor %}
  {% do read_relations(input | selectattr("of", "eq", "relations") | list) %}
  {% for task in input if task.of == "data" %}{% do read_data(task) %}{% endfor %}
  {% for task in input if task.of == "loadTimes" %}{% do read_load_time(task) %}{% endfor %}`;

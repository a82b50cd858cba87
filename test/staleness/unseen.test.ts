import { describe, expect, test } from "@jest/globals";
import { type Described, read, sourceId } from "./manifests.ts";

const A = '"db"."raw"."a"';
const FROM_A = "from {{ source('raw', 'a') }}";

const label = ({ unseen, daily }) => (unseen ? `${unseen.kind}: ${unseen.name}` : daily ? "day" : "seen");

/** For a model that reads the source `a` and compiles to `sql`. */
function inCompiled(sql: string, adapter = "postgres", config = {}) {
  const { hiddenIn, manifest } = read({ nodes: { m: { sql: FROM_A, config } }, adapter });
  return label(hiddenIn({ ...manifest.nodes["model.shop.m"], compiled_code: sql }, false));
}

const inSource = (m: Described["nodes"][string], rest: Partial<Described> = {}) =>
  label(read({ ...rest, nodes: { ...rest.nodes, m } }).node("m"));

describe("compiled SQL", () => {
  test.each([
    ["select now()", "clock: now"],
    ["select CURRENT_TIMESTAMP", "clock: current_timestamp"],
    ["select pg_catalog.now()", "clock: now"],
    ["select 'now'::timestamp", "clock: 'now'"],
    ["select unix_timestamp()", "clock: unix_timestamp"],
    ["select now() as date", "clock: now"],
    ["select (x + now())::date", "clock: now"],
    ["select cast(now() - interval '3 hours' as date)", "clock: now"],
    ["select cast(now() at time zone 'Asia/Tokyo' as date)", "clock: now"],
    ["select current_date('Asia/Tokyo')", "clock: current_date"],
    ["select (now() at time zone timezone)::date", "clock: now"],
    ["select current_date - 1", "day"],
    ["select now()::date", "day"],
    ["select date(current_timestamp())", "day"],
    ["select cast(current_timestamp at time zone 'UTC' as date)", "day"],
    ["select cast(convert_timezone('UTC', current_timestamp) as date)", "day"],
    ["select cast(cast(convert_timezone('UTC', current_timestamp) as timestamp_ntz) as date)", "day"],
    ["select cast(cast(getdate() as timestamptz) at time zone 'UTC' as date)", "day"],
    ["select age(born)", "day"],
    ["select 1 where d > 'yesterday'", "day"],
    ["select random()", "chance: random"],
    ["select gen_random_uuid()", "chance: gen_random_uuid"],
    [`select * from ${A} tablesample system (1)`, "chance: tablesample"],
    [`select * from ${A} using sample 5`, "chance: sample"],
    ["select age(a, f(b, c)), unix_timestamp(x), t.current_date, random, sample, 1 as sysdate", "seen"],
    ["select 'now()', \"now\" -- now()\n /* random() */, case when x then 'today' end", "seen"],
    ["select 'C:\\', now(), ''", "clock: now"],
    ["select $$it's$$, now()", "clock: now"],
  ])("%s is %s", (sql, expected) => expect(inCompiled(sql)).toBe(expected));

  test.each([
    ["select * from raw.b", "raw.b"],
    [`select * from ${A} join "Raw"."B" using (id)`, "raw.b"],
    [`select * from ${A} a join ${A} b on a.x = b.x, rates`, "rates"],
    [`select * from (${A} cross join rates)`, "rates"],
    [`select (select max(x) from rates) from ${A}`, "rates"],
    [`select * from ${A} where id in (table banned)`, "banned"],
    [`select * from ${A} union all table old`, "old"],
    ["with orders as (select * from orders) select * from orders", "orders"],
    ["select * from (with c as (select 1) select * from c) x, c", "c"],
    ['select * from "other"."raw"."a"', "other.raw.a"],
    ['select * from "db"."marts"."m"', "db.marts.m"],
    ["select * from sort", "sort"],
    [`select * from ${A}, unnest(x) with offset, rates`, "rates"],
    ["with c as (select 1) pivot sales on year", "sales"],
    ["from rates select 1", "rates"],
    ["pivot sales on year using sum(amount)", "sales"],
    ["select * from 'rates.csv'", "a file"],
    ["select * from read_parquet('x')", "read_parquet()"],
    ["select * from table(my_udtf(1))", "my_udtf()"],
  ])("%s reads %s", (sql, table) => expect(inCompiled(sql)).toBe(`table: ${table}`));

  test.each([
    `with a as (select * from ${A}), b (x) as materialized (select * from a) select * from b, a order by 1, x`,
    "with pivot as (select substring(f(s) from 2)) select * from pivot where x order by a, b",
    "with recursive r as (select 1 union all select 1 from r) select * from r",
    `select extract(year from d), substring(s from 2), trim(both from s), a is distinct from b from raw.a`,
    `select * from ${A}, lateral flatten(input => x) f, unnest([a, b]) as u (v), generate_series(1, 3)`,
    `select * from (values (1, a), (2, b)) v (x, y) left join (select 1 from ${A}) s on f(x, y) group by x, y`,
    `select * from ${A} lateral view explode(m) t as k, v where x = 1`,
    `select * from table(flatten(input => x)), ${A} pivot (sum(x) for y in (a, b))`,
    `select row_number() over w from ${A} window w as (order by x), v as (order by y)`,
  ])("%s reads only its inputs", (sql) => expect(inCompiled(sql)).toBe("seen"));

  test("each warehouse's strings, comments and paths are read its own way", () => {
    expect(inCompiled("select 'it\\'s', current_timestamp, ''", "snowflake")).toBe("clock: current_timestamp");
    expect(inCompiled("# it's\nselect rand(), ''", "bigquery")).toBe("chance: rand");
    expect(inCompiled("select (select 1 from o.tags) from `db.raw.a` o, o.items", "bigquery")).toBe("seen");
    expect(inCompiled("select 1 from `db.raw.a` o, raw.items", "bigquery")).toBe("table: raw.items");
    expect(inCompiled(`select 1 from ${A} o, o.items`)).toBe("table: o.items");
  });

  test("an external source is known by its text", () => {
    const sources = { a: { relation_name: "read_csv('a.csv', header = true)" } };
    const { hiddenIn, manifest } = read({ nodes: { m: FROM_A }, sources, adapter: "duckdb" });
    const of = (compiled_code) => label(hiddenIn({ ...manifest.nodes["model.shop.m"], compiled_code }, false));
    expect(of("select * from read_csv('a.csv', header = true) x")).toBe("seen");
    expect(of("select * from read_csv('b.csv', header = true) x")).toBe("table: read_csv()");
    expect(of(undefined)).toBe("uncompiled: m");
  });

  test("ignore_clock excuses the clock and the day, and nothing else", () => {
    const config = { meta: { dbt_ts: { ignore_clock: true } } };
    expect(inCompiled("select now(), current_date", "postgres", config)).toBe("seen");
    expect(inCompiled("select now(), random()", "postgres", config)).toBe("chance: random");
  });

  test.each([
    ["now()", "1", "seen"],
    ["now()", "now()", "clock: now"],
    ["now()", "current_date", "day"],
    ["random()", "1", "chance: random"],
  ])("an ephemeral parent that ignores its %s leaves its reader's %s %s", (inParent, inReader, expected) => {
    const e = { config: { materialized: "ephemeral", meta: { dbt_ts: { ignore_clock: true } } } };
    const { hiddenIn, manifest } = read({ nodes: { e, m: "{{ ref('e') }}" } });
    const sql = ` __dbt__cte__e as (select ${inParent})`;
    const compiled = {
      compiled_code: `with ${sql} select ${inReader} from __dbt__cte__e`,
      extra_ctes: [{ id: "model.shop.e", sql }],
    };
    expect(label(hiddenIn({ ...manifest.nodes["model.shop.m"], ...compiled }, false))).toBe(expected);
  });

  test.each([
    [{ sql_header: "alter session set timezone = 'Australia/Sydney';" }, "clock"],
    [{ "pre-hook": [{ sql: "set local time zone 'Asia/Tokyo'" }] }, "clock"],
    [{ "pre-hook": [{ sql: "update log set at = d at time zone 'UTC'" }] }, "day"],
    [{ "post-hook": [{ sql: "set timezone = 'UTC'" }] }, "day"],
  ])("with %j, the current date is the %s", (config, expected) => {
    expect(inCompiled("select current_date", "postgres", config).split(":")[0]).toBe(expected);
  });

  test.each([
    ["where d > current_date - 3", "day"],
    ["where d > {{ dbt.current_timestamp() }}", "clock: current_timestamp"],
    ["where d > {{ dbt.dateadd('day', -3, 'now()') }}", "clock: now"],
    ["where id in (select id from {{ var('changes') }})", "table: {{ ... }}"],
    ["where d > (select max(d) from {{ this }})", "seen"],
  ])("a first build does not compile the incremental branch: %s is %s", (filter, expected) => {
    const sql = `select * ${FROM_A} {% if is_incremental() %} ${filter} {% endif %}`;
    const { hiddenIn, manifest } = read({ nodes: { m: { sql, config: { materialized: "incremental" } } } });
    const compiled = { ...manifest.nodes["model.shop.m"], compiled_code: `select * from ${A}` };
    expect([label(hiddenIn(compiled, true)), label(hiddenIn(compiled, false))]).toEqual([expected, "seen"]);
  });
});

describe("Jinja", () => {
  test.each([
    ["{% set r = run_query('select 1') %}", "query: run_query"],
    ["{{ values() }}", "query: statement"],
    ["{{ context['val' ~ 'ues']() }}", "query: run_query"],
    ["{% set f = values %}{{ f() }}", "query: statement"],
    ["{{ adapter.get_relation('a', 'b', 'c') }}", "query: adapter.get_relation"],
    ["{{ adapter.get_columns_in_relation(api.Relation.create(identifier='x')) }}", "query: get_columns_in_relation"],
    ["{{ modules.datetime.date.today() }}", "clock: today()"],
    ["{{ var('since') }}", "clock: run_started_at"],
    ["{{ [1, 2] | random }}", "chance: the random filter"],
    ["{{ env_var('A' ~ x) }}", "variable: env_var() with a computed name"],
    ["{{ selected_resources }}", "variable: selected_resources"],
    ["select 1 where d < '{{ run_started_at }}'", "clock: run_started_at"],
    ["select 1 where d < {{ started() }}", "clock: run_started_at"],
    ["select 1 where d < (select '{{ run_started_at }}'::date)", "clock: run_started_at"],
    ["select {{ stamps() }} from x where d < built_at", "clock: run_started_at"],
    ["select {{ stamps() }} from x", "seen"],
    ["select '{{ run_started_at.date() }}' as d", "clock: run_started_at"],
    ["select datediff(day, d, '{{ run_started_at }}') as n", "clock: run_started_at"],
    ["with p as (select '{{ run_started_at }}' as t) select * from p where d < p.t", "clock: run_started_at"],
    ["select id, '{{ run_started_at }}'::timestamp as at, '{{ invocation_id }}' as run from x", "seen"],
    ["with p as (select cast('{{ run_started_at.isoformat() }}' as timestamp(6)) as t) select p.t from p", "seen"],
    ["{% if is_incremental() %}{{ adapter.get_columns_in_relation(this) }}{% endif %}", "seen"],
    ["{# run_query('x') #}{% raw %}{{ run_query('x') }}{% endraw %} run_query('x')", "seen"],
    ["select a, cast('{{ run_started_at }}' as timestamptz) as stamp, '{{ invocation_id }}' as run from x", "seen"],
    ["{{ date_spine('day', a, b) }}", "seen"],
    ["{{ get_intervals_between(a, b, 'day') }}", "query: statement"],
    ["{% set values = [1] %}{{ values }}", "seen"],
    ["{{ config(meta={'a': {'b': 1}}, alias='}}') }} {{ adapter.dispatch('quiet')() }}", "seen"],
  ])("%s is %s", (sql, expected) => {
    const macros = {
      values: "{% call statement('x') %}select 1{% endcall %}",
      date_spine: "{{ get_intervals_between() }}",
      get_intervals_between: "{% call statement('x') %}select 1{% endcall %}",
      started: "'{{ run_started_at }}'",
      stamps: "'{{ run_started_at }}' as built_at",
      default__quiet: "1",
      snowflake__quiet: "{{ run_query('x') }}",
    };
    expect(inSource(sql, { macros, vars: { since: "{{ run_started_at.date() }}" } })).toBe(expected);
  });

  test("Python, microbatch and SQL in the config", () => {
    expect(inSource({ language: "python" })).toBe("python: Python");
    const incremental = (config) => inSource({ config: { materialized: "incremental", ...config } });
    expect(incremental({ incremental_strategy: "microbatch" })).toBe("clock: microbatch");
    expect(incremental({ incremental_predicates: ["d > current_date - 7"] })).toBe("day");
  });

  test("an ephemeral model hands its unseen inputs to its readers", () => {
    const nodes = { e: { sql: "{{ run_query('x') }}", config: { materialized: "ephemeral" } } };
    expect(inSource("{{ ref('e') }}", { nodes })).toBe("query: run_query");
  });
});

describe("hooks", () => {
  test.each([
    ["select marts.is_recent(d)", "day"],
    ["select marts.doubled_rate(x)", "table: raw.rates"],
    ["select stamp()", "clock: current_timestamp"],
    ["select noise()", "chance: random"],
    ["select cents(x), js(x), is_recent", "seen"],
  ])("with functions that on-run-start defines, %s is %s", (compiled_code, expected) => {
    const udfs = `
      create or replace function {{ target.schema }}.is_recent(d date) returns boolean
        as $$ select d > current_date - 7; $$ language sql;
      create function rate() returns numeric as 'select max(rate) from raw.rates' language sql;
      create temp macro doubled_rate(x) as x * rate() * 2;
      create macro stamp() as current_timestamp;
      create macro if not exists noise() as random();
      create function cents(x int) returns int as $$ select extract(year from x) / 100 $$ language sql;
      create function js(x int) returns int language python as $$ from math import floor $$`;
    const nodes = { m: FROM_A, "on-run-start-0": { sql: "{{ udfs() }}", resource_type: "operation" } };
    const { hiddenIn, manifest } = read({ nodes, macros: { udfs } });
    expect(label(hiddenIn({ ...manifest.nodes["model.shop.m"], compiled_code }, false))).toBe(expected);
  });

  test.each([
    ["post-hook", "delete from {{ this }} where d < now()", "clock: now"],
    ["post-hook", "insert into {{ this }} select * from old.rows", "table: old.rows"],
    ["post-hook", "{{ purge(this) }}", "day"],
    ["pre-hook", "create or replace macro day() as current_date", "day"],
    ["pre-hook", "set variable cutoff = now()", "clock: now"],
    ["post-hook", "insert into audit.log select '{{ this.name }}', now(), count(*) from {{ this }}", "seen"],
    ["pre-hook", "insert into audit.log values ('{{ this }}', now())", "seen"],
    ["post-hook", "revoke select on {{ this }} from reporter", "seen"],
  ])("%s %s is %s", (key, sql, expected) => {
    const macros = { purge: "delete from {{ relation }} where d < current_date" };
    expect(inSource({ config: { [key]: [{ sql }] } }, { macros })).toBe(expected);
  });

  test.each([
    ["insert into {{ source('raw', 'a') }} values (1)", "hook"],
    ['create or replace table "RAW".a as select 1', "hook"],
    ["copy a from 'x'", "hook"],
    ["{% do run_query('truncate raw.a') %}", "hook"],
    ["{% for name in ['a'] %}copy raw.{{ name }} from 'x';{% endfor %}", "hook"],
    ["{% for node in graph.sources.values() %}{% endfor %}", "hook"],
    ["insert into audit.a values (1); create schema if not exists raw", "auto"],
  ])("on-run-start %s makes the source %s", (sql, by) => {
    const { graph } = read({ nodes: { m: FROM_A, "on-run-start-0": { sql, resource_type: "operation" } } });
    expect(graph.get(sourceId("a")).data.method.by).toBe(by);
  });
});

describe("an incremental model's own rows are an input", () => {
  const MAX = "(select max(at) from {{ this }})";
  const KEY = { unique_key: "id" };
  test.each([
    [false, {}, `where at > ${MAX}`],
    [false, {}, "where at > coalesce((select max(at) from {{ this }}), '1900-01-01')"],
    [false, {}, "where id not in (select id from {{ this }})"],
    [false, {}, "s where not exists (select 1 from {{ this }} t where t.id = s.id)"],
    [false, {}, "where {{ column }} > (select max({{ column }}) from {{ this }})"],
    [false, KEY, ""],
    [false, KEY, `where at >= ${MAX} - interval '3 days'`],
    [false, { incremental_strategy: "insert_overwrite" }, ""],
    [true, {}, ""],
    [true, {}, `where at >= ${MAX}`],
    [true, {}, `where at > dateadd(day, -3, ${MAX})`],
    [true, { ...KEY, incremental_strategy: "append" }, ""],
    [true, { ...KEY, incremental_strategy: "my_own" }, ""],
    [true, KEY, `where at > ${MAX} and at <= ${MAX} + 1`],
    [true, KEY, `where at > ${MAX} order by at limit 1000`],
    [true, KEY, "left join {{ this }} using (id)"],
    [true, KEY, "{{ filter_by(this) }}"],
    [true, { ...KEY, "post-hook": [{ sql: "update {{ this }} set runs = runs + 1" }] }, ""],
  ])("%s with %j and %s", (expected, config, filter) => {
    const sql = `select * ${FROM_A} {% if is_incremental() %} ${filter} {% endif %}`;
    expect(
      read({ nodes: { m: { sql, config: { materialized: "incremental", ...config } } } }).node("m").readsItself,
    ).toBe(expected);
  });

  test("but not where the last value is taken in a step, and the branches share their brackets", () => {
    const sql = `{% if is_incremental() %} with last as ( {% else %} with fresh as ( {% endif %} select
      {% if is_incremental() %} max(at) as at from {{ this }}), fresh as (select {% endif %} * ${FROM_A}
      {% if is_incremental() %} where (select at from last) is null or at > (select at from last) {% endif %})
      select * from fresh`;
    expect(read({ nodes: { m: { sql, config: { materialized: "incremental" } } } }).node("m").readsItself).toBe(false);
  });

  test("and so are those of a custom materialization that adds to its table", () => {
    const readsItself = (body) =>
      read({ nodes: { m: { config: { materialized: "mine" } } }, macros: { materialization_mine_default: body } }).node(
        "m",
      ).readsItself;
    expect([
      readsItself("insert into {{ this }} {{ sql }}"),
      readsItself("create table {{ this }} as {{ sql }}"),
    ]).toEqual([true, false]);
  });
});

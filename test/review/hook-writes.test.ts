import { expect, test } from "@jest/globals";
import { createHookReader } from "../../src/review/build/hooks/writes.ts";

const MACROS = {
  drain: "(table) %}delete from {{ table }}",
  relay: "(first, second=none) %}{% set chosen = second %}{{ shop.drain(table=chosen) }}",
  joined: "(table) %}{% do run_query('truncate table ' ~ table.schema ~ '.' ~ table.identifier) %}",
  filled: "(table) %}{% do run_query('update {} set a = 1'.format(table)) %}",
  each: "(tables) %}{% for table in tables %}drop table if exists {{ table }};{% endfor %}",
  dispatched: "(table) %}{{ return(adapter.dispatch('dispatched', 'shop')(table)) }}",
  default__dispatched: "(it) %}{% set sql %}insert into {{ it }} values (1){% endset %}{% do run_query(sql) %}",
  loose: "() %}truncate {{ kwargs['table'] }}",
  same: "(it) %}{{ return(it) }}",
  node_named: "(id) %}{{ return(graph.nodes.get(id) or graph.sources.get(id)) }}",
  inbox: "() %}{{ return(source('raw', 'inbox')) }}",
  inbox_name: "() %}\nraw.inbox\n",
  stage:
    "() %}{% for s in graph.sources.values() %}create or replace external table {{ source(s.source_name, s.name) }};{% endfor %}",
  load: "(to, origin) %}insert into {{ to }} select '{{ origin }}', count(*) from {{ origin }}",
  copy_here: "(it) %}create table {{ target.schema }}.{{ it.name }} as select * from {{ it }}",
  drop_count: "(it) %}{{ log('delete from ' ~ it) }}select count(*) from {{ it }}",
  in_production:
    "(it) %}{% if execute %}{% if target.name != 'prod' %}{{ return('') }}{% endif %}{{ drain(it) }}{% endif %}",
  at_run_time: "(it) %}{% if not execute %}{{ return('') }}{% endif %}{{ drain(it) }}",
  per_tenant: `(it) %}{% set sql %}select id from {{ it }}{% endset %}
    {% for row in run_query(sql) %}drop view {{ target.schema }}.v_{{ row[0] }};{% endfor %}`,
};
const macros = Object.entries(MACROS).map(([name, rest]) => ({
  unique_id: name,
  name,
  package_name: "shop",
  macro_sql: `{% macro ${name}${rest}{% endmacro %}`,
}));
const manifest = {
  metadata: { adapter_type: "postgres" },
  macros: Object.fromEntries(macros.map((macro) => [macro.name, macro])),
  nodes: { orders: { name: "orders" }, audit: { name: "audit" } },
  sources: {
    inbox: { name: "inbox", schema: "RAW", identifier: "Inbox" },
    sample: { name: "sample", schema: "ci_samples", identifier: "sample" },
  },
};
const live = [
  { schema: "raw", name: "inbox" },
  { schema: "analytics", name: "orders" },
];
const vars = { purges: true, table: "analytics.orders", cleanup: "truncate raw.inbox" };
const scope = { env: { RAW: "raw" }, vars, target: { name: "ci", type: "postgres", fields: { schema: "ci_pr_7" } } };
const writesOf = createHookReader(manifest, scope, live);

function written(node) {
  const { nodes, tables } = writesOf({ config: {}, depends_on: { nodes: ["orders", "audit"] }, ...node });
  return [...new Set([...tables.map(({ schema, name }) => `${schema}.${name}`), ...nodes.map(({ name }) => name)])];
}
const byHook = (sql) => written({ config: { "post-hook": [{ sql }] } });

const WRITES = [
  "delete from {{ IT }}",
  "{{ drain(IT) }}",
  "{{ relay(this, IT) }}",
  "{{ joined(IT) }}",
  "{{ filled(IT) }}",
  "{{ each([this, IT]) }}",
  "{{ dispatched(IT) }}",
  "{% set call = adapter.dispatch('drain') %}{{ call(IT) }}",
  "{{ context['drain'](IT) }}",
  "{{ drain(same(IT)) }}",
  "{{ loose(table=IT) }}",
  "{{ load(IT, this) }}",
  "{{ at_run_time(IT) }}",
  "{% set all = [] %}{% do all.append(IT) %}{{ each(all) }}",
  '{% set it = IT %}truncate "{{ it.schema }}"."{{ it.identifier }}"',
  "{% do adapter.drop_relation(IT) %}",
  "{{ create_table_as(false, IT, 'select 1') }}",
  "truncate {{ this }}, {{ IT }}",
  "merge {{ IT }} as t using {{ this }} as s on true when matched then delete",
  "create index if not exists by_id on {{ IT }} (id)",
  "revoke all on table {{ IT }} from public",
  "refresh materialized view {{ IT }}",
  "do $$ begin\n  update\n  {{ IT }} set a = 1; end $$",
  "update {% if execute %}{{ this }}{% else %}{{ IT }}{% endif %} set a = 1",
  "{% if target.name == 'prod' %}analyze{% endif %}; {{ drain(IT) }}",
  "{% if target.name == 'prod' %}analyze{% else %}{{ drain(IT) }}{% endif %}",
  "{% if target.name != 'dev' %}{{ drain(IT) }}{% endif %}",
  "{% if var('purges', false) %}{{ drain(IT) }}{% endif %}",
  "{% if flags.WHICH == 'build' or target.name == 'prod' %}{{ drain(IT) }}{% endif %}",
  "{{ drain(IT) if target.type == 'postgres' }}",
];
const HARMLESS = [
  "insert into {{ this }} select * from {{ IT }}",
  "delete from {{ this }} using {{ IT }} -- update {{ IT }}",
  "{{ load(this, IT) }}",
  "{{ load(same(this), same(IT)) }}",
  "{{ copy_here(IT) }}",
  "{{ drop_count(IT) }}",
  "{{ per_tenant(IT) }}",
  "{{ in_production(IT) }}",
  "copy {{ IT }} to 'out.csv'",
  "{% do run_query('insert into ' ~ this ~ ' select * from ' ~ IT) %}",
  "{% if execute and target.name in ['prod'] %}{{ drain(IT) }}{% endif %}",
  "{% if target.name == 'ci' %}analyze{% else %}{{ drain(IT) }}{% endif %}",
  "{% if target.schema == 'analytics' %}{{ drain(IT) }}{% endif %}",
  "{% set live = env_var('STAGE', 'test') | lower == 'prod' %}{% if live %}{{ drain(IT) }}{% endif %}",
  "{{ drain(IT) if var('drains', false) }}",
  "{% set it = IT if target.name == 'prod' else this %}{{ drain(it) }}",
];
const RELATIONS = ["source('raw', 'inbox')", "ref('orders')"];

test.each(WRITES)("%s writes to a source or a model", (hook) => {
  expect(RELATIONS.map((it) => byHook(hook.replaceAll("IT", it)))).toEqual([["raw.inbox"], ["orders"]]);
});

test.each(HARMLESS)("%s writes to neither", (hook) => {
  expect(RELATIONS.flatMap((it) => byHook(hook.replaceAll("IT", it)))).toEqual([]);
});

test.each([
  ["truncate lake.RAW.inbox", ["raw.inbox"]],
  ["{{ drain('raw.inbox') }}", ["raw.inbox"]],
  ["{{ drain(inbox()) }}", ["raw.inbox"]],
  ["truncate {{ inbox_name() }}", ["raw.inbox"]],
  ["truncate {{ env_var('RAW') }}.inbox", ["raw.inbox"]],
  ["{{ var('cleanup') }}", ["raw.inbox"]],
  ["{% for s in graph.sources.values() %}{{ drain(s.relation_name) }}{% endfor %}", ["raw.inbox"]],
  ["{{ drain(node_named('model.shop.audit')) }}", []],
  ["{{ stage() }}", ["raw.inbox"]],
  ["{{ drain(adapter.get_relation(none, 'raw', 'inbox')) }}", ["raw.inbox"]],
  ["{{ drain(var('table')) }}", ["analytics.orders"]],
  ["drop table analytics.{{ this.name }}", ["analytics.orders"]],
  ["drop schema if exists analytics cascade", ["analytics.orders"]],
  ["{{ load(ref('shop', 'audit'), ref('orders')) }}", ["audit"]],
  ["{% for name in ['audit'] %}{{ drain(ref(name)) }}{% endfor %}", ["orders", "audit"]],
  ["{{ drain(source('raw', 'sample')) }}", []],
  ["insert into logs.runs select * from analytics.orders", []],
  ["{% for schema in schemas %}grant usage on schema {{ schema }} to public;{% endfor %}", []],
])("%s writes to %j", (hook, expected) => {
  expect(byHook(hook)).toEqual(expected);
});

test("a query that a model runs while it compiles counts, and its select does not", () => {
  const select = "select comment from {{ ref('orders') }} join {{ source('raw', 'inbox') }} on {{ ref('audit') }}.id";
  expect(written({ raw_code: `{{ config(incremental_strategy='merge', alias=ref('audit')) }} ${select}` })).toEqual([]);
  expect(written({ raw_code: `{{ joined(source('raw', 'inbox')) }} ${select}` })).toEqual(["raw.inbox"]);
});

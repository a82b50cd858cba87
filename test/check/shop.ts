// A project with one model for each case, so that one start of dbt serves them all.
import { createProject, type Files, profilesYaml } from "../support/project.ts";

const models = (sqlByName: Record<string, string>): Files =>
  Object.fromEntries(Object.entries(sqlByName).map(([name, sql]) => [`models/${name}.sql`, sql]));

const typed = (columns: Record<string, string>) =>
  Object.entries(columns).map(([name, data_type]) => ({ name, data_type }));
const contract = (name: string, columns: Record<string, string>) => ({
  name,
  config: { materialized: "table", contract: { enforced: true } },
  columns: typed(columns),
});
const yaml = (value: object) => JSON.stringify(value, undefined, 1);
const INCREMENTAL = "{{ config(materialized='incremental') }}\n";

export const SOURCE_SQL = [
  "create schema raw",
  "create table raw.events as select 1 as id, 'click' as kind, 'x' as unlisted",
  "create table raw.rates as select 1 as id",
];

/** Everything here builds. */
export const WORKING: Files = {
  "profiles.yml": profilesYaml({ dev: { type: "duckdb", path: "warehouse.duckdb", threads: 4 } }),
  "dbt_project.yml": "name: shop\nprofile: shop\n",
  "seeds/raw_orders.csv": "\uFEFFid,customer_id,amount,ordered_at\r\n1,1,5,2024-01-01\r\n",
  "seeds/raw_customers.csv": "id;name\n1;Ann\n",
  "seeds/seeds.yml": yaml({
    seeds: [{ name: "raw_customers", config: { delimiter: ";" }, columns: [{ name: "id", data_tests: ["unique"] }] }],
  }),
  "macros/macros.sql": `
{% macro star(relation, except=[]) %}{% if execute %}
  {{- adapter.get_columns_in_relation(relation) | map(attribute='name') | reject('in', except) | join(', ') -}}
{% endif %}{% endmacro %}
{% macro cents(column) %}{{ column }} * 100{% endmacro %}
{% macro broken_total() %}sum(amuont){% endmacro %}
{% macro add_note() %}alter table {{ this }} add column note text{% endmacro %}
{% materialization halved, default %}
  {% call statement('main') %}create or replace table {{ this }} as {{ sql | replace('__HALF__', 'id < 5') }}{% endcall %}
  {% do adapter.commit() %}{{ return({'relations': [this]}) }}
{% endmaterialization %}`,
  "models/sources.yml": yaml({
    sources: [
      { name: "raw", tables: [{ name: "events", columns: typed({ id: "integer", kind: "text", gone: "text" }) }] },
      {
        name: "files",
        tables: [
          {
            name: "path",
            config: { meta: { external_location: "seeds/raw_orders.csv" } },
            columns: typed({ id: "integer" }),
          },
          {
            name: "call",
            config: { meta: { external_location: "read_csv('seeds/raw_orders.csv')" } },
            columns: typed({ amount: "integer" }),
          },
        ],
      },
      { name: "seeded", schema: "main", tables: [{ name: "customers", identifier: "raw_customers" }] },
    ],
  }),
  ...models({
    orders:
      "select id as order_id, customer_id, {{ cents('amount') }} as amount, ordered_at\nfrom {{ ref('raw_orders') }}",
    customers: "-- {{ ref('raw_customers') }}\nselect id as customer_id, name from {{ source('seeded', 'customers') }}",
    paid: "{{ config(materialized='ephemeral') }} select * from {{ ref('orders') }} where amount > 0",
    revenue: "select customer_id, sum(amount) as total from {{ ref('paid') }} group by 1",
    events: "select * from {{ source('raw', 'events') }}",
    event_notes: "select unlisted as note from {{ ref('events') }}",
    stale_yaml: "select gone from {{ ref('events') }}, (select 1 as gone) as other",
    from_files:
      "select a.id + b.amount as mixed from {{ source('files', 'path') }} as a, {{ source('files', 'call') }} as b",
    outside: "select id from raw.rates",
    starred: "select {{ star(ref('orders'), except=['ordered_at']) }} from {{ ref('orders') }}",
    starred_twice: "select {{ star(ref('starred'), except=['customer_id']) }} from {{ ref('starred') }}",
    starred_source: `with listed as (select {{ star(source('raw', 'events')) }} from {{ source('raw', 'events') }})
select unlisted from listed`,
    recast: `select {% for column in adapter.get_columns_in_relation(ref('customers')) %}
cast({{ column.quoted }} as {{ column.data_type }}) as {{ column.name }}, {% endfor %} 1 as one from {{ ref('customers') }}`,
    untyped: "select list_zip([name]) as code from {{ ref('customers') }}",
    recast_untyped: `{% for column in adapter.get_columns_in_relation(ref('untyped')) %}
select cast({{ column.name }} as {{ column.data_type }}) as code {% endfor %} from {{ ref('untyped') }}`,
    by_type: `select {% for column in adapter.get_columns_in_relation(ref('orders')) if column.is_number() %}
{{ column.name }}, {% endfor %} 1 as one from {{ ref('orders') }}`,
    by_macro: `{% set revenue = ref('revenue') %}{% set names = get_columns_in_query('select * from ' ~ ref('customers')) if execute else [] %}
{% set others = get_columns_in_relation(revenue) if execute else [] %}
select {{ names | join(', ') }}, {{ others | length }} as width from {{ ref('customers') }}`,
    if_there: `{% set table = source('raw', 'events') %}
select {{ "'there'" if adapter.get_relation(table.database, table.schema, table.identifier) else "'absent'" }} as state`,
    queries: `{% set rows = run_query('select max(order_id) from ' ~ ref('orders')) %}
select {{ rows[0][0] if execute }} as last_id`,
    below_query: "select last_id from {{ ref('queries') }}",
    log: `${INCREMENTAL}select order_id, amount from {{ ref('orders') }}
{% if is_incremental() %} where order_id > (select max(order_id) from {{ this }}) {% endif %}`,
    own_columns: `${INCREMENTAL}select {{ star(this) if is_incremental() else 'order_id, amount' }} from {{ ref('orders') }}`,
    watermark: `${INCREMENTAL}select order_id from {{ ref('orders') }}
{% if is_incremental() %} where order_id > {{ run_query('select max(order_id) from ' ~ this)[0][0] }} {% endif %}`,
    hooked: "{{ config(materialized='table', post_hook='{{ add_note() }}') }} select 1 as id",
    below_hook: "select note from {{ ref('hooked') }}",
    halved: "{{ config(materialized='halved') }} select id from {{ ref('raw_orders') }} where __HALF__",
    promised: "select name, customer_id from {{ ref('customers') }}",
    history_reader: "select order_id, dbt_valid_to from {{ ref('order_history') }}",
    below_typescript: "select doubled from {{ ref('doubles') }}",
    metricflow_time_spine: "select date '2024-01-01' as date_day",
  }),
  "models/doubles.ts": `import { model, ref } from "dbt-ts";
export default model({ orders: ref("orders") }, ({ orders }) =>
  orders.filter((o) => o.order_id.gt(0)).select((o) => ({ doubled: o.amount.mul(2) })),
);`,
  "snapshots/history.sql": `{% snapshot order_history %}
{{ config(unique_key='order_id', strategy='check', check_cols='all') }}
select * from {{ ref('orders') }}
{% endsnapshot %}`,
  "tests/no_refunds.sql": "select order_id from {{ ref('orders') }} where amount < 0",
  "models/models.yml": yaml({
    models: [
      {
        name: "orders",
        columns: [
          { name: "order_id", data_type: "integer", data_tests: ["unique"] },
          { name: "amount", data_type: "integer", data_tests: ["not_null"] },
          { name: "only_described", data_type: "text" },
        ],
      },
      contract("promised", { customer_id: "integer", name: "text" }),
      {
        name: "metricflow_time_spine",
        time_spine: { standard_granularity_column: "date_day" },
        columns: [{ name: "date_day", granularity: "day" }],
      },
    ],
    unit_tests: [
      {
        name: "doubles_amounts",
        model: "doubles",
        given: [{ input: "ref('orders')", rows: [{ ORDER_ID: 1, amount: 2 }] }],
        expect: { rows: [{ doubled: 4 }] },
      },
    ],
    semantic_models: [
      {
        name: "orders",
        model: "ref('orders')",
        defaults: { agg_time_dimension: "ordered_at" },
        entities: [{ name: "order", type: "primary", expr: "order_id" }],
        dimensions: [{ name: "ordered_at", type: "time", type_params: { time_granularity: "day" } }],
        measures: [
          { name: "dollars", agg: "sum", expr: "amount / 100" },
          { name: "order_count", agg: "sum", expr: "1" },
        ],
      },
    ],
    metrics: [
      { name: "sales", label: "Sales", type: "simple", type_params: { measure: "dollars" } },
      { name: "order_count", label: "Orders", type: "simple", type_params: { measure: "order_count" } },
      {
        name: "basket",
        label: "Basket",
        type: "ratio",
        type_params: { numerator: "sales", denominator: "order_count" },
      },
    ],
    exposures: [{ name: "board", type: "dashboard", owner: { name: "Finance" }, depends_on: ["ref('revenue')"] }],
  }),
};

/** Each of these fails in a first or a second build. */
export const FAILING: Files = {
  ...models({
    typo: "{# amuont #}\r\n{{ config(materialized='table') }}\r\n-- amuont\r\nselect\r\n  amuont as total\r\nfrom {{ ref('orders') }}",
    typo_in_loop: `select\n{% for n in [1, 2, 3] %}\n  amount + {{ n }} as a{{ n }},\n  amout * {{ n }} as b{{ n }},\n{% endfor %}
  1 as one from {{ ref('orders') }}`,
    typo_in_argument: "select\n  order_id,\n  {{ cents('amuont') }} as cents\nfrom {{ ref('orders') }}",
    typo_in_macro: "select\n  customer_id,\n  {{ broken_total() }} as total\nfrom {{ ref('orders') }} group by 1",
    typo_below_star: "select\n  customer_id\nfrom {{ ref('starred_twice') }}",
    typo_below_ephemeral: "select totl from {{ ref('paid') }}",
    typo_below_snapshot: "select dbt_valid_until from {{ ref('order_history') }}",
    typo_below_typescript: "select doubeld from {{ ref('doubles') }}",
    typo_in_branch: `${INCREMENTAL}select order_id from {{ ref('orders') }}\n{% if is_incremental() %}
where order_id > (select max(orderid) from {{ this }})\n{% endif %}`,
    ambiguous: "select\n  customer_id\nfrom {{ ref('orders') }} cross join {{ ref('customers') }}",
    widths: "select * from {{ ref('orders') }}\nunion all\nselect * from {{ ref('customers') }}",
    no_macro: "select\n  {{ cnets('amount') }} as cents\nfrom {{ ref('orders') }}",
    breaks_contract: "select\n  customer_id,\n  name as nmae\nfrom {{ ref('customers') }}",
    lacks_column: "select customer_id from {{ ref('customers') }}",
    bad_key: `{{ config(materialized='incremental', incremental_strategy='delete+insert',\n  unique_key='id') }}
select order_id from {{ ref('orders') }}`,
    tested: "select order_id from {{ ref('orders') }}",
  }),
  "models/misled.ts": `import { model, ref } from "dbt-ts";
export default model({ tested: ref("tested") }, ({ tested }) =>
  tested.select((t) => ({ next: t.order_no.add(1) })),
);`,
  "snapshots/failing.sql": `{% snapshot fine_history %}
{{ config(unique_key='order_id', strategy='timestamp', updated_at='ordered_at') }}
select * from {{ ref('orders') }}
{% endsnapshot %}
{% snapshot bad_history %}
{{ config(unique_key='order_id', strategy='timestamp', updated_at='orderd_at') }}
select * from {{ ref('orders') }}
{% endsnapshot %}`,
  "tests/bad_test.sql": "select 1 from {{ ref('orders') }}\nwhere status = 'lost'",
  "models/failing.yml": `models:
  - name: tested
    columns:
      - name: order_no
        data_type: integer
  - name: customers
    columns:
      - name: customer
        data_tests:
          - not_null
  - name: breaks_contract
    config: {materialized: table, contract: {enforced: true}}
    columns: [{name: customer_id, data_type: integer}, {name: name, data_type: text}]
  - name: lacks_column
    config: {materialized: table, contract: {enforced: true}}
    columns:
      - {name: customer_id, data_type: integer}
      - {name: name, data_type: text}
unit_tests:
  - name: bad_fixture
    model: tested
    given: [{input: "ref('orders')", format: csv, rows: "orderid\\n1"}]
    expect: {rows: [{order_id: 1}]}
`,
};

export const createShop = (files: Files = {}) => createProject({ ...WORKING, ...files });

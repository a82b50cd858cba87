// A project and a pull request for `review --build`, the same on every warehouse.
import { expect } from "@jest/globals";
import type { Warehouse } from "../support/warehouse.ts";

const orders = (rows) =>
  `{{ config(materialized="table") }} select * from (values ${rows}) as t (id, amount, note, "Odd Name")`;

/** A model that `--full-refresh` does not empty. */
export const kept = (id) => `{{ config(materialized="incremental", full_refresh=false) }} select ${id} as id`;

export const production = {
  "models/orders.sql": orders("(1, 10, 'a', 1), (2, 20, null, 1), (3, 30, 'c', 1), (4, 40, null, 1)"),
  "models/rates.sql": "{{ config(materialized='table') }} select 2 as rate",
  "models/totals.sql": `{{ config(materialized="incremental", schema="marts", unique_key=["id", "rate"]) }}
    select id, rate, amount * rate as total, cast('{"a": 1}' as json) as extra, 1 as dropped
    from {{ ref("orders") }} cross join {{ ref("rates") }}`,
  "models/counted.sql": "select count(*) > 0 as has_rows from {{ ref('orders') }}",
  "models/repeated.sql": "{{ config(unique_key='id') }} select 1 as id from {{ ref('orders') }}",
  "models/steady.sql": "{{ config(unique_key='id') }} select id from {{ ref('orders') }} where id < 3",
  "models/properties.yml": `models:
    - name: orders
      columns:
        - {name: id, data_tests: [unique]}
        - {name: note, data_tests: [{not_null: {config: {severity: warn}}}]}`,
};

export const pullRequest = {
  "models/orders.sql": orders("(1, 11, 'a', 1), (2, 20, 'b', 2), (4, 40, null, 1), (5, 50, 'e', 1), (6, 60, 'f', 1)"),
  "models/totals.sql": production["models/totals.sql"].replace("1 as dropped", "2 as added"),
  "models/fresh.sql": "select * from {{ ref('rates') }}",
};

/** What `pullRequest` does to the data. `rates` is unchanged, so it is read from production and not built. */
export function expectDataDiff({ data }) {
  const column = (name, changed) => ({ name, changed });
  expect(Object.fromEntries(data.map(({ name, ...table }) => [name, table]))).toEqual({
    orders: {
      ...{ rows: 5, productionRows: 4, key: ["id"], addedColumns: [], removedColumns: [] },
      byKey: {
        added: 2,
        removed: 1,
        changed: 2,
        columns: [column("amount", 1), column("note", 1), column("Odd Name", 1)],
      },
    },
    totals: {
      ...{ rows: 5, productionRows: 4, key: ["id", "rate"], addedColumns: ["added"], removedColumns: ["dropped"] },
      byKey: { added: 2, removed: 1, changed: 1, columns: [column("total", 1)] },
    },
    steady: expect.objectContaining({ rows: 2, byKey: { added: 0, removed: 0, changed: 0, columns: [] } }),
    counted: { rows: 1, productionRows: 1, key: [], addedColumns: [], removedColumns: [] },
    repeated: { rows: 5, productionRows: 4, key: ["id"], addedColumns: [], removedColumns: [] },
    fresh: { rows: 1, key: [], addedColumns: [], removedColumns: [] },
  });
}

/** Every relation in production's schemas, with its rows. */
export async function readProduction(warehouse: Warehouse) {
  const tables = await warehouse.query(`select table_schema || '.' || table_name as name from information_schema.tables
    where table_schema like 'analytics%' order by 1`);
  const rows = await warehouse.queryAll(tables.map(({ name }) => `select * from ${name} order by 1`));
  return Object.fromEntries(tables.map(({ name }, index) => [name, rows[index]]));
}

export async function reviewSchemas(warehouse: Warehouse) {
  const sql = "select schema_name as name from information_schema.schemata where schema_name like 'ci%' order by 1";
  return (await warehouse.query(sql)).map(({ name }) => name);
}

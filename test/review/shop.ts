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
  "models/totals.sql": `{{ config(materialized="incremental", schema="marts", unique_key=["id", "rate"], on_schema_change="sync_all_columns") }}
    select id, rate, amount * rate as total, cast('{"a": 1}' as json) as extra, 1 as dropped
    from {{ ref("orders") }} cross join {{ ref("rates") }}`,
  "models/counted.sql": "select count(*) > 0 as has_rows from {{ ref('orders') }}",
  "models/repeated.sql": "{{ config(unique_key='id') }} select 1 as id, id as serial from {{ ref('orders') }}",
  "models/retyped.sql": "select 1 as id",
  "models/keyless.sql": "select 'a' as region, 10 as total, 1 as other",
  "models/steady.sql": "{{ config(unique_key='id') }} select id from {{ ref('orders') }} where id < 3",
  "models/properties.yml": `models:
    - name: orders
      columns:
        - {name: id, data_tests: [unique]}
        - {name: note, data_tests: [{not_null: {config: {severity: warn}}}]}
    - {name: repeated, columns: [{name: serial, data_tests: [unique]}]}`,
};

export const pullRequest = {
  "models/orders.sql": orders("(1, 11, 'a', 1), (2, 20, 'b', 2), (4, 40, null, 1), (5, 50, 'e', 1), (6, 60, 'f', 1)"),
  "models/totals.sql": production["models/totals.sql"].replace("1 as dropped", "2 as added"),
  "models/retyped.sql": "select cast(1 as text) as id",
  "models/keyless.sql": "select 'a' as region, 960 as total, 1 as other",
  "models/fresh.sql": "select * from {{ ref('rates') }}",
};

/** What `pullRequest` does to the data. `rates` is unchanged, so it is read from production and not built. */
export function expectDataDiff({ data }, { withTotals }) {
  const tables = Object.fromEntries(data.map(({ name, ...table }) => [name, table]));
  const column = (name, changed) => ({ name, changed });
  const same = { added: 0, removed: 0, changed: 0, columns: [] };
  expect(tables).toMatchObject({
    orders: {
      ...{ rows: 5, productionRows: 4, key: ["id"], addedColumns: [], removedColumns: [] },
      differences: {
        added: 2,
        removed: 1,
        changed: 2,
        columns: [column("amount", 1), column("note", 1), column("Odd Name", 1)],
      },
    },
    totals: {
      ...{ rows: 5, productionRows: 4, key: ["id", "rate"], addedColumns: ["added"], removedColumns: ["dropped"] },
      differences: { added: 2, removed: 1, changed: 1, columns: [column("total", 1)] },
    },
    steady: { rows: 2, key: ["id"], differences: same },
    counted: { rows: 1, productionRows: 1, key: [], differences: same },
    repeated: { rows: 5, productionRows: 4, key: ["serial"], differences: { added: 2, removed: 1 } },
    retyped: { retypedColumns: [{ name: "id", before: expect.stringMatching(/^int/i) }], differences: same },
    keyless: { key: [], differences: { added: 1, removed: 1 } },
  });
  expect(tables.keyless.differences.columns).toEqual([
    { ...column("total", 1), totalRatio: withTotals ? 100 : undefined },
  ]);
  expect(tables.fresh).toEqual({ rows: 1, key: [], addedColumns: [], removedColumns: [], retypedColumns: [] });
  expect(Object.keys(tables)).not.toContain("rates");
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

import { expect } from "@jest/globals";
import { expectExit, runDbt } from "../../support/cli.ts";
import { createProject, profilesYaml } from "../../support/project.ts";
import type { Warehouse } from "../../support/warehouse.ts";
import { seeded } from "../seeded.ts";
import { watchedDbt } from "./watched-dbt.ts";

const SOURCES = ["s0", "s1", "s2", "s3", "s4", "s5"];
const source = (name: string) => `{{ source('raw', '${name}') }}`;
const model = (materialized: string, tags: string[], sql: string) =>
  `{{ config(materialized='${materialized}', tags=${JSON.stringify(tags)}) }} ${sql}`;
const BOTH = ["one", "two"];
// Over 1 MiB, where dbt's own checksum no longer reads a seed.
const seed = (rate: number) => `rate,filler\n${rate},x\n${`0,${"x".repeat(100_000)}\n`.repeat(11)}`;

/** Each source and each kind of code has a table of its own, so that no change can hide behind another. */
function projectFiles() {
  return {
    "dbt_project.yml": "name: shop\nprofile: shop\nvars: { rate: 1 }\n",
    "selectors.yml": JSON.stringify({ selectors: BOTH.map((name) => ({ name, definition: `tag:${name}` })) }),
    "models/sources.yml": JSON.stringify({
      sources: [{ name: "raw", tables: [...SOURCES, "checked"].map((name) => ({ name })) }],
    }),
    ...Object.fromEntries(
      SOURCES.map((name, index) => [
        `models/from_${name}.sql`,
        model("table", [BOTH[index % 2]], `select * from ${source(name)}`),
      ]),
    ),
    "models/staged.sql": model(
      "view",
      ["one"],
      `select * from ${source("s0")} union all select * from ${source("s1")}`,
    ),
    "models/inlined.sql": model("ephemeral", [], "select id, amount from {{ ref('staged') }}"),
    "models/totals.sql": model("table", BOTH, "select id, sum(amount) as amount from {{ ref('inlined') }} group by id"),
    "models/top.sql": model("view", BOTH, "select max(amount) as amount from {{ ref('totals') }}"),
    "models/below_one.sql": model("table", ["two"], "select sum(amount) as amount from {{ ref('from_s2') }}"),
    "models/appended.sql": model(
      "incremental",
      BOTH,
      `select * from ${source("s3")} {% if is_incremental() %} where seen > (select max(seen) from {{ this }}) {% endif %}`,
    ),
    "snapshots/history.sql": `{% snapshot history %}
      {{ config(unique_key='id', strategy='check', check_cols='all', hard_deletes='invalidate', tags=['one']) }}
      select * from {{ ref('totals') }} {% endsnapshot %}`,
    "models/edited.sql": model("table", BOTH, "select 1 as n"),
    "models/dropped.sql": model("table", BOTH, "select 1 as n"),
    "models/fragile.sql": model("table", BOTH, "select 1 as n"),
    "models/after_fragile.sql": model("table", BOTH, "select * from {{ ref('fragile') }}"),
    "models/by_macro.sql": model("table", BOTH, "select {% if execute %}{{ outer_macro() }}{% endif %} as n"),
    "macros/outer.sql": "{% macro outer_macro() %}{{ inner_macro() }}{% endmacro %}",
    "macros/inner.sql": "{% macro inner_macro() %}1{% endmacro %}",
    "models/by_var.sql": model("table", BOTH, "select {{ var('rate') }} as n"),
    "seeds/rates.csv": seed(1),
    "seeds/rates.yml": "seeds: [{ name: rates, config: { tags: [one, two] } }]",
    "models/by_seed.sql": model("table", BOTH, "select max(rate) as n from {{ ref('rates') }}"),
    "models/checked.sql": model("table", BOTH, `select * from ${source("checked")}`),
    "tests/positive.sql": "select * from {{ ref('checked') }} where amount < 0",
    "models/after_checked.sql": model("table", BOTH, "select * from {{ ref('checked') }}"),
  };
}

export interface Place {
  output: object;
  schema: string;
  warehouse: Warehouse;
}

/** One project that is built into `ours` with --only-stale, and into `twin` with plain dbt. */
export async function createTwins(seedNumber: number, ours: Place, twin: Place) {
  const random = seeded(seedNumber);
  const project = createProject({
    ...projectFiles(),
    "profiles.yml": profilesYaml({ ours: ours.output, twin: twin.output }),
  });
  const dbt = await watchedDbt(project);
  const load = async (...statements: string[]) => {
    for (const warehouse of new Set([ours.warehouse, twin.warehouse])) await warehouse.queryAll(statements);
  };
  await load(
    "create schema raw",
    ...[...SOURCES, "checked"].map(
      (name) => `create table raw.${name} as select * from (values (1, 10, 10), (2, 20, 20)) v (id, seen, amount)`,
    ),
  );

  const targets = random.shuffle(SOURCES);
  const changes = {
    insert: () => load(`insert into raw.${targets[0]} values (3, 30, 30)`),
    "late row": () => load(`insert into raw.${targets[1]} values (4, 1, 40)`),
    "update in place": () => load(`update raw.${targets[2]} set amount = 7 where id = 1`),
    delete: () => load(`delete from raw.${targets[3]} where id = 1`),
    truncate: () => load(`truncate raw.${targets[4]}`),
    "values trade rows": () => load(`update raw.${targets[5]} set amount = 30 - amount`),
    "model edit": () => project.write({ "models/edited.sql": model("table", BOTH, "select 2 as n") }),
    "macro edit": () => project.write({ "macros/inner.sql": "{% macro inner_macro() %}2{% endmacro %}" }),
    "var edit": () => project.write({ "dbt_project.yml": "name: shop\nprofile: shop\nvars: { rate: 2 }\n" }),
    "seed edit": () => project.write({ "seeds/rates.csv": seed(2) }),
    "dropped table": async () => {
      for (const { warehouse, schema } of [ours, twin]) await warehouse.query(`drop table ${schema}.dropped`);
    },
  };

  async function contentsOf({ warehouse, schema }: Place) {
    const listed = await warehouse.query(
      `select table_name from information_schema.tables where table_schema = '${schema}' order by 1`,
    );
    const names = listed.map(({ table_name }) => table_name);
    const columns = { history: "id, amount, dbt_valid_to is null as is_current", rates: "rate" };
    const tables = await warehouse.queryAll(
      names.map((name) => `select ${columns[name] ?? "*"} from ${schema}.${name}`),
    );
    return Object.fromEntries(
      names.map((name, index) => [name, tables[index].map((row) => JSON.stringify(row)).sort()]),
    );
  }

  /** Builds both, and expects the same outcome and the same relations. */
  async function buildBoth(...selection: string[]) {
    const plain = await runDbt(["build", "--target", "twin", "--target-path", "twin-target", ...selection], {
      cwd: project.dir,
    });
    const run = expectExit(await dbt.run(["build", "--only-stale", ...selection]), plain.exitCode);
    expect(await contentsOf(ours)).toEqual(await contentsOf(twin));
    return run;
  }

  const left = random.shuffle(Object.values(changes));
  return {
    project,
    dbt,
    buildBoth,
    /** Applies the next few changes of the seeded order, or all that are left. */
    async change(count = left.length) {
      for (const change of left.splice(0, count)) await change();
    },
    async breakModelAndTest() {
      project.write({ "models/fragile.sql": model("table", BOTH, "select no_such_column") });
      await load("update raw.checked set amount = -1 where id = 1");
    },
    async mendModelAndTest() {
      project.write({ "models/fragile.sql": model("table", BOTH, "select 2 as n") });
      await load("update raw.checked set amount = 5 where id = 1");
    },
  };
}

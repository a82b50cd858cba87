import { cpSync } from "node:fs";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { expectExit, runCli } from "../support/cli.ts";
import { createProject, profilesYaml, type TestProject } from "../support/project.ts";
import { duckdbWarehouse, type Warehouse } from "../support/warehouse.ts";

const LITERALS = ["two\nlines", "C:\\new", "it's", "{{ x }}", "{% raw", "a{# x #}b", "cr\r\nlf"];
const ODD_NAMES = ["y", "n", "e5", "order", "user id"];

const model = (input: string, body: string, config = "") =>
  `import { count, dbt, lit, model, ref, source } from "dbt-ts";
export default model({ t: ${input} }, ({ t }, context) => ${body})${config && `.config(${config})`};`;
const EVENTS = 'source("raw", "events")';

const FILES = {
  "dbt_project.yml":
    "name: shop\nprofile: shop\nmodels:\n  shop:\n    marts:\n      by_path:\n        +materialized: table\n",
  "models/schema.yml": `sources:
  - name: raw
    tables:
      - name: events
        config: { event_time: happened_at }
        columns:
          - { name: id, data_type: integer }
          - { name: kind, data_type: varchar }
          - { name: n, data_type: integer }
          - { name: happened_at, data_type: timestamp }
      - name: late
        columns: [{ name: id, data_type: integer }, { name: loaded_on, data_type: date }]
      - name: people
        columns: [{ name: id, data_type: integer }]
      - name: odd
        columns: [${ODD_NAMES.map((name) => `{ name: ${name}, data_type: integer }`)}]
models:
  - name: totals
    description: Sums by kind.
    config: { contract: { enforced: true } }
    columns:
      - { name: kind, data_type: varchar, constraints: [{ type: not_null }], data_tests: [unique] }
      - { name: n, data_type: bigint, description: The sum. }
  - name: versioned
    latest_version: 1
    versions: [{ v: 1 }, { v: 2 }]
unit_tests:
  - name: keeps_sums_of_seven
    model: totals
    given:
      - input: source('raw', 'events')
        rows: [{ kind: a, n: 3 }, { kind: a, n: 4 }, { kind: b, n: 1 }]
    expect:
      rows: [{ kind: a, n: 7 }]
`,
  "models/totals.ts": model(
    EVENTS,
    't.groupBy("kind").aggregate((r) => ({ n: r.n.sum() })).filter((r) => r.n.eq(7))',
    '{ materialized: "table", tags: ["hourly"] }',
  ),
  "models/marts/by_path.ts": model('ref("totals")', "t"),
  "models/people.ts": model('source("raw", "people")', "t"),
  "models/odd.ts": model(
    'source("raw", "odd")',
    't.filter((r) => r.order.gt(r.y)).mutate((r) => ({ select: r["user id"] }))',
  ),
  "models/literals.ts": model(
    'source("raw", "people")',
    `t.select(() => Object.fromEntries(${JSON.stringify(LITERALS)}.map((text, index) => ["c" + index, lit(text)])))`,
  ),
  "models/versioned_v1.ts": model(EVENTS, 't.select("id")'),
  "models/versioned_v2.ts": model(EVENTS, 't.select("id", "kind")'),
  "models/passing.ts": model(
    'ref("versioned", { version: 2 })',
    't.filter((r) => r.kind.eq("z"))',
    '{ materialized: "ephemeral" }',
  ),
  "models/reads_ephemeral.ts": model('ref("passing")', "t"),
  "models/reads_latest.sql": "select * from {{ ref('versioned') }} where id = 1",
  "models/batches.ts": model(
    EVENTS,
    't.select("id", "happened_at")',
    `{ materialized: "incremental", incremental_strategy: "microbatch", event_time: "happened_at", batch_size: "day", begin: "2026-01-01" }`,
  ),
  "models/with_var.ts": model(
    EVENTS,
    't.filter((r) => r.kind.eq(dbt.var("kind", "string", "x"))).select("id")',
    '{ materialized: "table", post_hook: "insert into {{ this }} values (99)" }',
  ),
  "models/loaded.ts": model(
    'source("raw", "late")',
    't.newerThan(context.existing, "loaded_on")',
    '{ materialized: "incremental" }',
  ),
  "models/switched_off.ts": model(EVENTS, "t", "{ enabled: false }"),
  "tests/no_kind_z.ts": model(EVENTS, 't.filter((r) => r.kind.eq("z"))', '{ severity: "warn" }').replaceAll(
    "model",
    "test",
  ),
};

let project: TestProject;
let warehouse: Warehouse;
const WINDOW = ["--event-time-start", "2026-01-01", "--event-time-end", "2026-01-03"];
const dbtTs = async (...words: string[]) => expectExit(await runCli(words, { cwd: project.dir }));
const artifact = (name: string) => JSON.parse(project.read(`target/${name}.json`));
const nameIn = (id: string) => id.split(".")[id.startsWith("unit_test") ? 3 : 2];
const statuses = () =>
  Object.fromEntries(artifact("run_results").results.map((result) => [nameIn(result.unique_id), result.status]));

beforeAll(async () => {
  project = createProject(FILES);
  const output = (schema: string) => ({ type: "duckdb", path: project.path("warehouse.duckdb"), schema });
  project.write({ "profiles.yml": profilesYaml({ prod: output("main"), ci: output("ci") }) });
  warehouse = duckdbWarehouse(project.path("warehouse.duckdb"));
  await warehouse.query(
    "create schema raw",
    `create table raw.events as from (values (1, 'x', 2, timestamp '2026-01-01 10:00'), (2, 'x', 5, '2026-01-02 10:00'),
       (3, 'z', 1, '2026-01-05 10:00')) t (id, kind, n, happened_at)`,
    "create table raw.late (id integer, loaded_on date)",
    "create table raw.people as select 1 as id, '123-45' as ssn",
    `create table raw.odd as select ${ODD_NAMES.map((name, index) => `${index} as "${name}"`)}`,
  );
});

describe("a first build, with no SQL generated yet", () => {
  const TABLES = [
    "totals",
    "people",
    "odd",
    "literals",
    "reads_ephemeral",
    "reads_latest",
    "batches",
    "with_var",
    "loaded",
  ];
  let rows: Record<string, object[]>;
  let types: Record<string, string>;
  beforeAll(async () => {
    await dbtTs("build", "--vars", "{kind: z}", ...WINDOW);
    cpSync(project.path("target/manifest.json"), project.path("production/manifest.json"));
    const [listed, ...results] = await warehouse.queryAll([
      "select table_name, table_type from information_schema.tables where table_schema = 'main'",
      ...TABLES.map((name) => `select * from ${name} order by 1`),
    ]);
    rows = Object.fromEntries(TABLES.map((name, index) => [name, results[index]]));
    types = Object.fromEntries(listed.map((row) => [row.table_name, row.table_type]));
  });

  test("runs generic, unit and singular tests", () =>
    expect(statuses()).toMatchObject({ unique_totals_kind: "pass", keeps_sums_of_seven: "pass", no_kind_z: "warn" }));
  test("enforces the contract", () =>
    expect(project.read("target/run/shop/models/totals.sql")).toMatch(/kind varchar not null/i));
  test("filters on an aggregate that has its input's name", () => expect(rows.totals).toEqual([{ kind: "x", n: 7 }]));
  test("takes config from the model and from its path in dbt_project.yml", () => {
    expect(types).toMatchObject({ totals: "BASE TABLE", by_path: "BASE TABLE", people: "VIEW" });
    expect(types).not.toHaveProperty("switched_off");
  });
  test("gives only the declared columns", () => expect(rows.people).toEqual([{ id: 1 }]));
  test("takes odd column names", () =>
    expect(rows.odd).toEqual([{ y: 0, n: 1, e5: 2, order: 3, "user id": 4, select: 4 }]));
  test("keeps literals byte for byte", () => expect(Object.values(rows.literals[0])).toEqual(LITERALS));
  test("builds versions and ephemeral models", () => {
    expect(rows.reads_latest).toEqual([{ id: 1 }]);
    expect(rows.reads_ephemeral).toEqual([{ id: 3, kind: "z" }]);
    expect(types).not.toHaveProperty("passing");
  });
  test("gives a microbatch model only its batches", () => expect(rows.batches.map(({ id }) => id)).toEqual([1, 2]));
  test("resolves vars and hooks when dbt runs", () => expect(rows.with_var).toEqual([{ id: 3 }, { id: 99 }]));
  test("leaves an incremental model empty while its source is", () => expect(rows.loaded).toEqual([]));
});

describe("after that", () => {
  test("a tag from .config selects, and an incremental model whose table is empty loads every row", async () => {
    await warehouse.query("insert into raw.late values (1, '2020-01-01'), (2, '2026-01-01')");
    await dbtTs("run", "--select", "tag:hourly", "loaded");
    expect(statuses()).toEqual({ totals: "success", loaded: "success" });
    expect(project.read("target/compiled/shop/models/loaded.sql")).toContain('"main"."loaded"');
    expect(await warehouse.query("select id from loaded order by id")).toEqual([{ id: 1 }, { id: 2 }]);
  });

  test("docs have its descriptions and columns", async () => {
    await dbtTs("docs", "generate", "--no-compile");
    expect(artifact("manifest").nodes["model.shop.totals"].columns.n.description).toBe("The sum.");
    expect(Object.keys(artifact("catalog").nodes["model.shop.totals"].columns)).toEqual(["kind", "n"]);
  });

  test("an edit is state:modified, and --defer reads its parents from production", async () => {
    project.write({ "models/marts/by_path.ts": model('ref("totals")', 't.select("n")') });
    await dbtTs("run", "-t", "ci", "-s", "state:modified", "--defer", "--state", "production", "--vars", "{kind: z}");
    expect(statuses()).toEqual({ by_path: "success" });
    expect(await warehouse.query("select * from ci.by_path")).toEqual([{ n: 7 }]);
  });

  test("--empty builds it with no rows", async () => {
    await dbtTs("run", "-t", "ci", "--empty", "-s", "totals", "+reads_ephemeral", "odd");
    const counts = await warehouse.queryAll(
      ["totals", "reads_ephemeral", "odd"].map((name) => `select * from ci.${name}`),
    );
    expect(counts).toEqual([[], [], []]);
  });
});

// On Postgres, dbt renders a limited or filtered ref as a subquery with an alias of its own.
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { expectExit, runCli } from "../support/cli.ts";
import { type Postgres, startPostgres } from "../support/postgres.ts";
import { createProject, profilesYaml, type TestProject } from "../support/project.ts";
import { postgresWarehouse, type Warehouse } from "../support/warehouse.ts";

const NOTE = `line\n"it's" C:\\`;

const model = (inputs: string, body: string, config: object) => `import { dbt, lit, model, ref, source } from "dbt-ts";
export default model({ ${inputs} }, ({ ${inputs.replace(/:.*?\)/g, "")} }) => ${body}).config(${JSON.stringify(config)});`;
const [EVENTS, KINDS] = ['events: source("raw", "events")', 'kinds: ref("kinds")'];

const FILES = {
  "dbt_project.yml": "name: shop\nprofile: shop\nvars: { dbt_ts_dialects: [duckdb, postgres], ids: [1, 2, 3] }\n",
  "models/schema.yml": `sources:
  - name: raw
    tables:
      - name: events
        config: { event_time: happened_at }
        columns:
          - { name: id, data_type: integer }
          - { name: kind, data_type: text }
          - { name: happened_at, data_type: timestamp }
unit_tests:
  - name: joins_kinds
    model: shares
    given:
      - { input: "source('raw', 'events')", rows: [{ id: 1, kind: a }, { id: 9, kind: a }] }
      - { input: ref('kinds'), format: sql, rows: "select 'a' as kind, 4 as last_id, 'x' as folder, 'y' as rest" }
    expect:
      rows: [{ id: 1, share: 0.25 }]
`,
  "models/kinds.ts": model(
    EVENTS,
    'events.firstPer("kind", (e) => [e.id.desc()]).select((e) => ({ kind: e.kind, last_id: e.id }))',
    { materialized: "ephemeral" },
  ),
  "models/shares.ts": model(
    `${EVENTS}, ${KINDS}`,
    `events.filter((e) => e.id.isIn(dbt.var("ids", "integer[]"))).join(kinds, "kind")
      .select((e) => ({ id: e.id, share: e.id.div(e.last_id), folder: lit("C:\\\\"), rest: lit("; done") }))`,
    { materialized: "table" },
  ),
  "models/extra.ts": `import { dbt, model, values } from "dbt-ts";
export default model({}, () => values([{ id: 2, label: "two" }])).config({ enabled: dbt.var("using_extra", "boolean", true) });`,
  "models/labelled.ts": `import { dbt, lit, model, ref, source } from "dbt-ts";
export default model({ ${EVENTS}, extra: ref("extra") }, ({ events, extra }) => {
  const labelled = dbt.flag("using_extra", true)
    ? events.leftJoin(extra, "id")
    : events.mutate(() => ({ label: lit(null, "string") }));
  const kept = dbt.flag("only_even", false) ? labelled.filter((e) => e.id.mod(2).eq(0)) : labelled;
  return kept.select((e) => ({ EventId: e.id, "the label": e.label }));
}).quote();`,
  "models/noted.ts": model(EVENTS, 'events.select("id")', { meta: { note: NOTE } }),
  "models/batches.ts": model(EVENTS, "events.semiJoin(events, 'kind')", {
    materialized: "incremental",
    incremental_strategy: "microbatch",
    unique_key: "id",
    event_time: "happened_at",
    batch_size: "day",
    begin: "2026-01-01",
  }),
};

let server: Postgres;
let project: TestProject;
let warehouse: Warehouse;
const dbtTs = async (...words: string[]) => expectExit(await runCli(words, { cwd: project.dir }));

beforeAll(async () => {
  server = await startPostgres();
  project = createProject({
    ...FILES,
    "profiles.yml": profilesYaml({ prod: server.output(), ci: server.output("ci") }),
  });
  warehouse = postgresWarehouse(server);
  await warehouse.query(
    "create schema raw",
    `create table raw.events (id, kind, happened_at) as
       values (1, 'a', timestamp '2026-01-01 10:00'), (2, 'a', '2026-01-02 10:00'), (4, 'a', '2026-01-05 10:00')`,
  );
});
afterAll(() => server?.stop());

test("joins work with microbatch, ephemeral models and unit tests, from a file for two dialects", async () => {
  const { output } = await dbtTs("build", "--event-time-start", "2026-01-01", "--event-time-end", "2026-01-03");
  expect(project.read("models/shares.sql")).toContain("target.type == 'postgres'");
  expect(output).toMatch(/PASS shares::joins_kinds/);
  expect(
    await warehouse.queryAll([
      "select id from analytics.batches order by 1",
      "select * from analytics.shares order by 1",
    ]),
  ).toEqual([
    [{ id: 1 }, { id: 2 }],
    [
      { id: 1, share: 0.25, folder: "C:\\", rest: "; done" },
      { id: 2, share: 0.5, folder: "C:\\", rest: "; done" },
    ],
  ]);
  // dbt's fast parser would have kept the backslashes of the escapes.
  expect(JSON.parse(project.read("target/manifest.json")).nodes["model.shop.noted"].config.meta.note).toBe(NOTE);
});

test("joins work with --empty", async () => {
  await dbtTs("run", "--target", "ci", "--empty", "--select", "shares");
  expect(project.read("target/compiled/shop/models/shares.sql")).toContain("_dbt_limit_subq_events");
  expect(await warehouse.query("select * from ci.shares")).toEqual([]);
});

test("flags switch joins and inputs when dbt runs, and quote() keeps names", async () => {
  const rows = () => warehouse.query("select * from ci.labelled order by 1");
  await dbtTs("run", "--target", "ci", "--select", "+labelled", "--vars", "{only_even: 'true'}");
  expect(await rows()).toEqual([
    { EventId: 2, "the label": "two" },
    { EventId: 4, "the label": null },
  ]);
  const text = project.read("models/labelled.sql");
  await dbtTs("run", "--target", "ci", "--select", "+labelled", "--vars", "{using_extra: false, only_even: 'false'}");
  expect(await rows()).toEqual([1, 2, 4].map((id) => ({ EventId: id, "the label": null })));
  expect(project.read("models/labelled.sql")).toBe(text);
});

import { readdirSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { directoryStore } from "../../../src/state/directory-store.ts";
import { takeLease } from "../../../src/state/lease.ts";
import { expectExit, startCli } from "../../support/cli.ts";
import { createProject, type Files } from "../../support/project.ts";
import { duckdbWarehouse } from "../../support/warehouse.ts";
import { watchedDbt } from "./watched-dbt.ts";

const STALE = ["build", "--only-stale"];
const table = (sql: string) => `{{ config(materialized='table') }} ${sql}`;
const newData = (new_data: unknown, more = {}) => ({ config: { meta: { dbt_ts: { new_data } }, ...more } });
const sourcesFile = (sources: Record<string, object>) => ({
  "models/sources.yml": JSON.stringify({
    sources: [{ name: "raw", tables: Object.entries(sources).map(([name, fields]) => ({ name, ...fields })) }],
  }),
  ...Object.fromEntries(
    Object.keys(sources).map((name) => [`models/${name}.sql`, table(`select * from {{ source('raw', '${name}') }}`)]),
  ),
});

async function setUp(files: Files, ...statements: string[]) {
  const project = createProject(files);
  const warehouse = duckdbWarehouse(project.path("warehouse.duckdb"));
  await warehouse.queryAll(["create schema raw", ...statements]);
  return { project, warehouse, ...(await watchedDbt(project)) };
}

const typescriptModel = (least: number) => `
  import { currentDate, dbt, model, source } from "dbt-ts";
  export default model({ events: source("raw", "by_bigint") }, ({ events }, { existing }) =>
    events
      .newerThan(existing, "at")
      .filter((row) => row.at.gt(${least}))
      .mutate(() => ({ today: currentDate(), stamp: dbt.runStartedAt(), run: dbt.invocationId() })),
  ).config({ materialized: "incremental" });`;

describe("one project through several runs", () => {
  const context = setUp(
    {
      ...sourcesFile({
        by_date: newData("loaded_at", { loaded_at_field: '"at"' }),
        by_text: newData("loaded_at", { loaded_at_query: 'select max("at") from {{ this }}' }),
        by_bigint: {
          ...newData("loaded_at", { loaded_at_field: '"at"' }),
          columns: [{ name: "at", data_type: "bigint" }],
        },
        by_query: newData({ query: "select version from raw.loads" }),
        commented: {},
        renamed: {},
        money: {},
        file: { config: { meta: { external_location: "read_csv('rows.csv')" } } },
      }),
      "rows.csv": "n\n1\n",
      "models/rated.sql": table("select {{ var('rate', 1) }} as rate"),
      "models/region.sql": table("select '{{ env_var('REGION', 'eu') }}' as region"),
      "models/typed.ts": typescriptModel(0),
      "snapshots/history.yml":
        "snapshots: [{ name: history, relation: ref('commented'), config: { unique_key: n, strategy: check, check_cols: all } }]",
    },
    "create table raw.by_date as select date '2026-01-01' as at",
    "create table raw.by_text as select 'a' as at",
    // The next integer is the same as a double.
    "create table raw.by_bigint as select 9007199254740992 as at",
    "create table raw.money as select 0::decimal(38, 2) as n",
    "create table raw.loads as select 1 as version",
    ...["by_query", "commented", "renamed"].map((name) => `create table raw.${name} as select 1 as n`),
  );

  test("with damaged state everything is built, with a warning", async () => {
    const { project, run } = await context;
    // The lease and the records share a name, and an empty selection is the cheapest way to learn it.
    project.write({ "selectors.yml": "selectors: [{ name: nightly, definition: 'tag:nigthly' }]" });
    const empty = expectExit(await run([...STALE, "--selector", "nightly"]), 1);
    expect([empty.causes, empty.starts]).toEqual([
      "The selection --selector nightly matches nothing to build.",
      ["build"],
    ]);
    const [name] = readdirSync(project.path(".dbt-ts/state/leases"));
    project.write({ [`.dbt-ts/state/nodes/${name}`]: '{"format":1,"nodes":' });

    const first = expectExit(await run(STALE));
    expect(first.report).toMatchObject({ status: "warning", counts: { built: 12, skipped: 0, failed: 0 } });
    expect(first.causes).toMatch(/^The state .* is damaged\. Everything selected counts as stale\.$/);
    expect(first.report.details.blockers).toEqual([]);
  });

  test("each kind of evidence sees its change, and a comment is none", async () => {
    const { project, warehouse, run } = await context;
    await warehouse.query(
      "update raw.by_date set \"at\" = '2026-01-02'",
      "update raw.by_text set \"at\" = 'b'",
      'update raw.by_bigint set "at" = 9007199254740993',
      "update raw.loads set version = 2",
      "update raw.money set n = -0.01",
      "alter table raw.renamed rename n to m",
      "comment on table raw.commented is 'only a comment'",
    );
    project.write({ "rows.csv": "n\n2\n" });
    const changed = ["by_date", "by_text", "by_bigint", "by_query", "money", "renamed", "file"];
    const second = expectExit(await run([...STALE, "--vars", "rate: 2"], { REGION: "us" }));
    expect(second.stale).toEqual({
      ...Object.fromEntries(
        [...changed, "typed"].map((name) => [name, `raw.${name === "typed" ? "by_bigint" : name} has new data`]),
      ),
      rated: "a var or environment value that it reaches changed",
      region: "a var or environment value that it reaches changed",
    });
    expect(second.report.details.results.map(({ name }) => name).sort()).toEqual(Object.keys(second.stale).sort());
    expect(await warehouse.query("select rate, region, n from rated, region, file")).toEqual([
      { rate: 2, region: "us", n: 2 },
    ]);
  });

  test("a dry run plans for an edited TypeScript model, skips the rest, and writes nothing", async () => {
    const { project, run } = await context;
    const written = () => [
      project.read("models/typed.sql"),
      ...readdirSync(project.path(".dbt-ts/state/nodes")).map((name) => project.read(`.dbt-ts/state/nodes/${name}`)),
    ];
    const before = written();
    project.write({ "models/typed.ts": typescriptModel(1) });
    const dry = expectExit(await run([...STALE, "--dry-run", "--vars", "rate: 2"], { REGION: "us" }));
    expect([dry.stale, dry.starts]).toEqual([{ typed: expect.any(String) }, ["ls", "parse"]]);
    expect(dry.stdout).toMatch(/^skip +by_date +its code and inputs are as at its last build$/m);
    expect(dry.output).toMatch(/models\/typed\.ts: warning: The code of the incremental model typed changed/);
    expect(written()).toEqual(before);
    expect(before.join()).not.toMatch(/9007199254740993|"us"|read_csv/);
  });

  test("a vanished snapshot fails the run once, and another command clears what it writes", async () => {
    const { warehouse, run } = await context;
    const selection = ["--select", "commented", "history", "money", "renamed"];
    await warehouse.query("drop table history");
    const failed = expectExit(await run([...STALE, ...selection]), 1);
    expect([failed.causes, failed.starts]).toEqual([expect.stringContaining("history was built before"), ["build"]]);

    expect(expectExit(await run(["run", "--select", "money"])).starts).toEqual(["run"]);
    expect(expectExit(await run([...STALE, ...selection, "--dry-run"])).stale).toEqual({
      history: "it has no record",
      money: "its last run did not succeed, or another command has run it since",
    });
  });

  test("a run waits for the destination's lease, and then builds what is stale", async () => {
    const { project, bin, env } = await context;
    const [name] = readdirSync(project.path(".dbt-ts/state/leases"));
    const store = directoryStore(project.path(".dbt-ts/state"));
    const lease = await takeLease(store, `leases/${name}`, { wait: false, log: console });
    bin.write({ starts: "" });
    const waiting = await startCli(["run", "--only-stale", "--select", "money", "renamed", "history"], {
      cwd: project.dir,
      env,
    });
    await waiting.waitFor(/Another run holds/);
    expect(bin.read("starts")).toBe("");
    await lease.release();
    expect(expectExit(await waiting.finished).output).toMatch(/OK created .*money.*1 built, 1 skipped, 0 failed/s);
  });

  test("tests wait for the lease only where they may store their failures", async () => {
    const { project, env } = await context;
    const [name] = readdirSync(project.path(".dbt-ts/state/leases"));
    const store = directoryStore(project.path(".dbt-ts/state"));
    const lease = await takeLease(store, `leases/${name}`, { wait: false, log: console });
    const start = (...flags) => startCli(["test", "--select", "kept", ...flags], { cwd: project.dir, env });
    project.write({ "tests/kept.sql": "select 1 as n where false" });
    expect(expectExit(await (await start()).finished).output).not.toContain("Another run holds");

    const byFlag = await start("--store-failures");
    await byFlag.waitFor(/Another run holds/);
    project.write({ "tests/kept.sql": "{{ config(store_failures=true) }} select 1 as n where false" });
    const byConfig = await start();
    await byConfig.waitFor(/Another run holds/);
    await lease.release();
    for (const { finished } of [byFlag, byConfig]) expect(expectExit(await finished).output).toMatch(/PASS kept/);
    project.write({ "tests/kept.sql": null });
  });

  test("state of a newer format stops the run before dbt starts", async () => {
    const { project, run } = await context;
    const file = `.dbt-ts/state/nodes/${readdirSync(project.path(".dbt-ts/state/nodes"))[0]}`;
    project.write({ [file]: '{"format":3}' });
    for (const words of [STALE, ["build"]]) {
      const stopped = expectExit(await run(words), 2);
      expect([stopped.causes, stopped.starts]).toEqual([expect.stringContaining("has format 3, which is newer"), []]);
    }
    expect(project.read(file)).toBe('{"format":3}');
  });
});

test("a schedule on a sound source skips, whatever becomes of one on sources that fail", async () => {
  const freshness = { config: { loaded_at_field: "ts", freshness: { error_after: { count: 1, period: "day" } } } };
  const { run, bin } = await setUp(
    {
      ...sourcesFile({ a: freshness, b: {}, broken: newData({ query: "select no_such_column" }) }),
      "models/lucky.sql": table("select random() as n from {{ ref('broken') }}"),
      "models/flaky.sql": table("select * from 'late.csv'"),
      "tests/doubtful.sql": "{{ config(severity='warn') }} select * from {{ ref('a') }}",
      "schedules.yml": JSON.stringify({
        schedules: [
          { name: "all", select: "broken+ flaky a b", retries: 1 },
          { name: "on_a", select: "a" },
          { name: "strict", select: "a", require_freshness: true, skip_without_new_data: false },
        ],
      }),
    },
    "create table raw.a as select timestamp '2020-01-01' as ts",
    "create table raw.broken as select 1 as n",
  );
  bin.write({ "after-build": "echo 1 > late.csv" });

  const all = expectExit(await run(["schedule", "run", "all"]), 1);
  expect(all.starts).toEqual(["build", "build"]);
  expect(all.report.counts).toEqual({ built: 5, skipped: 0, failed: 1 });
  expect(all.causes).toMatch(/Could not read raw\.broken.*no_such_column.*b failed: .*does not exist/s);
  expect(all.output).toMatch(/raw\.broken \(2 nodes\): It could not be read/);
  expect(all.output).toMatch(/raw\.b \(1 node\): It does not exist in the warehouse/);
  expect(all.output).toMatch(/lucky \(1 node\): It depends on chance or on the session \(random\)/);

  const onA = expectExit(await run(["schedule", "run", "on_a"]), 1);
  expect(onA.report.counts).toEqual({ built: 0, skipped: 2, failed: 0 });
  expect(onA.causes).toMatch(
    /raw\.a was last loaded at 2020-01-01.*error_after of 1 day.*doubtful warned when it last ran/s,
  );

  const strict = expectExit(await run(["schedule", "run", "strict"]), 1);
  expect(strict.report.counts.built).toBe(0);
});

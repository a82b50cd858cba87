import { expect, test } from "@jest/globals";
import { formatSeconds } from "../../src/diagnostics/wording.ts";
import { historiesOf, historyKey } from "../../src/schedules/history.ts";
import { expectExit, startCli } from "../support/cli.ts";
import { commitAll } from "../support/git.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";
import { workspaceIn } from "./finished-runs.ts";
import { shop } from "./shop.ts";

async function loadedShop(schedules) {
  const made = shop(schedules);
  const warehouse = duckdbWarehouse(made.project.path("warehouse.duckdb"));
  await warehouse.query(
    "create schema raw",
    "create table raw.orders as select 1 as id, timestamp '2020-01-01' as loaded",
  );
  return { ...made, warehouse };
}

test("ticks build, wait, skip, and catch up; one schedule's failure stops no other and is not forgotten", async () => {
  const { warehouse, schedule, withoutPython } = await loadedShop(`schedules:
  - {name: traffic, cron: "0 0 1 1 *", select: traffic}
  - {name: sales, cron: "7 * * * *", select: sales, vars: {rate: 10}}
  - {name: weekly, cron: "0 3 * * 0", full_refresh: true, select: sales, paused: true}
`);

  const first = expectExit(await schedule('run --now 2026-05-06T09:30Z --vars {"rate":3}'), 1);
  expect(first.report.schedules).toEqual({ traffic: "failed", sales: "success" });
  expect(first.stderr).toMatch(/models\/traffic\.sql: error: traffic failed: [\s\S]*visits does not exist/);
  expect(await warehouse.query("from sales")).toEqual([{ n: 10 }]);
  const [[failed], [built]] = first.report.details.runs.map(({ build }) => build.results);
  expect([failed.sql, built.sql]).toEqual(['select count(*) as n from "warehouse"."raw"."visits"', undefined]);

  const idle = expectExit(await withoutPython("run --now 2026-05-06T10:06Z"));
  expect(idle.report).toMatchObject({
    status: "warning",
    summary: "Nothing is due. Still failing: traffic. The next slot is at 2026-05-06 10:07 UTC.",
  });
  expect(idle.stderr).toContain(
    "schedules.yml:2: warning: The last run of traffic, at 2026-05-06 09:30 UTC, ended as failed.",
  );

  expect(expectExit(await schedule("run --now 2026-05-06T10:07Z")).report.schedules).toEqual({ sales: "skipped" });

  await warehouse.query("insert into raw.orders (id) values (2)");
  const late = expectExit(await schedule("run --now 2026-07-06T10:30Z"));
  expect(late.report).toMatchObject({ schedules: { sales: "success" }, counts: { built: 1 } });
  expect(late.stderr).toContain(`sales missed ${61 * 24 - 1} slots since 2026-05-06 11:07 UTC`);
  expect(await warehouse.query("from sales")).toEqual([{ n: 20 }]);

  const [{ summary, seconds }] = late.report.details.runs;
  expect(summary).toBe(`1 built, 0 skipped, 0 failed. Took ${formatSeconds(seconds)}. Target: dev, schema main.`);
  expect(late.report.details.standings[1].runs[0].seconds).toBe(seconds);

  const forced = expectExit(await schedule("run sales --force --now 2026-07-06T10:40Z"));
  expect(forced.report.counts).toEqual({ built: 1, skipped: 0, failed: 0 });

  const { stdout } = expectExit(await withoutPython("status sales --now 2026-07-06T10:45Z"));
  expect(
    stdout
      .replace(/ +(\d+m )?[\d.]+s$/gm, "")
      .trim()
      .split("\n"),
  ).toEqual([
    "sales: last success 2026-07-06 10:40 UTC, next slot 2026-07-06 11:07 UTC",
    "  2026-07-06 10:40 UTC  success",
    "  2026-07-06 10:30 UTC  success",
    "  2026-05-06 10:07 UTC  skipped",
    "  2026-05-06 09:30 UTC  success",
  ]);
});

test("a failed pipeline means no first build, an empty selector fails by name, and an unbuilt commit stays due", async () => {
  const { project, warehouse, schedule, withoutPython } = await loadedShop(`schedules:
  - {name: sales, on_push: true, select: sales}
  - {name: again, select: sales}
  - {name: nightly, selector: nightly}
pipelines:
  - {name: orders, loads: [raw.orders], run: "echo ran >> runs.txt; test -e ready"}
  - {name: visits, loads: [shop.visits], run: "touch visits.txt"}
`);
  const commit = commitAll(project.dir);

  const failed = expectExit(await schedule("run sales again nightly"), 1);
  expect(failed.report.schedules).toEqual({ sales: "ingest_failed", again: "ingest_failed", nightly: "failed" });
  expect(failed.stderr).toContain(
    "schedules.yml:6: error: The pipeline orders failed, so sales got no new data. It ended with exit code 1.",
  );
  expect(failed.report.diagnostics.at(-1).cause).toContain("nightly");
  expect([project.read("runs.txt"), project.exists("visits.txt")]).toEqual(["ran\n", false]);
  expect(await warehouse.query("show tables")).toEqual([]);

  expect(expectExit(await schedule("run")).report.schedules).toEqual({ sales: "success" });
  expect(project.read("runs.txt")).toBe("ran\n");
  expect(expectExit(await withoutPython("run")).report.schedules).toEqual({});
  expect((await withoutPython("status")).stdout).toContain(commit.slice(0, 7));
});

test("a failing operation and a late source stop a build, but not the deploy of changed code", async () => {
  const { project, warehouse, schedule, withoutPython } = await loadedShop(`schedules:
  - {name: prepared, on_push: true, select: sales, before: missing}
  - {name: strict, on_push: true, select: copy broken, require_freshness: true}
`);
  const orders = "{name: orders, loaded_at_field: loaded, freshness: {error_after: {count: 1, period: day}}}";
  project.write({
    "models/sources.yml": `sources: [{name: shop, schema: raw, tables: [${orders}, {name: visits}]}]`,
    "models/copy.sql": "select id from {{ source('shop', 'orders') }}",
    "models/broken.sql": "select no_such_column",
  });
  commitAll(project.dir);
  const earlier = { slot: "2026-01-01T00:00:00.000Z", commit: "abc1234", runs: [] };
  const schedules = Object.fromEntries(["prepared", "strict"].map((name) => [historyKey(name, "dev"), earlier]));
  project.write({
    [`.dbt-ts/state/${historiesOf(workspaceIn(project)).name}`]: JSON.stringify({ format: 1, schedules }),
  });

  // As in a public repository, where compiled SQL stays out of the report.
  const { report, stderr } = expectExit(await schedule("run", { DBT_TS_SHOW_VALUES: "false" }), 1);
  const summary = expect.stringContaining("The build was held up, so only changed code was to be built. 1 built");
  expect(report.details.runs).toMatchObject([
    { status: "failed", summary },
    { status: "failed", summary, build: { sources: [{ name: "shop.orders", status: "error" }] } },
  ]);
  expect(stderr).toMatch(/The operation missing failed, before the build[\s\S]*past its error_after of 1 day/);
  expect(report.details.runs[1].build.results.map(({ sql }) => sql)).toEqual([undefined, undefined]);
  expect(await warehouse.query("from sales, copy")).toEqual([{ n: 1, id: 1 }]);
  expect(expectExit(await withoutPython("run")).report.schedules).toEqual({});
});

test("a killed run gets one more try, and a tick leaves a live run alone", async () => {
  const { project, withoutPython } = shop(`schedules:
  - {name: sales, cron: "@daily", select: sales}
pipelines:
  - {name: orders, loads: shop, run: "echo loading; while kill -0 $PPID; do sleep 0.2; done"}
`);
  for (const reason of ["it is new", "its last run was killed"]) {
    const run = await startCli(["schedule", "run", "--now", "2026-05-06T09:00Z"], { cwd: project.dir });
    await run.waitFor(/\[orders\] loading/);
    expect(expectExit(await withoutPython("run --now 2026-05-06T09:00Z")).stderr).toContain("Another run is at work");
    run.child.kill("SIGKILL");
    expect((await run.finished).stderr).toContain(`Running the schedule sales: ${reason}.`);
  }
  const third = expectExit(await withoutPython("run --now 2026-05-06T09:10Z"), 1);
  expect(third.report).toMatchObject({
    schedules: { sales: "failed" },
    summary: expect.stringContaining("killed 2 times"),
  });
  expect(expectExit(await withoutPython("run --now 2026-05-06T09:20Z")).report.status).toBe("warning");
});

test("show lists models, sources and pipelines, and warns of a parent that no schedule builds", async () => {
  const { schedule } = shop(`schedules:
  - {name: funnel, select: [funnel, sales]}
pipelines:
  - {name: orders, loads: shop.orders, run: "true"}
`);
  const { stdout, stderr } = expectExit(await schedule("show funnel"));
  expect(stdout).toMatch(/^funnel +model +shop\.orders +orders\nsales +model +shop\.orders +orders$/m);
  expect(stderr).toContain("funnel reads traffic, which no schedule builds on that target.");
});

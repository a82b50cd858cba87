import { afterAll, expect, test } from "@jest/globals";
import { runAction } from "../support/action.ts";
import { expectExit, runCli, runDbt } from "../support/cli.ts";
import { commitAll } from "../support/git.ts";
import { startGitHub } from "../support/github/server.ts";
import { createProject, profilesYaml, tempDir } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";
import { startWebhook } from "./finished-runs.ts";

const [github, webhook] = [await startGitHub(), await startWebhook()];
afterAll(() => Promise.all([github.stop(), webhook.stop()]));

const MICROBATCH = 'materialized="incremental", incremental_strategy="microbatch", event_time="day", batch_size="day"';
const TOTAL = "select sum(amount) as total from {{ ref('daily') }}";

test("a week of loads, dropped ticks, a failing test, a dead loader, a rename and a backfill", async () => {
  const file = `${tempDir()}/warehouse.duckdb`;
  const { query, queryAll } = duckdbWarehouse(file);
  const project = createProject({
    "dbt_project.yml": "name: shop\nprofile: shop\nmodels: {+materialized: table}\n",
    "profiles.yml": profilesYaml({
      prod: { type: "duckdb", path: file },
      twin: { type: "duckdb", path: file, schema: "twin" },
    }),
    ".gitignore": "target\nlogs\ndown\n.user.yml\n",
    "models/sources.yml": "sources: [{name: raw, tables: [{name: orders, config: {event_time: day}}]}]",
    "models/daily.sql": `{{ config(${MICROBATCH}, begin="2026-05-01") }} select * from {{ source('raw', 'orders') }}`,
    "models/revenue.sql": TOTAL,
    "tests/positive.sql": "select * from {{ source('raw', 'orders') }} where amount < 0",
    "macros/note.sql": "{% macro note(what) %}{{ print('Noted: ' ~ what) }}{% endmacro %}",
    "schedules.yml": `schedules:
  - {name: daily, cron: "0 6 * * *", on_push: true, target_schema: {prod: finance}}
  - {name: noted, select: positive, before: [{operation: note, args: {what: 1.0}}], after: missing}
pipelines:
  - {name: shop, loads: raw, run: "test ! -e down"}
`,
  });
  let sha = commitAll(project.dir);
  const inputs = { alerts: "issues", "alert-webhook": `${webhook.url}/hook` };
  const step = (more, name = "schedule") =>
    runAction({
      workspace: project.dir,
      github,
      event: { name, sha },
      env: { TZ: "UTC" },
      inputs: { ...inputs, ...more },
    });
  const tick = (day, time = "06:05") => step({ command: `schedule run --now 2026-05-0${day}T${time}Z` });
  const load = (...days) =>
    query(`insert into raw.orders values ${days.map((day) => `('2026-05-0${day} 01:00Z', ${day})`)}`);
  const laptop = (line) =>
    runCli([...line.split(" "), "--state-store", "branch"], { cwd: project.dir, env: github.env });
  const issues = () => github.issues.map(({ title, state }) => `${state} ${title.replace("shop, prod: ", "")}`);

  await query("create schema raw", "create table raw.orders (day timestamptz, amount int)");
  await load(1);
  expectExit(await tick(1));

  // Three ticks are dropped, and a bad row comes. A retry mends the schedule once the row is gone.
  await load(2, 3, 4, 5);
  await query("insert into raw.orders values ('2026-05-03 01:00Z', -1)");
  expect(expectExit(await tick(5), 1).outputs).toMatchObject({ failed: "1", blocked: "2" });
  await query("delete from raw.orders where amount < 0");
  const { log } = expectExit(await step({ command: "retry" }, "workflow_dispatch"));
  expect([log.includes("batch 2026-05-05"), log.includes("batch 2026-05-06")]).toEqual([true, false]);
  expect(expectExit(await tick(5, "07:00")).outputs).toMatchObject({ status: "skipped" });

  // The loader dies, and a rename is deployed all the same. What the retry built is not built again.
  project.write({ down: "", "models/revenue.sql": null, "models/income.sql": TOTAL });
  sha = commitAll(project.dir);
  expect(expectExit(await tick(6), 1).outputs).toMatchObject({ status: "ingest_failed", built: "1" });
  expect(await query("from finance.income")).toEqual([{ total: 15 }]);
  project.write({ down: null });
  await load(6, 7);
  expectExit(await tick(7));

  // An old day is corrected, and built again by hand with the schedule's schema.
  await query("update raw.orders set amount = 100 where amount = 2");
  const range = { "event-time-start": "2026-05-02", "event-time-end": "2026-05-03" };
  expectExit(await step({ schedule: "daily", select: "daily+", ...range }, "workflow_dispatch"));

  const whole = "--event-time-start 2026-05-01 --event-time-end 2026-05-08".split(" ");
  expectExit(await runDbt(["run", "--target", "twin", ...whole], { cwd: project.dir, env: { TZ: "UTC" } }));
  const [ours, twins] = await queryAll(
    ["finance", "twin"].map((schema) => `from ${schema}.daily, ${schema}.income order by day`),
  );
  expect([ours, ours.length]).toEqual([twins, 7]);
  expect(issues().sort()).toEqual([
    "closed The pipeline shop fails",
    "closed The schedule daily is over a day late",
    "closed positive fails",
  ]);
  expect(
    webhook.texts
      .join("\n")
      .match(/New|Over/g)
      .sort()
      .join(),
  ).toBe("New,New,New,Over,Over,Over");
  const { stdout } = expectExit(await laptop("history --limit 9"));
  for (const command of ["retry", "schedule daily (by hand)", "ingest_failed"]) expect(stdout).toContain(command);

  const noted = expectExit(await step({ schedule: "noted" }, "workflow_dispatch"), 1);
  expect(noted.log).toMatch(
    /Noted: 1\.0[\s\S]*PASS positive[\s\S]*The operation missing failed, after the build of noted/,
  );
});

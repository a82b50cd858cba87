import { expect, test } from "@jest/globals";
import { expectExit, runCli } from "../support/cli.ts";
import { createProject } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";

const model = (config, column = "hour") => `{{ config(
  materialized="incremental", incremental_strategy="microbatch", event_time="happened", batch_size="hour",
  begin="2026-05-06 00:00:00", ${config}) }}
select happened, ${column} as hour from {{ source("raw", "events") }}`;
const BREAKS = "case when hour = {{ var('breaks', -1) }} then error('no') else hour end";

test("missed slots, a failed batch and a backfill leave no hole in a microbatch model", async () => {
  const project = createProject({
    "models/sources.yml": "sources: [{name: raw, tables: [{name: events, config: {event_time: happened}}]}]",
    "models/usual.sql": model(""),
    "models/no_lookback.sql": model("lookback=0"),
    "models/halfway.sql": model("", BREAKS),
    "models/inherited.sql": model(""),
    "schedules.yml": 'schedules: [{name: hourly, cron: "7 * * * *"}]',
  });
  const { query, queryAll } = duckdbWarehouse(project.path("warehouse.duckdb"));
  const events = (where) =>
    `select timestamptz '2026-05-06 00:30Z' + to_hours(range) as happened, range as hour from range(9) where ${where}`;
  await query(
    "create schema raw",
    `create table raw.events as ${events("hour < 3")}`,
    `create table inherited as ${events("false")}`,
  );
  const run = (line) => runCli(line.split(" "), { cwd: project.dir, env: { TZ: "UTC" } });
  async function hours() {
    const names = ["usual", "no_lookback", "halfway", "inherited"];
    const rows = await queryAll(names.map((name) => `select string_agg(hour, '' order by hour) as hours from ${name}`));
    return rows.map(([{ hours }]) => hours);
  }

  // The row of hour 3 has yet to come. A table with no record gets dbt's own window.
  expectExit(await run('schedule run --now 2026-05-06T03:07Z --vars {"breaks":1}'), 1);
  expect(await hours()).toEqual(["012", "012", "02", "2"]);

  await query(`insert into raw.events ${events("hour >= 3")}`);
  const range = "--event-time-start 2026-05-06T06:00:00 --event-time-end 2026-05-06T07:00:00";
  expectExit(await run(`build --select usual ${range}`));
  project.write({ "models/no_lookback.sql": model("lookback=0", "hour + 0") });
  const { stderr } = expectExit(await run("schedule run --now 2026-05-06T07:07Z"));
  expect(stderr).toContain("dbt-ts schedule run hourly --full-refresh --select");
  expect(await hours()).toEqual(["01234567", "01234567", "01234567", "234567"]);
});

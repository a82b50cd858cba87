import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { historyKey } from "../../src/schedules/history.ts";
import { expectExit, runCli, startCli } from "../support/cli.ts";
import { startGitHub } from "../support/github/server.ts";
import { createProject, tempDir } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";

/** With nothing on PATH and nothing installed, any start of Python or dbt fails the run. */
const noPython = () => ({ PATH: "", PYENV_ROOT: "", RUNNER_TOOL_CACHE: "", DBT_TS_CACHE_DIR: tempDir() });

async function shop(schedules) {
  const project = createProject({
    "dbt_project.yml": "name: shop\nprofile: shop\nmodels: {+materialized: table}\n",
    "models/sources.yml": "sources:\n  - {name: shop, schema: raw, tables: [{name: orders}, {name: visits}]}\n",
    "models/sales.sql": "select count(*) * {{ var('rate', 1) }} as n from {{ source('shop', 'orders') }}",
    "models/traffic.sql": "select count(*) as n from {{ source('shop', 'visits') }}",
    "models/funnel.sql": "select n from {{ ref('sales') }} union all select n from {{ ref('traffic') }}",
    "selectors.yml": "selectors:\n  - {name: nightly, definition: 'tag:nigthly'}\n",
    "schedules.yml": schedules,
  });
  const warehouse = duckdbWarehouse(project.path("warehouse.duckdb"));
  await warehouse.query("create schema raw", "create table raw.orders as select 1 as id");
  const schedule = (words, env) => runCli(["schedule", ...words.split(" ")], { cwd: project.dir, env });
  return { project, warehouse, schedule };
}

test("ticks build, wait, skip, and catch up; one schedule's failure stops no other and is not forgotten", async () => {
  const { warehouse, schedule } = await shop(`schedules:
  - {name: traffic, cron: "0 0 1 1 *", select: traffic}
  - {name: sales, cron: "7 * * * *", select: sales, vars: {rate: 10}}
  - {name: weekly, cron: "0 3 * * 0", full_refresh: true, select: sales, paused: true}
`);

  const first = expectExit(await schedule('run --now 2026-05-06T09:30Z --vars {"rate":3}'), 1);
  expect(first.report.schedules).toEqual({ traffic: "failed", sales: "success" });
  expect(first.stderr).toMatch(/models\/traffic\.sql: error: traffic failed: [\s\S]*visits does not exist/);
  expect(await warehouse.query("from sales")).toEqual([{ n: 10 }]);

  const idle = expectExit(await schedule("run --now 2026-05-06T10:06Z", noPython()));
  expect(idle.report).toMatchObject({
    status: "warning",
    summary: "Nothing is due. Still failing: traffic. The next slot is at 2026-05-06 10:07 UTC.",
  });
  expect(idle.stderr).toContain(
    "schedules.yml:2: warning: The last run of traffic, at 2026-05-06 09:30 UTC, ended as failed.",
  );

  expect(expectExit(await schedule("run --now 2026-05-06T10:07Z")).report.schedules).toEqual({ sales: "skipped" });

  await warehouse.query("insert into raw.orders values (2)");
  const late = expectExit(await schedule("run --now 2026-07-06T10:30Z"));
  expect(late.report).toMatchObject({ schedules: { sales: "success" }, counts: { built: 1 } });
  expect(late.stderr).toContain(`sales missed ${61 * 24 - 1} slots since 2026-05-06 11:07 UTC`);
  expect(await warehouse.query("from sales")).toEqual([{ n: 20 }]);

  const forced = expectExit(await schedule("run sales --force --now 2026-07-06T10:40Z"));
  expect(forced.report.counts).toEqual({ built: 1, skipped: 0, failed: 0 });

  const { stdout } = expectExit(await schedule("status sales --now 2026-07-06T10:45Z", noPython()));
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
  const { project, warehouse, schedule } = await shop(`schedules:
  - {name: sales, on_push: true, select: sales}
  - {name: again, select: sales}
  - {name: nightly, selector: nightly}
pipelines:
  - {name: orders, loads: [raw.orders], run: "echo ran >> runs.txt; test -e ready"}
  - {name: visits, loads: [shop.visits], run: "touch visits.txt"}
`);
  const git = (...words) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...words], { cwd: project.dir });
  git("init", "-q");
  git("commit", "-qm", "One", "--allow-empty");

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
  expect(expectExit(await schedule("run", noPython())).report.schedules).toEqual({});
  expect((await schedule("status")).stdout).toContain(String(git("rev-parse", "--short=7", "HEAD")).trim());
});

test("a killed run gets one more try, and a tick leaves a live run alone", async () => {
  const { project, schedule } = await shop(`schedules:
  - {name: sales, cron: "@daily", select: sales}
pipelines:
  - {name: orders, loads: shop, run: "echo loading; while kill -0 $PPID; do sleep 0.2; done"}
`);
  for (const reason of ["it is new", "its last run was killed"]) {
    const run = await startCli(["schedule", "run", "--now", "2026-05-06T09:00Z"], { cwd: project.dir });
    await run.waitFor(/\[orders\] loading/);
    expect(expectExit(await schedule("run --now 2026-05-06T09:00Z")).stderr).toContain("Another run is at work");
    run.child.kill("SIGKILL");
    expect((await run.finished).stderr).toContain(`Running the schedule sales: ${reason}.`);
  }
  const third = expectExit(await schedule("run --now 2026-05-06T09:10Z"), 1);
  expect(third.report).toMatchObject({
    schedules: { sales: "failed" },
    summary: expect.stringContaining("killed 2 times"),
  });
  expect(expectExit(await schedule("run --now 2026-05-06T09:20Z", noPython())).report.status).toBe("warning");
});

test("show lists models, sources and pipelines, and warns of a parent that no schedule builds", async () => {
  const { schedule } = await shop(`schedules:
  - {name: funnel, select: [funnel, sales]}
pipelines:
  - {name: orders, loads: shop.orders, run: "true"}
`);
  const { stdout, stderr } = expectExit(await schedule("show funnel"));
  expect(stdout).toMatch(/^funnel +model +shop\.orders +orders\nsales +model +shop\.orders +orders$/m);
  expect(stderr).toContain("funnel reads traffic, which no schedule builds on that target.");
});

describe("without dbt", () => {
  const WEEKLY = 'schedules:\n  - {name: weekly, cron: "0 3 * * 0", timezone: Europe/Berlin, full_refresh: true}\n';

  test("list gives each cron in words, with its next times", async () => {
    const { schedule } = await shop(WEEKLY);
    expect(expectExit(await schedule("list --now 2026-03-18", noPython())).stdout).toBe(`weekly
  when    At 03:00, only on Sunday (Europe/Berlin)
  next    2026-03-22 02:00 UTC, 2026-03-29 01:00 UTC, 2026-04-05 01:00 UTC
  builds  the whole project, with a full refresh
  target  dev
`);
  });

  test("a new full refresh waits for its slot, and is then due however late the tick", async () => {
    const { schedule } = await shop(WEEKLY);
    expect(expectExit(await schedule("run --now 2026-03-18", noPython())).report.status).toBe("skipped");
    const late = await schedule("run --now 2026-03-25", noPython());
    expect(late.stderr).toContain("Running the schedule weekly: its slot at 2026-03-22 02:00 UTC has come.");
  });

  test("status says that a new schedule is due now, and an idle tick says how to run one", async () => {
    const { schedule } = await shop('schedules: [{name: a, cron: "@daily"}, {name: b}]');
    expect(expectExit(await schedule("status a", noPython())).stdout).toContain("next slot now");
    const idle = await (await shop(WEEKLY)).schedule("run --now 2026-03-18", noPython());
    expect(idle.stderr).toContain("name it: dbt-ts schedule run weekly");
  });

  test("a tick on an empty file is not green in silence", async () => {
    const { report } = expectExit(await (await shop("")).schedule("run", noPython()));
    expect(report).toMatchObject({ status: "warning", diagnostics: [{ cause: expect.stringMatching(/no schedule/) }] });
  });

  test("a run writes its history twice, with the lease in it, and another run's lease keeps a tick away", async () => {
    const github = await startGitHub();
    try {
      const { schedule } = await shop('schedules: [{name: a, cron: "@daily"}]');
      const tick = (day) => schedule(`run --state-store branch --now ${day}`, { ...noPython(), ...github.env });
      await tick("2026-03-18");
      const writes = github.requests.filter(({ operation }) => operation === "repos/create-or-update-file-contents");
      const [begun, ended, ...more] = writes.filter(({ params }) => params.path.startsWith("schedules/"));
      const historyIn = ({ body }) => Object.values(JSON.parse(atob(body.content)).schedules)[0];
      expect(historyIn(begun)).toMatchObject({ unfinished: { tries: 1 }, lease: { holder: {} } });
      expect([historyIn(ended).runs.length, historyIn(ended).lease.holder, more]).toEqual([1, undefined, []]);

      github.git.commitFile(
        "dbt-ts-state",
        begun.params.path,
        atob(begun.body.content).replace(/"machine":"/, "$&other"),
      );
      expect(expectExit(await tick("2026-03-19")).stderr).toContain("Another run is at work on the schedule a.");
    } finally {
      await github.stop();
    }
  });

  test("a history of the first release opens with its slot, commit and runs", async () => {
    const { project, schedule } = await shop(WEEKLY);
    await schedule("run --now 2026-03-18", noPython());
    const file = `.dbt-ts/state/schedules/${readdirSync(project.path(".dbt-ts/state/schedules"))[0]}`;
    const run = { startedAt: "2026-03-08T02:05:00.000Z", seconds: 4, status: "success", commit: "abc1234" };
    const old = { slot: "2026-03-08T02:00:00.000Z", commit: "abc1234", lastSuccess: run.startedAt, runs: [run] };
    project.write({ [file]: JSON.stringify({ format: 1, schedules: { [historyKey("weekly", "dev")]: old } }) });
    expect((await schedule("run --now 2026-03-18", noPython())).stderr).toContain("its slot at 2026-03-15 02:00 UTC");
    expect(Object.values(JSON.parse(project.read(file)).schedules)).toMatchObject([
      { commit: "abc1234", runs: [{}, run] },
    ]);
  });

  test("a schedule that is written wrong fails the tick, and stops no other", async () => {
    const { schedule } = await shop('schedules:\n  - {name: a, cron: "61 * * * *"}\n  - {name: b, cron: "@daily"}\n');
    const { stderr } = expectExit(await schedule("run", noPython()), 2);
    expect(stderr).toContain('schedules.yml:2: error: "61 * * * *" is not a cron');
    expect(stderr).toContain("Running the schedule b");
    expect(expectExit(await schedule("run a", noPython()), 2).stderr).not.toContain("Running");
  });

  test("an unpaused full refresh waits for its next slot", async () => {
    const { project, schedule } = await shop(WEEKLY.replace("}", ", paused: true}"));
    expectExit(await schedule("run --now 2026-03-18", noPython()));
    project.write({ "schedules.yml": WEEKLY });
    expect(expectExit(await schedule("run --now 2026-03-25", noPython())).report.status).toBe("skipped");
    expect((await schedule("run --now 2026-03-30", noPython())).stderr).toContain("its slot at 2026-03-29 01:00 UTC");
  });

  test("damaged state warns, and state of a newer format is left alone", async () => {
    const { project, schedule } = await shop(WEEKLY);
    await schedule("run --now 2026-03-18", noPython());
    const file = `.dbt-ts/state/schedules/${readdirSync(project.path(".dbt-ts/state/schedules"))[0]}`;

    project.write({ [file]: project.read(file).replace(/"slot":"[^"]*"/, '"slot":"soon"') });
    expect(expectExit(await schedule("run --now 2026-03-18", noPython())).stderr).toContain(
      "is damaged. Every schedule counts as new.",
    );

    project.write({ [file]: '{"format":99}' });
    expect(expectExit(await schedule("run --now 2026-03-18", noPython()), 2).stderr).toContain("has format 99");
    expect(project.read(file)).toBe('{"format":99}');
  });

  test.each([
    ["run", 'schedules.yml:4: error: "shop.order" is not a source.\n  fix: Did you mean "shop.orders"?'],
    ["run sale", 'schedules.yml:1: error: There is no schedule "sale".\n  fix: Did you mean "sales"?'],
    ["run --now 2026-02-30", 'error: "2026-02-30" is not a time.'],
    ["lst", 'error: There is no command "schedule lst".\n  fix: Did you mean "list"?'],
  ])("schedule %s stops before anything runs", async (words, message) => {
    const { project, schedule } = await shop(
      'schedules:\n  - {name: sales, cron: "@daily"}\npipelines:\n  - {name: p, loads: [shop.order], run: "true"}\n',
    );
    expect(expectExit(await schedule(words, noPython()), 2).stderr).toContain(message);
    expect(project.exists(".dbt-ts/state/schedules")).toBe(false);
  });
});

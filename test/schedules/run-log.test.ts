import { expect, test } from "@jest/globals";
import { historyView } from "../../src/report/history.ts";
import { historiesOf, historyKey, withIdleDay, withRun } from "../../src/schedules/history.ts";
import { afterRun } from "../../src/schedules/runs/after-run.ts";
import { readPast } from "../../src/schedules/runs/past.ts";
import { readHistory } from "../../src/schedules/runs/read-log.ts";
import { EMPTY_LOG, withLoggedRun } from "../../src/schedules/runs/run-log.ts";
import { createProject } from "../support/project.ts";
import { finishedRun, workspaceIn } from "./finished-runs.ts";

const at = (quarters) => new Date(Date.UTC(2026, 2, 1) + quarters * 900_000).toISOString();

test("the log holds a month of runs at every quarter of an hour, and then grows no further", () => {
  let log = EMPTY_LOG;
  const sizes = [];
  for (let quarter = 0; quarter < 50 * 96; quarter++) {
    const nodes = {
      "model.shop.orders": 2,
      "test.shop.flaky": quarter % 2 ? "failed" : 0,
      [`model.shop.gone${Math.min(quarter, 1)}`]: 1,
    };
    log = withLoggedRun(log, finishedRun(nodes, { startedAt: at(quarter) }), undefined);
    if (quarter === 40 * 96 - 1 || quarter === 50 * 96 - 1) sizes.push(JSON.stringify(log).length);
  }
  expect(log.runs.length).toBeGreaterThan(30 * 96);
  expect(sizes[1]).toBe(sizes[0]);
  expect(Object.keys(log.nodes)).not.toContain("model.shop.gone0");
});

test("history says since which commit a test fails, and which model has grown slower", async () => {
  const workspace = workspaceIn(createProject());
  for (const [day, seconds] of [2, 3, 2, 9].entries()) {
    const nodes = {
      "model.shop.orders": seconds,
      "model.shop.quick": seconds / 10,
      "test.shop.unique": day < 2 ? 0 : "failed",
    };
    await afterRun(workspace, finishedRun(nodes, { startedAt: at(day * 96), commit: String(day).repeat(40) }));
  }
  await afterRun(workspace, finishedRun({}, { status: "skipped", selected: ["model.shop.orders"] }));
  const show = async (node) => historyView.text((await readHistory(workspace, node, 2)).details);
  expect(await show()).toMatchInlineSnapshot(`
"Started               Command          Outcome  Built  Fresh  Failed  Blocked  Time  Commit
2026-03-04 00:00 UTC  schedule hourly  failed   2      0      1       0        1.0s  3333333
2026-03-03 00:00 UTC  schedule hourly  failed   2      0      1       0        1.0s  2222222

Day         Runs  Nothing stale  Failed  Time saved
2026-03-04  1     0              1       0.0s
2026-03-03  1     0              1       0.0s
2026-03-02  1     0              0       0.0s
2026-03-01  1     0              0       0.0s

Failing  Since                 First commit
unique   2026-03-03 00:00 UTC  2222222

Slower  Usually  Last day
orders  2.0s     9.0s"
`);
  expect(await show("unique")).toMatchInlineSnapshot(`
"unique   From                  To                    Runs  First commit
failed   2026-03-03 00:00 UTC  2026-03-04 00:00 UTC  2     2222222
success  2026-03-01 00:00 UTC  2026-03-02 00:00 UTC  2     0000000"
`);
  await expect(show("ordres")).rejects.toMatchObject({ diagnostics: [{ fix: 'Did you mean "orders"?' }] });
});

test("each node's last outcome and reason and each source's freshness are kept, and no text of the warehouse", async () => {
  const project = createProject();
  const workspace = workspaceIn(project);
  const decide = (name, kind) => ({
    id: `model.shop.${name}`,
    name,
    stale: kind !== "fresh",
    reason: { kind, text: "hr.salaries has new data" },
  });
  const source = { id: "source.shop.raw.orders", name: "raw.orders", status: "pass", loadedAt: at(0) };
  await afterRun(workspace, finishedRun({ "model.shop.a": 4 }, { startedAt: at(1), sources: [source] }));
  const decisions = [decide("a", "fresh"), decide("b", "input"), decide("c", "undecided")];
  const nodes = { "model.shop.b": "failed", "model.shop.c": "skipped" };
  await afterRun(workspace, finishedRun(nodes, { startedAt: at(2), decisions, secondsSaved: 4 }));
  // Nothing is stale, so only a new status is worth a write.
  for (const quarter of [3, 4]) {
    const sources = [{ ...source, status: "warn" }];
    await afterRun(workspace, finishedRun({}, { startedAt: at(quarter), selected: ["model.shop.a"], sources }));
  }

  const past = await readPast(workspace);
  expect(past).toMatchObject({
    runs: [{ built: 0, fresh: 1, failed: 1, blocked: 1, secondsSaved: 4 }, { built: 1 }],
    nodes: [
      { last: { status: "fresh", at: at(2) }, lastBuild: { status: "success", seconds: 4, at: at(1) } },
      { last: { status: "failed", reason: "input" } },
      { last: { status: "blocked" }, streaks: [] },
    ],
    sources: [{ status: "warn", loadedAt: at(0), checkedAt: at(3) }],
  });
  expect(JSON.stringify(past)).not.toMatch(/salaries|example\.com/);
});

test("a month of ticks that found nothing stale is counted in bounded space, beside the runs of version 1", async () => {
  const project = createProject({ "schedules.yml": "schedules: [{name: old, target_schema: finance}]" });
  const workspace = workspaceIn(project);
  let hourly = { target: "dev", runs: [] };
  const sizes = [];
  for (let quarter = 0; quarter < 50 * 96; quarter++) {
    const run = { startedAt: at(quarter), seconds: 1, status: "skipped", idle: true };
    hourly = withIdleDay(withRun(hourly, run, at(quarter), true), run.startedAt, 10);
    if (quarter === 40 * 96 - 1 || quarter === 50 * 96 - 1) sizes.push(JSON.stringify(hourly).length);
  }
  expect(sizes[1]).toBe(sizes[0]);

  const old = { runs: [{ startedAt: at(49 * 96), seconds: 7, status: "success", commit: "abc1234" }] };
  const schedules = {
    [historyKey("hourly", "dev")]: hourly,
    [historyKey("old", "dev", "finance")]: old,
    [historyKey("old", "staging", "finance")]: old,
  };
  project.write({ [`.dbt-ts/state/${historiesOf(workspace).name}`]: JSON.stringify({ format: 1, schedules }) });
  const { summary, details } = await readHistory(workspace, undefined, 100);
  expect(summary).toContain(`The last 21 of ${36 * 96 + 1} runs`);
  expect(details.runs.at(-1)).toMatchObject({ command: "schedule old", commit: "abc1234" });
  expect(details.days[0]).toEqual({ day: "2026-04-19", runs: 97, idle: 96, failed: 0, secondsSaved: 960 });
});

test("a full refresh that is owed is named in each run, with its call, until it is done", async () => {
  const project = createProject();
  const orders = { "model.shop.orders": 1 };
  const fixes = async (nodes, more, host) =>
    (await afterRun(workspaceIn(project, host), finishedRun(nodes, more))).map(({ fix }) => fix);
  const call = expect.stringMatching(
    /^Run: dbt-ts schedule run hourly --full-refresh --select '?orders\+'? --target dev$/,
  );
  expect(await fixes(orders, { changedIncrementals: ["model.shop.orders"] })).toEqual([call]);
  expect(await fixes({ "model.shop.orders": "failed" }, { fullRefresh: true })).toEqual([call]);
  expect(await fixes({}, { selected: ["model.shop.orders"] }, { deploys: "default-branch" })).toEqual([
    "Start the workflow that builds the target dev, with the inputs schedule: hourly, select: orders+ and full-refresh: true.",
  ]);
  expect([await fixes(orders, { fullRefresh: true }), await fixes(orders)]).toEqual([[], []]);
});

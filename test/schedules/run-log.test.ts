import { expect, test } from "@jest/globals";
import { historyView } from "../../src/report/history.ts";
import { afterRun } from "../../src/schedules/runs/after-run.ts";
import { readHistory } from "../../src/schedules/runs/read-log.ts";
import { withLoggedRun } from "../../src/schedules/runs/run-log.ts";
import { createProject } from "../support/project.ts";
import { finishedRun, workspaceIn } from "./finished-runs.ts";

const at = (quarters) => new Date(Date.UTC(2026, 2, 1) + quarters * 900_000).toISOString();

test("the log holds a month of runs at every quarter of an hour, and then grows no further", () => {
  let log = { runs: [], nodes: {} };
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
"Started               Command          Outcome  Built  Failed  Time  Commit
2026-03-04 00:00 UTC  schedule hourly  failed   2      1       1.0s  3333333
2026-03-03 00:00 UTC  schedule hourly  failed   2      1       1.0s  2222222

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

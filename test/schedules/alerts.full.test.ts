import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { incidentView } from "../../src/report/incident.ts";
import { deliverAlerts } from "../../src/schedules/alerts/deliver.ts";
import { historiesOf, historyKey } from "../../src/schedules/history.ts";
import { afterRun } from "../../src/schedules/runs/after-run.ts";
import { schemaHash } from "../../src/schedules/scheduler/apart.ts";
import { runAction } from "../support/action.ts";
import { expectExit } from "../support/cli.ts";
import { startGitHub } from "../support/github/server.ts";
import { createProject, tempDir } from "../support/project.ts";
import { finishedRun, startWebhook, workspaceIn } from "./finished-runs.ts";

const node = (id, more) => [
  id,
  {
    unique_id: id,
    resource_type: id.split(".")[0],
    package_name: "shop",
    config: {},
    original_file_path: "models/a.sql",
    ...more,
  },
];
const MANIFEST = {
  nodes: Object.fromEntries([
    node("model.shop.orders", { config: { meta: { owner: "@ada" } } }),
    node("model.shop.grouped", { group: "finance" }),
    node("model.shop.filed", { original_file_path: "models/marts/filed.sql" }),
    node("model.shop.deep", { original_file_path: "models/marts/deep/deep.sql" }),
    node("test.shop.unique", { attached_node: "model.shop.orders" }),
  ]),
  sources: {},
  exposures: {},
  groups: { "group.shop.finance": { name: "finance", owner: { name: "Finance <!channel>", email: "f@example.com" } } },
};

let [github, webhook, project] = [];
beforeEach(async () => {
  [github, webhook] = [await startGitHub(), await startWebhook()];
  github.users = ["ada", "grace"];
  project = createProject({
    "target/manifest.json": JSON.stringify(MANIFEST),
    ".git/HEAD": "",
    ".github/CODEOWNERS": "* @acme/data\n/models/marts/* @grace @acme/marts # Ours\n",
  });
});
afterEach(() => Promise.all([github.stop(), webhook.stop()]));

/** Gives the warnings. */
async function finish(nodes, more, alerts = { issues: true, webhook: `${webhook.url}/hook` }) {
  const workspace = workspaceIn(project, { github: github.context(), alerts: alerts || undefined });
  return [
    ...(await afterRun(workspace, finishedRun(nodes, more))),
    ...(await deliverAlerts(workspace, ["dev"], incidentView)),
  ];
}
const issues = () => github.issues.map(({ title, state }) => `${state} ${title.replace("shop, dev: ", "")}`);
const writes = () => github.requests.filter(({ operation }) => /^issues\/(?!list)/.test(operation)).length;

test("a failure opens one issue, which changes only with the commit and closes when any run mends it", async () => {
  const failure = { "model.shop.orders": "failed", "model.shop.below": "skipped" };
  expect(await finish(failure)).toEqual([]);
  expect(github.issues).toMatchObject([{ title: "shop, dev: orders fails", assignees: ["ada"] }]);
  expect(github.issues[0].body).toContain("/acme/shop/actions/runs/7");

  const before = writes();
  await finish(failure, { job: 8, startedAt: "2026-05-06T10:00:00.000Z" });
  expect(writes()).toBe(before);
  await finish(failure, { commit: "b".repeat(40) });
  expect(github.issues[0].body).toMatch(/First at commit \| a{40} \|\n\| Still at commit \| b{40}/);

  // A laptop has no alerts, so the next call that has them tells of the end.
  await finish({ "model.shop.orders": 1 }, { command: "retry", routine: undefined }, false);
  await finish({ "model.shop.other": 1 }, { routine: "weekly" });
  await finish({ "model.shop.orders": 1 });
  expect([issues(), github.comments.length]).toEqual([["closed orders fails"], 1]);
  expect(webhook.texts).toEqual([
    expect.stringMatching(/^❌ New: shop, dev: orders fails.*issues\/100$/),
    expect.stringMatching(/^✅ Over/),
  ]);
  expect(JSON.stringify([github.issues, github.comments, webhook.texts])).not.toContain("example.com");
});

test("the owner comes from meta, the group or CODEOWNERS, and only a user is assigned", async () => {
  const ids = ["test.shop.unique", "model.shop.grouped", "model.shop.filed", "model.shop.deep"];
  await finish(Object.fromEntries(ids.map((id) => [id, "failed"])));
  expect(github.issues.map(({ body, assignees }) => [body.match(/Owner \| `(.*)`/)[1], assignees])).toEqual([
    ["@ada", ["ada"]],
    ["Finance <!channel>", []],
    ["@grace, @acme/marts", ["grace"]],
    ["@acme/data", []],
  ]);
  expect(webhook.texts).toEqual([expect.stringContaining("Finance &lt;!channel&gt;")]);
});

test("a late source and a dead loader outlast runs that did not look, and a node that is gone ends its incident", async () => {
  const sources = [{ id: "source.shop.raw.orders", name: "raw.orders", status: "error" }];
  await finish({ "model.shop.orders": "failed" }, { sources });
  await finish({}, { status: "ingest_failed", sources: undefined, pipelines: [{ name: "shop", status: "failed" }] });
  await finish({ "model.shop.other": 1 }, { routine: "weekly" });
  const titles = ["orders fails", "The source raw.orders is past its error_after", "The pipeline shop fails"];
  expect(issues()).toEqual(titles.map((title) => `open ${title}`));
  await finish({ "model.shop.renamed": 1 }, { pipelines: [{ name: "shop", status: "success" }] });
  expect(issues()).toEqual(titles.map((title) => `closed ${title}`));
});

test("many failures at once are one incident", async () => {
  await finish(Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`model.shop.m${index}`, "failed"])));
  expect(issues()).toEqual(["open Runs of hourly fail"]);
  await finish({ "model.shop.m0": "failed", "model.shop.m1": 1 });
  expect(issues()).toEqual(["closed Runs of hourly fail", "open m0 fails"]);
});

test("a retry ends the one incident of many failures once it has mended them all", async () => {
  const ids = Array.from({ length: 11 }, (_, index) => `model.shop.m${index}`);
  const each = (some, ended) => Object.fromEntries(some.map((id) => [id, ended]));
  await finish(each(ids, "failed"));
  const workspace = workspaceIn(project);
  const failed = {
    slot: "2026-05-06T09:00:00.000Z",
    target: "dev",
    schema: schemaHash(workspace),
    failing: ids,
    runs: [],
  };
  const state = { format: 1, schedules: { [historyKey("hourly", "dev")]: failed } };
  project.write({ [`.dbt-ts/state/${historiesOf(workspace).name}`]: JSON.stringify(state) });

  const retry = { command: "retry", routine: undefined };
  await finish(each(ids.slice(1), 1), retry);
  expect(issues()).toEqual(["open Runs of hourly fail"]);
  await finish(each(ids.slice(0, 1), 1), retry);
  expect(issues()).toEqual(["closed Runs of hourly fail"]);
});

test("a refused issue and a failing webhook are warnings, and the next run makes up for them once", async () => {
  [github.permissions.issues, webhook.status] = ["read", 500];
  expect(await finish({ "model.shop.orders": "failed" })).toMatchObject([
    { severity: "warning", fix: expect.stringContaining('"issues: write"') },
    { severity: "warning", cause: "The alert webhook answered 500." },
  ]);
  [github.permissions.issues, webhook.status] = ["write", 200];
  github.fail(500, { operation: "issues/create", applied: true });
  for (let run = 0; run < 3; run++) await finish({ "model.shop.orders": "failed" });
  expect([issues(), webhook.texts.length]).toEqual([["open orders fails"], 1]);
});

test("a stranger's issue with the same text is neither taken over nor closed", async () => {
  await finish({ "model.shop.orders": "failed" });
  github.issues[0].login = "stranger";
  project.write({ ".dbt-ts": null });
  await finish({ "model.shop.orders": "failed" });
  await finish({ "model.shop.orders": 1 });
  expect(issues()).toEqual(["open orders fails", "closed orders fails"]);
});

test("a tick tells of a broken file and of an overdue schedule, and sends a heartbeat however it ends", async () => {
  const env = { PATH: "/nowhere", PYENV_ROOT: "", RUNNER_TOOL_CACHE: "", DBT_TS_CACHE_DIR: tempDir() };
  const inputs = { alerts: "issues", "heartbeat-url": `${webhook.url}/beat`, "state-store": "state" };
  const tick = (day) =>
    runAction({
      workspace: project.dir,
      github,
      env,
      inputs: { ...inputs, command: `schedule run --now 2026-05-${day}` },
    });
  project.write({ "schedules.yml": "schedules: [" });
  expect(expectExit(await tick("01"), 2).masks).toContain(inputs["heartbeat-url"]);
  expect(issues()).toEqual(["open Runs of schedules.yml fail"]);

  // With no Python, each run of the schedule fails before any node.
  project.write({ "schedules.yml": 'schedules: [{name: daily, cron: "@daily"}]' });
  for (const day of ["01", "09", "09"]) await tick(day);
  expect(issues()).toEqual([
    "closed Runs of schedules.yml fail",
    "open Runs of daily fail",
    "closed The schedule daily is over a day late",
  ]);
  expect(webhook.beats).toBe(4);
});

// What the site makes of the runs on record, and what it refuses. None of this starts dbt.
import { describe, expect, test } from "@jest/globals";
import { findRuns } from "../../src/commands/write-site.ts";
import { historiesOf, historyKey } from "../../src/schedules/history.ts";
import { afterRun } from "../../src/schedules/runs/after-run.ts";
import { newsIn, readStanding } from "../../src/schedules/runs/standing.ts";
import { around, closeAround, MOST_BOXES } from "../../src/site/browser/graph/around.ts";
import { describeSite } from "../../src/site/describe-site.ts";
import { bareNode } from "../../src/site/node-docs.ts";
import { updateDocument } from "../../src/state/document.ts";
import { finishedRun, workspaceIn } from "../schedules/finished-runs.ts";
import { runAction } from "../support/action.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { createProject, profilesYaml } from "../support/project.ts";

const ORDERS = "model.shop.orders";
const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();
const source = (status) => ({ sources: [{ id: "source.shop.raw.orders", name: "raw.orders", status }] });
const FRESH = { decisions: [{ id: ORDERS, name: "orders", stale: false, reason: { kind: "fresh" } }] };

function shop(files = {}) {
  const project = createProject(files);
  const workspace = workspaceIn(project);
  let hours = 20;
  const inSchema = (targetSchema) => ({ ...workspace, settings: { vars: {}, targetSchema } });
  return {
    project,
    run: (nodes, more = {}, schema = undefined) =>
      afterRun(inSchema(schema), finishedRun(nodes, { startedAt: hoursAgo(hours--), routine: undefined, ...more })),
    setHistory: async (history) =>
      updateDocument(await workspace.state(), historiesOf(workspace), () => ({
        schedules: { [historyKey("hourly", "dev")]: { target: "dev", runs: [], ...history } },
      })),
    news: async () => newsIn(await readStanding(workspace)),
    async problems(docs = undefined) {
      const { problems } = describeSite({}, docs, await readStanding(workspace));
      return problems.map(({ status, name }) => `${status} ${name}`);
    },
  };
}

describe("what is failing or late", () => {
  test("a failure stands until the node succeeds or is gone, also while it is blocked", async () => {
    const { run, problems } = shop();
    await run({ [ORDERS]: "failed" });
    await run({ "seed.shop.rates": "failed", [ORDERS]: "skipped" });
    await run({ "seed.shop.rates": 1 });
    expect(await problems()).toEqual(["failed orders"]);
    expect(await problems([bareNode("model.shop.renamed", "renamed", "model")])).toEqual([]);
    await run({ [ORDERS]: 1 });
    expect(await problems()).toEqual([]);
  });

  test("a run that failed with no node to blame is a problem itself", async () => {
    const { run, problems } = shop();
    await run({}, { status: "failed", command: "build" });
    expect(await problems()).toEqual(["failed build"]);
  });

  test("a schedule's own schema counts, and that of another call does not", async () => {
    const { run, problems } = shop({ "schedules.yml": "schedules: [{ name: hourly, target_schema: finance }]" });
    await run({ "model.shop.tried": "failed" }, {}, "sandbox");
    await run({ [ORDERS]: "failed" }, {}, "finance");
    await run({ [ORDERS]: 1 });
    expect(await problems()).toEqual(["failed orders"]);
  });

  test("a schedule is late after an hour, and one that is written wrong is failing", async () => {
    const file = 'schedules: [{ name: hourly, cron: "*/5 * * * *" }, { name: typo, cron: "daily" }]';
    const { setHistory, problems } = shop({ "schedules.yml": file });
    await setHistory({ slot: hoursAgo(0.1) });
    expect(await problems()).toEqual(["failed typo"]);
    await setHistory({ slot: hoursAgo(3) });
    expect(await problems()).toEqual(["failed typo", "late hourly"]);
    expect(await shop({ "schedules.yml": "schedules: [" }).problems()).toEqual(["failed schedules.yml"]);
  });
});

test("with no target named, the site is of the default one, unless only a schedule's has run", async () => {
  const project = createProject({
    "profiles.yml": profilesYaml({ dev: { type: "duckdb" }, prod: { type: "duckdb" } }),
    "schedules.yml": "schedules: [{ name: hourly, target: prod }]",
  });
  const { host } = workspaceIn(project);
  const open = async (target) => (await findRuns(host, { vars: {}, target })).workspace;
  const chosen = async (target) => (await open(target)).project.target.name;
  const record = async (target) => afterRun(await open(target), finishedRun({ [ORDERS]: 1 }));
  expect(await chosen()).toBe("dev");
  await record("prod");
  expect([await chosen(), await chosen("dev")]).toEqual(["prod", "dev"]);
  await record("dev");
  expect(await chosen()).toBe("dev");
});

test("a tick is news when it builds, or when something starts or stops failing", async () => {
  const { run, news } = shop();
  const idle = { ...FRESH, status: "skipped", ...source("pass") };
  const ticks = [
    [{ [ORDERS]: 1 }, source("pass"), true],
    [{}, idle, false],
    [{}, { ...idle, status: "warning", ...source("warn") }, true],
    [{}, { ...idle, status: "failed", ...source("error") }, true],
    [{}, { ...idle, status: "failed", ...source("error") }, false],
    [{}, idle, true],
    [{}, { status: "ingest_failed" }, true],
    [{}, idle, true],
    [{}, { ...idle, commit: "b".repeat(40) }, true],
  ];
  const found = [];
  for (const [nodes, more] of ticks) {
    const before = await news();
    await run(nodes, more);
    found.push(before !== (await news()));
  }
  expect(found).toEqual(ticks.map(([, , isNews]) => isNews));
});

test("a tick that changes nothing makes no site, and starts no dbt", async () => {
  const { project } = shop({ "schedules.yml": "schedules: [{ name: hourly }]" });
  const step = { workspace: project.dir, inputs: { site: "private" }, event: { name: "schedule" }, env: { PATH: "/" } };
  const { outputs, log } = expectExit(await runAction(step));
  expect([outputs.site, log]).toEqual(["", expect.stringContaining("This tick changed nothing")]);
});

test("a site that cannot be made fails no run", async () => {
  const { project } = shop({ "profiles.yml": "" });
  const inputs = { site: "private", command: "precompile --dialect duckdb" };
  const { outputs, annotations } = expectExit(await runAction({ workspace: project.dir, inputs, env: { PATH: "/" } }));
  expect([outputs.site, annotations.at(-1).message]).toEqual(["", expect.stringContaining("No site was made.")]);
});

test.each([
  [[], "site needs a folder"],
  [["public"], 'site takes no "public"'],
  [["--out", "public"], "This file is not a site that dbt-ts wrote"],
  [["--out", "public/index.html"], "is a file"],
])("site %j is refused, and overwrites nothing", async (words, message) => {
  const { project } = shop({ "public/index.html": "mine" });
  const { output } = expectExit(await runCli(["site", ...words], { cwd: project.dir, env: { PATH: "/" } }), 2);
  expect([output, project.read("public/index.html")]).toEqual([expect.stringContaining(message), "mine"]);
});

test("of a large graph the nearest part is drawn, and a thousand children crowd out no parent", () => {
  const children = Array.from({ length: 1000 }, (_, at) => `child ${at}`);
  const parents = { hub: ["left", "right"], left: ["root"] };
  const links = { up: (key) => parents[key] ?? [], down: (key) => (key === "hub" ? children : []) };
  for (const { keys, edges, caption } of [around(["hub"], links), closeAround("hub", links)]) {
    expect(caption).toContain(`3 upstream, 1000 downstream. The nearest ${MOST_BOXES - 1} are drawn`);
    expect(keys.slice(0, 5)).toEqual(["hub", "left", "child 0", "right", "child 1"]);
    expect([keys.length, edges.length]).toEqual([MOST_BOXES, MOST_BOXES - 1]);
  }
  const chain = closeAround(0, { up: () => [], down: (key) => (key < 99 ? [key + 1, key + 2] : []) });
  expect([chain.keys.length, chain.caption]).toEqual([11, expect.stringContaining("The nearest 10")]);
});

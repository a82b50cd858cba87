import { expect, jest, test } from "@jest/globals";
import { pipelinesLoading } from "../../src/schedules/loads.ts";
import { runPipelines } from "../../src/schedules/run-pipelines.ts";
import { startGitHub } from "../support/github/server.ts";
import { folder, tempDir } from "../support/project.ts";

function setUp(github, onLine) {
  const project = folder(tempDir());
  const lines = [];
  const log = { info: () => {}, relay: onLine ?? ((text) => lines.push(text)) };
  const context = {
    project: { dir: project.dir, options: { env: process.env } },
    log,
    github,
    target: "staging",
    schema: "finance",
  };
  const run = (...pipelines) =>
    runPipelines(
      pipelines.map((one) => ({ timeoutMs: 600_000, ...one })),
      context,
    );
  return { project, lines, run };
}

test("commands run side by side in the project's folder, and one failure stops no other", async () => {
  const { lines, run } = setUp();
  const meet = (mine, other) => `touch ${mine}; until [ -e ${other} ]; do sleep 0.05; done`;
  const runs = await run(
    { name: "a", start: { command: `${meet("a", "b")}; exit 3` } },
    { name: "b", start: { command: `${meet("b", "a")}; printf loaded` } },
  );
  expect(runs).toMatchObject([{ status: "failed", failure: "It ended with exit code 3." }, { status: "success" }]);
  expect(lines).toEqual(["[b] loaded\n"]);
});

test("a timeout stops the command and what it started", async () => {
  // The time is up as soon as the command has begun.
  const timer = new AbortController();
  const timeout = jest.spyOn(AbortSignal, "timeout").mockReturnValueOnce(timer.signal);
  const { project, run } = setUp(undefined, () => timer.abort());
  const command = `sh -c 'trap "touch stopped; exit" TERM; echo begun; while :; do sleep 0.1; done' & wait`;
  expect(await run({ name: "slow", start: { command }, timeoutMs: 3000 })).toMatchObject([
    { status: "failed", failure: "It did not end within its timeout." },
  ]);
  expect([project.exists("stopped"), timeout.mock.calls]).toEqual([true, [[3000]]]);
});

test("a workflow is followed to its end", async () => {
  const github = await startGitHub();
  try {
    github.workflows.set("good.yml", { conclusion: "success" });
    github.workflows.set("bad.yml", { conclusion: "cancelled" });
    const pipelines = ["good", "bad", "absent"].map((name) => ({
      name,
      start: { workflow: `${name}.yml`, inputs: {} },
    }));
    expect(await setUp(github.context()).run(...pipelines)).toMatchObject([
      { status: "success", url: expect.stringContaining("/actions/runs/") },
      { status: "failed", failure: "Its workflow run ended as cancelled." },
      { status: "failed", failure: expect.stringContaining("has workflow_dispatch") },
    ]);
    expect(await setUp().run(pipelines[0])).toMatchObject([{ failure: expect.stringContaining("GITHUB_TOKEN") }]);
  } finally {
    await github.stop();
  }
});

test("a workflow gets the target and schema only through the inputs that it declares", async () => {
  const github = await startGitHub();
  try {
    const { project, run } = setUp(github.context({ defaultBranch: "main", deployBranch: "next" }));
    project.write({
      ".git/HEAD": "",
      ".github/workflows/told.yml": "on: {workflow_dispatch: {inputs: {dbt-ts-target: {}, target: {}, into: {}}}}",
      ".github/workflows/plain.yml": "on: workflow_dispatch",
    });
    for (const name of ["told", "plain"]) {
      github.workflows.set(`${name}.yml`, {});
      const inputs = name === "told" ? { into: `raw_$\{DBT_TS_TARGET_SCHEMA}_$HOME` } : {};
      await run({ name, start: { workflow: `${name}.yml`, inputs } });
    }
    expect(github.runs.map(({ ref, inputs }) => [ref, inputs])).toEqual([
      ["next", { "dbt-ts-target": "staging", into: "raw_finance_$HOME" }],
      ["next", {}],
    ]);
  } finally {
    await github.stop();
  }
});

test("a pipeline is matched by source and table, by schema and table, or by source", () => {
  const source = { source_name: "shop", name: "orders", schema: "RAW", identifier: "orders_v2" };
  const pipelines = ["shop.orders", "raw.orders_v2", "shop", "raw", "shop.order"].map((name) => ({
    name,
    loads: [{ name }],
  }));
  expect(pipelinesLoading(pipelines, [source]).map(({ name }) => name)).toEqual([
    "shop.orders",
    "raw.orders_v2",
    "shop",
  ]);
});

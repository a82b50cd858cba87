import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { runWorkflow } from "../../src/github/dispatch.ts";
import { type GitHubStandIn, startGitHub } from "../support/github/server.ts";

let github: GitHubStandIn;
beforeEach(async () => {
  github = await startGitHub();
});
afterEach(() => github.stop());

const run = (options) => runWorkflow(github.context(), { workflow: "load.yml", timeoutMs: 600_000, ...options });

test("a workflow is started on the default branch and followed to its end", async () => {
  github.workflows.set("load.yml", { looks: 1 });
  const started = [];
  const outcome = await run({ inputs: { day: "monday" }, onStart: (url) => started.push(url) });
  expect(outcome).toEqual({ conclusion: "success", url: expect.stringMatching(/runs\/9000$/) });
  expect(started).toEqual([outcome.url]);
  expect(github.runs).toMatchObject([{ ref: "main", inputs: { day: "monday" } }]);
});

test("after a 204, the new run is followed and not an earlier one", async () => {
  github.namesDispatchedRun = false;
  github.runs.push({ id: 8000, workflow: "load.yml", ref: "main", conclusion: "success" });
  github.workflows.set("load.yml", { conclusion: "failure" });
  expect(await run()).toEqual({ conclusion: "failure", url: expect.stringMatching(/runs\/9001$/) });
});

test("a server that refuses return_run_details is asked again without it", async () => {
  github.namesDispatchedRun = "refuses";
  github.workflows.set("load.yml", {});
  expect((await run()).conclusion).toBe("success");
  expect(github.runs).toHaveLength(1);
});

test("a dispatch whose reply is lost is not sent twice, and the wait outlives errors", async () => {
  github.workflows.set("load.yml", {});
  github.fail(500, { operation: "actions/create-workflow-dispatch", applied: true });
  github.fail(429, { operation: "actions/get-workflow-run" });
  github.fail(500, { operation: "actions/get-workflow-run" });
  expect((await run()).conclusion).toBe("success");
  expect(github.runs).toHaveLength(1);
});

test.each([
  [403, "GitHub answered 403"],
  [409, "GitHub answered 409"],
  [429, "success"],
  [500, "success"],
])(
  "a dispatch answered with %i starts the workflow at most once, and the next run follows its own",
  async (status, outcome) => {
    github.workflows.set("load.yml", {});
    github.fail(status, { operation: "actions/create-workflow-dispatch" });
    expect(await run().then(({ conclusion }) => conclusion, String)).toContain(outcome);
    const started = Number(outcome === "success");
    expect(github.runs).toHaveLength(started);

    github.workflows.set("load.yml", { conclusion: "failure" });
    expect((await run()).conclusion).toBe("failure");
    expect(github.runs).toHaveLength(started + 1);
  },
);

test("the wait ends at the timeout", async () => {
  github.workflows.set("load.yml", { looks: Number.POSITIVE_INFINITY });
  expect((await run({ timeoutMs: 1 })).conclusion).toBe("timeout");
});

test("a signal ends the wait with its reason", async () => {
  github.workflows.set("load.yml", { looks: Number.POSITIVE_INFINITY });
  const controller = new AbortController();
  const reason = new Error("interrupted");
  await expect(run({ signal: controller.signal, onStart: () => controller.abort(reason) })).rejects.toBe(reason);
});

test("an unknown workflow and a missing permission each say what to do", async () => {
  await expect(run()).rejects.toMatchObject({
    diagnostics: [{ fix: expect.stringContaining(".github/workflows/load.yml is on the default branch") }],
  });
  github.workflows.set("load.yml", {});
  github.permissions.actions = "read";
  await expect(run()).rejects.toMatchObject({ diagnostics: [{ fix: expect.stringContaining('"actions: write"') }] });
});

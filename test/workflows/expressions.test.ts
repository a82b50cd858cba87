// act ignores concurrency and lacks job.workflow_sha, so GitHub's own evaluator checks those expressions.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { repoRoot, tempDir } from "../support/project.ts";

const workflow = parse(readFileSync(join(repoRoot, ".github/workflows/dbt.yml"), "utf8"));
const { dbt, queue } = workflow.jobs;

function evaluate(expression, contexts) {
  const tree = new Parser(new Lexer(expression).lex().tokens, Object.keys(contexts), []).parse();
  const value = new Evaluator(tree, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate();
  return JSON.parse(JSON.stringify(value, data.replacer));
}
const render = (text, contexts) => text.replace(/\$\{\{(.*?)\}\}/gs, (_, expression) => evaluate(expression, contexts));

/** The queue of a call. */
function group(...call) {
  return rendered(dbt.concurrency.group, ...call);
}

function rendered(text, event, inputs = {}, github = {}) {
  const defaults = Object.entries(workflow.on.workflow_call.inputs).map(([name, input]) => [name, input.default ?? ""]);
  const contexts = {
    github: { event_name: event, event: {}, ref: "refs/heads/main", run_id: "1", run_attempt: "1", ...github },
    inputs: { ...Object.fromEntries(defaults), ...inputs },
  };
  const outputs = evaluate(queue.if, contexts) ? { hash: hashIn(contexts) } : {};
  return render(text, { ...contexts, needs: { queue: { outputs } } });
}

function hashIn(contexts) {
  const [{ env, run }] = queue.steps;
  const output = join(tempDir(), "output");
  execFileSync("bash", ["-c", run], {
    env: { ...process.env, CALL: render(env.CALL, contexts), GITHUB_OUTPUT: output },
  });
  return readFileSync(output, "utf8").match(/^hash=(\w+)$/m)[1];
}

test("ticks and pushes share a queue, and nothing that runs is cancelled", () => {
  expect(group("push")).toBe(group("schedule", {}, { run_id: "2" }));
  expect([workflow.concurrency, dbt.concurrency["cancel-in-progress"]]).toEqual([undefined, false]);
});

test("nothing can displace a run that someone asked for", () => {
  const groups = [
    group("schedule"),
    group("workflow_dispatch", { schedule: "nightly" }),
    group("workflow_dispatch", { schedule: "nightly" }, { run_id: "2" }),
    group("repository_dispatch", {}, { run_id: "3" }),
    group("push", {}, { run_id: "4", run_attempt: "2" }),
  ];
  expect(new Set(groups).size).toBe(groups.length);
});

test("a run leaves the queue only where other jobs can see its lease, and dbt-ts is told so", () => {
  const { DBT_TS_QUEUE } = dbt.steps.find(({ id }) => id === "dbt").env;
  const outside = [];
  for (const event of ["push", "workflow_dispatch"]) {
    for (const store of ["branch", "", "cache", ".dbt-ts/state", "/mnt/state"]) {
      const call = [event, { "state-store": store }];
      const isOutside = !group(...call).endsWith("queue");
      expect(rendered(DBT_TS_QUEUE, ...call) === "outside").toBe(isOutside);
      if (isOutside) outside.push(`${event} ${store}`);
    }
  }
  expect(outside).toEqual(["workflow_dispatch branch", "workflow_dispatch ", "workflow_dispatch /mnt/state"]);
});

test.each([
  "project-dir",
  "environment",
  "target",
  "target-schema",
  "deploy-branch",
  "command",
  "selector",
  "vars",
  "concurrency-group",
])("calls that differ in %s do not displace each other", (name) => {
  expect(group("schedule", { [name]: "a" })).not.toBe(group("schedule", { [name]: "b" }));
});

test("long vars leave the name within GitHub's 400 characters", () => {
  const vars = `{ids: [${"1234, ".repeat(200)}]}`;
  for (const inputs of [{ vars }, { command: `build --vars '${vars}'` }])
    expect(group("push", inputs).length).toBeLessThan(400);
});

test("with the cache store, no two calls for a project overlap", () => {
  const cache = { "state-store": "cache" };
  expect(group("schedule", { ...cache, selector: "a" })).toBe(group("workflow_dispatch", { ...cache, vars: "b" }));
});

test("a tick queues with the pushes to the branch that it deploys, and checks that branch out", () => {
  const inputs = { "deploy-branch": "next" };
  expect(group("schedule", inputs)).toBe(group("push", inputs, { ref: "refs/heads/next" }));
  expect(group("schedule", inputs)).not.toBe(group("push", inputs));

  const checksOut = (event_name, ref_name, event = { repository: { default_branch: "main" } }) =>
    evaluate(dbt.steps[1].if, { inputs, github: { event_name, ref_name, ref: `refs/heads/${ref_name}`, event } });
  expect([checksOut("schedule", "main", {}), checksOut("workflow_dispatch", "main")]).toEqual([true, true]);
  expect([checksOut("push", "main"), checksOut("workflow_dispatch", "feature")]).toEqual([false, false]);
});

test("closing a pull request waits for its build, though the ref is another once it is merged", () => {
  const pull = (number, ref) => group("pull_request", {}, { ref, event: { pull_request: { number } } });
  expect(pull(7, "refs/heads/main")).toBe(pull(7, "refs/pull/7/merge"));
  for (const other of [pull(70, "refs/heads/main"), group("push")]) expect(pull(7, "refs/heads/main")).not.toBe(other);
});

test("the action comes from the workflow's own repository and commit", () => {
  const contexts = { inputs: {}, job: { workflow_repository: "fork/dbt-ts", workflow_sha: "abc" } };
  const { REPOSITORY, REF } = dbt.steps.find(({ id }) => id === "source").env;
  expect(render(`${REPOSITORY}@${REF}`, contexts)).toBe("fork/dbt-ts@abc");
});

test("runs-on takes a label or a list", () => {
  const runsOn = (value) => evaluate(dbt["runs-on"].slice(3, -2), { inputs: { "runs-on": value } });
  expect([runsOn("big"), runsOn('["self-hosted", "arm"]')]).toEqual(["big", ["self-hosted", "arm"]]);
});

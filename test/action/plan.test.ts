import { expect, test } from "@jest/globals";
import { planRun } from "../../src/action/plan.ts";

const onMain = (event) => ({ event, ref: "refs/heads/main", defaultBranch: "main" });
const pull = (fields) => ({ ...onMain("pull_request"), pullRequest: { number: 7, ...fields } });
const plan = (event, { command = "", file = false, ...inputs } = {}) =>
  planRun({ command: command.split(" ").filter(Boolean), schedules: [], byHand: [], ...inputs }, event, file);

test.each([
  ["a push", onMain("push"), {}, "build"],
  ["a tick", onMain("schedule"), {}, "build --only-stale"],
  ["a tick with a selector", onMain("schedule"), { selector: "hourly" }, "build --only-stale --selector hourly"],
  ["a push to the deploy branch", { ...onMain("push"), ref: "refs/heads/next", deployBranch: "next" }, {}, "build"],
  [
    "a run by hand",
    onMain("workflow_dispatch"),
    { file: true, selector: "s", byHand: ["--select", "a"] },
    "build --select a",
  ],
  [
    "one with a schedule's settings",
    onMain("workflow_dispatch"),
    { schedules: ["a"], byHand: ["--full-refresh"] },
    "schedule run a --full-refresh",
  ],
  ["a push with schedules", onMain("push"), { file: true }, "schedule run"],
  ["named schedules", onMain("workflow_dispatch"), { file: true, schedules: ["a", "b"] }, "schedule run a b"],
  ["named schedules without the file", onMain("workflow_dispatch"), { schedules: ["a"] }, "schedule run a"],
])("%s deploys", (_, event, inputs, args) => {
  expect(plan(event, inputs)).toEqual({ args: args.split(" "), deploys: true, warnings: [] });
});

test.each([
  ["another branch", { ...onMain("push"), ref: "refs/heads/feature" }, { file: true }, "precompile"],
  ["the default branch, in a call for another", { ...onMain("push"), deployBranch: "next" }, {}, "precompile"],
  ["a tag named as the default branch", { ...onMain("push"), ref: "refs/tags/main" }, {}, "precompile"],
  ["an unknown default branch", { event: "push", ref: "refs/heads/undefined" }, {}, "precompile"],
  ["a pull request", pull(), { file: true, selector: "hourly" }, "review"],
  ["a pull request with a build", pull(), { reviewBuild: "ci" }, "review --build ci"],
  ["a fork", pull({ withoutSecrets: true }), { reviewBuild: "ci" }, "review"],
  ["the merge queue", onMain("merge_group"), { reviewBuild: "ci" }, "review"],
  ["closing", pull({ closed: true }), { reviewBuild: "ci" }, "review --clean ci"],
  ["closing without a build", pull({ closed: true }), {}, ""],
  ["closing a fork's", pull({ closed: true, withoutSecrets: true }), { reviewBuild: "ci" }, ""],
  ["a command", pull(), { command: "test", selector: "s" }, "test --selector s"],
  ["a flag before the command", pull(), { command: "--debug run", selector: "s" }, "--debug run --selector s"],
  ["a subcommand", pull(), { command: "source freshness", selector: "s" }, "source freshness --selector s"],
  ["a command that selects nothing", pull(), { command: "run-operation x", selector: "s" }, "run-operation x"],
  ["forced schedules", onMain("push"), { command: "schedule run --force", schedules: ["a"] }, "schedule run --force a"],
])("%s", (_, event, inputs, args) => {
  const planned = plan(event, inputs);
  expect(planned.args.join(" ")).toBe(args);
  expect(planned.deploys).toBeUndefined();
});

test.each([
  [onMain("push"), { file: true, selector: "s" }, "selector input does not apply"],
  [onMain("push"), { command: "build", schedules: ["a"] }, "schedule input does not apply to build"],
  [{ ...onMain("workflow_dispatch"), ref: "refs/heads/x" }, { schedules: ["a"] }, "only on the default branch"],
])("an input that would be lost gives a warning", (event, inputs, cause) => {
  expect(plan(event, inputs).warnings).toMatchObject([{ cause: expect.stringContaining(cause) }]);
});

test("pull_request_target is refused, whatever the command", () => {
  for (const command of ["", "build"]) {
    expect(() => plan(onMain("pull_request_target"), { command })).toThrow(/does not run on pull_request_target/);
  }
});

test("a dispatch cannot slip an option in as a schedule's name", () => {
  expect(() => plan(onMain("repository_dispatch"), { schedules: ["--target=dev"] })).toThrow(/is no name/);
});

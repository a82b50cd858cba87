// action.yml, the reusable workflow, the code and docs/action.md each list the inputs and outputs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { readInputs } from "../../src/action/inputs.ts";
import { actionMetadata, runAction } from "../support/action.ts";
import { createProject, repoRoot } from "../support/project.ts";

const read = (path) => readFileSync(join(repoRoot, path), "utf8");
const workflow = parse(read(".github/workflows/dbt.yml"));
const call = workflow.on.workflow_call;
const inputs = Object.keys(actionMetadata.inputs);
const outputs = Object.keys(actionMetadata.outputs);
const AS_SECRETS = {
  "secret-env": "DBT_ENV",
  profiles: "DBT_PROFILES",
  "github-token": "DBT_GITHUB_TOKEN",
  "alert-webhook": "DBT_ALERT_WEBHOOK",
  "heartbeat-url": "DBT_HEARTBEAT_URL",
};

/** The first column of the table in docs/action.md that has this heading. */
function documented(heading) {
  const table = read("docs/action.md")
    .split("\n\n")
    .find((block) => block.startsWith(`| ${heading} `));
  return [...table.matchAll(/^\| `(.+?)`/gm)].map(([, name]) => name);
}

test("the docs list every input, output and secret", () => {
  expect(documented("Input")).toEqual(inputs);
  expect(documented("Output")).toEqual(outputs);
  expect(documented("Secret")).toEqual(Object.keys(call.secrets));
  expect(documented("Further input")).toEqual(Object.keys(call.inputs).filter((name) => !inputs.includes(name)));
});

test.each(inputs)("the action reads %s", (name) => {
  const unset = readInputs("/");
  process.env[`INPUT_${name.toUpperCase()}`] = "A=1";
  const set = readInputs("/");
  delete process.env[`INPUT_${name.toUpperCase()}`];
  expect(set).not.toEqual(unset);
});

test("the action sets every output", async () => {
  const run = await runAction({
    workspace: createProject().dir,
    inputs: { command: "precompile" },
    env: { PATH: "/" },
  });
  expect(Object.keys(run.outputs)).toEqual(outputs);
});

test("the reusable workflow passes on every input and output, and declares no permissions", () => {
  const { dbt } = workflow.jobs;
  const passed = dbt.steps.find(({ id }) => id === "dbt").with;
  expect(Object.keys(passed)).toEqual(inputs);
  for (const name of inputs) {
    expect(passed[name]).toContain(name in AS_SECRETS ? ` secrets.${AS_SECRETS[name]} ` : ` inputs.${name} `);
    if (!(name in AS_SECRETS)) expect(call.inputs[name]).toEqual({ ...actionMetadata.inputs[name], type: "string" });
  }
  for (const name of outputs) {
    expect(call.outputs[name].value).toContain(` jobs.dbt.outputs.${name} `);
    if (name !== "report" && name !== "site") expect(dbt.outputs[name]).toContain(` steps.dbt.outputs.${name} `);
  }
  expect(dbt.outputs.report).toBe(dbt.steps.at(-1).with.name);
  expect([workflow.permissions, dbt.permissions]).toEqual([undefined, undefined]);
});

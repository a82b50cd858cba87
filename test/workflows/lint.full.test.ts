import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { expectExit, runCli } from "../support/cli.ts";
import { documentedWorkflows } from "../support/documented-workflows.ts";
import { commitAll } from "../support/git.ts";
import { createProject, profilesYaml, repoRoot } from "../support/project.ts";
import { lintWorkflows } from "../support/workflow-linters.ts";

const read = (dir, path) => readFileSync(join(dir, path), "utf8");
const workflowsIn = (dir) =>
  Object.fromEntries(
    readdirSync(join(dir, ".github/workflows")).map((name) => [
      `.github/workflows/${name}`,
      read(dir, `.github/workflows/${name}`),
    ]),
  );

/** actionlint checks inputs, secrets and outputs only against local files, so callers are also linted as if local. */
async function lintCallers(callers) {
  const local = Object.entries(callers).map(([path, text]) => [
    path.replace(/workflows\//, "$&local-"),
    text.replace(/OWNER\/dbt-ts(\/[^@]+)?@v2/g, (_, file = "/") => `.${file} # zizmor: ignore[self-repository]`),
  ]);
  const own = { "action.yml": read(repoRoot, "action.yml"), "dist/action.js": "", ...workflowsIn(repoRoot) };
  return (await lintWorkflows(callers)) + (await lintWorkflows({ ...own, ...Object.fromEntries(local) }));
}

test("the repository's own workflows pass, also against the action that the reusable one checks out", async () => {
  const action = read(repoRoot, "action.yml");
  const checkedOut = { ".dbt-ts/action/action.yml": action, ".dbt-ts/action/dist/action.js": "" };
  expect(await lintWorkflows({ ...workflowsIn(repoRoot), ...checkedOut })).toBe("");
});

test("the workflows in the docs pass", async () => {
  const documented = documentedWorkflows();
  expect(Object.keys(documented).length).toBeGreaterThan(6);
  expect(await lintCallers(documented)).toBe("");
});

test("the workflows that setup writes pass", async () => {
  const prod = { type: "postgres", host: "{{ env_var('HOST') }}", sslkey: "{{ env_var('KEY') }}" };
  const crons = ["@weekly", "* * * * *", "0 6 L * *", "5/20 1-5 * JAN-MAR 5-7"];
  const project = createProject({
    "profiles.yml": profilesYaml({ prod }),
    "schedules.yml": JSON.stringify({
      schedules: crons.map((cron, index) => ({ name: `s${index}`, cron, timezone: "Asia/Tokyo" })),
      pipelines: [{ name: "shop", loads: ["shop"], workflow: "load.yml" }],
    }),
  });
  createProject({ "profiles.yml": null }, project.path("second"));
  commitAll(project.dir);
  for (const cwd of [project.dir, project.path("second")]) {
    expectExit(
      await runCli(["setup", "--uses", "OWNER/dbt-ts", ...(cwd === project.dir ? ["--pages"] : [])], {
        cwd,
        env: { PATH: process.env.PATH },
      }),
    );
  }
  expect(Object.keys(workflowsIn(project.dir))).toHaveLength(4);
  expect(await lintCallers(workflowsIn(project.dir))).toBe("");
});

test("the linters do find a wrong input and an injection", async () => {
  const problems = await lintCallers({
    ".github/workflows/bad.yml": `on: issues
permissions: {}
jobs:
  a:
    uses: OWNER/dbt-ts/.github/workflows/dbt.yml@v2
    with: { tagret: prod }
  b:
    runs-on: ubuntu-latest
    steps:
      - run: echo \${{ github.event.issue.title }}
`,
  });
  expect(problems).toContain('input "tagret" is not defined');
  expect(problems).toContain("template-injection");
});

import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { runAction } from "../support/action.ts";
import { expectExit } from "../support/cli.ts";
import { git } from "../support/git.ts";
import { startGitHub } from "../support/github/server.ts";
import { profilesYaml } from "../support/project.ts";
import { checkOutPullRequest, createRepository, watchDbt } from "./history.ts";

let github: Awaited<ReturnType<typeof startGitHub>>;
beforeEach(async () => {
  github = await startGitHub();
});
afterEach(() => github.stop());

function runOn(checkout, options = {}) {
  github.pullHeads.set(7, checkout.headSha);
  return runAction({ ...checkout, github, ...options });
}
const changedNames = ({ report }) => report.details.changes.map(({ name }) => name);

test("a macro edit that reaches 400 models gives one comment under the limit, with fences closed and omissions counted", async () => {
  const sql = (index) => `select\n  '${index % 7 === 0 ? "\n```\n</details> @team\n````\n" : ""}' as note,
  ${Array.from({ length: 12 }, (_, column) => `{{ cents('amount_${index}_${column}') }} as amount_${column}`).join(",\n  ")}`;
  const macro = (divisor) => `{% macro cents(x) %}{{ x }} / ${divisor}{% endmacro %}`;
  const models = Array.from({ length: 400 }, (_, index) => [`models/m${index}.sql`, sql(index)]);
  const repository = createRepository({ "macros/cents.sql": macro("100"), ...Object.fromEntries(models) });
  const checkout = checkOutPullRequest(
    repository,
    { "macros/cents.sql": macro("100.0") },
    { meanwhile: { "models/merged_meanwhile.sql": "select 1" } },
  );
  const run = expectExit(await runOn(checkout));

  expect(run.report.details.baseCommit).toBe(checkout.baseSha);
  expect(changedNames(run)).toHaveLength(400);
  const [{ body }, ...others] = github.comments;
  expect(others).toEqual([]);
  expect(Buffer.byteLength(body)).toBeLessThan(65_000);
  expect(body).toContain("### ✅ 400 models change through macro cents\n");
  const outsideFences = body.replace(/^(`{3,})diff\n.*?\n\1$/gms, "");
  expect(outsideFences).not.toMatch(/```|@team/);
  const folds = outsideFences.match(/<details>/g).length;
  expect(outsideFences.match(/<\/details>/g)).toHaveLength(folds);
  expect(body).toContain(`The diffs of ${400 - body.match(/<summary>🟡/g).length} models are left out.`);
  expect(run.summary.match(/^\+ {2}amount_\d+_11 \/ 100.0/gm)).toHaveLength(400);
});

test("the comment follows the pull request through an error and back to no changes, and none is made for those", async () => {
  const repository = createRepository({ "data/dbt/models/a.sql": "select 1" }, "data/dbt");
  const inputs = { "project-dir": "data/dbt" };
  const harmless = checkOutPullRequest(repository, { "README.md": "Words." });
  expect(expectExit(await runOn(harmless, { inputs })).outputs.summary).toBe("No changes");
  expect(github.comments).toEqual([]);

  const broken = checkOutPullRequest(repository, { "data/dbt/dbt_project.yml": "name: [shop" });
  expectExit(await runOn(broken, { inputs }), 2);
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toMatch(/does not compile.*`data\/dbt\/dbt_project.yml:\d`/s);

  // This workflow checks out the branch in place of the merge.
  const mended = checkOutPullRequest(
    repository,
    { "README.md": "More." },
    { meanwhile: { "data/dbt/models/b.sql": "select 2" } },
  );
  git(mended.workspace, "fetch", "--quiet", "--depth=1", "origin", "feature");
  git(mended.workspace, "checkout", "--quiet", mended.headSha);
  expectExit(await runOn(mended, { inputs }));
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toContain("### ✅ No changes");
});

test("a comment that GitHub turns down costs a warning, and the next run posts it", async () => {
  const repository = createRepository({});
  const checkout = checkOutPullRequest(repository, { "dbt_project.yml": "name: [shop" });
  github.fail(409, { operation: "issues/create-comment" });
  const run = expectExit(await runOn(checkout), 2);
  expect(run.summary).toMatch(/does not compile.*Cannot comment on pull request 7: GitHub answered 409/s);
  expect(github.comments).toEqual([]);
  expectExit(await runOn(checkout), 2);
  expect(github.comments).toHaveLength(1);
});

test("a fork's review, with a read-only token and empty secrets, goes to the summary and passes", async () => {
  const variable = (name) => `{{ env_var('${name}') }}`;
  const login = {
    host: "127.0.0.1",
    port: "{{ env_var('PORT') | as_number }}",
    user: "u",
    password: variable("PASSWORD"),
  };
  const prod = { type: "postgres", ...login, dbname: variable("DB"), schema: `analytics${variable("SUFFIX")}` };
  const repository = createRepository({ "profiles.yml": profilesYaml({ prod, ci: prod }), "models/a.sql": "select 1" });
  github.permissions = { contents: "read", "pull-requests": "read" };
  const checkout = checkOutPullRequest(
    repository,
    { "models/a.sql": "select * from {{ target.schema }}.t" },
    { fork: true },
  );
  const run = expectExit(
    await runOn(checkout, { inputs: { "secret-env": "PASSWORD=\nPORT=\nDB=\nSUFFIX=", "review-build": "ci" } }),
  );
  expect(run.summary).toContain("-select 1\n+select * from analytics.t");
  expect(run.log).toContain("The token may not comment");
  expect(github.comments).toEqual([]);
});

test("a fork that gets no profiles.yml still has its files reviewed, while a branch without one fails", async () => {
  const repository = createRepository({ "profiles.yml": null, "models/a.sql": "select 1" });
  const run = expectExit(await runOn(checkOutPullRequest(repository, { "models/a.sql": "select 2" }, { fork: true })));
  expect(run.summary).toMatch(/no dbt profile.*-select 1\n\+select 2/s);
  expectExit(await runOn(checkOutPullRequest(repository, { "models/a.sql": "select 2" })), 2);
  expect(github.comments.at(-1).body).toContain("There is no profiles.yml");
});

test("a merge queue is reviewed in the summary, without secrets, and never builds", async () => {
  const output = (schema) => ({ type: "duckdb", path: "warehouse.duckdb", schema });
  const repository = createRepository({
    "profiles.yml": profilesYaml({ prod: output("analytics"), ci: output("ci") }),
    "models/a.sql": "select 1",
  });
  const changes = { "models/a.sql": `select 'xxx{{ env_var("KEY") }}' as "a|b"` };
  const { workspace, sha, baseSha } = checkOutPullRequest(repository, changes);
  const event = { name: "merge_group", sha, payload: { merge_group: { base_sha: baseSha, head_sha: sha } } };
  const dbt = await watchDbt();
  const inputs = { "review-build": "ci", "secret-env": "KEY=key-<b>`9f3a7c`" };
  const run = expectExit(await runAction({ workspace, github, event, inputs, env: { PATH: dbt.PATH } }));
  expect(run.summary).toContain("xxx***' as");
  expect(run.summary + JSON.stringify(run.report)).not.toContain("9f3a7c");
  expect(dbt.commands()).toEqual(["compile", "compile"]);
  expect(github.comments).toEqual([]);
});

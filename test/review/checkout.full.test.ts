import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readlinkSync, renameSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { loadProject } from "../../src/project/load-project.ts";
import { repositoryOf } from "../../src/review/destination.ts";
import { baseFromRef, baseFromRun } from "../../src/review/revisions/base-commit.ts";
import { checkOutCommit, copyWorkingTree } from "../../src/review/revisions/checkout.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { git } from "../support/git.ts";
import { folder, tempDir } from "../support/project.ts";
import { testEnv } from "../support/python.ts";
import { checkOutPullRequest, createRepository } from "./history.ts";

async function checkOutBoth(cwd, ref, github = undefined) {
  const env = { ...testEnv, no_proxy: "127.0.0.1" };
  const project = loadProject({ cwd, env, vars: {} });
  const repository = await repositoryOf({ project, host: { env, github } });
  const commit = await (github ? baseFromRun(repository, github) : baseFromRef(repository, ref));
  const head = await copyWorkingTree(repository, project, commit);
  const base = await checkOutCommit(repository, project, commit);
  return { head: { ...head, ...folder(head.root) }, base: { ...base, ...folder(base.root) } };
}

test("each checkout has its own revision of files and submodules, and both get what git ignores", async () => {
  const library = createRepository({ "rule.sql": "old" });
  const repository = createRepository({ "my dbt/models/é.sql": "old", "my dbt/models/gone.sql": "old" }, "my dbt");
  git(repository.dir, "-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library.dir, "library");
  symlinkSync("é.sql", repository.path("my dbt/models/link.sql"));
  const commit = repository.commit({ "my dbt/.gitignore": "large.csv" });
  repository.write({
    "library/rule.sql": "new",
    "my dbt/models/é.sql": "new",
    "my dbt/models/gone.sql": null,
    "my dbt/seeds/large.csv": "ignored",
    "node_modules/helper/index.js": "installed",
  });
  const { base, head } = await checkOutBoth(repository.path("my dbt"), commit);

  const files = [
    "library/rule.sql",
    "my dbt/models/link.sql",
    "my dbt/seeds/large.csv",
    "node_modules/helper/index.js",
  ];
  expect(files.map(head.read)).toEqual(["new", "new", "ignored", "installed"]);
  expect(files.map(base.read)).toEqual(["old", "old", "ignored", "installed"]);
  expect([head, base].map((side) => side.exists("my dbt/models/gone.sql"))).toEqual([false, true]);
  expect(readlinkSync(head.path("my dbt/models/link.sql"))).toBe("é.sql");
});

test("a folder outside the repository is refused, and nothing is written to it", async () => {
  const outside = folder(tempDir());
  const { dir } = createRepository({
    "dbt_project.yml": `name: shop\nprofile: shop\nmacro-paths: ["${outside.dir}/macros"]`,
  });
  const run = expectExit(await runCli(["review", "--base", "main"], { cwd: dir }), 2);
  expect(run.stderr).toContain("lies outside the repository");
  expect(outside.exists("macros")).toBe(false);
});

test("a partial, sparse and shallow clone of a private repository is read whole, with a token that is not stored", async () => {
  const origin = createRepository({ "dbt/models/a.sql": "old", "lib/rule.sql": "old" }, "dbt");
  const { sha, headSha } = checkOutPullRequest(origin, { "dbt/models/a.sql": "new", "lib/rule.sql": "new" });
  git(origin.dir, "config", "uploadpack.allowFilter", "true");
  git(origin.dir, "config", "uploadpack.allowAnySHA1InWant", "true");
  const clone = folder(tempDir());
  git(
    clone.dir,
    "clone",
    "-q",
    "--depth=1",
    "--filter=blob:none",
    "--sparse",
    "-b",
    "merge",
    `file://${origin.dir}`,
    ".",
  );
  git(clone.dir, "sparse-checkout", "set", "dbt");

  const encoded = btoa("x-access-token:job-token");
  const server = createServer((request, response) => {
    if (String(request.headersDistinct.authorization) !== `basic ${encoded}`) return response.writeHead(401).end();
    const isFirst = request.method === "GET";
    const args = ["upload-pack", "--stateless-rpc", ...(isFirst ? ["--advertise-refs"] : []), origin.dir];
    const child = spawn("git", args, { env: { ...testEnv, GIT_PROTOCOL: "version=2" } });
    response.setHeader("content-type", `application/x-git-upload-pack-${isFirst ? "advertisement" : "result"}`);
    if (!isFirst) request.pipe(child.stdin);
    child.stdout.pipe(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const serverUrl = `http://127.0.0.1:${server.address().port}`;
  git(clone.dir, "remote", "set-url", "origin", `${serverUrl}/acme/shop`);
  git(clone.dir, "config", `http.${serverUrl}/.extraheader`, "AUTHORIZATION: basic left-by-checkout");

  try {
    const github = { serverUrl, token: "job-token", run: { sha, pullRequest: { headSha } } };
    const { base, head } = await checkOutBoth(clone.path("dbt"), undefined, github);
    const files = ["dbt/models/a.sql", "lib/rule.sql"];
    expect([files.map(base.read), files.map(head.read)]).toEqual([
      ["old", "old"],
      ["new", "new"],
    ]);
    expect(clone.exists("lib")).toBe(false);
    expect(clone.read(".git/config")).not.toContain(encoded);
  } finally {
    server.close();
  }
});

test("a shallow clone that lacks the commit where the work began is an error", async () => {
  const origin = createRepository({});
  checkOutPullRequest(origin, { "models/a.sql": "select 1" });
  const clone = tempDir();
  git(clone, "clone", "-q", "--depth=1", "--no-single-branch", "-b", "feature", `file://${origin.dir}`, ".");
  await expect(checkOutBoth(clone, "origin/main")).rejects.toThrow("too shallow");
});

test("a project whose folder has moved is found in the base", async () => {
  const repository = createRepository({ "old/models/a.sql": "old", "other/dbt_project.yml": "name: other" }, "old");
  git(repository.dir, "mv", "old", "new");
  git(repository.dir, "rm", "-r", "other");
  const { base } = await checkOutBoth(repository.path("new"), "main");
  expect(folder(base.projectDir).read("models/a.sql")).toBe("old");
});

test("a submodule is read at its pinned commits when it is bumped or removed, or else named as missing", async () => {
  const library = createRepository({ "rule.sql": "old" });
  const repository = createRepository({});
  git(repository.dir, "-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library.dir, "models/lib");
  const first = repository.commit({});
  const rules = ({ base, head }) => [base, head].map((copy) => copy.exists(RULE) && copy.read(RULE));
  const RULE = "models/lib/rule.sql";

  const bumped = library.commit({ "rule.sql": "new" });
  git(repository.path("models/lib"), "fetch", "--quiet");
  git(repository.dir, "update-index", "--cacheinfo", `160000,${bumped},models/lib`);
  git(repository.dir, "commit", "--quiet", "--message=Bump");
  expect(rules(await checkOutBoth(repository.dir, first))).toEqual(["old", "new"]);

  const clone = tempDir();
  git(clone, "clone", "--quiet", repository.dir, ".");
  expect((await checkOutBoth(clone, first)).head.missing).toEqual(["models/lib"]);

  git(repository.dir, "rm", "--force", "models/lib");
  expect(rules(await checkOutBoth(repository.dir, first))).toEqual(["old", false]);
});

test("a pre-commit hook in a linked worktree sees the true changes, and no secret that came as a var", async () => {
  const sql = (column) => `select '{{ var("DBT_ENV_SECRET_SALT") }}' as ${column}`;
  const repository = createRepository({ "dbt/models/a.sql": sql("x"), "dbt/models/b.sql": "select 1" }, "dbt");
  const linked = folder(tempDir());
  git(repository.dir, "worktree", "add", "--quiet", linked.dir);
  linked.write({ "dbt/models/a.sql": sql("x, 1 as y") });
  const gitDir = git(linked.dir, "rev-parse", "--absolute-git-dir");
  const env = { GIT_DIR: gitDir, GIT_INDEX_FILE: `${gitDir}/index` };
  const args = ["review", "--base", "main", "--vars", "{DBT_ENV_SECRET_SALT: pepper-5d1c}"];
  const run = expectExit(await runCli(args, { cwd: linked.path("dbt"), env }));
  expect(run.report.details.changes).toMatchObject([{ name: "a", status: "modified" }]);
  expect(run.stdout).toContain("+select '***' as x, 1 as y");
  expect(run.output + JSON.stringify(run.report)).not.toContain("5d1c");
});

test("a review writes through no link and to no package outside, and its copies go when it is killed", async () => {
  const model = (value) => `import { model, sql } from "dbt-ts";
    export default model({}, () => sql.table({ id: "integer" })\`select ${value} as id\`);`;
  const outside = folder(tempDir());
  outside.write({ "dbt_project.yml": "name: outside", "models/kept.ts": model(1), "models/gone.ts": model(1) });
  const repository = createRepository({
    "packages.yml": `packages: [{local: "${outside.dir}"}]`,
    "models/a.ts": model(1),
  });
  repository.write({ "dbt_packages/.keep": "" });
  symlinkSync(outside.dir, repository.path("dbt_packages/outside"));
  expectExit(await runCli(["precompile"], { cwd: repository.dir }));
  renameSync(repository.path("models/a.sql"), outside.path("a.sql"));
  symlinkSync(outside.path("a.sql"), repository.path("models/a.sql"));
  outside.write({ "models/kept.ts": model(2), "models/gone.ts": null });
  repository.write({ "models/a.ts": model(2) });
  const texts = () => ["models/kept.sql", "models/gone.sql", "a.sql"].map(outside.read);
  const before = texts();

  // This dbt is started once both copies are precompiled, and kills the review.
  const [bin, scratch] = [folder(tempDir()), tempDir()];
  // It notes the review's id when asked for its version: by the second compile, its parent may be another process.
  bin.write({
    dbt: `#!/bin/sh
if [ "$1" = compile ]; then kill -9 "$(cat "$0.pid")"; else echo $PPID > "$0.pid"; echo "Running with dbt=1.12.0"; fi\n`,
  });
  chmodSync(bin.path("dbt"), 0o755);
  const env = { PATH: bin.dir + delimiter + testEnv.PATH, TMPDIR: scratch };
  expect((await runCli(["review", "--base", "main"], { cwd: repository.dir, env })).signal).toBe("SIGKILL");
  expect(texts()).toEqual(before);
  while (readdirSync(scratch).length > 0) await setTimeout(50);
});

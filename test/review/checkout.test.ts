import { once } from "node:events";
import { readlinkSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "@jest/globals";
import { openRepository } from "../../src/git/git.ts";
import { loadProject } from "../../src/project/load-project.ts";
import { baseFromRun } from "../../src/review/revisions/base-commit.ts";
import { checkOutCommit, copyWorkingTree } from "../../src/review/revisions/checkout.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { git } from "../support/git.ts";
import { folder, tempDir } from "../support/project.ts";
import { testEnv } from "../support/python.ts";
import { checkOutPullRequest, createRepository } from "./history.ts";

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
  const project = loadProject({ cwd: repository.path("my dbt"), env: testEnv, vars: {} });
  const opened = await openRepository(project.dir, testEnv, "", "");
  const head = folder((await copyWorkingTree(opened, project)).root);
  const base = folder((await checkOutCommit(opened, project, commit)).root);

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

test("the base is fetched with the job's token alone, which is neither stored nor shown", async () => {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(...request.headersDistinct.authorization);
    response.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const serverUrl = `http://127.0.0.1:${server.address().port}`;
  const { workspace, sha, headSha } = checkOutPullRequest(createRepository({}), {});
  git(workspace, "remote", "set-url", "origin", `${serverUrl}/acme/shop`);
  git(workspace, "config", `http.${serverUrl}/.extraheader`, "AUTHORIZATION: basic left-by-checkout");

  const github = { serverUrl, token: "job-token", run: { sha, pullRequest: { headSha } } };
  const repository = await openRepository(workspace, { ...testEnv, no_proxy: "127.0.0.1" });
  const failure = await baseFromRun(repository, github).catch((cause) => cause.message);
  server.close();
  const encoded = btoa("x-access-token:job-token");
  expect(seen).toEqual([`basic ${encoded}`]);
  expect(failure).toMatch(/^git fetch failed/);
  expect(failure + folder(workspace).read(".git/config")).not.toContain(encoded);
});

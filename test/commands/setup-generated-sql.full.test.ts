import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import which from "which";
import { parse } from "yaml";
import { modelOf, SOURCES } from "../precompile/support.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { commitAll, git } from "../support/git.ts";
import { createProject, folder, tempDir } from "../support/project.ts";

const env = { PATH: tempDir() };
symlinkSync(which.sync("git"), join(env.PATH, "git"));
const SETUP = ["setup", "--uses", "acme/dbt-ts"];

test("git and sqlfluff are told which SQL is generated, also after a merge, and pre-commit gets one hook", async () => {
  const root = folder(tempDir());
  const hooks = "# Ours\nci: {autofix_prs: false}\nrepos:\n  - repo: meta\n    hooks: [{id: identity}]\n";
  root.write({ ".sqlfluff": "", ".pre-commit-config.yaml": hooks });
  const files = { ".gitattributes": "*.csv -diff", "models/sources.yml": SOURCES, "models/by_hand.sql": "select 1" };
  const project = createProject({ ...files, "models/my [old]/a.ts": modelOf("t") }, root.path("data/my shop"));
  commitAll(root.dir);
  const run = async (...words) => expectExit(await runCli(words, { cwd: project.dir, env }));
  expect((await run(...SETUP)).stdout).toMatch(
    /edited +data\/my shop\/\.gitattributes\nadded +\S+ shop\/\.sqlfluffignore/,
  );
  expect((await run(...SETUP)).report.summary).toContain("Every file is there already");

  const written = root.read(".pre-commit-config.yaml");
  const id = "dbt-ts-precompile-data-my-shop";
  expect(written).toContain("# Ours\n");
  expect(parse(written)).toMatchObject({
    ci: { skip: [id] },
    repos: [{ repo: "meta" }, { hooks: [{ id, entry: "dbt-ts precompile --project-dir 'data/my shop'" }] }],
  });

  commitAll(root.dir);
  for (const name of ["c", "b"]) {
    git(root.dir, "switch", "--create", name, "main");
    project.write({ [`models/${name}.ts`]: modelOf("t") });
    await run("precompile");
    commitAll(root.dir);
  }
  git(root.dir, "switch", "c");
  git(root.dir, "merge", "--no-edit", "b");
  await run("precompile", "--check");
  expect(git(root.dir, "ls-files", ":(attr:linguist-generated)").replaceAll("data/my shop/", "").split("\n")).toEqual([
    "models/b.sql",
    "models/c.sql",
    "models/my [old]/a.sql",
  ]);
  expect(project.read(".sqlfluffignore")).toContain("/models/c.sql\n/models/b.sql\n/models/my \\[old\\]/a.sql\n");
  expect(project.read(".gitattributes")).toMatch(/^\*\.csv -diff\n/);
});

test("a project with neither tool gets no file for them, and precompile starts no list by itself", async () => {
  const project = createProject({ "models/sources.yml": SOURCES, "models/a.ts": modelOf("t") });
  commitAll(project.dir);
  const have = () => [".gitattributes", ".sqlfluffignore", ".pre-commit-config.yaml"].filter(project.exists);
  expectExit(await runCli(["precompile"], { cwd: project.dir, env }));
  expect(have()).toEqual([]);
  expectExit(await runCli(SETUP, { cwd: project.dir, env }));
  expect(have()).toEqual([".gitattributes"]);
});

test("a file of someone's own in the place of the schedules' JSON Schema stays", async () => {
  const project = createProject({ ".dbt-ts/schedules.schema.json": '{"title": "mine"}' });
  commitAll(project.dir);
  expectExit(await runCli(SETUP, { cwd: project.dir, env }));
  expect(project.read(".dbt-ts/schedules.schema.json")).toBe('{"title": "mine"}');
});

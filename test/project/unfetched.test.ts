import { mkdirSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { loadProject } from "../../src/project/load-project.ts";
import { findUnfetched } from "../../src/project/unfetched.ts";
import { duckdb } from "../../src/warehouses/duckdb/adapter.ts";
import { runAction } from "../support/action.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { git } from "../support/git.ts";
import { createProject, folder, tempDir } from "../support/project.ts";

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${"0".repeat(64)}\nsize 12\n`;

test("each pointer and empty submodule that dbt would read is named, and no other", () => {
  const root = folder(tempDir());
  const submodules = [
    "dbt/models/core",
    "dbt/models/old",
    "dbt/macros",
    "dbt/models/full",
    "website",
    "dbt/models/gone",
  ];
  const project = createProject(
    {
      ".dbtignore": "models/old/\nseeds/draft.csv",
      "seeds/rates.csv": POINTER.replaceAll("\n", "\r\n"),
      "seeds/draft.csv": POINTER,
      "seeds/versions.csv": "version\n1\n",
      "models/diagram.png": POINTER,
      "data/other.csv": POINTER,
      "models/full/.gitmodules": '[submodule "inner"]\r\n\tpath = "my inner"\r\n',
      "dbt_packages/lib/dbt_project.yml": "name: lib\nseed-paths: [data]",
      "dbt_packages/lib/data/codes.csv": POINTER,
    },
    root.path("dbt"),
  );
  root.write({ ".gitmodules": submodules.map((path) => `[submodule "${path}"]\n\tpath = ${path}\n`).join("") });
  for (const path of [...submodules.slice(0, -1), "dbt/models/full/my inner"])
    mkdirSync(root.path(path), { recursive: true });

  const found = findUnfetched(loadProject({ cwd: project.dir, env: {}, vars: {} }));

  expect(found.map(({ cause, place }) => cause.match(/submodule (.*) is empty/)?.[1] ?? place.file)).toEqual([
    project.path("seeds/rates.csv"),
    project.path("dbt_packages/lib/data/codes.csv"),
    "models/core",
    "macros",
    "models/full/my inner",
  ]);
});

test("on DuckDB, so is a pointer in place of data that a model or a source may read", async () => {
  const root = folder(tempDir());
  const read = ["dbt/extracts/2026.csv", "dbt/refunds.tsv", "shared/rates.csv"];
  const unread = ["dbt/extracts/draft.csv", "dbt/extracts/chart.png", "website/visits.csv"];
  root.write({
    ".gitattributes": "*.csv filter=lfs\n*.tsv filter=lfs\n*.png filter=lfs\n",
    "dbt/extracts/fetched.csv": "id\n1\n",
    ...Object.fromEntries([...read, ...unread].map((file) => [file, POINTER])),
  });
  const files = {
    ".dbtignore": "draft.csv",
    "models/all.sql": "from 'extracts/*.csv', read_csv('{{ env_var('DIR') }}/rates.csv')",
    "models/sources.yml": "sources: [{name: raw, meta: {external_location: '{name}.tsv'}, tables: [{name: refunds}]}]",
  };
  const project = loadProject({ cwd: createProject(files, root.path("dbt")).dir, env: process.env, vars: {} });
  git(root.dir, "init", "-q");
  git(root.dir, "add", ".");

  const found = await duckdb.preflight({ project }, ["build"]);

  expect(found.map(({ place }) => place.file).sort()).toEqual(read.map(root.path));
  expect(await duckdb.preflight({ project }, ["compile"])).toEqual([]);
});

test("in a clone that fetched neither, both hosts refuse to build, also for a schedule", async () => {
  const origin = createProject({
    "seeds/rates.csv": POINTER,
    "schedules.yml": "schedules: [{ name: daily }]",
    ".gitmodules": '[submodule "core"]\n\tpath = models/core\n\turl = ../core\n',
  });
  git(origin.dir, "init", "-q");
  git(origin.dir, "add", ".");
  git(origin.dir, "update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},models/core`);
  git(origin.dir, "commit", "-qm", "One");
  const clone = tempDir();
  git(clone, "clone", "-q", origin.dir, ".");

  const runs = [
    await runCli(["seed"], { cwd: clone }),
    await runCli(["build", "--only-stale"], { cwd: clone }),
    await runAction({ workspace: clone, inputs: { command: "schedule run daily" } }),
  ];

  for (const run of runs) {
    expect(expectExit(run, 2).output).toMatch(/Git LFS pointer.*submodule models\/core is empty/s);
  }
  expect(origin.exists("warehouse.duckdb")).toBe(false);
});

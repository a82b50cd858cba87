// The reusable workflow's own shell step, against repositories on disk.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { commitAll, git } from "../support/git.ts";
import { folder, repoRoot, tempDir } from "../support/project.ts";

const { steps } = parse(readFileSync(join(repoRoot, ".github/workflows/dbt.yml"), "utf8")).jobs.dbt;
const { run } = steps.find(({ name }) => name === "Fetch submodules and LFS files");

function repositoryWith(files) {
  const repository = folder(tempDir());
  repository.write(files);
  commitAll(repository.dir);
  return repository;
}

/** git-lfs is a stand-in that notes how it was called. */
function fetchIn(origin) {
  const [checkout, home] = [folder(tempDir()), folder(tempDir())];
  git(checkout.dir, "clone", origin.dir, ".");
  home.write({ ".gitconfig": '[protocol "file"]\nallow = always\n', "git-lfs": '#!/bin/sh\necho "lfs $1 in $PWD"\n' });
  spawnSync("chmod", ["+x", home.path("git-lfs")]);
  const env = {
    PATH: `${home.dir}:${process.env.PATH}`,
    HOME: home.dir,
    TOKEN: "t0ken",
    GITHUB_SERVER_URL: "http://127.0.0.1:9",
  };
  const { status, stdout } = spawnSync("bash", ["-eo", "pipefail", "-c", run], {
    cwd: checkout.dir,
    env,
    encoding: "utf8",
  });
  expect(status).toBe(0);
  expect(checkout.read(".git/config")).not.toMatch(/t0ken|extraheader/);
  return { checkout, stdout };
}

test("each submodule is fetched, though another cannot be, and LFS files with it", () => {
  const [gone, models] = [
    repositoryWith({ a: "" }),
    repositoryWith({ "a.csv": "1", ".gitattributes": "*.csv filter=lfs" }),
  ];
  const origin = repositoryWith({ b: "" });
  for (const [{ dir }, path] of [
    [gone, "docs"],
    [models, "shared models"],
  ]) {
    git(origin.dir, "-c", "protocol.file.allow=always", "submodule", "add", dir, path);
  }
  commitAll(origin.dir);
  gone.write({ ".git": null });

  const { checkout, stdout } = fetchIn(origin);
  expect(checkout.read("shared models/a.csv")).toBe("1");
  expect(stdout.match(/^(::warning::A submodule|lfs pull.*)/gm)).toEqual([
    "::warning::A submodule",
    `lfs pull in ${checkout.path("shared models")}`,
  ]);
});

test("Git LFS is needed only where a file is in it", () => {
  expect(fetchIn(repositoryWith({ ".gitattributes": "* text=auto" })).stdout).not.toMatch(/lfs|warning/);
  expect(fetchIn(repositoryWith({ "seeds/a.csv": "", "seeds/.gitattributes": "*.csv filter=lfs" })).stdout).toContain(
    "lfs pull",
  );
});

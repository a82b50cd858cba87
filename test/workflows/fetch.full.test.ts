// The reusable workflow's own shell step, against repositories on disk. It needs git-lfs.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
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
  git(repository.dir, "init", "--initial-branch", "main");
  git(repository.dir, "lfs", "install", "--local");
  commitAll(repository.dir);
  return repository;
}

/** As actions/checkout leaves it, the checkout starts with pointers in place of LFS files. */
function fetchIn(origin, { hasLfs = true } = {}) {
  const [checkout, home] = [folder(tempDir()), folder(tempDir())];
  git(checkout.dir, "-c", "filter.lfs.process=git-lfs filter-process --skip", "clone", `file://${origin.dir}`, ".");
  home.write({ ".gitconfig": '[protocol "file"]\nallow = always\n' });
  if (!hasLfs) writeFileSync(home.path("git-lfs"), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  const env = {
    PATH: `${home.dir}:${process.env.PATH}`,
    HOME: home.dir,
    GIT_CONFIG_NOSYSTEM: "1",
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
    git(origin.dir, "-c", "protocol.file.allow=always", "submodule", "add", `file://${dir}`, path);
  }
  commitAll(origin.dir);
  gone.write({ ".git": null });

  const { checkout, stdout } = fetchIn(origin);
  expect(checkout.read("shared models/a.csv")).toBe("1");
  expect(stdout.match(/^::warning::\w+ \w+/gm)).toEqual(["::warning::A submodule"]);
});

test("Git LFS is needed only where a file is in it", () => {
  expect(fetchIn(repositoryWith({ ".gitattributes": "* text=auto" }), { hasLfs: false }).stdout).not.toContain(
    "warning",
  );
  const origin = repositoryWith({ "seeds/a.csv": "id\n1\n", "seeds/.gitattributes": "*.csv filter=lfs" });
  const without = fetchIn(origin, { hasLfs: false });
  expect(without.stdout).toContain("The runner needs git-lfs");
  expect(without.checkout.read("seeds/a.csv")).toContain("oid sha256:");
  expect(fetchIn(origin).checkout.read("seeds/a.csv")).toBe("id\n1\n");
});

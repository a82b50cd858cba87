import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const repoRoot = fileURLToPath(new URL("../..", import.meta.url));

/** A folder that jest/environment.cjs removes when the test file has ended. */
export function tempDir(): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "dbt-ts-test-")));
  globalThis.tempDirs.push(dir);
  return dir;
}

/** Paths to texts. null removes a file. */
export type Files = Record<string, string | Buffer | null>;

export function folder(dir: string) {
  return {
    dir,
    path: (file: string) => join(dir, file),
    read: (file: string) => readFileSync(join(dir, file), "utf8"),
    exists: (file: string) => existsSync(join(dir, file)),
    write(files: Files) {
      for (const [file, content] of Object.entries(files)) {
        const path = join(dir, file);
        mkdirSync(dirname(path), { recursive: true });
        if (content === null) rmSync(path, { recursive: true, force: true });
        else writeFileSync(path, content);
      }
    },
  };
}

export type TestProject = ReturnType<typeof folder>;

/** A profiles.yml for the profile `shop`. The first output is the default target. */
export function profilesYaml(outputs: Record<string, object>): string {
  return JSON.stringify({ shop: { target: Object.keys(outputs)[0], outputs } }, undefined, 2);
}

/** A dbt project named `shop`, whose target `dev` is warehouse.duckdb in its folder, with `files` laid over it. */
export function createProject(files: Files = {}, dir = tempDir()): TestProject {
  const project = folder(dir);
  project.write({
    "dbt_project.yml": "name: shop\nprofile: shop\n",
    "profiles.yml": profilesYaml({ dev: { type: "duckdb", path: join(dir, "warehouse.duckdb") } }),
    ...files,
  });
  return project;
}

/** A copy of examples/NAME, without what earlier runs left in it. */
export function copyExample(name: string, dir = tempDir()): TestProject {
  const leftOver = /^(target|logs|\.dbt-ts|dbt_packages|.*\.duckdb(\.wal)?)$/;
  cpSync(join(repoRoot, "examples", name), dir, { recursive: true, filter: (path) => !leftOver.test(basename(path)) });
  return folder(dir);
}

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { askVersion } from "../../src/dbt/ask-version.ts";
import { dotEnvApplies } from "../../src/dbt/dot-env.ts";
import { folder, tempDir } from "../support/project.ts";
import { dbtEnvironment, testEnv } from "../support/python.ts";
import { wrappedDbt } from "../support/wrapped-dbt.ts";

async function installedRelease(name: string) {
  const script = `import importlib.metadata as metadata; print(metadata.version("${name}"))`;
  return execFileSync((await dbtEnvironment()).python, ["-c", script], { encoding: "utf8" }).trim();
}

test("behind a wrapper script, dbt names itself and its adapters", async () => {
  const { program } = await wrappedDbt('exec "$DBT" "$@"');
  expect(askVersion(program, { cwd: tempDir(), env: testEnv })).toMatchObject({
    major: 1,
    packages: { "dbt-core": await installedRelease("dbt-core"), "dbt-duckdb": await installedRelease("dbt-duckdb") },
    readsPythonPath: true,
  });
});

test("behind a launcher that drops PYTHONPATH, dbt still names itself, and leaves no file", async () => {
  const { program } = await wrappedDbt('unset PYTHONPATH; exec "$DBT" "$@"');
  const cwd = tempDir();
  expect(askVersion(program, { cwd, env: { ...testEnv, DBT_QUIET: "true" } })).toMatchObject({
    packages: { "dbt-core": await installedRelease("dbt-core") },
    readsPythonPath: false,
  });
  expect(readdirSync(cwd).flatMap((name) => readdirSync(`${cwd}/${name}`))).toEqual([]);
});

test("a shim that chooses its dbt by the folder is asked there, and dbt 1.9 reads no .env", async () => {
  const project = folder(tempDir());
  project.write({ "old/dbt_core-1.9.11.dist-info/METADATA": "" });
  const { PATH } = await wrappedDbt('[ -d old ] && export PYTHONPATH="$PYTHONPATH:$PWD/old"; exec "$DBT" "$@"');
  expect(dotEnvApplies({ cwd: project.dir, env: { ...testEnv, PATH } })).toBe(false);
  expect(dotEnvApplies({ cwd: tempDir(), env: { ...testEnv, PATH } })).toBe(true);
});

test("a dbt that does not start is reported in its own words", async () => {
  const { program } = await wrappedDbt("echo pyenv: dbt: command not found >&2; exit 127");
  expect(() => askVersion(program, { cwd: tempDir(), env: testEnv })).toThrow(/which dbt it is:\npyenv: dbt: command/);
});

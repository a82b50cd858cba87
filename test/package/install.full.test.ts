import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { expectExit, pathWithDbt, start } from "../support/cli.ts";
import { copyExample, repoRoot, tempDir } from "../support/project.ts";

const run = async (program, words, cwd, env) => expectExit(await start(program, words, { cwd, env }).finished);

async function packed() {
  const dir = tempDir();
  const { stdout } = await run("npm", ["pack", "--silent", "--pack-destination", dir], repoRoot);
  return join(dir, stdout.trim());
}

async function gitUrl() {
  const dir = tempDir();
  for (const path of ["package.json", "package-lock.json", "dist", "src"]) {
    cpSync(join(repoRoot, path), join(dir, path), { recursive: true });
  }
  for (const words of ["init -q", "add .", "-c user.name=Test -c user.email=test@example.com commit -qm Release"]) {
    await run("git", words.split(" "), dir);
  }
  return `git+${pathToFileURL(dir)}`;
}

test.each([
  ["npm pack", packed],
  ["a git URL", gitUrl],
])("installed from %s with no other download, it builds the example and its types resolve", async (_from, source) => {
  const shop = copyExample("shop");
  const { compilerOptions, include } = JSON.parse(shop.read("tsconfig.json"));
  shop.write({
    "package.json": '{ "type": "module" }',
    "models/marts/customers.sql": null,
    // With no `paths`, "dbt-ts" can only be the installed package.
    "tsconfig.json": JSON.stringify({ compilerOptions: { ...compilerOptions, paths: undefined }, include }),
  });
  await run("npm", ["install", "--offline", "--allow-git=all", await source()], shop.dir);

  const { stderr } = await run(shop.path("node_modules/.bin/dbt-ts"), ["build"], shop.dir, {
    PATH: await pathWithDbt(),
  });
  expect(stderr).toMatch(/^[1-9]\d* built, 0 skipped, 0 failed/m);

  const tsc = () =>
    start(process.execPath, [join(repoRoot, "node_modules/typescript/bin/tsc")], { cwd: shop.dir }).finished;
  expectExit(await tsc());
  shop.write({ "models/marts/customers.ts": shop.read("models/marts/customers.ts").replace("o.status", "o.statuss") });
  expect((await tsc()).stdout).toContain("Did you mean 'status'?");
});

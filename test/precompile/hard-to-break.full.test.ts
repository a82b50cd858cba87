import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { orderByParents } from "../../src/precompile/order.ts";
import { cliFile, expectExit, start } from "../support/cli.ts";
import type { TestProject } from "../support/project.ts";
import { modelOf, runWithoutDbt, shop } from "./support.ts";

const count = (length: number) => Array.from({ length }, (_, index) => index);
const filesIn = (project: TestProject) =>
  Object.fromEntries(readdirSync(project.path("models")).map((name) => [name, project.read(`models/${name}`)]));

test("a chain of 10,000 models precompiles, and a cycle through all of them is one short error", async () => {
  // The first file to be listed is the far end of the chain.
  const chain = count(9999).map((index) => [`models/m${index}.ts`, modelOf("t", `ref("m${index + 1}")`)]);
  const project = shop({ ...Object.fromEntries(chain), "models/m9999.ts": modelOf('t.select("status")') });
  expectExit(await runWithoutDbt(project, ["precompile"]));
  expect(project.read("models/m0.sql")).toContain("status");
  project.write({ "models/m9999.ts": modelOf("t", 'ref("m0")') });
  const { stderr } = expectExit(await runWithoutDbt(project, ["precompile"]), 2);
  expect(stderr).toMatch(
    /^models\/m0.ts:2: error: .* m0 -> m1 -> .* \(9981 more\) .* m9999 -> m0\.\n.*\n\nStopped by 1 error/,
  );
});

test("one wrong ref that closes many cycles is reported once", () => {
  const parents = { a: ["d"], b: ["a"], c: ["a"], d: ["b", "c"] };
  expect(
    orderByParents(
      ["a"],
      (node) => parents[node],
      () => true,
    ).cycles,
  ).toEqual([["a", "d", "b"]]);
});

/** Runs the command line with a module that loads first. */
function precompileWith(project: TestProject, preload: string) {
  project.write({ "preload.mjs": preload });
  const words = ["--import", pathToFileURL(project.path("preload.mjs")).href, cliFile, "precompile"];
  return start(process.execPath, words, { cwd: project.dir }).finished;
}

const models = (column: string) =>
  Object.fromEntries(count(6).map((index) => [`models/m${index}.ts`, modelOf(`t.select("${column}")`)]));

test.each(["writeFileSync", "renameSync"])(
  "killed at a %s, each file is old or new, and the next run is right",
  async (call) => {
    const project = shop({ ...models("id"), "models/mine.sql": "select 1" });
    const reference = shop({ ...models("status"), "models/mine.sql": "select 1" });
    for (const one of [project, reference]) expectExit(await runWithoutDbt(one, ["precompile"]));
    const [before, after] = [filesIn(project), filesIn(reference)];
    project.write(models("status"));
    const killed = await precompileWith(
      project,
      `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const real = fs.${call};
    let calls = 0;
    fs.${call} = (path, ...rest) => {
      real(path, ...rest);
      if (path.includes("models") && ++calls === 3) process.kill(process.pid, "SIGKILL");
    };
    syncBuiltinESMExports();`,
    );
    expect(killed.signal).toBe("SIGKILL");
    for (const [name, text] of Object.entries(filesIn(project))) {
      if (name.endsWith(".sql")) expect([before[name], after[name]]).toContain(text);
    }
    expectExit(await runWithoutDbt(project, ["precompile"]));
    expect(filesIn(project)).toEqual(after);
  },
);

test("a project with no TypeScript loads none of the compiler", async () => {
  const project = shop({ "models/plain.sql": "select 1" });
  const loaded = async () => {
    project.write({ coverage: null });
    expectExit(await runWithoutDbt(project, ["build", "--dry-run"], { NODE_V8_COVERAGE: project.path("coverage") }));
    const [report] = readdirSync(project.path("coverage"));
    const scripts = JSON.parse(project.read(`coverage/${report}`)).result.filter(({ url }) => url.includes("/dist/"));
    return scripts.map(({ url }) => readFileSync(new URL(url), "utf8")).join();
  };
  const COMPILER = /^\/\/ (node_modules\/sucrase|src\/sql\/print-model)/m;
  expect(COMPILER.test(await loaded())).toBe(false);
  project.write({ "models/a.ts": modelOf("t") });
  expect(COMPILER.test(await loaded())).toBe(true);
});

import { renameSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { expectExit } from "../support/cli.ts";
import { type Files, folder, profilesYaml, type TestProject, tempDir } from "../support/project.ts";
import { modelOf, runWithoutDbt, SOURCES, shop, startWithoutDbt } from "./support.ts";

const PATIENCE_MS = 120_000;

async function watching(project: TestProject, steps: (watch: ReturnType<typeof startWithoutDbt>) => Promise<void>) {
  const watch = startWithoutDbt(project, ["precompile", "--watch"]);
  try {
    await watch.waitFor(/Watching for changes/);
    await steps(watch);
  } finally {
    watch.child.kill("SIGINT");
  }
  return watch.finished;
}

async function eventually(project: TestProject, file: string, text: string | null) {
  const holds = () => (project.exists(file) ? text !== null && project.read(file).includes(text) : text === null);
  for (const start = Date.now(); !holds(); await sleep(20)) {
    if (Date.now() - start > PATIENCE_MS) throw new Error(`${file} never came to hold ${text}.`);
  }
}

test("--watch follows every kind of change, and ends where a cold precompile would", async () => {
  const outside = folder(tempDir());
  const word = (text: string) => ({ "word.ts": `export const word = "${text}";` });
  outside.write(word("first"));
  const project = shop({
    "models/a.ts": modelOf('t.select("id")'),
    "models/b.ts": modelOf("t", 'ref("a")'),
    "models/helped.ts": modelOf(
      "t.filter((o) => o.status.eq(word))",
      undefined,
      `import { word } from "${outside.path("word")}";`,
    ),
    "data/word.txt": "first",
    "models/reads_file.ts": modelOf(
      't.filter((o) => o.status.eq(readFileSync("data/word.txt", "utf8")))',
      undefined,
      'import { readFileSync } from "node:fs";',
    ),
  });
  const change = async (files: Files, file: string, text: string | null) => {
    project.write(files);
    await eventually(project, file, text);
  };

  const ended = await watching(project, async (watch) => {
    await change({ "models/a.ts": modelOf("t") }, "models/b.sql", "status");
    for (const name of ["one", "two", "three"]) {
      project.write({ "models/.a.ts.swp": modelOf(`t.rename({ ${name}: "id" })`) });
      renameSync(project.path("models/.a.ts.swp"), project.path("models/a.ts"));
      await eventually(project, ".dbt-ts/project.d.ts", `${name}: NumberColumn`);
    }
    outside.write(word("second"));
    await eventually(project, "models/helped.sql", "'second'");
    await change({ "data/word.txt": "second" }, "models/reads_file.sql", "'second'");
    await change(
      { "models/sources.yml": `${SOURCES}          - { name: added, data_type: date }\n` },
      "models/b.sql",
      "added",
    );
    await change({ "profiles.yml": profilesYaml({ dev: { type: "postgres" } }) }, "models/b.sql", "for postgres");
    await change({ "models/new/deep/c.ts": modelOf("t", 'ref("b")') }, "models/new/deep/c.sql", "added");
    renameSync(project.path("models/new/deep/c.ts"), project.path("models/new/c.ts"));
    await eventually(project, "models/new/deep/c.sql", null);
    project.write({ "models/new/c.ts": null });
    await watch.waitFor(/c.sql:1: warning: c.ts is gone/);
    project.write({ "models/new/c.sql": project.read("models/new/c.sql").split("\n").slice(2).join("\n") });
    await change({ "models/b.sql": null }, "models/b.sql", "added");

    project.write({ "dbt_project.yml": "name: [" });
    await watch.waitFor(/dbt_project.yml:\d+: error/);
    project.write({ "dbt_project.yml": "name: shop\nprofile: shop\n", "models/a.ts": modelOf('t.select("idd")') });
    await watch.waitFor(/models\/a.ts:3: error/);
    const rejected = 'Promise.reject(new Error("late")).then(() => 1); setTimeout(() => process.exit(3));';
    project.write({ "models/a.ts": modelOf("t", undefined, rejected) });
    await watch.waitFor(/models\/a.ts:1: error: This starts work/);
    await change({ "models/a.ts": modelOf('t.rename({ mended: "id" })') }, "models/b.sql", "mended");
  });
  expect(ended.signal).toBe("SIGINT");
  expect(project.read("models/new/c.sql")).toContain("added");
  expectExit(await runWithoutDbt(project, ["precompile", "--check"]));
});

test("--watch agrees with a cold precompile where models share a helper's state", async () => {
  const counted = (times: number) =>
    modelOf(`t.limit(${"next() + ".repeat(times)}0)`, undefined, 'import { next } from "./_count.ts";');
  const project = shop({
    "models/_count.ts": "let count = 100; export const next = () => ++count;",
    "models/a.ts": counted(1),
    "models/b.ts": counted(1),
  });
  await watching(project, async () => {
    project.write({ "models/a.ts": counted(2) });
    await eventually(project, "models/b.sql", "limit 103");
    project.write({ "models/b.ts": counted(2) });
    await eventually(project, "models/b.sql", "limit 207");
  });
});

test("--watch takes up an npm package that has changed", async () => {
  const project = shop({
    "node_modules/most/index.js": "module.exports = 5;",
    "models/a.ts": modelOf("t.limit(most)", undefined, 'import most from "most";'),
  });
  await watching(project, async () => {
    project.write({ "node_modules/most/index.js": "module.exports = 66;", "package-lock.json": "{}" });
    await eventually(project, "models/a.sql", "limit 66");
  });
});

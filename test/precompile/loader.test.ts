import { symlinkSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { GUARD } from "../../src/precompile/loader/edits.ts";
import { GUARDS } from "../../src/precompile/loader/guards.ts";
import { instrument } from "../../src/precompile/loader/instrument.ts";
import { instrumentPackage } from "../../src/precompile/loader/instrument-package.ts";
import { needsNoGuards } from "../../src/precompile/loader/plain-files.ts";
import { expectExit } from "../support/cli.ts";
import { folder, tempDir } from "../support/project.ts";
import { modelOf, run, runClean, runWithoutDbt, SOURCES, shop } from "./support.ts";

const filteredBy = (value: string, imports: string) =>
  modelOf(`t.filter((o) => o.status.eq(${value}))`, undefined, imports);

describe("imports", () => {
  test.each([
    ["no extension", "./_words", { "models/_words.ts": 'export const word: string = "found";' }],
    [".js for a .ts file", "./_words.js", { "models/_words.ts": 'export const word = "found";' }],
    [
      "a folder's index",
      "../lib",
      { "lib/index.ts": 'export * from "./a.ts";', "lib/a.ts": 'export const word = "found";' },
    ],
    ["JavaScript", "../lib/words.mjs", { "lib/words.mjs": '#!/usr/bin/env node\nexport const word = "found";' }],
    [
      "CommonJS",
      "../lib/words.cjs",
      { "lib/words.cjs": 'module.exports = { word: require("node:path").basename("/found") };' },
    ],
    ["JSON", "../words.json", { "words.json": '\uFEFF{ "word": "found" }' }],
    [
      "an alias in tsconfig.json",
      "@/words",
      {
        "tsconfig.json": '{ "compilerOptions": { /* aliases */ "paths": { "@/*": ["./lib/*"] } } }',
        "lib/words.ts": 'enum Word { Found = "found" }\nexport const word = Word.Found;',
      },
    ],
    [
      "a helper that reads a file beside it",
      "../lib/words.ts",
      {
        "lib/word.txt": "found",
        "lib/words.ts": `import { readFileSync } from "node:fs";
          const __dirname = import.meta.dirname;
          export const word = __dirname && readFileSync(new URL("word.txt", import.meta.url), "utf8");`,
      },
    ],
  ])("%s", async (_, specifier, files) => {
    const project = shop({ ...files, "models/a.ts": filteredBy("word", `import { word } from "${specifier}";`) });
    await runClean(project);
    expect(project.read("models/a.sql")).toContain("'found'");
  });

  test("npm packages of both kinds load, and one that is built on dbt-ts gets this copy of it", async () => {
    const project = shop({
      "node_modules/dbt-ts/index.js": 'throw new Error("another copy");',
      "node_modules/old/package.json": '{ "main": "lib" }',
      "node_modules/old/lib/index.js": 'module.exports = () => "from-commonjs";',
      "node_modules/new/package.json": '{ "type": "module", "exports": { "import": "./main.js" } }',
      "node_modules/new/main.js": 'export default "from-esm";',
      "node_modules/@acme/rules/package.json": '{ "type": "module", "peerDependencies": { "dbt-ts": "*" } }',
      "node_modules/@acme/rules/index.js":
        'import { lit } from "dbt-ts"; export const text = (...parts) => lit(parts.join());',
      "models/a.ts": filteredBy(
        "text(old(), esm)",
        'import old from "old"; import esm from "new"; import { text } from "@acme/rules";',
      ),
    });
    expectExit(await runWithoutDbt(project, ["precompile"]));
    expect(project.read("models/a.sql")).toContain("'from-commonjs,from-esm'");
  });

  test("a linked model imports from where it really is", async () => {
    const elsewhere = folder(tempDir());
    elsewhere.write({
      "a.ts": filteredBy("word", 'import { word } from "./w";'),
      "w.ts": 'export const word = "found";',
    });
    const project = shop();
    symlinkSync(elsewhere.path("a.ts"), project.path("models/a.ts"));
    await runClean(project);
    expect(project.read("models/a.sql")).toContain("'found'");
  });

  test("a helper runs once in a run, and afresh in the next", async () => {
    const counted = filteredBy("next()", 'import { next } from "./_count.ts";');
    const helper = (word: string) => `let count = 0; export const next = () => "${word}" + ++count;`;
    const project = shop({ "models/_count.ts": helper("old"), "models/a.ts": counted, "models/b.ts": counted });
    await runClean(project);
    expect(project.read("models/b.sql")).toContain("'old2'");
    project.write({ "models/_count.ts": helper("new") });
    await runClean(project);
    expect(project.read("models/b.sql")).toContain("'new2'");
  });

  test.each([
    ["a type that is imported", "t.limit(most())", 'import { most, Most } from "./_most.ts";'],
    ["a type on a parameter", "t.pipe((all: any) => all.limit(most()))", 'import { most } from "./_most.ts";'],
    ["a type argument", "t.limit(most<any>(0))", 'import { most } from "./_most.ts";'],
    ["a variable that changes", "t.limit(raise() * count)", 'import { count, raise } from "./_most.ts";'],
  ])("a model that looks like plain JavaScript may have %s", async (_, body, imports) => {
    const helper =
      "export type Most = 7; export const most = () => 7; export let count = 6; export const raise = () => ++count && 1;";
    const project = shop({ "models/_most.ts": helper, "models/a.ts": modelOf(body, undefined, imports) });
    await runClean(project);
    expect(project.read("models/a.sql")).toContain("limit 7");
  });

  test("a namespace may be asked for a name that it lacks", async () => {
    const project = shop({
      "models/_words.ts": "export const other = 1;",
      "models/a.ts": filteredBy('words.word ?? "absent"', 'import * as words from "./_words.ts";'),
    });
    await runClean(project);
    expect(project.read("models/a.sql")).toContain("'absent'");
  });
});

test("a model sees the variables that dbt will see, and cannot write into the command's output", async () => {
  const project = shop({
    ".env": "FROM_FILE=file",
    "models/a.ts": filteredBy("process.env.FROM_FILE + process.env.GIVEN", 'console.log("debugging");'),
  });
  const { stdout, stderr } = expectExit(await runWithoutDbt(project, ["precompile"], { GIVEN: "-given" }));
  expect(project.read("models/a.sql")).toContain("'file-given'");
  expect(stdout).toBe("wrote models/a.sql\n");
  expect(stderr).toContain("debugging");
});

test("files saved on Windows, in a path with spaces, brackets and accents, give the same SQL and lines", async () => {
  const windows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const clean = shop({ "models/a.ts": modelOf('t.select("id")') });
  await runClean(clean);
  const odd = folder(`${tempDir()}/données (old) 100%`);
  odd.write({
    "dbt_project.yml": clean.read("dbt_project.yml"),
    "profiles.yml": clean.read("profiles.yml"),
    "models/sources.yml": windows(SOURCES),
    "models/a.ts": windows(clean.read("models/a.ts")),
  });
  await runClean(odd);
  expect(odd.read("models/a.sql")).toBe(clean.read("models/a.sql"));
  odd.write({
    "models/b.ts": windows(modelOf('t.select("idd")')),
    "models/c.ts": windows(modelOf("t", 'ref("nope")')),
  });
  expect((await run(odd)).problems).toEqual([
    expect.stringMatching(/^models\/b.ts:3: /),
    expect.stringMatching(/^models\/c.ts:2: /),
  ]);
});

describe("guards", () => {
  const MISTAKES = [
    "o.id.gt(0) && o.id.lt(9)",
    "o.id.gt(0) || o.id.lt(9)",
    "!o.id.gt(0)",
    "o.id.gt(0) ? o.id.eq(1) : o.id.eq(2)",
    '(o.status === "paid" ? o.id.eq(1) : o.id.eq(2))',
    "{ if (o.id.gt(0)) return o.id.eq(1); return o.id.eq(2); }",
    "{ while (o.id.gt(0)) break; return o.id.eq(1); }",
    "{ do {} while (o.id.gt(0)); }",
    "{ for (; o.id.gt(0); ) break; return o.id.eq(1); }",
    "{ switch (o.status) { default: return o.id.eq(1); } }",
    "{ let all = o.id.gt(0); all &&= o.id.lt(9); return all; }",
    "(o.amount ?? 0).gt(0)",
    "(o.amount.abs() ?? 0).gt(0)",
    "{ const { amount } = o; return (amount ?? 0).gt(0); }",
    "{ let { amount } = o; amount ??= 0; return amount.gt(0); }",
    "{ const { status } = o; return status == null ? o.id.eq(1) : o.id.eq(2); }",
    "(o.status === undefined ? o.id.eq(1) : o.id.eq(2))",
    "(o.status === null ? o.id.eq(1) : o.id.eq(2))",
    "o.amount > 0",
    "o.status.eq(`${o.id}`)",
  ];

  test("each use of JavaScript's own logic on a column is an error at its line, in a model or a helper", async () => {
    const project = shop({
      ...Object.fromEntries(
        MISTAKES.map((code, index) => [`models/m${index + 10}.ts`, modelOf(`t.filter((o) => ${code})`)]),
      ),
      "models/_rules.ts": "export const valid = (o) =>\n  o.id.gt(0) ||\n  o.id.lt(9);",
      "models/x.ts": modelOf("t.filter(valid)", undefined, 'import { valid } from "./_rules.ts";'),
    });
    const { problems } = await run(project);
    expect(problems.map((problem) => problem.split(": ")[0])).toEqual([
      "models/_rules.ts:2",
      ...MISTAKES.map((_, index) => `models/m${index + 10}.ts:3`),
    ]);
    expect(problems.join("\n")).not.toContain("The code threw");
  });

  test("a model that only names and chains calls is spared a second parse", () => {
    const body =
      "{\n  const big = t\n    .filter((o) => o.id.gt(9));\n  return big.select((o) => ({ ...o, x: o.id }));\n}";
    expect(needsNoGuards(modelOf(body))).toBe(true);
  });

  test("a helper may ask whether an optional column was given", async () => {
    const helper = "const or = (a, b) => (b === undefined ? a : a.or(b));";
    const project = shop({
      "models/a.ts": modelOf("t.filter((o) => or(or(o.id.eq(1)), o.id.eq(2)))", undefined, helper),
    });
    await runClean(project);
    expect(project.read("models/a.sql")).toContain("id = 1 or id = 2");
  });

  test.each([
    "let a = 0, b = 2\nlet c = a\n!b || (c = 5)\nreturn c",
    "let a = 0; if (a ||= 3, a &&= a + 1) return!a ? 1 : a",
    "const o = { n: 0 }; o.n ||= o.n || 7; return o.n === 7 == true",
    "let n = 0; for (;;) if (++n > 2 && !(n & 1)) break; do n++; while (n !== 9); return n",
    'switch (1 && "b") { case "b": return typeof missing === "undefined" && (0 || "x") }',
    "const f = (a, { b = 2, ...c } = {}, ...d) => a ? { a, b, c, d } : [b]; return [f(0), f(1, { e: 3 }, 4)]",
    "let a, o = {}; ({ a = 4 } = o); for (const { b = 1 } of [o]) a += b; return a || o.x?.y.find(a).z",
    "function f(a){if(a)return[a].find(b=>b>1)??f(a+1)}const m=new Map([[1,2]]);m.get(1);return{f:f(1),m}",
    "class A { get(n) { return n || 1 } } class B extends A { get(n) { return super.get(n) } } return new B().get(0)",
  ])("leaves the meaning and the lines of %j", (code) => {
    expect(instrument(code)).toContain(GUARD);
    for (const guarded of [instrument(code), instrumentPackage(code)]) {
      expect(guarded.split("\n")).toHaveLength(code.split("\n").length);
      expect(new Function(GUARD, guarded)(GUARDS)).toEqual(new Function(code)());
    }
  });
});

import { readdirSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { expectExit } from "../support/cli.ts";
import { profilesYaml } from "../support/project.ts";
import { modelOf, run, runWithoutDbt, SOURCES, shop, withVars } from "./support.ts";

const reading = (name: string) => modelOf("t", `ref("${name}")`);

test("one run reports every fault with its place, cause and fix, changes no SQL and starts no dbt", async () => {
  const project = shop({
    "models/sources.yml": `${SOURCES}      - name: lines
        columns:
          - { name: id, data_type: integer }
          - name: note
          - name: qty
`,
    "models/broken.yml": "models:\n  - name: x\n   columns: []\n",
    "models/fine.ts": modelOf("t"),
    "models/untyped.ts": modelOf("t", 'source("shop", "lines")'),
    "models/unknown_ref.ts": reading("fnie"),
    "models/unknown_source.ts": modelOf("t", 'source("shop", "order")'),
    "models/unknown_column.ts": modelOf("t.filter((o) => o.amuont.gt(0))"),
    "models/mismatch.ts": modelOf("t.filter((o) => o.amount.gt(o.status))"),
    "models/cycle_a.ts": reading("cycle_b"),
    "models/cycle_b.ts": reading("cycle_a"),
    "models/twice.ts": modelOf("t"),
    "models/other/twice.ts": modelOf("t"),
    "models/by_hand.ts": modelOf("t"),
    "models/by_hand.sql": "select 1",
    "models/no_default.ts": modelOf("t").replace("export default", "export const orders ="),
    "models/syntax.ts": modelOf("t.select('id'"),
    "models/throws.ts": modelOf('{ throw new RangeError("No rates for 2031"); }'),
  });
  const { stderr, stdout } = expectExit(await runWithoutDbt(project, ["build"]), 2);
  const expected = [
    ["broken.yml:3", "not valid YAML", "indentation"],
    ["by_hand.sql:1", "written by hand", "Delete or rename by_hand.sql"],
    ["cycle_a.ts:2", "cycle_a -> cycle_b -> cycle_a", "Remove one of these refs"],
    ["mismatch.ts:3", '"amount".*"status"', "cast"],
    ["no_default.ts:1", "no default export", "export default orders"],
    ["sources.yml:13", '"note".*"qty"', "- name: note\\s+data_type: TYPE\\s+- name: qty"],
    ["syntax.ts:3", "Syntax error", "missing bracket"],
    ["throws.ts:3", "RangeError: No rates for 2031", "this line"],
    ["twice.ts:1", "same name as models/other/twice.ts", "Rename"],
    ["unknown_column.ts:3", '"amuont"', '"amount"'],
    ["unknown_ref.ts:2", '"fnie"', '"fine"'],
    ["unknown_source.ts:2", '"order"', '"orders"'],
  ].map(([place, cause, fix]) => new RegExp(`^models/${place}: error: .*${cause}.*\\n  fix: [^]*${fix}`));
  expect(stderr.split("\n\n")).toEqual([
    ...expected.map((form) => expect.stringMatching(form)),
    "Stopped by 12 errors.\n",
  ]);
  expect(stdout + stderr).not.toMatch(/^\s+at /m);
  expect(readdirSync(project.path("models"), { recursive: true }).filter((file) => file.endsWith(".sql"))).toEqual([
    "by_hand.sql",
  ]);
  expect(project.read("models/by_hand.sql")).toBe("select 1");
});

test("faults in loading a file", async () => {
  const using = (imports: string) => modelOf("t.limit(most)", undefined, imports);
  const project = shop({
    "models/_a.ts": 'import { most as b } from "./_b.ts";\nexport const most = b;',
    "models/_b.ts": 'import { most as a } from "./_a.ts";\nexport const most = a;',
    "models/_limits.ts": "export const mots = 5;",
    "limits.json": '{\n  "most": 5,\n}',
    "models/awaits.ts": modelOf("t", undefined, "await 1;"),
    "models/circular.ts": using('import { most } from "./_a.ts";'),
    "models/declared_twice.ts": `${modelOf("t")}const a = 1;\nconst a = 2;`,
    "models/empty.ts": "",
    "models/endless.ts": modelOf("again()", undefined, "const again = () => [again()];"),
    "models/json.ts": using('import { most } from "../limits.json";'),
    "models/misspelt.ts": using('import { most } from "./_limits.ts";'),
    "models/no_file.ts": using('import { most } from "./_limit.ts";'),
    "models/no_package.ts": using('import { most } from "limits";'),
    "models/not_a_model.ts": "export default () => 1;",
    "models/latin1.ts": Buffer.from(modelOf('t.filter((o) => o.status.eq("payé"))'), "latin1"),
    "models/no_import.ts": modelOf("t.aggregate(() => ({ orders: count() }))"),
    "models/not_listed.ts": modelOf('t.select("customer_id")'),
    "models/throws_text.ts": 'throw "oops";',
    "models/utf16.ts": Buffer.from(`\uFEFF${modelOf("t")}`, "utf16le"),
    "tests/a_model.ts": modelOf("t"),
  });
  const { stderr } = expectExit(await runWithoutDbt(project, ["precompile"]), 2);
  expect(stderr.replace(/(not valid JSON).*/, "$1")).toMatchInlineSnapshot(`
"limits.json:3: error: The file is not valid JSON
    Reached from models/json.ts:1.
  fix: JSON takes no comments or trailing commas.

models/_b.ts:2: error: "most" is used before "./_a.ts" has set it, since the files import each other.
    Reached from models/circular.ts:1.
  fix: Move what both files need into a third.

models/awaits.ts:1: error: \`await\` stands outside an async function.
  fix: Models and their helpers load synchronously. Remove it, and use functions such as readFileSync.

models/declared_twice.ts:5: error: Syntax error: Identifier 'a' has already been declared.
  fix: Look on this line and just before it for a missing bracket, comma or quote.

models/empty.ts:1: error: The file has no default export.
  fix: Write: export default model({ ... }, (tables) => ...)
    If this is a helper, rename it to _empty.ts.

models/endless.ts:1: error: The code calls itself without end, or nests too deeply.
  fix: Look for recursion that never stops.

models/latin1.ts: error: The file is not UTF-8 text.
  fix: Save it with the encoding UTF-8.

models/misspelt.ts:3: error: "./_limits.ts" does not export "most".
  fix: Did you mean "mots"?

models/no_file.ts:1: error: There is no file "./_limit.ts" to import.
  fix: Correct the path, which starts from the importing file.

models/no_import.ts:3: error: count is not imported.
  fix: Add it: import { count } from "dbt-ts";

models/no_package.ts:1: error: The package "limits" is not installed.
  fix: Install it with npm (in a workflow, run \`npm ci\` first). For a file of your own, start the path with "./".

models/not_a_model.ts:1: error: The default export is not a model.
  fix: Write: export default model({ ... }, (tables) => ...)
    If this is a helper, rename it to _not_a_model.ts.

models/not_listed.ts:3: error: There is no column "customer_id" at this step.
  fix: Choose from: id, amount, status. An input has only the columns that its YAML lists: dbt-ts declare --all-columns lists the rest.

models/throws_text.ts:1: error: The code threw 'oops'.
  fix: Throw an Error instead, and this message will have its line.

models/utf16.ts: error: The file is not UTF-8 text.
  fix: Save it with the encoding UTF-8.

tests/a_model.ts:1: error: A file in the test paths exports a model.
  fix: Write test(...) instead, or move the file to the model paths.

Stopped by 16 errors.
"
`);
});

test.each([
  ["a model that does not load", { "models/root.ts": "(" }, /^models\/root.ts:1: Syntax/],
  ["a model that fails", { "models/root.ts": modelOf('t.select("nope")') }, /^models\/root.ts:3: /],
  ["a SQL model with no types", { "models/root.sql": "select 1" }, /^models\/root.sql:1: .* lists no columns/],
  ["a seed with no types", { "seeds/root.csv": "id\n1\n" }, /^seeds\/root.csv:1: .* no column_types/],
  [
    "broken YAML for a SQL model",
    { "models/root.sql": "", "models/r.yml": "models:\n  - name: root\n x: [" },
    /^models\/r.yml/,
  ],
  [
    "broken YAML for a source",
    { "models/root.ts": modelOf("t"), "models/sources.yml": `${SOURCES} x: [` },
    /^models\/sources.yml/,
  ],
])("%s is one error, whatever reads it", async (_, files, expected) => {
  const readers = { "models/a.ts": reading("root"), "models/b.ts": reading("root"), "models/c.ts": reading("a") };
  const { problems, models } = await run(shop({ ...files, ...readers }));
  expect(problems).toEqual([expect.stringMatching(expected)]);
  expect(models.find(({ name }) => name === "c")?.inputs).toEqual(["model.shop.a"]);
});

test("a fault in a helper is one error at the helper's line, with the models that reach it", async () => {
  const using = modelOf("t.mutate((o) => ({ tax: tax(o.status) }))", undefined, 'import { tax } from "./_tax.ts";');
  const project = shop({
    "models/_tax.ts": "export function tax(amount) {\n  return amount.eq(0.2);\n}",
    ...Object.fromEntries([..."abcde"].map((name) => [`models/${name}.ts`, using])),
  });
  expect((await run(project)).problems).toEqual([
    expect.stringMatching(
      /^models\/_tax.ts:2: .*\nReached from models\/a.ts:3, models\/b.ts:3, models\/c.ts:3 and 2 more\.$/,
    ),
  ]);
});

test("cycles are found through SQL models, but not through refs that Jinja may leave out", async () => {
  const typed = "{ columns: [{ name: id, data_type: integer }], name: ";
  const project = shop({
    "models/models.yml": `models: [${typed}b }, ${typed}y }]`,
    "models/a.ts": reading("b"),
    "models/b.sql": "select * from {{ ref('c') }}",
    "models/c.sql": 'select * from {{ ref("shop", "a") }}',
    "models/itself.ts": reading("itself"),
    "models/x.ts": reading("y"),
    "models/y.sql": "{# {{ ref('x') }} #} select 1 as id {% if false %} from {{ ref('x') }} {% endif %}",
  });
  expect((await run(project)).problems).toEqual([
    "models/a.ts:2: Models read each other in a cycle: a -> b -> c -> a.",
    "models/itself.ts:2: The model reads itself: itself -> itself.",
  ]);
});

test("two tests of one name", async () => {
  const project = shop({ "tests/sub/t.sql": "select 1", "tests/t.ts": modelOf("t").replaceAll("model", "test") });
  expect((await run(project)).problems).toEqual(['tests/t.ts:1: The test "t" has the same name as tests/sub/t.sql:1.']);
});

test("an adapter with no dialect stops only TypeScript models, and --dialect gets past it", async () => {
  const project = shop({ "profiles.yml": profilesYaml({ dev: { type: "acme" } }), "models/plain.sql": "select 1" });
  expectExit(await runWithoutDbt(project, ["precompile"]));
  project.write({ "models/a.ts": modelOf("t"), "models/b.ts": modelOf('t.select("idd")') });
  const { stderr } = expectExit(await runWithoutDbt(project, ["build"]), 2);
  expect(stderr).toMatch(
    /profiles.yml:\d+: error: .*no dialect for the adapter "acme".\n {2}fix: .*--dialect.*duckdb, postgres/,
  );
  expect(stderr).toContain("models/b.ts:3");
  project.write({ "models/b.ts": null });
  expectExit(await runWithoutDbt(project, ["precompile", "--dialect", "postgres"]));
  expect(project.read("models/a.sql")).toContain("for postgres.");
});

test.each([
  [["--target", "prdo"], /^profiles.yml:\d+: error: .* no target "prdo"/],
  [["--dialect", "postgress"], /no dialect "postgress".\n {2}fix: Did you mean "postgres"\?/],
  [["customers"], /takes no names/],
  [["--watch", "--check"], /cannot go with --check/],
])("precompile %j is refused", async (words, expected) => {
  const project = shop({ "models/a.ts": modelOf("t") });
  expect(expectExit(await runWithoutDbt(project, ["precompile", ...words]), 2).stderr).toMatch(expected);
  expect(project.exists("models/a.sql")).toBe(false);
});

test("vars with values that they cannot have", async () => {
  const vars = {
    dbt_ts_ignore_generated: "yes please",
    dbt_ts_letter_case_in_expr: "camel",
    dbt_ts_dialects: "duckdb",
  };
  expect((await run(shop({ ...withVars(vars), "models/a.ts": modelOf("t") }))).problems).toEqual([
    'dbt_project.yml:4: The var dbt_ts_ignore_generated cannot be "yes please".',
    'dbt_project.yml:5: The var dbt_ts_letter_case_in_expr cannot be "camel".',
    'dbt_project.yml:6: The var dbt_ts_dialects cannot be "duckdb".',
  ]);
});

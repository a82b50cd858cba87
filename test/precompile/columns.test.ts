import { describe, expect, test } from "@jest/globals";
import { profilesYaml } from "../support/project.ts";
import { modelOf, run, runClean, SOURCES, shop, withVars } from "./support.ts";

const yamlFor = (name: string, columns: string[], more = "") =>
  `models:\n  - name: ${name}\n    columns:\n${columns.map((column) => `      - { ${column} }\n`).join("")}${more}`;
const TARGETS = { "profiles.yml": profilesYaml({ dev: { type: "duckdb" }, prod: { type: "postgres" } }) };
const flat = (sql: string) =>
  sql
    .replace(/^.*\n.*\n/, "")
    .replace(/\s+/g, " ")
    .trim();

describe("YAML for a TypeScript model", () => {
  test("never takes the place of the inferred columns, on a first run or a second", async () => {
    const project = shop({
      "models/x.ts": modelOf('t.select("id", "status")'),
      "models/y.ts": modelOf("t", 'ref("x")'),
      "models/x.yml": yamlFor("x", ["name: ID, data_type: bigint"]),
    });
    await runClean(project);
    expect((await runClean(project)).written).toEqual([]);
    expect(flat(project.read("models/y.sql"))).toBe("select id, status from {{ ref('x') }}");
  });

  test("is an error where it names another column or type", async () => {
    const columns = ["name: stauts", "name: id, data_type: date", "name: amount, data_type: integer"];
    const { text } = await run(shop({ "models/x.ts": modelOf("t"), "models/x.yml": yamlFor("x", columns) }));
    expect(text).toMatchInlineSnapshot(`
"models/x.yml:4: error: YAML lists the column "stauts", which x.ts does not give.
  fix: Did you mean "status"?

models/x.yml:5: error: YAML declares "id" as date, but x.ts gives integer: date is not integer.
  fix: Change the data_type, leave it out, or cast the column.

models/x.yml:6: error: YAML declares "amount" as integer, but x.ts gives decimal(10,2): it would lose 2 decimal places.
  fix: Change the data_type, leave it out, or cast the column."
`);
  });

  test("must be whole under a contract, which on Snowflake must not say `number` for a decimal", async () => {
    const contract = "    config: { contract: { enforced: true } }\n";
    const project = shop({
      "models/x.ts": modelOf('t.select((o) => ({ id: o.id, rate: o.amount.cast("decimal(4,1)") }))'),
      "models/x.yml": yamlFor("x", ["name: id, data_type: integer"], contract),
    });
    expect((await run(project)).problems).toEqual([
      'models/x.yml:2: The contract of "x" lacks what x.ts gives: rate (decimal(4,1)).',
    ]);
    project.write({
      "models/x.yml": yamlFor("x", ["name: id, data_type: number", "name: rate, data_type: number"], contract),
    });
    expect((await run(project, { dialect: "snowflake" })).problems).toEqual([
      expect.stringMatching(/^models\/x.yml:5: .*"rate" as number.*would lose 1 decimal place/),
    ]);
  });
});

test("a ref with no version has the columns of latest_version", async () => {
  const project = shop({
    "models/x_v1.ts": modelOf('t.select("id")'),
    "models/x_v2.ts": modelOf('t.select("id", "status")'),
    "models/x.yml": "models:\n  - { name: x, latest_version: 1, versions: [{ v: 1 }, { v: 2 }] }",
    "models/latest.ts": modelOf('t.select("status")', 'ref("x")'),
    "models/pinned.ts": modelOf('t.select("status")', 'ref("x", { version: 2 })'),
  });
  expect((await run(project)).problems).toEqual([expect.stringMatching(/^models\/latest.ts:3: .*"status"/)]);
});

test("columns of unknown types pass through, and arithmetic on one names it", async () => {
  const project = shop({
    "models/sources.yml": `${SOURCES}          - { name: mood, data_type: USER-DEFINED }\n          - { name: tags, data_type: array }\n`,
    "models/a.ts": modelOf('t.select("mood", "tags")'),
  });
  await runClean(project);
  project.write({ "models/b.ts": modelOf("t.select((o) => ({ x: o.mood.add(1) }))", 'ref("a")') });
  const { text, problems } = await run(project);
  expect(problems).toHaveLength(1);
  for (const part of ["mood", "models/b.ts:3", "sources.yml:10"]) expect(text).toContain(part);
});

test("lineage names the input columns behind each output, and all that the model reads", async () => {
  const project = shop({
    "models/a.ts": modelOf('t.filter((o) => o.status.eq("paid")).select((o) => ({ twice: o.id.add(o.id) }))'),
  });
  const [model] = (await runClean(project, { lineage: true })).models;
  const column = (name: string) => ({ uniqueId: "source.shop.shop.orders", column: name });
  expect(model).toMatchObject({ uniqueId: "model.shop.a", inputs: ["source.shop.shop.orders"] });
  expect(model?.lineage?.columns).toEqual([
    { name: "twice", type: expect.stringMatching(/int/), from: [column("id")] },
  ]);
  expect(model?.lineage?.reads.map((read) => read.column).sort()).toEqual(["id", "status"]);
});

describe("letter case", () => {
  const sources = (...columns: string[]) => ({
    "models/sources.yml": `sources: [{ name: shop, tables: [{ name: orders, columns: [${columns.map((column) => `{ data_type: integer, ${column} }`)}] }] }]`,
  });
  const selected = async (files: object, body: string, options = {}) => {
    const project = shop({ ...TARGETS, "models/a.ts": modelOf(body), ...files });
    const { diagnostics } = await run(project, { target: "prod", ...options });
    expect(diagnostics.filter(({ cause }) => !/will store/.test(cause))).toEqual([]);
    return flat(project.read("models/a.sql")).replace(/^select | from .*/g, "");
  };

  test("a name means what it means unquoted, unless YAML says quote: true", async () => {
    const files = sources("name: id", "name: userId, quote: true", "name: user id");
    expect(await selected(files, "t")).toBe('id, "userId" as userId, "user id"');
    expect(await selected(files, "t", { dialect: "snowflake" })).toBe('id, "userId" as userId, "USER ID"');
  });

  test("quote: true on a TypeScript model's column holds for the model and for what reads it", async () => {
    const project = shop({
      ...TARGETS,
      "models/a.ts": modelOf("t.select((o) => ({ orderId: o.id }))"),
      "models/a.yml": yamlFor("a", ["name: orderId, quote: true"]),
      "models/b.ts": modelOf("t.select((o) => ({ id: o.orderId }))", 'ref("a")'),
    });
    await runClean(project, { target: "prod" });
    expect(project.read("models/a.sql")).toContain('id as "orderId"');
    expect(project.read("models/b.sql")).toContain('"orderId" as id');
  });

  test("the vars set the case in the warehouse, for one target, and in model code", async () => {
    const files = {
      ...sources("name: ID"),
      ...withVars({ dbt_ts_letter_case_in_db_shop_prod: "upper", dbt_ts_letter_case_in_expr: "lower" }),
    };
    const body = "t.select((o) => ({ order_id: o.id }))";
    expect(await selected(files, body)).toBe('"ID" as "ORDER_ID"');
    expect(await selected(files, body, { target: "dev" })).toBe("ID as order_id");
    expect(await selected(files, body, { dialect: "snowflake" })).toBe("ID as order_id");
  });

  test("two columns that differ only by case are refused", async () => {
    const project = shop({ ...sources("name: id", "name: ID, quote: true"), "models/a.ts": modelOf("t") });
    expect((await run(project)).problems).toEqual([
      expect.stringMatching(/^models\/sources.yml:1: .*both "id" and "ID"/),
    ]);
  });
});

describe("dbt_ts_dialects", () => {
  const files = { ...TARGETS, "models/a.ts": modelOf("t.select((o) => ({ half: o.id.intDiv(2) }))") };

  test("gives one file for every target that it lists, even with no profile", async () => {
    const project = shop({ ...files, ...withVars({ dbt_ts_dialects: ["postgres", "duckdb"] }) });
    await runClean(project);
    expect(project.read("models/a.sql")).toMatch(/^.* for postgres, duckdb\..*target\.type/s);
    expect((await runClean(project, { target: "prod" })).written).toEqual([]);
    project.write({ "profiles.yml": "other: {}" });
    expect((await runClean(project)).written).toEqual([]);
    expect((await runClean(project, { dialect: "duckdb" })).written).toEqual([]);
  });

  test("reads YAML's types in the first", async () => {
    const project = shop({
      ...files,
      ...withVars({ dbt_ts_dialects: ["snowflake", "duckdb"] }),
      "models/sources.yml": SOURCES.replace('"decimal(10,2)"', "timestamp_ltz"),
      "models/a.ts": modelOf('t.select("amount")'),
    });
    expect((await runClean(project, { lineage: true })).models[0]?.lineage?.columns[0]?.type).toBe("timestamptz");
  });

  test("refuses a target that it does not list", async () => {
    const project = shop({ ...files, ...withVars({ dbt_ts_dialects: ["duckdb"] }) });
    expect((await run(project, { target: "prod" })).problems).toEqual([
      'dbt_project.yml:4: The target "prod" is on Postgres, which dbt_ts_dialects does not list.',
    ]);
  });

  test("without it, the SQL follows the target", async () => {
    const project = shop(files);
    await runClean(project);
    expect((await runClean(project, { target: "prod" })).written).toEqual(["models/a.sql"]);
  });
});

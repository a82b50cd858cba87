import { beforeAll, describe, expect, test } from "@jest/globals";
import { GraphBuilder } from "../../src/check/graph-builder.ts";
import { lineageIn } from "../../src/check/lineage/lineage.ts";
import { type Compilation, compileOffline } from "../../src/check/offline/compile.ts";
import { bindDbt } from "../../src/dbt/bind.ts";
import { precompile } from "../../src/precompile/precompile.ts";
import { loadProject } from "../../src/project/load-project.ts";
import { mermaidView, treeView } from "../../src/report/lineage.ts";
import { adapterOf } from "../../src/warehouses/registry.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { dbtEnvironment, testEnv } from "../support/python.ts";
import { createShop } from "./shop.ts";

const shop = createShop({
  "models/saved_typo.sql": "select\nkynd from {{ ref('events') }}",
  "models/saved_star.sql": "select {{ star(source('raw', 'events')) }} from {{ source('raw', 'events') }}",
  "models/below_saved_star.sql": "select kynd from {{ ref('saved_star') }}",
});
const saved = { "source.shop.raw.events": ["id", "kind", "unlisted"].map((name) => ({ name, type: "text" })) };
let compilation: Compilation;
let inputs: ConstructorParameters<typeof GraphBuilder>[0];

beforeAll(async () => {
  const project = loadProject({ cwd: shop.dir, vars: {}, env: testEnv });
  const { models } = await precompile(project, { lineage: true });
  const executable = (await dbtEnvironment()).program("dbt");
  const dbt = bindDbt({ executable, version: { major: 1, minor: 12 }, log: {}, adapterOf }, project);
  compilation = await compileOffline(dbt, {}, { models, saved });
  inputs = { manifest: compilation.manifest, project, adapter: "duckdb", models };
});

const nodeOf = (name: string) => compilation.graph.get(`model.shop.${name}`);
const sqlOf = (name: string) =>
  nodeOf(name).queries.map(({ sql }) =>
    sql
      .replace(/\s+/g, " ")
      .replace(/ from .*/, "")
      .trim(),
  );
const text = (name: string) => treeView.text(lineageIn(compilation.graph, name));

describe("with no warehouse, a macro", () => {
  test("is told the columns of a model, also of one that a macro wrote", () => {
    expect(sqlOf("starred_twice")).toEqual(["select order_id, amount"]);
    expect(sqlOf("by_macro")).toEqual(["select customer_id, name, 2 as width"]);
    expect(nodeOf("starred_twice")).toMatchObject({ restsOn: [], gap: undefined, table: { complete: true } });
  });

  test("is told their types, and may print them", () => {
    expect(sqlOf("recast")[0]).toMatch(
      /cast\("customer_id" as integer\) as customer_id, cast\("name" as (text|char|varchar)/,
    );
    expect(nodeOf("recast").table.complete).toBe(true);
    expect(nodeOf("recast_untyped").table).toMatchObject({
      complete: true,
      columns: [{ name: "code", type: undefined }],
    });
    expect(nodeOf("by_type").table.complete).toBe(false);
  });

  test("finds a source, and finds the model's own table only in a later build", () => {
    expect(sqlOf("if_there")).toEqual(["select 'there' as state"]);
    expect(sqlOf("own_columns")).toEqual(["select order_id, amount"]);
    expect(compilation.incremental.get("model.shop.log")).toContain("where order_id >");
  });

  test("that runs a query leaves out its own node, and no other", () => {
    expect([...compilation.skipped].filter(([id]) => !id.startsWith("seed."))).toEqual([
      ["model.shop.queries", "connection"],
      ["model.shop.watermark", "connection"],
    ]);
    expect(sqlOf("below_query")).toEqual(["select last_id"]);
  });
});

test("a name that saved columns lack is a warning, also below a star or a macro", () => {
  const findings = [...compilation.graph.values()].flatMap(({ entry, findings }) =>
    findings.map(({ certain, fix, place }) => [entry.name, certain, fix, place.line]),
  );
  expect(findings.sort()).toEqual([
    ["below_saved_star", false, 'Did you mean "kind"?', 1],
    ["saved_typo", false, 'Did you mean "kind"?', 2],
  ]);
  expect(nodeOf("saved_star").restsOn).toEqual(["source.shop.raw.events"]);
});

test("a column leads up to its seed, and down to tests, exposures, measures and metrics", () => {
  expect(text("orders.AMOUNT")).toMatchSnapshot();
});

test("a node shows its parents, its readers and its columns", () => {
  expect(text("revenue")).toMatchSnapshot();
});

test("a metric leads back to the columns behind it", () => {
  expect(text("metric:basket")).toMatchSnapshot();
});

test("a column that no YAML lists is followed through a star", () => {
  const builder = new GraphBuilder(inputs);
  const compiled = Object.values(inputs.manifest.nodes).filter(({ compiled_code }) => compiled_code);
  builder.addAll(new Map(compiled.map((node) => [node.unique_id, { full: { sql: node.compiled_code }, doubts: [] }])));
  const graph = builder.finish();
  expect(treeView.text(lineageIn(graph, "event_notes.note"))).toMatch(
    /events.unlisted\n.*raw.events.unlisted \(source\)/,
  );
  expect(treeView.text(lineageIn(graph, "raw.events.unlisted"))).toMatch(/events.unlisted\n.*event_notes.note/);
});

test("a TypeScript model has its lineage where dbt compiles nothing", () => {
  const { upstream, downstream } = lineageIn(new GraphBuilder(inputs).finish(), "doubles.doubled");
  expect(upstream[0]).toMatchObject({ from: { node: "model.shop.orders", column: "amount" }, how: "value" });
  expect(downstream[0]).toMatchObject({ to: { node: "model.shop.below_typescript" }, how: "maybe" });
});

test("a source that is a file or a function is followed as any other", () => {
  expect(text("from_files.mixed")).toMatch(/files.path.id \(source\)\n.*files.call.amount \(source\)/);
});

test("a table outside dbt is named", () => {
  expect(mermaidView.text(lineageIn(compilation.graph, "outside.id"))).toContain('["table raw.rates.id"]');
});

test.each([
  ["ordres.amount", 'There is no node "ordres"', 'Did you mean "orders"?'],
  ["raw.evnets.id", 'There is no node "raw.evnets"', 'Did you mean "raw.events"?'],
  ["orders.amuont", 'orders has no column "amuont"', 'Did you mean "amount"?'],
  ["metric:slaes", 'There is no metric "slaes"', 'Did you mean "sales"?'],
])("%s is refused with a suggestion", (name, cause, fix) => {
  const refusal = expect.objectContaining({ diagnostics: [expect.objectContaining({ cause: `${cause}.`, fix })] });
  expect(() => lineageIn(compilation.graph, name)).toThrow(refusal);
});

test("the command prints Mermaid, and reports the links", async () => {
  const { stdout, report } = expectExit(await runCli(["lineage", "revenue.total", "--mermaid"], { cwd: shop.dir }));
  expect(stdout).toMatchSnapshot();
  expect(report.summary).toBe("revenue.total comes from 3 nodes, and reaches 1 node.");
  expect(report.details.downstream).toEqual([
    { from: { node: "model.shop.revenue", column: "total" }, to: { node: "exposure.shop.board" }, how: "maybe" },
  ]);
});

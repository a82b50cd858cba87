import { expect, test } from "@jest/globals";
import { Secrets } from "../../../src/dbt/secrets.ts";
import { parseVars } from "../../../src/dbt/vars.ts";
import { projectSettingsOf } from "../../../src/staleness/code/project-settings.ts";
import { readArguments } from "../../../src/staleness/run/arguments.ts";
import { destinationIn, whileClearingRecords } from "../../../src/staleness/run/other-commands.ts";
import { RecordKeeper } from "../../../src/staleness/run/record-keeper.ts";
import { duckdb } from "../../../src/warehouses/duckdb/adapter.ts";
import { openWorkspace } from "../../../src/workspace/workspace.ts";
import { createProject } from "../../support/project.ts";

const NOW = new Date("2026-03-01");
const record = (exact: boolean, builtAt = NOW.toISOString()) => ({
  code: "c",
  setup: "s",
  builtAt,
  seconds: 1,
  output: { build: "b", relation: "r", rows: "v", exact },
  inputs: {},
});
const MANIFEST = { nodes: { exact: {}, counted: {} }, sources: {}, exposures: {} };

async function setUp() {
  const project = createProject();
  const workspace = openWorkspace({ cwd: project.dir, env: {}, secrets: new Secrets() }, { vars: {} });
  const store = await workspace.state();
  const keeper = () => new RecordKeeper(store, destinationIn(workspace));
  /** A stale build of two nodes, with `during` in place of dbt. */
  async function buildStale(during = async () => {}, built = { exact: record(true), counted: record(false) }) {
    const run = keeper();
    const ran = new Set(Object.keys(built));
    await run.read();
    await run.clear(ran);
    await during();
    return run.save({ nodes: built, ran, manifest: MANIFEST, now: NOW });
  }
  return {
    project,
    keeper,
    file: `.dbt-ts/state/nodes/${destinationIn(workspace)}.json`,
    buildStale,
    plain: (command: string, ids: string[], during = async () => {}) =>
      whileClearingRecords(workspace, ["--quiet", command], async () => {
        await during();
        return { nodes: ids.map((id) => ({ id })) };
      }),
    recorded: async () =>
      Object.entries((await keeper().read()).content.nodes).flatMap(([id, { output }]) => (output ? id : [])),
  };
}

test("where there are no records, another command writes no state", async () => {
  const { project, plain } = await setUp();
  await plain("build", ["exact"]);
  expect(project.exists(".dbt-ts/state")).toBe(false);
});

test.each([
  ["run", ["exact"], ["counted"]],
  ["seed", ["other"], ["exact", "counted"]],
  ["compile", ["exact"], ["exact", "counted"]],
  ["run-operation", ["macro.shop.cleanup"], ["exact"]],
  ["build", [], ["exact"]],
])("%s with results for %j leaves the records of %j", async (command, ids, left) => {
  const { buildStale, plain, recorded } = await setUp();
  await buildStale();
  await plain(command, ids);
  expect(await recorded()).toEqual(left);
});

test("a node loses its record when another builds the same relation, which a row count could miss", async () => {
  const { buildStale, recorded } = await setUp();
  const at = (place) => ({ ...record(false), output: { ...record(false).output, place } });
  await buildStale(undefined, { former: at("orders"), other: at("items"), exact: record(true) });
  await buildStale(undefined, { counted: at("orders") });
  expect(await recorded()).toEqual(["other", "exact", "counted"]);
});

test.each([
  ["dbt_project.yml", (rate) => [{ "dbt_project.yml": `{name: shop, profile: shop, vars: {shop: {rate: ${rate}}}}` }]],
  ["vars.yml", (rate) => [{ "vars.yml": `vars: {rate: ${rate}}` }]],
  ["--vars", (rate) => [{}, parseVars(`rate: ${rate}`)]],
])("a var that goes from 100 to 100.0 in %s has changed", (_, setting) => {
  const [whole, decimal] = ["100", "100.0"].map(setting).map(([files, vars = {}]) => {
    const { project } = openWorkspace({ cwd: createProject(files).dir, env: {}, secrets: new Secrets() }, { vars });
    return JSON.stringify(
      projectSettingsOf({ project, adapter: duckdb, version: {} }, { args: [] }).varsIn("shop").rate,
    );
  });
  expect(decimal).not.toBe(whole);
});

test("records of format 1 open, and keep what guards a snapshot's history", async () => {
  const { project, file, keeper, buildStale } = await setUp();
  const kept = { builtAt: NOW.toISOString(), seconds: 4.2, history: "5d1c0e9a7b3f2d44" };
  const old = {
    ...kept,
    code: "c08f7f0c6992c3f0.4905060f73e2f66e.e7d59d2a45646858.fb8c3bc51b05f659.7334a24efeabf05d",
    unseen: { kind: "query", name: "run_query" },
    output: { build: "3d9f547dd55779ab", relation: "c4a2010b17f2d0e75a764e4b7538ce15", exact: true },
    inputs: { session: "34d0f22356c78558bf3649073bf891e7" },
  };
  project.write({ [file]: JSON.stringify({ format: 1, lastWriter: "3d9f547dd55779ab", writing: [], nodes: { old } }) });
  expect(await keeper().read()).toMatchObject({ content: { nodes: { old: kept } }, diagnostics: [] });

  expect(await buildStale()).toBe(true);
  const { format, nodes } = JSON.parse(project.read(file));
  expect([format, nodes.old, Object.keys(nodes)]).toEqual([
    2,
    { ...kept, code: "", setup: "" },
    ["old", "exact", "counted"],
  ]);
});

test("a command that never ends clears every record, once", async () => {
  const { buildStale, plain, recorded } = await setUp();
  await buildStale();
  await expect(plain("run", [], () => Promise.reject(new Error("killed")))).rejects.toThrow("killed");
  expect(await recorded()).toEqual([]);
  expect(await buildStale(undefined, { exact: record(true) })).toBe(true);
  expect(await recorded()).toEqual(["exact"]);
});

test("a stale build records nothing when another writer came or is still there", async () => {
  const { buildStale, plain, recorded } = await setUp();
  expect(await buildStale(() => plain("run", ["other"]))).toBe(false);
  expect(await buildStale(() => plain("run", [], () => Promise.reject()).catch(() => {}))).toBe(false);
  expect(await buildStale(() => buildStale(undefined, { other: record(true) }))).toBe(false);
  expect(await recorded()).toEqual(["other"]);
});

test("a command that began before there were records clears what it wrote", async () => {
  const { buildStale, plain, recorded } = await setUp();
  await plain("run", ["exact"], buildStale);
  expect(await recorded()).toEqual(["counted"]);
});

test("the record of a removed node is kept for 30 days", async () => {
  const { buildStale, recorded } = await setUp();
  await buildStale(undefined, {
    exact: record(true, "2026-01-01"),
    old: record(true, "2026-01-01"),
    recent: record(true),
  });
  await buildStale(undefined, {});
  expect(await recorded()).toEqual(["exact", "recent"]);
});

test.each([
  [["-f"], {}, { fullRefresh: true, args: ["build", "--full-refresh", "--write-json"] }],
  [[], { DBT_FULL_REFRESH: "True" }, { fullRefresh: true }],
  [["--sample=3 days"], {}, { partialFlag: "--sample" }],
  [[], { DBT_ENGINE_DEFER: "1" }, { partialFlag: "--defer" }],
  [["--no-defer"], { DBT_DEFER: "true", DBT_EMPTY: "false" }, { partialFlag: undefined, fullRefresh: false }],
  [["--warn-error", "--target-path", "out"], {}, { testArgs: ["--warn-error", ""], targetPath: "/p/out" }],
])("the arguments %j with %j", (args, env, expected) => {
  expect(readArguments({ command: "build", args }, { env, dir: "/p", targetPath: "/p/target" })).toMatchObject(
    expected,
  );
});

test("DuckDB's credentials are found among readable values", () => {
  const fields = {
    path: "md:shop?motherduck_token=one&saas_mode=true",
    secrets: [{ type: "s3", region: "eu-west-1", key_id: "two", secret: "three" }],
    settings: { s3_secret_access_key: "four", TimeZone: "UTC" },
    attach: [{ path: "postgresql://me:five@db/shop" }, { path: "dbname=shop password=six" }],
  };
  expect(duckdb.secretsWithin(fields)).toEqual(["one", "two", "three", "four", "five", "six"]);
});

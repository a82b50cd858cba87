import { expect, test } from "@jest/globals";
import { createWarehouse, type Node, write } from "./simulation.ts";
import { openStandIn } from "./stand-in.ts";

const WEEK = 7 * 86_400_000;
const ALL = ["staged", "orders", "totals", "other"];
const rows = (...ids: number[]) => ids.map((id) => ({ id, at: id, value: "v" }));

/** Built once. `a` feeds the view `staged`, then `orders` and `totals`. `b` feeds `other`. */
async function builtShop(describeMore?, evidence = { exact: true, cascades: false }) {
  const node = (name, kind, parent): Node => ({ name, kind, parents: [parent], edits: 0 });
  const nodes = [
    node("staged", "view", "a"),
    node("orders", "table", "staged"),
    node("totals", "table", "orders"),
    node("other", "table", "b"),
  ];
  const warehouse = createWarehouse({ a: rows(1), b: rows(1) }, evidence);
  const { build } = openStandIn(warehouse, { nodes, macroEdits: 0, rate: 1 }, describeMore);
  await build(ALL, { request: { now: new Date(0) } });
  const at = (ms: number, names = ALL, request = {}) => build(names, { request: { now: new Date(ms), ...request } });
  return { nodes, warehouse, at, load: (name) => write(warehouse, name, { rows: rows(1, 2) }) };
}

test("new data makes what lies below it stale, and the report says why", async () => {
  const { at, load } = await builtShop();
  load("a");
  const { stale, details, counts } = await at(1);
  expect(stale).toEqual({
    staged: "raw.a has new data",
    orders: "staged has changed since its last build",
    totals: "orders has changed since its last build",
  });
  expect([details.changedSources.map(({ name }) => name), details.edges.length, details.secondsSaved]).toEqual([
    ["raw.a"],
    3,
    1,
  ]);
  expect(counts).toEqual({ built: 3, skipped: 1, failed: 0 });
});

test("change passes through a view that is not selected and stops at such a table, and selections share records", async () => {
  const { at, load } = await builtShop();
  load("a");
  expect((await at(1, ["totals"])).stale).toEqual({});
  expect(Object.keys((await at(1, ["orders"])).stale)).toEqual(["orders"]);
  expect(Object.keys((await at(1)).stale)).toEqual(["staged", "totals"]);
});

test("a parent that is not selected counts by its rows, where its evidence could miss a write", async () => {
  const { at, warehouse } = await builtShop(undefined, { exact: false, cascades: false });
  expect((await at(1, ["totals"])).stale).toEqual({});
  write(warehouse, "orders", { rows: rows(7) });
  expect(Object.keys((await at(1, ["totals"])).stale)).toEqual(["totals"]);
});

test("where the cheap evidence could miss a write by something else, the rows tell, and a view is made again", async () => {
  const { at, warehouse } = await builtShop(undefined, { exact: false, cascades: false, hidesViews: true });
  write(warehouse, "other", { rows: rows(7) });
  const { stale, details } = await at(1);
  expect(stale).toEqual({
    staged: "a write to it by something else would not show",
    other: "its relation is not as it was left",
  });
  expect(details.blockers).toMatchObject([{ name: "staged", fix: expect.stringContaining("new_data to never") }]);
});

test("a materialized view's changed code is named where nothing can compare its query", async () => {
  const { at, nodes } = await builtShop((described) => {
    described.nodes.other.config.materialized = "materialized_view";
    return described;
  });
  nodes[3].edits += 1;
  expect((await at(1)).diagnostics).toMatchObject([
    { cause: expect.stringMatching(/other changed, but dbt may only/) },
  ]);
  expect((await at(2)).diagnostics).toEqual([]);
});

test.each([
  [WEEK, 0],
  [WEEK + 1, 4],
  [-WEEK - 1, 4],
])("%d ms after the build, max_skip makes %d nodes stale", async (ms, count) => {
  expect(Object.keys((await (await builtShop()).at(ms)).stale)).toHaveLength(count);
});

test("blockers are ranked by the nodes that they keep from being skipped, and a table's setting beats its source's", async () => {
  const meta = (dbt_ts) => ({ dbt_ts });
  const { at, load } = await builtShop((described) => {
    described.nodes.totals.meta = meta({ always_build: true });
    const source_meta = meta({ new_data: "always" });
    return { ...described, sources: { a: { source_meta }, b: { source_meta, meta: meta({ new_data: "never" }) } } };
  });
  load("b");
  const { stale, details } = await at(1);
  expect(Object.keys(stale)).toEqual(["staged", "orders", "totals"]);
  expect(details.blockers.map(({ name, nodes, cause }) => `${name} ${nodes}: ${cause}`)).toEqual([
    "raw.a 3: It has new_data: always.",
    "totals 1: It has always_build set.",
  ]);
});

test("a model waits for its build_after, unless its code changes", async () => {
  const { at, load, nodes } = await builtShop((described) => {
    for (const name of ["orders", "other"])
      described.nodes[name].config.freshness = { build_after: { count: 1, period: "hour" } };
    return described;
  });
  for (const name of ["a", "b"]) load(name);
  nodes[3].edits = 1;
  expect(Object.keys((await at(3_599_000)).stale)).toEqual(["staged", "other"]);
  expect(Object.keys((await at(3_600_000)).stale)).toEqual(["orders", "totals"]);
});

test("a run for changed code leaves new data for the next", async () => {
  const { at, load, nodes } = await builtShop();
  for (const name of ["a", "b"]) load(name);
  nodes[1].edits = 1;
  expect(Object.keys((await at(1, ALL, { onlyChangedCode: true })).stale)).toEqual(["orders", "totals"]);
  expect(Object.keys((await at(2)).stale)).toEqual(["staged", "other"]);
});

test("a build from part of the data leaves no record", async () => {
  const { at } = await builtShop();
  expect((await at(1, ["other"], { args: ["--empty"] })).stale).toEqual({ other: "nothing is skipped with --empty" });
  expect(Object.keys((await at(2)).stale)).toEqual(["other"]);
});

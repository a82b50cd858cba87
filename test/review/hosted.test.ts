// What a review sends to the warehouses that no test can start. The session's answers are made by hand.
import { expect, test } from "@jest/globals";
import { analyzeQuery } from "../../src/analysis/analyze-query.ts";
import { fail } from "../../src/diagnostics/diagnostic.ts";
import { diffData } from "../../src/review/build/data-diff.ts";
import { copyProduction } from "../../src/review/build/rehearsal.ts";
import { syntaxFor, warehouseFor } from "../../src/warehouses/registry.ts";

const nodeOf = (config) => ({
  unique_id: "model.shop.a",
  name: "a",
  database: "p",
  schema: "s",
  alias: "a",
  columns: {},
  config,
});

function sessionWith(type, answer) {
  const sent = [];
  const columns = Object.entries({ id: "integer", payload: type }).map(([name, each]) => ({
    name,
    quoted: name,
    type: each,
  }));
  const query = async (sql) => {
    sent.push(sql);
    return [[answer(sql)]];
  };
  const describe = async () => ({ relation: "p.s.a", isTable: true, columns });
  return {
    sent,
    query,
    execute: query,
    describe,
    textType: async () => "text",
    nameOf: async () => "p.ci.copy",
    drop() {},
  };
}

async function compared(adapter, type, config = {}) {
  const session = sessionWith(type, (sql) => (/PARTITIONS/.test(sql) ? "20240229" : "1"));
  const node = nodeOf({ unique_key: "id", ...config });
  const target = { facts: warehouseFor(adapter).review, manifest: { child_map: {} } };
  const diff = await diffData(session, target, node, node, true);
  for (const sql of session.sent) expect(analyzeQuery(sql, syntaxFor(adapter)).unknowns).toEqual([]);
  return { diff, sent: session.sent };
}

test.each([
  ["redshift", "super", "json_serialize(n.payload) = json_serialize(o.payload)"],
  ["snowflake", "VARIANT", "to_json(n.payload::variant) = to_json(o.payload::variant)"],
])("on %s, %s values are compared as JSON, since a cast would make nulls of some", async (adapter, type, condition) => {
  expect((await compared(adapter, type)).sent.at(-1)).toContain(condition);
});

test("a table that requires a partition filter is read only in its newest partitions", async () => {
  const config = { require_partition_filter: true, partition_by: { field: "day", data_type: "date" } };
  const { diff, sent } = await compared("bigquery", "STRING", config);
  expect(diff.newestPartitions).toBe(3);
  const all = sent.slice(1).join("\n");
  expect(all.match(/p\.s\.a where day >= '2024-02-29'/g)).toHaveLength(all.match(/p\.s\.a/g).length);
});

test.each([
  ["a clone works", false, 10 ** 9, "clone"],
  ["the clone fails", true, 10 ** 6, "copy"],
  ["the clone fails and the table is large", true, 10 ** 6 + 1, undefined],
])("a rehearsal where %s", async (_, cloneFails, rows, kind) => {
  const session = sessionWith("text", (sql) => (cloneFails && /clone/.test(sql) ? fail("No.") : String(rows)));
  const node = nodeOf({});
  const production = { manifests: [{ nodes: { [node.unique_id]: node } }] };
  const copy = await copyProduction(session, { facts: warehouseFor("snowflake").review, production }, node);
  expect(copy?.kind).toBe(kind);
  expect(session.sent[0]).toBe("create transient table p.ci.copy clone p.s.a");
});

import { expect, test } from "@jest/globals";
import { Relations } from "../../src/check/relations.ts";

test("a source's path is taken for its table only where a table stands", () => {
  const source = (id, relation_name) => [id, { unique_id: id, identifier: id, config: {}, relation_name }];
  const relations = new Relations({
    sources: Object.fromEntries([source("path", "'a.csv'"), source("call", "read_csv('a.csv')")]),
    nodes: { reader: { unique_id: "reader", config: {}, depends_on: { nodes: ["path", "call"] } } },
  });
  const sql = "select 'a.csv' as file from 'a.csv' as a, read_csv('a.csv') as b";
  const named = relations.withSourcesNamed(sql, "reader");
  expect(named).toHaveLength(sql.length);
  expect(named.replace(/ +/g, " ")).toBe("select 'a.csv' as file from _0_ as a, _1_ as b");
  expect(["_0_", "_1_"].map((name) => relations.find([name], "reader"))).toEqual(["path", "call"]);
});

import { expect, test } from "@jest/globals";
import { openProbe } from "../../../src/staleness/probe/probe.ts";

const COLUMNS = [
  ["id", "int"],
  ["", ""],
  ["# Detailed Table Information", ""],
  ["Type", "MANAGED"],
  ["Provider", "delta"],
];

/** Answers in the shapes that Databricks documents. `operations` are the table's history, oldest first. */
function databricks({ operations = ["WRITE"], details = [], total = "1", policies = { rows: [] } }) {
  const history = operations
    .map((operation, version) => [`${version}`, `2026-01-0${version + 1}`, operation])
    .reverse();
  function answer({ sql }) {
    if (sql === "show tables in `main`.`raw`") return { columns: [], rows: [["raw", "orders", "False"]] };
    if (sql.startsWith("show tables")) return { error: "[SCHEMA_NOT_FOUND] The schema cannot be found." };
    if (sql.startsWith("describe table extended")) return { columns: [], rows: [...COLUMNS, ...details] };
    if (sql.startsWith("show effective policies")) return { columns: ["Policy Name", "Policy Type"], ...policies };
    if (sql.startsWith("describe history")) return { columns: ["version", "timestamp", "operation"], rows: history };
    return { columns: [], rows: [["1", total]] };
  }
  return openProbe(async (requests) => requests.map((request) => ({ ...answer(request), seconds: 0 })), "databricks");
}

const valueWith = async (table) => (await databricks(table).data("`main`.`raw`.`Orders`", { by: "auto" })).value;

test("a write is new data, and upkeep is not", async () => {
  const first = await valueWith({});
  expect(first).toEqual(expect.any(String));
  expect(await valueWith({ operations: ["WRITE", "OPTIMIZE", "VACUUM START", "VACUUM END"] })).toBe(first);
  expect(await valueWith({ operations: ["WRITE", "MERGE", "OPTIMIZE"] })).not.toBe(first);
});

test.each([
  ["Row Filter", "`main`.`raw`.`by_region` ON (region)"],
  ["# Column Masks", ""],
])("under a %s, the rows count and the version does not", async (...detail) => {
  expect(await valueWith({ details: [detail], total: "2" })).not.toBe(await valueWith({ details: [detail] }));
});

test.each([
  ["an inherited policy", { rows: [["by_region", "ROW_FILTER"]] }, true],
  ["policies that cannot be listed", { error: "[PERMISSION_DENIED] User does not have READ METADATA." }, true],
  ["a policy that only grants", { rows: [["readers", "GRANT"]] }, false],
])("the rows count only where a policy may hide some: %s", async (_, policies, rowsCount) => {
  expect((await valueWith({ policies, total: "2" })) !== (await valueWith({ policies }))).toBe(rowsCount);
});

test("a table whose schema is not there is missing", async () => {
  expect(await databricks({}).built("`main`.`marts`.`orders`")).toEqual({ unknown: "missing" });
});

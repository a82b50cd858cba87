import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { parseDeclaredType } from "../../src/sql/declared-type.ts";
import { dialectNamed } from "../../src/warehouses/registry.ts";
import { sharedData } from "../support/shared.ts";

/** Types with no portable name, and slips. */
const UNKNOWN = /^(<empty>|geo|user-defined|money|time$|array$|record|struct|bytes|binary|bignumeric|int - not_null)/i;

/** Spellings of other warehouses, which these would reject. */
const FOREIGN = ["bigquery: number", "bigquery: varchar", "bigquery: float", "databricks: datetime"];

test("the spellings of public projects are read on their warehouses", () => {
  const rows = readFileSync(sharedData("data-types.tsv"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const uses = rows.flatMap(([spelling, warehouses]) =>
    warehouses
      .split("+")
      .filter(dialectNamed)
      .map((name) => ({ name, spelling: spelling.replaceAll("\\n", "\n") })),
  );
  const opaque = uses.filter(({ name, spelling }) => parseDeclaredType(spelling, dialectNamed(name)).kind === "opaque");
  const unexpected = opaque
    .filter(({ spelling }) => !UNKNOWN.test(spelling))
    .map(({ name, spelling }) => `${name}: ${spelling}`);
  expect(uses.length).toBeGreaterThan(100);
  expect(unexpected.filter((use) => !FOREIGN.includes(use))).toEqual([]);
});

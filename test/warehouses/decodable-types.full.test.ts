import { expect, test } from "@jest/globals";
import { isKnownType, respell } from "../../src/warehouses/decodable/type-spellings.ts";
import { runPythonJson } from "../support/python.ts";
import { installedAdapter } from "./installed.ts";

const ASK_ADAPTER = `
import json, sys
from decodable.client.types import FieldType
print(json.dumps([type for type in json.load(sys.stdin) if FieldType.from_str(type)]))`;

const NAMES =
  "STRING VARCHAR CHAR BYTES BINARY VARBINARY BOOLEAN TINYINT SMALLINT INT INTEGER BIGINT FLOAT DOUBLE DECIMAL DEC " +
  "NUMERIC DATE TIME TIMESTAMP TIMESTAMP_LTZ INTERVAL MULTISET ROW TEXT int";
const ENDINGS = ["", "(3)", "(10, 2)", "(10,2)", "(3) WITH TIME ZONE", "(3) WITH LOCAL TIME ZONE", " ARRAY", " "];

test("a type is known exactly where the adapter's parser knows it", async () => {
  const plain = NAMES.split(" ").flatMap((name) => ENDINGS.map((ending) => name + ending));
  const types = plain.flatMap((type) => [
    ...[type, `${type} NOT NULL`, `${type} PRIMARY KEY`, `ARRAY<${type}>`, `ROW<a ${type}>`],
    ...[`MAP<${type}, INT>`, `MAP<INT, ${type}>`, `MAP<INT,${type}>`],
  ]);
  const known = runPythonJson((await installedAdapter("decodable")).python, ASK_ADAPTER, types);
  expect(known).toContain("ARRAY<DECIMAL(10, 2)>");
  expect(types.filter(isKnownType)).toEqual(known);
});

test.each([
  ["integer", "INT"],
  ["varchar", "STRING"],
  ["varchar(20)", "VARCHAR(20)"],
  ["decimal( 18,2 )", "DECIMAL(18, 2)"],
  ["timestamp", "TIMESTAMP(3)"],
  ["array<text>", "ARRAY<STRING>"],
  ["row<a int>", undefined],
])("%s is offered as %s", (type, spelled) => {
  expect(respell(type)).toBe(spelled);
});

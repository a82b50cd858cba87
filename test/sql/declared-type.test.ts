import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { formatType, parseType, SIMPLE_TYPES } from "../../src/analysis/data-type.ts";
import { columnTypeText } from "../../src/language/column-class.ts";
import { parseDeclaredType } from "../../src/sql/declared-type.ts";
import { disagreement } from "../../src/sql/type-agreement.ts";
import { typeName } from "../../src/sql/type-name.ts";
import { ADAPTER_TYPES, DIALECTS, dialectNamed, dialectOfAdapter } from "../../src/warehouses/registry.ts";

const read = (spelling, name) => {
  const type = parseDeclaredType(spelling, dialectNamed(name));
  return type.kind === "opaque" ? "opaque" : formatType(type);
};

test.each([
  ["numeric", "decimal(18,3)", "decimal", "bigint", "decimal(18,0)"],
  ["DECIMAL( 10 , 2 )", "decimal(10,2)", "decimal(10,2)", "decimal(10,2)", "decimal(10,2)"],
  ["decimal(10)", "decimal(10,0)", "decimal(10,0)", "bigint", "decimal(10,0)"],
  ["numeric(50,2)", "decimal", "decimal", "decimal", "decimal"],
  ["NUMBER(38,0)", "opaque", "opaque", "bigint", "opaque"],
  ["float", "float", "double", "double", "double"],
  ["float(24)", "float", "float", "double", "float"],
  ["int", "integer", "integer", "bigint", "integer"],
  ["character   varying(256)\n", "string", "string", "string", "string"],
  ["varchar(MAX)", "string", "string", "string", "string"],
  ["timestamp(6) with time zone", "timestamptz", "timestamptz", "timestamptz", "timestamptz"],
  ["timestamp_ltz(9)", "opaque", "opaque", "timestamptz", "opaque"],
  ["BIGINT NOT NULL", "bigint", "bigint", "bigint", "bigint"],
  ["jsonb", "opaque", "json", "opaque", "opaque"],
  ["text[]", "string[]", "string[]", "string[]", "string[]"],
  ["array<array(date)>", "date[][]", "date[][]", "date[][]", "date[][]"],
  ["ARRAY", "opaque", "opaque", "json[]", "opaque"],
])("%j on DuckDB, Postgres, Snowflake and Redshift", (spelling, ...expected) => {
  expect(["duckdb", "postgres", "snowflake", "redshift"].map((name) => read(spelling, name))).toEqual(expected);
});

test.each([
  ["NUMERIC", "decimal(38,9)", "decimal(10,0)", "decimal(10,0)", "decimal(10,0)"],
  ["DECIMAL(10, 2)", "decimal(10,2)", "decimal(10,2)", "decimal(10,2)", "decimal(10,2)"],
  ["BIGNUMERIC", "decimal", "opaque", "opaque", "opaque"],
  ["INT", "bigint", "integer", "integer", "integer"],
  ["long", "opaque", "bigint", "bigint", "opaque"],
  ["FLOAT", "double", "float", "float", "float"],
  ["FLOAT64", "double", "opaque", "opaque", "opaque"],
  ["TIMESTAMP", "timestamptz", "timestamptz", "timestamptz", "timestamp"],
  ["DATETIME", "timestamp", "opaque", "opaque", "opaque"],
  ["timestamp_ntz", "opaque", "timestamp", "timestamp", "opaque"],
  ["TIMESTAMP_LTZ(3)", "opaque", "timestamptz", "timestamptz", "timestamptz"],
  ["TIMESTAMP(3) WITH LOCAL TIME ZONE", "opaque", "opaque", "opaque", "timestamptz"],
  ["JSON", "json", "opaque", "opaque", "opaque"],
  ["variant", "opaque", "json", "opaque", "opaque"],
  ["ARRAY<STRING NOT NULL>", "string[]", "string[]", "string[]", "string[]"],
  ["map<string, int>", "opaque", "opaque", "opaque", "opaque"],
])("%j on BigQuery, Databricks, Spark and Flink", (spelling, ...expected) => {
  expect(["bigquery", "databricks", "spark", "flink"].map((name) => read(spelling, name))).toEqual(expected);
});

test.each([
  "intger",
  "not a type!",
  "",
  "USER-DEFINED",
  "decimal(2,5)",
  "decimal(max)",
  "int(1,2)",
  "constructor",
  "geometry(Geometry, 2263)",
  "struct(a int[])",
])("%j is opaque, and keeps its spelling and place", (spelling) => {
  const place = { file: "schema.yml", line: 3 };
  expect(parseDeclaredType(spelling, dialectNamed("postgres"), place)).toEqual({
    kind: "opaque",
    name: spelling,
    place,
  });
});

test("nesting stops at eight arrays", () => {
  let type = parseDeclaredType(`${"array<".repeat(50_000)}int${">".repeat(50_000)}`, dialectNamed("duckdb"));
  for (let depth = 0; depth < 8; depth++) type = type.element;
  expect(type.kind).toBe("opaque");
});

describe.each(DIALECTS)("$title", (dialect) => {
  test("any text is some type, and a known one reads back from its own name", () => {
    const piece = fc.constantFrom(
      ..."array|int|decimal|timestamp| with time zone|<|>|(|)|[|]|,| |\n|0|38|99|max|{{".split("|"),
    );
    const spellings = fc.oneof(
      fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join("")),
      fc.string({ unit: "binary" }),
    );
    fc.assert(
      fc.property(spellings, (spelling) => {
        const type = parseDeclaredType(spelling, dialect);
        if (type.kind === "opaque" || type.kind === "array" || (type.kind === "decimal" && !type.precision)) return;
        // BigQuery's casts name no precision or scale.
        if (type.kind === "decimal" && typeof dialect.types.decimal === "function") return;
        expect(parseDeclaredType(typeName(type, dialect), dialect)).toEqual(type);
      }),
      { seed: 11, numRuns: 2000 },
    );
  });

  test("what it stores a type as agrees with that type", () => {
    const names = SIMPLE_TYPES.filter((kind) => typeof dialect.types.names[kind] === "string");
    for (const type of [...names, "decimal(18,2)", "string[]"].map(parseType)) {
      expect(disagreement(parseDeclaredType(typeName(type, dialect), dialect), type, dialect)).toBeUndefined();
    }
  });

  test("is found by each of its adapters", () => {
    for (const type of ADAPTER_TYPES[dialect.name]) expect(dialectOfAdapter(type)).toBe(dialect);
  });
});

test.each([
  ["snowflake", "number", "decimal(4,1)", "it would lose 1 decimal place"],
  ["duckdb", "decimal", "decimal(38,6)", "it would lose 3 decimal places"],
  ["postgres", "integer", "decimal", "it would lose every decimal place"],
  ["postgres", "numeric", "decimal(38,6)", undefined],
  ["postgres", "numeric(12,2)", "decimal(38,2)", undefined],
  ["postgres", "integer", "bigint", undefined],
  ["postgres", "integer", "double", "integer is not double"],
  ["postgres", "timestamp", "timestamptz", "timestamp is not timestamptz"],
  ["postgres", "int[]", "string[]", "integer is not string"],
  ["postgres", "ARRAY", "string[]", undefined],
  ["postgres", "intger", "integer", "intger is not integer"],
])("on %s, %s for a %s: %s", (name, declared, inferred, expected) => {
  const dialect = dialectNamed(name);
  expect(disagreement(parseDeclaredType(declared, dialect), parseType(inferred), dialect)).toBe(expected);
});

test.each([
  ["bigquery", "STRUCT<city STRING, `zip code` INT64, at STRUCT<x NUMERIC(10, 2), y ARRAY<DATE>>>"],
  ["duckdb", 'STRUCT(city VARCHAR, "zip code" BIGINT, "at" STRUCT(x DECIMAL(10,2), y DATE[]))'],
  ["spark", "struct<city:string,`zip code`:bigint,at:struct<x:decimal(10,2),y:array<date>>>"],
  ["flink", "ROW<city STRING, `zip code` BIGINT, `at` ROW<x DECIMAL(10, 2), y ARRAY<DATE>>>"],
])("a struct on %s has its fields", (dialect, spelling) => {
  expect(columnTypeText(parseDeclaredType(spelling, dialectNamed(dialect)))).toBe(
    'StructColumn<{ "city": StringColumn; "zip code": NumberColumn; "at": StructColumn<{ "x": NumberColumn; "y": ArrayColumn<DateColumn> }> }>',
  );
});

// The names of types that families of warehouses share.
import {
  BIGINT,
  BOOLEAN,
  DATE,
  type DataType,
  DOUBLE,
  INTEGER,
  MAX_PRECISION,
  STRING,
  TIMESTAMP,
  TIMESTAMPTZ,
} from "../../analysis/data-type.ts";
import type { TypeRules } from "./dialect.ts";

/** Several spellings of one type, with commas between them. */
export function spellings(names: string, type: DataType): Record<string, DataType> {
  return Object.fromEntries(names.split(", ").map((name) => [name, type]));
}

export const DECLARED_TYPES: TypeRules["declared"] = {
  ...spellings("boolean, bool", BOOLEAN),
  smallint: { kind: "smallint" },
  ...spellings("integer, int", INTEGER),
  bigint: BIGINT,
  real: { kind: "float" },
  ...spellings("double, double precision", DOUBLE),
  // dbt's contracts turn "string" into each adapter's own name.
  ...spellings("string, text, varchar, char, character, character varying, char varying", STRING),
  date: DATE,
  ...spellings("timestamp, timestamp without time zone", TIMESTAMP),
  ...spellings("timestamptz, timestamp with time zone", TIMESTAMPTZ),
};

export const TYPE_NAMES: TypeRules["names"] = {
  boolean: "boolean",
  smallint: "smallint",
  integer: "integer",
  bigint: "bigint",
  float: "real",
  double: "double precision",
  string: "text",
  date: "date",
  timestamp: "timestamp",
  timestamptz: "timestamptz",
  json: "json",
};

/** Hive's types, which Spark and Flink took over. Neither has one for JSON. */
export const HIVE_TYPES = {
  declared: {
    ...DECLARED_TYPES,
    tinyint: { kind: "smallint" },
    float: { kind: "float" },
    ...spellings("decimal, dec, numeric", { kind: "decimal", precision: 10, scale: 0 }),
  },
  names: { ...TYPE_NAMES, integer: "int", float: "float", double: "double", string: "string", json: "string" },
  decimal: "decimal",
  anyDecimal: `decimal(${MAX_PRECISION}, 9)`,
  array: (element) => `array<${element}>`,
  overflowsSilently: true,
} satisfies TypeRules;

// The reserved words and names of types that Postgres's descendants kept.
import { BIGINT, DOUBLE, INTEGER, STRING, TIMESTAMP } from "../../analysis/data-type.ts";
import { DECLARED_TYPES, spellings } from "../../sql/dialects/standard-types.ts";

export const POSTGRES_RESERVED = `
  all analyse analyze and any array as asc asymmetric authorization binary both case cast check collate collation column
  concurrently constraint create cross current_catalog current_date current_role current_schema current_time
  current_timestamp current_user default deferrable desc distinct do else end except false fetch for foreign freeze from
  full grant group having ilike in initially inner intersect into is isnull join lateral leading left like limit localtime
  localtimestamp natural not notnull null offset on only or order outer overlaps placing primary recursive references
  returning right select session_user similar some symmetric system_user table tablesample then to trailing true union
  unique user using variadic verbose when where window with`;

export const POSTGRES_TYPES = {
  ...DECLARED_TYPES,
  int2: { kind: "smallint" },
  int4: INTEGER,
  int8: BIGINT,
  float4: { kind: "float" },
  ...spellings("float, float8", DOUBLE),
  ...spellings("bpchar, nchar, nvarchar", STRING),
  datetime: TIMESTAMP,
} as const;

import { BIGINT, INTEGER } from "../../analysis/data-type.ts";
import { features, type Syntax } from "../../analysis/syntax.ts";
import { parseDeclaredType } from "../../sql/declared-type.ts";
import { duckdb as dialect } from "./dialect.ts";
import { FUNCTIONS } from "./functions.ts";

export const syntax: Syntax = {
  isKnown: true,
  features: features(
    "nested comments",
    "dollar quotes",
    "trailing commas",
    "qualify",
    "from first",
    "prefix aliases",
    "star exclude",
    "method calls",
    "list literals",
    "semi joins",
    "pivots",
    "pivot statements",
    "struct fields",
    "lateral aliases",
    "whole rows",
    "implicit lateral",
    "numbers repeated names",
    "using keeps its place",
    "sets in select",
  ),
  lineComments: ["--"],
  nameQuotes: '"',
  textQuotes: "'",
  caseMatters: "never",
  // `user` is a column where a table has one, and else a function.
  pseudoColumns: /^(rowid|user)$/,
  functions: FUNCTIONS,
  builtInPrefixes: ["pg_catalog"],
  integer: INTEGER,
  sumOfBigint: BIGINT,
  typeNamed: (spelling) => parseDeclaredType(spelling, dialect),
  valuesColumn: (index) => `col${index}`,
  pivotColumn({ value, valueAlias, aggregateAlias, aggregates }) {
    const name = valueAlias ?? value;
    if (name === undefined || aggregateAlias === undefined) return aggregates === 1 ? name : undefined;
    return `${name}_${aggregateAlias}`;
  },
};

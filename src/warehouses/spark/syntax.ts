import { BIGINT, INTEGER } from "../../analysis/data-type.ts";
import { functionTable } from "../../analysis/functions.ts";
import { features, type Syntax } from "../../analysis/syntax.ts";
import { parseDeclaredType } from "../../sql/declared-type.ts";
import { spark as dialect } from "./dialect.ts";
import { FUNCTION_GROUPS } from "./functions.ts";

export const syntax: Syntax = {
  isKnown: true,
  features: features(
    "nested comments",
    "backslash escapes",
    "minus",
    "star except",
    "arrow lambdas",
    "lateral views",
    "semi joins",
    "pivots",
    "struct fields",
    "lateral aliases",
    "sets in select",
    "times as text",
  ),
  lineComments: ["--"],
  nameQuotes: "`",
  textQuotes: `'"`,
  caseMatters: "never",
  // `user` is a column where a table has one, and else a function.
  pseudoColumns: /^(user|_(metadata|file|pos|partition|spec_id))$/,
  functions: functionTable(FUNCTION_GROUPS),
  builtInPrefixes: [],
  integer: INTEGER,
  sumOfBigint: BIGINT,
  typeNamed: (spelling) => parseDeclaredType(spelling, dialect),
  valuesColumn: (index) => `col${index + 1}`,
  pivotColumn({ value, valueAlias, aggregateAlias, aggregates }) {
    const name = valueAlias ?? value;
    if (name === undefined || aggregates === 1) return name;
    return aggregateAlias === undefined ? undefined : `${name}_${aggregateAlias}`;
  },
};

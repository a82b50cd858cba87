import { BIGINT } from "../../analysis/data-type.ts";
import { features, type Syntax } from "../../analysis/syntax.ts";
import { parseDeclaredType } from "../../sql/declared-type.ts";
import { snowflake as dialect } from "./dialect.ts";
import { FUNCTIONS } from "./functions.ts";

export const syntax: Syntax = {
  isKnown: true,
  features: features(
    "backslash escapes",
    "dollar quotes",
    "trailing commas",
    "qualify",
    "top",
    "minus",
    "star exclude",
    "colon paths",
    "arrow lambdas",
    "list literals",
    "pivots",
    "lateral aliases",
    "positional columns",
    "implicit lateral",
    "implicit recursion",
    // After a join with `using`, a name that both sides have means the left one, until the bundle 2026_04 is on.
    "using excuses ambiguity",
  ),
  lineComments: ["--", "//"],
  nameQuotes: '"',
  textQuotes: "'",
  fold: "upper",
  // QUOTED_IDENTIFIERS_IGNORE_CASE folds quoted names too.
  caseMatters: "usually",
  pseudoColumns: /^(metadata\$\w+|\$\d+)$/,
  functions: FUNCTIONS,
  builtInPrefixes: [],
  integer: BIGINT,
  sumOfBigint: BIGINT,
  typeNamed: (spelling) => parseDeclaredType(spelling, dialect),
  valuesColumn: (index) => `COLUMN${index + 1}`,
  pivotColumn({ value, isText, valueAlias, aggregateAlias }) {
    if (aggregateAlias !== undefined) return undefined;
    return valueAlias ?? (isText ? `'${value}'` : value?.toUpperCase());
  },
};

import { BIGINT, INTEGER } from "../../analysis/data-type.ts";
import { features, type Syntax } from "../../analysis/syntax.ts";
import { parseDeclaredType } from "../../sql/declared-type.ts";
import { redshift as dialect } from "./dialect.ts";
import { FUNCTIONS } from "./functions.ts";

export const syntax: Syntax = {
  isKnown: true,
  features: features(
    "nested comments",
    "backslash escapes",
    "dollar quotes",
    "qualify",
    "top",
    "minus",
    "star exclude",
    "pivots",
    "struct fields",
    "lateral aliases",
    "paths in from",
    "names columns by function",
    "sets in select",
    "times as text",
  ),
  lineComments: ["--"],
  nameQuotes: '"',
  textQuotes: "'",
  fold: "lower",
  // Unless enable_case_sensitive_identifier is on, even a quoted name is folded.
  caseMatters: "never",
  maxNameLength: 127,
  pseudoColumns: /^(oid|insertxid|deletexid|\$\w+)$/,
  functions: FUNCTIONS,
  builtInPrefixes: ["pg_catalog"],
  integer: INTEGER,
  sumOfBigint: BIGINT,
  typeNamed: (spelling) => parseDeclaredType(spelling, dialect),
  pivotColumn({ value, valueAlias, aggregateAlias }) {
    const name = valueAlias ?? value?.toLowerCase();
    return name === undefined || aggregateAlias === undefined ? name : `${name}_${aggregateAlias}`;
  },
};

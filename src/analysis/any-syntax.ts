import { functionTable, STANDARD_FUNCTIONS } from "./functions.ts";
import { features, type Syntax } from "./syntax.ts";

/** For a warehouse that dbt-ts has no table for. It reads common SQL, knows few functions and no type. */
export const ANY_SYNTAX: Syntax = {
  isKnown: false,
  features: features(
    "qualify",
    "star except",
    "struct fields",
    "lateral aliases",
    "arrow lambdas",
    "sets in select",
    "times as text",
  ),
  lineComments: ["--"],
  nameQuotes: '"`',
  textQuotes: "'",
  caseMatters: "never",
  functions: functionTable(STANDARD_FUNCTIONS),
  builtInPrefixes: [],
  typeNamed: () => undefined,
};

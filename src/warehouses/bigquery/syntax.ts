import { BIGINT } from "../../analysis/data-type.ts";
import { features, type Syntax } from "../../analysis/syntax.ts";
import { parseDeclaredType } from "../../sql/declared-type.ts";
import { bigquery as dialect } from "./dialect.ts";
import { FUNCTIONS } from "./functions.ts";

export const syntax: Syntax = {
  isKnown: true,
  features: features(
    "backslash escapes",
    "triple quotes",
    "trailing commas",
    "qualify",
    "star except",
    "list literals",
    "pivots",
    "dashed table names",
    "struct fields",
    "whole rows",
    "value tables",
    "paths in from",
    "checks unused ctes",
    "unpivot names last",
  ),
  lineComments: ["--", "#"],
  nameQuotes: "`",
  textQuotes: `'"`,
  caseMatters: "never",
  pseudoColumns: /^_(partition(time|date)|table_suffix|file_name)$/,
  functions: FUNCTIONS,
  builtInPrefixes: ["safe"],
  integer: BIGINT,
  sumOfBigint: BIGINT,
  typeNamed: (spelling) => parseDeclaredType(spelling, dialect),
  pivotColumn({ value, isText, valueAlias, aggregateAlias }) {
    const isNumber = !isText && /^\d+$/.test(value ?? "");
    const isWord = isText && /^\w+$/.test(value ?? "");
    const name = valueAlias ?? (isNumber || isWord ? value : undefined);
    if (name === undefined) return undefined;
    if (aggregateAlias !== undefined) return `${aggregateAlias}_${name}`;
    return /^\d/.test(name) ? (isNumber ? `_${name}` : undefined) : name;
  },
};

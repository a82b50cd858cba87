import { ANY_SYNTAX } from "../analysis/any-syntax.ts";
import type { Syntax } from "../analysis/syntax.ts";
import { syntax as bigquery } from "./bigquery/syntax.ts";
import { syntax as databricks } from "./databricks/syntax.ts";
import { syntax as duckdb } from "./duckdb/syntax.ts";
import { syntax as postgres } from "./postgres/syntax.ts";
import { syntax as redshift } from "./redshift/syntax.ts";
import { syntax as snowflake } from "./snowflake/syntax.ts";
import { syntax as spark } from "./spark/syntax.ts";

const SYNTAXES: ReadonlyMap<string, Syntax> = new Map(
  Object.entries({ bigquery, databricks, duckdb, postgres, redshift, snowflake, spark, watsonx_spark: spark }),
);

/** By a profile's `type`. */
export function syntaxFor(type: string): Syntax {
  return SYNTAXES.get(type) ?? ANY_SYNTAX;
}

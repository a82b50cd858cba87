import { ANY_SYNTAX } from "../analysis/any-syntax.ts";
import type { Syntax } from "../analysis/syntax.ts";
import { type Adapter, type Fields, USUAL_PYTHONS } from "../dbt/adapter.ts";
import { isDiagnostic } from "../diagnostics/attempt.ts";
import type { Project } from "../project/project.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";
import { bigquery } from "./bigquery/warehouse.ts";
import { databricks } from "./databricks/warehouse.ts";
import { decodable } from "./decodable/warehouse.ts";
import { duckdb } from "./duckdb/warehouse.ts";
import { otherEvidence } from "./other-evidence.ts";
import { postgres } from "./postgres/warehouse.ts";
import { redshift } from "./redshift/warehouse.ts";
import { snowflake } from "./snowflake/warehouse.ts";
import { spark } from "./spark/warehouse.ts";
import type { Warehouse } from "./warehouse.ts";
import { watsonx } from "./watsonx/warehouse.ts";

export const WAREHOUSES: readonly Warehouse[] = [
  duckdb,
  postgres,
  snowflake,
  redshift,
  bigquery,
  databricks,
  spark,
  watsonx,
  decodable,
];

/** For work that has no target, such as `deps` and `init`. It needs no server, and knows the most type names. */
export const DEFAULT_WAREHOUSE: Warehouse = duckdb;

export const ADAPTERS: readonly Adapter[] = WAREHOUSES.map(({ adapter }) => adapter);
export const DIALECTS: readonly Dialect[] = [...new Set(WAREHOUSES.map(({ dialect }) => dialect))];

/** By a dialect's name, the values of `target.type` that it serves. */
export const ADAPTER_TYPES: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  DIALECTS.map(({ name }) => [
    name,
    WAREHOUSES.filter(({ dialect }) => dialect.name === name).map(({ adapter }) => adapter.type),
  ]),
);

/** By a profile's `type`. */
export function warehouseFor(type: string): Warehouse | undefined {
  return WAREHOUSES.find(({ adapter }) => adapter.type === type);
}

export function evidenceFor(type: string): Warehouse["evidence"] {
  return warehouseFor(type)?.evidence ?? otherEvidence;
}

export function syntaxFor(type: string): Syntax {
  return warehouseFor(type)?.syntax ?? ANY_SYNTAX;
}

export function dialectNamed(name: string): Dialect | undefined {
  return DIALECTS.find((dialect) => dialect.name === name);
}

export function dialectOfAdapter(type: string): Dialect | undefined {
  return warehouseFor(type)?.dialect;
}

/** `deps` and `clean` need no profile, and any adapter's dbt can run them. */
export function adapterOf({ target }: Project): Adapter {
  return isDiagnostic(target)
    ? DEFAULT_WAREHOUSE.adapter
    : adapterFor(target.type, { ...target.written, ...target.fields });
}

const SECRET_NAME = /(^|_)(pass(word|phrase)?|pwd|secret|token|(private|api|access)_?key|headers)$/i;

/** The adapter as it is for the login that `fields` choose. */
export function adapterFor(type: string, fields: Fields = {}): Adapter {
  const known = warehouseFor(type)?.adapter;
  return known ? { ...known, ...known.login?.(fields) } : otherAdapter(type, fields);
}

/** Any adapter can run SQL models. Its package is not guessed: a mistyped name would install a stranger's code. */
function otherAdapter(type: string, fields: Fields): Adapter {
  return {
    type,
    requirements: [],
    pythons: USUAL_PYTHONS,
    requiredFields: [],
    secretFields: Object.keys(fields).filter((name) => SECRET_NAME.test(name)),
    schemaFields: ["schema"],
  };
}

import type { Dbt } from "../../dbt/dbt.ts";
import { type ManifestNode, writesRelation } from "../../dbt/manifest.ts";
import { queryThroughDbt } from "../../dbt/query.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";

/** Those that `--full-refresh` is known to build from nothing. */
const REFRESHED = ["table", "view", "incremental", "seed", "test", "materialized_view", "dynamic_table", "external"];

/** The first statement opens a transaction, without which dbt refuses to commit. */
const DROP = `
{% call statement("begin") %}select 1{% endcall %}
{% for place in input %}
  {% set relation = adapter.get_relation(**place) %}
  {% if relation is not none %}{% do adapter.drop_relation(relation) %}{% endif %}
{% endfor %}
{% do adapter.commit() %}`;

/** Drops the tables of those `nodes` that would keep an earlier push's rows, and gives the failure if there is one. */
export async function dropLeftovers(
  dbt: Dbt,
  nodes: readonly ManifestNode[],
  targetPath: string,
): Promise<Diagnostic | undefined> {
  const input = nodes
    .filter(writesRelation)
    .filter(({ config }) => config.full_refresh === false || !REFRESHED.includes(String(config.materialized)))
    .map(({ database, schema, alias }) => ({ database, schema, identifier: alias }));
  return input.length > 0 ? (await queryThroughDbt(dbt, DROP, { input, targetPath })).failure : undefined;
}

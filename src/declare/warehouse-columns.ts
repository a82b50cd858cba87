import { join, relative } from "node:path";
import type { Dbt } from "../dbt/dbt.ts";
import { queryThroughDbt } from "../dbt/query.ts";
import { type Diagnostic, DiagnosticError } from "../diagnostics/diagnostic.ts";
import {
  columnsLookup,
  type FoundColumn,
  readColumns,
  type WarehouseColumn,
} from "../precompile/declared-types/columns-lookup.ts";
import { columnFactsOf } from "../warehouses/column-facts.ts";

export interface WarehouseTable {
  /** Its name in SQL. An ephemeral model has none. */
  readonly relation: string | null;
  /** Empty where the warehouse does not have the table. */
  readonly columns: readonly WarehouseColumn[];
  /** The columns were read off its SQL. A type is then empty where it is not certain. */
  readonly isInferred?: boolean;
}

interface Answer {
  readonly id: string;
  readonly relation: string | null;
  readonly columns: readonly FoundColumn[];
}

function queryWith(lookup: string): string {
  return `
{% for id in input %}
  {% set node = graph.sources.get(id) or graph.nodes.get(id) %}
  {% if node %}
    {% set columns = [] %}
    {% set name = node.relation_name %}
    {% if name %}
      {% set quoting = {} %}
      {% for part, quoted in (node.get("quoting") or {}).items() if part != "column" and quoted is not none %}
        {% do quoting.update({part: quoted}) %}
      {% endfor %}
      {% set relation = api.Relation.create(
        database=node.database, schema=node.schema, identifier=node.get("identifier") or node.alias, quote_policy=quoting) %}
      ${lookup}
    {% endif %}
    {% do emit({"id": id, "relation": name, "columns": columns}) %}
  {% endif %}
{% endfor %}`;
}

/**
 * Asks for the columns of these nodes in one dbt call. A node that dbt has disabled gets no answer. `dbt` is bound to a
 * copy of the project in `projectDir`.
 */
export async function readWarehouseColumns(
  dbt: Dbt,
  projectDir: string,
  uniqueIds: readonly string[],
  targetPath?: string,
): Promise<Map<string, WarehouseTable>> {
  const facts = columnFactsOf(dbt.adapter.type);
  const options = { input: uniqueIds, targetPath };
  const { answers, failure } = await queryThroughDbt<Answer>(dbt, queryWith(columnsLookup(facts)), options);
  if (failure !== undefined) throw inProject(failure, dbt, projectDir);
  return new Map(answers.map(({ id, relation, columns }) => [id, { relation, columns: readColumns(columns, facts) }]));
}

function inProject(failure: Diagnostic, dbt: Dbt, projectDir: string): DiagnosticError {
  const { place } = failure;
  const file = place && join(projectDir, relative(dbt.project.dir, place.file));
  return new DiagnosticError([{ ...failure, place: file === undefined ? undefined : { ...place, file } }]);
}

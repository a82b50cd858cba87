import type { Dbt } from "../../dbt/dbt.ts";
import type { Log } from "../../dbt/log.ts";
import { labelOf, type ManifestNode } from "../../dbt/manifest.ts";
import { queryThroughDbt } from "../../dbt/query.ts";
import { warehouseFor } from "../../warehouses/registry.ts";
import { sameName } from "../compare/columns.ts";
import type { DataDiff } from "../review.ts";
import { type Column, type ColumnPair, compareSql, countSql, type Table } from "./comparison-sql.ts";

export interface NodePair {
  readonly built: ManifestNode;
  readonly production: ManifestNode | undefined;
  readonly key: readonly string[];
}

interface Description {
  readonly built?: Table;
  readonly production?: Table;
  readonly textType: string;
}

interface Queries {
  /** For the built table, then for production's. */
  readonly counts: readonly string[];
  readonly comparison?: string;
}

interface Counts {
  readonly counts: readonly (readonly number[])[];
  readonly comparison?: readonly number[];
}

/** One error ends a start of dbt, and a missing grant fails every table alike. */
const MOST_FAILURES = 3;

const DESCRIBE = `
{% set answer = {"textType": dbt.type_string()} %}
{% for side, place in item.items() %}
  {% set relation = adapter.get_relation(**place) %}
  {% if relation is not none %}
    {% set columns = [] %}
    {% for column in adapter.get_columns_in_relation(relation) %}
      {% do columns.append({"name": column.name, "quoted": adapter.quote(column.name), "type": column.data_type}) %}
    {% endfor %}
    {% do answer.update({side: {"relation": relation | string, "columns": columns}}) %}
  {% endif %}
{% endfor %}`;

/** A join on a key that repeats would count nonsense, and could be huge. */
const COUNT = `
{% set answer = {"counts": []} %}
{% for sql in item.counts %}{% do answer.counts.append(run_query(sql)[0].values() | map("int") | list) %}{% endfor %}
{% if item.comparison and answer.counts[0][0] == answer.counts[0][1] and answer.counts[1][0] == answer.counts[1][1] %}
  {% do answer.update({"comparison": run_query(item.comparison)[0].values() | map("int") | list}) %}
{% endif %}`;

/** Compares each built table with production's inside the warehouse, which gives back only counts. */
export async function diffData(
  dbt: Dbt,
  nodes: readonly NodePair[],
  targetPath: string,
  log: Log,
): Promise<DataDiff[]> {
  /** Runs `jinja` with each `item`, and collects the `answer` that it sets. One that fails has none. */
  async function askEach<Answer>(jinja: string, items: readonly unknown[]): Promise<(Answer | undefined)[]> {
    const answers: (Answer | undefined)[] = [];
    const loop = `{% for item in input %}${jinja}{% do emit(answer) %}{% endfor %}`;
    for (let failures = 0; answers.length < items.length && failures < MOST_FAILURES; failures += 1) {
      const result = await queryThroughDbt<Answer>(dbt, loop, { input: items.slice(answers.length), targetPath });
      answers.push(...result.answers);
      if (result.failure === undefined) break;
      log.info(`Could not compare ${nodes[answers.length]?.built.name} with production: ${result.failure.cause}`);
      answers.push(undefined);
    }
    return answers;
  }

  const places = nodes.map(({ built, production }) => ({
    built: locate(built),
    production: production && locate(production),
  }));
  const descriptions = await askEach<Description>(DESCRIBE, places);
  const tables = nodes.map(({ built, key }, index) => {
    const description = descriptions[index];
    return { name: labelOf(built), key, description, ...matchColumns(description, key) };
  });
  const answers = await askEach<Counts>(
    COUNT,
    tables.map((table) => queriesFor(table.description, table, dbt.adapter.type)),
  );

  return tables.map(({ name, key, addedColumns, removedColumns, others }, index) => {
    const { counts = [], comparison } = answers[index] ?? {};
    const [added = 0, removed = 0, changed = 0, ...perColumn] = comparison ?? [];
    const columns = others
      .map(([column], at) => ({ name: column.name, changed: perColumn[at] ?? 0 }))
      .filter((column) => column.changed > 0);
    const byKey = comparison && { added, removed, changed, columns };
    return { name, rows: counts[0]?.[0], productionRows: counts[1]?.[0], addedColumns, removedColumns, key, byKey };
  });
}

interface MatchedColumns extends Pick<DataDiff, "addedColumns" | "removedColumns"> {
  /** Empty unless both tables have all of the key. */
  readonly keys: readonly ColumnPair[];
  readonly others: readonly ColumnPair[];
}

function matchColumns(description: Description | undefined, key: readonly string[]): MatchedColumns {
  const { built, production } = description ?? {};
  if (!built || !production) return { addedColumns: [], removedColumns: [], keys: [], others: [] };
  const twin = ({ columns }: Table, { name }: Column): Column | undefined =>
    columns.find((column) => column.name === name) ?? columns.find((column) => sameName(column.name, name));
  const onlyIn = (table: Table, other: Table): string[] =>
    table.columns.filter((column) => !twin(other, column)).map(({ name }) => name);
  const shared = built.columns.flatMap((column): ColumnPair[] => {
    const former = twin(production, column);
    return former ? [[column, former]] : [];
  });
  const keys = shared.filter(([column]) => key.some((name) => sameName(name, column.name)));
  return {
    addedColumns: onlyIn(built, production),
    removedColumns: onlyIn(production, built),
    keys: keys.length === key.length ? keys : [],
    others: shared.filter((pair) => !keys.includes(pair)),
  };
}

function queriesFor(description: Description | undefined, { keys, others }: MatchedColumns, adapter: string): Queries {
  const { built, production, textType } = description ?? {};
  if (built === undefined) return { counts: [] };
  if (production === undefined) return { counts: [countSql(built, [])] };
  const asText = (sql: string): string =>
    warehouseFor(adapter)?.review?.asText?.(sql, "") ?? `cast(${sql} as ${textType})`;
  const [first, ...rest] = keys;
  return {
    counts: [
      countSql(
        built,
        keys.map(([column]) => column),
      ),
      countSql(
        production,
        keys.map(([, column]) => column),
      ),
    ],
    comparison: first && compareSql(built, production, [first, ...rest], others, asText),
  };
}

function locate({ database, schema, alias }: ManifestNode): object {
  return { database, schema, identifier: alias };
}

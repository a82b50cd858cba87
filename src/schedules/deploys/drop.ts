import type { Dbt } from "../../dbt/dbt.ts";
import { queryThroughDbt } from "../../dbt/query.ts";
import { isMissing, type Probe } from "../../staleness/probe/readings.ts";
import { warehouseFor } from "../../warehouses/registry.ts";
import type { Leftover } from "./leftovers.ts";

/** dbt's own `drop_relation` cascades. */
const DROP = `{% for sql in input %}
  {% call statement("drop") %}{{ sql }}{% endcall %}{% do adapter.commit() %}{% do emit(true) %}
{% endfor %}`;

export interface Connection {
  readonly dbt: Dbt;
  /** Holds a parse. */
  readonly targetPath: string;
  readonly probe: Probe;
}

/** The warehouse's words for each table that stays. */
export type Refusals = Map<Leftover, string>;

export async function dropTables(connection: Connection, tables: readonly Leftover[]): Promise<Refusals> {
  const viewsFirst = tables.toSorted((a, b) => Number(a.kind === "table") - Number(b.kind === "table"));
  const refusals = await dropInTurn(connection, viewsFirst);
  // A warehouse may keep a table with only a warning.
  const sent = tables.filter((table) => !refusals.has(table));
  const readings = await Promise.all(sent.map(({ relation }) => connection.probe.relation(relation)));
  for (const [index, table] of sent.entries()) {
    if (!isMissing(readings[index])) refusals.set(table, "It is still there.");
  }
  return refusals;
}

/** One of them may depend on another, so those that were refused are tried again once a later one has gone. */
async function dropInTurn(connection: Connection, tables: readonly Leftover[]): Promise<Refusals> {
  const { dbt, targetPath } = connection;
  const { dropAlone } = warehouseFor(dbt.adapter.type) ?? {};
  const statementOf = ({ kind = "table", relation, materialized }: Leftover): string =>
    dropAlone?.(kind, relation, materialized) ?? `drop ${kind} ${relation}`;
  const refusals: Refusals = new Map();
  let isWorthAnotherTry = false;
  let waiting = tables;
  while (waiting.length > 0) {
    const { answers, failure } = await queryThroughDbt(dbt, DROP, { input: waiting.map(statementOf), targetPath });
    isWorthAnotherTry ||= refusals.size > 0 && answers.length > 0;
    const [refused, ...rest] = waiting.slice(answers.length);
    if (refused) refusals.set(refused, failure?.cause ?? "dbt did not say why.");
    waiting = rest;
  }
  return isWorthAnotherTry ? dropInTurn(connection, [...refusals.keys()]) : refusals;
}

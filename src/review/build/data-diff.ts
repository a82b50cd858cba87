import { labelOf, type ManifestNode } from "../../dbt/manifest.ts";
import { attemptAsync } from "../../diagnostics/attempt.ts";
import { DiagnosticError } from "../../diagnostics/diagnostic.ts";
import { sameName } from "../compare/columns.ts";
import type { ColumnDifference, DataDiff } from "../review.ts";
import { candidateKeys } from "../revisions/unique-keys.ts";
import {
  byKeySql,
  type ComparedColumn,
  type ComparedTables,
  countKeysSql,
  surplusByColumnSql,
  surplusSql,
} from "./comparison-sql.ts";
import { type Column, relationOf, type Session, type Table } from "./session.ts";
import type { BuildTarget } from "./target.ts";

type Differences = NonNullable<DataDiff["differences"]>;

interface SharedColumn extends ComparedColumn {
  readonly isNumber: boolean;
}

const NUMBER = /^(u?(tiny|small|big|huge)?int(eger|\d+)?|(big)?numeric|decimal|number|double|float\d*|real)\b(?!.*\[)/i;
const HAS_EQUALITY = /^(n?(var)?char|text|string|bool|date|time|uuid)/i;
const NEWEST_PARTITIONS = 3;

/** Compares a built table with production's inside the warehouse. What cannot be read is left out of the result. */
export async function diffData(
  session: Session,
  { facts, manifest }: Pick<BuildTarget, "facts" | "manifest">,
  node: ManifestNode,
  former: ManifestNode | undefined,
  withTotals: boolean,
): Promise<DataDiff> {
  let diff: DataDiff = { name: labelOf(node), addedColumns: [], removedColumns: [], retypedColumns: [], key: [] };
  await attemptAsync(async () => {
    const built = await session.describe(relationOf(node));
    const production = former && (await session.describe(relationOf(former)));
    if (built === undefined) return;
    const filtered = [production && former, node].flatMap((each) =>
      each ? (facts.newestPartitions?.(each, NEWEST_PARTITIONS) ?? []) : [],
    );
    const [newest] = filtered;
    const filter = newest?.filter((await session.query(newest.query))[0]?.[0] ?? "0001");
    const rowsOf = ({ relation }: Table): string => (filter ? `(select * from ${relation} where ${filter})` : relation);
    const count = async (table: Table): Promise<number> =>
      numberFrom(session, `select count(*) as n from ${rowsOf(table)} as t`);
    if (newest) diff = { ...diff, newestPartitions: NEWEST_PARTITIONS };
    if (production === undefined) {
      diff = { ...diff, rows: await count(built) };
      return;
    }

    const textType = await session.textType();
    const asText = (sql: string, type: string): string => facts.asText?.(sql, type) ?? `cast(${sql} as ${textType})`;
    const { shared, ...columns } = matchColumns(built, production, asText);
    const [rows, productionRows] = [await count(built), await count(production)];
    diff = { ...diff, ...columns, rows, productionRows };
    const tables = { built: rowsOf(built), production: rowsOf(production) };
    for (const names of candidateKeys(node, manifest)) {
      const key = shared.filter((column) => names.some((name) => sameName(name, column.name)));
      const isUnique = async (side: keyof ComparedTables, expected: number): Promise<boolean> =>
        expected ===
        (await numberFrom(
          session,
          countKeysSql(
            tables[side],
            key.map((column) => column[side]("t")),
          ),
        ));
      // A join on a key that repeats would count nonsense, and could be huge.
      if (
        key.length < names.length ||
        !(await isUnique("built", rows)) ||
        !(await isUnique("production", productionRows))
      )
        continue;
      diff = { ...diff, key: names, differences: await compareByKey(session, tables, key, shared) };
      return;
    }
    if (shared.length > 0) diff = { ...diff, differences: await compareWhole(session, tables, shared, withTotals) };
  });
  return diff;
}

function matchColumns(
  built: Table,
  production: Table,
  asText: (sql: string, type: string) => string,
): Pick<DataDiff, "addedColumns" | "removedColumns" | "retypedColumns"> & { shared: SharedColumn[] } {
  const twin = ({ columns }: Table, { name }: Column): Column | undefined =>
    columns.find((column) => column.name === name) ?? columns.find((column) => sameName(column.name, name));
  const onlyIn = (table: Table, other: Table): string[] =>
    table.columns.filter((column) => !twin(other, column)).map(({ name }) => name);
  const pairs = built.columns.flatMap((after) => {
    const before = twin(production, after);
    return before ? [{ before, after }] : [];
  });
  return {
    addedColumns: onlyIn(built, production),
    removedColumns: onlyIn(production, built),
    retypedColumns: pairs
      .filter(({ before, after }) => before.type !== after.type)
      .map(({ before, after }) => ({ name: after.name, before: before.type, after: after.type })),
    shared: pairs.map(({ before, after }) => {
      const isNumber = NUMBER.test(before.type) && NUMBER.test(after.type);
      const isDirect = isNumber || (before.type === after.type && HAS_EQUALITY.test(after.type));
      const expressionOf =
        ({ quoted, type }: Column) =>
        (table: string): string =>
          isDirect ? `${table}.${quoted}` : asText(`${table}.${quoted}`, type);
      return { name: after.name, isNumber, built: expressionOf(after), production: expressionOf(before) };
    }),
  };
}

async function compareByKey(
  session: Session,
  tables: ComparedTables,
  key: readonly SharedColumn[],
  shared: readonly SharedColumn[],
): Promise<Differences> {
  const others = shared.filter((column) => !key.includes(column));
  const counts: number[] = [];
  for (const sql of byKeySql(tables, key, others)) {
    // With no changed row, no column differs.
    if (counts[2] !== 0) counts.push(...((await session.query(sql))[0] ?? []).map(Number));
  }
  const [added = 0, removed = 0, changed = 0, ...perColumn] = counts;
  const columns = others.map(({ name }, index) => ({ name, changed: perColumn[index] ?? 0 }));
  return { added, removed, changed, columns: columns.filter((column) => column.changed > 0) };
}

async function compareWhole(
  session: Session,
  tables: ComparedTables,
  shared: readonly SharedColumn[],
  withTotals: boolean,
): Promise<Differences> {
  const [, added = 0, removed = 0] = ((await session.query(surplusSql(tables, shared)))[0] ?? []).map(Number);
  if (added + removed === 0) return { added, removed, changed: 0, columns: [] };
  const changed = new Map<number, number>();
  for (const sql of surplusByColumnSql(tables, shared)) {
    // What one side has more than the other comes from the number of rows.
    for (const [id, more, fewer] of await session.query(sql))
      changed.set(Number(id), Math.min(Number(more), Number(fewer)));
  }
  const ratios = await totalRatios(session, tables, withTotals ? shared.filter(({ isNumber }) => isNumber) : []);
  const columns = shared
    .map(
      ({ name }, index): ColumnDifference => ({ name, changed: changed.get(index) ?? 0, totalRatio: ratios.get(name) }),
    )
    .filter((column) => column.changed > 0 || column.totalRatio !== undefined);
  return { added, removed, changed: 0, columns };
}

/** By name, for the totals that differ. One digit tells the size of a change, and no row's value. */
async function totalRatios(
  session: Session,
  tables: ComparedTables,
  columns: readonly ComparedColumn[],
): Promise<Map<string, number>> {
  const totals = async (side: keyof ComparedTables): Promise<number[]> => {
    const sums = columns.map((column, index) => `sum(${column[side]("t")}) as s${index}`);
    // A sum may overflow.
    const rows = await attemptAsync(() => session.query(`select ${sums.join(", ")} from ${tables[side]} as t`));
    return rows instanceof DiagnosticError ? [] : (rows[0] ?? []).map(Number);
  };
  const [after, before] = columns.length > 0 ? [await totals("built"), await totals("production")] : [[], []];
  const oneDigit = (value: number): number => Number(value.toPrecision(1));
  return new Map(
    columns.flatMap(({ name }, index) => {
      const ratio = Number(after[index]) / Number(before[index]);
      // Floating sums differ in their last digits with the order of the rows.
      if (!Number.isFinite(ratio) || Math.abs(ratio - 1) < 1e-9) return [];
      return [[name, ratio > 0.1 && ratio < 2 ? 1 + oneDigit(ratio - 1) : oneDigit(ratio)]];
    }),
  );
}

async function numberFrom(session: Session, sql: string): Promise<number> {
  return Number((await session.query(sql))[0]?.[0]);
}

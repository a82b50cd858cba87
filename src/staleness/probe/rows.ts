import type { Rows } from "../../dbt/requests.ts";
import { type Column, quotedName, Refusal, unionOf } from "../../warehouses/evidence.ts";
import { NotKnown } from "./asking.ts";
import type { Relation, WarehouseAccess } from "./catalog.ts";

/** Past this many rows, a table is read in full only where its `new_data` asks for that. */
export const MOST_ROWS_READ = 10_000_000;

const LIMIT = ` limit ${MOST_ROWS_READ + 1}`;

/** A number of rows, and a sum over them. */
export interface Totals {
  readonly count: number;
  readonly sum: string | null;
  readonly seconds: number;
}

export interface Scan {
  readonly columns: readonly Column[];
  readonly ordered: boolean;
  /** It stops just past `MOST_ROWS_READ`. */
  readonly limited: boolean;
}

export function checksumOf(
  relation: Relation,
  { columns, ordered, limited }: Scan,
  access: WarehouseAccess,
): Promise<Totals> {
  const { checksum, rowNumber, quote = quotedName } = access.evidence;
  if (checksum === undefined) throw new NotKnown("no-evidence", "dbt-ts has no checksum for this warehouse");
  const numbered = ordered && rowNumber !== undefined;
  const values = [
    ...columns.map(({ name }) => quote(name)),
    numbered ? `${rowNumber} as dbt_ts_row` : "0 as dbt_ts_row",
  ];
  const total = checksum(numbered ? [...columns, { name: "dbt_ts_row", type: "BIGINT" }] : columns);
  const rows = `select ${values.join(", ")} from ${relation.sql}${limited ? LIMIT : ""}`;
  return totalsOf(`select count(*) as row_count, ${total} as total from (${rows}) probed`, relation.isSmall, access);
}

/** Undefined where rows do not show who wrote them, as in an extension's own kind of table. */
export async function writersOf(
  relation: Relation,
  limited: boolean,
  access: WarehouseAccess,
): Promise<Totals | undefined> {
  const { writer } = access.evidence;
  if (writer === undefined || relation.kind === "view") return undefined;
  const rows = `select ${writer} as writer from ${relation.sql}${limited ? LIMIT : ""}`;
  try {
    return await totalsOf(
      `select count(*) as row_count, sum(writer) as total from (${rows}) probed`,
      relation.isSmall,
      access,
    );
  } catch (cause) {
    if (cause instanceof Refusal) return undefined;
    throw cause;
  }
}

export function countOf({ sql }: Relation, access: WarehouseAccess): Promise<Totals> {
  return totalsOf(`select count(*) as row_count, cast(null as integer) as total from ${sql}`, true, access);
}

/** What a large table costs has to be known by itself. */
async function totalsOf(sql: string, mayShare: boolean | undefined, { ask }: WarehouseAccess): Promise<Totals> {
  const { rows, seconds }: Rows = await (mayShare ? ask.together(unionOf, sql) : ask(sql));
  const [count, sum = null] = rows[0] ?? [];
  return { count: Number(count), sum, seconds };
}

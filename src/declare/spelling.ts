import type { Dialects } from "../precompile/declared-types/agreement.ts";
import { parseDeclaredType } from "../sql/declared-type.ts";
import { type Dialect, Refusal } from "../sql/dialects/dialect.ts";
import { typeName } from "../sql/type-name.ts";
import type { WarehouseTable } from "./warehouse-columns.ts";

/** A project that serves several dialects spells its types for the first, whichever warehouse was asked. */
export function respell(table: WarehouseTable, dialects: Dialects | undefined): WarehouseTable {
  if (dialects === undefined) return table;
  const { current, ofTypes } = dialects;
  return {
    ...table,
    columns: table.columns.map(({ name, type }) => ({ name, type: translate(type, current, ofTypes) })),
  };
}

/** The same spelling where the other dialect has no such type. */
export function translate(spelling: string, from: Dialect, to: Dialect): string {
  if (from === to || spelling === "") return spelling;
  const type = parseDeclaredType(spelling, from);
  try {
    return type.kind === "opaque" ? spelling : typeName(type, to);
  } catch (cause) {
    if (cause instanceof Refusal) return spelling;
    throw cause;
  }
}

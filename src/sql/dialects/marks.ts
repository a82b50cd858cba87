import { type DataType, isNumber, isTemporal } from "../../analysis/data-type.ts";
import { chain, fn, infix, predicate, type Sql } from "../fragment.ts";
import type { Use } from "./dialect.ts";
import { literal, loose } from "./rules.ts";

/** A value that few rows are at or under. Any would give the right rows. */
function lowValue(type: DataType): string | undefined {
  if (isTemporal(type)) return type.kind === "date" ? "1970-01-01" : "1970-01-01 00:00:00";
  return isNumber(type) ? "0" : type.kind === "string" ? "" : undefined;
}

/**
 * `isPast`, where each choice tests the bare column, so that an index or a partition can rule rows out.
 * `highest` is a value that none is above, for a planner that takes a range with one end for a third of the table.
 */
export function pastMark({ dialect, args: [value, mark] }: Use, highest?: Sql): Sql {
  const isUnmarked = predicate`${mark} is null`;
  const text = lowValue(value.type);
  if (text === undefined) return infix(isUnmarked, "or", infix(value, ">", mark));
  const low = loose(literal(dialect, text, value.type));
  const isNewer = [infix(value, ">", fn("coalesce", mark, low)), ...(highest ? [infix(value, "<=", highest)] : [])];
  const isLow = infix(predicate`${value} is null`, "or", infix(value, "<=", low));
  return infix(chain("and", isNewer), "or", infix(isLow, "and", isUnmarked));
}

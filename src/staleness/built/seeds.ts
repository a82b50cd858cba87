import { type DataType, isFloating, isInteger, isNumber, isTemporal } from "../../analysis/data-type.ts";
import type { Column } from "../../warehouses/evidence.ts";
import { evidenceFor, syntaxFor } from "../../warehouses/registry.ts";

/** dbt is about to empty a seed's table and fill it again. `new` is what a new table would have. */
export interface Refill {
  readonly name: string;
  readonly old: readonly Column[];
  readonly new: readonly Column[];
}

const NUMBER = /^[-+]?(\d*)(?:\.(\d*?)0*)?(?:e([-+]?\d+))?$/i;
const TIME_OF_DAY = /[ T](?!00:00(:00(\.0+)?)?$)\d\d?:/;
const ZONE = /:\d\d(\.\d+)? ?(Z|[-+]\d\d(:?\d\d)?)$/;
const EXACT_DIGITS = { float: 6, double: 15 };

/** Why the old table must not take the file's rows. It quotes no value, since a log may be public. */
export async function refuseRefill(
  seed: Refill,
  valuesOf: (column: string) => Promise<readonly string[]>,
  adapterType: string,
): Promise<string | undefined> {
  const evidence = evidenceFor(adapterType);
  if (evidence === "code-only") return undefined;
  const { typeNamed = syntaxFor(adapterType).typeNamed, loadsSeedsByPosition } = evidence;
  const fix = `Make its table anew with: dbt-ts seed --select ${seed.name} --full-refresh`;
  const oldNamed = new Map(seed.old.map((column, place) => [column.name.toLowerCase(), { ...column, place }]));

  for (const [place, column] of seed.new.entries()) {
    const old = oldNamed.get(column.name.toLowerCase());
    if (loadsSeedsByPosition && old?.place !== place) {
      return `The column ${column.name} is not where the seed's table has it, so its values would fill another. ${fix}`;
    }
    const [from, to] = [typeNamed(column.type), old && typeNamed(old.type)];
    const changes = from && to && changeOfValue(from, to);
    if (changes && (await valuesOf(column.name)).some((value) => changes(value.trim()))) {
      return `The column ${column.name} is ${old?.type} in the seed's table, which would change a value in the file. ${fix}`;
    }
  }
  return undefined;
}

/** Tells the values of type `from` that a column of type `to` would not keep. Undefined where it keeps all. */
function changeOfValue(from: DataType, to: DataType): ((value: string) => boolean) | undefined {
  if (to.kind === "string" || to.kind === "opaque" || from.kind === "opaque") return undefined;
  if (isNumber(from) && isNumber(to)) return changeOfNumber(from, to);
  if (from.kind === to.kind) return undefined;
  if (isTemporal(from) && isTemporal(to)) {
    if (to.kind === "date") return (value) => TIME_OF_DAY.test(value);
    return from.kind === "timestamptz" ? (value) => ZONE.test(value) : undefined;
  }
  // Text, a number or a truth value would be read as something else.
  return () => true;
}

function changeOfNumber(from: DataType, to: DataType): ((value: string) => boolean) | undefined {
  if (isFloating(to)) {
    const digits = EXACT_DIGITS[to.kind as keyof typeof EXACT_DIGITS];
    return from.kind === to.kind ? undefined : (value) => digitsOf(value).significant > digits;
  }
  const [wanted, kept] = [scaleOf(from), scaleOf(to)];
  return wanted > kept ? (value) => digitsOf(value).decimals > kept : undefined;
}

function scaleOf(type: DataType): number {
  return isInteger(type) ? 0 : ((type.kind === "decimal" ? type.scale : undefined) ?? Number.POSITIVE_INFINITY);
}

function digitsOf(value: string): { significant: number; decimals: number } {
  const [, whole = "", fraction = "", exponent = "0"] = value.match(NUMBER) ?? [];
  return {
    significant: (whole + fraction).replace(/^0+|0+$/g, "").length,
    decimals: fraction.length - Number(exponent),
  };
}

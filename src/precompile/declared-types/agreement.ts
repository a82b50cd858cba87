import { type DataType, isFloating, isInteger, isNumber } from "../../analysis/data-type.ts";
import { type Diagnostic, error } from "../../diagnostics/diagnostic.ts";
import { digitsOf } from "../../language/type-rules.ts";
import { type CatalogNode, type DeclaredColumn, describeNode } from "../../project/catalog/node.ts";
import { parseDeclaredType } from "../../sql/declared-type.ts";
import type { Dialect } from "../../sql/dialects/dialect.ts";
import { disagreement } from "../../sql/type-agreement.ts";
import { adapterTypesOf, type DialectChoice } from "../choose-dialects.ts";

export type Dialects = Pick<DialectChoice, "served" | "current" | "ofTypes">;

/** A typed column's type on one dialect. It is in the spelling of `ofTypes`, unless its Jinja asks for `target.type`. */
export function declaredOn(
  column: DeclaredColumn,
  dialect: Dialect,
  ofTypes: Dialect,
): { readonly spelling: string; readonly type: DataType } {
  const own = dialect === ofTypes ? undefined : column.typeOn?.(adapterTypesOf(dialect)[0] ?? "");
  const spelling = own ?? column.dataType ?? "";
  return { spelling, type: parseDeclaredType(spelling, own === undefined ? ofTypes : dialect, column.place) };
}

/** How the type that the current warehouse has differs from the declared one. Only "values" can change a result. */
export function differenceOf(
  column: DeclaredColumn,
  actualSpelling: string,
  { current, ofTypes }: Dialects,
): "values" | "harmless" | undefined {
  const declared = declaredOn(column, current, ofTypes).type;
  const actual = parseDeclaredType(actualSpelling, current);
  const differs = [disagreement(declared, actual, current), disagreement(actual, declared, current)];
  if (!isNumber(declared) || !isNumber(actual)) {
    // One direction is enough where a warehouse keeps two kinds in one type. Numbers in an array need both.
    const areArrays = declared.kind === "array" && actual.kind === "array";
    const hasNumbers = areArrays && isNumber(declared.element) && isNumber(actual.element);
    if (hasNumbers ? !differs.some(Boolean) : differs.includes(undefined)) return undefined;
    // A uuid compares and sorts as its text does. An enum, an interval or case-blind text does not.
    const isUuid = declared.kind === "string" && actual.kind === "opaque" && /^uuid$/i.test(actual.name);
    return declared.kind === "opaque" || isUuid ? "harmless" : "values";
  }
  // A model relies on the scale of what it reads, so a declared scale may be neither too small nor too large.
  if (differs.some(Boolean) || (isFloating(declared) && widthOf(declared, current) !== actual.kind)) return "values";
  // intDiv() of integers is a plain division, which leaves the fraction of a decimal.
  if (isInteger(declared) && !isInteger(actual)) return "values";
  const missing = missingDigits(declared, actual);
  if (current.types.overflowsSilently && (missing > 0 || (isInteger(actual) && missing < 0))) return "values";
  return isInteger(declared) && missing > 0 ? "harmless" : undefined;
}

/** How many more digits before the point the actual type has, where both have a limit. */
function missingDigits(declared: DataType, actual: DataType): number {
  const [stated, real] = [digitsOf(declared), digitsOf(actual)];
  return stated && real ? real.whole - stated.whole : 0;
}

/** Some warehouses have only doubles. */
function widthOf({ kind }: DataType, dialect: Dialect): DataType["kind"] {
  const name = kind === "float" ? dialect.types.names.float : undefined;
  return typeof name === "string" ? parseDeclaredType(name, dialect).kind : kind;
}

export function explainDifference(
  node: CatalogNode,
  column: DeclaredColumn,
  actual: string,
  { served, current, ofTypes }: Dialects,
): Diagnostic {
  const { spelling } = declaredOn(column, current, ofTypes);
  const cause = `Column "${column.name}" of ${describeNode(node)} is declared as ${spelling}, but is ${actual} in the warehouse.`;
  const fix =
    node.kind === "seed"
      ? `Change the type to ${actual}, or load the seed again with --full-refresh.`
      : served.length > 1
        ? `Run "dbt-ts declare" on this target, which makes the type ${actual} for ${current.title}.`
        : `Change the type to ${actual}.`;
  return error(cause, fix, column.place);
}

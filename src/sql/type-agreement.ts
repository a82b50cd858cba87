import { type DataType, formatType, isFloating, isNumber } from "../analysis/data-type.ts";
import { plural } from "../diagnostics/wording.ts";
import { parseDeclaredType } from "./declared-type.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { scaleOf } from "./dialects/rules.ts";

/**
 * Why a column that is declared as one type cannot stand for a value of the other, if it cannot. Widths are not
 * compared, since inferred ones are upper bounds. Opaque types have too many spellings to compare with each other.
 */
export function disagreement(declared: DataType, actual: DataType, dialect: Dialect): string | undefined {
  if (declared.kind === "array" && actual.kind === "array") {
    const keepsElementType = dialect.types.array("a") !== dialect.types.array("b");
    return keepsElementType ? disagreement(declared.element, actual.element, dialect) : undefined;
  }
  if (declared.kind === "opaque" && actual.kind === "opaque") return undefined;
  // A bare "array" says nothing of its elements.
  if (declared.kind === "opaque" && actual.kind === "array" && /^array$/i.test(declared.name)) return undefined;
  const different = `${formatType(declared)} is not ${formatType(actual)}`;
  if (actual.kind === "opaque") {
    const known = parseDeclaredType(actual.name, dialect);
    return known.kind === "opaque" ? different : disagreement(declared, known, dialect);
  }
  if (isNumber(declared) && isNumber(actual)) {
    return isFloating(declared) === isFloating(actual) ? lostScale(declared, actual) : different;
  }
  return declared.kind === actual.kind || declared.kind === storedKind(actual, dialect) ? undefined : different;
}

/** Some warehouses keep two kinds in one type, such as JSON as text. */
function storedKind(type: DataType, dialect: Dialect): DataType["kind"] | undefined {
  if (type.kind === "decimal" || type.kind === "opaque") return undefined;
  const name = type.kind === "array" ? dialect.types.array("") : dialect.types.names[type.kind];
  const kind = typeof name === "string" ? parseDeclaredType(name, dialect).kind : undefined;
  return kind === "opaque" ? undefined : kind;
}

function lostScale(declared: DataType, actual: DataType): string | undefined {
  const [kept, given] = [scaleOf(declared), scaleOf(actual)];
  if (kept === undefined) return undefined;
  if (given === undefined) return kept === 0 ? "it would lose every decimal place" : undefined;
  return kept < given ? `it would lose ${plural(given - kept, "decimal place")}` : undefined;
}

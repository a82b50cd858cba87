import { isSameType } from "../analysis/data-type.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { adapterTypesOf } from "../precompile/choose-dialects.ts";
import { type Dialects, declaredOn, differenceOf, explainDifference } from "../precompile/declared-types/agreement.ts";
import { findColumn } from "../precompile/declared-types/find-column.ts";
import type { CatalogNode, DeclaredColumn } from "../project/catalog/node.ts";
import { parseDeclaredType } from "../sql/declared-type.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";
import { translate } from "./spelling.ts";
import { findRival, type PlanContext, type PlannedTypes } from "./type-plan.ts";

/** A type with no Jinja, or one that `byDialect` wrote. Any other is the user's own work. */
const OURS = /^(?:[^{'\\]+|\{\{ (?:'[^']+' if target\.type (?:== '\w+'|in \[[\w', ]+\]) else )+'[^']+' \}\})$/;

/**
 * Where a project serves several dialects and this warehouse contradicts a declared type, gives it a type of its own
 * and leaves the others theirs. The tables are in this warehouse's spelling.
 */
export function planDialectTypes(
  node: CatalogNode,
  context: PlanContext,
  dialects: Dialects,
): (PlannedTypes | Diagnostic)[] {
  const table = context.tables.get(node.uniqueId);
  return context.catalog.declarationOf(node).columns.flatMap((column): PlannedTypes | Diagnostic | [] => {
    const { name, entry, writtenType } = column;
    const actual = table && writtenType !== undefined ? findColumn(column, table, context.fold) : undefined;
    if (!actual?.type || differenceOf(column, actual.type, dialects) !== "values") return [];
    if (node.kind === "seed" || entry === undefined || !OURS.test(writtenType ?? "") || /[{'\\]/.test(actual.type))
      return explainDifference(node, column, actual.type, { ...dialects, served: [dialects.current] });
    return (
      findRival(node, column, actual, context) ?? {
        node,
        file: entry.yaml.file,
        basis: entry.yaml,
        path: entry.path,
        value: { data_type: byDialect(column, actual.type, dialects) },
        mayShare: true,
        replaces: true,
        columns: [{ name, type: actual.type }],
      }
    );
  });
}

function byDialect(column: DeclaredColumn, actual: string, { served, current, ofTypes }: Dialects): string {
  const spellingOn = (dialect: Dialect): string => {
    if (dialect === current) return actual;
    const { spelling } = declaredOn(column, dialect, ofTypes);
    return column.typeOn ? spelling : translate(spelling, ofTypes, dialect);
  };
  const first = spellingOn(ofTypes);
  const others = served.filter((dialect) => dialect !== ofTypes);
  const isAsFirst = (dialect: Dialect): boolean =>
    isSameType(parseDeclaredType(spellingOn(dialect), dialect), parseDeclaredType(first, ofTypes));
  if (others.every(isAsFirst)) return first;
  const arms = others.map((dialect) => {
    const types = adapterTypesOf(dialect).map((type) => `'${type}'`);
    return `'${spellingOn(dialect)}' if target.type ${types.length === 1 ? `== ${types[0]}` : `in [${types.join(", ")}]`} else`;
  });
  return `{{ ${arms.join(" ")} '${first}' }}`;
}

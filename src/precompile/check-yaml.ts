import { basename } from "node:path";
import { formatType, type Schema } from "../analysis/data-type.ts";
import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import { listNames, suggestName } from "../diagnostics/wording.ts";
import { type CatalogNode, type DeclaredColumn, placeOfNode } from "../project/catalog/node.ts";
import { parseDeclaredType } from "../sql/declared-type.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";
import { disagreement } from "../sql/type-agreement.ts";

interface DescribedModel {
  readonly node: CatalogNode;
  readonly declared: readonly DeclaredColumn[];
  readonly inferred: Schema;
  readonly hasContract: boolean;
}

/** Where the YAML of a TypeScript model contradicts its code. Without `dialect`, types are not compared. */
export function checkYaml(model: DescribedModel, dialect: Dialect | undefined): Diagnostic[] {
  const { node, declared, inferred, hasContract } = model;
  if (declared.length === 0 && !hasContract) return [];
  const source = basename(node.file);
  const types = new Map(inferred.map(({ name, type }) => [name.toLowerCase(), type]));
  const problems = declared.flatMap(({ name, dataType, place }) => {
    const type = types.get(name.toLowerCase());
    if (type === undefined) {
      // A struct may have its fields listed as "address.city".
      if (types.has(name.toLowerCase().split(".")[0] ?? "")) return [];
      const fix = suggestName(
        name,
        inferred.map((column) => column.name),
      );
      return error(`YAML lists the column "${name}", which ${source} does not give.`, fix, place);
    }
    const reason = dataType && dialect && disagreement(parseDeclaredType(dataType, dialect), type, dialect);
    if (!reason) return [];
    const cause = `YAML declares "${name}" as ${dataType}, but ${source} gives ${formatType(type)}: ${reason}.`;
    return error(cause, `Change the data_type${hasContract ? "" : ", leave it out"}, or cast the column.`, place);
  });

  if (!hasContract || problems.length > 0) return problems;
  const typed = new Set(declared.filter(({ dataType }) => dataType).map(({ name }) => name.toLowerCase()));
  const lacking = inferred.filter(({ name }) => !typed.has(name.toLowerCase()));
  if (lacking.length === 0) return [];
  const list = listNames(lacking.map(({ name, type }) => `${name} (${formatType(type)})`));
  const fix = "A contract needs a name and a data_type for every column. List them, or drop them from the model.";
  return [error(`The contract of "${node.name}" lacks what ${source} gives: ${list}.`, fix, placeOfNode(node))];
}

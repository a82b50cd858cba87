import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import { loneCallsOf, stringArguments } from "../jinja/blocks.ts";
import type { Catalog } from "../project/catalog/catalog.ts";
import { type CatalogNode, fullName } from "../project/catalog/node.ts";
import { readText } from "../project/text-file.ts";
import { placeOfInput } from "./inputs.ts";
import type { LoadedModel } from "./load-models.ts";
import { orderByParents } from "./order.ts";

const LONGEST_PATH_SHOWN = 20;

/** Models with their parents first, then tests. Each cycle that a TypeScript model is part of goes to `problems`. */
export function orderModels(models: readonly LoadedModel[], catalog: Catalog, problems: Diagnostic[]): LoadedModel[] {
  const byNode = new Map(models.flatMap((model) => (model.node ? [[model.node, model] as const] : [])));
  const { order, cycles } = orderByParents(
    [...byNode.keys()],
    (node) => byNode.get(node)?.inputs.filter((input) => input !== undefined) ?? certainParents(node, catalog),
    (cycle) => cycle.some((node) => node.isTypeScript),
  );
  problems.push(...cycles.map((cycle) => describeCycle(cycle, byNode)));
  return [...order.flatMap((node) => byNode.get(node) ?? []), ...models.filter(({ node }) => node === undefined)];
}

/** The refs that a SQL model makes whatever its Jinja does. dbt finds cycles through any others. */
function certainParents(node: CatalogNode, catalog: Catalog): CatalogNode[] {
  const sql = node.kind === "model" && node.file.endsWith(".sql") ? attempt(() => readText(node.file)) : "";
  if (isDiagnostic(sql)) return [];
  return loneCallsOf(sql, "ref").flatMap((call) => {
    const [name, packageName] = stringArguments(call)?.toReversed() ?? [];
    if (name === undefined || call.isConditional) return [];
    const parent = catalog.resolveRef({ name, package: packageName }, { file: node.file });
    return isDiagnostic(parent) ? [] : parent;
  });
}

function describeCycle(cycle: readonly CatalogNode[], byNode: ReadonlyMap<CatalogNode, LoadedModel>): Diagnostic {
  const start = cycle.findIndex((node) => node.isTypeScript);
  const path = [...cycle.slice(start), ...cycle.slice(0, start + 1)];
  const model = path[0] && byNode.get(path[0]);
  const input = model?.definition?.inputs[model.inputs.indexOf(path[1])];
  const place = model && input && placeOfInput(input, model.file);
  const names = path.map((node) => fullName(node) + (node.version === undefined ? "" : `.v${node.version}`));
  if (cycle.length === 1) {
    const fix = "An incremental model gets its own table as `existing`: (tables, { existing }) => ...";
    return error(`The model reads itself: ${names.join(" -> ")}.`, fix, place);
  }
  const hidden = names.length - LONGEST_PATH_SHOWN;
  const shown = hidden > 1 ? names.toSpliced(LONGEST_PATH_SHOWN / 2, hidden, `(${hidden} more)`) : names;
  const fix = "Remove one of these refs, or move what both ends need into a model of its own.";
  return error(`Models read each other in a cycle: ${shown.join(" -> ")}.`, fix, place);
}

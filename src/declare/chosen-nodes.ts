import { type Diagnostic, error, failOnErrors } from "../diagnostics/diagnostic.ts";
import { suggestName } from "../diagnostics/wording.ts";
import type { PrecompiledModel } from "../precompile/result.ts";
import type { Catalog } from "../project/catalog/catalog.ts";
import { type CatalogNode, fullName } from "../project/catalog/node.ts";

/** What the TypeScript models read, apart from each other. */
export function nodesReadBy(models: readonly PrecompiledModel[], catalog: Catalog): CatalogNode[] {
  const inputs = new Set(models.flatMap((model) => model.inputs));
  return catalog.nodes.filter((node) => inputs.has(node.uniqueId) && !node.isTypeScript && catalog.isEnabled(node));
}

/** The ids of what these TypeScript models need types for, also through other TypeScript models. */
export function nodesBehind(ids: readonly string[], models: readonly PrecompiledModel[]): string[] {
  const inputsOf = new Map(models.map(({ uniqueId, inputs }) => [uniqueId, inputs]));
  const reached = new Set(ids);
  for (const id of reached) for (const input of inputsOf.get(id) ?? []) reached.add(input);
  return [...reached].filter((id) => !inputsOf.has(id));
}

/** The nodes that the names stand for. A TypeScript model or test stands for what it reads. */
export function nodesNamed(
  names: readonly string[],
  models: readonly PrecompiledModel[],
  catalog: Catalog,
): CatalogNode[] {
  const candidates = catalog.nodes.filter((node) => !node.isTypeScript && catalog.isEnabled(node));
  const unknown: Diagnostic[] = [];
  const nodes = names.flatMap((given) => {
    const name = given.replace(/^source:/, "");
    const eligible = given === name ? candidates : candidates.filter((node) => node.kind === "source");
    const readers = given === name ? models.filter((model) => model.name === name) : [];
    const found = eligible.filter((node) => namesOf(node).includes(name));
    if (found.length === 0 && readers.length === 0) {
      const known = new Set([...eligible.map(fullName), ...models.map((model) => model.name)]);
      const meant = eligible.find((node) => node.name === name);
      const fix = suggestName(meant === undefined ? name : fullName(meant), known);
      unknown.push(error(`There is no enabled source, model, seed or snapshot "${name}".`, fix));
    }
    return [...found, ...nodesReadBy(readers, catalog)];
  });
  failOnErrors(unknown);
  return [...new Set(nodes)];
}

/** The root project's nodes that have a type written for any column. */
export function nodesWithTypes(catalog: Catalog): CatalogNode[] {
  return catalog.nodes
    .filter((node) => node.package.isRoot && !node.isTypeScript && catalog.isEnabled(node))
    .filter((node) => catalog.declarationOf(node).columns.some((column) => column.writtenType !== undefined));
}

/** `shop.orders`, `customers.v2` */
export function labelOf(node: CatalogNode): string {
  return node.version === undefined ? fullName(node) : `${node.name}.v${node.version}`;
}

function namesOf(node: CatalogNode): string[] {
  return [fullName(node), labelOf(node), `${node.package.name}.${fullName(node)}`, node.sourceName ?? ""];
}

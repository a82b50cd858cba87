// The site's data, and the ways back from a node to what reads and tests it.
import type { Health, SiteData, SiteNode } from "../data.ts";

export const site: SiteData = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const nodeAt = (position: number): SiteNode => site.nodes[position] as SiteNode;

export const isTest = ({ kind }: SiteNode): boolean => kind.endsWith("test");

export const positions: ReadonlyMap<string, number> = new Map(site.nodes.map(({ id }, position) => [id, position]));

const rankOf = (position: number): number => ["source", "seed", "snapshot", "model"].indexOf(nodeAt(position).kind);

/** All but the tests, which are shown with what they test, and the nodes that the docs hide. Models come first. */
export const listed: readonly number[] = [...site.nodes.keys()]
  .filter((position) => !isTest(nodeAt(position)) && !nodeAt(position).hidden)
  .sort((a, b) => rankOf(b) - rankOf(a) || (nodeAt(a).name < nodeAt(b).name ? -1 : 1));

const children: number[][] = site.nodes.map(() => []);
const tests: number[][] = site.nodes.map(() => []);
site.nodes.forEach((node, position) => {
  for (const tested of node.test?.nodes ?? []) tests[tested]?.push(position);
  if (!isTest(node)) for (const parent of node.parents) children[parent]?.push(position);
});

export const childrenOf = (position: number): readonly number[] => children[position] ?? [];

export const testsOf = (position: number): readonly number[] => tests[position] ?? [];

export const WORST_FIRST: readonly Health[] = ["failed", "late", "warning", "blocked", "ok", "none"];

export function worstOf(statuses: readonly Health[]): Health {
  return WORST_FIRST.find((status) => statuses.includes(status)) ?? "none";
}

/** Its own status, unless one of its tests has a worse one to show. */
export function healthOf(position: number): Health {
  const ofTests = testsOf(position).map((test) => nodeAt(test).status);
  return worstOf([nodeAt(position).status, ...ofTests.filter((status) => status === "failed" || status === "warning")]);
}

/** A generic test reads as "unique on orders.id". */
export function titleOf({ name, test }: SiteNode): string {
  const [tested] = test?.nodes ?? [];
  if (test === undefined || tested === undefined || !name.includes(`${test.title}_`)) return name;
  return `${test.title} on ${[nodeAt(tested).name, test.column ?? []].flat().join(".")}`;
}

/** For where its kind is not shown. A semantic model or a metric often has the name of a model. */
export function labelOf(node: SiteNode): string {
  return ["semantic_model", "metric"].includes(node.kind) ? `${node.name} (${kindOf(node)})` : titleOf(node);
}

/** Such as "incremental model" or "semantic model". */
export function kindOf({ kind, materialized }: SiteNode): string {
  if (kind === "table") return "table outside dbt";
  if (materialized === undefined) return kind === "operation" ? "hook" : kind.replaceAll("_", " ");
  return `${materialized.replaceAll("_", " ")} model`;
}

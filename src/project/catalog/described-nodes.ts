import { relative } from "node:path";
import { collecting } from "../../diagnostics/attempt.ts";
import { error } from "../../diagnostics/diagnostic.ts";
import { groupBy } from "../group-by.ts";
import type { DbtPackage } from "./dbt-package.ts";
import type { Entry } from "./entry.ts";
import { createNode } from "./file-nodes.ts";
import { type CatalogNode, describeNode } from "./node.ts";
import { readEnabled } from "./node-config.ts";
import type { Problems, Properties } from "./properties.ts";

/** Joins models, seeds and snapshots to their YAML, which may also define snapshots and turn files into versions. */
export function describeNodes(
  fileNodes: readonly CatalogNode[],
  properties: readonly Properties[],
  root: DbtPackage,
  problems: Problems,
): CatalogNode[] {
  const yamlSnapshots = properties
    .filter(({ kind, entry }) => kind === "snapshot" && entry.at("relation").exists)
    .map(({ owner, name, entry, folders }) => createNode("snapshot", owner, name, entry.yaml.file, folders));
  const nodes = [...fileNodes, ...yamlSnapshots];
  const byName = groupBy(nodes, (node) => `${node.kind}.${node.name}`);
  const described = new Map<CatalogNode, CatalogNode>();
  for (const item of properties) {
    const named = (name: string): CatalogNode[] => byName.get(`${item.kind}.${name}`) ?? [];
    const isVersioned = item.kind === "model" && item.entry.at("versions").exists;
    const versions = isVersioned ? (collecting(problems.errors, () => matchVersions(item, named)) ?? []) : [];
    for (const [plain, node] of versions.length > 0 ? versions : matchPlain(item, named(item.name), root)) {
      const earlier = described.get(plain)?.properties?.place;
      if (earlier === undefined) described.set(plain, node);
      else if (readEnabled(plain, root) === true) {
        const cause = `The ${describeNode(node)} is also described at ${relative(root.dir, earlier.file)}:${earlier.line}.`;
        problems.errors.push(error(cause, "Keep one of the two entries.", item.entry.place));
      }
    }
  }
  return nodes.map((node) => described.get(node) ?? node);
}

/** A node as its file alone gives it, and as YAML describes it. */
type Match = [CatalogNode, CatalogNode];

/** YAML describes its own package's node of that name, or else another package's. */
function matchPlain({ owner, entry }: Properties, candidates: readonly CatalogNode[], root: DbtPackage): Match[] {
  const own = candidates.filter((node) => node.package === owner);
  const mayBeEnabled = (node: CatalogNode): boolean => readEnabled(node, root) !== false;
  const others = own.length === candidates.length || own.some(mayBeEnabled) ? [] : candidates.filter(mayBeEnabled);
  return (others.length > 0 ? others : own).map((node) => [node, { ...node, properties: entry }]);
}

function matchVersions({ name, owner, entry }: Properties, named: (name: string) => CatalogNode[]): Match[] {
  const versions = entry.at("versions").items();
  const numbers = versions.map((item) => String(item.at("v").value()));
  const latest = String(entry.at("latest_version").value() ?? numbers.toSorted(compareVersions).at(-1));
  const own = (stem: string): CatalogNode[] => named(stem).filter((node) => node.package === owner);
  return versions.flatMap((versionProperties, index) => {
    const version = spellVersion(versionProperties.at("v"));
    const isLatest = numbers[index] === latest;
    const inOwnFile = own(String(versionProperties.at("defined_in").value() ?? `${name}_v${version}`));
    return (inOwnFile.length === 0 && isLatest ? own(name) : inOwnFile).map((node): Match => {
      const uniqueId = `model.${owner.name}.${name}.v${version}`;
      const fqn = [...node.fqn.slice(0, -1), name, `v${version}`];
      return [node, { ...node, uniqueId, name, version, isLatest, fqn, properties: entry, versionProperties }];
    });
  });
}

/** As it stands in the names of files and nodes. */
function spellVersion(entry: Entry): string {
  const version = entry.value();
  return Number.isInteger(entry.written) && entry.yaml.hasDecimalPoint(entry.path) ? `${version}.0` : String(version);
}

function compareVersions(left: string, right: string): number {
  const difference = Number(left) - Number(right);
  return Number.isNaN(difference) ? (left < right ? -1 : 1) : difference;
}

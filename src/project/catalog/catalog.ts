import { attempt, collecting } from "../../diagnostics/attempt.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { installedPackageDirs } from "../packages.ts";
import type { Project } from "../project.ts";
import { findOrphanedSql, type ProjectFiles } from "../project-files.ts";
import type { ColumnFacts } from "./column-facts.ts";
import { type DbtPackage, openInstalledPackage, openRootPackage } from "./dbt-package.ts";
import { describeNodes } from "./described-nodes.ts";
import { createDescriber } from "./descriptions.ts";
import { findFileNodes } from "./file-nodes.ts";
import { readListedColumns } from "./listed-columns.ts";
import { Lookup, type Reader, type Ref } from "./lookup.ts";
import { findMissingTypes } from "./missing-types.ts";
import type { CatalogNode, Declaration } from "./node.ts";
import { readEnabled, readMergedConfig } from "./node-config.ts";
import { findOtherModels } from "./other-models.ts";
import { type Problems, readProperties } from "./properties.ts";
import { readSeedColumns } from "./seed-columns.ts";
import { readSnapshotColumns } from "./snapshot-columns.ts";
import { findSourceNodes } from "./source-nodes.ts";

interface CatalogOptions {
  /** The adapter whose spelling the types have, where that is not the target's. */
  readonly adapter?: string;
  /** By the adapter's type. */
  readonly columnFactsOf: (adapter: string | undefined) => ColumnFacts;
  /** The result of `findOrphanedSql`, where it is at hand. */
  readonly orphanedSql?: readonly string[];
}

/** What `ref` and `source` can name, in the root project and its installed packages. No method throws. */
export interface Catalog {
  readonly root: DbtPackage;
  /** The root and the installed ones. */
  readonly packages: readonly DbtPackage[];
  /** Broken YAML, and names that are defined or described twice. */
  readonly diagnostics: readonly Diagnostic[];
  /** Disabled ones too. */
  readonly nodes: readonly CatalogNode[];
  resolveRef(ref: Ref, reader?: Reader): CatalogNode | Diagnostic;
  resolveSource(source: string, table: string, reader?: Reader): CatalogNode | Diagnostic;
  /** The node of a TypeScript model's file. */
  modelIn(file: string): CatalogNode | undefined;
  /** True too where only dbt can tell. A TypeScript model's own `.config` is not seen. */
  isEnabled(node: CatalogNode): boolean;
  /** Whether YAML enforces its contract. */
  hasContract(node: CatalogNode): boolean;
  descriptionOf(node: CatalogNode): string | undefined;
  /** For a TypeScript model, what YAML says of it. */
  declarationOf(node: CatalogNode): Declaration;
  /** Why a TypeScript model cannot read this node: what is unreadable in its declaration, and each missing type. */
  checkReadable(node: CatalogNode): Diagnostic[];
}

/** Parses every properties file. Columns, configs and their Jinja are read only when asked for. */
export function loadCatalog(project: Project, files: ProjectFiles, options: CatalogOptions): Catalog {
  const problems: Problems = { errors: [], unreadNames: [] };
  const root = openRootPackage(project, files.list, options.adapter, options.columnFactsOf);
  const installed = installedPackageDirs(project).flatMap(
    (dir) => collecting(problems.errors, () => openInstalledPackage(dir, root, project)) ?? [],
  );
  const packages = [root, ...installed];
  const nodes = findNodes(packages, root, files, options.orphanedSql ?? findOrphanedSql(files), problems);
  const enabled = remember((node) => readEnabled(node, root));
  const lookup = new Lookup(nodes, packages, enabled, problems.unreadNames);
  const describe = createDescriber(packages);
  const typeScriptModels = new Map(nodes.filter((node) => node.isTypeScript).map((node) => [node.file, node]));
  const declarationOf = remember((node) => {
    const listed = readListedColumns(node, describe);
    if (node.kind === "seed") return readSeedColumns(node, listed, root);
    return node.kind === "snapshot" ? readSnapshotColumns(node, listed, root) : listed;
  });
  return {
    root,
    packages,
    diagnostics: [...problems.errors, ...lookup.findDuplicates()],
    nodes,
    resolveRef: (ref, reader = {}) => lookup.ref(ref, reader),
    resolveSource: (source, table, reader = {}) => lookup.source(source, table, reader),
    modelIn: (file) => typeScriptModels.get(file),
    isEnabled: (node) => enabled(node) !== false,
    hasContract: (node) => attempt(() => readMergedConfig(node, "contract", root).get("enforced")?.value()) === true,
    descriptionOf: (node) =>
      describe(node.override ?? node.versionProperties, node.package) ?? describe(node.properties, node.package),
    declarationOf,
    checkReadable: (node) => [...declarationOf(node).diagnostics, ...findMissingTypes(node, declarationOf(node))],
  };
}

function findNodes(
  packages: readonly DbtPackage[],
  root: DbtPackage,
  files: ProjectFiles,
  orphanedSql: readonly string[],
  problems: Problems,
): CatalogNode[] {
  const models = files.typeScript.filter(({ kind }) => kind === "model");
  const typeScript = {
    files: new Set(models.map(({ file }) => file)),
    generated: new Set([...models.map(({ sqlFile }) => sqlFile), ...orphanedSql]),
  };
  const inAll = <T>(find: (owner: DbtPackage) => T[]): T[] =>
    packages.flatMap((owner) => collecting(problems.errors, () => find(owner)) ?? []);
  const fileNodes = inAll((owner) => findFileNodes(owner, typeScript, problems.errors));
  const properties = inAll((owner) => readProperties(owner, problems));
  const sources = properties.filter(({ kind }) => kind === "source");
  return [
    ...describeNodes(fileNodes, properties, root, problems),
    ...findSourceNodes(sources, problems),
    ...findOtherModels(root, problems),
  ];
}

function remember<T>(read: (node: CatalogNode) => T): (node: CatalogNode) => T {
  const known = new Map<CatalogNode, T>();
  return (node) => {
    if (!known.has(node)) known.set(node, read(node));
    return known.get(node) as T;
  };
}

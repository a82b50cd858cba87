import { relative, sep } from "node:path";
import { type Diagnostic, error, type Place } from "../../diagnostics/diagnostic.ts";
import { listNames, suggestName } from "../../diagnostics/wording.ts";
import { groupBy } from "../group-by.ts";
import type { DbtPackage } from "./dbt-package.ts";
import { type CatalogNode, describeNode, fullName, placeOfNode } from "./node.ts";
import { howToListOther } from "./other-models.ts";
import { isOtherProject } from "./other-projects.ts";

export interface Ref {
  readonly name: string;
  readonly package?: string;
  readonly version?: string | number;
}

/** Who reads a node. */
export interface Reader {
  readonly place?: Place;
  /** Tells which package it is in. By default, the root project. */
  readonly file?: string;
  /** dbt lets a disabled model read a disabled node. */
  readonly isDisabled?: boolean;
}

/** Finds nodes as `ref` and `source` do. */
export class Lookup {
  private readonly refs: Map<string, CatalogNode[]>;
  private readonly sources: Map<string, CatalogNode[]>;
  private readonly packages: readonly DbtPackage[];
  private readonly enabled: (node: CatalogNode) => boolean | undefined;
  private readonly unreadNames: readonly Diagnostic[];

  constructor(
    nodes: readonly CatalogNode[],
    packages: readonly DbtPackage[],
    enabled: (node: CatalogNode) => boolean | undefined,
    unreadNames: readonly Diagnostic[],
  ) {
    this.refs = groupBy(
      nodes.filter((node) => node.kind !== "source"),
      fullName,
    );
    this.sources = groupBy(
      nodes.filter((node) => node.kind === "source"),
      fullName,
    );
    this.packages = packages;
    this.enabled = enabled;
    this.unreadNames = unreadNames;
  }

  ref({ name, package: packageName, version }: Ref, reader: Reader): CatalogNode | Diagnostic {
    const inPackage = (node: CatalogNode): boolean => packageName === undefined || node.package.name === packageName;
    const named = (this.refs.get(name) ?? []).filter(inPackage);
    const matches = named.filter((node) => (version === undefined ? node.isLatest : node.version === String(version)));
    const found = this.choose(matches, reader);
    if (found !== undefined) return found;
    if (named.length > 0) {
      const versions = named.flatMap((node) => node.version ?? []);
      const fix = versions.length > 0 ? `Choose from the versions ${listNames(versions)}.` : "Leave the version out.";
      const lack = version === undefined ? "file for its latest version" : `version ${version}`;
      return error(`"${name}" has no ${lack}.`, fix, reader.place);
    }
    const packageNames = this.packages.map((known) => known.name);
    if (packageName !== undefined && !packageNames.includes(packageName)) {
      if (isOtherProject(packageName, this.packages[0]?.dir ?? "")) {
        const cause = `"${packageName}" is another project, and the columns of "${name}" are not declared here.`;
        return error(cause, howToListOther(packageName, name, version), reader.place);
      }
      const fix = `${suggestName(packageName, packageNames)} A package must be in packages.yml, and installed by "dbt-ts deps".`;
      return error(`There is no package "${packageName}".`, fix, reader.place);
    }
    const names = [...this.refs].filter(([, nodes]) => nodes.some(inPackage)).map(([known]) => known);
    const where = packageName === undefined ? "" : ` in package "${packageName}"`;
    return error(`There is no model, seed or snapshot "${name}"${where}.`, suggestName(name, names), reader.place);
  }

  source(sourceName: string, table: string, reader: Reader): CatalogNode | Diagnostic {
    const found = this.choose(this.sources.get(`${sourceName}.${table}`) ?? [], reader);
    if (found !== undefined) return found;
    const tables = groupBy([...this.sources.values()].flat(), (node) => node.sourceName ?? "");
    const siblings = tables.get(sourceName)?.map((node) => node.name);
    const cause = siblings
      ? `The source "${sourceName}" has no table "${table}".`
      : `There is no source "${sourceName}".`;
    const suggestion = siblings ? suggestName(table, siblings) : suggestName(sourceName, tables.keys());
    const [unread] = this.unreadNames;
    const hint = unread?.place && ` It may be the one at ${this.shorten(unread.place)}. ${unread.cause} ${unread.fix}`;
    return error(cause, suggestion + (hint ?? ""), reader.place);
  }

  /** An error for each node that shares its name with an earlier one of its package. */
  findDuplicates(): Diagnostic[] {
    const shared = [...this.refs.values(), ...this.sources.values()].filter((nodes) => nodes.length > 1);
    return shared.flatMap((nodes) => {
      const enabled = nodes.filter((node) => this.enabled(node) === true);
      return enabled.flatMap((node, index) => {
        const earlier = enabled.slice(0, index).find((other) => clash(node, other));
        if (earlier === undefined) return [];
        const [kept, reported] = earlier.isTypeScript && !node.isTypeScript ? [node, earlier] : [earlier, node];
        const cause = `The ${describeNode(reported)} has the same name as ${this.shorten(definedAt(kept))}.`;
        return error(cause, "Rename or remove one of them: dbt needs each name once.", definedAt(reported));
      });
    });
  }

  /** dbt looks in these, in this order, before it looks in all other packages. */
  private searchOrder({ file }: Reader): (DbtPackage | undefined)[] {
    const [root, ...installed] = this.packages;
    const own = installed.find(({ dir }) => file?.startsWith(dir + sep));
    const ownFirst = root?.settings.at("flags").at("require_ref_searches_node_package_before_root").written === true;
    return ownFirst ? [own, root] : [root, own];
  }

  private choose(matches: readonly CatalogNode[], reader: Reader): CatalogNode | Diagnostic | undefined {
    const usable = matches.filter((node) => this.enabled(node) !== false);
    const inEach = this.searchOrder(reader).map((owner) => usable.filter((node) => node.package === owner));
    const nearest = inEach.find((nodes) => nodes.length > 0) ?? usable;
    const certain = nearest.filter((node) => this.enabled(node));
    const chosen = certain.at(-1) ?? nearest.at(-1);
    const rival = certain.find((node) => node.package !== chosen?.package);
    if (chosen !== undefined && rival !== undefined) {
      const cause = `The packages "${rival.package.name}" and "${chosen.package.name}" both have "${fullName(chosen)}".`;
      const fix =
        chosen.kind === "source" ? "Disable one of them." : `Name one: ref("${rival.package.name}", "${chosen.name}").`;
      return error(cause, fix, reader.place);
    }
    const [disabled] = matches;
    if (chosen !== undefined || disabled === undefined || reader.isDisabled) return chosen ?? disabled;
    return error(`The ${describeNode(disabled)} is disabled.`, "Enable it, or disable what reads it.", reader.place);
  }

  private shorten({ file, line }: Place): string {
    return `${relative(this.packages[0]?.dir ?? "", file)}:${line}`;
  }
}

/** dbt lets a seed and a model share a name where their tables differ, but a ref could then mean either. */
function clash(node: CatalogNode, other: CatalogNode): boolean {
  if (node.package !== other.package || (node.kind !== other.kind && !node.isTypeScript && !other.isTypeScript))
    return false;
  return node.version === other.version || node.version === undefined || other.version === undefined;
}

function definedAt(node: CatalogNode): Place {
  return node.kind === "source" ? placeOfNode(node) : { file: node.file, line: 1 };
}

import type { Diagnostic, Place } from "../../diagnostics/diagnostic.ts";
import type { DbtPackage } from "./dbt-package.ts";
import type { Entry } from "./entry.ts";

/** A model, a version of one, a seed, a snapshot or a source's table. */
export interface CatalogNode {
  /** As in dbt's manifest. */
  readonly uniqueId: string;
  readonly kind: "model" | "seed" | "snapshot" | "source";
  readonly package: DbtPackage;
  /** What `ref` takes, or for a source the table's name. */
  readonly name: string;
  readonly sourceName?: string;
  readonly version?: string;
  /** Whether a ref with no version means this node. */
  readonly isLatest: boolean;
  /** Its code, its CSV file, or else the YAML file that defines it. */
  readonly file: string;
  readonly isTypeScript: boolean;
  /** The keys under which dbt_project.yml configures it. */
  readonly fqn: readonly string[];
  /** Its entry in a properties file. */
  readonly properties?: Entry;
  /** The entry of its version, or of the source that holds the table. */
  readonly versionProperties?: Entry;
  readonly sourceProperties?: Entry;
  /** An entry under a source with `overrides`, whose columns replace the table's own. */
  readonly override?: Entry;
}

export interface DeclaredColumn {
  readonly name: string;
  /** The type's spelling, with its Jinja rendered. Undefined where none is declared. */
  readonly dataType: string | undefined;
  /** Where that Jinja asks for `target.type`: the spelling on one adapter. Throws `DiagnosticError`. */
  readonly typeOn?: (adapter: string) => string | undefined;
  /** The type as it stands in the file. */
  readonly writtenType: string | undefined;
  /** Whether the name is exact in the warehouse, letter case included. */
  readonly quote: boolean;
  readonly description: string | undefined;
  /** The line of its type, or else of its name. */
  readonly place: Place;
  /** Its item under `columns`. */
  readonly entry?: Entry;
  /** For a column that dbt adds to a snapshot: its type follows from others. */
  readonly isImplied?: boolean;
}

/** What the project says of a node's columns. */
export interface Declaration {
  readonly columns: readonly DeclaredColumn[];
  /** What could not be read. Missing types are not among these. */
  readonly diagnostics: readonly Diagnostic[];
  /** For a seed: why its header may not be what its author thinks. */
  readonly headerHint?: string;
}

/** `source "shop.orders"`, `model "customers" (version 2)` */
export function describeNode(node: CatalogNode): string {
  return `${node.kind} "${fullName(node)}"${node.version === undefined ? "" : ` (version ${node.version})`}`;
}

export function fullName({ sourceName, name }: CatalogNode): string {
  return sourceName === undefined ? name : `${sourceName}.${name}`;
}

/** Its YAML entry, or else its file. */
export function placeOfNode(node: CatalogNode): Place {
  return (node.override ?? node.versionProperties ?? node.properties)?.place ?? { file: node.file, line: 1 };
}

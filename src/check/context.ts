import type { TableLookup } from "../analysis/analysis.ts";
import type { Syntax } from "../analysis/syntax.ts";
import type { Lines } from "../dbt/lines.ts";
import type { Manifest } from "../dbt/manifest.ts";
import type { Project } from "../project/project.ts";
import type { GraphNode } from "./graph.ts";
import type { Relations } from "./relations.ts";
import type { Tables } from "./tables.ts";

/** What a node is checked against. */
export interface Context {
  readonly manifest: Manifest;
  readonly project: Project;
  readonly syntax: Syntax;
  readonly lines: Lines;
  readonly relations: Relations;
  /** The columns of `id`, as far as they are known when `reader` is reached. */
  tablesOf(id: string, reader: string): Tables;
  /** `own` is the reader's own table, which an incremental build may read. */
  lookupFor(reader: string, trust: "sure" | "likely", own?: Tables): TableLookup;
}

export interface Checked {
  readonly node: GraphNode;
  readonly tables: Tables;
}

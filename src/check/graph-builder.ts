import type { KnownTable, TableLookup } from "../analysis/analysis.ts";
import { analyzeQuery, asKnownTable } from "../analysis/analyze-query.ts";
import type { Syntax } from "../analysis/syntax.ts";
import { type Lines, linesIn } from "../dbt/lines.ts";
import type { Manifest, ManifestEntry } from "../dbt/manifest.ts";
import { orderByParents } from "../precompile/order.ts";
import type { ModelLineage, PrecompiledModel } from "../precompile/result.ts";
import type { Project } from "../project/project.ts";
import { syntaxFor } from "../warehouses/registry.ts";
import { checkCode } from "./code-node.ts";
import type { Compiled } from "./compiled.ts";
import type { Checked, Context } from "./context.ts";
import { entriesOf, parentsOf } from "./entries.ts";
import { type Graph, type GraphNode, type SavedColumns, unreadNode } from "./graph.ts";
import { Relations } from "./relations.ts";
import { seedTable } from "./seed-table.ts";
import { checkMetric, checkSemanticModel } from "./semantic-nodes.ts";
import {
  createHookReader,
  declaredTables,
  listedColumns,
  sureTables,
  type Tables,
  typeScriptColumns,
  withTypes,
  withUnknownType,
} from "./tables.ts";
import { checkUnitTest } from "./unit-tests.ts";

export interface GraphInputs {
  readonly manifest: Manifest;
  readonly project: Project;
  /** The profile's `type`. */
  readonly adapter: string;
  readonly models: readonly PrecompiledModel[];
  readonly saved?: SavedColumns;
}

/** Checks nodes as dbt compiles them, parents first, so that a macro can be told the columns of those before it. */
export class GraphBuilder implements Context {
  readonly manifest: Manifest;
  readonly project: Project;
  readonly adapter: string;
  readonly syntax: Syntax;
  readonly lines: Lines;
  readonly relations: Relations;
  private readonly saved: SavedColumns | undefined;
  private readonly entries: ReadonlyMap<string, ManifestEntry>;
  private readonly lineages: ReadonlyMap<string, ModelLineage | undefined>;
  private readonly hookReshapes: (entry: ManifestEntry) => boolean;
  private readonly compiled = new Map<string, Compiled>();
  private readonly checked = new Map<string, Checked>();
  private readonly declared = new Map<string, Tables>();

  constructor({ manifest, project, adapter, models, saved }: GraphInputs) {
    this.manifest = manifest;
    this.project = project;
    this.adapter = adapter;
    this.saved = saved;
    this.syntax = withUnknownType(syntaxFor(adapter));
    this.lines = linesIn(project);
    this.relations = new Relations(manifest);
    this.entries = entriesOf(manifest);
    this.lineages = new Map(models.map(({ uniqueId, lineage }) => [uniqueId, lineage]));
    this.hookReshapes = createHookReader(manifest);
  }

  add(id: string, compiled: Compiled): void {
    const entry = this.entries.get(id);
    if (entry === undefined) return;
    this.compiled.set(id, compiled);
    this.checked.set(id, this.check(entry));
  }

  addAll(all: ReadonlyMap<string, Compiled>): void {
    for (const { unique_id } of this.inOrder()) {
      const compiled = all.get(unique_id);
      if (compiled) this.add(unique_id, compiled);
    }
  }

  compiledOf(id: string): Compiled | undefined {
    return this.compiled.get(id);
  }

  finish(): Graph {
    const graph = new Map<string, GraphNode>();
    for (const entry of this.inOrder()) {
      const checked = this.checked.get(entry.unique_id) ?? this.check(entry);
      this.checked.set(entry.unique_id, checked);
      graph.set(entry.unique_id, checked.node);
    }
    return graph;
  }

  tablesOf(id: string, reader: string): Tables {
    const checked = this.checked.get(id);
    // Whether dbt has reached any other node by now is chance.
    return checked && this.descends(reader, id) ? checked.tables : this.declaredTablesOf(id);
  }

  lookupFor(reader: string, trust: "sure" | "likely", own?: Tables): TableLookup {
    return ({ parts }) => {
      const id = this.relations.find(
        parts.map(({ text }) => text),
        reader,
      );
      if (id === undefined) return undefined;
      // Before its first build, a node's table is one that something else has made.
      if (id === reader) return own?.[trust] ?? { id, columns: [], complete: false };
      return this.tablesOf(id, reader)[trust];
    };
  }

  tableOfQuery(sql: string, reader: string): KnownTable {
    return asKnownTable(reader, analyzeQuery(sql, this.syntax, this.lookupFor(reader, "sure")));
  }

  private check(entry: ManifestEntry): Checked {
    const { unique_id: id, resource_type } = entry;
    const declared = this.declaredTablesOf(id);
    const unread = unreadNode(entry, declared.sure);
    if (resource_type === "semantic_model") return checkSemanticModel(unread, this);
    if (resource_type === "metric") return checkMetric(unread, (parent) => this.checked.get(parent)?.node, this);
    if (resource_type === "unit_test") return { node: checkUnitTest(unread, this), tables: declared };
    if (!entry.raw_code) return { node: unread, tables: declared };
    const code = { compiled: this.compiled.get(id), lineage: this.lineages.get(id), declared };
    const { node, tables } = checkCode(unread, code, this);
    const hooked = this.afterHooks(entry, tables);
    return { node: { ...node, table: hooked.sure }, tables: hooked };
  }

  private declaredTablesOf(id: string): Tables {
    const tables = this.declared.get(id) ?? this.readDeclared(this.entries.get(id) as ManifestEntry);
    this.declared.set(id, tables);
    return tables;
  }

  private readDeclared(entry: ManifestEntry): Tables {
    const { manifest, project, syntax } = this;
    const id = entry.unique_id;
    const source = manifest.sources[id];
    const seed = entry.resource_type === "seed" ? manifest.nodes[id] : source && this.relations.seedBehind(source);
    const rows = seed && seedTable(seed, project, syntax);
    if (seed && rows)
      return this.afterHooks(seed, sureTables(withTypes({ ...rows, id }, listedColumns(entry, syntax))));
    const lineage = this.lineages.get(id);
    if (lineage === undefined) return declaredTables(entry, syntax, this.saved);
    return this.afterHooks(entry, sureTables({ id, columns: typeScriptColumns(lineage, syntax), complete: true }));
  }

  private afterHooks(entry: ManifestEntry, tables: Tables): Tables {
    if (!this.hookReshapes(entry)) return tables;
    const open = { ...tables.sure, complete: false };
    return { ...tables, sure: open, likely: open };
  }

  private descends(id: string, ancestor: string): boolean {
    const reached = new Set([id]);
    for (const next of reached) {
      const parents = parentsOf(this.entries.get(next));
      if (parents.includes(ancestor)) return true;
      for (const parent of parents) reached.add(parent);
    }
    return false;
  }

  private inOrder(): readonly ManifestEntry[] {
    const parents = (entry: ManifestEntry): ManifestEntry[] =>
      parentsOf(entry).flatMap((id) => this.entries.get(id) ?? []);
    return orderByParents([...this.entries.values()], parents, () => false).order;
  }
}

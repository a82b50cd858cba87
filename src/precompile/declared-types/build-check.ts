import { relative, sep } from "node:path";
import type { Log } from "../../dbt/log.ts";
import { DbtCallError, type DbtThread } from "../../dbt/plugin/feature.ts";
import { attempt, isDiagnostic } from "../../diagnostics/attempt.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import type { Catalog } from "../../project/catalog/catalog.ts";
import { type CatalogNode, describeNode } from "../../project/catalog/node.ts";
import { parseHeader } from "../../project/generated-sql.ts";
import type { Project } from "../../project/project.ts";
import type { Dialect } from "../../sql/dialects/dialect.ts";
import { mentions } from "../../sql/plan/foreign-sql.ts";
import { columnFactsOf } from "../../warehouses/column-facts.ts";
import { dialectNamed, dialectOfAdapter } from "../../warehouses/registry.ts";
import { chooseDialects, type DialectChoice } from "../choose-dialects.ts";
import { findFiles, isLocalPackage } from "../installed-packages.ts";
import { precompile } from "../precompile.ts";
import { readCatalog } from "../read-catalog.ts";
import type { NodeColumn, PrecompileResult } from "../result.ts";
import { type Dialects, differenceOf, explainDifference } from "./agreement.ts";
import {
  columnsLookup,
  type FoundColumn,
  queryColumnsLookup,
  readColumns,
  type WarehouseColumn,
} from "./columns-lookup.ts";
import { findColumn, foldOf } from "./find-column.ts";

/** A node whose SQL was generated, as python/dbt_ts_plugin/declared_types.py tells of it. */
export interface Reader {
  readonly id: string;
  readonly inputs: readonly string[];
  readonly adapterType: string;
  /** The text of its file. */
  readonly code: string;
  readonly packageName: string;
}

interface Mismatch {
  readonly input: string;
  readonly column: string;
  readonly diagnostic: Diagnostic;
}

const SHIPPED_FIX =
  "The package ships SQL for the declared type. Give the table that type, or correct it in a local copy of the package.";

/** Compares declared types with the warehouse during one run of dbt. It asks about each table once. */
export class BuildCheck {
  readonly #project: Project;
  readonly #flag: string | undefined;
  readonly #log: Log;
  readonly #dialects: DialectChoice | undefined;
  readonly #catalog: Catalog;
  readonly #nodes: ReadonlyMap<string, CatalogNode>;
  /** The names of the packages whose TypeScript is run. Downloaded ones ship their SQL. */
  readonly #precompiled: ReadonlySet<string>;
  readonly #columns = new Map<string, Promise<WarehouseColumn[]>>();
  #withLineage: Promise<PrecompileResult> | undefined;

  /** `flag` is the value of `--dialect`. */
  constructor(project: Project, flag: string | undefined, log: Log) {
    const choice = attempt(() => chooseDialects(project, flag));
    this.#project = project;
    this.#flag = flag;
    this.#log = log;
    this.#dialects = isDiagnostic(choice) ? undefined : choice;
    this.#catalog = readCatalog(project, findFiles(project).own, this.#dialects);
    const local = this.#catalog.packages.filter(({ dir, isRoot }) => isRoot || isLocalPackage(dir));
    this.#precompiled = new Set(local.map(({ name }) => name));
    const declared = this.#catalog.nodes.filter((node) => !node.isTypeScript && this.#catalog.isEnabled(node));
    this.#nodes = new Map(declared.map((node) => [node.uniqueId, node]));
  }

  /** Why the node must not run, if it must not. */
  async findProblem(reader: Reader, thread: DbtThread): Promise<string | undefined> {
    const own = this.#dialects;
    const header = parseHeader(reader.code);
    if (header === undefined) return undefined;
    // Another adapter spells its types in its own way.
    if (own === undefined || dialectOfAdapter(reader.adapterType) !== own.current) return undefined;
    const isShipped = !this.#precompiled.has(reader.packageName);
    // A package spells its types for the first of its own dialects, and its SQL knows nothing of our overrides.
    const ofPackage = isShipped ? dialectNamed(header.dialects[0] ?? "") : undefined;
    const found: Mismatch[] = [];
    for (const node of reader.inputs.flatMap((input) => this.#nodes.get(input) ?? [])) {
      const columns = await this.#columnsOf(node, reader.adapterType, thread);
      found.push(...this.#compare(isShipped ? { ...node, override: undefined } : node, columns, own, ofPackage));
    }
    if (found.length === 0) return undefined;

    const reads = isShipped ? undefined : await this.#readsOf(reader);
    // Generated SQL names each column that it reads.
    const isRead = ({ input, column }: Mismatch): boolean =>
      reads?.some((read) => read.uniqueId === input && read.column.toLowerCase() === column.toLowerCase()) ??
      mentions(reader.code, column);
    const lines = found.filter(isRead).map(({ diagnostic: { place, cause, fix } }) => {
      const file = relative(this.#project.dir, place?.file ?? "").replaceAll(sep, "/");
      return `${file}:${place?.line}: ${cause} ${isShipped ? SHIPPED_FIX : fix}`;
    });
    return lines.length > 0 ? lines.join("\n") : undefined;
  }

  /** Which columns a model reads costs time to work out, and matters only once there is a mismatch. */
  async #readsOf({ id }: Reader): Promise<readonly NodeColumn[] | undefined> {
    this.#withLineage ??= precompile(this.#project, { dialect: this.#flag, dryRun: true, lineage: true });
    return (await this.#withLineage).models.find(({ uniqueId }) => uniqueId === id)?.lineage?.reads;
  }

  #compare(
    node: CatalogNode,
    columns: readonly WarehouseColumn[],
    own: Dialects,
    spelledFor: Dialect = own.ofTypes,
  ): Mismatch[] {
    const fold = foldOf(this.#project, own.current);
    // The warehouse itself refuses a column that is not there.
    return this.#catalog.declarationOf(node).columns.flatMap((column) => {
      const dialects = column.typeOn ? own : { ...own, ofTypes: spelledFor };
      const isTyped = column.dataType !== undefined && !column.isImplied;
      const actual = isTyped ? findColumn(column, { columns }, fold) : undefined;
      if (actual === undefined || differenceOf(column, actual.type, dialects) !== "values") return [];
      const diagnostic = explainDifference(node, column, actual.type, dialects);
      return { input: node.uniqueId, column: column.name, diagnostic };
    });
  }

  #columnsOf(node: CatalogNode, adapterType: string, thread: DbtThread): Promise<WarehouseColumn[]> {
    const pending = this.#columns.get(node.uniqueId) ?? this.#ask(node, adapterType, thread);
    this.#columns.set(node.uniqueId, pending);
    return pending;
  }

  async #ask(node: CatalogNode, adapterType: string, thread: DbtThread): Promise<WarehouseColumn[]> {
    if (!this.#catalog.declarationOf(node).columns.some(({ dataType }) => dataType !== undefined)) return [];
    const facts = columnFactsOf(adapterType);
    const request = { id: node.uniqueId, ofTable: columnsLookup(facts), ofQuery: queryColumnsLookup(facts) };
    try {
      return readColumns(await thread.call<FoundColumn[]>("columns", request), facts);
    } catch (cause) {
      if (!(cause instanceof DbtCallError) || cause.dbtHasEnded) throw cause;
      this.#log.info(`The declared types of ${describeNode(node)} are not checked: its columns could not be listed.`);
      return [];
    }
  }
}

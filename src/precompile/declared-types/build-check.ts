import { relative, sep } from "node:path";
import type { Log } from "../../dbt/log.ts";
import { DbtCallError, type DbtThread } from "../../dbt/plugin/feature.ts";
import { attempt, isDiagnostic } from "../../diagnostics/attempt.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import type { Catalog } from "../../project/catalog/catalog.ts";
import { type CatalogNode, describeNode } from "../../project/catalog/node.ts";
import type { Project } from "../../project/project.ts";
import { columnFactsOf } from "../../warehouses/column-facts.ts";
import { dialectOfAdapter } from "../../warehouses/registry.ts";
import { chooseDialects, type DialectChoice } from "../choose-dialects.ts";
import { findFiles } from "../installed-packages.ts";
import { precompile } from "../precompile.ts";
import { readCatalog } from "../read-catalog.ts";
import type { PrecompileResult } from "../result.ts";
import { differenceOf, explainDifference } from "./agreement.ts";
import { columnsLookup, type FoundColumn, readColumns } from "./columns-lookup.ts";
import { findColumn, foldOf } from "./find-column.ts";

/** A node whose SQL was generated, as python/dbt_ts_plugin/declared_types.py tells of it. */
export interface Reader {
  readonly id: string;
  readonly inputs: readonly string[];
  readonly adapterType: string;
}

interface Mismatch {
  readonly input: string;
  readonly column: string;
  readonly diagnostic: Diagnostic;
}

/** Compares declared types with the warehouse during one run of dbt. It asks about each table once. */
export class BuildCheck {
  readonly #project: Project;
  readonly #flag: string | undefined;
  readonly #log: Log;
  readonly #dialects: DialectChoice | undefined;
  readonly #catalog: Catalog;
  readonly #nodes: ReadonlyMap<string, CatalogNode>;
  readonly #mismatches = new Map<string, Promise<Mismatch[]>>();
  #withLineage: Promise<PrecompileResult> | undefined;

  /** `flag` is the value of `--dialect`. */
  constructor(project: Project, flag: string | undefined, log: Log) {
    const choice = attempt(() => chooseDialects(project, flag));
    this.#project = project;
    this.#flag = flag;
    this.#log = log;
    this.#dialects = isDiagnostic(choice) ? undefined : choice;
    this.#catalog = readCatalog(project, findFiles(project).own, this.#dialects);
    const declared = this.#catalog.nodes.filter((node) => !node.isTypeScript && this.#catalog.isEnabled(node));
    this.#nodes = new Map(declared.map((node) => [node.uniqueId, node]));
  }

  /** Why the node must not run, if it must not. */
  async findProblem({ id, inputs, adapterType }: Reader, thread: DbtThread): Promise<string | undefined> {
    const dialects = this.#dialects;
    // Another adapter spells its types in its own way.
    if (dialects === undefined || dialectOfAdapter(adapterType) !== dialects.current) return undefined;
    const found: Mismatch[] = [];
    for (const node of inputs.flatMap((input) => this.#nodes.get(input) ?? [])) {
      const pending = this.#mismatches.get(node.uniqueId) ?? this.#compare(node, adapterType, dialects, thread);
      this.#mismatches.set(node.uniqueId, pending);
      found.push(...(await pending));
    }
    if (found.length === 0) return undefined;

    // Which columns a model reads costs time to work out, and matters only now.
    this.#withLineage ??= precompile(this.#project, { dialect: this.#flag, dryRun: true, lineage: true });
    const reads = (await this.#withLineage).models.find(({ uniqueId }) => uniqueId === id)?.lineage?.reads ?? [];
    const isRead = ({ input, column }: Mismatch): boolean =>
      reads.some((read) => read.uniqueId === input && read.column.toLowerCase() === column.toLowerCase());
    const lines = found.filter(isRead).map(({ diagnostic: { place, cause, fix } }) => {
      const file = relative(this.#project.dir, place?.file ?? "").replaceAll(sep, "/");
      return `${file}:${place?.line}: ${cause} ${fix}`;
    });
    return lines.length > 0 ? lines.join("\n") : undefined;
  }

  async #compare(
    node: CatalogNode,
    adapterType: string,
    dialects: DialectChoice,
    thread: DbtThread,
  ): Promise<Mismatch[]> {
    const facts = columnFactsOf(adapterType);
    let found: FoundColumn[];
    try {
      found = await thread.call("columns", { id: node.uniqueId, jinja: columnsLookup(facts) });
    } catch (cause) {
      if (!(cause instanceof DbtCallError) || cause.dbtHasEnded) throw cause;
      this.#log.info(`The declared types of ${describeNode(node)} are not checked: its columns could not be listed.`);
      return [];
    }
    const table = { columns: readColumns(found, facts) };
    const fold = foldOf(this.#project, dialects.current);
    // The warehouse itself refuses a column that is not there.
    return this.#catalog.declarationOf(node).columns.flatMap((column) => {
      const actual = column.dataType === undefined || column.isImplied ? undefined : findColumn(column, table, fold);
      if (actual === undefined || differenceOf(column, actual.type, dialects) !== "values") return [];
      const diagnostic = explainDifference(node, column, actual.type, dialects);
      return { input: node.uniqueId, column: column.name, diagnostic };
    });
  }
}

// The table that each node last built, which is kept after the node has gone.
import { join as joinArgs } from "shlex";
import { labelOf, type ManifestNode, readManifest, writesRelation } from "../../dbt/manifest.ts";
import { type Diagnostic, warning } from "../../diagnostics/diagnostic.ts";
import { listNames, plural } from "../../diagnostics/wording.ts";
import { requireTarget } from "../../project/load-project.ts";
import { isMapping } from "../../project/yaml-file.ts";
import { isCodeOnly } from "../../staleness/probe/probe.ts";
import { destinationIn } from "../../staleness/run/other-commands.ts";
import { type DocumentKind, isMappingOf, readDocument, updateDocument } from "../../state/document.ts";
import { recordsOf } from "../../state/records.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { type FinishedRun, hasPassed } from "../runs/finished-run.ts";
import { namesIn, tableName } from "./names.ts";
import { withoutSecrets, withSecrets } from "./secret-names.ts";

export interface BuiltTable {
  /** The node's name. */
  readonly name: string;
  readonly materialized: string;
  /** As SQL writes it. */
  readonly relation: string;
  readonly database: string | null;
  readonly schema: string;
  readonly alias: string;
  /** A run has found that its node is gone. */
  readonly isLeft?: boolean;
  /** From then on: the hash of the evidence about it after its last build, where that was recorded. */
  readonly asBuilt?: string;
}

interface BuiltTables {
  /** By the id of the node. */
  readonly tables: Readonly<Record<string, BuiltTable>>;
}

export function builtTablesOf(destination: string): DocumentKind<BuiltTables> {
  return {
    name: `tables/${destination}.json`,
    format: 1,
    empty: { tables: {} },
    ifLost: "The tables of nodes that are gone are forgotten.",
    isValid: ({ tables }) => isMappingOf(tables, isBuiltTable),
  };
}

/** Notes what a run built, and names the tables whose nodes it is the first to miss. */
export async function noteBuiltTables(workspace: Workspace, run: FinishedRun): Promise<Diagnostic[]> {
  if (run.manifestIn === undefined || isCodeOnly(requireTarget(workspace.project).type)) return [];
  const [store, destination] = [await workspace.state(), destinationIn(workspace)];
  const manifest = readManifest(run.manifestIn);
  const names = namesIn(manifest, workspace.project);
  const built = run.results.filter(hasPassed).flatMap(({ id }): [string, BuiltTable][] => {
    const node = manifest.nodes[id];
    const table =
      node && node.resource_type !== "test" && writesRelation(node) && withoutSecrets(workspace, tableOf(node));
    return table ? [[id, table]] : [];
  });
  const builtRelations = new Set(built.map(([, { relation }]) => relation));

  const kind = builtTablesOf(destination);
  const known = Object.entries((await readDocument(store, kind)).content.tables);
  const left = new Map(known.filter(([id, { isLeft }]) => !isLeft && !names.hasNode(id)));
  const records = left.size > 0 ? (await readDocument(store, recordsOf(destination))).content.nodes : {};
  function noted(id: string, table: BuiltTable): BuiltTable {
    if (names.hasNode(id)) return { ...table, isLeft: undefined, asBuilt: undefined };
    return left.has(id) ? { ...table, isLeft: true, asBuilt: records[id]?.output?.relation } : table;
  }
  await updateDocument(store, kind, (current) => {
    // A node that builds a table takes it over from any other.
    const others = Object.entries(current.tables).filter(([, { relation }]) => !builtRelations.has(relation));
    const entries = new Map([...others.map(([id, table]) => [id, noted(id, table)] as const), ...built]);
    const tables = Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
    return JSON.stringify(tables) === JSON.stringify(current.tables) ? current : { tables };
  });

  const unused = [...left.values()]
    .map((table) => withSecrets(workspace, table))
    .filter((table) => names.userOf(table) === undefined)
    .map(tableName);
  if (unused.length === 0) return [];
  const cause = `Renamed or removed nodes have left ${plural(unused.length, "table")} behind: ${listNames(unused)}.`;
  return [warning(cause, `${pruneCall(workspace)} lists them, and with --drop it drops them.`)];
}

export async function forgetTables(workspace: Workspace, ids: ReadonlySet<string>): Promise<void> {
  if (ids.size === 0) return;
  await updateDocument(await workspace.state(), builtTablesOf(destinationIn(workspace)), ({ tables }) => ({
    tables: Object.fromEntries(Object.entries(tables).filter(([id]) => !ids.has(id))),
  }));
}

function tableOf(node: ManifestNode): BuiltTable {
  const { database, schema, alias } = node;
  const materialized = String(node.config.materialized);
  return { name: labelOf(node), materialized, relation: String(node.relation_name), database, schema, alias };
}

function pruneCall({ project, settings }: Workspace): string {
  const { targetSchema, stateStore } = settings;
  const flags = {
    "--target": requireTarget(project).name,
    "--target-schema": targetSchema,
    "--state-store": stateStore,
  };
  const args = Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]));
  return `dbt-ts prune ${joinArgs(args)}`;
}

function isBuiltTable(value: unknown): boolean {
  const texts = ["name", "materialized", "relation", "schema", "alias"];
  return isMapping(value) && texts.every((key) => typeof value[key] === "string");
}

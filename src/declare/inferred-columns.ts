import type { DataType } from "../analysis/data-type.ts";
import type { GraphNode } from "../check/graph.ts";
import { compileOffline } from "../check/offline/compile.ts";
import { withOfflineProfile } from "../check/offline/profile.ts";
import { placeholdersOf } from "../check/read-project.ts";
import type { Log } from "../dbt/log.ts";
import { attemptAsync } from "../diagnostics/attempt.ts";
import { DiagnosticError } from "../diagnostics/diagnostic.ts";
import type { PrecompiledModel } from "../precompile/result.ts";
import type { CatalogNode } from "../project/catalog/node.ts";
import { loadProject } from "../project/load-project.ts";
import type { Project } from "../project/project.ts";
import { type Dialect, Refusal } from "../sql/dialects/dialect.ts";
import { typeName } from "../sql/type-name.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { withAncestors } from "./buildable.ts";
import { isPlaceholder } from "./stand-in-project.ts";
import type { WarehouseTable } from "./warehouse-columns.ts";

interface Inferred {
  readonly tables: Map<string, WarehouseTable>;
  /** The ids of the TypeScript models that hold others up, since they have no SQL yet. */
  readonly waitingFor: readonly string[];
}

type Tables = Map<string, WarehouseTable>;

/** The warehouse knows best. A model that it lacks, or every model where it cannot be reached, is read off its SQL. */
export async function askOrInfer(
  nodes: readonly CatalogNode[],
  ask: () => Promise<Tables>,
  infer: (ids: readonly string[]) => Promise<Tables>,
  log: Log,
): Promise<Tables> {
  const answer = await attemptAsync(ask);
  const tables: Tables = answer instanceof DiagnosticError ? new Map() : answer;
  const lacking = nodes.filter(({ uniqueId }) => !tables.get(uniqueId)?.columns.length);
  const ids = lacking.filter(({ kind }) => kind === "model" || kind === "snapshot").map(({ uniqueId }) => uniqueId);
  if (answer instanceof DiagnosticError && ids.length < nodes.length) throw answer;
  const read = ids.length === 0 ? undefined : await attemptAsync(() => infer(ids));
  const inferred: Tables = read instanceof Map ? read : new Map();
  const found = [...inferred].filter(([, { columns }]) => columns.length > 0);
  if (answer instanceof DiagnosticError) {
    if (found.length === 0) throw answer;
    log.info(`The warehouse could not be asked. ${answer.message}`);
    return inferred;
  }
  return new Map([...tables, ...found]);
}

/** Reads the columns of SQL models off their compiled SQL, with no warehouse. dbt compiles `standIn`. */
export async function inferColumns(
  workspace: Workspace,
  standIn: Project,
  ids: readonly string[],
  models: readonly PrecompiledModel[],
  dialect: Dialect,
): Promise<Inferred> {
  const { project, settings } = workspace;
  const installed = await workspace.installedDbt();
  const { graph, manifest } = await withOfflineProfile(project, async (offline) => {
    const env = { ...offline.env, ...placeholdersOf(standIn) };
    const dbt = await installed.rebind(
      loadProject({ ...offline, projectDir: standIn.dir, env }),
      settings.targetSchema,
    );
    return compileOffline(dbt, {}, { models: models.filter(({ lineage }) => lineage), wanted: () => ids });
  });
  const tables = new Map<string, WarehouseTable>();
  const waitingFor = new Set<string>();
  for (const id of ids) {
    const placeholders = withAncestors([id], manifest).filter((one) => {
      const node = manifest.nodes[one];
      return node !== undefined && isPlaceholder(node);
    });
    for (const one of placeholders) waitingFor.add(one);
    tables.set(id, tableOf(placeholders.length === 0 ? graph.get(id) : undefined, dialect));
  }
  return { tables, waitingFor: [...waitingFor] };
}

/** No columns unless all of their names are known. */
function tableOf(node: GraphNode | undefined, dialect: Dialect): WarehouseTable {
  const isKnown = node !== undefined && node.queries.length > 0 && node.table.complete && node.restsOn.length === 0;
  const columns = isKnown ? node.table.columns.map(({ name, type }) => ({ name, type: spell(type, dialect) })) : [];
  return { relation: "its SQL", columns, isInferred: true };
}

/** Empty where the type is not certain. */
function spell(type: DataType | undefined, dialect: Dialect): string {
  if (type === undefined || (type.kind === "decimal" && type.precision === undefined)) return "";
  try {
    return type.kind === "opaque" ? type.name : typeName(type, dialect);
  } catch (cause) {
    if (cause instanceof Refusal) return "";
    throw cause;
  }
}

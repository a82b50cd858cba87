import type { DataType } from "../analysis/data-type.ts";
import type { GraphNode } from "../check/graph.ts";
import { compileOffline } from "../check/offline/compile.ts";
import { withOfflineProfile } from "../check/offline/profile.ts";
import { placeholdersOf } from "../check/read-project.ts";
import type { PrecompiledModel } from "../precompile/result.ts";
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

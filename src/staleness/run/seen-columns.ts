import type { DataType } from "../../analysis/data-type.ts";
import { isPublicRun } from "../../github/visibility.ts";
import { requireTarget } from "../../project/load-project.ts";
import { type SeenColumn, saveColumns } from "../../state/saved-columns.ts";
import type { Column } from "../../warehouses/evidence.ts";
import { syntaxFor } from "../../warehouses/registry.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Skipper } from "../skipper.ts";

/** Saves the columns of the sources that a run has probed. */
export async function saveSeenColumns(workspace: Workspace, { graph, inputs }: Skipper): Promise<void> {
  const { host, project, settings } = workspace;
  const { typeNamed } = syntaxFor(graph.settings.adapterType);
  function plain({ name, type }: Column): SeenColumn {
    return isPortable(typeNamed(type)) ? { name, type } : { name };
  }
  const tables = graph.nodes.flatMap(({ id, form, table = "" }) => {
    const columns = form === "source" ? inputs.answers.columns.get(table) : undefined;
    return columns?.length ? [[id, columns.map(plain)] as const] : [];
  });
  if (tables.length === 0) return;

  await saveColumns(await workspace.state(), {
    project: project.name,
    target: requireTarget(project).name,
    tables: new Map(tables),
    manifest: graph.manifest,
    // Outside a workflow, nothing says who can read the repository that has the branch.
    isPublic: host.env.GITHUB_ACTIONS === "true" ? isPublicRun(host.env) : settings.stateStore === "branch",
  });
}

/** A type that only the warehouse knows can hold a struct's names or an enum's values. */
function isPortable(type: DataType | undefined): boolean {
  return type?.kind === "array" ? isPortable(type.element) : type !== undefined && type.kind !== "opaque";
}

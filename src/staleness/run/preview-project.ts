import type { Dbt } from "../../dbt/dbt.ts";
import { previewProject } from "../../workspace/preview.ts";
import type { Workspace } from "../../workspace/workspace.ts";

/** A dry run changes no file, yet it must plan for the SQL that a real run would generate. */
export async function dbtForPreview(workspace: Workspace): Promise<Dbt> {
  const { project, settings } = workspace;
  const planned = await workspace.precompile();
  const dbt = await workspace.dbt();
  const preview = await previewProject(project, planned, settings.dialect);
  return preview === project ? dbt : dbt.rebind(preview, settings.targetSchema);
}

import { attemptAsync } from "../diagnostics/attempt.ts";
import { DiagnosticError } from "../diagnostics/diagnostic.ts";
import { requireTarget } from "../project/load-project.ts";
import { readSavedColumns, type StoredColumns } from "../state/saved-columns.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** The columns that runs have seen in the sources. A run that may not read the state goes on without them. */
export async function savedColumnsOf(workspace: Workspace): Promise<StoredColumns> {
  const { project, host } = workspace;
  const saved = await attemptAsync(async () =>
    readSavedColumns(await workspace.state(), project.name, requireTarget(project).name),
  );
  if (!(saved instanceof DiagnosticError)) return saved;
  host.log.info(`The columns that runs have saved are not used. ${saved.message}`);
  return {};
}

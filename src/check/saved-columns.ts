import { attemptAsync } from "../diagnostics/attempt.ts";
import { DiagnosticError } from "../diagnostics/diagnostic.ts";
import { outsideHook } from "../git/git.ts";
import { requireTarget } from "../project/load-project.ts";
import { fetchedState } from "../state/fetched-branch.ts";
import { readSavedColumns, type StoredColumns } from "../state/saved-columns.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** The columns that runs have seen in the sources. A run that may not read the state goes on without them. */
export async function savedColumnsOf(workspace: Workspace): Promise<StoredColumns> {
  const saved = await attemptAsync(() => readColumns(workspace));
  if (!(saved instanceof DiagnosticError)) return saved;
  workspace.host.log.info(`The columns that runs have saved are not used. ${saved.message}`);
  return {};
}

/** A laptop that has run nothing itself has those of the workflow, as of its last git fetch. */
async function readColumns({ project, host, state }: Workspace): Promise<StoredColumns> {
  const target = requireTarget(project).name;
  const own = await readSavedColumns(await state(), project.name, target);
  if (Object.keys(own).length > 0 || host.unattended) return own;
  const fetched = await attemptAsync(() => fetchedState({ root: project.dir, env: outsideHook(host.env) }));
  return fetched === undefined || fetched instanceof DiagnosticError
    ? own
    : readSavedColumns(fetched, project.name, target);
}

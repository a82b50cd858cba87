import { PLACEHOLDER } from "../../check/offline/placeholders.ts";
import { readManifest, writesRelation } from "../../dbt/manifest.ts";
import { fail } from "../../diagnostics/diagnostic.ts";
import { listNames } from "../../diagnostics/wording.ts";
import { openRepository, outsideHook } from "../../git/git.ts";
import { loadProject, requireTarget } from "../../project/load-project.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { deployedManifestDir } from "./parse-commit.ts";
import { findProduction } from "./production.ts";

/** The `--state` that stands for production as it was last deployed. */
export async function productionState(workspace: Workspace): Promise<string[]> {
  const { project, host } = workspace;
  const need = "Without --state, production is found by its commit";
  const repository = await openRepository(project.dir, outsideHook(host.env), need, "Give --state a folder.");
  const production = await findProduction(workspace, repository);
  host.log.info(production.description);
  const dir = await deployedManifestDir(workspace, repository, production);
  if (Object.keys(production.tables).length === 0) requireNames(workspace, production.target, dir);
  return ["--state", dir];
}

/** With no table on record, only the profile says where production is. */
function requireNames({ project }: Workspace, target: string, dir: string): void {
  const nodes = Object.values(readManifest(dir).nodes).filter(writesRelation);
  if (!nodes.some(({ database, schema }) => PLACEHOLDER.test(database ?? "") || PLACEHOLDER.test(schema))) return;
  const { unsetVariables, place } = requireTarget(loadProject({ ...project.options, target }));
  const names = unsetVariables.map(({ name }) => name);
  fail(
    `The database or schema of the target ${target} comes from a variable that is not set.`,
    names.length > 0 ? `Set whichever of these gives it: ${listNames(names)}.` : "Set it, or give --state a folder.",
    place,
  );
}

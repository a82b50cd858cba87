import { parseOffline } from "../check/offline/compile.ts";
import { DiagnosticError, failOnErrors, hasErrors } from "../diagnostics/diagnostic.ts";
import { listNames, plural } from "../diagnostics/wording.ts";
import { requireTarget } from "../project/load-project.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import type { Settings } from "../workspace/settings.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import { checkSchemas } from "./build/destinations.ts";
import { dropOwnSchemas, sweepClosed } from "./build/schemas.ts";
import { withSession } from "./build/session.ts";
import { openBuildTarget } from "./build/target.ts";
import { openDestination, openSetup, repositoryOf } from "./destination.ts";
import { baseFromRun } from "./revisions/base-commit.ts";
import { checkOutCommit, copyWorkingTree } from "./revisions/checkout.ts";
import { readCopies } from "./revisions/project-copies.ts";
import { atOwnFiles, inRepository, type ProjectCopy, type ReviewSetup } from "./revisions/project-copy.ts";

/** Drops what `review --build` built. */
export async function cleanUp(targetName: string, settings: Settings, host: Host): Promise<Result> {
  const workspace = openWorkspace(host, settings);
  const { project } = workspace;
  const repository = await repositoryOf(workspace);
  const destination = await openDestination(workspace, repository, targetName);
  const setup = await openSetup(workspace, repository, true);
  const { checkout, compilation, diagnostics } = await readProject(setup, host);
  if (compilation === undefined) throw new DiagnosticError(inRepository(diagnostics, checkout, setup.repository));

  const production = { target: requireTarget(project), manifests: [compilation.manifest] as const };
  const target = await atOwnFiles(checkout, repository, () =>
    openBuildTarget(setup, checkout, destination, production),
  );
  failOnErrors(
    inRepository(checkSchemas(target.dbt, target.manifest, target.schema, production), checkout, repository),
  );
  const { schemas, warnings } = await withSession(target, host.log, async (session) => {
    if (!settings.dryRun) await sweepClosed(session, target, host);
    return dropOwnSchemas(session, target, settings.dryRun);
  });
  const summary =
    schemas.length === 0
      ? `There is no schema ${target.schema} of this review to drop.`
      : `${settings.dryRun ? "Would drop" : "Dropped"} ${plural(schemas.length, "schema")}: ${listNames(schemas)}.`;
  return {
    status: settings.dryRun ? "skipped" : warnings.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary,
    diagnostics: warnings,
    details: { schemas },
  };
}

/** A pull request may be given up while it does not compile, and its base can name the schemas as well. */
async function readProject(setup: ReviewSetup, { github }: Host): Promise<ProjectCopy> {
  const { repository, project } = setup;
  const { head } = await readCopies(setup, await copyWorkingTree(repository, project), undefined, parseOffline);
  const baseCommit = hasErrors(head.diagnostics) && github ? await baseFromRun(repository, github) : undefined;
  if (baseCommit === undefined) return head;
  return (await readCopies(setup, await checkOutCommit(repository, project, baseCommit), undefined, parseOffline)).head;
}

import { checkProfile } from "../dbt/profile-check.ts";
import { fail, failOnErrors } from "../diagnostics/diagnostic.ts";
import { openRepository, type Repository, withToken } from "../git/git.ts";
import { requireTarget } from "../project/load-project.ts";
import { adapterOf } from "../warehouses/registry.ts";
import type { Host } from "../workspace/host.ts";
import { registerSecrets, type Workspace } from "../workspace/workspace.ts";
import { projectTag } from "./build/schema-names.ts";
import { chooseDestination, type Destination } from "./build/target.ts";
import type { ReviewSetup } from "./revisions/project-copy.ts";

export async function repositoryOf({ project, host }: { project: { dir: string }; host: Host }): Promise<Repository> {
  const fix = "Run it in a clone. In a workflow, use actions/checkout first.";
  const repository = await openRepository(project.dir, host.env, "A review compares two commits", fix);
  // In a partial clone any command may fetch, and the workflow need not have left its credentials.
  return host.github?.run ? withToken(repository, host.github.serverUrl, host.github.token) : repository;
}

/** A pull request has its own schema. Elsewhere `--target-schema` names it. */
export async function openDestination(
  { host, project, settings }: Workspace,
  repository: Repository,
  targetName: string,
): Promise<Destination> {
  const schema =
    host.github?.run?.pullRequest?.number ??
    settings.targetSchema ??
    fail("Outside a pull request, the review's schema needs a name.", "Add one, such as --target-schema ci_pr_7.");
  const tag = await projectTag(repository, project, host.github);
  const destination = chooseDestination(project, adapterOf(project), targetName, schema, tag);
  registerSecrets(host, destination.project);
  failOnErrors(checkProfile(requireTarget(destination.project), adapterOf(project), host.unattended));
  return destination;
}

export async function openSetup(
  workspace: Workspace,
  repository: Repository,
  hasDestination: boolean,
): Promise<ReviewSetup> {
  const { host, project, settings } = workspace;
  const namesDestination = hasDestination && host.github?.run?.pullRequest === undefined;
  const targetSchema = namesDestination ? undefined : settings.targetSchema;
  return { repository, project, dbt: await workspace.installedDbt(), targetSchema, dialect: settings.dialect };
}

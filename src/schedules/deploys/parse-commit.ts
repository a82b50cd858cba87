import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseOffline } from "../../check/offline/compile.ts";
import { withOfflineProfile } from "../../check/offline/profile.ts";
import { placeholdersOf } from "../../check/read-project.ts";
import type { Manifest } from "../../dbt/manifest.ts";
import { makeScratchDir } from "../../dbt/scratch.ts";
import { attempt, isDiagnostic } from "../../diagnostics/attempt.ts";
import { DiagnosticError, error, fail, hasErrors } from "../../diagnostics/diagnostic.ts";
import type { Repository } from "../../git/git.ts";
import { fetchCommit } from "../../git/remotes.ts";
import { loadProject, requireTarget } from "../../project/load-project.ts";
import type { Project } from "../../project/project.ts";
import { digest } from "../../project/short-hash.ts";
import { WORK_DIR } from "../../project/work-dir.ts";
import { checkOutCommit } from "../../review/revisions/checkout.ts";
import { listSamePackages } from "../../review/revisions/packages.ts";
import { compileCopy, inRepository, prepareCopy } from "../../review/revisions/project-copy.ts";
import { makeStateFolder } from "../../state/directory-store.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Production } from "./production.ts";

type Deployed = Omit<Production, "description">;

/** A folder with the manifest of a deployed commit, as `--state` takes it. The last one is kept for the next call. */
export async function deployedManifestDir(
  workspace: Workspace,
  repository: Repository,
  deployed: Deployed,
): Promise<string> {
  const { commit, target, schema, tables } = deployed;
  const { settings } = workspace;
  const project = underTarget(workspace.project, target);
  const { version } = await workspace.installedDbt();
  const { type, written } = requireTarget(project);
  const key = digest(commit, target, schema, tables, type, written, settings.vars, settings.dialect, version);
  const kept = join(project.dir, WORK_DIR, "deployed", key);
  if (existsSync(join(kept, "manifest.json"))) return kept;

  const manifest = await parseCommit(workspace, repository, project, deployed);
  // The laptop's profile may lack production's database, and a schedule may have a schema or vars of its own.
  for (const [id, { database, schema, alias, relation }] of Object.entries(tables)) {
    const node = manifest.nodes[id];
    if (node?.relation_name) Object.assign(node, { database, schema, alias, relation_name: relation });
  }

  const dir = settings.dryRun ? makeScratchDir("deployed") : emptied(kept);
  writeFileSync(join(dir, "draft"), JSON.stringify(manifest));
  renameSync(join(dir, "draft"), join(dir, "manifest.json"));
  return dir;
}

/** Makes the folder, and removes those of earlier deploys. */
function emptied(dir: string): string {
  makeStateFolder(dirname(dir));
  const earlier = readdirSync(dirname(dir)).filter((name) => /^[0-9a-f]{16}$/.test(name));
  for (const name of earlier) rmSync(join(dirname(dir), name), { recursive: true, force: true });
  mkdirSync(dir);
  return dir;
}

/** A developer's own profile may lack production's target. The project's may have it, or else theirs stands in. */
function underTarget(project: Project, target: string): Project {
  for (const profilesDir of [project.options.profilesDir, project.dir]) {
    const loaded = attempt(() => loadProject({ ...project.options, profilesDir, target }));
    if (!isDiagnostic(loaded) && !isDiagnostic(loaded.target)) return loaded;
  }
  return { ...project, target: { ...requireTarget(project), name: target } };
}

/** It opens no connection, so it needs none of production's credentials. */
async function parseCommit(
  workspace: Workspace,
  repository: Repository,
  project: Project,
  { commit, schema }: Deployed,
): Promise<Manifest> {
  const short = commit.slice(0, 7);
  if (!(await fetchCommit(repository, commit))) {
    fail(`The deployed commit ${short} is not in this clone, and cannot be fetched.`, "Run git fetch, and try again.");
  }
  workspace.host.log.info(`Parsing commit ${short}.`);
  await workspace.ensurePackages();
  const dbt = await workspace.installedDbt();
  const checkout = await checkOutCommit(repository, project, commit);
  const setup = { repository, project, dbt, targetSchema: schema, dialect: workspace.settings.dialect };
  const donor = listSamePackages(project.dir, checkout.projectDir) ? { root: repository.root, project } : undefined;

  const { compilation, diagnostics } = await withOfflineProfile(project, async (offline) => {
    const env = { ...offline.env, ...placeholdersOf(project) };
    const copy = await prepareCopy(setup, checkout, { ...offline, env }, donor);
    return compileCopy(copy, (own) => parseOffline(own, placeholdersOf(own.project)));
  });
  if (compilation && !hasErrors(diagnostics)) return compilation.manifest;
  const cause = diagnostics.length > 0 ? "does not parse here" : "does not have this project";
  throw new DiagnosticError([
    error(
      `The deployed commit ${short} ${cause}.`,
      "Deploy a newer one. To defer meanwhile, give dbt a --state folder.",
    ),
    ...inRepository(diagnostics, checkout, repository),
  ]);
}

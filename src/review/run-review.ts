import { realpathSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { savedColumnsOf } from "../check/saved-columns.ts";
import { secretVars } from "../dbt/secrets.ts";
import { attemptAsync, isDiagnostic } from "../diagnostics/attempt.ts";
import { type Diagnostic, DiagnosticError, fail, hasErrors } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import { askGit, type Repository } from "../git/git.ts";
import { requireTarget } from "../project/load-project.ts";
import type { Host } from "../workspace/host.ts";
import { preflight } from "../workspace/preflight.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { buildChange } from "./build/build.ts";
import { holdBack } from "./build/held-back.ts";
import { buildArgs, selectForBuild } from "./build/selection.ts";
import { type Destination, openBuildTarget } from "./build/target.ts";
import { openDestination, openSetup, repositoryOf } from "./destination.ts";
import type { Review, Unchecked } from "./review.ts";
import { type Findings, reviewChanges, reviewFiles } from "./review-changes.ts";
import { baseFromRef, baseFromRun } from "./revisions/base-commit.ts";
import { atOwnFiles, type ReviewSetup } from "./revisions/project-copy.ts";

export interface ReviewOptions {
  readonly base?: string;
  readonly build?: string;
}

/** A review whose diagnostics still point at absolute paths, for the host. */
export interface Draft extends Omit<Review, "run" | "failure"> {
  readonly diagnostics: readonly Diagnostic[];
  readonly isRefused?: boolean;
}

export async function draftReview(
  options: ReviewOptions,
  workspace: Workspace,
  repository: Repository,
): Promise<Draft> {
  const { host, project } = workspace;
  const run = host.github?.run;
  for (const secret of secretVars(project.vars)) host.secrets.add(secret);
  const baseCommit = await baseCommitOf(options, repository, host);
  const draftOf = ({ comparison, notes, diagnostics }: Findings, target: string): Draft => ({
    project: project.name,
    target,
    baseCommit,
    notes,
    diagnostics,
    ...comparison,
  });
  // A merge queue has no pull request of its own to close, so nothing would drop what it built.
  const buildTarget = run?.mergeGroup ? undefined : options.build;
  if (isDiagnostic(project.target)) {
    return draftOf(await reviewFiles(repository, project, baseCommit, host.secrets), "");
  }

  const target = requireTarget(project).name;
  const destination =
    buildTarget === undefined
      ? undefined
      : await attemptAsync(() => openDestination(workspace, repository, buildTarget));
  // A pull request gets its comment all the same.
  if (destination instanceof DiagnosticError && !run?.pullRequest) throw destination;
  const setup = await openSetup(workspace, repository, buildTarget !== undefined);
  host.log.info(`Compiling the working tree and ${baseCommit.slice(0, 7)} for the target ${target}.`);
  const findings = await reviewChanges({ ...setup, saved: await savedColumnsOf(workspace) }, baseCommit, host.secrets);
  const draft = draftOf(findings, target);
  if (destination === undefined || hasErrors(draft.diagnostics) || draft.changes.length === 0) return draft;
  const built =
    destination instanceof DiagnosticError
      ? destination
      : await attemptAsync(() => build(setup, findings, destination, workspace));
  if (!(built instanceof DiagnosticError)) return { ...draft, ...built };
  return { ...draft, diagnostics: [...draft.diagnostics, ...built.diagnostics], isRefused: true };
}

async function baseCommitOf({ base }: ReviewOptions, repository: Repository, { github }: Host): Promise<string> {
  const commit =
    base === undefined ? github && (await baseFromRun(repository, github)) : await baseFromRef(repository, base);
  return commit ?? fail("A review needs a revision to compare with.", "Name one, such as --base origin/main.");
}

export async function isAsInBase(file: string, options: ReviewOptions, host: Host): Promise<boolean> {
  const repository = await repositoryOf({ project: { dir: dirname(file) }, host });
  const path = relative(repository.root, realpathSync(file)).replaceAll(sep, "/");
  const former = await askGit(repository, ["rev-parse", `${await baseCommitOf(options, repository, host)}:${path}`]);
  return former !== undefined && former === (await askGit(repository, ["hash-object", "--", path]));
}

async function build(
  setup: ReviewSetup,
  { copies, comparison, notes }: Findings,
  destination: Destination,
  { host, settings }: Workspace,
): Promise<Partial<Draft>> {
  const head = copies?.head.compilation;
  if (copies === undefined || head === undefined) return {};
  const base = copies.base.compilation;
  const { checkout } = copies.head;
  const manifests = [head.manifest, ...(base ? [base.manifest] : [])] as const;
  const production = { target: requireTarget(setup.project), manifests };
  return atOwnFiles(checkout, setup.repository, async () => {
    const target = await openBuildTarget(setup, checkout, destination, production);
    const { selection, notes: held } = holdBack(target, selectForBuild(target, comparison.affected), head.graph);
    if (settings.dryRun) {
      return {
        notes: [
          ...notes,
          ...held,
          `A dry run: it would build ${plural(selection.length, "node")} in ${target.schema}.`,
        ],
      };
    }
    const ids = selection.map(({ unique_id }) => unique_id);
    if (ids.length > 0) await preflight(target.dbt, buildArgs(target, selection), { ...target, ids });
    const built = await buildChange(target, selection, comparison.changes, host);
    const hasRun = (id: string): boolean => {
      const runs = [...built.results, ...built.rehearsals].filter((result) => result.id === id);
      return runs.length > 0 && runs.every(({ status }) => status !== "skipped");
    };
    // Hooks and ephemeral models have no result of their own.
    const ranWithOthers = ({ id, kind }: Unchecked): boolean =>
      !built.failed &&
      ids.length > 0 &&
      (kind === "operation" || head.manifest.nodes[id]?.config.materialized === "ephemeral");
    const unchecked = comparison.unchecked.filter((node) => !hasRun(node.id) && !ranWithOthers(node));
    return {
      notes: [...notes, ...held],
      unchecked,
      build: { target: requireTarget(destination.project).name, schema: target.schema, ...built },
    };
  });
}

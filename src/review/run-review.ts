import { existsSync } from "node:fs";
import { basename, relative, resolve, sep } from "node:path";
import { publishReview } from "../commands/publish-review.ts";
import { isDiagnostic } from "../diagnostics/attempt.ts";
import { type Diagnostic, DiagnosticError, error, fail, hasErrors, warning } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import { openRepository, type Repository } from "../git/git.ts";
import { requireTarget } from "../project/load-project.ts";
import type { Project } from "../project/project.ts";
import { reviewView, statusOf, verdictOf } from "../report/review/review.ts";
import { readSchedules } from "../schedules/read-file.ts";
import { schedulesPath } from "../schedules/schedule.ts";
import type { Host } from "../workspace/host.ts";
import { preflight } from "../workspace/preflight.ts";
import { countStatuses, type Result } from "../workspace/result.ts";
import type { Settings } from "../workspace/settings.ts";
import { openWorkspace, type Workspace } from "../workspace/workspace.ts";
import { planBuild, runPlan } from "./build/build.ts";
import { type Destination, openSite } from "./build/site.ts";
import { caught } from "./caught.ts";
import { openDestination, openStage } from "./destination.ts";
import type { Review } from "./review.ts";
import { type Findings, reviewChanges, reviewFiles } from "./review-changes.ts";
import { baseFromRef, baseFromRun } from "./revisions/base-commit.ts";
import { atOwnFiles, type Stage } from "./revisions/side.ts";

interface ReviewOptions {
  readonly base?: string;
  readonly build?: string;
}

/** A review whose diagnostics still point at absolute paths, for the host. */
interface Draft extends Omit<Review, "run" | "failure"> {
  readonly diagnostics: readonly Diagnostic[];
  readonly isRefused?: boolean;
}

export async function review(options: ReviewOptions, settings: Settings, host: Host): Promise<Result<Review>> {
  const run = host.github?.run;
  const workspace = await caught(() => {
    const opened = openWorkspace(host, settings);
    // The profile may be one of the secrets that a fork does not get.
    if (!run?.pullRequest?.withoutSecrets) requireTarget(opened.project);
    checkSchedules(opened.project);
    return opened;
  });
  if (workspace instanceof DiagnosticError) {
    // The pull request itself may have broken dbt_project.yml, the profile or the schedules.
    if (!run?.pullRequest) throw workspace;
    const project = basename(resolve(host.cwd, settings.projectDir ?? "."));
    const nothing = { changes: [], causes: [], risks: [], graph: [], notes: [] };
    const draft = { project, target: settings.target ?? "", diagnostics: workspace.diagnostics, ...nothing };
    return conclude(draft, run.workspace, settings, host);
  }
  const repository = await openRepository(workspace.project.dir, host.env);
  return conclude(await draftReview(options, workspace, repository), repository.root, settings, host);
}

/** A broken schedules.yml would stop every tick once it is merged. */
function checkSchedules(project: Project): void {
  // A review's profile may rightly lack the targets that schedules name, so those are not checked.
  if (existsSync(schedulesPath(project))) readSchedules({ ...project, target: error("It is not checked.") });
}

async function draftReview(options: ReviewOptions, workspace: Workspace, repository: Repository): Promise<Draft> {
  const { host, project } = workspace;
  const run = host.github?.run;
  const baseCommit =
    (options.base === undefined
      ? host.github && (await baseFromRun(repository, host.github))
      : await baseFromRef(repository, options.base)) ??
    fail("A review needs a revision to compare with.", "Name one, such as --base origin/main.");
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
    buildTarget === undefined ? undefined : await caught(() => openDestination(workspace, buildTarget));
  // A pull request gets its comment all the same.
  if (destination instanceof DiagnosticError && !run?.pullRequest) throw destination;
  const stage = await openStage(workspace, repository, buildTarget !== undefined);
  host.log.info(`Compiling the working tree and ${baseCommit.slice(0, 7)} for the target ${target}.`);
  const findings = await reviewChanges(stage, baseCommit, host.secrets);
  const draft = draftOf(findings, target);
  if (destination === undefined || hasErrors(draft.diagnostics) || draft.changes.length === 0) return draft;
  const built =
    destination instanceof DiagnosticError
      ? destination
      : await caught(() => build(stage, findings, destination, workspace));
  if (!(built instanceof DiagnosticError)) return { ...draft, ...built };
  return { ...draft, diagnostics: [...draft.diagnostics, ...built.diagnostics], isRefused: true };
}

async function build(
  stage: Stage,
  { sides, comparison, notes }: Findings,
  destination: Destination,
  { host, settings }: Workspace,
): Promise<Partial<Draft>> {
  const head = sides?.head.compilation;
  if (sides === undefined || head === undefined) return {};
  const base = sides.base.compilation;
  const { checkout } = sides.head;
  const manifests = [head.manifest, ...(base ? [base.manifest] : [])] as const;
  const production = { target: requireTarget(stage.project), manifests };
  return atOwnFiles(checkout, stage.repository, async () => {
    const site = await openSite(stage, checkout, destination, production);
    const plan = planBuild(site, comparison.changes);
    if (settings.dryRun) {
      return {
        notes: [...notes, `A dry run: it would build ${plural(plan.entries.length, "node")} in ${site.schema}.`],
      };
    }
    const ids = plan.entries.map(({ unique_id }) => unique_id);
    if (ids.length > 0) await preflight(site.dbt, plan.args, { ...site, ids });
    const outcome = await runPlan(site, plan, comparison.changes, head.targetPath, host.log);
    return { build: { target: requireTarget(destination.project).name, schema: site.schema, ...outcome } };
  });
}

async function conclude(draft: Draft, root: string, settings: Settings, host: Host): Promise<Result<Review>> {
  const { diagnostics, isRefused, ...found } = draft;
  const run = host.github?.run;
  const errors = diagnostics
    .filter(({ severity }) => severity === "error")
    .map(({ place, ...rest }) => ({
      ...rest,
      place: place && { file: relative(root, place.file).replaceAll(sep, "/"), line: place.line },
    }));
  // Secrets go before the verdict or the comment cuts any name short.
  const details: Review = host.secrets.redactAll({
    ...found,
    run: run && { commit: run.pullRequest?.headSha ?? run.sha, url: run.url },
    failure: errors.length > 0 ? { kind: isRefused ? "build" : "compile", errors } : undefined,
  });
  const published = await caught(() => publishReview(details, settings, host));
  // The job summary still has the review.
  const warnings = (published instanceof DiagnosticError ? published.diagnostics : []).map(({ cause, fix }) =>
    warning(cause, fix),
  );
  return {
    status: statusOf(details),
    exitCode: details.failure ? 2 : details.build?.failed ? 1 : 0,
    summary: verdictOf(details),
    diagnostics: [...diagnostics, ...warnings],
    counts: details.build && countStatuses(details.build.results),
    details,
    view: reviewView,
  };
}

import { existsSync } from "node:fs";
import { basename, relative, resolve, sep } from "node:path";
import { attemptAsync } from "../diagnostics/attempt.ts";
import { DiagnosticError, error, type Place, warning } from "../diagnostics/diagnostic.ts";
import { requireTarget } from "../project/load-project.ts";
import type { Project } from "../project/project.ts";
import { reviewView, statusOf, verdictOf } from "../report/review/review.ts";
import { repositoryOf } from "../review/destination.ts";
import type { Review } from "../review/review.ts";
import { type Draft, draftReview, type ReviewOptions } from "../review/run-review.ts";
import { readSchedules } from "../schedules/read-file.ts";
import { schedulesPath } from "../schedules/schedule.ts";
import type { Host } from "../workspace/host.ts";
import { countStatuses, type Result } from "../workspace/result.ts";
import type { Settings } from "../workspace/settings.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import { publishReview } from "./publish-review.ts";

export async function review(options: ReviewOptions, settings: Settings, host: Host): Promise<Result<Review>> {
  const run = host.github?.run;
  const workspace = await attemptAsync(() => {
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
    const nothing = {
      changes: [],
      causes: [],
      risks: [],
      graph: [],
      affected: [],
      mistakes: [],
      unchecked: [],
      notes: [],
    };
    const draft = { project, target: settings.target ?? "", diagnostics: workspace.diagnostics, ...nothing };
    return conclude(draft, run.workspace, settings, host);
  }
  const repository = await repositoryOf(workspace);
  return conclude(await draftReview(options, workspace, repository), repository.root, settings, host);
}

/** A broken schedules.yml would stop every tick once it is merged. */
function checkSchedules(project: Project): void {
  // A review's profile may rightly lack the targets that schedules name, so those are not checked.
  if (existsSync(schedulesPath(project))) readSchedules({ ...project, target: error("It is not checked.") });
}

async function conclude(draft: Draft, root: string, settings: Settings, host: Host): Promise<Result<Review>> {
  const { diagnostics, isRefused, ...found } = draft;
  const run = host.github?.run;
  const fromRoot = <T extends { readonly place?: Place }>(item: T): T => ({
    ...item,
    place: item.place && { file: relative(root, item.place.file).replaceAll(sep, "/"), line: item.place.line },
  });
  const errors = diagnostics.filter(({ severity }) => severity === "error").map(fromRoot);
  const mistakes = found.mistakes.map(({ certain, cause, fix, place }) =>
    (certain ? error : warning)(cause, fix, place),
  );
  // Secrets go before the verdict or the comment cuts any name short.
  const details: Review = host.secrets.redactAll({
    ...found,
    mistakes: found.mistakes.map(fromRoot),
    run: run && { commit: run.pullRequest?.headSha ?? run.sha, url: run.url },
    failure: errors.length > 0 ? { kind: isRefused ? "build" : "compile", errors } : undefined,
  });
  const published = await attemptAsync(() => publishReview(details, settings, host));
  // The job summary still has the review.
  const warnings = (published instanceof DiagnosticError ? published.diagnostics : []).map(({ cause, fix }) =>
    warning(cause, fix),
  );
  return {
    status: statusOf(details),
    exitCode: details.failure ? 2 : statusOf(details) === "failed" ? 1 : 0,
    summary: verdictOf(details),
    diagnostics: [...diagnostics, ...mistakes, ...warnings],
    counts: details.build && countStatuses(details.build.results),
    details,
    view: reviewView,
  };
}

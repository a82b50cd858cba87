import { existsSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { attemptAsync } from "../diagnostics/attempt.ts";
import { DiagnosticError, error, type Place, warning } from "../diagnostics/diagnostic.ts";
import { requireTarget } from "../project/load-project.ts";
import { PROJECT_FILE } from "../project/settings.ts";
import { readYaml } from "../project/yaml-file.ts";
import { reviewView, statusOf, verdictOf } from "../report/review/review.ts";
import { repositoryOf } from "../review/destination.ts";
import type { Review } from "../review/review.ts";
import { type Draft, draftReview, isAsInBase, type ReviewOptions } from "../review/run-review.ts";
import { readSchedules } from "../schedules/read-file.ts";
import { schedulesPath } from "../schedules/schedule.ts";
import type { Host } from "../workspace/host.ts";
import { countStatuses, type Result } from "../workspace/result.ts";
import type { Settings } from "../workspace/settings.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import { publishReview } from "./publish-review.ts";

const NOTHING = { changes: [], causes: [], risks: [], graph: [], affected: [], mistakes: [], unchecked: [], notes: [] };

export async function review(options: ReviewOptions, settings: Settings, host: Host): Promise<Result<Review>> {
  const run = host.github?.run;
  const dir = resolve(host.cwd, settings.projectDir ?? ".");
  const notes: string[] = [];
  /** Throws what `read` finds wrong with a file, unless the base has the very same file. */
  async function checkFile(file: string, read: () => unknown): Promise<void> {
    const fault = existsSync(file) && (await attemptAsync(read));
    if (!(fault instanceof DiagnosticError)) return;
    if ((await attemptAsync(() => isAsInBase(file, options, host))) !== true) throw fault;
    notes.push(`${basename(file)} is broken in the base too. ${fault.diagnostics[0]?.cause}`);
  }

  const workspace = await attemptAsync(async () => {
    await checkFile(join(dir, PROJECT_FILE), () => readYaml(join(dir, PROJECT_FILE)));
    if (notes.length > 0) return undefined;
    const opened = openWorkspace(host, settings);
    const { project } = opened;
    // The profile may be one of the secrets that a fork does not get.
    if (!run?.pullRequest?.withoutSecrets) requireTarget(project);
    // A broken one would stop every tick. A review's profile may rightly lack the targets that it names.
    await checkFile(schedulesPath(project), () => readSchedules({ ...project, target: error("It is not checked.") }));
    return opened;
  });
  const unread = { ...NOTHING, project: basename(dir), target: settings.target ?? "" };
  if (workspace === undefined) {
    const unchecked = [{ id: "project", name: unread.project, kind: "project", reason: "dbt cannot read it" }];
    return conclude({ ...unread, notes, unchecked, diagnostics: [] }, dir, settings, host);
  }
  if (workspace instanceof DiagnosticError) {
    // The pull request itself may have broken dbt_project.yml, the profile or the schedules.
    if (!run?.pullRequest) throw workspace;
    return conclude({ ...unread, diagnostics: workspace.diagnostics }, run.workspace, settings, host);
  }
  const repository = await repositoryOf(workspace);
  const draft = await draftReview(options, workspace, repository);
  return conclude({ ...draft, notes: [...notes, ...draft.notes] }, repository.root, settings, host);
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

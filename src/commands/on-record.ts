import { splitSelection } from "../dbt/selection.ts";
import { attemptAsync } from "../diagnostics/attempt.ts";
import { type Diagnostic, DiagnosticError } from "../diagnostics/diagnostic.ts";
import { requireTarget } from "../project/load-project.ts";
import { incidentView } from "../report/incident.ts";
import { deliverAlerts, sendHeartbeat } from "../schedules/alerts/deliver.ts";
import { afterRun } from "../schedules/runs/after-run.ts";
import { commitOf, NO_FINDINGS, type NodeFindings, WHOLE_PROJECT } from "../schedules/runs/finished-run.ts";
import { secondsSince } from "../workspace/build-summary.ts";
import { stoppedBy } from "../workspace/failure.ts";
import type { Result } from "../workspace/result.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Call } from "./call.ts";

/** Runs a command that is not a schedule's, puts it into the history, and sends the alerts that follow from it. */
export async function onRecord<Details>(
  workspace: Workspace,
  call: Call,
  work: () => Promise<Result<Details>>,
  findingsOf: (details: Details) => NodeFindings,
): Promise<Result> {
  const { name, args } = call;
  const target = requireTarget(workspace.project).name;
  const [startedAt, clock] = [new Date().toISOString(), performance.now()];
  const outcome = await attemptAsync(work);
  const stopped = outcome instanceof DiagnosticError;
  const result = stopped ? stoppedBy(outcome.diagnostics) : outcome;
  const routine = buildsWholeProject(call) ? WHOLE_PROJECT : undefined;
  // A call that was refused or mistyped has written nothing. Only a workflow's own build must not stop unnoticed.
  if (stopped && !(routine && workspace.host.deploys)) return result;

  const onlyStale = args.includes("--only-stale");
  const recorded = await afterRun(workspace, {
    fullRefresh: args.includes("--full-refresh") || args.includes("-f"),
    ...(stopped || outcome.details === undefined ? NO_FINDINGS : findingsOf(outcome.details)),
    command: onlyStale ? `${name} --only-stale` : name,
    routine,
    startedAt,
    seconds: result.seconds ?? secondsSince(clock),
    status: result.status,
    commit: await commitOf(workspace),
    job: workspace.host.github?.run?.id,
    pipelines: [],
  });
  return withAlerts({ ...result, diagnostics: [...result.diagnostics, ...recorded] }, workspace, [target], onlyStale);
}

export function buildsWholeProject({ name, args }: Call): boolean {
  return name === "build" && splitSelection(args).selection.length === 0;
}

/** An alert that cannot be sent never changes how the run ended. */
export async function withAlerts(
  result: Result,
  workspace: Workspace,
  targets: readonly string[],
  isTick: boolean,
): Promise<Result> {
  const failures: Diagnostic[] = [
    ...(await deliverAlerts(workspace, targets, incidentView)),
    ...(isTick ? await sendHeartbeat(workspace) : []),
  ];
  return { ...result, diagnostics: [...result.diagnostics, ...failures] };
}

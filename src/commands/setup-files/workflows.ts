import { join } from "node:path";
import { isDiagnostic } from "../../diagnostics/attempt.ts";
import { fail, failOnErrors } from "../../diagnostics/diagnostic.ts";
import { suggestName } from "../../diagnostics/wording.ts";
import type { Project } from "../../project/project.ts";
import { targetNames } from "../../project/target-names.ts";
import { findOverride, isFor, isProduction, type ScheduleCall, whyLeftOut } from "../../schedules/environments.ts";
import type { SchedulesFile } from "../../schedules/schedule.ts";
import { coveringTicks } from "../../schedules/ticks.ts";
import { openWorkspace, type Workspace } from "../../workspace/workspace.ts";
import { type Caller, describeCaller } from "./caller.ts";
import { workflowPath } from "./names.ts";
import type { Repository } from "./repository.ts";
import { buildWorkflow, FIRST_CRON, reviewWorkflow } from "./texts.ts";

export interface Workflow {
  /** Absolute. */
  readonly file: string;
  readonly text: string;
  readonly caller: Caller;
}

/** The workflows that a project should have, and the project under production's settings. */
export async function planWorkflows(
  workspace: Workspace,
  file: SchedulesFile | undefined,
  repository: Repository,
  source: string,
  branch: string | undefined,
  pages: boolean,
): Promise<{ production: Project; workflows: [Workflow, ...Workflow[]] }> {
  const { host, settings } = workspace;
  const describe = (of: Workspace, deployBranch?: string): Promise<Caller> =>
    describeCaller(of, file?.schedules ?? [], repository, source, deployBranch);
  function workflow(caller: Caller, reviews: boolean): Workflow {
    const path = workflowPath(repository.root, {
      ...caller,
      reviews,
      deployBranch: reviews ? undefined : caller.deployBranch,
    });
    const text = reviews ? reviewWorkflow(caller) : buildWorkflowFor(file, caller);
    return { file: join(repository.root, path), text, caller };
  }

  if (branch === undefined || branch === repository.defaultBranch) {
    const caller = { ...(await describe(workspace)), pages };
    return { production: workspace.project, workflows: [workflow(caller, false), workflow(caller, true)] };
  }
  if (!(await repository.isBranchName(branch)))
    fail(`"${branch}" cannot be a branch.`, "Give --deploy-branch a name such as staging.");
  const target = settings.target ?? targetNamedAfter(branch, workspace.project);
  const deployed = openWorkspace(host, { ...settings, target });
  const other = await describe(deployed, branch);
  const call = callOf(other);
  failOnErrors(
    (file?.schedules ?? []).flatMap((schedule) =>
      whyLeftOut(schedule, call) ? [] : (findOverride(schedule, call) ?? []),
    ),
  );
  // Where that branch is production's, the default branch deploys nothing.
  if (isProduction(target) && settings.targetSchema === undefined) {
    return { production: deployed.project, workflows: [workflow({ ...other, pages }, false), workflow(other, true)] };
  }
  const production = openWorkspace(host, { ...settings, target: undefined, targetSchema: undefined, vars: {} });
  const caller = { ...(await describe(production)), pages };
  if (caller.target === target && settings.targetSchema === undefined) {
    fail(
      `Both ${branch} and ${repository.defaultBranch} would deploy the target ${target}.`,
      "Add a target named prod to the profile, or name another with --target.",
    );
  }
  return {
    production: production.project,
    workflows: [workflow(caller, false), workflow(caller, true), workflow(other, false)],
  };
}

function targetNamedAfter(branch: string, { target }: Project): string {
  const names = isDiagnostic(target) ? [] : targetNames(target);
  if (names.includes(branch)) return branch;
  const hint = names.length > 0 ? ` ${suggestName(branch, names)}` : "";
  return fail(
    `The profile has no target named as the branch ${branch}.`,
    `Name the one that it deploys with --target.${hint}`,
  );
}

function callOf({ target, targetSchema, deployBranch }: Caller): ScheduleCall {
  const deploys = deployBranch === undefined ? "default-branch" : "other-branch";
  return { target, settings: { target, targetSchema, vars: {} }, deploys };
}

function buildWorkflowFor(file: SchedulesFile | undefined, caller: Caller): string {
  if (file === undefined) return buildWorkflow(caller, [FIRST_CRON], false);
  // The target of a profile in a secret is not known, so then any schedule may be this workflow's.
  const isKnown = caller.target !== undefined;
  const schedules = file.schedules.filter((schedule) => !isKnown || whyLeftOut(schedule, callOf(caller)) === undefined);
  const dispatches = file.pipelines.some(
    (pipeline) =>
      "workflow" in pipeline.start &&
      (!isKnown || schedules.some(({ target = caller.target }) => isFor(pipeline, target))),
  );
  return buildWorkflow(caller, coveringTicks(schedules.flatMap(({ cron }) => cron ?? [])), dispatches);
}

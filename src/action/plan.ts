import { dbtCommandOf } from "../dbt/args.ts";
import { type Diagnostic, fail, warning } from "../diagnostics/diagnostic.ts";
import type { WorkflowRun } from "../github/context.ts";
import type { Host } from "../workspace/host.ts";
import type { Inputs } from "./inputs.ts";

export interface Plan {
  /** The command line without its settings. Empty where there is nothing to run. */
  readonly args: readonly string[];
  /** Why these args, where the user did not choose them. */
  readonly reason?: string;
  /** The event led to a build of production, which an old commit must not undo. */
  readonly deploys?: boolean;
  readonly warnings?: readonly Diagnostic[];
}

type Choices = Pick<Inputs, "command" | "selector" | "schedules" | "byHand" | "reviewBuild">;

const TAKES_SELECTOR =
  /^(build|clone|compile|list|ls|run|seed|show|snapshot|test|docs generate|source freshness)\b(?!-)/;

/** What this step runs: its command, or else what the event calls for. */
export function planRun(inputs: Choices, event: WorkflowRun, hasSchedules: boolean): Plan {
  if (event.event === "pull_request_target") {
    fail(
      "dbt-ts does not run on pull_request_target: it would run a pull request's code with this repository's secrets.",
      "Trigger this workflow with pull_request.",
    );
  }
  if (inputs.command.length > 0) return completeCommand(inputs.command, inputs);
  if (event.event === "pull_request" || event.event === "merge_group") return planReview(inputs.reviewBuild, event);
  if (deployedBranch(event) === undefined) return planOtherBranch(inputs, event);
  if ((hasSchedules && inputs.byHand.length === 0) || inputs.schedules.length > 0) {
    return { ...completeCommand(["schedule", "run"], inputs), deploys: true };
  }
  const args = event.event === "schedule" ? ["build", "--only-stale"] : ["build"];
  return { ...completeCommand(args, inputs), deploys: true };
}

/** Which kind of branch the run deploys. Undefined where it is on another. */
export function deployedBranch({ ref, defaultBranch, deployBranch, pullRequest }: WorkflowRun): Host["deploys"] {
  const branch = deployBranch ?? defaultBranch;
  if (branch === undefined || ref !== `refs/heads/${branch}` || pullRequest) return undefined;
  return deployBranch === undefined ? "default-branch" : "other-branch";
}

function planOtherBranch({ schedules, byHand }: Choices, { ref, deployBranch }: WorkflowRun): Plan {
  const branch = ref.match(/^refs\/heads\/(.+)/)?.[1];
  const deployed = deployBranch === undefined ? "the default branch" : `the branch ${deployBranch}`;
  const hint = branch && !deployBranch ? ` To deploy it, set deploy-branch: ${branch}.` : "";
  const reason = `Nothing was built: this call deploys ${deployed}, and the run is of ${branch ?? (ref || "another")}.${hint}`;
  const warnings =
    schedules.length + byHand.length > 0
      ? [warning(`Schedules and runs by hand start only on ${deployed}.`, "Start the workflow there.")]
      : [];
  return { args: ["precompile"], reason, warnings };
}

function planReview(target: string | undefined, { pullRequest }: WorkflowRun): Plan {
  const builds = target !== undefined && pullRequest !== undefined && !pullRequest.withoutSecrets;
  if (pullRequest?.closed) {
    return builds
      ? { args: ["review", "--clean", target] }
      : { args: [], reason: "The pull request is closed, and nothing was built for it." };
  }
  if (builds) return { args: ["review", "--build", target] };
  const lacksSecrets = target !== undefined && pullRequest?.withoutSecrets;
  return { args: ["review"], reason: lacksSecrets ? "This run gets no secrets, so nothing is built." : undefined };
}

/** Adds the selector and schedule inputs where they apply, and warns where they would be lost. */
function completeCommand(command: readonly string[], { selector, schedules, byHand }: Choices): Plan {
  const args = [...command];
  const warnings: Diagnostic[] = [];
  const name = command[0]?.startsWith("-") ? dbtCommandOf(command) : command[0];
  const phrase = command.slice(command.indexOf(name ?? "")).join(" ");

  // Beside a selector, dbt would ignore the selection.
  if (selector !== undefined && !byHand.includes("--select")) {
    if (TAKES_SELECTOR.test(phrase)) args.push("--selector", selector);
    else if (name === "schedule") {
      const fix = "Name the selector in schedules.yml, or set the command input to build.";
      warnings.push(warning("The selector input does not apply to schedules.", fix));
    }
  }
  if (schedules.length > 0) {
    const flag = schedules.find((each) => each.startsWith("-"));
    if (flag) fail(`The schedule input holds ${flag}, which is no name.`, "Put options in the command input.");
    if (/^schedule run\b/.test(phrase)) args.push(...schedules);
    else warnings.push(warning(`The schedule input does not apply to ${name}.`, "Leave the command input empty."));
  }
  return { args: [...args, ...byHand], warnings };
}

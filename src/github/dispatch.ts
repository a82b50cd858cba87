import { setTimeout as sleep } from "node:timers/promises";
import { fail } from "../diagnostics/diagnostic.ts";
import { hasStatus, isOutage, withGitHub } from "./client.ts";
import type { GitHubContext } from "./context.ts";
import type { Octokit } from "./octokit.ts";

export interface Dispatch {
  /** A file name in .github/workflows. */
  readonly workflow: string;
  readonly inputs?: Readonly<Record<string, string>>;
  readonly timeoutMs: number;
  /** Ends the wait, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Is given the run's address once it is known. */
  readonly onStart?: (url: string) => void;
}

export interface WorkflowOutcome {
  /** GitHub's word (`success`, `failure`, `cancelled` and so on), or `timeout` where the wait ran out. */
  readonly conclusion: string;
  /** Undefined where the wait ran out before the run showed up. */
  readonly url: string | undefined;
}

interface Run {
  readonly id: number;
  readonly url: string;
}

/** At a second each, an hour's wait then takes an eighth of the job token's hourly requests. */
const MOST_PAUSES_BETWEEN_LOOKS = 30;
const LOOKS_AFTER_OUTAGE = 5;
const MOST_DISPATCHES = 3;

/**
 * Starts a workflow on the branch that is being deployed, or else the default one, and waits for its end.
 * One that cannot be started is a `DiagnosticError`.
 * A run that outlasts the wait is left running, since cancelling a loader halfway can do harm.
 */
export async function runWorkflow(github: GitHubContext, dispatch: Dispatch): Promise<WorkflowOutcome> {
  const timeout = AbortSignal.timeout(dispatch.timeoutMs);
  const signal = dispatch.signal ? AbortSignal.any([timeout, dispatch.signal]) : timeout;
  const purpose = { goal: `run the workflow ${dispatch.workflow}`, permission: "actions: write" };
  let run: Run | undefined;
  try {
    return await withGitHub(github, purpose, async (octokit) => {
      run = await start(octokit, github, dispatch, signal);
      dispatch.onStart?.(run.url);
      return { conclusion: await follow(octokit, github, run, signal), url: run.url };
    });
  } catch (cause) {
    dispatch.signal?.throwIfAborted();
    if (timeout.aborted) return { conclusion: "timeout", url: run?.url };
    throw cause;
  }
}

async function start(octokit: Octokit, github: GitHubContext, dispatch: Dispatch, signal: AbortSignal): Promise<Run> {
  const { owner, repo } = github;
  const { actions, repos } = octokit.rest;
  const workflow = { owner, repo, workflow_id: dispatch.workflow };
  const ref =
    github.run?.deployBranch ?? github.run?.defaultBranch ?? (await repos.get({ owner, repo })).data.default_branch;

  async function listRuns(): Promise<Run[]> {
    const filter = { event: "workflow_dispatch", branch: ref };
    const { data } = await actions.listWorkflowRuns({ ...workflow, ...filter, request: { signal } });
    return data.workflow_runs.map((run) => ({ id: run.id, url: run.html_url }));
  }

  function send(details: true | undefined): ReturnType<typeof actions.createWorkflowDispatch> {
    const body = { ref, inputs: dispatch.inputs, return_run_details: details };
    // Sending this again without looking first could start the workflow twice.
    return actions.createWorkflowDispatch({ ...workflow, ...body, request: { signal, retries: 0 } });
  }

  try {
    // Older servers do not say which run they started. It is then the first that was not there before.
    const lastId = Math.max(0, ...(await listRuns()).map((run) => run.id));
    const findNew = async (): Promise<Run | undefined> => (await listRuns()).findLast((run) => run.id > lastId);
    for (let attempt = 1; ; attempt++) {
      let looks = Number.POSITIVE_INFINITY;
      try {
        const { data } = await send(true).catch((cause: unknown) => {
          // Enterprise Server up to 3.20 refuses the key.
          if (hasStatus(cause, 422) && cause.message.includes("return_run_details")) return send(undefined);
          throw cause;
        });
        const details = data as { workflow_run_id?: number; html_url: string } | undefined;
        if (details?.workflow_run_id) return { id: details.workflow_run_id, url: details.html_url };
      } catch (cause) {
        if (!isOutage(cause) || attempt === MOST_DISPATCHES) throw cause;
        looks = LOOKS_AFTER_OUTAGE;
      }
      const run = await poll(github, findNew, looks, signal);
      if (run) return run;
    }
  } catch (cause) {
    if (!hasStatus(cause, 404, 422)) throw cause;
    return fail(
      `Cannot run the workflow ${dispatch.workflow} on ${ref}: GitHub answered ${cause.status} (${cause.message}).`,
      `Check that .github/workflows/${dispatch.workflow} is on the default branch of ${owner}/${repo}, is enabled, ` +
        "has workflow_dispatch under on, and is given every input that it requires.",
    );
  }
}

async function follow(octokit: Octokit, github: GitHubContext, run: Run, signal: AbortSignal): Promise<string> {
  const { owner, repo } = github;
  async function conclusion(): Promise<string | undefined> {
    try {
      const { data } = await octokit.rest.actions.getWorkflowRun({ owner, repo, run_id: run.id, request: { signal } });
      return data.status === "completed" ? (data.conclusion ?? undefined) : undefined;
    } catch (cause) {
      // A new run can take a moment to be readable, and it goes on whether or not GitHub answers us.
      if (hasStatus(cause, 404) || isOutage(cause)) return undefined;
      throw cause;
    }
  }
  return (await poll(github, conclusion, Number.POSITIVE_INFINITY, signal)) ?? "timeout";
}

async function poll<T>(
  { pauseMs }: GitHubContext,
  look: () => Promise<T | undefined>,
  looks: number,
  signal: AbortSignal,
): Promise<T | undefined> {
  for (let done = 0; done < looks; done++) {
    await sleep(pauseMs * Math.min(2 ** (done - 1), MOST_PAUSES_BETWEEN_LOOKS), undefined, { signal });
    const found = await look();
    if (found !== undefined) return found;
  }
  return undefined;
}

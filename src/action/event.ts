import { readFileSync } from "node:fs";
import type { WorkflowRun } from "../github/context.ts";
import type { Env } from "../project/project.ts";

interface Branch {
  readonly sha: string;
  readonly repo?: { readonly full_name: string } | null;
}

interface Payload {
  readonly action?: string;
  readonly repository?: { readonly default_branch?: string };
  readonly pull_request?: { readonly number: number; readonly head?: Branch; readonly base?: Branch };
  readonly merge_group?: { readonly base_sha: string };
}

const QUEUES = ["inside", "outside"] as const;

export function readEvent(env: Env, workspace: string): WorkflowRun {
  const payload: Payload = env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")) : {};
  const { pull_request: pull, merge_group: group } = payload;
  const { GITHUB_EVENT_NAME: event = "", GITHUB_REF: ref = "", GITHUB_SHA: sha = "" } = env;
  const id = Number(env.GITHUB_RUN_ID ?? 0);
  const fromFork = pull?.head?.repo?.full_name !== pull?.base?.repo?.full_name;
  return {
    id,
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    url: `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${id}`,
    event,
    sha,
    ref,
    // Schedules run nowhere else, and their payload may be all but empty.
    defaultBranch: event === "schedule" ? ref.replace(/^refs\/heads\//, "") : payload.repository?.default_branch,
    queue: pull ? undefined : QUEUES.find((each) => each === env.DBT_TS_QUEUE),
    workspace,
    pullRequest: pull && {
      number: pull.number,
      headSha: pull.head?.sha ?? sha,
      closed: payload.action === "closed",
      withoutSecrets: fromFork || env.GITHUB_ACTOR === "dependabot[bot]",
    },
    mergeGroup: group && { baseSha: group.base_sha },
  };
}

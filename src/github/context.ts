import type { Env } from "../project/project.ts";

/** GitHub asks for a second between writes. */
const USUAL_PAUSE_MS = 1000;

/** The repository and workflow run that a command belongs to. Holding one loads no API client. */
export interface GitHubContext {
  readonly apiUrl: string;
  readonly serverUrl: string;
  readonly owner: string;
  readonly repo: string;
  readonly token: string;
  /** The pause between two writes. Each wait before a retry or a second look is a multiple of it. */
  readonly pauseMs: number;
  /** Absent on a laptop. */
  readonly run?: WorkflowRun;
  /** Only the action has it. */
  readonly cache?: ActionsCache;
  /** Is told of waits for a rate limit, and of other things that a user should know but that stop nothing. */
  readonly notify?: (line: string) => void;
}

export interface WorkflowRun {
  readonly id: number;
  readonly attempt: number;
  readonly url: string;
  readonly event: string;
  readonly sha: string;
  readonly ref: string;
  readonly defaultBranch: string | undefined;
  /** Set where the call deploys another branch than the default one. */
  readonly deployBranch?: string;
  /** Set by the reusable workflow: whether the job waited in its queue, or is outside it and so needs a lease. */
  readonly queue?: "inside" | "outside";
  readonly workspace: string;
  readonly pullRequest?: PullRequest;
  readonly mergeGroup?: { readonly baseSha: string };
}

export interface PullRequest {
  readonly number: number;
  readonly headSha: string;
  readonly closed: boolean;
  /** It comes from a fork or from Dependabot, so the run gets none of the repository's secrets. */
  readonly withoutSecrets: boolean;
}

/** GitHub's cache of folders. Relative paths start at `workspace`. */
export interface ActionsCache {
  readonly workspace: string;
  /** Restores the newest entry whose key starts with `keyPrefix`. */
  restore(path: string, keyPrefix: string): Promise<"restored" | "missing" | "failed">;
  /** Whether the entry was saved. */
  save(path: string, key: string): Promise<boolean>;
}

/** Undefined unless GITHUB_TOKEN is set and GITHUB_REPOSITORY is `OWNER/NAME`. */
export function gitHubFromEnvironment(env: Env): GitHubContext | undefined {
  const [, owner, repo] = env.GITHUB_REPOSITORY?.trim().match(/^([^/]+)\/([^/]+)$/) ?? [];
  const token = env.GITHUB_TOKEN?.trim();
  if (!owner || !repo || !token) return undefined;
  return {
    apiUrl: env.GITHUB_API_URL || "https://api.github.com",
    serverUrl: env.GITHUB_SERVER_URL || "https://github.com",
    owner,
    repo,
    token,
    pauseMs: Number(env.DBT_TS_GITHUB_PAUSE_MS) || USUAL_PAUSE_MS,
  };
}

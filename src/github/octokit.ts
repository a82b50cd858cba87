import { getOctokit } from "@actions/github";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import Bottleneck from "bottleneck";
import type { GitHubContext } from "./context.ts";

export type Octokit = ReturnType<typeof getOctokit>;

const API_VERSION = "2022-11-28";
const MOST_RATE_LIMIT_WAITS = 3;
/** Octokit's own list, and 409: a write that lost a race must be made anew, not sent again. */
const FINAL_STATUSES = [400, 401, 403, 404, 409, 410, 422, 451];

export function createOctokit(github: GitHubContext): Octokit {
  function onLimit(seconds: number, _request: unknown, _octokit: unknown, waits: number): boolean {
    if (waits >= MOST_RATE_LIMIT_WAITS) return false;
    github.notify?.(`GitHub's rate limit is reached. Waiting ${seconds} s.`);
    return true;
  }

  const spaced = (pauses: number): Bottleneck.Group =>
    new Bottleneck.Group({ maxConcurrent: 1, minTime: pauses * github.pauseMs });
  const octokit = getOctokit(
    github.token,
    {
      baseUrl: github.apiUrl,
      userAgent: "dbt-ts",
      retry: { doNotRetry: FINAL_STATUSES, retryAfterBaseValue: github.pauseMs },
      throttle: { onRateLimit: onLimit, onSecondaryRateLimit: onLimit, write: spaced(1), notifications: spaced(3) },
    },
    throttling,
    retry,
  );
  octokit.hook.before("request", (request) => {
    request.headers["x-github-api-version"] = API_VERSION;
  });
  return octokit;
}

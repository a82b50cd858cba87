import { setTimeout as sleep } from "node:timers/promises";
import { shortHash } from "../project/short-hash.ts";
import { isOutage, isRefusal, withGitHub } from "./client.ts";
import type { GitHubContext } from "./context.ts";
import type { Octokit } from "./octokit.ts";

/** The most that `Comment.body` may hold. It leaves room for the marker under GitHub's 65,536 characters. */
export const MAX_COMMENT_BYTES = 64_800;

export interface Comment {
  /** A pull request has one comment per key. Any text will do: only its hash is sent. */
  readonly key: string;
  /** Markdown, with secrets already removed. */
  readonly body: string;
  /** False updates a comment that exists, and adds none. */
  readonly create: boolean;
}

export type CommentOutcome =
  | "created"
  | "updated"
  /** There is no pull request, or there is no comment and `create` was false. */
  | "not-needed"
  /** A newer run or commit owns the comment. */
  | "superseded"
  /** The token may not comment, as on a pull request from a fork. */
  | "read-only";

interface Posted {
  readonly id: number;
  readonly runId: number;
}

const MOST_ATTEMPTS = 3;

/** Keeps one comment on the run's pull request up to date. Other failures than a refusal are a `DiagnosticError`. */
export async function publishComment(github: GitHubContext, comment: Comment): Promise<CommentOutcome> {
  const { owner, repo, run } = github;
  if (!run?.pullRequest) return "not-needed";
  const { id: runId, pullRequest } = run;
  const issue = { owner, repo, issue_number: pullRequest.number };
  const marker = `<!-- dbt-ts ${shortHash(comment.key, 16)} run `;
  const body = `${marker}${runId} -->\n${comment.body}`;

  async function findPosted(octokit: Octokit): Promise<Posted | undefined> {
    const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 });
    const marked = comments.filter((each) => each.body?.startsWith(marker));
    if (marked.length === 0) return undefined;
    // Unlike REST's /user, this also answers the job's token and those of apps.
    const { viewer } = await octokit.graphql<{ viewer: { login: string } }>("query { viewer { login } }");
    const own = marked.find((each) => each.user?.login === viewer.login);
    return own && { id: own.id, runId: Number.parseInt(own.body?.slice(marker.length) ?? "", 10) };
  }

  async function publish(octokit: Octokit, attempt: number): Promise<CommentOutcome> {
    const posted = await findPosted(octokit);
    if (!posted && !comment.create) return "not-needed";
    const { data: current } = await octokit.rest.pulls.get({ owner, repo, pull_number: pullRequest.number });
    if (current.head.sha !== pullRequest.headSha || (posted && posted.runId > runId)) return "superseded";
    if (posted) {
      await octokit.rest.issues.updateComment({ owner, repo, comment_id: posted.id, body });
      return "updated";
    }
    try {
      // Sending this again without looking first could post it twice.
      await octokit.rest.issues.createComment({ ...issue, body, request: { retries: 0 } });
      return "created";
    } catch (cause) {
      if (!isOutage(cause) || attempt === MOST_ATTEMPTS) throw cause;
      await sleep(github.pauseMs * attempt);
      return publish(octokit, attempt + 1);
    }
  }

  const purpose = { goal: `comment on pull request ${pullRequest.number}`, permission: "pull-requests: write" };
  return withGitHub(github, purpose, (octokit) =>
    publish(octokit, 1).catch((cause: unknown) => {
      if (isRefusal(cause)) return "read-only";
      throw cause;
    }),
  );
}

import { relative, resolve } from "node:path";
import { MAX_COMMENT_BYTES, publishComment } from "../github/comment.ts";
import { flagVariable } from "../project/environment.ts";
import { reviewComment } from "../report/review/review.ts";
import type { Review } from "../review/review.ts";
import type { Host } from "../workspace/host.ts";
import type { Settings } from "../workspace/settings.ts";

const LOG_LINES = {
  created: "Commented on the pull request.",
  updated: "Updated the comment on the pull request.",
  "not-needed": "Nothing changed, so there is no comment.",
  superseded: "A newer run owns the comment on the pull request.",
  "read-only": "The token may not comment (pull-requests: write), so the review is in the job summary alone.",
} as const;

/** Keeps the pull request's comment up to date, where there is a pull request. `review` holds no secret. */
export async function publishReview(review: Review, settings: Settings, host: Host): Promise<void> {
  const { github, env, cwd, log } = host;
  if (!github?.run?.pullRequest || settings.dryRun) return;
  // From the call, not from the project's files, so that a commit that breaks those finds the same comment.
  const dir = resolve(cwd, settings.projectDir ?? flagVariable(env, "PROJECT_DIR") ?? ".");
  const key = JSON.stringify([
    relative(github.run.workspace, dir),
    settings.profile ?? flagVariable(env, "PROFILE"),
    settings.target ?? flagVariable(env, "TARGET"),
  ]);
  const body = reviewComment(review, MAX_COMMENT_BYTES);
  const create =
    review.changes.length + review.risks.length + review.unchecked.length > 0 || review.failure !== undefined;
  log.info(LOG_LINES[await publishComment(github, { key, body, create })]);
}

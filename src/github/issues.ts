import { shortHash } from "../project/short-hash.ts";
import { hasStatus, type Purpose, withGitHub } from "./client.ts";
import type { GitHubContext } from "./context.ts";
import type { Octokit } from "./octokit.ts";

export interface IssueText {
  readonly title: string;
  /** Markdown, with secrets already removed. */
  readonly body: string;
}

/** The issues that this token has opened. A failure is a `DiagnosticError`. */
export interface Issues {
  /** Gives the number of the one open issue for `key`. Only a hash of the key is sent. */
  open(key: string, text: IssueText, assignees: readonly string[]): Promise<number>;
  update(key: string, number: number, text: IssueText): Promise<void>;
  close(number: number, comment: string): Promise<void>;
}

export function issuesOf(github: GitHubContext): Issues {
  const repository = { owner: github.owner, repo: github.repo };
  const purpose: Purpose = { goal: "keep the issues that tell of failures", permission: "issues: write" };
  const markerOf = (key: string): string => `<!-- dbt-ts incident ${shortHash(key, 16)} -->`;
  const marked = (key: string, { title, body }: IssueText): IssueText => ({ title, body: `${markerOf(key)}\n${body}` });

  // One may be there already: its reply was lost, or the state was.
  let opened: Promise<{ number: number; body?: string | null }[]> | undefined;
  async function listOpened(octokit: Octokit): NonNullable<typeof opened> {
    const { viewer } = await octokit.graphql<{ viewer: { login: string } }>("query { viewer { login } }");
    return octokit.paginate(octokit.rest.issues.listForRepo, { ...repository, creator: viewer.login, per_page: 100 });
  }
  function unlessDeleted(cause: unknown): void {
    if (!hasStatus(cause, 404, 410)) throw cause;
  }

  return {
    open: (key, text, assignees) =>
      withGitHub(github, purpose, async (octokit) => {
        const { issues } = octokit.rest;
        opened ??= listOpened(octokit);
        const found = (await opened).find(({ body }) => body?.startsWith(markerOf(key)));
        if (found) return found.number;
        // Sending this again without looking first could open it twice.
        const { data } = await issues.create({ ...repository, ...marked(key, text), request: { retries: 0 } });
        // One name that is no user's would fail the creation, but here it is passed over.
        if (assignees.length > 0) {
          await issues
            .addAssignees({ ...repository, issue_number: data.number, assignees: [...assignees] })
            .catch((cause: unknown) => {
              if (!hasStatus(cause, 403, 404, 422)) throw cause;
            });
        }
        return data.number;
      }),
    update: (key, issue_number, text) =>
      withGitHub(github, purpose, async ({ rest }) => {
        await rest.issues.update({ ...repository, issue_number, ...marked(key, text) }).catch(unlessDeleted);
      }),
    close: (issue_number, body) =>
      withGitHub(github, purpose, ({ rest }) =>
        rest.issues
          .update({ ...repository, issue_number, state: "closed", state_reason: "completed" })
          .then(() => rest.issues.createComment({ ...repository, issue_number, body, request: { retries: 0 } }))
          .then(() => undefined, unlessDeleted),
      ),
  };
}

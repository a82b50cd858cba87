// The stand-in's issues, and the operations on them. Their comments are among the repository's.
import { complete } from "./spec.ts";

export function createIssues(state) {
  /** `{ number, login, title, body, state, assignees }`, oldest first. Tests may push their own. */
  state.issues = [];
  /** Who can be assigned. */
  state.users = [];
  const reply = ({ login, assignees: _, ...issue }) => complete("issue", { ...issue, user: { login } });
  const withIssue = (status, change) => (params, body) => {
    const issue = state.issues.find(({ number }) => number === Number(params.issue_number));
    return issue ? [status, reply(Object.assign(issue, change(body)))] : [404, { message: "Not Found" }];
  };
  return {
    "issues/list-for-repo": [
      "issues: read",
      ({ creator }) => [
        200,
        state.issues.filter((each) => each.state === "open" && (creator ?? each.login) === each.login).map(reply),
      ],
    ],
    "issues/create": [
      "issues: write",
      (_, { title, body }) => {
        state.issues.push({
          number: 100 + state.issues.length,
          login: state.viewer,
          title,
          body,
          state: "open",
          assignees: [],
        });
        return [201, reply(state.issues.at(-1))];
      },
    ],
    "issues/update": ["issues: write", withIssue(200, (body) => body)],
    "issues/add-assignees": [
      "issues: write",
      withIssue(201, ({ assignees }) => ({ assignees: assignees.filter((name) => state.users.includes(name)) })),
    ],
  };
}

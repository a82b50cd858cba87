// The stand-in's pull requests, comments and workflow runs, and the operations on them.
import { complete } from "./spec.ts";

const MOST_COMMENT_CHARACTERS = 65_536;
const notFound = [404, { message: "Not Found" }];

export function createRepository() {
  const state = {
    /** Whom the token stands for. */
    viewer: "github-actions[bot]",
    /** Pull request number to its head commit. */
    pullHeads: new Map(),
    /** The numbers of those that are closed. */
    closedPulls: new Set(),
    /** `{ id, issue, login, body }`, oldest first. Tests may push their own. */
    comments: [],
    /** Commits of the default branch, oldest first, for comparing two. */
    lineage: [],
    /** The commit that `main` points at, if not the last of those. */
    mainAt: undefined,
    /** The commit of each other branch, among `lineage`. */
    otherBranches: {},
    /**
     * File name to `{ conclusion, looks, onDispatch }`: each run is in progress for `looks` reads and then ends as
     * `conclusion`. `onDispatch(inputs)` stands in for its work.
     */
    workflows: new Map(),
    /** `{ id, workflow, ref, inputs }`, oldest first. */
    runs: [],
    /** False answers a dispatch with 204, as older servers do. With "refuses", asking is an error, as on Enterprise Server 3.20. */
    namesDispatchedRun: true,
  };

  const commentReply = ({ id, login, body }) => complete("issue-comment", { id, body, user: { login } });
  const runUrl = (id) => `http://127.0.0.1/actions/runs/${id}`;
  const runReply = ({ id, conclusion, looksLeft }) =>
    complete("workflow-run", {
      id,
      html_url: runUrl(id),
      status: looksLeft > 0 ? "in_progress" : "completed",
      conclusion: looksLeft > 0 ? null : conclusion,
    });
  const tooLong = (body) => body.length > MOST_COMMENT_CHARACTERS && [422, { message: "Body is too long" }];

  const operations = {
    "repos/get": [
      "metadata: read",
      () => [200, complete("full-repository", { node_id: "R_1", default_branch: "main" })],
    ],
    "repos/compare-commits-with-basehead": [
      "contents: read",
      ({ basehead }) => {
        const [base, head] = basehead
          .split("...")
          .map((name) => state.otherBranches[name] ?? (name === "main" ? (state.mainAt ?? state.lineage.at(-1)) : name))
          .map((commit) => state.lineage.indexOf(commit));
        if (base < 0 || head < 0) return notFound;
        const status = ["behind", "identical", "ahead"][Math.sign(head - base) + 1];
        return [200, complete("commit-comparison", { status })];
      },
    ],
    "pulls/get": [
      "pull-requests: read",
      ({ pull_number }) => {
        const sha = state.pullHeads.get(Number(pull_number));
        const pull = { number: Number(pull_number), head: { sha } };
        const closed = state.closedPulls.has(pull.number);
        return sha ? [200, complete("pull-request", { ...pull, state: closed ? "closed" : "open" })] : notFound;
      },
    ],
    "issues/list-comments": [
      "pull-requests: read",
      ({ issue_number }) => [
        200,
        state.comments.filter(({ issue }) => issue === Number(issue_number)).map(commentReply),
      ],
    ],
    "issues/create-comment": [
      "pull-requests: write",
      ({ issue_number }, { body }) => {
        if (tooLong(body)) return tooLong(body);
        state.comments.push({ id: state.comments.length + 1, issue: Number(issue_number), login: state.viewer, body });
        return [201, commentReply(state.comments.at(-1))];
      },
    ],
    "issues/update-comment": [
      "pull-requests: write",
      ({ comment_id }, { body }) => {
        const comment = state.comments.find(({ id }) => id === Number(comment_id));
        if (!comment) return notFound;
        return tooLong(body) || [200, commentReply(Object.assign(comment, { body }))];
      },
    ],
    "actions/create-workflow-dispatch": [
      "actions: write",
      async ({ workflow_id: workflow }, { ref, inputs, return_run_details }) => {
        if (!state.workflows.has(workflow)) return notFound;
        if (return_run_details !== undefined && state.namesDispatchedRun === "refuses") {
          return [422, { message: 'Invalid request.\n\n"return_run_details" is not a permitted key.' }];
        }
        const { conclusion = "success", looks = 0, onDispatch } = state.workflows.get(workflow);
        const id = 9000 + state.runs.length;
        state.runs.push({ id, workflow, ref, inputs, conclusion, looksLeft: looks });
        await onDispatch?.(inputs);
        if (!return_run_details || !state.namesDispatchedRun) return [204];
        return [200, { workflow_run_id: id, run_url: runUrl(id), html_url: runUrl(id) }];
      },
    ],
    "actions/list-workflow-runs": [
      "actions: read",
      ({ workflow_id: workflow, branch }) => {
        if (!state.workflows.has(workflow)) return notFound;
        const runs = state.runs.filter((run) => run.workflow === workflow && run.ref === branch).reverse();
        return [200, { total_count: runs.length, workflow_runs: runs.map(runReply) }];
      },
    ],
    "actions/get-workflow-run": [
      "actions: read",
      ({ run_id }) => {
        const run = state.runs.find(({ id }) => id === Number(run_id));
        if (!run) return notFound;
        const reply = runReply(run);
        run.looksLeft--;
        return [200, reply];
      },
    ],
  };

  return { state, operations };
}

// A stand-in for GitHub's API on loopback, holding the one repository acme/shop.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { createGitData } from "./git-data.ts";
import { createIssues } from "./issues.ts";
import { createRepository } from "./repository.ts";
import { matchOperation, replyProblems, requestProblems } from "./spec.ts";

const TOKEN = "stand-in-token-0123456789";
const REFUSED = "Resource not accessible by integration";
const FAULTS = {
  403: { message: REFUSED },
  409: { message: "Conflict" },
  429: { message: "You have exceeded a secondary rate limit.", headers: { "retry-after": "0.001" } },
  500: { message: "Server Error" },
};

/**
 * Besides what is returned below, the result has the fields of `createRepository`'s state (`comments`, `pullHeads`,
 * `workflows`, `runs` and so on). Call `stop()` at the end: it throws if anything did not fit GitHub's description.
 */
export async function startGitHub() {
  const git = createGitData();
  const repository = createRepository();
  const operations = { ...git.operations, ...repository.operations, ...createIssues(repository.state) };
  const github = repository.state;
  const problems = [];
  const faults = [];

  function permits(needed) {
    const [scope, level] = needed.split(": ");
    return scope === "metadata" || [level, "write"].includes(github.permissions[scope]);
  }

  function graphql({ query, variables }) {
    if (/viewer\s*\{\s*login/.test(query)) return [200, { data: { viewer: { login: github.viewer } } }];
    if (!query.includes("updateRefs") || variables.repositoryId !== "R_1") problems.push(`unknown query: ${query}`);
    if (permits("contents: write") && git.moveRef(variables.refUpdates[0])) return [200, { data: { updateRefs: {} } }];
    return [200, { data: { updateRefs: null }, errors: [{ message: "The ref could not be updated." }] }];
  }

  async function rest({ id, params }, body, url) {
    const [permission, handle] = operations[id];
    if (params.owner !== "acme" || params.repo !== "shop") return [404, { message: "Not Found" }];
    if (!permits(permission)) return [403, { message: REFUSED }];
    const [status, reply] = await handle(params, body);
    if (!Array.isArray(reply)) return [status, reply];
    const [page, size] = [Number(params.page ?? 1), Math.min(Number(params.per_page ?? 30), 100)];
    url.searchParams.set("page", page + 1);
    const headers = page * size < reply.length ? { link: `<${url}>; rel="next"` } : {};
    return [status, reply.slice((page - 1) * size, page * size), headers];
  }

  async function answer(request, body) {
    const url = new URL(request.url, github.url);
    const isGraphql = url.pathname === "/graphql";
    const call = isGraphql ? { id: "graphql" } : matchOperation(Object.keys(operations), request.method, url);
    if (!call) throw new Error("no such operation");
    github.requests.push({ operation: call.id, params: call.params, body });
    if (request.headers.authorization !== `token ${TOKEN}`) return [401, { message: "Bad credentials" }];
    if (!isGraphql) problems.push(...requestProblems(call.id, call.params, body).map((each) => `${call.id}: ${each}`));

    const perform = () => (isGraphql ? graphql(body) : rest(call, body, url));
    const fault = faults.find(({ operation, times }) => times > 0 && (operation ?? call.id) === call.id);
    if (fault) {
      fault.times--;
      await fault.first?.();
      if (fault.applied) await perform();
      if (fault.status) return [fault.status, { message: fault.message }, fault.headers];
    }
    const reply = await perform();
    if (!isGraphql) problems.push(...replyProblems(call.id, reply[0], reply[1]).map((each) => `${call.id}: ${each}`));
    return reply;
  }

  const server = createServer(async (request, response) => {
    const [status, body, headers] = await text(request)
      .then((sent) => answer(request, sent ? JSON.parse(sent) : undefined))
      .catch((cause) => {
        problems.push(`${request.method} ${request.url}: ${cause.stack}`);
        return [400, { message: cause.message }];
      });
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
  });
  // Closing an idle connection would race with a client that takes it up again.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const url = `http://127.0.0.1:${port}`;

  return Object.assign(github, {
    url,
    port,
    token: TOKEN,
    git,
    /** What the token may do. */
    permissions: { contents: "write", "pull-requests": "write", actions: "write", issues: "write" },
    /** `{ operation, params, body }` for each request, by the operation ids of GitHub's description. */
    requests: [],
    /** For the command line. */
    env: {
      GITHUB_API_URL: url,
      GITHUB_SERVER_URL: url,
      GITHUB_REPOSITORY: "acme/shop",
      GITHUB_TOKEN: TOKEN,
      DBT_TS_GITHUB_PAUSE_MS: "1",
    },
    /** A `GitHubContext`, in a workflow run if given its fields. */
    context: (run) => ({ apiUrl: url, serverUrl: url, owner: "acme", repo: "shop", token: TOKEN, pauseMs: 1, run }),
    /**
     * Answers the next `times` requests (of one `operation`, if named) with `status`: 403, 409, 429 or 500.
     * With `applied`, the request takes effect all the same, as when only the reply is lost.
     */
    fail: (status, options) => faults.push({ status, times: 1, ...FAULTS[status], ...options }),
    /** Runs `first` just ahead of the next request of `operation`, as a racing writer would. */
    before: (operation, first) => faults.push({ operation, times: 1, first }),
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
      if (problems.length > 0) throw new Error(`Not as GitHub's description has it:\n${problems.join("\n")}`);
    },
  });
}

export type GitHubStandIn = Awaited<ReturnType<typeof startGitHub>>;

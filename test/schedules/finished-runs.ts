// Made-up runs, for the code that comes after a build.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Secrets } from "../../src/dbt/secrets.ts";
import { openWorkspace } from "../../src/workspace/workspace.ts";

export const workspaceIn = (project, host = {}) =>
  openWorkspace({ cwd: project.dir, env: {}, log: { info() {} }, secrets: new Secrets(), ...host }, { vars: {} });

/** `nodes` maps an id to a status, or to the seconds of a success. */
export function finishedRun(nodes, more = {}) {
  const results = Object.entries(nodes).map(([id, ended]) => ({
    id,
    name: id.split(".").at(-1),
    resourceType: id.split(".")[0],
    status: typeof ended === "number" ? "success" : ended,
    seconds: typeof ended === "number" ? ended : 0,
    message: "invalid input: ada@example.com",
  }));
  return {
    command: "schedule hourly",
    routine: "hourly",
    startedAt: "2026-05-06T09:00:00.000Z",
    seconds: 1,
    status: results.some(({ status }) => status === "failed") ? "failed" : "success",
    commit: "a".repeat(40),
    job: 7,
    results,
    selected: Object.keys(nodes),
    decisions: [],
    sources: [],
    secondsSaved: 0,
    changedIncrementals: [],
    pipelines: [],
    ...more,
  };
}

/** A server on loopback that keeps what it is sent, by path. Set `status` to have it refuse. */
export async function startWebhook() {
  const webhook = { status: 200, texts: [], beats: 0 };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (request.url === "/beat") webhook.beats++;
    else if (webhook.status === 200) webhook.texts.push(JSON.parse(body).text);
    response.writeHead(webhook.status).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function stop() {
    server.closeAllConnections();
    return once(server.close(), "close");
  }
  return Object.assign(webhook, { url: `http://127.0.0.1:${server.address().port}`, stop });
}

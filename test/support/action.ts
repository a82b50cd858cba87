import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { pathWithDbt, start } from "./cli.ts";
import { folder, repoRoot, tempDir } from "./project.ts";

export const actionMetadata = parse(readFileSync(join(repoRoot, "action.yml"), "utf8"));

export interface ActionOptions {
  workspace: string;
  /** By their names in action.yml. */
  inputs?: Record<string, string>;
  /** From `startGitHub()`. Without one the step has no token, and keeps its state in the project's folder. */
  github?: { url: string; token: string };
  /** By default, a push to the default branch `main`. */
  event?: { name?: string; payload?: object; ref?: string; sha?: string; runId?: number; attempt?: number };
  /** The job's environment. Without a PATH, the shared dbt is on it. */
  env?: Record<string, string>;
  detached?: boolean;
  /** Words before `node`, such as those that enter a namespace. */
  wrapper?: string[];
}

/** The `event` of a pull request into `main`. `sha` is the merge commit that is checked out. */
export function pullRequestEvent({ number = 7, sha, headSha, action = "synchronize", fork = false, ...rest }) {
  const head = { sha: headSha, ref: "feature", repo: { full_name: fork ? "stranger/shop" : "acme/shop" } };
  const base = { ref: "main", repo: { full_name: "acme/shop" } };
  const payload = { action, number, pull_request: { number, head, base } };
  return { name: "pull_request", ref: `refs/pull/${number}/merge`, sha, payload, ...rest };
}

/** Starts dist/action.js as a runner would. */
export async function startAction({
  workspace,
  inputs,
  github,
  event = {},
  env,
  detached,
  wrapper = [],
}: ActionOptions) {
  const temp = folder(tempDir());
  temp.write({ output: "", summary: "", env: "", path: "" });
  writeFileSync(
    temp.path("event.json"),
    JSON.stringify({ repository: { default_branch: "main", private: true }, ...event.payload }),
  );
  const given = { "github-token": github?.token ?? "", "state-store": github ? "branch" : "", ...inputs };
  const unknown = Object.keys(given).filter((name) => !(name in actionMetadata.inputs));
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown}`);
  // Nothing listens on port 9, and no test may fall back to the real GitHub.
  const url = github?.url ?? "http://127.0.0.1:9";

  const [program, ...words] = [...wrapper, process.execPath, join(repoRoot, actionMetadata.runs.main)];
  const { child, finished, waitFor } = start(program, words, {
    cwd: workspace,
    detached,
    env: {
      PATH: env?.PATH ?? (await pathWithDbt()),
      CI: "true",
      DBT_TS_GITHUB_PAUSE_MS: "1",
      GITHUB_ACTIONS: "true",
      GITHUB_API_URL: url,
      GITHUB_SERVER_URL: url,
      GITHUB_REPOSITORY: "acme/shop",
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: event.name ?? "push",
      GITHUB_EVENT_PATH: temp.path("event.json"),
      GITHUB_REF: event.ref ?? "refs/heads/main",
      GITHUB_SHA: event.sha ?? "1".repeat(40),
      GITHUB_RUN_ID: String(event.runId ?? 100),
      GITHUB_RUN_ATTEMPT: String(event.attempt ?? 1),
      GITHUB_OUTPUT: temp.path("output"),
      GITHUB_STEP_SUMMARY: temp.path("summary"),
      GITHUB_ENV: temp.path("env"),
      GITHUB_PATH: temp.path("path"),
      RUNNER_TEMP: temp.dir,
      ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...env,
    },
  });
  const read = finished.then((run) => {
    const written = temp.read("output").matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
    const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
    const report = outputs.report ? JSON.parse(readFileSync(outputs.report, "utf8")) : undefined;
    return { ...run, ...readLog(run.stdout + run.stderr), outputs, report, summary: temp.read("summary") };
  });
  return { child, finished: read, waitFor };
}

/** Runs dist/action.js to its end. Gives `exitCode`, `log`, `annotations`, `outputs`, `summary`, `report` and more. */
export const runAction = async (options: ActionOptions) => (await startAction(options)).finished;

const decode = (text) => text.replace(/%(0A|0D|3A|2C|25)/g, decodeURIComponent);

/** What a runner makes of a step's output: the masked log, and the commands that it obeys. */
function readLog(output: string) {
  const masks = [];
  const commands = [];
  const lines = [];
  let resumeToken: string | undefined;
  const mask = (text) => masks.reduce((masked, secret) => masked.replaceAll(secret, "***"), text);
  for (const line of output.split(/\r\n|\r|\n/)) {
    const [, name, properties = "", data] =
      line.match(/^\s*::([\w-]+)(?: (.*?))?::(.*)$/) ?? line.match(/##\[([\w-]+)(?: (.*?))?\](.*)$/) ?? [];
    if (name === undefined || (resumeToken !== undefined && name !== resumeToken)) lines.push(mask(line));
    else if (name === resumeToken) resumeToken = undefined;
    else if (name === "stop-commands") resumeToken = data;
    else if (name === "add-mask") masks.push(decode(data));
    else {
      const pairs = properties
        .split(",")
        .filter(Boolean)
        .map((pair) => pair.split(/=(.*)/, 2).map(decode));
      commands.push({ name, ...Object.fromEntries(pairs), message: mask(decode(data)) });
      lines.push(commands.at(-1).message);
    }
  }
  const annotations = commands
    .filter(({ name }) => ["error", "warning", "notice"].includes(name))
    .map(({ name, file, line, message }) => ({ level: name, file, line: line && Number(line), message }));
  return { log: lines.join("\n"), masks, commands, annotations };
}

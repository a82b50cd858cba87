import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  openWorkspace
} from "./chunk-OCM6QWOV.js";
import {
  runLogOf
} from "./chunk-33LFWCMR.js";
import {
  historiesOf
} from "./chunk-XNS3W2O3.js";
import "./chunk-2AQDOHKH.js";
import "./chunk-5QEPSV56.js";
import "./chunk-KQ7TADWZ.js";
import "./chunk-UQYNLUKJ.js";
import {
  readDocument
} from "./chunk-7EJPSSTS.js";
import "./chunk-7KKULDZ2.js";
import "./chunk-M7MSK2HH.js";
import "./chunk-HFTKRQS7.js";
import "./chunk-AMQY6J3I.js";
import "./chunk-FQA5U2KP.js";
import "./chunk-7VNO2NV3.js";
import "./chunk-NUY2NEEG.js";
import "./chunk-CWNAUOPD.js";
import "./chunk-7NJLOXE5.js";
import "./chunk-YGGE4KMU.js";
import {
  parseOptions
} from "./chunk-JG7U42UN.js";
import {
  columns,
  escapeText,
  joinBlocks,
  table
} from "./chunk-N7MZINPW.js";
import "./chunk-KUZXTWXJ.js";
import "./chunk-DXWCKG5F.js";
import "./chunk-X3OU234P.js";
import "./chunk-MUGUNYFR.js";
import "./chunk-SBTS7BMN.js";
import "./chunk-JJ32ULVT.js";
import "./chunk-O7J5K3VD.js";
import "./chunk-TWQS5W6H.js";
import "./chunk-YG6EAOKM.js";
import {
  requireTarget
} from "./chunk-4SY4ZA23.js";
import "./chunk-UCTDHNDZ.js";
import "./chunk-QQFWYXSH.js";
import "./chunk-DYCFUWQO.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-TOEMONUQ.js";
import {
  formatSeconds,
  formatTime,
  plural,
  suggestName
} from "./chunk-VE7AZKXN.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/report/history.ts
var short = (commit = "") => commit.slice(0, 7);
var nameOf = ({ name, schema }) => schema === void 0 ? name : `${name} in ${schema}`;
function nodeTables(node) {
  const streaks = node.streaks.map(({ status, since, until, runs, commit }) => [
    status,
    formatTime(since),
    formatTime(until),
    String(runs),
    short(commit)
  ]);
  const days = Object.entries(node.days).sort().reverse().map(([day, [builds, seconds]]) => [day, String(builds), formatSeconds(seconds / builds)]);
  return [
    [[nameOf(node), "From", "To", "Runs", "First commit"], ...streaks],
    [["Day", "Builds", "Mean time"], ...days]
  ];
}
function tablesOf({ runs, nodes, slower, isOfNode }) {
  const runRows = runs.map(({ startedAt, command: command2, status, built, failed, seconds, commit }) => [
    ...[formatTime(startedAt), command2, status],
    ...[String(built), String(failed), formatSeconds(seconds), short(commit)]
  ]);
  const failing = nodes.flatMap(
    (node) => node.streaks.slice(0, 1).map(({ since, commit }) => [nameOf(node), formatTime(since), short(commit)])
  );
  const ofRuns = [
    [["Started", "Command", "Outcome", "Built", "Failed", "Time", "Commit"], ...runRows],
    [["Failing", "Since", "First commit"], ...failing]
  ];
  const slowerRows = slower.map(({ name, usual, latest }) => [name, formatSeconds(usual), formatSeconds(latest)]);
  return [
    ...isOfNode ? nodes.flatMap(nodeTables) : ofRuns,
    [["Slower", "Usually", "Last day"], ...slowerRows]
  ].filter((rows) => rows.length > 1);
}
var historyView = {
  text: (details) => tablesOf(details).map(columns).join("\n\n"),
  markdown(details, maxBytes) {
    const escaped = tablesOf(details).map((rows) => rows.map((row) => row.map(escapeText)));
    return joinBlocks(
      escaped.map(([header = [], ...rows]) => table(header, rows)),
      maxBytes
    );
  }
};

// src/schedules/runs/read-log.ts
var SLOWER_BY = { factor: 1.5, seconds: 1 };
async function readHistory(workspace, node, limit) {
  const store = await workspace.state();
  const target = requireTarget(workspace.project).name;
  const { content: log, diagnostics } = await readDocument(store, runLogOf(workspace));
  const all = Object.values(log.nodes);
  const done = { status: diagnostics.length > 0 ? "warning" : "success", exitCode: 0, diagnostics };
  const where = `the target ${target}, in ${store.description}`;
  const elsewhere = "For a workflow's runs, add --state-store branch and its --target.";
  if (node !== void 0) {
    const nodes2 = all.filter(({ id, name }) => id === node || name === node);
    if (nodes2.length === 0) {
      fail(
        `No run of ${node} is on record for ${where}.`,
        all.length > 0 ? suggestName(
          node,
          all.map(({ name }) => name)
        ) : elsewhere
      );
    }
    const results = nodes2.flatMap(({ streaks }) => streaks).reduce((total, { runs: runs2 }) => total + runs2, 0);
    const details = { runs: [], nodes: nodes2, slower: nodes2.flatMap(slowdownOf), isOfNode: true };
    return { ...done, summary: `${plural(results, "result")} of ${node} for ${where}.`, details };
  }
  const runs = [...log.runs, ...await runsWithNothingStale(workspace, target, log.runs)].sort(
    (a, b) => b.startedAt.localeCompare(a.startedAt)
  );
  const nodes = all.filter(({ streaks }) => streaks[0]?.status === "failed");
  const slower = all.flatMap(slowdownOf).sort((a, b) => b.latest - b.usual - (a.latest - a.usual));
  const shown = runs.length > limit ? `The last ${limit} of ` : "";
  return {
    ...done,
    summary: `${shown}${plural(runs.length, "run")} for ${where}.${runs.length === 0 ? ` ${elsewhere}` : ""}`,
    details: { runs: runs.slice(0, limit), nodes, slower, isOfNode: false }
  };
}
async function runsWithNothingStale(workspace, target, logged) {
  const { content } = await readDocument(await workspace.state(), historiesOf(workspace));
  const known = new Set(logged.map(({ command: command2, startedAt }) => `${command2} ${startedAt}`));
  return Object.entries(content.schedules).flatMap(([key, history]) => {
    const command2 = `schedule ${key.split(".")[0]}`;
    const runs = history.target === target ? history.runs : [];
    return runs.filter(({ status, startedAt }) => status !== "success" && !known.has(`${command2} ${startedAt}`)).map((run) => ({ ...run, command: command2, built: 0, failed: 0 }));
  });
}
function slowdownOf({ name, days }) {
  const means = Object.entries(days).sort().map(([, [builds, seconds]]) => seconds / builds);
  const latest = means.pop();
  const usual = means.sort((a, b) => a - b)[Math.floor((means.length - 1) / 2)];
  if (latest === void 0 || usual === void 0) return [];
  return latest >= usual * SLOWER_BY.factor && latest - usual >= SLOWER_BY.seconds ? [{ name, usual, latest }] : [];
}

// src/commands/history.ts
var help = `Usage: dbt-ts history [NODE] [--limit N]

Lists a target's runs of the last 35 days, the nodes that are failing, and the models that have grown slower.
With NODE, it shows since when and which commit that node has passed or failed, and its time on each day.

Options:
  --limit N   How many runs to list. Default: 20

Example:
  dbt-ts history orders --target prod --state-store branch
`;
var command = { help, run: showHistory };
async function showHistory(call, host) {
  const { values, positionals } = parseOptions(call, { limit: { type: "string", default: "20" } });
  if (positionals.length > 1) fail("history takes one node.", "Run it once for each.");
  if (!/^[1-9]\d*$/.test(values.limit)) fail(`--limit ${values.limit} is not a count.`, "Give a whole number above 0.");
  const result = await readHistory(openWorkspace(host, call.settings), positionals[0], Number(values.limit));
  return { ...result, view: historyView };
}
export {
  command
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  howToRun,
  lastFailures,
  standingBlocks,
  standingsOf
} from "./chunk-KAIOCSL5.js";
import {
  staleBlocks,
  staleView
} from "./chunk-Q6E5NZWR.js";
import {
  DAY_MS,
  whyDue
} from "./chunk-Z7SFUPKV.js";
import {
  isFailure
} from "./chunk-3OIJFXJU.js";
import "./chunk-5QEPSV56.js";
import "./chunk-TVYNO4ND.js";
import {
  STATUS_MARKS
} from "./chunk-NEB3UP3J.js";
import {
  schedulesPath
} from "./chunk-3GCQG5VZ.js";
import "./chunk-UG2UYL4C.js";
import "./chunk-VNHNAO7G.js";
import "./chunk-YGGE4KMU.js";
import {
  failureOf
} from "./chunk-XFZAOERV.js";
import "./chunk-ABN7DUKI.js";
import {
  code,
  escapeText,
  formatSeconds,
  formatTime,
  joinBlocks,
  table
} from "./chunk-YUIQM44Y.js";
import "./chunk-AMXBSRGI.js";
import "./chunk-UIK7B5DA.js";
import "./chunk-DE2BVKDR.js";
import {
  warning
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/report/schedule-tick.ts
function runText({ name, status, build }) {
  return `${name}: ${status}
${build ? staleView.text(build) : ""}`.trimEnd();
}
function runBlocks({ name, why, status, summary, pipelines, build }, isAlone) {
  const loads = pipelines.map(({ name: name2, status: status2, seconds, url }) => [
    url === void 0 ? code(name2) : `[${code(name2)}](<${encodeURI(url)}>)`,
    `${STATUS_MARKS[status2]} ${status2}`,
    formatSeconds(seconds)
  ]);
  return [
    `#### ${STATUS_MARKS[status]} ${code(name)}`,
    // A lone run's summary is the title of the page.
    escapeText(`It ran because ${why}.${isAlone ? "" : ` ${summary}`}`),
    loads.length > 0 ? table(["Pipeline", "Result", "Time"], loads) : "",
    ...build ? staleBlocks(build) : []
  ];
}
var tickView = {
  text: ({ runs }) => runs.map(runText).join("\n\n"),
  markdown({ runs, standings }, maxBytes) {
    const share = Math.floor(maxBytes / (runs.length + 1)) - 2;
    const parts = [
      ...runs.map((run) => runBlocks(run, runs.length === 1)),
      ["#### Schedules", ...standingBlocks(standings)]
    ];
    return joinBlocks(parts.map((blocks) => joinBlocks(blocks, share)));
  }
};

// src/commands/schedule/tick.ts
var WORST_FIRST = ["failed", "ingest_failed", "warning", "success", "skipped"];
async function tick(timetable, named, force) {
  const { schedules, workspace } = timetable;
  const run = workspace.host.github?.run;
  let book = await timetable.readHistory();
  const damage = book.diagnostics;
  const moment = {
    now: timetable.now(),
    commit: schedules.some(({ onPush }) => onPush) ? await findCommit(timetable) : void 0,
    repeatedJob: run && run.attempt > 1 ? run.id : void 0
  };
  const due = named.length > 0 ? named : schedules.filter((schedule) => whyDue(schedule, book.of(schedule), moment));
  const outcomes = [];
  if (due.length > 0) {
    await timetable.checkPipelines();
    const { createRunner } = await import("./run-one-INFCQMEU.js");
    const commit = moment.commit ?? await findCommit(timetable);
    const runOne = createRunner(timetable, { ...moment, commit }, { named: named.length > 0, force });
    for (const schedule of due) outcomes.push(await runOne(schedule));
    try {
      book = await timetable.readHistory();
    } catch (thrown) {
      outcomes.push(failureOf(thrown));
    }
  }
  const [example] = schedules;
  if (due.length === 0 && example && !workspace.host.unattended) {
    workspace.host.log.info(`To run a schedule before it is due, name it: dbt-ts schedule run ${example.name}`);
  }
  if (!workspace.settings.dryRun) await noteNewSchedules(timetable, book, moment);
  const runs = outcomes.flatMap(({ run: run2 }) => run2 ?? []);
  const idle = schedules.filter(({ name }) => !runs.some((run2) => run2.name === name));
  const reminders = [...damage, ...lastFailures(idle, book, timetable), ...slotsAhead(timetable, book)];
  if (schedules.length === 0) reminders.push(noSchedules(timetable));
  const statuses = outcomes.map(({ run: run2, exitCode }) => run2?.status ?? (exitCode === 0 ? "skipped" : "failed"));
  if (reminders.length > 0) statuses.push("warning");
  const standings = standingsOf(schedules, book, timetable.now());
  const result = {
    status: WORST_FIRST.find((status) => statuses.includes(status)) ?? "skipped",
    exitCode: Math.max(0, ...outcomes.map(({ exitCode }) => exitCode)),
    summary: summarize({ runs, standings }),
    diagnostics: [...outcomes.flatMap(({ diagnostics }) => diagnostics), ...reminders],
    counts: totalOf(runs),
    schedules: Object.fromEntries(runs.map(({ name, status }) => [name, status])),
    details: { runs, standings },
    view: tickView
  };
  return result;
}
async function findCommit({ workspace: { host, project } }) {
  if (host.github?.run) return host.github.run.sha;
  const { getExecOutput } = await import("./exec-E56Z3ZVQ.js");
  const options = { cwd: project.dir, env: host.env, silent: true };
  const head = await getExecOutput("git", ["rev-parse", "--verify", "HEAD"], options).catch(() => void 0);
  return head?.stdout.trim();
}
async function noteNewSchedules(timetable, book, tick2) {
  for (const schedule of timetable.schedules) {
    if (!schedule.fullRefresh || book.of(schedule) || whyDue({ ...schedule, paused: false }, void 0, tick2)) continue;
    const first = { slot: tick2.now.toISOString(), commit: tick2.commit, runs: [] };
    await timetable.updateHistory(schedule, (history) => history ?? first);
  }
}
function noSchedules({ workspace }) {
  const fix = "Add one. Or remove the file, and the workflow keeps the whole project fresh.";
  return warning("There is no schedule, so nothing is ever built.", fix, { file: schedulesPath(workspace.project) });
}
function slotsAhead(timetable, book) {
  return timetable.schedules.flatMap((schedule) => {
    const slot = book.of(schedule)?.slot;
    if (!schedule.cron || slot === void 0 || Date.parse(slot) < timetable.now().getTime() + DAY_MS) return [];
    const cause = `${schedule.name} has handled its slots up to ${formatTime(slot)}, so it is not due before then.`;
    return [warning(cause, `To start again from now, ${howToRun(schedule, timetable)}`, schedule.place)];
  });
}
function summarize({ runs, standings }) {
  if (runs.length > 0) return runs.map(({ name, summary }) => `${name}: ${summary}`).join(" ");
  const [next] = standings.flatMap(({ nextSlot }) => nextSlot ?? []).sort();
  const failing = standings.filter(({ runs: [last] }) => last && isFailure(last.status)).map(({ name }) => name);
  return [
    "Nothing is due.",
    ...failing.length > 0 ? [`Still failing: ${failing.join(", ")}.`] : [],
    ...next === void 0 ? [] : [`The next slot is at ${formatTime(next)}.`]
  ].join(" ");
}
function totalOf(runs) {
  const sum = (key) => runs.reduce((total, { counts }) => total + (counts?.[key] ?? 0), 0);
  return { built: sum("built"), skipped: sum("skipped"), failed: sum("failed") };
}
export {
  tick
};

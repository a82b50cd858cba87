import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  buildStale,
  takeLease
} from "./chunk-Z57TAHHI.js";
import "./chunk-4RIKGK4X.js";
import "./chunk-Q6E5NZWR.js";
import {
  DAY_MS,
  passedSlots,
  slotHandledAt,
  whyDue
} from "./chunk-Z7SFUPKV.js";
import "./chunk-LM6OE363.js";
import {
  withRun
} from "./chunk-3OIJFXJU.js";
import "./chunk-5QEPSV56.js";
import "./chunk-DHE56PXQ.js";
import "./chunk-SJZAU752.js";
import "./chunk-TVYNO4ND.js";
import "./chunk-NEB3UP3J.js";
import {
  MOST_SLOTS_COUNTED
} from "./chunk-UG2UYL4C.js";
import "./chunk-GZUCSVMJ.js";
import "./chunk-QOSWHW5E.js";
import "./chunk-VNHNAO7G.js";
import "./chunk-A6BHBV5I.js";
import "./chunk-BFG72KL7.js";
import "./chunk-3MAYQTXW.js";
import {
  hasStatus,
  isOutage,
  withGitHub
} from "./chunk-H7XJM26H.js";
import "./chunk-GXF6SLN5.js";
import "./chunk-DHLYSMB2.js";
import "./chunk-YGGE4KMU.js";
import "./chunk-B3WR2IDF.js";
import {
  pipelinesLoading
} from "./chunk-4OWVOHGQ.js";
import {
  failureOf,
  stoppedBy
} from "./chunk-XFZAOERV.js";
import "./chunk-ABN7DUKI.js";
import {
  formatTime
} from "./chunk-YUIQM44Y.js";
import "./chunk-2P5KV6KO.js";
import {
  deferSignals
} from "./chunk-AMXBSRGI.js";
import "./chunk-7NJLOXE5.js";
import "./chunk-SUR6NH5P.js";
import "./chunk-YI3TKXM5.js";
import "./chunk-U3UM44HA.js";
import "./chunk-FZO7YXJM.js";
import "./chunk-KZ3V3SGZ.js";
import "./chunk-NUSNMGFW.js";
import "./chunk-DAI7QX6V.js";
import "./chunk-3YWY67LJ.js";
import "./chunk-HUMPUNLU.js";
import "./chunk-VWLFEIFB.js";
import "./chunk-2BJ22MPD.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-UIK7B5DA.js";
import {
  plural
} from "./chunk-DE2BVKDR.js";
import {
  DiagnosticError,
  error,
  fail,
  warning
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/github/dispatch.ts
import { setTimeout as sleep } from "node:timers/promises";
var FIRST_PAUSE_MS = 500;
var LONGEST_PAUSE_MS = 3e4;
var LOOKS_AFTER_OUTAGE = 5;
var MOST_DISPATCHES = 3;
async function runWorkflow(github, dispatch) {
  const timeout = AbortSignal.timeout(dispatch.timeoutMs);
  const signal = dispatch.signal ? AbortSignal.any([timeout, dispatch.signal]) : timeout;
  const purpose = { goal: `run the workflow ${dispatch.workflow}`, permission: "actions: write" };
  let run;
  try {
    return await withGitHub(github, purpose, async (octokit) => {
      run = await start(octokit, github, dispatch, signal);
      dispatch.onStart?.(run.url);
      return { conclusion: await follow(octokit, github, run, signal), url: run.url };
    });
  } catch (cause) {
    dispatch.signal?.throwIfAborted();
    if (timeout.aborted) return { conclusion: "timeout", url: run?.url };
    throw cause;
  }
}
async function start(octokit, github, dispatch, signal) {
  const { owner, repo } = github;
  const { actions, repos } = octokit.rest;
  const workflow = { owner, repo, workflow_id: dispatch.workflow };
  const ref = github.run?.defaultBranch ?? (await repos.get({ owner, repo })).data.default_branch;
  async function listRuns() {
    const filter = { event: "workflow_dispatch", branch: ref };
    const { data } = await actions.listWorkflowRuns({ ...workflow, ...filter, request: { signal } });
    return data.workflow_runs.map((run) => ({ id: run.id, url: run.html_url }));
  }
  try {
    const lastId = Math.max(0, ...(await listRuns()).map((run) => run.id));
    const findNew = async () => (await listRuns()).findLast((run) => run.id > lastId);
    for (let attempt = 1; ; attempt++) {
      let looks = Number.POSITIVE_INFINITY;
      try {
        const request = { signal, retries: 0 };
        const body = { ref, inputs: dispatch.inputs, return_run_details: true };
        const { data } = await actions.createWorkflowDispatch({ ...workflow, ...body, request });
        const details = data;
        if (details?.workflow_run_id) return { id: details.workflow_run_id, url: details.html_url };
      } catch (cause) {
        if (!isOutage(cause) || attempt === MOST_DISPATCHES) throw cause;
        looks = LOOKS_AFTER_OUTAGE;
      }
      const run = await poll(findNew, looks, signal);
      if (run) return run;
    }
  } catch (cause) {
    if (!hasStatus(cause, 404, 422)) throw cause;
    return fail(
      `Cannot run the workflow ${dispatch.workflow} on ${ref}: GitHub answered ${cause.status} (${cause.message}).`,
      `Check that .github/workflows/${dispatch.workflow} is on the default branch of ${owner}/${repo}, is enabled, has workflow_dispatch under on, and is given every input that it requires.`
    );
  }
}
async function follow(octokit, github, run, signal) {
  const { owner, repo } = github;
  async function conclusion() {
    try {
      const { data } = await octokit.rest.actions.getWorkflowRun({ owner, repo, run_id: run.id, request: { signal } });
      return data.status === "completed" ? data.conclusion ?? void 0 : void 0;
    } catch (cause) {
      if (hasStatus(cause, 404) || isOutage(cause)) return void 0;
      throw cause;
    }
  }
  return await poll(conclusion, Number.POSITIVE_INFINITY, signal) ?? "timeout";
}
async function poll(look, looks, signal) {
  for (let done = 0; done < looks; done++) {
    await sleep(Math.min(FIRST_PAUSE_MS * 2 ** done, LONGEST_PAUSE_MS), void 0, { signal });
    const found = await look();
    if (found !== void 0) return found;
  }
  return void 0;
}

// src/schedules/pipeline-command.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep2 } from "node:timers/promises";
var GRACE_MS = 5e3;
var DRAIN_MS = 1e3;
async function runShellCommand(command, { cwd, env, signal, onLine }) {
  const hasGroups = process.platform !== "win32";
  const child = spawn(command, { cwd, env, shell: true, detached: hasGroups, stdio: ["ignore", "pipe", "pipe"] });
  const streams = [child.stdout, child.stderr];
  for (const input of streams) createInterface({ input }).on("line", onLine);
  const closed = new Promise((resolve) => child.once("close", resolve));
  const send = (name) => {
    try {
      if (child.pid !== void 0) process.kill(hasGroups ? -child.pid : child.pid, name);
    } catch {
    }
  };
  const stop = () => {
    send("SIGTERM");
    setTimeout(send, GRACE_MS, "SIGKILL").unref();
  };
  signal.addEventListener("abort", stop);
  try {
    const [exitCode, endedBy] = await once(child, "exit");
    await Promise.race([closed, sleep2(signal.aborted ? GRACE_MS : DRAIN_MS, void 0, { ref: false })]);
    if (signal.aborted) send("SIGKILL");
    return exitCode ?? endedBy;
  } finally {
    signal.removeEventListener("abort", stop);
    for (const stream of streams) stream.destroy();
  }
}

// src/schedules/run-pipelines.ts
var TIMED_OUT = "It did not end within its timeout.";
function runPipelines(pipelines, context) {
  const stopping = new AbortController();
  return deferSignals(
    () => Promise.all(pipelines.map((pipeline) => runPipeline(pipeline, context, stopping.signal))),
    () => stopping.abort()
  );
}
async function runPipeline(pipeline, context, signal) {
  const { name } = pipeline;
  context.log.info(`Starting the pipeline ${name}.`);
  const started = performance.now();
  const ending = await start2(pipeline, context, signal).catch((thrown) => {
    if (signal.aborted) return { failure: "It was stopped." };
    if (!(thrown instanceof DiagnosticError)) throw thrown;
    return { failure: thrown.diagnostics.map(({ cause, fix }) => `${cause} ${fix ?? ""}`.trim()).join("\n") };
  });
  const status = ending.failure === void 0 ? "success" : "failed";
  context.log.info(`The pipeline ${name} ${status === "success" ? "succeeded" : "failed"}.`);
  return { name, status, seconds: (performance.now() - started) / 1e3, ...ending };
}
async function start2({ name, start: start3, timeoutMs }, { project, log, github }, signal) {
  if ("command" in start3) {
    const timeout = AbortSignal.timeout(timeoutMs);
    const ending = await runShellCommand(start3.command, {
      cwd: project.dir,
      env: project.options.env,
      signal: AbortSignal.any([timeout, signal]),
      onLine: (line) => log.relay(`[${name}] ${line}
`)
    });
    if (timeout.aborted) return { failure: TIMED_OUT };
    return ending === 0 ? {} : { failure: `It ended with ${typeof ending === "number" ? "exit code " : ""}${ending}.` };
  }
  if (github === void 0)
    return { failure: "To start a workflow from here, set GITHUB_TOKEN and GITHUB_REPOSITORY." };
  const onStart = (url2) => log.info(`Waiting for the pipeline ${name}: ${url2}`);
  const { conclusion, url } = await runWorkflow(github, { ...start3, timeoutMs, signal, onStart });
  if (conclusion === "success") return { url };
  return { url, failure: conclusion === "timeout" ? TIMED_OUT : `Its workflow run ended as ${conclusion}.` };
}

// src/commands/schedule/ingest-and-build.ts
function createBuilder(timetable, force) {
  const { host, settings } = timetable.workspace;
  const ended = /* @__PURE__ */ new Map();
  return async (schedule) => {
    let pipelines = [];
    async function ingest(sources) {
      const needed = pipelinesLoading(timetable.pipelines, sources);
      const context = { project: timetable.workspace.project, log: host.log, github: host.github };
      const toStart = needed.filter(({ name }) => !ended.has(name));
      for (const run of await runPipelines(toStart, context)) ended.set(run.name, run);
      pipelines = needed.flatMap(({ name }) => ended.get(name) ?? []);
      const failures = needed.flatMap(({ name, place }) => {
        const { failure, url } = ended.get(name) ?? {};
        const cause = `The pipeline ${name} failed, so ${schedule.name} built nothing. ${failure}`;
        return failure === void 0 ? [] : [error(cause, url && `See ${url}`, place)];
      });
      if (failures.length > 0) throw new DiagnosticError(failures);
    }
    try {
      const { status, exitCode, summary, diagnostics, counts, details } = await buildStale(
        timetable.workspaceOf(schedule),
        {
          command: "build",
          selection: schedule.selection,
          force: force || !schedule.skipsFresh,
          fullRefresh: schedule.fullRefresh,
          maxSkipMs: schedule.maxSkipMs,
          retries: schedule.retries,
          requireFreshness: schedule.requireFreshness,
          dryRun: settings.dryRun,
          now: timetable.fixedNow,
          beforeProbe: ingest
        }
      );
      return { status, exitCode, summary, diagnostics, counts, pipelines, build: details };
    } catch (thrown) {
      if (!(thrown instanceof DiagnosticError)) throw thrown;
      const failed = pipelines.filter(({ status }) => status === "failed").map(({ name }) => name);
      if (failed.length === 0) return { ...stoppedBy(thrown.diagnostics), pipelines };
      const summary = `Nothing was built, because the pipeline ${failed.join(" and ")} failed.`;
      return { status: "ingest_failed", exitCode: 1, summary, diagnostics: thrown.diagnostics, pipelines };
    }
  };
}

// src/commands/schedule/run-one.ts
var MOST_TRIES = 2;
var REASONS = {
  named: "it was named",
  new: "it is new",
  push: "the commit has changed",
  unfinished: "its last run was killed",
  repeat: "it failed in the last attempt at this job"
};
var NOT_RUN = { exitCode: 0, diagnostics: [] };
function createRunner(timetable, tick, { named, force }) {
  const { host, settings } = timetable.workspace;
  const build = createBuilder(timetable, force);
  const save = async (schedule, history) => {
    if (!settings.dryRun) await timetable.updateHistory(schedule, () => history);
  };
  async function runIfDue(schedule) {
    const now = timetable.now();
    let history = (await timetable.readHistory()).of(schedule);
    let givenUp = NOT_RUN;
    if (history?.unfinished && history.unfinished.tries >= MOST_TRIES) {
      const { tries: tries2, ...started2 } = history.unfinished;
      const slot2 = slotHandledAt(schedule, history, new Date(started2.startedAt));
      history = withRun(history, { ...started2, seconds: 0, status: "failed" }, slot2);
      await save(schedule, history);
      givenUp = killedTooOften(schedule, tries2);
    }
    const reason = named ? "named" : whyDue(schedule, history, { ...tick, now });
    if (reason === void 0) return givenUp;
    const slots = passedSlots(schedule, history, now);
    const why = reason === "slot" ? describeSlots(slots) : REASONS[reason];
    host.log.info(`${settings.dryRun ? "Planning" : "Running"} the schedule ${schedule.name}: ${why}.`);
    const started = { startedAt: now.toISOString(), commit: tick.commit, job: host.github?.run?.id };
    const tries = (history?.unfinished?.tries ?? 0) + 1;
    await save(schedule, { runs: [], ...history, unfinished: { ...started, tries } });
    const clock = performance.now();
    const { exitCode, diagnostics, ...ended } = await build(schedule);
    const seconds = Math.round((performance.now() - clock) / 100) / 10;
    const slot = slotHandledAt(schedule, history, now);
    await save(schedule, withRun(history, { ...started, seconds, status: ended.status }, slot));
    const earlier = givenUp.diagnostics.map((diagnostic) => ({ ...diagnostic, severity: "warning" }));
    return {
      run: { name: schedule.name, why, ...ended },
      exitCode,
      diagnostics: [...earlier, ...missedSlots(schedule, slots, now), ...diagnostics]
    };
  }
  async function runUnderLease(schedule) {
    if (settings.dryRun) return runIfDue(schedule);
    const store = await timetable.workspace.state();
    const lease = await takeLease(store, timetable.leaseOf(schedule), { wait: named, log: host.log });
    if (lease === void 0) {
      const cause = `Another run is at work on the schedule ${schedule.name}.`;
      if (named)
        return { exitCode: 1, diagnostics: [error(cause, "Run it again once that has ended.", schedule.place)] };
      host.log.info(cause);
      return NOT_RUN;
    }
    try {
      return await runIfDue(schedule);
    } finally {
      await lease.release();
    }
  }
  return (schedule) => runUnderLease(schedule).catch((thrown) => {
    const { exitCode, summary, diagnostics } = failureOf(thrown);
    const why = named ? REASONS.named : "it was due";
    return { run: { name: schedule.name, why, status: "failed", summary, pipelines: [] }, exitCode, diagnostics };
  });
}
function describeSlots(slots) {
  if (slots === void 0) return "its slot has come";
  const missed = slots.count > 1 ? `, and ${plural(slots.count - 1, "missed slot")} before it` : "";
  return `its slot at ${formatTime(slots.last.toISOString())} has come${missed}`;
}
function missedSlots(schedule, slots, now) {
  if (slots === void 0 || slots.count === 1 || now.getTime() - slots.first.getTime() <= DAY_MS) return [];
  const count = `${slots.count === MOST_SLOTS_COUNTED ? "at least " : ""}${plural(slots.count - 1, "slot")}`;
  return [
    warning(
      `${schedule.name} missed ${count} since ${formatTime(slots.first.toISOString())}. This run stands for all of them.`,
      "Check that the workflow is enabled and that its cron lines cover this schedule. GitHub turns off the schedules of a public repository after 60 idle days.",
      schedule.place
    )
  ];
}
function killedTooOften({ name, place }, tries) {
  const summary = `It was killed ${tries} times in a row, and now waits for its next slot.`;
  const fix = "Look in those runs' logs for a timeout, a cancellation or a lack of memory.";
  return {
    run: { name, why: REASONS.unfinished, status: "failed", summary, pipelines: [] },
    exitCode: 1,
    diagnostics: [error(`The schedule ${name} never ended. ${summary}`, fix, place)]
  };
}
export {
  createRunner
};

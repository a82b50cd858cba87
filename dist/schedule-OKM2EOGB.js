import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  historiesOf,
  historyKey
} from "./chunk-3OIJFXJU.js";
import "./chunk-5QEPSV56.js";
import {
  readSchedules
} from "./chunk-R2XQC7NO.js";
import {
  schedulesPath
} from "./chunk-3GCQG5VZ.js";
import "./chunk-EJ4WPCMW.js";
import "./chunk-UG2UYL4C.js";
import {
  readDocument,
  updateDocument
} from "./chunk-VNHNAO7G.js";
import {
  openWorkspace
} from "./chunk-Q2YCCMYN.js";
import "./chunk-H7XJM26H.js";
import "./chunk-GXF6SLN5.js";
import "./chunk-DHLYSMB2.js";
import "./chunk-UCV6YR4W.js";
import "./chunk-YGGE4KMU.js";
import "./chunk-B3WR2IDF.js";
import {
  parseOptions
} from "./chunk-VI5VTHYJ.js";
import {
  layVars
} from "./chunk-2P5KV6KO.js";
import "./chunk-AMXBSRGI.js";
import "./chunk-UOZFOAJG.js";
import "./chunk-7NJLOXE5.js";
import "./chunk-SUR6NH5P.js";
import "./chunk-YI3TKXM5.js";
import "./chunk-U3UM44HA.js";
import "./chunk-MUGUNYFR.js";
import "./chunk-KZ3V3SGZ.js";
import "./chunk-NUSNMGFW.js";
import "./chunk-DAI7QX6V.js";
import {
  requireTarget
} from "./chunk-3YWY67LJ.js";
import "./chunk-HUMPUNLU.js";
import "./chunk-VWLFEIFB.js";
import "./chunk-2BJ22MPD.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-UIK7B5DA.js";
import {
  suggestName
} from "./chunk-DE2BVKDR.js";
import {
  error,
  fail,
  failOnErrors
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/commands/schedule/timetable.ts
import { basename } from "node:path";
function openTimetable(host, settings, fixedNow) {
  const workspace = openWorkspace(host, settings);
  const { project } = workspace;
  const { schedules, pipelines } = readSchedules(project);
  const document = historiesOf(project, host.github?.run?.workspace);
  const destinationOf = (schedule2) => ({
    target: schedule2.target ?? requireTarget(project).name,
    schema: schedule2.targetSchema ?? settings.targetSchema
  });
  const keyOf = (schedule2) => {
    const { target, schema } = destinationOf(schedule2);
    return historyKey(schedule2.name, target, schema);
  };
  const workspaceOf = (schedule2) => ({
    ...openWorkspace(host, {
      ...settings,
      target: schedule2.target ?? settings.target,
      targetSchema: destinationOf(schedule2).schema,
      vars: layVars(settings.vars, schedule2.vars)
    }),
    state: workspace.state
  });
  return {
    schedules,
    pipelines,
    workspace,
    fixedNow,
    now: () => fixedNow ?? /* @__PURE__ */ new Date(),
    workspaceOf,
    leaseOf: (schedule2) => `leases/${basename(document.name, ".json")}.${keyOf(schedule2)}.json`,
    destinationOf,
    find(names) {
      const known = schedules.map(({ name }) => name);
      const unknown = names.filter((name) => !known.includes(name));
      const place = { file: schedulesPath(project), line: 1 };
      failOnErrors(unknown.map((name) => error(`There is no schedule "${name}".`, suggestName(name, known), place)));
      return schedules.filter(({ name }) => names.includes(name));
    },
    async checkPipelines() {
      if (pipelines.length === 0) return;
      await workspace.ensurePackages();
      const { checkLoads } = await import("./check-loads-BV7KQWZT.js");
      failOnErrors(checkLoads(pipelines, [project, ...schedules.map((schedule2) => workspaceOf(schedule2).project)]));
    },
    async readHistory() {
      const { content, diagnostics } = await readDocument(await workspace.state(), document);
      return { diagnostics, of: (schedule2) => content.schedules[keyOf(schedule2)] };
    },
    async updateHistory(schedule2, change) {
      const key = keyOf(schedule2);
      await updateDocument(await workspace.state(), document, (current) => ({
        schedules: { ...current.schedules, [key]: change(current.schedules[key]) }
      }));
    }
  };
}

// src/commands/schedule.ts
var help = `Usage: dbt-ts schedule list | show NAME | status | run [NAME...] [options]

  list        Each schedule's cron in words, with its next times
  show NAME   The schedule's models, their sources and the pipelines that load them
  status      The last runs, the last success and the next slot
  run         Runs the schedules that are due, or the named ones at once

Options:
  --force     With run: build all that is selected, fresh or not
  --now TIME  Act as if it were TIME, such as 2026-01-31T06:00:00Z

Example:
  dbt-ts schedule run hourly --dry-run
`;
var ACTIONS = ["list", "show", "status", "run"];
var command = { help, run: schedule };
async function schedule(call, host) {
  const { values, positionals } = parseOptions(call, { force: { type: "boolean" }, now: { type: "string" } });
  const [action = "list", ...names] = positionals;
  if (!ACTIONS.includes(action)) fail(`There is no command "schedule ${action}".`, suggestName(action, ACTIONS));
  if (values.force && action !== "run") fail("--force applies only to schedule run.", "Leave it out.");
  const timetable = openTimetable(host, call.settings, values.now === void 0 ? void 0 : parseTime(values.now));
  const named = timetable.find(names);
  const chosen = named.length > 0 ? named : timetable.schedules;
  if (action === "list") return (await import("./list-BXL6AOWV.js")).listSchedules(timetable, chosen);
  if (action === "status") return (await import("./status-7FIKTHOL.js")).showStatus(timetable, chosen);
  if (action === "run") return (await import("./tick-OQU6FPB6.js")).tick(timetable, named, values.force ?? false);
  const [only] = named;
  if (only === void 0 || named.length > 1)
    fail("schedule show takes one name.", "Run dbt-ts schedule list for the names.");
  return (await import("./show-5GIUBDJO.js")).showSchedule(timetable, only);
}
function parseTime(text) {
  const [, day, time = "00:00", zone = "Z"] = text.match(/^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(Z|[+-]\d\d:?\d\d)?)?$/) ?? [];
  const parsed = /* @__PURE__ */ new Date(`${day}T${time}${zone}`);
  const isRealDay = day !== void 0 && new Date(day).toJSON()?.startsWith(day);
  if (!isRealDay || Number.isNaN(parsed.getTime()))
    fail(`"${text}" is not a time.`, "Write it as 2026-01-31T06:00:00Z.");
  return parsed;
}
export {
  command
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  runLogOf,
  withLoggedRun
} from "./chunk-33LFWCMR.js";
import {
  historiesOf,
  isFailure,
  projectKey,
  withRun
} from "./chunk-XNS3W2O3.js";
import {
  repositoryRoot
} from "./chunk-5QEPSV56.js";
import {
  askGit,
  schedulesPath
} from "./chunk-XAYIMPSB.js";
import {
  destinationIn
} from "./chunk-NHMVLIEO.js";
import {
  schemaHash
} from "./chunk-ETXG3CHE.js";
import {
  isMappingOf,
  isTime,
  updateDocument
} from "./chunk-7EJPSSTS.js";
import {
  readIfPresent
} from "./chunk-M7MSK2HH.js";
import {
  require_ignore
} from "./chunk-FQA5U2KP.js";
import {
  join
} from "./chunk-GZUCSVMJ.js";
import {
  entryOf,
  placeOf,
  readManifest
} from "./chunk-SRBOHW7H.js";
import {
  requireTarget
} from "./chunk-4SY4ZA23.js";
import {
  attempt,
  attemptAsync,
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import {
  isMapping,
  mappingAt,
  valueAt
} from "./chunk-TOEMONUQ.js";
import {
  DiagnosticError,
  warning
} from "./chunk-V2LZSF2H.js";
import {
  __toESM
} from "./chunk-ZGHNSVHA.js";

// src/schedules/runs/finished-run.ts
var NO_FINDINGS = { results: [], selected: [], lateSources: void 0, changedIncrementals: [] };
function findingsOfBuild({ nodes }) {
  return { ...NO_FINDINGS, results: nodes, selected: nodes.map(({ id }) => id) };
}
function findingsOfStale({ results, decisions, lateSources, changedIncrementals }) {
  const hasLooked = decisions.length > 0 || lateSources.length > 0;
  return {
    results,
    selected: decisions.map(({ id }) => id),
    lateSources: hasLooked ? lateSources : void 0,
    changedIncrementals
  };
}
var WHOLE_PROJECT = "the project";
function hasPassed({ status }) {
  return status === "success" || status === "warning";
}
function secondsSince(clock) {
  return Math.round((performance.now() - clock) / 100) / 10;
}
async function commitOf({ host, project }) {
  if (host.github?.run) return host.github.run.sha;
  const head = await attemptAsync(
    () => askGit({ root: project.dir, env: host.env }, ["rev-parse", "--verify", "HEAD"])
  );
  return head instanceof DiagnosticError ? void 0 : head;
}

// src/schedules/alerts/incidents.ts
var KINDS = ["node", "source", "pipeline", "run", "overdue"];
function incidentsOf(workspace) {
  return {
    name: `incidents/${projectKey(workspace)}.json`,
    format: 1,
    empty: { incidents: {} },
    ifLost: "An issue that is open is found again only while its cause lasts.",
    isValid: ({ incidents }) => isMappingOf(
      incidents,
      (each) => isMapping(each) && KINDS.some((kind) => kind === each.kind) && isTime(each.since)
    )
  };
}
function hasAlerts({ host: { alerts } }) {
  return Boolean(alerts?.issues || alerts?.webhook);
}
async function noteFindings(workspace, { at, commit, job, causes, hasEnded }) {
  await updateDocument(await workspace.state(), incidentsOf(workspace), (current) => {
    const incidents = { ...current.incidents };
    for (const [key, incident] of Object.entries(incidents)) {
      if (!incident.endedAt && !causes.has(key) && hasEnded(key, incident))
        incidents[key] = { ...incident, endedAt: at };
    }
    for (const [key, cause] of hasAlerts(workspace) ? causes : []) {
      const known = incidents[key] ?? { ...cause, since: at, commit, job };
      incidents[key] = { ...known, owner: cause.owner ?? known.owner, lastCommit: commit, endedAt: void 0 };
    }
    return JSON.stringify(incidents) === JSON.stringify(current.incidents) ? current : { incidents };
  });
}

// src/schedules/alerts/owners.ts
var import_ignore = __toESM(require_ignore(), 1);
import { existsSync } from "node:fs";
import { join as join2, relative, sep } from "node:path";
var CODEOWNERS_FILES = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];
function lastManifest({ targetPath }) {
  const manifest = existsSync(join2(targetPath, "manifest.json")) ? attempt(() => readManifest(targetPath)) : void 0;
  return isDiagnostic(manifest) ? void 0 : manifest;
}
function ownersIn(project) {
  let manifest;
  return {
    ofSchedules: () => codeOwnerOf(schedulesPath(project), project),
    ofNode(id) {
      manifest ??= lastManifest(project);
      const entry = manifest && entryOf(manifest, id);
      if (manifest === void 0 || entry === void 0) return void 0;
      const isTest = entry.resource_type.endsWith("test");
      const tested = isTest ? entryOf(manifest, String(entry.attached_node ?? entry.depends_on?.nodes?.[0])) : void 0;
      const entries = tested ? [entry, tested] : [entry];
      const groups = Object.values(mappingAt(manifest, ["groups"]));
      const file = placeOf(entry, project)?.file;
      return entries.map((each) => declaredOwnerOf(each, groups)).find(Boolean) ?? (file && codeOwnerOf(file, project));
    }
  };
}
function declaredOwnerOf(entry, groups) {
  const group = groups.find((each) => valueAt(each, ["name"]) === (entry.group ?? entry.config.group));
  const owners = [["config", "meta"], ["meta"], ["source_meta"]].map((path) => valueAt(entry, [...path, "owner"]));
  return [...owners, valueAt(group, ["owner"])].map(nameOf).find(Boolean);
}
function nameOf(owner) {
  if (typeof owner === "string") return owner.trim();
  if (Array.isArray(owner)) return owner.flatMap((each) => nameOf(each) ?? []).join(", ");
  if (typeof owner !== "object" || owner === null) return void 0;
  return ["github", "name", "email"].map((key) => nameOf(valueAt(owner, [key]))).find(Boolean);
}
function codeOwnerOf(file, project) {
  const root = repositoryRoot(project.dir);
  if (root === void 0) return void 0;
  const text = CODEOWNERS_FILES.map((name) => readIfPresent(join2(root, name))).find((each) => each !== void 0);
  const path = relative(root, file).replaceAll(sep, "/");
  if (text === void 0 || !import_ignore.default.isPathValid(path)) return void 0;
  const rules = text.split("\n").map(
    (line) => line.replace(/(^|\s)#.*/, "").trim().split(/(?<!\\)\s+/)
  );
  const [, ...owners] = rules.findLast(([pattern = ""]) => matches(pattern, path)) ?? [];
  return owners.join(", ") || void 0;
}
function matches(pattern, path) {
  const rule = (0, import_ignore.default)({ ignorecase: false }).add(pattern);
  const folder = path.replace(/\/?[^/]*$/, "");
  return rule.ignores(path) && !(pattern.endsWith("/*") && folder !== "" && rule.ignores(folder));
}

// src/schedules/alerts/causes.ts
var MOST_NODE_INCIDENTS = 10;
function keyOf({ kind, target, name }) {
  return `${kind} ${target} ${name}`;
}
async function noteIncidentsOf(workspace, run) {
  const { routine, results, lateSources, pipelines } = run;
  const target = requireTarget(workspace.project).name;
  const schema = schemaHash(workspace);
  const owners = ownersIn(workspace.project);
  const failed = results.filter(({ status }) => status === "failed");
  const isWide = failed.length > MOST_NODE_INCIDENTS;
  const causes = /* @__PURE__ */ new Map();
  function add(kind, name, id) {
    const owner = hasAlerts(workspace) ? id === void 0 ? owners.ofSchedules() : owners.ofNode(id) : void 0;
    const cause = { kind, name, id, target, routine, owner };
    causes.set(id === void 0 ? keyOf(cause) : `${schema} ${id}`, cause);
  }
  for (const { id, name } of isWide ? [] : failed) add("node", name, id);
  for (const { id, name } of lateSources ?? []) add("source", name, id);
  for (const { name, status } of pipelines) if (status === "failed") add("pipeline", name);
  if (routine !== void 0 && isFailure(run.status) && (isWide || causes.size === 0)) add("run", routine);
  const passed = new Set(results.filter(hasPassed).map(({ id }) => id));
  const selected = new Set(run.selected);
  function hasEnded(key, { kind, id = "", name, ...incident }) {
    const isSameRoutine = routine !== void 0 && incident.routine === routine;
    if (kind === "node" || kind === "source") {
      if (key !== `${schema} ${id}`) return false;
      if (kind === "source") return lateSources !== void 0 && (isSameRoutine || incident.routine === void 0);
      const isGone = id.startsWith("operation.") ? !isFailure(run.status) : !selected.has(id);
      return passed.has(id) || isSameRoutine && selected.size > 0 && isGone;
    }
    if (incident.target !== target) return false;
    if (kind === "pipeline") return pipelines.some((pipeline) => pipeline.name === name);
    return kind === "run" && isSameRoutine && (selected.size > 0 || !isFailure(run.status));
  }
  await noteFindings(workspace, { at: run.startedAt, commit: run.commit, job: run.job, causes, hasEnded });
}

// src/schedules/runs/owed-refresh.ts
async function noteOwedRefreshes(workspace, run) {
  if (run.selected.length === 0) return [];
  const kind = {
    name: `refreshes/${destinationIn(workspace)}.json`,
    format: 1,
    empty: { models: {} },
    ifLost: "No full refresh counts as owed.",
    isValid: ({ models }) => isMappingOf(models, (name) => typeof name === "string")
  };
  const { content } = await updateDocument(await workspace.state(), kind, (current) => {
    const models = new Map(Object.entries(current.models));
    for (const { id, name } of run.results.filter(hasPassed)) {
      if (run.fullRefresh) models.delete(id);
      else if (run.changedIncrementals.includes(id)) models.set(id, name);
    }
    return models.size === Object.keys(current.models).length ? current : { models: Object.fromEntries(models) };
  });
  return Object.entries(content.models).filter(([id]) => run.selected.includes(id)).map(
    ([id, name]) => warning(
      `The code of the incremental model ${name} changed, and its older rows do not follow it until a full refresh.`,
      howToRefresh(name, workspace, run),
      run.results.find((result) => result.id === id)?.place
    )
  );
}
function howToRefresh(name, { host, project, settings }, { routine }) {
  const target = requireTarget(project).name;
  const schedule = routine === WHOLE_PROJECT ? void 0 : routine;
  if (host.deploys) {
    const inputs = `${schedule ? `schedule: ${schedule}, ` : ""}select: ${name}+ and full-refresh: true`;
    return `Start the workflow that builds the target ${target}, with the inputs ${inputs}.`;
  }
  const flags = { "--target": target, "--target-schema": settings.targetSchema, "--state-store": settings.stateStore };
  const args = [
    ...schedule ? ["schedule", "run", schedule] : ["build"],
    ...["--full-refresh", "--select", `${name}+`],
    ...Object.entries(flags).flatMap(([flag, value]) => value === void 0 ? [] : [flag, value])
  ];
  return `Run: dbt-ts ${join(args)}`;
}

// src/schedules/runs/after-run.ts
var MOST_FAILING = 1e3;
async function afterRun(workspace, run) {
  const notRecorded = (ended) => ended instanceof DiagnosticError ? ended.diagnostics.map(({ cause, fix }) => warning(`This run is not fully on record. ${cause}`, fix)) : [];
  const warnings = [];
  for (const step of [logRun, mendSchedules, noteIncidentsOf]) {
    warnings.push(...notRecorded(await attemptAsync(() => step(workspace, run))));
  }
  const owed = await attemptAsync(() => noteOwedRefreshes(workspace, run));
  return [...warnings, ...Array.isArray(owed) ? owed : notRecorded(owed)];
}
function failingIn({ status, results, lateSources = [] }) {
  const ids = results.filter((result) => !hasPassed(result) && result.resourceType !== "exposure").map(({ id }) => id);
  return status === "failed" && lateSources.length === 0 && ids.length > 0 && ids.length <= MOST_FAILING ? ids : void 0;
}
async function logRun(workspace, run) {
  const foundNothingStale = run.results.length === 0 && run.selected.length > 0 && !isFailure(run.status);
  if (foundNothingStale) return;
  await updateDocument(
    await workspace.state(),
    runLogOf(workspace),
    (log) => withLoggedRun(log, run, workspace.settings.targetSchema)
  );
}
async function mendSchedules(workspace, { results, startedAt, seconds, commit, job }) {
  const passed = new Set(results.filter(hasPassed).map(({ id }) => id));
  if (passed.size === 0) return;
  const schema = schemaHash(workspace);
  function mended(history) {
    const { failing = [], slot, unfinished } = history;
    if (history.schema !== schema || unfinished || slot === void 0 || !failing.some((id) => passed.has(id)))
      return history;
    const left = failing.filter((id) => !passed.has(id));
    if (left.length > 0) return { ...history, failing: left };
    return withRun(history, { startedAt, seconds, commit, job, status: "success" }, slot, false);
  }
  await updateDocument(await workspace.state(), historiesOf(workspace), (current) => {
    const schedules = Object.entries(current.schedules).map(([key, history]) => [key, mended(history)]);
    return schedules.some(([key, history]) => history !== current.schedules[key]) ? { schedules: Object.fromEntries(schedules) } : current;
  });
}

export {
  NO_FINDINGS,
  findingsOfBuild,
  findingsOfStale,
  WHOLE_PROJECT,
  secondsSince,
  commitOf,
  incidentsOf,
  hasAlerts,
  noteFindings,
  ownersIn,
  keyOf,
  afterRun,
  failingIn
};

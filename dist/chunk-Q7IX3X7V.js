import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  isFailure
} from "./chunk-77OPIV3W.js";
import {
  askGit
} from "./chunk-MICNNB2E.js";
import {
  attemptAsync
} from "./chunk-QQFWYXSH.js";
import {
  DiagnosticError
} from "./chunk-V2LZSF2H.js";

// src/schedules/runs/finished-run.ts
var NO_FINDINGS = {
  results: [],
  selected: [],
  decisions: [],
  sources: void 0,
  secondsSaved: 0,
  changedIncrementals: []
};
function findingsOfBuild({ nodes, manifestIn }) {
  return { ...NO_FINDINGS, results: nodes, selected: nodes.map(({ id }) => id), manifestIn };
}
function findingsOfStale(details) {
  const { results, decisions, sources, secondsSaved, changedIncrementals, manifestIn } = details;
  const selected = decisions.map(({ id }) => id);
  return { results, selected, decisions, sources, secondsSaved, changedIncrementals, manifestIn };
}
function foundNothingStale({ results, selected, status }) {
  return results.length === 0 && selected.length > 0 && !isFailure(status);
}
function lateSourcesOf({ sources = [] }) {
  return sources.filter(({ status }) => status === "error");
}
var WHOLE_PROJECT = "the project";
function hasPassed({ status }) {
  return status === "success" || status === "warning";
}
async function commitOf({ host, project }) {
  if (host.github?.run) return host.github.run.sha;
  const head = await attemptAsync(
    () => askGit({ root: project.dir, env: host.env }, ["rev-parse", "--verify", "HEAD"])
  );
  return head instanceof DiagnosticError ? void 0 : head;
}

export {
  NO_FINDINGS,
  findingsOfBuild,
  findingsOfStale,
  foundNothingStale,
  lateSourcesOf,
  WHOLE_PROJECT,
  hasPassed,
  commitOf
};

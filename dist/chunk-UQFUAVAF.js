import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  error
} from "./chunk-V2LZSF2H.js";

// src/dbt/failure.ts
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
var MOST_LINES = 25;
var FATAL_SIGNALS = ["SIGKILL", "SIGTERM", "SIGSEGV", "SIGABRT", "SIGBUS", "SIGILL", "SIGFPE"];
var FIRST_WINDOWS_FAULT = 3221225472;
function describeFailure(result, project) {
  const crash = describeCrash(result);
  if (crash !== void 0) return crash;
  const output = stripVTControlCharacters(result.stdout + result.stderr).replace(/^\d\d:\d\d:\d\d {2}|\r/gm, "");
  const [, reported] = output.split(/Encountered an error[^\n:]*:\s*/);
  const uncaught = reported === void 0 && output.match(/.*^Traceback \(most recent call last\):\n(?: [^\n]*\n)*(.+)/ms)?.[1];
  if (uncaught) {
    const cause = uncaught.trim().split("\n").slice(0, MOST_LINES).join("\n");
    return error(`dbt crashed: ${cause}`, "Check dbt's installation, and that it supports its version of Python.");
  }
  const lines = (reported ?? output).trim().split("\n");
  const message = (reported === void 0 ? lines.slice(-MOST_LINES) : lines.slice(0, MOST_LINES)).join("\n");
  return error(message || `dbt ended with exit code ${result.exitCode}.`, void 0, placeNamedIn(message, project));
}
function describeCrash({ exitCode }) {
  const signal = FATAL_SIGNALS.find((name) => exitCode === 128 + constants.signals[name]);
  if (signal === "SIGKILL") {
    const fix = "The system does that when memory runs out. Use fewer threads or a larger machine, and run again.";
    return error("dbt was killed (SIGKILL) before it had finished.", fix);
  }
  if (signal === "SIGTERM") return error("Something else ended dbt (SIGTERM) before it had finished.", "Run again.");
  const how = signal ?? (exitCode >= FIRST_WINDOWS_FAULT ? `0x${exitCode.toString(16).toUpperCase()}` : void 0);
  if (how === void 0) return void 0;
  return error(`dbt crashed (${how}).`, "That is a fault in a database driver or a Python model. See logs/dbt.log.");
}
function placeNamedIn(message, project) {
  const path = message.match(/\(([^()\n]+\.(?:sql|py|ya?ml|csv))\)/)?.[1];
  if (path === void 0) return void 0;
  const file = join(project.dir, path);
  const typescript = file.replace(/\.sql$/, ".ts");
  if (typescript !== file && existsSync(typescript)) return { file: typescript };
  const line = message.match(/^\s*line (\d+)$/m)?.[1];
  return existsSync(file) ? { file, line: line === void 0 ? void 0 : Number(line) } : void 0;
}

export {
  describeFailure,
  describeCrash
};

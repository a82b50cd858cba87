import { existsSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { type Diagnostic, error, type Place } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import type { DbtResult } from "./dbt.ts";

const MOST_LINES = 25;
const FATAL_SIGNALS = ["SIGKILL", "SIGTERM", "SIGSEGV", "SIGABRT", "SIGBUS", "SIGILL", "SIGFPE"] as const;
const FIRST_WINDOWS_FAULT = 0xc0000000;

/** Why dbt stopped before it had results for any node. It says so in text alone. */
export function describeFailure(result: DbtResult, project: Project): Diagnostic {
  const crash = describeCrash(result);
  if (crash !== undefined) return crash;
  const output = stripVTControlCharacters(result.stdout + result.stderr).replace(/^\d\d:\d\d:\d\d {2}|\r/gm, "");
  const [, reported] = output.split(/Encountered an error[^\n:]*:\s*/);
  // Python ends a traceback with its cause, and a summary quotes only the first line.
  const uncaught =
    reported === undefined && output.match(/.*^Traceback \(most recent call last\):\n(?: [^\n]*\n)*(.+)/ms)?.[1];
  if (uncaught) {
    const cause = uncaught.trim().split("\n").slice(0, MOST_LINES).join("\n");
    return error(`dbt crashed: ${cause}`, "Check dbt's installation, and that it supports its version of Python.");
  }
  const lines = (reported ?? output).trim().split("\n");
  const message = (reported === undefined ? lines.slice(-MOST_LINES) : lines.slice(0, MOST_LINES)).join("\n");
  return error(message || `dbt ended with exit code ${result.exitCode}.`, undefined, placeNamedIn(message, project));
}

/** A process that a signal ended has printed no cause. A wrapper script passes on only the exit code. */
export function describeCrash({ exitCode }: DbtResult): Diagnostic | undefined {
  const signal = FATAL_SIGNALS.find((name) => exitCode === 128 + constants.signals[name]);
  if (signal === "SIGKILL") {
    const fix = "The system does that when memory runs out. Use fewer threads or a larger machine, and run again.";
    return error("dbt was killed (SIGKILL) before it had finished.", fix);
  }
  if (signal === "SIGTERM") return error("Something else ended dbt (SIGTERM) before it had finished.", "Run again.");
  const how = signal ?? (exitCode >= FIRST_WINDOWS_FAULT ? `0x${exitCode.toString(16).toUpperCase()}` : undefined);
  if (how === undefined) return undefined;
  return error(`dbt crashed (${how}).`, "That is a fault in a database driver or a Python model. See logs/dbt.log.");
}

function placeNamedIn(message: string, project: Project): Place | undefined {
  const path = message.match(/\(([^()\n]+\.(?:sql|py|ya?ml|csv))\)/)?.[1];
  if (path === undefined) return undefined;
  const file = join(project.dir, path);
  const typescript = file.replace(/\.sql$/, ".ts");
  if (typescript !== file && existsSync(typescript)) return { file: typescript };
  const line = message.match(/^\s*line (\d+)$/m)?.[1];
  return existsSync(file) ? { file, line: line === undefined ? undefined : Number(line) } : undefined;
}

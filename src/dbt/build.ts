import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { collecting } from "../diagnostics/attempt.ts";
import { type Diagnostic, error, hasErrors, type Place, warning } from "../diagnostics/diagnostic.ts";
import { takeFlag } from "./args.ts";
import { readArtifact } from "./artifact.ts";
import type { Dbt, RunOptions } from "./dbt.ts";
import { describeCrash, describeFailure } from "./failure.ts";
import { linesIn } from "./lines.ts";
import { entryOf, labelOf, placeOf, readManifest } from "./manifest.ts";
import { hideInMessage } from "./quoted-values/log-filter.ts";
import { watchSourceResults } from "./source-results.ts";

export type NodeStatus = "success" | "warning" | "failed" | "skipped";

export interface NodeResult {
  readonly id: string;
  readonly name: string;
  readonly resourceType: string;
  readonly status: NodeStatus;
  readonly seconds: number;
  /** dbt's or the warehouse's words, which may quote rows. */
  readonly message: string;
  /** Its compiled SQL, where it failed. That can hold a query's results, so a public run has it only when asked. */
  readonly sql?: string;
  /** Rows that a test returned. */
  readonly failures?: number;
  readonly place?: Place;
}

export interface BuildRun {
  readonly exitCode: number;
  readonly seconds: number;
  readonly nodes: readonly NodeResult[];
  /** The folder of its manifest, where it came to a node. */
  readonly manifestIn?: string;
  /** One for each node that failed or warned, or else why dbt stopped. */
  readonly diagnostics: readonly Diagnostic[];
}

interface RunResult {
  readonly unique_id: string;
  readonly status: string;
  readonly execution_time: number;
  readonly message: string | null;
  readonly failures?: number | null;
  readonly compiled_code?: string | null;
}

/** Any other status, such as `error`, `fail` or `partial success`, is a failure. */
const STATUSES: Readonly<Record<string, NodeStatus>> = {
  success: "success",
  pass: "success",
  "no-op": "success",
  reused: "success",
  warn: "warning",
  skipped: "skipped",
};

/** Runs a dbt command, live unless told otherwise, and reads what became of each node. */
export async function runBuild(dbt: Dbt, args: readonly string[], options: RunOptions = {}): Promise<BuildRun> {
  const { project } = dbt;
  const named = options.targetPath ?? takeFlag(args, ["--target-path"], "one").values.at(-1);
  const targetPath = named === undefined ? project.targetPath : resolve(project.dir, named);
  const resultsFile = join(targetPath, "run_results.json");
  // A failed parse leaves the last results in place, and `retry` needs them, so they cannot be removed first.
  const writtenAt = (): number | undefined => statSync(resultsFile, { throwIfNoEntry: false })?.mtimeMs;
  const before = writtenAt();
  const sourceFaults = watchSourceResults(project, targetPath);

  const started = performance.now();
  const result = await dbt.run(args, { output: "live", ...options });
  const seconds = (performance.now() - started) / 1000;

  const diagnostics: Diagnostic[] = [];
  const read = (): NodeResult[] => readNodeResults(dbt, targetPath, resultsFile);
  const nodes = writtenAt() === before ? [] : (collecting(diagnostics, read) ?? []);
  const ofSources = sourceFaults(result);
  diagnostics.push(...nodes.flatMap(diagnose), ...ofSources);
  const isExplained = hasErrors(ofSources) || nodes.some((node) => node.status === "failed");
  if (describeCrash(result) || (result.exitCode !== 0 && !isExplained)) {
    diagnostics.unshift(describeFailure(result, project));
  }
  const manifestIn = nodes.length > 0 ? targetPath : undefined;
  return { exitCode: result.exitCode, seconds, nodes, manifestIn, diagnostics };
}

function readNodeResults({ project, hideValues }: Dbt, targetPath: string, resultsFile: string): NodeResult[] {
  const { results } = readArtifact<{ results: RunResult[] }>(resultsFile);
  const manifest = readManifest(targetPath);
  const lines = linesIn(project);
  return results.map(({ unique_id: id, status: word, execution_time, message, failures, compiled_code }) => {
    const entry = entryOf(manifest, id);
    const status = STATUSES[word] ?? "failed";
    // Finding a line takes a parse of its file.
    const isReported = status === "failed" || status === "warning";
    // A test that fails gives only a count, or its own fixtures.
    const isError = status === "failed" && word !== "fail";
    return {
      id,
      name: entry ? labelOf(entry) : id,
      resourceType: entry?.resource_type ?? id.slice(0, id.indexOf(".")),
      status,
      seconds: execution_time,
      message: message && hideValues && isError ? hideInMessage(message, hideValues) : (message ?? ""),
      sql: (status === "failed" && !hideValues && compiled_code) || undefined,
      failures: failures ?? undefined,
      place: entry && (isReported ? lines.ofEntry(entry) : placeOf(entry, project)),
    };
  });
}

function diagnose({ name, status, message, place }: NodeResult): Diagnostic[] {
  if (status === "failed") return [error(`${name} failed: ${message.trim()}`, undefined, place)];
  return status === "warning" ? [warning(`${name} warned: ${message.trim()}`, undefined, place)] : [];
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Dbt } from "../../dbt/dbt.ts";
import { describeFailure } from "../../dbt/failure.ts";
import { type Manifest, type ManifestNode, readManifest } from "../../dbt/manifest.ts";
import { makeScratchDir } from "../../dbt/scratch.ts";
import { exactSelection, PLAIN_OUTPUT } from "../../dbt/selection.ts";
import { canCompileOffline } from "../../dbt/versions.ts";
import { type Diagnostic, DiagnosticError } from "../../diagnostics/diagnostic.ts";
import type { Env } from "../../project/project.ts";
import type { SourceReason } from "../../review/review.ts";
import { nodesThatQuery, nodesThatReach } from "../../review/revisions/reach.ts";
import { splitIncrementalSql, withIncrementalProbe } from "./incremental-probe.ts";

export interface Compilation {
  /** A node without `compiled_code` has its reason in `skipped`. */
  readonly manifest: Manifest;
  readonly targetPath: string;
  readonly incremental: ReadonlyMap<string, string>;
  readonly skipped: ReadonlyMap<string, SourceReason>;
  /** Of the nodes that parse, and then fail to compile. */
  readonly errors: readonly Diagnostic[];
  readonly runIds: readonly string[];
}

/** With these, no thread that renders a model holds a connection that a query could open. */
const OFFLINE = ["--no-populate-cache", "--no-introspect", "--no-single-threaded", "--no-defer"];
/** So an ephemeral model changes once, and not in each of its readers. */
const UNINJECTED = "--no-inject-ephemeral-ctes";
/** The order of a Python set would otherwise differ between the two sides. */
const STEADY: Env = { PYTHONHASHSEED: "0", DBT_LOG_LEVEL_FILE: "error" };
const NO_CONNECTION = "connection never acquired";
const MOST_STARTS = 6;

/** The manifest alone. Throws where the project does not parse. */
export async function parseOffline(dbt: Dbt, env: Env): Promise<Compilation> {
  const targetPath = makeScratchDir("target");
  const result = await dbt.run(["parse", ...PLAIN_OUTPUT], { targetPath, env: { ...STEADY, ...env } });
  if (result.exitCode !== 0) throw new DiagnosticError([describeFailure(result, dbt.project)]);
  const manifest = readManifest(targetPath);
  const skipped = new Map(Object.keys(manifest.nodes).map((id) => [id, "adapter" as const]));
  return { manifest, targetPath, incremental: new Map(), skipped, errors: [], runIds: runIdOf(manifest) };
}

/**
 * Compiles all that can be compiled without a warehouse. Throws where the project does not parse.
 * dbt gives up at its first error, so each failure rules out every node that is likely to fail the same way.
 */
export function compileOffline(dbt: Dbt, env: Env): Promise<Compilation> {
  if (dbt.adapter.compilesOffline === false || !canCompileOffline(dbt.version)) return parseOffline(dbt, env);
  return withIncrementalProbe(dbt.project, async () => {
    const targetPath = makeScratchDir("target");
    const skipped = new Map<string, SourceReason>();
    // Seeds have nothing to compile, and any exclusion switches off the project's default selector.
    let exclusion = ["--exclude", "resource_type:seed"];
    const errors: Diagnostic[] = [];
    const runIds: string[] = [];
    for (let start = 1; ; start += 1) {
      const args = ["compile", ...OFFLINE, UNINJECTED, ...PLAIN_OUTPUT, ...exclusion];
      const result = await dbt.run(args, { targetPath, env: { ...STEADY, ...env } });
      const { branches, rest } = splitIncrementalSql(result.stdout);
      const failure = result.exitCode === 0 ? undefined : describeFailure({ ...result, stdout: rest }, dbt.project);
      if (failure && !existsSync(join(targetPath, "manifest.json"))) throw new DiagnosticError([failure]);
      const manifest = readManifest(targetPath);
      runIds.push(...runIdOf(manifest));
      const compilation = { manifest, targetPath, incremental: branches, skipped, errors, runIds };
      if (failure === undefined) return compilation;

      const { reason, nodes } = blame(failure.cause, manifest);
      if (reason === "error") errors.push(failure);
      const culprits = nodes.filter(({ unique_id }) => !skipped.has(unique_id));
      const [first] = culprits;
      const givesUp = first === undefined || start === MOST_STARTS;
      for (const { unique_id } of givesUp ? Object.values(manifest.nodes) : culprits) {
        if (!skipped.has(unique_id)) skipped.set(unique_id, reason);
      }
      if (givesUp) return compilation;
      const excluded = [...skipped.keys()].flatMap((id) => manifest.nodes[id] ?? []);
      const exact = exactSelection([first, ...excluded], dbt.version, manifest);
      exclusion = exact.map((arg) => (arg === "--select" ? "--exclude" : arg));
    }
  });
}

/** Why a compile stopped, and the nodes that would stop it the same way. */
function blame(message: string, manifest: Manifest): { reason: SourceReason; nodes: ManifestNode[] } {
  // dbt writes "in model orders (models/orders.sql)".
  const named = Object.values(manifest.nodes).filter((node) =>
    message.includes(` ${node.name} (${node.original_file_path})`),
  );
  const querying = nodesThatQuery(manifest);
  // An adapter may have words of its own for a missing connection.
  const isQuery = !message.includes("Compilation Error") && named.some((node) => querying.includes(node));
  if (isQuery || message.includes(NO_CONNECTION)) return { reason: "connection", nodes: [...named, ...querying] };
  const macro = message.match(/\bin macro (\w+) \(/)?.[1];
  return { reason: "error", nodes: [...named, ...nodesThatReach(manifest, macro)] };
}

function runIdOf({ metadata }: Manifest): string[] {
  return metadata.invocation_id ? [metadata.invocation_id] : [];
}

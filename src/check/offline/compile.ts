import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Dbt, DbtResult } from "../../dbt/dbt.ts";
import { describeFailure } from "../../dbt/failure.ts";
import { entryOf, type Manifest, readManifest } from "../../dbt/manifest.ts";
import type { PluginFeature } from "../../dbt/plugin/feature.ts";
import { whyNoPlugin } from "../../dbt/plugin/plugin.ts";
import { makeScratchDir } from "../../dbt/scratch.ts";
import { PLAIN_OUTPUT } from "../../dbt/selection.ts";
import { canCompileOffline } from "../../dbt/versions.ts";
import { type Diagnostic, DiagnosticError, error } from "../../diagnostics/diagnostic.ts";
import type { PrecompiledModel } from "../../precompile/result.ts";
import type { Env, Project } from "../../project/project.ts";
import { type StoredColumns, withNames } from "../../state/saved-columns.ts";
import type { Graph } from "../graph.ts";
import { GraphBuilder } from "../graph-builder.ts";
import { answersFrom } from "./answers.ts";
import { compileWithoutPlugin } from "./without-plugin.ts";

export interface Compilation {
  /** A node has its `compiled_code`, or else its reason in `skipped`. */
  readonly manifest: Manifest;
  readonly graph: Graph;
  readonly targetPath: string;
  /** The SQL of a later build, for the nodes that ask whether their table is there. */
  readonly incremental: ReadonlyMap<string, string>;
  readonly skipped: ReadonlyMap<string, "adapter" | "connection" | "error">;
  /** Of the nodes that parse, and then fail to compile. */
  readonly errors: readonly Diagnostic[];
  readonly runIds: readonly string[];
}

export interface CompileOptions {
  /** The TypeScript models, precompiled with their lineage. */
  readonly models?: readonly PrecompiledModel[];
  readonly saved?: StoredColumns;
  /** The project is a throwaway copy, which may be written to. */
  readonly isCopy?: boolean;
  /** The project whose files the findings name, where dbt reads a copy of it. */
  readonly original?: Project;
  /** May hold an earlier parse to start from. */
  readonly targetPath?: string;
  /** The nodes to compile, with all of their ancestors. By default, all. */
  wanted?(manifest: Manifest): Iterable<string>;
}

/** With these, no thread that renders a model holds a connection that a query could open. */
const OFFLINE = ["--no-populate-cache", "--no-introspect", "--no-single-threaded", "--no-defer"];
/** So an ephemeral model is read once, and not in each of its readers. */
const UNINJECTED = "--no-inject-ephemeral-ctes";
/** Any exclusion switches off the project's default selector. Seeds have nothing to compile, but their tests have. */
const EVERY_NODE: readonly string[] = ["--exclude", "resource_type:seed", "--indirect-selection", "empty"];
/** With nothing to wait for, more threads only contend for Python's lock. */
const ONE_THREAD = ["--threads", "1"];

/** The manifest alone. Throws where the project does not parse. */
export async function parseOffline(dbt: Dbt, env: Env, options: CompileOptions = {}): Promise<Compilation> {
  const targetPath = options.targetPath ?? makeScratchDir("target");
  const result = await dbt.run(["parse", ...PLAIN_OUTPUT], { targetPath, env: steady(env, targetPath) });
  if (result.exitCode !== 0) throw new DiagnosticError([describeFailure(result, options.original ?? dbt.project)]);
  return conclude(startGraph(dbt, targetPath, options), targetPath);
}

/** Compiles and analyses all that needs no warehouse, in one start of dbt. Throws where the project does not parse. */
export async function compileOffline(dbt: Dbt, env: Env, options: CompileOptions = {}): Promise<Compilation> {
  if (dbt.adapter.compilesOffline === false || !canCompileOffline(dbt.version)) return parseOffline(dbt, env, options);
  const targetPath = options.targetPath ?? makeScratchDir("target");
  let started: GraphBuilder | undefined;
  // dbt writes the manifest before it compiles the first node.
  const builder = (): GraphBuilder => {
    started ??= startGraph(dbt, targetPath, options);
    return started;
  };
  async function compile(exclusion = EVERY_NODE, plugin: PluginFeature[] = []): Promise<DbtResult> {
    const args = ["compile", ...OFFLINE, UNINJECTED, ...ONE_THREAD, ...PLAIN_OUTPUT, ...exclusion];
    const result = await dbt.run(args, { targetPath, env: steady(env, targetPath), plugin });
    if (result.exitCode !== 0 && (plugin.length > 0 || !existsSync(join(targetPath, "manifest.json")))) {
      throw new DiagnosticError([describeFailure(result, options.original ?? dbt.project)]);
    }
    return result;
  }

  if (whyNoPlugin(dbt.version, dbt.project.env)) {
    const compiled = await compileWithoutPlugin(dbt, targetPath, options.isCopy === true, compile);
    builder().addAll(compiled);
  } else await compile(EVERY_NODE, [answersFrom(builder, options.wanted)]);
  return conclude(builder(), targetPath);
}

/** The order of a Python set would otherwise differ between two compiles. */
function steady(env: Env, targetPath: string): Env {
  return { PYTHONHASHSEED: "0", DBT_LOG_LEVEL_FILE: "error", DBT_LOG_PATH: targetPath, ...env };
}

function startGraph(dbt: Dbt, targetPath: string, { models = [], saved, original }: CompileOptions): GraphBuilder {
  const project = original ?? dbt.project;
  const manifest = readManifest(targetPath);
  return new GraphBuilder({
    manifest,
    project,
    adapter: dbt.adapter.type,
    models,
    saved: saved && withNames(saved, manifest),
  });
}

function conclude(builder: GraphBuilder, targetPath: string): Compilation {
  const { manifest } = builder;
  const graph = builder.finish();
  const incremental = new Map<string, string>();
  const skipped = new Map<string, "adapter" | "connection" | "error">();
  const errors: Diagnostic[] = [];
  for (const { id, findings } of graph.values()) {
    const { full, later } = builder.compiledOf(id) ?? {};
    const entry = entryOf(manifest, id);
    if (entry?.raw_code === undefined) continue;
    const failures = findings.filter(({ kind, certain }) => kind === "compile" && certain);
    errors.push(...failures.map(({ cause, fix, place }) => error(cause, fix, place)));
    if (full?.sql !== undefined) Object.assign(entry, { compiled_code: full.sql });
    if (later?.sql !== undefined) incremental.set(id, later.sql);
    if (full === undefined) skipped.set(id, "adapter");
    else if ((later ?? full).sql === undefined) skipped.set(id, failures.length > 0 ? "error" : "connection");
  }
  const { invocation_id } = manifest.metadata;
  return { manifest, graph, targetPath, incremental, skipped, errors, runIds: invocation_id ? [invocation_id] : [] };
}

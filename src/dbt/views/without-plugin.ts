import { type Diagnostic, DiagnosticError } from "../../diagnostics/diagnostic.ts";
import { takeFlag } from "../args.ts";
import { type BuildRun, runBuild } from "../build.ts";
import type { Dbt, RunOptions } from "../dbt.ts";
import { Interrupted } from "../interruption.ts";
import { entryOf, type ManifestEntry } from "../manifest.ts";
import { queryThroughDbt } from "../query.ts";
import type { Row } from "../requests.ts";
import { listSelection, makeTargetPath, splitSelection } from "../selection.ts";
import { type BoundViews, type RelationName, type RunQuery, withoutBackups } from "./bound-views.ts";
import { causeIn, describeLosses, describeUnwatched, keyOf, type Watched, withAllBelow } from "./losses.ts";

const RUN_EACH = `
  {% for sql in input %}
    {% set rows = [] %}
    {% for row in run_query(sql) or [] %}
      {% do rows.append([]) %}
      {% for value in row %}{% do rows[-1].append(none if value is none else value | string) %}{% endfor %}
    {% endfor %}
    {% do run_query("commit") %}
    {% do emit(rows) %}
  {% endfor %}`;

/**
 * With no way into dbt's run, the views are noted before it and put back after it. A node that failed for want of one
 * is then run again. Each query costs a start of dbt, and so does listing the `nodes`, where they are not given.
 */
export async function buildWithoutPlugin(
  dbt: Dbt,
  warehouse: BoundViews,
  args: readonly string[],
  options: RunOptions,
  nodes?: readonly ManifestEntry[],
): Promise<BuildRun> {
  const targetPath = makeTargetPath({ ...dbt.project, targetPath: options.targetPath ?? dbt.project.targetPath });
  const runEach = (input: string[]): ReturnType<typeof queryThroughDbt<Row[]>> =>
    queryThroughDbt<Row[]>(dbt, RUN_EACH, { input, targetPath });
  const query: RunQuery = async (sql) => {
    const { answers, failure } = await runEach([sql]);
    if (failure) throw new DiagnosticError([failure]);
    return answers[0] ?? [];
  };
  const watched = new Map<string, Watched>();
  const warnings: Diagnostic[] = [];

  async function watch(): Promise<void> {
    const relations = (nodes ?? (await selectedBy(dbt, args, targetPath))).flatMap(relationOf);
    const found = relations.length === 0 ? [] : await warehouse.find(relations, query);
    for (const dependent of found.length === 0 ? [] : await warehouse.describe(found, query)) {
      watched.set(keyOf(dependent), { dependent: withoutBackups(dependent), isLost: false });
    }
  }

  /** Gives the names of those that it put back. */
  async function restore(): Promise<string[]> {
    const all = withAllBelow(watched.values(), watched);
    const dependents = all.map(({ dependent }) => dependent);
    const missing = new Set(await warehouse.missingOf(dependents, query));
    for (const entry of all) entry.isLost = missing.has(entry.dependent);
    const lost = all.filter(({ isLost }) => isLost);
    // The first that fails ends dbt, so the rest need another start.
    for (let left = lost.filter(({ dependent }) => dependent.script !== null); left.length > 0; ) {
      const { answers, failure } = await runEach(left.map(({ dependent }) => String(dependent.script)));
      for (const entry of left.slice(0, answers.length)) entry.isLost = false;
      const [failed, ...rest] = left.slice(answers.length);
      if (failed) failed.failure = causeIn(failure?.cause ?? "");
      left = rest;
    }
    return lost.filter(({ isLost }) => !isLost).map(({ dependent }) => dependent.name);
  }

  function warn(thrown: unknown): [] {
    if (!(thrown instanceof DiagnosticError)) throw thrown;
    warnings.push(describeUnwatched(causeIn(thrown.message)));
    return [];
  }

  await watch().catch(warn);
  try {
    let run = await runBuild(dbt, args, options);
    const retried = new Set<string>();
    while (watched.size > 0) {
      const restored = await restore().catch(warn);
      const readers = run.nodes.filter(
        ({ id, status, message }) =>
          status === "failed" &&
          !retried.has(id) &&
          restored.some((name) => message.includes(`${name}" does not exist`)),
      );
      if (readers.length === 0) break;
      for (const { id } of readers) retried.add(id);
      run = merged(run, await runBuild(dbt, ["retry", ...takeFlag(args, ["--target-path"], "one").taken], options));
    }
    // A dbt that stopped before its first node has dropped nothing, and has said why.
    const losses = [
      ...describeLosses(watched, dbt.hideValues === undefined),
      ...(run.nodes.length > 0 ? warnings : []),
    ];
    return { ...run, diagnostics: [...run.diagnostics, ...losses] };
  } catch (thrown) {
    if (thrown instanceof Interrupted && watched.size > 0)
      thrown.diagnostics.push(describeUnwatched("dbt was stopped"));
    throw thrown;
  }
}

async function selectedBy(dbt: Dbt, args: readonly string[], targetPath: string): Promise<ManifestEntry[]> {
  const { manifest, ids } = await listSelection(dbt, splitSelection(args).selection, targetPath);
  return ids.flatMap((id) => entryOf(manifest, id) ?? []);
}

function relationOf({ resource_type, schema, alias }: ManifestEntry): RelationName[] {
  return ["model", "seed", "snapshot"].includes(resource_type) ? [{ schema: String(schema), name: String(alias) }] : [];
}

function merged(first: BuildRun, retry: BuildRun): BuildRun {
  const again = new Map(retry.nodes.map((node) => [node.id, node]));
  return {
    ...first,
    exitCode: retry.exitCode,
    seconds: first.seconds + retry.seconds,
    nodes: first.nodes.map((node) => again.get(node.id) ?? node),
    diagnostics: [...first.diagnostics.filter(({ severity }) => severity !== "error"), ...retry.diagnostics],
  };
}

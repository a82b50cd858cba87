import { deferSignals } from "../dbt/interruption.ts";
import type { Log } from "../dbt/log.ts";
import { DiagnosticError } from "../diagnostics/diagnostic.ts";
import type { GitHubContext } from "../github/context.ts";
import { runWorkflow } from "../github/dispatch.ts";
import type { Project } from "../project/project.ts";
import type { TargetAndSchema } from "../workspace/target-and-schema.ts";
import { runShellCommand } from "./pipeline-command.ts";
import type { Pipeline } from "./schedule.ts";
import { workflowInputs } from "./workflow-inputs.ts";

export interface PipelineRun {
  readonly name: string;
  readonly status: "success" | "failed";
  readonly seconds: number;
  /** Why it failed. */
  readonly failure?: string;
  readonly url?: string;
}

export interface PipelineContext extends TargetAndSchema {
  readonly project: Project;
  readonly log: Log;
  readonly github: GitHubContext | undefined;
  onEnd?(name: string): Promise<void>;
}

type PipelineResult = Pick<PipelineRun, "failure" | "url">;

const TIMED_OUT = "It did not end within its timeout.";

/** Starts the pipelines side by side, and waits for all: stopping a loader because another failed could do harm. */
export function runPipelines(pipelines: readonly Pipeline[], context: PipelineContext): Promise<PipelineRun[]> {
  const stopping = new AbortController();
  return deferSignals(
    () => Promise.all(pipelines.map((pipeline) => runPipeline(pipeline, context, stopping.signal))),
    () => stopping.abort(),
  );
}

async function runPipeline(pipeline: Pipeline, context: PipelineContext, signal: AbortSignal): Promise<PipelineRun> {
  const { name } = pipeline;
  context.log.info(`Starting the pipeline ${name}.`);
  const started = performance.now();
  const ending = await start(pipeline, context, signal).catch((thrown: unknown): PipelineResult => {
    if (signal.aborted) return { failure: "It was stopped." };
    if (!(thrown instanceof DiagnosticError)) throw thrown;
    return { failure: thrown.diagnostics.map(({ cause, fix }) => `${cause} ${fix ?? ""}`.trim()).join("\n") };
  });
  const status = ending.failure === undefined ? "success" : "failed";
  context.log.info(`The pipeline ${name} ${status === "success" ? "succeeded" : "failed"}.`);
  const seconds = (performance.now() - started) / 1000;
  await context.onEnd?.(name);
  return { name, status, seconds, ...ending };
}

async function start(
  { name, start, timeoutMs }: Pipeline,
  { project, log, github, target, schema = "" }: PipelineContext,
  signal: AbortSignal,
): Promise<PipelineResult> {
  const variables = { DBT_TS_TARGET: target, DBT_TS_TARGET_SCHEMA: schema };
  if ("command" in start) {
    const timeout = AbortSignal.timeout(timeoutMs);
    const ending = await runShellCommand(start.command, {
      cwd: project.dir,
      env: { ...project.options.env, ...variables },
      signal: AbortSignal.any([timeout, signal]),
      onLine: (line) => log.relay(`[${name}] ${line}\n`),
    });
    if (timeout.aborted) return { failure: TIMED_OUT };
    return ending === 0 ? {} : { failure: `It ended with ${typeof ending === "number" ? "exit code " : ""}${ending}.` };
  }
  if (github === undefined)
    return { failure: "To start a workflow from here, set GITHUB_TOKEN and GITHUB_REPOSITORY." };
  const onStart = (url: string): void => log.info(`Waiting for the pipeline ${name}: ${url}`);
  const inputs = workflowInputs(project.dir, start, variables);
  const { conclusion, url } = await runWorkflow(github, {
    workflow: start.workflow,
    inputs,
    timeoutMs,
    signal,
    onStart,
  });
  if (conclusion === "success") return { url };
  return { url, failure: conclusion === "timeout" ? TIMED_OUT : `Its workflow run ended as ${conclusion}.` };
}

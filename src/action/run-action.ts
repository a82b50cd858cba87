import { existsSync } from "node:fs";
import { takeSettings } from "../commands/call.ts";
import { runCommand } from "../commands/run-command.ts";
import { failOnErrors } from "../diagnostics/diagnostic.ts";
import { gitHubFromEnvironment } from "../github/context.ts";
import { isPublicRun } from "../github/visibility.ts";
import { environmentOf } from "../project/environment.ts";
import type { Env } from "../project/project.ts";
import { hasMisnamedSchedules, schedulesPath } from "../schedules/schedule.ts";
import { resultOfThrown } from "../workspace/failure.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import { environmentCache, openCache } from "./cache.ts";
import { onDeployBranch } from "./deploy-branch.ts";
import { withoutRunnerVariables } from "./environment.ts";
import { readEvent } from "./event.ts";
import { type Inputs, readInputs } from "./inputs.ts";
import { unlessOutdated } from "./last-build.ts";
import { openRunnerLog, type RunnerLog } from "./log.ts";
import { deployedBranch, planRun } from "./plan.ts";
import { publish } from "./publish.ts";
import { settingsFrom } from "./settings.ts";

/** The job that this step is in, as it was before the runner's variables were hidden. */
interface Runner {
  readonly env: Env;
  readonly workspace: string;
  readonly log: RunnerLog;
  /** The action's own bundle. */
  readonly entry: URL;
}

/** Runs the step, and gives its exit code. */
export async function runAction(entry: URL): Promise<number> {
  const env = { ...process.env };
  const runner = { env, workspace: env.GITHUB_WORKSPACE || process.cwd(), log: openRunnerLog(), entry };
  const { secrets } = runner.log;
  const { inputs, diagnostics } = readInputs(runner.workspace);
  const { webhook = "", heartbeat = "" } = inputs.alerts ?? {};
  for (const secret of [inputs.token, webhook, heartbeat, ...Object.values(inputs.secretEnv)]) secrets.add(secret);

  const result = await withoutRunnerVariables(async () => {
    failOnErrors(diagnostics);
    return runStep(inputs, runner);
  }).catch((thrown: unknown) => secrets.redactAll(resultOfThrown(thrown)));
  publish(result, runner.log, env, runner.workspace);
  return result.exitCode;
}

async function runStep(inputs: Inputs, { env: runnerEnv, workspace, log, entry }: Runner): Promise<Result> {
  // Our scratch files can hold a profile. The runner empties this folder even after a kill.
  if (runnerEnv.RUNNER_TEMP) Object.assign(process.env, { TMPDIR: runnerEnv.RUNNER_TEMP, TEMP: runnerEnv.RUNNER_TEMP });
  const repository = gitHubFromEnvironment({ ...runnerEnv, GITHUB_TOKEN: inputs.token });
  const started = readEvent(runnerEnv, workspace);
  const event = await onDeployBranch(started, inputs.deployBranch, { env: process.env, github: repository, log });
  const moved =
    event.ref === started.ref
      ? {}
      : { GITHUB_SHA: event.sha, GITHUB_REF: event.ref, GITHUB_REF_NAME: event.deployBranch };
  const env = environmentOf(process.env, moved, inputs.env, inputs.secretEnv);
  const { cwd, flags } = settingsFrom(inputs, env, workspace);
  const cache = openCache(entry, runnerEnv, workspace, log);
  const host: Host = {
    cwd,
    env,
    log,
    secrets: log.secrets,
    unattended: true,
    install: inputs.install,
    environmentCache: cache && environmentCache(cache, log),
    github: repository && { ...repository, run: event, cache, notify: log.info },
    deploys: deployedBranch(event),
    alerts: event.pullRequest ? undefined : inputs.alerts,
  };

  const { args, reason, deploys, warnings = [] } = planRun(inputs, event, hasSchedules(cwd));
  if (args.length === 0) return { status: "skipped", exitCode: 0, summary: reason ?? "", diagnostics: [] };
  if (reason !== undefined) log.info(reason);
  // The flags come first, so that the same flag in the command wins.
  const commandLine = [...flags, ...args];
  const command = (on: Host): Promise<Result> => runCommand(commandLine, on);
  const run = makesSite(inputs, host, runnerEnv)
    ? async (on: Host): Promise<Result> => (await import("./site.ts")).withSite(command, on, commandLine, event)
    : command;
  const result = await (deploys ? unlessOutdated(openWorkspace(host, takeSettings(flags).settings), run) : run(host));
  const summary = reason !== undefined && args[0] === "precompile" ? `${result.summary} ${reason}` : result.summary;
  return { ...result, summary, diagnostics: [...warnings, ...result.diagnostics] };
}

/** Only of the branch that is deployed. Anyone can download a public repository's artifacts. */
function makesSite({ site }: Inputs, { deploys, log }: Host, runnerEnv: Env): boolean {
  if (site === undefined || deploys === undefined) return false;
  if (site === "public" || !isPublicRun(runnerEnv)) return true;
  log.info("No site is made, since this repository is not known to be private. To make one anyway, set site: public.");
  return false;
}

/** A misnamed file counts, so that it gives an error and not a build of everything. */
function hasSchedules(dir: string): boolean {
  return existsSync(schedulesPath({ dir })) || hasMisnamedSchedules({ dir });
}

import { existsSync } from "node:fs";
import type { DbtResult } from "../dbt/dbt.ts";
import { attemptAsync, isDiagnostic } from "../diagnostics/attempt.ts";
import { DiagnosticError, fail, warning } from "../diagnostics/diagnostic.ts";
import { hasBranch, isAncestor } from "../github/ancestry.ts";
import type { GitHubContext, WorkflowRun } from "../github/context.ts";
import { schedulesPath } from "../schedules/schedule.ts";
import { destinationIn } from "../staleness/run/other-commands.ts";
import { type DocumentKind, readDocument, updateDocument } from "../state/document.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { describeTarget, targetAndSchemaOf } from "../workspace/target-and-schema.ts";
import type { Workspace } from "../workspace/workspace.ts";

interface LastBuild {
  readonly commit?: string;
  /** The branch that deploys there, and as which target. */
  readonly branch?: string;
  readonly target?: string;
}

/** Exit codes above this stand for a signal, which may have come halfway through a build. */
const SIGNAL_EXIT_CODES = 128;
/** dbt's exit code where it stopped before any node, as for a project that does not parse. */
const NOT_STARTED = 2;

/** Runs `build`, unless it would undo a later commit, or another branch, that has been built at the same destination. */
export async function unlessOutdated(workspace: Workspace, build: (host: Host) => Promise<Result>): Promise<Result> {
  const { host } = workspace;
  const { github, log } = host;
  if (!github?.run || isDiagnostic(workspace.project.target)) return build(host);
  const [repository, run] = [github, github.run];
  const { sha } = run;
  const store = await workspace.state();
  const kind: DocumentKind<LastBuild> = {
    name: `commits/${destinationIn(workspace)}.json`,
    format: 1,
    empty: {},
    ifLost: "The last commit that was built counts as unknown.",
    isValid: ({ commit }) => commit === undefined || (typeof commit === "string" && /^[0-9a-f]+$/.test(commit)),
  };
  const { content: last, diagnostics } = await readDocument(store, kind);

  const own = { commit: sha, branch: run.deployBranch ?? run.defaultBranch, target: workspace.project.target.name };
  async function refuseOtherBranch({ branch, target }: LastBuild): Promise<void> {
    // Schedules can part two targets of one schema, and are checked for that themselves.
    const mayBeApart = target !== own.target && existsSync(schedulesPath(workspace.project));
    if (branch === undefined || branch === own.branch || mayBeApart || !(await hasBranch(repository, branch))) return;
    fail(
      `The branch ${branch} deploys ${describeTarget(targetAndSchemaOf(workspace))}, so a deploy of ${own.branch} would overwrite its tables.`,
      `Give one of the two workflows another target or target-schema. If ${own.branch} is to take over, delete ${kind.name} from ${store.description}.`,
    );
  }
  await refuseOtherBranch(last);

  const reason = await whyOutdated(github, run, last);
  if (reason !== undefined) {
    const summary = `Nothing was built: ${reason}.`;
    const fix = "Start a new run of the branch. To build old code on purpose, set the command input.";
    return { status: "skipped", exitCode: 0, summary, diagnostics: [...diagnostics, warning(summary, fix)] };
  }

  let isRecorded = last.commit === sha && last.branch === own.branch;
  async function record(): Promise<void> {
    if (isRecorded) return;
    isRecorded = true;
    // A plain build needs no other state, so it may well run with a read-only token.
    const failure = await attemptAsync(() => updateDocument(store, kind, () => own));
    if (failure instanceof DiagnosticError) {
      log.info(
        `This commit is not recorded as built, so a re-run of an older job may not know of it. ${failure.message}`,
      );
    }
  }
  // Another run may build while this one waits for the lease, so both the check and the record are made under that too.
  const aroundBuild = async (startDbt: () => Promise<DbtResult>): Promise<DbtResult> => {
    const { content: latest } = await readDocument(store, kind);
    await refuseOtherBranch(latest);
    const overtaken = latest.commit === last.commit ? undefined : await whyOutdated(github, run, latest);
    if (overtaken !== undefined) fail(`This run was overtaken: ${overtaken}.`, "Start a new run of the branch.");
    const ended = await startDbt();
    if (ended.exitCode !== NOT_STARTED) await record();
    return ended;
  };

  const result = await build({ ...host, aroundBuild });
  const { built = 0, failed = 0 } = result.counts ?? {};
  const wrote = built + failed > 0 || result.exitCode > SIGNAL_EXIT_CODES;
  if (wrote) await record();
  return { ...result, diagnostics: [...diagnostics, ...result.diagnostics] };
}

async function whyOutdated(github: GitHubContext, run: WorkflowRun, last: LastBuild): Promise<string | undefined> {
  const branch = run.deployBranch ?? run.defaultBranch;
  const short = (sha: string): string => sha.slice(0, 7);
  const isBehindBranch = (): Promise<boolean> => isAncestor(github, run.sha, branch ?? run.ref);
  if (last.commit === undefined) {
    if (run.attempt === 1 || !(await isBehindBranch())) return undefined;
    return `this re-run is of commit ${short(run.sha)}, and a later one on ${branch} may have been built`;
  }
  // A branch that was forced back to this commit is meant to be built.
  if (last.commit === run.sha || !(await isAncestor(github, run.sha, last.commit)) || !(await isBehindBranch())) {
    return undefined;
  }
  return `commit ${short(run.sha)} is older than ${short(last.commit)}, which has been built here`;
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Log } from "../dbt/log.ts";
import { fail } from "../diagnostics/diagnostic.ts";
import { askGit, git, openRepository, type Repository, runGit, withToken } from "../git/git.ts";
import type { GitHubContext, WorkflowRun } from "../github/context.ts";
import type { Env } from "../project/project.ts";

export interface Checkout {
  readonly env: Env;
  readonly github: GitHubContext | undefined;
  readonly log: Pick<Log, "info">;
}

/**
 * The run as one of the branch that it deploys. GitHub starts a cron, and most events but a push, on the default
 * branch. So for those the checkout is moved to `branch`.
 */
export async function onDeployBranch(
  run: WorkflowRun,
  branch: string | undefined,
  { env, github, log }: Checkout,
): Promise<WorkflowRun> {
  if (branch === undefined || branch === run.defaultBranch) return run;
  const isAboutItsRef = run.event === "push" || run.pullRequest !== undefined;
  if (isAboutItsRef || run.ref !== `refs/heads/${run.defaultBranch}`) return { ...run, deployBranch: branch };

  const ref = `refs/heads/${branch}`;
  const repository = await openRepository(
    run.workspace,
    env,
    `This run deploys the branch ${branch}`,
    "Run actions/checkout before this step.",
  );
  if ((await askGit(repository, ["symbolic-ref", "--quiet", "HEAD"])) !== ref) {
    log.info(`Checking out ${branch}, which this call deploys.`);
    await checkOut(github ? withToken(repository, github.serverUrl, github.token) : repository, branch);
  }
  return { ...run, deployBranch: branch, ref, sha: (await git(repository, ["rev-parse", "HEAD"])).trim() };
}

/** Nothing is forced, so git stops at a file that an earlier step has changed. */
async function checkOut(repository: Repository, branch: string): Promise<void> {
  const depth = (await askGit(repository, ["rev-parse", "--is-shallow-repository"])) === "true" ? ["--depth=1"] : [];
  const steps = [
    ["fetch", "--no-tags", "--no-recurse-submodules", ...depth, "--end-of-options", "origin", `refs/heads/${branch}`],
    ["checkout", "--detach", "FETCH_HEAD"],
    ...(existsSync(join(repository.root, ".gitmodules")) ? [["submodule", "update", "--recursive"]] : []),
  ];
  for (const args of steps) {
    const { exitCode, stderr } = await runGit(repository, args);
    if (exitCode === 0) continue;
    fail(
      `Cannot check out ${branch}, which this call deploys: ${stderr.trim()}`,
      `Check the name in deploy-branch, or give actions/checkout "ref: ${branch}".`,
    );
  }
}

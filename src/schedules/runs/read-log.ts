import { fail } from "../../diagnostics/diagnostic.ts";
import { plural, suggestName } from "../../diagnostics/wording.ts";
import { requireTarget } from "../../project/load-project.ts";
import { readDocument } from "../../state/document.ts";
import type { Result } from "../../workspace/result.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { historiesOf } from "../history.ts";
import { type LoggedRun, type NodeLog, runLogOf } from "./run-log.ts";

/** Less than this is noise. */
const SLOWER_BY = { factor: 1.5, seconds: 1 };

export interface Slowdown {
  readonly name: string;
  /** Seconds for one build: the median of the earlier days, and the mean of the last. */
  readonly usual: number;
  readonly latest: number;
}

export interface HistoryDetails {
  readonly runs: readonly LoggedRun[];
  /** The one that was asked for, in each schema. Otherwise those whose last result is a failure. */
  readonly nodes: readonly NodeLog[];
  readonly slower: readonly Slowdown[];
  readonly isOfNode: boolean;
}

export async function readHistory(
  workspace: Workspace,
  node: string | undefined,
  limit: number,
): Promise<Result<HistoryDetails>> {
  const store = await workspace.state();
  const target = requireTarget(workspace.project).name;
  const { content: log, diagnostics } = await readDocument(store, runLogOf(workspace));
  const all = Object.values(log.nodes);
  const done = { status: diagnostics.length > 0 ? "warning" : "success", exitCode: 0, diagnostics } as const;
  const where = `the target ${target}, in ${store.description}`;
  const elsewhere = "For a workflow's runs, add --state-store branch and its --target.";

  if (node !== undefined) {
    const nodes = all.filter(({ id, name }) => id === node || name === node);
    if (nodes.length === 0) {
      fail(
        `No run of ${node} is on record for ${where}.`,
        all.length > 0
          ? suggestName(
              node,
              all.map(({ name }) => name),
            )
          : elsewhere,
      );
    }
    const results = nodes.flatMap(({ streaks }) => streaks).reduce((total, { runs }) => total + runs, 0);
    const details = { runs: [], nodes, slower: nodes.flatMap(slowdownOf), isOfNode: true };
    return { ...done, summary: `${plural(results, "result")} of ${node} for ${where}.`, details };
  }

  const runs = [...log.runs, ...(await runsWithNothingStale(workspace, target, log.runs))].sort((a, b) =>
    b.startedAt.localeCompare(a.startedAt),
  );
  const nodes = all.filter(({ streaks }) => streaks[0]?.status === "failed");
  const slower = all.flatMap(slowdownOf).sort((a, b) => b.latest - b.usual - (a.latest - a.usual));
  const shown = runs.length > limit ? `The last ${limit} of ` : "";
  return {
    ...done,
    summary: `${shown}${plural(runs.length, "run")} for ${where}.${runs.length === 0 ? ` ${elsewhere}` : ""}`,
    details: { runs: runs.slice(0, limit), nodes, slower, isOfNode: false },
  };
}

/** Logging these would cost each such run a write, so they come from the schedules' own short histories. */
async function runsWithNothingStale(
  workspace: Workspace,
  target: string,
  logged: readonly LoggedRun[],
): Promise<LoggedRun[]> {
  const { content } = await readDocument(await workspace.state(), historiesOf(workspace));
  const known = new Set(logged.map(({ command, startedAt }) => `${command} ${startedAt}`));
  return Object.entries(content.schedules).flatMap(([key, history]) => {
    const command = `schedule ${key.split(".")[0]}`;
    const runs = history.target === target ? history.runs : [];
    return runs
      .filter(({ status, startedAt }) => status !== "success" && !known.has(`${command} ${startedAt}`))
      .map((run) => ({ ...run, command, built: 0, failed: 0 }));
  });
}

function slowdownOf({ name, days }: NodeLog): Slowdown[] {
  const means = Object.entries(days)
    .sort()
    .map(([, [builds, seconds]]) => seconds / builds);
  const latest = means.pop();
  const usual = means.sort((a, b) => a - b)[Math.floor((means.length - 1) / 2)];
  if (latest === undefined || usual === undefined) return [];
  return latest >= usual * SLOWER_BY.factor && latest - usual >= SLOWER_BY.seconds ? [{ name, usual, latest }] : [];
}

import { fail } from "../../diagnostics/diagnostic.ts";
import { plural, suggestName } from "../../diagnostics/wording.ts";
import { requireTarget } from "../../project/load-project.ts";
import type { Result } from "../../workspace/result.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { NodeLog } from "./node-log.ts";
import { type DayOfRuns, readPast } from "./past.ts";
import type { LoggedRun } from "./run-log.ts";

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
  readonly days: readonly DayOfRuns[];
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
  const { runs, days, nodes: all, diagnostics } = await readPast(workspace);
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
    const details = { runs: [], days: [], nodes, slower: nodes.flatMap(slowdownOf), isOfNode: true };
    return { ...done, summary: `${plural(results, "result")} of ${node} for ${where}.`, details };
  }

  const total = days.reduce((sum, day) => sum + day.runs, 0);
  const nodes = all.filter(({ streaks }) => streaks[0]?.status === "failed");
  const slower = all.flatMap(slowdownOf).sort((a, b) => b.latest - b.usual - (a.latest - a.usual));
  const listed = runs.slice(0, limit);
  const shown = total > listed.length ? `The last ${listed.length} of ` : "";
  return {
    ...done,
    summary: `${shown}${plural(total, "run")} for ${where}.${runs.length === 0 ? ` ${elsewhere}` : ""}`,
    details: { runs: listed, days, nodes, slower, isOfNode: false },
  };
}

export function slowdownOf({ name, days }: NodeLog): Slowdown[] {
  const means = Object.entries(days)
    .sort()
    .map(([, [builds, seconds]]) => seconds / builds);
  const latest = means.pop();
  const usual = means.sort((a, b) => a - b)[Math.floor((means.length - 1) / 2)];
  if (latest === undefined || usual === undefined) return [];
  return latest >= usual * SLOWER_BY.factor && latest - usual >= SLOWER_BY.seconds ? [{ name, usual, latest }] : [];
}

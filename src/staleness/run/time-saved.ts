import { takeFlag } from "../../dbt/args.ts";
import { requireTarget } from "../../project/load-project.ts";
import type { NodeRecords } from "../../state/records.ts";
import type { GraphNode } from "../graph.ts";
import type { Job } from "./job.ts";

type Step = Pick<GraphNode, "id" | "parents" | "selected">;

/** The profile's threads, unless the call names others. */
export function threadsOf({ project, args }: Pick<Job, "project" | "args">): number {
  return Number(takeFlag(args.args, ["--threads"], "one").values.at(-1) ?? requireTarget(project).fields.threads) || 1;
}

/**
 * How much longer the run would take on the clock if it built the `fresh` nodes too, by each node's last build. Four
 * nodes of 10 seconds that four threads build side by side save 10 seconds, not 40. `nodes` has parents first.
 */
export function timeSaved(
  nodes: readonly Step[],
  fresh: ReadonlySet<string>,
  records: NodeRecords,
  threads: number,
): number {
  /** A build takes as long as its longest chain of nodes, or as its work shared among the threads. */
  function timeWithout(left: ReadonlySet<string>): number {
    const ends = new Map<string, number>();
    let [work, longest] = [0, 0];
    for (const { id, parents, selected } of nodes) {
      const seconds = selected && !left.has(id) ? (records[id]?.seconds ?? 0) : 0;
      const end = seconds + parents.reduce((latest, parent) => Math.max(latest, ends.get(parent) ?? 0), 0);
      ends.set(id, end);
      [work, longest] = [work + seconds, Math.max(longest, end)];
    }
    return Math.max(longest, work / threads);
  }
  return Math.round((timeWithout(new Set()) - timeWithout(fresh)) * 10) / 10;
}

import { requireTarget } from "../../project/load-project.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { isFailure } from "../history.ts";
import { type FinishedRun, hasPassed, lateSourcesOf } from "../runs/finished-run.ts";
import { schemaHash } from "../scheduler/apart.ts";
import { type Cause, hasAlerts, type Incident, noteFindings } from "./incidents.ts";
import { ownersIn } from "./owners.ts";

/** When more nodes than this fail at once, they most likely share a cause. */
const MOST_NODE_INCIDENTS = 10;

/** For a cause that is no node or source. */
export function keyOf({ kind, target, name }: Pick<Cause, "kind" | "target" | "name">): string {
  return `${kind} ${target} ${name}`;
}

/** One incident for each cause of a run's failure. The nodes that a failure blocked are no causes. */
export async function noteIncidentsOf(workspace: Workspace, run: FinishedRun): Promise<void> {
  const { routine, results, sources, pipelines } = run;
  const target = requireTarget(workspace.project).name;
  const schema = schemaHash(workspace);
  const owners = ownersIn(workspace.project);
  const failed = results.filter(({ status }) => status === "failed");
  const isWide = failed.length > MOST_NODE_INCIDENTS;

  const causes = new Map<string, Cause>();
  function add(kind: Cause["kind"], name: string, id?: string): void {
    const owner = hasAlerts(workspace) ? (id === undefined ? owners.ofSchedules() : owners.ofNode(id)) : undefined;
    const cause = { kind, name, id, target, routine, owner };
    causes.set(id === undefined ? keyOf(cause) : `${schema} ${id}`, cause);
  }
  for (const { id, name } of isWide ? [] : failed) add("node", name, id);
  for (const { id, name } of lateSourcesOf(run)) add("source", name, id);
  for (const { name, status } of pipelines) if (status === "failed") add("pipeline", name);
  if (routine !== undefined && isFailure(run.status) && (isWide || causes.size === 0)) add("run", routine);

  const passed = new Set(results.filter(hasPassed).map(({ id }) => id));
  const selected = new Set(run.selected);
  function hasEnded(key: string, { kind, id = "", name, ...incident }: Incident): boolean {
    const isSameRoutine = routine !== undefined && incident.routine === routine;
    if (kind === "node" || kind === "source") {
      if (key !== `${schema} ${id}`) return false;
      if (kind === "source") {
        // One that its schedule no longer checks will never be found fresh.
        const found = sources?.find((source) => source.id === id);
        return found ? found.status !== "unknown" : sources !== undefined && isSameRoutine;
      }
      // A node that was renamed, removed or left out will never succeed. Nor is a hook ever selected.
      const isGone = id.startsWith("operation.") ? !isFailure(run.status) : !selected.has(id);
      return passed.has(id) || (isSameRoutine && selected.size > 0 && isGone);
    }
    if (incident.target !== target) return false;
    if (kind === "pipeline") return pipelines.some((pipeline) => pipeline.name === name);
    return kind === "run" && isSameRoutine && (selected.size > 0 || !isFailure(run.status));
  }
  await noteFindings(workspace, { at: run.startedAt, commit: run.commit, job: run.job, causes, hasEnded });
}

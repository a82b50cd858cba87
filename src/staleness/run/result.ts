import type { BuildRun } from "../../dbt/build.ts";
import { type Diagnostic, hasErrors } from "../../diagnostics/diagnostic.ts";
import { plural } from "../../diagnostics/wording.ts";
import { countNodes, summarizeBuild } from "../../workspace/build-summary.ts";
import type { Blocker } from "../outcome.ts";
import type { Plan } from "../plan.ts";
import type { StaleResult } from "./request.ts";

export interface Ending {
  readonly dryRun: boolean;
  readonly plan?: Plan;
  readonly blockers?: readonly Blocker[];
  readonly run?: BuildRun;
  /** An error fails the run, and a warning shows in its status. */
  readonly diagnostics: readonly Diagnostic[];
  /** Warnings that leave the status alone. */
  readonly remarks?: readonly Diagnostic[];
}

const NO_PLAN: Plan = { decisions: [], changedSources: [], secondsSaved: 0, edges: [] };

export function resultOf(ending: Ending): StaleResult {
  const { dryRun, plan = NO_PLAN, blockers = [], run, remarks = [] } = ending;
  const diagnostics = [...ending.diagnostics, ...(run?.diagnostics ?? [])];
  const exitCode = run?.exitCode || (hasErrors(diagnostics) ? 1 : 0);
  const fresh = plan.decisions.filter(({ stale }) => !stale).length;
  const ran = countNodes(run?.nodes ?? []);
  const counts = { ...ran, skipped: ran.skipped + fresh };

  function summary(): string {
    if (exitCode !== 0 && !run?.nodes.length) {
      const cause = diagnostics.find(({ severity }) => severity === "error")?.cause.split("\n")[0];
      // Without results, there is no telling how far dbt got.
      return `${run ? "dbt stopped" : "Nothing was built"}: ${cause}`;
    }
    if (dryRun) return `Would build ${plural(plan.decisions.length - fresh, "node")} and skip ${fresh}.`;
    return run ? summarizeBuild(run, fresh) : `Nothing is stale: ${plural(fresh, "node")} skipped.`;
  }

  return {
    status: exitCode !== 0 ? "failed" : diagnostics.length > 0 ? "warning" : run ? "success" : "skipped",
    exitCode,
    summary: summary(),
    diagnostics: [...diagnostics, ...remarks],
    counts,
    details: { dryRun, ...plan, results: run?.nodes ?? [], blockers },
  };
}

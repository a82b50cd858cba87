import type { DbtThread, PluginFeature } from "../../dbt/plugin/feature.ts";
import type { Answer } from "../../dbt/requests.ts";
import { type Diagnostic, warning } from "../../diagnostics/diagnostic.ts";
import { accessThrough } from "../probe/catalog.ts";
import { compareStoredQuery } from "./materialized-views.ts";
import { type Refill, refuseRefill } from "./seeds.ts";

interface Refresh {
  readonly name: string;
  readonly relation: string;
  readonly sql: string;
  /** It has `full_refresh: false`. */
  readonly isKept: boolean;
}

export interface BuildChecks {
  readonly feature: PluginFeature;
  /** Filled as dbt runs. */
  readonly warnings: readonly Diagnostic[];
}

/** For any command that builds: sees to it that what dbt calls built holds what the project says. `type` is the adapter's. */
export function buildChecks(type: string): BuildChecks {
  const warnings: Diagnostic[] = [];
  // Probes share one connection, and a comparison takes several statements on it.
  let comparing: Promise<unknown> = Promise.resolve();

  /** Answers whether to replace the view. */
  async function refresh({ name, relation, sql, isKept }: Refresh, thread: DbtThread): Promise<boolean> {
    const access = accessThrough((requests) => thread.call<Answer[]>("answer", requests), type);
    if (access === undefined) return false;
    const compared = comparing.then(() => compareStoredQuery(relation, sql, access));
    comparing = Promise.allSettled([compared]);
    const found = await compared;
    if (found === "same" || (found === "differs" && !isKept)) return found === "differs";
    const cause = `${name} was only refreshed, with the query that the warehouse had. ${FINDINGS[found]}`;
    const fix = `${isKept ? "Remove its full_refresh: false. Then apply" : "Apply"} the model's SQL with: dbt-ts run --select ${name} --full-refresh`;
    warnings.push(warning(cause, fix));
    return false;
  }

  const refill = (seed: Refill, thread: DbtThread): Promise<string | undefined> =>
    refuseRefill(seed, (column) => thread.call<string[]>("values", column), type);
  return { feature: { name: "built", handlers: { refresh, refill } }, warnings };
}

const FINDINGS = {
  differs: "The model's SQL is different.",
  "reads differently": "The model's SQL reads differently.",
  unknown: "That could not be compared with the model's SQL.",
};

import type { Again } from "../state/records.ts";
import type { Reads } from "./reads/reads.ts";

const OVERWRITING: readonly unknown[] = ["insert_overwrite", "replace_where"];
const MERGING: readonly unknown[] = ["merge", "delete+insert", "default"];

/** What a build was seen to do. */
export interface Seen {
  /** Its table was there before, and no full refresh replaced it. */
  readonly builtOnTop: boolean;
  /** A macro of the project or of a package took part in its materialization. */
  readonly custom: boolean;
  /** Each value that it takes from its own table is the same as before. */
  readonly sameWatermarks: boolean;
  readonly leftAsItWas: boolean;
}

export function isIncremental({ node }: Reads): boolean {
  return node.entry.config.materialized === "incremental" && node.entry.config.full_refresh !== true;
}

/** Whether the rows that a node has can outlast a build of it, or go into one. */
export function keepsRows(reads: Reads): boolean {
  const { node, names, readsItself } = reads;
  const isUsersOwn = node.form === "custom" && names.graph.code.of(node.entry).materialization.reach.written.length > 0;
  return isIncremental(reads) || node.entry.resource_type === "snapshot" || readsItself || isUsersOwn;
}

/** Whether dbt's count of the rows that it wrote is all that the build changed. */
export function countsAllWrites(reads: Reads, custom: boolean): boolean {
  const strategy = strategyOf(reads);
  return (
    isIncremental(reads) && !custom && !reads.writesItself && (strategy === "append" || MERGING.includes(strategy))
  );
}

/** Why another build from the same inputs may change the node. Undefined where it would add nothing. */
export function whyAgain(reads: Reads, seen: Seen): Again | undefined {
  if (!keepsRows(reads)) return undefined;
  const isSnapshot = reads.node.entry.resource_type === "snapshot";
  const onlyFollowsInputs = !reads.readsItself && !reads.writesItself;
  if (isSnapshot && onlyFollowsInputs && !seen.custom) return undefined;
  // The branch that runs from now on may read and do other things.
  if (!seen.builtOnTop) return "first build";
  if (seen.leftAsItWas) return undefined;
  if (!isIncremental(reads)) return onlyFollowsInputs && !isSnapshot ? undefined : "changes itself";

  const strategy = strategyOf(reads);
  const hasKey = [reads.node.entry.config.unique_key ?? []].flat().length > 0;
  const replaces = !seen.custom && (OVERWRITING.includes(strategy) || (hasKey && MERGING.includes(strategy)));
  // It would select the same rows again, and put them where they are.
  return replaces && !reads.writesItself && seen.sameWatermarks ? undefined : "changes itself";
}

function strategyOf({ node, names }: Reads): unknown {
  return node.entry.config.incremental_strategy ?? (names.graph.settings.appendsByDefault ? "append" : "default");
}

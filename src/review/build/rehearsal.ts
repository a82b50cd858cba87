// Runs the nodes that build on their earlier rows as they will run after the merge.
import type { ManifestNode } from "../../dbt/manifest.ts";
import { attemptAsync } from "../../diagnostics/attempt.ts";
import { DiagnosticError } from "../../diagnostics/diagnostic.ts";
import { shortHash } from "../../project/short-hash.ts";
import type { Rehearsal } from "../review.ts";
import type { Copy } from "./guard.ts";
import { type RelationName, relationOf, type Session } from "./session.ts";
import type { BuildTarget } from "./target.ts";

const MOST_ROWS_COPIED = 1_000_000;

export interface MadeCopy extends Copy {
  readonly kind: Exclude<Rehearsal["startedFrom"], "build">;
}

export function keepsItsTable({ resource_type, config }: ManifestNode): boolean {
  return resource_type === "seed" || resource_type === "snapshot" || /incremental/.test(String(config.materialized));
}

export function copyOf(node: ManifestNode): RelationName {
  return { ...relationOf(node), identifier: `dbt_ts_copy_${shortHash(node.unique_id, 10)}` };
}

/** Undefined where production has no such table, or it is too large or may not be read. */
export async function copyProduction(
  session: Session,
  { facts, production }: BuildTarget,
  node: ManifestNode,
): Promise<MadeCopy | undefined> {
  const merged = production.manifests[0].nodes[node.unique_id];
  const table = merged && (await attemptAsync(() => session.describe(relationOf(merged))));
  if (table instanceof DiagnosticError || !table?.isTable) return undefined;
  const name = copyOf(node);
  const relation = await session.nameOf(name);
  // A run that was killed may have left one.
  await session.drop(name);
  const makes = async (...statements: string[]): Promise<boolean> =>
    !((await attemptAsync(() => session.execute(...statements))) instanceof DiagnosticError);
  const copy = { alias: name.identifier, relation };
  if (facts.clone && (await makes(facts.clone(relation, table.relation)))) return { ...copy, kind: "clone" };

  const some = `select 1 as one from ${table.relation} limit ${MOST_ROWS_COPIED + 1}`;
  const counted = await attemptAsync(() => session.query(`select count(*) as n from (${some}) as counted`));
  if (counted instanceof DiagnosticError || Number(counted[0]?.[0]) > MOST_ROWS_COPIED) return undefined;
  const statements = facts.copy?.(relation, table.relation) ?? [
    `create table ${relation} as select * from ${table.relation}`,
  ];
  return (await makes(...statements)) ? { ...copy, kind: "copy" } : undefined;
}

// Keeps the staging call of a schedule from writing where its production call does.
import { type ManifestNode, placeOf, writesRelation } from "../../dbt/manifest.ts";
import { type Listing, listSelection } from "../../dbt/selection.ts";
import { isWithinSchema } from "../../dbt/target-schema.ts";
import { isDiagnostic } from "../../diagnostics/attempt.ts";
import { type Diagnostic, error } from "../../diagnostics/diagnostic.ts";
import { requireTarget } from "../../project/load-project.ts";
import type { Target } from "../../project/project.ts";
import { targetNames } from "../../project/target-names.ts";
import { destinationOf } from "../../state/records.ts";
import { adapterOf } from "../../warehouses/registry.ts";
import { targetAndSchemaOf } from "../../workspace/target-and-schema.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { howToPart, isFor, isProduction } from "../environments.ts";
import type { History } from "../history.ts";
import type { Schedule } from "../schedule.ts";
import type { Scheduler } from "./scheduler.ts";

/** A hash of the server, database and schema that a workspace builds in. Warehouses fold a schema's letter case. */
export function schemaHash(workspace: Workspace): string {
  return hashOf(workspace, "fields", targetAndSchemaOf(workspace).schema?.toLowerCase());
}

function hashOf(
  { project }: Workspace,
  fields: keyof Target & ("fields" | "written"),
  schema: string | undefined,
): string {
  const target = requireTarget(project);
  return destinationOf("", { ...target, fields: target[fields] }, adapterOf(project), schema);
}

/** A variable may have another value in production's job, so what it gives here proves nothing. */
function isSpelledOut(workspace: Workspace, schema: string | undefined): boolean {
  return hashOf(workspace, "written", schema) === hashOf(workspace, "fields", schema);
}

/** The schedule as its production calls run it, where this call is not one and the profile has them. */
function productionCalls(scheduler: Scheduler, schedule: Schedule, own: Workspace): Workspace[] {
  const target = requireTarget(own.project);
  if (schedule.target !== undefined || isProduction(target.name)) return [];
  return targetNames(target)
    .filter((name) => isProduction(name) && isFor(schedule, name))
    .map((name) => scheduler.workspaceOf(schedule, name))
    .filter(({ project }) => !isDiagnostic(project.target));
}

/** `others` are the schedule's histories on every target. They tell what the profile does not. */
export function findSharedSchema(
  scheduler: Scheduler,
  schedule: Schedule,
  others: readonly History[],
): Diagnostic | undefined {
  const own = scheduler.workspaceOf(schedule);
  const { target, schema } = targetAndSchemaOf(own);
  if (schedule.target !== undefined || isProduction(target)) return undefined;
  const hash = schemaHash(own);
  const inProfile = productionCalls(scheduler, schedule, own).find(
    (other) =>
      schemaHash(other) === hash &&
      (typeof schedule.targetSchema === "string" || isSpelledOut(other, other.settings.targetSchema)),
  );
  const onRecord = others.find(
    (other) =>
      other.schema === hash && other.target !== undefined && other.target !== target && isFor(schedule, other.target),
  );
  const other = inProfile?.settings.target ?? onRecord?.target;
  if (other === undefined) return undefined;
  const where = schema === undefined ? "the same place" : `the schema ${schema} of the same database`;
  const cause = `${schedule.name} builds in ${where} for both ${target} and ${other}, so one would overwrite the other's tables.`;
  return error(cause, howToPart(schedule, target, other), schedule.place);
}

/** The production calls that may share a database with this one, where a node can leave its schema for theirs. */
export function neighboursOf(scheduler: Scheduler, schedule: Schedule, own: Workspace): Workspace[] {
  return productionCalls(scheduler, schedule, own).filter(
    (other) =>
      hashOf(other, "fields", "") === hashOf(own, "fields", "") &&
      (own.host.deploys === "other-branch" || isSpelledOut(other, "")),
  );
}

/** An error for each selected node that has the same table in production, such as a snapshot with a `target_schema`. */
export async function findSharedTables(
  own: Workspace,
  { manifest, ids }: Listing,
  neighbours: readonly Workspace[],
): Promise<Diagnostic[]> {
  const { target, schema = "" } = targetAndSchemaOf(own);
  const outside = ids
    .flatMap((id) => manifest.nodes[id] ?? [])
    .filter((node) => writesRelation(node) && !isWithinSchema(node.schema, schema));
  if (outside.length === 0) return [];
  const tableOf = ({ database, schema, alias }: ManifestNode): string =>
    [database, schema, alias].join(".").toLowerCase();

  const errors: Diagnostic[] = [];
  for (const other of neighbours) {
    const { nodes } = (
      await listSelection(await (await own.dbt()).rebind(other.project, other.settings.targetSchema), [])
    ).manifest;
    const tables = new Set(Object.values(nodes).filter(writesRelation).map(tableOf));
    for (const node of outside.filter((each) => tables.has(tableOf(each)))) {
      const cause = `${node.name} is built as ${node.schema}.${node.alias} for both ${target} and ${other.settings.target}, so one would overwrite the other's table.`;
      const fix = node.config.target_schema
        ? "Replace the snapshot's target_schema with schema."
        : "Have generate_schema_name start with target.schema.";
      errors.push(error(cause, fix, placeOf(node, own.project)));
    }
  }
  return errors;
}

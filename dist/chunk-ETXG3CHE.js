import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  targetAndSchemaOf
} from "./chunk-OZ4D5LL7.js";
import {
  howToPart,
  isFor,
  isProduction
} from "./chunk-SBFQ3GJI.js";
import {
  targetNames
} from "./chunk-6WX5SWP7.js";
import {
  destinationOf
} from "./chunk-P7TP6W4B.js";
import {
  adapterOf
} from "./chunk-AMQY6J3I.js";
import {
  isWithinSchema
} from "./chunk-VDFOHBKM.js";
import {
  listSelection
} from "./chunk-A2UYSQM7.js";
import {
  placeOf,
  writesRelation
} from "./chunk-SRBOHW7H.js";
import {
  requireTarget
} from "./chunk-4SY4ZA23.js";
import {
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import {
  error
} from "./chunk-V2LZSF2H.js";

// src/schedules/scheduler/apart.ts
function schemaHash(workspace) {
  return hashOf(workspace, "fields", targetAndSchemaOf(workspace).schema?.toLowerCase());
}
function hashOf({ project }, fields, schema) {
  const target = requireTarget(project);
  return destinationOf("", { ...target, fields: target[fields] }, adapterOf(project), schema);
}
function isSpelledOut(workspace, schema) {
  return hashOf(workspace, "written", schema) === hashOf(workspace, "fields", schema);
}
function productionCalls(scheduler, schedule, own) {
  const target = requireTarget(own.project);
  if (schedule.target !== void 0 || isProduction(target.name)) return [];
  return targetNames(target).filter((name) => isProduction(name) && isFor(schedule, name)).map((name) => scheduler.workspaceOf(schedule, name)).filter(({ project }) => !isDiagnostic(project.target));
}
function findSharedSchema(scheduler, schedule, others) {
  const own = scheduler.workspaceOf(schedule);
  const { target, schema } = targetAndSchemaOf(own);
  if (schedule.target !== void 0 || isProduction(target)) return void 0;
  const hash = schemaHash(own);
  const inProfile = productionCalls(scheduler, schedule, own).find(
    (other2) => schemaHash(other2) === hash && (typeof schedule.targetSchema === "string" || isSpelledOut(other2, other2.settings.targetSchema))
  );
  const onRecord = others.find(
    (other2) => other2.schema === hash && other2.target !== void 0 && other2.target !== target && isFor(schedule, other2.target)
  );
  const other = inProfile?.settings.target ?? onRecord?.target;
  if (other === void 0) return void 0;
  const where = schema === void 0 ? "the same place" : `the schema ${schema} of the same database`;
  const cause = `${schedule.name} builds in ${where} for both ${target} and ${other}, so one would overwrite the other's tables.`;
  return error(cause, howToPart(schedule, target, other), schedule.place);
}
function neighboursOf(scheduler, schedule, own) {
  return productionCalls(scheduler, schedule, own).filter(
    (other) => hashOf(other, "fields", "") === hashOf(own, "fields", "") && (own.host.deploys === "other-branch" || isSpelledOut(other, ""))
  );
}
async function findSharedTables(own, { manifest, ids }, neighbours) {
  const { target, schema = "" } = targetAndSchemaOf(own);
  const outside = ids.flatMap((id) => manifest.nodes[id] ?? []).filter((node) => writesRelation(node) && !isWithinSchema(node.schema, schema));
  if (outside.length === 0) return [];
  const tableOf = ({ database, schema: schema2, alias }) => [database, schema2, alias].join(".").toLowerCase();
  const errors = [];
  for (const other of neighbours) {
    const { nodes } = (await listSelection(await (await own.dbt()).rebind(other.project, other.settings.targetSchema), [])).manifest;
    const tables = new Set(Object.values(nodes).filter(writesRelation).map(tableOf));
    for (const node of outside.filter((each) => tables.has(tableOf(each)))) {
      const cause = `${node.name} is built as ${node.schema}.${node.alias} for both ${target} and ${other.settings.target}, so one would overwrite the other's table.`;
      const fix = node.config.target_schema ? "Replace the snapshot's target_schema with schema." : "Have generate_schema_name start with target.schema.";
      errors.push(error(cause, fix, placeOf(node, own.project)));
    }
  }
  return errors;
}

export {
  schemaHash,
  findSharedSchema,
  neighboursOf,
  findSharedTables
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  adapterOf,
  warehouseFor
} from "./chunk-AMQY6J3I.js";
import {
  requireTarget
} from "./chunk-4SY4ZA23.js";

// src/workspace/target-and-schema.ts
function targetAndSchemaOf({ project, settings }) {
  const { name, type, fields } = requireTarget(project);
  const own = adapterOf(project).schemaFields.map((field) => fields[field]).find(Boolean);
  const schema = settings.targetSchema ?? own ?? warehouseFor(type)?.defaultSchema;
  return { target: name, schema: schema === void 0 ? void 0 : String(schema) };
}
function describeTarget({ target, schema }) {
  return schema === void 0 ? target : `${target}, schema ${schema}`;
}
function namingTarget(result, workspace) {
  return { ...result, summary: `${result.summary} Target: ${describeTarget(targetAndSchemaOf(workspace))}.` };
}

export {
  targetAndSchemaOf,
  describeTarget,
  namingTarget
};

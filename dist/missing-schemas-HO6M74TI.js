import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  queryThroughDbt
} from "./chunk-TGBXIYAK.js";
import "./chunk-THQX5CNM.js";
import "./chunk-O7J5K3VD.js";
import "./chunk-UQFUAVAF.js";
import "./chunk-DBKUMNQB.js";
import "./chunk-7ZJZJWMC.js";
import {
  labelOf,
  placeOf,
  writesRelation
} from "./chunk-5DNTYZAD.js";
import "./chunk-MVZEQTEO.js";
import {
  WRITING_COMMANDS,
  dbtCommandOf
} from "./chunk-YG6EAOKM.js";
import {
  requireTarget
} from "./chunk-LVV3G5XE.js";
import "./chunk-F3Z3OFYY.js";
import "./chunk-NKK2XNBV.js";
import "./chunk-QQFWYXSH.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-TTE6TXZZ.js";
import "./chunk-VE7AZKXN.js";
import {
  error
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/warehouses/watsonx/missing-schemas.ts
var LIST_SCHEMAS = "{% for row in list_schemas(none) %}{% do emit(row[0] | string) %}{% endfor %}";
async function checkSchemas(dbt, args, selected) {
  const command = dbtCommandOf(args) ?? "";
  if (!WRITING_COMMANDS.has(command) && command !== "test") return [];
  const target = requireTarget(dbt.project);
  const profileForbids = isOff(target.fields.create_schemas);
  const { nodes, targetPath } = await selected();
  const forbidding = nodes.filter(
    (node) => writesRelation(node) && (profileForbids || isOff(node.config.create_schemas))
  );
  if (forbidding.length === 0) return [];
  const { answers, failure } = await queryThroughDbt(dbt, LIST_SCHEMAS, { targetPath });
  if (failure) return [failure];
  const existing = new Set(answers.map(bareName));
  const firstBySchema = /* @__PURE__ */ new Map();
  for (const node of forbidding) {
    if (!existing.has(bareName(node.schema)) && !firstBySchema.has(node.schema)) firstBySchema.set(node.schema, node);
  }
  return [...firstBySchema].map(
    ([schema, node]) => profileForbids ? error(
      `The schema "${schema}" of ${labelOf(node)} does not exist, and the profile has create_schemas: false.`,
      "Create the schema, or remove that line: the adapter lets no model or folder overrule it.",
      target.place
    ) : error(
      `The schema "${schema}" of ${labelOf(node)} does not exist, and its config has create_schemas: false.`,
      "Create the schema, or set create_schemas: true in the model's config or in dbt_project.yml.",
      placeOf(node, dbt.project)
    )
  );
}
function isOff(value) {
  return String(value).toLowerCase() === "false";
}
function bareName(schema) {
  return schema.replace(/.*\./, "").replaceAll("`", "").toLowerCase();
}
export {
  checkSchemas
};

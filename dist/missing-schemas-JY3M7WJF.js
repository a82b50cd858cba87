import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  queryThroughDbt
} from "./chunk-BFG72KL7.js";
import "./chunk-3MAYQTXW.js";
import "./chunk-DHLYSMB2.js";
import "./chunk-U3UM44HA.js";
import {
  labelOf,
  placeOf,
  writesRelation
} from "./chunk-KZ3V3SGZ.js";
import "./chunk-NUSNMGFW.js";
import {
  WRITING_COMMANDS,
  dbtCommandOf
} from "./chunk-DAI7QX6V.js";
import {
  requireTarget
} from "./chunk-3YWY67LJ.js";
import "./chunk-HUMPUNLU.js";
import "./chunk-VWLFEIFB.js";
import "./chunk-2BJ22MPD.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-UIK7B5DA.js";
import "./chunk-DE2BVKDR.js";
import {
  error
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/dbt/adapters/watsonx/missing-schemas.ts
var LIST_SCHEMAS = "{% for row in list_schemas(none) %}{% do emit(row[0] | string) %}{% endfor %}";
async function checkSchemas(dbt, words, selected) {
  const command = dbtCommandOf(words) ?? "";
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

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  PLAIN_OUTPUT,
  makeTargetPath
} from "./chunk-THQX5CNM.js";
import {
  describeFailure
} from "./chunk-UQFUAVAF.js";

// src/dbt/query.ts
var MARKER = "dbt-ts-answer:";
var INPUT_VARIABLE = "DBT_TS_QUERY_INPUT_";
var PART_LENGTH = 16e3;
async function queryThroughDbt(dbt, jinja, options = {}) {
  const parts = JSON.stringify(options.input ?? null).match(new RegExp(`.{1,${PART_LENGTH}}`, "gsu")) ?? [];
  const env = Object.fromEntries(parts.map((part, index) => [INPUT_VARIABLE + index, part]));
  const inputText = Object.keys(env).map((name) => `env_var("${name}")`);
  const inline = [
    "{% if execute %}",
    `{% set input = fromjson(${inputText.join(" ~ ")}) %}`,
    `{% macro emit(value) %}{{ print("${MARKER}" ~ tojson(value)) }}{% endmacro %}`,
    // dbt-core renames every macro as it parses it.
    "{% set emit = dbt_macro__emit if dbt_macro__emit is defined else emit %}",
    jinja,
    "{% endif %}"
  ].join(" ").replace(/\s*\n\s*/g, " ");
  const result = await dbt.run(["compile", "--inline", inline, "--no-populate-cache", ...PLAIN_OUTPUT], {
    targetPath: options.targetPath ?? makeTargetPath(dbt.project),
    env
  });
  const lines = result.stdout.split(/\r?\n/);
  const answers = lines.filter((line) => line.startsWith(MARKER)).map((line) => JSON.parse(line.slice(MARKER.length)));
  if (result.exitCode === 0) return { answers };
  const stdout = lines.filter((line) => !line.startsWith(MARKER)).join("\n");
  return { answers, failure: describeFailure({ ...result, stdout }, dbt.project) };
}

export {
  queryThroughDbt
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  linesIn
} from "./chunk-KZBE5I3D.js";
import {
  parse
} from "./chunk-4IOV65ST.js";
import {
  placeOf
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
import {
  mappingAt,
  readText
} from "./chunk-TTE6TXZZ.js";
import "./chunk-VE7AZKXN.js";
import {
  error
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/warehouses/decodable/refusals.ts
import { join } from "node:path";

// src/warehouses/decodable/materialized-tests.ts
var MACRO_NAME = "materialize_test_as_table";
var WORKING_MACRO = `{% macro ${MACRO_NAME}(relation, sql) %}
  {% if adapter.has_changed(sql, relation, none, "failures") %}
    {% do adapter.drop_relation(relation) %}
    {% do adapter.create_table(sql, false, relation, {}, none, "failures") %}
  {% endif %}
  {% call statement("main") %}-- The pipeline runs the test.{% endcall %}
  {{ return({"relations": [relation]}) }}
{% endmacro %}`;
function checkMaterializedTests({ manifest, nodes }, project) {
  const target = requireTarget(project);
  const isOn = String(target.fields.materialize_tests).toLowerCase() === "true";
  const isReplaced = `macro.${project.name}.${MACRO_NAME}` in manifest.macros;
  if (!isOn || isReplaced || !nodes.some((node) => node.resource_type === "test")) return [];
  return [
    error(
      "materialize_tests is on, and the macro that dbt-decodable 1.3.5 has for it fails on every test.",
      `Turn it off, or save this as macros/${MACRO_NAME}.sql:
${WORKING_MACRO}`,
      target.place
    )
  ];
}

// src/warehouses/decodable/type-spellings.ts
var PLAIN_TYPE = new RegExp(
  `^(${[
    "STRING|BYTES|BOOLEAN|TINYINT|SMALLINT|INT|BIGINT|FLOAT|DOUBLE|DATE|INTERVAL|MULTISET",
    String.raw`(CHAR|VARCHAR|BINARY|VARBINARY|TIME|TIMESTAMP_LTZ)\(\d+\)`,
    String.raw`(DECIMAL|DEC|NUMERIC)(\(\d+(, \d+)?\))?`,
    String.raw`TIMESTAMP\(\d+\)( (WITH|WITHOUT|WITH LOCAL) TIME ZONE)?`
  ].join("|")})$`
);
var WRAPPED_TYPES = [
  /^(.*) NOT NULL$/,
  /^ARRAY<(.*)>$/,
  /^(.*) ARRAY$/,
  /^MAP<(.*), (.*)>$/,
  /^(.*) PRIMARY KEY$/
];
var USUAL_MEANINGS = [
  [/\bINTEGER\b/g, "INT"],
  [/\bBOOL\b/g, "BOOLEAN"],
  [/\bDOUBLE PRECISION\b/g, "DOUBLE"],
  [/\b(TEXT|VARCHAR)\b(?!\()/g, "STRING"],
  [/\b(TIME|TIMESTAMP|TIMESTAMP_LTZ)\b(?!\(| ZONE)/g, "$1(3)"],
  [/\bTIMESTAMPTZ\b/g, "TIMESTAMP_LTZ(3)"]
];
function isKnownType(type) {
  return PLAIN_TYPE.test(type) || WRAPPED_TYPES.some((pattern) => type.match(pattern)?.slice(1).every(isKnownType));
}
function respell(type) {
  const tidy = type.trim().toUpperCase().replace(/\s*([(<])\s*|\s+([)>])/g, "$1$2").replace(/\s*,\s*/g, ", ");
  const spelled = USUAL_MEANINGS.reduce((text, [pattern, meaning]) => text.replace(pattern, meaning), tidy);
  return isKnownType(spelled) ? spelled : void 0;
}

// src/warehouses/decodable/refusals.ts
var REFUSED_COMMANDS = {
  source: "Watch the source's connection in Decodable instead.",
  docs: "Decodable's web app shows the streams and their schemas.",
  snapshot: "A change stream, which a model gets with the config primary_key, keeps track of updates."
};
var RUN_STAMP = /\{\{[^}]*\b(run_started_at|invocation_id)\b/;
async function findRefusals(dbt, args, selected) {
  const command = dbtCommandOf(args) ?? "";
  const instead = REFUSED_COMMANDS[command];
  if (instead !== void 0) return [error(`Decodable's adapter does not support dbt ${command}.`, instead)];
  const isNamespacedOperation = command === "run-operation" && dbt.targetSchema !== void 0;
  if (!WRITING_COMMANDS.has(command) && command !== "test" && !isNamespacedOperation) return [];
  const selection = await selected();
  const { manifest, nodes } = selection;
  const outside = nodes.flatMap((node) => checkNamespace(node, dbt));
  if (isNamespacedOperation) return outside;
  const inlined = nodes.flatMap((node) => node.depends_on?.nodes ?? []).flatMap((id) => manifest.nodes[id] ?? []).filter((parent) => parent.config.materialized === "ephemeral");
  const readers = new Set(command === "test" ? [] : nodes.map(({ unique_id }) => unique_id));
  for (const id of readers) for (const child of manifest.child_map[id] ?? []) readers.add(child);
  const mayBeBuilt = [...readers].flatMap((id) => manifest.nodes[id] ?? []).filter(isTableModel);
  return [
    ...outside,
    ...checkMaterializedTests(selection, dbt.project),
    ...[.../* @__PURE__ */ new Set([...nodes, ...inlined, ...mayBeBuilt])].flatMap((node) => checkNode(node, dbt.project))
  ];
}
function isTableModel({ resource_type, config }) {
  return resource_type === "model" && config.materialized === "table";
}
function checkNamespace(node, { targetSchema, project }) {
  const hasStream = node.resource_type === "model" || node.resource_type === "seed";
  if (targetSchema === void 0 || !hasStream || node.alias.startsWith(`${targetSchema}__`)) return [];
  return [
    error(
      `${node.name} has the stream "${node.alias}", outside the namespace "${targetSchema}".`,
      'Have generate_alias_name start with target.local_namespace ~ "__".',
      placeOf(node, project)
    )
  ];
}
function checkNode(node, project) {
  const place = placeOf(node, project);
  const { materialized } = node.config;
  switch (node.resource_type) {
    case "snapshot":
      return [error(`${node.name} is a snapshot, which Decodable does not have.`, "Remove or disable it.", place)];
    case "seed":
      return checkSeed(node, project);
    case "model":
      if (["view", "incremental", "ephemeral"].includes(String(materialized))) {
        const cause = `${node.name} is materialized as ${materialized}, and Decodable has only tables.`;
        return [error(cause, 'Set materialized to "table", for all models under models: in dbt_project.yml.', place)];
      }
      if (RUN_STAMP.test(node.raw_code ?? "")) {
        const cause = `${node.name} has the run's time or id in its SQL, so every build would delete its stream.`;
        return [error(cause, "Remove run_started_at and invocation_id from the model.", place)];
      }
      return Object.values(node.columns).flatMap(
        ({ name, data_type }) => data_type && !isKnownType(data_type) ? unknownType(node, name, data_type, linesIn(project).ofColumn(node, name, ["data_type"])) : []
      );
    default:
      return [];
  }
}
function unknownType(node, column, type, place) {
  const spelled = respell(type);
  return error(
    `Decodable's adapter does not know the type "${type}" of ${node.name}.${column}.`,
    spelled ? `Write ${spelled}.` : "Write a Flink type in capitals, such as STRING, INT or DECIMAL(18, 2). ROW is not known.",
    place
  );
}
function checkSeed(seed, project) {
  const place = placeOf(seed, project);
  const types = mappingAt(seed.config, ["column_types"]);
  const file = join(seed.root_path ?? project.dir, seed.original_file_path);
  const options = {
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    skip_records_with_error: true
  };
  const [header = [], ...rows] = parse(readText(file), options);
  return header.flatMap((column, index) => {
    const cells = rows.map((row) => row[index]?.trim() ?? "");
    const type = types[column];
    if (type !== void 0 && !isKnownType(String(type))) return unknownType(seed, column, String(type), place);
    if (cells.some((cell) => /^(null)?$/i.test(cell))) {
      const cause = `${seed.name}.${column} has an empty cell, which Decodable's adapter would load as the text "None".`;
      return error(cause, "Give every cell a value.", place);
    }
    const areNumbers = cells.every((cell) => !Number.isNaN(Number(cell)));
    if (type !== void 0 || !areNumbers || cells.every((cell) => /^[+-]?\d{1,10}$/.test(cell))) return [];
    return error(
      `${seed.name}.${column} has numbers that do not fit DECIMAL(10, 0), the type that Decodable's adapter would give it.`,
      `Add it to the seed's column_types, such as  ${column}: DECIMAL(18, 2)`,
      place
    );
  });
}
export {
  findRefusals
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  RenderError,
  renderArgument
} from "./chunk-HUMPUNLU.js";
import {
  readText
} from "./chunk-UIK7B5DA.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/project/catalog/in-file-config.ts
var JINJA_COMMENT = /\{#.*?#\}/gs;
var SNAPSHOT_BLOCK = /\{%-?\s*snapshot\s+(\w+)\s*-?%\}(.*?)\{%-?\s*endsnapshot\b/gs;
var MACRO_BLOCK = /\{%-?\s*macro\s+(\w+)(.*?)\{%-?\s*endmacro\b/gs;
var CONFIG_CALL = /\{(?:\{-?|%-?\s*(?:do\s|set\s+\w+\s*=))\s*config\s*\(((?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'])*?)\)\s*-?[}%]\}/gs;
var INDIRECT_ARGUMENTS = /^\s*[\w.]+\s*(?:[([]|$)|(?:^|,)\s*\*\*/;
var PYTHON_ENABLED = /^\s*dbt\.config\((?:[^()]|\([^()]*\))*?\benabled\s*=\s*(True|False)\b/m;
var macrosByPackage = /* @__PURE__ */ new WeakMap();
function snapshotBlocks(sql) {
  return new Map(
    [...sql.replace(JINJA_COMMENT, "").matchAll(SNAPSHOT_BLOCK)].map(([, name = "", body = ""]) => [name, body])
  );
}
function readInFileConfig(node, key) {
  const { file } = node;
  if (node.isTypeScript || node.kind === "seed" || /\.ya?ml$/i.test(file)) return void 0;
  const text = readText(file);
  const macro = configuringMacros(node.package).find(
    ({ name, body }) => body.includes(key) && text.includes(`${name}(`)
  );
  if (macro !== void 0) {
    fail(
      `The config "${key}" may be set by the macro ${macro.name}, which only dbt can run.`,
      "Set it here, to a plain value.",
      { file, line: 1 }
    );
  }
  if (!text.includes(key)) return void 0;
  if (/\.py$/i.test(file)) {
    const enabled = key === "enabled" ? PYTHON_ENABLED.exec(text)?.[1] : void 0;
    return enabled === void 0 ? void 0 : enabled === "True";
  }
  return readConfigCalls(node, key, text);
}
function readConfigCalls(node, key, text) {
  const code = node.kind === "snapshot" ? snapshotBlocks(text).get(node.name) ?? "" : text.replace(JINJA_COMMENT, "");
  const asSetting = new RegExp(`["']${key}["']|\\b${key}\\s*=`);
  let value;
  for (const { 0: call, 1: args = "", index } of code.matchAll(CONFIG_CALL)) {
    try {
      const given = args.includes(key) ? renderArgument(`{{ config(${args}) }}`, key, node.package.scope) : void 0;
      if (given === void 0 && INDIRECT_ARGUMENTS.test(args) && asSetting.test(code))
        throw new RenderError("it may be among settings that are passed as a whole");
      if (given !== void 0 && isConditional(code.slice(0, index)))
        throw new RenderError("it is set under a condition");
      value = given ?? value;
    } catch (cause) {
      if (!(cause instanceof RenderError)) throw cause;
      const line = text.slice(0, Math.max(0, text.indexOf(call))).split("\n").length;
      fail(`The config "${key}" cannot be worked out: ${cause.message}.`, "Write a plain value.", {
        file: node.file,
        line
      });
    }
  }
  return value;
}
function configuringMacros(owner) {
  const macros = macrosByPackage.get(owner) ?? owner.files(["macro-paths"], [".sql"]).flatMap(({ file }) => [...readText(file).matchAll(MACRO_BLOCK)]).map(([, name = "", body = ""]) => ({ name, body })).filter(({ body }) => /(?<![\w.])config\s*\(/.test(body));
  macrosByPackage.set(owner, macros);
  return macros;
}
function isConditional(codeBefore) {
  return codeBefore.split(/\{%-?\s*if\b/).length > codeBefore.split(/\{%-?\s*endif\b/).length;
}

export {
  JINJA_COMMENT,
  snapshotBlocks,
  readInFileConfig
};

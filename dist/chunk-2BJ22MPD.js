import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  findUpwards
} from "./chunk-GDNGTRW2.js";
import {
  readText
} from "./chunk-UIK7B5DA.js";

// src/project/dot-env-file.ts
var NAME = String.raw`^[ \t]*(?:export[ \t]+)?'?([^=#\s']+)'?[ \t]*=`;
var QUOTED = String.raw`'((?:\\[^]|[^'\\])*)'|"((?:\\[^]|[^"\\])*)"`;
var PLAIN = String.raw`([^'"\s][^\n]*)`;
var ASSIGNMENT = new RegExp(String.raw`${NAME}(?:[ \t]+(?=#)|[ \t]*(?:${QUOTED}|${PLAIN})?)[ \t]*(?:#.*)?$`, "gm");
var REFERENCE = /\$\{([^}:]*)(?::-([^}]*))?\}/g;
var ESCAPES = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
function parseDotEnv(text, env) {
  const values = /* @__PURE__ */ new Map();
  for (const [, name = "", single, double, plain = ""] of text.replace(/\r\n?/g, "\n").matchAll(ASSIGNMENT)) {
    const written = single?.replace(/\\([\\'])/g, "$1") ?? double?.replace(/\\([\\'"abfnrtv])/g, (_, letter) => ESCAPES[letter] ?? letter) ?? plain.replace(/\s#.*/s, "").trimEnd();
    const expanded = written.replace(
      REFERENCE,
      (_, other, fallback = "") => env[other] ?? values.get(other) ?? fallback
    );
    values.set(name, expanded);
  }
  return Object.fromEntries(values);
}

// src/project/environment.ts
function withDotEnv({ env, cwd, dotEnvApplies }) {
  if (/^(?:1|t|true|y|yes)$/i.test(env.PYTHON_DOTENV_DISABLED ?? "")) return env;
  const file = findUpwards(cwd, ".env");
  if (file === void 0 || dotEnvApplies?.() === false) return env;
  const merged = { ...env };
  for (const [name, value] of Object.entries(parseDotEnv(readText(file), env))) merged[name] ??= value;
  return merged;
}
function flagVariable(env, flag) {
  return env[`DBT_ENGINE_${flag}`] || env[`DBT_${flag}`] || void 0;
}

export {
  withDotEnv,
  flagVariable
};

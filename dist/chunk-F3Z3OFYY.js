import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  findUpwards
} from "./chunk-GDNGTRW2.js";
import {
  readText
} from "./chunk-TTE6TXZZ.js";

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
function storedName(name) {
  return process.platform === "win32" ? name.toUpperCase() : name;
}
function environmentOf(...layers) {
  const entries = layers.flatMap((layer) => Object.entries(layer));
  return Object.fromEntries(entries.map(([name, value]) => [storedName(name), value]));
}
function variableIn(env, name) {
  return env[name] ?? env[storedName(name)];
}
function withDotEnv({ env, cwd, dotEnvApplies }) {
  if (/^(?:1|t|true|y|yes)$/i.test(env.PYTHON_DOTENV_DISABLED ?? "")) return env;
  const file = findUpwards(cwd, ".env");
  if (file === void 0) return env;
  const added = Object.entries(parseDotEnv(readText(file), env)).filter(
    ([name]) => variableIn(env, name) === void 0
  );
  return added.length === 0 || dotEnvApplies?.() === false ? env : environmentOf(env, Object.fromEntries(added));
}
function flagVariable(env, flag) {
  return env[`DBT_ENGINE_${flag}`] || env[`DBT_${flag}`] || void 0;
}

export {
  environmentOf,
  variableIn,
  withDotEnv,
  flagVariable
};

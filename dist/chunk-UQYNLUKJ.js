import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  hasJinja,
  stringIn,
  tagsOf
} from "./chunk-UCTDHNDZ.js";
import {
  valueAt
} from "./chunk-TOEMONUQ.js";
import {
  error
} from "./chunk-V2LZSF2H.js";

// src/jinja/mentions.ts
var COMPUTED = "*";
var DECLARING = ["macro", "test", "data_test", "materialization"];
function mentionsIn(template) {
  const mentions = { names: /* @__PURE__ */ new Set(), searched: /* @__PURE__ */ new Set(), vars: /* @__PURE__ */ new Set(), envVars: /* @__PURE__ */ new Set() };
  const uncalled = /* @__PURE__ */ new Set();
  const locals = /* @__PURE__ */ new Set();
  function read(text) {
    for (const { kind, tokens } of tagsOf(text)) {
      const declares = kind === "statement" && DECLARING.includes(tokens[0] ?? "");
      const isConfig = tokens[0] === "config" && tokens[1] === "(";
      for (const [at, token] of tokens.entries()) {
        const string = stringIn(token);
        if (hasJinja(string) && !isConfig) read(string);
        if (!/^[\p{L}_]/u.test(token)) continue;
        const [before, next] = [tokens[at - 1], tokens[at + 1]];
        if (next === "=" || declares && (at < 2 || before === "(" || before === ",")) {
          if (declares || before === "set") locals.add(token);
          continue;
        }
        (next === "(" ? mentions.names : uncalled).add(token);
        if (next === "[" || next === "." && tokens[at + 2] === "get") mentions.searched.add(token);
        const asked = () => firstArgument(tokens, at) ?? COMPUTED;
        if (token === "var" && (next === "(" || next === ".")) mentions.vars.add(asked());
        if (token === "env_var") mentions.envVars.add(asked());
        if (token === "dispatch" && next === "(") mentions.names.add(asked());
      }
    }
  }
  read(template);
  for (const name of uncalled) if (!locals.has(name)) mentions.names.add(name);
  return mentions;
}
function requiredVariables(template) {
  return tagsOf(template).flatMap(
    ({ tokens }) => tokens.flatMap((token, at) => {
      const string = stringIn(token);
      if (hasJinja(string)) return requiredVariables(string);
      const [bracket, argument, closing, pipe, filter] = tokens.slice(at + 1, at + 6);
      const name = token === "env_var" && bracket === "(" && closing === ")" ? stringIn(argument) : void 0;
      return name === void 0 ? [] : { name, filter: pipe === "|" ? filter : void 0 };
    })
  );
}
function loneVariable(value) {
  const [tag] = tagsOf(value);
  const isWhole = tag?.kind === "expression" && tag.end - tag.start === value.length;
  return isWhole && tag.tokens[0] === "env_var" && tag.tokens[3] === ")" ? stringIn(tag.tokens[2]) : void 0;
}
function firstArgument(tokens, at) {
  const start = at + (tokens[at + 3] === "=" ? 4 : 2);
  return tokens[at + 1] === "(" && [",", ")"].includes(tokens[start + 1] ?? "") ? stringIn(tokens[start]) : void 0;
}

// src/project/texts-in.ts
function textsIn(value) {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

// src/dbt/profile-check.ts
function checkProfile(target, adapter, unattended) {
  const unset = target.unsetVariables.map(
    ({ name, field, place }) => error(
      `Target "${target.name}" takes ${field} from the variable ${name}, which is not set.`,
      unattended ? `Add a line ${name}=... to env, or to secret-env (the workflow's secret DBT_ENV).` : `Set ${name}.`,
      place
    )
  );
  const missing = adapter.requiredFields.filter((choices) => !choices.some((field) => isWritten(target, field))).map(
    (choices) => error(`Target "${target.name}" has no ${choices.join(" or ")}.`, `Add ${choices[0]} to it.`, target.place)
  );
  return [...unset, ...missing, ...unattended ? checkUnattended(target, adapter) : []];
}
function isWritten({ written, fields }, field) {
  return (valueAt(written, field.split(".")) ?? valueAt(fields, field.split(".")) ?? null) !== null;
}
function checkUnattended(target, { requiredFields, browser }) {
  const empty = requiredFields.flatMap((choices) => {
    const paths = choices.filter((field) => isWritten(target, field)).map((field) => field.split("."));
    const [path] = paths;
    if (path === void 0 || !paths.every((each) => valueAt(target.fields, each) === "")) return [];
    const name = loneVariable(String(valueAt(target.written, path)));
    if (name === void 0) return [];
    return error(
      `Target "${target.name}" takes ${path.join(".")} from the variable ${name}, which is empty.`,
      `Check that its secret exists and reaches this job. If it is meant to be empty, write env_var("${name}", "").`,
      target.place
    );
  });
  if (browser === void 0) return empty;
  const cause = `Target "${target.name}" logs in through a browser (${browser.setting}), and nobody is here to use one.`;
  return [...empty, error(cause, browser.instead, target.place)];
}
function profileSecrets(target, adapter, env) {
  const inFields = adapter.secretFields.map(
    (path) => (
      // A text on the way holds the secret in a form of its own, such as a key file in base64.
      path.split(".").reduce((value, key) => typeof value === "string" ? value : Object(value)[key], target.fields)
    )
  );
  const inVariables = (adapter.secretVariables ?? []).map((name) => env[name]);
  return [...inFields, ...inVariables, adapter.secretsWithin?.(target.fields)].flatMap(textsIn);
}

export {
  COMPUTED,
  mentionsIn,
  requiredVariables,
  loneVariable,
  textsIn,
  checkProfile,
  profileSecrets
};

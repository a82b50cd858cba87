import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/dbt/words.ts
var DBT_COMMANDS = [
  "build",
  "clean",
  "clone",
  "compile",
  "debug",
  "deps",
  "docs",
  "init",
  "list",
  "ls",
  "parse",
  "retry",
  "run",
  "run-operation",
  "seed",
  "show",
  "snapshot",
  "source",
  "test"
];
var WRITING_COMMANDS = /* @__PURE__ */ new Set(["build", "clone", "retry", "run", "seed", "snapshot"]);
var TAKES_VALUE = /^(-r|--(log-(path|(level|format)(-file)?)|(defer-)?state|record-timing-info|partial-parse-file-path))$/;
function dbtCommandOf(words, commands = DBT_COMMANDS) {
  return words.find((word, at) => commands.includes(word) && !TAKES_VALUE.test(words[at - 1] ?? ""));
}
function takeFlag(words, names, arity) {
  const result = { taken: [], values: [], rest: [] };
  let open = false;
  for (const word of words) {
    if (open && !word.startsWith("-")) {
      result.taken.push(word);
      result.values.push(word);
      open = arity === "many";
      continue;
    }
    const glued = arity === "none" ? void 0 : names.map(gluedPrefix).find((prefix) => word.startsWith(prefix));
    if (names.includes(word)) {
      result.taken.push(word);
      open = arity !== "none";
    } else if (glued !== void 0) {
      result.taken.push(word);
      result.values.push(word.slice(glued.length));
      open = arity === "many";
    } else {
      result.rest.push(word);
      open = false;
    }
  }
  return result;
}
function gluedPrefix(name) {
  return name.startsWith("--") ? `${name}=` : name;
}

export {
  DBT_COMMANDS,
  WRITING_COMMANDS,
  dbtCommandOf,
  takeFlag
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/dbt/args.ts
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
function dbtCommandOf(args, commands = DBT_COMMANDS) {
  return args.find((arg, at) => commands.includes(arg) && !TAKES_VALUE.test(args[at - 1] ?? ""));
}
function takeFlag(args, names, arity) {
  const result = { taken: [], values: [], rest: [] };
  let open = false;
  for (const arg of args) {
    if (open && !arg.startsWith("-")) {
      result.taken.push(arg);
      result.values.push(arg);
      open = arity === "many";
      continue;
    }
    const glued = arity === "none" ? void 0 : names.map(gluedPrefix).find((prefix) => arg.startsWith(prefix));
    if (names.includes(arg)) {
      result.taken.push(arg);
      open = arity !== "none";
    } else if (glued !== void 0) {
      result.taken.push(arg);
      result.values.push(arg.slice(glued.length));
      open = arity === "many";
    } else {
      result.rest.push(arg);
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

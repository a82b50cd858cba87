import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  parseVars
} from "./chunk-PXTDEUF3.js";
import {
  takeFlag
} from "./chunk-YG6EAOKM.js";
import {
  closestMatch,
  suggestName
} from "./chunk-VE7AZKXN.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/commands/call.ts
import { parseArgs } from "node:util";
function takeSettings(commandLine) {
  let args = [...commandLine];
  function take(...names) {
    const { taken, values, rest } = takeFlag(args, names, "one");
    if (taken.filter((arg) => arg.startsWith("-")).length > values.length || values.includes("")) {
      fail(`${names[0]} has no value.`, "Give it one, or leave the flag out.");
    }
    args = rest;
    return values.at(-1);
  }
  const vars = take("--vars");
  const settings = {
    projectDir: take("--project-dir"),
    profilesDir: take("--profiles-dir"),
    profile: take("--profile"),
    target: take("--target", "-t"),
    vars: vars === void 0 ? {} : parseVars(vars),
    targetSchema: take("--target-schema"),
    dialect: take("--dialect"),
    stateStore: take("--state-store"),
    reportFile: take("--report"),
    dryRun: args.includes("--dry-run")
  };
  return { args: args.filter((arg) => arg !== "--dry-run"), settings };
}
var OWN_FLAGS = ["--only-stale", "--dry-run", "--target-schema", "--state-store", "--dialect"];
function refuseMisspeltFlags(args) {
  for (const arg of args.filter((each) => each.startsWith("--"))) {
    const flag = arg.replace(/=.*/s, "");
    const meant = closestMatch(flag, OWN_FLAGS, { maxDistance: 2 });
    if (meant === void 0 || meant === arg) continue;
    if (meant === flag) fail(`${flag} takes no value.`, "Give the flag alone, or leave it out.");
    fail(`There is no option ${flag}.`, `Did you mean "${meant}"?`);
  }
}
function parseOptions(call, options) {
  const args = call.args.toSpliced(call.args.indexOf(call.name), 1);
  const seeHelp = `See dbt-ts ${call.name} --help.`;
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== "option" || token.name in options) continue;
    const known = Object.keys(options).map((name) => `--${name}`);
    fail(`${call.name} has no option ${token.rawName}.`, known.length ? suggestName(token.rawName, known) : seeHelp);
  }
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (cause) {
    return fail(cause.message, seeHelp);
  }
}

export {
  takeSettings,
  refuseMisspeltFlags,
  parseOptions
};

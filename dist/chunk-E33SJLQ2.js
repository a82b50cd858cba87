import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  commonOptions,
  usage
} from "./chunk-ZEWFDS2P.js";
import {
  resultOfThrown,
  stoppedBy
} from "./chunk-XFZAOERV.js";
import {
  refuseMisspeltFlags,
  takeSettings
} from "./chunk-VI5VTHYJ.js";
import {
  DBT_COMMANDS,
  dbtCommandOf
} from "./chunk-DAI7QX6V.js";
import {
  nearestName
} from "./chunk-DE2BVKDR.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";

// src/commands/run-command.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
var OWN_COMMANDS = {
  precompile: () => import("./precompile-2KYW762B.js"),
  declare: () => import("./declare-W2ON2DTN.js"),
  schedule: () => import("./schedule-OKM2EOGB.js"),
  review: () => import("./review-JU3CKTJ5.js"),
  setup: () => import("./setup-3FYXFOG4.js")
};
async function runCommand(commandLine, host) {
  let reportFile;
  let result;
  try {
    const { words, settings } = takeSettings(commandLine);
    reportFile = settings.reportFile;
    result = await dispatch({ name: commandNameIn(words), words, settings }, host);
  } catch (thrown) {
    result = resultOfThrown(thrown);
  }
  const { view, ...data } = result;
  const redacted = host.secrets.redactAll(data);
  try {
    if (reportFile !== void 0) writeReport(resolve(host.cwd, reportFile), redacted);
  } catch (thrown) {
    return { ...redacted, ...stoppedBy([...redacted.diagnostics, ...resultOfThrown(thrown).diagnostics]), view };
  }
  return { ...redacted, view };
}
function commandNameIn(words) {
  const names = [...Object.keys(OWN_COMMANDS), ...DBT_COMMANDS];
  const [first = "help"] = words;
  const name = first.startsWith("-") ? dbtCommandOf(words, names) ?? "help" : first;
  if (name === "help" && first !== "help" && !asksForHelp(words)) {
    fail(`There is no command before ${first}.`, "Start with one, such as build. dbt-ts --help lists them.");
  }
  const meant = names.includes(name) || name === "help" ? void 0 : nearestName(name, names);
  if (meant !== void 0) fail(`There is no command "${name}".`, `Did you mean "${meant}"?`);
  return name;
}
async function dispatch(call, host) {
  const topic = call.name === "help" ? call.words[1] : void 0;
  if (call.name === "help" && topic === void 0) return helpResult(usage);
  const { command } = await loaderFor({ ...call, name: topic ?? call.name })();
  if (topic !== void 0 || asksForHelp(call.words)) return helpResult(command.help);
  refuseMisspeltFlags(call.words);
  return command.run(call, host);
}
function asksForHelp(words) {
  return words.includes("--help") || words.includes("-h");
}
function loaderFor({ name, words }) {
  if (Object.hasOwn(OWN_COMMANDS, name)) return OWN_COMMANDS[name];
  if (name === "init") return () => import("./init-G3XKV55J.js");
  return words.includes("--only-stale") ? () => import("./only-stale-TRBY36MD.js") : () => import("./dbt-JN4W3NMA.js");
}
function helpResult(help) {
  const text = () => `${help.trimEnd()}

${commonOptions}`;
  return { status: "success", exitCode: 0, summary: "", diagnostics: [], view: { text, markdown: () => "" } };
}
function writeReport(file, report) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(report, void 0, 2)}
`);
}

// src/github/context.ts
function gitHubFromEnvironment(env) {
  const [, owner, repo] = env.GITHUB_REPOSITORY?.trim().match(/^([^/]+)\/([^/]+)$/) ?? [];
  const token = env.GITHUB_TOKEN?.trim();
  if (!owner || !repo || !token) return void 0;
  return {
    apiUrl: env.GITHUB_API_URL || "https://api.github.com",
    serverUrl: env.GITHUB_SERVER_URL || "https://github.com",
    owner,
    repo,
    token
  };
}

// src/dbt/secrets.ts
var MASK = "***";
var SHORTEST_SECRET_LINE = 4;
var SHORTEST_FOLDED_SECRET = 9;
var OWN_WORD_KEYS = /* @__PURE__ */ new Set([
  "status",
  "severity",
  "kind",
  "resourceType",
  "file",
  "effect",
  "part",
  "sourceReason",
  "refreshReason"
]);
var Secrets = class {
  #forms = /* @__PURE__ */ new Set();
  #onAdd;
  #pattern;
  /** `onAdd` hears of each new spelling, so that a host can mask its log. */
  constructor(onAdd) {
    this.#onAdd = onAdd;
  }
  add(secret) {
    for (const form of spellings(secret)) {
      if (this.#forms.has(form)) continue;
      this.#forms.add(form);
      this.#pattern = void 0;
      this.#onAdd?.(form);
    }
  }
  redact(text) {
    if (this.#forms.size === 0) return text;
    this.#pattern ??= new RegExp(
      [...this.#forms].sort((a, b) => b.length - a.length).map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"),
      "g"
    );
    return text.replace(this.#pattern, MASK);
  }
  /** A copy of plain data with every text redacted. */
  redactAll(data) {
    if (this.#forms.size === 0 || data === void 0) return data;
    return JSON.parse(
      JSON.stringify(data),
      (key, value) => typeof value === "string" && !OWN_WORD_KEYS.has(key) ? this.redact(value) : value
    );
  }
};
function spellings(secret) {
  const whole = secret.trim();
  if (whole === "") return [];
  const lines = whole.split(/\r?\n/).map((line) => line.trim());
  return [
    whole,
    ...lines.filter((line) => line.length >= SHORTEST_SECRET_LINE),
    ...whole.length >= SHORTEST_FOLDED_SECRET ? [whole.toLowerCase(), whole.toUpperCase()] : [],
    whole.replaceAll("'", "''"),
    whole.replace(/['\\]/g, "\\$&"),
    JSON.stringify(whole).slice(1, -1),
    encodeURIComponent(whole),
    Buffer.from(whole).toString("base64")
  ];
}

export {
  runCommand,
  gitHubFromEnvironment,
  Secrets
};

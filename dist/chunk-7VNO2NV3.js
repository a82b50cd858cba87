import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  require_cross_spawn
} from "./chunk-CWNAUOPD.js";
import {
  require_lib
} from "./chunk-MUGUNYFR.js";
import {
  withPythonPath
} from "./chunk-JJ32ULVT.js";
import {
  attempt,
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";
import {
  __toESM
} from "./chunk-ZGHNSVHA.js";

// src/dbt/on-path.ts
var import_which = __toESM(require_lib(), 1);

// src/dbt/ask-version.ts
var import_cross_spawn = __toESM(require_cross_spawn(), 1);
import { stripVTControlCharacters } from "node:util";
var LINES_OF_REASON = 15;
var TIMEOUT_MS = 12e4;
var LOG_SETTING = /^DBT_(ENGINE_)?(QUIET|LOG_)/;
var known = /* @__PURE__ */ new Map();
function askVersion(executable, caller) {
  const key = `${executable}
${caller.cwd}`;
  const version = known.get(key) ?? ask(executable, caller);
  known.set(key, version);
  return version;
}
function ask(executable, caller) {
  const first = outputOf(executable, ["debug", "--config-dir"], caller);
  const listed = first.match(/^dbt-ts-packages:(.*)$/m)?.[1];
  const packages = listed && JSON.parse(listed);
  const release = packages?.["dbt-core"] ?? packages?.dbt ?? first.match(/Running with dbt=(\d\S*)/)?.[1] ?? // dbt 2 has no such flag, and heads its help with its version.
  outputOf(executable, ["--help"], caller).match(/^dbt\S* (\d+\.\d[^\s:]*)/m)?.[1] ?? fail(
    `${executable} does not say which dbt it is:
${first.trim().split("\n").slice(-LINES_OF_REASON).join("\n")}`,
    "Mend that installation, or take it off PATH, and dbt-ts installs its own. The dbt Cloud CLI cannot be used."
  );
  const [major = 0, minor = 0] = release.split(".").map((part) => Number.parseInt(part, 10));
  return { major, minor, packages: packages ?? { "dbt-core": release }, readsPythonPath: packages !== void 0 };
}
function outputOf(executable, args, { cwd, env }) {
  const plain = Object.fromEntries(Object.entries(env).filter(([name]) => !LOG_SETTING.test(name)));
  const { error, stdout, stderr } = import_cross_spawn.default.sync(executable, args, {
    cwd,
    env: { ...withPythonPath(plain, "ask_version"), DBT_LOG_LEVEL_FILE: "none", DO_NOT_TRACK: "1" },
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    timeout: TIMEOUT_MS
  });
  if (error) fail(`Could not start ${executable}: ${error.message}.`, "Check that it is installed and may be run.");
  return stripVTControlCharacters(stdout + stderr);
}

// src/dbt/on-path.ts
function dbtOnPath(choice) {
  const { env, install = [] } = choice;
  const found = import_which.default.sync("dbt", { path: env.PATH, nothrow: true }) ?? void 0;
  if (found === void 0 || install.length === 0) return found;
  if (!install.every((line) => /^dbt-[\w-]+==[\w.]+$/.test(line))) return void 0;
  const version = attempt(() => askVersion(found, choice));
  const has = Object.entries((isDiagnostic(version) ? void 0 : version.packages) ?? {}).map((pin) => pin.join("=="));
  return install.every((line) => has.includes(line)) ? found : void 0;
}

export {
  askVersion,
  dbtOnPath
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  split
} from "./chunk-GZUCSVMJ.js";
import {
  dbtOnPath
} from "./chunk-UCV6YR4W.js";
import {
  shortHash
} from "./chunk-YGGE4KMU.js";
import {
  require_proper_lockfile
} from "./chunk-NARJIGNW.js";
import {
  require_lib
} from "./chunk-MUGUNYFR.js";
import {
  getExecOutput
} from "./chunk-Y7DJSOBP.js";
import {
  takeFlag
} from "./chunk-DAI7QX6V.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";
import {
  __toESM
} from "./chunk-ZGHNSVHA.js";

// src/dbt/environment.ts
var import_proper_lockfile = __toESM(require_proper_lockfile(), 1);
import { existsSync as existsSync2, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join as join2, resolve } from "node:path";

// src/dbt/python.ts
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
var import_which = __toESM(require_lib(), 1);
async function runPython(executable, words, env, cwd) {
  const { exitCode, stdout, stderr } = await getExecOutput(`"${executable}"`, [...words], {
    cwd,
    env,
    silent: true,
    ignoreReturnCode: true
  });
  return { exitCode, output: stdout + stderr };
}
async function findPython(minors, purpose, env) {
  const seen = /* @__PURE__ */ new Set();
  for (const candidate of candidates(minors, env)) {
    const script = "import platform, sys; print(platform.python_version()); print(sys.executable)";
    const { exitCode, output } = await runPython(candidate, ["-I", "-c", script], env);
    const [version, executable] = output.split(/\r?\n/);
    if (exitCode !== 0 || !version || !executable) continue;
    if (minors.some((minor) => version.startsWith(`${minor}.`))) return { executable, version };
    seen.add(version);
  }
  const found = seen.size > 0 ? `only ${[...seen].join(", ")}` : "none";
  return fail(
    `${purpose} needs Python ${[...minors].sort().join(" or ")}, and this machine has ${found}.`,
    `Install Python ${minors[0]} and put it on PATH. In a workflow, use actions/setup-python.`
  );
}
function* candidates(minors, env) {
  for (const name of ["python3", "python", ...minors.map((minor) => `python${minor}`)]) {
    const found = import_which.default.sync(name, { path: env.PATH, nothrow: true });
    if (found !== null) yield found;
  }
  const shelves = [
    { dir: env.RUNNER_TOOL_CACHE && join(env.RUNNER_TOOL_CACHE, "Python"), inner: process.arch },
    { dir: env.PYENV_ROOT && join(env.PYENV_ROOT, "versions"), inner: "" }
  ];
  const program = process.platform === "win32" ? "python.exe" : join("bin", "python3");
  for (const minor of minors) {
    for (const { dir, inner } of shelves) {
      if (!dir || !existsSync(dir)) continue;
      const versions = readdirSync(dir).filter((version) => version.startsWith(`${minor}.`));
      yield* versions.map((version) => join(dir, version, inner, program)).filter(existsSync);
    }
  }
}

// src/dbt/environment.ts
var READY_FILE = "dbt-ts-ready";
var LINES_OF_REASON = 15;
var DOWNLOADING_PACKAGE = "dbt-core-experimental-parser";
function cacheDir(env) {
  return resolve(env.DBT_TS_CACHE_DIR || join2(env.XDG_CACHE_HOME || join2(homedir(), ".cache"), "dbt-ts"));
}
function programIn(environment, name) {
  return process.platform === "win32" ? join2(environment, "Scripts", `${name}.exe`) : join2(environment, "bin", name);
}
async function ensureEnvironment(spec, context) {
  const words = spec.requirements.flatMap((line) => line.startsWith("-") ? split(line) : [line]);
  const listFiles = takeFlag(words, ["-r", "--requirement", "-c", "--constraint"], "one").values.map((file) => resolve(context.cwd, file)).filter(existsSync2);
  const name = `${spec.name}-${hashOf([words, spec.pythons, listFiles.map((file) => readFileSync(file, "utf8"))])}`;
  const dir = join2(cacheDir(context.env), "environments", name);
  if (isReady(dir)) return dir;
  const wanted = spec.requirements.join(" ");
  const python = await findPython(spec.pythons, wanted, context.env);
  mkdirSync(dirname(dir), { recursive: true });
  const release = await (0, import_proper_lockfile.lock)(dir, {
    realpath: false,
    stale: 6e4,
    retries: { forever: true, minTimeout: 1e3, maxTimeout: 1e3 }
  });
  try {
    if (isReady(dir)) return dir;
    const key = `dbt-ts-${name}-${hashOf([dir, python, process.platform, process.arch])}`;
    await context.environmentCache?.restore(dir, key);
    if (isReady(dir)) return dir;
    context.log.info(`Installing ${wanted} with Python ${python.version} into ${dir}. This happens once.`);
    await install(dir, words, python, spec, context);
    await context.environmentCache?.save(dir, key);
    return dir;
  } finally {
    await release();
  }
}
function isReady(dir) {
  return existsSync2(join2(dir, READY_FILE)) && existsSync2(programIn(dir, "python"));
}
async function install(dir, words, python, spec, { cwd, env, log }) {
  const pip = ["-m", "pip", "install", "--quiet", "--no-input", "--disable-pip-version-check", ...words];
  let run = await runPython(python.executable, ["-m", "venv", "--clear", dir], env);
  if (run.exitCode === 0) run = await runPython(programIn(dir, "python"), pip, env, cwd);
  if (run.exitCode !== 0 && run.output.includes(DOWNLOADING_PACKAGE) && run.output.includes("failed to download")) {
    log.info(`${DOWNLOADING_PACKAGE} could not reach GitHub. Taking the newest dbt that installs without it.`);
    run = await runPython(programIn(dir, "python"), [...pip, "--only-binary", DOWNLOADING_PACKAGE], env, cwd);
  }
  if (run.exitCode !== 0) {
    rmSync(dir, { recursive: true, force: true });
    const reason = run.output.trim().split("\n").slice(-LINES_OF_REASON).join("\n");
    fail(
      `Could not install ${spec.requirements.join(" ")} with Python ${python.version}:
${reason}`,
      `It needs Python ${[...spec.pythons].sort().join(" or ")}. Mend what pip reports, or put your own dbt on PATH.`
    );
  }
  writeFileSync(join2(dir, READY_FILE), "");
}
function hashOf(value) {
  return shortHash(JSON.stringify(value), 12);
}

// src/dbt/locate.ts
async function locateDbt(adapter, context) {
  const onPath = dbtOnPath(context);
  if (onPath !== void 0) return onPath;
  const chosen = context.install?.length ? context.install : void 0;
  if (chosen === void 0 && adapter.requirements.length === 0) {
    fail(
      `There is no dbt on PATH, and dbt-ts does not know which package has the adapter "${adapter.type}".`,
      "Check the profile's type. For another adapter, name its package in the action's input install, or put dbt on PATH."
    );
  }
  const reason = chosen ? "" : "There is no dbt on PATH. ";
  const environment = await ensureEnvironment(
    { name: adapter.type, requirements: chosen ?? adapter.requirements, pythons: adapter.pythons },
    { ...context, log: { info: (line) => context.log.info(reason + line) } }
  );
  return programIn(environment, "dbt");
}

export {
  locateDbt
};

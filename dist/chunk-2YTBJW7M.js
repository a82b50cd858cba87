import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  split
} from "./chunk-GZUCSVMJ.js";
import {
  require_proper_lockfile
} from "./chunk-NARJIGNW.js";
import {
  shortHash
} from "./chunk-3QBDPAST.js";
import {
  require_lib
} from "./chunk-MUGUNYFR.js";
import {
  getExecOutput
} from "./chunk-KS7E6U5D.js";
import {
  takeFlag
} from "./chunk-YG6EAOKM.js";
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
async function runPython(executable, args, env, cwd) {
  const { exitCode, stdout, stderr } = await getExecOutput(`"${executable}"`, [...args], {
    cwd,
    env,
    silent: true,
    ignoreReturnCode: true
  });
  return { exitCode, output: stdout + stderr };
}
async function findPython(minors, purpose, env, lastResort = []) {
  const seen = [];
  const isOf = ({ version }, minor) => version.startsWith(`${minor}.`);
  for (const candidate of candidates([...minors, ...lastResort], env)) {
    const script = "import platform, sys; print(platform.python_version()); print(sys.executable)";
    const { exitCode, output } = await runPython(candidate, ["-I", "-X", "utf8", "-c", script], env);
    const [version, executable] = output.split(/\r?\n/);
    if (exitCode !== 0 || !version || !executable) continue;
    if (minors.some((minor) => isOf({ executable, version }, minor))) return { executable, version };
    seen.push({ executable, version });
  }
  const [other] = lastResort.flatMap((minor) => seen.filter((python) => isOf(python, minor)));
  if (other !== void 0) return other;
  const found = seen.length > 0 ? `only ${[...new Set(seen.map(({ version }) => version))].join(", ")}` : "none";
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
  const args = spec.requirements.flatMap((line) => line.startsWith("-") ? split(line) : [line]);
  const name = `${spec.name}-${hashOf([args, spec.pythons, [...readLists(args, context.cwd).values()]])}`;
  const dir = join2(cacheDir(context.env), "environments", name);
  if (isReady(dir)) return dir;
  const wanted = spec.requirements.join(" ");
  const python = await findPython(spec.pythons, wanted, context.env, spec.lastResort);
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
    await install(dir, args, python, spec, context);
    await context.environmentCache?.save(dir, key);
    return dir;
  } finally {
    await release();
  }
}
function readLists(args, dir, texts = /* @__PURE__ */ new Map()) {
  for (const name of takeFlag(args, ["-r", "--requirement", "-c", "--constraint"], "one").values) {
    const file = resolve(dir, name);
    if (texts.has(file) || !existsSync2(file)) continue;
    const bytes = readFileSync(file);
    const text = bytes.toString(bytes[0] === 255 ? "utf16le" : "utf8");
    texts.set(file, text);
    const options = text.split("\n").filter((line) => line.trim().startsWith("-"));
    const parts = options.flatMap((line) => line.match(/"[^"]*"|'[^']*'|\S+/g) ?? []);
    readLists(
      parts.map((part) => part.replace(/^(["'])(.*)\1$/, "$2")),
      dirname(file),
      texts
    );
  }
  return texts;
}
function isReady(dir) {
  return existsSync2(join2(dir, READY_FILE)) && existsSync2(programIn(dir, "python"));
}
async function install(dir, args, python, spec, { cwd, env, log }) {
  const pip = ["-m", "pip", "install", "--quiet", "--no-input", "--disable-pip-version-check", ...args];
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

export {
  programIn,
  ensureEnvironment,
  readLists
};

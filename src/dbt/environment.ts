import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { lock } from "proper-lockfile";
import { split } from "shlex";
import { fail } from "../diagnostics/diagnostic.ts";
import type { Env } from "../project/project.ts";
import { shortHash } from "../project/short-hash.ts";
import { takeFlag } from "./args.ts";
import type { Log } from "./log.ts";
import { findPython, type Python, runPython } from "./python.ts";

const READY_FILE = "dbt-ts-ready";
const LINES_OF_REASON = 15;
/** dbt-core 1.12 depends on this. Its newest releases download a binary from GitHub while they install. */
const DOWNLOADING_PACKAGE = "dbt-core-experimental-parser";

export interface EnvironmentSpec {
  readonly name: string;
  /** As lines of a requirements file. */
  readonly requirements: readonly string[];
  /** Minor versions, most preferred first. */
  readonly pythons: readonly string[];
  /** Taken only where the machine has none of `pythons`. */
  readonly lastResort?: readonly string[];
}

export interface EnvironmentCache {
  restore(dir: string, key: string): Promise<void>;
  save(dir: string, key: string): Promise<void>;
}

export interface InstallContext {
  readonly cwd: string;
  readonly env: Env;
  readonly log: Pick<Log, "info">;
  readonly environmentCache?: EnvironmentCache;
}

export function cacheDir(env: Env): string {
  return resolve(env.DBT_TS_CACHE_DIR || join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "dbt-ts"));
}

export function programIn(environment: string, name: string): string {
  return process.platform === "win32" ? join(environment, "Scripts", `${name}.exe`) : join(environment, "bin", name);
}

/** The folder of a virtual environment that holds these requirements, installed on first use. */
export async function ensureEnvironment(spec: EnvironmentSpec, context: InstallContext): Promise<string> {
  const args = spec.requirements.flatMap((line) => (line.startsWith("-") ? split(line) : [line]));
  const name = `${spec.name}-${hashOf([args, spec.pythons, [...readLists(args, context.cwd).values()]])}`;
  const dir = join(cacheDir(context.env), "environments", name);
  if (isReady(dir)) return dir;

  const wanted = spec.requirements.join(" ");
  const python = await findPython(spec.pythons, wanted, context.env, spec.lastResort);
  mkdirSync(dirname(dir), { recursive: true });
  const release = await lock(dir, {
    realpath: false,
    stale: 60_000,
    retries: { forever: true, minTimeout: 1000, maxTimeout: 1000 },
  });
  try {
    if (isReady(dir)) return dir;
    // An environment works only at its own path, beside the interpreter that made it.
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

/** The text of each file that pip reads for these arguments. One file can name further ones. */
export function readLists(
  args: readonly string[],
  dir: string,
  texts = new Map<string, string>(),
): Map<string, string> {
  for (const name of takeFlag(args, ["-r", "--requirement", "-c", "--constraint"], "one").values) {
    const file = resolve(dir, name);
    if (texts.has(file) || !existsSync(file)) continue;
    const bytes = readFileSync(file);
    // `pip freeze > file` in Windows PowerShell writes UTF-16, which pip reads.
    const text = bytes.toString(bytes[0] === 0xff ? "utf16le" : "utf8");
    texts.set(file, text);
    const options = text.split("\n").filter((line) => line.trim().startsWith("-"));
    const parts = options.flatMap((line) => line.match(/"[^"]*"|'[^']*'|\S+/g) ?? []);
    readLists(
      parts.map((part) => part.replace(/^(["'])(.*)\1$/, "$2")),
      dirname(file),
      texts,
    );
  }
  return texts;
}

function isReady(dir: string): boolean {
  return existsSync(join(dir, READY_FILE)) && existsSync(programIn(dir, "python"));
}

async function install(
  dir: string,
  args: readonly string[],
  python: Python,
  spec: EnvironmentSpec,
  { cwd, env, log }: InstallContext,
): Promise<void> {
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
      `Could not install ${spec.requirements.join(" ")} with Python ${python.version}:\n${reason}`,
      `It needs Python ${[...spec.pythons].sort().join(" or ")}. Mend what pip reports, or put your own dbt on PATH.`,
    );
  }
  writeFileSync(join(dir, READY_FILE), "");
}

function hashOf(value: unknown): string {
  return shortHash(JSON.stringify(value), 12);
}

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { getExecOutput } from "@actions/exec";
import which from "which";
import { fail } from "../diagnostics/diagnostic.ts";
import type { Env } from "../project/project.ts";

export interface Python {
  readonly executable: string;
  /** Such as "3.12.7". */
  readonly version: string;
}

export interface PythonRun {
  readonly exitCode: number;
  readonly output: string;
}

export async function runPython(
  executable: string,
  args: readonly string[],
  env: Env,
  cwd?: string,
): Promise<PythonRun> {
  // exec splits its first argument at spaces, unless it is quoted.
  const { exitCode, stdout, stderr } = await getExecOutput(`"${executable}"`, [...args], {
    cwd,
    env: env as Record<string, string>,
    silent: true,
    ignoreReturnCode: true,
  });
  return { exitCode, output: stdout + stderr };
}

/** A Python of one of these minor versions: the one on PATH if it will do, else the most preferred. */
export async function findPython(
  minors: readonly string[],
  purpose: string,
  env: Env,
  lastResort: readonly string[] = [],
): Promise<Python> {
  const seen: Python[] = [];
  const isOf = ({ version }: Python, minor: string): boolean => version.startsWith(`${minor}.`);
  for (const candidate of candidates([...minors, ...lastResort], env)) {
    // A version manager's shim can exist and fail, so each candidate has to answer.
    const script = "import platform, sys; print(platform.python_version()); print(sys.executable)";
    const { exitCode, output } = await runPython(candidate, ["-I", "-X", "utf8", "-c", script], env);
    const [version, executable] = output.split(/\r?\n/);
    if (exitCode !== 0 || !version || !executable) continue;
    if (minors.some((minor) => isOf({ executable, version }, minor))) return { executable, version };
    seen.push({ executable, version });
  }
  const [other] = lastResort.flatMap((minor) => seen.filter((python) => isOf(python, minor)));
  if (other !== undefined) return other;
  const found = seen.length > 0 ? `only ${[...new Set(seen.map(({ version }) => version))].join(", ")}` : "none";
  return fail(
    `${purpose} needs Python ${[...minors].sort().join(" or ")}, and this machine has ${found}.`,
    `Install Python ${minors[0]} and put it on PATH. In a workflow, use actions/setup-python.`,
  );
}

function* candidates(minors: readonly string[], env: Env): Generator<string> {
  for (const name of ["python3", "python", ...minors.map((minor) => `python${minor}`)]) {
    const found = which.sync(name, { path: env.PATH, nothrow: true });
    if (found !== null) yield found;
  }
  const shelves = [
    { dir: env.RUNNER_TOOL_CACHE && join(env.RUNNER_TOOL_CACHE, "Python"), inner: process.arch },
    { dir: env.PYENV_ROOT && join(env.PYENV_ROOT, "versions"), inner: "" },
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

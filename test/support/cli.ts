import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { repoRoot, tempDir } from "./project.ts";
import { dbtEnvironment, testEnv } from "./python.ts";

export const cliFile = join(repoRoot, "dist", "cli.js");

export interface RunOptions {
  cwd: string;
  env?: Record<string, string | undefined>;
  /** Its own process group, so that a test can signal it as a terminal or a runner would. */
  detached?: boolean;
}

/** Starts a program without blocking, so that a server in the test's own process can answer it. */
export function start(program: string, words: string[], { cwd, env, detached }: RunOptions) {
  const child = spawn(program, words, {
    cwd,
    env: { ...testEnv, ...env },
    detached,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const seen = { stdout: "", stderr: "", output: "" };
  const news = new EventEmitter();
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      seen[stream] += text;
      seen.output += text;
      news.emit("output");
    });
  }
  const finished = once(child, "close").then(([exitCode, signal]) => ({ exitCode, signal, ...seen }));
  async function waitFor(pattern: RegExp) {
    while (!pattern.test(seen.output)) {
      const ended = await Promise.race([once(news, "output").then(() => false), finished]);
      if (ended && !pattern.test(seen.output)) throw new Error(`Never saw ${pattern}:\n${seen.output}`);
    }
  }
  return { child, finished, waitFor };
}

/** PATH with the shared dbt first. In a test that needs only Node, it has the dbt of jest/only-node.ts. */
export async function pathWithDbt(): Promise<string> {
  if (process.env.ONLY_NODE) return testEnv.PATH;
  return (await dbtEnvironment()).bin + delimiter + testEnv.PATH;
}

/** Starts dist/cli.js with the shared dbt on PATH, unless `env` has a PATH. */
export async function startCli(words: string[], options: RunOptions) {
  const env = { PATH: options.env?.PATH ?? (await pathWithDbt()), ...options.env };
  return start(process.execPath, [cliFile, ...words], { ...options, env });
}

/** Runs dist/cli.js to its end. `report` is what `--report` wrote. */
export async function runCli(words: string[], options: RunOptions) {
  const reportFile = join(tempDir(), "report.json");
  const run = await (await startCli([...words, "--report", reportFile], options)).finished;
  return { ...run, report: existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, "utf8")) : undefined };
}

/** Runs plain dbt, to compare with. */
export async function runDbt(words: string[], options: RunOptions) {
  return start((await dbtEnvironment()).program("dbt"), words, options).finished;
}

/** Throws with the whole output, which says more than a failed comparison of exit codes. */
export function expectExit<Run extends { exitCode: number; output: string }>(run: Run, exitCode = 0): Run {
  if (run.exitCode !== exitCode) throw new Error(`Expected exit code ${exitCode}, got ${run.exitCode}:\n${run.output}`);
  return run;
}

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { fail } from "../diagnostics/diagnostic.ts";
import type { Env } from "../project/project.ts";
import { dbtCommandOf } from "./args.ts";
import { type Child, startChild } from "./child.ts";
import type { DbtResult } from "./dbt.ts";
import { deferSignals } from "./interruption.ts";

/** dbt cannot cancel a query that had yet to start when the signal came, and would then wait for its end. */
export const CANCEL_MS = 30_000;
const PROMPTING_COMMANDS: readonly string[] = ["deps", "init"];

export interface ProcessOptions {
  readonly cwd: string;
  readonly env: Env;
  /** Hands the child our own streams, so nothing is captured. */
  readonly inherit?: boolean;
  readonly onOutput?: (text: string, stream: "stdout" | "stderr") => void;
}

/** Runs dbt. When we are stopped it gets SIGINT, the only signal on which it cancels its queries. */
export function runProcess(executable: string, args: readonly string[], options: ProcessOptions): Promise<DbtResult> {
  let child: Child | undefined;
  async function run(): Promise<DbtResult> {
    if (process.platform === "win32") refuseLineBreaks(executable, args);
    child = startChild(executable, args, {
      cwd: options.cwd,
      env: options.env,
      stdio: options.inherit ? "inherit" : ["ignore", "pipe", "pipe"],
      signal: "SIGINT",
      graceMs: CANCEL_MS,
      prompts: process.stdin.isTTY && PROMPTING_COMMANDS.includes(dbtCommandOf(args) ?? ""),
    });
    const output = capture(child.process, options);
    const [code, signal] = await once(child.process, "close")
      .finally(child.release)
      .catch((cause: Error) =>
        fail(`Could not start ${executable}: ${cause.message}.`, "Check that it is installed and may be run."),
      );
    return { exitCode: code ?? 128 + constants.signals[signal as NodeJS.Signals], ...output };
  }
  return deferSignals(run, (reason) => child?.stop(reason === "SIGINT"));
}

function capture(child: ChildProcess, { onOutput }: ProcessOptions): Omit<DbtResult, "exitCode"> {
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    // Only whole lines are passed on, since a secret that is cut in two would not be found.
    let unfinished = "";
    child[stream]?.setEncoding("utf8").on("data", (text: string) => {
      output[stream] += text;
      const pending = unfinished + text;
      const end = pending.lastIndexOf("\n") + 1;
      unfinished = pending.slice(end);
      if (end > 0) onOutput?.(pending.slice(0, end), stream);
    });
    child[stream]?.on("end", () => unfinished && onOutput?.(unfinished, stream));
  }
  return output;
}

function refuseLineBreaks(executable: string, args: readonly string[]): void {
  const at = args.findIndex((arg) => /[\r\n]/.test(arg));
  if (at < 0 || !/\.(bat|cmd)$/i.test(executable)) return;
  fail(
    `The value of ${args[at - 1]} has a line break, which Windows cannot pass to ${executable}.`,
    "Write it on one line, or put dbt.exe first on PATH.",
  );
}

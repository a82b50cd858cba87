import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { fail } from "../diagnostics/diagnostic.ts";
import type { Env } from "../project/project.ts";
import type { DbtResult } from "./dbt.ts";
import { deferSignals } from "./interruption.ts";

/** dbt cannot cancel a query that had yet to start when the signal came, and would then wait for its end. */
const CANCEL_MS = 30_000;

export interface ProcessOptions {
  readonly cwd: string;
  readonly env: Env;
  /** Hands the child our own streams, so nothing is captured. */
  readonly inherit?: boolean;
  readonly onOutput?: (text: string, stream: "stdout" | "stderr") => void;
}

/** Runs dbt and passes signals on to it, which `@actions/exec` cannot do. */
export function runProcess(executable: string, args: readonly string[], options: ProcessOptions): Promise<DbtResult> {
  const child = spawn(executable, args, {
    cwd: options.cwd,
    env: options.env,
    stdio: options.inherit ? "inherit" : ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    // Only whole lines are passed on, since a secret that is cut in two would not be found.
    let unfinished = "";
    child[stream]?.setEncoding("utf8").on("data", (text: string) => {
      output[stream] += text;
      const pending = unfinished + text;
      const end = pending.lastIndexOf("\n") + 1;
      unfinished = pending.slice(end);
      if (end > 0) options.onOutput?.(pending.slice(0, end), stream);
    });
    child[stream]?.on("end", () => unfinished && options.onOutput?.(unfinished, stream));
  }

  let signals = 0;
  return deferSignals(
    async () => {
      const [code, signal] = await once(child, "close").catch((cause: Error) =>
        fail(`Could not start ${executable}: ${cause.message}.`, "Check that it is installed and may be run."),
      );
      return { exitCode: code ?? 128 + constants.signals[signal as NodeJS.Signals], ...output };
    },
    (signal) => {
      signals += 1;
      setTimeout(() => child.kill("SIGTERM"), CANCEL_MS).unref();
      if (signals > 1) child.kill("SIGTERM");
      // dbt cancels its queries on SIGINT alone. A terminal has sent it Ctrl-C already, and a second would cut that short.
      else if (signal !== "SIGINT" || !process.stderr.isTTY) child.kill("SIGINT");
    },
  );
}

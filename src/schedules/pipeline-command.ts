import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { startChild } from "../dbt/child.ts";
import type { Env } from "../project/project.ts";

const GRACE_MS = 5000;
const DRAIN_MS = 1000;

export interface CommandContext {
  readonly cwd: string;
  readonly env: Env;
  /** Stops the command and all that it started. */
  readonly signal: AbortSignal;
  onLine(line: string): void;
}

/** Gives the exit code, or the signal that ended the command. */
export async function runShellCommand(
  command: string,
  { cwd, env, signal, onLine }: CommandContext,
): Promise<number | string> {
  const child = startChild(command, [], {
    cwd,
    env,
    shell: true,
    stdio: ["ignore", "pipe", "pipe"],
    signal: "SIGTERM",
    graceMs: GRACE_MS,
  });
  const streams = [child.process.stdout, child.process.stderr] as Readable[];
  for (const input of streams) createInterface({ input }).on("line", onLine);
  const closed = new Promise((resolve) => child.process.once("close", resolve));

  const stop = (): void => child.stop();
  signal.addEventListener("abort", stop);
  try {
    const [exitCode, endedBy] = await once(child.process, "exit").finally(child.release);
    // Something that it left in the background can hold its output open for good.
    await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
    return exitCode ?? endedBy;
  } finally {
    signal.removeEventListener("abort", stop);
    for (const stream of streams) stream.destroy();
  }
}

// The guard runs the text of these functions, so they use nothing from outside but each other.

/** A process with all that it starts. */
export interface Tree {
  /** A process id. A negative one stands for the process group of that id. */
  readonly id: number;
  /** The signal that asks it to wind down. */
  readonly signal: "SIGINT" | "SIGTERM";
  /** How long it may take to do so. */
  readonly graceMs: number;
}

/** Whether anything was there to get the signal. */
export function sendSignal(id: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, signal);
  } catch (cause) {
    return (cause as NodeJS.ErrnoException).code === "EPERM";
  }
}

export function isRunning(id: number): boolean {
  const exists = sendSignal(id, 0);
  if (!exists || process.platform !== "linux") return exists;
  // In a container nothing may reap an orphan that has ended, and it then takes signals for good.
  const { readdirSync, readFileSync } = process.getBuiltinModule("node:fs");
  return (id > 0 ? [id] : readdirSync("/proc").map(Number).filter(Boolean)).some((pid) => {
    try {
      const [state, , group] = readFileSync(`/proc/${pid}/stat`, "latin1").replace(/.*\) /s, "").split(" ");
      return state !== "Z" && (id > 0 || Number(group) === -id);
    } catch {
      // /proc can hide another user's process.
      return id > 0 && sendSignal(id, 0);
    }
  });
}

export function killTree({ id }: Tree): void {
  if (process.platform === "win32") {
    const { spawnSync } = process.getBuiltinModule("node:child_process");
    spawnSync("taskkill", ["/pid", String(id), "/t", "/f"], { stdio: "ignore", windowsHide: true });
  }
  sendSignal(id, "SIGKILL");
}

/** Asks the tree to wind down, unless it `wasAsked`, and kills what is left after its grace. Windows cannot ask. */
export async function endTree(tree: Tree, wasAsked = false): Promise<void> {
  if (!wasAsked && process.platform === "win32") return killTree(tree);
  if (!wasAsked) sendSignal(tree.id, tree.signal);
  const killAt = Date.now() + tree.graceMs;
  while (isRunning(tree.id)) {
    if (Date.now() >= killAt) return killTree(tree);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

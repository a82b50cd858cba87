import type { ChildProcess, SpawnOptions } from "node:child_process";
import spawn from "cross-spawn";
import { guardPid, guardTree, releaseTree } from "./guard.ts";
import { endTree, killTree, sendSignal, type Tree } from "./process-tree.ts";

export interface ChildOptions extends Omit<SpawnOptions, "signal">, Omit<Tree, "id"> {
  /** Leaves it our terminal, where ssh asks for a passphrase. Then only the child itself can be stopped. */
  readonly prompts?: boolean;
}

/** A program that ends when this process does, with all that it has started. */
export interface Child {
  readonly process: ChildProcess;
  /** Asks it to wind down, and kills it if it does not, or at a second call. `byCtrlC` may have reached it already. */
  stop(byCtrlC?: boolean): void;
  /** To be called when it has exited. After `stop`, this waits for what it started. */
  release(): Promise<void>;
}

/** `npx` and `timeout` pass on a signal that has reached us already. */
const ECHO_MS = 1000;

const groups = new Set<number>();

export function startChild(command: string, args: readonly string[], options: ChildOptions): Child {
  const { signal, graceMs, prompts, ...spawnOptions } = options;
  // Only a group's signal gets past a wrapper script. Windows has no groups, and kills by parentage.
  const hasGroup = process.platform !== "win32" && !prompts;
  guardPid();
  const child = spawn(command, args, { ...spawnOptions, detached: hasGroup });
  if (child.pid === undefined) return { process: child, stop: () => {}, release: async () => {} };

  const tree: Tree = { id: hasGroup ? -child.pid : child.pid, signal, graceMs };
  guardTree(tree);
  if (hasGroup) joinJobControl(tree.id);
  let ending: Promise<void> | undefined;
  let askedAt = 0;
  return {
    process: child,
    stop(byCtrlC = false): void {
      if (ending !== undefined) {
        if (Date.now() > askedAt + ECHO_MS) killTree(tree);
        return;
      }
      askedAt = Date.now();
      ending = endTree(tree, byCtrlC && !hasGroup && (process.platform === "win32" || process.stderr.isTTY));
      guardTree(tree, true);
    },
    async release(): Promise<void> {
      await ending;
      releaseTree(tree);
      groups.delete(tree.id);
      if (groups.size === 0) process.off("SIGTSTP", suspend);
    },
  };
}

function joinJobControl(group: number): void {
  if (groups.size === 0) process.on("SIGTSTP", suspend);
  groups.add(group);
}

/** Ctrl-Z reaches only our own group. */
function suspend(): void {
  for (const group of groups) sendSignal(group, "SIGSTOP");
  sendSignal(process.pid, "SIGSTOP");
  for (const group of groups) sendSignal(group, "SIGCONT");
}

import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { parse } from "node:path";
import { endTree, isRunning, killTree, sendSignal, type Tree } from "./process-tree.ts";

/** What must not outlive this process. */
interface Charge {
  readonly trees: readonly (Tree & { readonly wasAsked: boolean })[];
  readonly folders: readonly string[];
}

/**
 * A process that is killed can clean up nothing. So a second one, the guard, waits for its input to close, and then
 * ends and removes what the last line named. It is started from this function's text.
 */
function keepGuard(): void {
  let charge: Charge = { trees: [], folders: [] };
  const lines = process.getBuiltinModule("node:readline").createInterface({ input: process.stdin });
  lines.on("line", (line) => {
    charge = JSON.parse(line);
  });
  lines.on("close", async () => {
    await Promise.all(charge.trees.map((tree) => endTree(tree, tree.wasAsked)));
    const { rmSync } = process.getBuiltinModule("node:fs");
    for (const dir of charge.folders) rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  });
}

/** Each with whether it was asked to wind down. */
const trees = new Map<Tree, boolean>();
const folders: string[] = [];
let guard: ChildProcess | undefined;

function startGuard(): ChildProcess {
  const program = `${[sendSignal, isRunning, killTree, endTree].join("\n")}\n(${keepGuard})() // dbt-ts guard`;
  const child = spawn(process.execPath, ["-e", program], {
    // Windows cannot remove a folder that a process works in.
    cwd: parse(process.execPath).root,
    env: { ...process.env, NODE_OPTIONS: "" },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    windowsHide: true,
  });
  // A guard that someone has killed is no reason to fail a build.
  child.stdin.on("error", () => {});
  (child.stdin as Socket).unref();
  child.unref();
  return child;
}

function brief(): void {
  guard ??= startGuard();
  const charge: Charge = { trees: [...trees].map(([tree, wasAsked]) => ({ ...tree, wasAsked })), folders };
  guard.stdin?.write(`${JSON.stringify(charge)}\n`);
}

/** The id of a process that lives as long as this one or any tree that it started. */
export function guardPid(): number | undefined {
  brief();
  return guard?.pid;
}

/** Has the tree ended if this process dies. A second signal would cut its winding down short, so say if it `wasAsked`. */
export function guardTree(tree: Tree, wasAsked = false): void {
  trees.set(tree, wasAsked);
  brief();
}

export function releaseTree(tree: Tree): void {
  trees.delete(tree);
  brief();
}

/** Has a folder of our own making removed if this process dies. */
export function guardFolder(dir: string): void {
  folders.push(dir);
  brief();
}

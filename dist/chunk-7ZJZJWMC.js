import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/dbt/guard.ts
import { spawn } from "node:child_process";
import { parse } from "node:path";

// src/dbt/process-tree.ts
function sendSignal(id, signal) {
  try {
    return process.kill(id, signal);
  } catch (cause) {
    return cause.code === "EPERM";
  }
}
function isRunning(id) {
  const exists = sendSignal(id, 0);
  if (!exists || process.platform !== "linux") return exists;
  const { readdirSync, readFileSync } = process.getBuiltinModule("node:fs");
  return (id > 0 ? [id] : readdirSync("/proc").map(Number).filter(Boolean)).some((pid) => {
    try {
      const [state, , group] = readFileSync(`/proc/${pid}/stat`, "latin1").replace(/.*\) /s, "").split(" ");
      return state !== "Z" && (id > 0 || Number(group) === -id);
    } catch {
      return id > 0 && sendSignal(id, 0);
    }
  });
}
function killTree({ id }) {
  if (process.platform === "win32") {
    const { spawnSync } = process.getBuiltinModule("node:child_process");
    spawnSync("taskkill", ["/pid", String(id), "/t", "/f"], { stdio: "ignore", windowsHide: true });
  }
  sendSignal(id, "SIGKILL");
}
async function endTree(tree, wasAsked = false) {
  if (!wasAsked && process.platform === "win32") return killTree(tree);
  if (!wasAsked) sendSignal(tree.id, tree.signal);
  const killAt = Date.now() + tree.graceMs;
  while (isRunning(tree.id)) {
    if (Date.now() >= killAt) return killTree(tree);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

// src/dbt/guard.ts
function keepGuard() {
  let charge = { trees: [], folders: [] };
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
var trees = /* @__PURE__ */ new Map();
var folders = [];
var guard;
function startGuard() {
  const program = `${[sendSignal, isRunning, killTree, endTree].join("\n")}
(${keepGuard})() // dbt-ts guard`;
  const child = spawn(process.execPath, ["-e", program], {
    // Windows cannot remove a folder that a process works in.
    cwd: parse(process.execPath).root,
    env: { ...process.env, NODE_OPTIONS: "" },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    windowsHide: true
  });
  child.stdin.on("error", () => {
  });
  child.stdin.unref();
  child.unref();
  return child;
}
function brief() {
  guard ??= startGuard();
  const charge = { trees: [...trees].map(([tree, wasAsked]) => ({ ...tree, wasAsked })), folders };
  guard.stdin?.write(`${JSON.stringify(charge)}
`);
}
function guardPid() {
  brief();
  return guard?.pid;
}
function guardTree(tree, wasAsked = false) {
  trees.set(tree, wasAsked);
  brief();
}
function releaseTree(tree) {
  trees.delete(tree);
  brief();
}
function guardFolder(dir) {
  folders.push(dir);
  brief();
}

export {
  sendSignal,
  isRunning,
  killTree,
  endTree,
  guardPid,
  guardTree,
  releaseTree,
  guardFolder
};

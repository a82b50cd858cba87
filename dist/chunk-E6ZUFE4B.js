import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  require_cross_spawn
} from "./chunk-CWNAUOPD.js";
import {
  deferSignals
} from "./chunk-OMZVTO7L.js";
import {
  endTree,
  guardPid,
  guardTree,
  killTree,
  releaseTree,
  sendSignal
} from "./chunk-7ZJZJWMC.js";
import {
  dbtCommandOf
} from "./chunk-YG6EAOKM.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";
import {
  __toESM
} from "./chunk-ZGHNSVHA.js";

// src/dbt/process.ts
import { once } from "node:events";
import { constants } from "node:os";

// src/dbt/child.ts
var import_cross_spawn = __toESM(require_cross_spawn(), 1);
var ECHO_MS = 1e3;
var groups = /* @__PURE__ */ new Set();
function startChild(command, args, options) {
  const { signal, graceMs, prompts, ...spawnOptions } = options;
  const hasGroup = process.platform !== "win32" && !prompts;
  guardPid();
  const child = (0, import_cross_spawn.default)(command, args, { ...spawnOptions, detached: hasGroup });
  if (child.pid === void 0) return { process: child, stop: () => {
  }, release: async () => {
  } };
  const tree = { id: hasGroup ? -child.pid : child.pid, signal, graceMs };
  guardTree(tree);
  if (hasGroup) joinJobControl(tree.id);
  let ending;
  let askedAt = 0;
  return {
    process: child,
    stop(byCtrlC = false) {
      if (ending !== void 0) {
        if (Date.now() > askedAt + ECHO_MS) killTree(tree);
        return;
      }
      askedAt = Date.now();
      ending = endTree(tree, byCtrlC && !hasGroup && (process.platform === "win32" || process.stderr.isTTY));
      guardTree(tree, true);
    },
    async release() {
      await ending;
      releaseTree(tree);
      groups.delete(tree.id);
      if (groups.size === 0) process.off("SIGTSTP", suspend);
    }
  };
}
function joinJobControl(group) {
  if (groups.size === 0) process.on("SIGTSTP", suspend);
  groups.add(group);
}
function suspend() {
  for (const group of groups) sendSignal(group, "SIGSTOP");
  sendSignal(process.pid, "SIGSTOP");
  for (const group of groups) sendSignal(group, "SIGCONT");
}

// src/dbt/process.ts
var CANCEL_MS = 3e4;
var PROMPTING_COMMANDS = ["deps", "init"];
function runProcess(executable, args, options) {
  let child;
  async function run() {
    if (process.platform === "win32") refuseLineBreaks(executable, args);
    child = startChild(executable, args, {
      cwd: options.cwd,
      env: options.env,
      stdio: options.inherit ? "inherit" : ["ignore", "pipe", "pipe"],
      signal: "SIGINT",
      graceMs: CANCEL_MS,
      prompts: process.stdin.isTTY && PROMPTING_COMMANDS.includes(dbtCommandOf(args) ?? "")
    });
    const output = capture(child.process, options);
    const [code, signal] = await once(child.process, "close").finally(child.release).catch(
      (cause) => fail(`Could not start ${executable}: ${cause.message}.`, "Check that it is installed and may be run.")
    );
    return { exitCode: code ?? 128 + constants.signals[signal], ...output };
  }
  return deferSignals(run, (reason) => child?.stop(reason === "SIGINT"));
}
function capture(child, { onOutput }) {
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    let unfinished = "";
    child[stream]?.setEncoding("utf8").on("data", (text) => {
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
function refuseLineBreaks(executable, args) {
  const at = args.findIndex((arg) => /[\r\n]/.test(arg));
  if (at < 0 || !/\.(bat|cmd)$/i.test(executable)) return;
  fail(
    `The value of ${args[at - 1]} has a line break, which Windows cannot pass to ${executable}.`,
    "Write it on one line, or put dbt.exe first on PATH."
  );
}

export {
  startChild,
  CANCEL_MS,
  runProcess
};

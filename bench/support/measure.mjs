import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const repoRoot = fileURLToPath(new URL("../..", import.meta.url));
export const cliFile = join(repoRoot, "dist", "cli.js");

const tempDirs = [];
process.once("exit", () => {
  for (const dir of tempDirs) rmSync(dir, { recursive: true, force: true });
});

/** A folder that is removed when the benchmark ends. */
export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), "dbt-ts-bench-"));
  tempDirs.push(dir);
  return dir;
}

/** `files` maps paths to texts. */
export function writeFiles(dir, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
}

/** Runs a program once, and throws if it fails. Gives wall seconds, and CPU seconds with those of its children. */
export function measure(program, words, { cwd, env } = {}) {
  const script = 'TIMEFORMAT="%3R %3U %3S"; { time "$@" 2>&4; } 4>&2 2>&3';
  const run = spawnSync("bash", ["-c", script, "bash", program, ...words], {
    cwd,
    env: { ...process.env, DO_NOT_TRACK: "1", LC_NUMERIC: "C", ...env },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    maxBuffer: 1 << 30,
  });
  const output = run.stdout + run.stderr;
  if (run.status !== 0)
    throw new Error(`${program} ${words.join(" ")} ended with ${run.status}:\n${output.slice(-4000)}`);
  const [wall, user, system] = run.output[3].trim().split(" ").map(Number);
  return { wall, cpu: user + system, output };
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The median wall and CPU seconds of each. They take turns, so that a change of load meets them all alike. */
export function measureInTurns(rounds, contenders) {
  const runs = Array.from({ length: rounds }, () => contenders.map((run) => run()));
  return contenders.map((_, index) => ({
    wall: median(runs.map((round) => round[index].wall)),
    cpu: median(runs.map((round) => round[index].cpu)),
  }));
}

/** Prints `ours / peer`, beside its target if there is one: `{ atMost }` or `{ atLeast }`. */
export function printRatio(label, ours, peer, { atMost, atLeast } = {}, unit = "s") {
  const ratio = ours / peer;
  const met = atMost === undefined ? ratio >= atLeast : ratio <= atMost;
  const target = atMost === undefined ? `at least ${atLeast}` : `at most ${Number(atMost.toPrecision(3))}`;
  const verdict = (atMost ?? atLeast) === undefined ? "" : ` (${target}: ${met ? "met" : "MISSED"})`;
  const figures = `${Number(ours.toPrecision(3))} ${unit} / ${Number(peer.toPrecision(3))} ${unit}`;
  console.log(`${label}: ${figures} = ${ratio.toFixed(2)}${verdict}`);
}

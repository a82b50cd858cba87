// Precompile beside dbt-ibis and Dataform on one graph, at 10,000 models, under --watch, and what tsc makes of it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { buildSync } from "esbuild";
import { dataformProject, ibisProject, typeScriptProject } from "./support/layered-project.mjs";
import {
  cliFile,
  measure,
  measureInTurns,
  median,
  printRatio,
  repoRoot,
  tempDir,
  writeFiles,
} from "./support/measure.mjs";
import { pythonEnvironment, toolsDir } from "./support/python.mjs";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const EDITS = 11;
const DATAFORM_VERSION = "3.0.52";
const IBIS = ["dbt-ibis==0.11.0", "ibis-framework[duckdb]==12.0.0", "dbt-core<2", "dbt-duckdb"];
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log("peak",process.resourceUsage().maxRSS))';

const sqlFiles = (dir) => readdirSync(join(dir, "models"), { recursive: true }).filter((file) => file.endsWith(".sql"));

/** A contender that starts each time as in a fresh checkout, and must leave the SQL of every model. */
function cold(dir, count, program, words) {
  return () => {
    const made = [".dbt-ts", "target", "logs", ...sqlFiles(dir).map((file) => join("models", file))];
    for (const path of made) rmSync(join(dir, path), { recursive: true, force: true });
    const run = measure(program, words, { cwd: dir, env: { PYTHONDONTWRITEBYTECODE: "1" } });
    if (sqlFiles(dir).length !== count) throw new Error(`${program} did not write ${count} files:\n${run.output}`);
    return run;
  };
}

const ours = (count, ...nodeFlags) =>
  cold(typeScriptProject(count), count, process.execPath, [...nodeFlags, cliFile, "precompile"]);

/** Bundled as dist/ is, so that it starts as quickly. */
function bareLoader(count) {
  const outfile = join(tempDir(), "bare-loader.cjs");
  const entryPoints = [join(repoRoot, "bench", "support", "bare-loader.mjs")];
  buildSync({ entryPoints, outfile, bundle: true, platform: "node" });
  return cold(typeScriptProject(count), count, process.execPath, [outfile]);
}

const ibisEnvironment = await pythonEnvironment("bench-ibis", IBIS);
const ibis = (count) => cold(ibisProject(count), count, ibisEnvironment.program("dbt-ibis"), ["precompile"]);

function dataform(count) {
  const tools = join(toolsDir, `dataform-${DATAFORM_VERSION}`);
  const program = join(tools, "node_modules", "@dataform", "cli", "bundle.js");
  const manifest = JSON.stringify({ dependencies: { "@dataform/core": DATAFORM_VERSION } });
  if (!existsSync(program)) {
    writeFiles(tools, { "package.json": manifest });
    execFileSync("npm", ["install", "--silent", "--ignore-scripts", `@dataform/cli@${DATAFORM_VERSION}`], {
      cwd: tools,
    });
  }
  const dir = dataformProject(count);
  writeFiles(dir, { "package.json": manifest });
  // Dataform's sandbox loads nothing through a link.
  cpSync(join(tools, "node_modules", "@dataform", "core"), join(dir, "node_modules", "@dataform", "core"), {
    recursive: true,
  });
  return () => {
    const run = measure(process.execPath, [program, "compile", "--timeout", "10m"], { cwd: dir });
    if (!run.output.includes(`Compiled ${count} action`)) throw new Error(`Dataform fell short:\n${run.output}`);
    return run;
  };
}

function printSpeedUp(label, peer, own, atLeast) {
  for (const clock of ["wall", "cpu"]) printRatio(`${label}, ${clock}`, peer[clock], own[clock], { atLeast });
}

/** Wall seconds from saving a model to the watch's report, with its SQL written. */
async function watchEdit(count) {
  const dir = typeScriptProject(count);
  const watch = spawn(process.execPath, [cliFile, "precompile", "--watch"], {
    cwd: dir,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const lines = createInterface(watch.stderr)[Symbol.asyncIterator]();
  const nextReport = async () => {
    for (let line = await lines.next(); !line.value?.includes("Watching"); line = await lines.next()) {
      if (line.done) throw new Error("The watch ended.");
    }
  };
  try {
    await nextReport();
    const seconds = [];
    for (let edit = 0; edit < EDITS; edit++) {
      await sleep(2000);
      const file = join(dir, "models", `layer_${edit % 10}`, `model_${edit % 10}_${edit % 7}`);
      const start = performance.now();
      writeFileSync(`${file}.ts`, readFileSync(`${file}.ts`, "utf8").replace(/m1, \d+/, `m1, ${1e6 + edit}`));
      await nextReport();
      seconds.push((performance.now() - start) / 1000);
      if (!readFileSync(`${file}.sql`, "utf8").includes(`> ${1e6 + edit}`)) throw new Error("The SQL is stale.");
    }
    return median(seconds);
  } finally {
    watch.kill();
    await once(watch, "close");
  }
}

function typeCheck(count) {
  const dir = typeScriptProject(count);
  writeFiles(dir, { "tsconfig.json": readFileSync(join(repoRoot, "examples", "shop", "tsconfig.json")) });
  measure(process.execPath, [cliFile, "precompile"], { cwd: dir });
  return () => measure(process.execPath, [join(repoRoot, "node_modules", "typescript", "bin", "tsc"), "-p", dir]);
}

const [ours100, ibis100] = measureInTurns(ROUNDS, [ours(100), ibis(100)]);
printSpeedUp("dbt-ibis / dbt-ts, 100 models", ibis100, ours100, 10);

const largest = ours(10_000, "--import", REPORT_PEAK);
let peak = 0;
const notingPeak = () => {
  const run = largest();
  peak = Math.max(peak, Number(run.output.match(/^peak (\d+)/m)[1]) / 1024);
  return run;
};
const [ours1000, ibis1000, dataform1000, bare1000, ours10000] = measureInTurns(ROUNDS, [
  ours(1000),
  ibis(1000),
  dataform(1000),
  bareLoader(1000),
  notingPeak,
]);
printSpeedUp("dbt-ibis / dbt-ts, 1,000 models", ibis1000, ours1000, 10);
// Dataform compiles in a child that it kills without waiting for it, so its CPU time is not seen.
printRatio("Dataform / dbt-ts, 1,000 models, wall", dataform1000.wall, ours1000.wall, { atLeast: 7 });
printRatio("Dataform / loading and writing alone, 1,000 models, wall", dataform1000.wall, bare1000.wall, {
  atLeast: 7,
});
printRatio("10,000 models / 1,000, wall", ours10000.wall, ours1000.wall, { atMost: 12 });
printRatio("Peak memory at 10,000 models / 1 GB", peak, 1024, { atMost: 1 }, "MB");
printRatio("One edit under --watch / cold, 1,000 models, wall", await watchEdit(1000), ours1000.wall, { atMost: 0.2 });

const [tsc100, tsc1000] = measureInTurns(ROUNDS, [typeCheck(100), typeCheck(1000)]);
printRatio("tsc, 1,000 models / 100, cpu", tsc1000.cpu, tsc100.cpu, { atMost: 10 });

// Precompile beside dbt-ibis and Dataform on one graph, at 10,000 models, under --watch, and what tsc makes of it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { dataformProject, ibisProject, typeScriptProject } from "./support/layered-project.mjs";
import { cliFile, measure, measureInTurns, median, printRatio, repoRoot, writeFiles } from "./support/measure.mjs";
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

async function ibis(count) {
  const { program } = await pythonEnvironment("bench-ibis", IBIS);
  return cold(ibisProject(count), count, program("dbt-ibis"), ["precompile"]);
}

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

async function besideIbis(count) {
  const [own, peer] = measureInTurns(ROUNDS, [ours(count), await ibis(count)]);
  for (const clock of ["wall", "cpu"])
    printRatio(`dbt-ibis / dbt-ts, ${count} models, ${clock}`, peer[clock], own[clock], { atLeast: 10 });
}

function besideDataform() {
  const [own, peer] = measureInTurns(ROUNDS, [ours(1000), dataform(1000)]);
  // Dataform compiles in a child that it kills without waiting for it, so its CPU time is not seen.
  printRatio("Dataform / dbt-ts, 1000 models, wall", peer.wall, own.wall);
}

function growth() {
  const largest = ours(10_000, "--import", REPORT_PEAK);
  let peak = 0;
  const notingPeak = () => {
    const run = largest();
    peak = Math.max(peak, Number(run.output.match(/^peak (\d+)/m)[1]) / 1024);
    return run;
  };
  const [small, large] = measureInTurns(ROUNDS, [ours(1000), notingPeak]);
  for (const clock of ["wall", "cpu"]) printRatio(`10000 models / 1000, ${clock}`, large[clock], small[clock]);
  console.log(`Peak memory at 10000 models: ${Math.round(peak)} MB`);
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

const PARTS = {
  "ibis-100": () => besideIbis(100),
  "ibis-1000": () => besideIbis(1000),
  dataform: besideDataform,
  growth,
  async watch() {
    const [whole] = measureInTurns(ROUNDS, [ours(1000)]);
    printRatio("One edit under --watch / cold, 1000 models, wall", await watchEdit(1000), whole.wall);
  },
  tsc() {
    const [small, large] = measureInTurns(ROUNDS, [typeCheck(100), typeCheck(1000)]);
    printRatio("tsc, 1000 models / 100, cpu", large.cpu, small.cpu);
  },
};

// BENCH_PARTS=ibis-100,tsc measures only those.
const chosen = process.env.BENCH_PARTS?.split(",") ?? Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined)
  throw new Error(`There is no part ${unknown}. Choose from: ${Object.keys(PARTS).join(", ")}.`);
for (const name of chosen) await PARTS[name]();

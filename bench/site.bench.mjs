// How long the site takes to answer a click, at 3,000 models with 35 days of runs. MODELS=300 makes a quick trial.
// SITE=DIR measures the site in that folder, and first writes this one there if it has none.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { createJiti } from "jiti";
import { cliFile, measure, tempDir, writeFiles } from "./support/measure.mjs";
import { envWithDbt } from "./support/python.mjs";

const load = (path) => createJiti(import.meta.url).import(path);
const count = Number(process.env.MODELS ?? 3000);
const out = process.env.SITE ?? tempDir();
const file = join(out, "index.html");
const columns = Array.from({ length: 19 }, (_, index) => `m${index}`);
const nameOf = (number) => `model_${number}`;

/** Ten layers. A model joins one of the layer before to any earlier one, and every fifth to the same first model. */
function model(number) {
  const width = count / 10;
  const layer = Math.floor(number / width);
  const parents = [(layer - 1) * width + ((number * 7) % width), number % 5 ? (number * 7919) % (layer * width) : 0];
  const [a, b] = parents.map((parent) => (layer ? `{{ ref('${nameOf(parent)}') }}` : "{{ source('raw', 'events') }}"));
  const sql = `select a.id, ${columns.map((name) => `a.${name} + b.${name} as ${name}`).join(", ")}
from ${a} as a join ${b} as b on a.id = b.id`;
  return [`models/layer_${layer}/team_${number % 7}/${nameOf(number)}.sql`, sql];
}

/** A run every 15 minutes, of which one a day builds every model. */
async function recordRuns(cwd) {
  const { openWorkspace } = await load("../src/workspace/workspace.ts");
  const { runLogOf, withLoggedRun } = await load("../src/schedules/runs/run-log.ts");
  const { updateDocument } = await load("../src/state/document.ts");
  const workspace = openWorkspace({ cwd, env: {} }, { vars: {} });
  const kind = runLogOf(workspace);
  const resultOf = (number, seconds) => ({
    id: `model.bench.${nameOf(number)}`,
    name: nameOf(number),
    resourceType: "model",
    status: number % 400 === 399 ? "failed" : "success",
    seconds,
  });
  const logOf = (log, quarter, built) =>
    withLoggedRun(log, {
      startedAt: new Date(Date.now() - quarter * 900_000).toISOString(),
      command: "schedule often",
      status: built === count ? "failed" : "success",
      seconds: built / 2,
      results: Array.from({ length: built }, (_, number) => resultOf(number, ((number + quarter) % 50) / 10)),
      decisions: [],
    });
  let [ofRuns, ofNodes] = [kind.empty, kind.empty];
  for (let quarter = 34 * 96; quarter >= 0; quarter--) {
    if (quarter % 96 === 0) ofNodes = logOf(ofNodes, quarter, count);
    ofRuns = { ...logOf(ofRuns, quarter, quarter % 96 === 0 ? count : 20), nodes: {} };
  }
  await updateDocument(await workspace.state(), kind, () => ({ ...ofNodes, runs: ofRuns.runs }));
}

if (!existsSync(file)) {
  const cwd = tempDir();
  const listed = ["id", ...columns].map((name) => `{ name: ${name} }`).join(", ");
  writeFiles(cwd, {
    "dbt_project.yml": "name: bench\nprofile: bench\n",
    "profiles.yml": "bench:\n  target: dev\n  outputs:\n    dev: { type: duckdb, path: bench.duckdb }\n",
    "models/sources.yml": `sources:\n  - name: raw\n    tables: [{ name: events, columns: [${listed}] }]\n`,
    ...Object.fromEntries(Array.from({ length: count }, (_, number) => model(number))),
  });
  await recordRuns(cwd);
  const { cpu } = measure(process.execPath, [cliFile, "site", "--out", out], { cwd, env: await envWithDbt() });
  console.log(`Writing the site of ${count} models: ${cpu.toFixed(0)} s of CPU`);
}

const { openFile, startChromium } = await load("../test/support/browser.ts");
const browser = await startChromium();
const { page, mishaps } = await openFile(browser, file);
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });
const busySeconds = async () =>
  (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;

const slowest = new Map();
/** From `act`, which runs in the page, until the frame that shows its outcome has been drawn. */
async function time(label, act, argument) {
  const [busy, clock] = [await busySeconds(), performance.now()];
  await page.evaluate(act, argument);
  await page.evaluate(async () => {
    for (const wait of [setTimeout, requestAnimationFrame, requestAnimationFrame])
      await new Promise((done) => wait(done));
  });
  const wall = (performance.now() - clock) / 1000;
  const [mostWall, mostCpu] = slowest.get(label) ?? [0, 0];
  slowest.set(label, [Math.max(mostWall, wall), Math.max(mostCpu, (await busySeconds()) - busy)]);
}
const click = (label, selector) => time(label, (wanted) => document.querySelector(wanted)?.click(), selector);
const type = (label, selector, value) =>
  time(
    label,
    ([wanted, value]) => Object.assign(document.querySelector(wanted), { value }).dispatchEvent(new Event("input")),
    [selector, value],
  );

/** The nodes with the most parents and children, and some from all over. */
const ids = await page.evaluate(() => {
  const { nodes } = JSON.parse(document.getElementById("data").textContent);
  const edges = nodes.map(({ parents }) => parents.length);
  for (const { parents, test } of nodes) for (const parent of test ? [] : parents) edges[parent]++;
  const models = [...nodes.keys()].filter((at) => !nodes[at].test);
  const spread = models.filter((_, at) => at % Math.ceil(models.length / 12) === 0);
  return [...models.sort((a, b) => edges[b] - edges[a]).slice(0, 8), ...spread].map((at) => nodes[at].id);
});

for (const name of ["runs", "catalog", "status", "graph"]) await click(`The page ${name}`, `[href="#page=${name}"]`);
await type("A search in the graph", "main input", "e");
await type("A search in the graph", "main input", "");
for (let depth = 0; depth < 2; depth++) await click("A folder in the graph", ".box:nth-of-type(4)");
for (const query of ["e", "id", "model m1"]) await type("A search", ".search input", query);
for (const node of ids) {
  await time("A node", (node) => location.assign(`#${new URLSearchParams({ node })}`), node);
  await click("A column", ".column");
}
await browser.close();
if (mishaps.length > 0) throw new Error(mishaps.join("\n"));

console.log(`The site has ${(statSync(file).size / 1e6).toFixed(1)} MB. The slowest of each kind of click:`);
for (const [label, [wall, cpu]] of slowest) {
  console.log(
    `${label}: ${wall.toFixed(2)} s, with ${cpu.toFixed(2)} s of CPU (at most 1 s: ${wall <= 1 ? "met" : "MISSED"})`,
  );
}

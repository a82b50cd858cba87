// What dbt-ts adds: to a build of the example, and to a tick with nothing due.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { cliFile, measure, measureInTurns, printRatio, repoRoot, tempDir } from "./support/measure.mjs";
import { envWithDbt } from "./support/python.mjs";

const CLOCKS = ["wall", "cpu"];

const cwd = tempDir();
cpSync(join(repoRoot, "examples", "shop"), cwd, { recursive: true, filter: (path) => !path.endsWith(".dbt-ts") });
const env = await envWithDbt();
const dbtTs = (words) => measure(process.execPath, [cliFile, ...words], { cwd, env });

const builds = [() => dbtTs(["build"]), () => measure("dbt", ["build"], { cwd, env })];
measureInTurns(1, builds);
const [ours, plain] = measureInTurns(Number(process.env.BENCH_ROUNDS ?? 7), builds);
for (const clock of CLOCKS) printRatio(`dbt-ts build / dbt build, ${clock}`, ours[clock], plain[clock]);

const tick = ["schedule", "run", "--now", new Date().toISOString()];
dbtTs(tick);
const [idle, node] = measureInTurns(31, [() => dbtTs(tick), () => measure(process.execPath, ["-e", "0"])]);
for (const clock of CLOCKS) printRatio(`A tick with nothing due / node -e 0, ${clock}`, idle[clock], node[clock]);

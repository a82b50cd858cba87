// What dbt-ts adds: to a build of the example, and to a tick with nothing due.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { cliFile, measure, measureInTurns, printRatio, repoRoot, tempDir } from "./support/measure.mjs";
import { envWithDbt } from "./support/python.mjs";

const cwd = tempDir();
cpSync(join(repoRoot, "examples", "shop"), cwd, { recursive: true, filter: (path) => !path.endsWith(".dbt-ts") });
const env = await envWithDbt();
const dbtTs = (words) => measure(process.execPath, [cliFile, ...words], { cwd, env });

const builds = [() => dbtTs(["build"]), () => measure("dbt", ["build"], { cwd, env })];
measureInTurns(1, builds);
const [ours, plain] = measureInTurns(7, builds);
printRatio("dbt-ts build / dbt build, wall", ours.wall, plain.wall, { atMost: 1.1 });

const tick = ["schedule", "run", "--now", new Date().toISOString()];
dbtTs(tick);
const [idle, node] = measureInTurns(31, [() => dbtTs(tick), () => measure(process.execPath, ["-e", "0"])]);
printRatio("A tick with nothing due / node -e 0, wall", idle.wall, node.wall, { atMost: 5 });

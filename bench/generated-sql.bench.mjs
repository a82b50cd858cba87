// The examples' generated SQL beside plain SQL with the same result, at 10 million rows on DuckDB.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { cliFile, measure, median, printRatio, repoRoot, tempDir } from "./support/measure.mjs";
import { dbtEnvironment, pythonEnvironment } from "./support/python.mjs";
import { PLAIN_RECIPES, recipeTables } from "./support/recipes-in-sql.mjs";

const ROWS = Number(process.env.BENCH_ROWS ?? 10_000_000);
// With seven rounds, a busy host moved a ratio by a fifth.
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 21);
/** Names with commas between them, to measure only those models. */
const MODELS = process.env.BENCH_MODELS?.split(",");
const LINES_AT_SCALE_ONE = 6_000_000;

// Each query builds a table, as dbt does. The two take turns at going first, and must give the same rows.
const RUNNER = `
import duckdb, json, sys, time
request = json.load(sys.stdin)
db = duckdb.connect(request["file"])
db.execute("set enable_progress_bar = false")
for statement in request["setup"]:
    db.execute(statement)
results = {}
for name, queries in request["pairs"].items():
    seconds = {side: {"wall": [], "CPU": []} for side in queries}
    for turn in range(request["rounds"]):
        for side, query in sorted(queries.items(), reverse=turn % 2 == 1):
            db.execute(f"drop table if exists {side}")
            wall, cpu = time.perf_counter(), time.process_time()
            db.execute(f"create temp table {side} as {query}")
            seconds[side]["wall"].append(time.perf_counter() - wall)
            seconds[side]["CPU"].append(time.process_time() - cpu)
    sums = [db.execute(f"select count(*), sum(hash(t)) from {side} as t").fetchone() for side in queries]
    if sums[0] != sums[1]:
        sys.exit(f"{name}: the two queries give different rows")
    results[name] = seconds
print(json.dumps(results))
`;

function precompiled(example) {
  const dir = tempDir();
  cpSync(join(repoRoot, "examples", example), dir, { recursive: true, filter: (path) => !path.endsWith(".dbt-ts") });
  measure(process.execPath, [cliFile, "precompile"], { cwd: dir });
  return dir;
}

const env = { DO_NOT_TRACK: "1" };
const { python, program } = await dbtEnvironment();

/** The SQL of each model, as dbt compiles it. */
function compiled(dir, example) {
  measure(program("dbt"), ["compile"], { cwd: dir, env });
  const models = join(dir, "target", "compiled", example, "models");
  const files = readdirSync(models, { recursive: true }).filter((file) => file.endsWith(".sql"));
  return Object.fromEntries(files.map((file) => [basename(file, ".sql"), readFileSync(join(models, file), "utf8")]));
}

/** `setUp` gives the statements that make the inputs, and `plainOf` a model's plain SQL. */
async function compare(example, models, setUp, plainOf) {
  const names = models.filter((name) => MODELS?.includes(name) ?? true);
  if (names.length === 0) return;
  const dir = precompiled(example);
  const setup = await setUp(dir);
  const sql = compiled(dir, example);
  const pairs = Object.fromEntries(names.map((name) => [name, { generated: sql[name], plain: plainOf(name, sql) }]));
  const input = JSON.stringify({ file: `${example}.duckdb`, setup, pairs, rounds: ROUNDS });
  const results = JSON.parse(execFileSync(python, ["-c", RUNNER], { cwd: dir, input, encoding: "utf8" }));
  for (const [name, { generated, plain }] of Object.entries(results)) {
    for (const clock of ["wall", "CPU"]) {
      const label = `${name}, generated / plain SQL, ${clock}`;
      printRatio(label, median(generated[clock]), median(plain[clock]), { atMost: 1.1 });
    }
  }
}

/** The example's sources read these files, so no statement is needed. */
async function writeTpchFiles(dir) {
  const generator = (await pythonEnvironment("tpchgen", ["tpchgen-cli"])).program("tpchgen-cli");
  const scale = String(ROWS / LINES_AT_SCALE_ONE);
  measure(generator, ["parquet", "--scale-factor", scale, "--output-dir", "data"], { cwd: dir });
  return [];
}

const recipes = Object.keys(PLAIN_RECIPES);
const queries = readdirSync(join(repoRoot, "examples", "tpch", "models"), { recursive: true })
  .filter((file) => file.endsWith("_sql.sql"))
  .map((file) => basename(file, "_sql.sql"))
  .sort();
const unknown = MODELS?.find((name) => ![...recipes, ...queries].includes(name));
if (unknown !== undefined) throw new Error(`BENCH_MODELS names ${unknown}, which is no model of the examples.`);

await compare(
  "recipes",
  recipes,
  () => recipeTables(ROWS),
  (name) => PLAIN_RECIPES[name],
);
await compare("tpch", queries, writeTpchFiles, (name, sql) => sql[`${name}_sql`]);

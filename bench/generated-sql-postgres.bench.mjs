// The examples' generated SQL beside plain SQL with the same result, on Postgres with indexes.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createJiti } from "jiti";
import { cliFile, measure, median, printRatio, repoRoot, tempDir, writeFiles } from "./support/measure.mjs";
import { dbtEnvironment, pythonEnvironment } from "./support/python.mjs";
import { PLAIN_RECIPES, recipeTables } from "./support/recipes-on-postgres.mjs";

const ROWS = Number(process.env.BENCH_ROWS ?? 500_000);
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 11);
/** Names with commas between them, to measure only those models. */
const MODELS = process.env.BENCH_MODELS?.split(",");
const LINES_AT_SCALE_ONE = 6_000_000;

const TPCH_INDEXES = `
  region (r_regionkey); nation (n_nationkey); part (p_partkey); supplier (s_suppkey); customer (c_custkey);
  partsupp (ps_partkey, ps_suppkey); partsupp (ps_suppkey); orders (o_orderkey); orders (o_custkey);
  orders (o_orderdate); lineitem (l_orderkey); lineitem (l_partkey); lineitem (l_suppkey)`;

// DuckDB only reads the generator's files. One backend runs each query, so that its CPU time is all there is.
const RUNNER = `
import duckdb, json, psycopg2, sys, time
request = json.load(sys.stdin)
connection = psycopg2.connect(**request["login"])
connection.autocommit = True
db = connection.cursor()
db.execute("set max_parallel_workers_per_gather = 0; set work_mem = '64MB'")
for table, file in request.get("files", {}).items():
    rows = duckdb.read_parquet(file)
    db.execute(f"create table tpch.{table} ({', '.join(f'{c} {t}' for c, t in zip(rows.columns, rows.types))})")
    rows.write_csv(file + ".csv")
    with open(file + ".csv") as text:
        db.copy_expert(f"copy tpch.{table} from stdin (format csv, header)", text)
for statement in request.get("setup", []):
    db.execute(statement)
def cpu():
    with open(f"/proc/{connection.get_backend_pid()}/schedstat") as times:
        return int(times.read().split()[0]) / 1e9
results = {}
for name, queries in request.get("pairs", {}).items():
    seconds = {side: {"wall": [], "CPU": []} for side in queries}
    for turn in range(request["rounds"]):
        for side, query in sorted(queries.items(), reverse=turn % 2 == 1):
            db.execute(f"drop table if exists {side}")
            wall, used = time.perf_counter(), cpu()
            db.execute(f"create temp table {side} as {query}")
            seconds[side]["wall"].append(time.perf_counter() - wall)
            seconds[side]["CPU"].append(cpu() - used)
    sums = []
    for side in queries:
        db.execute(f"select count(*), sum(hashtext(cast(t as text))) from {side} as t")
        sums.append(db.fetchone())
    if sums[0] != sums[1]:
        sys.exit(f"{name}: the two queries give different rows")
    results[name] = seconds
print(json.dumps(results))
`;

const { python, program } = await dbtEnvironment();
const { startPostgres } = await createJiti(import.meta.url).import("../test/support/postgres.ts");
const server = await startPostgres();
const run = (request) =>
  JSON.parse(
    execFileSync(python, ["-c", RUNNER], {
      input: JSON.stringify({ login: server.login, ...request }),
      encoding: "utf8",
    }),
  );

/** The SQL of each model, as dbt compiles it. */
function compiled(example) {
  const dir = tempDir();
  cpSync(join(repoRoot, "examples", example), dir, { recursive: true, filter: (path) => !path.endsWith(".dbt-ts") });
  const profile = { [example]: { target: "bench", outputs: { bench: server.output("public") } } };
  writeFiles(dir, { "profiles.yml": JSON.stringify(profile) });
  measure(process.execPath, [cliFile, "precompile"], { cwd: dir });
  measure(program("dbt"), ["compile"], { cwd: dir });
  const models = join(dir, "target", "compiled", example, "models");
  const files = readdirSync(models, { recursive: true }).filter((file) => file.endsWith(".sql"));
  return Object.fromEntries(files.map((file) => [basename(file, ".sql"), readFileSync(join(models, file), "utf8")]));
}

/** `setUp` makes the inputs, and `plainOf` gives a model's plain SQL. */
async function compare(example, models, setUp, plainOf) {
  const names = models.filter((name) => MODELS?.includes(name) ?? true);
  if (names.length === 0) return;
  await setUp();
  const sql = compiled(example);
  const pairs = Object.fromEntries(names.map((name) => [name, { generated: sql[name], plain: plainOf(name, sql) }]));
  for (const [name, { generated, plain }] of Object.entries(
    run({ setup: ["vacuum analyze"], pairs, rounds: ROUNDS }),
  )) {
    for (const clock of ["wall", "CPU"]) {
      printRatio(`${name}, generated / plain SQL, ${clock}`, median(generated[clock]), median(plain[clock]), {
        atMost: 1.1,
      });
    }
  }
}

async function loadTpch() {
  const dir = tempDir();
  const generator = (await pythonEnvironment("tpchgen", ["tpchgen-cli"])).program("tpchgen-cli");
  measure(generator, ["parquet", "--scale-factor", String(ROWS / LINES_AT_SCALE_ONE), "--output-dir", dir]);
  const files = Object.fromEntries(readdirSync(dir).map((file) => [basename(file, ".parquet"), join(dir, file)]));
  run({ setup: ["create schema tpch"] });
  run({ files, setup: TPCH_INDEXES.split(";").map((index) => `create index on tpch.${index.trim()}`) });
}

try {
  const queries = readdirSync(join(repoRoot, "examples", "tpch", "models"), { recursive: true })
    .filter((file) => file.endsWith("_sql.sql"))
    .map((file) => basename(file, "_sql.sql"))
    .sort();
  const unknown = MODELS?.find((name) => !(name in PLAIN_RECIPES) && !queries.includes(name));
  if (unknown !== undefined) throw new Error(`BENCH_MODELS names ${unknown}, which is no model of the examples.`);
  await compare(
    "recipes",
    Object.keys(PLAIN_RECIPES),
    () => run({ setup: [recipeTables(ROWS)] }),
    (name) => PLAIN_RECIPES[name],
  );
  await compare("tpch", queries, loadTpch, (name, sql) => sql[`${name}_sql`]);
} finally {
  server.stop();
}

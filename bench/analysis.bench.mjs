// The SQL reader beside sqlglot, and how its time grows.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { measure, measureInTurns, printRatio, repoRoot, tempDir, writeFiles } from "./support/measure.mjs";
import { pythonEnvironment } from "./support/python.mjs";
import { SOURCE_COLUMNS, sqlModels } from "./support/sql-models.mjs";

// It only parses and resolves names. Lineage for each column would take it several times as long.
const SQLGLOT = `
import json, sys, sqlglot
from sqlglot.optimizer.qualify import qualify
from sqlglot.schema import MappingSchema
project = json.load(open(sys.argv[1]))
tables = {"source": project["source"]}
columns = 0
for model in project["models"]:
    query = sqlglot.parse_one(model["sql"], read="postgres")
    parents = {t.name: dict.fromkeys(tables[t.name], "bigint") for t in query.find_all(sqlglot.exp.Table) if t.db}
    schema = MappingSchema({"db": {"analytics": parents}}, dialect="postgres")
    tables[model["name"]] = qualify(query, schema=schema, dialect="postgres").named_selects
    columns += len(tables[model["name"]])
print(json.dumps({"columns": columns}))
`;

const dir = tempDir();
const reader = join(dir, "reader.mjs");
const entry = join(repoRoot, "bench/support/analyze-models.mjs");
const banner = {
  js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
};
buildSync({ entryPoints: [entry], outfile: reader, bundle: true, platform: "node", format: "esm", banner });

let files = 0;
function fileOf(models) {
  const name = `${files++}.json`;
  writeFiles(dir, { [name]: JSON.stringify({ source: SOURCE_COLUMNS, models }) });
  return join(dir, name);
}
const read = (file) => measure(process.execPath, [reader, file]);
const { python } = await pythonEnvironment("test-sqlglot", ["sqlglot"]);

const [small, large] = [1000, 10_000].map((count) => fileOf(sqlModels(count)));
const runSqlglot = () => measure(python, ["-c", SQLGLOT, small]);
if (JSON.parse(read(small).output).columns !== JSON.parse(runSqlglot().output).columns) {
  throw new Error("The two found different numbers of columns.");
}
const [ours, theirs, tenfold] = measureInTurns(3, [() => read(small), runSqlglot, () => read(large)]);
printRatio("1,000 models over 3 s, CPU", ours.cpu, 3, { atMost: 1 });
printRatio("sqlglot over dbt-ts, 1,000 models, CPU", theirs.cpu, ours.cpu, { atLeast: 5 });
printRatio("10,000 models over 1,000, CPU", tenfold.cpu, ours.cpu, { atMost: 12 });
printRatio("Peak memory at 10,000 models", JSON.parse(read(large).output).megabytes, 1024, { atMost: 1 }, "MB");

const repeated = (count, make, between) => Array.from({ length: count }, (_, index) => make(index)).join(between);
const LONG_QUERIES = [
  ["union arms", 5000, (count) => repeated(count, (n) => `select id, c1 + ${n} as n from source`, " union all ")],
  ["chained ors", 10_000, (count) => `select id from source where ${repeated(count, (n) => `id = ${n}`, " or ")}`],
  [
    "columns, 5 MB",
    100_000,
    (count) => `select ${repeated(count, (n) => `coalesce(source.c1, source.c2, ${n}) as n${n}`, ", ")} from source`,
  ],
];
for (const [what, count, sqlOf] of LONG_QUERIES) {
  const sizes = [count, count * 4].map((size) => fileOf([{ name: "long", sql: sqlOf(size) }]));
  const [once, fourfold] = measureInTurns(
    3,
    sizes.map((file) => () => read(file)),
  );
  printRatio(`Four times ${count} ${what}, CPU`, fourfold.cpu, once.cpu, { atMost: 5 });
}

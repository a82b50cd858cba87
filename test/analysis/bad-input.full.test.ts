import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { analyzeStatements } from "../../src/analysis/analyze-statements.ts";
import { MAX_NESTING } from "../../src/analysis/limits.ts";
import { syntaxFor } from "../../src/warehouses/registry.ts";
import { COMMON, DUCKDB_ONLY, POSTGRES_ONLY, WITHOUT_SQLGLOT } from "./queries.ts";
import { analyze } from "./shop.ts";

const WAREHOUSES = ["duckdb", "postgres", "redshift", "snowflake", "bigquery", "databricks", "trino"];
const STATEMENTS = [
  "merge into t using u on t.a = u.a when matched then update set a = 1 when not matched then insert (a) values (1)",
  "create function f(v int) returns int as $$ select 1 from t $$ language sql; alter table t rename to u; set a = 1",
  "insert into t (a) select 1 on conflict (a) do update set a = 2; update t set a = 1 from u; delete from t using u",
  "select f.value:a.b[0], array<int64>[1], struct<a int64>(1) from t at (offset => 1), lateral flatten(input => x) f",
];
const PIECES = [...COMMON, ...WITHOUT_SQLGLOT, ...DUCKDB_ONLY, ...POSTGRES_ONLY, ...STATEMENTS].map((sql) =>
  sql.match(/\w+|[^\w\s]/g),
);
const ODD = [
  "'",
  '"',
  "`",
  "$$",
  "/*",
  "--",
  "\0",
  "\ud800",
  "constructor",
  "__proto__",
  "\\",
  "é",
  ...new Set(PIECES.flat()),
];

test("cut or mutated SQL never throws, and every place lies within it", () => {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.array(fc.constantFrom(...ODD), { maxLength: 2 }));
  const input = [
    fc.constantFrom(...PIECES),
    fc.array(edit, { maxLength: 3 }),
    fc.nat(400),
    fc.constantFrom(...WAREHOUSES),
  ] as const;
  const property = fc.property(...input, (pieces, edits, length, warehouse) => {
    const edited = edits.reduce(
      (all, [at, count, added]) => all.toSpliced(at % (all.length + 1), count, ...added),
      pieces,
    );
    const sql = edited.join(" ").slice(0, length);
    const { unknowns, mistakes, parsed } = analyze(sql, warehouse);
    const spans = [...unknowns, ...mistakes, ...analyzeStatements(sql, syntaxFor(warehouse))];
    const isInside = spans.every(({ start, end }) => start >= 0 && start <= end && end <= sql.length);
    return isInside && (parsed || (mistakes.length === 0 && unknowns.length === 1));
  });
  fc.assert(property, { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 10_000) });
});

const times = (count: number, make: (index: number) => string, between: string) =>
  Array.from({ length: count }, (_, index) => make(index)).join(between);

test.each([
  ["5,000 union arms", times(5000, (n) => `select id, ${n} as n from orders`, " union all "), 2],
  ["10,000 chained ors", `select id from orders where ${times(10_000, (n) => `id = ${n}`, " or ")}`, 1],
  ["10,000 sums", `select ${times(10_000, () => "id", " + ")} as n from orders`, 1],
  ["2,000 CTEs", `with c0 as (from orders), ${times(2000, (n) => `c${n + 1} as (from c${n})`, ", ")} from c2000`, 5],
  [
    "200,000 values",
    `select id from orders where id in (${times(200_000, String, ",")}) order by ${times(200_000, () => "1", ",")}`,
    1,
  ],
  ["a text of 5 MB", `select '${"it''s ".repeat(900_000)}' as long`, 1],
])("%s are read", (_, sql, columns) => {
  const analysis = analyze(sql);
  expect([analysis.unknowns, analysis.columns.length]).toEqual([[], columns]);
});

test.each([
  ["brackets", `select ${"(".repeat(100_000)}1${")".repeat(100_000)}`],
  ["subqueries", `${"select * from (".repeat(5000)}select 1${")".repeat(5000)}`],
  ["calls", `select ${"abs(".repeat(5000)}1${")".repeat(5000)}`],
  ["signs", `select ${"- ".repeat(50_000)}1`],
  ["casts", `select 1${"::int".repeat(50_000)}`],
  ["cases", `select ${"case when true then ".repeat(5000)}1${" end".repeat(5000)}`],
  ["joins", `select 1 from ${"(".repeat(5000)}orders${" join t on true)".repeat(5000)}`],
  ["aliases", `select ${times(5000, (n) => `a${n + 1} + 1 as a${n}`, ", ")}, 1 as a5000`],
])("%s nested past the limit are unknown", (_, sql) => {
  expect(analyze(sql).unknowns).toMatchObject([{ reason: `it is nested more than ${MAX_NESTING} deep` }]);
});

test("columns that double at each step are unknown", () => {
  const sql = `with c0 as (from orders), ${times(40, (n) => `c${n + 1} as (from c${n} a, c${n} b)`, ", ")} from c40`;
  expect(analyze(sql, "duckdb").unknowns[0].reason).toMatch(/more than \d+ columns/);
});

test("the reason never quotes a text, which could be a secret", () => {
  expect(analyze("select 1 from t where a 'hunter2'").unknowns).toMatchObject([
    { reason: "a text stands where dbt-ts expects none" },
  ]);
});

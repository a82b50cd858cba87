// The text of docs/support.md. What a dialect refuses is found by asking it for every operation.
import { array, dbt, lit, timestamp } from "../../src/index.ts";
import type { Dialect } from "../../src/sql/dialects/dialect.ts";
import { ADAPTER_TYPES, DIALECTS } from "../../src/warehouses/registry.ts";
import { groupCases, modelCases, rowCases } from "./conformance/case.ts";
import { CASES } from "./conformance/cases.ts";
import { compileCases } from "./conformance/compile.ts";

const STAND_IN = "Run against a stand-in";

/** By dialect: how its SQL is checked, on what, and what that leaves open. */
const CHECKS: Record<string, [level: string, engine: string, unchecked: string]> = {
  duckdb: ["Executed", "DuckDB 1.5 and 2.0", "MotherDuck"],
  postgres: ["Executed", "A Postgres server", ""],
  snowflake: ["Syntax only", "sqlglot's parser", "Every value. The SQL follows Snowflake's documentation"],
  redshift: [
    STAND_IN,
    "Postgres, with a few of Redshift's functions added",
    "Result types. `super`, `try_cast`, `listagg` and `median` are checked for syntax only",
  ],
  bigquery: [
    STAND_IN,
    "ZetaSQL's reference evaluator, with only features that BigQuery documents",
    "Limits of BigQuery's own planner, such as on subqueries in joins. `rollup`, `cube` and `groupingSets`",
  ],
  databricks: [
    STAND_IN,
    "Open-source Spark 4.1, with ANSI mode on",
    "Photon and Delta. JSON needs `variant`, from Runtime 15.3, and `recurse` needs Runtime 17",
  ],
  spark: [
    "Executed",
    "Spark 4.1 with ANSI mode on and off, and Spark 3.4 with it off",
    "The builds of Spark that watsonx.data runs",
  ],
  flink: [
    "Executed",
    "Flink 1.20. Each query must have a streaming plan, and runs in batch mode",
    "Which Flink version and functions a Decodable account offers, and results while a stream still changes",
  ],
};

const wide = (column, scale) => column.cast(`decimal(38,${scale})`);
const ODD_KEY = `a.'"?\\`;

/** Forms that some dialect refuses, and that no conformance case has. They are never run, so they expect nothing. */
export const RARE_FORMS = [
  ...rowCases("numbers", {
    "a product of many places": [(r) => wide(r.d, 18).mul(wide(r.e, 18)), []],
    "a long moving window": [(r) => r.i.sum().over({ orderBy: [r.id], rows: [-2000, 0] }), []],
    "a negated escape in a class": [() => lit("a").regexpLike(/[\D_]/), []],
    "an instant in microseconds": [() => timestamp("2026-01-01 00:00:00.000001Z"), []],
    "an array of arrays": [(r) => array(array(r.i)), []],
    "an array of dates": [() => array(lit("2026-01-01").cast("date")), []],
    "a cast of an array of text": [(r) => array(r.i.cast("string")).cast("integer[]"), []],
    "a tryCast of an array of text": [(r) => array(r.i.cast("string")).tryCast("integer[]"), []],
    "a cast of an array of fractions": [(r) => array(r.x).cast("integer[]"), []],
    "a list of instants": [() => dbt.var("times", "timestamptz[]"), []],
    "an odd JSON key": [() => lit("{}").cast("json").text(ODD_KEY), []],
    "a star as a JSON key": [() => lit("{}").cast("json").text("*"), []],
    "a late group": [() => lit("a").regexpReplace("(?:)".repeat(9).concat("(a)"), "$1"), []],
  }),
  ...groupCases("scores", {
    "two orders": [(r) => r.points.median().add(r.cost.median()), []],
    "a median beside a distinct count": [(r) => r.points.median().add(r.cost.countDistinct()), []],
  }),
  ...modelCases({
    "a semiJoin that mixes its sides": [
      ({ sales }) => sales.semiJoin(sales, (a, b) => a.amount.sub(b.amount).gt(1)),
      [],
    ],
  }),
];

/** The operations that the dialect refuses, by the reason. */
function refusals(dialect: Dialect): Map<string, Set<string>> {
  const byReason = new Map<string, Set<string>>();
  for (const each of [...CASES, ...RARE_FORMS]) {
    for (const { cause } of compileCases([each], dialect).diagnostics) {
      const [operation, reason] = cause.split(` cannot be used on ${dialect.title}: `);
      if (operation !== "naming") byReason.set(reason, (byReason.get(reason) ?? new Set()).add(operation));
    }
  }
  return byReason;
}

const code = (names: Iterable<string>) => Array.from(names, (name) => `\`${name}\``).join(", ");
const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

function nameLimits({ names: { maxBytes, forbidden, needsProperty } }: Dialect): string[] {
  const signs = [..."!\"#$%&'()*+,-./:;<=>?@[\\]^`{|}~"].filter((sign) => forbidden?.test(sign));
  return [
    ...(maxBytes === undefined ? [] : [`A column's name can have ${maxBytes} bytes.`]),
    ...(signs.length === 0 ? [] : [`It cannot hold a control character or any of \`\` ${signs.join("")} \`\`.`]),
    ...(needsProperty
      ? [`In a table, one with a space or any of \`,;{}()=\` needs the property \`${needsProperty.property}\`.`]
      : []),
  ];
}

function refusalLines(dialect: Dialect): string[] {
  return Array.from(refusals(dialect), ([reason, operations]) => `- ${code([...operations].sort())}: ${reason}`).sort();
}

export function supportPage(): string {
  const checks = DIALECTS.map(({ name, title }) => [title, code(ADAPTER_TYPES[name]), ...CHECKS[name]]);
  const refused = DIALECTS.map(refusalLines);
  const everywhere = refused[0].filter((line) => refused.every((lines) => lines.includes(line)));
  const sections = DIALECTS.map((dialect, index) => {
    const own = refused[index].filter((line) => !everywhere.includes(line));
    return [`### ${dialect.title}`, own.join("\n"), nameLimits(dialect).join(" ")].filter(Boolean).join("\n\n");
  });
  return `# Support

This page says how far the SQL of TypeScript models is tested on your warehouse, and what you cannot use there.
**Nothing has been run on a hosted service.** The [warehouse pages](warehouses/README.md) cover the adapters.

## How each is checked

"Executed" means that every operation runs on that engine, and its rows and types are compared with its
[one meaning](sql.md). A stand-in is another engine that reads the same SQL. A dialect's name is the warehouse's, in lower case.

${table(["Warehouse", "Profile `type`", "Checked", "On", "Not checked"], checks)}

## What each refuses

Precompile stops at these, and names the line. Where a reason names one form of an operation, its other forms work.
\`over\` stands for every window. You can always write the SQL yourself, with \`sql\`. On every warehouse:

${everywhere.join("\n")}

${sections.join("\n\n")}

## Operating systems

The test suite runs on Linux, with Windows' way of ending processes and naming variables tested there too. Nothing was
run on macOS or on Windows itself. The repository's workflow has a job for each, whose script passes on Linux.

Under Wine 8, \`build --only-stale\` built a TypeScript and a SQL model through \`dbt.bat\`, with dbt 1.11 and DuckDB. No
timeout or Ctrl-C was tried there. On Windows, dbt finds a variable only by its name in capitals.

\`node scripts/support.mjs\` writes this page.
`;
}

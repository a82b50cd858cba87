import { beforeAll, describe, expect, test } from "@jest/globals";
import { runAction } from "../support/action.ts";
import { expectExit, runCli, runDbt } from "../support/cli.ts";
import { createProject, profilesYaml } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";
import { createShop, FAILING, SOURCE_SQL } from "./shop.ts";

const placed = (project, { place }) => `${place.file.slice(project.dir.length + 1)}:${place.line}`;

/** The node that fails, the line, and what the message or its fix says. */
const MISTAKES = [
  ["typo", "models/typo.sql:5", /amuont.*Did you mean "amount"/],
  ["typo_in_loop", "models/typo_in_loop.sql:4", /amout.*Did you mean "amount"/],
  ["typo_in_argument", "models/typo_in_argument.sql:3", /amuont/],
  ["typo_in_macro", "models/typo_in_macro.sql:3", /amuont/],
  ["typo_below_star", "models/typo_below_star.sql:2", /customer_id/],
  ["typo_below_ephemeral", "models/typo_below_ephemeral.sql:1", /totl/],
  ["typo_below_snapshot", "models/typo_below_snapshot.sql:1", /dbt_valid_until/],
  ["typo_below_typescript", "models/typo_below_typescript.sql:1", /Did you mean "doubled"/],
  ["typo_in_branch", "models/typo_in_branch.sql:4", /Did you mean "order_id"/],
  ["ambiguous", "models/ambiguous.sql:2", /customer_id/],
  ["widths", "models/widths.sql:3", /4.*2|2.*4/],
  ["no_macro", "models/no_macro.sql:2", /'cnets' is undefined/],
  ["breaks_contract", "models/breaks_contract.sql:3", /not in the model's contract.*Did you mean "name"/],
  ["lacks_column", "models/failing.yml:18", /The contract has the column "name"/],
  ["bad_key", "models/bad_key.sql:2", /unique_key of bad_key names "id"/],
  ["misled", "models/misled.ts:3", /order_no.*Did you mean "order_id"/],
  ["bad_history", "snapshots/failing.sql:6", /updated_at.*Did you mean "ordered_at"/],
  ["bad_test", "tests/bad_test.sql:2", /status/],
  ["bad_fixture", "models/failing.yml:20", /rows for orders have the column "orderid".*Did you mean "order_id"/],
  ["not_null_customers_customer", "models/failing.yml:10", /In the test not_null_customers_customer/],
] as const;

describe("a project with a model for each case", () => {
  const project = createShop(FAILING);
  let run: Awaited<ReturnType<typeof runCli>>;
  beforeAll(async () => {
    run = expectExit(await runCli(["check"], { cwd: project.dir }), 1);
  });

  test.each(MISTAKES)("%s is an error at %s", (_, place, words) => {
    const found = run.report.diagnostics.filter((each) => placed(project, each) === place);
    expect(found.map(({ severity, cause, fix }) => [severity, `${cause} ${fix}`.replaceAll("\n", " ")])).toEqual([
      ["error", expect.stringMatching(words)],
    ]);
  });

  test("nothing else is an error", () => {
    const errors = run.report.diagnostics.filter(({ severity }) => severity === "error");
    expect(errors.map((each) => placed(project, each)).sort()).toEqual(MISTAKES.map(([, place]) => place).sort());
  });

  test("it says which nodes it did not fully check, and why", () => {
    const { nodes, checked, unchecked } = run.report.details;
    expect(Object.fromEntries(unchecked.map(({ name, kind }) => [name, kind]))).toEqual({
      event_notes: "columns",
      outside: "columns",
      below_query: "columns",
      below_hook: "columns",
      starred_source: "introspection",
      by_type: "introspection",
      queries: "connection",
      watermark: "connection",
      halved: "materialization",
      no_macro: "error",
    });
    expect(run.stdout).toMatch(/event_notes +it reads events, whose columns are not all known/);
    expect(run.stderr.trimEnd()).toMatch(
      new RegExp(`Found ${MISTAKES.length} errors.* Fully checked ${checked} of ${nodes} nodes.$`),
    );
  });

  test("it makes no database, and writes no SQL and no log", () => {
    expect(["warehouse.duckdb", "models/doubles.sql", "logs"].filter(project.exists)).toEqual([]);
  });

  test("the nodes with errors are those that fail in real builds", async () => {
    await duckdbWarehouse(project.path("warehouse.duckdb")).query(...SOURCE_SQL);
    expectExit(await runCli(["precompile"], { cwd: project.dir }));
    // Tests run by themselves, since a build skips all below one that fails.
    const again = ["build", "--select", "config.materialized:incremental", "resource_type:snapshot"];
    const names = [];
    for (const args of [["build", "--exclude", "resource_type:test", "resource_type:unit_test"], again, ["test"]]) {
      await runDbt(args, { cwd: project.dir });
      const { results } = JSON.parse(project.read("target/run_results.json"));
      names.push(
        ...results
          .filter(({ status }) => !/success|pass|no-op/.test(status))
          .map(({ unique_id }) => unique_id.split(".")[unique_id.startsWith("unit_test") ? 3 : 2]),
      );
    }
    expect([...new Set(names)].sort()).toEqual(MISTAKES.map(([name]) => name).sort());
  });
});

const SMALL = {
  "seeds/people.csv": "id,name\n1,Ann\n",
  "models/names.sql": "select name from {{ ref('people') }}",
};

test("a project with no credentials and no variables passes, and its parse is kept for the next check", async () => {
  const login = {
    host: "127.0.0.1",
    port: 1,
    user: "{{ env_var('PG_USER') }}",
    password: "{{ env_var('PG_PASSWORD') }}",
  };
  const project = createProject({
    ...SMALL,
    "profiles.yml": profilesYaml({ prod: { type: "postgres", dbname: "shop", schema: "main", ...login } }),
    "target/partial_parse.msgpack": "dbt's own",
    "models/chosen.sql": "select {{ env_var('CHOSEN_COLUMN') }} as chosen from {{ ref('people') }}",
    "models/unread.sql": "select name\nfrom {{ ref('people') }}\nwher id = 1",
    "models/nested.sql": `select ${"(".repeat(5000)}1${")".repeat(5000)} as one`,
  });
  const { report, stdout } = expectExit(await runCli(["check"], { cwd: project.dir }));
  expect(report.diagnostics).toEqual([]);
  expect(report.details.unchecked.map(({ name, kind }) => `${name} ${kind}`).sort()).toEqual([
    "nested syntax",
    "unread syntax",
  ]);
  expect(stdout).toContain("models/unread.sql:3");
  expect(stdout).toContain("a placeholder stands in: CHOSEN_COLUMN");
  expect(project.exists("target/dbt-ts-check/partial_parse.msgpack")).toBe(true);
  expect(project.read("target/partial_parse.msgpack")).toBe("dbt's own");
});

test("the action annotates a mistake, also where dbt does not load the plugin", async () => {
  const project = createProject({ ...SMALL, "models/typo.sql": "select\nnmae from {{ ref('people') }}" });
  const step = await runAction({ workspace: project.dir, inputs: { command: "check" }, env: { DBT_TS_PLUGIN: "off" } });
  expect(step.exitCode).toBe(1);
  expect(step.output).toMatch(/::error .*file=models\/typo.sql,line=2.*nmae/);
  expect(step.summary).toContain("Fully checked 2 of 2 nodes");
});

test("a mistake that stops precompile or dbt's parse is found too", async () => {
  const check = async (files) => (await runCli(["check"], { cwd: createProject({ ...SMALL, ...files }).dir })).report;
  const typescript = await check({
    "models/a.ts": `import { model, ref } from "dbt-ts";\nexport default model({ p: ref("peple") }, ({ p }) => p);`,
  });
  const jinja = await check({ "models/a.sql": "select 1 from {{ ref('peple') }}" });
  for (const { exitCode, diagnostics } of [typescript, jinja]) {
    expect([exitCode, diagnostics[0].cause]).toEqual([1, expect.stringContaining("peple")]);
  }
});

test.each([
  [["check", "orders"], "check takes no names"],
  [["check", "--select", "orders"], "check has no option --select"],
  [["lineage"], "lineage needs the name of a node"],
  [["lineage", "orders", "amount"], "Did you mean orders.amount?"],
])("%j is refused before dbt starts", async (args, message) => {
  expect(expectExit(await runCli(args, { cwd: createProject().dir }), 2).stderr).toContain(message);
});

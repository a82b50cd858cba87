import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { expectExit, runCli } from "../support/cli.ts";
import { git } from "../support/git.ts";
import { createProject, profilesYaml, tempDir } from "../support/project.ts";
import { createRepository, type Repository, watchDbt } from "./history.ts";

const review = (cwd, words = [], env = {}) => runCli(["review", "--base", "main", ...words], { cwd, env });
const byName = ({ report }) => Object.fromEntries(report.details.changes.map((change) => [change.name, change]));
const edits = (change) => change.diffs.flatMap(({ lines }) => lines.filter((line) => /^[-+]/.test(line)));

describe("a pull request that changes a bit of everything", () => {
  const SECRET = "hunter2-it's-secret";
  const packagesDir = tempDir();
  const projectFile = (rate, view) => `name: shop
profile: shop
packages-install-path: ${packagesDir}
vars: {rate: ${rate}}
on-run-end: ["{{ run_query('select 1') }}"]
models: {shop: {configured: {+materialized: ${view}}, hooked: {+post-hook: "{{ audit() }}"}}}
`;
  const properties = (statuses, tax) => `
sources:
  - name: raw
    tables: [{name: orders, columns: [{name: id, data_type: integer}]}]
models:
  - name: orders
    columns:
      - {name: id, data_type: integer}
      - {name: tax, data_type: integer${tax}}
      - {name: status, data_type: text, data_tests: [{accepted_values: {arguments: {values: [${statuses}]}}}]}
  - name: old_name
    columns: [{name: id, data_tests: [unique]}]
exposures:
  - {name: finance, type: dashboard, owner: {name: Finance}, depends_on: ["ref('taxes')"]}
`;
  const events = (days) => `{{ config(materialized="incremental") }}
select id from {{ ref("orders") }}
{% if is_incremental() %}where id > (select max(id) - ${days} from {{ this }}){% endif %}`;
  const snapshot = (filter) => `{% snapshot history %}
{{ config(unique_key="id", strategy="check", check_cols="all") }} select 1 as id ${filter}
{% endsnapshot %}`;
  const macros = (divisor, value) => `{% macro cents(x) %}{{ x }} / ${divisor}{% endmacro %}
{% macro audit() %}select ${value}{% endmacro %}
{% macro latest() %}{{ run_query("select ${value}") }}{% endmacro %}
{% macro is_incremental() %}{{ return(dbt.is_incremental() and ${value}) }}{% endmacro %}`;
  const typescript = (body) => `import { model, ref } from "dbt-ts";
import { LEAST } from "../../lib/limits.ts";
export default model({ orders: ref("orders") }, ({ orders }) => ${body});`;
  const querying = Array.from({ length: 30 }, (_, index) => [
    `dbt/models/querying_${index}.sql`,
    "select {{ latest() }}",
  ]);

  let repository: Repository;
  let dbt: Awaited<ReturnType<typeof watchDbt>>;
  let run: Awaited<ReturnType<typeof review>>;
  let changes: ReturnType<typeof byName>;
  let before: { state: () => string; was: string };
  beforeAll(async () => {
    repository = createRepository(
      {
        "dbt/dbt_project.yml": projectFile(1, "view"),
        "dbt/packages.yml": "packages: [{local: ../shared}]",
        "dbt/selectors.yml": "selectors: [{name: few, default: true, definition: orders}]",
        "shared/dbt_project.yml": "name: shared",
        "shared/macros/region.sql": "{% macro region() %}'eu'{% endmacro %}",
        "lib/limits.ts": "export const LEAST = 10;",
        "dbt/macros/macros.sql": macros(100, 1),
        "dbt/models/properties.yml": properties("open", ", data_tests: [not_null]"),
        "dbt/models/orders.sql": "select id, 1 as tax, 'open' as status from {{ source('raw', 'orders') }}",
        "dbt/models/taxes.ts": typescript("orders.select('tax')"),
        "dbt/models/large.ts": typescript("orders.filter((o) => o.id.gt(LEAST)).select('id')"),
        "dbt/models/report.sql": "select sum(tax) as total from {{ ref('orders') }}",
        "dbt/models/rated.sql": "select {{ var('rate') }} as rate",
        "dbt/models/priced.sql": "{{ config(materialized='ephemeral') }} select {{ cents(5) }} as price",
        "dbt/models/reads_priced.sql": "select * from {{ ref('priced') }}",
        "dbt/models/regional.sql": "select {{ shared.region() }} as region",
        "dbt/models/configured.sql": "select 1 as id",
        "dbt/models/hooked.sql": "select 2 as id",
        "dbt/models/events.sql": events(1),
        "dbt/models/old_name.sql": "select 3 as id",
        "dbt/models/dropped.sql": "select 4 as id",
        "dbt/models/line_ends.sql": "select\n  5 as id\n",
        "dbt/models/stamped.sql": `select '{{ invocation_id }}', '{{ run_started_at }}', '{{ run_started_at.strftime("%H%M%S%f") }}',
          '{{ invocation_args_dict.project_dir }}'`,
        "dbt/models/run_id.sql": "select '{{ invocation_id }}' as id, '{{ run_started_at }}' as at\nwhere true",
        "dbt/models/keyed.sql": "select 1",
        "dbt/seeds/rates.csv": "code,rate\neu,1\n",
        "dbt/seeds/same.csv": "code\neu\n",
        "dbt/snapshots/history.sql": snapshot(""),
        "dbt/tests/positive.sql": "select 1 where 1 < 0",
        ...Object.fromEntries(querying),
      },
      "dbt",
    );
    git(repository.dir, "checkout", "--quiet", "-b", "feature");
    git(repository.dir, "checkout", "--quiet", "main");
    repository.commit({ "dbt/models/only_on_main.sql": "select 6" });
    git(repository.dir, "checkout", "--quiet", "feature");
    repository.commit({ "dbt/dbt_project.yml": projectFile(2, "table"), "dbt/macros/macros.sql": macros("100.0", 2) });
    repository.write({
      "shared/macros/region.sql": "{% macro region() %}'us'{% endmacro %}",
      "lib/limits.ts": "export const LEAST = 20;",
      "dbt/models/properties.yml": properties("open, paid", ", data_tests: [not_null]").replace("old_name", "new_name"),
      "dbt/models/orders.sql": "select id, 'open' as status from {{ source('raw', 'orders') }}",
      "dbt/models/events.sql": events(3),
      "dbt/models/old_name.sql": null,
      "dbt/models/new_name.sql": "select 3 as id",
      "dbt/models/dropped.sql": null,
      "dbt/models/fresh.sql": "{{ config(post_hook='grant select on {{ this }} to public') }} select 7 as other",
      "dbt/models/line_ends.sql": "select\r\n  5 as id\r\n",
      "dbt/models/run_id.sql": "select '{{ invocation_id }}' as id, '{{ run_started_at }}' as at\nwhere false",
      "dbt/models/keyed.sql": `select '${SECRET.replace("'", "''")}'`,
      "dbt/seeds/rates.csv": "code,rate,since\neu,1,2020\n",
      "dbt/seeds/same.csv": "\uFEFFcode\r\neu\r\n",
      "dbt/snapshots/history.sql": snapshot("where true"),
      "dbt/tests/positive.sql": "select 1 where 1 <= 0",
    });
    const state = () => git(repository.dir, "status", "--porcelain", "--ignored", "--untracked-files=all");
    before = { state, was: state() };
    dbt = await watchDbt();
    run = expectExit(await review(repository.path("dbt"), [], { PATH: dbt.PATH, DBT_ENV_SECRET_KEY: SECRET }), 1);
    changes = byName(run);
  });

  test("lists what changed and nothing else: no line ends, run ids, times, paths or later commits of the base", () => {
    expect(
      Object.keys(changes)
        .filter((name) => !name.startsWith("querying_"))
        .sort(),
    ).toEqual([
      "accepted_values_orders_status__open__paid",
      ...["configured", "dropped", "events", "fresh", "history", "hooked", "keyed", "large", "new_name", "orders"],
      ...["positive", "priced", "rated", "rates", "regional", "run_id"],
    ]);
    expect(edits(changes.run_id)).toEqual(["-where true", "+where false"]);
  });

  test("a var that goes from 1 to 2 shows in the models where 1 became 2", () => {
    expect(edits(changes.rated)).toEqual(["-select 1 as rate", "+select 2 as rate"]);
    expect(changes.rated.via).toEqual([{ kind: "var", name: "rate" }]);
  });

  test("names the macro, package, hook or helper that brought a change", () => {
    expect(changes.priced.via).toEqual([{ kind: "macro", name: "cents" }]);
    expect(changes.regional.via).toEqual([{ kind: "macro", name: "shared.region" }]);
    expect(changes.hooked.via).toEqual([{ kind: "macro", name: "audit" }]);
    expect(run.report.details.causes.map(({ name }) => name).sort()).toEqual(["cents", "rate", "shared.region"]);
    expect(changes.large.via).toEqual([{ kind: "helper" }]);
    expect(edits(changes.large).join("\n")).toMatch(/^-.*> 10\n\+.*> 20$/);
  });

  test("compiles both branches of an incremental model", () => {
    expect(changes.events.diffs).toMatchObject([
      { part: "incremental", added: 1, removed: 1 },
      { part: "macro", name: "is_incremental" },
    ]);
    expect(edits(changes.events)[1]).toBe('+where id > (select max(id) - 3 from "warehouse"."main"."events")');
  });

  test("covers config, tests, snapshots and seeds, and added, removed and renamed nodes", () => {
    expect(changes.configured.settings).toEqual([{ name: "materialized", before: "view", after: "table" }]);
    expect(changes.accepted_values_orders_status__open__paid.status).toBe("modified");
    expect(edits(changes.positive)[1]).toBe("+select 1 where 1 <= 0");
    expect(edits(changes.history)[1]).toContain("where true");
    expect(edits(changes.rates)).toContain("+eu,1,2020");
    expect(changes.dropped.status).toBe("removed");
    expect(changes.new_name).toMatchObject({ status: "renamed", formerName: "old_name" });
    expect(run.stdout).toContain("+post-hook.1.sql: grant select on {{ this }} to public");
  });

  test("models that need a connection show their source, and cost no further start of dbt", () => {
    expect(changes.querying_29).toMatchObject({
      sourceReason: "connection",
      diffs: [{ part: "macro", name: "latest" }],
    });
    expect(run.stdout).toContain("<code>querying&#95;0</code> and 29 more");
    expect(run.stdout).toContain("cannot compile without a connection");
    expect(Object.values(changes).filter((change) => change.sourceReason)).toHaveLength(30);
    expect(dbt.commands()).toEqual(["deps", "compile", "compile"]);
  });

  test("says what can break", () => {
    expect(run.stdout).toContain(
      "**`orders` loses the column `tax`**. Read by `report`, `taxes` and 1 test. May affect the exposure `finance`.",
    );
    expect(run.stdout).toContain("**`configured` changes materialization** from `view` to `table`.");
    expect(run.stdout).toContain("**`rates` needs a full refresh.**");
    // It reads only the column that stays.
    expect(run.stdout).not.toMatch(/`events` (may )?needs? a full refresh/);
  });

  test("shows no secret", () => {
    expect(edits(changes.keyed)[1]).toBe("+select '***'");
    expect(run.output + JSON.stringify(run.report)).not.toContain("hunter2");
  });

  test("leaves the working tree as it was, with no DuckDB file", () => {
    expect(readdirSync(packagesDir)).toEqual([]);
    expect(before.state()).toBe(before.was);
    expect(readdirSync(repository.path("dbt"))).not.toContain("warehouse.duckdb");
  });
});

test("a README edit is no change, with variables set or unset, and no connection is opened", async () => {
  let connections = 0;
  const server = createServer((socket) => {
    connections += 1;
    socket.destroy();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const login = {
    host: "127.0.0.1",
    port: server.address().port,
    user: "{{ env_var('DB_USER') }}",
    password: "pw-31c7",
  };
  const repository = createRepository({
    "profiles.yml": profilesYaml({
      prod: { type: "postgres", ...login, dbname: "{{ env_var('DB') }}", schema: "prod" },
    }),
    "models/sources.yml": `sources:
      - {name: raw, database: "{{ env_var('RAW_DB') }}", schema: "{{ env_var('RAW_SCHEMA') }}", tables: [{name: orders}]}`,
    "models/orders.sql": "select * from {{ source('raw', 'orders') }}",
    "models/columns.sql": "select {{ adapter.get_columns_in_relation(ref('orders')) }}",
  });
  repository.write({ "README.md": "Words." });
  const run = await review(repository.dir, [], { RAW_DB: "lake", DBT_SINGLE_THREADED: "true" }).finally(() =>
    server.close(),
  );
  expect(expectExit(run).stdout).toMatch(/^### ✅ No changes\n/);
  expect(run.stdout).toContain("a placeholder stands in on both sides: RAW\\_SCHEMA.");
  expect(connections).toBe(0);
});

test("edits to the profile, the selectors, the schedules and the flags are changes, and so is a variable that is new", async () => {
  const output = (schema, password) => ({
    type: "postgres",
    host: "127.0.0.1",
    port: 1,
    user: "u",
    dbname: "d",
    schema,
    password,
  });
  const files = (schema, password, selected, failFast) => ({
    "profiles.yml": profilesYaml({ prod: output(schema, password), dev: output("dev", `literal-${schema}-4e1b`) }),
    "selectors.yml": `selectors:\n  - {name: few, definition: ${selected}}`,
    "schedules.yml": `schedules:\n  - {name: daily, select: ${selected}}`,
    "dbt_project.yml": `{name: shop, profile: shop, flags: {fail_fast: ${failFast}}, model-paths: [${failFast ? "./" : ""}models]}`,
  });
  const repository = createRepository({
    ...files("analytics", "{{ env_var('PASSWORD') }}", "a", false),
    "models/a.sql": "select '{{ env_var('SHOP_REGION') }}'",
  });
  repository.write({
    ...files("marts", "{{ env_var('PASWORD') }}", "b", true),
    "models/b.sql": `{# env_var('RETIRED') #} select '{{ env_var("SHOP_REGOIN") }}', '{{ env_var("SHOP_REGION") }}',
      '{{ env_var("IS_SET") }}', '{{ env_var("OPTIONAL", "x") }}'`,
  });
  const run = expectExit(await review(repository.dir, [], { IS_SET: "yes" }));
  const changes = byName(run);
  expect(run.stdout).toMatch(/^### ⚠️ 1 model and 4 files change · 3 things can break\n/);
  expect(changes["profiles.yml"].settings).toEqual([
    { name: "dev.password", before: "***", after: "***" },
    { name: "prod.password", before: "***", after: "***" },
    { name: "prod.schema", before: "analytics", after: "marts" },
  ]);
  expect(run.output + JSON.stringify(run.report)).not.toContain("4e1b");
  expect(changes["dbt_project.yml"].settings).toEqual([{ name: "flags.fail_fast", before: "false", after: "true" }]);
  expect(edits(changes["selectors.yml"])[1]).toBe("+  - {name: few, definition: b}");
  expect(edits(changes["schedules.yml"])[1]).toBe("+  - {name: daily, select: b}");
  expect(run.report.details.risks).toEqual([
    { kind: "target", target: "prod", fields: ["schema"] },
    { kind: "variable", variable: "PASWORD", file: "profiles.yml" },
    { kind: "variable", variable: "SHOP_REGOIN", file: "models/b.sql", meant: "SHOP_REGION" },
  ]);
  expect(run.stdout).toMatch(/`models\/b.sql` needs the new variable `SHOP_REGOIN`.*Did you mean `SHOP_REGION`\?/);
});

describe("a revision that does not compile", () => {
  test("in the head fails the check with its place, and still shows the files", async () => {
    const repository = createRepository({ "models/a.sql": "select 1", "models/b.sql": "select 2" });
    repository.write({ "models/a.sql": "select * from {{ ref('missing') }}" });
    const run = expectExit(await review(repository.dir), 2);
    expect(run.stdout).toMatch(/^### ❌ The project does not compile: 1 error\n\n\*\*Error\*\* in `models\/a.sql`/);
    expect(run.stderr).toMatch(/^models\/a.sql: error: .*missing/ms);
    expect(Object.keys(byName(run))).toEqual(["a"]);
  });

  test("in the base gives a review of the files", async () => {
    const repository = createRepository({
      "models/a.sql": "select {{ 1",
      "models/b.sql": "select * from {{ ref('a') }}",
    });
    repository.write({ "models/a.sql": "select 1" });
    const run = expectExit(await review(repository.dir));
    expect(run.stdout).toContain("> The base does not compile, so this compares files");
    expect(run.report.details.changes).toMatchObject([{ name: "a", downstream: 1, sourceReason: "error" }]);
  });

  test("in both fails nothing, and earns no tick", async () => {
    const repository = createRepository({
      "models/a.sql": "select * from {{ ref('missing') }}",
      "models/b.sql": "select 1",
      "schedules.yml": "schedules: [{name: a, cron: 0 6 * *}]",
    });
    repository.write({ "models/b.sql": "select 2" });
    const { stdout } = expectExit(await review(repository.dir));
    expect(stdout).toMatch(
      /^### ❔ 1 model changes.*schedules.yml is broken in the base too.*Neither revision compiles/s,
    );

    repository.commit({ "dbt_project.yml": "name: [shop" });
    expect(expectExit(await review(repository.dir)).stdout).toMatch(
      /^### ❔ No changes seen.*dbt\\?_project.yml is broken in the base too/s,
    );
  });

  test("in some models of the base costs the others nothing", async () => {
    const broken = Array.from({ length: 10 }, (_, index) => [`models/m${index}.sql`, "select {{ rate() }}"]);
    const repository = createRepository({
      "macros/rate.sql": "{% macro rate() %}{{ var('nowhere') }}{% endmacro %}",
      "models/fine.sql": "select {{ 1 + 1 }}",
      ...Object.fromEntries(broken),
    });
    repository.write({
      "macros/rate.sql": "{% macro rate() %}1{% endmacro %}",
      "models/fine.sql": "select {{ 1 + 2 }}",
    });
    const changes = byName(expectExit(await review(repository.dir)));
    expect(edits(changes.fine)).toEqual(["-select 2", "+select 3"]);
    expect(changes.m9).toMatchObject({ sourceReason: "error", via: [{ name: "rate" }] });
  });
});

test("without the plugin, both branches of an incremental model are compiled, beside a model that runs a query", async () => {
  const files = (days) => ({
    "models/events.sql": `{{ config(materialized="incremental") }} select 1 as id
{% if is_incremental() %}where {{ ${days} + 1 }} > 0{% endif %}`,
    "models/asks.sql": `select {{ run_query("select ${days}") }}`,
  });
  const repository = createRepository(files(1));
  repository.write(files(2));
  const { events, asks } = byName(expectExit(await review(repository.dir, [], { DBT_TS_PLUGIN: "off" })));
  expect(events.diffs).toMatchObject([{ part: "incremental" }]);
  expect(edits(events)).toEqual(["-where 2 > 0", "+where 3 > 0"]);
  expect(asks.sourceReason).toBe("connection");
});

test("the first pull request of a project adds every node", async () => {
  const repository = createRepository({ "dbt/dbt_project.yml": null }, "dbt");
  repository.write({ "dbt/dbt_project.yml": "name: shop\nprofile: shop", "dbt/models/a.sql": "select 1" });
  const run = expectExit(await review(repository.path("dbt")));
  expect(run.report.details).toMatchObject({ notes: [], changes: [{ name: "a", status: "added" }] });
});

describe("a wrong call is refused before dbt starts", () => {
  const output = (schema) => ({ type: "duckdb", path: "w.duckdb", schema });
  const outputs = {
    prod: output("analytics"),
    ci: output("ci"),
    dev: output("dev"),
    other: { type: "postgres" },
    unnamed: output("{{ env_var('SCHEMA') }}"),
  };
  test.each([
    ["review", /needs a revision to compare with.*--base origin\/main/s],
    ["review main", /Did you mean --base main\?/],
    ["review --base mian", /The base "mian" is not a branch, tag or commit.*Did you mean "main"\?/s],
    ["review --base=--output=x", /The base "--output=x" is not/],
    ["review --base main --build prod --target-schema pr_1", /"prod" is the production target/],
    ["review --base main --build ci", /schema needs a name/],
    ["review --base main --build cj --target-schema pr_1", /no target "cj".*Did you mean "ci"/s],
    ["review --base main --build other --target-schema pr_1", /cannot read production's tables/],
    ["review --base main --build ci --target-schema ANALYTICS", /would take in "analytics"/],
    ["review --base main -t unnamed --build ci --target-schema pr_1", /schema comes from the variable SCHEMA/],
    ["review --clean prod --target-schema pr_1", /"prod" is the production target/],
    ["review --clean ci --target-schema ci", /would take in "ci"/],
    ["review -t dev --clean ci --target-schema analytics", /would take in "analytics"/],
    ["review --clean ci --build ci", /cannot go together/],
  ])("%s", async (line, message) => {
    const { dir } = createRepository({ "profiles.yml": profilesYaml(outputs) });
    const dbt = await watchDbt();
    expect(expectExit(await runCli(line.split(" "), { cwd: dir, env: { PATH: dbt.PATH } }), 2).stderr).toMatch(message);
    expect(dbt.commands()).toEqual([]);
  });

  test("a broken schedules.yml, though not a target that the review's profile lacks", async () => {
    const { dir, write } = createRepository({});
    write({ "schedules.yml": "schedules:\n  - {name: a, target: staging, cron: 0 6 * *}\n" });
    const { report } = expectExit(await review(dir), 2);
    expect(report.diagnostics).toMatchObject([{ place: { line: 2 }, cause: expect.stringContaining("4 fields") }]);
  });

  test("a folder outside git", async () => {
    const { dir } = createProject();
    expect(expectExit(await review(dir), 2).stderr).toMatch(/git finds no repository.*Run it in a clone/s);
  });
});

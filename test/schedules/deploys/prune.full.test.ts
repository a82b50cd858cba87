import { readdirSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { expectExit, runCli } from "../../support/cli.ts";
import { commitAll } from "../../support/git.ts";
import { startPostgres } from "../../support/postgres.ts";
import { createProject, profilesYaml } from "../../support/project.ts";
import { postgresWarehouse } from "../../support/warehouse.ts";

const model = (config, sql = "select 1 as id") => `{{ config(${config}) }} ${sql}`;
const DATABASE = "hushed";
const TABLE = model('materialized="table"');
const snapshot = `{% snapshot kept_history %}
  {{ config(target_schema="analytics", unique_key="id", strategy="check", check_cols="all") }} select 1 as id
{% endsnapshot %}`;

/** The second commit has none of these. */
const REMOVED = {
  "models/old_name.sql": TABLE,
  "models/a_view.sql": "select id from {{ ref('old_name') }}",
  "models/b_view.sql": "select id from {{ ref('a_view') }}",
  "models/summed.sql": model('materialized="materialized_view"'),
  "models/odd.sql": model(`materialized="table", alias="It's Odd"`),
  "seeds/codes.csv": "id\n1\n",
  "models/events.sql": model('materialized="incremental"'),
  "snapshots/kept_history.sql": snapshot,
  "models/by_hand.sql": TABLE,
  "models/vanished.sql": TABLE,
  "models/replaced.sql": TABLE,
  "models/loaded.sql": TABLE,
  "models/read_by_view.sql": TABLE,
  "models/read_by_name.sql": TABLE,
  "models/now_a_source.sql": TABLE,
  "models/source_soon.sql": TABLE,
  "models/under_vars.sql": TABLE,
  "models/alias_taken.sql": TABLE,
  "models/back_again.sql": TABLE,
};
const sourceTable = (name) => (name === "varying" ? { name, identifier: "{{ var('table', 'none') }}" } : { name });
const sources = (...names) =>
  JSON.stringify({ sources: [{ name: "old", schema: "ANALYTICS", tables: names.map(sourceTable) }] });

let [postgres, warehouse, project, second] = [];
const cli = (...words) => runCli(words, { cwd: project.dir, env: { DBT_ENV_SECRET_DATABASE: DATABASE } });
const relations = async () =>
  (
    await warehouse.query(
      "select relname from pg_class where relnamespace = 'analytics'::regnamespace and relkind in ('r', 'v', 'm')",
    )
  )
    .map(({ relname }) => relname)
    .sort();
const outcomes = ({ report }) => Object.fromEntries(report.details.tables.map(({ node, outcome }) => [node, outcome]));

beforeAll(async () => {
  postgres = await startPostgres();
  await postgresWarehouse(postgres).query(`create database ${DATABASE}`);
  warehouse = postgresWarehouse({ login: { ...postgres.login, dbname: DATABASE } });
  project = createProject({
    ...REMOVED,
    ".gitignore": "target\nlogs\n.user.yml\n",
    "profiles.yml": profilesYaml({
      prod: { ...postgres.output(), dbname: "{{ env_var('DBT_ENV_SECRET_DATABASE') }}" },
    }),
    "schedules.yml": "schedules: [{ name: all }, { name: other, vars: { table: under_vars } }]",
    "models/switched_off.sql": TABLE,
    "models/inlined.sql": TABLE,
  });
  commitAll(project.dir);
  expectExit(await cli("schedule", "run", "all"));
  // A plain build records no evidence of what it leaves.
  expectExit(await cli("run", "--select", "by_hand"));
  await warehouse.query(`
    create table analytics.strangers as select 1 as id;
    drop table analytics.vanished, analytics.replaced;
    create table analytics.replaced as select 1 as id;
    insert into analytics.loaded values (2);
    create view public.theirs as select id from analytics.read_by_view`);
  project.write({
    ...Object.fromEntries(Object.keys(REMOVED).map((file) => [file, null])),
    "models/new_name.sql": TABLE,
    "models/heir.sql": model('materialized="table", alias="alias_taken"'),
    "models/reader.sql": model('materialized="table"', "select id from analytics.read_by_name"),
    "models/switched_off.sql": model("enabled=false"),
    "models/inlined.sql": model('materialized="ephemeral"'),
    "models/sources.yml": sources("now_a_source"),
  });
  second = expectExit(await cli("schedule", "run", "all"));
});
afterAll(() => postgres?.stop());

test("the run that first misses the nodes names their tables", () => {
  expect(second.report.status).toBe("success");
  expect(second.report.diagnostics).toEqual([
    {
      severity: "warning",
      cause: expect.stringMatching(/left 17 tables behind: analytics.a_view, analytics.b_view,/),
      fix: "dbt-ts prune --target prod lists them, and with --drop it drops them.",
    },
  ]);
});

test("the state does not hold the database's name, which is a secret", () => {
  const documents = readdirSync(project.path(".dbt-ts/state"), { recursive: true }).filter((name) =>
    name.endsWith(".json"),
  );
  expect(documents).toContainEqual(expect.stringMatching(/^tables/));
  expect(documents.filter((name) => project.read(`.dbt-ts/state/${name}`).includes(DATABASE))).toEqual([]);
});

test("a removal that was built but never committed drops nothing", async () => {
  const before = await relations();

  const { report } = expectExit(await cli("prune", "--drop", "old_name"), 2);

  expect(report.diagnostics).toMatchObject([{ fix: "Deploy the commit that removes it first." }]);
  expect(await relations()).toEqual(before);
});

test("once it is deployed, prune lists and drops only what is ours, unused and can be built again", async () => {
  commitAll(project.dir);
  expect(expectExit(await cli("schedule", "run", "all")).report.diagnostics).toEqual([]);
  project.write({
    "models/back_again.sql": TABLE,
    "models/sources.yml": sources("now_a_source", "source_soon", "varying"),
  });
  const before = await relations();
  const dropped = ["old_name", "a_view", "b_view", "summed", "odd", "codes"];
  const kept = ["replaced", "loaded", "read_by_name", "now_a_source", "source_soon", "under_vars", "back_again"];
  const each = (nodes, outcome) => Object.fromEntries(nodes.map((node) => [node, outcome]));
  const rest = { ...each(kept, "kept"), ...each(["events", "kept_history", "by_hand"], "must be named") };

  const listed = expectExit(await cli("prune"));
  expect(outcomes(listed)).toEqual({ ...each([...dropped, "read_by_view"], "can drop"), ...rest });
  expect(listed.stdout).toMatch(
    /analytics.now_a_source +now_a_source \(table\) +kept +the source old.now_a_source names it/,
  );
  expect(await relations()).toEqual(before);

  const run = expectExit(await cli("prune", "--drop"), 1);
  expect(outcomes(run)).toEqual({ ...each(dropped, "dropped"), read_by_view: "kept", ...rest });
  expect(run.report.diagnostics).toMatchObject([{ cause: expect.stringMatching(/read_by_view.*depend on it/s) }]);
  expect(await relations()).toEqual(before.filter((name) => ![...dropped, "It's Odd"].includes(name)));
  expect(await warehouse.query("select id from public.theirs")).toEqual([{ id: 1 }]);
});

test("naming drops what holds history, but not what someone else has replaced, and the history shows it", async () => {
  const before = await relations();

  const run = expectExit(await cli("prune", "--drop", "events", "analytics.kept_history", "replaced"), 1);

  expect(outcomes(run)).toEqual({ events: "dropped", kept_history: "dropped", replaced: "kept" });
  expect(await relations()).toEqual(before.filter((name) => !["events", "kept_history"].includes(name)));
  expect((await cli("history")).report.details.runs[0].command).toBe("prune");
});

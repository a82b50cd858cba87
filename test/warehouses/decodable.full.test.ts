import { chmodSync, readdirSync } from "node:fs";
import { delimiter } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { WORKING_MACRO } from "../../src/warehouses/decodable/materialized-tests.ts";
import { createRepository, type Repository } from "../review/history.ts";
import { runAction } from "../support/action.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { type Namespace, openNamespace } from "../support/namespace.ts";
import { folder, profilesYaml, tempDir } from "../support/project.ts";
import { installedAdapter } from "./installed.ts";
import { accessToken, startDecodable } from "./stand-ins/decodable.ts";

const TOKEN = accessToken(24 * 60);
const FILES = {
  "dbt_project.yml": `
name: shop
profile: shop
version: "1.0"
config-version: 2
models:
  shop:
    +materialized: table
`,
  "seeds/countries.csv": "id,name\n1,Peru\n",
  "models/sources.yml": `
version: 2
sources:
  - name: web
    tables:
      - name: clicks
        columns: [{ name: id, data_type: INT }]
models:
  - name: orders
    columns:
      - name: id
        data_type: INT
        tests: [not_null]
`,
  "models/orders.sql": "select id from {{ source('web', 'clicks') }}",
  "models/orders/large_orders.sql": "select id from {{ ref('orders') }} where id > 100",
  "models/places.sql": "select id from {{ ref('countries') }}",
};
const DOUBLED = `import { model, ref } from "dbt-ts";
export default model({ orders: ref("orders") }, ({ orders }) =>
  orders.distinct().mutate((o) => ({ id: o.id.mul(2) })).filter((o) => o.id.gt(10)).groupBy("id").aggregate((o) => ({ least: o.id.min() })),
);`;

let decodable: Awaited<ReturnType<typeof startDecodable>>;
let PATH: string;
let namespace: Namespace;
beforeAll(async () => {
  ({ PATH } = await installedAdapter("decodable"));
  decodable = await startDecodable(TOKEN);
  namespace = await openNamespace();
  await namespace.admit(decodable.port);
  decodable.streams.set("id0", { id: "id0", name: "clicks" });
});
afterAll(async () => {
  decodable?.stop();
  await namespace?.close();
});

function decodableProject(files = {}, fields = {}) {
  const prod = { type: "decodable", ...decodable.profile, profile_name: "ci", database: "None", schema: "None" };
  return createRepository({
    ...FILES,
    "profiles.yml": profilesYaml({ prod: { ...prod, timeout: 2000, ...fields } }),
    ...files,
  });
}

function act(project, command: string, { inputs = {}, env = {} } = {}) {
  return runAction({
    workspace: project.dir,
    inputs: { command, "secret-env": `DECODABLE_ACCESS_TOKEN=${TOKEN}`, ...inputs },
    env: { PATH, HOME: project.dir, REQUESTS_CA_BUNDLE: decodable.certificate, ...env },
    wrapper: namespace.wrapper,
  });
}

describe("the life of a project's streams", () => {
  let project: Repository;
  beforeAll(() => {
    const files = { "models/doubled.ts": DOUBLED, "schedules.yml": "schedules: [{ name: streams }]" };
    project = decodableProject(files, { preview_start: "latest" });
  });
  const runSchedule = async () => expectExit(await act(project, "schedule run streams"));

  test("the action builds only from committed SQL", async () => {
    const { annotations } = expectExit(await act(project, "build"), 2);
    expect(annotations).toEqual([
      expect.objectContaining({ file: "models/doubled.sql", message: expect.stringContaining("not committed") }),
    ]);
    expect(project.exists("models/doubled.sql")).toBe(false);
    expectExit(await runCli(["precompile"], { cwd: project.dir, env: { PATH } }));
    project.commit({});
  });

  test("a schedule makes streams, running pipelines and seeds, and previews the tests", async () => {
    const run = await runSchedule();
    expect(run.outputs).toMatchObject({ status: "success", failed: "0" });
    expect(decodable.names("streams")).toEqual(["clicks", "countries", "doubled", "large_orders", "orders", "places"]);
    expect(decodable.named("pipelines", "orders")).toMatchObject({
      sql: "INSERT INTO orders select id from clicks",
      actual_state: "RUNNING",
    });
    expect(decodable.named("pipelines", "doubled").sql).toMatch(/^INSERT INTO doubled select\s.*from \(/s);
    expect(decodable.named("streams", "countries").events).toEqual([{ id: "1", name: "Peru" }]);
    expect(decodable.previews.map((preview) => preview.start_positions.orders.value)).toEqual(["latest"]);
    expect(run.log + run.summary).not.toContain(TOKEN);
    expect(readdirSync(project.dir).filter((name) => /decodable|dbt-ts-target/.test(name))).toEqual([]);
  });

  test("a second run skips", async () => {
    decodable.takeChanges();
    expect((await runSchedule()).outputs).toMatchObject({ status: "skipped", built: "0" });
    expect(decodable.takeChanges()).toEqual([]);
  });

  test("a stream that was deleted by hand is made again", async () => {
    for (const kind of ["pipelines", "streams"]) decodable[kind].delete(decodable.named(kind, "places").id);
    expect((await runSchedule()).outputs).toMatchObject({ status: "success", built: "1" });
    expect(decodable.takeChanges().filter((change) => change.includes("streams"))).toEqual(["create streams places"]);
  });

  test("a review with no login names the streams that the next run then recreates", async () => {
    project.write({ "models/orders.sql": `${FILES["models/orders.sql"]} where id > 0` });
    const { summary } = expectExit(await act(project, "review --base main", { inputs: { "secret-env": "" } }));
    expect(summary.replaceAll("\\", "")).toContain(
      "recreates 3 streams: orders, and downstream doubled, large_orders.",
    );

    await runSchedule();
    const changes = decodable.takeChanges().filter((change) => change.includes("streams"));
    expect(changes.sort()).toEqual(
      ["create", "delete"].flatMap((verb) =>
        ["doubled", "large_orders", "orders"].map((name) => `${verb} streams ${name}`),
      ),
    );
  });

  const streamChanges = () => decodable.takeChanges().filter((change) => change.includes("streams"));
  const remake = (...names) => ["create", "delete"].flatMap((verb) => names.map((name) => `${verb} streams ${name}`));
  /** Runs `work` while the account also holds what another team made by hand. */
  async function beside(things: [string, object][], work: () => Promise<void>) {
    const made = things.map(([kind, item]) => [kind, decodable.add(kind, item).id]);
    decodable.takeChanges();
    await work();
    expect(decodable.takeChanges()).toEqual([]);
    for (const [kind, id] of made) expect(decodable[kind].delete(id)).toBe(true);
  }

  test("a model that has not changed is left alone with its readers, also on a later page of the list", async () => {
    project.write({ "models/orders/large_orders.sql": "select id from {{ ref('orders') }} where id > 200" });
    decodable.pageSize = 1;
    expect(expectExit(await act(project, "run --select orders.sql")).outputs.built).toBe("1");
    Object.assign(decodable, { pageSize: decodable.streams.size - 1, turnsPages: false });
    const refused = await act(project, "run --select orders.sql --full-refresh");
    Object.assign(decodable, { pageSize: 1000, turnsPages: true });
    expect(expectExit(refused, 2).log).toContain("Decodable did not list all that may read it");
    expect(streamChanges()).toEqual([]);
  });

  test("a changed model is refused while another team reads it, and then built with the project's readers", async () => {
    project.write({ "models/orders.sql": `${FILES["models/orders.sql"]} where id > 1` });
    const theirs = { name: "fraud", sql: "insert into fraud select id from large_orders", description: "Ours" };
    await beside(
      [
        ["streams", { name: "fraud" }],
        ["pipelines", theirs],
      ],
      async () => {
        for (const command of ["build --select orders.sql", "run-operation cleanup --args '{list: [large_orders]}'"]) {
          const { exitCode, log } = await act(project, command);
          expect([exitCode > 0, log]).toEqual([true, expect.stringContaining("would delete fraud too")]);
        }
      },
    );

    expect(expectExit(await act(project, "run --select orders.sql")).outputs.built).toBe("3");
    expect(streamChanges().sort()).toEqual(remake("doubled", "large_orders", "orders"));
  });

  test("a stream that dbt did not make survives a model or a seed of its name", async () => {
    const other = decodableProject({ "models/leads.sql": FILES["models/orders.sql"], "seeds/codes.csv": "id\n1\n" });
    const theirs = { name: "leads", sql: "insert into leads select 1", description: "Ours" };
    await beside(
      [
        ["streams", { name: "leads", schema: [] }],
        ["pipelines", theirs],
        ["streams", { name: "codes" }],
      ],
      async () => {
        const { log } = expectExit(await act(other, "build --select leads codes"), 2);
        expect(log).toContain("The stream leads would lose its records, and has no pipeline that dbt made.");
        expect(log).toContain("The stream codes would lose its records, and has no connection that dbt made.");
      },
    );
  });

  test("declare says that this dbt is too old for it", async () => {
    expect(expectExit(await act(project, "declare --check"), 2).log).toContain("dbt 1.3 has no --inline");
  });

  test("what the adapter would trip over halfway is refused with nothing deleted", async () => {
    const broken = decodableProject(
      {
        "models/orders.sql": "select id from {{ source('web', 'clicks') }} where id > 0",
        "models/sources.yml": FILES["models/sources.yml"].replace(
          "        data_type: INT\n",
          "        data_type: integer\n",
        ),
        "models/a_view.sql": "{{ config(materialized='view') }} select 1",
        "models/a_log.sql": "{{ config(materialized='incremental') }} select 1",
        "models/a_stamp.sql": "select '{{ run_started_at }}'",
        "models/a_step.sql": "{{ config(materialized='ephemeral') }} select 1",
        "snapshots/history.sql":
          "{% snapshot history %}{{ config(target_schema='x', unique_key='id', strategy='check', check_cols='all') }} select 1 {% endsnapshot %}",
        "seeds/rates.csv": "rate,note,count\n1.25,,3\n",
      },
      { materialize_tests: true },
    );
    decodable.takeChanges();
    const { annotations } = expectExit(await act(broken, "build"), 2);
    expect(decodable.takeChanges()).toEqual([]);
    expect(annotations.map(({ message }) => message).sort()).toEqual([
      expect.stringMatching(/^models\/a_log.sql: a_log is materialized as incremental/),
      expect.stringMatching(/^models\/a_stamp.sql: a_stamp has the run's time or id/),
      expect.stringMatching(/^models\/a_step.sql: a_step is materialized as ephemeral/),
      expect.stringMatching(/^models\/a_view.sql: a_view is materialized as view/),
      expect.stringMatching(/^models\/sources.yml:12: .*"integer" of orders.id.*Write INT\./s),
      expect.stringMatching(/^profiles.yml:\d+: materialize_tests is on.*macro materialize_test_as_table/s),
      expect.stringMatching(/^seeds\/rates.csv: rates.note has an empty cell/),
      expect.stringMatching(/^seeds\/rates.csv: rates.rate has numbers that do not fit/),
      expect.stringMatching(/^snapshots\/history.sql: history is a snapshot/),
    ]);
  });

  test.each(["source freshness", "docs generate", "snapshot"])("dbt %s is refused", async (command) => {
    expect(expectExit(await act(project, command), 2).log).toContain("Decodable's adapter does not support dbt");
  });

  test("a test that finds rows fails", async () => {
    decodable.previewRow = { failures: 3, should_warn: true, should_error: true };
    const run = await act(project, "test");
    decodable.previewRow = undefined;
    expect(expectExit(run, 1).annotations[0].message).toContain("not_null_orders_id failed");
  });

  test("--full-refresh makes a stream and its readers anew", async () => {
    decodable.takeChanges();
    expectExit(await act(project, "build --full-refresh --select countries+"));
    expect(decodable.takeChanges().filter((change) => change.includes("streams"))).toEqual([
      "delete streams places",
      "delete streams countries",
      "create streams countries",
      "load streams countries",
      "create streams places",
    ]);
  });

  test("the operations stop and delete what they name", async () => {
    expectExit(await act(project, "run-operation stop_pipelines --args '{pipelines: [places]}'"));
    expect([...decodable.pipelines.values()].filter((each) => each.actual_state === "STOPPED")).toEqual([
      expect.objectContaining({ name: "places" }),
    ]);
    expectExit(await act(project, "run-operation delete_pipelines --args '{pipelines: [places]}'"));
    expect(expectExit(await act(project, "schedule run streams"), 2).log).toContain("--full-refresh --select places+");
    expectExit(await act(project, "run-operation delete_streams --args '{streams: [places]}'"));
    expect(decodable.takeChanges()).toEqual(["delete pipelines places", "delete streams places"]);
    expectExit(await act(project, "run-operation cleanup"));
    expect(["streams", "pipelines", "connections"].map(decodable.names)).toEqual([["clicks"], [], []]);
  });

  test("after a cleanup, the schedule builds everything again", async () => {
    await runSchedule();
    expect(decodable.names("pipelines")).toEqual(["doubled", "large_orders", "orders", "places"]);
  });
});

test("the target schema is the namespace, and materialize_tests makes a pipeline of a test", async () => {
  const project = decodableProject({ "macros/tests.sql": WORKING_MACRO }, { materialize_tests: true });
  const inputs = { "target-schema": "dev" };
  expectExit(await act(project, "build --select orders.sql", { inputs }));
  expect(decodable.names("pipelines").filter((name) => name.startsWith("dev"))).toEqual([
    "dev__not_null_orders_id",
    "dev__orders",
  ]);

  project.write({ "macros/alias.sql": "{% macro generate_alias_name(name, node) %}{{ node.name }}{% endmacro %}" });
  const refused = expectExit(await act(project, "run-operation cleanup", { inputs }), 2);
  expect(refused.log).toContain('orders has the stream "orders", outside the namespace "dev"');
});

describe("the login", () => {
  const operation = "run-operation stop_pipelines --args '{pipelines: []}'";
  const withSecrets = (secrets: string, env = {}) =>
    act(decodableProject(), operation, { inputs: { "secret-env": secrets }, env });

  /** Follows the CLI's documentation: it reads both files, and trades the refresh token for an access token. */
  function pathWithCli() {
    const bin = folder(tempDir());
    bin.write({
      decodable: `#!/bin/sh
grep -q 'account: "127"' ~/.decodable/config && grep -q 'refresh_token: good-refresh' ~/.decodable/auth || { echo "invalid_grant" >&2; exit 1; }
printf 'tokens:\\n  ci:\\n    access_token: ${TOKEN}\\n' > ~/.decodable/auth`,
    });
    chmodSync(bin.path("decodable"), 0o755);
    return bin.dir + delimiter + PATH;
  }

  test.each([
    [() => "", 'There is no Decodable access token for the profile "ci"'],
    [() => `DECODABLE_ACCESS_TOKEN=${accessToken(-5)}`, "The Decodable access token expired at 2"],
    [() => `DECODABLE_ACCESS_TOKEN=${accessToken(10)}`, "which a build may outlast"],
    [() => "DECODABLE_REFRESH_TOKEN=good-refresh", "Only Decodable's CLI can use the refresh token"],
  ])("names what is wrong with the token: %#", async (secrets, cause) => {
    expect(expectExit(await withSecrets(secrets()), 2).log).toContain(cause);
  });

  test("the CLI renews an expired token, or says why not", async () => {
    const env = { PATH: pathWithCli() };
    expectExit(
      await withSecrets(`DECODABLE_ACCESS_TOKEN=${accessToken(-5)}\nDECODABLE_REFRESH_TOKEN=good-refresh`, env),
    );
    const refused = expectExit(await withSecrets("DECODABLE_REFRESH_TOKEN=revoked-refresh", env), 2);
    expect(refused.log).toContain("could not renew the access token: invalid_grant");
  });
});

import { relative } from "node:path";
import { expect, test } from "@jest/globals";
import { expectExit, runCli } from "../support/cli.ts";
import { createProject } from "../support/project.ts";

/** Each `path:line` that a run reports, and each that a comment `# here` marks in the files. */
async function placesOf(words: string[], exitCode: number, files: Record<string, string>) {
  const project = createProject(files);
  const { report } = expectExit(await runCli(words, { cwd: project.dir }), exitCode);
  const marked = Object.entries(files).flatMap(([file, text]) =>
    text.split("\n").flatMap((line, index) => (/(#|--|\/\/) here$/.test(line) ? `${file}:${index + 1}` : [])),
  );
  const reported = report.diagnostics.map(({ place }) => `${relative(project.dir, place.file)}:${place.line}`);
  return { marked: marked.sort(), reported: reported.sort() };
}

test("a test that fails or warns is reported at its own line", async () => {
  const rows = "select 1 as id, null::integer as note union all select 1, 2";
  const { marked, reported } = await placesOf(["build"], 1, {
    "models/orders.sql": rows,
    "models/items_v1.sql": "select 1 as id",
    "models/items_v2.sql": rows,
    "models/priced.sql": "select 1 as id",
    "models/properties.yml": `
sources:
  - name: raw
    tables:
      - name: fine
        columns: [{ name: id }]
      - name: missing
        columns:
          - name: id
            tests:
              - not_null # here
models:
  - name: orders
    data_tests:
      - not_null: { arguments: { column_name: id } }
      - not_null: { arguments: { column_name: note } } # here
    columns:
      - name: id
        quote: true
        data_tests:
          - unique # here
          - accepted_values: { arguments: { values: [1] } }
          - accepted_values: # here
              arguments: { values: [2] }
              config: { severity: warn }
          - test_name: accepted_values # here
            name: only_three
            arguments: { values: [3] }
  - name: items
    columns: [{ name: id }]
    versions:
      - v: 1
        columns: [{ name: id, data_tests: [unique] }]
      - v: 2
        columns: [{ name: id, data_tests: [unique] }] # here
unit_tests:
  - name: prices # here
    model: priced
    given: []
    expect: { rows: [{ id: 2 }] }`,
  });
  expect(reported).toEqual(marked);
});

test("a mistake in meta.dbt_ts is reported once, where it is written", async () => {
  const { marked, reported } = await placesOf(["build", "--only-stale"], 2, {
    "dbt_project.yml": `name: shop
profile: shop
models:
  shop:
    folder:
      +meta:
        dbt_ts:
          ignore_clock: true
          always_biuld: true # here`,
    "models/folder/one.sql": "select * from {{ source('raw', 'a') }}, {{ source('raw', 'b') }}",
    "models/folder/two.sql": "select 1",
    "models/described.sql": "select 1",
    "models/configured.sql": `-- always_build
      {{ config(meta={"dbt_ts": {
        "always_build": "often"}}) }} -- here
      select 1`,
    "models/typed.ts": `import { model, source } from "dbt-ts";
      export default model({ a: source("raw", "a") }, ({ a }) => a)
        .config({ meta: { dbt_ts: { ignore_clock: "no" } } }); // here`,
    "models/properties.yml": `
sources:
  - name: raw
    config:
      meta:
        dbt_ts:
          ignore_clok: true # here
    tables:
      - name: a
        columns: [{ name: id, data_type: integer }]
      - name: b
        meta:
          dbt_ts:
            new_data: loaded_at # here
models:
  - name: described
    config:
      meta:
        dbt_ts: always # here`,
  });
  expect(reported).toEqual(marked);
});

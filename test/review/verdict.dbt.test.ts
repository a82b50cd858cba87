// One pull request with many mistakes and many harmless edits, reviewed with real dbt and no warehouse.
import { beforeAll, describe, expect, test } from "@jest/globals";
import { directoryStore } from "../../src/state/directory-store.ts";
import { saveColumns } from "../../src/state/saved-columns.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { tempDir } from "../support/project.ts";
import { createRepository } from "./history.ts";

const ref = (name) => `{{ ref("${name}") }}`;
const INCREMENTAL = '{{ config(materialized="incremental") }}';
const snapshot = (name, config, select = "1 as id, 'a' as status, now() as at") =>
  `{% snapshot ${name} %}{{ config(unique_key="id", ${config}) }} select ${select} {% endsnapshot %}`;
const CHECK = 'strategy="check", check_cols="all"';

/** Each file has one text in both revisions, or else the base's and the head's. */
const FILES = {
  "dbt_project.yml": ["{kept: 1}", "{kept: 1, fresh: 2}"].map(
    (vars) => `name: shop\nprofile: shop\nvars: {my_package: ${vars}}`,
  ),
  "packages.yml": "packages: [{local: my_package}]",
  "my_package/dbt_project.yml": "name: my_package",
  "my_package/macros/pick.sql": "{% macro pick(name) %}{{ var(name, 0) }}{% endmacro %}",
  "my_package/models/reads_fresh.sql": "select {{ pick('fresh') }} as n",
  "my_package/models/reads_kept.sql":
    "{% set all = adapter.get_columns_in_relation(source('raw', 'events')) %} select {{ pick('kept') }} as n",
  "my_package/models/sources.yml": "sources: [{name: raw, tables: [{name: events, columns: [{name: id}]}]}]",

  "models/orders.sql": "select 1 as id, 2 as customer_id, 3 as amount",
  "models/payments.sql": "select 1 as id, 1 as order_id",
  "models/typo.sql": ["amount", "amuont"].map((name) => `select\n  id,\n  ${name} as total\nfrom ${ref("orders")}`),
  "models/syntax.sql": ["where", "wher"].map((word) => `select id\nfrom ${ref("orders")}\n${word} id = 1`),
  "models/source_typo.sql": ["amount", "amuont"].map(
    (name) => `select\n  ${name} as total\nfrom {{ source('raw', 'events') }}`,
  ),
  "models/source_old_names.sql": ["amount", "amount * 2"].map(
    (sql) => `select ${sql} as total from {{ source('raw', 'events') }}`,
  ),
  "models/source_new_name.sql": ["", ", country"].map((more) => `select id${more} from {{ source('raw', 'events') }}`),
  "models/old_mistake.sql": ["", ", 1 as one"].map((more) => `select nowhere${more} from ${ref("orders")}`),
  "models/old_jinja_error.sql": "select {{ nowhere() }}",

  "models/gains.sql": ["", ", 5 as amount"].map((more) => `select 1 as order_id${more}`),
  "models/ambiguous.sql": `select\n  amount\nfrom ${ref("orders")} as o join ${ref("gains")} as g on g.order_id = o.id`,
  "models/keyed.sql": ["id", "'K' || id"].map((key) => `select ${key} as key from ${ref("orders")}`),
  "models/joins_key.sql": `select o.id from ${ref("orders")} as o\njoin ${ref("keyed")} as k on k.key = o.id`,
  "models/arm.sql": "select 1 as a, 2 as b",
  "models/narrow_arm.sql": ["select 1 as a, 2 as b", "select 1 as a"],
  "models/narrow_union.sql": `select * from ${ref("arm")}\nunion all\nselect * from ${ref("narrow_arm")}`,
  "models/swapped_arm.sql": ["select 1 as a, 2 as b", "select 2 as b, 1 as a"],
  "models/crossed_union.sql": `select * from ${ref("arm")}\nunion all\nselect * from ${ref("swapped_arm")}`,
  "models/fans_out.sql": ["", `\nleft join ${ref("payments")} as p on p.order_id = o.id`].map(
    (join) => `select o.id from ${ref("orders")} as o${join}`,
  ),
  "models/joins_cte.sql": ["", "\nleft join both_arms as b on b.a = o.id"].map(
    (join) =>
      `with both_arms as (select a from ${ref("arm")} union all select 1) select o.id from ${ref("orders")} as o${join}`,
  ),
  "models/joins_grouped.sql": ["", "left join (select order_id from PAID group by 1) as p on p.order_id = o.id"].map(
    (join) => `select o.id from ${ref("orders")} as o ${join.replace("PAID", ref("payments"))}`,
  ),
  "models/sources.yml": "sources: [{name: seen, tables: [{name: visits}]}]",
  "models/saved_typo.sql": ["page", "url"].map(
    (name) => `select\n  ${name} as place from {{ source('seen', 'visits') }}`,
  ),
  "models/saved_name.sql": ["page", "referrer"].map(
    (name) => `select ${name} as place from {{ source('seen', 'visits') }}`,
  ),
  "models/lists_saved.sql":
    "select {{ adapter.get_columns_in_relation(source('seen', 'visits')) | map(attribute='name') | join(', ') }} from {{ source('seen', 'visits') }}",
  "models/joins_unique.sql": ["", `\nleft join ${ref("orders")} as o on o.id = p.order_id`].map(
    (join) => `select p.id from ${ref("payments")} as p${join}`,
  ),
  "models/loses_rows.sql": ["left", "inner"].map(
    (kind) => `select p.id from ${ref("payments")} as p\n${kind} join ${ref("orders")} as o on o.id = p.order_id`,
  ),
  "models/introspects.sql": ["price", "cost"].map(
    (name) => `{% set all = adapter.get_columns_in_relation(ref("orders")) %}
select {{ all[0].name }}, amount as ${name} from ${ref("orders")}`,
  ),
  "models/passes_on.sql": `select * from ${ref("introspects")}`,
  "models/below_star.sql": `select price from ${ref("passes_on")}`,

  "models/widens.sql": ["1 as id, 2 as fee", "1 as id, 3 as fee, 4 as extra"].map((list) => `select ${list}`),
  "models/spared.sql": `${INCREMENTAL} with all_of_it as (select * from ${ref("widens")}) select id from all_of_it`,
  "models/below_spared.sql": `select * from ${ref("spared")}`,
  "models/reads_fee.sql": `${INCREMENTAL} select id, fee from ${ref("widens")}`,
  "models/keywords.sql": ["SELECT 1 AS id", "select 1 as id"],
  "models/python.py": ["1", "2"].map((n) => `def model(dbt, session):\n    return session.sql("select ${n}")`),
  "models/self_refreshing.sql": [1, 2].map((n) => `{{ config(materialized="materialized_view") }} select ${n} as id`),
  "models/masked.sql": "select 'a' as email, 'b' as phone, 'c' as mobile",
  "models/contracted_v1.sql": "select 1 as id",
  "models/loosely_contracted.sql": "select 1 as id",
  "models/shared.sql": "select 1 as id",
  "models/versioned_v1.sql": "select 1 as id, 2 as fee",
  "models/versioned_v2.sql": "select 1 as id",
  "models/measured.sql": ["revenue", "income"].map((name) => `select 1 as id, current_date as sold_on, 2 as ${name}`),
  "models/metricflow_time_spine.sql": "select current_date as date_day",
  "models/properties.yml": [true, false].map(
    (old) => `models:
  - {name: orders, columns: [{name: id, data_tests: [unique]}]}
  - name: masked
    columns:
      - {name: mobile, description: Words${old ? ", databricks_tags: {pii: phone}" : ""}}
      - {name: email, config: {meta: {hide: ${old}}}}
      - {name: phone, description: Words${old ? ", policy_tags: [private]" : ""}}
  - name: contracted
    config: {access: public, contract: {enforced: ${old}}}
    columns: [{name: id, data_type: integer}]
    versions: [{v: 1}]
  - name: loosely_contracted
    config: {contract: {enforced: ${old}}}
    columns: [{name: id, data_type: integer}]
  - {name: shared, config: {access: ${old ? "public" : "protected"}}}
  - {name: versioned, latest_version: ${old ? 1 : 2}, versions: [{v: 1}, {v: 2}]}
semantic_models:
  - name: sales
    model: ref("measured")
    defaults: {agg_time_dimension: sold_on}
    entities: [{name: sale, type: primary, expr: id}]
    dimensions: [{name: sold_on, type: time, type_params: {time_granularity: day}}]
    measures: [{name: earned, agg: sum, expr: revenue}, {name: sold, agg: count, expr: id}]
metrics:
  - {name: earnings, label: Earnings, type: simple, type_params: {measure: earned}}
  - {name: volume, label: Volume, type: simple, type_params: {measure: sold}}`,
  ),
  "seeds/prices.csv": ["5", "5.49"].map((price) => `code,price\na,${price}`),
  "snapshots/by_strategy.sql": [CHECK, 'strategy="timestamp", updated_at="at"'].map((config) =>
    snapshot("by_strategy", config),
  ),
  "snapshots/by_key.sql": ["1", "1 + 1"].map((key) => snapshot("by_key", CHECK, `${key} as id`)),
  "snapshots/by_end.sql": ["", `, dbt_valid_to_current="date '9999-12-31'"`].map((more) =>
    snapshot("by_end", CHECK + more),
  ),
  "snapshots/by_deletes.sql": ["", ', hard_deletes="new_record"'].map((more) => snapshot("by_deletes", CHECK + more)),
};

const revision = (index) =>
  Object.fromEntries(Object.entries(FILES).map(([file, text]) => [file, Array.isArray(text) ? text[index] : text]));

let run: Awaited<ReturnType<typeof runCli>>;
beforeAll(async () => {
  const repository = createRepository(revision(0));
  repository.write(revision(1));
  const state = tempDir();
  const id = "source.shop.seen.visits";
  const tables = new Map([[id, ["page", "referrer", "never_named"].map((name) => ({ name, type: "text" }))]]);
  const seen = {
    project: "shop",
    target: "prod",
    tables,
    manifest: { sources: { [id]: {} }, nodes: {} },
    isPublic: true,
  };
  await saveColumns(directoryStore(state), seen);
  run = expectExit(await runCli(["review", "--base", "main", "--state-store", state], { cwd: repository.dir }), 1);
});

const named = (list, name) => run.report.details[list].filter((each) => (each.node ?? each.name) === name);
const mistakes = (certain) =>
  run.report.details.mistakes
    .filter((mistake) => mistake.certain === certain)
    .map(
      ({ place }) => `${place.file.replace("models/", "")}${/\.sql$/.test(place.file) ? `:${place.line ?? ""}` : ""}`,
    )
    .sort();

describe("mistakes", () => {
  test("the certain ones fail the review at their lines, in changed models and below, but for those of the base", () => {
    expect(mistakes(true)).toEqual([
      "ambiguous.sql:2",
      "below_star.sql:1",
      "contracted_v1.sql:",
      "narrow_union.sql:3",
      "typo.sql:3",
    ]);
    expect(run.stdout).toMatch(/^### ❌ .* · 5 will fail · .*\n\n#### Will fail\n/);
    expect(run.stdout).toMatch(/\*\*`models\/typo.sql:3`\*\* .*Did you mean "amount"\?/);
    expect(run.stderr).toMatch(/^models\/typo.sql:3: error: /m);
  });

  test("the likely ones are warnings", () => {
    expect(mistakes(false)).toEqual([
      "crossed_union.sql:3",
      "fans_out.sql:2",
      "joins_cte.sql:2",
      "joins_key.sql:2",
      "loosely_contracted.sql:",
      "loses_rows.sql:2",
      "properties.yml",
      "saved_typo.sql:2",
      "source_typo.sql:2",
      "syntax.sql:3",
    ]);
  });

  test("what could not be checked is counted and named", () => {
    expect(run.report.details.unchecked.map(({ name }) => name).sort()).toEqual([
      "python",
      "saved_typo",
      "source_new_name",
      "source_typo",
      "syntax",
    ]);
    expect(run.stdout).toMatch(/^### .* · 5 not checked\n/);
    expect(run.stdout).toContain("- `python`: it is written in Python.");
  });
});

describe("what a change reaches", () => {
  test("follows columns, and spares the incremental model that does not read them", () => {
    expect(named("changes", "widens")).toMatchObject([
      { reach: "columns", columns: { added: ["extra"], changed: ["fee"] }, downstream: 1 },
    ]);
    expect(run.report.details.affected.filter((id) => /spared/.test(id))).toEqual([]);
    expect(named("risks", "spared")).toEqual([]);
    expect(named("risks", "reads_fee")).toMatchObject([{ refreshReason: "upstream" }]);
    expect(["gains", "fans_out"].map((name) => named("changes", name)[0].reach)).toEqual(["adds", "rows"]);
  });

  test("counts each node once", () => {
    const total = run.report.details.changes.reduce((sum, { downstream }) => sum + downstream, 0);
    expect(run.report.summary).toContain(` · ${total} more downstream`);
  });

  test("a column is renamed in a model that introspects", () => {
    expect(run.stdout).toContain(
      "**`introspects` loses the column `price`**. Read by `below_star`. Passed on by `passes_on`.",
    );
  });

  test("a semantic model's measure and its metrics are readers", () => {
    expect(run.stdout).toContain("`revenue`**. Read by `earned` of the semantic model `sales`, the metric `earnings`.");
    expect(run.report.details.affected).not.toContain("metric.shop.volume");
  });

  test("a var of a package changes only the model that reads it", () => {
    expect(run.report.details.changes.filter(({ name }) => name.startsWith("my_package."))).toMatchObject([
      { name: "my_package.reads_fresh", via: [{ kind: "var", name: "fresh" }] },
    ]);
  });

  test("a saved column that only the head names changes no model that lists them", () => {
    expect(named("changes", "lists_saved")).toEqual([]);
    expect(run.stdout).not.toContain("unnamed");
  });

  test("the case of keywords is layout", () => {
    expect(named("changes", "keywords")).toMatchObject([{ effect: "layout" }]);
  });
});

describe("what will happen in production", () => {
  test("meta and policy tags are no documentation", () => {
    expect(named("changes", "masked")).toMatchObject([{ effect: "data" }]);
    expect(run.report.details.affected).toContain("model.shop.masked");
    expect(named("risks", "masked")).toMatchObject([
      { kind: "protection", settings: ["columns.mobile.databricks_tags.pii", "columns.phone.policy_tags"] },
    ]);
  });

  test.each([
    ["self_refreshing", { kind: "full-refresh", refreshReason: "definition" }],
    ["prices", { kind: "seed-type", column: "price", before: "integer", after: "number" }],
    ["shared", { kind: "access", before: "public", after: "protected" }],
    ["versioned", { kind: "latest-version", lacks: ["fee"] }],
    ["by_strategy", { kind: "history", setting: "strategy" }],
    ["by_key", { kind: "history", setting: "key" }],
    ["by_end", { kind: "history", setting: "dbt_valid_to_current" }],
    ["by_deletes", { kind: "history", setting: "new_record" }],
  ])("%s has the finding %j", (name, risk) => {
    expect(named("risks", name)).toMatchObject([risk]);
  });

  test("a snapshot's finding names the harm", () => {
    expect(run.stdout).toMatch(/`by_strategy` changes `strategy`.*two current rows for each key/);
  });
});

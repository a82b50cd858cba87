const SELECT = "select 1 as id";

/** A project that uses every way of declaring a node or a column that the catalog has to follow. */
export const everyFeature = {
  "dbt_project.yml": `name: shop
profile: shop
model-paths: [sql, more sql]
seed-paths: [data]
snapshot-paths: [history]
flags: { allow_jinja_file_extensions: true }
vars:
  id_type: bigint
  with_old: false
  stage: "{{ target.name }}"
  lib: { lib_type: date }
models:
  shop:
    retired: { +enabled: false, revived: { enabled: true } }
    parts: { v4: { +enabled: "{{ (target.name == 'prod') | as_bool }}" } }
  lib:
    lib_replaced: { +enabled: false }
seeds:
  +column_types: { id: smallint, code: text }
  shop:
    +column_types: { id: integer }
    geo:
      column_types: { id: ignored }
      regions: { +column_types: { label: "varchar({{ var('width', 9) }})" }, +delimiter: ";" }
  lib:
    +column_types: { rate: double }
sources:
  shop: { raw: { gone: { +enabled: false } } }
snapshots:
  +snapshot_meta_column_names: { dbt_scd_id: row_key }
`,
  "packages.yml": "packages: [{ local: lib }]",
  ".dbtignore": "# drafts\r\nsql/drafts/\r\n!sql/drafts/ready.sql\r\n*.skip.yml\r\n",
  "sql/sources.yaml": `\uFEFFanchors:
  - &id { name: id, data_type: "{{ var('id_type') }}" }
sources:
  - name: raw
    tables:
      - name: orders
        description: "{{ doc('orders') }}"
        columns: &columns
          - *id
          - { <<: *id, name: customer_id, description: Who ordered. }
          - { name: y, data_type: "{{ 'text' if target.type == 'duckdb' else 'string' }}" }
          - { name: User Id, quote: true, data_type: "{{ env_var('USER_TYPE', 'int') }}" }
          - name: untyped
      - { name: "orders_{{ target.name }}", columns: *columns }
      - name: gone
      - { name: paused, config: { enabled: "{{ var('with_old') }}" } }
  - name: lib_raw
    overrides: lib
    tables:
      - { name: events, columns: [{ name: at, data_type: timestamp }] }
      - { name: visits, description: Kept as it is. }
`,
  "sql/docs.md": "{% docs orders %}\nOne row an order.\n{% enddocs %}",
  "sql/schema.yml": `models:
  - name: customers
    description: People.
    config: { contract: { enforced: true } }
    columns:
      - { name: id, data_type: text }
      - { name: id, data_type: integer }
  - { name: scores, columns: [{ name: score, data_type: double }] }
  - { name: lib_bare, columns: [{ name: id, data_type: int }] }
  - { name: switched_off, config: { enabled: false } }
  - { name: switched_on, config: { enabled: false } }
  - name: parts
    latest_version: 2
    columns: [{ name: id, data_type: int }, { name: size, data_type: int }]
    versions:
      - { v: 1, defined_in: first_parts, columns: [{ include: [id] }] }
      - { v: 2, columns: [{ name: size, data_type: double }] }
      - { v: 3, columns: [{ include: all, exclude: [id] }, { name: key, data_type: text }] }
      - { v: 4 }
  - { name: tools, versions: [{ v: 9 }, { v: 10 }] }
  - { name: bolts, latest_version: 2, versions: [{ v: 1.0 }, { v: 1.10 }, { v: 2.0 }] }
`.replaceAll("\n", "\r\n"),
  "sql/broken.skip.yml": "models: [",
  "sql/empty.yml": "# nothing yet\n",
  "sql/customers.sql": SELECT,
  "sql/templated.sql.j2": SELECT,
  "sql/.hidden.sql": SELECT,
  "sql/scores.py": "def model(dbt, session):\n    return None\n",
  "sql/old_scores.py": "def model(dbt, session):\n    dbt.config(enabled=False)\n    return None\n",
  "sql/switched_off.sql": `{# {{ config(enabled=true) }} #}${SELECT}`,
  "sql/switched_on.sql": `{{ config({"enabled": true}) }}${SELECT}`,
  "sql/old.sql": `{{- config(post_hook="select '{{ this }}' -- )", enabled=var("with_old")) -}}${SELECT}`,
  "sql/old/customers.sql": `{{ config(enabled=false) }}${SELECT}`,
  "sql/retired/dropped.sql": SELECT,
  "sql/retired/revived.sql": SELECT,
  "sql/retired/by_var.sql": `{{ config(enabled=var("stage") == "dev") }}${SELECT}`,
  "sql/retired/by_do.sql": `{% do config(enabled=true) %}${SELECT}`,
  "sql/retired/by_set.sql": `{%- set _ = config(enabled=true) -%}${SELECT}`,
  "sql/retired/by_spread.sql": `{% set all = {"enabled": true} %}{{ config(tags="a", **all) }}${SELECT}`,
  "sql/retired/by_mapping.sql": `{% set all = {"enabled": true} %}{{ config(all) }}${SELECT}`,
  "sql/retired/by_python.py": "def model(dbt, session):\n    dbt.config(tags=('a',), enabled=True)\n    return None\n",
  "sql/drafts/customers.sql": SELECT,
  "sql/drafts/ready.sql": SELECT,
  "more sql/été/lib_replaced.sql": SELECT,
  ...Object.fromEntries(
    ["first_parts", "parts", "parts_v3", "parts_v4", "tools_v9", "tools_v10", "bolts_v1.0", "bolts_v1.1", "bolts"].map(
      (name) => [`sql/${name}.sql`, SELECT],
    ),
  ),
  "data/geo/regions.csv": '\uFEFFid;"label";code\r\n1;north;007\r\n',
  "data/geo/seeds.yml": "seeds: [{ name: regions, config: { column_types: { code: char(3) } } }]",
  "history/both.sql": `{% snapshot by_check %}
{{ config(unique_key="id", strategy="check", check_cols="all", hard_deletes="new_record", snapshot_meta_column_names={"dbt_valid_to": "ended"}) }}
select 1 as id
{% endsnapshot %}
{%- snapshot by_nothing -%}{{ config(enabled=false) }}{%- endsnapshot -%}`,
  "history/snapshots.yml": `snapshots:
  - { name: by_check, columns: [{ name: id, data_type: integer }] }
  - name: by_time
    relation: ref('lib_days')
    config: { unique_key: id, strategy: timestamp, updated_at: seen }
    columns: [{ name: id, data_type: integer }, { name: seen, data_type: date }]
`,
  "lib/dbt_project.yml": `name: lib
vars: { lib_type: text, own_type: integer }
seeds: { lib: { +column_types: { rate: real } } }`,
  "lib/models/lib_days.sql": "select 1 as id, date '2026-01-01' as seen",
  "lib/models/lib_bare.sql": SELECT,
  "lib/models/lib_replaced.sql": SELECT,
  "lib/seeds/rates.csv": "id,rate\n1,0.5\n",
  "lib/models/lib.yml": `models:
  - name: lib_days
    columns: [{ name: id, data_type: "{{ var('own_type') }}" }, { name: seen, data_type: "{{ var('lib_type') }}" }]
sources:
  - name: lib_raw
    tables:
      - { name: events, columns: [{ name: id, data_type: int }] }
      - { name: visits, columns: [{ name: id, data_type: int }] }
`,
};

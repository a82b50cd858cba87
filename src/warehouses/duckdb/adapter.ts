import { type Adapter, type Fields, USUAL_PYTHONS } from "../../dbt/adapter.ts";
import { MOST_ROWS_READ } from "../../dbt/change-evidence.ts";

const SECRET_KEY = /secret|token|password|key_id|account_key|connection_string/i;
const SECRET_IN_PATH = /(?:token|password)=([^&\s]+)|:\/\/[^/:@\s]+:([^@\s]+)@/gi;

const IN_SCHEMA = `
  lower(database_name) = lower('{{ relation.database | replace("'", "''") }}')
  and lower(schema_name) = lower('{{ relation.schema | replace("'", "''") }}')`;

/** Types whose hash tells all values apart. That of the others does not: -1 and 0 hash alike in 128 bits. */
const PLAINLY_HASHED = `[
  "BOOLEAN", "TINYINT", "SMALLINT", "INTEGER", "BIGINT", "FLOAT", "DOUBLE", "VARCHAR", "BLOB",
  "DATE", "TIME", "TIMESTAMP", "TIMESTAMP WITH TIME ZONE"]`;

export const duckdb: Adapter = {
  type: "duckdb",
  requirements: ["dbt-core<2", "dbt-duckdb"],
  pythons: USUAL_PYTHONS,
  requiredFields: [],
  secretFields: ["motherduck_token"],
  secretVariables: ["MOTHERDUCK_TOKEN", "motherduck_token"],
  secretsWithin,
  schemaFields: ["schema"],
  evidence: {
    // Object ids differ from one connection to the next, so the definition stands in for an identity.
    catalog: `
      select table_name, 'table', md5(sql), null from duckdb_tables() where ${IN_SCHEMA}
      union all
      select view_name, 'view', md5(sql), null from duckdb_views() where ${IN_SCHEMA}`,
    checksum: `
      sum(hash(hash(0
        {%- for column in run_query("describe select * from " ~ relation) -%}
          , "{{ column[0] | replace('"', '""') }}"{{ "" if column[1] in ${PLAINLY_HASHED} else "::varchar" }}
        {%- endfor -%}
      )))`,
    // Counting reads no rows here, and hashing them costs far less than writing them did.
    contents: `
      select count(*) as row_count, case when count(*) <= ${MOST_ROWS_READ} then (
        select coalesce(sum(row_hash), 0)
        from (select hash(hash(*columns(*))) as row_hash from {{ relation }} limit ${MOST_ROWS_READ})
      ) end as mark
      from {{ relation }}`,
    writes: String.raw`
      {%- set files = modules.re.match("(?:read_\\w+\\(\\s*)?('[^':]+')\\s*(?:[,)]|$)", relation | string) %}
      {%- if kind == "external" and files %}
        select filename, size, epoch_us(last_modified) from read_blob({{ files.group(1) }})
      {%- endif %}`,
    external: "relation.external",
    today: "select current_date::varchar",
    session: `
      select name, value from duckdb_settings()
      where name in ('TimeZone', 'default_collation', 'default_null_order', 'default_order', 'integer_division')`,
  },
};

/** Credentials stand in lists of secrets, among settings and inside paths, beside values that must stay readable. */
function secretsWithin(fields: Fields): string[] {
  return Object.entries(fields).flatMap(([key, value]) => {
    if (typeof value === "object" && value !== null) return secretsWithin(value as Fields);
    if (typeof value !== "string") return [];
    if (SECRET_KEY.test(key)) return [value];
    return [...value.matchAll(SECRET_IN_PATH)].flatMap(([, parameter, password]) => parameter ?? password ?? []);
  });
}

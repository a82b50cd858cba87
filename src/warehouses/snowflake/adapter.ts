import { type Adapter, type Fields, type Login, USUAL_PYTHONS } from "../../dbt/adapter.ts";

const ALWAYS: Login["requiredFields"] = [["account"], ["database"], ["schema"]];
const BROWSER_AUTHENTICATORS: readonly string[] = ["externalbrowser", "oauth_authorization_code"];
const TOKEN_AUTHENTICATORS: readonly string[] = ["oauth", "jwt", "programmatic_access_token"];

/** A name as the catalog holds it. Unquoted names are stored in upper case. */
const storedName = (part: "schema" | "identifier"): string =>
  `'{{ (relation.${part} if relation.quote_policy.${part} else relation.${part} | upper)
    | replace("\\\\", "\\\\\\\\") | replace("'", "''") }}'`;

const inSchema = (list: "tables" | "views"): string =>
  `{{ relation.information_schema() }}.${list} where table_schema = ${storedName("schema")}`;

export const snowflake: Adapter = {
  type: "snowflake",
  requirements: ["dbt-core<2", "dbt-snowflake"],
  pythons: USUAL_PYTHONS,
  requiredFields: [...ALWAYS, ["user"], ["private_key", "private_key_path", "password"]],
  secretFields: ["password", "private_key", "private_key_passphrase", "token", "oauth_client_secret"],
  schemaFields: ["schema"],
  login,
  evidence: {
    // Snowflake documents that DML moves last_altered. Rows of the other kinds of table can change without DML here.
    catalog: `
      select
        table_name,
        'table' as kind,
        cast(date_part(epoch_nanosecond, created) as varchar) as made,
        case when table_type = 'BASE TABLE' and is_iceberg = 'NO' and is_hybrid = 'NO' and is_dynamic = 'NO'
          then cast(date_part(epoch_nanosecond, last_altered) as varchar) || ' ' || cast(row_count as varchar)
        end as version
      from ${inSchema("tables")} and table_type <> 'VIEW'
      union all
      select table_name, 'view', cast(date_part(epoch_nanosecond, created) as varchar), null
      from ${inSchema("views")}`,
    checksum: "hash_agg(*)",
    lastLoad: `select last_altered from ${inSchema("tables")} and table_name = ${storedName("identifier")}`,
  },
};

function login(fields: Fields): Partial<Login> {
  const authenticator = String(fields.authenticator ?? "snowflake").toLowerCase();
  if (authenticator === "snowflake") return {};
  if (TOKEN_AUTHENTICATORS.includes(authenticator)) return { requiredFields: [...ALWAYS, ["token"]] };
  if (authenticator === "workload_identity") return { requiredFields: [...ALWAYS, ["workload_identity_provider"]] };
  if (!BROWSER_AUTHENTICATORS.includes(authenticator)) return { requiredFields: ALWAYS };
  return {
    requiredFields: ALWAYS,
    browser: {
      setting: `authenticator: ${authenticator}`,
      instead: "Use a target with a key pair: user and private_key, and no authenticator.",
    },
  };
}

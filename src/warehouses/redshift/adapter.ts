import { type Adapter, type Fields, type Login, USUAL_PYTHONS } from "../../dbt/adapter.ts";

const ALWAYS: Login["requiredFields"] = [["host"], ["port"], ["dbname", "database"], ["schema"]];

export const redshift: Adapter = {
  type: "redshift",
  requirements: ["dbt-core<2", "dbt-redshift"],
  pythons: USUAL_PYTHONS,
  requiredFields: [...ALWAYS, ["user"], ["password", "pass"]],
  secretFields: [
    "password",
    "pass",
    "secret_access_key",
    "token_endpoint.idp_auth_credentials",
    "token_endpoint.request_data",
  ],
  schemaFields: ["schema"],
  login,
  evidence: {
    // Redshift has no table version, and no text form of a row. fnv_hash reads a value's bytes, so a float loses no
    // digit. md5 then mixes the row, since fnv_hash alone is too regular to be summed.
    checksum: `
      sum(cast(strtol(left(md5(''
        {%- for column in columns %}
          {%- set value = "probed." ~ adapter.quote(column.name) %}
          {%- set dtype = column.dtype | lower %}
          {%- if dtype == "super" %}
            {%- set value = "json_serialize(" ~ value ~ ")" %}
          {%- elif dtype.startswith(("varbyte", "binary", "varbinary")) %}
            {%- set value = "to_hex(" ~ value ~ ")" %}
          {%- elif dtype.startswith(("time ", "timetz", "interval")) or dtype == "time" %}
            {%- set value = "cast(" ~ value ~ " as varchar)" %}
          {%- endif %}
          || ',' || coalesce(cast(fnv_hash({{ value }}) as varchar), '')
        {%- endfor %}
      ), 15), 16) as decimal(38, 0)))`,
  },
};

function login(fields: Fields): Partial<Login> {
  const isServerless = /serverless|\{\{/.test(String(fields.host)) || Boolean(fields.is_serverless);
  const cluster: Login["requiredFields"] = isServerless ? [] : [["cluster_id"]];
  switch (fields.method ?? "database") {
    case "database":
      return {};
    case "iam":
      return { requiredFields: [...ALWAYS, ["user"], ...cluster] };
    case "iam_role":
      return { requiredFields: [...ALWAYS, ...cluster] };
    case "browser_identity_center":
      return {
        requiredFields: ALWAYS,
        browser: {
          setting: "method: browser_identity_center",
          instead: "Use a target with method: iam_role, or with a user and a password.",
        },
      };
    default:
      return { requiredFields: ALWAYS };
  }
}

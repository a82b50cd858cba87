import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  deferSignals
} from "./chunk-AMXBSRGI.js";
import {
  listNames,
  plural
} from "./chunk-DE2BVKDR.js";
import {
  fail,
  warning
} from "./chunk-V2LZSF2H.js";

// src/dbt/adapters/adapter.ts
var USUAL_PYTHONS = ["3.12", "3.13", "3.11", "3.10"];

// src/dbt/adapters/bigquery.ts
var ALWAYS = [["method"], ["dataset", "schema"]];
var FIELDS_OF_METHOD = /* @__PURE__ */ new Map([
  ["service-account", [["keyfile"]]],
  ["service-account-json", [["keyfile_json"]]],
  ["oauth-secrets", [["token", "refresh_token"]]],
  ["external-oauth-wif", [["workload_pool_provider_path"], ["token_endpoint"]]]
]);
var bigquery = {
  type: "bigquery",
  requirements: ["dbt-core<2", "dbt-bigquery"],
  pythons: USUAL_PYTHONS,
  requiredFields: ALWAYS,
  // The rest of a key file names the project, which has to stay readable in SQL.
  secretFields: [
    "keyfile_json.private_key",
    "keyfile_json.private_key_id",
    "token",
    "refresh_token",
    "client_secret",
    "token_endpoint.request_data"
  ],
  schemaFields: ["dataset", "schema"],
  login: ({ method }) => ({ requiredFields: [...ALWAYS, ...FIELDS_OF_METHOD.get(method) ?? []] }),
  // The adapter makes a client even to close an unused connection. Only a plain token needs no login for that.
  standIn: async (fields) => ({ output: { method: "oauth-secrets", ...projectFor(fields) } }),
  // A table's modified time is not documented to follow streamed rows, so it is no version.
  evidence: { checksum: "cast(sum(cast(farm_fingerprint(to_json_string(probed)) as bignumeric)) as string)" }
};
function projectFor({ project, database }) {
  return project === void 0 && database === void 0 ? { project: "stand_in" } : {};
}

// src/dbt/adapters/spark.ts
var ALWAYS2 = [["method"], ["host"], ["schema"]];
var SPARK_CHECKSUM = `
  cast(sum(cast(xxhash64(to_json(struct(probed.*), map(
    'timestampFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSSXXX',
    'timestampNTZFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSS'
  ))) as decimal(28, 0))) as string)`;
var spark = {
  type: "spark",
  requirements: ["dbt-core<2", "dbt-spark[PyHive]"],
  pythons: USUAL_PYTHONS,
  requiredFields: ALWAYS2,
  secretFields: ["token", "password", "connection_string_suffix"],
  schemaFields: ["schema"],
  login,
  // The method decides which packages dbt imports, and these are the ones installed where it is not known.
  standIn: async ({ method = "thrift" }) => ({ output: { method } }),
  evidence: { checksum: SPARK_CHECKSUM }
};
function login({ method }) {
  if (method === "odbc") {
    return { requirements: ["dbt-core<2", "dbt-spark[ODBC]"], requiredFields: [...ALWAYS2, ["driver"]] };
  }
  if (method === "session") return { requirements: ["dbt-core<2", "dbt-spark[session]"] };
  return method === "http" ? { requiredFields: [...ALWAYS2, ["cluster"], ["token"]] } : {};
}

// src/dbt/adapters/databricks.ts
var ALWAYS3 = [["host"], ["http_path"], ["schema"]];
var databricks = {
  type: "databricks",
  requirements: ["dbt-core<2", "dbt-databricks"],
  pythons: USUAL_PYTHONS,
  requiredFields: [...ALWAYS3, ["token", "auth_type"]],
  secretFields: ["token", "client_secret", "azure_client_secret", "connection_parameters.http_headers"],
  schemaFields: ["schema"],
  login: login2,
  evidence: {
    // Every write to a Delta table makes a version. The time tells apart a table that was dropped and made again.
    version: `
      {%- if relation.is_table and relation.is_delta %}
        {%- for last in run_query("describe history " ~ relation ~ " limit 1") %}
          {{- last["version"] }} {{ last["timestamp"] }}
        {%- endfor %}
      {%- endif %}`,
    checksum: SPARK_CHECKSUM,
    lastLoad: "select max(timestamp) from (describe history {{ relation }})"
  }
};
function login2(fields) {
  if (fields.token || fields.auth_type === void 0) return {};
  if (fields.auth_type === "env-oidc" || fields.auth_type === "file-oidc") {
    return { requiredFields: [...ALWAYS3, ["client_id"]] };
  }
  if (fields.azure_client_secret) return { requiredFields: [...ALWAYS3, ["azure_client_id"]] };
  if (fields.client_secret) return { requiredFields: [...ALWAYS3, ["client_id"]] };
  return {
    browser: {
      setting: "auth_type: oauth with a missing or empty client_secret",
      instead: "Give the target a service principal's client_id and client_secret, or a token."
    }
  };
}

// src/dbt/adapters/decodable/recreated-streams.ts
var MOST_NAMED = 50;
var STREAM_SETTINGS = ["watermark", "primary_key", "full_refresh"];
function recreatedStreams(changes, manifest) {
  const ofType = (type, ids) => ids.filter((id) => manifest.nodes[id]?.resource_type === type);
  const readersOf = (id) => ofType("model", manifest.child_map[id] ?? []);
  const streams = (ids) => listNames(ids.map((id) => manifest.nodes[id]?.alias ?? id).sort(), MOST_NAMED);
  const sets = (change, names) => change.settings.some(({ name }) => names.includes(name));
  const added = new Set(changes.filter(({ status }) => status === "added").map(({ id }) => id));
  const moved = changes.filter(
    (change) => change.status === "renamed" || !added.has(change.id) && sets(change, ["relation"])
  );
  const isNew = (id) => added.has(id) || moved.some((change) => change.id === id);
  const edited = changes.filter((change) => !isNew(change.id) && (change.diffs.length > 0 || sets(change, STREAM_SETTINGS))).map(({ id }) => id);
  const readersOfMoved = moved.flatMap(({ id }) => readersOf(id)).filter((id) => !isNew(id));
  const changed = [.../* @__PURE__ */ new Set([...ofType("model", edited), ...readersOfMoved])];
  const recreated = new Set(changed);
  for (const id of recreated) for (const reader of readersOf(id).filter((each) => !isNew(each))) recreated.add(reader);
  const readers = [...recreated].slice(changed.length);
  const seeds = ofType("seed", edited);
  const warnings = [];
  if (recreated.size > 0) {
    const downstream = readers.length > 0 ? `, and downstream ${streams(readers)}` : "";
    warnings.push(
      warning(
        `Building this deletes and recreates ${plural(recreated.size, "stream")}: ${streams(changed)}${downstream}.`,
        "Their records are lost. Pipelines outside this project that read them are deleted too, with their streams, and are not made again."
      )
    );
  }
  if (seeds.length > 0) {
    warnings.push(
      warning(
        `Building this clears and loads again the stream of each changed seed: ${streams(seeds)}.`,
        "The pipelines that read one receive all of its rows again."
      )
    );
  }
  return warnings;
}

// src/dbt/adapters/decodable/decodable.ts
var decodable = {
  type: "decodable",
  // Version 2 has other configs and calls. dbt 1.3 does not start on Python 3.11.
  requirements: ["dbt-decodable==1.3.5"],
  pythons: ["3.10"],
  dbtVersion: { major: 1, minor: 3 },
  // The adapter ignores the last two, but dbt wants them as text.
  requiredFields: [["account_name", "account"], ["profile_name", "profile"], ["database"], ["schema"]],
  secretFields: [],
  secretVariables: ["DECODABLE_ACCESS_TOKEN", "DECODABLE_REFRESH_TOKEN"],
  schemaFields: ["local_namespace"],
  evidence: "code-only",
  compilesOffline: false,
  buildsFromCommittedSql: true,
  prepare: async (...call) => (await import("./login-7SONW5KV.js")).loginFor(...call),
  preflight: async (...call) => (await import("./refusals-H7RH3XPO.js")).findRefusals(...call),
  reviewWarnings: recreatedStreams
};

// src/dbt/adapters/change-evidence.ts
var MOST_ROWS_READ = 1e7;

// src/dbt/adapters/duckdb.ts
var SECRET_KEY = /secret|token|password|key_id|account_key|connection_string/i;
var SECRET_IN_PATH = /(?:token|password)=([^&\s]+)|:\/\/[^/:@\s]+:([^@\s]+)@/gi;
var IN_SCHEMA = `
  lower(database_name) = lower('{{ relation.database | replace("'", "''") }}')
  and lower(schema_name) = lower('{{ relation.schema | replace("'", "''") }}')`;
var PLAINLY_HASHED = `[
  "BOOLEAN", "TINYINT", "SMALLINT", "INTEGER", "BIGINT", "FLOAT", "DOUBLE", "VARCHAR", "BLOB",
  "DATE", "TIME", "TIMESTAMP", "TIMESTAMP WITH TIME ZONE"]`;
var duckdb = {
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
      where name in ('TimeZone', 'default_collation', 'default_null_order', 'default_order', 'integer_division')`
  }
};
function secretsWithin(fields) {
  return Object.entries(fields).flatMap(([key, value]) => {
    if (typeof value === "object" && value !== null) return secretsWithin(value);
    if (typeof value !== "string") return [];
    if (SECRET_KEY.test(key)) return [value];
    return [...value.matchAll(SECRET_IN_PATH)].flatMap(([, parameter, password]) => parameter ?? password ?? []);
  });
}

// src/dbt/adapters/postgres.ts
var WRITERS = "sum(xmin::text::bigint)";
var postgres = {
  type: "postgres",
  requirements: ["dbt-core<2", "dbt-postgres"],
  pythons: USUAL_PYTHONS,
  requiredFields: [["host"], ["port"], ["user"], ["password", "pass"], ["dbname", "database"], ["schema"]],
  secretFields: ["password", "pass"],
  schemaFields: ["schema"],
  evidence: {
    // Postgres has no table version: its statistics come late and can be reset. A foreign table counts as a view.
    catalog: `
      select
        class.relname,
        case when class.relkind in ('v', 'f') then 'view' else 'table' end as kind,
        concat_ws(' ', class.oid, class.relfilenode,
          (select xmin from pg_catalog.pg_rewrite where ev_class = class.oid and rulename = '_RETURN'),
          (select md5(string_agg(concat_ws(' ', attname, atttypid, atttypmod), ',' order by attnum))
            from pg_catalog.pg_attribute where attrelid = class.oid and attnum > 0)
        ) as identity,
        null as version
      from pg_catalog.pg_class class
      join pg_catalog.pg_namespace space on space.oid = class.relnamespace
      where class.relkind in ('r', 'p', 'm', 'v', 'f')
        and lower(space.nspname) = lower('{{ relation.schema | replace("'", "''") }}')`,
    checksum: `sum(hashtextextended(row(probed.*)::text collate "C", 0))`,
    contents: `
      select count(*) as row_count, case when count(*) <= ${MOST_ROWS_READ} then coalesce(${WRITERS}, 0) end as mark
      from (select xmin from {{ relation }} limit ${MOST_ROWS_READ + 1}) probed`,
    writes: `{% if kind == "table" %}select ${WRITERS} from {{ relation }}{% endif %}`,
    session: "select current_setting('TimeZone')",
    // One long transaction would hold a lock on every table read, and keep a loader's truncate waiting.
    beforeQuery: "commit; begin;"
  }
};

// src/dbt/adapters/redshift.ts
var ALWAYS4 = [["host"], ["port"], ["dbname", "database"], ["schema"]];
var redshift = {
  type: "redshift",
  requirements: ["dbt-core<2", "dbt-redshift"],
  pythons: USUAL_PYTHONS,
  requiredFields: [...ALWAYS4, ["user"], ["password", "pass"]],
  secretFields: [
    "password",
    "pass",
    "secret_access_key",
    "token_endpoint.idp_auth_credentials",
    "token_endpoint.request_data"
  ],
  schemaFields: ["schema"],
  login: login3,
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
      ), 15), 16) as decimal(38, 0)))`
  }
};
function login3(fields) {
  const isServerless = /serverless|\{\{/.test(String(fields.host)) || Boolean(fields.is_serverless);
  const cluster = isServerless ? [] : [["cluster_id"]];
  switch (fields.method ?? "database") {
    case "database":
      return {};
    case "iam":
      return { requiredFields: [...ALWAYS4, ["user"], ...cluster] };
    case "iam_role":
      return { requiredFields: [...ALWAYS4, ...cluster] };
    case "browser_identity_center":
      return {
        requiredFields: ALWAYS4,
        browser: {
          setting: "method: browser_identity_center",
          instead: "Use a target with method: iam_role, or with a user and a password."
        }
      };
    default:
      return { requiredFields: ALWAYS4 };
  }
}

// src/dbt/adapters/snowflake.ts
var ALWAYS5 = [["account"], ["database"], ["schema"]];
var BROWSER_AUTHENTICATORS = ["externalbrowser", "oauth_authorization_code"];
var TOKEN_AUTHENTICATORS = ["oauth", "jwt", "programmatic_access_token"];
var storedName = (part) => `'{{ (relation.${part} if relation.quote_policy.${part} else relation.${part} | upper)
    | replace("\\\\", "\\\\\\\\") | replace("'", "''") }}'`;
var inSchema = (list) => `{{ relation.information_schema() }}.${list} where table_schema = ${storedName("schema")}`;
var snowflake = {
  type: "snowflake",
  requirements: ["dbt-core<2", "dbt-snowflake"],
  pythons: USUAL_PYTHONS,
  requiredFields: [...ALWAYS5, ["user"], ["private_key", "private_key_path", "password"]],
  secretFields: ["password", "private_key", "private_key_passphrase", "token", "oauth_client_secret"],
  schemaFields: ["schema"],
  login: login4,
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
    lastLoad: `select last_altered from ${inSchema("tables")} and table_name = ${storedName("identifier")}`
  }
};
function login4(fields) {
  const authenticator = String(fields.authenticator ?? "snowflake").toLowerCase();
  if (authenticator === "snowflake") return {};
  if (TOKEN_AUTHENTICATORS.includes(authenticator)) return { requiredFields: [...ALWAYS5, ["token"]] };
  if (authenticator === "workload_identity") return { requiredFields: [...ALWAYS5, ["workload_identity_provider"]] };
  if (!BROWSER_AUTHENTICATORS.includes(authenticator)) return { requiredFields: ALWAYS5 };
  return {
    requiredFields: ALWAYS5,
    browser: {
      setting: `authenticator: ${authenticator}`,
      instead: "Use a target with a key pair: user and private_key, and no authenticator."
    }
  };
}

// src/dbt/adapters/watsonx/watsonx.ts
var ALWAYS6 = [
  ["method"],
  ["host"],
  ["uri"],
  ["catalog"],
  ["schema"],
  ["auth.instance"],
  ["auth.apikey"]
];
var watsonx = {
  type: "watsonx_spark",
  requirements: ["dbt-core<2", "dbt-watsonx-spark>=0.1.7"],
  pythons: USUAL_PYTHONS,
  requiredFields: ALWAYS6,
  secretFields: ["auth.apikey", "token", "password"],
  schemaFields: ["schema"],
  login: login5,
  standIn: async () => (await import("./login-stand-in-I5Z32CKL.js")).startLoginStandIn(),
  preflight: async (...call) => (await import("./missing-schemas-JY3M7WJF.js")).checkSchemas(...call),
  evidence: { checksum: SPARK_CHECKSUM }
};
function login5({ auth }) {
  const { instance = "crn" } = Object(auth);
  return /crn|\{\{/.test(String(instance)) ? {} : { requiredFields: [...ALWAYS6, ["auth.user"]] };
}

// src/dbt/adapters/registry.ts
var ADAPTERS = [
  duckdb,
  postgres,
  snowflake,
  redshift,
  databricks,
  bigquery,
  spark,
  watsonx,
  decodable
];
var SECRET_NAME = /(^|_)(pass(word|phrase)?|pwd|secret|token|(private|api|access)_?key|headers)$/i;
function adapterFor(type, fields = {}) {
  const known = ADAPTERS.find((adapter) => adapter.type === type);
  return known ? { ...known, ...known.login?.(fields) } : otherAdapter(type, fields);
}
function otherAdapter(type, fields) {
  return {
    type,
    requirements: [],
    pythons: USUAL_PYTHONS,
    requiredFields: [],
    secretFields: Object.keys(fields).filter((name) => SECRET_NAME.test(name)),
    schemaFields: ["schema"]
  };
}

// src/dbt/process.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
var CANCEL_MS = 3e4;
function runProcess(executable, words, options) {
  const child = spawn(executable, words, {
    cwd: options.cwd,
    env: options.env,
    stdio: options.inherit ? "inherit" : ["ignore", "pipe", "pipe"]
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    let unfinished = "";
    child[stream]?.setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
      const pending = unfinished + text;
      const end = pending.lastIndexOf("\n") + 1;
      unfinished = pending.slice(end);
      if (end > 0) options.onOutput?.(pending.slice(0, end), stream);
    });
    child[stream]?.on("end", () => unfinished && options.onOutput?.(unfinished, stream));
  }
  let signals = 0;
  return deferSignals(
    async () => {
      const [code, signal] = await once(child, "close").catch(
        (cause) => fail(`Could not start ${executable}: ${cause.message}.`, "Check that it is installed and may be run.")
      );
      return { exitCode: code ?? 128 + constants.signals[signal], ...output };
    },
    (signal) => {
      signals += 1;
      setTimeout(() => child.kill("SIGTERM"), CANCEL_MS).unref();
      if (signals > 1) child.kill("SIGTERM");
      else if (signal !== "SIGINT" || !process.stderr.isTTY) child.kill("SIGINT");
    }
  );
}

export {
  MOST_ROWS_READ,
  adapterFor,
  runProcess
};

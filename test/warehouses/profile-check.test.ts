import { describe, expect, test } from "@jest/globals";
import { checkProfile, profileSecrets } from "../../src/dbt/profile-check.ts";
import { standInProfile } from "../../src/warehouses/stand-in.ts";
import { runAction } from "../support/action.ts";
import { createProject, profilesYaml } from "../support/project.ts";
import { loadTarget } from "./pages.ts";

const variable = (name: string, filter = "") => `{{ env_var('${name}')${filter} }}`;
const load = (prod: object, env = {}) => loadTarget(profilesYaml({ prod }), env);
function causes(prod: object, env = {}, unattended = true) {
  const { target, adapter } = load(prod, env);
  return checkProfile(target, adapter, unattended).map(({ cause }) => cause.replace('Target "prod" ', ""));
}

const snowflake = { type: "snowflake", account: "a", database: "d", schema: "s" };
const redshift = { type: "redshift", host: "h", port: 5439, dbname: "d", schema: "s" };
const databricks = { type: "databricks", host: "h", http_path: "p", schema: "s" };
const watsonx = { type: "watsonx_spark", method: "http", host: "h", uri: "u", catalog: "c", schema: "s" };

describe("required fields follow the login", () => {
  test.each([
    [snowflake, ["user", "private_key or private_key_path or password"]],
    [{ ...snowflake, authenticator: "programmatic_access_token" }, ["token"]],
    [{ ...snowflake, authenticator: "WORKLOAD_IDENTITY" }, ["workload_identity_provider"]],
    [{ ...snowflake, account: null, user: "u", password: "p" }, ["account"]],
    [redshift, ["user", "password or pass"]],
    [{ ...redshift, method: "iam" }, ["user", "cluster_id"]],
    [{ ...redshift, method: "iam_role", host: "x.redshift-serverless.amazonaws.com" }, []],
    [databricks, ["token or auth_type"]],
    [{ ...databricks, auth_type: "oauth", client_secret: "s" }, ["client_id"]],
    [{ ...databricks, auth_type: "env-oidc", client_id: "c" }, []],
    [{ type: "bigquery", method: "service-account-json", schema: "s" }, ["keyfile_json"]],
    [{ type: "spark", method: "http", host: "h", schema: "s" }, ["cluster", "token"]],
    [{ ...watsonx, auth: { instance: "crn:v1" } }, ["auth.apikey"]],
    [{ ...watsonx, auth: { instance: 1735, apikey: "k" } }, ["auth.user"]],
    [{ type: "decodable", account: "a", database: null, schema: "None" }, ["profile_name or profile", "database"]],
    [{ type: "acme" }, []],
  ])("%j", (prod, missing) => {
    expect(causes(prod)).toEqual(missing.map((field) => `has no ${field}.`));
  });

  test("so does Spark's package, and another adapter's is not guessed", () => {
    expect(load({ type: "spark", method: "odbc" }).adapter.requirements).toContain("dbt-spark[ODBC]");
    expect(load({ type: "postgress" }).adapter.requirements).toEqual([]);
  });
});

describe("variables", () => {
  const prod = { ...snowflake, user: "u", password: variable("PASSWORD") };

  test("an unset one is named once", () => {
    expect(causes(prod)).toEqual(["takes password from the variable PASSWORD, which is not set."]);
    expect(causes({ ...databricks, auth_type: "oauth", client_id: "c", client_secret: variable("S") })).toHaveLength(1);
  });

  test("an empty one is refused in the action, unless it has a default or another field will do", () => {
    const env = { PASSWORD: "" };
    expect(causes(prod, env)).toEqual(["takes password from the variable PASSWORD, which is empty."]);
    expect(causes(prod, env, false)).toEqual([]);
    expect(causes({ ...prod, password: "{{ env_var('PASSWORD', '') }}" }, env)).toEqual([]);
    expect(causes({ ...prod, private_key: "k" }, env)).toEqual([]);
  });
});

test.each([
  [{ ...snowflake, user: "u", authenticator: "ExternalBrowser" }, "authenticator: externalbrowser"],
  [{ ...redshift, method: "browser_identity_center" }, "method: browser_identity_center"],
  [{ ...databricks, auth_type: "oauth" }, "auth_type: oauth"],
  [{ ...databricks, auth_type: "oauth", client_id: "c", client_secret: variable("EMPTY") }, "empty client_secret"],
])("a login through a browser is refused only where nobody is there: %j", (prod, setting) => {
  expect(causes(prod, { EMPTY: "" })).toEqual([expect.stringContaining(setting)]);
  expect(causes(prod, { EMPTY: "" }, false)).toEqual([]);
});

test("the action names every fault of a profile before it looks for dbt, and shows no secret", async () => {
  const prod = { ...snowflake, account: undefined, role: variable("ROLE"), authenticator: "externalbrowser" };
  const project = createProject({ "profiles.yml": profilesYaml({ prod: { ...prod, password: "hunter2-hunter2" } }) });
  const run = await runAction({ workspace: project.dir, inputs: { command: "build" }, env: { PATH: "" } });
  expect(run.exitCode).toBe(2);
  expect(run.annotations.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^profiles.yml:\d+: .* the variable ROLE, which is not set/),
    expect.stringContaining("has no account"),
    expect.stringContaining("logs in through a browser"),
  ]);
  expect(run.log + run.summary + JSON.stringify(run.report)).not.toContain("hunter2");
});

test.each([
  [{ type: "bigquery", keyfile_json: { project_id: "shop", private_key: "key" } }, ["key"]],
  [{ type: "postgres", port: 5432, password: 81726354 }, ["81726354"]],
  [{ type: "bigquery", keyfile_json: "whole-file" }, ["whole-file"]],
  [{ ...watsonx, auth: { user: "me", apikey: "key" } }, ["key"]],
  [{ type: "acme", user: "me", token_uri: "u", jwt_token: "jwt", http_headers: { a: "header" } }, ["jwt", "header"]],
])("secrets, and nothing that has to stay readable: %j", (prod, secrets) => {
  const { target, adapter } = load(prod);
  expect([...new Set(profileSecrets(target, adapter, {}))]).toEqual(secrets);
});

describe("the stand-in profile", () => {
  const standIn = async (prod: object, env = {}) => (await standInProfile(load(prod, env).target)).output;

  test("keeps known names, drops secrets and what is unset, and fills what dbt requires", async () => {
    const prod = { ...redshift, port: variable("PORT", " | int"), dbname: variable("DB"), schema: variable("SCHEMA") };
    const output = await standIn({ ...prod, user: "u", pass: "secret", sslmode: variable("SSL") }, { SCHEMA: "marts" });
    expect(output).toEqual({
      ...redshift,
      port: 1,
      dbname: "stand_in",
      schema: "marts",
      user: "u",
      password: "stand_in",
    });
  });

  test("gives BigQuery a project and a token, so that loading it asks no metadata server", async () => {
    const output = await standIn({ type: "bigquery", method: "service-account-json", dataset: "d", keyfile_json: {} });
    expect(output).toEqual({
      type: "bigquery",
      method: "oauth-secrets",
      token: "stand_in",
      dataset: "d",
      project: "stand_in",
    });
  });

  test("keeps every field of another adapter, since any may be required", async () => {
    const output = await standIn({ type: "acme", host: variable("HOST"), password: "secret" });
    expect(output).toEqual({ type: "acme", host: "stand_in", password: "stand_in" });
  });
});

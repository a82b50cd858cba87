import { type Adapter, type Fields, type Login, USUAL_PYTHONS } from "../../dbt/adapter.ts";

const ALWAYS: Login["requiredFields"] = [["method"], ["dataset", "schema"]];

const FIELDS_OF_METHOD: ReadonlyMap<unknown, Login["requiredFields"]> = new Map<unknown, Login["requiredFields"]>([
  ["service-account", [["keyfile"]]],
  ["service-account-json", [["keyfile_json"]]],
  ["oauth-secrets", [["token", "refresh_token"]]],
  ["external-oauth-wif", [["workload_pool_provider_path"], ["token_endpoint"]]],
]);

export const bigquery: Adapter = {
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
    "token_endpoint.request_data",
  ],
  schemaFields: ["dataset", "schema"],
  login: ({ method }) => ({ requiredFields: [...ALWAYS, ...(FIELDS_OF_METHOD.get(method) ?? [])] }),
  // The adapter makes a client even to close an unused connection. Only a plain token needs no login for that.
  standIn: async (fields) => ({ output: { method: "oauth-secrets", ...projectFor(fields) } }),
};

/** With no project, loading the profile asks Google's metadata server for one. */
function projectFor({ project, database }: Fields): Fields {
  return project === undefined && database === undefined ? { project: "stand_in" } : {};
}

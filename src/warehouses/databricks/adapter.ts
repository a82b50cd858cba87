import { type Adapter, type Fields, type Login, USUAL_PYTHONS } from "../../dbt/adapter.ts";

const ALWAYS: Login["requiredFields"] = [["host"], ["http_path"], ["schema"]];

export const databricks: Adapter = {
  type: "databricks",
  requirements: ["dbt-core<2", "dbt-databricks"],
  pythons: USUAL_PYTHONS,
  requiredFields: [...ALWAYS, ["token", "auth_type"]],
  secretFields: ["token", "client_secret", "azure_client_secret", "connection_parameters.http_headers"],
  schemaFields: ["schema"],
  login,
};

/** In the order in which the adapter tries them. With no secret left, it opens a browser. */
function login(fields: Fields): Partial<Login> {
  if (fields.token || fields.auth_type === undefined) return {};
  if (fields.auth_type === "env-oidc" || fields.auth_type === "file-oidc") {
    return { requiredFields: [...ALWAYS, ["client_id"]] };
  }
  if (fields.azure_client_secret) return { requiredFields: [...ALWAYS, ["azure_client_id"]] };
  if (fields.client_secret) return { requiredFields: [...ALWAYS, ["client_id"]] };
  return {
    browser: {
      setting: "auth_type: oauth with a missing or empty client_secret",
      instead: "Give the target a service principal's client_id and client_secret, or a token.",
    },
  };
}

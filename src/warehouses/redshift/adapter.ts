import { type Adapter, type Fields, type Login, USUAL_PYTHONS } from "../../dbt/adapter.ts";
import { boundViews } from "./bound-views.ts";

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
  boundViews,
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

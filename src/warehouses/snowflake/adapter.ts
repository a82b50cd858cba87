import { type Adapter, type Fields, type Login, USUAL_PYTHONS } from "../../dbt/adapter.ts";

const ALWAYS: Login["requiredFields"] = [["account"], ["database"], ["schema"]];
const BROWSER_AUTHENTICATORS: readonly string[] = ["externalbrowser", "oauth_authorization_code"];
const TOKEN_AUTHENTICATORS: readonly string[] = ["oauth", "jwt", "programmatic_access_token"];

export const snowflake: Adapter = {
  type: "snowflake",
  requirements: ["dbt-core<2", "dbt-snowflake"],
  pythons: USUAL_PYTHONS,
  requiredFields: [...ALWAYS, ["user"], ["private_key", "private_key_path", "password"]],
  secretFields: ["password", "private_key", "private_key_passphrase", "token", "oauth_client_secret"],
  schemaFields: ["schema"],
  login,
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

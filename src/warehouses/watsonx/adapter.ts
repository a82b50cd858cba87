import { type Adapter, type Fields, type Login, USUAL_PYTHONS } from "../../dbt/adapter.ts";

const ALWAYS: Login["requiredFields"] = [
  ["method"],
  ["host"],
  ["uri"],
  ["catalog"],
  ["schema"],
  ["auth.instance"],
  ["auth.apikey"],
];

export const watsonx: Adapter = {
  type: "watsonx_spark",
  requirements: ["dbt-core<2", "dbt-watsonx-spark>=0.1.7"],
  pythons: USUAL_PYTHONS,
  requiredFields: ALWAYS,
  appendsByDefault: true,
  secretFields: ["auth.apikey", "token", "password"],
  schemaFields: ["schema"],
  login,
  standIn: async () => (await import("./login-stand-in.ts")).startLoginStandIn(),
  prepare: async (dbt) => (await import("./certificates.ts")).requireCertificates(dbt),
  preflight: async (...call) => (await import("./missing-schemas.ts")).checkSchemas(...call),
};

/** The adapter takes an instance with "crn" in it for SaaS, where the key alone logs in. Software needs a user. */
function login({ auth }: Fields): Partial<Login> {
  const { instance = "crn" } = Object(auth);
  return /crn|\{\{/.test(String(instance)) ? {} : { requiredFields: [...ALWAYS, ["auth.user"]] };
}

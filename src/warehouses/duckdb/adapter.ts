import { type Adapter, type Fields, USUAL_PYTHONS } from "../../dbt/adapter.ts";

const SECRET_KEY = /secret|token|password|key_id|account_key|connection_string/i;
const SECRET_IN_PATH = /(?:token|password)=([^&\s]+)|:\/\/[^/:@\s]+:([^@\s]+)@/gi;

export const duckdb: Adapter = {
  type: "duckdb",
  requirements: ["dbt-core<2", "dbt-duckdb"],
  pythons: USUAL_PYTHONS,
  requiredFields: [],
  secretFields: ["motherduck_token"],
  secretVariables: ["MOTHERDUCK_TOKEN", "motherduck_token"],
  secretsWithin,
  schemaFields: ["schema"],
  preflight: async (dbt, args) => (await import("./unfetched-data.ts")).findUnfetchedData(dbt, args),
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

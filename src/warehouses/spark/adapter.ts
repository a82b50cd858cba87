import { type Adapter, type Fields, type Login, USUAL_PYTHONS } from "../../dbt/adapter.ts";

const ALWAYS: Login["requiredFields"] = [["method"], ["host"], ["schema"]];

export const spark: Adapter = {
  type: "spark",
  requirements: ["dbt-core<2", "dbt-spark[PyHive]"],
  pythons: USUAL_PYTHONS,
  requiredFields: ALWAYS,
  appendsByDefault: true,
  secretFields: ["token", "password", "connection_string_suffix"],
  schemaFields: ["schema"],
  login,
  // The method decides which packages dbt imports, and these are the ones installed where it is not known.
  standIn: async ({ method = "thrift" }) => ({ output: { method } }),
};

function login({ method }: Fields): Partial<Login> {
  if (method === "odbc") {
    return { requirements: ["dbt-core<2", "dbt-spark[ODBC]"], requiredFields: [...ALWAYS, ["driver"]] };
  }
  if (method === "session") return { requirements: ["dbt-core<2", "dbt-spark[session]"] };
  return method === "http" ? { requiredFields: [...ALWAYS, ["cluster"], ["token"]] } : {};
}

import { type Adapter, type Fields, type Login, USUAL_PYTHONS } from "../../dbt/adapter.ts";

const ALWAYS: Login["requiredFields"] = [["method"], ["host"], ["schema"]];

/**
 * xxhash64 passes over NULLs and refuses maps, so it hashes each row's JSON, where every value has its column's name.
 * JSON would otherwise cut timestamps to milliseconds.
 */
export const SPARK_CHECKSUM = `
  cast(sum(cast(xxhash64(to_json(struct(probed.*), map(
    'timestampFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSSXXX',
    'timestampNTZFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSS'
  ))) as decimal(28, 0))) as string)`;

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
  evidence: { checksum: SPARK_CHECKSUM },
};

function login({ method }: Fields): Partial<Login> {
  if (method === "odbc") {
    return { requirements: ["dbt-core<2", "dbt-spark[ODBC]"], requiredFields: [...ALWAYS, ["driver"]] };
  }
  if (method === "session") return { requirements: ["dbt-core<2", "dbt-spark[session]"] };
  return method === "http" ? { requiredFields: [...ALWAYS, ["cluster"], ["token"]] } : {};
}

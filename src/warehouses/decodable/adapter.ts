import type { Adapter } from "../../dbt/adapter.ts";
import { safeguardEnv } from "../../dbt/plugin/safeguard.ts";
import { recreatedStreams } from "./recreated-streams.ts";

export const decodable: Adapter = {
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
  compilesOffline: false,
  buildsFromCommittedSql: true,
  prepare: async (dbt, args) => ({
    ...(await (await import("./login.ts")).loginFor(dbt, args)),
    ...safeguardEnv(dbt, {
      file: new URL("guard_streams.py", import.meta.url),
      after: "dbt.adapters.decodable",
      purpose: "keep the adapter from deleting other streams",
    }),
  }),
  preflight: async (...call) => (await import("./refusals.ts")).findRefusals(...call),
  reviewWarnings: recreatedStreams,
};

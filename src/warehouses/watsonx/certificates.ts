import type { Dbt } from "../../dbt/dbt.ts";
import { safeguardEnv } from "../../dbt/plugin/safeguard.ts";
import { fail } from "../../diagnostics/diagnostic.ts";
import { requireTarget } from "../../project/load-project.ts";
import type { Env } from "../../project/project.ts";

const PLAIN_HTTP = /^\s*http:/i;
const LOOPBACK = /^http:\/\/(127\.0\.0\.1|localhost|\[::1\])(:\d+)?\/?$/i;

/** The adapter sends the API key while dbt loads the profile, and no setting makes it check who receives it. */
export function requireCertificates(dbt: Dbt): Env {
  const { name, fields, place } = requireTarget(dbt.project);
  const host = String(fields.host);
  if (LOOPBACK.test(host)) return {};
  if (PLAIN_HTTP.test(host)) {
    fail(`Target "${name}" would send its API key unencrypted.`, "Start its host with https://.", place);
  }
  return safeguardEnv(dbt, {
    file: new URL("check_certificates.py", import.meta.url),
    after: "dbt.adapters.watsonx_spark",
    purpose: "check the certificate of the server that gets the API key",
  });
}

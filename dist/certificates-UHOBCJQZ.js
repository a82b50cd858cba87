import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  safeguardEnv
} from "./chunk-SBTS7BMN.js";
import "./chunk-JJ32ULVT.js";
import {
  requireTarget
} from "./chunk-LVV3G5XE.js";
import "./chunk-F3Z3OFYY.js";
import "./chunk-NKK2XNBV.js";
import "./chunk-QQFWYXSH.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-TTE6TXZZ.js";
import "./chunk-VE7AZKXN.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/warehouses/watsonx/certificates.ts
var PLAIN_HTTP = /^\s*http:/i;
var LOOPBACK = /^http:\/\/(127\.0\.0\.1|localhost|\[::1\])(:\d+)?\/?$/i;
function requireCertificates(dbt) {
  const { name, fields, place } = requireTarget(dbt.project);
  const host = String(fields.host);
  if (LOOPBACK.test(host)) return {};
  if (PLAIN_HTTP.test(host)) {
    fail(`Target "${name}" would send its API key unencrypted.`, "Start its host with https://.", place);
  }
  return safeguardEnv(dbt, {
    file: new URL("check_certificates.py", import.meta.url),
    after: "dbt.adapters.watsonx_spark",
    purpose: "check the certificate of the server that gets the API key"
  });
}
export {
  requireCertificates
};

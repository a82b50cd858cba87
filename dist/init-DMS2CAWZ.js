import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  DEFAULT_WAREHOUSE
} from "./chunk-AMQY6J3I.js";
import {
  runProcess
} from "./chunk-E6ZUFE4B.js";
import {
  locateDbt
} from "./chunk-Y4PT3YL4.js";
import "./chunk-J5NWK74D.js";
import "./chunk-7VNO2NV3.js";
import "./chunk-GZUCSVMJ.js";
import "./chunk-NARJIGNW.js";
import "./chunk-NUY2NEEG.js";
import "./chunk-CWNAUOPD.js";
import "./chunk-YGGE4KMU.js";
import {
  usage
} from "./chunk-NPZ6AC6K.js";
import "./chunk-OMZVTO7L.js";
import {
  varsFlag
} from "./chunk-KUZXTWXJ.js";
import "./chunk-DXWCKG5F.js";
import "./chunk-X3OU234P.js";
import "./chunk-MUGUNYFR.js";
import "./chunk-KS7E6U5D.js";
import "./chunk-SBTS7BMN.js";
import "./chunk-JJ32ULVT.js";
import "./chunk-7ZJZJWMC.js";
import "./chunk-YG6EAOKM.js";
import "./chunk-QQFWYXSH.js";
import "./chunk-TOEMONUQ.js";
import "./chunk-VE7AZKXN.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/commands/init.ts
var command = { help: usage, run: init };
async function init({ args, settings }, host) {
  if (settings.dryRun) return { status: "skipped", exitCode: 0, summary: "Would run: dbt init", diagnostics: [] };
  const flags = Object.entries({
    "--project-dir": settings.projectDir,
    "--profiles-dir": settings.profilesDir,
    "--profile": settings.profile,
    "--target": settings.target
  }).flatMap(([flag, value]) => value === void 0 ? [] : [flag, value]);
  const executable = await locateDbt(DEFAULT_WAREHOUSE.adapter, host);
  const { exitCode } = await runProcess(executable, [...args, ...flags, ...varsFlag(settings.vars)], {
    cwd: host.cwd,
    env: host.env,
    inherit: host.log.sharesTerminal,
    onOutput: (text) => host.log.relay(text)
  });
  const status = exitCode === 0 ? "success" : "failed";
  return { status, exitCode, summary: `dbt init ${exitCode === 0 ? "succeeded" : "failed"}.`, diagnostics: [] };
}
export {
  command
};

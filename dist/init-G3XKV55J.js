import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  locateDbt
} from "./chunk-6LGFMYNI.js";
import "./chunk-GZUCSVMJ.js";
import {
  adapterFor,
  runProcess
} from "./chunk-GXF6SLN5.js";
import "./chunk-UCV6YR4W.js";
import "./chunk-YGGE4KMU.js";
import {
  usage
} from "./chunk-ZEWFDS2P.js";
import {
  varsFlag
} from "./chunk-2P5KV6KO.js";
import "./chunk-AMXBSRGI.js";
import "./chunk-NARJIGNW.js";
import "./chunk-MUGUNYFR.js";
import "./chunk-Y7DJSOBP.js";
import "./chunk-DAI7QX6V.js";
import "./chunk-UIK7B5DA.js";
import "./chunk-DE2BVKDR.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/commands/init.ts
var command = { help: usage, run: init };
async function init({ words, settings }, host) {
  if (settings.dryRun) return { status: "skipped", exitCode: 0, summary: "Would run: dbt init", diagnostics: [] };
  const flags = Object.entries({
    "--project-dir": settings.projectDir,
    "--profiles-dir": settings.profilesDir,
    "--profile": settings.profile,
    "--target": settings.target
  }).flatMap(([flag, value]) => value === void 0 ? [] : [flag, value]);
  const executable = await locateDbt(adapterFor("duckdb"), host);
  const { exitCode } = await runProcess(executable, [...words, ...flags, ...varsFlag(settings.vars)], {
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

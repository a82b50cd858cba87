import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  staleView
} from "./chunk-3AWMSWDN.js";
import {
  onRecord
} from "./chunk-5KK5SG3W.js";
import "./chunk-WCF6NPYM.js";
import "./chunk-LBCRE2E2.js";
import {
  openWorkspace
} from "./chunk-OCM6QWOV.js";
import {
  buildStale
} from "./chunk-457IBP6F.js";
import {
  forBuilding
} from "./chunk-MBKFQCCF.js";
import "./chunk-2TTGQ6I6.js";
import {
  findingsOfStale
} from "./chunk-BIQ3RRZO.js";
import "./chunk-33LFWCMR.js";
import "./chunk-XNS3W2O3.js";
import "./chunk-6VB4JCF6.js";
import "./chunk-2AQDOHKH.js";
import "./chunk-5QEPSV56.js";
import "./chunk-XAYIMPSB.js";
import "./chunk-KQ7TADWZ.js";
import "./chunk-NHMVLIEO.js";
import "./chunk-UU4PTCIR.js";
import "./chunk-FVRKPGMA.js";
import "./chunk-5SN6CLXX.js";
import "./chunk-UQYNLUKJ.js";
import "./chunk-ETXG3CHE.js";
import {
  namingTarget
} from "./chunk-OZ4D5LL7.js";
import "./chunk-SBFQ3GJI.js";
import "./chunk-6WX5SWP7.js";
import "./chunk-P7TP6W4B.js";
import "./chunk-7EJPSSTS.js";
import "./chunk-7KKULDZ2.js";
import "./chunk-M7MSK2HH.js";
import "./chunk-Z7BYY7NK.js";
import "./chunk-HFTKRQS7.js";
import "./chunk-AMQY6J3I.js";
import "./chunk-5MTUKDKG.js";
import "./chunk-E6ZUFE4B.js";
import "./chunk-SX436UZ2.js";
import "./chunk-VDFOHBKM.js";
import "./chunk-FEQ34UON.js";
import "./chunk-FQA5U2KP.js";
import "./chunk-7VNO2NV3.js";
import "./chunk-GZUCSVMJ.js";
import "./chunk-NUY2NEEG.js";
import "./chunk-CWNAUOPD.js";
import "./chunk-Z4YEWYHF.js";
import "./chunk-7NJLOXE5.js";
import "./chunk-YGGE4KMU.js";
import "./chunk-75T6KFNP.js";
import "./chunk-N7MZINPW.js";
import "./chunk-M5FIHEYZ.js";
import "./chunk-OMZVTO7L.js";
import "./chunk-KUZXTWXJ.js";
import "./chunk-DXWCKG5F.js";
import "./chunk-X3OU234P.js";
import "./chunk-MUGUNYFR.js";
import "./chunk-KS7E6U5D.js";
import "./chunk-SUTJJRVH.js";
import "./chunk-SBTS7BMN.js";
import "./chunk-JJ32ULVT.js";
import "./chunk-2FCJPTRS.js";
import {
  splitSelection
} from "./chunk-A2UYSQM7.js";
import "./chunk-O7J5K3VD.js";
import "./chunk-UQFUAVAF.js";
import "./chunk-DBKUMNQB.js";
import "./chunk-7ZJZJWMC.js";
import "./chunk-SRBOHW7H.js";
import "./chunk-TWQS5W6H.js";
import "./chunk-YG6EAOKM.js";
import "./chunk-4SY4ZA23.js";
import "./chunk-UCTDHNDZ.js";
import "./chunk-QQFWYXSH.js";
import "./chunk-DYCFUWQO.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-TOEMONUQ.js";
import "./chunk-VE7AZKXN.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/commands/only-stale.ts
var help = `Usage: dbt-ts build --only-stale [dbt's arguments]
       dbt-ts run --only-stale [dbt's arguments]

Builds the part of the selection that new data or new code has made stale, and skips the rest.
With --dry-run it prints each node's decision and reason, and changes nothing.

Example:
  dbt-ts build --only-stale --selector hourly --target prod`;
var command = { help, run: buildOnlyStale };
async function buildOnlyStale(call, host) {
  const { name, args, settings } = call;
  if (name !== "build" && name !== "run") {
    fail(
      `--only-stale goes with build or run, not with ${name}.`,
      "Use dbt-ts build --only-stale, with a selection if need be."
    );
  }
  const { selection, rest } = splitSelection(
    args.toSpliced(args.indexOf(name), 1).filter((arg) => arg !== "--only-stale")
  );
  const request = { command: name, selection, args: rest, dryRun: settings.dryRun };
  const workspace = openWorkspace(host, settings);
  const build = async () => namingTarget(await buildStale(forBuilding(workspace), request), workspace);
  const result = await (settings.dryRun ? build() : onRecord(workspace, call, build, findingsOfStale));
  return result.details === void 0 ? result : { ...result, view: staleView };
}
export {
  command
};

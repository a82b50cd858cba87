import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  buildStale
} from "./chunk-Z57TAHHI.js";
import "./chunk-4RIKGK4X.js";
import "./chunk-Q6E5NZWR.js";
import "./chunk-LM6OE363.js";
import "./chunk-DHE56PXQ.js";
import "./chunk-SJZAU752.js";
import "./chunk-TVYNO4ND.js";
import "./chunk-NEB3UP3J.js";
import "./chunk-GZUCSVMJ.js";
import "./chunk-QOSWHW5E.js";
import "./chunk-VNHNAO7G.js";
import "./chunk-A6BHBV5I.js";
import "./chunk-BFG72KL7.js";
import {
  splitSelection
} from "./chunk-3MAYQTXW.js";
import {
  openWorkspace
} from "./chunk-Q2YCCMYN.js";
import "./chunk-H7XJM26H.js";
import "./chunk-GXF6SLN5.js";
import "./chunk-DHLYSMB2.js";
import "./chunk-UCV6YR4W.js";
import "./chunk-YGGE4KMU.js";
import "./chunk-B3WR2IDF.js";
import "./chunk-ABN7DUKI.js";
import "./chunk-YUIQM44Y.js";
import "./chunk-2P5KV6KO.js";
import "./chunk-AMXBSRGI.js";
import "./chunk-UOZFOAJG.js";
import "./chunk-7NJLOXE5.js";
import "./chunk-SUR6NH5P.js";
import "./chunk-YI3TKXM5.js";
import "./chunk-U3UM44HA.js";
import "./chunk-MUGUNYFR.js";
import "./chunk-FZO7YXJM.js";
import "./chunk-KZ3V3SGZ.js";
import "./chunk-NUSNMGFW.js";
import "./chunk-DAI7QX6V.js";
import "./chunk-3YWY67LJ.js";
import "./chunk-HUMPUNLU.js";
import "./chunk-VWLFEIFB.js";
import "./chunk-2BJ22MPD.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-UIK7B5DA.js";
import "./chunk-DE2BVKDR.js";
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
function buildOnlyStale({ name, words, settings }, host) {
  if (name !== "build" && name !== "run") {
    fail(
      `--only-stale goes with build or run, not with ${name}.`,
      "Use dbt-ts build --only-stale, with a selection if need be."
    );
  }
  const { selection, rest } = splitSelection(
    words.toSpliced(words.indexOf(name), 1).filter((word) => word !== "--only-stale")
  );
  return buildStale(openWorkspace(host, settings), { command: name, selection, words: rest, dryRun: settings.dryRun });
}
export {
  command
};

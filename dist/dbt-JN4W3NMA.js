import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  buildView,
  countNodes,
  statusOf,
  summarizeBuild
} from "./chunk-4RIKGK4X.js";
import "./chunk-SJZAU752.js";
import "./chunk-NEB3UP3J.js";
import {
  join
} from "./chunk-GZUCSVMJ.js";
import {
  whileVoidingRecords
} from "./chunk-QOSWHW5E.js";
import "./chunk-VNHNAO7G.js";
import {
  preflight,
  runBuild
} from "./chunk-A6BHBV5I.js";
import "./chunk-3MAYQTXW.js";
import {
  openWorkspace
} from "./chunk-Q2YCCMYN.js";
import {
  readLastRun
} from "./chunk-H7XJM26H.js";
import "./chunk-GXF6SLN5.js";
import "./chunk-DHLYSMB2.js";
import "./chunk-UCV6YR4W.js";
import "./chunk-YGGE4KMU.js";
import "./chunk-B3WR2IDF.js";
import {
  usage
} from "./chunk-ZEWFDS2P.js";
import {
  abridged
} from "./chunk-ABN7DUKI.js";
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
import {
  WRITING_COMMANDS
} from "./chunk-DAI7QX6V.js";
import "./chunk-3YWY67LJ.js";
import "./chunk-HUMPUNLU.js";
import "./chunk-VWLFEIFB.js";
import "./chunk-2BJ22MPD.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-UIK7B5DA.js";
import {
  plural
} from "./chunk-DE2BVKDR.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/commands/dbt.ts
var WITHOUT_PRECOMPILE = /* @__PURE__ */ new Set(["deps", "clean", "debug"]);
var WITHOUT_PROFILE = /* @__PURE__ */ new Set(["deps", "clean"]);
var command = { help: usage, run: passToDbt };
async function passToDbt(call, host) {
  const { name, words, settings } = call;
  const workspace = name === "retry" ? workspaceOfLastRun(call, host) : openWorkspace(host, settings);
  const precompiled = WITHOUT_PRECOMPILE.has(name) ? void 0 : await workspace.precompile();
  const warnings = precompiled?.diagnostics ?? [];
  const changes = precompiled ? precompiled.written.length + precompiled.removed.length : 0;
  if (settings.dryRun) {
    const summary = `Would change ${plural(changes, "SQL file")} and run: dbt ${join([...words])}`;
    return { status: "skipped", exitCode: 0, summary, diagnostics: warnings };
  }
  if (changes > 0) host.log.info(`Precompiled: ${plural(changes, "SQL file")} changed.`);
  const dbt = await (WITHOUT_PROFILE.has(name) ? workspace.installedDbt() : workspace.dbt());
  await preflight(dbt, words);
  const output = host.log.sharesTerminal && settings.reportFile === void 0 ? "terminal" : "mirrored";
  const run = await whileVoidingRecords(workspace, words, () => runBuild(dbt, words, { output }));
  const writes = WRITING_COMMANDS.has(name) || name === "test";
  const failures = output === "terminal" ? run.diagnostics.filter(({ place }) => place).map(abridged) : run.diagnostics;
  const result = {
    status: statusOf(run),
    exitCode: run.exitCode,
    summary: writes ? summarizeBuild(run) : `dbt ${name} ${run.exitCode === 0 ? "succeeded" : "failed"}.`,
    diagnostics: [...warnings, ...failures],
    counts: writes ? countNodes(run.nodes) : void 0,
    details: run,
    view: writes ? buildView : void 0
  };
  return result;
}
function workspaceOfLastRun({ words, settings }, host) {
  const asked = openWorkspace(host, settings);
  const last = readLastRun(asked.project, words);
  if (last === void 0) return asked;
  return openWorkspace(host, { ...settings, profile: last.profile ?? void 0, target: last.target ?? void 0 });
}
export {
  command
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  onRecord
} from "./chunk-5KK5SG3W.js";
import {
  STATUS_MARKS
} from "./chunk-WCF6NPYM.js";
import {
  openWorkspace
} from "./chunk-OCM6QWOV.js";
import {
  underLease
} from "./chunk-6IZUWRKC.js";
import {
  buildChecks,
  buildKeepingViews,
  forBuilding
} from "./chunk-MBKFQCCF.js";
import {
  findingsOfBuild,
  hasAlerts
} from "./chunk-BIQ3RRZO.js";
import {
  countNodes,
  countedNodes,
  statusOf,
  summarizeBuild
} from "./chunk-33LFWCMR.js";
import "./chunk-XNS3W2O3.js";
import "./chunk-2AQDOHKH.js";
import "./chunk-5QEPSV56.js";
import "./chunk-XAYIMPSB.js";
import "./chunk-KQ7TADWZ.js";
import {
  whileClearingRecords
} from "./chunk-NHMVLIEO.js";
import {
  preflight,
  runBuild
} from "./chunk-UU4PTCIR.js";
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
import "./chunk-HFTKRQS7.js";
import "./chunk-AMQY6J3I.js";
import "./chunk-E6ZUFE4B.js";
import "./chunk-SX436UZ2.js";
import {
  readLastRun
} from "./chunk-VDFOHBKM.js";
import "./chunk-FEQ34UON.js";
import "./chunk-FQA5U2KP.js";
import "./chunk-7VNO2NV3.js";
import {
  join
} from "./chunk-GZUCSVMJ.js";
import "./chunk-NUY2NEEG.js";
import "./chunk-CWNAUOPD.js";
import "./chunk-Z4YEWYHF.js";
import "./chunk-7NJLOXE5.js";
import "./chunk-YGGE4KMU.js";
import {
  usage
} from "./chunk-NPZ6AC6K.js";
import {
  abridged
} from "./chunk-75T6KFNP.js";
import {
  code,
  folded,
  joinBlocks,
  limitedTable,
  table
} from "./chunk-N7MZINPW.js";
import "./chunk-M5FIHEYZ.js";
import "./chunk-OMZVTO7L.js";
import "./chunk-DXWCKG5F.js";
import "./chunk-X3OU234P.js";
import "./chunk-MUGUNYFR.js";
import "./chunk-KS7E6U5D.js";
import "./chunk-SUTJJRVH.js";
import "./chunk-SBTS7BMN.js";
import "./chunk-JJ32ULVT.js";
import "./chunk-A2UYSQM7.js";
import "./chunk-O7J5K3VD.js";
import "./chunk-UQFUAVAF.js";
import "./chunk-DBKUMNQB.js";
import "./chunk-7ZJZJWMC.js";
import "./chunk-SRBOHW7H.js";
import "./chunk-TWQS5W6H.js";
import {
  WRITING_COMMANDS
} from "./chunk-YG6EAOKM.js";
import "./chunk-4SY4ZA23.js";
import "./chunk-UCTDHNDZ.js";
import "./chunk-QQFWYXSH.js";
import "./chunk-DYCFUWQO.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-TOEMONUQ.js";
import {
  formatSeconds,
  plural
} from "./chunk-VE7AZKXN.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/report/build.ts
var SLOWEST_SHOWN = 5;
var MOST_ROWS = 1e3;
var STATUS_ORDER = ["failed", "warning", "skipped", "success"];
function nodeResultBlocks(allNodes) {
  const nodes = countedNodes(allNodes);
  if (nodes.length === 0) return [];
  const byType = [...new Set(nodes.map(({ resourceType }) => resourceType))].sort().map((type) => {
    const ofType = nodes.filter(({ resourceType }) => resourceType === type);
    const counts = STATUS_ORDER.map((status) => ofType.filter((node) => node.status === status).length);
    return [type.replace("_", " "), ...counts.reverse().map(String)];
  });
  const slowest = nodes.filter(({ status }) => status !== "skipped").sort((a, b) => b.seconds - a.seconds).slice(0, SLOWEST_SHOWN).map(({ name, seconds }) => [code(name), formatSeconds(seconds)]);
  const all = nodes.toSorted((a, b) => STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status)).map(({ name, resourceType, status, seconds }) => [
    code(name),
    resourceType.replace("_", " "),
    `${STATUS_MARKS[status]} ${status}`,
    formatSeconds(seconds)
  ]);
  return [
    table(["Kind", "Succeeded", "Skipped", "Warned", "Failed"], byType),
    slowest.length > 0 ? table(["Slowest", "Time"], slowest) : "",
    folded(`All ${plural(nodes.length, "node")}`, limitedTable(["Node", "Kind", "Result", "Time"], all, MOST_ROWS))
  ];
}
var buildView = {
  // dbt has printed each node already.
  text: () => "",
  markdown: ({ nodes }, maxBytes) => joinBlocks(nodeResultBlocks(nodes), maxBytes)
};

// src/commands/dbt.ts
var WITHOUT_PRECOMPILE = /* @__PURE__ */ new Set(["deps", "clean", "debug"]);
var WITHOUT_PROFILE = /* @__PURE__ */ new Set(["deps", "clean"]);
var command = { help: usage, run: passToDbt };
async function passToDbt(call, host) {
  const { name, settings } = call;
  const workspace = name === "retry" ? workspaceOfLastRun(call, host) : openWorkspace(host, settings);
  const run = () => runInDbt(workspace, call);
  if (settings.dryRun || !(WRITING_COMMANDS.has(name) || name === "run-operation")) return run();
  const isWatched = hasAlerts(workspace);
  return underLease(
    workspace,
    (hasState) => hasState || isWatched ? onRecord(workspace, call, run, findingsOfBuild) : run()
  );
}
async function runInDbt(workspace, { name, args, settings }) {
  const { host } = workspace;
  const precompiled = WITHOUT_PRECOMPILE.has(name) ? void 0 : await workspace.precompile();
  const warnings = precompiled?.diagnostics ?? [];
  const changes = precompiled ? precompiled.written.length + precompiled.removed.length : 0;
  if (settings.dryRun) {
    const summary = `Would change ${plural(changes, "SQL file")} and run: dbt ${join([...args])}`;
    return { status: "skipped", exitCode: 0, summary, diagnostics: warnings };
  }
  if (changes > 0) host.log.info(`Precompiled: ${plural(changes, "SQL file")} changed.`);
  const dbt = await (WITHOUT_PROFILE.has(name) ? workspace.installedDbt() : forBuilding(workspace, { onlyWhereKept: true }).dbt());
  await preflight(dbt, args);
  const output = host.log.sharesTerminal && settings.reportFile === void 0 ? "terminal" : "mirrored";
  const build = host.unattended && WRITING_COMMANDS.has(name) ? buildKeepingViews : runBuild;
  const checks = buildChecks(dbt.adapter.type);
  const plugin = WRITING_COMMANDS.has(name) ? [checks.feature] : [];
  const run = await whileClearingRecords(workspace, args, () => build(dbt, args, { output, plugin }));
  const writes = WRITING_COMMANDS.has(name) || name === "test";
  const failures = output === "terminal" ? run.diagnostics.filter(({ place }) => place).map(abridged) : run.diagnostics;
  const result = {
    status: statusOf(run),
    exitCode: run.exitCode,
    summary: writes ? summarizeBuild(run) : `dbt ${name} ${run.exitCode === 0 ? "succeeded" : "failed"}.`,
    diagnostics: [...warnings, ...checks.warnings, ...failures],
    counts: writes ? countNodes(run.nodes) : void 0,
    details: run,
    view: writes ? buildView : void 0
  };
  return writes ? namingTarget(result, workspace) : result;
}
function workspaceOfLastRun({ args, settings }, host) {
  const asked = openWorkspace(host, settings);
  const last = readLastRun(asked.project, args);
  if (last === void 0) return asked;
  return openWorkspace(host, { ...settings, profile: last.profile ?? void 0, target: last.target ?? void 0 });
}
export {
  command
};

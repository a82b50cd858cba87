import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  isPublicRun
} from "./chunk-5YNYGJPG.js";
import {
  runProcess
} from "./chunk-E6ZUFE4B.js";
import {
  filterLog,
  hideInMessage
} from "./chunk-MEVGI5IL.js";
import {
  writeProfileWithSchema
} from "./chunk-VXTS32VX.js";
import {
  withPlugin
} from "./chunk-5MTUKDKG.js";
import {
  callVersion,
  readsDotEnv
} from "./chunk-O7J5K3VD.js";
import {
  DbtCallError
} from "./chunk-FEQ34UON.js";
import "./chunk-3QBDPAST.js";
import "./chunk-CWNAUOPD.js";
import "./chunk-OMZVTO7L.js";
import {
  varsFlag
} from "./chunk-PXTDEUF3.js";
import "./chunk-5ZXAN6B6.js";
import "./chunk-DBKUMNQB.js";
import "./chunk-7ZJZJWMC.js";
import "./chunk-5DNTYZAD.js";
import "./chunk-MVZEQTEO.js";
import {
  namesInProject
} from "./chunk-2JKXJ6OX.js";
import "./chunk-T5ZHQC75.js";
import {
  dbtCommandOf
} from "./chunk-YG6EAOKM.js";
import "./chunk-JJ32ULVT.js";
import {
  flagVariable
} from "./chunk-F3Z3OFYY.js";
import {
  PROJECT_FILE
} from "./chunk-NKK2XNBV.js";
import {
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import "./chunk-GDNGTRW2.js";
import {
  readYaml,
  valueAt
} from "./chunk-TTE6TXZZ.js";
import "./chunk-VE7AZKXN.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/dbt/bind.ts
import { delimiter, dirname } from "node:path";

// src/dbt/quoted-values/in-dbt.ts
function hidingInOutput(run, hide) {
  return async (executable, args, options) => {
    const filters = { stdout: filterLog(hide), stderr: filterLog(hide) };
    const { onOutput } = options;
    const result = await run(executable, args, {
      ...options,
      onOutput: onOutput && ((text, stream) => onOutput(filters[stream](text), stream))
    });
    return { ...result, stdout: filterLog(hide)(result.stdout), stderr: filterLog(hide)(result.stderr) };
  };
}
function hidingInCalls(feature, hide) {
  function rethrow(cause) {
    if (!(cause instanceof DbtCallError) || cause.dbtHasEnded) throw cause;
    throw new DbtCallError(hideInMessage(cause.message, hide));
  }
  const hiding = (thread) => ({
    ...thread,
    query: (sql) => thread.query(sql).catch(rethrow),
    call: (name, argument) => thread.call(name, argument).catch(rethrow)
  });
  const handlers = Object.entries(feature.handlers).map(([event, handler]) => [
    event,
    (data, thread) => handler(data, hiding(thread))
  ]);
  return { ...feature, handlers: Object.fromEntries(handlers) };
}

// src/dbt/quoted-values/error-words.ts
var ERROR_WORDS = new Set(
  `
  a abnormally abort about above accept access account acquire action active actual adapter add address administrator
  after again against aggregate alias all allocate allow already also alter always ambiguous an analysis analyze and
  another ansi any anyway api appear application apply are argument arithmetic array as ascii assign assignment at attempt
  attribute authentication authorization authorize auto available bad base batch be because been before begin being
  between big bigint bignumeric bill binary bind binder binding bit block body bool boolean both bound boundary broken
  bucket buffer build but by bypass byte bytea cache call can cancel cancellation candidate cannot cardinality cascade
  case cast catalog cause certificate change char character check class clause client close cluster code collation column
  command comment commit common compare comparison compatible compilation compile complete compute concurrent condition
  config configuration configure conflict connect connection consider constant constraint contain context continue
  contract conversion convert copy correct correspond cost could count create credential cross csv cte current cursor
  cycle data database dataset datatype date datetime day db dbt deadlock debug decimal declare decode default define
  definition delete delimiter delta denied deny depend dependency dependent derive describe destination detail detect determine
  did differ different digit dimension directory disable disk distinct divide division divisor dml do documentation does
  domain double driver drop due duplicate during dynamic each either element else empty enable encode encounter end
  enforce ensure entry enum environment equal error escape estimate evaluate exactly exceed except exception exclusion
  execute execution exist expect expire explicit expression extension external extra fail failure false fatal feature
  few field file filter find first float follow for forbidden foreign format found frame from full function generate get
  give given got grant greater group had handle has have having header here hint hook host hour how http hugeint
  identifier if ignore illegal immediate immutable implement implicit import in include incompatible incomplete incorrect
  increase incremental index infinity information input insert inside instance instead insufficient int integer integrity
  internal interrupt interval into invalid io ip is isolation issue it item its job join json jsonb key keyword kill known
  large last latest least left length less level like limit line list literal load local locate location lock log
  logarithm login long longer lookup loss lost macro main make malformed manual many map mark match materialization
  materialize max maximum may mean meant member memory merge message metadata method might min minimum minute mismatch miss
  mode model modify module month more most multiple multiplication must name nan near necessary need negative nest network
  new newline no node non none nor not note nothing null nullable number numeric object occur of off offset old on once one
  only open operand operation operational operator option or order original other out outer output outside over overflow
  own owner package padding parameter parse parser partition pass password path pattern peer per perform perhaps permission
  permit place plan please point policy port pos position positive possible precision predicate prepare present previous
  primary privilege probably problem procedure process produce profile program project property protocol provide python
  query quota quote raise range rate reach read real reason receive recent recognize record recovery recursive refer
  reference refresh refuse regular reject relation relationship remain remote remove rename replace reply report request
  require reserve reset resolve resource respond response restrict result retry return right role rollback root round row
  rule run runtime same sample scalar scale scan schema scope search second security see seed select selection selector send
  sequence serialize server service session set setting shall should shut side sign signature single size skip small
  smallint snapshot so socket some source space specify sql sqlstate square ssl start state statement status still stop
  storage store stream strict string struct subquery subscript subtraction such suggestion support sure syntax system table
  take target task tcp temporary terminate test text than that the their them then there these they this those thread
  through time timeout timestamp timestamptz timezone tinyint to token tolerate too top total traceback transaction
  transform trigger true truncate try tuple two type unable unauthorized unavailable undefined under unexpected unhandled
  unicode union unique unit unknown unless unreachable unrecognized unresolved unsupported unterminated until up update
  upstream url usage use user utf uuid valid validate validation value varchar variable variant vary verification verify
  version via view violate violation volume wait want warehouse warn was week were what when where whether which while
  whose why width will window with within without work would write written wrong yaml year yet yml you your zero zone
  `.trim().split(/\s+/)
);

// src/dbt/quoted-values/hide-values.ts
var MASK = "***";
var KEPT = "\uE000";
var HARMLESS = [
  /\b(?:ca|do|does|did|is|was|are|could|wo|has|have)n't\b|(?<=[a-z])'s\b|[-.]on-run-(?:start|end)[-.]\d+\b/,
  /\b(?:line|position|pos|port)[ :]+\d+\b(?![.,]\d)|(?<= at )\[\d+:\d+\]|(?<=\.sql|\.py):\d+:\d+\b/,
  /\b(?:(?:var)?char|character|varying|decimal|numeric|number)\(\d+(?:, ?\d+)?\)/,
  /\b(?:u?int|float|utf-?)(?:2|4|8|16|32|64|128)\b/,
  /(?<=^\s*)\d{6} \(\w{5}\)|\bSQLSTATE:? \w{5}\b|\bdbt\d{4}\b/
];
var HARMLESS_PART = new RegExp(HARMLESS.map(({ source }) => source).join("|"), "gim");
var QUOTED_NAME = /(?<![\p{L}\p{N}])(["'`])([\p{L}\p{N}_.$]+|[(),;*])\1(?![\p{L}\p{N}])/gu;
var QUOTED = /(?<![\p{L}\p{N}])(["'`])(?:[^\n]*\1(?![\p{L}\p{N}])|[\s\S]*?\1(?=\W*$)|[\s\S]*)/gmu;
var UNQUOTED = [
  /(?<=\)=\(|row contains \()[\s\S]*\)/,
  /(?<=(?:\bvalues?|original line|context): +)\S.*/,
  // Invalid date: pending
  /(?<=\b(?:bool(?:ean)?|date|datetime|time|timestamp|int(?:eger|\d+)?|number|numeric|double|float|json|uuid|string|input|key|literal|got): +)[^\s"'`].*/,
  // What a model raises itself, as with error(status) or raise exception.
  /(?<=(?:invalid input error|[a-z]error|exception): +)[a-z_]+$|(?<=^[ \t]*)[a-z_]+$/
];
var UNQUOTED_VALUE = new RegExp(UNQUOTED.map(({ source }) => source).join("|"), "gimu");
var TERM = new RegExp("[\\p{L}\\p{N}\\p{M}_]+(?:[-+@.:/][\\p{L}\\p{N}\\p{M}_]+)*|\\p{Extended_Pictographic}", "gu");
var ENDING = /(?:s|es|d|ed|ing|ly|ion)$/;
function hideValues(message, names) {
  const isName = (word) => {
    const lower = word.toLowerCase();
    return names.has(lower) || names.has(lower.replace(/__dbt_(?:tmp\d*|backup)(?:_[a-z_]+)?$|^__dbt__cte__|_pkey$/, ""));
  };
  const isKnown = (word) => isName(word) || word.split(/_|(?<=[a-z])(?=[A-Z])/).every(isErrorWord);
  const kept = [];
  const keep = (part) => `${KEPT}${String.fromCodePoint(983040 + kept.push(part) - 1)}`;
  return message.replaceAll(KEPT, "").replace(UNQUOTED_VALUE, (part) => part.endsWith(")") ? `${MASK})` : MASK).replace(
    QUOTED_NAME,
    (part, _, name) => /^\W$/.test(name) || name.split(".").every(isName) ? keep(part) : part
  ).replace(QUOTED, `$1${MASK}$1`).replace(HARMLESS_PART, keep).replace(TERM, (term) => !term.includes("@") && term.split(/[-+.:/]/).every(isKnown) ? term : MASK).replace(/\*\*\*(?:[ ,]+\*\*\*)+/g, MASK).replace(/\uE000(.)/gu, (_, mark) => kept[mark.codePointAt(0) - 983040]);
}
function isErrorWord(word) {
  const lower = word.toLowerCase();
  const stem = lower.replace(ENDING, "");
  const forms = [
    lower,
    lower.replace(/[sd]$/, ""),
    stem,
    `${stem}e`,
    stem.replace(/(.)\1$/, "$1"),
    stem.replace(/i$/, "y")
  ];
  return forms.some((form) => ERROR_WORDS.has(form));
}

// src/dbt/quoted-values/value-filter.ts
var SHOW_VALUES = "DBT_TS_SHOW_VALUES";
function valueFilterFor(project, onHiding) {
  const { env } = project.options;
  const asked = env[SHOW_VALUES]?.trim().toLowerCase() || String(!isPublicRun(env));
  if (asked === "true") return void 0;
  if (asked !== "false") fail(`${SHOW_VALUES} is neither true nor false.`, "Set it to one of them, or leave it out.");
  let names;
  let hasHidden = false;
  return (message) => {
    names ??= namesInProject(project);
    const hidden = hideValues(message, names);
    if (hidden !== message && !hasHidden) onHiding();
    hasHidden ||= hidden !== message;
    return hidden;
  };
}

// src/dbt/target-flags.ts
import { join } from "node:path";
function targetFlags({ dir, env, options }, { profilesFile, profileName, name }) {
  const defaults = {
    profile: valueAt(readYaml(join(dir, PROJECT_FILE)).data, ["profile"]),
    target: valueAt(readYaml(profilesFile).data, [profileName, "target"])
  };
  function flag(key, value) {
    const isGiven = (options[key] ?? flagVariable(env, key.toUpperCase())) !== void 0;
    return isGiven || defaults[key] !== value ? [`--${key}`, value] : [];
  }
  return [...flag("profile", profileName), ...flag("target", name)];
}

// src/dbt/bind.ts
function bindDbt(installation, project, targetSchema) {
  const adapter = installation.adapterOf(project);
  const target = isDiagnostic(project.target) ? void 0 : project.target;
  const profilesDir = target && (targetSchema === void 0 ? dirname(target.profilesFile) : writeProfileWithSchema(target, adapter, targetSchema));
  const hideValues2 = valueFilterFor(
    project,
    () => installation.log.info(`Values in the warehouse's messages are hidden as ***. ${SHOW_VALUES}=true shows them.`)
  );
  const start = hideValues2 ? hidingInOutput(runProcess, hideValues2) : runProcess;
  async function run(args, asked = {}) {
    const options = withFeatures(asked, args, adapter, () => installation.featuresOf?.(project) ?? []);
    const prepared = await adapter.prepare?.(dbt, args);
    const namesTarget = target && (dbtCommandOf(args) !== "retry" || project.options.target !== void 0);
    const flags = [
      ...["--project-dir", project.dir],
      ...profilesDir === void 0 ? [] : ["--profiles-dir", profilesDir],
      ...namesTarget ? targetFlags(project, target) : [],
      ...varsFlag(project.options.vars),
      ...options.targetPath === void 0 ? [] : ["--target-path", options.targetPath]
    ];
    const { executable, version, log } = installation;
    const env = readsDotEnv(version) ? project.options.env : project.env;
    const output = hideValues2 && options.output === "terminal" ? "mirrored" : options.output ?? "captured";
    const features = (options.plugin ?? []).map(
      (feature) => hideValues2 ? hidingInCalls(feature, hideValues2) : feature
    );
    const paths = [options.env?.PYTHONPATH, prepared?.PYTHONPATH].filter(Boolean).join(delimiter);
    const callEnv = { PYTHONUNBUFFERED: "1", ...env, ...prepared, ...options.env, ...paths && { PYTHONPATH: paths } };
    return withPlugin(
      features,
      version,
      callEnv,
      (pluginEnv) => callVersion(
        version,
        project.dir,
        [...args, ...flags],
        (spoken, versionEnv) => start(executable, spoken, {
          cwd: project.options.cwd,
          env: { ...pluginEnv, ...versionEnv },
          inherit: output === "terminal",
          onOutput: output === "captured" ? void 0 : (text, stream) => log.relay(text, output === "live" ? "stderr" : stream)
        })
      )
    );
  }
  const dbt = {
    project,
    adapter,
    version: installation.version,
    targetSchema,
    hideValues: hideValues2,
    run,
    rebind: async (other, otherSchema) => bindDbt(installation, other, otherSchema)
  };
  return dbt;
}
function withFeatures(options, args, { boundViews }, ofModels) {
  const command = dbtCommandOf(args) ?? "";
  const usual = ["build", "retry", "run", "test"].includes(command) ? [...ofModels()] : [];
  if (boundViews?.outliveDeadlocks && ["build", "clone", "retry", "run", "seed", "test"].includes(command)) {
    usual.push({ name: "cascades", handlers: { statement: boundViews.outliveDeadlocks } });
  }
  const own = options.plugin ?? [];
  return { ...options, plugin: [...usual.filter(({ name }) => own.every((other) => other.name !== name)), ...own] };
}
export {
  bindDbt
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  countNodes,
  summarizeBuild
} from "./chunk-4RIKGK4X.js";
import {
  staleView
} from "./chunk-Q6E5NZWR.js";
import {
  formOf,
  parentsOf,
  runnableIds,
  scopeOf,
  sourcesRead,
  viewsBelow
} from "./chunk-LM6OE363.js";
import {
  COMPUTED,
  MASKS,
  enclosing,
  isName,
  maskOf,
  nameAt,
  reachOf,
  readTemplate,
  stringIn,
  syntaxOf,
  templatesIn,
  tokensOf
} from "./chunk-DHE56PXQ.js";
import {
  join
} from "./chunk-GZUCSVMJ.js";
import {
  destinationIn,
  recordsOf,
  voidRecords
} from "./chunk-QOSWHW5E.js";
import {
  isTime,
  readDocument,
  updateDocument
} from "./chunk-VNHNAO7G.js";
import {
  preflight,
  runBuild
} from "./chunk-A6BHBV5I.js";
import {
  queryThroughDbt
} from "./chunk-BFG72KL7.js";
import {
  exactSelection,
  listSelection,
  makeTargetPath
} from "./chunk-3MAYQTXW.js";
import {
  textsIn
} from "./chunk-H7XJM26H.js";
import {
  MOST_ROWS_READ
} from "./chunk-GXF6SLN5.js";
import {
  shortHash
} from "./chunk-YGGE4KMU.js";
import {
  precompile
} from "./chunk-B3WR2IDF.js";
import {
  spelledFile,
  spelledVars
} from "./chunk-2P5KV6KO.js";
import {
  WORK_DIR
} from "./chunk-7NJLOXE5.js";
import {
  makeScratchDir
} from "./chunk-U3UM44HA.js";
import {
  linesIn
} from "./chunk-FZO7YXJM.js";
import {
  entryOf,
  labelOf,
  readManifest,
  writesRelation
} from "./chunk-KZ3V3SGZ.js";
import {
  takeFlag
} from "./chunk-DAI7QX6V.js";
import {
  loadProject,
  requireTarget
} from "./chunk-3YWY67LJ.js";
import {
  PROJECT_FILE,
  definedVars,
  varsFor
} from "./chunk-HUMPUNLU.js";
import {
  flagVariable
} from "./chunk-2BJ22MPD.js";
import {
  isMapping,
  mappingAt,
  readYaml,
  readYamlIfPresent,
  valueAt
} from "./chunk-UIK7B5DA.js";
import {
  listNames,
  plural,
  suggestName
} from "./chunk-DE2BVKDR.js";
import {
  error,
  fail,
  failOnErrors,
  hasErrors,
  warning
} from "./chunk-V2LZSF2H.js";

// src/state/lease.ts
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
var USUAL_TIMING = { lastsMs: 18e4, renewEveryMs: 6e4, waitsMs: 6 * 36e5 };
var LONGEST_PAUSE_MS = 3e4;
async function takeLease(store, name, options) {
  const { wait, log, timing = USUAL_TIMING } = options;
  const kind = {
    name,
    format: 1,
    empty: {},
    ifLost: "It counts as free.",
    isValid: ({ holder }) => holder === void 0 || isHolder(holder)
  };
  const id = randomUUID();
  const machine = thisMachine();
  const mine = () => ({
    holder: { id, machine, pid: process.pid, until: new Date(Date.now() + timing.lastsMs).toISOString() }
  });
  const isFree = (holder) => holder === void 0 || holder.id === id || Date.parse(holder.until) <= Date.now() || holder.machine === machine && !isRunning(holder.pid);
  const giveUpAt = Date.now() + timing.waitsMs;
  for (let tries = 0; ; tries += 1) {
    const isLastTry = !wait || Date.now() > giveUpAt;
    const { content } = await updateDocument(store, kind, (current) => isFree(current.holder) ? mine() : current);
    if (content.holder?.id === id) break;
    if (isLastTry) return void 0;
    if (tries === 0) log.info(`Another run holds ${name} in ${store.description}. Waiting for it to end.`);
    await sleep(Math.min(500 * 1.5 ** tries, LONGEST_PAUSE_MS));
  }
  let lastWrite = Promise.resolve();
  function ifStillMine(next) {
    lastWrite = lastWrite.then(() => updateDocument(store, kind, (current) => current.holder?.id === id ? next() : current)).catch((cause) => log.info(`Could not update the lease, so it will lapse: ${cause.message}`));
    return lastWrite;
  }
  const renewal = setInterval(() => ifStillMine(mine), timing.renewEveryMs).unref();
  return {
    async release() {
      clearInterval(renewal);
      await ifStillMine(() => ({}));
    }
  };
}
function isHolder(value) {
  if (!isMapping(value)) return false;
  const { id, machine, pid, until } = value;
  return typeof id === "string" && typeof machine === "string" && Number.isInteger(pid) && Number(pid) > 0 && isTime(until);
}
function thisMachine() {
  const [boot, namespace] = ["/proc/sys/kernel/random/boot_id", "/proc/self/ns/pid"];
  const onLinux = existsSync(boot) && existsSync(namespace) ? [readFileSync(boot), readlinkSync(namespace)] : [];
  return shortHash([hostname(), ...onLinux].join("\n"), 16);
}
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (cause) {
    return cause.code === "EPERM";
  }
}

// src/dbt/probe/readings.ts
var DAY = "day";
var SESSION = "session";
var NO_READINGS = { relations: /* @__PURE__ */ new Map(), data: /* @__PURE__ */ new Map(), loadTimes: /* @__PURE__ */ new Map() };
function isKnown(reading) {
  return reading !== void 0 && !("unknown" in reading);
}
function isMissing(reading) {
  return reading !== void 0 && "unknown" in reading && reading.unknown === "missing";
}
function mergeReadings(earlier, later) {
  return {
    relations: new Map([...earlier.relations, ...later.relations]),
    data: new Map([...earlier.data, ...later.data]),
    loadTimes: new Map([...earlier.loadTimes, ...later.loadTimes])
  };
}

// src/staleness/causes.ts
var CHOOSE_EVIDENCE = "Set its meta.dbt_ts.new_data to loaded_at, checksum or a query.";
var ALWAYS_BUILD = {
  cause: "has always_build set",
  fix: "Remove meta.dbt_ts.always_build to let it be skipped."
};
var CHANGES_ITSELF = {
  cause: "may change on every run, even with the same inputs",
  fix: "It is skipped once a build leaves it as it was. A unique_key, or a filter on max() of {{ this }}, spares that build."
};
var CODE_CHANGES = {
  code: "its code changed",
  config: "its config, hooks or parents changed",
  macros: "a macro that it reaches changed",
  values: "a var or environment value that it reaches changed",
  project: "a hook or setting of the project changed, or dbt's version"
};
function unseenCause({ kind, name }) {
  switch (kind) {
    case "chance":
      return {
        cause: `depends on chance (${name})`,
        fix: "Work the value out from the row, such as by a hash of its key."
      };
    case "clock":
      return {
        cause: `reads the clock (${name})`,
        fix: "If that is only an audit stamp, set meta.dbt_ts.ignore_clock."
      };
    case "query":
      return {
        cause: `queries the warehouse while it compiles (${name})`,
        fix: "List the values in a var, or join them in SQL."
      };
    case "python":
      return {
        cause: "is written in Python, which can read anything",
        fix: "Give it a schedule of its own, or write it in SQL."
      };
    case "table":
      return {
        cause: `reads ${name} without ref() or source()`,
        fix: "Declare that as a source, and read it through source()."
      };
    case "variable":
      return {
        cause: `depends on how dbt was called (${name})`,
        fix: "Use var() or env_var() with the name written out."
      };
    case "uncompiled":
      return { cause: "has no compiled SQL in dbt's manifest", fix: "Use a version of dbt that writes it there." };
  }
}
function unknownCause(id, { graph, readings }) {
  const method = graph.get(id)?.data.method.by;
  if (method === "always") return { cause: "has new_data: always", fix: CHOOSE_EVIDENCE };
  if (method === "hook") {
    return {
      cause: "is named in a hook, which skipping would not run",
      fix: "Load it in a pipeline instead, or set its meta.dbt_ts.new_data to never or a query."
    };
  }
  const reading = readings.data.get(id);
  switch (isKnown(reading) ? void 0 : reading?.unknown) {
    case "missing":
      return {
        cause: "does not exist in the warehouse",
        fix: "Load or build it, or check its database, schema and name."
      };
    case "too-large":
      return {
        cause: `has more than ${MOST_ROWS_READ / 1e6} million rows, too many for a checksum by default`,
        fix: CHOOSE_EVIDENCE
      };
    case "no-evidence":
      return {
        cause: "has no version or checksum on this warehouse",
        fix: "Set its meta.dbt_ts.new_data to loaded_at or a query."
      };
    case "failed":
      return { cause: "could not be read", fix: "See the warning for the warehouse's error." };
    case void 0:
      return { cause: "has no record of its last build", fix: "Build it with --only-stale." };
  }
}
function nameOf(id, { graph }) {
  return graph.get(id)?.name ?? `the warehouse's ${id}`;
}

// src/staleness/digest.ts
function digest(...parts) {
  return shortHash(JSON.stringify(parts), 16);
}

// src/staleness/inputs.ts
var DATA_SUFFIX = "#data";
function unseenOf(node, records) {
  const record = records[node.id];
  return node.unseen ?? (record?.code === node.code ? record.unseen : void 0);
}
function standingOutput(node, { records, readings }) {
  const output = records[node.id]?.output;
  const reading = readings.relations.get(node.id);
  return reading === void 0 || isKnown(reading) && reading.state === output?.relation ? output : void 0;
}
function isWatched(node, world) {
  if (node.form === "source") return true;
  if (node.selected) return node.refreshesItself === true && !world.records[node.id]?.output?.exact;
  const reading = world.readings.relations.get(node.id);
  const isView = isKnown(reading) && reading.view;
  return !usableOutput(node, world)?.exact || isView && node.form !== "view";
}
function usableOutput(node, world) {
  const { records } = world;
  const isPlain = () => records[node.id]?.code === node.code && !unseenOf(node, records) && !node.alwaysBuild;
  return node.form !== "view" || isPlain() ? standingOutput(node, world) : void 0;
}
function readInputs(world) {
  const { graph, records, readings } = world;
  const offers = /* @__PURE__ */ new Map();
  const inputs = /* @__PURE__ */ new Map();
  function dataOffer(id) {
    if (graph.get(id)?.data.method.by === "never") return { mark: "never" };
    const reading = readings.data.get(id);
    return isKnown(reading) ? { mark: reading.value } : { unknown: id };
  }
  function inputsOf(node) {
    const ownIds = [
      SESSION,
      ...node.daily || records[node.id]?.daily ? [DAY] : [],
      ...node.readsItself ? [node.id] : []
    ];
    const marks = {};
    for (const id of [...node.parents, ...ownIds]) {
      const offer = offers.get(id) ?? dataOffer(id);
      if ("unknown" in offer) return offer;
      marks[id] = offer.mark;
      if (offer.data !== void 0) marks[id + DATA_SUFFIX] = offer.data;
    }
    return { marks };
  }
  function offerOf(node, own) {
    if (node.form === "source") return dataOffer(node.id);
    const watched = isWatched(node, world) ? dataOffer(node.id) : void 0;
    if (watched && "unknown" in watched) return watched;
    const output = usableOutput(node, world);
    if (output === void 0) return watched ? { mark: "unrecorded", data: watched.mark } : { unknown: node.id };
    if (node.form !== "view") return { mark: output.build, data: watched?.mark };
    if ("unknown" in own) return own;
    const marks = Object.entries(own.marks).sort(([a], [b]) => a < b ? -1 : 1);
    const data = marks.filter(([id]) => id.endsWith(DATA_SUFFIX));
    return {
      mark: digest(
        output.build,
        marks.filter(([id]) => !id.endsWith(DATA_SUFFIX))
      ),
      data: watched?.mark ?? (data.length > 0 ? digest(data) : void 0)
    };
  }
  for (const node of graph.values()) {
    const own = inputsOf(node);
    inputs.set(node.id, own);
    offers.set(node.id, offerOf(node, own));
  }
  return inputs;
}
function changedInputs(inputs, recorded) {
  if (inputs === void 0 || "unknown" in inputs || recorded === void 0) return [];
  const changed = Object.keys(inputs.marks).filter((key) => inputs.marks[key] !== recorded[key]);
  return [...new Set(changed.map((key) => key.endsWith(DATA_SUFFIX) ? key.slice(0, -DATA_SUFFIX.length) : key))];
}

// src/staleness/code/code-reader.ts
var BARE_CALL = /^\s*(env_var|ref|var|source|doc)\s*\(.+\)\s*$/s;
var CodeReader = class {
  constructor(manifest, surroundings) {
    this.manifest = manifest;
    this.surroundings = surroundings;
    this.syntax = syntaxOf(surroundings.adapterType);
  }
  manifest;
  surroundings;
  syntax;
  #reaches = /* @__PURE__ */ new Map();
  #templates = /* @__PURE__ */ new Map();
  #tokens = /* @__PURE__ */ new Map();
  /** What gives the node's SQL. */
  body(entry) {
    const isPython = entry.language === "python";
    const kwargs = textsIn(Object(entry.test_metadata).kwargs).map(
      (text) => BARE_CALL.test(text) ? `{{ ${text} }}` : text
    );
    const texts = [isPython ? "" : String(entry.raw_code ?? ""), ...kwargs];
    return this.#code(
      entry,
      texts.map((text) => this.#template(text))
    );
  }
  hooks(entry) {
    const of = (key, runsFirst) => [entry.config[key] ?? []].flat().map((hook) => ({
      code: this.#code(entry, [this.#template(String(Object(hook).sql ?? hook))]),
      runsFirst
    }));
    return [...of("sql_header", true), ...of("pre-hook", true), ...of("post-hook", false)];
  }
  /** Jinja anywhere in the config, hooks included, or in a unit test's rows. */
  settings(entry) {
    return this.#code(entry, templatesIn([entry.config, entry.given, entry.expect, entry.overrides]));
  }
  /** The macros that turn the node's SQL into a relation. dbt finds these by computed names. */
  materialization(entry) {
    const { materialized = "unit", incremental_strategy, strategy } = entry.config;
    const names = [
      `materialization_${materialized}`,
      ...materialized === "incremental" ? [`get_incremental_${incremental_strategy ?? "default"}_sql`] : [],
      ...strategy ? [`snapshot_${String(strategy).split(".").at(-1)}_strategy`] : []
    ];
    return this.#code(entry, [this.#template(names.map((name) => `{{ ${name.replace("+", "_")}() }}`).join(""))]);
  }
  /** Of the template's masked SQL. */
  tokens(template) {
    const tokens = this.#tokens.get(template) ?? tokensOf(template.sql, this.syntax);
    this.#tokens.set(template, tokens);
    return tokens;
  }
  #template(text) {
    const template = this.#templates.get(text) ?? readTemplate(text);
    this.#templates.set(text, template);
    return template;
  }
  #code({ package_name }, roots) {
    const reachFrom = this.#reaches.get(package_name) ?? reachOf(this.manifest, this.surroundings.varsIn(package_name));
    this.#reaches.set(package_name, reachFrom);
    const reach = reachFrom(roots);
    return { roots, reach, written: [...roots, ...reach.written] };
  }
};
function mentions({ written }, name) {
  return written.some(({ names }) => names.has(name));
}

// src/staleness/code/hooks.ts
var BEFORE_WRITTEN_TABLE = /^(into|update|truncate|copy|overwrite)$/;
var BEFORE_TABLE = /^(into|update|truncate|copy|overwrite|table|view|exists|from|join)$/;
var SETS_UP = /^(set|declare|create)$/;
function projectHooks(reader) {
  return Object.values(reader.manifest.nodes).filter(({ resource_type }) => resource_type === "operation").sort((a, b) => a.unique_id < b.unique_id ? -1 : 1).map((entry) => ({ entry, code: reader.body(entry), runsFirst: entry.unique_id.includes("on-run-start") }));
}
function writesOwnRows(reader, { code }) {
  const passesThis = code.written.some((template) => template.passesThis);
  return code.written.some(
    (template) => statementsIn(reader, template).some(
      (tokens) => tokens.some((token, at) => {
        if (token !== MASKS.self && !(passesThis && token === MASKS.other && tokens[at + 1] !== ".")) return false;
        const [verb = "", word = ""] = [tokens[at - 2], tokens[at - 1]];
        return BEFORE_WRITTEN_TABLE.test(word) || verb === "delete" || verb === "truncate";
      })
    )
  );
}
function shapesNode(reader, hook) {
  const setsUp = () => hook.code.written.some(
    (template) => reader.tokens(template).some((token, at, tokens) => SETS_UP.test(token) && /^(;|)$/.test(tokens[at - 1] ?? ""))
  );
  return writesOwnRows(reader, hook) || hook.runsFirst && setsUp();
}
function setsAccess(reader, { code }) {
  return code.written.flatMap((template) => statementsIn(reader, template)).some((tokens) => tokens.some((token) => /^(grant|revoke|alter)$/.test(token)));
}
function setsTimeZone(reader, { code, runsFirst }) {
  const statements = runsFirst ? code.written.flatMap((template) => statementsIn(reader, template)) : [];
  return statements.some(
    (tokens) => /\bset(_config)? [^;]*(?<!\b(at|with|without) )\btime[ _]?zone\b/.test(tokens.join(" "))
  );
}
function namedInHooks(reader, hooks) {
  const names = /* @__PURE__ */ new Set();
  const templates = new Set(hooks.flatMap(({ code }) => code.written));
  for (const template of templates) {
    for (const source of template.sources) names.add(`source ${source}`);
    for (const tokens of statementsIn(reader, template)) {
      for (const [at, token] of tokens.entries()) {
        if (token.startsWith("'")) names.add(token);
        if (tokens[at - 1] === ".") continue;
        const { parts } = nameAt(tokens, at);
        if (parts.length > 1) names.add(parts.slice(-2).join("."));
        else if (BEFORE_TABLE.test(tokens[at - 1] ?? "")) names.add(`${MASKS.other}.${parts[0]}`);
      }
    }
  }
  const namesAll = hooks.some(
    ({ code, runsFirst }) => runsFirst && code.written.some(({ members, sources }) => members.has("graph.sources") || sources.has(COMPUTED))
  );
  return ({ source_name, name, schema, identifier, relation_name }) => namesAll || names.has(`source ${source_name}.${name}`) || [`${schema}.${identifier}`, `${schema}.${MASKS.other}`, `${MASKS.other}.${identifier}`].some(
    (spelling) => names.has(spelling.toLowerCase())
  ) || names.has(relation_name?.toLowerCase().match(/'[^']+'/)?.[0] ?? "");
}
function statementsIn(reader, template) {
  return [reader.tokens(template), ...template.strings.map((text) => tokensOf(text, reader.syntax))];
}

// src/staleness/code/fingerprint.ts
var PARTS = ["code", "config", "macros", "values", "project"];
var SHAPING_FIELDS = [
  ...["relation_name", "constraints", "version", "latest_version", "test_metadata"],
  ...["given", "expect", "overrides", "arguments", "returns"]
];
function changedParts(before, after) {
  const [old, current] = [before.split("."), after.split(".")];
  return PARTS.filter((_, index) => old[index] !== current[index]);
}
function fingerprinter(reader) {
  const { manifest, surroundings } = reader;
  const known = /* @__PURE__ */ new Map();
  const macroDigests = /* @__PURE__ */ new Map();
  let graphDigest;
  function macrosOf({ reach }) {
    const macros = macroDigests.get(reach) ?? digest(reach.macros.map((macro) => [macro.unique_id, macro.macro_sql]));
    macroDigests.set(reach, macros);
    return macros;
  }
  function valuesOf(code, { package_name }) {
    const vars = surroundings.varsIn(package_name);
    const fields = membersOf(code, "target");
    return [
      code.reach.vars.map((name) => [name, name in vars, vars[name]]),
      [...code.reach.envVars, ...code.roots.flatMap(({ envVars }) => [...envVars])].map(
        (name) => surroundings.env[name]
      ),
      fields.map((field) => field === COMPUTED ? surroundings.target : surroundings.target[field]),
      (mentions(code, "flags") || mentions(code, "should_full_refresh")) && surroundings.flags
    ];
  }
  function graphOf(code) {
    if (membersOf(code, "graph").length === 0) return void 0;
    graphDigest ??= digestGraph(manifest);
    return graphDigest;
  }
  const project = digest(
    manifest.metadata.dbt_version,
    surroundings.settings,
    projectHooks(reader).map((hook) => {
      const { entry, code, runsFirst } = hook;
      return [entry.raw_code, macrosOf(code), runsFirst || setsAccess(reader, hook) ? valuesOf(code, entry) : []];
    })
  );
  return (entry) => {
    const codes = [reader.body(entry), reader.settings(entry), reader.materialization(entry)];
    const parents = parentsOf(manifest, entry);
    const own = [
      surroundings.seedDigests.get(entry.unique_id) ?? entry.raw_code,
      [
        entry.config,
        SHAPING_FIELDS.map((field) => entry[field]),
        describedBy(
          entry,
          codes.some((code) => mentions(code, "model")),
          surroundings.adapterType
        ),
        parents.map((parent) => [parent.unique_id, parent.relation_name]).sort(),
        formOf(entry) === "check" && surroundings.testWords
      ],
      codes.map(macrosOf),
      codes.map((code) => [valuesOf(code, entry), graphOf(code)])
    ];
    const inlined = parents.filter((parent) => formOf(parent) === "ephemeral" || entry.resource_type === "unit_test");
    const parts = own.map((part, index) => digest(part, inlined.map((parent) => known.get(parent)?.[index]).sort()));
    known.set(entry, parts);
    return [...parts, project].join(".");
  };
}
function membersOf({ written }, owner) {
  const members = written.flatMap((template) => [...template.members]);
  return members.filter((member) => member.startsWith(`${owner}.`)).map((member) => member.slice(owner.length + 1));
}
function describedBy(entry, readsModel, adapterType) {
  const keepsDocs = readsModel || Object.values(Object(entry.config.persist_docs)).some(Boolean);
  const keepsTypes = readsModel || Object(entry.config.contract).enforced || adapterType === "decodable";
  if (keepsDocs || keepsTypes) {
    const columns = Object.values(Object(entry.columns));
    return keepsDocs ? [entry.description, columns] : columns.map((column) => ({ ...column, description: "" }));
  }
  return Object.values(Object(entry.columns)).map(({ name, constraints, policy_tags, column_mask, databricks_tags }) => [
    name,
    constraints,
    policy_tags,
    column_mask,
    databricks_tags
  ]).filter((column) => column.slice(1).some((value) => Object.keys(Object(value)).length > 0));
}
function digestGraph({ nodes, sources, exposures }) {
  const entries = [nodes, sources, exposures].flatMap((group) => Object.values(group));
  const fields = ["unique_id", "raw_code", "config", "relation_name", "description", "columns", "meta", "tags"];
  return digest(
    entries.map(
      (entry) => digest(
        fields.map((field) => entry[field]),
        entry.depends_on?.nodes
      )
    ).sort()
  );
}

// src/staleness/reasons.ts
function ownReason(node, inputs, world, policy) {
  const { graph, records, readings } = world;
  if (policy.force !== void 0) return { kind: "forced", text: policy.force };
  if (node.alwaysBuild) return { kind: "always", text: `it ${ALWAYS_BUILD.cause}` };
  const unseen = unseenOf(node, records);
  if (unseen) return { kind: "unseen", text: `it ${unseenCause(unseen).cause}` };
  if ("unknown" in inputs && !graph.get(inputs.unknown)?.selected) return unknownInput(inputs.unknown, world);
  const record = records[node.id];
  const relation = readings.relations.get(node.id);
  if (record === void 0) return { kind: "no-record", text: "it has no record" };
  const [part] = changedParts(record.code, node.code);
  if (part === "code" && node.resourceType === "seed") return { kind: "code", text: "its file changed" };
  if (part !== void 0) return { kind: "code", text: CODE_CHANGES[part] };
  if (record.output === void 0) {
    return { kind: "no-record", text: "its last run did not succeed, or another command has run it since" };
  }
  if (isMissing(relation)) return { kind: "missing", text: "its relation is missing" };
  if (relation !== void 0 && !isKnown(relation)) return { kind: "altered", text: "its relation could not be read" };
  if (!standingOutput(node, world)) return { kind: "altered", text: "its relation is not as it was left" };
  const source = changedInputs(inputs, record.inputs).find((id) => graph.get(id)?.form === "source");
  return source === void 0 ? void 0 : { kind: "input", text: `${nameOf(source, world)} has new data` };
}
function inputReason(node, inputs, world, policy) {
  const record = world.records[node.id];
  if ("unknown" in inputs) return unknownInput(inputs.unknown, world);
  if (record?.inputs === void 0) {
    return {
      kind: "input",
      text: node.readsItself ? `it ${CHANGES_ITSELF.cause}` : "an input moved during its last build"
    };
  }
  const [changed] = changedInputs(inputs, record.inputs);
  if (changed === DAY) return { kind: "day", text: "it reads the current date, and the day has changed" };
  if (changed === SESSION) return { kind: "input", text: "a setting of the connection changed, such as its time zone" };
  if (changed !== void 0) {
    const parent = world.graph.get(changed);
    const wasRebuilt = parent?.form !== "view" && record.inputs[changed] !== inputs.marks[changed];
    return {
      kind: "input",
      text: `${parent?.name} ${wasRebuilt ? "was rebuilt" : "has changed"} since its last build`
    };
  }
  const isOld = Math.abs(policy.now.getTime() - Date.parse(record.builtAt)) > policy.maxSkipMs;
  return isOld ? { kind: "age", text: "its last build is older than max_skip" } : void 0;
}
function unknownInput(id, world) {
  return { kind: "unknown-input", text: `${nameOf(id, world)} ${unknownCause(id, world).cause}` };
}

// src/staleness/plan.ts
var FRESH = { kind: "fresh", text: "its code and inputs are as at its last build" };
function planBuild(world, policy) {
  const { graph, records, readings } = world;
  const inputs = readInputs(world);
  const selected = [...graph.values()].filter((node) => node.selected);
  const reasonsBy = (find) => new Map(selected.map((node) => [node.id, find(node, inputs.get(node.id), world, policy)]));
  const [own, ofInputs] = [reasonsBy(ownReason), reasonsBy(inputReason)];
  for (const { id, name, parents } of selected) {
    if (records[id]?.output !== void 0 && !isMissing(readings.relations.get(id))) continue;
    for (const parent of parents.filter((other) => own.has(other) && graph.get(other)?.resourceType === "function")) {
      own.set(parent, own.get(parent) ?? { kind: "missing", text: `it may be missing, as ${name} is` });
    }
  }
  const roots = selected.filter(({ id }) => own.get(id) ?? ofInputs.get(id)).map(({ id }) => id);
  const reachedBy = spread(roots, followersIn(graph), graph);
  const stale = new Set([...roots, ...reachedBy.keys()].filter((id) => graph.get(id)?.selected));
  const decisions = selected.map((node) => {
    const { id, name, resourceType } = node;
    const cause = graph.get(reachedBy.get(id) ?? "");
    const isMutual = cause !== void 0 && reachedBy.get(cause.id) === id;
    const followed = cause && { kind: "parent", text: `${cause.name} is stale` };
    const reason = own.get(id) ?? (isMutual ? ofInputs.get(id) ?? followed : followed ?? ofInputs.get(id));
    return { id, name, resourceType, stale: stale.has(id), reason: reason ?? FRESH };
  });
  const changedSources = findChangedSources(world, inputs);
  return {
    decisions,
    changedSources: changedSources.map(({ id, name }) => ({ id, name })),
    secondsSaved: selected.reduce((sum, { id }) => sum + (stale.has(id) ? 0 : records[id]?.seconds ?? 0), 0),
    edges: edgesAmong(graph, /* @__PURE__ */ new Set([...stale, ...changedSources.map(({ id }) => id)]))
  };
}
function followersIn(graph) {
  const followers = /* @__PURE__ */ new Map();
  function link(from, to) {
    if (from === void 0 || to === void 0 || !graph.has(to)) return;
    if (followers.get(from)?.push(to) === void 0) followers.set(from, [to]);
  }
  for (const { id, parents, builtBy, runsWith } of graph.values()) {
    for (const parent of [...parents, builtBy, runsWith]) link(parent, id);
    link(id, runsWith);
  }
  return followers;
}
function spread(roots, followers, graph) {
  const reachedBy = /* @__PURE__ */ new Map();
  const queue = new Set(roots);
  for (const id of queue) {
    const cause = graph.get(id)?.selected ? id : reachedBy.get(id) ?? id;
    for (const follower of followers.get(id) ?? []) {
      if (!reachedBy.has(follower)) reachedBy.set(follower, cause);
      queue.add(follower);
    }
  }
  return reachedBy;
}
function findChangedSources({ graph, records }, inputs) {
  const changed = /* @__PURE__ */ new Set();
  for (const { id, selected, form } of [...graph.values()].reverse()) {
    if (!selected && !(form === "view" && changed.has(id))) continue;
    for (const input of changedInputs(inputs.get(id), records[id]?.inputs)) changed.add(input);
  }
  return [...graph.values()].filter(({ id, form }) => form === "source" && changed.has(id));
}
function edgesAmong(graph, ids) {
  const bridged = /* @__PURE__ */ new Map();
  const edges = [];
  for (const { id, parents, selected } of graph.values()) {
    const from = new Set(parents.flatMap((parent) => ids.has(parent) ? parent : bridged.get(parent) ?? []));
    const [first] = from;
    if (ids.has(id)) for (const parent of from) edges.push([parent, id]);
    else if (!selected && first !== void 0) bridged.set(id, first);
  }
  return edges;
}

// src/staleness/blockers.ts
var MOST_COUNTED = 500;
function findBlockers(world) {
  const { graph } = world;
  const inputs = readInputs(world);
  const followers = followersIn(graph);
  const causes = /* @__PURE__ */ new Map();
  for (const node of graph.values()) {
    const own = node.selected ? ownCause(node, world) : void 0;
    if (own) causes.set(node.id, own);
    const read = node.selected ? inputs.get(node.id) : void 0;
    if (read && "unknown" in read && !graph.get(read.unknown)?.selected)
      causes.set(read.unknown, unknownCause(read.unknown, world));
  }
  function countFrom(id) {
    const reached = new Set(graph.has(id) ? [id] : graph.keys());
    for (const next of reached) for (const follower of followers.get(next) ?? []) reached.add(follower);
    return [...reached].filter((other) => graph.get(other)?.selected).length;
  }
  return [...causes].slice(0, MOST_COUNTED).map(([id, { cause, fix }]) => ({ id, name: nameOf(id, world), cause: `It ${cause}.`, fix, nodes: countFrom(id) })).sort((a, b) => b.nodes - a.nodes);
}
function ownCause(node, { records }) {
  if (node.alwaysBuild) return ALWAYS_BUILD;
  const unseen = unseenOf(node, records);
  if (unseen) return unseenCause(unseen);
  const record = records[node.id];
  return node.readsItself && record?.output !== void 0 && record.inputs === void 0 ? CHANGES_ITSELF : void 0;
}

// src/staleness/node-settings.ts
var KEYS = ["always_build", "ignore_clock", "new_data"];
var METHODS = ["auto", "checksum", "loaded_at", "always", "never"];
function settingsOf(entry, complain) {
  const wrong = (what, fix, key) => complain(entry, `${labelOf(entry)}: meta.dbt_ts${what}.`, fix, key);
  const layers = [entry.source_meta, entry.config.meta, entry.meta].flatMap((meta) => Object(meta).dbt_ts ?? []);
  if (!layers.every(isMapping)) wrong(" is not a mapping", "Write it as dbt_ts: { always_build: true }.");
  const written = Object.assign({}, ...layers.filter(isMapping));
  for (const key of Object.keys(written))
    if (!KEYS.includes(key)) wrong(` has no key "${key}"`, suggestName(key, KEYS), key);
  function flag(key) {
    const text = String(written[key] ?? false).toLowerCase();
    if (text !== "true" && text !== "false")
      wrong(`.${key} is ${JSON.stringify(written[key])}`, "Write true or false.", key);
    return text === "true";
  }
  function newData() {
    const value = written.new_data ?? "auto";
    if (isMapping(value) && typeof value.query === "string" && value.query.trim() && Object.keys(value).length === 1) {
      return { by: "query", query: value.query };
    }
    if (value === "auto" || value === "checksum" || value === "always" || value === "never") return { by: value };
    const { field, query } = loadTimeOf(entry);
    if (value === "loaded_at" && (field || query)) return { by: "loaded_at", field, query };
    if (value === "loaded_at") {
      wrong(
        ".new_data is loaded_at, but there is no loaded_at_field or loaded_at_query",
        "Add one of them.",
        "new_data"
      );
    } else {
      const fix = typeof value === "string" ? `${suggestName(value, METHODS)} ` : "";
      wrong(
        `.new_data cannot be ${JSON.stringify(value)}`,
        `${fix}A query is written new_data: { query: "select ..." }.`,
        "new_data"
      );
    }
    return { by: "always" };
  }
  return { alwaysBuild: flag("always_build"), ignoreClock: flag("ignore_clock"), newData: newData() };
}
function loadTimeOf(entry) {
  const text = (value) => typeof value === "string" && value ? value : void 0;
  return {
    field: text(entry.loaded_at_field) ?? text(entry.config.loaded_at_field),
    query: text(entry.loaded_at_query) ?? text(entry.config.loaded_at_query),
    filter: text(Object(entry.freshness).filter)
  };
}

// src/staleness/freshness.ts
var PERIOD_MS = { minute: 6e4, hour: 36e5, day: 864e5 };
var TIME = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(?:Z|UTC|([-+]\d\d):?(\d\d)?)?$/;
function loadTimeQuestions(sources) {
  const declared = sources.filter(({ freshness }) => limitOf(freshness?.warn_after) ?? limitOf(freshness?.error_after));
  return new Map(
    declared.map((source) => [source.unique_id, { source: [source.source_name, source.name], ...loadTimeOf(source) }])
  );
}
function checkFreshness(sources, readings, policy) {
  const lines = linesIn(policy.project);
  return sources.flatMap((source) => {
    const reading = readings.loadTimes.get(source.unique_id);
    if (reading === void 0) return [];
    const name = `Source ${labelOf(source)}`;
    const [warnAfter, errorAfter] = [limitOf(source.freshness?.warn_after), limitOf(source.freshness?.error_after)];
    const report = policy.required && errorAfter ? error : warning;
    const time = isKnown(reading) ? parseTime(reading.time) : void 0;
    if (time === void 0) {
      if (!isKnown(reading) && report === warning) return [];
      const fix = "Give it a loaded_at_field or loaded_at_query that is a timestamp, and check that its table exists.";
      return report(
        `${name} declares freshness, but the time of its last load cannot be read.`,
        fix,
        lines.ofEntry(source)
      );
    }
    const passed = [errorAfter, warnAfter].find((limit) => limit && policy.now.getTime() - time > limit.ms);
    if (passed === void 0) return [];
    const loaded = Number.isFinite(time) ? `was last loaded at ${new Date(time).toISOString()}` : "is empty";
    const cause = `${name} ${loaded}, which is past its ${passed === errorAfter ? "error" : "warn"}_after of ${passed.text}.`;
    return (passed === errorAfter ? report : warning)(cause, "Check what loads it.", lines.ofEntry(source));
  });
}
function limitOf(threshold) {
  if (threshold?.count == null || threshold.period == null) return void 0;
  return { ms: threshold.count * PERIOD_MS[threshold.period], text: plural(threshold.count, threshold.period) };
}
function parseTime(text) {
  if (text === null) return Number.NEGATIVE_INFINITY;
  const [, day, time = "00:00", hours = "+00", minutes = "00"] = text.match(TIME) ?? [];
  const parsed = day === void 0 ? Number.NaN : Date.parse(`${day}T${time}${hours}:${minutes}`);
  return Number.isNaN(parsed) ? void 0 : parsed;
}

// src/staleness/record-build.ts
var MOVED = { unknown: "failed" };
function recordBuild(world, build) {
  const { graph, records, readings: before } = world;
  const built = {};
  for (const [id, success] of build.successes) {
    const node = graph.get(id);
    if (node) built[id] = recordOf(node, success, build, records[id]);
  }
  const inputs = steadyInputs({ graph, records: { ...records, ...built }, readings: before }, build);
  for (const [id, record] of Object.entries(built)) {
    const read = inputs.get(id);
    if (record.output && read && "marks" in read) built[id] = { ...record, inputs: read.marks };
  }
  return built;
}
function steadyInputs(world, { successes, after }) {
  const { graph, readings: before } = world;
  const relations = new Map(before.relations);
  for (const [id, reading] of after.relations) {
    const isSteady = successes.has(id) || agree(before.relations.get(id), reading, ["state"]);
    if (isSteady || isKnown(before.relations.get(id))) relations.set(id, isSteady ? reading : MOVED);
  }
  const data = new Map(after.data);
  const overBuilt = /* @__PURE__ */ new Set();
  const moved = /* @__PURE__ */ new Set();
  for (const id of /* @__PURE__ */ new Set([...graph.keys(), ...data.keys()])) {
    const node = graph.get(id);
    const beneath = node?.form === "view" && !node.selected ? node.parents : [];
    if (beneath.some((parent) => successes.has(parent) || overBuilt.has(parent))) overBuilt.add(id);
    const reading = data.get(id);
    const fields = successes.has(id) ? ["value"] : ["value", "writes"];
    const differs = reading && !overBuilt.has(id) && !agree(before.data.get(id), reading, fields);
    if (differs || relations.get(id) === MOVED || beneath.some((parent) => moved.has(parent))) moved.add(id);
  }
  for (const id of moved) data.delete(id);
  for (; ; ) {
    const inputs = readInputs({ ...world, readings: { ...after, relations, data } });
    const unsteady = [...overBuilt].filter((id) => data.has(id) && "unknown" in inputs.get(id));
    if (unsteady.length === 0) return inputs;
    for (const id of unsteady) data.delete(id);
  }
}
function historyOf({ relation }) {
  return digest(relation?.database, relation?.schema, relation?.identifier);
}
function recordOf(node, success, build, last) {
  const reading = node.relation ? build.after.relations.get(node.id) : { state: "", exact: true, view: false };
  const isThere = isKnown(reading);
  return {
    code: node.code,
    builtAt: build.startedAt.toISOString(),
    seconds: Math.round(success.seconds * 100) / 100,
    history: isThere && node.resourceType === "snapshot" ? historyOf(node) : last?.history,
    unseen: success.unseen,
    daily: success.daily,
    warned: success.warned || void 0,
    output: isThere ? {
      build: build.id,
      relation: reading.state,
      exact: reading.exact,
      place: reading.exact ? void 0 : historyOf(node)
    } : void 0
  };
}
function agree(before, after, fields) {
  return isKnown(before) && isKnown(after) && fields.every((field) => before[field] === after[field]);
}

// src/commands/stale-build/arguments.ts
import { resolve } from "node:path";
var PARTIAL_FLAGS = ["--empty", "--sample", "--event-time-start", "--event-time-end", "--defer"];
var TEST_SWITCHES = ["--warn-error", "--store-failures"];
var PARSE_SWITCHES = ["--no-partial-parse", "--no-version-check", "--no-static-parser"];
function readArguments(request, project) {
  const targetPath = takeFlag(request.words ?? [], ["--target-path"], "one");
  const refresh = takeFlag(targetPath.rest, ["--full-refresh", "-f"], "none");
  const { rest } = takeFlag(refresh.rest, ["--write-json", "--no-write-json"], "none");
  const variableOf = (flag) => flagVariable(project.env, flag.slice(2).replaceAll("-", "_").toUpperCase());
  const isOn = (flag) => takeFlag(rest, [flag], "one").taken.length > 0 || !(rest.includes(`--no-${flag.slice(2)}`) || /^(|0|f|false|n|no|off)$/i.test(variableOf(flag) ?? ""));
  const fullRefresh = request.fullRefresh === true || refresh.taken.length > 0 || isOn("--full-refresh");
  const errorOptions = takeFlag(rest, ["--warn-error-options"], "one").values.at(-1) ?? variableOf("--warn-error-options");
  return {
    words: [request.command, ...rest, ...fullRefresh ? ["--full-refresh"] : [], "--write-json"],
    parseWords: takeFlag(rest, PARSE_SWITCHES, "none").taken,
    testWords: [...TEST_SWITCHES.filter(isOn), errorOptions ?? ""],
    targetPath: resolve(project.dir, targetPath.values.at(-1) ?? project.targetPath),
    fullRefresh,
    partialFlag: PARTIAL_FLAGS.find(isOn)
  };
}

// src/commands/stale-build/notices.ts
function vanishedSnapshots({ graph, records, readings }) {
  return [...graph.values()].filter(
    (node) => node.selected && isMissing(readings.relations.get(node.id)) && records[node.id]?.history === historyOf(node)
  );
}
function lostHistory({ id, name }, survey, project) {
  return error(
    `The snapshot ${name} was built before, but its table is gone, and its history with it. Nothing was built.`,
    "Restore the table from a backup. Otherwise the next run starts the snapshot again from today's rows.",
    placeIn(survey, id, project)
  );
}
function probeFailures(world, { relations, data, loadTimes }) {
  const namesByMessage = /* @__PURE__ */ new Map();
  for (const [id, reading] of [...data, ...relations, ...loadTimes]) {
    if (!("unknown" in reading) || reading.unknown !== "failed") continue;
    const message = reading.message ?? "dbt gave no answer.";
    namesByMessage.set(message, (namesByMessage.get(message) ?? /* @__PURE__ */ new Set()).add(nameOf(id, world)));
  }
  return [...namesByMessage].map(
    ([message, names]) => warning(`Could not read ${listNames([...names], 5)}, so nothing that depends on that is skipped: ${message}`)
  );
}
function standingWarnings(decisions, { records }, survey, project) {
  return decisions.filter(({ id, stale }) => !stale && records[id]?.warned).map(
    ({ id, name }) => warning(
      `${name} warned when it last ran, and nothing that it reads has changed.`,
      void 0,
      placeIn(survey, id, project)
    )
  );
}
function changedIncrementals({ graph, records, readings }, survey, project) {
  return [...graph.values()].flatMap(({ id, name, code, selected, incremental }) => {
    if (!selected || !incremental || !isKnown(readings.relations.get(id))) return [];
    const parts = changedParts(records[id]?.code ?? code, code);
    if (parts.every((part) => part === "config" || part === "project")) return [];
    return warning(
      `The code of the incremental model ${name} changed. The rows that it holds already are not built again.`,
      `If they should follow the new code, run: dbt-ts build --full-refresh --select ${name}+`,
      placeIn(survey, id, project)
    );
  });
}
function droppedViews({ views }, before, after) {
  const names = views.filter(({ unique_id: id }) => isKnown(before.relations.get(id)) && isMissing(after.relations.get(id))).map(labelOf);
  if (names.length === 0) return [];
  const cause = `The build dropped views that stood on its tables and are not selected: ${listNames(names)}.`;
  return [warning(cause, "Add them to the selection, so that they are made again.")];
}
function notRun(stale, results) {
  const ran = new Set(results.map(({ id }) => id));
  const names = stale.filter(({ id }) => !ran.has(id)).map(({ name }) => name);
  return names.length > 0 ? [warning(`dbt did not run ${listNames(names)}, which stay stale.`)] : [];
}
function placeIn({ manifest }, id, project) {
  const entry = entryOf(manifest, id);
  return entry && linesIn(project).ofEntry(entry);
}

// src/commands/stale-build/preview-project.ts
import { cpSync, readdirSync, symlinkSync } from "node:fs";
import { join as join2, relative, sep } from "node:path";
var NOT_LINKED = [WORK_DIR, ".gitignore"];
async function dbtForPreview(workspace) {
  const { project, settings } = workspace;
  const { written, removed, models } = await workspace.precompile();
  const dbt = await workspace.dbt();
  if (written.length + removed.length === 0) return dbt;
  const files = [...removed, ...models.map(({ sqlFile }) => sqlFile)];
  const generatedIn = new Set(files.map((file) => relative(project.dir, file).split(sep)[0]));
  if (generatedIn.has("..")) {
    fail("The generated SQL is out of date, and a dry run does not write it.", "Run dbt-ts precompile first.");
  }
  const dir = makeScratchDir("preview");
  for (const name of readdirSync(project.dir).filter((entry) => !NOT_LINKED.includes(entry))) {
    if (generatedIn.has(name)) cpSync(join2(project.dir, name), join2(dir, name), { recursive: true, dereference: true });
    else symlinkSync(join2(project.dir, name), join2(dir, name));
  }
  const copy = { ...loadProject({ ...project.options, projectDir: dir }), target: project.target };
  failOnErrors((await precompile(copy, { dialect: settings.dialect })).diagnostics);
  return dbt.rebind(copy, settings.targetSchema);
}

// src/commands/stale-build/record-keeper.ts
import { randomBytes } from "node:crypto";
var KEPT_WITHOUT_NODE_MS = 30 * 864e5;
var RecordKeeper = class {
  runId = randomBytes(8).toString("hex");
  #store;
  #kind;
  constructor(store, destination) {
    this.#store = store;
    this.#kind = recordsOf(destination);
  }
  /** A command that has not said which nodes it wrote may have written any. */
  async read() {
    const { content, diagnostics } = await readDocument(this.#store, this.#kind);
    const nodes = content.writing.length > 0 ? voidRecords(content.nodes, () => true) : content.nodes;
    return { content: { ...content, nodes }, diagnostics };
  }
  /** Voids `ids` ahead of a build, and takes over from the commands that `read` found unfinished. */
  async begin(seen, ids) {
    await this.#update(({ writing, nodes }) => ({
      lastWriter: this.runId,
      writing: writing.filter((writer) => !seen.writing.includes(writer)),
      nodes: voidRecords(nodes, (id) => ids.has(id) || seen.writing.length > 0)
    }));
  }
  /** False where another command has written meanwhile, and so may have overwritten what this run built. */
  async finish(built, ran, manifest, now) {
    let wasAlone = false;
    const places = new Set(Object.values(built).flatMap(({ output }) => output?.place ?? []));
    await this.#update(({ lastWriter, writing, nodes }) => {
      wasAlone = lastWriter === this.runId && writing.length === 0;
      const kept = Object.entries(
        voidRecords(nodes, (id, { output }) => ran.has(id) || places.has(output?.place))
      ).filter(
        ([id, { builtAt }]) => entryOf(manifest, id) || now.getTime() - Date.parse(builtAt) < KEPT_WITHOUT_NODE_MS
      );
      return { lastWriter: this.runId, writing, nodes: { ...Object.fromEntries(kept), ...wasAlone ? built : {} } };
    });
    return wasAlone;
  }
  async forget(ids) {
    await this.#update((records) => ({
      ...records,
      nodes: Object.fromEntries(Object.entries(records.nodes).filter(([id]) => !ids.has(id)))
    }));
  }
  #update(change) {
    return updateDocument(this.#store, this.#kind, change);
  }
};

// src/commands/stale-build/result.ts
var NO_PLAN = { decisions: [], changedSources: [], secondsSaved: 0, edges: [] };
function resultOf(ending) {
  const { dryRun, plan = NO_PLAN, blockers = [], run, remarks = [] } = ending;
  const diagnostics = [...ending.diagnostics, ...run?.diagnostics ?? []];
  const exitCode = run?.exitCode || (hasErrors(diagnostics) ? 1 : 0);
  const fresh = plan.decisions.filter(({ stale }) => !stale).length;
  const ran = countNodes(run?.nodes ?? []);
  const counts = { ...ran, skipped: ran.skipped + fresh };
  function summary() {
    if (exitCode !== 0 && !run?.nodes.length) {
      const cause = diagnostics.find(({ severity }) => severity === "error")?.cause.split("\n")[0];
      return `${run ? "dbt stopped" : "Nothing was built"}: ${cause}`;
    }
    if (dryRun) return `Would build ${plural(plan.decisions.length - fresh, "node")} and skip ${fresh}.`;
    return run ? summarizeBuild(run, fresh) : `Nothing is stale: ${plural(fresh, "node")} skipped.`;
  }
  return {
    status: exitCode !== 0 ? "failed" : diagnostics.length > 0 ? "warning" : run ? "success" : "skipped",
    exitCode,
    summary: summary(),
    diagnostics: [...diagnostics, ...remarks],
    counts,
    details: { dryRun, ...plan, results: run?.nodes ?? [], blockers },
    view: staleView
  };
}

// src/commands/stale-build/surroundings.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync2, readFileSync as readFileSync2 } from "node:fs";
import { join as join3 } from "node:path";
var MEANINGFUL_FIELDS = ["role", "search_path", "external_root", "server_side_parameters", "session_properties"];
function surroundingsOf({ project, adapter, targetSchema }, args) {
  const { fields, name, type } = requireTarget(project);
  const settings = readYaml(join3(project.dir, PROJECT_FILE));
  const rootVars = spelledVarsIn(project.dir);
  const secret = new Set(adapter.secretFields.map((path) => path.split(".")[0]));
  const byPackage = /* @__PURE__ */ new Map();
  function ownVars(packageName) {
    return packageName === project.name ? {} : varsFor(packageName, spelledVarsIn(join3(project.packagesDir, packageName)));
  }
  return {
    adapterType: type,
    env: project.env,
    target: {
      ...Object.fromEntries(Object.entries(fields).filter(([field]) => !secret.has(field))),
      ...targetSchema === void 0 ? {} : { schema: targetSchema },
      name
    },
    settings: [
      ["dispatch", "flags"].map((key) => valueAt(settings.data, [key])),
      MEANINGFUL_FIELDS.map((field) => fields[field])
    ],
    flags: [args.words[0], args.fullRefresh],
    testWords: args.testWords,
    varsIn(packageName) {
      const vars = byPackage.get(packageName) ?? {
        ...ownVars(packageName),
        ...varsFor(packageName, rootVars),
        ...spelledVars(project.options.vars)
      };
      byPackage.set(packageName, vars);
      return vars;
    }
  };
}
function spelledVarsIn(dir) {
  const [settings, file] = [PROJECT_FILE, "vars.yml"].map((name) => readYamlIfPresent(join3(dir, name))).map((yaml) => yaml && spelledFile(yaml));
  return settings ? definedVars(settings, mappingAt(file?.data, ["vars"])) : {};
}
function seedDigest({ package_name, original_file_path, root_path }, project) {
  const dir = package_name === project.name ? project.dir : join3(project.packagesDir, package_name);
  const file = [dir, String(root_path)].map((root) => join3(root, original_file_path)).find(existsSync2);
  return file === void 0 ? "" : createHash("sha256").update(readFileSync2(file)).digest("hex");
}

// src/commands/stale-build/run-stale.ts
async function runStale(job, ids) {
  const { host, request, args, survey } = job;
  const kept = [];
  const warnings = [];
  const successes = /* @__PURE__ */ new Map();
  let [left, seconds] = [ids, 0];
  for (let retries = 0; ; retries += 1) {
    const run = await runBuild(survey.dbt, [...args.words, ...selectionOf(job, left)], { targetPath: args.targetPath });
    seconds += run.seconds;
    for (const [id, success] of successesIn(job, run, new Set(left))) successes.set(id, success);
    const passed = run.nodes.filter(hasPassed);
    const done = new Set(passed.map(({ id }) => id));
    left = left.filter((id) => !done.has(id));
    if (run.exitCode === 0 || left.length === 0 || retries >= (request.retries ?? 0)) {
      return {
        ...run,
        seconds,
        nodes: [...kept, ...run.nodes],
        diagnostics: [...warnings, ...run.diagnostics],
        successes
      };
    }
    kept.push(...passed);
    warnings.push(...run.diagnostics.filter(({ severity }) => severity === "warning"));
    host.log.info(`Retry ${retries + 1} of ${request.retries}: ${plural(left.length, "node")} did not succeed.`);
  }
}
function hasPassed({ status }) {
  return status === "success" || status === "warning";
}
function selectionOf({ request, survey }, ids) {
  const { dbt, manifest, graph } = survey;
  const all = new Set(ids.flatMap((id) => [id, graph.get(id)?.runsWith ?? id]));
  const [first, ...rest] = [...all].flatMap((id) => entryOf(manifest, id) ?? []);
  if (first === void 0 || ids.length === survey.ids.length) return request.selection;
  return exactSelection([first, ...rest], dbt.version, manifest);
}
function successesIn(job, run, planned) {
  const { host, args, survey, world } = job;
  const passed = run.nodes.filter((node) => hasPassed(node) && planned.has(node.id));
  const hookFailed = run.nodes.some(({ resourceType, status }) => resourceType === "operation" && status === "failed");
  if (passed.length === 0 || hookFailed || args.partialFlag !== void 0) return [];
  const manifest = readManifest(args.targetPath);
  if (sharedCodeOf(manifest) !== sharedCodeOf(survey.manifest)) return [];
  return passed.flatMap(({ id, status, seconds }) => {
    const [before, after] = [entryOf(survey.manifest, id), entryOf(manifest, id)];
    if (before === void 0 || after === void 0 || codeOf(before) !== codeOf(after)) return [];
    if (after.resource_type === "seed" && seedDigest(after, survey.dbt.project) !== survey.seedDigests.get(id))
      return [];
    const relation = world.readings.relations.get(id);
    const { unseen, daily } = survey.hiddenIn(after, args.fullRefresh || !isKnown(relation) || relation.view);
    const shown = unseen && { kind: unseen.kind, name: host.secrets.redact(unseen.name) };
    return [[id, { seconds, warned: status === "warning", unseen: shown, daily }]];
  });
}
function codeOf({ raw_code, unrendered_config }) {
  return digest(raw_code, unrendered_config);
}
function sharedCodeOf({ macros, nodes }) {
  const ephemerals = Object.values(nodes).filter((node) => formOf(node) === "ephemeral");
  return digest(
    Object.values(macros).map(({ macro_sql }) => macro_sql).sort(),
    ephemerals.map(codeOf).sort()
  );
}

// src/dbt/probe/template.ts
var TABLES_A_QUERY = 25;
var COUNT = "select count(*) as row_count, cast(null as integer) as mark from {{ relation }}";
function probeTemplate(evidence) {
  const macros = [adapterMacros(evidence), lookUp(evidence), readRelations, readData(evidence), readLoadTime].join(
    "\n"
  );
  return macros.replace(/\{% macro (\w+).*?endmacro %\}/gs, "$&{% set $1 = dbt_macro__$1 | default($1) %}") + main;
}
function adapterMacros(evidence) {
  return `
    {% macro catalog_sql(relation) %}${evidence.catalog ?? ""}{% endmacro %}
    {% macro version_of(relation) %}${evidence.version ?? ""}{% endmacro %}
    {% macro checksum_sql(relation, columns) %}${evidence.checksum ?? ""}{% endmacro %}
    {% macro contents_sql(relation) %}${evidence.contents ?? COUNT}{% endmacro %}
    {% macro writes_sql(relation, kind) %}${evidence.writes ?? ""}{% endmacro %}
    {% macro last_load_sql(relation) %}${evidence.lastLoad ?? ""}{% endmacro %}
    {% macro day_sql() %}${evidence.today ?? "select current_date"}{% endmacro %}
    {% macro session_sql() %}${evidence.session ?? ""}{% endmacro %}
    {% set before_query = ${JSON.stringify(`${evidence.beforeQuery ?? ""}
`)} %}

    {% macro hash_of(sql) %}
      {%- set lines = [] %}
      {%- for row in (run_query(before_query ~ sql) if sql | trim else []) %}
        {%- do lines.append(tojson(row.values() | map("string") | list)) %}
      {%- endfor %}
      {{- local_md5(lines | sort(case_sensitive=true) | join) }}
    {%- endmacro %}

    {% macro users_query(sql, relation) %}
      {{- render(modules.re.split("[{][{]-?\\\\s*this\\\\s*-?[}][}]", sql) | join(relation | string)) }}
    {% endmacro %}`;
}
function lookUp({ catalog, external }) {
  const inCatalog = `
    {% set place = (relation.database, relation.schema) %}
    {% if place not in schemas %}
      {% do emit({"on": [task.n], "listing": true}) %}
      {% do schemas.update({place: {} }) %}
      {% for row in run_query(before_query ~ catalog_sql(relation)) %}
        {% do schemas[place].setdefault(row[0] | lower, []).append(row.values()) %}
      {% endfor %}
      {% do emit({"on": [task.n]}) %}
    {% endif %}
    {% set rows = schemas[place].get(relation.identifier | lower, []) %}
    {% if rows %}
      {# Names that differ only in case count together. #}
      {% do found.update({
        "kind": "view" if "view" in rows | map(attribute=1) else "table",
        "identity": rows | map(attribute=2) | reject("none") | map("string") | sort | join(" "),
        "version": "" if none in rows | map(attribute=3) else rows | map(attribute=3) | map("string") | sort | join(" ")
      }) %}
    {% endif %}`;
  const throughDbt = `
    {% set listed = adapter.get_relation(relation.database, relation.schema, relation.identifier) %}
    {% if listed is not none %}
      {% do found.update({"kind": "view" if listed.is_view else "table", "identity": ""}) %}
      {% do found.update({"version": version_of(listed) | trim}) %}
    {% endif %}`;
  return `
    {% set schemas = {} %}
    {% macro look_up(task, found) %}
      {% do emit({"on": [task.n]}) %}
      {% set relation = source(*task.source) if task.source else this.incorporate(type="table",
        path={"database": task.database, "schema": task.schema, "identifier": task.identifier}) %}
      {% do found.update({"relation": relation}) %}
      {% if ${external ?? "false"} %}
        {% do found.update({"kind": "external", "identity": "", "version": ""}) %}
      {% else %}
        ${catalog === void 0 ? throughDbt : inCatalog}
      {% endif %}
      {% if found.kind == "view" %}{% do found.update({"version": ""}) %}{% endif %}
      {% if not found.kind %}{% do emit({"task": task.n, "unknown": "missing"}) %}{% endif %}
    {% endmacro %}`;
}
var readRelations = `
  {% macro count_rows(batch) %}
    {% do emit({"on": batch | map(attribute="n") | list}) %}
    {% set sql %}
      {% for found in batch %}
        select {{ loop.index0 }} as place, row_count, mark from ({{ contents_sql(found.relation) }}) counted
        {{ "union all" if not loop.last }}
      {% endfor %}
    {% endset %}
    {% for row in run_query(before_query ~ sql) %}
      {% set found = batch[row[0] | int] %}
      {% set mark = "" if row[2] is none else row[2] | int %}
      {% set state = local_md5([found.identity, row[1] | int, mark] | join(" ")) %}
      {% do emit({"task": found.n, "state": state, "exact": mark != "", "view": false}) %}
    {% endfor %}
  {% endmacro %}

  {% macro read_relations(tasks) %}
    {% set together = [] %}
    {% for task in tasks %}
      {% set found = {"n": task.n} %}
      {% do look_up(task, found) %}
      {% if found.version %}
        {% set state = local_md5(found.identity ~ " " ~ found.version) %}
        {% do emit({"task": task.n, "state": state, "exact": true, "view": false}) %}
      {% elif found.kind == "view" and not task.holdsRows %}
        {% do emit({"task": task.n, "state": local_md5(found.identity), "exact": found.identity != "", "view": true}) %}
      {% elif found.kind and task.alone %}
        {% do count_rows([found]) %}
      {% elif found.kind %}
        {% do together.append(found) %}
      {% endif %}
    {% endfor %}
    {% for batch in together | batch(${TABLES_A_QUERY}) %}{% do count_rows(batch) %}{% endfor %}
  {% endmacro %}`;
function readData({ checksum }) {
  return `
    {% macro read_rows(task, found) %}
      {% set relation = found.relation %}
      {% set columns = adapter.get_column_schema_from_query("select * from " ~ relation)
        if found.kind == "external" else adapter.get_columns_in_relation(relation) %}
      {% set parts = (columns | map(attribute="name") | list) + (columns | map(attribute="data_type") | list) %}
      {% set writes = [found.identity] %}
      {% if task.by == "loaded_at" and task.query %}
        {% do parts.append(hash_of("select count(*) from " ~ relation) ~ hash_of(users_query(task.query, relation))) %}
      {% elif task.by == "loaded_at" %}
        {% do parts.append(hash_of("select count(*) as n, max(" ~ task.field ~ ") as latest from " ~ relation)) %}
      {% else %}
        {% do writes.append(hash_of(writes_sql(relation, found.kind))) %}
        {% set checksum = checksum_sql(relation, columns) %}
        {% do parts.append(hash_of("select count(*) as n, " ~ checksum ~ " as total from " ~ relation ~ " probed")) %}
      {% endif %}
      {% do emit({"task": task.n, "value": local_md5(tojson(parts)), "writes": local_md5(writes | join(" "))}) %}
    {% endmacro %}

    {% macro read_data(task) %}
      {% set found = {} %}
      {% do look_up(task, found) %}
      {% set counting = "select count(*) from (select 1 as one from " ~ found.relation ~ " limit ${MOST_ROWS_READ + 1}) probed" %}
      {% if not found.kind %}
      {% elif task.by == "query" %}
        {% do emit({"task": task.n, "value": hash_of(users_query(task.query, found.relation)), "writes": ""}) %}
      {% elif task.by == "auto" and found.version %}
        {% do emit({"task": task.n, "value": local_md5(found.identity ~ " " ~ found.version), "writes": ""}) %}
      {% elif task.by != "loaded_at" and ${checksum === void 0} %}
        {% do emit({"task": task.n, "unknown": "no-evidence"}) %}
      {% elif task.by in ["auto", "rows"] and run_query(before_query ~ counting)[0][0] | int > ${MOST_ROWS_READ} %}
        {% do emit({"task": task.n, "unknown": "too-large"}) %}
      {% else %}
        {% do read_rows(task, found) %}
      {% endif %}
    {% endmacro %}`;
}
var readLoadTime = `
  {% macro read_load_time(task) %}
    {% set found = {} %}
    {% do look_up(task, found) %}
    {% if found.kind %}
      {% set sql %}
        {% if task.query %}{{ users_query(task.query, found.relation) }}
        {% elif task.field %}select max({{ task.field }}) from {{ found.relation }} {{ "where " ~ task.filter if task.filter }}
        {% elif found.kind == "table" %}{{ last_load_sql(found.relation) }}
        {% endif %}
      {% endset %}
      {% if sql | trim %}
        {% set time = run_query(before_query ~ sql) | map(attribute=0) | first | default(none) %}
        {% do emit({"task": task.n, "time": none if time is none else time | string}) %}
      {% else %}
        {% do emit({"task": task.n, "unknown": "no-evidence"}) %}
      {% endif %}
    {% endif %}
  {% endmacro %}`;
var main = `
  {% for task in input if task.of == "connection" %}
    {% do emit({"on": [task.n]}) %}
    {% do emit({"task": task.n, "value": hash_of(day_sql() if task.id == "day" else session_sql()), "writes": ""}) %}
  {% endfor %}
  {% do read_relations(input | selectattr("of", "eq", "relations") | list) %}
  {% for task in input if task.of == "data" %}{% do read_data(task) %}{% endfor %}
  {% for task in input if task.of == "loadTimes" %}{% do read_load_time(task) %}{% endfor %}`;

// src/dbt/probe/probe.ts
var MOST_RESTARTS = 5;
var CLOCK_SKEW_MS = 1e4;
var DAY_TASK = 0;
async function probe(dbt, questions, targetPath) {
  const { evidence = {} } = dbt.adapter;
  const asked = [
    ...[DAY, SESSION].map((id) => ({ id, of: "connection" })),
    ...["relations", "data", "loadTimes"].flatMap(
      (of) => [...questions[of]].map(([id, question]) => ({ ...question, id, of }))
    )
  ];
  const tasks = asked.map((task, n) => ({ ...task, n }));
  if (evidence === "code-only") return readingsOf(tasks, neverChanges);
  const answers = /* @__PURE__ */ new Map();
  const unanswered = () => tasks.filter(({ n }) => !answers.has(n));
  for (let restarts = 0; unanswered().length > 0; restarts += 1) {
    const result = await queryThroughDbt(dbt, probeTemplate(evidence), { input: unanswered(), targetPath });
    for (const answer of result.answers) if ("task" in answer) answers.set(answer.task, answer);
    const last = result.answers.findLast((answer) => "on" in answer);
    const suspects = unanswered().filter(({ n }) => last?.on.includes(n));
    const [first] = suspects;
    const failure = { unknown: "failed", message: result.failure?.cause };
    const isHopeless = first === void 0 || first.n === DAY_TASK || restarts === MOST_RESTARTS;
    if (suspects.length > 1 && !isHopeless) {
      for (const task of suspects) task.alone = true;
      continue;
    }
    const sharesFate = (task) => isHopeless || task === first || last?.listing === true && schemaOf(task) === schemaOf(first);
    for (const task of unanswered().filter(sharesFate)) answers.set(task.n, failure);
  }
  const day = answers.get(DAY_TASK) ?? {};
  if ("value" in day) answers.set(DAY_TASK, { ...day, value: `${day.value} ${utcDays()}` });
  return readingsOf(tasks, ({ n }) => answers.get(n));
}
function utcDays() {
  return [0, CLOCK_SKEW_MS].map((ago) => new Date(Date.now() - ago).toISOString().slice(0, 10)).join(" ");
}
function schemaOf({ source, database, schema }) {
  return JSON.stringify(source?.[0] ?? [database, schema]);
}
function neverChanges({ of }) {
  if (of === "loadTimes") return { unknown: "no-evidence" };
  return of === "relations" ? { state: "", exact: false, view: false } : { value: "", writes: "" };
}
function readingsOf(tasks, answer) {
  const of = (...kinds) => new Map(tasks.filter((task) => kinds.includes(task.of)).map((task) => [task.id, answer(task)]));
  return { relations: of("relations"), data: of("connection", "data"), loadTimes: of("loadTimes") };
}

// src/staleness/questions.ts
function questionsToPlan(world) {
  const { graph, records, readings } = world;
  const nodes = [...graph.values()];
  const read = new Set(nodes.flatMap(({ parents }) => parents));
  const needsRelation = ({ id, selected, incremental }) => records[id]?.output !== void 0 || selected && (incremental === true || records[id]?.history !== void 0);
  const needsData = (node) => node.readsItself === true || read.has(node.id) && isWatched(node, world);
  return ask(
    nodes.filter((node) => !readings.relations.has(node.id) && needsRelation(node)),
    nodes.filter((node) => !readings.data.has(node.id) && needsData(node))
  );
}
function questionsToRecord({ graph, readings }, built) {
  const nodes = withInputs(graph, built);
  return ask(
    nodes.filter(({ id }) => built.has(id) || isKnown(readings.relations.get(id))),
    // A view that could not be read may only have lacked a table that the build has made.
    nodes.filter(({ id, form }) => isKnown(readings.data.get(id)) || form === "view" && readings.data.has(id))
  );
}
function withInputs(graph, ids) {
  const reached = new Set(ids);
  for (const id of reached) {
    const node = graph.get(id);
    if (node && (ids.has(id) || node.form === "view")) for (const parent of node.parents) reached.add(parent);
  }
  return [...graph.values()].filter(({ id }) => reached.has(id));
}
function ask(forRelation, forData) {
  const data = /* @__PURE__ */ new Map();
  for (const node of forData) {
    const { subject, method } = node.data;
    if (subject === void 0 || method.by === "always" || method.by === "never" || method.by === "hook") continue;
    data.set(node.id, {
      ...subject,
      ...method.by === "auto" && node.readsItself ? { by: "rows" } : method
    });
  }
  return {
    relations: new Map(forRelation.flatMap(({ id, relation }) => relation ? [[id, relation]] : [])),
    data
  };
}

// src/staleness/code/hook-functions.ts
var DEFINES = /\bcreate (or replace )?(\w+ )?(function|macro)( if not exists)?$/;
var OTHER_LANGUAGE = /\blanguage (javascript|js|java|scala|\w*python\w*)\b/;
var QUOTED_BODY = /^(\$\w*\$|'''|"""|')(.*)\1$/s;
function functionsDefinedBy(reader, hooks) {
  const functions = /* @__PURE__ */ new Map();
  const texts = hooks.flatMap(({ code }) => code.written).flatMap((template) => statementsIn(reader, template));
  for (const tokens of texts) {
    for (const at of tokens.keys()) {
      if (!DEFINES.test(tokens.slice(Math.max(0, at - 8), at).join(" ")) || tokens[at] === "if") continue;
      const { parts, end } = nameAt(tokens, at);
      const stop = tokens.findIndex((token, index) => index > end && (token === ";" || token === "create"));
      const definition = tokens.slice(end, stop < 0 ? void 0 : stop);
      const name = parts.at(-1);
      if (name === void 0 || OTHER_LANGUAGE.test(definition.join(" "))) continue;
      const unquoted = definition.flatMap((token, index) => {
        const body = definition[index - 1] === "as" ? token.match(QUOTED_BODY)?.[2] : void 0;
        return body === void 0 ? token : [";", ...tokensOf(body, reader.syntax), ";"];
      });
      functions.set(name, [...functions.get(name) ?? [], ...unquoted, ";"]);
    }
  }
  return functions;
}
function withFunctionsCalled(tokens, functions) {
  const all = [...tokens, ";"];
  const left = new Map(functions);
  for (const [at, token] of all.entries()) {
    if (all[at + 1] !== "(") continue;
    const name = nameAt([token], 0).parts.at(-1) ?? "";
    all.push(...left.get(name) ?? []);
    left.delete(name);
  }
  return all;
}

// src/staleness/code/branch-sql.ts
function branchSql({ regions }, adapterType, isIncremental) {
  const open = [];
  let sql = "";
  for (const region of regions) {
    const [word, ...condition] = region.kind === "statement" ? region.tokens : [];
    if (word === "if") open.push({ isLive: true, isDecided: false });
    if (word === "endif") open.pop();
    const innermost = open.at(-1);
    if (innermost && (word === "if" || word === "elif" || word === "else")) {
      const holds = truthOf(condition, adapterType, isIncremental);
      innermost.isLive = !innermost.isDecided && holds !== false;
      innermost.isDecided ||= holds === true;
    }
    if (open.every(({ isLive }) => isLive)) sql += maskOf(region);
  }
  return sql;
}
function truthOf(condition, adapterType, isIncremental) {
  const text = condition.join(" ");
  if (/^(not )?is_incremental \( \)$/.test(text)) return isIncremental === (condition[0] !== "not");
  const isAboutType = /^target \. type (== \S+|in [[(][^\])]*[\])])$/.test(text);
  return isAboutType ? condition.map(stringIn).includes(adapterType) : void 0;
}

// src/staleness/code/tables-read.ts
var PURE_FUNCTION = /^(unnest|flatten|range|sequence|generator|stack|values|xmltable|generate_\w+|(pos)?explode\w*|inline\w*|jsonb?_\w+|regexp_\w+|\w*split_to_table|string_to_table|repeat\w*)$/;
var ENDS_FROM = /^(where|having|limit|offset|fetch|qualify|window|union|intersect|except|minus|select|set|returning|values|;)$/;
var STARTS_QUERY = /^(select|delete|update|with|values|from)$/;
var TAKES_TABLE = /^(table|pivot|unpivot|summarize)$/;
var BEFORE_QUERY = /^(\(|;|union|all|intersect|except)$/;
function findTablesRead(tokens, syntax) {
  const open = (wantsTable, defines) => ({
    isQuery: false,
    inFrom: wantsTable,
    wantsTable,
    steps: /* @__PURE__ */ new Set(),
    defines
  });
  const outer = [];
  let level = open(false);
  const isStep = (name) => level.steps.has(name) || outer.some(({ steps }) => steps.has(name));
  const isRecursive = tokens.includes("recursive");
  const aliases = /* @__PURE__ */ new Set();
  const read = [];
  function readTable(at) {
    const { parts, end } = nameAt(tokens, at);
    const last = parts.at(-1);
    if (last === void 0) read.push(["a file"]);
    else if (tokens[end] === "(") read.push(...PURE_FUNCTION.test(last) ? [] : [[`${parts.join(".")}()`]]);
    else if (parts.length > 1 || !(isStep(last) || last === "dual")) read.push(parts);
    return Math.max(at, end - 1);
  }
  for (let at = 0; at < tokens.length; at += 1) {
    const [token = "", next] = [tokens[at], tokens[at + 1]];
    if (level.inFrom && isName(token) && next !== ".") aliases.add(nameAt(tokens, at).parts.at(-1) ?? "");
    if (/^[([{]$/.test(token)) {
      const inner = open(level.wantsTable && !STARTS_QUERY.test(next ?? ""), stepDefinedAt(tokens, at));
      if (isRecursive && inner.defines !== void 0) level.steps.add(inner.defines);
      level.wantsTable = false;
      outer.push(level);
      level = inner;
    } else if (/^[)\]}]$/.test(token)) {
      const { defines } = level;
      level = outer.pop() ?? level;
      if (defines !== void 0) level.steps.add(defines);
    } else if (wantsTableAfter(tokens, at, level)) {
      Object.assign(level, { inFrom: true, wantsTable: true });
    } else if (endsFrom(tokens, at, level)) {
      const isQuery = token !== ";" && (level.isQuery || token === "select");
      Object.assign(level, { isQuery, inFrom: false, wantsTable: false });
    } else if (/^(with|delete|update)$/.test(token) && !level.inFrom) {
      level.isQuery = true;
    } else if (level.wantsTable && token !== "lateral" && token !== "only") {
      level.wantsTable = false;
      at = readTable(at);
      aliases.add(nameAt(tokens, at).parts.at(-1) ?? "");
    }
  }
  return read.filter(([first = "", ...rest]) => !(syntax.readsPaths && rest.length > 0 && aliases.has(first)));
}
function wantsTableAfter(tokens, at, level) {
  const [before, token = "", next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  const startsQuery = before === void 0 || BEFORE_QUERY.test(before) || before === ")" && !level.inFrom;
  if (token === "from") {
    if (before === "distinct" && /^(is|not)$/.test(tokens[at - 2] ?? "")) return false;
    return level.isQuery || startsQuery && before !== ")";
  }
  if (token === "using") return next !== "(" && next !== "sample";
  if (token === "table" && level.wantsTable) return true;
  return token === "join" || token === "," && level.inFrom || TAKES_TABLE.test(token) && startsQuery && isName(next);
}
function endsFrom(tokens, at, level) {
  const [before = "", token = "", next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (token === "by" || token === "lateral" && next === "view") return true;
  const isNameHere = /^(\.|with)$/.test(before) || level.wantsTable && token !== "values";
  return ENDS_FROM.test(token) && !isNameHere;
}
function stepDefinedAt(tokens, opening) {
  let at = opening - 1;
  while (tokens[at] === "materialized" || tokens[at] === "not") at -= 1;
  if (tokens[at] !== "as") return void 0;
  at = tokens[at - 1] === ")" ? enclosing(tokens, at - 1, -1) - 1 : at - 1;
  return /^(with|recursive|,)$/.test(tokens[at - 1] ?? "") ? nameAt(tokens, at).parts[0] : void 0;
}

// src/staleness/code/repeatable.ts
var OVERWRITING = ["insert_overwrite", "replace_where"];
var MERGING = ["merge", "delete+insert", "default"];
var APPENDING_ADAPTERS = ["spark", "watsonx_spark"];
var ENDS_OPERAND = /^([<>]=?|=|;|and|or|between|where|on|when|having|qualify|select|from|join|with|exists|in)$/;
function isRepeatable({ config }, tokens, adapterType) {
  const strategy = config.incremental_strategy ?? (APPENDING_ADAPTERS.includes(adapterType) ? "append" : "default");
  const hasKey = [config.unique_key ?? []].flat().length > 0;
  const replaces = OVERWRITING.includes(strategy) || hasKey && MERGING.includes(strategy);
  if (!replaces && strategy !== "append" && !MERGING.includes(strategy)) return false;
  const reads = [...tokens.keys()].filter((at) => tokens[at] === MASKS.self);
  if (reads.length === 0) return replaces;
  if (tokens.some((token) => token === "limit" || token === "top" || token === "fetch")) return false;
  const uses = reads.flatMap((at) => usesOfOwnTable(tokens, at));
  if (replaces) return !uses.includes("other");
  return uses.includes("new rows") && uses.every((use) => use === "new rows" || use === "emptiness");
}
function usesOfOwnTable(tokens, at) {
  const opening = enclosing(tokens, at, -1);
  const takesMax = tokens.slice(opening, at).includes("max");
  const step = stepDefinedAt(tokens, opening);
  if (step === void 0) return [useOfSubquery(tokens, at, takesMax)];
  const isRead = (token, index) => token === step && index > at && tokens[index + 1] !== ".";
  const uses = tokens.flatMap((token, index) => isRead(token, index) ? useOfSubquery(tokens, index, takesMax) : []);
  return uses.length > 0 ? uses : ["other"];
}
function useOfSubquery(tokens, at, takesMax) {
  const [opening, closing] = [enclosing(tokens, at, -1), enclosing(tokens, at, 1)];
  if (tokens[opening + 1] !== "select") return "other";
  const query = tokens.slice(opening, closing);
  const follows = (...words2) => tokens.slice(opening - words2.length, opening).join() === words2.join();
  if (follows("not", "exists")) return query.includes("where") ? "new rows" : "emptiness";
  if (follows("not", "in")) return "new rows";
  if (!takesMax && !query.includes("max")) return "other";
  let [start, end] = [opening, closing + 1];
  while (start > 0 && !ENDS_OPERAND.test(tokens[start - 1] ?? "")) start -= 1;
  while (end < tokens.length && !/^(is|group|order|union)$/.test(tokens[end] ?? "") && !ENDS_OPERAND.test(tokens[end] ?? "")) {
    end += 1;
  }
  const comparison = tokens[start - 1];
  if (comparison !== ">" && comparison !== ">=")
    return tokens[end] === "is" && tokens[end + 1] === "null" ? "emptiness" : "other";
  const operand = tokens.slice(start, end).join(" ").replaceAll(`max ( ${MASKS.other} )`, "max");
  const looksBack = operand.split(" ").some((token) => /^-$|interval|(add|sub)s?$|trunc|__jinja__/.test(token));
  return comparison === ">" && !looksBack ? "new rows" : "recent rows";
}

// src/staleness/code/volatile-sql.ts
var words = (text) => new Set(text.split(/\s+/));
var CLOCK_WORDS = words(`current_timestamp current_time current_datetime localtime localtimestamp sysdate systimestamp
  current_timestamp_backcompat current_timestamp_in_utc_backcompat snapshot_get_time`);
var CLOCK_FUNCTIONS = words(`now getdate getutcdate sysdatetime utc_timestamp clock_timestamp statement_timestamp
  transaction_timestamp timeofday get_current_time get_current_timestamp current_localtime current_localtimestamp ago`);
var DAY_FUNCTIONS = words("today curdate");
var CHANCE_FUNCTIONS = words(`random rand randn randstr random_normal shuffle uuid uuidv4 uuidv7 uuid_string newid
  gen_random_uuid gen_random_bytes generate_uuid uuid_generate_v1 uuid_generate_v4 nextval`);
var TIME_TEXTS = words("'now' 'today' 'yesterday' 'tomorrow'");
var TO_UTC_WORDS = words("( ) , :: 'utc' as at time timestamp timestamptz timestamp_ntz date");
var TO_UTC_FUNCTIONS = words("cast timezone convert_timezone to_utc_timestamp current_timezone to_date");
function findVolatility(tokens) {
  const found2 = {};
  for (const [at, token] of tokens.entries()) {
    const kind = volatilityAt(tokens, at);
    if (kind === "clock" && isCutToDay(tokens, at)) found2.day ??= token;
    else if (kind !== void 0) found2[kind] ??= token;
  }
  return found2;
}
function volatilityAt(tokens, at) {
  const [before = "", token = "", next = "", afterNext] = [tokens[at - 1], ...tokens.slice(at, at + 3)];
  if (token === "tablesample" || token === "nextval" && before === ".") return "chance";
  if (token === "sample")
    return before === "using" || /^(\(|bernoulli|system|row|block)$/.test(next) ? "chance" : void 0;
  if (TIME_TEXTS.has(token)) {
    const isLabel = ["then", "else", "select"].includes(before) && next !== "::";
    return isLabel ? void 0 : token === "'now'" ? "clock" : "day";
  }
  const isCall = next === "(";
  const isAlias = () => before === "as" && tokens.lastIndexOf("select", at) > tokens.lastIndexOf(";", at);
  const isWord = token === "current_date" || CLOCK_WORDS.has(token);
  if (!isCall && (!isWord || before === "." || isAlias())) return void 0;
  if (token === "current_date") return isCall && afterNext !== ")" && afterNext !== "'utc'" ? "clock" : "day";
  if (CLOCK_WORDS.has(token)) return "clock";
  if (CLOCK_FUNCTIONS.has(token) || token === "unix_timestamp" && afterNext === ")") return "clock";
  if (DAY_FUNCTIONS.has(token) || token === "age" && hasOneArgument(tokens, at + 1)) return "day";
  return CHANCE_FUNCTIONS.has(token) ? "chance" : void 0;
}
function hasOneArgument(tokens, opening) {
  const closing = enclosing(tokens, opening, 1);
  return !tokens.slice(opening, closing).some((token, at) => token === "," && enclosing(tokens, opening + at, 1) === closing);
}
function isCutToDay(tokens, at) {
  const isHarmless = (index) => TO_UTC_WORDS.has(tokens[index] ?? "") || tokens[index] === "zone" && tokens[index - 1] === "time" || TO_UTC_FUNCTIONS.has(tokens[index] ?? "") && tokens[index + 1] === "(";
  let opened = 0;
  for (let left = at - 1; isHarmless(left) && tokens[left] !== ")"; left -= 1) {
    opened += Number(tokens[left] === "(");
  }
  let depth = 0;
  for (let right = at + 1; isHarmless(right) && -depth <= opened; right += 1) {
    const [token, next, afterNext] = tokens.slice(right, right + 3);
    if (token === "," && depth === 0) return false;
    if (next === "date" && (token === "::" || token === "as" && afterNext === ")" && -depth < opened)) return true;
    depth += Number(token === "(") - Number(token === ")");
    if (token === ")" && depth < 0 && /^(to_)?date$/.test(tokens[enclosing(tokens, right, -1) - 1] ?? "")) return true;
  }
  return false;
}
function isOnlyStamped(tokens) {
  const carriers = /* @__PURE__ */ new Set();
  return tokens.every((token, at) => {
    if (!token.includes(MASKS.stamp) && !carriers.has(token)) return true;
    const item = wholeColumnAt(tokens, at);
    const alias = item?.at(-2) === "as" ? item.at(-1) : void 0;
    if (alias !== void 0) carriers.add(alias);
    return item !== void 0 && (alias !== void 0 || carriers.has(token));
  });
}
function wholeColumnAt(tokens, at) {
  const isEdge = (token) => token === void 0 || /^(,|;|select|from|union)$/.test(token);
  let start = at;
  while (!isEdge(tokens[start - 1])) start -= 1;
  let end = start;
  while (!isEdge(tokens[end]) && tokens[end] !== ")") end = (tokens[end] === "(" ? enclosing(tokens, end, 1) : end) + 1;
  if (end <= at) return void 0;
  const opening = enclosing(tokens, start, -1);
  const isInSelect = opening < 0 || ["select", "with"].includes(tokens[opening + 1] ?? "");
  const item = tokens.slice(start, end);
  const isPlain = item.every(
    (token) => /^([(.)]|::|\d+)$/.test(token) || token.includes(MASKS.stamp) || isPlainWord(token)
  );
  return isInSelect && isPlain ? item : void 0;
}
function isPlainWord(token) {
  return isName(token) && !/^(where|on|having|qualify|case|when|between|and|or|in|is|like)$/.test(token);
}

// src/staleness/code/unseen.ts
var QUERYING_NAMES = [
  ...["run_query", "statement", "load_result", "load_relation", "load_cached_relation", "get_columns_in_query"],
  ...["get_column_schema_from_query", "list_relations_without_caching", "list_schemas", "check_schema_exists"]
];
var RUN_NAMES = ["selected_resources", "invocation_args_dict", "dbt_metadata_envs"];
var HARMLESS_ADAPTER_MEMBERS = /^adapter\.(dispatch|quote\w*|type|convert_\w+|get_columns_in_relation|behavior|\*)$/;
var SQL_CONFIGS = [
  "updated_at",
  "incremental_predicates",
  "predicates",
  "partitions",
  "dbt_valid_to_current",
  "where"
];
function findInSource(reader, entry) {
  if (entry.resource_type === "unit_test") return [];
  if (entry.language === "python" && entry.resource_type === "model") return [{ kind: "python", name: "Python" }];
  const body = reader.body(entry);
  const hooks = reader.hooks(entry).filter((hook) => shapesNode(reader, hook));
  const configs = textsIn(SQL_CONFIGS.map((key) => entry.config[key]));
  const isMicrobatch = entry.config.materialized === "incremental" && entry.config.incremental_strategy === "microbatch";
  return [
    ...isMicrobatch ? [{ kind: "clock", name: "microbatch" }] : [],
    ...[body, ...hooks.map(({ code }) => code)].flatMap((code) => findInJinja(reader, code)),
    ...hooks.flatMap(({ code }) => findInMaskedSql(reader, code, (template) => reader.tokens(template))),
    ...configs.flatMap((sql) => volatilityIn(tokensOf(sql, reader.syntax)))
  ];
}
function findInCompiled(reader, entry, inputs, functions) {
  if (entry.resource_type === "seed" || entry.resource_type === "unit_test") return [];
  if (typeof entry.compiled_code !== "string") return [{ kind: "uncompiled", name: entry.name }];
  const sql = inputs.flatMap(
    ({ relation_name }) => typeof relation_name === "string" && /['(]/.test(relation_name) ? relation_name : []
  ).reduce((text, relation) => text.replaceAll(relation, MASKS.input), entry.compiled_code);
  const keepsRows = entry.config.materialized === "incremental" || formOf(entry) === "custom";
  const known = new Set(
    [...inputs, ...keepsRows ? [entry] : []].flatMap(
      ({ database, schema, alias, identifier, name, relation_name }) => {
        const table = alias ?? identifier ?? name;
        const spellings = [
          `${database}.${schema}.${table}`,
          `${schema}.${table}`,
          String(relation_name).replace(/["`]/g, "")
        ];
        return [...spellings, `${spellings[0]}()`, `${spellings[1]}()`].map((spelling) => spelling.toLowerCase());
      }
    )
  );
  const tokens = withFunctionsCalled(tokensOf(sql, reader.syntax), functions);
  return [...volatilityIn(tokens), ...tablesIn(reader, tokens, (name) => name === MASKS.input || known.has(name))];
}
function findInIncrementalBranch(reader, entry) {
  const body = reader.body(entry);
  return mentions(body, "is_incremental") ? findInMaskedSql(reader, body, (template) => branchTokens(reader, template, true)) : [];
}
function readsItself(reader, entry) {
  const isIncremental = entry.config.materialized === "incremental";
  if (formOf(entry) === "custom") {
    const { written: written2 } = reader.materialization(entry);
    return written2.some(
      (template) => reader.tokens(template).some((token) => /^(insert|merge|update|delete)$/.test(token))
    );
  }
  if (!isIncremental && entry.resource_type !== "snapshot") return false;
  if (reader.hooks(entry).some((hook) => writesOwnRows(reader, hook))) return true;
  if (!isIncremental) return false;
  const { written } = reader.body(entry);
  const tokens = written.flatMap((template) => [...branchTokens(reader, template, true), ";"]);
  return written.some(({ passesThis }) => passesThis) || !isRepeatable(entry, tokens, reader.surroundings.adapterType);
}
function findInJinja(reader, { roots, written }) {
  return written.flatMap((template) => {
    const { names, members, envVars, clock, sql, strings } = template;
    if (measuresSpine(template, written)) return [];
    const query = QUERYING_NAMES.find((name) => names.has(name)) ?? [...members].find((member) => member.startsWith("adapter.") && !HARMLESS_ADAPTER_MEMBERS.test(member)) ?? (members.has("Relation.create") && written.some((other) => other.names.has("get_columns_in_relation")) ? "get_columns_in_relation" : void 0);
    const variable = envVars.has(COMPUTED) ? "env_var() with a computed name" : RUN_NAMES.find((name) => names.has(name));
    const tokensIn = (isIncremental) => [.../* @__PURE__ */ new Set([template, ...roots])].flatMap((part) => [...branchTokens(reader, part, isIncremental), ";"]);
    const usesStart = sql.includes(MASKS.stamp) && ![false, true].map(tokensIn).every(isOnlyStamped);
    const hidesStart = strings.some((text) => text.includes(MASKS.stamp));
    return found({
      query,
      variable,
      chance: template.shuffles ? "the random filter" : void 0,
      clock: clock ?? (usesStart || hidesStart ? "run_started_at" : void 0)
    });
  });
}
function measuresSpine({ regions }, written) {
  const [word, name = ""] = regions.flatMap((region) => region.kind === "statement" ? [region.tokens] : [])[0] ?? [];
  return word === "macro" && name.endsWith("get_intervals_between") && written.some(({ names }) => names.has("date_spine"));
}
function findInMaskedSql(reader, { roots, written }, tokensIn) {
  return written.flatMap((template) => {
    const tokens = tokensIn(template);
    const isHanded = !roots.includes(template) && !template.names.has("is_incremental");
    const isKnown2 = (name) => name === MASKS.input || name === MASKS.self || isHanded && name === MASKS.other;
    const calls = [...template.names].map((name) => `${name}(x, y)`);
    return [
      ...volatilityIn(tokens),
      ...[...calls, ...template.strings].flatMap((text) => volatilityIn(tokensOf(text, reader.syntax))),
      ...tablesIn(reader, tokens, isKnown2)
    ];
  });
}
function branchTokens({ syntax, surroundings }, template, isIncremental) {
  return tokensOf(branchSql(template, surroundings.adapterType, isIncremental), syntax);
}
function volatilityIn(tokens) {
  return found(findVolatility(tokens));
}
function tablesIn({ syntax }, tokens, isKnown2) {
  const names = findTablesRead(tokens, syntax).map((parts) => parts.join("."));
  return found({ table: names.find((name) => !isKnown2(name))?.replaceAll(MASKS.other, "{{ ... }}") });
}
function found(names) {
  return Object.entries(names).flatMap(([kind, name]) => name === void 0 ? [] : { kind, name });
}

// src/staleness/read-project.ts
var SELF_REFRESHING = ["materialized_view", "dynamic_table", "streaming_table"];
function readProject(manifest, ids, options) {
  const { surroundings, codeOnly, complain } = options;
  const reader = new CodeReader(manifest, surroundings);
  const fingerprintOf = fingerprinter(reader);
  const selected = new Set(ids);
  const entries = scopeOf(manifest, ids);
  const selectedEntries = entries.filter(({ unique_id }) => selected.has(unique_id));
  const hooksOfProject = projectHooks(reader);
  const functions = functionsDefinedBy(reader, hooksOfProject);
  const isInHook = namedInHooks(reader, [
    ...hooksOfProject,
    ...selectedEntries.flatMap((entry) => reader.hooks(entry))
  ]);
  const builders = new Map(selectedEntries.filter(leavesRelation).map((entry) => [placeKey(entry), entry.unique_id]));
  const inlined = /* @__PURE__ */ new Map();
  const graph = /* @__PURE__ */ new Map();
  function inline(entry, alwaysBuild, ignoreClock) {
    const parents = entry.resource_type === "unit_test" ? [] : parentsOf(manifest, entry);
    const within = parents.map(
      (parent) => formOf(parent) === "ephemeral" ? inlined.get(parent.unique_id) : void 0
    );
    const findings = codeOnly ? [] : [...findInSource(reader, entry), ...within.flatMap((inner) => inner?.findings ?? [])];
    return {
      inputs: [...new Set(parents.flatMap((parent, index) => within[index]?.inputs ?? parent))],
      findings: [...new Map(heeded(findings, ignoreClock).map((finding) => [finding.kind, finding])).values()],
      alwaysBuild: alwaysBuild || within.some((inner) => inner?.alwaysBuild),
      ignoreClock
    };
  }
  for (const entry of entries) {
    const { unique_id: id, resource_type: resourceType, config } = entry;
    const form = formOf(entry);
    if (form === void 0) continue;
    const { alwaysBuild, ignoreClock, newData } = settingsOf(entry, complain);
    const isLeaf = form === "source" || form === "table" && !selected.has(id);
    const code = isLeaf ? "" : fingerprintOf(entry);
    const whole = isLeaf ? void 0 : inline(entry, alwaysBuild, ignoreClock);
    if (whole) inlined.set(id, whole);
    if (form === "ephemeral") continue;
    const source = manifest.sources[id];
    const relation = leavesRelation(entry) ? relationOf(entry) : void 0;
    const isHooked = source && newData.by !== "never" && newData.by !== "query" && isInHook(source);
    graph.set(id, {
      id,
      name: labelOf(entry),
      resourceType,
      form,
      selected: selected.has(id),
      parents: whole?.inputs.flatMap(({ unique_id }) => graph.has(unique_id) ? unique_id : []) ?? [],
      code,
      relation: relation && { ...relation, holdsRows: config.materialized === "external" },
      data: {
        subject: source ? { source: [source.source_name, source.name] } : relation,
        method: codeOnly ? { by: "never" } : isHooked ? { by: "hook" } : newData
      },
      ...hiddenBy(entry, whole?.findings ?? []),
      alwaysBuild: whole?.alwaysBuild,
      incremental: config.materialized === "incremental",
      readsItself: selected.has(id) && !codeOnly && readsItself(reader, entry),
      refreshesItself: SELF_REFRESHING.includes(config.materialized),
      runsWith: resourceType === "unit_test" ? entry.depends_on?.nodes?.[0] : void 0,
      builtBy: source && builders.get(placeKey(source))
    });
  }
  function hiddenIn(compiled, wasFullBuild) {
    const [entry, whole] = [entryOf(manifest, compiled.unique_id), inlined.get(compiled.unique_id)];
    if (codeOnly || entry === void 0 || whole === void 0) return {};
    const findIn = (compiled_code) => findInCompiled(reader, { ...compiled, compiled_code }, whole.inputs, functions);
    const steps = compiled.extra_ctes ?? [];
    const excused = steps.filter(({ id }) => inlined.get(id)?.ignoreClock);
    const rest = excused.reduce((text, { sql }) => text.replace(sql, ""), String(compiled.compiled_code));
    const inWhole = findIn(compiled.compiled_code);
    const findings = [
      ...excused.length === 0 ? inWhole : [...heeded(inWhole, true), ...findIn(rest).filter(isAboutTime)],
      ...wasFullBuild && entry.config.materialized === "incremental" ? findInIncrementalBranch(reader, entry) : []
    ];
    return hiddenBy(entry, heeded(findings, whole.ignoreClock));
  }
  function hiddenBy(entry, findings) {
    const unseen = findings.find((finding) => finding.kind !== "day");
    const day = findings.find(({ kind }) => kind === "day");
    if (day && !unseen && [...hooksOfProject, ...reader.hooks(entry)].some((hook) => setsTimeZone(reader, hook))) {
      return { unseen: { kind: "clock", name: `${day.name} in a time zone that a hook sets` } };
    }
    return { unseen, daily: day && true };
  }
  return { graph, hiddenIn };
}
function heeded(findings, ignoreClock) {
  return findings.filter((finding) => !(ignoreClock && isAboutTime(finding)));
}
function isAboutTime({ kind }) {
  return kind === "clock" || kind === "day";
}
function leavesRelation(entry) {
  return writesRelation(entry);
}
function relationOf({ database, schema, alias, identifier }) {
  return {
    database: database ?? null,
    schema: String(schema),
    identifier: String(alias ?? identifier)
  };
}
function placeKey(entry) {
  return JSON.stringify(relationOf(entry)).toLowerCase();
}

// src/commands/stale-build/survey.ts
async function surveySelection(dbt, project, request, args) {
  const lastParse = { ...project, targetPath: args.targetPath };
  const listPath = request.dryRun ? makeTargetPath(lastParse) : args.targetPath;
  const listing = await listSelection(dbt, [...request.selection, ...args.parseWords], listPath);
  const probePath = request.dryRun ? listPath : makeTargetPath(lastParse);
  await preflight(dbt, [...args.words, ...request.selection], { ...listing, targetPath: probePath });
  const { manifest } = listing;
  const ids = runnableIds(manifest, listing.ids, request.command);
  const lines = linesIn(project);
  const mistakes = /* @__PURE__ */ new Map();
  const seeds = ids.flatMap((id) => manifest.nodes[id] ?? []).filter(({ resource_type }) => resource_type === "seed");
  const seedDigests = new Map(seeds.map((seed) => [seed.unique_id, seedDigest(seed, project)]));
  const reading = readProject(manifest, ids, {
    surroundings: { ...surroundingsOf(dbt, args), seedDigests },
    codeOnly: dbt.adapter.evidence === "code-only",
    complain: (entry, cause, fix, key) => {
      const place = lines.ofSetting(entry, key);
      const where = JSON.stringify([place ?? entry.unique_id, key]);
      if (!mistakes.has(where)) mistakes.set(where, error(cause, fix, place));
    }
  });
  failOnErrors([...mistakes.values()]);
  return {
    ...reading,
    dbt,
    manifest,
    ids,
    sources: sourcesRead(manifest, ids),
    views: viewsBelow(manifest, ids),
    seedDigests,
    probePath
  };
}
async function probeToPlan(survey, records) {
  const { dbt, graph, sources, probePath } = survey;
  const first = withViews(survey, questionsToPlan({ graph, records, readings: NO_READINGS }));
  const readings = await probe(dbt, { ...first, loadTimes: loadTimeQuestions(sources) }, probePath);
  const more = questionsToPlan({ graph, records, readings });
  if (more.data.size === 0) return { graph, records, readings };
  const later = await probe(dbt, { ...more, loadTimes: /* @__PURE__ */ new Map() }, probePath);
  return { graph, records, readings: mergeReadings(readings, later) };
}
function probeToRecord(survey, world, built) {
  return probe(survey.dbt, withViews(survey, questionsToRecord(world, built)), survey.probePath);
}
function withViews({ views }, { relations, data }) {
  const ofViews = views.map((view) => [view.unique_id, { ...relationOf(view), holdsRows: false }]);
  return { relations: new Map([...relations, ...ofViews]), data, loadTimes: /* @__PURE__ */ new Map() };
}

// src/commands/stale-build/build-stale.ts
var USUAL_MAX_SKIP_MS = 7 * 864e5;
async function buildStale(workspace, request) {
  const { dryRun = false } = request;
  const precompiled = await workspace.precompile();
  const [store, destination] = [await workspace.state(), destinationIn(workspace)];
  const keeper = new RecordKeeper(store, destination);
  await keeper.read();
  const dbt = await (dryRun ? dbtForPreview(workspace) : workspace.dbt());
  const lease = dryRun ? void 0 : await takeLease(store, `leases/${destination}.json`, { wait: true, log: workspace.host.log });
  if (!dryRun && lease === void 0) {
    const cause = "Another run has been building into the same destination for hours.";
    return resultOf({ dryRun, diagnostics: [error(cause, "Let it end, or cancel it, and run again.")] });
  }
  try {
    const outcome = await planAndBuild(workspace, dbt, request, keeper);
    return resultOf({ ...outcome, dryRun, remarks: [...precompiled.diagnostics, ...outcome.remarks ?? []] });
  } finally {
    await lease?.release();
  }
}
async function planAndBuild({ host, project }, dbt, request, keeper) {
  const args = readArguments(request, project);
  host.log.info("Listing the selection.");
  const survey = await surveySelection(dbt, project, request, args);
  if (survey.ids.length === 0) return { diagnostics: [emptySelection(request)] };
  if (!request.dryRun) await request.beforeProbe?.(survey.sources);
  const { content: seen, diagnostics: damage } = await keeper.read();
  const andSources = survey.sources.length > 0 ? ` and ${plural(survey.sources.length, "source")}` : "";
  host.log.info(`Checking ${plural(survey.ids.length, "node")}${andSources} for changes.`);
  const world = await probeToPlan(survey, seen.nodes);
  const policy = policyOf(request, args, dbt);
  const plan = planBuild(world, policy);
  const vanished = vanishedSnapshots(world);
  const diagnostics = [
    ...damage,
    ...probeFailures(world, world.readings),
    ...checkFreshness(survey.sources, world.readings, {
      now: policy.now,
      required: request.requireFreshness === true,
      project
    }),
    ...standingWarnings(plan.decisions, world, survey, project),
    ...vanished.map((snapshot) => lostHistory(snapshot, survey, project))
  ];
  const remarks = args.fullRefresh ? [] : changedIncrementals(world, survey, project);
  const stale = plan.decisions.filter((decision) => decision.stale);
  if (!request.dryRun && vanished.length > 0) await keeper.forget(new Set(vanished.map(({ id }) => id)));
  if (request.dryRun || hasErrors(diagnostics) || stale.length === 0) {
    return { plan, blockers: findBlockers(world), diagnostics, remarks };
  }
  host.log.info(`Building ${stale.length} of ${plural(survey.ids.length, "node")}.`);
  const built = await buildAndRecord({ host, request, args, survey, world }, stale, { keeper, seen, now: policy.now });
  return { ...built, plan, diagnostics: [...diagnostics, ...built.diagnostics], remarks };
}
async function buildAndRecord(job, stale, { keeper, seen, now }) {
  const { survey, world } = job;
  const ids = stale.map(({ id }) => id);
  const altered = [...world.graph.values()].filter((node) => !standingOutput(node, world)).map(({ id }) => id);
  const voided = /* @__PURE__ */ new Set([...ids, ...altered]);
  await keeper.begin(seen, voided);
  const { successes, ...run } = await runStale(job, ids);
  if (run.nodes.length === 0) return { run, blockers: findBlockers(world), diagnostics: [] };
  const after = await probeToRecord(survey, world, new Set(successes.keys()));
  const records = voidRecords(world.records, (id) => voided.has(id));
  const built = recordBuild({ ...world, records }, { id: keeper.runId, startedAt: now, successes, after });
  const wasAlone = await keeper.finish(built, new Set(run.nodes.map(({ id }) => id)), survey.manifest, now);
  const readings = mergeReadings(world.readings, after);
  return {
    run,
    blockers: findBlockers({ ...world, records: { ...records, ...built }, readings }),
    diagnostics: [
      ...probeFailures(world, after),
      ...droppedViews(survey, world.readings, after),
      ...run.exitCode === 0 ? notRun(stale, run.nodes) : [],
      ...wasAlone ? [] : [warning("Another command wrote to the destination meanwhile, so the next run builds this again.")]
    ]
  };
}
function policyOf(request, { fullRefresh, partialFlag }, { adapter }) {
  const { now = /* @__PURE__ */ new Date(), maxSkipMs = USUAL_MAX_SKIP_MS } = request;
  const flag = fullRefresh ? "a full refresh" : partialFlag;
  return {
    now,
    maxSkipMs: adapter.evidence === "code-only" ? Number.POSITIVE_INFINITY : maxSkipMs,
    force: flag ? `nothing is skipped with ${flag}` : request.force ? "this run builds everything" : void 0
  };
}
function emptySelection({ selection, command }) {
  const what = selection.length > 0 ? `The selection ${join([...selection])}` : "The project's default selection";
  return error(
    `${what} matches nothing to ${command}.`,
    "Check its names and tags. dbt-ts ls shows what a selection matches."
  );
}

export {
  takeLease,
  buildStale
};

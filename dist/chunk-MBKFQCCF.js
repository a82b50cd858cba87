import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  destinationIn
} from "./chunk-NHMVLIEO.js";
import {
  runBuild
} from "./chunk-UU4PTCIR.js";
import {
  analyzeQuery,
  storedName
} from "./chunk-5SN6CLXX.js";
import {
  isMappingOf,
  isTime,
  readDocument,
  updateDocument
} from "./chunk-7EJPSSTS.js";
import {
  Refusal2 as Refusal,
  evidenceFor,
  syntaxFor,
  tokenize
} from "./chunk-AMQY6J3I.js";
import {
  CANCEL_MS
} from "./chunk-E6ZUFE4B.js";
import {
  DbtCallError
} from "./chunk-FEQ34UON.js";
import {
  shortHash
} from "./chunk-YGGE4KMU.js";
import {
  Interrupted,
  stopWork
} from "./chunk-OMZVTO7L.js";
import {
  isFloating,
  isInteger,
  isNumber,
  isTemporal
} from "./chunk-X3OU234P.js";
import {
  guardPid,
  isRunning
} from "./chunk-7ZJZJWMC.js";
import {
  dbtCommandOf
} from "./chunk-YG6EAOKM.js";
import {
  attemptAsync
} from "./chunk-QQFWYXSH.js";
import {
  isMapping
} from "./chunk-TOEMONUQ.js";
import {
  DiagnosticError,
  error,
  hasErrors,
  warning
} from "./chunk-V2LZSF2H.js";

// src/dbt/views/keep-views.ts
var keyOf = ({ schema, name }) => JSON.stringify([schema, name]);
var nodeKeyOf = (relation) => keyOf(relation).toLowerCase();
function keepViews(warehouse) {
  const watched = /* @__PURE__ */ new Map();
  const running = /* @__PURE__ */ new Set();
  let unwatched;
  async function before(node, { query }) {
    const id = nodeKeyOf(node);
    running.add(id);
    await Promise.all([...watched.values()].flatMap(({ view, turn }) => nodeKeyOf(view) === id ? turn : []));
    for (const entry of watchedAbove(id)) entry.threats.add(id);
    try {
      for (const view of await warehouse.dependentsOf(node, query)) {
        const entry = watched.get(keyOf(view)) ?? { view, threats: /* @__PURE__ */ new Set(), isLost: false, turn: Promise.resolve() };
        watched.set(keyOf(view), entry);
        entry.threats.add(id);
      }
    } catch (cause) {
      unwatched ??= messageOf(cause);
    }
    return watched.size > 0;
  }
  function watchedAbove(id) {
    const found = /* @__PURE__ */ new Set();
    const ids = /* @__PURE__ */ new Set([id]);
    for (const below of ids) {
      for (const entry of watched.values()) {
        if (!entry.view.reads.some((read) => nodeKeyOf(read) === below)) continue;
        found.add(entry);
        ids.add(nodeKeyOf(entry.view));
      }
    }
    return found;
  }
  async function settle(id, thread) {
    const hasRun = id !== void 0 && running.delete(id);
    const isConcerned = ({ view, threats, isLost }) => id === void 0 || isLost || threats.has(id) || nodeKeyOf(view) === id;
    const concerned = [...watched.values()].filter(isConcerned);
    if (concerned.length === 0) return;
    const views = concerned.map(({ view }) => view);
    const missing = new Set(await warehouse.missingOf(views, thread.query));
    const pending = await thread.call(
      "arePending",
      views.map(({ schema, name }) => ({ schema, name }))
    );
    for (const entry of concerned) {
      const isNews = missing.has(entry.view) && !entry.isLost;
      entry.isLost = missing.has(entry.view);
      if (isNews && !running.has(nodeKeyOf(entry.view))) await setCached(entry.view, false, thread);
      if (id === void 0 || entry.view.reads.some((read) => nodeKeyOf(read) === id)) entry.failure = void 0;
    }
    for (const entry of concerned.filter(({ isLost }, at) => isLost && !pending[at])) await restore(entry, thread);
    for (const entry of concerned) {
      entry.threats.delete(id ?? "");
      const isRebuilt = hasRun && nodeKeyOf(entry.view) === id;
      if (!entry.isLost && (entry.threats.size === 0 || isRebuilt)) watched.delete(keyOf(entry.view));
    }
  }
  function restore(entry, thread) {
    const result = entry.turn.then(() => restoreNow(entry, thread));
    entry.turn = Promise.allSettled([result]);
    return result;
  }
  async function restoreNow(entry, thread) {
    const { view } = entry;
    if (running.has(nodeKeyOf(view)) || entry.failure !== void 0) return false;
    if ((await warehouse.missingOf([view], thread.query)).length > 0) {
      for (const below of view.reads.flatMap((read) => watched.get(keyOf(read)) ?? [])) {
        if (below.isLost && !await restore(below, thread)) return false;
      }
      try {
        await warehouse.restore(view, thread.query);
      } catch (cause) {
        entry.failure = messageOf(cause);
        return false;
      }
    }
    await setCached(view, true, thread);
    entry.isLost = false;
    return true;
  }
  function end(_, thread) {
    running.clear();
    return settle(void 0, thread).catch(noteFailure);
  }
  function noteFailure(cause) {
    unwatched ??= messageOf(cause);
  }
  return {
    feature: {
      name: "views",
      handlers: {
        before,
        after: (node, thread) => settle(nodeKeyOf(node), thread).catch(noteFailure),
        end
      },
      onUnavailable(reason) {
        unwatched = reason;
      }
    },
    diagnostics(showsDefinitions) {
      const lost = [...watched.values()].filter(({ isLost }) => isLost);
      const errors = lost.map((entry) => describeLoss(entry, lost, showsDefinitions));
      if (unwatched === void 0) return errors;
      const cause = `Views that went with a rebuilt table may not have been put back: ${unwatched}.`;
      return [...errors, warning(cause, "Check the views that read this run's tables and were not selected.")];
    }
  };
}
function setCached({ schema, name, type }, exists, thread) {
  return thread.call("setCached", { schema, name, type, exists });
}
function messageOf(cause) {
  if (!(cause instanceof DbtCallError)) throw cause;
  return cause.message.replace(/^Database Error\s+/, "").replace(/\n[\s\S]*/, "");
}
function describeLoss({ view, failure }, lost, showsDefinition) {
  const below = view.reads.find((read) => lost.some((other) => keyOf(other.view) === keyOf(read)));
  const why = failure ?? (below ? `it reads ${below.schema}.${below.name}, which is gone too` : "dbt ended first");
  return error(
    `The ${view.type.replace("_", " ")} ${view.schema}.${view.name} was dropped with a table that it reads, and could not be put back: ${why}.`,
    showsDefinition ? `Build it, or have its owner make it again. It was:
${view.script}` : "Build it, or have its owner make it again. Its definition is left out, since this log is public."
  );
}

// src/dbt/views/build-keeping-views.ts
async function buildKeepingViews(dbt, args, options = {}) {
  if (dbt.adapter.boundViews === void 0) return runBuild(dbt, args, options);
  const keeper = keepViews(dbt.adapter.boundViews);
  const found = () => keeper.diagnostics(dbt.hideValues === void 0);
  const run = await runBuild(dbt, args, { ...options, plugin: [...options.plugin ?? [], keeper.feature] }).catch(
    (thrown) => {
      if (thrown instanceof Interrupted) thrown.diagnostics.push(...found());
      throw thrown;
    }
  );
  const losses = found().filter(({ severity }) => severity === "error" || run.nodes.length > 0);
  const exitCode = run.exitCode || (hasErrors(losses) ? 1 : 0);
  return { ...run, exitCode, diagnostics: [...run.diagnostics, ...losses] };
}

// src/staleness/probe/asking.ts
var ITEMS_A_QUERY = 100;
var PARTS = 10;
function askThrough(query) {
  let requests = /* @__PURE__ */ new Map();
  const groups = /* @__PURE__ */ new Map();
  let isDue = false;
  function wait(among, item) {
    const key = JSON.stringify(item);
    const waiting = among.get(key) ?? waitingFor(item);
    among.set(key, waiting);
    if (!isDue) setImmediate(send);
    isDue = true;
    return waiting.rows;
  }
  function send() {
    for (const [write, items] of groups)
      for (const group of chunks([...items.values()], ITEMS_A_QUERY)) askFor(write, group);
    groups.clear();
    const batch = [...requests.values()];
    requests = /* @__PURE__ */ new Map();
    const answers = Promise.resolve(batch.map(({ item }) => item)).then(query);
    for (const [index, { resolve }] of batch.entries()) resolve(answers.then((all) => rowsOf(all[index])));
    const goOn = () => setImmediate(sendNext);
    answers.then(goOn, goOn);
  }
  function sendNext() {
    isDue = requests.size + groups.size > 0;
    if (isDue) send();
  }
  function askFor(write, group) {
    const asked = wait(requests, { sql: write(group.map(({ item }) => item)) });
    asked.then(
      ({ columns, rows, seconds }) => {
        const parts = group.map(() => []);
        for (const [place, ...row] of rows) parts[Number(place)]?.push(row);
        for (const [place, { resolve }] of group.entries()) {
          resolve({ columns: columns.slice(1), rows: parts[place] ?? [], seconds: seconds / group.length });
        }
      },
      (cause) => {
        if (group.length > 1 && cause instanceof Refusal) {
          for (const part of chunks(group, Math.ceil(group.length / PARTS))) askFor(write, part);
        } else for (const { resolve } of group) resolve(asked);
      }
    );
  }
  const ask = (request) => wait(requests, typeof request === "string" ? { sql: request } : request);
  ask.together = (write, item) => {
    const items = groups.get(write) ?? /* @__PURE__ */ new Map();
    groups.set(write, items);
    return wait(items, item);
  };
  return ask;
}
function waitingFor(item) {
  let resolve = () => {
  };
  const rows = new Promise((settle) => {
    resolve = settle;
  });
  return { item, rows, resolve };
}
function rowsOf(answer = { error: "There was no answer." }) {
  if ("error" in answer) throw new Refusal(answer.error);
  return answer;
}
function chunks(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}
var NotKnown = class extends Error {
  reading;
  constructor(unknown, message) {
    super(message);
    this.reading = message === void 0 ? { unknown } : { unknown, message };
  }
};
async function orUnknown(read) {
  try {
    return await read;
  } catch (cause) {
    if (cause instanceof NotKnown) return cause.reading;
    if (cause instanceof Refusal) return { unknown: "failed", message: cause.message };
    throw cause;
  }
}

// src/staleness/probe/catalog.ts
function reachThrough(query, type) {
  const evidence = evidenceFor(type);
  if (evidence === "code-only") return void 0;
  const { beforeQuery = "" } = evidence;
  const ask = askThrough(
    (requests) => query(requests.map((one) => "sql" in one ? { sql: beforeQuery + one.sql } : one))
  );
  return { ask, evidence, syntax: syntaxFor(type) };
}
function nameIn(sql, syntax) {
  const before = "select 1 from ";
  const { reads, calls, unknowns } = analyzeQuery(before + sql, syntax);
  const [table] = reads;
  if (table?.start !== before.length || calls.length + unknowns.length > 0 || sql.startsWith("'")) return void 0;
  const [name = "", schema, ...above] = table.parts.map((part) => storedName(part, syntax)).reverse();
  return { sql, database: above.reverse().join(".") || void 0, schema, name };
}
async function findRelation(sql, { ask, evidence, syntax }) {
  const named = nameIn(sql, syntax);
  if (named === void 0) {
    if (evidence.listFiles === void 0) throw new NotKnown("no-evidence", "it is not a table's name");
    return { sql, name: "", ...evidence.listFiles(sql) };
  }
  const listing = await evidence.list(named, ask);
  if (listing === void 0) throw new NotKnown("missing");
  return { ...named, ...listing };
}
async function columnsOf(relation, { ask, evidence }) {
  return relation.columns ?? evidence.columns(relation, ask);
}

// src/staleness/probe/readings.ts
function isKnown(reading) {
  return reading !== void 0 && !("unknown" in reading);
}
function isMissing(reading) {
  return reading !== void 0 && "unknown" in reading && reading.unknown === "missing";
}

// src/staleness/built/materialized-views.ts
async function compareStoredQuery(view, sql, reach) {
  if (!reach.evidence.holdsQuery && !reach.evidence.storedQuery) return "same";
  try {
    const found = await orUnknown(compare(view, sql, reach));
    return typeof found === "string" ? found : isMissing(found) ? "same" : "unknown";
  } catch (cause) {
    if (cause instanceof DbtCallError) return "unknown";
    throw cause;
  }
}
async function compare(view, sql, reach) {
  const { ask, evidence, syntax } = reach;
  const relation = await findRelation(view, reach);
  if (evidence.holdsQuery) {
    return relation.kind !== "materialized view" || await evidence.holdsQuery(relation, sql, ask) ? "same" : "differs";
  }
  const stored = await evidence.storedQuery?.(relation, ask);
  if (stored === void 0) return "same";
  const [kept, wanted] = [stored, sql].map((text) => wordsOf(tokenize(text, syntax)));
  const isOtherKind = kept.startsWith("create\n") && !/^(materialized|dynamic)$/m.test(kept);
  return isOtherKind || kept === wanted || kept.endsWith(`
as
${wanted}`) ? "same" : "reads differently";
}
function wordsOf(tokens) {
  const words = tokens.filter(({ kind, key }) => kind !== "end" && !["(", ")", ";"].includes(key));
  return words.map(({ key, text }) => key || JSON.stringify(text)).join("\n");
}

// src/staleness/built/seeds.ts
var NUMBER = /^[-+]?(\d*)(?:\.(\d*?)0*)?(?:e([-+]?\d+))?$/i;
var TIME_OF_DAY = /[ T](?!00:00(:00(\.0+)?)?$)\d\d?:/;
var ZONE = /:\d\d(\.\d+)? ?(Z|[-+]\d\d(:?\d\d)?)$/;
var EXACT_DIGITS = { float: 6, double: 15 };
async function refuseRefill(seed, valuesOf, adapterType) {
  const { typeNamed } = syntaxFor(adapterType);
  const evidence = evidenceFor(adapterType);
  const fix = `Make its table anew with: dbt-ts seed --select ${seed.name} --full-refresh`;
  const oldNamed = new Map(seed.old.map((column, place) => [column.name.toLowerCase(), { ...column, place }]));
  for (const [place, column] of seed.new.entries()) {
    const old = oldNamed.get(column.name.toLowerCase());
    if (evidence !== "code-only" && evidence.loadsSeedsByPosition && old?.place !== place) {
      return `The column ${column.name} is not where the seed's table has it, so its values would fill another. ${fix}`;
    }
    const [from, to] = [typeNamed(column.type), old && typeNamed(old.type)];
    const changes = from && to && changeOfValue(from, to);
    if (changes && (await valuesOf(column.name)).some((value) => changes(value.trim()))) {
      return `The column ${column.name} is ${old?.type} in the seed's table, which would change a value in the file. ${fix}`;
    }
  }
  return void 0;
}
function changeOfValue(from, to) {
  if (to.kind === "string" || to.kind === "opaque" || from.kind === "opaque") return void 0;
  if (isNumber(from) && isNumber(to)) return changeOfNumber(from, to);
  if (from.kind === to.kind) return void 0;
  if (isTemporal(from) && isTemporal(to)) {
    if (to.kind === "date") return (value) => TIME_OF_DAY.test(value);
    return from.kind === "timestamptz" ? (value) => ZONE.test(value) : void 0;
  }
  return () => true;
}
function changeOfNumber(from, to) {
  if (isFloating(to)) {
    const digits = EXACT_DIGITS[to.kind];
    return from.kind === to.kind ? void 0 : (value) => digitsOf(value).significant > digits;
  }
  const [wanted, kept] = [scaleOf(from), scaleOf(to)];
  return wanted > kept ? (value) => digitsOf(value).decimals > kept : void 0;
}
function scaleOf(type) {
  return isInteger(type) ? 0 : (type.kind === "decimal" ? type.scale : void 0) ?? Number.POSITIVE_INFINITY;
}
function digitsOf(value) {
  const [, whole = "", fraction = "", exponent = "0"] = value.match(NUMBER) ?? [];
  return {
    significant: (whole + fraction).replace(/^0+|0+$/g, "").length,
    decimals: fraction.length - Number(exponent)
  };
}

// src/staleness/built/checks.ts
function buildChecks(type) {
  const warnings = [];
  let comparing = Promise.resolve();
  async function refresh({ name, relation, sql, isKept }, thread) {
    const reach = reachThrough((requests) => thread.call("answer", requests), type);
    if (reach === void 0) return false;
    const compared = comparing.then(() => compareStoredQuery(relation, sql, reach));
    comparing = Promise.allSettled([compared]);
    const found = await compared;
    if (found === "same" || found === "differs" && !isKept) return found === "differs";
    const cause = `${name} was only refreshed, with the query that the warehouse had. ${FINDINGS[found]}`;
    const fix = `${isKept ? "Remove its full_refresh: false. Then apply" : "Apply"} the model's SQL with: dbt-ts run --select ${name} --full-refresh`;
    warnings.push(warning(cause, fix));
    return false;
  }
  const refill = (seed, thread) => refuseRefill(seed, (column) => thread.call("values", column), type);
  return { feature: { name: "built", handlers: { refresh, refill } }, warnings };
}
var FINDINGS = {
  differs: "The model's SQL is different.",
  "reads differently": "The model's SQL reads differently.",
  unknown: "That could not be compared with the model's SQL."
};

// src/schedules/microbatch.ts
function windowKeeper(workspace, { now, onlyWhereKept }) {
  const kind = {
    name: `windows/${destinationIn(workspace)}.json`,
    format: 1,
    empty: { ends: {} },
    ifLost: "Each microbatch model goes back from now by its lookback.",
    isValid: ({ ends }) => isMappingOf(ends, isTime)
  };
  const windows = /* @__PURE__ */ new Map();
  const iso = (seconds) => new Date(seconds * 1e3).toISOString();
  let stored;
  function before() {
    stored ??= workspace.state().then(async (store) => {
      const { content, diagnostics } = await readDocument(store, kind);
      for (const { cause } of diagnostics) workspace.host.log.info(cause);
      return content;
    });
    return stored;
  }
  async function save(ends) {
    if (onlyWhereKept && await before() === kind.empty) return;
    await updateDocument(await workspace.state(), kind, (current) => ({ ends: { ...current.ends, ...ends } }));
  }
  return {
    name: "microbatch",
    handlers: {
      now: () => now === void 0 ? null : now.getTime() / 1e3,
      async lastEnd(id) {
        const end = (await before()).ends[id];
        return end === void 0 ? null : Date.parse(end) / 1e3;
      },
      async window(window) {
        await before();
        windows.set(window.id, window);
        if (!window.resumes) await save({ [window.id]: iso(window.start) });
      },
      async ended(outcomes) {
        const { ends } = await before();
        const moved = outcomes.flatMap(({ id, succeeded, wrote }) => {
          const window = windows.get(id);
          if (window && succeeded) return [[id, iso(window.end)]];
          return window && !wrote && ends[id] !== void 0 ? [[id, ends[id]]] : [];
        });
        const failure = moved.length > 0 && await attemptAsync(() => save(Object.fromEntries(moved)));
        if (failure instanceof DiagnosticError)
          workspace.host.log.info(`The next run builds these batches again. ${failure.message}`);
      }
    }
  };
}

// src/schedules/for-building.ts
var BUILDS_MODELS = ["build", "run", "retry"];
function forBuilding(workspace, options = {}) {
  if (workspace.settings.dryRun) return workspace;
  async function dbt() {
    const plain = await workspace.dbt();
    return {
      ...plain,
      run(args, given = {}) {
        if (!BUILDS_MODELS.includes(dbtCommandOf(args) ?? "")) return plain.run(args, given);
        const plugin = [...given.plugin ?? [], windowKeeper(workspace, options)];
        const build = () => plain.run(args, { ...given, plugin });
        return workspace.host.aroundBuild?.(build) ?? build();
      }
    };
  }
  return { ...workspace, dbt };
}

// src/state/lease.ts
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
var USUAL_TIMING = {
  lastsMs: 18e4,
  renewEveryMs: 6e4,
  waitsMs: 6 * 36e5,
  stopsMs: CANCEL_MS + 1e4
};
var MOST_STRETCH = 14;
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
  const guard = guardPid();
  let takenAt;
  function mine() {
    const heldMs = Date.now() - (takenAt ?? Date.now());
    const longerMs = Math.min(Math.max(0, heldMs - timing.renewEveryMs), MOST_STRETCH * timing.renewEveryMs);
    const until = new Date(Date.now() + timing.lastsMs + longerMs).toISOString();
    return { holder: { id, machine, pid: process.pid, guard, until } };
  }
  const wasKilled = (holder) => holder?.machine === machine && !isRunning(holder.pid);
  const isFree = (holder) => holder === void 0 || holder.id === id || Date.parse(holder.until) <= Date.now() || wasKilled(holder) && !isRunning(holder.guard ?? holder.pid);
  const giveUpAt = Date.now() + timing.waitsMs;
  let held;
  for (let tries = 0; ; tries += 1) {
    const isLastTry = !wait || Date.now() > giveUpAt;
    const { content } = await updateDocument(store, kind, (current) => isFree(current.holder) ? mine() : current);
    held = content.holder;
    if (held?.id === id) break;
    if (isLastTry && !wasKilled(held)) return void 0;
    if (tries === 0) log.info(`Another run holds ${name} in ${store.description}. Waiting for it to end.`);
    await sleep(Math.min(500 * 1.5 ** tries, LONGEST_PAUSE_MS));
  }
  takenAt = Date.now();
  async function ifStillMine(next) {
    const { content } = await updateDocument(store, kind, (current) => current.holder?.id === id ? next() : current);
    return content.holder?.id === id ? content.holder : void 0;
  }
  const stopRenewing = keepRenewed(held, () => ifStillMine(mine), `${name} in ${store.description}`, timing, log);
  return {
    async release() {
      await stopRenewing();
      await ifStillMine(() => ({})).catch(
        (cause) => log.info(`Could not release the lease, so it will lapse: ${cause.message}`)
      );
    }
  };
}
function keepRenewed(first, renew, description, { lastsMs, renewEveryMs, stopsMs }, log) {
  let lapsesAt = Date.parse(first.until);
  let renewsAt = lapsesAt - lastsMs + renewEveryMs;
  let renewal;
  let obstacle = "The store did not answer in time.";
  let allowWork;
  function stop(cause) {
    clearInterval(ticker);
    allowWork ??= stopWork(error(`The run was stopped, so that two never build at once. ${cause}`, "Run again."));
  }
  async function tryRenewal() {
    try {
      const holder = await renew();
      if (holder === void 0) return stop(`Its lease, ${description}, was taken or removed.`);
      lapsesAt = Date.parse(holder.until);
      renewsAt = lapsesAt - lastsMs + renewEveryMs;
    } catch (cause) {
      obstacle = cause.message;
      renewsAt = Date.now() + renewEveryMs / 4;
      log.info(`Could not renew the lease, and will try again: ${obstacle}`);
    }
  }
  function tick() {
    if (Date.now() >= lapsesAt - stopsMs) stop(`Its lease, ${description}, could not be renewed: ${obstacle}`);
    else if (Date.now() >= renewsAt) {
      renewal ??= tryRenewal().finally(() => {
        renewal = void 0;
      });
    }
  }
  const ticker = setInterval(tick, Math.min(renewEveryMs, 1e3)).unref();
  return async () => {
    clearInterval(ticker);
    await renewal;
    allowWork?.();
  };
}
function isHolder(value) {
  if (!isMapping(value)) return false;
  const { id, machine, pid, guard = pid, until } = value;
  return typeof id === "string" && typeof machine === "string" && [pid, guard].every((each) => Number.isInteger(each) && Number(each) > 0) && isTime(until);
}
function thisMachine() {
  const [boot, namespace] = ["/proc/sys/kernel/random/boot_id", "/proc/self/ns/pid"];
  const onLinux = existsSync(boot) && existsSync(namespace) ? [readFileSync(boot), readlinkSync(namespace)] : [];
  return shortHash([hostname(), ...onLinux].join("\n"), 16);
}

export {
  takeLease,
  NotKnown,
  orUnknown,
  reachThrough,
  nameIn,
  findRelation,
  columnsOf,
  isKnown,
  isMissing,
  buildKeepingViews,
  buildChecks,
  forBuilding
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  diffArrays
} from "./chunk-RZCLZYTD.js";
import {
  require_acorn,
  require_dist
} from "./chunk-XRVAQD3K.js";
import {
  Binding,
  Refusal,
  alike,
  apply,
  atom,
  canInline,
  caseWhen,
  cast,
  chooseDialects,
  columnNames,
  columnOf,
  conjuncts,
  disagreement,
  duckdb,
  escapingFilters,
  expressionsIn,
  fits,
  fn,
  hasRawSubquery,
  hasSubquery,
  hasWindow,
  identifier,
  indent,
  isBare,
  isForeign,
  isRowWise,
  isSound,
  jinjaString,
  keepLines,
  list,
  literal,
  live,
  loose,
  mayBeWindow,
  mentionedColumns,
  onlyPicks,
  orderBy,
  parseDeclaredType,
  readLetterCase,
  refuse,
  restoreLines,
  selectFrom,
  settle,
  sourcesOf,
  supported,
  takesJoins,
  toJinjaExpression,
  toTemplate,
  typeName,
  typed,
  uncast,
  unquoted,
  verbatim,
  within
} from "./chunk-RAI2ULZL.js";
import {
  makeStateFolder
} from "./chunk-UOZFOAJG.js";
import {
  WORK_DIR
} from "./chunk-7NJLOXE5.js";
import {
  applyChanges,
  headerLine,
  readIfPresent
} from "./chunk-SUR6NH5P.js";
import {
  describeNode,
  fullName,
  loadCatalog,
  placeOfNode
} from "./chunk-T2KYQQFQ.js";
import {
  groupBy
} from "./chunk-Z7BYY7NK.js";
import {
  JINJA_COMMENT
} from "./chunk-DS24GNXO.js";
import "./chunk-YI3TKXM5.js";
import {
  ExistingHandle,
  Groups,
  MAX_STEPS,
  TOO_MANY_STEPS,
  TableHandle,
  conform,
  definitionOf,
  describe,
  guardCondition,
  guardRowFallback,
  installMethods,
  isProbe,
  placeOf,
  reject,
  rejectPromise,
  selectExisting,
  src_exports,
  toTable,
  withoutOrigins
} from "./chunk-LUSVNADI.js";
import {
  expressionsOf,
  isAggregate,
  isRelation,
  leavesOf,
  mapOperands,
  operandsOf,
  parentsOf,
  someNode,
  stepsOf
} from "./chunk-Z6FCEMUD.js";
import {
  STRING,
  formatType,
  isSameType
} from "./chunk-46N4M4TZ.js";
import {
  freeName
} from "./chunk-QU57727Y.js";
import "./chunk-QJAONJSO.js";
import "./chunk-NUSNMGFW.js";
import "./chunk-3YWY67LJ.js";
import "./chunk-HUMPUNLU.js";
import {
  attempt,
  collecting,
  isDiagnostic
} from "./chunk-VWLFEIFB.js";
import "./chunk-2BJ22MPD.js";
import {
  findUpwards,
  isFile
} from "./chunk-GDNGTRW2.js";
import {
  readText
} from "./chunk-UIK7B5DA.js";
import {
  listNames,
  suggestName
} from "./chunk-DE2BVKDR.js";
import {
  DiagnosticError,
  error,
  fail,
  hasErrors,
  warning
} from "./chunk-V2LZSF2H.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-ZGHNSVHA.js";

// deferred:exsolve
var require_exsolve = __commonJS({
  "deferred:exsolve"(exports) {
    var library;
    for (const name of ["clearResolveCache", "createResolver", "getPackageScope", "resolveModulePath", "resolveModuleURL"]) {
      Object.defineProperty(exports, name, { get: () => (library ??= __require("./libraries/exsolve.cjs"))[name] });
    }
  }
});

// deferred:get-tsconfig
var require_get_tsconfig = __commonJS({
  "deferred:get-tsconfig"(exports) {
    var library;
    for (const name of ["createFilesMatcher", "createPathsMatcher", "findTsconfig", "getTsconfig", "parseTsconfig"]) {
      Object.defineProperty(exports, name, { get: () => (library ??= __require("./libraries/get-tsconfig.cjs"))[name] });
    }
  }
});

// src/precompile/compile-project.ts
import { sep as sep3 } from "node:path";

// src/language/evaluate.ts
var Existing = class _Existing extends ExistingHandle {
  static {
    installMethods(_Existing.prototype, {
      noun: "existing",
      methods: { select: selectExisting },
      variadic: [],
      hints: {},
      fallback: 'Make it a table first: existing.select({ id: "integer" }).',
      invoke: ({ relation }, select, args) => toTable(select(relation, ...args))
    });
  }
};
function tablesOf({ inputs }, columns) {
  const tables = Object.fromEntries(
    inputs.map(({ alias, target, origin }) => [
      alias,
      toTable({ kind: "input", target, name: alias, columns: columns[alias] ?? [], origin })
    ])
  );
  return new Proxy(tables, {
    get: (_, key) => {
      if (typeof key === "string" && Object.hasOwn(tables, key)) return tables[key];
      if (isProbe(key)) return void 0;
      const [first] = Object.values(tables);
      return reject(
        `"${key}" is not among the inputs.`,
        first && key in first ? `The function gets all of them in one object: write ({ ${Object.keys(tables).join(", ")} }) => ...` : suggestName(key, Object.keys(tables))
      );
    }
  });
}
function run({ kind, build, origin }, tables, existing) {
  const context = new Proxy(
    {},
    {
      get: (_, key) => {
        if (key === "existing") return existing();
        return isProbe(key) ? void 0 : reject(`The second argument has no "${key}".`, "It is { existing }.");
      }
    }
  );
  const result = build(tables, context);
  rejectPromise(result, `The ${kind}'s function`, origin);
  if (result instanceof Groups) reject("groupBy() is not a table yet.", "Add .aggregate(row => ({ ... })).", origin);
  if (!(result instanceof TableHandle)) {
    reject(
      `The ${kind}'s function must return a table, but gave ${describe(result)}.`,
      "Return its last step.",
      origin
    );
  }
  if (stepsOf(result.relation).length > MAX_STEPS) reject(...TOO_MANY_STEPS, origin);
  return result.relation;
}
function differences(full, incremental) {
  const names = new Set([...full, ...incremental].map(({ name }) => name));
  return [...names].flatMap((name) => {
    const [before, after] = [full, incremental].map((columns) => columns.find((field) => field.name === name)?.type);
    if (!before || !after) return [`"${name}" is only in the ${before ? "full" : "incremental"} run`];
    return isSameType(before, after) ? [] : [`"${name}" is ${formatType(before)}, then ${formatType(after)}`];
  });
}
function evaluate(definition, inputs, ownColumn = (field) => ({ ...field, warehouseName: field.name, quoted: false })) {
  const tables = tablesOf(definition, inputs);
  let readsExisting = false;
  const full = run(definition, tables, () => {
    if (definition.kind === "test") reject("A test has no existing table.", "Remove the function's second argument.");
    readsExisting = true;
    return void 0;
  });
  const columns = full.columns.map(({ name, type }) => ({ name, type }));
  if (!readsExisting) return { columns, full };
  const existing = new Existing({
    kind: "input",
    target: { kind: "this" },
    name: "existing",
    columns: columns.map((field) => ownColumn(field)),
    origin: definition.origin
  });
  const incremental = run(definition, tables, () => existing);
  const found = differences(columns, incremental.columns);
  if (found.length > 0) {
    reject(
      `The full and the incremental run give different columns: ${listNames(found)}.`,
      "Return the same names and types with and without existing. Use select() and cast() after the branch.",
      definition.origin
    );
  }
  return { columns, full, incremental: conform(incremental, columns) };
}

// src/language/lineage.ts
function unique(sources) {
  return [...new Set(sources)];
}
var Tracer = class {
  reads = /* @__PURE__ */ new Set();
  known = /* @__PURE__ */ new Map();
  traced = /* @__PURE__ */ new Map();
  trace(step) {
    const computed = expressionsOf(step).filter((node) => node.kind !== "column" || !("select" in step));
    const used = [...computed.flatMap((node) => this.ofNode(node, step)), ...this.deciding(step)];
    for (const source of used) this.reads.add(source);
    this.traced.set(
      step,
      new Map(step.columns.map(({ name }, index) => [name, unique(this.ofOutput(step, name, index))]))
    );
  }
  ofColumn(step, name) {
    return (step && this.traced.get(step)?.get(name)) ?? [];
  }
  ofAll(step) {
    return step.columns.flatMap(({ name }) => this.ofColumn(step, name));
  }
  /** One object for a column, however often its table is an input. */
  source(target, column) {
    const key = JSON.stringify([target, column.name]);
    const source = this.known.get(key) ?? { target, column };
    this.known.set(key, source);
    return source;
  }
  ofNode(node, step) {
    if (node.kind === "column") return this.ofColumn(parentsOf(step)[node.side === "right" ? 1 : 0], node.name);
    if (node.kind === "scalar") return this.ofAll(node.relation);
    const given = (node.kind === "jinja" ? leavesOf(node.value) : []).flatMap(
      (leaf) => leaf.kind === "relation" ? leaf.columns.map((column) => this.source(leaf.target, column)) : []
    );
    return [...given, ...operandsOf(node).flatMap((operand) => this.ofNode(operand, step))];
  }
  deciding(step) {
    if (step.kind === "group") return step.keys.flatMap((name) => this.ofColumn(step.from, name));
    const comparesAll = step.kind === "distinct" || step.kind === "rawTable" || step.kind === "set" && step.operator !== "unionAll";
    return comparesAll ? parentsOf(step).flatMap((parent) => this.ofAll(parent)) : [];
  }
  ofOutput(step, name, index) {
    const ofValue = (node) => node ? this.ofNode(node, step) : [];
    switch (step.kind) {
      case "input":
        return step.columns.slice(index, index + 1).map((column) => this.source(step.target, column));
      case "project":
      case "join":
        return ofValue(step.select[index]?.value);
      case "group":
        return index < step.keys.length ? this.ofColumn(step.from, name) : ofValue(step.aggregates[index - step.keys.length]?.value);
      case "unnest":
      case "series":
        return index < step.from.columns.length ? this.ofColumn(step.from, name) : ofValue(expressionsOf(step)[0]);
      case "set":
        return step.operands.slice(0, step.operator === "except" ? 1 : void 0).flatMap((operand) => this.ofColumn(operand, name));
      case "rawTable":
        return [...this.deciding(step), ...expressionsOf(step).flatMap(ofValue)];
      default:
        return this.ofColumn(parentsOf(step)[0], name);
    }
  }
};
function lineageOf(branches) {
  const tracer = new Tracer();
  for (const step of new Set(branches.flatMap(stepsOf))) tracer.trace(step);
  const columns = (branches[0]?.columns ?? []).map(({ name }) => ({
    name,
    from: unique(branches.flatMap((branch2) => tracer.ofColumn(branch2, name)))
  }));
  return { columns, reads: unique([...columns.flatMap(({ from }) => from), ...tracer.reads]) };
}

// src/sql/branches.ts
function linesOf({ opening, inner = [], closing = [] }) {
  return opening.concat(...inner.map(linesOf), closing);
}
function textOf({ content }) {
  return content.flatMap(linesOf).map((line) => `${line}
`).join("");
}
function mergeVariants(variants) {
  const [first] = variants;
  if (first === void 0) return [];
  if (variants.length === 1 || new Set(variants.map(textOf)).size === 1) return first.content.flatMap(linesOf);
  const merged = [];
  let starts = variants.map(() => 0);
  const withContent = (contentOf) => variants.map((variant, index) => ({ ...variant, content: contentOf(variant.content, index) }));
  const addUpTo = (ends) => {
    const differing = withContent((units, index) => units.slice(starts[index], ends[index]));
    if (differing.some(({ content }) => content.length > 0)) merged.push(...branch(differing));
  };
  for (const [unit, positions] of commonUnits(first, variants)) {
    addUpTo(positions);
    const inner = withContent((units, index) => units[positions[index] ?? 0]?.inner ?? []);
    merged.push(...unit.opening, ...mergeVariants(inner), ...unit.closing ?? []);
    starts = positions.map((position) => position + 1);
  }
  addUpTo(variants.map(({ content }) => content.length));
  return merged;
}
function commonUnits(first, variants) {
  const keysOf = ({ content }) => content.map(({ opening, closing }) => JSON.stringify([opening, closing]));
  const found = first.content.map((unit) => [unit, []]);
  for (const variant of variants) {
    let inFirst = 0;
    let inVariant = 0;
    for (const { added, removed, count } of diffArrays(keysOf(first), keysOf(variant))) {
      for (let offset = 0; !added && !removed && offset < count; offset++)
        found[inFirst + offset]?.[1].push(inVariant + offset);
      if (!added) inFirst += count;
      if (!removed) inVariant += count;
    }
  }
  return found.filter(([, positions]) => positions.length === variants.length);
}
function branch(variants) {
  const full = variants.filter(({ incremental: incremental2 }) => !incremental2);
  const incremental = variants.filter((variant) => variant.incremental);
  if (incremental.length === 0 || full.length === 0) return branchOnDialect(variants);
  const [onFull, onIncremental] = [mergeVariants(full), mergeVariants(incremental)];
  if (JSON.stringify(onFull) === JSON.stringify(onIncremental)) return onFull;
  if (onIncremental.length === 0) return conditional([["not is_incremental()", onFull]], []);
  return conditional([["is_incremental()", onIncremental]], onFull);
}
function branchOnDialect(variants) {
  const groups = /* @__PURE__ */ new Map();
  for (const variant of variants) {
    const group = groups.get(textOf(variant)) ?? { lines: variant.content.flatMap(linesOf), types: [] };
    groups.set(textOf(variant), group);
    group.types.push(...variant.adapterTypes.map((type) => `'${type}'`));
  }
  const [first, ...others] = groups.values();
  const arms = others.map(
    ({ lines, types: types2 }) => [
      types2.length === 1 ? `target.type == ${types2[0]}` : `target.type in [${types2.join(", ")}]`,
      lines
    ]
  );
  return conditional(arms, first?.lines ?? []);
}
function conditional(arms, otherwise) {
  const lines = [...arms.flatMap(([, armLines]) => armLines), ...otherwise];
  const margin = /^ */.exec(lines.find((line) => line !== "") ?? "")?.[0] ?? "";
  return [
    ...arms.flatMap(([condition, armLines], index) => [
      `${margin}{%- ${index === 0 ? "if" : "elif"} ${condition} %}`,
      ...armLines
    ]),
    ...otherwise.length === 0 ? [] : [`${margin}{%- else %}`, ...otherwise],
    `${margin}{%- endif %}`
  ];
}

// src/sql/layout.ts
var OPENS_LIST = /^ *(select( distinct)?|group by|order by)$/;
var OPENS_CONDITIONS = /^ *(where|having|qualify|(inner|left|full outer) join) .*[^(]$/;
function layOut(variants) {
  const isShared = ({ name }) => variants.every(({ content }) => content.ctes.some((cte) => cte.name === name));
  const isWithApart = variants.some(({ content: { ctes } }) => ctes.findIndex(isShared) > 0);
  const unitsOf = (text) => {
    const template = toTemplate(text);
    return variants.length === 1 ? [{ opening: [template] }] : clausesOf(template.split("\n"));
  };
  const merge = (contentOf) => mergeVariants(variants.map((variant) => ({ ...variant, content: contentOf(variant.content) }))).join("\n");
  const settings = merge(
    ({ variables }) => [...variables].map(([name, value]) => ({ opening: [`{% set ${name} = ${value} %}`] }))
  );
  const query = merge(({ ctes, body }) => {
    const units = [...cteUnits(ctes, isShared, isWithApart, unitsOf), ...unitsOf(body)];
    const isApart = !ctes.some(isShared) && variants.some(({ content }) => content.ctes.length > 0);
    return isApart ? [{ opening: units.flatMap(linesOf) }] : units;
  });
  return restoreLines(settings === "" ? query : `${settings}

${query}`);
}
function cteUnits(ctes, isShared, isWithApart, unitsOf) {
  if (ctes.length === 0) return [];
  const lastShared = ctes.findLastIndex(isShared);
  const pivot = lastShared < 0 ? ctes.length - 1 : lastShared;
  const units = ctes.map(({ name, hint, body }, index) => {
    const header = `${name} as${hint} (`;
    const opening = index > 0 || isWithApart ? ["", index > pivot ? `, ${header}` : header] : [`with ${header}`];
    return { opening, inner: unitsOf(indent(body)), closing: [index < pivot ? ")," : ")"] };
  });
  return [...isWithApart ? [{ opening: ["with"] }] : [], ...units, { opening: [""] }];
}
function splitAtMargin(lines, starts) {
  const margin = lines[0]?.search(/\S/);
  const groups = [];
  for (const [index, line] of lines.entries()) {
    const isNew = index === 0 || line.search(/\S/) === margin && starts(line.trimStart(), lines[index - 1] ?? "");
    if (isNew) groups.push([]);
    groups.at(-1)?.push(line);
  }
  return groups;
}
function clausesOf(lines) {
  const isClause = (line) => /^(select|from|where|having|qualify|limit|union|intersect|except|\w+ (outer )?(by|join))\b/.test(line);
  return splitAtMargin(lines, isClause).map((clause) => {
    const [header = "", ...rest] = clause;
    const isList = OPENS_LIST.test(header);
    if (!isList && !(OPENS_CONDITIONS.test(header) && /^ *(and |on |$)/.test(rest[0] ?? "")))
      return { opening: clause };
    const parts = splitAtMargin(rest, (line, previous) => isList ? previous.endsWith(",") : line.startsWith("and "));
    return { opening: [header], inner: parts.map((opening) => ({ opening })) };
  });
}

// src/sql/length-limit.ts
var LONGEST_SQL = 4e6;
var TooLong = class extends Error {
  origin;
  constructor(origin) {
    super("The SQL for this would have more than four million characters.");
    this.origin = origin;
  }
};
function checkLength(text, origin) {
  if (text.length > LONGEST_SQL) throw new TooLong(origin);
  return text;
}

// src/sql/plan/needs.ts
function findNeeds(last) {
  const needs = /* @__PURE__ */ new Map();
  const want = (step, columns) => {
    const need = needs.get(step) ?? { readers: 0, wanted: /* @__PURE__ */ new Set(), expressions: [], reads: [] };
    needs.set(step, need);
    need.readers += isTotalOfOwnTable(step) && need.readers > 0 ? 0 : 1;
    for (const column of columns) need.wanted.add(column);
  };
  want(last, namesOf(last));
  for (const step of stepsOf(last).reverse()) {
    const need = needs.get(step);
    if (need === void 0) continue;
    for (const column of alwaysGiven(step, need.wanted)) need.wanted.add(column);
    need.expressions = wantedExpressions(step, need.wanted);
    const parents = parentsOf(step);
    need.reads = parents.map(
      (parent, index) => /* @__PURE__ */ new Set([
        ...passedThrough(step, parent, index, need.wanted),
        ...mentionedColumns(need.expressions, parent.columns)
      ])
    );
    const visit = (node) => {
      if (node.kind === "column") need.reads[node.side === "right" ? 1 : 0]?.add(node.name);
      else if (node.kind === "scalar") want(node.relation, namesOf(node.relation));
      else operandsOf(node).forEach(visit);
    };
    need.expressions.forEach(visit);
    for (const [index, parent] of parents.entries()) want(parent, need.reads[index] ?? []);
  }
  return needs;
}
function isTotalOfOwnTable(step) {
  return step.kind === "group" && step.keys.length === 0 && step.from.kind === "input" && step.from.target.kind === "this";
}
function namesOf(step) {
  return step.columns.map(({ name }) => name);
}
function alwaysGiven(step, wanted) {
  if (step.kind === "distinct" || step.kind === "set" && step.operator !== "unionAll") return namesOf(step);
  if (step.kind !== "group" || step.keys.length > 0) return [];
  const totals = step.aggregates.filter(({ value }) => someNode(value, isAggregate)).map(({ name }) => name);
  return totals.some((name) => wanted.has(name)) ? [] : totals.slice(0, 1);
}
function wantedExpressions(step, wanted) {
  if (step.kind !== "project" && step.kind !== "join" && step.kind !== "group") return expressionsOf(step);
  const items = (step.kind === "group" ? step.aggregates : step.select).filter(({ name }) => wanted.has(name));
  return [...step.kind === "join" && step.on ? [step.on] : [], ...items.map(({ value }) => value)];
}
function passedThrough(step, parent, index, wanted) {
  if (step.kind === "rawTable") return namesOf(parent);
  if (step.kind === "group") return step.keys;
  if (step.kind === "project" || step.kind === "join" || step.kind === "semiJoin" && index === 1) return [];
  return namesOf(parent).filter((name) => wanted.has(name));
}

// src/sql/plan/planner.ts
var Planner = class {
  rules;
  #planStep;
  #last;
  #needs;
  #tables = /* @__PURE__ */ new Map();
  #imports = /* @__PURE__ */ new Map();
  #subqueries = /* @__PURE__ */ new Map();
  constructor(last, rules, planStep2) {
    this.#planStep = planStep2;
    this.rules = rules;
    this.#last = last;
    this.#needs = findNeeds(last);
  }
  need(step) {
    const need = this.#needs.get(step);
    if (need === void 0) throw new Error(`Nothing reads this ${step.kind} step.`);
    return need;
  }
  wanted(step, columns) {
    const { wanted } = this.need(step);
    return columns.filter(({ name }) => wanted.has(name));
  }
  /** Whether only changes of columns come after the step. */
  endsModel(step) {
    let last = this.#last;
    while (last !== step && last.kind === "project") last = last.from;
    return last === step;
  }
  /** Whether the step must stay a table of its own. */
  standsAlone(step) {
    return step.name !== void 0 || this.need(step).readers > 1;
  }
  /** The select of one of the step's parents, in which the step's raw SQL means what it says. */
  parent(step, index = 0) {
    const { reads, expressions } = this.need(step);
    const select = this.#read(parentsOf(step)[index], reads[index]);
    const isRenamed = (name) => select.joins.length > 0 || select.items.some((item) => item.name === name && (item.value.kind !== "column" || item.value.name !== name));
    const needsAlias = select.from?.kind !== "table" && expressions.some(hasRawSubquery);
    return needsAlias || mentionedColumns(expressions, select.items).some(isRenamed) ? this.wrap(select) : select;
  }
  #read(step, names) {
    const columns = step.columns.filter(({ name }) => names?.has(name) ?? true);
    if (step.kind === "input") return selectFrom({ kind: "input", input: step }, columns, inputSubject(step));
    if (!this.standsAlone(step)) return this.#planStep(step, this);
    const table = this.#tables.get(step) ?? this.table(this.#planStep(step, this), step.name);
    this.#tables.set(step, table);
    return readTable(table, columns);
  }
  table(select, name) {
    const { from } = select;
    if (from?.kind === "table" && isBare(select) && (name === void 0 || name === from.table.name)) return from.table;
    if (from?.kind === "input" && isBare(select) && name === void 0) return this.#import(from.input, select);
    return { name, query: select.limit === void 0 ? { ...select, orderBy: [] } : select };
  }
  #import(input, select) {
    const table = this.#imports.get(input) ?? { query: select };
    const names = [...columnNames(table.query), ...columnNames(select)];
    table.query = this.#read(input, new Set(names));
    this.#imports.set(input, table);
    return table;
  }
  /** Closes the select, and starts a new one from it. */
  wrap(select) {
    return readTable(
      this.table(select),
      select.items.map(({ name, value }) => ({ name, type: value.type }))
    );
  }
  /** Adds to the select where `fits` holds and the result is sound, and otherwise to a new one. */
  extend(select, fits2, add, next = () => this.wrap(select)) {
    const merged = fits2 ? add(select) : void 0;
    return merged !== void 0 && isSound(merged) ? merged : add(next());
  }
  /** Leaves out the columns that only the step itself read, where that changes nothing else. */
  narrow(step, select) {
    const narrowed = { ...select, items: this.wanted(step, select.items) };
    return select.distinct || !isSound(narrowed) ? select : narrowed;
  }
  /** The step's expression in terms of the sources of its parents' selects. */
  bind(step, expression, left, right) {
    const rewrite = (node) => {
      if (node.kind === "column") return itemNamed(node.side === "right" && right ? right : left, node.name).value;
      if (node.kind !== "scalar") return mapOperands(node, rewrite);
      const select = this.#subqueries.get(node.relation) ?? this.#read(node.relation);
      this.#subqueries.set(node.relation, select);
      const subquery = { ...node, select };
      return subquery;
    };
    const bound = rewrite(expression);
    return expression.kind === "column" || bound.origin !== void 0 ? bound : { ...bound, origin: step.origin };
  }
};
function itemNamed({ items }, name) {
  const item = items.find((candidate) => candidate.name === name);
  if (item === void 0) throw new Error(`The plan has lost the column ${name}.`);
  return item;
}
function readTable(table, columns) {
  return selectFrom({ kind: "table", table }, columns, table.name ?? table.query.subject);
}
function inputSubject({ name, target }) {
  return name ?? (target.kind === "ref" ? target.name : target.kind === "source" ? target.table : "existing");
}

// src/sql/plan/joins.ts
function rightSide(step, planner) {
  const parent = planner.parent(step, 1);
  const movable = (condition) => condition.kind !== "exists" && !hasSubquery(condition) && !(step.kind === "join" && step.how === "full");
  const isTable = takesJoins(parent) && parent.joins.length === 0 && onlyPicks(parent) && parent.where.every(movable);
  const select = isTable ? parent : planner.wrap(parent);
  return { select, source: select.from, filters: select.where.filter(movable) };
}
function planJoin(step, planner) {
  const parent = planner.parent(step, 0);
  const items = planner.wanted(step, step.select);
  const conditions2 = step.on === void 0 ? [] : conjuncts(step.on);
  const survivesNulls = step.how !== "full" || onlyPicks(parent) && parent.where.length === 0;
  const fits2 = takesJoins(parent) && survivesNulls && canInline(parent, [...items.map(({ value }) => value), ...conditions2], [], "left");
  const left = fits2 ? parent : planner.wrap(parent);
  const right = rightSide(step, planner);
  const bind = (expression) => planner.bind(step, expression, left, right.select);
  const [inOn, inWhere] = step.how === "left" ? [right.filters, []] : [[], right.filters];
  return {
    ...left,
    items: items.map(({ name, value }) => ({ name, value: bind(value) })),
    joins: [
      ...left.joins,
      { how: step.how, source: right.source, on: [...conditions2.map(bind), ...inOn], origin: step.origin }
    ],
    where: [...left.where, ...inWhere],
    orderBy: [],
    purpose: void 0
  };
}
function planSemiJoin(step, planner) {
  const parent = planner.parent(step, 0);
  const left = takesJoins(parent) && canInline(parent, [], [step.on], "left") ? parent : planner.wrap(parent);
  const right = rightSide(step, planner);
  const on = conjuncts(step.on).map((condition) => planner.bind(step, condition, left, right.select));
  const exists = { kind: "exists", negated: step.negated, source: right.source, on: [...on, ...right.filters] };
  return { ...left, where: [...left.where, exists] };
}
function planLateral(step, planner) {
  const parent = planner.parent(step);
  const { left, value } = lateralInput(step, parent, planner);
  const source = { kind: "lateral", step, value };
  const added = step.columns.slice(step.from.columns.length).map((column) => columnOf(source, column));
  return {
    ...left,
    items: [...left.items, ...added],
    joins: [...left.joins, { how: "cross", source, on: [], origin: step.origin }],
    orderBy: []
  };
}
function lateralInput(step, parent, planner) {
  const array = planner.rules.flattened?.(step) ?? (step.kind === "unnest" ? step.array : step.last);
  if (planner.rules.flattened === void 0) {
    const left2 = takesJoins(parent) && canInline(parent, [], [array]) ? parent : planner.wrap(parent);
    return { left: left2, value: planner.bind(step, array, left2) };
  }
  if (array.kind === "column") {
    const left2 = planner.wrap(parent);
    return { left: left2, value: planner.bind(step, array, left2) };
  }
  let name = `${step.element}_array`;
  while (step.columns.some((column) => column.name.toLowerCase() === name.toLowerCase())) name += "_";
  const withArray = planner.extend(parent, canInline(parent, [], [array]), (select) => ({
    ...select,
    items: [...select.items, { name, value: planner.bind(step, array, select) }]
  }));
  const left = planner.wrap(withArray);
  return { left: { ...left, items: left.items.slice(0, -1) }, value: itemNamed(left, name).value };
}

// src/sql/plan/plan-query.ts
function planQuery(last, rules) {
  const select = planStep(last, new Planner(last, rules, planStep));
  if (select.from?.kind !== "table" || !isBare(select) || select.orderBy.length > 0) return select;
  const { query } = select.from.table;
  return query.kind !== "raw" && columnNames(query).join("\0") === columnNames(select).join("\0") ? query : select;
}
function planStep(step, planner) {
  const select = selectOf(step, planner);
  return step.purpose === void 0 ? select : { ...select, purpose: step.purpose };
}
function selectOf(step, planner) {
  switch (step.kind) {
    case "input":
      return selectFrom({ kind: "input", input: step }, step.columns, inputSubject(step));
    case "singleRow":
      return selectFrom(void 0, [], "dates");
    case "values":
      return planner.rules.valuesList ? selectFrom({ kind: "values", values: step }, planner.wanted(step, step.columns), "constants") : readTable({ name: step.name, query: unionOfRows(step) }, planner.wanted(step, step.columns));
    case "rawTable":
      return planRaw(step, planner);
    case "project":
      return planProject(step, planner);
    case "filter":
      return planner.narrow(step, planFilter(step, planner));
    case "group":
      return planner.narrow(step, planGroup(step, planner));
    case "distinct": {
      const from = planner.parent(step);
      return planner.extend(from, from.limit === void 0, (select) => ({ ...select, distinct: true, orderBy: [] }));
    }
    case "sort":
      return planner.narrow(step, planSort(step, planner));
    case "join":
      return planJoin(step, planner);
    case "semiJoin":
      return planner.narrow(step, planSemiJoin(step, planner));
    case "set":
      return planSet(step, planner);
    case "unnest":
    case "series":
      return planner.narrow(step, planLateral(step, planner));
  }
}
function unionOfRows({ rows, columns }) {
  const operands = rows.map((row) => {
    const items = row.map((value, index) => ({ name: columns[index]?.name ?? "", value }));
    return { ...selectFrom(void 0, [], "constants"), items };
  });
  return { kind: "compound", subject: "constants", operator: "unionAll", operands };
}
function planProject(step, planner) {
  const from = planner.parent(step);
  const items = planner.wanted(step, step.select);
  const values = items.map(({ value }) => value);
  const picked = new Set(values.map((value) => value.kind === "column" ? value.name : void 0));
  const keepsDistinct = !picked.has(void 0) && picked.size === from.items.length;
  const isWindowed = values.some((value) => someNode(value, mayBeWindow));
  const readsWindow = (value) => someNode(value, (node) => node.kind === "column" && someNode(itemNamed(from, node.name).value, mayBeWindow));
  const takesWindows = from.groupBy === void 0 && from.limit === void 0 && from.qualify.length === 0 && !values.some((value) => someNode(value, (node) => mayBeWindow(node) && readsWindow(node)));
  const fits2 = (!from.distinct || keepsDistinct) && (!isWindowed || takesWindows) && canInline(from, values, []);
  const add = (select) => ({
    ...select,
    items: items.map(({ name, value }) => ({ name, value: planner.bind(step, value, select) }))
  });
  const keepsOrder = from.orderBy.length > 0 && planner.endsModel(step);
  return planner.extend(from, fits2, add, () => keepsOrder ? wrapInOrder(from, items, planner) : planner.wrap(from));
}
function wrapInOrder(select, next, planner) {
  const items = [...select.items];
  const isOther = (name, own) => next.some((item) => item.name.toLowerCase() === name && !(item.value.kind === "column" && item.value.name === own));
  const names = select.orderBy.map(({ value }) => {
    const own = items.find((item) => item.value === value)?.name;
    if (own !== void 0 && !isOther(own.toLowerCase(), own)) return own;
    const name = freeName("sort_key", (free) => ![...items, ...next].some((item) => item.name.toLowerCase() === free));
    items.push({ name, value });
    return name;
  });
  const wrapped = planner.wrap({ ...select, items });
  return {
    ...wrapped,
    orderBy: select.orderBy.map((key, index) => ({ ...key, value: itemNamed(wrapped, names[index] ?? "").value }))
  };
}
function planFilter(step, planner) {
  const from = planner.parent(step);
  const isOwnWindow = (node) => node.kind === "column" && someNode(itemNamed(from, node.name).value, ({ kind }) => kind === "window");
  const qualifies = planner.rules.qualify && (from.qualify.length > 0 || someNode(step.condition, isOwnWindow));
  const fits2 = from.from !== void 0 && from.limit === void 0 && // Raw SQL may give another answer for each copy of a row.
  !(from.distinct && someNode(step.condition, isForeign)) && (!hasWindow(from) || qualifies) && canInline(from, [], [step.condition]);
  return planner.extend(from, fits2, (select) => {
    const conditions2 = conjuncts(step.condition).map((condition) => planner.bind(step, condition, select));
    if (hasWindow(select)) return { ...select, qualify: [...select.qualify, ...conditions2] };
    if (select.groupBy !== void 0) return { ...select, having: [...select.having, ...conditions2] };
    const where = [...select.where, ...conditions2];
    return { ...select, where: where.toSorted((a, b) => Number(readsOwnTable(a)) - Number(readsOwnTable(b))) };
  });
}
function readsOwnTable(condition) {
  const isOwn = (from) => from?.kind === "input" && from.input.target.kind === "this";
  return condition.kind !== "exists" && someNode(condition, (node) => node.kind === "scalar" && isOwn(node.select.from));
}
function planGroup(step, planner) {
  const from = planner.parent(step);
  const aggregates = planner.wanted(step, step.aggregates);
  const computedKeys = step.keys.map((key) => itemNamed(from, key).value).filter(({ kind }) => kind !== "column");
  const fits2 = from.from !== void 0 && isRowWise(from) && (computedKeys.length === 0 || planner.rules.groupByPosition && !computedKeys.some(hasSubquery)) && canInline(
    from,
    aggregates.map(({ value }) => value),
    []
  );
  return planner.extend(from, fits2, (select) => {
    const groupBy2 = step.keys.map((key) => itemNamed(select, key));
    const totals = aggregates.map(({ name, value }) => ({ name, value: planner.bind(step, value, select) }));
    return { ...select, groupBy: groupBy2, items: [...groupBy2, ...totals], orderBy: [], purpose: void 0 };
  });
}
function planSort(step, planner) {
  const from = planner.parent(step);
  const computedKeys = step.keys.map(({ value }) => value).filter(({ kind }) => kind !== "column");
  const keys = step.keys.filter(({ value }) => value.kind !== "literal" && value.kind !== "setting");
  return planner.extend(from, from.limit === void 0 && canInline(from, [], computedKeys), (select) => ({
    ...select,
    orderBy: step.keys.length === 0 ? select.orderBy : keys.map((key) => ({ ...key, value: planner.bind(step, key.value, select) })),
    limit: step.limit
  }));
}
function planSet(step, planner) {
  const columns = planner.wanted(step, step.columns);
  const selectsOf = (set) => set.operands.flatMap((operand, index) => {
    const continues = operand.kind === "set" && operand.operator === set.operator && (index === 0 || set.operator !== "except");
    if (continues && !planner.standsAlone(operand)) return selectsOf(operand);
    const from = planner.parent(set, index);
    const fits2 = from.limit === void 0 && (!from.distinct || from.items.length === columns.length);
    return planner.extend(from, fits2, (select) => ({
      ...select,
      items: columns.map(({ name }) => itemNamed(select, name)),
      orderBy: []
    }));
  });
  const needsDistinct = (operator2) => planner.rules.dropsEmptySets === true && step.operator === operator2;
  const operands = selectsOf(step).map(
    (select, index) => index === 0 && needsDistinct("except") ? { ...select, distinct: true } : select
  );
  const subject = operands[0]?.subject ?? "rows";
  const operator = needsDistinct("union") ? "unionAll" : step.operator;
  const query = { kind: "compound", subject, purpose: step.purpose, operator, operands };
  const all = readTable({ name: step.name, query }, columns);
  return needsDistinct("union") ? { ...all, distinct: true } : all;
}
function planRaw(step, planner) {
  const parents = parentsOf(step);
  const nothing = selectFrom(void 0, [], "");
  const partOf = (part) => {
    if (typeof part === "string") return part;
    return isRelation(part) ? planner.table(planner.parent(step, parents.indexOf(part))) : planner.bind(step, part, nothing);
  };
  const sql = Object.fromEntries(Object.entries(step.sql).map(([dialect, parts]) => [dialect, parts.map(partOf)]));
  return readTable(
    { name: step.name, query: { kind: "raw", subject: "custom_sql", step, sql } },
    planner.wanted(step, step.columns)
  );
}

// src/sql/plan/table-names.ts
var LONGEST_NAME = 56;
var SET_WORDS = { unionAll: "combined", union: "combined", intersect: "in_common", except: "remaining" };
function nameTables(query, isReserved) {
  const readers = /* @__PURE__ */ new Map();
  const visit = (table) => {
    if (!readers.has(table)) forEachTable(table.query, visit);
    readers.set(table, (readers.get(table) ?? 0) + 1);
  };
  forEachTable(query, visit);
  const rank = ({ name, query: own }) => name !== void 0 ? 0 : own.kind === "select" && isBare(own) ? 1 : 2;
  const taken = /* @__PURE__ */ new Set();
  const names = /* @__PURE__ */ new Map();
  for (const table of [...readers.keys()].sort((a, b) => rank(a) - rank(b))) {
    const columns = columnNames(table.query).map((column) => column.toLowerCase());
    const isFree = (name2) => !taken.has(name2) && !isReserved(name2) && !columns.includes(name2);
    const candidates = (table.name === void 0 ? candidatesFor(table.query) : [table.name]).map(snakeCase);
    const [first = "rows"] = candidates;
    const name = candidates.find(isFree) ?? freeName(taken.has(first) ? first : `${first}_rows`, isFree);
    taken.add(name);
    names.set(table, name);
  }
  return new Map([...readers].map(([table, count]) => [table, { name: names.get(table) ?? "", readers: count }]));
}
function snakeCase(text) {
  if (/^[a-z][a-z0-9]*(_[a-z0-9]+)*$/.test(text)) return text.slice(0, LONGEST_NAME);
  const words = text.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").replace(/([a-z0-9])([A-Z])/g, "$1_$2").toLowerCase().match(/[a-z0-9]+/g);
  const name = (words ?? ["step"]).join("_").slice(0, LONGEST_NAME);
  return /^\d/.test(name) ? `_${name}` : name;
}
function forEachTable(query, visit) {
  const inSubqueries = (node) => node.kind === "scalar" ? forEachTable(node.select, visit) : operandsOf(node).forEach(inSubqueries);
  if (query.kind === "compound") {
    for (const operand of query.operands) forEachTable(operand, visit);
  } else if (query.kind === "raw") {
    const parts = Object.values(query.sql).flat().filter((part) => typeof part !== "string");
    for (const part of parts) "query" in part ? visit(part) : inSubqueries(part);
  } else {
    for (const source of sourcesOf(query)) if (source.kind === "table") visit(source.table);
    expressionsIn(query).forEach(inSubqueries);
  }
}
function candidatesFor(query) {
  const { subject, purpose } = query;
  const byPurpose = purpose === void 0 ? [] : [`${subject}_${purpose}`];
  if (query.kind === "raw") return [subject];
  if (query.kind === "compound") {
    return [...byPurpose, query.operands[0]?.from === void 0 ? subject : `${subject}_${SET_WORDS[query.operator]}`];
  }
  return [...byPurpose, ...selectCandidates(query)];
}
function selectCandidates(select) {
  const { subject, groupBy: groupBy2, items, joins, from } = select;
  const computed = items.find(({ value }) => value.kind !== "column")?.name;
  const detailed = computed === void 0 ? [] : [`${subject}_with_${computed}`];
  if (groupBy2 !== void 0) {
    const keys = groupBy2.map(({ name }) => name).join("_and_");
    return [
      groupBy2.length === 0 ? `${subject}_totals` : groupBy2.length <= 2 ? `${subject}_by_${keys}` : `${subject}_grouped`,
      ...detailed
    ];
  }
  const last = joins.at(-1)?.source;
  if (last?.kind === "lateral") return [`${subject}_by_${last.step.element}`];
  if (last !== void 0) return [`${subject}_joined`, ...detailed];
  if (select.distinct) return [`distinct_${subject}`];
  if (select.limit !== void 0) return [`top_${subject}`];
  const plain = computed === void 0 && select.where.length === 0 ? `${subject}_columns` : `${subject}_filtered`;
  return [...from?.kind === "table" ? [] : [subject], ...computed === void 0 ? [plain] : detailed];
}

// src/sql/print-jinja.ts
var IDENTIFIER = /^[A-Za-z_][A-Za-z0-9_]*$/;
function printTarget(target) {
  if (target.kind === "this") return "this";
  if (target.kind === "source") return `source(${jinjaString(target.source)}, ${jinjaString(target.table)})`;
  const names = [...target.package === void 0 ? [] : [target.package], target.name].map(jinjaString);
  const version = target.version === void 0 ? [] : [`version=${printConstant(target.version)}`];
  return `ref(${[...names, ...version].join(", ")})`;
}
function printConstant(value) {
  if (typeof value === "string") return jinjaString(value);
  if (typeof value === "boolean") return value ? "True" : "False";
  return value === null ? "none" : String(value);
}
function printSetting(setting) {
  switch (setting.kind) {
    case "var":
      return `var(${jinjaString(setting.name)}${setting.default === void 0 ? "" : `, ${printJinja(setting.default)}`})`;
    case "envVar":
      return `env_var(${[setting.name, ...setting.default === void 0 ? [] : [setting.default]].map(jinjaString).join(", ")})`;
    case "target":
      return IDENTIFIER.test(setting.field) ? `target.${setting.field}` : `target[${jinjaString(setting.field)}]`;
    case "runStartedAt":
      return "run_started_at";
    case "invocationId":
      return "invocation_id";
  }
}
function printJinja(value, printSql) {
  const print = (item) => printJinja(item, printSql);
  switch (value.kind) {
    case "constant":
      return printConstant(value.value);
    case "list":
      return `[${value.items.map(print).join(", ")}]`;
    case "map":
      return `{${value.entries.map(([key, item]) => `${jinjaString(key)}: ${print(item)}`).join(", ")}}`;
    case "setting":
      return printSetting(value.setting);
    case "code":
      return value.parts.map((part) => typeof part === "string" ? part : part.kind === "code" ? `(${print(part)})` : print(part)).join("").trim();
    case "macro":
      return `${value.name}(${[...value.args.map(print), ...value.named.map(([key, item]) => `${key}=${print(item)}`)].join(", ")})`;
    case "relation":
      return printTarget(value.target);
    case "sql":
      if (printSql === void 0) throw new Error("A column reached Jinja outside a query.");
      return toJinjaExpression(printSql(value.value));
  }
}
function printConfig(config) {
  const byKeyword = config.every(([key]) => IDENTIFIER.test(key));
  const entries = config.map(
    ([key, value]) => `${byKeyword ? `${key}=` : `${jinjaString(key)}: `}${printJinja(value)}`
  );
  const [open, close] = byKeyword ? ["(", ")"] : ["({", "})"];
  const start = entries.some((entry) => entry.includes("\\")) ? "{{-" : "{{";
  if (entries.length === 1) return `${start} config${open}${entries.join("")}${close} }}`;
  return [
    start,
    `    config${open}`,
    entries.map((entry) => `        ${entry}`).join(",\n"),
    `    ${close}`,
    "}}"
  ].join("\n");
}

// src/sql/print-setting.ts
function printDbtSetting({ setting, type }, dialect, define) {
  const given = printSetting(setting);
  if (setting.kind === "runStartedAt") return cast(atom(`'${live(given)}'`), typeName(type, dialect));
  if (setting.kind === "invocationId") return atom(`'${live(given)}'`);
  const name = setting.kind === "target" ? `target_${setting.field}` : setting.name;
  const filters = escapingFilters(dialect);
  if (type.kind === "array") {
    const list2 = `([${given}] if ${given} is string or ${given} is number else ${given} or []) | reject('none') | list`;
    const items = define(`${name}_items`, list2);
    const escaped = filters.map((filter) => ` | map('replace', ${filter})`).join("");
    const [before, after] = aroundElement(type.element, dialect);
    const joined = `${jinjaString(before)} ~ ${items}${escaped} | join(${jinjaString(`${after}, ${before}`)}) ~ ${jinjaString(after)}`;
    const empty = dialect.types.emptyArray?.(typeName(type.element, dialect));
    if (empty !== void 0) {
      const array = define(name, `'array[' ~ ${joined} ~ ']' if ${items} else ${jinjaString(empty)}`);
      return cast(atom(live(array)), typeName(type, dialect));
    }
    const elements = typed(atom(live(define(name, `${joined} if ${items} else ''`))), type.element);
    return cast(apply(dialect, "array", [elements]), typeName(type, dialect));
  }
  const text = type.kind === "json" ? `(${given} if ${given} is string else tojson(${given}))` : given;
  const quoted = `"'" ~ ${text}${filters.map((filter) => ` | replace(${filter})`).join("")} ~ "'"`;
  const mayBeNone = setting.kind === "var" || setting.kind === "target" && !/^(name|type|schema)$/.test(setting.field);
  const literal2 = atom(live(define(name, mayBeNone ? `'null' if ${given} is none else ${quoted}` : quoted)));
  const value = typed(mayBeNone ? settle(literal2, typeName(STRING, dialect)) : literal2, STRING);
  return dialect.cast({ dialect, value, type, orNull: false });
}
function aroundElement(type, dialect) {
  const { text } = dialect.cast({ dialect, value: typed(atom("'\uFFFC'"), STRING), type, orNull: false });
  const [before = "", after = "", ...more] = text.split("\uFFFC");
  return more.length > 0 || type.kind === "array" ? refuse(`a list cannot be read as ${formatType(type)}[]`) : [before, after];
}

// src/sql/raw-sql.ts
function printRaw(sql, dialect, printPart) {
  const given = (Object.hasOwn(sql, dialect.name) ? sql[dialect.name] : void 0) ?? sql.default;
  if (given === void 0) refuse(`it has no text for "${dialect.name}" and no default`);
  const [only] = given;
  if (given.length === 1 && only !== void 0 && typeof only !== "string") return printPart(only, true);
  const parts = given.map((part) => typeof part === "string" ? part : printPart(part));
  const standIn = ({ binding }) => binding === Binding.atom ? "x" : "x x";
  const written = parts.map((part) => typeof part === "string" ? part : standIn(part)).join("");
  const lines = written.split("\n");
  const margin = Math.min(
    ...lines.slice(1).filter((line) => line.trim() !== "").map((line) => line.search(/\S/))
  );
  const canMove = !/--|\/\/|#|\$|\\|"""|'''/.test(written) && lines.every((line) => !/['"`]/.test(withoutQuoted(line)));
  const printText = (text2) => canMove ? text2.split("\n").map((line, index) => verbatim(index === 0 ? line : line.slice(Math.min(margin, line.search(/\S|$/))))).join("\n") : verbatim(text2);
  const last = parts.length - 1;
  const text = parts.map((part, index) => {
    if (typeof part !== "string") return part.text;
    const trimmed = index === 0 ? part.trimStart() : part;
    return printText(index === last ? trimmed.trimEnd().replace(/;$/, "") : trimmed);
  }).join("");
  const mayEndInComment = /--|\/\/|#/.test(withoutQuoted(written.trimEnd().split("\n").at(-1) ?? ""));
  return {
    text: mayEndInComment ? text + keepLines("\n") : text,
    binding: isSelfContained(written) ? Binding.atom : Binding.unknown
  };
}
function withoutQuoted(text) {
  return text.replace(/'[^']*'|"[^"]*"|`[^`]*`/g, "x");
}
function isSelfContained(sql) {
  if (/--|\/\*|\\|\$/.test(sql)) return false;
  let rest = withoutQuoted(sql.trim());
  for (let before = ""; before !== rest; ) [before, rest] = [rest, rest.replace(/\([^()]*\)/g, "\xA7")];
  return /^(?!not§)[\w.]*§?$/i.test(rest);
}

// src/sql/print-expression.ts
var USER_NAMES = {
  countRows: "count",
  dateAdd: "add",
  in: "isIn",
  toWallClock: "inTimeZone",
  toInstant: "assumeTimeZone",
  formatTimestamp: "format",
  arrayGet: "at",
  arrayLength: "length",
  arrayContains: "contains",
  arrayJoin: "join",
  jsonGet: "get",
  jsonText: "text",
  jsonElements: "elements",
  jsonParse: "cast",
  jsonSerialize: "cast",
  raw: "sql",
  literal: "lit",
  case: "when",
  setting: "dbt.var"
};
function printExpression(node, scope, around) {
  if (node.kind === "column") return typed(scope.column(node), node.type);
  const origin = node.origin ?? around;
  const name = "name" in node ? node.name : node.kind === "cast" && node.orNull ? "tryCast" : node.kind;
  const sql = scope.attempt(
    USER_NAMES[name] ?? name,
    origin,
    () => printNode(node, scope, (operand) => printExpression(operand, scope, origin))
  );
  checkLength(sql?.text ?? "", origin);
  return node.kind === "literal" && sql !== void 0 ? sql : typed(sql ?? atom("null"), node.type);
}
function printNode(node, scope, print) {
  const { dialect } = scope;
  switch (node.kind) {
    case "literal":
      return literal(dialect, node.value, node.type);
    case "call":
      return printCall(node, dialect, print);
    case "case":
      return printCase(node, dialect, print);
    case "cast":
      return dialect.cast({ dialect, value: print(node.value), type: node.type, orNull: node.orNull });
    case "aggregate":
    case "window":
      return printAggregate(node, dialect, print);
    case "scalar":
      return scope.subquery(node);
    case "setting":
      return printDbtSetting(node, dialect, scope.define);
    case "jinja":
      return { text: live(printJinja(node.value, (value) => within(print(value)))), binding: Binding.unknown };
    case "raw":
      return printRaw(node.sql, dialect, (part, isAlone) => isAlone ? print(part) : rawOperand(part, print(part)));
  }
}
function rawOperand(node, sql) {
  return node.kind === "jinja" && node.value.kind === "code" ? sql : atom(within(sql));
}
function printCall(node, dialect, print) {
  const [operand] = node.args;
  if (node.name === "not" && operand?.kind === "call" && (operand.name === "in" || operand.name === "isNull")) {
    const [value, ...candidates] = operand.args.map((arg) => uncast(print(arg)));
    const test = operand.name === "in" ? `not in ${list(candidates)}` : "is not null";
    return { text: `${within(value, Binding.sum)} ${test}`, binding: Binding.comparison };
  }
  const rule = supported(dialect.functions[node.name]);
  return rule({ dialect, args: node.args.map(print), type: node.type, options: node.options });
}
function printCase({ branches, otherwise, type }, dialect, print) {
  const isNull2 = otherwise === void 0 || otherwise.kind === "literal" && otherwise.value === null;
  const values = alike(
    dialect,
    [...branches.map(({ value }) => value), ...isNull2 ? [] : [otherwise]].map(print),
    type
  );
  return caseWhen(
    branches.map(({ condition }, index) => [print(condition), values[index]]),
    values[branches.length]
  );
}
function filterOf(node) {
  const [only] = node.args;
  if (node.kind === "window" || node.orderBy.length > 0 || node.name === "median" || only?.kind !== "case")
    return void 0;
  const [branch2, ...others] = only.branches;
  if (branch2 === void 0 || others.length > 0 || only.otherwise !== void 0) return void 0;
  const { condition, value } = branch2;
  if (value.kind === "column") return { condition, node: { ...node, args: [value] } };
  const countsRows = node.name === "count" && !node.distinct && value.kind === "literal" && value.value !== null;
  return countsRows ? { condition, node: { ...node, name: "countRows", args: [] } } : void 0;
}
function printAggregate(given, dialect, print) {
  const filter = dialect.queries.aggregateFilter ? filterOf(given) : void 0;
  const node = filter?.node ?? given;
  const order = node.orderBy.map((key) => ({ ...key, value: print(key.value) }));
  const distinct = node.kind === "aggregate" && node.distinct;
  const window = node.kind === "window" ? windowClauses(node, order, dialect, print) : void 0;
  const call = (name, ...args) => {
    const [first = "", ...rest] = args;
    const plain = distinct ? fn(name, `distinct ${typeof first === "object" ? first.text : first}`, ...rest) : fn(name, ...args);
    if (filter !== void 0) return atom(list([`where ${print(filter.condition).text}`], `${plain.text} filter `));
    return window === void 0 ? plain : atom(list(window, `${plain.text} over `, ""));
  };
  const rule = supported(dialect.aggregates[node.name]);
  const { type, options } = node;
  return rule({
    dialect,
    args: node.args.map(print),
    type,
    options,
    distinct,
    order,
    windowed: window !== void 0,
    call
  });
}
function windowClauses({ partitionBy, frame }, order, dialect, print) {
  const keys = partitionBy.filter(({ kind }) => kind !== "literal").map((key) => (dialect.queries.partitionKey ?? uncast)(print(key)).text);
  return [
    ...keys.length === 0 ? [] : [`partition by ${keys.join(", ")}`],
    ...order.length === 0 ? [] : [orderBy(dialect, order, "window")],
    ...frame === void 0 ? [] : [frameClause(frame)]
  ];
}
function frameClause({ start, end }) {
  const bound = (offset) => offset === 0 ? "current row" : `${Math.abs(offset)} ${offset < 0 ? "preceding" : "following"}`;
  return `rows between ${start === null ? "unbounded preceding" : bound(start)} and ${end === null ? "unbounded following" : bound(end)}`;
}

// src/sql/select-scope.ts
function scopeOf(select, printer) {
  const { dialect, columnName } = printer;
  const sources = sourcesOf(select);
  const qualifies = sources.length > 1 || select.from?.kind === "table" && expressionsIn(select).some(hasRawSubquery);
  const ownNames = qualifies && dialect.queries.tableHidesColumn ? select.items.map(({ name }) => name.toLowerCase()) : [];
  const aliases = /* @__PURE__ */ new Map();
  for (const source of sources) {
    const name = source.kind === "table" ? printer.tableName(source.table) : source.kind === "lateral" ? `each_${snakeCase(source.step.element)}` : "listed";
    const taken = [...aliases.values(), ...ownNames];
    aliases.set(
      source,
      freeName(name, (candidate) => !taken.includes(candidate))
    );
  }
  const scope = {
    dialect,
    define: printer.define,
    attempt: printer.attempt,
    alias: (source) => aliases.get(source) ?? "",
    column: ({ source, name }) => {
      if (source.kind === "lateral")
        return scope.lateral(source)?.[name === source.step.element ? "element" : "position"] ?? atom("null");
      const stored = source.kind === "input" ? source.input.columns.find((column2) => column2.name === name) : void 0;
      const column = stored === void 0 ? columnName(name) : identifier(stored, dialect);
      return atom(qualifies ? `${scope.alias(source)}.${column}` : column);
    },
    subquery: (subquery) => {
      const text = printer.valueText(subquery.select);
      const flat = text.replaceAll("\n", " ");
      return atom(list([flat.length < 80 && !text.includes("\n ") ? flat : text]));
    },
    lateral: (source) => {
      const { step, value } = source;
      return printer.attempt(
        step.kind === "series" ? "dateSpine" : "unnest",
        step.origin,
        () => supported(dialect.queries[step.kind])({
          dialect,
          value: printExpression(value, scope),
          elementType: step.columns[step.from.columns.length]?.type ?? value.type,
          alias: scope.alias(source),
          element: columnName(step.element),
          position: step.kind === "unnest" && step.position !== void 0 ? columnName(step.position) : void 0
        })
      );
    }
  };
  return scope;
}

// src/sql/print-select.ts
function printSelect(select, printer, asValue = false) {
  const { dialect } = printer;
  const { items, from, groupBy: groupBy2 = [], orderBy: orderBy2, limit } = select;
  const scope = scopeOf(select, printer);
  const print = (expression) => printExpression(expression, scope);
  const aliasOf = (node) => {
    const item = asValue ? void 0 : items.find(({ value }) => value === node);
    return item && printer.columnName(item.name);
  };
  const printItem = ({ name, value }) => {
    const { text } = print(value);
    const alias = printer.columnName(name);
    return asValue || value.kind === "column" && (text === alias || text === `${scope.alias(value.source)}.${alias}`) ? text : `${text} as ${alias}`;
  };
  if (dialect.queries.oneAggregateOrder) checkAggregateOrders(select, scope);
  const head = select.distinct ? "select distinct" : "select";
  const columns = items.length === 0 ? `1 as ${identifier(unquoted("one"), dialect)}` : items.map(printItem).join(",\n");
  const lines = [asValue && !columns.includes("\n") ? `${head} ${columns}` : `${head}
${indent(columns)}`];
  if (from !== void 0)
    lines.push(
      `from ${printSource(from, scope, printer)}${select.joins.map((join3) => printJoin(join3, scope, printer)).join("")}`
    );
  lines.push(
    ...conditions(
      "where",
      select.where.map(
        (condition) => condition.kind === "exists" ? printExists(condition, scope, printer) : print(condition)
      )
    )
  );
  const byPosition = groupBy2.some(({ value }) => value.kind !== "column");
  const keys = groupBy2.map(
    ({ value }) => byPosition ? String(items.findIndex((item) => item.value === value) + 1) : print(value).text
  );
  lines.push(...commaList("group by", keys), ...conditions("having", select.having.map(print)));
  lines.push(...conditions("qualify", select.qualify.map(print)));
  const order = (dialect.queries.ordersOnlyToLimit && limit === void 0 ? [] : orderBy2).map((key) => {
    const alias = aliasOf(key.value);
    const value = alias === void 0 ? printExpression(key.value, scope) : typed(atom(alias), key.value.type);
    return dialect.queries.sortKey({ ...key, value }, "query");
  });
  lines.push(...commaList("order by", order), ...limit === void 0 ? [] : [`limit ${limit}`]);
  return lines.join("\n");
}
function checkAggregateOrders(select, scope) {
  const orders = /* @__PURE__ */ new Set();
  const visit = (node) => {
    operandsOf(node).forEach(visit);
    if (node.kind !== "aggregate" || node.name !== "median" && node.name !== "stringAgg") return;
    const keys = node.name === "median" ? node.args.map((value) => ({ value })) : node.orderBy;
    orders.add(JSON.stringify(keys.map((key) => ({ ...key, value: printExpression(key.value, scope).text }))));
    if (orders.size > 1)
      scope.attempt(node.name, node.origin, () => refuse("the medians and joined texts of one step must sort alike"));
  };
  expressionsIn(select).forEach(visit);
}
function conditions(keyword, all) {
  return all.map((condition, index) => {
    const text = all.length === 1 ? condition.text : within(condition, Binding.not);
    if (index > 0) return indent(`and ${text}`);
    return `${keyword} ${all.length === 1 && condition.binding !== Binding.or ? text : indent(text).trimStart()}`;
  });
}
function commaList(keyword, texts) {
  const flat = `${keyword} ${texts.join(", ")}`;
  if (texts.length === 0) return [];
  return [fits(flat) ? flat : `${keyword}
${indent(texts.join(",\n"))}`];
}
function printSource(source, scope, printer) {
  if (source.kind === "input") {
    const { target, name, columns } = source.input;
    printer.onRead(target);
    if (!printer.dialect.queries.tableHidesColumn) return live(printTarget(target));
    const { reserved } = printer.dialect.names;
    const isFree = (alias2) => !reserved.has(alias2) && !columns.some((column) => column.warehouseName.toLowerCase() === alias2);
    return `${live(printTarget(target))} as ${freeName(snakeCase(name ?? "input"), isFree)}`;
  }
  const alias = scope.alias(source);
  if (source.kind === "values") return printValues(source.values, alias, scope, printer);
  const text = source.kind === "table" ? printer.tableText(source.table) : alias;
  return text === alias ? text : `${text} as ${alias}`;
}
function printValues({ rows, columns, origin }, alias, scope, printer) {
  const printed = rows.map((row, index) => {
    const cells = row.map((cell) => printExpression(cell, scope, origin));
    return list(
      cells.map(
        (cell) => index > 0 && cell.type.kind !== "float" && cell.type.kind !== "smallint" ? loose(cell) : cell
      )
    );
  });
  const names = list(columns.map(({ name }) => printer.columnName(name)));
  return `(
${indent(`values
${indent(printed.join(",\n"))}`)}
) as ${alias} ${names}`;
}
function printJoin({ how, source, on, origin }, scope, printer) {
  if (source.kind === "lateral") {
    const clause = scope.lateral(source)?.clause ?? "";
    return clause.startsWith(",") ? `,
${indent(clause.slice(1).trimStart())}` : `
${clause}`;
  }
  if (how === "full" && printer.dialect.queries.fullJoinNeedsEquality && !on.some((condition) => equatesSides(condition, source))) {
    printer.attempt("fullJoin", origin, () => refuse("its condition must hold an equality between the two sides"));
  }
  const tests = on.map((condition) => printExpression(condition, scope));
  const [first = "", ...others] = conditions("on", tests);
  const join3 = `
${how === "full" ? "full outer" : how} join ${printSource(source, scope, printer)}`;
  return tests.length === 0 ? join3 : [join3, indent(first), ...others].join("\n");
}
function equatesSides(condition, right) {
  if (condition.kind === "raw" || condition.kind === "jinja") return true;
  if (condition.kind !== "call" || condition.name !== "eq") return false;
  const reads = (side, isRight) => someNode(side, (node) => node.kind === "column" && node.source === right === isRight);
  const isOnly = (isRight) => condition.args.some((side) => reads(side, isRight) && !reads(side, !isRight));
  return isOnly(true) && isOnly(false);
}
function printExists({ negated, source, on }, scope, printer) {
  const tests = on.map((condition) => printExpression(condition, scope));
  const body = ["select 1", `from ${printSource(source, scope, printer)}`, ...conditions("where", tests)];
  return { text: `${negated ? "not " : ""}exists (
${indent(body.join("\n"))}
)`, binding: Binding.not };
}

// src/sql/print-query.ts
function printQuery(query, settings, isReserved) {
  const tables = nameTables(query, isReserved);
  const { ctes, simplify } = settings.dialect.queries;
  const printer = {
    ...settings,
    tableName: (table) => tables.get(table)?.name ?? "",
    tableText: (table) => ctes ? printer.tableName(table) : subquery(table),
    valueText: (select) => printSelect(select, printer, true)
  };
  const subqueries = /* @__PURE__ */ new Map();
  const subquery = (table) => {
    const text = subqueries.get(table) ?? checkLength(`(
${indent(printBody(table.query, printer))}
)`);
    subqueries.set(table, text);
    return text;
  };
  const queries = [query, ...Array.from(tables.keys(), (table) => table.query)];
  const simplified = (table) => ({ query: simplify?.(table, queries) ?? table.query });
  const printed = ctes ? [...tables].map(([table, named]) => printCte(simplified(table), named, printer)) : [];
  return { ctes: printed, body: printBody(query, printer) };
}
function printCte({ query }, { name, readers }, printer) {
  const isCopy = query.kind === "select" && query.from?.kind === "input" && query.where.length === 0 && isRowWise(query) && onlyPicks(query);
  const hint = isCopy && readers > 1 && printer.dialect.queries.notMaterialized ? " not materialized" : "";
  return { name, hint, body: printBody(query, printer) };
}
function printBody(query, printer) {
  const { dialect } = printer;
  if (query.kind === "select") return printSelect(query, printer);
  if (query.kind === "compound") {
    return query.operands.map((operand) => printSelect(operand, printer)).join(`
${dialect.queries.setOperators[query.operator]}
`);
  }
  const scope = scopeOf(selectFrom(void 0, [], ""), printer);
  const printPart = (part) => "query" in part ? atom(printer.tableText(part)) : rawOperand(part, printExpression(part, scope));
  return printer.attempt("sql", query.step.origin, () => printRaw(query.sql, dialect, printPart).text) ?? "";
}

// src/sql/print-model.ts
function printModel(model, options) {
  try {
    return printFile(model, options);
  } catch (thrown) {
    if (!(thrown instanceof TooLong)) throw thrown;
    const fix = "Give a part of it a name with mutate(), or split the model in two.";
    return { sql: "", diagnostics: [error(thrown.message, fix, placeOf(thrown.origin ?? model.origin))] };
  }
}
function printFile(model, { dialects, storedName = unquoted }) {
  const problems = /* @__PURE__ */ new Map();
  const report = (cause, fix, origin) => {
    const place = placeOf(origin ?? model.origin);
    problems.set(`${place?.file}:${place?.line}:${cause}`, error(cause, fix, place));
  };
  const shapes = {
    qualify: dialects.every(({ queries }) => queries.qualify),
    groupByPosition: dialects.every(({ queries }) => queries.groupByPosition),
    aggregateFilter: dialects.every(({ queries }) => queries.aggregateFilter)
  };
  const isReserved = (name) => dialects.some(({ names }) => names.reserved.has(name));
  const unread = /* @__PURE__ */ new Set();
  const printVariant = (dialect, last, incremental) => {
    const inputs = new Set(model.inputs.map(printTarget));
    const variables = /* @__PURE__ */ new Map();
    const settings = {
      dialect,
      define: (wanted, expression) => {
        const name = freeName(`${snakeCase(wanted)}_sql`, (free) => (variables.get(free) ?? expression) === expression);
        variables.set(name, expression);
        return name;
      },
      onRead: (target) => inputs.delete(printTarget(target)),
      columnName: columnNamer(
        dialect,
        storedName,
        (cause) => report(cause, "Give the column another name.", last.origin)
      ),
      attempt: (operation, origin, print) => {
        try {
          return print();
        } catch (thrown) {
          if (!(thrown instanceof Refusal)) throw thrown;
          const fix = `Write it another way, or give the SQL yourself with sql(type)\`...\`.`;
          report(`${operation} cannot be used on ${dialect.title}: ${thrown.message}.`, fix, origin);
          return void 0;
        }
      }
    };
    for (const { operation, reason, origin } of dialect.refusedSteps?.(last) ?? []) {
      settings.attempt(operation, origin, () => refuse(reason));
    }
    const query = printQuery(planQuery(last, dialect.queries), settings, isReserved);
    if (!incremental) for (const input of inputs) unread.add(input);
    return { adapterTypes: dialect.adapterTypes, incremental, content: { variables, ...query } };
  };
  const shaped = dialects.map(
    (dialect) => dialects.length === 1 ? dialect : { ...dialect, queries: { ...dialect.queries, ...shapes } }
  );
  const variants = shaped.flatMap((dialect) => [
    printVariant(dialect, model.full, false),
    ...model.incremental === void 0 ? [] : [printVariant(dialect, model.incremental, true)]
  ]);
  const blocks = [
    model.config.length === 0 ? "" : printConfig(model.config),
    [...unread].map((input) => `-- depends_on: {{ ${input} }}`).join("\n"),
    layOut(variants)
  ];
  return { sql: `${blocks.filter((block) => block !== "").join("\n\n")}
`, diagnostics: [...problems.values()] };
}
function columnNamer(dialect, storedName, report) {
  const { maxBytes = Number.POSITIVE_INFINITY } = dialect.names;
  const identifiers = /* @__PURE__ */ new Map();
  return (name) => {
    let text = identifiers.get(name);
    if (text === void 0) {
      const stored = storedName(name);
      if (Buffer.byteLength(stored.warehouseName) > maxBytes) {
        report(`The column name "${name}" is longer than the ${maxBytes} bytes that ${dialect.title} keeps.`);
      }
      const [forbidden] = dialect.names.forbidden?.exec(stored.warehouseName) ?? [];
      if (forbidden !== void 0) {
        report(
          `naming cannot be used on ${dialect.title}: the column name ${JSON.stringify(name)} cannot hold ${JSON.stringify(forbidden)}.`
        );
      }
      text = identifier(stored, dialect);
      identifiers.set(name, text);
    }
    return text;
  };
}

// src/precompile/check-yaml.ts
import { basename } from "node:path";
function checkYaml(model, dialect) {
  const { node, declared, inferred, hasContract } = model;
  if (declared.length === 0 && !hasContract) return [];
  const source = basename(node.file);
  const types2 = new Map(inferred.map(({ name, type }) => [name.toLowerCase(), type]));
  const problems = declared.flatMap(({ name, dataType, place }) => {
    const type = types2.get(name.toLowerCase());
    if (type === void 0) {
      if (types2.has(name.toLowerCase().split(".")[0] ?? "")) return [];
      const fix2 = suggestName(
        name,
        inferred.map((column) => column.name)
      );
      return error(`YAML lists the column "${name}", which ${source} does not give.`, fix2, place);
    }
    const reason = dataType && dialect && disagreement(parseDeclaredType(dataType, dialect), type, dialect);
    if (!reason) return [];
    const cause = `YAML declares "${name}" as ${dataType}, but ${source} gives ${formatType(type)}: ${reason}.`;
    return error(cause, `Change the data_type${hasContract ? "" : ", leave it out"}, or cast the column.`, place);
  });
  if (!hasContract || problems.length > 0) return problems;
  const typed2 = new Set(declared.filter(({ dataType }) => dataType).map(({ name }) => name.toLowerCase()));
  const lacking = inferred.filter(({ name }) => !typed2.has(name.toLowerCase()));
  if (lacking.length === 0) return [];
  const list2 = listNames(lacking.map(({ name, type }) => `${name} (${formatType(type)})`));
  const fix = "A contract needs a name and a data_type for every column. List them, or drop them from the model.";
  return [error(`The contract of "${node.name}" lacks what ${source} gives: ${list2}.`, fix, placeOfNode(node))];
}

// src/precompile/compile-model.ts
function compileModel(model, definition, inputs, { catalog, dialects, letterCase, withLineage, failures }) {
  const { node, file } = model;
  const declaration = node && catalog.declarationOf(node);
  const diagnostics = [...declaration?.diagnostics ?? []];
  const storedName = storedNames(declaration?.columns ?? [], letterCase);
  const translate = () => translateModel(definition, inputs, dialects?.served, storedName);
  const translation = tryWithoutOrigins(translate) ?? failures.catching(file, translate);
  if (translation === void 0) return void 0;
  const { columns, branches, printed } = translation;
  for (const diagnostic of printed?.diagnostics ?? []) {
    failures.add(diagnostic, placeOf(definition.origin) ?? { file, line: 1 });
  }
  if (node?.properties && declaration) {
    const hasContract = contractInConfig(definition) ?? catalog.hasContract(node);
    const described = { node, declared: declaration.columns, inferred: columns, hasContract };
    diagnostics.push(...checkYaml(described, dialects?.ofTypes));
  }
  const isPrinted = dialects !== void 0 && printed !== void 0 && !hasErrors(printed.diagnostics);
  return {
    columns: columns.map(({ name, type }) => {
      const { warehouseName, quoted } = storedName(name);
      return { name: letterCase.inCode(name), type, warehouseName, quoted };
    }),
    sql: isPrinted ? `${headerLine(file, dialects.served)}

${printed.sql}` : void 0,
    lineage: withLineage ? describeLineage(model, columns, branches) : void 0,
    diagnostics
  };
}
function translateModel(definition, inputColumns, dialects, storedName) {
  const ownColumn = ({ name, type }) => ({ name, type, ...storedName(name) });
  const { columns, full, incremental } = evaluate(definition, inputColumns, ownColumn);
  const { config, origin } = definition;
  const inputs = definition.inputs.map(({ target }) => target);
  return {
    columns,
    branches: incremental ? [full, incremental] : [full],
    printed: dialects && printModel({ full, incremental, config, inputs, origin }, { dialects, storedName })
  };
}
function tryWithoutOrigins(translate) {
  try {
    const translation = withoutOrigins(translate);
    return translation.printed?.diagnostics.length ? void 0 : translation;
  } catch {
    return void 0;
  }
}
function storedNames(declared, letterCase) {
  const exact = new Map(declared.filter(({ quote }) => quote).map(({ name }) => [name.toLowerCase(), name]));
  if (exact.size === 0) return letterCase.inWarehouse;
  return (name) => {
    const warehouseName = exact.get(name.toLowerCase());
    return warehouseName === void 0 ? letterCase.inWarehouse(name) : { warehouseName, quoted: true };
  };
}
function contractInConfig({ config }) {
  const contract = config.findLast(([key]) => key === "contract")?.[1];
  if (contract === void 0) return void 0;
  const enforced = contract.kind === "map" ? contract.entries.find(([key]) => key === "enforced")?.[1] : contract;
  return enforced && enforced.kind === "constant" && enforced.value === true;
}
function describeLineage(model, schema, relations) {
  const targets = model.definition?.inputs.map(({ target }) => JSON.stringify(target)) ?? [];
  const inNodes = (used) => used.flatMap(({ target, column }) => {
    const node = model.inputs[targets.indexOf(JSON.stringify(target))];
    return node ? { uniqueId: node.uniqueId, column: column.name } : [];
  });
  const { columns, reads } = lineageOf(relations);
  const from = new Map(columns.map((column) => [column.name, inNodes(column.from)]));
  return {
    columns: schema.map(({ name, type }) => ({ name, type: formatType(type), from: from.get(name) ?? [] })),
    reads: inNodes(reads)
  };
}

// src/language/column-class.ts
var CLASSES = {
  boolean: "BooleanColumn",
  smallint: "NumberColumn",
  integer: "NumberColumn",
  bigint: "NumberColumn",
  float: "NumberColumn",
  double: "NumberColumn",
  decimal: "NumberColumn",
  string: "StringColumn",
  date: "DateColumn",
  timestamp: "TimestampColumn",
  timestamptz: "TimestampColumn",
  json: "JsonColumn",
  opaque: "OpaqueColumn"
};
function columnTypeText(type) {
  return type.kind === "array" ? `ArrayColumn<${columnTypeText(type.element)}>` : CLASSES[type.kind];
}

// src/precompile/editor/declarations.ts
var UNKNOWN_ROW = "UnknownRow";
var PLAIN_KEY = /^[A-Za-z_]\w*$/;
function declarationsText(catalog, columnsOf) {
  const rowNames = /* @__PURE__ */ new Map();
  const takenNames = /* @__PURE__ */ new Set([UNKNOWN_ROW]);
  const usedTypes = /* @__PURE__ */ new Set([UNKNOWN_ROW]);
  const rows = catalog.nodes.flatMap((node) => {
    const columns = columnsOf(node);
    if (columns.length === 0) return [];
    const name = claimRowName(node, takenNames);
    rowNames.set(node, name);
    const body = rowBody(columns, descriptionsOf(node, catalog), usedTypes);
    return `${comment(catalog.descriptionOf(node), "")}interface ${name} {
${body}}
`;
  });
  const members = (nodes, keysOf, indent2) => Array.from(
    byKey(catalog, nodes, keysOf),
    ([key, node]) => member(key, rowNames.get(node) ?? UNKNOWN_ROW, catalog.descriptionOf(node), indent2)
  ).join("");
  const refs = catalog.nodes.filter(({ kind }) => kind !== "source");
  const tables = catalog.nodes.filter(({ kind }) => kind === "source");
  const sources = Array.from(
    groupBy(tables, ({ sourceName = "" }) => sourceName),
    ([source, nodes]) => member(source, `{
${members(nodes, ({ name }) => [name], "      ")}    }`, void 0, "    ")
  );
  const imports = [...new Set([...usedTypes].flatMap((type) => type.match(/\w+/g) ?? []))].sort();
  return `// Generated by dbt-ts from the project's YAML and models. Do not edit.
import type { ${imports.join(", ")} } from "dbt-ts";

declare module "dbt-ts" {
  interface Refs {
${members(refs, refKeys, "    ")}  }

  interface Sources {
${sources.join("")}  }
}

${rows.join("\n")}`;
}
function refKeys({ name, version, isLatest, package: owner }) {
  const names = [...isLatest ? [name] : [], ...version === void 0 ? [] : [`${name}.v${version}`]];
  return [...names, ...names.map((key) => `${owner.name}.${key}`)];
}
function byKey(catalog, nodes, keysOf) {
  const rank = (node) => 2 * Number(catalog.isEnabled(node)) + Number(node.package.isRoot);
  const chosen = /* @__PURE__ */ new Map();
  for (const node of nodes) {
    for (const key of keysOf(node)) {
      const rival = chosen.get(key);
      if (rival === void 0 || rank(node) > rank(rival)) chosen.set(key, node);
    }
  }
  return chosen;
}
function claimRowName(node, taken) {
  const words = `${fullName(node)} ${node.version === void 0 ? "" : `v${node.version}`}`.match(/[A-Za-z\d]+/g) ?? [];
  const base2 = `${words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("")}Row`.replace(/^\d/, "_$&");
  let name = base2;
  for (let count = 2; taken.has(name); count++) name = `${base2}${count}`;
  taken.add(name);
  return name;
}
function descriptionsOf(node, catalog) {
  return new Map(catalog.declarationOf(node).columns.map(({ name, description }) => [name.toLowerCase(), description]));
}
function rowBody(columns, descriptions, usedTypes) {
  let body = "";
  for (const { name, type } of columns) {
    const typeText = columnTypeText(type);
    usedTypes.add(typeText);
    body += member(name, typeText, descriptions.size > 0 ? descriptions.get(name.toLowerCase()) : void 0, "  ");
  }
  return body;
}
function member(key, type, description, indent2) {
  return `${comment(description, indent2)}${indent2}${PLAIN_KEY.test(key) ? key : JSON.stringify(key)}: ${type};
`;
}
function comment(description, indent2) {
  if (!description?.trim()) return "";
  const text = description.trim().replaceAll("*/", "*\\/").replace(/(^|\s)@/g, "$1\\@");
  if (!text.includes("\n")) return `${indent2}/** ${text} */
`;
  return `${indent2}/**
${text.replace(/^/gm, `${indent2} * `)}
${indent2} */
`;
}

// src/precompile/editor/editor-files.ts
import { readdirSync, readFileSync } from "node:fs";
import { basename as basename2, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
var LIBRARY_TYPES = join("dist", "types", "index.d.ts");
var API_FOLDER = join("language", "api");
function writeEditorFiles(projectDir, declarations) {
  const dir = join(projectDir, WORK_DIR);
  try {
    const files = [{ file: join(dir, "project.d.ts"), after: declarations }, ...libraryTypes(join(dir, "types"))];
    const changes = files.map(({ file, after }) => ({ file, before: readIfPresent(file), after })).filter(({ before, after }) => before !== after);
    for (const folder of /* @__PURE__ */ new Set([dir, ...changes.map(({ file }) => dirname(file))])) makeStateFolder(folder);
    applyChanges(changes);
    return [];
  } catch (thrown) {
    const cause = `The editor's declarations were not written. ${thrown.message}`;
    return [warning(cause, "Check the folder's permissions and the free disk space.", { file: dir })];
  }
}
function libraryTypes(copyDir) {
  const index = findUpwards(dirname(fileURLToPath(import.meta.url)), LIBRARY_TYPES);
  if (index === void 0) throw new Error(`This copy of dbt-ts lacks ${LIBRARY_TYPES}.`);
  const api = readdirSync(join(dirname(index), API_FOLDER)).map((name) => join(API_FOLDER, name));
  return [basename2(index), ...api].map((path) => ({
    file: join(copyDir, path),
    after: readFileSync(join(dirname(index), path), "utf8")
  }));
}

// src/precompile/failures.ts
import { relative, sep } from "node:path";
import { inspect, types } from "node:util";
var MOST_CALLERS = 3;
var Failures = class {
  #projectDir;
  #userFiles;
  #found = /* @__PURE__ */ new Map();
  constructor(projectDir, userFiles) {
    this.#projectDir = projectDir;
    this.#userFiles = userFiles;
  }
  /** The result of `run`, which loads or evaluates the model in `modelFile`. Undefined if it throws. */
  catching(modelFile, run2) {
    try {
      return run2();
    } catch (thrown) {
      const frames = (types.isNativeError(thrown) ? thrown.stack ?? "" : "").split("\n").flatMap((stack) => placeOf({ stack }) ?? []);
      const inModel = frames.find(({ file }) => file === modelFile) ?? { file: modelFile, line: 1 };
      const innermost = frames.find(({ file }) => this.#userFiles.has(file)) ?? inModel;
      for (const diagnostic of describe2(thrown)) this.add(diagnostic, inModel, innermost);
      return void 0;
    }
  }
  add(diagnostic, inModel, innermost = inModel) {
    const given = diagnostic.place;
    const place = given && (this.#userFiles.has(given.file) || !/\.[jt]s$/.test(given.file)) ? given : innermost;
    const key = `${place.file}:${place.line}:${diagnostic.cause}`;
    const entry = this.#found.get(key) ?? { diagnostic: { ...diagnostic, place }, callers: [] };
    this.#found.set(key, entry);
    if (place.file !== inModel.file) {
      entry.callers.push(`${relative(this.#projectDir, inModel.file).replaceAll(sep, "/")}:${inModel.line}`);
    }
  }
  diagnostics() {
    return Array.from(
      this.#found.values(),
      ({ diagnostic, callers }) => callers.length === 0 ? diagnostic : { ...diagnostic, cause: `${diagnostic.cause}
Reached from ${listNames(callers, MOST_CALLERS)}.` }
    );
  }
};
function describe2(thrown) {
  if (thrown instanceof DiagnosticError) return thrown.diagnostics;
  if (!types.isNativeError(thrown)) {
    return [
      error(`The code threw ${inspect(thrown)}.`, "Throw an Error instead, and this message will have its line.")
    ];
  }
  if (thrown.message.includes("Maximum call stack")) {
    return [error("The code calls itself without end, or nests too deeply.", "Look for recursion that never stops.")];
  }
  const unknown = /^(\w+) is not defined$/.exec(thrown.message)?.[1];
  if (unknown !== void 0 && Object.hasOwn(src_exports, unknown)) {
    return [error(`${unknown} is not imported.`, `Add it: import { ${unknown} } from "dbt-ts";`)];
  }
  const message = thrown.message.replace(/\(0 ?, _\w+\.([\w$]+)\)/g, "$1");
  return [error(`The code threw ${thrown.name}: ${message}`, "Mend the code on this line, or what it is given.")];
}

// src/precompile/inputs.ts
import { readFileSync as readFileSync2 } from "node:fs";
var InputResolver = class {
  #catalog;
  #dialect;
  #letterCase;
  #problems;
  #readable = /* @__PURE__ */ new Map();
  /** The words in YAML files that have errors. */
  #wordsInBrokenYaml;
  constructor(catalog, dialect, letterCase, problems) {
    this.#catalog = catalog;
    this.#dialect = dialect;
    this.#letterCase = letterCase;
    this.#problems = problems;
    this.#wordsInBrokenYaml = new Set(catalog.diagnostics.flatMap(({ place }) => wordsInYaml(place)));
  }
  resolve(file, definition, node) {
    const catalog = this.#catalog;
    const mayBeOff = ([key, value]) => key === "enabled" && !(value.kind === "constant" && value.value === true);
    const isDisabled = node === void 0 || definition.config.some(mayBeOff) || !catalog.isEnabled(node);
    const reader = { file, isDisabled };
    return definition.inputs.map((input) => {
      const { target } = input;
      const found = target.kind === "ref" ? catalog.resolveRef(target, reader) : catalog.resolveSource(target.source, target.table, reader);
      if (!isDiagnostic(found)) return found;
      if (!this.#mayBeInBrokenYaml(target.kind === "ref" ? target.name : target.table)) {
        this.#problems.push({ ...found, place: placeOfInput(input, file) });
      }
      return void 0;
    });
  }
  /** Of a node that is not written in TypeScript. Undefined where a model cannot read it. */
  readableColumns(node) {
    if (!this.#readable.has(node)) {
      const { columns } = this.#catalog.declarationOf(node);
      const problems = [...this.#catalog.checkReadable(node), ...findCaseTwins(node, columns)];
      if (node.properties !== void 0 || !this.#mayBeInBrokenYaml(node.name)) this.#problems.push(...problems);
      this.#readable.set(node, problems.length > 0 ? void 0 : this.declaredColumns(node));
    }
    return this.#readable.get(node);
  }
  /** Whatever YAML lists. A column with no type is opaque. */
  declaredColumns(node) {
    return this.#catalog.declarationOf(node).columns.map(({ name, dataType, quote, place }) => ({
      name: this.#letterCase.inCode(name),
      type: this.#typeOf(dataType, place),
      ...quote ? { warehouseName: name, quoted: true } : this.#letterCase.inWarehouse(name),
      place
    }));
  }
  #typeOf(spelling, place) {
    return spelling ? parseDeclaredType(spelling, this.#dialect, place) : { kind: "opaque", name: "unknown", place };
  }
  /** Then that file's error is the cause, and a second one would mislead. */
  #mayBeInBrokenYaml(name) {
    return this.#wordsInBrokenYaml.has(name);
  }
};
function placeOfInput({ origin }, modelFile) {
  return placeOf(origin) ?? { file: modelFile, line: 1 };
}
function wordsInYaml(place) {
  if (place === void 0 || !/\.ya?ml$/i.test(place.file)) return [];
  try {
    return Array.from(
      readFileSync2(place.file, "utf8").matchAll(/\bname"?:\s*["']?([^\s"',}]+)/g),
      ([, name = ""]) => name
    );
  } catch {
    return [];
  }
}
function findCaseTwins(node, columns) {
  const seen = /* @__PURE__ */ new Map();
  return columns.flatMap(({ name, place }) => {
    const twin = seen.get(name.toLowerCase());
    seen.set(name.toLowerCase(), name);
    if (twin === void 0) return [];
    const cause = `The ${describeNode(node)} lists both "${twin}" and "${name}", which most warehouses take for one name.`;
    return error(cause, "List one of them. To read both, rename one in a SQL model.", place);
  });
}

// src/precompile/load-models.ts
import { basename as basename3, relative as relative2 } from "node:path";
function loadModel(file, { catalog, loader, resolver, failures }) {
  const node = catalog.modelIn(file.file);
  const definition = failures.catching(file.file, () => readDefinition(file, loader.load(file.file)));
  const inputs = definition ? resolver.resolve(file.file, definition, node) : [];
  return { ...file, node, definition, inputs };
}
function readDefinition({ kind, file }, exports) {
  const definition = definitionOf(exports.default);
  if (definition?.kind === kind) return definition;
  const place = { file, line: 1 };
  if (definition !== void 0) {
    const cause2 = `A file in the ${kind} paths exports a ${definition.kind}.`;
    fail(cause2, `Write ${kind}(...) instead, or move the file to the ${definition.kind} paths.`, place);
  }
  const cause = "default" in exports ? `The default export is not a ${kind}.` : "The file has no default export.";
  const named = Object.keys(exports).find((name) => definitionOf(exports[name]) !== void 0);
  const fix = `Write: export default ${named ?? `${kind}({ ... }, (tables) => ...)`}`;
  return fail(cause, named ? fix : `${fix}
If this is a helper, rename it to _${basename3(file)}.`, place);
}
function findDuplicateTests(tests, sqlTests, projectDir) {
  const fileByName = new Map(sqlTests.map((file) => [basename3(file).replace(/\.sql$/i, ""), file]));
  return tests.flatMap(({ name, file }) => {
    const other = fileByName.get(name);
    if (other === void 0) {
      fileByName.set(name, file);
      return [];
    }
    const cause = `The test "${name}" has the same name as ${relative2(projectDir, other)}:1.`;
    return error(cause, "Rename or remove one of them: dbt needs each name once.", { file, line: 1 });
  });
}

// src/precompile/loader/loader.ts
import { Console } from "node:console";
import { realpathSync as realpathSync2 } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname as dirname2 } from "node:path";
import { pathToFileURL } from "node:url";

// src/precompile/loader/compile-module.ts
var import_sucrase = __toESM(require_dist(), 1);
import { compileFunction } from "node:vm";

// src/precompile/loader/instrument.ts
var import_acorn = __toESM(require_acorn(), 1);

// node_modules/acorn-walk/dist/walk.mjs
function simple(node, visitors, baseVisitor, state, override) {
  if (!baseVisitor) {
    baseVisitor = base;
  }
  (function c(node2, st, override2) {
    var type = override2 || node2.type;
    visitNode(baseVisitor, type, node2, st, c);
    if (visitors[type]) {
      visitors[type](node2, st);
    }
  })(node, state, override);
}
function skipThrough(node, st, c) {
  c(node, st);
}
function ignore(_node, _st, _c) {
}
function visitNode(baseVisitor, type, node, st, c) {
  if (baseVisitor[type] == null) {
    throw new Error("No walker function defined for node type " + type);
  }
  baseVisitor[type](node, st, c);
}
var base = {};
base.Program = base.BlockStatement = base.StaticBlock = function(node, st, c) {
  for (var i = 0, list2 = node.body; i < list2.length; i += 1) {
    var stmt = list2[i];
    c(stmt, st, "Statement");
  }
};
base.Statement = skipThrough;
base.EmptyStatement = ignore;
base.ExpressionStatement = base.ParenthesizedExpression = base.ChainExpression = function(node, st, c) {
  return c(node.expression, st, "Expression");
};
base.IfStatement = function(node, st, c) {
  c(node.test, st, "Expression");
  c(node.consequent, st, "Statement");
  if (node.alternate) {
    c(node.alternate, st, "Statement");
  }
};
base.LabeledStatement = function(node, st, c) {
  return c(node.body, st, "Statement");
};
base.BreakStatement = base.ContinueStatement = ignore;
base.WithStatement = function(node, st, c) {
  c(node.object, st, "Expression");
  c(node.body, st, "Statement");
};
base.SwitchStatement = function(node, st, c) {
  c(node.discriminant, st, "Expression");
  for (var i = 0, list2 = node.cases; i < list2.length; i += 1) {
    var cs = list2[i];
    c(cs, st);
  }
};
base.SwitchCase = function(node, st, c) {
  if (node.test) {
    c(node.test, st, "Expression");
  }
  for (var i = 0, list2 = node.consequent; i < list2.length; i += 1) {
    var cons = list2[i];
    c(cons, st, "Statement");
  }
};
base.ReturnStatement = base.YieldExpression = base.AwaitExpression = function(node, st, c) {
  if (node.argument) {
    c(node.argument, st, "Expression");
  }
};
base.ThrowStatement = base.SpreadElement = function(node, st, c) {
  return c(node.argument, st, "Expression");
};
base.TryStatement = function(node, st, c) {
  c(node.block, st, "Statement");
  if (node.handler) {
    c(node.handler, st);
  }
  if (node.finalizer) {
    c(node.finalizer, st, "Statement");
  }
};
base.CatchClause = function(node, st, c) {
  if (node.param) {
    c(node.param, st, "Pattern");
  }
  c(node.body, st, "Statement");
};
base.WhileStatement = base.DoWhileStatement = function(node, st, c) {
  c(node.test, st, "Expression");
  c(node.body, st, "Statement");
};
base.ForStatement = function(node, st, c) {
  if (node.init) {
    c(node.init, st, "ForInit");
  }
  if (node.test) {
    c(node.test, st, "Expression");
  }
  if (node.update) {
    c(node.update, st, "Expression");
  }
  c(node.body, st, "Statement");
};
base.ForInStatement = base.ForOfStatement = function(node, st, c) {
  c(node.left, st, "ForInit");
  c(node.right, st, "Expression");
  c(node.body, st, "Statement");
};
base.ForInit = function(node, st, c) {
  if (node.type === "VariableDeclaration") {
    c(node, st);
  } else {
    c(node, st, "Expression");
  }
};
base.DebuggerStatement = ignore;
base.FunctionDeclaration = function(node, st, c) {
  return c(node, st, "Function");
};
base.VariableDeclaration = function(node, st, c) {
  for (var i = 0, list2 = node.declarations; i < list2.length; i += 1) {
    var decl = list2[i];
    c(decl, st);
  }
};
base.VariableDeclarator = function(node, st, c) {
  c(node.id, st, "Pattern");
  if (node.init) {
    c(node.init, st, "Expression");
  }
};
base.Function = function(node, st, c) {
  if (node.id) {
    c(node.id, st, "Pattern");
  }
  for (var i = 0, list2 = node.params; i < list2.length; i += 1) {
    var param = list2[i];
    c(param, st, "Pattern");
  }
  c(node.body, st, node.expression ? "Expression" : "Statement");
};
base.Pattern = function(node, st, c) {
  if (node.type === "Identifier") {
    c(node, st, "VariablePattern");
  } else if (node.type === "MemberExpression") {
    c(node, st, "MemberPattern");
  } else {
    c(node, st);
  }
};
base.VariablePattern = ignore;
base.MemberPattern = skipThrough;
base.RestElement = function(node, st, c) {
  return c(node.argument, st, "Pattern");
};
base.ArrayPattern = function(node, st, c) {
  for (var i = 0, list2 = node.elements; i < list2.length; i += 1) {
    var elt = list2[i];
    if (elt) {
      c(elt, st, "Pattern");
    }
  }
};
base.ObjectPattern = function(node, st, c) {
  for (var i = 0, list2 = node.properties; i < list2.length; i += 1) {
    var prop = list2[i];
    if (prop.type === "Property") {
      if (prop.computed) {
        c(prop.key, st, "Expression");
      }
      c(prop.value, st, "Pattern");
    } else if (prop.type === "RestElement") {
      c(prop.argument, st, "Pattern");
    }
  }
};
base.Expression = skipThrough;
base.ThisExpression = base.Super = base.MetaProperty = ignore;
base.ArrayExpression = function(node, st, c) {
  for (var i = 0, list2 = node.elements; i < list2.length; i += 1) {
    var elt = list2[i];
    if (elt) {
      c(elt, st, "Expression");
    }
  }
};
base.ObjectExpression = function(node, st, c) {
  for (var i = 0, list2 = node.properties; i < list2.length; i += 1) {
    var prop = list2[i];
    c(prop, st);
  }
};
base.FunctionExpression = base.ArrowFunctionExpression = base.FunctionDeclaration;
base.SequenceExpression = function(node, st, c) {
  for (var i = 0, list2 = node.expressions; i < list2.length; i += 1) {
    var expr = list2[i];
    c(expr, st, "Expression");
  }
};
base.TemplateLiteral = function(node, st, c) {
  for (var i = 0, list2 = node.quasis; i < list2.length; i += 1) {
    var quasi = list2[i];
    c(quasi, st);
  }
  for (var i$1 = 0, list$1 = node.expressions; i$1 < list$1.length; i$1 += 1) {
    var expr = list$1[i$1];
    c(expr, st, "Expression");
  }
};
base.TemplateElement = ignore;
base.UnaryExpression = base.UpdateExpression = function(node, st, c) {
  c(node.argument, st, "Expression");
};
base.BinaryExpression = base.LogicalExpression = function(node, st, c) {
  c(node.left, st, "Expression");
  c(node.right, st, "Expression");
};
base.AssignmentExpression = base.AssignmentPattern = function(node, st, c) {
  c(node.left, st, "Pattern");
  c(node.right, st, "Expression");
};
base.ConditionalExpression = function(node, st, c) {
  c(node.test, st, "Expression");
  c(node.consequent, st, "Expression");
  c(node.alternate, st, "Expression");
};
base.NewExpression = base.CallExpression = function(node, st, c) {
  c(node.callee, st, "Expression");
  if (node.arguments) {
    for (var i = 0, list2 = node.arguments; i < list2.length; i += 1) {
      var arg = list2[i];
      c(arg, st, "Expression");
    }
  }
};
base.MemberExpression = function(node, st, c) {
  c(node.object, st, "Expression");
  if (node.computed) {
    c(node.property, st, "Expression");
  }
};
base.ExportNamedDeclaration = base.ExportDefaultDeclaration = function(node, st, c) {
  if (node.declaration) {
    c(node.declaration, st, node.type === "ExportNamedDeclaration" || node.declaration.id ? "Statement" : "Expression");
  }
  if (node.source) {
    c(node.source, st, "Expression");
  }
  if (node.attributes) {
    for (var i = 0, list2 = node.attributes; i < list2.length; i += 1) {
      var attr = list2[i];
      c(attr, st);
    }
  }
};
base.ExportAllDeclaration = function(node, st, c) {
  if (node.exported) {
    c(node.exported, st);
  }
  c(node.source, st, "Expression");
  if (node.attributes) {
    for (var i = 0, list2 = node.attributes; i < list2.length; i += 1) {
      var attr = list2[i];
      c(attr, st);
    }
  }
};
base.ImportAttribute = function(node, st, c) {
  c(node.value, st, "Expression");
};
base.ImportDeclaration = function(node, st, c) {
  for (var i = 0, list2 = node.specifiers; i < list2.length; i += 1) {
    var spec = list2[i];
    c(spec, st);
  }
  c(node.source, st, "Expression");
  if (node.attributes) {
    for (var i$1 = 0, list$1 = node.attributes; i$1 < list$1.length; i$1 += 1) {
      var attr = list$1[i$1];
      c(attr, st);
    }
  }
};
base.ImportExpression = function(node, st, c) {
  c(node.source, st, "Expression");
  if (node.options) {
    c(node.options, st, "Expression");
  }
};
base.ImportSpecifier = base.ImportDefaultSpecifier = base.ImportNamespaceSpecifier = base.Identifier = base.PrivateIdentifier = base.Literal = ignore;
base.TaggedTemplateExpression = function(node, st, c) {
  c(node.tag, st, "Expression");
  c(node.quasi, st, "Expression");
};
base.ClassDeclaration = base.ClassExpression = function(node, st, c) {
  return c(node, st, "Class");
};
base.Class = function(node, st, c) {
  if (node.id) {
    c(node.id, st, "Pattern");
  }
  if (node.superClass) {
    c(node.superClass, st, "Expression");
  }
  c(node.body, st);
};
base.ClassBody = function(node, st, c) {
  for (var i = 0, list2 = node.body; i < list2.length; i += 1) {
    var elt = list2[i];
    c(elt, st);
  }
};
base.MethodDefinition = base.PropertyDefinition = base.Property = function(node, st, c) {
  if (node.computed) {
    c(node.key, st, "Expression");
  }
  if (node.value) {
    c(node.value, st, "Expression");
  }
};

// src/precompile/loader/instrument.ts
var GUARD = "__dbtTsGuard";
var IMPORT_META = "__dbtTsMeta";
var MAY_NEED_EDITS = /&&|\|\||[!?]|==|\b(?:if|while|for|switch|import)\s*[(./]/;
var EQUALITY = /* @__PURE__ */ new Set(["==", "!=", "===", "!=="]);
var SAFE_TO_READ_TWICE = /^[\w$.[\]]+$/;
function instrument(code) {
  if (!MAY_NEED_EDITS.test(code)) return code;
  const program = (0, import_acorn.parse)(code, {
    ecmaVersion: "latest",
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true
  });
  let done = 0;
  let result = "";
  for (const edit of findEdits(program, code)) {
    result += code.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + code.slice(done);
}
function findEdits(program, code) {
  const openings = [];
  const others = [];
  const wrap = ({ start, end }, before, after) => {
    openings.push({ start, end: start, text: ` ${before}` });
    others.push({ start: end, end, text: after });
  };
  const guard2 = (node, syntax) => {
    if (node) wrap(node, `${GUARD}((`, `), "${syntax}")`);
  };
  const guardOwner = (node) => {
    if (node.type === "MemberExpression" && node.object.type !== "Super") guard2(node.object, "=== undefined");
  };
  simple(program, {
    LogicalExpression: ({ operator, left }) => guard2(left, operator),
    UnaryExpression: (node) => node.operator === "!" && guard2(node.argument, "!"),
    ConditionalExpression: (node) => guard2(node.test, "?:"),
    IfStatement: (node) => guard2(node.test, "if"),
    WhileStatement: (node) => guard2(node.test, "loop"),
    DoWhileStatement: (node) => guard2(node.test, "loop"),
    ForStatement: (node) => guard2(node.test, "loop"),
    SwitchStatement: (node) => guard2(node.discriminant, "switch"),
    BinaryExpression: ({ operator, left, right }) => {
      if (!EQUALITY.has(operator)) return;
      for (const side of [left, right]) {
        if (isUndefined(left) || isUndefined(right)) guardOwner(side);
        else guard2(side, isNull(left) || isNull(right) ? "=== null" : "===");
      }
    },
    AssignmentExpression: (node) => {
      const operator = node.operator.slice(0, -1);
      const target = code.slice(node.left.start, node.left.end);
      if (!["&&", "||", "??"].includes(operator) || !SAFE_TO_READ_TWICE.test(target)) return;
      wrap(node, `${target} = ${GUARD}(${target}, "${operator}") ${operator} (`, ")");
    },
    MetaProperty: ({ meta, start, end }) => meta.name === "import" && others.push({ start, end, text: IMPORT_META })
  });
  return [...openings.reverse(), ...others].sort((a, b) => a.start - b.start);
}
function isUndefined(node) {
  return node.type === "Identifier" && node.name === "undefined";
}
function isNull(node) {
  return node.type === "Literal" && node.raw === "null";
}

// src/precompile/loader/compile-module.ts
var SCOPE_NAMES = ["exports", "require", "module", "__filename", "__dirname", "console", GUARD, IMPORT_META];
var NAMESPACE_IMPORT = /\*\s*as\s+[\w$]+\s+from\s*["']([^"']+)["']/g;
function isTypeScript(file) {
  return /\.[cm]?ts$/.test(file);
}
function compileModule(file, source) {
  try {
    const { code } = (0, import_sucrase.transform)(source.replace(/^#!/, "//"), {
      transforms: isTypeScript(file) ? ["typescript", "imports"] : ["imports"],
      disableESTransforms: true
    });
    const run2 = compileFunction(`"use strict"; {${instrument(code)}
}`, SCOPE_NAMES, { filename: file });
    const namespaceImports = Array.from(source.matchAll(NAMESPACE_IMPORT), (match) => match[1] ?? "");
    return { source, run: run2, namespaceImports };
  } catch (thrown) {
    return failToParse(file, source, thrown);
  }
}
function failToParse(file, source, { name, message, loc, stack }) {
  const place = { file, line: loc?.line ?? Number(stack?.match(/^.*:(\d+)\n/)?.[1] ?? 1) };
  if (source.includes("\0")) fail("The file is not UTF-8 text.", "Save it with the encoding UTF-8.", { file, line: 1 });
  if (name === "RangeError") fail("The code is nested too deeply to read.", "Give its inner parts names.", place);
  if (message.startsWith("await is only valid")) {
    const fix2 = "Models and their helpers load synchronously. Remove it, and use functions such as readFileSync.";
    fail("`await` stands outside an async function.", fix2, place);
  }
  const fix = "Look on this line and just before it for a missing bracket, comma or quote.";
  return fail(`Syntax error: ${message.replace(/ \(\d+:\d+\)$/, "")}.`, fix, place);
}

// src/precompile/loader/resolve-import.ts
var import_exsolve = __toESM(require_exsolve(), 1);
var import_get_tsconfig = __toESM(require_get_tsconfig(), 1);
import { readFileSync as readFileSync3, realpathSync } from "node:fs";
import { isAbsolute, join as join2, resolve, sep as sep2 } from "node:path";
var LIBRARY_NAME = "dbt-ts";
var SUFFIXES = ["", ".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json", `${sep2}index.ts`, `${sep2}index.js`];
var PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
function resolveImport(specifier, dir) {
  if (specifier.startsWith(".") || isAbsolute(specifier)) {
    return findFile(resolve(dir, specifier)) ?? fail(`There is no file "${specifier}" to import.`, "Correct the path, which starts from the importing file.");
  }
  return findThroughTsconfig(specifier, dir) ?? findInPackages(specifier, dir) ?? fail(
    `The package "${specifier}" is not installed.`,
    'Install it with npm (in a workflow, run `npm ci` first). For a file of your own, start the path with "./".'
  );
}
function isModelCode(file) {
  const packageDir = file.match(PACKAGE_FOLDER)?.[0];
  if (packageDir === void 0 || isTypeScript(file)) return true;
  const manifest = join2(packageDir, "package.json");
  return isFile(manifest) && readFileSync3(manifest, "utf8").includes(`"${LIBRARY_NAME}"`);
}
function findFile(path) {
  const candidates = [path.replace(/\.([cm]?)js$/, ".$1ts"), ...SUFFIXES.map((suffix) => path + suffix)];
  const file = candidates.find(isFile);
  return file && realpathSync.native(file);
}
function findThroughTsconfig(specifier, dir) {
  const tsconfig = PACKAGE_FOLDER.test(dir) ? null : (0, import_get_tsconfig.getTsconfig)(dir);
  const paths = (tsconfig && (0, import_get_tsconfig.createPathsMatcher)(tsconfig)?.(specifier)) ?? [];
  return paths.map(findFile).find((file) => file !== void 0 && !file.endsWith(".d.ts"));
}
function findInPackages(specifier, dir) {
  const options = { from: dir + sep2, extensions: [".js", ".json"], suffixes: ["", "/index"], cache: false, try: true };
  return (0, import_exsolve.resolveModulePath)(specifier, { ...options, conditions: ["node", "require"] }) ?? (0, import_exsolve.resolveModulePath)(specifier, { ...options, conditions: ["node", "import"] });
}

// src/precompile/loader/loader.ts
var PROBED_NAMES = /* @__PURE__ */ new Set(["__esModule", "then", "toJSON"]);
var Loader = class {
  /** Every file of model code that was read, as stack traces name it. */
  files = /* @__PURE__ */ new Set();
  /** The folders that those files really are in. */
  folders = /* @__PURE__ */ new Set();
  /** Files that Node loaded, which it keeps for the life of the process. */
  packageFiles = /* @__PURE__ */ new Set();
  #options;
  #library;
  /** By real path, and by the path that it was asked for under. */
  #modules = /* @__PURE__ */ new Map();
  #resolved = /* @__PURE__ */ new Map();
  // Standard output belongs to the command's result.
  #console = new Console(process.stderr);
  constructor(options) {
    this.#options = options;
    this.#library = loaded(markAsEsModule({ ...options.library }));
  }
  /** The file's exports. Throws whatever the file or its imports throw. */
  load(file) {
    return this.#module(file, realpathSync2.native(file)).exports;
  }
  /** The code of a loaded file, then of all that it imports, however indirectly. Undefined stands for what has none. */
  codeOf(file) {
    const reached = /* @__PURE__ */ new Set([this.#modules.get(file)]);
    for (const module of reached) for (const imported of module?.imports ?? []) reached.add(imported);
    return Array.from(reached, (module) => module?.code);
  }
  #module(file, realFile) {
    let module = this.#modules.get(realFile);
    if (module === void 0) {
      module = { exports: {}, loading: true, imports: [] };
      this.#modules.set(realFile, module);
      try {
        this.#run(module, file, dirname2(realFile));
      } catch (thrown) {
        module.failure = { thrown };
      }
      module.loading = false;
    }
    this.#modules.set(file, module);
    if (module.failure) throw module.failure.thrown;
    return module;
  }
  #run(module, file, dir) {
    this.files.add(file);
    this.folders.add(dir);
    const source = readText(file);
    if (file.endsWith(".json")) {
      module.exports = parseJson(file, source);
      return;
    }
    const known = this.#options.compiled?.get(file);
    const compiled = known?.source === source ? known : compileModule(file, source);
    this.#options.compiled?.set(file, compiled);
    module.code = compiled;
    const require2 = (specifier) => {
      const imported = this.#import(specifier, file, dir);
      if (imported !== this.#library) module.imports.push(imported);
      const isOurs = imported.code !== void 0 || imported === this.#library;
      const isEsModule = isOurs && imported.exports?.__esModule === true;
      return isEsModule && !compiled.namespaceImports.includes(specifier) ? refuseMissingNames(imported, specifier) : imported.exports;
    };
    const meta = {
      dirname: dir,
      filename: file,
      get url() {
        return pathToFileURL(file).href;
      }
    };
    compiled.run.call(
      module.exports,
      module.exports,
      require2,
      module,
      file,
      dir,
      this.#console,
      this.#options.guard,
      meta
    );
  }
  #import(specifier, importer, dir) {
    if (specifier === LIBRARY_NAME) return this.#library;
    if (isBuiltin(specifier)) return loaded(createRequire(importer)(specifier));
    const { file, isModelCode: isModelCode2 } = this.#resolve(specifier, dir);
    if (isModelCode2) return this.#module(file, file);
    this.packageFiles.add(file);
    return loaded(createRequire(importer)(file));
  }
  #resolve(specifier, dir) {
    const key = `${dir}\0${specifier}`;
    let resolved = this.#resolved.get(key);
    if (resolved === void 0) {
      const file = resolveImport(specifier, dir);
      resolved = { file, isModelCode: isModelCode(file) };
      this.#resolved.set(key, resolved);
    }
    return resolved;
  }
};
function loaded(exports) {
  return { exports, loading: false, imports: [] };
}
function markAsEsModule(exports) {
  return Object.defineProperty(exports, "__esModule", { value: true });
}
function refuseMissingNames(module, specifier) {
  return new Proxy(module.exports, {
    get(exports, name) {
      if (name in exports || typeof name === "symbol" || PROBED_NAMES.has(name)) return exports[name];
      if (module.loading) {
        const fix = "Move what both files need into a third.";
        fail(`"${name}" is used before "${specifier}" has set it, since the files import each other.`, fix);
      }
      return fail(`"${specifier}" does not export "${name}".`, suggestName(name, Object.keys(exports)));
    }
  });
}
function parseJson(file, source) {
  try {
    return JSON.parse(source);
  } catch (thrown) {
    const { message } = thrown;
    const line = source.slice(0, Number(message.match(/position (\d+)/)?.[1] ?? 0)).split("\n").length;
    const fix = "JSON takes no comments or trailing commas.";
    return fail(`The file is not valid JSON: ${message}.`, fix, { file, line });
  }
}

// src/precompile/loader/surroundings.ts
var STACK_FRAMES = 100;
function runModelCode(env, run2) {
  const outer = { env: process.env, stackTraceLimit: Error.stackTraceLimit };
  process.env = { ...env };
  Error.stackTraceLimit = STACK_FRAMES;
  try {
    return run2();
  } finally {
    process.env = outer.env;
    Error.stackTraceLimit = outer.stackTraceLimit;
  }
}

// src/precompile/order.ts
function orderByParents(starts, parentsOf2, matters) {
  const order = [];
  const cycles = [];
  const seen = /* @__PURE__ */ new Set();
  const inCycle = /* @__PURE__ */ new Set();
  const path = [];
  const depthOnPath = /* @__PURE__ */ new Map();
  const visit = (node) => {
    const depth = depthOnPath.get(node);
    if (depth !== void 0 && !inCycle.has(node)) {
      const cycle = path.slice(depth).map((step) => step.node);
      if (!matters(cycle) || cycle.some((member2) => inCycle.has(member2))) return;
      cycles.push(cycle);
      for (const member2 of cycle) inCycle.add(member2);
    }
    if (seen.has(node)) return;
    seen.add(node);
    depthOnPath.set(node, path.length);
    path.push({ node, pending: parentsOf2(node).values() });
  };
  for (const start of starts) {
    visit(start);
    for (let step = path.at(-1); step !== void 0; step = path.at(-1)) {
      const parent = step.pending.next();
      if (parent.done) {
        path.pop();
        depthOnPath.delete(step.node);
        order.push(step.node);
      } else visit(parent.value);
    }
  }
  return { order, cycles };
}

// src/precompile/model-graph.ts
var LONGEST_PATH_SHOWN = 20;
var UNCERTAIN = /\{%[-+]?\s*(?:if|for|raw|macro|call)\b.*\{%[-+]?\s*end/s;
var PLAIN_REF = /\{\{-?\s*ref\(\s*(?:["'](\w+)["']\s*,\s*)?["'](\w+)["']\s*\)\s*-?\}\}/g;
function orderModels(models, catalog, problems) {
  const byNode = new Map(models.flatMap((model) => model.node ? [[model.node, model]] : []));
  const { order, cycles } = orderByParents(
    [...byNode.keys()],
    (node) => byNode.get(node)?.inputs.filter((input) => input !== void 0) ?? certainParents(node, catalog),
    (cycle) => cycle.some((node) => node.isTypeScript)
  );
  problems.push(...cycles.map((cycle) => describeCycle(cycle, byNode)));
  return [...order.flatMap((node) => byNode.get(node) ?? []), ...models.filter(({ node }) => node === void 0)];
}
function certainParents(node, catalog) {
  const sql = node.kind === "model" && node.file.endsWith(".sql") ? attempt(() => readText(node.file)) : "";
  if (isDiagnostic(sql)) return [];
  return Array.from(sql.replace(JINJA_COMMENT, "").replace(UNCERTAIN, "").matchAll(PLAIN_REF)).flatMap(
    ([, packageName, name = ""]) => {
      const parent = catalog.resolveRef({ name, package: packageName }, { file: node.file });
      return isDiagnostic(parent) ? [] : parent;
    }
  );
}
function describeCycle(cycle, byNode) {
  const start = cycle.findIndex((node) => node.isTypeScript);
  const path = [...cycle.slice(start), ...cycle.slice(0, start + 1)];
  const model = path[0] && byNode.get(path[0]);
  const input = model?.definition?.inputs[model.inputs.indexOf(path[1])];
  const place = model && input && placeOfInput(input, model.file);
  const names = path.map((node) => fullName(node) + (node.version === void 0 ? "" : `.v${node.version}`));
  if (cycle.length === 1) {
    const fix2 = "An incremental model gets its own table as `existing`: (tables, { existing }) => ...";
    return error(`The model reads itself: ${names.join(" -> ")}.`, fix2, place);
  }
  const hidden = names.length - LONGEST_PATH_SHOWN;
  const shown = hidden > 1 ? names.toSpliced(LONGEST_PATH_SHOWN / 2, hidden, `(${hidden} more)`) : names;
  const fix = "Remove one of these refs, or move what both ends need into a model of its own.";
  return error(`Models read each other in a cycle: ${shown.join(" -> ")}.`, fix, place);
}

// src/precompile/compile-project.ts
function compileProject(project, files, orphanedSql, options) {
  const problems = [];
  const dialects = collecting(problems, () => chooseDialects(project, options.dialect));
  const read = () => readCatalog(project, files, orphanedSql, dialects);
  const catalog = options.memory?.catalog([...files.typeScript.map(({ file }) => file), ...orphanedSql], read) ?? read();
  problems.push(...catalog.diagnostics, ...findRootTestDuplicates(project, files, orphanedSql));
  const letterCase = readLetterCase(project, dialects?.current ?? duckdb, problems);
  const resolver = new InputResolver(catalog, dialects?.ofTypes ?? duckdb, letterCase, problems);
  const loader = new Loader({ library: src_exports, guard, compiled: options.memory?.compiled });
  const failures = new Failures(project.dir, loader.files);
  const context = { catalog, dialects, letterCase, withLineage: options.lineage === true, failures };
  const compile = (model, definition, inputs) => {
    const anew = () => compileModel(model, definition, inputs, context);
    return options.memory ? options.memory.model(model.file, loader, Object.values(inputs), anew) : anew();
  };
  const { models, compiled } = runModelCode(project.env, () => {
    const models2 = files.typeScript.map((file) => loadModel(file, { catalog, loader, resolver, failures }));
    const ordered = orderModels(models2, catalog, problems);
    return { models: models2, compiled: compileInOrder(ordered, resolver, dialects !== void 0, compile) };
  });
  options.memory?.noteLoaded(loader);
  for (const { diagnostics } of compiled.values()) problems.push(...diagnostics);
  const columnsOf = (node) => node.isTypeScript ? compiled.get(node.file)?.columns ?? [] : resolver.declaredColumns(node);
  const warnings = options.dryRun ? [] : writeEditorFiles(project.dir, declarationsText(catalog, columnsOf));
  return {
    // Without a model to compile, whatever is wrong with the project is dbt's to report.
    diagnostics: [...models.length > 0 ? problems : [], ...failures.diagnostics(), ...warnings],
    models: models.map((model) => describeModel(model, compiled.get(model.file), catalog)),
    sqlByFile: new Map([...compiled].flatMap(([file, { sql }]) => sql === void 0 ? [] : [[file, sql]])),
    dialect: dialects?.current.name
  };
}
function guard(value, syntax) {
  return syntax === "=== undefined" ? guardRowFallback(value) : guardCondition(value, syntax);
}
function readCatalog(project, files, orphanedSql, dialects) {
  const adapters = dialects?.ofTypes.adapterTypes ?? [];
  const targetHasTheTypes = !isDiagnostic(project.target) && adapters.includes(project.target.type);
  return loadCatalog(project, files, { orphanedSql, adapter: targetHasTheTypes ? void 0 : adapters[0] });
}
function findRootTestDuplicates(project, files, orphanedSql) {
  const isTest = (file) => project.testPaths.some((dir) => file.startsWith(dir + sep3));
  return findDuplicateTests(
    files.typeScript.filter(({ kind, file }) => kind === "test" && isTest(file)),
    files.otherSql.filter((file) => isTest(file) && !orphanedSql.includes(file)),
    project.dir
  );
}
function compileInOrder(models, resolver, hasDialect, compile) {
  const compiled = /* @__PURE__ */ new Map();
  const isSure = ({ type }) => hasDialect || type.kind !== "opaque";
  for (const model of models) {
    const { definition } = model;
    if (definition === void 0) continue;
    const inputs = definition.inputs.flatMap(({ alias }, index) => {
      const node = model.inputs[index];
      const columns = node && (node.isTypeScript ? compiled.get(node.file)?.columns : resolver.readableColumns(node));
      return columns?.every(isSure) ? [[alias, columns]] : [];
    });
    if (inputs.length < definition.inputs.length) continue;
    const result = compile(model, definition, Object.fromEntries(inputs));
    if (result !== void 0) compiled.set(model.file, result);
  }
  return compiled;
}
function describeModel(model, compiled, catalog) {
  const { name, node, file, sqlFile } = model;
  const owner = node ?? catalog.nodes.find(({ package: { isRoot, dir } }) => !isRoot && file.startsWith(dir + sep3));
  return {
    name,
    uniqueId: node?.uniqueId ?? `test.${(owner?.package ?? catalog.root).name}.${name}`,
    sourceFile: file,
    sqlFile,
    inputs: [...new Set(model.inputs.flatMap((input) => input?.uniqueId ?? []))],
    lineage: compiled?.lineage
  };
}
export {
  compileProject
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  diffArrays
} from "./chunk-VLTQBF6M.js";
import {
  require_acorn,
  require_sucrase
} from "./chunk-4V2JJRUM.js";
import {
  orderByParents
} from "./chunk-L6K4QS3V.js";
import {
  chooseDialects,
  declaredOn,
  disagreement,
  readCatalog,
  readLetterCase
} from "./chunk-DUTDQ2SA.js";
import {
  describeNode,
  fullName,
  placeOfNode
} from "./chunk-E67VE6MB.js";
import "./chunk-E6SYN722.js";
import {
  loneCallsOf,
  stringArguments
} from "./chunk-QGLR7QRH.js";
import {
  applyChanges,
  readIfPresent
} from "./chunk-M7MSK2HH.js";
import {
  groupBy
} from "./chunk-Z7BYY7NK.js";
import "./chunk-HFTKRQS7.js";
import {
  ADAPTER_TYPES,
  Binding,
  DEFAULT_WAREHOUSE,
  Refusal,
  TooLong,
  atom,
  checkLength,
  columnNames,
  columnOf,
  expressionsIn,
  fits,
  foldName,
  hasRawSubquery,
  identifier,
  indent,
  isForeign,
  isOrdinaryName,
  list,
  live,
  loose,
  mayBeWindow,
  mayReturnSet,
  mentionedColumns,
  parseDeclaredType,
  printConfig,
  printExpression,
  printFlag,
  printRaw,
  printTarget,
  rawOperand,
  refuse,
  restoreLines,
  selectFrom,
  sourcesOf,
  supported,
  toTemplate,
  typed,
  uncast,
  unquoted,
  within
} from "./chunk-AMQY6J3I.js";
import "./chunk-FQA5U2KP.js";
import "./chunk-NUY2NEEG.js";
import {
  makeStateFolder
} from "./chunk-UOZFOAJG.js";
import {
  WORK_DIR
} from "./chunk-7NJLOXE5.js";
import {
  ColumnHandle,
  ExistingHandle,
  Groups,
  HAS_DEFAULT,
  MAX_STEPS,
  TOO_MANY_STEPS,
  TableHandle,
  WHOLE_ROW,
  aggregate,
  call,
  captureStack,
  cast,
  conform,
  constant,
  definitionOf,
  describe,
  expectUse,
  forEachBranch,
  guardAnswer,
  guardOwner,
  guardTest,
  installMethods,
  isProbe,
  keptCast,
  literal,
  noteRefusal,
  passThrough,
  placeOf,
  project,
  refuse as refuse2,
  reject,
  rejectPromise,
  selectExisting,
  src_exports,
  takingNotes,
  toTable,
  withoutOrigins
} from "./chunk-LAZKYPEX.js";
import {
  freeName
} from "./chunk-QU57727Y.js";
import {
  conjuncts,
  expressionsOf,
  isAggregate,
  isRelation,
  leavesOf,
  mapOperands,
  operandsOf,
  parentsOf,
  someNode,
  stepsOf
} from "./chunk-DXWCKG5F.js";
import {
  BIGINT,
  BOOLEAN,
  fieldsIn,
  formatType,
  isNumber,
  isSameType,
  isTemporal
} from "./chunk-X3OU234P.js";
import "./chunk-QJAONJSO.js";
import "./chunk-SBTS7BMN.js";
import "./chunk-JJ32ULVT.js";
import {
  headerLine
} from "./chunk-TWQS5W6H.js";
import "./chunk-4SY4ZA23.js";
import "./chunk-UCTDHNDZ.js";
import {
  attempt,
  collecting,
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import "./chunk-DYCFUWQO.js";
import {
  findUpwards,
  isFile
} from "./chunk-GDNGTRW2.js";
import {
  readText
} from "./chunk-TOEMONUQ.js";
import {
  listNames,
  suggestName
} from "./chunk-VE7AZKXN.js";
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
  const fields = fieldsIn(type)?.map((field) => `${JSON.stringify(field.name)}: ${columnTypeText(field.type)}`);
  if (fields) return `StructColumn<{ ${fields.join("; ")} }>`;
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
  const imports = [
    ...new Set([...usedTypes].flatMap((type) => type.replace(/"(?:\\.|[^"\\])*"/g, "").match(/\w+/g) ?? []))
  ].sort();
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
import { basename, dirname, join } from "node:path";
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
  return [basename(index), ...api].map((path) => ({
    file: join(copyDir, path),
    after: readFileSync(join(dirname(index), path), "utf8")
  }));
}

// src/precompile/load-models.ts
import { basename as basename2, relative } from "node:path";

// src/language/guards/loss.ts
var LOST_STEP = [
  "This step is built, but nothing uses it.",
  "A step gives a new table, and leaves the old one as it is. Return it, chain the next step on it, or remove it."
];
var LOST_CONDITION = [
  "This condition is built, but nothing uses it.",
  "JavaScript cannot test it, and and() or or() give a new one. Pass it to filter(), when(), and() or or(), or remove it."
];
var LOST_COLUMN = [
  "This column is built, but nothing uses it.",
  "A method gives a new column, and leaves the old one as it is. Use what it gives, as in total = total.add(a)."
];
function guardLoading(load) {
  const [result, { refusals }] = takingNotes(load);
  if (refusals.length > 0) throw refusals[0];
  return result;
}
function guardEvaluation(evaluate2) {
  const [result, { refusals, awaitingUse }] = takingNotes(evaluate2);
  if (refusals.length > 0) throw refusals[0];
  for (const [{ value, isUsed }, origin] of awaitingUse) {
    if (isUsed) continue;
    const { type } = value;
    const [cause, fix] = type?.kind === void 0 ? LOST_STEP : type.kind === "boolean" ? LOST_CONDITION : LOST_COLUMN;
    reject(cause, fix, origin);
  }
  return result;
}
function allowUnused(value) {
  if (value instanceof ColumnHandle || value instanceof TableHandle) value.built.isUsed = true;
  else if (Array.isArray(value)) {
    for (const item of value) if (!Array.isArray(item)) allowUnused(item);
  }
  return value;
}
function guardDiscarded(value) {
  if (value instanceof ColumnHandle) {
    if (value.built.value.kind !== "column") expectUse(value.built);
  } else if (value instanceof Groups) refuse2(...LOST_STEP);
  else if (definitionOf(value) !== void 0) {
    refuse2("This gives a new model, which nothing uses.", "Write export default model(...).config({ ... }).");
  }
}

// src/precompile/load-models.ts
function loadModel(file, { catalog, loader, resolver, failures }) {
  const node = catalog.modelIn(file.file);
  const definition = failures.catching(
    file.file,
    () => readDefinition(
      file,
      guardLoading(() => loader.load(file.file))
    )
  );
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
If this is a helper, rename it to _${basename2(file)}.`, place);
}
function findDuplicateTests(tests, sqlTests, projectDir) {
  const fileByName = new Map(sqlTests.map((file) => [basename2(file).replace(/\.sql$/i, ""), file]));
  return tests.flatMap(({ name, file }) => {
    const other = fileByName.get(name);
    if (other === void 0) {
      fileByName.set(name, file);
      return [];
    }
    const cause = `The test "${name}" has the same name as ${relative(projectDir, other)}:1.`;
    return error(cause, "Rename or remove one of them: dbt needs each name once.", { file, line: 1 });
  });
}

// src/language/lineage.ts
function unique(sources) {
  return [...new Set(sources)];
}
var Tracer = class {
  reads = /* @__PURE__ */ new Set();
  known = /* @__PURE__ */ new Map();
  traced = /* @__PURE__ */ new Map();
  recursions = /* @__PURE__ */ new Map();
  trace(step) {
    if (step.kind === "set" && step.loop) this.recursions.set(step.loop, step);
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
      case "previous":
        return this.ofColumn(this.recursions.get(step.loop), name);
      case "rawTable":
        return [...this.deciding(step), ...expressionsOf(step).flatMap(ofValue)];
      default:
        return this.ofColumn(parentsOf(step)[0], name);
    }
  }
};
function lineageOf(branches) {
  const tracer = new Tracer();
  const steps = [...new Set(branches.flatMap(stepsOf))];
  const rounds = steps.reduce((sum, step) => sum + (step.kind === "previous" ? step.columns.length : 0), 1);
  for (let round = 0; round < rounds; round++) for (const step of steps) tracer.trace(step);
  const columns = (branches[0]?.columns ?? []).map(({ name }) => ({
    name,
    from: unique(branches.flatMap((branch2) => tracer.ofColumn(branch2, name)))
  }));
  return { columns, reads: unique([...columns.flatMap(({ from }) => from), ...tracer.reads]) };
}

// src/sql/column-names.ts
var RENAME = "Give the column another name.";
function columnNamer(dialect, storedName, report) {
  const { maxBytes = Number.POSITIVE_INFINITY } = dialect.names;
  const identifiers = /* @__PURE__ */ new Map();
  return (name) => {
    let text = identifiers.get(name);
    if (text === void 0) {
      const stored = storedName(name);
      if (Buffer.byteLength(stored.warehouseName) > maxBytes) {
        report(`The column name "${name}" is longer than the ${maxBytes} bytes that ${dialect.title} keeps.`, RENAME);
      }
      const [forbidden] = dialect.names.forbidden?.exec(stored.warehouseName) ?? [];
      if (forbidden !== void 0) report(`${cannotHold(name, forbidden, dialect)}.`, RENAME);
      text = identifier(stored, dialect);
      identifiers.set(name, text);
    }
    return text;
  };
}
function cannotHold(name, character, { title }) {
  return `naming cannot be used on ${title}: the column name ${JSON.stringify(name)} cannot hold ${JSON.stringify(character)}`;
}
function checkTableNames(columns, config, dialect, report) {
  if (dialect.names.needsProperty === void 0) return;
  const { pattern, property, value } = dialect.names.needsProperty;
  const { materialized, tblproperties } = Object.fromEntries(config);
  const isStored = !(materialized?.kind === "constant" && ["view", "ephemeral"].includes(String(materialized.value)));
  const mayHaveProperty = tblproperties !== void 0 && (tblproperties.kind !== "map" || tblproperties.entries.some(([key]) => key === property));
  if (!isStored || mayHaveProperty) return;
  for (const { name } of columns) {
    const [character] = pattern.exec(name) ?? [];
    if (character === void 0) continue;
    report(
      `${cannotHold(name, character, dialect)} in a table without ${property}.`,
      `${RENAME} Or give the model's config tblproperties: { "${property}": "${value}" }, or materialized: "view".`
    );
  }
}
function foldedNames(names, dialects, place) {
  return dialects.flatMap((dialect) => {
    const changed = names.filter((name) => foldName(name, dialect) !== name);
    if (changed.length === 0) return [];
    const changes = listNames(changed.map((name) => `"${name}" as "${foldName(name, dialect)}"`));
    const fix = "To keep the spelling, add .quote() after model(...). Or use lower case and underscores.";
    return [warning(`${dialect.title} will store ${changes}.`, fix, place)];
  });
}

// src/precompile/check-yaml.ts
import { basename as basename3 } from "node:path";
function checkYaml(model, dialect) {
  const { node, declared, inferred, hasContract } = model;
  if (declared.length === 0 && !hasContract) return [];
  const source = basename3(node.file);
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

// src/precompile/output/dialect-guard.ts
function dialectGuard({ served, adapterTypes }) {
  const types2 = adapterTypes.map((type) => JSON.stringify(type)).join(", ");
  const message = `This SQL is for ${served.map(({ name }) => name).join(", ")}. Run dbt-ts precompile for this target.`;
  return `{% if execute and target.type not in [${types2}] %}{{ exceptions.raise_compiler_error("${message}") }}{% endif -%}`;
}

// src/language/evaluate.ts
function lastStepsOf(steps) {
  return [steps, ...steps.others ?? []].flatMap(
    ({ full, incremental }) => incremental ? [full, incremental] : [full]
  );
}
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
function differences(first, second, runs) {
  const names = new Set([...first, ...second].map(({ name }) => name));
  return [...names].flatMap((name) => {
    const [before, after] = [first, second].map((columns) => columns.find((field) => field.name === name)?.type);
    if (!before || !after) return [`"${name}" is only in the ${runs[before ? 0 : 1]} run`];
    return isSameType(before, after) ? [] : [`"${name}" is ${formatType(before)}, then ${formatType(after)}`];
  });
}
function evaluate(definition, inputs, ownColumn = (field) => ({ ...field, warehouseName: field.name, quoted: false })) {
  const [first, ...rest] = forEachBranch(() => evaluateBranch(definition, inputs, ownColumn), definition.origin);
  const { columns } = first;
  const names = columns.map(({ name }) => name);
  const unknown = definition.quoted?.find((name) => !names.includes(name));
  if (unknown !== void 0) {
    reject(
      `quote() names "${unknown}", which the model does not give.`,
      suggestName(unknown, names),
      definition.origin
    );
  }
  const others = rest.map(({ flags, full, incremental }) => {
    const found = differences(columns, full.columns, ["default", "other"]);
    if (found.length > 0) {
      const changed = flags.filter((flag) => flag.isOn !== flag.byDefault).map(({ name, isOn }) => `${name}: ${isOn}`);
      reject(
        `With ${listNames(changed)}, the model gives other columns than by default: ${listNames(found)}.`,
        'Return the same names and types in every branch. Fill a column that one lacks with lit(null, "string").',
        definition.origin
      );
    }
    return { flags, full: conform(full, columns), incremental: incremental && conform(incremental, columns) };
  });
  return { ...first, others };
}
function evaluateBranch(definition, inputs, ownColumn) {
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
  const found = differences(columns, incremental.columns, ["full", "incremental"]);
  if (found.length > 0) {
    reject(
      `The full and the incremental run give different columns: ${listNames(found)}.`,
      "Return the same names and types with and without existing. Use select() and cast() after the branch.",
      definition.origin
    );
  }
  return { columns, full, incremental: conform(incremental, columns) };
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
  const [flag] = [...variants[0]?.flags ?? []].find(
    ([name, isOn]) => variants.some(({ flags }) => flags?.get(name) !== isOn)
  ) ?? [void 0];
  const holds = (variant) => flag === void 0 ? variant.incremental : variant.flags?.get(flag) === true;
  const [on, off] = [variants.filter(holds), variants.filter((variant) => !holds(variant))];
  if (on.length === 0 || off.length === 0) return branchOnDialect(variants);
  const condition = flag ?? "is_incremental()";
  const [whenOn, whenOff] = [mergeVariants(on), mergeVariants(off)];
  if (JSON.stringify(whenOn) === JSON.stringify(whenOff)) return whenOff;
  return whenOn.length === 0 ? conditional([[`not ${condition}`, whenOff]], []) : conditional([[condition, whenOn]], whenOff);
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
  const keyword = variants.some(({ content }) => content.ctes.some((cte) => cte.isRecursive)) ? "with recursive" : "with";
  const unitsOf = (text) => {
    const template = toTemplate(text);
    return variants.length === 1 ? [{ opening: [template] }] : clausesOf(template.split("\n"));
  };
  const merge = (contentOf) => mergeVariants(variants.map((variant) => ({ ...variant, content: contentOf(variant.content) }))).join("\n");
  const settings = merge(
    ({ variables }) => [...variables].map(([name, value]) => ({ opening: [`{% set ${name} = ${value} %}`] }))
  );
  const parents = merge(({ unread }) => unread.map((input) => ({ opening: [`-- depends_on: {{ ${input} }}`] })));
  const query = merge(({ ctes, body }) => {
    const units = [...cteUnits(ctes, isShared, { keyword, isWithApart }, unitsOf), ...unitsOf(body)];
    const isApart = !ctes.some(isShared) && variants.some(({ content }) => content.ctes.length > 0);
    return isApart ? [{ opening: units.flatMap(linesOf) }] : units;
  });
  return restoreLines([parents, settings, query].filter((block) => block !== "").join("\n\n"));
}
function cteUnits(ctes, isShared, { keyword, isWithApart }, unitsOf) {
  if (ctes.length === 0) return [];
  const lastShared = ctes.findLastIndex(isShared);
  const pivot = lastShared < 0 ? ctes.length - 1 : lastShared;
  const units = ctes.map(({ name, hint, body }, index) => {
    const header = `${name} as${hint} (`;
    const opening = index > 0 || isWithApart ? ["", index > pivot ? `, ${header}` : header] : [`${keyword} ${header}`];
    return { opening, inner: unitsOf(indent(body)), closing: [index < pivot ? ")," : ")"] };
  });
  return [...isWithApart ? [{ opening: [keyword] }] : [], ...units, { opening: [""] }];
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

// src/sql/plan/conditions.ts
function asTest(node) {
  if (node.kind !== "call") return node;
  if (node.name === "and" || node.name === "or") return mapOperands(node, asTest);
  const [list2, value] = node.args;
  if (node.name !== "arrayContains" || list2?.kind !== "setting" || list2.type.kind !== "array" || !value) return node;
  const items = { ...list2, type: list2.type.element, isSpread: true };
  return { kind: "call", name: "in", args: [value, items], options: void 0, type: BOOLEAN, origin: node.origin };
}
function anyValueOf(type) {
  if (isTemporal(type)) return literal(type.kind === "date" ? "1970-01-01" : "1970-01-01 00:00:00", type);
  if (isNumber(type)) return literal("0", type);
  return type.kind === "string" ? literal("", type) : type.kind === "boolean" ? literal(false, type) : void 0;
}
function asEqualities(node, rules) {
  const [test] = node.kind === "call" && node.name === "not" ? node.args : [];
  if (test?.kind !== "call" || test.name !== "isDistinctFrom") return [node];
  const { args } = test;
  const reads = (side) => someNode(test, (each) => each.kind === "column" && each.side === side);
  if (!reads("left") || !reads("right") || someNode(test, isForeign)) return [node];
  const equal = (keyOf) => ({
    ...test,
    name: "eq",
    args: args.map(keyOf)
  });
  if (args.every(({ type }) => anyValueOf(type) !== void 0)) {
    return [
      equal((arg) => call("coalesce", [arg, anyValueOf(arg.type) ?? arg])),
      equal((arg) => call("isNull", [arg]))
    ];
  }
  const areOpaque = args.every(({ type }) => type.kind === "opaque");
  return areOpaque && rules.comparesArrays ? [equal((arg) => call("array", [arg]))] : [node];
}
function testsOf(condition, rules) {
  const tests = conjuncts(asTest(condition));
  return rules.joinsOnEquality ? tests.flatMap((test) => asEqualities(test, rules)) : tests;
}

// src/sql/plan/merging.ts
var LARGEST_MOVED = 12;
var LARGEST_REPEATED = 40;
function sizeOf(node) {
  return operandsOf(node).reduce((size, operand) => size + sizeOf(operand), 1);
}
function isConstant(expression) {
  return !someNode(expression, (node) => node.kind === "column" || node.kind === "window" || isAggregate(node));
}
function hasSubquery(expression) {
  return someNode(expression, ({ kind }) => kind === "scalar");
}
function hasWindow(select) {
  const isWindowed = ({ value }) => someNode(value, mayBeWindow);
  return select.qualify.length > 0 || select.items.some(isWindowed) || select.orderBy.some(isWindowed);
}
function isClosed(select) {
  return select.groupingSets !== void 0 || select.items.some(({ value }) => mayReturnSet(value));
}
function isRowWise(select) {
  return select.groupBy === void 0 && !select.distinct && select.limit === void 0 && !hasWindow(select);
}
function onlyPicks(select) {
  return select.items.every(({ value }) => value.kind === "column");
}
var PLAIN_TESTS = ["and", "or", "not", "eq", "ne", "lt", "lte", "gt", "gte", "between", "in", "isNull", "isNotNull"];
function isPlainTest(condition) {
  if (condition.kind === "call") return PLAIN_TESTS.includes(condition.name) && condition.args.every(isPlainTest);
  return condition.kind === "column" || condition.kind === "literal" || condition.kind === "setting";
}
function isBare(select) {
  return select.joins.length === 0 && select.where.length === 0 && select.items.every(({ name, value }) => value.kind === "column" && value.name === name) && isRowWise(select);
}
function takesJoins(select) {
  return select.from?.kind === "table" && isRowWise(select) && select.joins.every(({ source }) => source.kind !== "lateral") && !expressionsIn(select).some((expression) => someNode(expression, isForeign));
}
function canInline(select, outputs, conditions2, side) {
  const computed = select.items.filter(({ value }) => value.kind !== "column");
  if (computed.length === 0) return true;
  const uses = /* @__PURE__ */ new Map();
  const count = (node, as) => {
    if (node.kind === "column" && node.side === side) {
      const found = uses.get(node.name) ?? { passed: 0, embedded: 0, tested: 0, ordering: 0 };
      uses.set(node.name, { ...found, [as]: found[as] + 1 });
    }
    for (const operand of operandsOf(node)) {
      count(operand, as === "passed" ? "embedded" : as);
      if (node.kind === "window" || node.kind === "aggregate") count(operand, "ordering");
    }
  };
  for (const output of outputs) count(output, "passed");
  for (const condition of conditions2) count(condition, "tested");
  return computed.every(({ name, value }) => {
    const found = uses.get(name);
    return found === void 0 || isWorthWritingOut(value, found);
  });
}
function isWorthWritingOut(value, { passed, embedded, tested, ordering }) {
  if (passed === 1 && embedded + tested === 0) return true;
  if (someNode(value, (node) => isForeign(node) || node.kind === "scalar")) return false;
  if (ordering > 0 && isConstant(value)) return false;
  if (value.kind === "literal") return true;
  return passed + embedded <= 1 && sizeOf(value) * (embedded + tested) <= (embedded > 0 ? LARGEST_MOVED : LARGEST_REPEATED);
}
function isSound(select) {
  const { items, groupBy: groupBy2, having, qualify, orderBy } = select;
  if (groupBy2 === void 0 && qualify.length === 0 && orderBy.length === 0) return true;
  const values = items.map(({ value }) => value);
  const hiddenOrder = orderBy.map(({ value }) => value).filter((value) => !values.includes(value));
  const needsName = (node) => isForeign(node) || node.kind === "window";
  if (hiddenOrder.some((value) => select.distinct || isConstant(value) || someNode(value, needsName))) return false;
  if (groupBy2?.length === 0 && !values.some((value) => someNode(value, isAggregate))) return false;
  const keys = (groupBy2 ?? []).map(({ value }) => value);
  const computedKeys = keys.filter(({ kind }) => kind !== "column");
  if (computedKeys.length > 0) {
    const usesKey = (node) => computedKeys.includes(node) || !isAggregate(node) && operandsOf(node).some(usesKey);
    if (keys.some((key) => values.filter((value) => value === key).length !== 1)) return false;
    if ([...values.filter((value) => !keys.includes(value)), ...having, ...hiddenOrder].some(usesKey)) return false;
  }
  const late = [...computedKeys.length > 0 ? [] : keys, ...having, ...qualify, ...hiddenOrder];
  return select.joins.length > 0 || !late.some((expression) => someNode(expression, (node) => isShadowed(node, select)));
}
function isShadowed(node, { items }) {
  if (node.kind !== "column") return false;
  const { source, name } = node;
  const stored = source.kind === "input" ? source.input.columns.find((column) => column.name === name)?.warehouseName : name;
  const names = [name.toLowerCase(), stored?.toLowerCase()];
  return items.some((item) => item.value !== node && names.includes(item.name.toLowerCase()));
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
  if (step.kind === "distinct" || step.kind === "set" && (step.operator !== "unionAll" || step.loop))
    return namesOf(step);
  const computed = step.kind === "group" ? step.aggregates : "select" in step ? step.select : [];
  const sets = computed.filter(({ value }) => mayReturnSet(value)).map(({ name }) => name);
  if (step.kind !== "group" || step.keys.length > 0) return sets;
  const totals = step.aggregates.filter(({ value }) => someNode(value, isAggregate)).map(({ name }) => name);
  return totals.some((name) => wanted.has(name)) ? sets : [...sets, ...totals.slice(0, 1)];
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
  /** The table of each recursion, by its `loop`. */
  loops = /* @__PURE__ */ new Map();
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
    return step.name !== void 0 || step.comment !== void 0 || this.need(step).readers > 1;
  }
  /** The select of one of the step's parents, in which the step's raw SQL means what it says. */
  parent(step, index = 0) {
    const { reads, expressions } = this.need(step);
    const select = this.#read(parentsOf(step)[index], reads[index]);
    const isRenamed = (name) => select.joins.length > 0 || select.items.some((item) => item.name === name && (item.value.kind !== "column" || item.value.name !== name));
    const needsAlias = select.from?.kind !== "table" && expressions.some(hasRawSubquery);
    if (step.kind !== "project" && isClosed(select)) return this.wrap(select);
    return needsAlias || mentionedColumns(expressions, select.items).some(isRenamed) ? this.wrap(select) : select;
  }
  #read(step, names) {
    const columns = step.columns.filter(({ name }) => names?.has(name) ?? true);
    if (step.kind === "input") return selectFrom({ kind: "input", input: step }, columns, inputSubject(step));
    if (!this.standsAlone(step)) return this.#planStep(step, this);
    const table = this.#tables.get(step) ?? this.table(this.#planStep(step, this), step.name, step.comment);
    this.#tables.set(step, table);
    return readTable(table, columns);
  }
  table(select, name, comment2) {
    const { from } = select;
    const addsNothing = (table) => isBare(select) && (name ?? table.name) === table.name && (comment2 ?? table.comment) === table.comment;
    if (from?.kind === "table" && addsNothing(from.table)) return from.table;
    if (from?.kind === "input" && addsNothing({})) return this.#import(from.input, select);
    return { name, comment: comment2, query: select.limit === void 0 ? { ...select, orderBy: [] } : select };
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

// src/sql/plan/groups.ts
function planGroup(step, planner) {
  const from = planner.parent(step);
  const { sets } = step;
  if (planner.rules.dropsEmptyTotal && sets?.some((set) => set.length === 0))
    return withOwnTotal(step, planner.wrap(from), planner);
  const computedKeys = step.keys.map((key) => itemNamed(from, key).value).filter(({ kind }) => kind !== "column");
  const takesKeys = planner.rules.groupByPosition && sets === void 0 && !computedKeys.some(hasSubquery);
  const sources = new Set(step.keys.map((key) => itemNamed(from, key).value));
  const values = planner.wanted(step, step.aggregates).map(({ value }) => value);
  const fits2 = from.from !== void 0 && isRowWise(from) && (computedKeys.length === 0 || takesKeys) && (sets === void 0 || sources.size === step.keys.length) && canInline(from, values, []);
  return planner.extend(from, fits2, (select) => grouped(step, select, sets, planner));
}
function grouped(step, select, sets, planner) {
  const groupBy2 = step.keys.map((key) => itemNamed(select, key));
  const groupingSets = sets?.map((set) => set.map((key) => itemNamed(select, key).value));
  const totals = planner.wanted(step, step.aggregates).map(({ name, value }) => ({ name, value: planner.bind(step, value, select) }));
  return { ...select, groupBy: groupBy2, groupingSets, items: [...groupBy2, ...totals], orderBy: [], purpose: void 0 };
}
function inTotal(node) {
  if (node.kind === "aggregate" && node.name === "grouping") return constant(1);
  if (node.kind === "column") return literal(null, node.type);
  return isAggregate(node) ? node : mapOperands(node, inTotal);
}
function withOwnTotal(step, from, planner) {
  const subtotals = grouped(
    step,
    from,
    step.sets?.filter((set) => set.length > 0),
    planner
  );
  const items = subtotals.items.map(({ name, value }) => ({ name, value: inTotal(value) }));
  const readsRows = items.some(({ value }) => someNode(value, isAggregate));
  const total = { ...from, items, from: readsRows ? from.from : void 0 };
  return readTable(
    {
      query: {
        kind: "compound",
        subject: from.subject,
        purpose: "with_total",
        operator: "unionAll",
        operands: [subtotals, total]
      }
    },
    items.map(({ name, value }) => ({ name, type: value.type }))
  );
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
  const conditions2 = step.on === void 0 ? [] : testsOf(step.on, planner.rules);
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
  const on = testsOf(step.on, planner.rules).map((condition) => planner.bind(step, condition, left, right.select));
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

// src/sql/plan/sets.ts
function planSet(step, planner) {
  const columns = planner.wanted(step, step.columns);
  const { name, comment: comment2, loop } = step;
  const table = { name, comment: comment2, recursion: loop && step, query: selectFrom(void 0, [], "previous") };
  if (loop) planner.loops.set(loop, table);
  const selectsOf = (set) => set.operands.flatMap((operand, index) => {
    const continues = operand.kind === "set" && operand.operator === set.operator && !set.loop && !operand.loop && (index === 0 || set.operator !== "except");
    if (continues && !planner.standsAlone(operand)) return selectsOf(operand);
    const from = planner.parent(set, index);
    const fits2 = from.limit === void 0 && (!from.distinct || from.items.length === columns.length);
    return planner.extend(from, fits2, (select) => ({
      ...select,
      items: columns.map(({ name: name2, type }) => {
        const { value } = itemNamed(select, name2);
        return { name: name2, value: planner.rules.castsInSets?.(type) ? keptCast(value, type) : value };
      }),
      orderBy: []
    }));
  });
  const needsDistinct = (operator2) => planner.rules.dropsEmptySets === true && step.operator === operator2;
  const operands = selectsOf(step).map(
    (select, index) => index === 0 && needsDistinct("except") ? { ...select, distinct: true } : select
  );
  const subject = operands[0]?.subject ?? "rows";
  const operator = needsDistinct("union") ? "unionAll" : step.operator;
  table.query = { kind: "compound", subject, purpose: step.purpose, operator, operands };
  const all = readTable(table, columns);
  return needsDistinct("union") ? { ...all, distinct: true } : all;
}

// src/sql/plan/top-rows.ts
function withIndexOrder(step, select) {
  const { orderBy, limit, items, where, subject } = select;
  const [first, ...rest] = orderBy;
  const nameOf2 = ({ value }) => items.find((item) => item.value === value)?.name;
  const isServed = limit !== void 0 && first?.descending && !first.nullsFirst && first.value.kind === "column" && select.from?.kind === "input" && select.joins.length === 0 && isRowWise({ ...select, limit: void 0 }) && orderBy.every((key) => nameOf2(key) !== void 0) && !expressionsIn(select).some((expression) => someNode(expression, isForeign));
  if (!isServed) return select;
  const columns = items.map(({ name, value }) => ({ name, type: value.type }));
  const known = {
    query: {
      ...select,
      where: [...where, call("isNotNull", [first.value])],
      orderBy: [{ ...first, nullsFirst: true }, ...rest]
    }
  };
  const counted = { ...readTable(known, []), groupBy: [], items: [{ name: "n", value: aggregate("countRows", []) }] };
  const found = { kind: "scalar", relation: step, type: BIGINT, select: counted };
  const unknown = {
    query: {
      ...select,
      purpose: "with_nulls",
      where: [...where, call("isNull", [first.value]), call("lt", [found, constant(limit)])],
      orderBy: rest
    }
  };
  const operands = [known, unknown].map((table) => readTable(table, columns));
  const all = readTable({ query: { kind: "compound", subject, operator: "unionAll", operands } }, columns);
  return { ...all, limit, orderBy: orderBy.map((key) => ({ ...key, value: itemNamed(all, nameOf2(key) ?? "").value })) };
}

// src/sql/plan/plan-query.ts
function planQuery(last, rules) {
  const select = planStep(last, new Planner(last, rules, planStep));
  if (select.from?.kind !== "table" || !isBare(select) || select.orderBy.length > 0) return select;
  const { query, recursion, comment: comment2 } = select.from.table;
  const needsName = query.kind === "raw" || recursion !== void 0 || comment2 !== last.comment;
  return !needsName && columnNames(query).join("\0") === columnNames(select).join("\0") ? query : select;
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
    case "previous":
      return readTable(planner.loops.get(step.loop), planner.wanted(step, step.columns));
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
  const keepsRows = !isClosed(from) && (from.limit === void 0 || !values.some(mayReturnSet));
  const fits2 = keepsRows && (!from.distinct || keepsDistinct) && (!isWindowed || takesWindows) && canInline(from, values, []);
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
    const conditions2 = testsOf(step.condition, planner.rules).map((condition) => planner.bind(step, condition, select));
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
function planSort(step, planner) {
  const from = planner.parent(step);
  const computedKeys = step.keys.map(({ value }) => value).filter(({ kind }) => kind !== "column");
  const keys = step.keys.filter(({ value }) => value.kind !== "literal" && value.kind !== "setting");
  const sorted = planner.extend(from, from.limit === void 0 && canInline(from, [], computedKeys), (select) => ({
    ...select,
    orderBy: step.keys.length === 0 ? select.orderBy : keys.map((key) => ({ ...key, value: planner.bind(step, key.value, select) })),
    limit: step.limit
  }));
  return planner.rules.indexesNullsHigh ? withIndexOrder(step, sorted) : sorted;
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
  const inline = /* @__PURE__ */ new Set();
  const path = [];
  const visit = (table) => {
    if (path.includes(table)) {
      for (const inner of path.slice(path.indexOf(table) + 1)) inline.add(inner);
      return;
    }
    path.push(table);
    if (!readers.has(table)) forEachTable(table.query, visit);
    path.pop();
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
  return new Map(
    [...readers].map(([table, count]) => [
      table,
      { name: names.get(table) ?? "", readers: count, isInline: inline.has(table) }
    ])
  );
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
    dialectNames: printer.dialectNames,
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
    subquery: ({ select: inner }) => {
      const print = (form) => {
        const text = printer.valueText(inner, form);
        const flat = text.replaceAll("\n", " ");
        return atom(list([flat.length < 80 && !text.includes("\n ") ? flat : text]));
      };
      const isMean = inner.items.some(({ value }) => value.kind === "aggregate" && value.name === "avg");
      return { ...print("typed"), uncast: isMean ? print("uncast") : void 0 };
    },
    lateral: (source) => {
      const { step, value } = source;
      return printer.attempt(
        step.kind === "unnest" ? "unnest" : step.element.startsWith("spine") ? "dateSpine" : "series",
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
function printSelect(select, printer, asValue) {
  const { dialect } = printer;
  const { items, from, groupBy: groupBy2 = [], groupingSets, orderBy, limit } = select;
  const scope = scopeOf(select, printer);
  const print = (expression) => printExpression(expression, scope);
  const aliasOf = (node) => {
    const item = asValue ? void 0 : items.find(({ value }) => value === node);
    return item && printer.columnName(item.name);
  };
  const printItem = ({ name, value }) => {
    const { text } = asValue === "uncast" ? uncast(print(value)) : print(value);
    const alias = printer.columnName(name);
    return asValue || value.kind === "column" && (text === alias || text === `${scope.alias(value.source)}.${alias}`) ? text : `${text} as ${alias}`;
  };
  dialect.queries.checkSelect?.(select, scope);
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
  lines.push(
    ...groupingSets ? [printSets(groupingSets.map((set) => set.map((key) => print(key).text)))] : commaList("group by", keys),
    ...conditions("having", select.having.map(print))
  );
  lines.push(...conditions("qualify", select.qualify.map(print)));
  const order = (dialect.queries.ordersOnlyToLimit && limit === void 0 ? [] : orderBy).map((key) => {
    const alias = aliasOf(key.value);
    const value = alias === void 0 ? printExpression(key.value, scope) : typed(atom(alias), key.value.type);
    return dialect.queries.sortKey({ ...key, value }, "query");
  });
  lines.push(...commaList("order by", order), ...limit === void 0 ? [] : [`limit ${limit}`]);
  return lines.join("\n");
}
function conditions(keyword, all) {
  return all.map((condition, index) => {
    const text = all.length === 1 ? condition.text : within(condition, Binding.not);
    if (index > 0) return indent(`and ${text}`);
    return `${keyword} ${all.length === 1 && condition.binding !== Binding.or ? text : indent(text).trimStart()}`;
  });
}
function printSets(sets) {
  const [all = []] = sets;
  const isRollup = sets.length === all.length + 1 && sets.every((set, index) => set.join() === all.slice(0, all.length - index).join());
  return isRollup ? list(all, "group by rollup ") : list(
    sets.map((set) => list(set)),
    "group by grouping sets "
  );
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
  if (how === "full" && printer.dialect.queries.joinsOnEquality && !on.some((condition) => equatesSides(condition, source))) {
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
function printQuery(query, comment2, settings, isReserved) {
  const tables = nameTables(query, isReserved);
  const { ctes, simplify } = settings.dialect.queries;
  const isCte = (table) => table.recursion !== void 0 || ctes && !tables.get(table)?.isInline;
  const printer = {
    ...settings,
    tableName: (table) => tables.get(table)?.name ?? "",
    tableText: (table) => isCte(table) ? printer.tableName(table) : subquery(table),
    valueText: (select, form) => printSelect(select, printer, form)
  };
  const subqueries = /* @__PURE__ */ new Map();
  const subquery = (table) => {
    const text = subqueries.get(table) ?? checkLength(`(
${indent(commented(table.comment, printBody(table.query, printer), printer))}
)`);
    subqueries.set(table, text);
    return text;
  };
  const queries = [query, ...Array.from(tables.keys(), (table) => table.query)];
  const simplified = (table) => ({ ...table, query: simplify?.(table, queries) ?? table.query });
  const printed = [...tables].filter(([table]) => isCte(table)).map(([table, named]) => printCte(simplified(table), named, printer));
  return { ctes: printed, body: commented(comment2, printBody(query, printer), printer) };
}
function commented(comment2, body, { dialect }) {
  if (comment2 === void 0) return body;
  const hidden = dialect.strings.hidden ?? [];
  const lines = comment2.trim().split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/).map((line) => hidden.reduce((text, [from]) => text.replaceAll(from, [...from].join(" ")), line)).map(
    (line) => `-- ${line.replace(new RegExp("\\p{Cc}", "gu"), " ").trim().replace(/\\$/, "\\ .")}`.trimEnd()
  );
  return [...lines, body].join("\n");
}
function printCte({ query, comment: comment2, recursion }, { name, readers }, printer) {
  const isCopy = query.kind === "select" && query.from?.kind === "input" && query.where.every(isPlainTest) && isRowWise(query) && onlyPicks(query);
  const hint = isCopy && readers > 1 && printer.dialect.queries.notMaterialized ? " not materialized" : "";
  const rule = recursion && printer.attempt("recurse", recursion.origin, () => supported(printer.dialect.queries.recursion));
  const columns = rule?.listsColumns ? ` (${columnNames(query).map(printer.columnName).join(", ")})` : "";
  const body = commented(comment2, printBody(query, printer), printer);
  return { name: `${name}${columns}`, hint, isRecursive: recursion !== void 0, body };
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
function printFile(model, options) {
  const { dialects, adapterTypes, stepsFor = () => model, storedName = unquoted, declaredType } = options;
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
  const printRun = (dialect, last) => {
    const read = /* @__PURE__ */ new Set();
    const variables = /* @__PURE__ */ new Map();
    const reportName = (cause, fix) => report(cause, fix, last.origin);
    const settings = {
      dialect,
      dialectNames: Object.keys(adapterTypes),
      define: (wanted, expression) => setVariable(variables, `${snakeCase(wanted)}_sql`, expression),
      onRead: (target) => read.add(printTarget(target)),
      columnName: columnNamer(dialect, storedName, reportName),
      attempt: (operation, origin, print) => {
        try {
          return print();
        } catch (thrown) {
          if (!(thrown instanceof Refusal)) throw thrown;
          report(`${operation} cannot be used on ${dialect.title}: ${thrown.message}.`, thrown.fix, origin);
          return void 0;
        }
      }
    };
    checkTableNames(last.columns, model.config, dialect, reportName);
    for (const { operation, reason, fix, origin } of dialect.refusedSteps?.(last) ?? []) {
      settings.attempt(operation, origin, () => refuse(reason, fix));
    }
    const query = planQuery(withDeclaredInstants(last, dialect, declaredType), dialect.queries);
    return { read, variables, ...printQuery(query, last.comment, settings, isReserved) };
  };
  const printed = dialects.flatMap((given) => {
    const dialect = dialects.length === 1 ? given : { ...given, queries: { ...given.queries, ...shapes } };
    const steps = stepsFor(given);
    return [steps, ...steps.others ?? []].map(({ flags = [], full, incremental }) => ({
      adapterTypes: adapterTypes[dialect.name] ?? [],
      flags,
      runs: [printRun(dialect, full), ...incremental ? [printRun(dialect, incremental)] : []]
    }));
  });
  const flagVariables = /* @__PURE__ */ new Map();
  const inputs = [...new Set(model.inputs.map(printTarget))];
  const isRead = (input, runs) => runs.some(({ read }) => read.has(input));
  const variants = printed.flatMap(({ adapterTypes: types2, flags, runs }) => {
    const others = printed.filter((branch2) => branch2.adapterTypes === types2).flatMap((branch2) => branch2.runs);
    const unread = inputs.filter(
      (input) => !runs[0]?.read.has(input) && (isRead(input, runs) || !isRead(input, others))
    );
    const named = flags.map((flag) => [
      setVariable(flagVariables, `${snakeCase(flag.name)}_is_on`, printFlag(flag)),
      flag.isOn
    ]);
    return runs.map(
      (run2, index) => ({
        adapterTypes: types2,
        incremental: index > 0,
        flags: new Map(named),
        content: { ...run2, unread }
      })
    );
  });
  const blocks = [
    model.config.length === 0 ? "" : printConfig(model.config),
    Array.from(flagVariables, ([name, value]) => `{% set ${name} = ${value} %}`).join("\n"),
    layOut(variants)
  ];
  return { sql: `${blocks.filter((block) => block !== "").join("\n\n")}
`, diagnostics: [...problems.values()] };
}
function setVariable(variables, wanted, expression) {
  const name = freeName(wanted, (free) => (variables.get(free) ?? expression) === expression);
  variables.set(name, expression);
  return name;
}
function withDeclaredInstants(last, { types: types2 }, declaredType) {
  if (types2.otherInstants === void 0) return last;
  const select = passThrough(last.columns).map(({ name, value }) => {
    const spelling = declaredType?.(name) ?? "";
    const isOther = value.type.kind === "timestamptz" && types2.otherInstants?.test(spelling);
    return { name, value: isOther ? cast(value, { kind: "opaque", name: spelling }) : value };
  });
  return select.every(({ value }) => value.kind === "column") ? last : project(last, select, "This step");
}

// src/precompile/translate-model.ts
function translateModel(definition, inputs, dialects, yaml) {
  const ownColumn = ({ name, type }) => ({ name, type, ...yaml.storedName(name) });
  const evaluateOn = (columns) => guardEvaluation(() => evaluate(definition, columns, ownColumn));
  const first = evaluateOn(inputs);
  const others = /* @__PURE__ */ new Map();
  for (const { name } of dialects?.slice(1) ?? []) {
    if (Object.values(inputs).some((columns) => columns.some(({ otherTypes }) => otherTypes?.[name])))
      others.set(name, evaluateOn(withTypesOf(name, inputs)));
  }
  const { config, origin } = definition;
  const model = { ...first, config, origin, inputs: definition.inputs.map(({ target }) => target) };
  const stepsFor = ({ name }) => others.get(name) ?? first;
  return {
    columns: others.size === 0 ? first.columns : first.columns.map((field) => withOtherTypes(field, others)),
    branches: lastStepsOf(first),
    printed: dialects && printModel(model, { dialects, adapterTypes: ADAPTER_TYPES, stepsFor, ...yaml })
  };
}
function withTypesOf(dialect, inputs) {
  const retype = (column) => ({ ...column, type: column.otherTypes?.[dialect] ?? column.type });
  return Object.fromEntries(Object.entries(inputs).map(([alias, columns]) => [alias, columns.map(retype)]));
}
function withOtherTypes(field, others) {
  const types2 = [...others].flatMap(([dialect, { columns }]) => {
    const type = columns.find(({ name }) => name === field.name)?.type;
    return type === void 0 || isSameType(type, field.type) ? [] : [[dialect, type]];
  });
  return { ...field, otherTypes: Object.fromEntries(types2) };
}

// src/precompile/compile-model.ts
function compileModel(model, definition, inputs, { catalog, dialects, letterCase, withLineage, failures }) {
  const { node, file } = model;
  const declaration = node && catalog.declarationOf(node);
  const diagnostics = [...declaration?.diagnostics ?? []];
  const storedName = storedNames(declaration?.columns ?? [], definition, letterCase);
  const declaredType = (name) => declaration?.columns.find((column) => column.name.toLowerCase() === name.toLowerCase())?.dataType;
  const translate = () => translateModel(definition, inputs, dialects?.served, { storedName, declaredType });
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
  const isFolded = (name) => !storedName(name).quoted && !Object.values(inputs).some((each) => each.some((column) => column.name === name && !column.quoted));
  const unusual = columns.map(({ name }) => name).filter((name) => !isOrdinaryName(name) && isFolded(name));
  if (node && unusual.length > 0)
    diagnostics.push(...foldedNames(unusual, dialects?.served ?? [], placeOf(definition.origin)));
  const isPrinted = dialects !== void 0 && printed !== void 0 && !hasErrors(printed.diagnostics);
  return {
    columns: columns.map(({ name, type, otherTypes }) => {
      const { warehouseName, quoted } = storedName(name);
      return { name: letterCase.inCode(name), type, otherTypes, warehouseName, quoted };
    }),
    sql: isPrinted ? `${headerLine(file, dialects.served)}
${dialectGuard(dialects)}

${printed.sql}` : void 0,
    lineage: withLineage ? describeLineage(model, columns, branches) : void 0,
    diagnostics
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
function storedNames(declared, { quoted }, letterCase) {
  const exact = new Map(declared.filter(({ quote }) => quote).map(({ name }) => [name.toLowerCase(), name]));
  if (exact.size === 0 && quoted === void 0) return letterCase.inWarehouse;
  return (name) => {
    const isKept = quoted?.length === 0 ? !isOrdinaryName(name) : quoted?.includes(name);
    const warehouseName = exact.get(name.toLowerCase()) ?? (isKept ? name : void 0);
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

// src/precompile/failures.ts
import { relative as relative2, sep } from "node:path";
import { inspect, types } from "node:util";

// src/precompile/loader/edits.ts
var import_acorn = __toESM(require_acorn(), 1);

// src/language/guards/built-ins.ts
var CHOOSE = "Write one when(condition, value) after another, as with reduce(), and end with otherwise().";
var TESTING = {
  some: "Write or(...list.map(condition)).",
  every: "Write and(...list.map(condition)).",
  filter: "To keep rows, use a table's filter(). To keep values, write when(condition, value).",
  find: CHOOSE,
  findLast: CHOOSE,
  findIndex: CHOOSE,
  findLastIndex: CHOOSE
};
var IS_IN = "Write a.isIn([...]), or or(...columns.map(column => column.eq(value))).";
var SEARCHING = {
  includes: IS_IN,
  has: IS_IN,
  indexOf: CHOOSE,
  lastIndexOf: CHOOSE,
  get: "Write when(a.eq(key), value) for each entry, or join values([...])."
};
var GUARDED_METHODS = [...Object.keys(TESTING), ...Object.keys(SEARCHING)];
function guardReceiver(receiver, method) {
  if (typeof receiver !== "object" || receiver === null || !(Symbol.iterator in receiver)) return receiver;
  const collection = receiver;
  if (typeof collection[method] !== "function") return receiver;
  const guard = method in TESTING ? guardPredicate : guardSearch;
  const call2 = (first, ...rest) => collection[method](guard(first, method, collection), ...rest);
  return { [method]: call2 };
}
function guardPredicate(predicate, method) {
  if (typeof predicate !== "function") return predicate;
  return function(...args) {
    const result = predicate.apply(this, args);
    if (result instanceof ColumnHandle && !(method === "filter" && result === args[0])) {
      refuse2(
        `JavaScript's ${method}() cannot test ${describe(result)}: its rows are not known yet.`,
        TESTING[method] ?? ""
      );
    }
    return result;
  };
}
function guardSearch(wanted, method, collection) {
  const isValue = (item) => ["string", "number", "bigint", "boolean"].includes(typeof item);
  let column;
  if (wanted instanceof ColumnHandle) {
    const items = Array.isArray(collection) ? collection : [...collection.keys?.() ?? []];
    if (items.some((item) => isValue(item) || item === null)) column = wanted;
  } else if (Array.isArray(collection) && (isValue(wanted) || wanted === null)) {
    column = collection.find((item) => item instanceof ColumnHandle);
  }
  if (column !== void 0) {
    refuse2(
      `JavaScript's ${method}() cannot compare ${describe(column)}: its rows are not known yet.`,
      SEARCHING[method] ?? ""
    );
  }
  return wanted;
}

// src/precompile/loader/edits.ts
var GUARD = "__dbtTsGuard";
var IMPORT_META = "__dbtTsMeta";
var Edits = class {
  program;
  #code;
  #edits = [];
  constructor(code) {
    this.#code = code;
    this.program = (0, import_acorn.parse)(code, {
      ecmaVersion: "latest",
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
      allowImportExportEverywhere: true
    });
  }
  textOf({ start, end }) {
    return this.#code.slice(start, end);
  }
  /** Of two wraps of one node, the later is the outer. */
  wrap({ start, end }, before, after) {
    const size = end - start + this.#edits.length / 2 ** 24;
    this.#edits.push(
      { start, end: start, text: ` ${before}`, rank: -size },
      { start: end, end, text: after, rank: size - 2 ** 30 }
    );
  }
  /** Before whatever wraps the node that starts there. */
  insert(offset, text) {
    this.#edits.push({ start: offset, end: offset, text, rank: -(2 ** 29) });
  }
  /** Passes the node's value through a guard, with `rest` as the code of its other arguments. */
  guard(name, node, ...rest) {
    this.wrap(node, `${GUARD}.${name}((`, `)${rest.map((code) => `, ${code}`).join("")})`);
  }
  guardTest(node, syntax) {
    this.guard("test", node, JSON.stringify(syntax));
  }
  /** Where the call is of a method such as `find` or `includes`. */
  guardMethod({ callee }) {
    if (callee.type !== "MemberExpression" || callee.computed || callee.object.type === "Super") return;
    const name = this.textOf(callee.property);
    if (GUARDED_METHODS.includes(name) && !isInOptionalChain(callee.object))
      this.guard("receiver", callee.object, JSON.stringify(name));
  }
  supplyImportMeta({ meta, start, end }) {
    if (meta.name === "import") this.#edits.push({ start, end, text: IMPORT_META, rank: 0 });
  }
  apply() {
    let done = 0;
    let result = "";
    for (const edit of this.#edits.sort((a, b) => a.start - b.start || a.rank - b.rank)) {
      result += this.#code.slice(done, edit.start) + edit.text;
      done = edit.end;
    }
    return result + this.#code.slice(done);
  }
};
function isInOptionalChain(node) {
  if (node.type === "MemberExpression") return node.optional || isInOptionalChain(node.object);
  return node.type === "CallExpression" && (node.optional || isInOptionalChain(node.callee));
}
function isFunction({ type }) {
  return type === "ArrowFunctionExpression" || type === "FunctionExpression" || type === "FunctionDeclaration";
}
function isEquality(operator) {
  return /^[!=]==?$/.test(operator);
}

// src/precompile/failures.ts
var MOST_CALLERS = 3;
var GUARD_CALL = new RegExp(`${GUARD}\\.\\w+\\(\\.\\.\\.\\)`, "g");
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
      entry.callers.push(`${relative2(this.#projectDir, inModel.file).replaceAll(sep, "/")}:${inModel.line}`);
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
  const message = thrown.message.replace(/\(0 ?, _\w+\.([\w$]+)\)/g, "$1").replace(GUARD_CALL, "(...)");
  return [error(`The code threw ${thrown.name}: ${message}`, "Mend the code on this line, or what it is given.")];
}

// src/precompile/inputs.ts
import { readFileSync as readFileSync2 } from "node:fs";
var InputResolver = class {
  #catalog;
  #dialect;
  #otherDialects;
  #letterCase;
  #problems;
  #readable = /* @__PURE__ */ new Map();
  /** The words in YAML files that have errors. */
  #wordsInBrokenYaml;
  constructor(catalog, dialects, letterCase, problems) {
    this.#catalog = catalog;
    this.#dialect = dialects?.ofTypes ?? DEFAULT_WAREHOUSE.dialect;
    this.#otherDialects = dialects?.served.slice(1) ?? [];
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
      for (const column of columns) {
        for (const dialect of column.typeOn ? this.#otherDialects : [])
          collecting(problems, () => declaredOn(column, dialect, this.#dialect));
      }
      if (node.properties !== void 0 || !this.#mayBeInBrokenYaml(node.name)) this.#problems.push(...problems);
      this.#readable.set(node, problems.length > 0 ? void 0 : this.declaredColumns(node));
    }
    return this.#readable.get(node);
  }
  /** Whatever YAML lists. A column with no type is opaque. */
  declaredColumns(node) {
    return this.#catalog.declarationOf(node).columns.map((column) => {
      const { name, dataType, quote, place } = column;
      const type = this.#typeOf(dataType, place);
      return {
        name: this.#letterCase.inCode(name),
        type,
        ...column.typeOn && this.#otherTypesOf(column, type),
        ...quote ? { warehouseName: name, quoted: true } : this.#letterCase.inWarehouse(name),
        place
      };
    });
  }
  #otherTypesOf(column, first) {
    const types2 = this.#otherDialects.flatMap((dialect) => {
      const own = attempt(() => declaredOn(column, dialect, this.#dialect));
      return isDiagnostic(own) || isSameType(own.type, first) ? [] : [[dialect.name, own.type]];
    });
    return { otherTypes: Object.fromEntries(types2) };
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

// src/precompile/loader/isolation.ts
import { createHook } from "node:async_hooks";
var STACK_FRAMES = 100;
var LATER = /^(?:Timeout|Immediate|PROMISE|TickObject|Microtask|FSREQ\w+|FSEVENTWRAP|TCP\w*WRAP|PROCESSWRAP|WORKER)$/;
var MODEL_PROCESS = new Proxy(process, {
  get: (_, key) => key === "exit" || key === "abort" ? () => refuse2(`process.${key}() would end dbt-ts itself.`, "To stop with a message, throw an Error.") : Reflect.get(process, key),
  set: (_, key, value) => key === "exitCode" || Reflect.set(process, key, value)
});
function runModelCode(isolation, run2) {
  const outer = { env: process.env, cwd: process.cwd(), limit: Error.stackTraceLimit, Date, random: Math.random };
  const started = [];
  const hook = createHook({ init: (_, type, __, resource) => noteStart(type, resource, isolation, started) });
  process.env = { ...isolation.env };
  Error.stackTraceLimit = STACK_FRAMES;
  globalThis.Date = watchedDate(outer.Date, isolation);
  Math.random = () => {
    isolation.onChance(placeOf(captureStack(STACK_FRAMES)));
    return outer.random();
  };
  hook.enable();
  try {
    return run2();
  } finally {
    hook.disable();
    started.forEach(cancel);
    process.env = outer.env;
    Error.stackTraceLimit = outer.limit;
    globalThis.Date = outer.Date;
    Math.random = outer.random;
    if (process.cwd() !== outer.cwd) process.chdir(outer.cwd);
  }
}
function callerIn(stack) {
  for (const line of stack.split("\n")) {
    const file = placeOf({ stack: line })?.file;
    if (file !== void 0) return file;
  }
  return "";
}
function watchedDate(RealDate, { files, packageFiles, clockShift, onChance }) {
  const read = (entry) => {
    const origin = {};
    Error.captureStackTrace(origin, entry);
    const caller = callerIn(origin.stack?.split("\n")[1] ?? "");
    if (files.has(caller)) {
      refuse2(
        "JavaScript's clock gives the time of the precompile, which would stay in the SQL.",
        'Write now() or currentDate(), as in now().sub(7, "day"), or dbt.runStartedAt().'
      );
    }
    if (!packageFiles.has(caller)) return RealDate.now();
    onChance(placeOf(origin));
    return RealDate.now() + clockShift;
  };
  const now = () => read(now);
  const apply = () => new RealDate(read(apply)).toString();
  const construct = (_, args, subclass) => Reflect.construct(RealDate, args.length > 0 ? args : [read(construct)], subclass);
  return new Proxy(RealDate, {
    construct,
    apply,
    get: (_, key) => key === "now" ? now : Reflect.get(RealDate, key)
  });
}
function noteStart(type, resource, { files, packageFiles }, started) {
  if (!LATER.test(type)) return;
  const origin = captureStack(STACK_FRAMES);
  const stack = origin.stack ?? "";
  if (/node:internal\/(?:streams|console|bootstrap\/realm|process\/warning)/.test(stack)) return;
  const caller = callerIn(stack);
  if (!files.has(caller) && !packageFiles.has(caller)) return;
  started.push({ type, resource });
  if (packageFiles.has(caller)) return;
  const cause = "This starts work that would end after the model has been read, such as a timer, a promise or a request.";
  const fix = "Models and their helpers run synchronously. Remove it, or use a function such as readFileSync.";
  noteRefusal(new DiagnosticError([error(cause, fix, placeOf(origin))]));
}
function cancel({ type, resource }) {
  const nothing = () => {
  };
  if (type === "PROMISE") resource.catch(nothing);
  else if (type === "Timeout") clearTimeout(resource);
  else if (type === "Immediate") clearImmediate(resource);
  else if ("callback" in resource) resource.callback = nothing;
  else if ("oncomplete" in resource) resource.oncomplete = nothing;
  else resource.unref?.();
}

// src/precompile/loader/loader.ts
import { Console } from "node:console";
import { readFileSync as readFileSync4, realpathSync as realpathSync2 } from "node:fs";
import { createRequire as createRequire2, isBuiltin } from "node:module";
import { dirname as dirname2 } from "node:path";
import { pathToFileURL } from "node:url";

// src/precompile/loader/compile-module.ts
var import_sucrase = __toESM(require_sucrase(), 1);
import { compileFunction } from "node:vm";

// node_modules/acorn-walk/dist/walk.mjs
function ancestor(node, visitors, baseVisitor, state, override) {
  var ancestors = [];
  if (!baseVisitor) {
    baseVisitor = base;
  }
  (function c(node2, st, override2) {
    var type = override2 || node2.type;
    var isNew = node2 !== ancestors[ancestors.length - 1];
    if (isNew) {
      ancestors.push(node2);
    }
    visitNode(baseVisitor, type, node2, st, c);
    if (visitors[type]) {
      visitors[type](node2, st || ancestors, ancestors);
    }
    if (isNew) {
      ancestors.pop();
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

// src/precompile/loader/choices.ts
var MAY_BE_BUILT = /^(?:Identifier|(?:Call|TaggedTemplate|Conditional|Logical|Member|Chain)Expression)$/;
function allowChoices(edits, tests) {
  const isTest = new Set(tests);
  const mentions = /* @__PURE__ */ new Map();
  const bindings = [];
  const functions = [];
  const collections = /* @__PURE__ */ new Map();
  const shorthands = /* @__PURE__ */ new Set();
  const bind = (target, value, ancestors) => {
    if (value && target.type === "MemberExpression") collections.set(target, [value]);
    if (value && target.type === "Identifier")
      bindings.push({ name: target.name, value, scope: ancestors.findLast(isFunction) ?? edits.program });
  };
  ancestor(edits.program, {
    Identifier: (node) => {
      if (!isTest.has(node)) mentions.set(node.name, [...mentions.get(node.name) ?? [], node.start]);
    },
    VariableDeclarator: ({ id, init }, _, ancestors) => bind(id, init, ancestors),
    AssignmentExpression: ({ left, right }, _, ancestors) => bind(left, right, ancestors),
    Function: (node) => functions.push(node),
    ArrayExpression: (node) => collections.set(node, node.elements),
    ObjectExpression: (node) => {
      const members = node.properties.filter((member2) => member2.type === "Property");
      for (const { shorthand, value } of members) if (shorthand) shorthands.add(value);
      collections.set(
        node,
        members.map(({ value }) => value)
      );
    }
  });
  const isMentioned = (name, from, { end }) => mentions.get(name)?.some((offset) => offset >= from && offset < end) ?? false;
  const firstTestIn = ({ start, end }) => tests.reduce((first, test) => test.start >= start ? Math.min(first, test.start) : first, end);
  const allow = (node) => {
    const value = node?.type === "SpreadElement" ? node.argument : node;
    if (!value || !MAY_BE_BUILT.test(value.type)) return;
    if (shorthands.has(value)) edits.insert(value.start, `${edits.textOf(value)}:`);
    edits.guard("allowUnused", value);
  };
  for (const { name, value, scope } of bindings) {
    if (!isMentioned(name, scope.start, scope)) collections.delete(value);
    else if (isMentioned(name, firstTestIn(scope), scope)) allow(value);
  }
  for (const members of collections.values()) members.forEach(allow);
  for (const { params, body } of functions) {
    const names = params.flatMap(nameOf).filter((name) => isMentioned(name, firstTestIn(body), body));
    if (names.length === 0) continue;
    const call2 = names.map((name) => `${GUARD}.allowUnused(${name})`).join(", ");
    if (body.type === "BlockStatement") edits.insert(body.start + 1, `${call2};`);
    else edits.wrap(body, `(${call2}, `, ")");
  }
}
function nameOf(parameter) {
  if (parameter.type === "AssignmentPattern") return nameOf(parameter.left);
  if (parameter.type === "RestElement") return nameOf(parameter.argument);
  return parameter.type === "Identifier" ? [parameter.name] : [];
}

// src/precompile/loader/instrument.ts
var ASKING = /^(?:Boolean|structuredClone|Number\.is\w+|Object\.(?:is|keys|values|entries|hasOwn))$/;
var SAFE_TO_READ_TWICE = /^[\w$.[\]]+$/;
function instrument(code) {
  const edits = new Edits(code);
  const tests = [];
  const test = (node, syntax) => {
    if (!node) return;
    tests.push(node);
    edits.guardTest(node, syntax);
  };
  ancestor(edits.program, {
    LogicalExpression: ({ operator, left }) => test(left, operator),
    UnaryExpression: ({ operator, argument }, _, ancestors) => {
      if (operator === "!") test(argument, "!");
      if (operator === "typeof") guardOwner2(edits, argument, "typeof", ancestors);
    },
    ConditionalExpression: (node) => test(node.test, "?:"),
    IfStatement: (node) => test(node.test, "if"),
    WhileStatement: (node) => test(node.test, "loop"),
    DoWhileStatement: (node) => test(node.test, "loop"),
    ForStatement: (node) => test(node.test, "loop"),
    ForInStatement: (node) => edits.guardTest(node.right, "in"),
    SwitchStatement: ({ discriminant, cases }) => {
      for (const node of [discriminant, ...cases.map((arm) => arm.test)]) test(node, "switch");
    },
    BinaryExpression: (node, _, ancestors) => guardComparison(edits, node, ancestors),
    AssignmentExpression: (node) => {
      const operator = node.operator.slice(0, -1);
      const target = edits.textOf(node.left);
      if (!["&&", "||", "??"].includes(operator) || !SAFE_TO_READ_TWICE.test(target)) return;
      edits.wrap(node, `${target} = ${GUARD}.test(${target}, "${operator}") ${operator} (`, ")");
    },
    ObjectExpression: ({ properties }) => {
      for (const member2 of properties) if (member2.type === "SpreadElement") edits.guardTest(member2.argument, "...");
    },
    ObjectPattern: (node, _, ancestors) => guardPattern(edits, node, ancestors),
    CallExpression: (node, _, ancestors) => guardCall(edits, node, ancestors),
    ExpressionStatement: ({ expression }) => guardDiscarded2(edits, expression),
    MetaProperty: (node) => edits.supplyImportMeta(node)
  });
  allowChoices(edits, tests);
  return edits.apply();
}
function guardOwner2(edits, node, syntax, ancestors) {
  const pattern = patternOf(node, ancestors);
  if (pattern !== void 0) edits.wrap(node, `(${GUARD}.owner(${pattern}, "${syntax}"), `, ")");
  else if (node.type === "MemberExpression" && node.object.type !== "Super")
    edits.guard("owner", node.object, `"${syntax}"`);
}
function patternOf(node, ancestors) {
  if (node.type !== "Identifier") return void 0;
  const isName = (target) => target.type === "Identifier" && target.name === node.name;
  const binding = ancestors.flatMap((ancestor2) => isFunction(ancestor2) ? ancestor2.params : []).findLast(
    (parameter) => parameter.type === "ObjectPattern" ? parameter.properties.some((one) => one.type === "Property" && isName(one.value)) : isName(parameter)
  );
  return binding?.type === "ObjectPattern" ? GUARD + binding.start : void 0;
}
function guardComparison(edits, { operator, left, right }, ancestors) {
  if (operator === "instanceof") guardOwner2(edits, left, operator, ancestors);
  if (operator === "in") guardOwner2(edits, right, operator, ancestors);
  if (!isEquality(operator)) return;
  const texts = [left, right].map((side) => edits.textOf(side));
  for (const side of [left, right]) {
    if (texts.includes("undefined")) guardOwner2(edits, side, "=== undefined", ancestors);
    else edits.guardTest(side, texts.includes("null") ? "=== null" : "===");
  }
}
function guardPattern(edits, pattern, ancestors) {
  const holder = ancestors.findLast(({ type }) => !type.endsWith("Pattern") && type !== "RestElement");
  if (holder === void 0 || /^(?:AssignmentExpression|For)/.test(holder.type)) return;
  const hasDefault = pattern.properties.some(
    (one) => one.type === "Property" && one.value.type === "AssignmentPattern"
  );
  edits.insert(pattern.start + 1, `[${GUARD}.${hasDefault ? "HAS_DEFAULT" : "WHOLE_ROW"}]: ${GUARD}${pattern.start},`);
}
function guardCall(edits, call2, ancestors) {
  const { callee, arguments: args } = call2;
  const name = callee.end - callee.start < 30 ? edits.textOf(callee) : "";
  const method = callee.type === "MemberExpression" ? edits.textOf(callee.property) : "";
  for (const argument of args) {
    if (argument.type === "SpreadElement") continue;
    if (ASKING.test(name)) edits.guardTest(argument, `${name}()`);
    else if (argument.type === "Identifier" && argument.name === "Boolean" && method !== "filter")
      edits.wrap(argument, "((value) => ", `(${GUARD}.test(value, "Boolean()")))`);
    else if (method === "forEach" && argument.type === "ArrowFunctionExpression") guardDiscarded2(edits, argument.body);
  }
  edits.guardMethod(call2);
  if (isInOptionalChain(call2)) return;
  const owners = args.flatMap(
    (argument) => argument.type === "MemberExpression" && argument.object.type === "Identifier" ? argument.object.name : patternOf(argument, ancestors) ?? []
  );
  if (owners.length > 0) edits.guard("answer", call2, ...owners);
}
function guardDiscarded2(edits, node) {
  if (node.type === "CallExpression") edits.guard("discarded", node);
}

// src/precompile/loader/instrument-package.ts
var MAY_BE_COLUMN = /^(?:Identifier|(?:Call|Conditional|Member|Chain|Assignment)Expression)$/;
var PART_OF_A_TEST = /^(?:Logical|Unary|Conditional)Expression$/;
function instrumentPackage(code) {
  const edits = new Edits(code);
  const test = (node, syntax, ancestors) => {
    if (node?.type === "LogicalExpression") test(node.right, syntax, ancestors);
    else if (node && MAY_BE_COLUMN.test(node.type) && !isUsedAfter(edits, node, ancestors))
      edits.guardTest(node, syntax);
  };
  ancestor(edits.program, {
    LogicalExpression: ({ operator, left }, _, ancestors) => test(left, operator, ancestors),
    UnaryExpression: (node, _, ancestors) => node.operator === "!" && test(node.argument, "!", ancestors),
    ConditionalExpression: (node, _, ancestors) => {
      const kept = keptUnlessNull(edits, node);
      if (kept) edits.guardTest(kept, "??");
      else test(node.test, "?:", ancestors);
    },
    IfStatement: (node, _, ancestors) => test(node.test, "if", ancestors),
    SwitchStatement: ({ discriminant }) => edits.guardTest(discriminant, "switch"),
    BinaryExpression: ({ operator, left, right }) => {
      const [constant2, other] = left.type === "Literal" ? [left, right] : [right, left];
      const isValue = constant2.type === "Literal" && ["string", "number"].includes(typeof constant2.value);
      if (isEquality(operator) && isValue && constant2.value !== 0 && MAY_BE_COLUMN.test(other.type))
        edits.guardTest(other, "===");
    },
    CallExpression: (node) => edits.guardMethod(node),
    MetaProperty: (node) => edits.supplyImportMeta(node)
  });
  return edits.apply();
}
function isUsedAfter(edits, node, ancestors) {
  if (node.type !== "Identifier" && node.type !== "MemberExpression") return false;
  const holder = ancestors.findLastIndex(({ type }) => !PART_OF_A_TEST.test(type));
  const isIf = ancestors[holder]?.type === "IfStatement";
  const { end } = (isIf ? ancestors.findLast(isFunction) : ancestors[holder + 1]) ?? edits.program;
  const [name, rest] = [edits.textOf(node), edits.textOf({ start: node.end, end })];
  for (let at = rest.indexOf(name); at >= 0; at = rest.indexOf(name, at + 1)) {
    if (!/[\w$]/.test((rest[at - 1] ?? "") + (rest[at + name.length] ?? ""))) return true;
  }
  return false;
}
function keptUnlessNull(edits, { test, consequent, alternate }) {
  const condition = edits.textOf(test).replace(/\s/g, "");
  return [consequent, alternate].find((arm) => {
    if (arm.type !== "Identifier") return false;
    const [, tested] = /^\(*([\w$]+)(?:$|[!=]==?null\b|=[^=].*\)[!=]==?null\b)/.exec(condition) ?? [];
    return tested === arm.name && !condition.includes("typeof");
  });
}

// src/precompile/loader/plain-files.ts
var METHODS = [...GUARDED_METHODS.filter((name) => name !== "filter"), "forEach"].join("|");
var BEYOND_A_CHAIN = new RegExp(
  [
    String.raw`&&|\|\||[!?]|=(?!>)|\.\.\.[\w$]+[.[]`,
    String.raw`\b(?:if|for|while|switch|function|typeof|in|instanceof|Boolean|Number|Object|Array|structuredClone)\b`,
    // A filter whose function makes a call gives a new condition, which is missed if JavaScript drops it.
    String.raw`\.(?:${METHODS})\s*\(|\.filter\s*\((?:\s*\([^()]*\))?[^()]*\)`,
    // A call that is a statement, with semicolons or without.
    String.raw`[;{}]\s*[\w$]*[.([](?!\.)|[^\s,([>;{][^\S\n]*\n\s*[\w$]+[.(]`,
    String.raw`\bimport\s*[.(]|\bfrom\s*["'](?!\.|dbt-ts["'])`
  ].join("|")
);
var NAMED_VALUE = /\bconst [\w$]+ = (?=[\w$"'`])(?![\w$]+ =>|async\b)/g;
var IMPORT = /^import [^;()]*? from ["'](?:dbt-ts|\.[^"']*)["']/gm;
var EXPORTED_FUNCTION = /^export const [\w$]+ = (?=\()/gm;
function needsNoGuards(source) {
  if (/^export default (?:model|test)\(/m.test(source))
    return !BEYOND_A_CHAIN.test(source.replace(NAMED_VALUE, "const "));
  const rest = source.replace(IMPORT, "").replace(EXPORTED_FUNCTION, "export ");
  return !BEYOND_A_CHAIN.test(rest) && !/[{[]/.test(rest);
}
var LEADING_IMPORT = /(\s*)import \{([\w$,\s]+)\} from ("[^"\n]+");/gy;
function plainModelCode(source) {
  if (source.includes("<") || !needsNoGuards(source)) return void 0;
  for (const [, , list2 = "", from] of source.matchAll(LEADING_IMPORT)) {
    const isFixed = (name) => from === '"dbt-ts"' ? Object.hasOwn(src_exports, name) : source.includes(`${name}(`);
    if (!list2.match(/[\w$]+/g)?.every(isFixed)) return void 0;
  }
  const code = source.replace(LEADING_IMPORT, "$1const {$2} = require($3);").replace(/^export default (?=model\(|test\()/m, "exports.default = ");
  return `Object.defineProperty(exports, "__esModule", { value: true }); ${code}`;
}

// src/precompile/loader/compile-module.ts
var SCOPE_NAMES = [
  "exports",
  "require",
  "module",
  "__filename",
  "__dirname",
  "console",
  "process",
  GUARD,
  IMPORT_META
];
var NAMESPACE_IMPORT = /\*\s*as\s+[\w$]+\s+from\s*["']([^"']+)["']/g;
function isTypeScript(file) {
  return /\.[cm]?ts$/.test(file);
}
function compileModule(file, source, isPackage) {
  try {
    const text = source.replace(/^#!/, "//");
    const compile = (body) => compileFunction(body, SCOPE_NAMES, { filename: file });
    const run2 = isPackage ? compile(packageBody(file, text)) : compilePlain(text, compile) ?? compile(modelBody(file, text));
    const namespaceImports = Array.from(source.matchAll(NAMESPACE_IMPORT), (match) => match[1] ?? "");
    return { source, run: run2, namespaceImports };
  } catch (thrown) {
    return failToParse(file, source, thrown);
  }
}
function inBlock(code) {
  return `"use strict"; {${code}
}`;
}
function compilePlain(text, compile) {
  const code = plainModelCode(text);
  try {
    return code === void 0 ? void 0 : compile(inBlock(code));
  } catch {
    return void 0;
  }
}
function modelBody(file, text) {
  const code = toCommonJs(file, text);
  return inBlock(needsNoGuards(text) ? code : instrument(code));
}
function packageBody(file, text) {
  return `(function () {${instrumentPackage(isCommonJs(text) ? text : toCommonJs(file, text))}
}).call(this)`;
}
function isCommonJs(text) {
  try {
    compileFunction(text);
    return true;
  } catch {
    return false;
  }
}
function toCommonJs(file, text) {
  return (0, import_sucrase.transform)(text, {
    transforms: isTypeScript(file) ? ["typescript", "imports"] : ["imports"],
    disableESTransforms: true
  }).code;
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

// src/precompile/loader/guards.ts
var GUARDS = {
  test: guardTest,
  owner: guardOwner,
  answer: guardAnswer,
  receiver: guardReceiver,
  discarded: guardDiscarded,
  allowUnused,
  HAS_DEFAULT,
  WHOLE_ROW
};

// src/precompile/loader/resolve-import.ts
var import_exsolve = __toESM(require_exsolve(), 1);
var import_get_tsconfig = __toESM(require_get_tsconfig(), 1);
import { readFileSync as readFileSync3, realpathSync } from "node:fs";
import { createRequire } from "node:module";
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
function resolveInPackage(specifier, dir) {
  const found = specifier.startsWith(".") ? void 0 : findInPackages(specifier, dir);
  return found ?? createRequire(dir + sep2).resolve(specifier);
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
  /** The files of npm packages that know nothing of dbt-ts. */
  packageFiles = /* @__PURE__ */ new Set();
  /** Whether any file may draw random bytes, which cannot be observed. */
  mentionsCrypto = false;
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
    return this.#module(file, realpathSync2.native(file), false).exports;
  }
  /** The code of a loaded file, then of all that it imports, however indirectly. Undefined stands for what has none. */
  codeOf(file) {
    const reached = /* @__PURE__ */ new Set([this.#modules.get(file)]);
    for (const module of reached) for (const imported of module?.imports ?? []) reached.add(imported);
    return Array.from(reached, (module) => module?.code);
  }
  #module(file, realFile, isPackage) {
    let module = this.#modules.get(realFile);
    if (module === void 0) {
      module = { exports: {}, loading: true, imports: [], isPackage };
      this.#modules.set(realFile, module);
      try {
        this.#run(module, file, dirname2(realFile), isPackage);
      } catch (thrown) {
        module.failure = { thrown };
      }
      module.loading = false;
    }
    this.#modules.set(file, module);
    if (module.failure) throw module.failure.thrown;
    return module;
  }
  #run(module, file, dir, isPackage) {
    (isPackage ? this.packageFiles : this.files).add(file);
    if (!isPackage) this.folders.add(dir);
    const source = isPackage ? readFileSync4(file, "utf8").replace(/^\uFEFF/, "") : readText(file);
    if (file.endsWith(".json")) {
      module.exports = parseJson(file, source);
      return;
    }
    const known = this.#options.compiled?.get(file);
    const compiled = known?.source === source ? known : compileModule(file, source, isPackage);
    this.mentionsCrypto ||= source.includes("crypto");
    this.#options.compiled?.set(file, compiled);
    module.code = compiled;
    const require2 = (specifier) => {
      const imported = this.#import(specifier, file, dir, isPackage);
      if (imported !== this.#library) module.imports.push(imported);
      const isOurs = !isPackage && !imported.isPackage && (imported.code !== void 0 || imported === this.#library);
      const isEsModule = isOurs && imported.exports?.__esModule === true;
      return isEsModule && !compiled.namespaceImports.includes(specifier) ? refuseMissingNames(imported, specifier) : imported.exports;
    };
    if (isPackage) {
      const { resolve: resolve2, cache } = createRequire2(file);
      Object.assign(require2, { resolve: resolve2, cache });
    }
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
      MODEL_PROCESS,
      GUARDS,
      meta
    );
  }
  #import(specifier, importer, dir, inPackage) {
    if (specifier === LIBRARY_NAME) return this.#library;
    if (specifier === "process" || specifier === "node:process") return loaded(MODEL_PROCESS);
    if (isBuiltin(specifier)) return loaded(createRequire2(importer)(specifier));
    const { file, isModelCode: isModelCode2 } = this.#resolve(specifier, dir, inPackage);
    return file.endsWith(".node") ? loaded(createRequire2(importer)(file)) : this.#module(file, file, !isModelCode2);
  }
  #resolve(specifier, dir, inPackage) {
    const key = `${dir}\0${specifier}`;
    let resolved = this.#resolved.get(key);
    if (resolved === void 0) {
      const file = (inPackage ? resolveInPackage : resolveImport)(specifier, dir);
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

// src/precompile/model-graph.ts
var LONGEST_PATH_SHOWN = 20;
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
  return loneCallsOf(sql, "ref").flatMap((call2) => {
    const [name, packageName] = stringArguments(call2)?.toReversed() ?? [];
    if (name === void 0 || call2.isConditional) return [];
    const parent = catalog.resolveRef({ name, package: packageName }, { file: node.file });
    return isDiagnostic(parent) ? [] : parent;
  });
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

// src/precompile/run-models.ts
var ANOTHER_TIME = (((400 * 24 + 1) * 60 + 1) * 60 + 1) * 1e3;
function runModels(files, context) {
  const code = context.memory?.compiled ?? /* @__PURE__ */ new Map();
  const first = runOnce(files, context, code, 0);
  if (first.chances === void 0) return first;
  const second = runOnce(files, { ...context, memory: void 0 }, code, ANOTHER_TIME);
  const unsteady = [...first.compiled].filter(([file, { sql }]) => sql !== void 0 && sql !== second.compiled.get(file)?.sql).map(
    ([file]) => error(
      "This model's SQL differs from one precompile to the next, with the clock or by chance.",
      "Leave that to the warehouse: write now() or currentDate() for the time, and sql() for a random value.",
      first.chances?.find((place) => place?.file === file) ?? { file, line: 1 }
    )
  );
  return { ...first, diagnostics: [...first.diagnostics, ...unsteady] };
}
function runOnce(files, context, code, clockShift) {
  const { project: project2, catalog, dialects, letterCase, memory, lineage } = context;
  const problems = [];
  const resolver = new InputResolver(catalog, dialects, letterCase, problems);
  const loader = new Loader({ library: src_exports, compiled: code });
  const failures = new Failures(project2.dir, loader.files);
  const shared = { catalog, dialects, letterCase, withLineage: lineage === true, failures };
  const compile = (model, definition, inputs) => {
    const anew = () => compileModel(model, definition, inputs, shared);
    return memory ? memory.model(model.file, loader, Object.values(inputs), anew) : anew();
  };
  const chances = [];
  const isolation = {
    env: project2.env,
    files: loader.files,
    packageFiles: loader.packageFiles,
    clockShift,
    onChance: (place) => void chances.push(place)
  };
  const { models, compiled } = runModelCode(isolation, () => {
    const models2 = files.map((file) => loadModel(file, { catalog, loader, resolver, failures }));
    const ordered = orderModels(models2, catalog, problems);
    return { models: models2, compiled: compileInOrder(ordered, resolver, dialects !== void 0, compile) };
  });
  memory?.noteLoaded(loader);
  for (const { diagnostics } of compiled.values()) problems.push(...diagnostics);
  return {
    models,
    compiled,
    resolver,
    diagnostics: [...problems, ...failures.diagnostics()],
    chances: chances.length > 0 || loader.mentionsCrypto ? chances : void 0
  };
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

// src/precompile/compile-project.ts
function compileProject(project2, files, orphanedSql, options) {
  const problems = [];
  const dialects = collecting(problems, () => chooseDialects(project2, options.dialect));
  const read = () => readCatalog(project2, files, dialects, orphanedSql);
  const catalog = options.memory?.catalog([...files.typeScript.map(({ file }) => file), ...orphanedSql], read) ?? read();
  problems.push(...catalog.diagnostics, ...findRootTestDuplicates(project2, files, orphanedSql));
  const letterCase = readLetterCase(project2, dialects?.current ?? DEFAULT_WAREHOUSE.dialect, problems);
  const run2 = runModels(files.typeScript, { ...options, project: project2, catalog, dialects, letterCase });
  const { models, compiled, resolver } = run2;
  const columnsOf = (node) => node.isTypeScript ? compiled.get(node.file)?.columns ?? [] : resolver.declaredColumns(node);
  const warnings = options.dryRun ? [] : writeEditorFiles(project2.dir, declarationsText(catalog, columnsOf));
  return {
    // Without a model to compile, whatever is wrong with the project is dbt's to report.
    diagnostics: [...models.length > 0 ? problems : [], ...run2.diagnostics, ...warnings],
    models: models.map((model) => describeModel(model, compiled.get(model.file), catalog)),
    dialect: dialects?.current.name
  };
}
function findRootTestDuplicates(project2, files, orphanedSql) {
  const isTest = (file) => project2.testPaths.some((dir) => file.startsWith(dir + sep3));
  return findDuplicateTests(
    files.typeScript.filter(({ kind, file }) => kind === "test" && isTest(file)),
    files.otherSql.filter((file) => isTest(file) && !orphanedSql.includes(file)),
    project2.dir
  );
}
function describeModel(model, compiled, catalog) {
  const { name, node, file, sqlFile } = model;
  const owner = node ?? catalog.nodes.find(({ package: { isRoot, dir } }) => !isRoot && file.startsWith(dir + sep3));
  return {
    name,
    uniqueId: node?.uniqueId ?? `test.${(owner?.package ?? catalog.root).name}.${name}`,
    sourceFile: file,
    sqlFile,
    sql: compiled?.sql,
    inputs: [...new Set(model.inputs.flatMap((input) => input?.uniqueId ?? []))],
    lineage: compiled?.lineage
  };
}
export {
  compileProject
};

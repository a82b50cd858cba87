import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  whileVoidingRecords
} from "./chunk-QOSWHW5E.js";
import "./chunk-VNHNAO7G.js";
import {
  preflight,
  runBuild
} from "./chunk-A6BHBV5I.js";
import {
  queryThroughDbt
} from "./chunk-BFG72KL7.js";
import {
  exactSelection,
  listSelection
} from "./chunk-3MAYQTXW.js";
import {
  openWorkspace
} from "./chunk-Q2YCCMYN.js";
import "./chunk-H7XJM26H.js";
import "./chunk-GXF6SLN5.js";
import "./chunk-DHLYSMB2.js";
import "./chunk-UCV6YR4W.js";
import "./chunk-YGGE4KMU.js";
import {
  findFiles,
  precompile
} from "./chunk-B3WR2IDF.js";
import {
  code,
  columns,
  escapeText,
  joinBlocks,
  limitedTable,
  printable
} from "./chunk-YUIQM44Y.js";
import {
  parseOptions
} from "./chunk-VI5VTHYJ.js";
import "./chunk-2P5KV6KO.js";
import "./chunk-AMXBSRGI.js";
import {
  Refusal,
  chooseDialects,
  disagreement,
  foldName,
  parseDeclaredType,
  readLetterCase,
  typeName
} from "./chunk-RAI2ULZL.js";
import "./chunk-UOZFOAJG.js";
import "./chunk-7NJLOXE5.js";
import {
  applyChanges,
  followLink,
  readIfPresent
} from "./chunk-SUR6NH5P.js";
import {
  blockLines,
  describeNode,
  flowMembers,
  flowText,
  fullName,
  isDescribedByPackage,
  loadCatalog,
  nestUnder,
  placeOfNode,
  untypedColumns,
  withYaml
} from "./chunk-T2KYQQFQ.js";
import {
  groupBy
} from "./chunk-Z7BYY7NK.js";
import "./chunk-DS24GNXO.js";
import {
  installedPackageDirs
} from "./chunk-YI3TKXM5.js";
import "./chunk-Z6FCEMUD.js";
import {
  isNumber
} from "./chunk-46N4M4TZ.js";
import "./chunk-QU57727Y.js";
import {
  makeScratchDir
} from "./chunk-U3UM44HA.js";
import "./chunk-MUGUNYFR.js";
import "./chunk-FZO7YXJM.js";
import "./chunk-KZ3V3SGZ.js";
import "./chunk-QJAONJSO.js";
import {
  findOrphanedSql
} from "./chunk-NUSNMGFW.js";
import "./chunk-DAI7QX6V.js";
import "./chunk-3YWY67LJ.js";
import "./chunk-HUMPUNLU.js";
import {
  attempt,
  isDiagnostic
} from "./chunk-VWLFEIFB.js";
import "./chunk-2BJ22MPD.js";
import {
  isFile
} from "./chunk-GDNGTRW2.js";
import {
  childOf,
  isMapping,
  ownPair,
  parseNodes,
  parseYaml,
  require_yaml,
  resolveAlias,
  valueAt
} from "./chunk-UIK7B5DA.js";
import {
  plural,
  suggestName
} from "./chunk-DE2BVKDR.js";
import {
  DiagnosticError,
  error,
  fail,
  failOnErrors,
  hasErrors
} from "./chunk-V2LZSF2H.js";
import {
  __toESM
} from "./chunk-ZGHNSVHA.js";

// src/commands/declare.ts
import { relative as relative3 } from "node:path";

// src/declare/stand-in-project.ts
import { copyFileSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
var PARSED_FILE = /(\.(sql|py|ya?ml|md|j2|jinja2?)|^\.dbtignore)$/i;
var PLACEHOLDERS = {
  model: "{{ config(materialized='table') }}\nselect 1 as dbt_ts_placeholder",
  test: "select 1 as dbt_ts_placeholder"
};
function isPlaceholder(node) {
  return node.raw_code === PLACEHOLDERS.model;
}
function createStandInProject(project, files) {
  const generated = /* @__PURE__ */ new Set([...files.typeScript.map(({ sqlFile }) => sqlFile), ...findOrphanedSql(files)]);
  if (generated.size === 0) return project;
  const packages = installedPackageDirs(project).filter((dir) => [...generated].some((file) => contains(dir, file)));
  const copied = [...project.modelPaths, ...project.testPaths, ...packages];
  const others = [...project.seedPaths, ...project.snapshotPaths, ...project.macroPaths, project.packagesDir];
  let top = project.dir;
  while (![...copied, ...others].every((path) => contains(top, path)) && top !== dirname(top)) top = dirname(top);
  const scratch = makeScratchDir("project");
  const copyOf = (path) => join(scratch, relative(top, path));
  const copyFolder = (dir) => {
    mkdirSync(copyOf(dir), { recursive: true });
    for (const entry of readdirSync(dir, { withFileTypes: true })) {
      const path = join(dir, entry.name);
      const isWithin = entry.isDirectory() && entry.name !== "node_modules" && copied.some((folder) => contains(folder, path));
      if (isWithin || [project.dir, ...copied].some((folder) => contains(path, folder))) copyFolder(path);
      else if (!isFile(path)) symlinkSync(path, copyOf(path), "junction");
      else if (isParsed(path, entry.name, [...project.seedPaths, ...packages]) && !generated.has(path))
        copyFileSync(path, copyOf(path));
    }
  };
  copyFolder(top);
  for (const { sqlFile, kind } of files.typeScript) writeFileSync(copyOf(sqlFile), PLACEHOLDERS[kind]);
  return { ...project, dir: copyOf(project.dir) };
}
function isParsed(file, name, seedFolders) {
  return PARSED_FILE.test(name) || /\.csv$/i.test(name) && seedFolders.some((folder) => contains(folder, file));
}
function contains(folder, path) {
  return path === folder || path.startsWith(folder + sep);
}

// src/declare/buildable.ts
function findAbsent(nodes, tables) {
  return nodes.flatMap(({ kind, uniqueId }) => {
    const table = tables.get(uniqueId);
    return kind !== "source" && table?.relation && table.columns.length === 0 ? [uniqueId] : [];
  });
}
function findBuildable(ids, manifest) {
  const buildable = ids.flatMap((id) => {
    const reached = /* @__PURE__ */ new Set([id]);
    for (const child of reached) for (const parent of manifest.parent_map[child] ?? []) reached.add(parent);
    const nodes = [...reached].flatMap((one) => manifest.nodes[one] ?? []);
    return nodes.some(isPlaceholder) ? [] : nodes;
  });
  return [...new Set(buildable)];
}

// src/declare/chosen-nodes.ts
function nodesReadBy(models, catalog) {
  const inputs = new Set(models.flatMap((model) => model.inputs));
  return catalog.nodes.filter((node) => inputs.has(node.uniqueId) && !node.isTypeScript && catalog.isEnabled(node));
}
function nodesNamed(names, models, catalog) {
  const candidates = catalog.nodes.filter((node) => !node.isTypeScript && catalog.isEnabled(node));
  const unknown = [];
  const nodes = names.flatMap((given) => {
    const name = given.replace(/^source:/, "");
    const eligible = given === name ? candidates : candidates.filter((node) => node.kind === "source");
    const readers = given === name ? models.filter((model) => model.name === name) : [];
    const found = eligible.filter((node) => namesOf(node).includes(name));
    if (found.length === 0 && readers.length === 0) {
      const known = /* @__PURE__ */ new Set([...eligible.map(fullName), ...models.map((model) => model.name)]);
      const meant = eligible.find((node) => node.name === name);
      const fix = suggestName(meant === void 0 ? name : fullName(meant), known);
      unknown.push(error(`There is no enabled source, model, seed or snapshot "${name}".`, fix));
    }
    return [...found, ...nodesReadBy(readers, catalog)];
  });
  failOnErrors(unknown);
  return [...new Set(nodes)];
}
function nodesWithTypes(catalog) {
  return catalog.nodes.filter((node) => node.package.isRoot && !node.isTypeScript && catalog.isEnabled(node)).filter((node) => catalog.declarationOf(node).columns.some((column) => column.writtenType !== void 0));
}
function labelOf(node) {
  return node.version === void 0 ? fullName(node) : `${node.name}.v${node.version}`;
}
function namesOf(node) {
  return [fullName(node), labelOf(node), `${node.package.name}.${fullName(node)}`, node.sourceName ?? ""];
}

// src/declare/column-match.ts
function findColumn({ name, quote }, table, fold) {
  if (fold === void 0) return table.columns.find((column) => column.name.toLowerCase() === name.toLowerCase());
  const stored = quote ? name : fold(name);
  return table.columns.find((column) => column.name === stored);
}
function unlistedColumns({ columns: columns2 }, table, fold) {
  const listed = new Set(
    columns2.map((column) => findColumn(column, table, fold) ?? findColumn(column, table, void 0))
  );
  return table.columns.filter((column) => !listed.has(column));
}
function explainAbsentColumn(node, column, table) {
  const cause = `Column "${column.name}" of ${describeNode(node)} is not in ${table.relation}.`;
  return error(cause, absentColumnFix(node, column, table), column.entry?.place ?? column.place);
}
function absentColumnFix(node, column, table) {
  if (node.kind === "seed") return `Load the seed again with dbt itself: dbt seed --full-refresh --select ${node.name}`;
  const similar = findColumn(column, table, void 0);
  if (similar !== void 0) return `The warehouse spells it "${similar.name}". Give it that name, and "quote: true".`;
  const names = table.columns.map(({ name }) => name);
  return `Rename or remove this entry. ${suggestName(column.name, names)}`;
}
function explainAbsentTable(node, table) {
  const subject = `The ${describeNode(node)}`;
  const place = placeOfNode(node);
  if (table === void 0) return error(`${subject} is disabled.`, "Enable it, or write its types by hand.", place);
  if (table.relation === null) {
    return error(
      `${subject} is ephemeral, so the warehouse does not know its columns.`,
      "Write its types by hand.",
      place
    );
  }
  const fix = node.kind === "source" ? "Load it, check the source's database, schema and identifier, or pass a --target that has it." : "Pass --build to build it first, or a --target that has it. If it stands on a TypeScript model, write its types by hand.";
  return error(`${subject} is not in the warehouse as ${table.relation}.`, fix, place);
}

// src/declare/contradictions.ts
var INTEGERS_BY_WIDTH = ["smallint", "integer", "bigint"];
function findContradictions(node, declaration, table, dialect, fold) {
  return declaration.columns.flatMap((column) => {
    if (column.dataType === void 0 || column.isImplied) return [];
    const actual = findColumn(column, table, fold);
    if (actual === void 0) return explainAbsentColumn(node, column, table);
    if (agree(parseDeclaredType(column.dataType, dialect), parseDeclaredType(actual.type, dialect), dialect)) return [];
    const cause = `Column "${column.name}" of ${describeNode(node)} is declared as ${column.dataType}, but is ${actual.type} in the warehouse.`;
    const reload = node.kind === "seed" ? ", or load the seed again with --full-refresh" : "";
    return error(cause, `Change the type to ${actual.type}${reload}.`, column.place);
  });
}
function agree(declared, actual, dialect) {
  if (disagreement(declared, actual, dialect) !== void 0) return false;
  if (!isNumber(declared) || !isNumber(actual)) return true;
  const width = INTEGERS_BY_WIDTH.indexOf(declared.kind);
  const isTooNarrow = width >= 0 && width < INTEGERS_BY_WIDTH.indexOf(actual.kind);
  return !isTooNarrow && disagreement(actual, declared, dialect) === void 0;
}

// src/declare/type-plan.ts
import { existsSync } from "node:fs";
import { dirname as dirname2, join as join2 } from "node:path";
function planTypes(node, context) {
  const table = context.tables.get(node.uniqueId);
  if (table === void 0 || table.columns.length === 0) return [explainAbsentTable(node, table)];
  const declaration = context.catalog.declarationOf(node);
  if (declaration.columns.length === 0) return [planColumnList(node, table.columns, context)];
  const planned = [];
  const unlisted = context.allColumns && node.kind !== "seed" ? unlistedColumns(declaration, table, context.fold) : [];
  for (const column of untypedColumns(declaration)) {
    const actual = findColumn(column, table, context.fold);
    if (node.kind !== "seed" && column.entry !== void 0)
      planned.push(planListedColumn(node, column, table, context));
    else if (actual === void 0) planned.push(explainAbsentColumn(node, column, table));
    else unlisted.push(node.kind === "seed" ? { ...actual, name: column.name } : actual);
  }
  if (unlisted.length === 0) return planned;
  return [...planned, (node.kind === "seed" ? planSeed : planColumnList)(node, unlisted, context)];
}
function sharersOf(node, columns2, catalog) {
  const entries = new Set(columns2.map(({ entry }) => entry?.written).filter(Boolean));
  const yaml = columns2[0]?.entry?.yaml;
  return catalog.nodes.filter((other) => other !== node && other.kind !== "seed" && (other.override ?? other.properties)?.yaml === yaml).filter((other) => catalog.declarationOf(other).columns.some(({ entry }) => entries.has(entry?.written)));
}
function planListedColumn(node, column, table, context) {
  const { name, entry, place } = column;
  const unquoted = findColumn(column, table, context.fold);
  const actual = unquoted ?? (entry?.at("quote").exists ? void 0 : findColumn({ name, quote: true }, table, context.fold));
  if (actual === void 0 || entry === void 0) return explainAbsentColumn(node, column, table);
  for (const other of sharersOf(node, [column], context.catalog)) {
    const theirs = context.tables.get(other.uniqueId)?.columns.find((found) => found.name === actual.name);
    if (theirs === void 0 || theirs.type === actual.type) continue;
    const cause = `Column "${name}" is ${actual.type} in ${describeNode(node)} but ${theirs.type} in ${describeNode(other)}, and they share this entry.`;
    return error(cause, "Give each its own entry for the column, then run declare again.", place);
  }
  const value = { data_type: asText(actual.type), ...unquoted === void 0 && { quote: true } };
  const columns2 = [{ name, type: actual.type }];
  return { node, file: entry.yaml.file, basis: entry.yaml, path: entry.path, value, mayShare: true, columns: columns2 };
}
function planColumnList(node, columns2, context) {
  const items = columns2.map(({ name, type }) => {
    const plain = context.fold?.(name.toLowerCase()) === name ? name.toLowerCase() : name;
    const quote = !/^[A-Za-z_]\w*$/.test(name) || (context.fold?.(plain) ?? name) !== name;
    return { name: asText(quote ? name : plain), data_type: asText(type), ...quote && { quote } };
  });
  const entry = node.override ?? node.versionProperties ?? node.properties;
  if (entry === void 0) return planNewEntry(node, { columns: items }, columns2, context);
  return { node, file: entry.yaml.file, basis: entry.yaml, path: [...entry.path, "columns"], value: items, columns: columns2 };
}
function planSeed(node, columns2, context) {
  const value = Object.fromEntries(columns2.map(({ name, type }) => [name, asText(type)]));
  const entry = node.properties;
  if (isDescribedByPackage(node)) {
    const { file } = context.catalog.root.settings.yaml;
    return { node, file, path: ["seeds", ...node.fqn, "+column_types"], value, columns: columns2 };
  }
  if (entry === void 0) return planNewEntry(node, { config: { column_types: value } }, columns2, context);
  const path = [...entry.path, "config", "column_types"];
  return { node, file: entry.yaml.file, basis: entry.yaml, path, value, columns: columns2 };
}
function planNewEntry(node, keys, columns2, context) {
  const value = [{ name: node.name, ...keys }];
  return { node, file: propertiesFileFor(node, context), path: [`${node.kind}s`], value, columns: columns2 };
}
function propertiesFileFor(node, { project, catalog }) {
  const dir = node.package.isRoot ? dirname2(node.file) : project.modelPaths[0] ?? project.dir;
  const [shared] = catalog.nodes.flatMap(({ kind, name, properties }) => {
    const file = kind === node.kind ? properties?.yaml.file : void 0;
    return file !== void 0 && dirname2(file) === dir && file.replace(/\.ya?ml$/i, "") !== join2(dir, name) ? [file] : [];
  });
  const own = join2(dir, node.name);
  return shared ?? (existsSync(`${own}.yaml`) ? `${own}.yaml` : `${own}.yml`);
}
function asText(text) {
  return text.replace(/\{(?=[{%#])/g, "{{ '{' }}");
}

// src/declare/write-types.ts
import { mkdirSync as mkdirSync2 } from "node:fs";
import { dirname as dirname3 } from "node:path";
import { isDeepStrictEqual } from "node:util";

// src/declare/yaml-additions.ts
var import_yaml2 = __toESM(require_yaml(), 1);

// src/declare/yaml-splices.ts
var import_yaml = __toESM(require_yaml(), 1);
function splicesFor({ target, value, inFlow }, text) {
  if (target === null) {
    const lines = blockLines(value).map((line) => line + lineEnd(text));
    return [insert(text.length, (/(^|\n)$/.test(text) ? "" : lineEnd(text)) + lines.join(""))];
  }
  if ((0, import_yaml.isPair)(target)) return fillPair(target, value, inFlow, text);
  const isScalars = Object.values(value).every((member) => typeof member !== "object");
  const last = ((0, import_yaml.isMap)(target) && isScalars ? ownPair(target.items, "name") : void 0) ?? target.items.at(-1);
  if (!inFlow) return [linesAfter(endOf(last), columnOf(startOf(target), text), value, text)];
  const members = flowMembers(value);
  return [last === void 0 ? insert(startOf(target) + 1, members) : insert(endOf(last), `, ${members}`)];
}
function applySplices(text, splices) {
  let result = "";
  let offset = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start || b.indent - a.indent)) {
    result += text.slice(offset, splice.start) + splice.text;
    offset = splice.end;
  }
  return result + text.slice(offset);
}
function fillPair(pair, value, inFlow, text) {
  const start = text.indexOf(":", endOf(pair.key)) + 1;
  const isBlank = startOf(pair.value) === endOf(pair.value);
  const emptied = { ...insert(start, ""), end: isBlank ? start : endOf(pair.value) };
  if (inFlow || typeof value !== "object") return [{ ...emptied, text: ` ${flowText(value, inFlow)}` }];
  return [emptied, linesAfter(emptied.end, columnOf(startOf(pair.key), text) + 2, value, text)];
}
function linesAfter(offset, indent, value, text) {
  const lineBreak = /\r?\n|$/g;
  lineBreak.lastIndex = text[offset - 1] === "\n" ? offset - lineEnd(text).length : offset;
  const lines = blockLines(value).map((line) => lineEnd(text) + " ".repeat(indent) + line);
  return { ...insert(lineBreak.exec(text)?.index ?? text.length, lines.join("")), indent };
}
function insert(offset, text) {
  return { start: offset, end: offset, text, indent: Number.MAX_SAFE_INTEGER };
}
function startOf(node) {
  return (0, import_yaml.isNode)(node) ? node.range?.[0] ?? 0 : 0;
}
function endOf(node) {
  if ((0, import_yaml.isPair)(node)) {
    const end = endOf(node.value);
    return end > startOf(node.value) ? end : endOf(node.key) + ":".length;
  }
  if ((0, import_yaml.isCollection)(node) && !node.flow) return endOf(node.items.at(-1));
  return node?.range?.[1] ?? 0;
}
function columnOf(offset, text) {
  return offset - (text.lastIndexOf("\n", offset) + 1);
}
function lineEnd(text) {
  return text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
}

// src/declare/yaml-additions.ts
function addToYaml(text, additions) {
  const document = parseNodes(text);
  const pending = /* @__PURE__ */ new Map();
  const made = additions.filter((addition) => {
    const slots = findSlots(document, addition);
    for (const slot of slots ?? []) {
      const earlier = pending.get(slot.target)?.value;
      pending.set(slot.target, { ...slot, value: earlier === void 0 ? slot.value : merge(earlier, slot.value) });
    }
    return slots !== void 0;
  });
  const edited = applySplices(
    text,
    [...pending.values()].flatMap((slot) => splicesFor(slot, text))
  );
  if (!isFaithful(text, edited, made)) return { text, refused: additions };
  return { text: edited, refused: additions.filter((addition) => !made.includes(addition)) };
}
function findSlots(document, { path, value, mayShare = false }) {
  let node = document.contents;
  if (node === null || (0, import_yaml2.isScalar)(node) && node.source === "")
    return [{ target: null, value: nestUnder(path, value), inFlow: false }];
  for (const [depth, step] of path.entries()) {
    if (!(0, import_yaml2.isCollection)(node)) return void 0;
    const own = (0, import_yaml2.isMap)(node) ? ownPair(node.items, String(step)) : void 0;
    const rest = nestUnder(path.slice(depth + 1), value);
    const inFlow = node.flow === true;
    if (own !== void 0 && isEmpty(own.value)) return [{ target: own, value: rest, inFlow }];
    const child = childOf(document, node, step);
    if (child === void 0) {
      return (0, import_yaml2.isMap)(node) && typeof step === "string" ? [{ target: node, value: { [step]: rest }, inFlow }] : void 0;
    }
    const isInherited = (0, import_yaml2.isMap)(node) && own === void 0;
    node = resolveAlias(document, child.value);
    if (!mayShare && (isInherited || (0, import_yaml2.isNode)(node) && node.anchor !== void 0)) return void 0;
  }
  if ((0, import_yaml2.isSeq)(node) && Array.isArray(value)) return [{ target: node, value, inFlow: node.flow === true }];
  if (!(0, import_yaml2.isMap)(node) || Array.isArray(value)) return void 0;
  const map = node;
  return Object.entries(value).map(([key, member]) => {
    const own = ownPair(map.items, key);
    const inFlow = map.flow === true;
    return own !== void 0 && isEmpty(own.value) ? { target: own, value: member, inFlow } : { target: map, value: { [key]: member }, inFlow };
  });
}
function isEmpty(node) {
  if ((0, import_yaml2.isNode)(node) && node.anchor !== void 0) return false;
  if ((0, import_yaml2.isCollection)(node)) return node.items.length === 0;
  return node === null || (0, import_yaml2.isScalar)(node) && (node.source === "" || node.type === "PLAIN" && /^(~|null)$/i.test(node.source ?? ""));
}
function merge(earlier, later) {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later];
  if (!isMapping(earlier) || !isMapping(later)) return later;
  const merged = new Map(Object.entries(earlier));
  for (const [key, member] of Object.entries(later)) merged.set(key, merge(merged.get(key) ?? "", member));
  return Object.fromEntries(merged);
}
function isFaithful(before, after, additions) {
  const edited = attempt(() => parseYaml(after, ""));
  if (isDiagnostic(edited) || !holds(edited.data, parseYaml(before, "").data)) return false;
  return additions.every(({ path, value }) => {
    const found = valueAt(edited.data, path);
    if (!Array.isArray(value)) return holds(found, value);
    return Array.isArray(found) && value.every((item) => found.some((candidate) => holds(candidate, item)));
  });
}
function holds(whole, part) {
  if (part === void 0 || part === null || part === "") return true;
  if (typeof part !== "object") return Object.is(whole, part);
  return Object.entries(part).every(([key, member]) => holds(valueAt(whole, [key]), member));
}

// src/declare/write-types.ts
function writeTypes(plan, dryRun) {
  const changes = [];
  const refused = /* @__PURE__ */ new Set();
  for (const [file, additions] of groupBy(plan, (planned) => planned.file)) {
    const before = readIfPresent(file);
    const [, mark = "", text = ""] = /^(\uFEFF?)(.*)$/s.exec(before ?? "") ?? [];
    const basis = additions.find((planned) => planned.basis)?.basis;
    const { data } = parseYaml(text, file);
    if (basis !== void 0 && !isDeepStrictEqual(data, basis.data)) {
      fail("The file changed while the warehouse was being asked.", "Run declare again.", { file });
    }
    const edited = addToYaml(text, additions);
    for (const addition of edited.refused) refused.add(addition);
    if (edited.text !== text) changes.push({ file: followLink(file), before, after: mark + edited.text });
  }
  if (!dryRun) {
    for (const { file } of changes) mkdirSync2(dirname3(file), { recursive: true });
    applyChanges(changes);
  }
  return {
    written: plan.filter((planned) => !refused.has(planned)),
    diagnostics: plan.filter((planned) => refused.has(planned)).map(explainRefusal)
  };
}
function explainRefusal({ node, basis, path, value }) {
  const keys = path.slice(path.findLastIndex((step) => typeof step === "number") + 1);
  return error(
    `The types of ${describeNode(node)} were not written: its YAML is shared through an anchor, comes from Jinja or is laid out in an unusual way.`,
    withYaml("Add them by hand:", nestUnder(keys, value)),
    basis?.placeOf(path) ?? placeOfNode(node)
  );
}

// src/declare/declare.ts
async function declareTypes(nodes, context, dryRun) {
  const { catalog } = context;
  const canWrite = (node) => catalog.declarationOf(node).diagnostics.length === 0 && (node.kind === "seed" || !isDescribedByPackage(node));
  const blocked = nodes.filter((node) => !canWrite(node)).flatMap((node) => catalog.checkReadable(node));
  const mayLack = (node) => context.allColumns && node.kind !== "seed" || catalog.checkReadable(node).length > 0;
  const lacking = nodes.filter((node) => canWrite(node) && mayLack(node));
  if (lacking.length === 0) return { written: [], diagnostics: blocked };
  const sharers = lacking.flatMap((node) => sharersOf(node, untypedColumns(catalog.declarationOf(node)), catalog));
  const tables = await context.askWarehouse([.../* @__PURE__ */ new Set([...lacking, ...sharers])]);
  const planned = lacking.flatMap((node) => planTypes(node, { ...context, tables }));
  const { written, diagnostics } = writeTypes(
    planned.filter((item) => !isDiagnostic(item)),
    dryRun
  );
  return { written, diagnostics: [...blocked, ...planned.filter(isDiagnostic), ...diagnostics] };
}
async function checkTypes(needed, others, context, dialect) {
  const { catalog, fold } = context;
  const typeCount = (node) => catalog.declarationOf(node).columns.filter(({ dataType, isImplied }) => dataType !== void 0 && !isImplied).length;
  const nodes = [.../* @__PURE__ */ new Set([...needed, ...others])].filter((node) => typeCount(node) > 0);
  const tables = nodes.length === 0 ? void 0 : await context.askWarehouse(nodes);
  const diagnostics = needed.flatMap((node) => catalog.declarationOf(node).diagnostics);
  let count = 0;
  for (const node of nodes) {
    const table = tables?.get(node.uniqueId);
    if (table !== void 0 && table.columns.length > 0) {
      count += typeCount(node);
      diagnostics.push(...findContradictions(node, catalog.declarationOf(node), table, dialect, fold));
    } else if (table?.relation) {
      diagnostics.push({ ...explainAbsentTable(node, table), severity: needed.includes(node) ? "error" : "warning" });
    }
  }
  return { count, diagnostics };
}

// src/declare/spelling.ts
function foldOf(project, dialect) {
  if (dialect?.names.fold === void 0) return void 0;
  const letterCase = readLetterCase(project, dialect, []);
  return (name) => {
    const { warehouseName, quoted } = letterCase.inWarehouse(name);
    return quoted ? warehouseName : foldName(warehouseName, dialect);
  };
}
function respell(table, dialects) {
  if (dialects === void 0 || dialects.current === dialects.ofTypes) return table;
  const translate = (spelling2) => {
    const type = parseDeclaredType(spelling2, dialects.current);
    try {
      return type.kind === "opaque" ? spelling2 : typeName(type, dialects.ofTypes);
    } catch (cause) {
      if (cause instanceof Refusal) return spelling2;
      throw cause;
    }
  };
  return { ...table, columns: table.columns.map(({ name, type }) => ({ name, type: translate(type) })) };
}

// src/declare/warehouse-columns.ts
import { join as join3, relative as relative2 } from "node:path";
var UNLIMITED_LENGTH = 16777216;
var QUERY = `
{% for id in input %}
  {% set node = graph.sources.get(id) or graph.nodes.get(id) %}
  {% if node %}
    {% set columns = [] %}
    {% set meta = [node.get("source_meta"), node.get("meta"), node.config.get("meta")] | select | list %}
    {% if not node.relation_name %}
    {% elif target.type == "postgres" %}
      {% set sql %}
        select a.attname, case t.typtype when 'd' then format_type(t.typbasetype, t.typtypmod)
          else format_type(a.atttypid, a.atttypmod) end as data_type
        from pg_attribute a join pg_type t on t.oid = a.atttypid
        where a.attrelid = to_regclass('{{ node.relation_name | replace("'", "''") }}')
          and a.attnum > 0 and not a.attisdropped
        order by a.attnum
      {% endset %}
      {% for row in run_query(sql) %}{% do columns.append([row[0], row[1], none]) %}{% endfor %}
    {% elif target.type == "duckdb" and meta | selectattr("external_location") | list %}
      {% for row in run_query("describe select * from " ~ node.relation_name) %}
        {% do columns.append([row[0], row[1], none]) %}
      {% endfor %}
    {% else %}
      {% set quoting = {} %}
      {% for part, quoted in (node.get("quoting") or {}).items() if part != "column" and quoted is not none %}
        {% do quoting.update({part: quoted}) %}
      {% endfor %}
      {% set relation = api.Relation.create(
        database=node.database, schema=node.schema, identifier=node.get("identifier") or node.alias, quote_policy=quoting) %}
      {% for column in adapter.get_columns_in_relation(relation) %}
        {% if column.dtype | lower in ["text", "varchar", "character varying", "character"] %}
          {% do columns.append([column.name, column.dtype, column.char_size]) %}
        {% else %}
          {% do columns.append([column.name, column.data_type, none]) %}
        {% endif %}
      {% endfor %}
    {% endif %}
    {% do emit({"id": id, "relation": node.relation_name, "columns": columns}) %}
  {% endif %}
{% endfor %}`;
async function readWarehouseColumns(dbt, files, uniqueIds) {
  const standIn = createStandInProject(dbt.project, files);
  const bound = await dbt.rebind(standIn, dbt.targetSchema);
  const { answers, failure } = await queryThroughDbt(bound, QUERY, { input: uniqueIds });
  if (failure !== void 0) {
    const place = failure.place && {
      ...failure.place,
      file: join3(dbt.project.dir, relative2(standIn.dir, failure.place.file))
    };
    throw new DiagnosticError([{ ...failure, place }]);
  }
  return new Map(
    answers.map(({ id, relation, columns: columns2 }) => [
      id,
      { relation, columns: columns2.map(([name, type, length]) => ({ name, type: spelling(type, length) })) }
    ])
  );
}
function spelling(type, length) {
  const whole = length === null || length >= UNLIMITED_LENGTH ? type : `${type}(${length})`;
  return /^[\w ]+(\([\d, ]+\))?[\w ]*(\[\d*\])*$|^array<\w+>$/i.test(whole) ? whole.toLowerCase() : whole;
}

// src/report/declare.ts
var MOST_ROWS = 500;
var declareView = {
  text({ types }) {
    const blocks = [...new Set(types.map(({ file }) => file))].map((file) => {
      const rows = types.filter((type) => type.file === file).map(({ node, column, type }) => ["", node, column, type]);
      return `${file}
${columns(rows)}`;
    });
    return printable(blocks.join("\n\n"));
  },
  markdown({ types }, maxBytes) {
    if (types.length === 0) return "";
    const rows = types.map(({ file, node, column, type }) => [escapeText(file), code(node), code(column), code(type)]);
    return joinBlocks([limitedTable(["File", "Node", "Column", "Type"], rows, MOST_ROWS)], maxBytes);
  }
};

// src/commands/declare.ts
var help = `Usage: dbt-ts declare [NAME...] [--all-columns | --check] [--build]

Asks the warehouse for the column types that TypeScript models need, and writes them into your YAML.
Types that are there already are never changed. With --dry-run, it only lists what it would write.

  NAME           A model, seed, snapshot, source or SOURCE.TABLE, or a TypeScript model for all that it reads.
                 By default, all that TypeScript models read; with --check, all that has a declared type.
  --all-columns  Also list the columns that the YAML leaves out. A model can read only those that are listed.
  --check        Write nothing, and fail where the warehouse contradicts a declared type.
  --build        First build the seeds, snapshots and SQL models that are not in the warehouse, with what they read.

Example:
  dbt-ts declare shop.orders --target prod`;
var OPTIONS = { "all-columns": { type: "boolean" }, check: { type: "boolean" }, build: { type: "boolean" } };
var command = { help, run };
async function run(call, host) {
  const { values, positionals: names } = parseOptions(call, OPTIONS);
  const allColumns = values["all-columns"];
  if (allColumns && values.check)
    fail("--check writes nothing, so it lists no columns.", "Leave out --all-columns or --check.");
  const workspace = openWorkspace(host, call.settings);
  const { project, settings } = workspace;
  await workspace.ensurePackages();
  const choice = attempt(() => chooseDialects(project, settings.dialect));
  const dialects = isDiagnostic(choice) ? void 0 : choice;
  const files = findFiles(project).own;
  const adapter = dialects?.ofTypes === dialects?.current ? void 0 : dialects?.ofTypes.adapterTypes[0];
  const catalog = loadCatalog(project, files, { adapter });
  failOnErrors(catalog.diagnostics);
  const { models, diagnostics } = await precompile(project, { dialect: settings.dialect, dryRun: true });
  const needed = names.length > 0 ? nodesNamed(names, models, catalog) : nodesReadBy(models, catalog);
  const context = {
    project,
    catalog,
    allColumns,
    fold: foldOf(project, dialects?.current),
    async askWarehouse(nodes) {
      const dbt = await workspace.dbt();
      host.log.info(`Asking the warehouse for the columns of ${plural(nodes.length, "table")}.`);
      const ids = nodes.map(({ uniqueId }) => uniqueId);
      let tables = await readWarehouseColumns(dbt, files, ids);
      const absent = findAbsent(nodes, tables);
      if (values.build && !settings.dryRun && absent.length > 0) {
        host.log.info(
          `Building ${plural(absent.length, "missing table")}, with all that ${absent.length === 1 ? "it reads" : "they read"}.`
        );
        await buildAbsent(workspace, files, absent);
        host.log.info("Asking the warehouse again.");
        tables = await readWarehouseColumns(dbt, files, ids);
      }
      return new Map([...tables].map(([id, table]) => [id, respell(table, dialects)]));
    }
  };
  if (values.check) {
    if (isDiagnostic(choice)) throw new DiagnosticError([choice]);
    return checkResult(
      await checkTypes(needed, names.length > 0 ? [] : nodesWithTypes(catalog), context, choice.ofTypes)
    );
  }
  const outcome = await declareTypes(needed, context, settings.dryRun);
  if (names.length === 0 && outcome.written.length + outcome.diagnostics.length === 0) failOnErrors(diagnostics);
  return declareResult(outcome, summarize(outcome, needed.length, settings.dryRun, allColumns), host.cwd);
}
async function buildAbsent(workspace, files, ids) {
  const { project, settings } = workspace;
  const dbt = await (await workspace.dbt()).rebind(createStandInProject(project, files), settings.targetSchema);
  const { manifest, targetPath } = await listSelection(dbt, []);
  const [first, ...others] = findBuildable(ids, manifest);
  if (first === void 0) return;
  const words = ["build", ...exactSelection([first, ...others], dbt.version, manifest)];
  await preflight(dbt, words, { manifest, targetPath, ids: [first, ...others].map(({ unique_id }) => unique_id) });
  await whileVoidingRecords(workspace, words, () => runBuild(dbt, words, { targetPath }));
}
function declareResult({ written, diagnostics }, summary, cwd) {
  const types = written.flatMap(
    ({ file, node, columns: columns2 }) => columns2.map(({ name, type }) => ({ file: relative3(cwd, file), node: labelOf(node), column: name, type }))
  );
  return { ...statusOf(diagnostics), summary, details: { types }, view: declareView };
}
function summarize({ written, diagnostics }, nodeCount, dryRun, allColumns) {
  if (nodeCount === 0) return "No TypeScript model reads anything that needs types. Name what to declare.";
  if (written.length + diagnostics.length === 0) {
    return `No type is missing.${allColumns ? "" : " To list the columns that the YAML leaves out, add --all-columns."}`;
  }
  const types = plural(written.flatMap(({ columns: columns2 }) => columns2).length, "type");
  const files = plural(new Set(written.map(({ file }) => file)).size, "file");
  const done = `${dryRun ? "Would write" : "Wrote"} ${written.length === 0 ? "nothing" : `${types} to ${files}`}`;
  return diagnostics.length > 0 ? `${done}; ${plural(diagnostics.length, "problem")} left.` : `${done}.`;
}
function checkResult({ count, diagnostics }) {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const verdict = errors === 0 ? "no mismatch" : plural(errors, "mismatch", "mismatches");
  return {
    ...statusOf(diagnostics),
    summary: `Checked ${plural(count, "declared type")} against the warehouse: ${verdict}.`
  };
}
function statusOf(diagnostics) {
  if (hasErrors(diagnostics)) return { status: "failed", exitCode: 1, diagnostics };
  return { status: diagnostics.length > 0 ? "warning" : "success", exitCode: 0, diagnostics };
}
export {
  command
};

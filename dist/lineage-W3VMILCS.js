import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  mermaidGraph
} from "./chunk-LBCRE2E2.js";
import {
  readProject
} from "./chunk-B7TZCRRD.js";
import {
  columnKey,
  entriesOf,
  hasColumn,
  parentsOf
} from "./chunk-XOF7JUT2.js";
import "./chunk-QAWRMWIO.js";
import {
  openWorkspace
} from "./chunk-OCM6QWOV.js";
import "./chunk-FVRKPGMA.js";
import "./chunk-5SN6CLXX.js";
import "./chunk-UQYNLUKJ.js";
import "./chunk-L6K4QS3V.js";
import "./chunk-7KKULDZ2.js";
import "./chunk-QGLR7QRH.js";
import "./chunk-M7MSK2HH.js";
import {
  groupBy
} from "./chunk-Z7BYY7NK.js";
import "./chunk-HFTKRQS7.js";
import "./chunk-AMQY6J3I.js";
import "./chunk-FQA5U2KP.js";
import "./chunk-7VNO2NV3.js";
import "./chunk-NUY2NEEG.js";
import "./chunk-CWNAUOPD.js";
import "./chunk-7NJLOXE5.js";
import {
  parseOptions
} from "./chunk-JG7U42UN.js";
import {
  columns,
  fence,
  joinBlocks
} from "./chunk-N7MZINPW.js";
import "./chunk-KUZXTWXJ.js";
import "./chunk-QU57727Y.js";
import "./chunk-DXWCKG5F.js";
import {
  formatType
} from "./chunk-X3OU234P.js";
import "./chunk-MUGUNYFR.js";
import "./chunk-SUTJJRVH.js";
import "./chunk-QJAONJSO.js";
import "./chunk-SBTS7BMN.js";
import "./chunk-JJ32ULVT.js";
import "./chunk-A2UYSQM7.js";
import "./chunk-O7J5K3VD.js";
import "./chunk-UQFUAVAF.js";
import "./chunk-DBKUMNQB.js";
import "./chunk-7ZJZJWMC.js";
import {
  labelOf
} from "./chunk-SRBOHW7H.js";
import "./chunk-TWQS5W6H.js";
import "./chunk-YG6EAOKM.js";
import "./chunk-4SY4ZA23.js";
import "./chunk-UCTDHNDZ.js";
import "./chunk-QQFWYXSH.js";
import "./chunk-DYCFUWQO.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-TOEMONUQ.js";
import {
  listNames,
  plural,
  suggestName
} from "./chunk-VE7AZKXN.js";
import {
  fail
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/check/lineage/subject.ts
var TABLES = ["model", "snapshot", "seed", "source"];
function findSubject(typed, entries) {
  const [, kind, name = ""] = /^(?:(\w+):)?(.*)$/s.exec(typed) ?? [];
  const ofKind = entries.filter(({ resource_type }) => kind === void 0 || resource_type === kind);
  const parts = name.split(".");
  for (let count = parts.length; count > 0; count -= 1) {
    const nodeName = parts.slice(0, count).join(".");
    const named = ofKind.filter((entry) => namesOf(entry).includes(nodeName));
    const tables = named.filter(({ resource_type }) => TABLES.includes(resource_type));
    const [first, ...others] = tables.length > 0 ? tables : named;
    if (first === void 0) continue;
    if (others.length > 0) {
      const ids = [first, ...others].map(({ unique_id }) => unique_id);
      fail(`Several nodes are called "${nodeName}".`, `Name one in full: ${listNames(ids)}.`);
    }
    return { id: first.unique_id, column: count < parts.length ? parts.slice(count).join(".") : void 0 };
  }
  const known = (ofKind.length > 0 ? ofKind : entries).filter(({ resource_type }) => resource_type !== "test");
  const isSource = known.some(({ source_name }) => source_name === parts[0]);
  const meant = parts.slice(0, isSource ? 2 : 1).join(".");
  return fail(`There is no ${kind ?? "node"} "${meant}".`, suggestName(meant, new Set(known.map(labelOf))));
}
function namesOf(entry) {
  const isLatest = entry.version != null && String(entry.version) === String(entry.latest_version);
  const names = [labelOf(entry), ...isLatest ? [entry.name] : []];
  return [entry.unique_id, ...names, ...names.map((name) => `${entry.package_name}.${name}`)];
}

// src/check/lineage/trace.ts
var keyOf = ({ node, column }) => JSON.stringify([node, column && columnKey(column)]);
function traceUp(graph, start) {
  return walk(start, "from", (to) => {
    const node = graph.get(to.node);
    if (node === void 0) return [];
    if (to.column === void 0) return tablesReadBy(node).map((id) => ({ from: { node: id }, to, how: "value" }));
    const { sources, exact } = originOf(node, to.column);
    return sources.map(({ table, column }) => {
      const from = column === "*" ? { node: table } : { node: table, column };
      return { from, to, how: exact && column !== "*" ? "value" : "maybe" };
    });
  });
}
function traceDown(graph, start) {
  const readers = /* @__PURE__ */ new Map();
  for (const node of graph.values()) {
    for (const id of tablesReadBy(node))
      readers.set(id, readers.get(id) ?? []).get(id)?.push(node);
  }
  return walk(
    start,
    "to",
    (from) => (readers.get(from.node) ?? []).flatMap((reader) => {
      if (from.column !== void 0) return linksFromColumn(graph, from, from.column, reader);
      const isCrowd = start.column !== void 0 && isTest(reader);
      return isCrowd ? [] : [{ from, to: { node: reader.id }, how: "value" }];
    })
  );
}
function tablesReadBy({ id, parents, reads }) {
  return [.../* @__PURE__ */ new Set([...parents, ...reads.map(({ table }) => table)])].filter((table) => table !== id);
}
function isTest({ entry }) {
  return entry.resource_type === "test" || entry.resource_type === "unit_test";
}
function passedOnBy({ queries }) {
  return [...new Set(queries.flatMap(({ analysis }) => analysis.passesOn))];
}
function originOf(node, name) {
  const listed = node.columns.find((column) => columnKey(column.name) === columnKey(name));
  if (listed) return listed;
  const tables = passedOnBy(node);
  if (tables.length === 0) return { sources: node.reads, exact: false };
  return { sources: tables.map((table) => ({ table, column: name })), exact: tables.length === 1 };
}
function linksFromColumn(graph, from, name, reader) {
  const among = (columns3, wanted) => columns3.some(({ table, column }) => table === from.node && columnKey(column) === columnKey(wanted));
  const whole = (how) => [{ from, to: { node: reader.id }, how }];
  const { entry, columns: columns2, rowSources, reads, queries } = reader;
  if (isTest(reader)) {
    if (among(rowSources, name) || among(reads, name) && !entry.test_metadata) return whole("value");
    return among(rowSources, "*") ? whole("maybe") : [];
  }
  if (queries.length === 0 && among(rowSources, "*")) return whole("maybe");
  const values = columns2.flatMap(({ name: column, sources, exact }) => {
    const isNamed = among(sources, name);
    if (!isNamed && !among(sources, "*")) return [];
    return [{ from, to: { node: reader.id, column }, how: exact && isNamed ? "value" : "maybe" }];
  });
  const isListed = hasColumn(graph.get(from.node)?.table ?? { columns: [] }, name);
  if (!isListed && !hasColumn(reader.table, name) && passedOnBy(reader).includes(from.node)) {
    values.push({ from, to: { node: reader.id, column: name }, how: "value" });
  }
  if (among(rowSources, name)) return [...values, ...whole("rows")];
  if (among(rowSources, "*")) return [...values, ...whole("maybe")];
  if (queries.some(({ analysis }) => among(analysis.unlistedSources, name))) return [...values, ...whole("maybe")];
  return values.length === 0 && among(reads, name) ? whole("named") : values;
}
function walk(start, next, linksOf) {
  const links = [];
  const reached = /* @__PURE__ */ new Map([[keyOf(start), start]]);
  for (const point of reached.values()) {
    for (const link of linksOf(point)) {
      if (keyOf(link.from) === keyOf(link.to)) continue;
      links.push(link);
      if (link.how !== "named" && !reached.has(keyOf(link[next]))) reached.set(keyOf(link[next]), link[next]);
    }
  }
  return links;
}

// src/check/lineage/lineage.ts
async function lineage(workspace, name) {
  const { graph, diagnostics } = await readProject(workspace, { wanted: (manifest) => relativesOf(name, manifest) });
  const details = lineageIn(graph, name);
  const { subject, upstream, downstream, nodes } = details;
  const count = (points) => plural(new Set(points.map(({ node }) => node).filter((node) => node !== subject.node)).size, "node");
  const [from, to] = [count(upstream.map((link) => link.from)), count(downstream.map((link) => link.to))];
  const summary = `${labelOfPoint(subject, nodes)} comes from ${from}, and reaches ${to}.`;
  return { status: diagnostics.length > 0 ? "warning" : "success", exitCode: 0, summary, diagnostics, details };
}
function labelOfPoint({ node, column }, nodes) {
  const { name = node, kind } = nodes[node] ?? {};
  return column === void 0 || kind === "metric" ? name : `${name}.${column}`;
}
function lineageIn(graph, name) {
  const found = findSubject(
    name,
    Array.from(graph.values(), ({ entry }) => entry)
  );
  const node = graph.get(found.id);
  const subject = pointOf(node, found);
  const [upstream, downstream] = [traceUp(graph, subject), traceDown(graph, subject)];
  const types = new Map(node.table.columns.map(({ name: name2, type }) => [name2, type && formatType(type)]));
  const columns2 = (subject.column === void 0 ? node.columns : []).map(({ name: name2, sources }) => ({
    name: name2,
    type: types.get(name2),
    from: sources.map(({ table, column }) => ({ node: table, column }))
  }));
  const points = [subject, ...upstream.map(({ from }) => from), ...downstream.map(({ to }) => to)];
  const ids = new Set([...points, ...columns2.flatMap(({ from }) => from)].map((point) => point.node));
  const nodes = Object.fromEntries([...ids].map((id) => [id, describe(id, graph.get(id))]));
  return { subject, nodes, upstream, downstream, columns: columns2, complete: node.table.complete };
}
function pointOf({ id, entry, table }, { column }) {
  const names = table.columns.map(({ name }) => name);
  if (column === void 0) return { node: id, column: entry.resource_type === "metric" ? names[0] : void 0 };
  const listed = names.find((name) => columnKey(name) === columnKey(column));
  if (listed === void 0 && (table.complete || column === "")) {
    fail(`${labelOf(entry)} has no column "${column}".`, suggestName(column, names));
  }
  return { node: id, column: listed ?? column };
}
function describe(id, node) {
  if (node === void 0) return { name: id, kind: "table" };
  const { entry, gap } = node;
  return { name: labelOf(entry), kind: entry.resource_type, gap: gap?.kind === "columns" ? void 0 : gap?.reason };
}
function relativesOf(name, manifest) {
  const entries = entriesOf(manifest);
  const edges = [...entries].flatMap(([child, entry]) => parentsOf(entry).map((parent) => ({ parent, child })));
  const children = groupBy(edges, ({ parent }) => parent);
  const ids = /* @__PURE__ */ new Set([findSubject(name, [...entries.values()]).id]);
  for (const id of ids) for (const { child } of children.get(id) ?? []) ids.add(child);
  for (const id of ids) for (const parent of parentsOf(entries.get(id))) ids.add(parent);
  return ids;
}

// src/report/lineage.ts
var DEEPEST = 100;
var MOST_IN_GRAPH = 150;
var MOST_LINES_IN_MARKDOWN = 1e3;
var NOTES = {
  value: void 0,
  rows: "decides its rows",
  named: "needs it, and passes nothing on",
  maybe: "perhaps"
};
var TONES = {
  model: "blue",
  snapshot: "blue",
  source: "green",
  seed: "green"
};
var treeView = {
  text: (details) => sectionsOf(details).join("\n\n"),
  markdown(details, maxBytes) {
    const cut = (section) => {
      const lines = section.split("\n");
      const more = lines.length - MOST_LINES_IN_MARKDOWN;
      return more > 0 ? [...lines.slice(0, MOST_LINES_IN_MARKDOWN), `and ${more} more lines`].join("\n") : section;
    };
    return joinBlocks(
      [graphOf(details), ...sectionsOf(details).map((section) => fence(cut(section), "text"))],
      maxBytes
    );
  }
};
var mermaidView = {
  text: graphOf,
  markdown: (details, maxBytes) => joinBlocks([graphOf(details)], maxBytes)
};
function sectionsOf(details) {
  const { upstream, downstream, nodes, complete } = details;
  const rows = details.columns.map(({ name, type = "", from }) => {
    return ["", name, type, listNames(from.map((point) => labelOfPoint(point, nodes)))];
  });
  return [
    `Comes from
${tree(details, upstream, "to", "from")}`,
    `Is read by
${tree(details, downstream, "from", "to")}`,
    ...rows.length > 0 ? [`Columns${complete ? "" : " (there may be more)"}
${columns(rows)}`] : []
  ];
}
function tree({ subject, nodes }, links, near, far) {
  const below = groupBy(links, (link) => keyOf(link[near]));
  const followed = /* @__PURE__ */ new Set();
  const lines = [];
  function add(point, how, lead, indent, depth) {
    const key = keyOf(point);
    const next = how === "named" ? [] : below.get(key) ?? [];
    const stop = next.length === 0 ? void 0 : followed.has(key) ? "as above" : depth === DEEPEST ? "and more" : void 0;
    const { kind = "model", gap } = nodes[point.node] ?? {};
    const notes = [kind === "model" ? void 0 : kind.replace("_", " "), NOTES[how], gap, stop].filter(Boolean);
    lines.push(`${lead}${labelOfPoint(point, nodes)}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`);
    if (stop !== void 0 || next.length === 0) return;
    followed.add(key);
    for (const [index, link] of next.entries()) {
      const isLast = index === next.length - 1;
      add(link[far], link.how, indent + (isLast ? "\u2514\u2500 " : "\u251C\u2500 "), indent + (isLast ? "   " : "\u2502  "), depth + 1);
    }
  }
  add(subject, "value", "  ", "  ", 0);
  return links.length > 0 ? lines.join("\n") : "  nothing";
}
function graphOf({ subject, nodes, upstream, downstream }) {
  const points = [subject, ...upstream.map(({ from }) => from), ...downstream.map(({ to }) => to)];
  const boxes = [...groupBy(points, keyOf)].map(([id, [point]], index) => {
    const kind = nodes[point.node]?.kind ?? "";
    const label = labelOfPoint(point, nodes);
    const tone = TONES[kind];
    return {
      id,
      label: tone ? label : `${kind.replace("_", " ")} ${label}`,
      tone: index === 0 ? "yellow" : tone ?? "grey"
    };
  });
  const edges = [...upstream, ...downstream].map(({ from, to }) => [keyOf(from), keyOf(to)]);
  return mermaidGraph(boxes, edges, MOST_IN_GRAPH);
}

// src/commands/lineage.ts
var help = `Usage: dbt-ts lineage NODE[.COLUMN] [--mermaid]

Shows where a node or one of its columns comes from, back to the sources, and what reads it, down to tests,
exposures, semantic models and metrics. It connects to no warehouse.

NODE is a name such as orders, orders.v2, or shop.orders for a source. Where several nodes share it, put the
kind first, as in metric:revenue.

Options:
  --mermaid  Print a Mermaid graph in place of the trees

Example:
  dbt-ts lineage orders.amount`;
var command = { help, run };
async function run(call, host) {
  const { values, positionals } = parseOptions(call, { mermaid: { type: "boolean" } });
  const [name, stray] = positionals;
  if (!name) fail("lineage needs the name of a node.", "Add one, as in: dbt-ts lineage orders.amount");
  if (stray !== void 0)
    fail(`lineage takes one name, and was also given "${stray}".`, `Did you mean ${name}.${stray}?`);
  const result = await lineage(openWorkspace(host, call.settings), name);
  return { ...result, view: values.mermaid ? mermaidView : treeView };
}
export {
  command
};

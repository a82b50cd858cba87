import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  fence
} from "./chunk-4YOXZENI.js";
import {
  plural
} from "./chunk-VE7AZKXN.js";

// src/report/mermaid.ts
var MOST_NODES = 60;
var MOST_EDGES = 300;
var LONGEST_LABEL = 60;
var TONES = {
  green: "fill:#dafbe1,stroke:#1a7f37,color:#1f2328",
  yellow: "fill:#fff8c5,stroke:#9a6700,color:#1f2328",
  red: "fill:#ffebe9,stroke:#cf222e,color:#1f2328",
  blue: "fill:#ddf4ff,stroke:#0969da,color:#1f2328",
  grey: "fill:#f6f8fa,stroke:#8c959f,color:#1f2328"
};
function mermaidGraph(nodes, edges, mostNodes = MOST_NODES) {
  if (nodes.length === 0) return "";
  const shown = nodes.slice(0, mostNodes);
  const ids = new Map(shown.map(({ id }, index) => [id, `n${index}`]));
  const links = edges.filter(([from, to]) => ids.has(from) && ids.has(to));
  const lines = [
    ...shown.map(({ id, label, tone }) => `${ids.get(id)}["${escapeLabel(label)}"]:::${tone}`),
    ...links.slice(0, MOST_EDGES).map(([from, to]) => `${ids.get(from)} --> ${ids.get(to)}`),
    ...[...new Set(shown.map(({ tone }) => tone))].map((tone) => `classDef ${tone} ${TONES[tone]}`)
  ];
  const graph = fence(["flowchart LR", ...lines].join("\n  "), "mermaid");
  const leftOut = [
    ...nodes.length > shown.length ? [plural(nodes.length - shown.length, "more node")] : [],
    ...links.length > MOST_EDGES ? [plural(links.length - MOST_EDGES, "more edge")] : []
  ];
  return leftOut.length > 0 ? `${graph}

_${leftOut.join(" and ")} not shown._` : graph;
}
function escapeLabel(label) {
  const short = label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}\u2026` : label;
  return short.replace(/[^\p{L}\p{N} ._]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, (mark) => `#${mark.codePointAt(0)};`);
}

export {
  mermaidGraph
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/precompile/order.ts
function orderByParents(starts, parentsOf, matters) {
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
      if (!matters(cycle) || cycle.some((member) => inCycle.has(member))) return;
      cycles.push(cycle);
      for (const member of cycle) inCycle.add(member);
    }
    if (seen.has(node)) return;
    seen.add(node);
    depthOnPath.set(node, path.length);
    path.push({ node, pending: parentsOf(node).values() });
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

export {
  orderByParents
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  repositoryRoot
} from "./chunk-KPQURF3I.js";
import {
  attempt,
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import {
  readYaml,
  valueAt
} from "./chunk-TTE6TXZZ.js";

// src/schedules/workflow-files.ts
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
function readWorkflows(projectDir) {
  const root = repositoryRoot(projectDir);
  if (root === void 0) return /* @__PURE__ */ new Map();
  const folder = join(root, ".github", "workflows");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /\.ya?ml$/.test(name)) : [];
  return new Map(
    names.flatMap((name) => {
      const yaml = attempt(() => readYaml(join(folder, name)));
      return isDiagnostic(yaml) ? [] : [[name, yaml.data]];
    })
  );
}
function triggerOf(workflow, event) {
  return valueAt(workflow, ["on", event]) ?? valueAt(workflow, ["true", event]);
}

export {
  readWorkflows,
  triggerOf
};

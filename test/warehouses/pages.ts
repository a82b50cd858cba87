import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadProject, requireTarget } from "../../src/project/load-project.ts";
import { adapterFor } from "../../src/warehouses/registry.ts";
import { createProject, repoRoot } from "../support/project.ts";

export const pageName = (type: string) => `${type.replace("_spark", "")}.md`;

/** A page of docs/warehouses, with its YAML examples by the file name in their first line. */
export function readPage(type: string) {
  const text = readFileSync(join(repoRoot, "docs", "warehouses", pageName(type)), "utf8");
  const blocks = [...text.matchAll(/```yaml\n# (\S+)\n(.*?)```/gs)].map(([, file, yaml]) => [file, yaml]);
  return { text, files: Object.fromEntries(blocks) };
}

/** The target of a profiles.yml for the profile `shop`, and its adapter. */
export function loadTarget(profiles: string, env = {}) {
  const { dir } = createProject({ "profiles.yml": profiles });
  const project = loadProject({ cwd: dir, env, vars: {} });
  const target = requireTarget(project);
  return { project, target, adapter: adapterFor(target.type, { ...target.written, ...target.fields }) };
}

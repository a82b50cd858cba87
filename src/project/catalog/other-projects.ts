import { join } from "node:path";
import { attempt } from "../../diagnostics/attempt.ts";
import { readYamlIfPresent, valueAt } from "../yaml-file.ts";

const LISTS = { "dbt_loom.config.yml": "manifests", "dependencies.yml": "projects" };

/** Whether `ref` can name models of this project, which are in no file here. */
export function isOtherProject(name: string, dir: string): boolean {
  return Object.entries(LISTS).some(([file, key]) => {
    const listed = attempt(() => valueAt(readYamlIfPresent(join(dir, file))?.data, [key]));
    return Array.isArray(listed) && listed.some((entry) => entry?.name === name);
  });
}

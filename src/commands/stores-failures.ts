import { readFileSync } from "node:fs";
import { flagVariable } from "../project/environment.ts";
import type { Project } from "../project/project.ts";
import { filesOf, packageFilesOf } from "../staleness/run/project-files.ts";

/** Whether `dbt test` could write tables. It must be known before dbt parses, so any mention of the config counts. */
export function mayStoreFailures(project: Project, args: readonly string[]): boolean {
  if (args.includes("--store-failures") || flagVariable(project.env, "STORE_FAILURES")) return true;
  const [own, ofPackages] = [filesOf(project.dir), packageFilesOf(project)];
  if (own === undefined || ofPackages === undefined) return true;
  return [...own, ...ofPackages].some(
    (file) => /\.(sql|ya?ml)$/.test(file) && readFileSync(file).includes("store_failures"),
  );
}

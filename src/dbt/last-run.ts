import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Project } from "../project/project.ts";
import { mappingAt } from "../project/yaml-file.ts";
import { takeFlag } from "./args.ts";
import { readArtifact } from "./artifact.ts";

export interface LastRun {
  readonly profile?: string | null;
  readonly target?: string | null;
  readonly profiles_dir?: string;
}

/** The arguments of the run that `dbt retry` would repeat, given these args. */
export function readLastRun(project: Project, args: readonly string[]): LastRun | undefined {
  const named = ["--state", "--target-path"].map((flag) => takeFlag(args, [flag], "one").values.at(-1)).find(Boolean);
  const file = resolve(project.dir, named ?? project.targetPath, "run_results.json");
  return existsSync(file) ? mappingAt(readArtifact(file), ["args"]) : undefined;
}

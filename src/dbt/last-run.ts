import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Project } from "../project/project.ts";
import { mappingAt } from "../project/yaml-file.ts";
import { readArtifact } from "./artifact.ts";
import { takeFlag } from "./words.ts";

export interface LastRun {
  readonly profile?: string | null;
  readonly target?: string | null;
  readonly profiles_dir?: string;
}

/** The arguments of the run that `dbt retry` would repeat, given these words. */
export function readLastRun(project: Project, words: readonly string[]): LastRun | undefined {
  const named = ["--state", "--target-path"].map((flag) => takeFlag(words, [flag], "one").values.at(-1)).find(Boolean);
  const file = resolve(project.dir, named ?? project.targetPath, "run_results.json");
  return existsSync(file) ? mappingAt(readArtifact(file), ["args"]) : undefined;
}

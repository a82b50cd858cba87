import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import { attempt, isDiagnostic } from "../../diagnostics/attempt.ts";
import { shortHash } from "../../project/short-hash.ts";
import { mappingAt, readYaml } from "../../project/yaml-file.ts";
import { triggerOf } from "../../schedules/workflow-files.ts";

/** What a workflow is for. */
export interface Purpose {
  /** From the top of the repository, and empty for the top itself. */
  readonly projectDir: string;
  readonly reviews: boolean;
  readonly deployBranch: string | undefined;
}

/** A link that leads nowhere is somebody's file too, and so is the same name with .yaml. */
export function takenAs(file: string): string | undefined {
  return [file, file.replace(/\.yml$/, ".yaml")].find((path) => lstatSync(path, { throwIfNoEntry: false }));
}

/** From the top of the repository. Folders such as team/sales and team-sales give one name, so the later gets a hash. */
export function workflowPath(root: string, purpose: Purpose): string {
  const { projectDir, reviews, deployBranch = "" } = purpose;
  const name = `dbt-ts/${projectDir}/${reviews ? "review" : deployBranch}`
    .replace(/[^\p{L}\p{N}_]+/gu, "-")
    .replace(/-$/, "");
  const plain = `.github/workflows/${name}.yml`;
  const hashed = `.github/workflows/${name}-${shortHash(JSON.stringify([projectDir, reviews, deployBranch]), 6)}.yml`;
  const taken = takenAs(join(root, plain));
  return takenAs(join(root, hashed)) || (taken && servesAnother(taken, purpose)) ? hashed : plain;
}

/** A file that does not plainly call dbt-ts for something else may be the user's version of this one. */
function servesAnother(file: string, purpose: Purpose): boolean {
  const yaml = attempt(() => readYaml(file));
  if (isDiagnostic(yaml)) return false;
  const calls = Object.values(mappingAt(yaml.data, ["jobs"]))
    .map((job) => mappingAt(job, []))
    .filter(({ uses }) => String(uses).includes("/dbt.yml"));
  const has = (event: string): boolean => triggerOf(yaml.data, event) !== undefined;
  const isOtherKind = purpose.reviews ? has("push") && !has("pull_request") : has("pull_request") && !has("push");
  const isForThis = (call: unknown): boolean => {
    const { "project-dir": dir = ".", "deploy-branch": branch } = mappingAt(call, ["with"]);
    if (`${dir}${branch}`.includes("${{")) return true;
    const isSameDir = posix.relative(String(dir), purpose.projectDir || ".") === "";
    return isSameDir && (purpose.deployBranch === undefined || branch === purpose.deployBranch);
  };
  return calls.length > 0 && (isOtherKind || !calls.some(isForThis));
}

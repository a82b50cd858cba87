import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Diagnostic, warning } from "../../diagnostics/diagnostic.ts";
import { listNames } from "../../diagnostics/wording.ts";
import { tsconfigText } from "../../precompile/tsconfig.ts";
import type { Project, Target } from "../../project/project.ts";
import { PRODUCTION } from "../../project/target-names.ts";
import { WORK_DIR } from "../../project/work-dir.ts";
import { warehouseFor } from "../../warehouses/registry.ts";
import type { Caller } from "./caller.ts";

export const UNKNOWN_REPOSITORY = "OWNER/dbt-ts";

export function editorSteps(project: Project): string[] {
  const file = join(project.dir, "tsconfig.json");
  if (!existsSync(file) || readFileSync(file, "utf8").includes(WORK_DIR)) return [];
  const { compilerOptions, include } = JSON.parse(tsconfigText());
  const paths = JSON.stringify(compilerOptions.paths);
  return [`In your tsconfig.json, add ${paths} to compilerOptions.paths, and ${JSON.stringify(include)} to include.`];
}

/** All that stands between new workflows and a green run, in order. */
export function workflowSteps(caller: Caller): string[] {
  const { source, profilesFromSecret, variables, target, defaultBranch, deployBranch, pins } = caller;
  const toAdd = (noun: string, secret: boolean): string | false => {
    const names = variables.filter((each) => each.secret === secret).map(({ name }) => name);
    return names.length > 0 && `On GitHub, add the Actions ${noun}: ${listNames(names, names.length)}.`;
  };
  const built = target === undefined ? "that profile's default target" : `the target ${target}`;
  return [
    source.startsWith(UNKNOWN_REPOSITORY) &&
      "Replace OWNER in the workflows with the owner of the dbt-ts repository that you use. This copy does not know it.",
    profilesFromSecret && "On GitHub, add the Actions secret DBT_PROFILES, with the text of a profiles.yml.",
    toAdd("secrets", true),
    toAdd("variables", false),
    pins === undefined &&
      'Pin dbt with the input "install" in the workflows (see docs/dbt-versions.md). Until then a runner installs the newest that the adapter takes.',
    pins !== undefined &&
      !pins.install[0]?.startsWith("-r") &&
      `The input "install" pins dbt as ${pins.from} has it. Change it there too when you upgrade.`,
    pins !== undefined && profilesFromSecret && `Check that "install" has the adapter of the profile in that secret.`,
    deployBranch === undefined &&
      !PRODUCTION.test(target ?? "") &&
      `The workflows build ${built}. If production is another, name it in both as "target".`,
    caller.pages === true &&
      "On GitHub, set the source of Pages to GitHub Actions. Anyone will be able to read the site, with the project's SQL.",
    deployBranch === undefined
      ? `Commit the files. The first build starts when they reach ${defaultBranch}.`
      : `Commit the workflow for ${deployBranch} to both ${deployBranch} and ${defaultBranch}, where GitHub starts its crons.`,
  ].filter((step) => step !== false);
}

/** A runner's disk is wiped after each job, so such a workflow would be green and keep nothing. */
export function warnOfLostDatabase({ name, type, written, place }: Target): Diagnostic[] {
  const local = warehouseFor(type)?.localDatabase?.(written);
  if (local === undefined) return [];
  const cause = `The target ${name} is ${local.title}, which a GitHub runner loses when its job ends. Every run there builds it anew.`;
  return [warning(cause, local.fix, place)];
}

import { realpathSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { varsFlag } from "../../dbt/vars.ts";
import { isDiagnostic } from "../../diagnostics/attempt.ts";
import { loadProject } from "../../project/load-project.ts";
import type { Project, Target } from "../../project/project.ts";
import { productionTargetName, targetNames } from "../../project/target-names.ts";
import type { Schedule } from "../../schedules/schedule.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { findPins, type Pins } from "./pins.ts";
import type { Repository } from "./repository.ts";
import { neededVariables, type Variable } from "./variables.ts";

/** What both workflows say to the reusable one. */
export interface Caller {
  /** `OWNER/NAME@REF` of dbt-ts. */
  readonly source: string;
  readonly title: string;
  readonly defaultBranch: string;
  /** Set where it deploys another branch than the default one. */
  readonly deployBranch: string | undefined;
  /** From the top of the repository, and empty for the top itself. */
  readonly projectDir: string;
  readonly profilesDir: string | undefined;
  readonly profile: string | undefined;
  readonly target: string | undefined;
  readonly targetSchema: string | undefined;
  /** As YAML. */
  readonly vars: string | undefined;
  readonly keepsStateInCache: boolean;
  /** The repository holds no profiles.yml, so its text comes from a secret. */
  readonly profilesFromSecret: boolean;
  /** Those that the workflows build, as far as the repository's profile says. */
  readonly targets: readonly Target[];
  readonly variables: readonly Variable[];
  readonly pins: Pins | undefined;
  /** It publishes the site on GitHub Pages. */
  readonly pages?: boolean;
}

/** How workflows in `repository` have to call dbt-ts to run this project in production, or from `deployBranch`. */
export async function describeCaller(
  { project, settings }: Workspace,
  schedules: readonly Schedule[],
  repository: Repository,
  source: string,
  deployBranch?: string,
): Promise<Caller> {
  const fromRoot = (dir: string): string => relative(repository.root, realpathSync(dir)).replaceAll(sep, "/");
  const projectDir = fromRoot(project.dir);
  const target = productionTarget(project);
  const committed = target && (await repository.holds(target.profilesFile)) ? target : undefined;
  const profilesDir = committed && fromRoot(dirname(committed.profilesFile));
  const ofSchedules = deployBranch === undefined ? schedules.flatMap(({ target }) => target ?? []) : [];
  const names = committed ? new Set([committed.name, ...ofSchedules]) : [];
  const targets = [...names].flatMap((name) => targetNamed(name, project) ?? []);
  return {
    source,
    title: projectDir === "" ? "dbt" : `dbt ${project.name}`,
    defaultBranch: repository.defaultBranch,
    deployBranch,
    projectDir,
    profilesDir: profilesDir === undefined || profilesDir === projectDir ? undefined : profilesDir || ".",
    profile: settings.profile,
    // A profile that stays on this machine says nothing about the one in the secret.
    target: committed?.name ?? settings.target,
    targetSchema: settings.targetSchema,
    vars: varsFlag(settings.vars).at(-1),
    keepsStateInCache: settings.stateStore === "cache",
    profilesFromSecret: committed === undefined,
    targets,
    variables: neededVariables(project, targets),
    pins: await findPins(project, committed ? targets : profileTargets(project), repository),
  };
}

/** Every target of the project's profile, with production's first. */
export function profileTargets(project: Project): Target[] {
  if (isDiagnostic(project.target)) return [];
  const names = new Set([productionTarget(project)?.name ?? project.target.name, ...targetNames(project.target)]);
  return [...names].flatMap((name) => targetNamed(name, project) ?? []);
}

/** The target that was named, or else one called prod or production, or else the profile's default. */
function productionTarget(project: Project): Target | undefined {
  const { target, options } = project;
  if (isDiagnostic(target)) return undefined;
  const name = options.target ?? productionTargetName(target);
  return name === undefined ? target : targetNamed(name, project);
}

function targetNamed(name: string, { options }: Project): Target | undefined {
  const { target } = loadProject({ ...options, target: name });
  return isDiagnostic(target) ? undefined : target;
}

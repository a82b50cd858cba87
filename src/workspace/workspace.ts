import { join, resolve } from "node:path";
import { askVersion } from "../dbt/ask-version.ts";
import type { Dbt } from "../dbt/dbt.ts";
import { dotEnvApplies } from "../dbt/dot-env.ts";
import type { PluginFeature } from "../dbt/plugin/feature.ts";
import { checkProfile, profileSecrets } from "../dbt/profile-check.ts";
import { secretVars } from "../dbt/secrets.ts";
import { isDiagnostic } from "../diagnostics/attempt.ts";
import { DiagnosticError, failOnErrors } from "../diagnostics/diagnostic.ts";
import { declaredTypesFeature } from "../precompile/declared-types/feature.ts";
import { type PrecompileResult, precompile } from "../precompile/precompile.ts";
import { loadProject, requireTarget } from "../project/load-project.ts";
import { findMissingPackages } from "../project/packages.ts";
import type { Project } from "../project/project.ts";
import { findUnfetched } from "../project/unfetched.ts";
import { WORK_DIR } from "../project/work-dir.ts";
import type { StateStore } from "../state/store.ts";
import { adapterOf } from "../warehouses/registry.ts";
import { driftErrors } from "./committed-sql.ts";
import type { Host } from "./host.ts";
import type { Settings } from "./settings.ts";

/** One project under one set of settings. Each part is made once, and only when a command asks for it. */
export interface Workspace {
  readonly host: Host;
  readonly settings: Settings;
  readonly project: Project;
  /** dbt as found or installed, with nothing checked: enough for `deps`, or to rebind to a stand-in profile. */
  installedDbt(): Promise<Dbt>;
  /** Installs the project's packages where they are missing and nobody is there to ask. */
  ensurePackages(): Promise<void>;
  /** dbt, ready to connect: the profile is checked and the packages are there. */
  dbt(): Promise<Dbt>;
  /** Brings the generated SQL up to date, unless this is a dry run. Throws on errors, and on a partial checkout. */
  precompile(): Promise<PrecompileResult>;
  state(): Promise<StateStore>;
}

export function openWorkspace(host: Host, settings: Settings): Workspace {
  const { projectDir, profilesDir, profile, target, vars } = settings;
  const project = loadProject({
    cwd: host.cwd,
    env: host.env,
    projectDir,
    profilesDir,
    profile,
    target,
    vars,
    dotEnvApplies: () => dotEnvApplies(host),
  });
  registerSecrets(host, project);

  const installedDbt = once(async () => {
    // Imported here, so that a precompile loads none of it.
    const { bindDbt } = await import("../dbt/bind.ts");
    const { locateDbt } = await import("../dbt/locate.ts");
    const adapter = adapterOf(project);
    const executable = await locateDbt(adapter, host);
    const version = askVersion(executable, host);
    const featuresOf = (bound: Project): PluginFeature[] => [declaredTypesFeature(bound, settings.dialect, host.log)];
    return bindDbt({ executable, version, log: host.log, adapterOf, featuresOf }, project, settings.targetSchema);
  });

  const ensurePackages = once(async () => {
    const missing = findMissingPackages(project);
    if (missing === undefined) return;
    if (!host.unattended) throw new DiagnosticError([missing]);
    const { installPackages } = await import("../dbt/install-packages.ts");
    await installPackages(await installedDbt(), { output: "live" });
  });

  return {
    host,
    settings,
    project,
    installedDbt,
    ensurePackages,
    dbt: once(async () => {
      failOnErrors(checkProfile(requireTarget(project), adapterOf(project), host.unattended));
      await ensurePackages();
      return installedDbt();
    }),
    precompile: once(async () => {
      await ensurePackages();
      failOnErrors(findUnfetched(project));
      const onlyChecks = host.unattended && adapterOf(project).buildsFromCommittedSql;
      const result = await precompile(project, { dialect: settings.dialect, dryRun: settings.dryRun || onlyChecks });
      failOnErrors(result.diagnostics);
      if (onlyChecks) failOnErrors(driftErrors([...result.written, ...result.removed]));
      return result;
    }),
    state: once(async () => {
      const { openStateStore } = await import("../state/open-store.ts");
      const choice = settings.stateStore ?? join(project.dir, WORK_DIR, "state");
      return openStateStore(
        choice === "branch" || choice === "cache" ? choice : resolve(host.cwd, choice),
        host.github,
      );
    }),
  };
}

/** Tells the host of the secrets that a project's environment and target hold. */
export function registerSecrets(host: Host, project: Project): void {
  for (const [name, value] of Object.entries(project.env)) {
    if (name.startsWith("DBT_ENV_SECRET") && value !== undefined) host.secrets.add(value);
  }
  for (const secret of secretVars(project.vars)) host.secrets.add(secret);
  if (isDiagnostic(project.target)) return;
  for (const secret of profileSecrets(project.target, adapterOf(project), project.env)) host.secrets.add(secret);
}

function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

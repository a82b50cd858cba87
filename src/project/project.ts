import type { Diagnostic, Place } from "../diagnostics/diagnostic.ts";

export type Env = Readonly<Record<string, string | undefined>>;
export type Vars = Readonly<Record<string, unknown>>;

/** dbt's own flags. Those left out come from dbt's environment variables, then from its defaults. */
export interface ProjectOptions {
  /** Where dbt runs. Relative paths start here. */
  readonly cwd: string;
  readonly env: Env;
  readonly projectDir?: string;
  readonly profilesDir?: string;
  readonly profile?: string;
  readonly target?: string;
  /** From `--vars`. */
  readonly vars: Vars;
  /** Asked where a `.env` file would add a variable. By default it does. */
  readonly dotEnvApplies?: () => boolean;
}

/** One output of a profile. */
export interface Target {
  readonly profilesFile: string;
  readonly profileName: string;
  readonly name: string;
  /** The adapter's name. */
  readonly type: string;
  readonly place: Place;
  /** The output as written: anchors and merge keys resolved, Jinja not rendered. */
  readonly written: Readonly<Record<string, unknown>>;
  /** The output rendered, nested values too. A value that needs an unset variable is left out. */
  readonly fields: Readonly<Record<string, unknown>>;
  /** Variables that the output needs, with no default, and that are not set. */
  readonly unsetVariables: readonly { readonly name: string; readonly field: string; readonly place: Place }[];
}

/** dbt_project.yml and the selected target. All paths are absolute. */
export interface Project {
  readonly options: ProjectOptions;
  /** `options.env`, with the nearest `.env` file laid under it. */
  readonly env: Env;
  readonly dir: string;
  readonly name: string;
  readonly modelPaths: readonly string[];
  readonly seedPaths: readonly string[];
  readonly snapshotPaths: readonly string[];
  readonly testPaths: readonly string[];
  readonly macroPaths: readonly string[];
  /** Where dbt writes its artifacts. */
  readonly targetPath: string;
  readonly packagesDir: string;
  /** The root project's vars, with `--vars` laid over them. */
  readonly vars: Vars;
  /** An error where there is no profiles.yml or no such profile, which `deps` and `--dialect` can do without. */
  readonly target: Target | Diagnostic;
}

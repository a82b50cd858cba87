import type { Vars } from "../project/project.ts";

/** The flags that apply to every command. Paths are as typed. */
export interface Settings {
  readonly projectDir?: string;
  readonly profilesDir?: string;
  readonly profile?: string;
  readonly target?: string;
  readonly vars: Vars;
  readonly targetSchema?: string;
  readonly dialect?: string;
  readonly stateStore?: string;
  readonly reportFile?: string;
  readonly dryRun: boolean;
}

import { dirname } from "node:path";
import { isDiagnostic } from "../diagnostics/attempt.ts";
import type { Project } from "../project/project.ts";
import type { Adapter } from "./adapter.ts";
import { dbtCommandOf } from "./args.ts";
import type { Dbt, DbtResult, RunOptions } from "./dbt.ts";
import type { Log } from "./log.ts";
import { withPlugin } from "./plugin/plugin.ts";
import { runProcess } from "./process.ts";
import { targetFlags } from "./target-flags.ts";
import { writeProfileWithSchema } from "./target-schema.ts";
import { varsFlag } from "./vars.ts";
import { callVersion, type DbtVersion, readsDotEnv } from "./versions.ts";

export interface Installation {
  readonly executable: string;
  readonly version: DbtVersion;
  readonly log: Log;
  adapterOf(project: Project): Adapter;
}

export function bindDbt(installation: Installation, project: Project, targetSchema?: string): Dbt {
  const adapter = installation.adapterOf(project);
  const target = isDiagnostic(project.target) ? undefined : project.target;
  const profilesDir =
    target &&
    (targetSchema === undefined ? dirname(target.profilesFile) : writeProfileWithSchema(target, adapter, targetSchema));

  async function run(args: readonly string[], options: RunOptions = {}): Promise<DbtResult> {
    const prepared = await adapter.prepare?.(dbt, args);
    // A retry takes its target from the run that it repeats.
    const namesTarget = target && (dbtCommandOf(args) !== "retry" || project.options.target !== undefined);
    const flags = [
      ...["--project-dir", project.dir],
      ...(profilesDir === undefined ? [] : ["--profiles-dir", profilesDir]),
      ...(namesTarget ? targetFlags(project, target) : []),
      ...varsFlag(project.options.vars),
      ...(options.targetPath === undefined ? [] : ["--target-path", options.targetPath]),
    ];
    const { executable, version, log } = installation;
    const env = readsDotEnv(version) ? project.options.env : project.env;
    const output = options.output ?? "captured";
    const callEnv = { PYTHONUNBUFFERED: "1", ...env, ...prepared, ...options.env };
    return withPlugin(options.plugin ?? [], version, callEnv, (pluginEnv) =>
      callVersion(version, project.dir, [...args, ...flags], (spoken, versionEnv) =>
        runProcess(executable, spoken, {
          cwd: project.options.cwd,
          env: { ...pluginEnv, ...versionEnv },
          inherit: output === "terminal",
          onOutput:
            output === "captured"
              ? undefined
              : (text, stream) => log.relay(text, output === "live" ? "stderr" : stream),
        }),
      ),
    );
  }

  const dbt: Dbt = {
    project,
    adapter,
    version: installation.version,
    targetSchema,
    run,
    rebind: async (other, otherSchema) => bindDbt(installation, other, otherSchema),
  };
  return dbt;
}

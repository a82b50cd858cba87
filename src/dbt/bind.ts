import { delimiter, dirname } from "node:path";
import { isDiagnostic } from "../diagnostics/attempt.ts";
import type { Project } from "../project/project.ts";
import type { Adapter } from "./adapter.ts";
import { dbtCommandOf } from "./args.ts";
import type { Dbt, DbtResult, RunOptions } from "./dbt.ts";
import type { Log } from "./log.ts";
import type { PluginFeature } from "./plugin/feature.ts";
import { withPlugin } from "./plugin/plugin.ts";
import { runProcess } from "./process.ts";
import { hidingInCalls, hidingInOutput } from "./quoted-values/in-dbt.ts";
import { SHOW_VALUES, valueFilterFor } from "./quoted-values/value-filter.ts";
import { targetFlags } from "./target-flags.ts";
import { writeProfileWithSchema } from "./target-schema.ts";
import { varsFlag } from "./vars.ts";
import { callVersion, type DbtVersion, readsDotEnv } from "./versions.ts";

export interface Installation {
  readonly executable: string;
  readonly version: DbtVersion;
  readonly log: Log;
  adapterOf(project: Project): Adapter;
  /** What runs inside every call that can build or test a model, unless the call brings its own of that name. */
  featuresOf?(project: Project): readonly PluginFeature[];
}

export function bindDbt(installation: Installation, project: Project, targetSchema?: string): Dbt {
  const adapter = installation.adapterOf(project);
  const target = isDiagnostic(project.target) ? undefined : project.target;
  const profilesDir =
    target &&
    (targetSchema === undefined ? dirname(target.profilesFile) : writeProfileWithSchema(target, adapter, targetSchema));
  const hideValues = valueFilterFor(project, () =>
    installation.log.info(`Values in the warehouse's messages are hidden as ***. ${SHOW_VALUES}=true shows them.`),
  );
  const start = hideValues ? hidingInOutput(runProcess, hideValues) : runProcess;

  async function run(args: readonly string[], asked: RunOptions = {}): Promise<DbtResult> {
    const options = withFeatures(asked, args, adapter, () => installation.featuresOf?.(project) ?? []);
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
    const output = hideValues && options.output === "terminal" ? "mirrored" : (options.output ?? "captured");
    const features = (options.plugin ?? []).map((feature) =>
      hideValues ? hidingInCalls(feature, hideValues) : feature,
    );
    // A call's own Python path must not take the place of an adapter's safeguard.
    const paths = [options.env?.PYTHONPATH, prepared?.PYTHONPATH].filter(Boolean).join(delimiter);
    const callEnv = { PYTHONUNBUFFERED: "1", ...env, ...prepared, ...options.env, ...(paths && { PYTHONPATH: paths }) };
    return withPlugin(features, version, callEnv, (pluginEnv) =>
      callVersion(version, project.dir, [...args, ...flags], (spoken, versionEnv) =>
        start(executable, spoken, {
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
    hideValues,
    run,
    rebind: async (other, otherSchema) => bindDbt(installation, other, otherSchema),
  };
  return dbt;
}

/** Those of the call come last, and so wrap the others: a node that they spare costs nothing. */
function withFeatures(
  options: RunOptions,
  args: readonly string[],
  { boundViews }: Adapter,
  ofModels: () => readonly PluginFeature[],
): RunOptions {
  const command = dbtCommandOf(args) ?? "";
  const usual = ["build", "retry", "run", "test"].includes(command) ? [...ofModels()] : [];
  if (boundViews?.outliveDeadlocks && ["build", "clone", "retry", "run", "seed", "test"].includes(command)) {
    usual.push({ name: "cascades", handlers: { statement: boundViews.outliveDeadlocks } });
  }
  const own = options.plugin ?? [];
  return { ...options, plugin: [...usual.filter(({ name }) => own.every((other) => other.name !== name)), ...own] };
}

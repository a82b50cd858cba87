import type { Env } from "../../project/project.ts";
import type { DbtVersion } from "../versions.ts";
import { openChannel } from "./channel.ts";
import { DbtCallError, type PluginFeature } from "./feature.ts";
import { withPythonPath } from "./python-path.ts";

export const NOT_LOADED = "dbt did not load the plugin";

/** Why the plugin cannot load, where that is known before dbt starts. */
export function whyNoPlugin({ major, minor, readsPythonPath }: DbtVersion, env: Env): string | undefined {
  if (env.DBT_TS_PLUGIN === "off") return "DBT_TS_PLUGIN is off";
  if (major !== 1 || minor < 6) return `dbt ${major}.${minor} loads no plugins`;
  return readsPythonPath === false ? "the program that starts dbt keeps PYTHONPATH from it" : undefined;
}

/** Calls `start` with `env` and what makes dbt load the plugin. Even with no features, that ends dbt when we end. */
export async function withPlugin<Result>(
  features: readonly PluginFeature[],
  version: DbtVersion,
  env: Env,
  start: (env: Env) => Promise<Result>,
): Promise<Result> {
  const obstacle = whyNoPlugin(version, env);
  if (obstacle !== undefined) {
    for (const feature of features) feature.onUnavailable?.(obstacle);
    return start(env);
  }

  const unheard = new Set(features);
  const all = [installer(features, unheard), ...features];
  const thrown: unknown[] = [];
  const channel = await openChannel(async ({ feature, event, data }, thread) => {
    try {
      const handler = all.find(({ name }) => name === feature)?.handlers[event];
      if (handler === undefined) throw new Error(`The plugin asked for ${feature}.${event}, which has no handler.`);
      return await handler(data as never, thread);
    } catch (cause) {
      thrown.push(cause);
      throw cause;
    }
  });
  const result = await start({ ...withPythonPath(env), DBT_TS_PLUGIN_CHANNEL: channel.address }).finally(channel.close);

  for (const feature of unheard) feature.onUnavailable?.(NOT_LOADED);
  // Where dbt ended under a handler, its own output has the cause.
  const [fault] = thrown.filter((cause) => !(cause instanceof DbtCallError && cause.dbtHasEnded));
  if (fault !== undefined) throw fault;
  return result;
}

function installer(features: readonly PluginFeature[], unheard: Set<PluginFeature>): PluginFeature {
  let version = "";
  return {
    name: "plugin",
    handlers: {
      hello({ dbtVersion }: { dbtVersion: string }): string[] {
        version = dbtVersion;
        return features.map(({ name }) => name);
      },
      /** Answers whether dbt may go on. */
      installed({ feature: name, problem }: { feature: string; problem: string | null }): boolean {
        const feature = features.find((other) => other.name === name) as PluginFeature;
        unheard.delete(feature);
        if (problem === null) feature.onReady?.(version);
        else feature.onUnavailable?.(`the plugin does not fit dbt ${version} (${problem})`);
        return problem === null || !feature.required;
      },
    },
  };
}

import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import { isDiagnostic } from "../../diagnostics/attempt.ts";
import type { Dbt } from "../dbt.ts";
import type { Answer, Query } from "../requests.ts";
import { makeScratchDir } from "../scratch.ts";
import { DbtCallError, type DbtThread } from "./feature.ts";
import { whyNoPlugin } from "./plugin.ts";

/**
 * Runs `work` with a connection through dbt's adapter, at a third of the cost of starting dbt. The project is neither
 * parsed nor in need of its packages, so a `jinja` request fails. Undefined where the adapter cannot be opened that
 * way, or cannot connect: dbt itself will then say why.
 */
export async function withAdapterAlone<Result>(
  dbt: Dbt,
  work: (query: Query, dbtVersion: string) => Promise<Result>,
): Promise<Result | undefined> {
  const { target, name, dir, env } = dbt.project;
  if (isDiagnostic(target) || whyNoPlugin(dbt.version, env) !== undefined) return undefined;
  const { type: _, threads: __, ...fields } = target.fields;
  let version = "";
  let result: Result | undefined;

  async function ready(_: unknown, thread: DbtThread): Promise<void> {
    try {
      result = await work((requests) => thread.call<Answer[]>("answer", requests), version);
    } catch (cause) {
      if (!(cause instanceof DbtCallError)) throw cause;
    }
  }

  const paths = [fileURLToPath(new URL("python/alone", import.meta.url)), env.PYTHONPATH].filter(Boolean);
  // Behind a launcher that drops PYTHONPATH, dbt really runs this command.
  await dbt.run(["parse"], {
    targetPath: makeScratchDir("target"),
    env: { PYTHONPATH: paths.join(delimiter) },
    plugin: [
      {
        name: "probing",
        handlers: { target: () => ({ kind: target.type, fields, project: name, folder: dir }), ready },
        onReady: (dbtVersion) => {
          version = dbtVersion;
        },
      },
    ],
  });
  return result;
}

import type { Log } from "../../dbt/log.ts";
import type { DbtThread, PluginFeature } from "../../dbt/plugin/feature.ts";
import type { Project } from "../../project/project.ts";
import { listProjectFiles } from "../../project/project-files.ts";
import type { BuildCheck, Reader } from "./build-check.ts";

/** Fails a TypeScript model or test inside dbt, before it runs, where it would misread a column. */
export function declaredTypesFeature(project: Project, dialect: string | undefined, log: Log): PluginFeature {
  let check: Promise<BuildCheck> | undefined;
  return {
    name: "declared_types",
    handlers: {
      async check(reader: Reader, thread: DbtThread): Promise<string | undefined> {
        // Imported here, so that a project with no TypeScript loads none of it.
        check ??= import("./build-check.ts").then(({ BuildCheck }) => new BuildCheck(project, dialect, log));
        return (await check).findProblem(reader, thread);
      },
    },
    onUnavailable(reason: string): void {
      if (listProjectFiles(project).typeScript.length > 0)
        log.info(`Declared types are not checked in this run: ${reason}. "dbt-ts declare --check" checks them.`);
    },
  };
}

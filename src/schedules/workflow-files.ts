import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import { repositoryRoot } from "../project/repository-root.ts";
import { readYaml, valueAt } from "../project/yaml-file.ts";

/** The workflows of the project's repository that can be read, by file name. */
export function readWorkflows(projectDir: string): Map<string, unknown> {
  const root = repositoryRoot(projectDir);
  if (root === undefined) return new Map();
  const folder = join(root, ".github", "workflows");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /\.ya?ml$/.test(name)) : [];
  return new Map(
    names.flatMap((name) => {
      const yaml = attempt(() => readYaml(join(folder, name)));
      return isDiagnostic(yaml) ? [] : [[name, yaml.data] as const];
    }),
  );
}

/** What a workflow says of one event. YAML is read as dbt reads it, and there a bare "on" is true. */
export function triggerOf(workflow: unknown, event: string): unknown {
  return valueAt(workflow, ["on", event]) ?? valueAt(workflow, ["true", event]);
}

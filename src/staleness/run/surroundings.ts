import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Dbt } from "../../dbt/dbt.ts";
import type { ManifestEntry } from "../../dbt/manifest.ts";
import { spelledFile, spelledVars } from "../../dbt/vars.ts";
import { requireTarget } from "../../project/load-project.ts";
import type { Project, Vars } from "../../project/project.ts";
import { definedVars, PROJECT_FILE, varsFor } from "../../project/settings.ts";
import { mappingAt, readYaml, readYamlIfPresent, valueAt } from "../../project/yaml-file.ts";
import type { Surroundings } from "../code/code-reader.ts";
import type { Arguments } from "./arguments.ts";

/** Fields of a profile that change what the same SQL gives, or where it is put. */
const MEANINGFUL_FIELDS = ["role", "search_path", "external_root", "server_side_parameters", "session_properties"];

export function surroundingsOf(
  { project, adapter, targetSchema }: Dbt,
  args: Arguments,
): Omit<Surroundings, "seedDigests"> {
  const { fields, name, type } = requireTarget(project);
  const settings = readYaml(join(project.dir, PROJECT_FILE));
  const rootVars = spelledVarsIn(project.dir);
  const secret = new Set(adapter.secretFields.map((path) => path.split(".")[0]));
  const byPackage = new Map<string, Vars>();

  function ownVars(packageName: string): Vars {
    return packageName === project.name
      ? {}
      : varsFor(packageName, spelledVarsIn(join(project.packagesDir, packageName)));
  }

  return {
    adapterType: type,
    env: project.env,
    target: {
      ...Object.fromEntries(Object.entries(fields).filter(([field]) => !secret.has(field))),
      ...(targetSchema === undefined ? {} : { schema: targetSchema }),
      name,
    },
    settings: [
      ["dispatch", "flags"].map((key) => valueAt(settings.data, [key])),
      MEANINGFUL_FIELDS.map((field) => fields[field]),
    ],
    flags: [args.args[0], args.fullRefresh],
    testArgs: args.testArgs,
    varsIn(packageName: string): Vars {
      const vars = byPackage.get(packageName) ?? {
        ...ownVars(packageName),
        ...varsFor(packageName, rootVars),
        ...spelledVars(project.options.vars),
      };
      byPackage.set(packageName, vars);
      return vars;
    },
  };
}

function spelledVarsIn(dir: string): Vars {
  const [settings, file] = [PROJECT_FILE, "vars.yml"]
    .map((name) => readYamlIfPresent(join(dir, name)))
    .map((yaml) => yaml && spelledFile(yaml));
  return settings ? definedVars(settings, mappingAt(file?.data, ["vars"])) : {};
}

/** dbt's own checksum of a seed over 1 MiB is of its path. */
export function seedDigest({ package_name, original_file_path, root_path }: ManifestEntry, project: Project): string {
  const dir = package_name === project.name ? project.dir : join(project.packagesDir, package_name);
  const file = [dir, String(root_path)].map((root) => join(root, original_file_path)).find(existsSync);
  return file === undefined ? "" : createHash("sha256").update(readFileSync(file)).digest("hex");
}

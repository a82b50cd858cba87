import { join } from "node:path";
import { flagVariable } from "../project/environment.ts";
import type { Project, Target } from "../project/project.ts";
import { PROJECT_FILE } from "../project/settings.ts";
import { readYaml, valueAt } from "../project/yaml-file.ts";

/**
 * The flags that hold dbt to this target. Before 1.12, dbt parses the whole project again when they differ from those
 * of its last call. So one that the user did not give is left out, where the files plainly say the same.
 */
export function targetFlags({ dir, env, options }: Project, { profilesFile, profileName, name }: Target): string[] {
  const defaults = {
    profile: valueAt(readYaml(join(dir, PROJECT_FILE)).data, ["profile"]),
    target: valueAt(readYaml(profilesFile).data, [profileName, "target"]),
  };
  function flag(key: "profile" | "target", value: string): string[] {
    const isGiven = (options[key] ?? flagVariable(env, key.toUpperCase())) !== undefined;
    return isGiven || defaults[key] !== value ? [`--${key}`, value] : [];
  }
  return [...flag("profile", profileName), ...flag("target", name)];
}

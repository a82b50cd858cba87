import type { Target } from "./project.ts";
import { mappingAt, readYaml } from "./yaml-file.ts";

/** Every target of the profile that this one is in. */
export function targetNames({ profilesFile, profileName }: Target): string[] {
  return Object.keys(mappingAt(readYaml(profilesFile).data, [profileName, "outputs"]));
}

export const PRODUCTION = /^prod(uction)?$/i;

/** The profile's target that is named prod or production. */
export function productionTargetName(target: Target): string | undefined {
  return targetNames(target).find((name) => PRODUCTION.test(name));
}

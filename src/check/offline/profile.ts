import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeScratchDir } from "../../dbt/scratch.ts";
import { loneVariable } from "../../jinja/mentions.ts";
import { loadProject, requireTarget } from "../../project/load-project.ts";
import type { Project, ProjectOptions } from "../../project/project.ts";
import { textsIn } from "../../project/texts-in.ts";
import { standInProfile } from "../../warehouses/stand-in.ts";

/** The fields of a target that end up in the names of its tables. */
export const NAMING_FIELDS = ["database", "dbname", "project", "catalog", "path", "schema", "dataset"];

/** Runs `work` with options under which dbt sees the project's target, and has nothing to log in with. */
export async function withOfflineProfile<T>(
  project: Project,
  work: (options: ProjectOptions) => Promise<T>,
): Promise<T> {
  const { profileName, name, written } = requireTarget(project);
  // A fork's workflow sets the variables of its missing secrets to nothing. Part of a field may be empty on purpose.
  const wholeFields = textsIn(written).map(loneVariable);
  const filled = Object.entries(project.options.env).filter(
    ([key, value]) => value !== "" || !wholeFields.includes(key),
  );
  const standIn = await standInProfile(
    requireTarget(loadProject({ ...project.options, env: Object.fromEntries(filled) })),
  );
  try {
    const profilesDir = makeScratchDir("profiles");
    const profiles = { [profileName]: { target: name, outputs: { [name]: standIn.output } } };
    writeFileSync(join(profilesDir, "profiles.yml"), JSON.stringify(profiles));
    const env = { ...project.env, ...standIn.env };
    return await work({ ...project.options, env, profilesDir, profile: profileName, target: name });
  } finally {
    await standIn.close();
  }
}

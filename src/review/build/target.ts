import { dirname, join } from "node:path";
import { NAMING_FIELDS } from "../../check/offline/profile.ts";
import type { Adapter } from "../../dbt/adapter.ts";
import { listSelection } from "../../dbt/selection.ts";
import { isWithinSchema } from "../../dbt/target-schema.ts";
import { isDiagnostic } from "../../diagnostics/attempt.ts";
import { error, fail, failOnErrors } from "../../diagnostics/diagnostic.ts";
import { precompile } from "../../precompile/precompile.ts";
import { loadProject, requireTarget } from "../../project/load-project.ts";
import { loadTarget } from "../../project/profile.ts";
import type { Project, Target } from "../../project/project.ts";
import { PROJECT_FILE } from "../../project/settings.ts";
import { targetNames } from "../../project/target-names.ts";
import { readYaml } from "../../project/yaml-file.ts";
import type { Checkout } from "../revisions/checkout.ts";
import type { ReviewSetup } from "../revisions/project-copy.ts";
import type { BuildTarget } from "./build.ts";
import type { Production } from "./destinations.ts";

/** The user's project under the build target, and the schema to build in. */
export interface Destination {
  readonly project: Project;
  readonly schema: string;
}

/** `schema` is a name, or a pull request's number. Refuses a target or a schema that is not the review's own. */
export function chooseDestination(
  production: Project,
  adapter: Adapter,
  targetName: string,
  schema: string | number,
): Destination {
  const live = requireTarget(production);
  if (targetName === live.name) {
    fail(
      `"${targetName}" is the production target of this review, and a pull request's hooks would run with its rights.`,
      "Build with a target of its own that may only read production, and name production with --target (in a workflow, target).",
    );
  }
  const project = loadProject({ ...production.options, target: targetName });
  const target = requireTarget(project);
  if (target.type !== live.type) {
    fail(
      `The target "${targetName}" is ${target.type}, so it cannot read production's tables, which are in ${live.type}.`,
      "Build with a target in the same warehouse.",
      target.place,
    );
  }
  if (adapter.compilesOffline === false) {
    fail(
      `A review cannot build on ${target.type}, whose dbt cannot read parents from production.`,
      "Leave out --build.",
    );
  }
  failOnErrors(
    live.unsetVariables
      .filter(({ field }) => NAMING_FIELDS.includes(field))
      .map(({ name, field, place }) =>
        error(
          `Production's ${field} comes from the variable ${name}, which is not set.`,
          `Set ${name}. Production's credentials may stay unset.`,
          place,
        ),
      ),
  );
  const own = schemaOf(target, adapter);
  const chosen = typeof schema === "string" ? schema : `${own}_pr_${schema}`;
  // Without --target, production is some other target of the profile.
  const targets = typeof schema === "string" ? allTargets(production) : [target, live];
  const taken = targets.map((each) => schemaOf(each, adapter)).find((name) => isWithinSchema(name, chosen));
  if (taken !== undefined) {
    fail(
      `The review's schema "${chosen}" would take in "${taken}", which is a target's own.`,
      `Choose a schema of its own for the review, such as ${own}_pr_7.`,
    );
  }
  return { project, schema: chosen };
}

/** Has dbt read a checkout under the build target. Nothing connects yet. */
export async function openBuildTarget(
  setup: ReviewSetup,
  checkout: Checkout,
  { project, schema }: Destination,
  production: Production,
): Promise<BuildTarget> {
  const { profilesFile, profileName } = requireTarget(project);
  const location = { projectDir: checkout.projectDir, profilesDir: dirname(profilesFile), profile: profileName };
  const dbt = await setup.dbt.rebind(loadProject({ ...project.options, ...location }), schema);
  // Letter case and types in YAML can depend on the target.
  failOnErrors((await precompile(dbt.project, { dialect: setup.dialect })).diagnostics);
  return { ...(await listSelection(dbt, [])), dbt, schema, production };
}

function allTargets(project: Project): Target[] {
  const { dir, options, env } = project;
  const settings = readYaml(join(dir, PROJECT_FILE));
  return targetNames(requireTarget(project)).flatMap((name) => {
    const target = loadTarget(settings, dir, { ...options, target: name }, env);
    return isDiagnostic(target) ? [] : target;
  });
}

/** An adapter that lets a target leave its schema out calls it `main`. */
function schemaOf({ fields }: Target, adapter: Adapter): string {
  const schema = adapter.schemaFields.map((field) => fields[field]).find((value) => value !== undefined);
  return String(schema ?? "main");
}

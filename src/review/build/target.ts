import { dirname, join } from "node:path";
import { NAMING_FIELDS } from "../../check/offline/profile.ts";
import type { Adapter } from "../../dbt/adapter.ts";
import type { Dbt } from "../../dbt/dbt.ts";
import type { Manifest, ManifestNode } from "../../dbt/manifest.ts";
import { whyNoPlugin } from "../../dbt/plugin/plugin.ts";
import { type Listing, listSelection } from "../../dbt/selection.ts";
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
import { warehouseFor } from "../../warehouses/registry.ts";
import type { ReviewSql } from "../../warehouses/review-sql.ts";
import type { Checkout } from "../revisions/checkout.ts";
import type { ReviewSetup } from "../revisions/project-copy.ts";
import { bareSchema, type Production, placedNodes } from "./destinations.ts";
import { fitted, type ReviewSchemas, schemasNamed, schemasOfPullRequest } from "./schema-names.ts";

/** The user's project under the build target, and the schemas to build in. */
export interface Destination {
  readonly project: Project;
  readonly schemas: ReviewSchemas;
  /** Stands for the repository and the project. */
  readonly tag: string;
}

/** The head under the build target and the review's schema. */
export interface BuildTarget extends Listing, Omit<Destination, "project"> {
  readonly dbt: Dbt;
  /** The target schema, made to fit. */
  readonly schema: string;
  readonly facts: ReviewSql;
  readonly production: Production;
  /** Why dbt's statements cannot be watched. */
  readonly noPlugin: string | undefined;
  /** By id, the review's schema for each snapshot that names a fixed one. The manifest has them already. */
  readonly movedSnapshots: Readonly<Record<string, string>>;
}

/** `schema` is a name, or a pull request's number. Refuses a target or a schema that is not the review's own. */
export function chooseDestination(
  production: Project,
  adapter: Adapter,
  targetName: string,
  schema: string | number,
  tag: string,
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
  const schemas = typeof schema === "string" ? schemasNamed(tag, schema) : schemasOfPullRequest(tag, own, schema);
  const chosen = schemas.name;
  // Without --target, production is some other target of the profile.
  const targets = typeof schema === "string" ? allTargets(production) : [target, live];
  const taken = targets.map((each) => schemaOf(each, adapter)).find((name) => isWithinSchema(name, chosen));
  if (taken !== undefined) {
    fail(
      `The review's schema "${chosen}" would take in "${taken}", which is a target's own.`,
      `Choose a schema of its own for the review, such as ${own}_pr_7.`,
    );
  }
  return { project, schemas, tag };
}

/** Has dbt read a checkout under the build target. Nothing connects yet. */
export async function openBuildTarget(
  setup: ReviewSetup,
  checkout: Checkout,
  { project, schemas, tag }: Destination,
  production: Production,
): Promise<BuildTarget> {
  const { profilesFile, profileName, type } = requireTarget(project);
  const location = { projectDir: checkout.projectDir, profilesDir: dirname(profilesFile), profile: profileName };
  const copy = loadProject({ ...project.options, ...location });
  // Letter case and types in YAML can depend on the target.
  failOnErrors((await precompile(copy, { dialect: setup.dialect })).diagnostics);
  const facts = warehouseFor(type)?.review ?? {};
  const { longestName = Number.POSITIVE_INFINITY } = facts;

  // Only dbt knows what the custom schemas add to the name.
  for (let schema = fitted(schemas, longestName); ; ) {
    const dbt = await setup.dbt.rebind(copy, schema);
    const listing = await listSelection(dbt, []);
    const noPlugin = whyUnwatched(dbt);
    const movedSnapshots = noPlugin ? {} : moveSnapshots(listing.manifest, schema);
    const bytesOf = (node: ManifestNode): number => Buffer.byteLength(bareSchema(node.schema));
    const [longest] = placedNodes(listing.manifest).sort((a, b) => bytesOf(b) - bytesOf(a));
    const excess = longest ? bytesOf(longest) - longestName : 0;
    if (excess <= 0) return { ...listing, dbt, schema, schemas, tag, facts, production, noPlugin, movedSnapshots };
    const shorter = fitted(schemas, Buffer.byteLength(schema) - excess);
    if (Buffer.byteLength(shorter) >= Buffer.byteLength(schema)) {
      fail(`The schema "${longest?.schema}" is longer than ${longestName} bytes.`, "Shorten the custom schema.");
    }
    schema = shorter;
  }
}

function whyUnwatched({ version, project }: Dbt): string | undefined {
  // The guard wraps classes that came with dbt 1.8.
  const isOld = version.major === 1 && version.minor < 8;
  return whyNoPlugin(version, project.env) ?? (isOld ? "this dbt is older than 1.8" : undefined);
}

/** A snapshot's `target_schema`, which dbt 1.8 requires, is the same for every target. */
function moveSnapshots({ nodes }: Manifest, own: string): Record<string, string> {
  const fixed = Object.values(nodes).filter(
    ({ config, schema }) => config.target_schema && !isWithinSchema(schema, own),
  );
  for (const node of fixed) Object.assign(node, { schema: node.schema.replace(/[^.]*$/, (name) => `${own}_${name}`) });
  return Object.fromEntries(fixed.map(({ unique_id, schema }) => [unique_id, schema]));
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

import type { Dbt } from "../../dbt/dbt.ts";
import { labelOf, type Manifest, type ManifestNode, placeOf, writesRelation } from "../../dbt/manifest.ts";
import { isWithinSchema } from "../../dbt/target-schema.ts";
import { type Diagnostic, error } from "../../diagnostics/diagnostic.ts";
import { requireTarget } from "../../project/load-project.ts";
import type { Target } from "../../project/project.ts";
import type { HookWrites, LiveTable } from "./hooks/writes.ts";

/** What a review's build must leave alone. */
export interface Production {
  readonly target: Target;
  /** The project under the production target: the head first, then the base where dbt could read it. */
  readonly manifests: readonly [Manifest, ...Manifest[]];
}

/** Why nothing may be built in, or dropped from, `schema` and the schemas that continue its name. */
export function checkSchemas(dbt: Dbt, manifest: Manifest, schema: string, production: Production): Diagnostic[] {
  const strays = placedNodes(manifest)
    .filter((node) => !isWithinSchema(node.schema, schema))
    .map((node) =>
      error(
        `${labelOf(node)} would be built in the schema "${node.schema}", outside the review's schema "${schema}".`,
        node.config.target_schema
          ? "Replace the snapshot's target_schema with schema."
          : `Have generate_schema_name start with target.schema on the target "${requireTarget(dbt.project).name}".`,
        placeOf(node, dbt.project),
      ),
    );
  // Whatever the database: a name says too little about which ones are the same.
  const taken = [...new Set(liveTables(production).map((table) => table.schema))]
    .filter((name) => isWithinSchema(name, schema))
    .map((name) =>
      error(
        `The review's schema "${schema}" would take in "${name}", which production uses.`,
        "Choose a schema of its own for the review, such as ci_pr_7.",
      ),
    );
  return [...taken, ...strays];
}

/** The nodes that leave something behind in a schema. */
export function placedNodes({ nodes, functions = {} }: Manifest): ManifestNode[] {
  return [...Object.values(nodes).filter(writesRelation), ...(Object.values(functions) as ManifestNode[])];
}

/** An error for each node whose files would overwrite production's, though its schema is another. */
export function checkStorage(dbt: Dbt, nodes: readonly ManifestNode[], production: Production): Diagnostic[] {
  const used = new Set(
    production.manifests.flatMap((manifest) =>
      Object.values(manifest.nodes).map((node) => storageOf(node, production.target)),
    ),
  );
  return nodes.flatMap((node) => {
    const storage = storageOf(node, requireTarget(dbt.project));
    if (storage === undefined || !used.has(storage)) return [];
    const cause = `${labelOf(node)} would write its files to ${storage}, where production keeps its own.`;
    return [error(cause, "Make its location depend on target.schema.", placeOf(node, dbt.project))];
  });
}

/** The sources, and the tables that production builds. */
export function liveTables({ manifests }: Production): LiveTable[] {
  return manifests
    .flatMap((manifest) => [...placedNodes(manifest), ...Object.values(manifest.sources)])
    .map(({ schema, alias, identifier }) => ({
      schema: schema.toLowerCase(),
      name: `${alias ?? identifier}`.toLowerCase(),
    }));
}

/** An error for each node or hook that would change a live table, even under the build target. */
export function checkHooks(
  dbt: Dbt,
  nodes: readonly ManifestNode[],
  writesOf: (node: ManifestNode) => HookWrites,
  { target }: Production,
): Diagnostic[] {
  return nodes.flatMap((node) => {
    const [table] = writesOf(node).tables;
    if (table === undefined) return [];
    const hook = node.resource_type === "operation" ? `The hook ${node.name}` : `A hook or query of ${labelOf(node)}`;
    const cause = `${hook} may write to ${table.schema}.${table.name}, which production uses.`;
    return error(cause, `Put it inside {% if target.name == "${target.name}" %}.`, placeOf(node, dbt.project));
  });
}

function storageOf({ config, alias }: ManifestNode, { fields }: Target): string | undefined {
  const location = config.location ?? config.external_location;
  if (location) return String(location);
  if (config.location_root && !config.include_full_name_in_path) return `${config.location_root}/${alias}`;
  return config.materialized === "external" ? `${fields.external_root ?? "."}/${alias}` : undefined;
}

import type { Dbt } from "../../dbt/dbt.ts";
import { labelOf, type Manifest, type ManifestNode, placeOf, writesRelation } from "../../dbt/manifest.ts";
import { isWithinSchema } from "../../dbt/target-schema.ts";
import { type Diagnostic, error } from "../../diagnostics/diagnostic.ts";
import { requireTarget } from "../../project/load-project.ts";
import type { Target } from "../../project/project.ts";

/** What a review's build must leave alone. */
export interface Production {
  readonly target: Target;
  /** The project under the production target: the head first, then the base where dbt could read it. */
  readonly manifests: readonly [Manifest, ...Manifest[]];
}

/** A source or one of production's tables, in lower case. */
export interface LiveTable {
  readonly id: string;
  readonly schema: string;
  readonly name: string;
}

/** Why nothing may be built in, or dropped from, `schema` and the schemas that continue its name. */
export function checkSchemas(dbt: Dbt, manifest: Manifest, schema: string, production: Production): Diagnostic[] {
  const strays = placedNodes(manifest)
    .filter((node) => !isWithinSchema(node.schema, schema))
    .map((node) =>
      error(
        `${labelOf(node)} would be built in the schema "${node.schema}", outside the review's schema "${schema}".`,
        node.config.target_schema
          ? `Make it follow the target: target_schema=("${node.schema}" if target.name == "${production.target.name}" else target.schema).`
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
    .map(({ unique_id, schema, alias, identifier }) => ({
      id: unique_id,
      schema: bareSchema(schema),
      name: `${alias ?? identifier}`.toLowerCase(),
    }));
}

/** In lower case, and without the catalog that some adapters put in front. */
export function bareSchema(schema: string): string {
  return schema.replace(/^.*\./, "").toLowerCase();
}

function storageOf({ config, alias }: ManifestNode, { fields }: Target): string | undefined {
  const location = config.location ?? config.external_location;
  if (location) return String(location);
  if (config.location_root && !config.include_full_name_in_path) return `${config.location_root}/${alias}`;
  return config.materialized === "external" ? `${fields.external_root ?? "."}/${alias}` : undefined;
}

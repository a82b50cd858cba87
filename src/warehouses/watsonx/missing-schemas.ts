import type { Selected } from "../../dbt/adapter.ts";
import { dbtCommandOf, WRITING_COMMANDS } from "../../dbt/args.ts";
import type { Dbt } from "../../dbt/dbt.ts";
import { labelOf, type ManifestNode, placeOf, writesRelation } from "../../dbt/manifest.ts";
import { queryThroughDbt } from "../../dbt/query.ts";
import { type Diagnostic, error } from "../../diagnostics/diagnostic.ts";
import { requireTarget } from "../../project/load-project.ts";

const LIST_SCHEMAS = "{% for row in list_schemas(none) %}{% do emit(row[0] | string) %}{% endfor %}";

/**
 * The adapter reads `create_schemas` from the profile alone, and would create the schema of a model that forbids it.
 * So the build stops here where a schema is missing that the model, its folder or the profile forbids creating.
 */
export async function checkSchemas(
  dbt: Dbt,
  args: readonly string[],
  selected: () => Promise<Selected>,
): Promise<Diagnostic[]> {
  const command = dbtCommandOf(args) ?? "";
  if (!WRITING_COMMANDS.has(command) && command !== "test") return [];
  const target = requireTarget(dbt.project);
  const profileForbids = isOff(target.fields.create_schemas);
  const { nodes, targetPath } = await selected();
  const forbidding = nodes.filter(
    (node) => writesRelation(node) && (profileForbids || isOff(node.config.create_schemas)),
  );
  if (forbidding.length === 0) return [];

  const { answers, failure } = await queryThroughDbt<string>(dbt, LIST_SCHEMAS, { targetPath });
  if (failure) return [failure];
  const existing = new Set(answers.map(bareName));
  const firstBySchema = new Map<string, ManifestNode>();
  for (const node of forbidding) {
    if (!existing.has(bareName(node.schema)) && !firstBySchema.has(node.schema)) firstBySchema.set(node.schema, node);
  }
  return [...firstBySchema].map(([schema, node]) =>
    profileForbids
      ? error(
          `The schema "${schema}" of ${labelOf(node)} does not exist, and the profile has create_schemas: false.`,
          "Create the schema, or remove that line: the adapter lets no model or folder overrule it.",
          target.place,
        )
      : error(
          `The schema "${schema}" of ${labelOf(node)} does not exist, and its config has create_schemas: false.`,
          "Create the schema, or set create_schemas: true in the model's config or in dbt_project.yml.",
          placeOf(node, dbt.project),
        ),
  );
}

/** A value from `env_var` is text. */
function isOff(value: unknown): boolean {
  return String(value).toLowerCase() === "false";
}

/** The adapter puts the catalog in front of some schemas, and Spark lists them in lower case. */
function bareName(schema: string): string {
  return schema.replace(/.*\./, "").replaceAll("`", "").toLowerCase();
}

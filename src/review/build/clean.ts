import { queryThroughDbt } from "../../dbt/query.ts";
import { DiagnosticError, failOnErrors } from "../../diagnostics/diagnostic.ts";
import type { BuildTarget } from "./build.ts";
import { checkSchemas, placedNodes } from "./destinations.ts";

/** The warehouse is asked, not the manifest, since an earlier commit may have built schemas that this one would not. */
const DROP = `
{% for place in input.places or [{"database": target.database, "catalog": ""}] %}
  {% for row in list_schemas(place.database) %}
    {% set name = row if row is string else row["name"] if "name" in row.keys() else row[0] %}
    {% if name | lower == input.schema or (name | lower).startswith(input.schema ~ "_") %}
      {% if not input.dryRun %}
        {% do adapter.drop_schema(api.Relation.create(database=place.database, schema=place.catalog ~ name)) %}
      {% endif %}
      {% do emit(place.catalog ~ name) %}
    {% endif %}
  {% endfor %}
{% endfor %}`;

/** Drops the review's schema and those that continue its name with `_`, and gives their names. */
export async function dropSchemas(buildTarget: BuildTarget, dryRun: boolean): Promise<string[]> {
  const { dbt, manifest, schema, production, targetPath } = buildTarget;
  failOnErrors(checkSchemas(dbt, manifest, schema, production));
  const places = placedNodes(manifest)
    // Some adapters put a catalog in front of the schema.
    .map((node) => JSON.stringify({ database: node.database, catalog: node.schema.replace(/[^.]*$/, "") }));
  const input = {
    places: [...new Set(places)].map((place) => JSON.parse(place)),
    schema: schema.toLowerCase(),
    dryRun,
  };
  const { answers, failure } = await queryThroughDbt<string>(dbt, DROP, { input, targetPath });
  if (failure) throw new DiagnosticError([failure]);
  return [...new Set(answers)].sort();
}

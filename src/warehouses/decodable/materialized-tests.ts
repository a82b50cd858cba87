import type { Selected } from "../../dbt/adapter.ts";
import { type Diagnostic, error } from "../../diagnostics/diagnostic.ts";
import { requireTarget } from "../../project/load-project.ts";
import type { Project } from "../../project/project.ts";

const MACRO_NAME = "materialize_test_as_table";

/** The adapter's own macro passes the primary key where dbt expects a language, and never drops an old stream. */
export const WORKING_MACRO = `{% macro ${MACRO_NAME}(relation, sql) %}
  {% if adapter.has_changed(sql, relation, none, "failures") %}
    {% do adapter.drop_relation(relation) %}
    {% do adapter.create_table(sql, false, relation, {}, none, "failures") %}
  {% endif %}
  {% call statement("main") %}-- The pipeline runs the test.{% endcall %}
  {{ return({"relations": [relation]}) }}
{% endmacro %}`;

/** With `materialize_tests`, every test ends in an error unless the project replaces that macro. */
export function checkMaterializedTests({ manifest, nodes }: Selected, project: Project): Diagnostic[] {
  const target = requireTarget(project);
  const isOn = String(target.fields.materialize_tests).toLowerCase() === "true";
  const isReplaced = `macro.${project.name}.${MACRO_NAME}` in manifest.macros;
  if (!isOn || isReplaced || !nodes.some((node) => node.resource_type === "test")) return [];
  return [
    error(
      "materialize_tests is on, and the macro that dbt-decodable 1.3.5 has for it fails on every test.",
      `Turn it off, or save this as macros/${MACRO_NAME}.sql:\n${WORKING_MACRO}`,
      target.place,
    ),
  ];
}

import { parseType } from "../analysis/data-type.ts";
import { columnsOfQuery, type Evidence, type Named, recordsIn } from "./evidence.ts";
import { syntax as postgresSyntax } from "./postgres/syntax.ts";

/** For an adapter that dbt-ts does not know: what dbt itself can say of a relation. */
export const otherEvidence: Evidence = {
  async list(table, ask) {
    const { rows } = await ask({ jinja: `${lookUp(table)}select '{{ found.type if found else "missing" }}' as kind` });
    const kind = rows[0]?.[0];
    return kind === "missing" ? undefined : { kind: kind === "view" ? "view" : "table", identity: "" };
  },
  columns: columnsOfQuery,
  // dbt's own names for a seed's types are Postgres's.
  typeNamed: (spelling) => parseType(spelling.toLowerCase()) ?? postgresSyntax.typeNamed(spelling),
  async grants(table, _, ask) {
    const shown = await ask({ jinja: `${lookUp(table)}{{ get_show_grant_sql(found) }}` });
    return recordsIn(shown).map((row) => [row.privilege_type ?? "", row.grantee ?? ""]);
  },
};

function lookUp({ database, schema, name }: Named): string {
  const parts = [database, schema, name].map((part) => (part === undefined ? "none" : JSON.stringify(part)));
  return `{% set found = adapter.get_relation(${parts.join(", ")}) %}`;
}

// State holds no secret, and a target's database or schema can be one.
import { requireTarget } from "../../project/load-project.ts";
import { targetAndSchemaOf } from "../../workspace/target-and-schema.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { BuiltTable } from "./built-tables.ts";

const DATABASE_FIELDS = ["database", "dbname", "catalog", "project"];
const MARK = /<(database|schema)>/g;

export function holdsSecret({ host }: Workspace, text: string): boolean {
  return host.secrets.redact(text) !== text;
}

/** With `<database>` and `<schema>` for those of the target that are secret. Undefined where a secret is left. */
export function withoutSecrets(workspace: Workspace, table: BuiltTable): BuiltTable | undefined {
  const secret = Object.entries(ownNames(workspace)).filter(([, name]) => holdsSecret(workspace, name));
  const hidden = renamed(table, (text) =>
    secret.reduce((rest, [key, name]) => rest.replaceAll(name, `<${key}>`), text),
  );
  return holdsSecret(workspace, `${hidden.database} ${hidden.schema}`.replace(MARK, " ")) ? undefined : hidden;
}

/** A destination has one database and schema, so any call that builds there knows what the marks stand for. */
export function withSecrets(workspace: Workspace, table: BuiltTable): BuiltTable {
  const names = ownNames(workspace);
  return renamed(table, (text) => text.replace(MARK, (_, key: keyof typeof names) => names[key]));
}

export function hidesSecret({ relation }: BuiltTable): boolean {
  return relation.match(MARK) !== null;
}

function ownNames(workspace: Workspace): Record<"database" | "schema", string> {
  const { fields } = requireTarget(workspace.project);
  const database = DATABASE_FIELDS.map((field) => fields[field]).find(Boolean);
  return { database: String(database ?? ""), schema: targetAndSchemaOf(workspace).schema ?? "" };
}

function renamed(table: BuiltTable, rename: (text: string) => string): BuiltTable {
  const { relation, database, schema } = table;
  return { ...table, relation: rename(relation), database: database && rename(database), schema: rename(schema) };
}

import { requireTarget } from "../project/load-project.ts";
import { adapterOf, warehouseFor } from "../warehouses/registry.ts";
import type { Workspace } from "./workspace.ts";

export interface TargetAndSchema {
  readonly target: string;
  /** Undefined where the profile does not say. */
  readonly schema: string | undefined;
}

/** Where a workspace builds. A model's custom schema continues this one. */
export function targetAndSchemaOf({ project, settings }: Pick<Workspace, "project" | "settings">): TargetAndSchema {
  const { name, type, fields } = requireTarget(project);
  const own = adapterOf(project)
    .schemaFields.map((field) => fields[field])
    .find(Boolean);
  const schema = settings.targetSchema ?? own ?? warehouseFor(type)?.defaultSchema;
  return { target: name, schema: schema === undefined ? undefined : String(schema) };
}

/** "prod, schema finance" */
export function describeTarget({ target, schema }: TargetAndSchema): string {
  return schema === undefined ? target : `${target}, schema ${schema}`;
}

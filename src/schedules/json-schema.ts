import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { toJSONSchema } from "zod/mini";
import type { Project } from "../project/project.ts";
import { WORK_DIR } from "../project/work-dir.ts";
import { makeStateFolder } from "../state/directory-store.ts";
import { fileShape } from "./shape.ts";

/** From the project's folder. */
export const SCHEMA_FILE = `${WORK_DIR}/schedules.schema.json`;

/** The JSON Schema of schedules.yml, for editors. */
export function schedulesJsonSchema(): object {
  return { title: "dbt-ts schedules", ...toJSONSchema(fileShape, { target: "draft-7" }) };
}

export function writeSchedulesSchema(project: Project): void {
  const file = join(project.dir, SCHEMA_FILE);
  makeStateFolder(dirname(file));
  writeFileSync(file, `${JSON.stringify(schedulesJsonSchema(), undefined, 2)}\n`);
}

import { dirname, join } from "node:path";
import { toJSONSchema } from "zod/mini";
import { readIfPresent, writeWhole } from "../project/file-changes.ts";
import type { Project } from "../project/project.ts";
import { WORK_DIR } from "../project/work-dir.ts";
import { makeStateFolder } from "../state/directory-store.ts";
import { fileShape } from "./shape.ts";

/** From the project's folder. */
export const SCHEMA_FILE = `${WORK_DIR}/schedules.schema.json`;
const TITLE = "dbt-ts schedules";

/** The JSON Schema of schedules.yml, for editors. */
export function schedulesJsonSchema(): object {
  return { title: TITLE, ...toJSONSchema(fileShape, { target: "draft-7" }) };
}

export function writeSchedulesSchema(project: Project): void {
  const file = join(project.dir, SCHEMA_FILE);
  // A file with another title is someone's own.
  if (readIfPresent(file)?.includes(`"title": "${TITLE}"`) === false) return;
  makeStateFolder(dirname(file));
  writeWhole(file, `${JSON.stringify(schedulesJsonSchema(), undefined, 2)}\n`);
}

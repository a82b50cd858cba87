import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/schedules/schedule.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
function schedulesPath(project) {
  return join(project.dir, "schedules.yml");
}
function hasMisnamedSchedules(project) {
  return existsSync(join(project.dir, "schedules.yaml"));
}

export {
  schedulesPath,
  hasMisnamedSchedules
};

import { existsSync, readFileSync } from "node:fs";
import type { Env } from "../project/project.ts";

/** Whether anyone can read this run's log. A workflow's run counts as public unless its event says otherwise. */
export function isPublicRun(env: Env): boolean {
  if (env.GITHUB_ACTIONS !== "true") return false;
  const file = env.GITHUB_EVENT_PATH;
  return !file || !existsSync(file) || JSON.parse(readFileSync(file, "utf8")).repository?.private !== true;
}

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/github/visibility.ts
import { existsSync, readFileSync } from "node:fs";
function isPublicRun(env) {
  if (env.GITHUB_ACTIONS !== "true") return false;
  const file = env.GITHUB_EVENT_PATH;
  return !file || !existsSync(file) || JSON.parse(readFileSync(file, "utf8")).repository?.private !== true;
}

export {
  isPublicRun
};

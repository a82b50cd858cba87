import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/workspace/result.ts
function countStatuses(items) {
  const failed = items.filter(({ status }) => status === "failed").length;
  const skipped = items.filter(({ status }) => status === "skipped").length;
  return { built: items.length - failed - skipped, skipped, failed };
}

export {
  countStatuses
};

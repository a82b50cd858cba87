import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/project/short-hash.ts
import { createHash } from "node:crypto";
function shortHash(text, length) {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}
function digest(...parts) {
  return shortHash(JSON.stringify(parts), 16);
}

export {
  shortHash,
  digest
};

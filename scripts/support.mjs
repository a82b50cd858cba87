// Makes docs/support.md from the dialect tables.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const inRepo = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const dir = mkdtempSync(join(tmpdir(), "dbt-ts-support-"));
try {
  const outfile = join(dir, "page.cjs");
  await build({
    entryPoints: [inRepo("test/sql/support-page.ts")],
    bundle: true,
    platform: "node",
    outfile,
    // The warehouses find their Python files by this. The page needs none of them.
    define: { "import.meta.url": JSON.stringify(import.meta.url) },
    logLevel: "error",
  });
  writeFileSync(inRepo("docs/support.md"), createRequire(import.meta.url)(outfile).supportPage());
} finally {
  rmSync(dir, { recursive: true, force: true });
}

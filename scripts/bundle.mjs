// Builds dist/ from src/: the bundles, the site's page, the plugin for dbt, the library's declarations and the licence notices.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

// Chunk names carry hashes, so old ones would pile up.
rmSync("dist", { recursive: true, force: true });

const common = {
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20",
  preserveSymlinks: true,
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
};

const program = await build({
  ...common,
  entryPoints: { action: "src/action/main.ts", cli: "src/cli/main.ts", index: "src/index.ts" },
  splitting: true,
  format: "esm",
  // Bundled CommonJS packages require Node's own modules at run time.
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module";\nconst require = createBundleRequire(import.meta.url);',
  },
});

const site = await build({
  ...common,
  entryPoints: ["src/site/browser/main.tsx", "src/site/browser/main.css"],
  outdir: "dist/site",
  platform: "browser",
  target: "es2023",
  minify: true,
  lineLimit: 200,
});

cpSync("src/dbt/plugin/python", "dist/python", { recursive: true, filter: (path) => !path.endsWith("__pycache__") });
for (const file of readdirSync("src/warehouses", { recursive: true }).filter((name) => name.endsWith(".py"))) {
  cpSync(join("src/warehouses", file), join("dist", basename(file)));
}

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "scripts/tsconfig.types.json"], {
  stdio: "inherit",
});

// The library's declarations lead only into language/api. The rest are those of its implementation.
for (const [dir, kept] of [
  ["dist/types", ["index.d.ts", "language"]],
  ["dist/types/language", ["api"]],
]) {
  for (const name of readdirSync(dir).filter((entry) => !kept.includes(entry)))
    rmSync(join(dir, name), { recursive: true });
}

/** The licence of each package that went into these builds. */
function noticesOf(...builds) {
  const packageDirs = builds
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const notices = [...new Set(packageDirs)].sort().map((dir) => {
    const { name, version, license } = JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
    const texts = readdirSync(dir)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .sort()
      .map((file) => readFileSync(join(dir, file), "utf8").replaceAll("\r\n", "\n").trim());
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
writeFileSync("dist/licenses.txt", noticesOf(program, site));

// Each site holds a copy of this script, so the licences go with it. Within a page, "<script" after "<!--" would keep
// its element from ending.
const siteScript = readFileSync("dist/site/main.js", "utf8").replaceAll("<script", "\\x3cscript");
writeFileSync("dist/site/main.js", `${siteScript}/*\n${noticesOf(site)}*/\n`);

import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join, resolve, sep } from "node:path";
import { resolveModulePath } from "exsolve";
import { createPathsMatcher, getTsconfig } from "get-tsconfig";
import { fail } from "../../diagnostics/diagnostic.ts";
import { isFile } from "../../project/find-file.ts";
import { isTypeScript } from "./compile-module.ts";

export const LIBRARY_NAME = "dbt-ts";

const SUFFIXES = ["", ".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json", `${sep}index.ts`, `${sep}index.js`];
const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

/** The real path of the file that `specifier` means in `dir`, looked for as an editor would. */
export function resolveImport(specifier: string, dir: string): string {
  if (specifier.startsWith(".") || isAbsolute(specifier)) {
    return (
      findFile(resolve(dir, specifier)) ??
      fail(`There is no file "${specifier}" to import.`, "Correct the path, which starts from the importing file.")
    );
  }
  return (
    findThroughTsconfig(specifier, dir) ??
    findInPackages(specifier, dir) ??
    fail(
      `The package "${specifier}" is not installed.`,
      'Install it with npm (in a workflow, run `npm ci` first). For a file of your own, start the path with "./".',
    )
  );
}

/** As Node would, down to the error that a package expects for an optional dependency. */
export function resolveInPackage(specifier: string, dir: string): string {
  const found = specifier.startsWith(".") ? undefined : findInPackages(specifier, dir);
  return found ?? createRequire(dir + sep).resolve(specifier);
}

/** Whether a file was written to handle columns: the user's own files, and packages that are built on dbt-ts. */
export function isModelCode(file: string): boolean {
  const packageDir = file.match(PACKAGE_FOLDER)?.[0];
  if (packageDir === undefined || isTypeScript(file)) return true;
  const manifest = join(packageDir, "package.json");
  return isFile(manifest) && readFileSync(manifest, "utf8").includes(`"${LIBRARY_NAME}"`);
}

function findFile(path: string): string | undefined {
  // TypeScript takes "./x.js" to mean x.ts.
  const candidates = [path.replace(/\.([cm]?)js$/, ".$1ts"), ...SUFFIXES.map((suffix) => path + suffix)];
  const file = candidates.find(isFile);
  return file && realpathSync.native(file);
}

function findThroughTsconfig(specifier: string, dir: string): string | undefined {
  const tsconfig = PACKAGE_FOLDER.test(dir) ? null : getTsconfig(dir);
  const paths = (tsconfig && createPathsMatcher(tsconfig)?.(specifier)) ?? [];
  return paths.map(findFile).find((file) => file !== undefined && !file.endsWith(".d.ts"));
}

function findInPackages(specifier: string, dir: string): string | undefined {
  const options = { from: dir + sep, extensions: [".js", ".json"], suffixes: ["", "/index"], cache: false, try: true };
  return (
    resolveModulePath(specifier, { ...options, conditions: ["node", "require"] }) ??
    resolveModulePath(specifier, { ...options, conditions: ["node", "import"] })
  );
}

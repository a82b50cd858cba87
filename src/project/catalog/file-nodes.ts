import { extname } from "node:path";
import { collecting } from "../../diagnostics/attempt.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { blocksOf } from "../../jinja/blocks.ts";
import type { ListedFile } from "../folder-listing.ts";
import { readText } from "../text-file.ts";
import type { DbtPackage } from "./dbt-package.ts";
import type { CatalogNode } from "./node.ts";

const TEMPLATE_EXTENSIONS = [".j2", ".jinja", ".jinja2"];

/** The root project's TypeScript models, and the SQL files that are generated and so are not models of their own. */
interface TypeScriptModels {
  readonly files: ReadonlySet<string>;
  readonly generated: ReadonlySet<string>;
}

/** The models, seeds and snapshots that a package defines outside YAML, in the order in which dbt reads them. */
export function findFileNodes(owner: DbtPackage, typeScript: TypeScriptModels, problems: Diagnostic[]): CatalogNode[] {
  const models = [
    ...sqlFiles(owner, "model-paths").filter(({ file }) => !typeScript.generated.has(file)),
    ...owner
      .files(["model-paths"], [".py", ".ts"])
      .filter(({ file, extension }) => extension === ".py" || typeScript.files.has(file)),
  ];
  const snapshots = sqlFiles(owner, "snapshot-paths").flatMap(({ file, folders, stem }) => {
    const names = collecting(problems, () => blocksOf(readText(file), "snapshot").map(({ name }) => name)) ?? [];
    return names.map((name) => createNode("snapshot", owner, name, file, [...folders, stem]));
  });
  const seeds = owner.files(["seed-paths"], [".csv"]);
  return [
    ...models.map(({ stem, file, folders }) => createNode("model", owner, stem, file, folders)),
    ...snapshots,
    ...seeds.map(({ stem, file, folders }) => createNode("seed", owner, stem, file, folders)),
  ];
}

export function createNode(
  kind: CatalogNode["kind"],
  owner: DbtPackage,
  name: string,
  file: string,
  folders: readonly string[],
): CatalogNode {
  const uniqueId = `${kind}.${owner.name}.${name}`;
  const fqn = [owner.name, ...folders, name];
  return { uniqueId, kind, package: owner, name, isLatest: true, file, isTypeScript: file.endsWith(".ts"), fqn };
}

function sqlFiles(owner: DbtPackage, list: "model-paths" | "snapshot-paths"): ListedFile[] {
  const plain = owner.files([list], [".sql"]);
  if (!owner.allowsTemplateExtensions) return plain;
  const templates = owner.files([list], TEMPLATE_EXTENSIONS).filter(({ stem }) => extname(stem) === ".sql");
  return [...plain, ...templates.map((found) => ({ ...found, stem: found.stem.slice(0, -".sql".length) }))];
}

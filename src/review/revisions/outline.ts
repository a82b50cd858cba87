import { basename, join, relative, sep } from "node:path";
import type { PrecompiledModel } from "../../precompile/result.ts";
import { filesIn } from "../../project/files-in.ts";
import { isFile } from "../../project/find-file.ts";
import { isGeneratedSql } from "../../project/generated-sql.ts";
import type { Project } from "../../project/project.ts";
import type { Revision, RevisionNode } from "../revision.ts";
import { readPlainText } from "./project-files.ts";

const CODE = /\.(sql|py|ts|csv)$/;
const EXTENSIONS = [".sql", ".py", ".ts", ".csv", ".yml", ".yaml"];
const TOP_FILES = ["dbt_project.yml", "vars.yml", "packages.yml", "dependencies.yml"];

/**
 * A revision made of files alone, for a review where dbt cannot read one side. Both sides are outlined from the same
 * `known` nodes, so they differ only in the text of files. `layout` says where the files are.
 */
export function outlineRevision(
  dir: string,
  layout: Project,
  known: Revision,
  precompiled: readonly PrecompiledModel[],
  clean: (text: string) => string,
): Revision {
  const hasOwnFile = (node: RevisionNode): boolean => CODE.test(node.file) && node.id.split(".")[1] === layout.name;
  const byFile = new Map([...known.values()].filter(hasOwnFile).map((node) => [node.file, node]));
  const nodes = new Map([...known].filter(([, node]) => !hasOwnFile(node)));
  const lineages = new Map(precompiled.map(({ sourceFile, lineage }) => [sourceFile, lineage]));

  for (const [path, folderKind] of projectFiles(dir, layout)) {
    const source = clean(readPlainText(path));
    if (isGeneratedSql(source)) continue;
    const file = relative(dir, path).replaceAll(sep, "/");
    const isNode = CODE.test(file) && !/(^|\/)_.*\.ts$|\.d\.ts$/.test(file) && folderKind !== "file";
    const name = isNode ? basename(file).replace(CODE, "") : file;
    const kind = isNode ? folderKind : "file";
    const node: RevisionNode = {
      ...(byFile.get(file) ?? blankNode(`${kind}.${layout.name}.${name}`, name, kind, file)),
      source,
      typescript: file.endsWith(".ts") ? source : undefined,
      compiled: "error",
      guessTypes: undefined,
      lineage: lineages.get(path),
    };
    nodes.set(node.id, node);
  }
  return nodes;
}

function projectFiles(dir: string, layout: Project): Map<string, string> {
  const folders = {
    file: layout.macroPaths,
    model: layout.modelPaths,
    seed: layout.seedPaths,
    snapshot: layout.snapshotPaths,
    test: layout.testPaths,
  };
  const inFolders = Object.entries(folders).flatMap(([kind, paths]) => {
    const dirs = paths.map((path) => join(dir, relative(layout.dir, path)));
    return filesIn(dir, dirs, EXTENSIONS).map((path) => [path, kind] as const);
  });
  const atTop = TOP_FILES.map((name) => join(dir, name)).filter(isFile);
  return new Map([...inFolders, ...atTop.map((path) => [path, "file"] as const)]);
}

function blankNode(id: string, name: string, kind: string, file: string): RevisionNode {
  const nothing = { parents: [], stated: [], codeUses: [], buildUses: [], columns: [], findings: [] };
  return { id, name, kind, file, source: "", readsClock: false, settings: new Map(), ...nothing };
}

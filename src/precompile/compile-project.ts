import { sep } from "node:path";
import { collecting } from "../diagnostics/attempt.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { InputColumn } from "../language/tree/relation.ts";
import type { Catalog } from "../project/catalog/catalog.ts";
import type { CatalogNode } from "../project/catalog/node.ts";
import type { Project } from "../project/project.ts";
import type { ProjectFiles } from "../project/project-files.ts";
import { DEFAULT_WAREHOUSE } from "../warehouses/registry.ts";
import { chooseDialects } from "./choose-dialects.ts";
import type { CompiledModel } from "./compile-model.ts";
import { declarationsText } from "./editor/declarations.ts";
import { writeEditorFiles } from "./editor/editor-files.ts";
import { readLetterCase } from "./letter-case.ts";
import { findDuplicateTests, type LoadedModel } from "./load-models.ts";
import type { PrecompileOptions } from "./options.ts";
import { readCatalog } from "./read-catalog.ts";
import type { PrecompiledModel } from "./result.ts";
import { runModels } from "./run-models.ts";

export interface Compilation {
  readonly diagnostics: readonly Diagnostic[];
  readonly models: readonly PrecompiledModel[];
  /** The name of the dialect that is about to run. */
  readonly dialect: string | undefined;
}

/** Loads, orders, checks and prints every model, and tells the editor what it found. It writes no SQL. */
export function compileProject(
  project: Project,
  files: ProjectFiles,
  orphanedSql: readonly string[],
  options: PrecompileOptions,
): Compilation {
  const problems: Diagnostic[] = [];
  const dialects = collecting(problems, () => chooseDialects(project, options.dialect));
  const read = (): Catalog => readCatalog(project, files, dialects, orphanedSql);
  const catalog =
    options.memory?.catalog([...files.typeScript.map(({ file }) => file), ...orphanedSql], read) ?? read();
  problems.push(...catalog.diagnostics, ...findRootTestDuplicates(project, files, orphanedSql));

  const letterCase = readLetterCase(project, dialects?.current ?? DEFAULT_WAREHOUSE.dialect, problems);
  const run = runModels(files.typeScript, { ...options, project, catalog, dialects, letterCase });
  const { models, compiled, resolver } = run;

  const columnsOf = (node: CatalogNode): readonly InputColumn[] =>
    node.isTypeScript ? (compiled.get(node.file)?.columns ?? []) : resolver.declaredColumns(node);
  const warnings = options.dryRun ? [] : writeEditorFiles(project.dir, declarationsText(catalog, columnsOf));
  return {
    // Without a model to compile, whatever is wrong with the project is dbt's to report.
    diagnostics: [...(models.length > 0 ? problems : []), ...run.diagnostics, ...warnings],
    models: models.map((model) => describeModel(model, compiled.get(model.file), catalog)),
    dialect: dialects?.current.name,
  };
}

function findRootTestDuplicates(project: Project, files: ProjectFiles, orphanedSql: readonly string[]): Diagnostic[] {
  const isTest = (file: string): boolean => project.testPaths.some((dir) => file.startsWith(dir + sep));
  return findDuplicateTests(
    files.typeScript.filter(({ kind, file }) => kind === "test" && isTest(file)),
    files.otherSql.filter((file) => isTest(file) && !orphanedSql.includes(file)),
    project.dir,
  );
}

function describeModel(model: LoadedModel, compiled: CompiledModel | undefined, catalog: Catalog): PrecompiledModel {
  const { name, node, file, sqlFile } = model;
  const owner = catalog.packages.find(({ isRoot, dir }) => !isRoot && file.startsWith(dir + sep)) ?? catalog.root;
  return {
    name,
    uniqueId: node?.uniqueId ?? `test.${owner.name}.${name}`,
    sourceFile: file,
    sqlFile,
    sql: compiled?.sql,
    inputs: [...new Set(model.inputs.flatMap((input) => input?.uniqueId ?? []))],
    lineage: compiled?.lineage,
  };
}

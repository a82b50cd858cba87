import { sep } from "node:path";
import { collecting, isDiagnostic } from "../diagnostics/attempt.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import * as library from "../index.ts";
import type { Definition } from "../language/definition.ts";
import { guardCondition, guardRowFallback } from "../language/guard.ts";
import type { InputColumn } from "../language/tree/relation.ts";
import { type Catalog, loadCatalog } from "../project/catalog/catalog.ts";
import type { CatalogNode } from "../project/catalog/node.ts";
import type { Project } from "../project/project.ts";
import type { ProjectFiles } from "../project/project-files.ts";
import { DEFAULT_WAREHOUSE } from "../warehouses/registry.ts";
import { chooseDialects, type DialectChoice } from "./choose-dialects.ts";
import { type CompiledModel, compileModel } from "./compile-model.ts";
import { declarationsText } from "./editor/declarations.ts";
import { writeEditorFiles } from "./editor/editor-files.ts";
import { Failures } from "./failures.ts";
import { InputResolver } from "./inputs.ts";
import { readLetterCase } from "./letter-case.ts";
import { findDuplicateTests, type LoadedModel, loadModel } from "./load-models.ts";
import type { GuardedSyntax } from "./loader/instrument.ts";
import { Loader } from "./loader/loader.ts";
import { runModelCode } from "./loader/surroundings.ts";
import { orderModels } from "./model-graph.ts";
import type { PrecompileOptions } from "./options.ts";
import type { PrecompiledModel } from "./result.ts";

export interface Compilation {
  readonly diagnostics: readonly Diagnostic[];
  readonly models: readonly PrecompiledModel[];
  /** By TypeScript file, for those without errors. */
  readonly sqlByFile: ReadonlyMap<string, string>;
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
  const read = (): Catalog => readCatalog(project, files, orphanedSql, dialects);
  const catalog =
    options.memory?.catalog([...files.typeScript.map(({ file }) => file), ...orphanedSql], read) ?? read();
  problems.push(...catalog.diagnostics, ...findRootTestDuplicates(project, files, orphanedSql));

  // With no dialect, the default's wide choice of type names still lets one run find most other errors.
  const letterCase = readLetterCase(project, dialects?.current ?? DEFAULT_WAREHOUSE.dialect, problems);
  const resolver = new InputResolver(catalog, dialects?.ofTypes ?? DEFAULT_WAREHOUSE.dialect, letterCase, problems);
  const loader = new Loader({ library, guard, compiled: options.memory?.compiled });
  const failures = new Failures(project.dir, loader.files);
  const context = { catalog, dialects, letterCase, withLineage: options.lineage === true, failures };
  const compile: Compile = (model, definition, inputs) => {
    const anew = (): CompiledModel | undefined => compileModel(model, definition, inputs, context);
    return options.memory ? options.memory.model(model.file, loader, Object.values(inputs), anew) : anew();
  };

  const { models, compiled } = runModelCode(project.env, () => {
    const models = files.typeScript.map((file) => loadModel(file, { catalog, loader, resolver, failures }));
    const ordered = orderModels(models, catalog, problems);
    return { models, compiled: compileInOrder(ordered, resolver, dialects !== undefined, compile) };
  });
  options.memory?.noteLoaded(loader);
  for (const { diagnostics } of compiled.values()) problems.push(...diagnostics);

  const columnsOf = (node: CatalogNode): readonly InputColumn[] =>
    node.isTypeScript ? (compiled.get(node.file)?.columns ?? []) : resolver.declaredColumns(node);
  const warnings = options.dryRun ? [] : writeEditorFiles(project.dir, declarationsText(catalog, columnsOf));
  return {
    // Without a model to compile, whatever is wrong with the project is dbt's to report.
    diagnostics: [...(models.length > 0 ? problems : []), ...failures.diagnostics(), ...warnings],
    models: models.map((model) => describeModel(model, compiled.get(model.file), catalog)),
    sqlByFile: new Map([...compiled].flatMap(([file, { sql }]) => (sql === undefined ? [] : [[file, sql] as const]))),
    dialect: dialects?.current.name,
  };
}

function guard(value: unknown, syntax: GuardedSyntax): unknown {
  return syntax === "=== undefined" ? guardRowFallback(value) : guardCondition(value, syntax);
}

function readCatalog(
  project: Project,
  files: ProjectFiles,
  orphanedSql: readonly string[],
  dialects: DialectChoice | undefined,
): Catalog {
  const adapters = dialects?.ofTypes.adapterTypes ?? [];
  const targetHasTheTypes = !isDiagnostic(project.target) && adapters.includes(project.target.type);
  return loadCatalog(project, files, { orphanedSql, adapter: targetHasTheTypes ? undefined : adapters[0] });
}

function findRootTestDuplicates(project: Project, files: ProjectFiles, orphanedSql: readonly string[]): Diagnostic[] {
  const isTest = (file: string): boolean => project.testPaths.some((dir) => file.startsWith(dir + sep));
  return findDuplicateTests(
    files.typeScript.filter(({ kind, file }) => kind === "test" && isTest(file)),
    files.otherSql.filter((file) => isTest(file) && !orphanedSql.includes(file)),
    project.dir,
  );
}

type Compile = (
  model: LoadedModel,
  definition: Definition,
  inputs: Record<string, readonly InputColumn[]>,
) => CompiledModel | undefined;

/** By file. A model is passed over in silence where an input has errors, since those are the cause. */
function compileInOrder(
  models: readonly LoadedModel[],
  resolver: InputResolver,
  hasDialect: boolean,
  compile: Compile,
): Map<string, CompiledModel> {
  const compiled = new Map<string, CompiledModel>();
  // Without a dialect, a type that reads as opaque may be an ordinary one.
  const isSure = ({ type }: InputColumn): boolean => hasDialect || type.kind !== "opaque";
  for (const model of models) {
    const { definition } = model;
    if (definition === undefined) continue;
    const inputs = definition.inputs.flatMap(({ alias }, index) => {
      const node = model.inputs[index];
      const columns = node && (node.isTypeScript ? compiled.get(node.file)?.columns : resolver.readableColumns(node));
      return columns?.every(isSure) ? [[alias, columns] as const] : [];
    });
    if (inputs.length < definition.inputs.length) continue;
    const result = compile(model, definition, Object.fromEntries(inputs));
    if (result !== undefined) compiled.set(model.file, result);
  }
  return compiled;
}

function describeModel(model: LoadedModel, compiled: CompiledModel | undefined, catalog: Catalog): PrecompiledModel {
  const { name, node, file, sqlFile } = model;
  const owner = node ?? catalog.nodes.find(({ package: { isRoot, dir } }) => !isRoot && file.startsWith(dir + sep));
  return {
    name,
    uniqueId: node?.uniqueId ?? `test.${(owner?.package ?? catalog.root).name}.${name}`,
    sourceFile: file,
    sqlFile,
    inputs: [...new Set(model.inputs.flatMap((input) => input?.uniqueId ?? []))],
    lineage: compiled?.lineage,
  };
}

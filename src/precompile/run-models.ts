import { type Diagnostic, error, type Place } from "../diagnostics/diagnostic.ts";
import * as library from "../index.ts";
import type { InputColumn } from "../language/tree/relation.ts";
import type { Catalog } from "../project/catalog/catalog.ts";
import type { Project } from "../project/project.ts";
import type { TypeScriptFile } from "../project/project-files.ts";
import type { DialectChoice } from "./choose-dialects.ts";
import { type CompileContext, type CompiledModel, compileModel } from "./compile-model.ts";
import { Failures } from "./failures.ts";
import { InputResolver } from "./inputs.ts";
import type { LetterCase } from "./letter-case.ts";
import { type LoadedModel, loadModel } from "./load-models.ts";
import type { CompiledModule } from "./loader/compile-module.ts";
import { runModelCode } from "./loader/isolation.ts";
import { Loader } from "./loader/loader.ts";
import { orderModels } from "./model-graph.ts";
import type { PrecompileOptions } from "./options.ts";

/** 400 days, an hour, a minute and a second: enough to change each part of a date, and the day of the week. */
const ANOTHER_TIME = (((400 * 24 + 1) * 60 + 1) * 60 + 1) * 1000;

interface RunContext extends PrecompileOptions {
  readonly project: Project;
  readonly catalog: Catalog;
  readonly dialects: DialectChoice | undefined;
  readonly letterCase: LetterCase;
}

interface ModelsRun {
  readonly models: readonly LoadedModel[];
  /** By file. */
  readonly compiled: ReadonlyMap<string, CompiledModel>;
  readonly resolver: InputResolver;
  readonly diagnostics: readonly Diagnostic[];
  /** Where the clock or chance was consulted. Undefined if it was not. */
  readonly chances: readonly (Place | undefined)[] | undefined;
}

/** Loads and compiles the models. Where the clock or chance was consulted, a second run shows whether that matters. */
export function runModels(files: readonly TypeScriptFile[], context: RunContext): ModelsRun {
  const code = context.memory?.compiled ?? new Map();
  const first = runOnce(files, context, code, 0);
  if (first.chances === undefined) return first;
  const second = runOnce(files, context, code, ANOTHER_TIME);
  const unsteady = [...first.compiled]
    .filter(([file, { sql }]) => sql !== undefined && sql !== second.compiled.get(file)?.sql)
    .map(([file]) =>
      error(
        "This model's SQL differs from one precompile to the next, with the clock or by chance.",
        "Leave that to the warehouse: write now() or currentDate() for the time, and sql() for a random value.",
        first.chances?.find((place) => place?.file === file) ?? { file, line: 1 },
      ),
    );
  return { ...first, diagnostics: [...first.diagnostics, ...unsteady] };
}

function runOnce(
  files: readonly TypeScriptFile[],
  context: RunContext,
  code: Map<string, CompiledModule>,
  clockShift: number,
): ModelsRun {
  const { project, catalog, dialects, letterCase, memory, lineage } = context;
  const problems: Diagnostic[] = [];
  const resolver = new InputResolver(catalog, dialects, letterCase, problems);
  const loader = new Loader({ library, compiled: code });
  const failures = new Failures(project.dir, loader.files);
  const shared = { catalog, dialects, letterCase, withLineage: lineage === true, failures };

  const chances: (Place | undefined)[] = [];
  const isolation = {
    env: project.env,
    files: loader.files,
    packageFiles: loader.packageFiles,
    clockShift,
    onChance: (place: Place | undefined): void => void chances.push(place),
  };
  const { models, compiled } = runModelCode(isolation, () => {
    const models = files.map((file) => loadModel(file, { catalog, loader, resolver, failures }));
    const ordered = orderModels(models, catalog, problems);
    return { models, compiled: compileInOrder(ordered, resolver, shared) };
  });
  for (const folder of loader.folders) memory?.codeFolders.add(folder);
  for (const { diagnostics } of compiled.values()) problems.push(...diagnostics);
  return {
    models,
    compiled,
    resolver,
    diagnostics: [...problems, ...failures.diagnostics()],
    chances: chances.length > 0 || loader.mentionsCrypto ? chances : undefined,
  };
}

/** By file. A model is passed over in silence where an input has errors, since those are the cause. */
function compileInOrder(
  models: readonly LoadedModel[],
  resolver: InputResolver,
  context: CompileContext,
): Map<string, CompiledModel> {
  const compiled = new Map<string, CompiledModel>();
  // Without a dialect, a type that reads as opaque may be an ordinary one.
  const isSure = ({ type }: InputColumn): boolean => context.dialects !== undefined || type.kind !== "opaque";
  for (const model of models) {
    const { definition } = model;
    if (definition === undefined) continue;
    const inputs = definition.inputs.flatMap(({ alias }, index) => {
      const node = model.inputs[index];
      const columns = node && (node.isTypeScript ? compiled.get(node.file)?.columns : resolver.readableColumns(node));
      return columns?.every(isSure) ? [[alias, columns] as const] : [];
    });
    if (inputs.length < definition.inputs.length) continue;
    const result = compileModel(model, definition, Object.fromEntries(inputs), context);
    if (result !== undefined) compiled.set(model.file, result);
  }
  return compiled;
}

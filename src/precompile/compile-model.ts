import { type Field, formatType, type Schema } from "../analysis/data-type.ts";
import { type Diagnostic, hasErrors } from "../diagnostics/diagnostic.ts";
import type { Definition } from "../language/definition.ts";
import { evaluate } from "../language/evaluate.ts";
import { guardEvaluation } from "../language/guards/loss.ts";
import { lineageOf } from "../language/lineage.ts";
import { placeOf, withoutOrigins } from "../language/origin.ts";
import type { InputColumn, InputTarget, Relation } from "../language/tree/relation.ts";
import type { Catalog } from "../project/catalog/catalog.ts";
import type { DeclaredColumn } from "../project/catalog/node.ts";
import { headerLine } from "../project/generated-sql.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";
import type { StoredName } from "../sql/names.ts";
import { type PrintedModel, printModel } from "../sql/print-model.ts";
import { checkYaml } from "./check-yaml.ts";
import type { DialectChoice } from "./choose-dialects.ts";
import type { Failures } from "./failures.ts";
import type { LetterCase } from "./letter-case.ts";
import type { LoadedModel } from "./load-models.ts";
import { dialectGuard } from "./output/dialect-guard.ts";
import type { ModelLineage, NodeColumn } from "./result.ts";

interface CompileContext {
  readonly catalog: Catalog;
  /** Undefined where none could be chosen. Models are then checked, but not printed. */
  readonly dialects: DialectChoice | undefined;
  readonly letterCase: LetterCase;
  readonly withLineage: boolean;
  readonly failures: Failures;
}

export interface CompiledModel {
  /** As the models that read it see them. */
  readonly columns: readonly InputColumn[];
  /** Undefined where a dialect cannot express the model. */
  readonly sql: string | undefined;
  readonly lineage: ModelLineage | undefined;
  /** What is wrong with its YAML. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Runs a model's function on the columns of its inputs, by alias. Undefined where that fails. */
export function compileModel(
  model: LoadedModel,
  definition: Definition,
  inputs: Record<string, readonly InputColumn[]>,
  { catalog, dialects, letterCase, withLineage, failures }: CompileContext,
): CompiledModel | undefined {
  const { node, file } = model;
  const declaration = node && catalog.declarationOf(node);
  const diagnostics = [...(declaration?.diagnostics ?? [])];
  const storedName = storedNames(declaration?.columns ?? [], letterCase);

  const translate = (): Translation => translateModel(definition, inputs, dialects?.served, storedName);
  const translation = tryWithoutOrigins(translate) ?? failures.catching(file, translate);
  if (translation === undefined) return undefined;
  const { columns, branches, printed } = translation;
  for (const diagnostic of printed?.diagnostics ?? []) {
    failures.add(diagnostic, placeOf(definition.origin) ?? { file, line: 1 });
  }
  if (node?.properties && declaration) {
    const hasContract = contractInConfig(definition) ?? catalog.hasContract(node);
    const described = { node, declared: declaration.columns, inferred: columns, hasContract };
    diagnostics.push(...checkYaml(described, dialects?.ofTypes));
  }
  const isPrinted = dialects !== undefined && printed !== undefined && !hasErrors(printed.diagnostics);
  return {
    columns: columns.map(({ name, type }) => {
      const { warehouseName, quoted } = storedName(name);
      return { name: letterCase.inCode(name), type, warehouseName, quoted };
    }),
    sql: isPrinted ? `${headerLine(file, dialects.served)}\n${dialectGuard(dialects)}\n\n${printed.sql}` : undefined,
    lineage: withLineage ? describeLineage(model, columns, branches) : undefined,
    diagnostics,
  };
}

interface Translation {
  readonly columns: Schema;
  /** The last step of the full run, and of the incremental one. */
  readonly branches: readonly Relation[];
  readonly printed: PrintedModel | undefined;
}

function translateModel(
  definition: Definition,
  inputColumns: Record<string, readonly InputColumn[]>,
  dialects: readonly Dialect[] | undefined,
  storedName: (name: string) => StoredName,
): Translation {
  const ownColumn = ({ name, type }: Field): InputColumn => ({ name, type, ...storedName(name) });
  const { columns, full, incremental } = guardEvaluation(() => evaluate(definition, inputColumns, ownColumn));
  const { config, origin } = definition;
  const inputs = definition.inputs.map(({ target }) => target);
  return {
    columns,
    branches: incremental ? [full, incremental] : [full],
    printed: dialects && printModel({ full, incremental, config, inputs, origin }, { dialects, storedName }),
  };
}

/** Noting the line of every step is slow, and only a model with a fault needs it. Undefined for such a model. */
function tryWithoutOrigins(translate: () => Translation): Translation | undefined {
  try {
    const translation = withoutOrigins(translate);
    return translation.printed?.diagnostics.length ? undefined : translation;
  } catch {
    return undefined;
  }
}

/** How the model's own table spells its columns: exactly as in YAML where that says `quote: true`. */
function storedNames(declared: readonly DeclaredColumn[], letterCase: LetterCase): (name: string) => StoredName {
  const exact = new Map(declared.filter(({ quote }) => quote).map(({ name }) => [name.toLowerCase(), name]));
  if (exact.size === 0) return letterCase.inWarehouse;
  return (name) => {
    const warehouseName = exact.get(name.toLowerCase());
    return warehouseName === undefined ? letterCase.inWarehouse(name) : { warehouseName, quoted: true };
  };
}

/** Undefined where `.config` leaves the contract to YAML. */
function contractInConfig({ config }: Definition): boolean | undefined {
  const contract = config.findLast(([key]) => key === "contract")?.[1];
  if (contract === undefined) return undefined;
  const enforced = contract.kind === "map" ? contract.entries.find(([key]) => key === "enforced")?.[1] : contract;
  return enforced && enforced.kind === "constant" && enforced.value === true;
}

function describeLineage(model: LoadedModel, schema: Schema, relations: readonly Relation[]): ModelLineage {
  const targets = model.definition?.inputs.map(({ target }) => JSON.stringify(target)) ?? [];
  const inNodes = (used: readonly { target: InputTarget; column: InputColumn }[]): NodeColumn[] =>
    used.flatMap(({ target, column }) => {
      const node = model.inputs[targets.indexOf(JSON.stringify(target))];
      return node ? { uniqueId: node.uniqueId, column: column.name } : [];
    });
  const { columns, reads } = lineageOf(relations);
  const from = new Map(columns.map((column) => [column.name, inNodes(column.from)]));
  return {
    columns: schema.map(({ name, type }) => ({ name, type: formatType(type), from: from.get(name) ?? [] })),
    reads: inNodes(reads),
  };
}

import { formatType, type Schema } from "../analysis/data-type.ts";
import { type Diagnostic, hasErrors } from "../diagnostics/diagnostic.ts";
import type { Definition } from "../language/definition.ts";
import { lineageOf } from "../language/lineage.ts";
import { placeOf, withoutOrigins } from "../language/origin.ts";
import type { InputColumn, InputTarget, Relation } from "../language/tree/relation.ts";
import type { Catalog } from "../project/catalog/catalog.ts";
import type { DeclaredColumn } from "../project/catalog/node.ts";
import { headerLine } from "../project/generated-sql.ts";
import { foldedNames } from "../sql/column-names.ts";
import { isOrdinaryName, type StoredName } from "../sql/names.ts";
import { checkYaml } from "./check-yaml.ts";
import type { DialectChoice } from "./choose-dialects.ts";
import type { Failures } from "./failures.ts";
import type { LetterCase } from "./letter-case.ts";
import type { LoadedModel } from "./load-models.ts";
import { dialectGuard } from "./output/dialect-guard.ts";
import type { ModelLineage, NodeColumn } from "./result.ts";
import { type Inputs, type ReadColumn, type Translation, translateModel } from "./translate-model.ts";

export interface CompileContext {
  readonly catalog: Catalog;
  /** Undefined where none could be chosen. Models are then checked, but not printed. */
  readonly dialects: DialectChoice | undefined;
  readonly letterCase: LetterCase;
  readonly withLineage: boolean;
  readonly failures: Failures;
}

export interface CompiledModel {
  /** As the models that read it see them. */
  readonly columns: readonly ReadColumn[];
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
  inputs: Inputs,
  { catalog, dialects, letterCase, withLineage, failures }: CompileContext,
): CompiledModel | undefined {
  const { node, file } = model;
  const declaration = node && catalog.declarationOf(node);
  const diagnostics = [...(declaration?.diagnostics ?? [])];
  const storedName = storedNames(declaration?.columns ?? [], definition, letterCase);
  const declaredType = (name: string): string | undefined =>
    declaration?.columns.find((column) => column.name.toLowerCase() === name.toLowerCase())?.dataType;

  const translate = (): Translation =>
    translateModel(definition, inputs, dialects?.served, { storedName, declaredType });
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
  // An input's name that is unquoted there has lost its spelling already.
  const isFolded = (name: string): boolean =>
    !storedName(name).quoted &&
    !Object.values(inputs).some((each) => each.some((column) => column.name === name && !column.quoted));
  const unusual = columns.map(({ name }) => name).filter((name) => !isOrdinaryName(name) && isFolded(name));
  if (node && unusual.length > 0)
    diagnostics.push(...foldedNames(unusual, dialects?.served ?? [], placeOf(definition.origin)));
  const isPrinted = dialects !== undefined && printed !== undefined && !hasErrors(printed.diagnostics);
  return {
    columns: columns.map(({ name, type, otherTypes }) => {
      const { warehouseName, quoted } = storedName(name);
      return { name: letterCase.inCode(name), type, otherTypes, warehouseName, quoted };
    }),
    sql: isPrinted ? `${headerLine(file, dialects.served)}\n${dialectGuard(dialects)}\n\n${printed.sql}` : undefined,
    lineage: withLineage ? describeLineage(model, columns, branches) : undefined,
    diagnostics,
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

/** How the model's own table spells its columns: exactly, where its YAML says `quote: true` or its code `quote()`. */
function storedNames(
  declared: readonly DeclaredColumn[],
  { quoted }: Definition,
  letterCase: LetterCase,
): (name: string) => StoredName {
  const exact = new Map(declared.filter(({ quote }) => quote).map(({ name }) => [name.toLowerCase(), name]));
  if (exact.size === 0 && quoted === undefined) return letterCase.inWarehouse;
  return (name) => {
    const isKept = quoted?.length === 0 ? !isOrdinaryName(name) : quoted?.includes(name);
    const warehouseName = exact.get(name.toLowerCase()) ?? (isKept ? name : undefined);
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

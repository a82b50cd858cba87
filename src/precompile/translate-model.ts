import { type DataType, type Field, isSameType } from "../analysis/data-type.ts";
import type { Definition } from "../language/definition.ts";
import { type Evaluation, evaluate, lastStepsOf } from "../language/evaluate.ts";
import { guardEvaluation } from "../language/guards/loss.ts";
import type { InputColumn, Relation } from "../language/tree/relation.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";
import type { OwnColumns } from "../sql/own-table.ts";
import { type PrintedModel, printModel } from "../sql/print-model.ts";
import { ADAPTER_TYPES } from "../warehouses/registry.ts";

/** By the name of each dialect on which a column has another type than on the first. */
export type OtherTypes = { readonly otherTypes?: Readonly<Record<string, DataType>> };

export type ReadColumn = InputColumn & OtherTypes;

/** By alias. */
export type Inputs = Readonly<Record<string, readonly ReadColumn[]>>;

export interface Translation {
  readonly columns: readonly (Field & OtherTypes)[];
  /** The last step of each run in each branch. */
  readonly branches: readonly Relation[];
  readonly printed: PrintedModel | undefined;
}

/** Runs a model's function, again for each dialect on which its inputs have other types, and prints the steps. */
export function translateModel(
  definition: Definition,
  inputs: Inputs,
  dialects: readonly Dialect[] | undefined,
  yaml: OwnColumns,
): Translation {
  const ownColumn = ({ name, type }: Field): InputColumn => ({ name, type, ...yaml.storedName(name) });
  const evaluateOn = (columns: Inputs): Evaluation => guardEvaluation(() => evaluate(definition, columns, ownColumn));
  const first = evaluateOn(inputs);
  const others = new Map<string, Evaluation>();
  for (const { name } of dialects?.slice(1) ?? []) {
    if (Object.values(inputs).some((columns) => columns.some(({ otherTypes }) => otherTypes?.[name])))
      others.set(name, evaluateOn(withTypesOf(name, inputs)));
  }

  const { config, origin } = definition;
  const model = { ...first, config, origin, inputs: definition.inputs.map(({ target }) => target) };
  const stepsFor = ({ name }: Dialect): Evaluation => others.get(name) ?? first;
  return {
    columns: others.size === 0 ? first.columns : first.columns.map((field) => withOtherTypes(field, others)),
    branches: lastStepsOf(first),
    printed: dialects && printModel(model, { dialects, adapterTypes: ADAPTER_TYPES, stepsFor, ...yaml }),
  };
}

function withTypesOf(dialect: string, inputs: Inputs): Inputs {
  const retype = (column: ReadColumn): ReadColumn => ({ ...column, type: column.otherTypes?.[dialect] ?? column.type });
  return Object.fromEntries(Object.entries(inputs).map(([alias, columns]) => [alias, columns.map(retype)]));
}

function withOtherTypes(field: Field, others: ReadonlyMap<string, Evaluation>): Field & OtherTypes {
  const types = [...others].flatMap(([dialect, { columns }]) => {
    const type = columns.find(({ name }) => name === field.name)?.type;
    return type === undefined || isSameType(type, field.type) ? [] : [[dialect, type] as const];
  });
  return { ...field, otherTypes: Object.fromEntries(types) };
}

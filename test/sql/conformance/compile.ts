import { parseType } from "../../../src/analysis/data-type.ts";
import * as language from "../../../src/index.ts";
import { evaluate } from "../../../src/language/evaluate.ts";
import { definitionOf } from "../../../src/language/model.ts";
import type { Dialect } from "../../../src/sql/dialects/dialect.ts";
import { printModel } from "../../../src/sql/print-model.ts";
import { ADAPTER_TYPES } from "../../../src/warehouses/registry.ts";
import type { Case, ColumnCase } from "./case.ts";
import { TABLES } from "./tables.ts";

/** Portable type names, by column. */
export type Columns = Record<string, string>;

export const inputColumns = (columns: Columns) =>
  Object.entries(columns).map(([name, type]) => ({
    name,
    type: parseType(type) ?? { kind: "opaque", name: type },
    warehouseName: name,
    quoted: false,
  }));

/** Evaluates a model's function, in which each table is a ref of its own name. */
export function evaluateModel(tables: Record<string, { columns: Columns }>, build) {
  const names = Object.keys(tables);
  const model = language.model(Object.fromEntries(names.map((name) => [name, language.ref(name)])), build);
  return evaluate(
    definitionOf(model),
    Object.fromEntries(names.map((name) => [name, inputColumns(tables[name].columns)])),
  );
}

export const print = (evaluation, ...dialects: Dialect[]) =>
  printModel({ ...evaluation, config: [], inputs: [] }, { dialects, adapterTypes: ADAPTER_TYPES });

/** A query that gives the rows. No rows are one row of NULLs, filtered out. */
export function selectRows({ columns, rows }: { columns: Columns; rows: unknown[][] }, dialect: Dialect): string {
  const fields = inputColumns(columns);
  const cells = (row) =>
    fields.map(({ type }, index) => {
      const value = row[index] ?? null;
      return { kind: "literal", type, value: typeof value === "number" ? String(value) : value };
    });
  const values = { kind: "values", columns: fields, rows: (rows.length === 0 ? [[]] : rows).map(cells) };
  const never = { kind: "literal", type: { kind: "boolean" }, value: false };
  const full = rows.length === 0 ? { kind: "filter", from: values, columns: fields, condition: never } : values;
  return print({ full }, dialect).sql;
}

/** Most tests print each case for several dialects. */
const evaluatedAlone = new Map<Case, ReturnType<typeof evaluateCases>>();

/** One model: a model case, or column cases of one batch. */
export function compileCases(cases: readonly Case[], dialect: Dialect) {
  const [first] = cases;
  if (cases.length === 1 && !evaluatedAlone.has(first)) evaluatedAlone.set(first, evaluateCases(cases));
  const evaluation = cases.length === 1 ? evaluatedAlone.get(first) : evaluateCases(cases);
  return { cases, evaluation, ...print(evaluation, dialect) };
}

function evaluateCases(cases: readonly Case[]) {
  const [first] = cases;
  const columnsOf = (tables) => (row) =>
    Object.fromEntries(cases.map((each, index) => [`c${index}`, (each as ColumnCase).column(row, tables)]));
  const build =
    "batch" in first ? (tables) => first.batch.step(tables[first.batch.table], columnsOf(tables)) : first.build;
  return evaluateModel(TABLES, build);
}

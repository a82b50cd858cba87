import { formatType, parseType } from "../../../src/analysis/data-type.ts";
import { model, ref } from "../../../src/index.ts";
import { evaluate } from "../../../src/language/evaluate.ts";
import { definitionOf } from "../../../src/language/model.ts";

/** The same tables as in types/refs.d.ts. */
export const TYPES = {
  orders: {
    id: "integer",
    customer_id: "integer",
    status: "string",
    note: "string",
    amount: "decimal(10,2)",
    quantity: "integer",
    is_gift: "boolean",
    ordered_on: "date",
    updated_at: "timestamp",
    tags: "string[]",
    details: "json",
  },
  customers: { customer_id: "bigint", name: "string" },
  stores: { id: "integer", status: "string", shape: "USER-DEFINED" },
};

export const SHAPE_PLACE = { file: "/project/models/sources.yml", line: 12 };

export function inputColumns(types: Record<string, string>) {
  return Object.entries(types).map(([name, type]) => ({
    name,
    warehouseName: name,
    quoted: false,
    type: parseType(type) ?? { kind: "opaque", name: type, place: SHAPE_PLACE },
  }));
}

/** Evaluates a model's function on the tables above. */
export function evaluateOn(build, tables = TYPES) {
  const entries = Object.entries(tables);
  const definition = definitionOf(model(Object.fromEntries(entries.map(([name]) => [name, ref(name)])), build));
  return evaluate(definition, Object.fromEntries(entries.map(([name, types]) => [name, inputColumns(types)])));
}

/** "id integer, status string" */
export function columnsOf(build): string {
  return evaluateOn(build)
    .columns.map(({ name, type }) => `${name} ${formatType(type)}`)
    .join(", ");
}

export function diagnosticOf(work: () => unknown) {
  try {
    work();
  } catch (thrown) {
    if (thrown.diagnostics?.length !== 1) throw thrown;
    return thrown.diagnostics[0];
  }
  throw new Error("Nothing was refused.");
}

import { type Field, formatType, isSameType, type Schema } from "../analysis/data-type.ts";
import { listNames, suggestName } from "../diagnostics/wording.ts";
import type { Definition } from "./definition.ts";
import { ExistingHandle, TableHandle } from "./handles.ts";
import { MAX_STEPS, TOO_MANY_STEPS } from "./limits.ts";
import { installMethods, isProbe } from "./members.ts";
import { describe, reject } from "./mistake.ts";
import { selectExisting } from "./steps/incremental.ts";
import { rejectPromise } from "./steps/scope.ts";
import { conform } from "./steps/sets.ts";
import { Groups, toTable } from "./table.ts";
import type { InputColumn, Relation } from "./tree/relation.ts";
import { stepsOf } from "./tree/walk.ts";

interface Evaluation {
  readonly columns: Schema;
  readonly full: Relation;
  /** Present when the function reads `existing`. It has the same columns, in the same order. */
  readonly incremental?: Relation;
}

class Existing extends ExistingHandle {
  static {
    installMethods<Relation>(Existing.prototype, {
      noun: "existing",
      methods: { select: selectExisting },
      variadic: [],
      hints: {},
      fallback: 'Make it a table first: existing.select({ id: "integer" }).',
      invoke: ({ relation }: ExistingHandle, select, args) => toTable(select(relation, ...args) as Relation),
    });
  }
}

function tablesOf({ inputs }: Definition, columns: Readonly<Record<string, readonly InputColumn[]>>): object {
  const tables = Object.fromEntries(
    inputs.map(({ alias, target, origin }) => [
      alias,
      toTable({ kind: "input", target, name: alias, columns: columns[alias] ?? [], origin }),
    ]),
  );
  return new Proxy(tables, {
    get: (_, key) => {
      if (typeof key === "string" && Object.hasOwn(tables, key)) return tables[key];
      if (isProbe(key)) return undefined;
      const [first] = Object.values(tables);
      return reject(
        `"${key}" is not among the inputs.`,
        first && key in first
          ? `The function gets all of them in one object: write ({ ${Object.keys(tables).join(", ")} }) => ...`
          : suggestName(key, Object.keys(tables)),
      );
    },
  });
}

function run({ kind, build, origin }: Definition, tables: object, existing: () => Existing | undefined): Relation {
  const context = new Proxy(
    {},
    {
      get: (_, key) => {
        if (key === "existing") return existing();
        return isProbe(key) ? undefined : reject(`The second argument has no "${key}".`, "It is { existing }.");
      },
    },
  );
  const result = build(tables as never, context as never);
  rejectPromise(result, `The ${kind}'s function`, origin);
  if (result instanceof Groups) reject("groupBy() is not a table yet.", "Add .aggregate(row => ({ ... })).", origin);
  if (!(result instanceof TableHandle)) {
    reject(
      `The ${kind}'s function must return a table, but gave ${describe(result)}.`,
      "Return its last step.",
      origin,
    );
  }
  if (stepsOf(result.relation).length > MAX_STEPS) reject(...TOO_MANY_STEPS, origin);
  return result.relation;
}

function differences(full: Schema, incremental: Schema): string[] {
  const names = new Set([...full, ...incremental].map(({ name }) => name));
  return [...names].flatMap((name) => {
    const [before, after] = [full, incremental].map((columns) => columns.find((field) => field.name === name)?.type);
    if (!before || !after) return [`"${name}" is only in the ${before ? "full" : "incremental"} run`];
    return isSameType(before, after) ? [] : [`"${name}" is ${formatType(before)}, then ${formatType(after)}`];
  });
}

/**
 * Runs a model's function on its inputs' columns, which are given by alias. `ownColumn` says how the model's own table
 * spells a column. Throws a DiagnosticError, or whatever the user's code throws.
 */
export function evaluate(
  definition: Definition,
  inputs: Readonly<Record<string, readonly InputColumn[]>>,
  ownColumn: (field: Field) => InputColumn = (field) => ({ ...field, warehouseName: field.name, quoted: false }),
): Evaluation {
  const tables = tablesOf(definition, inputs);
  let readsExisting = false;
  const full = run(definition, tables, () => {
    if (definition.kind === "test") reject("A test has no existing table.", "Remove the function's second argument.");
    readsExisting = true;
    return undefined;
  });
  const columns = full.columns.map(({ name, type }) => ({ name, type }));
  if (!readsExisting) return { columns, full };

  const existing = new Existing({
    kind: "input",
    target: { kind: "this" },
    name: "existing",
    columns: columns.map((field) => ownColumn(field)),
    origin: definition.origin,
  });
  const incremental = run(definition, tables, () => existing);
  const found = differences(columns, incremental.columns);
  if (found.length > 0) {
    reject(
      `The full and the incremental run give different columns: ${listNames(found)}.`,
      "Return the same names and types with and without existing. Use select() and cast() after the branch.",
      definition.origin,
    );
  }
  return { columns, full, incremental: conform(incremental, columns) };
}

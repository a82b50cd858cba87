import { type Field, formatType, isSameType, type Schema } from "../analysis/data-type.ts";
import { listNames, suggestName } from "../diagnostics/wording.ts";
import type { Definition } from "./definition.ts";
import { type Flag, forEachBranch } from "./flags.ts";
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

/** The steps for one setting of the model's flags. */
export interface Branch {
  readonly flags?: readonly Flag[];
  readonly full: Relation;
  /** Present when the function reads `existing`. It has the same columns, in the same order. */
  readonly incremental?: Relation;
}

/** The branch in which each flag has its default, and the rest. */
export interface Steps extends Branch {
  readonly others?: readonly Branch[];
}

export interface Evaluation extends Steps {
  readonly columns: Schema;
}

/** The last step of every run in every branch. */
export function lastStepsOf(steps: Steps): Relation[] {
  return [steps, ...(steps.others ?? [])].flatMap(({ full, incremental }) =>
    incremental ? [full, incremental] : [full],
  );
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

function differences(first: Schema, second: Schema, runs: readonly [string, string]): string[] {
  const names = new Set([...first, ...second].map(({ name }) => name));
  return [...names].flatMap((name) => {
    const [before, after] = [first, second].map((columns) => columns.find((field) => field.name === name)?.type);
    if (!before || !after) return [`"${name}" is only in the ${runs[before ? 0 : 1]} run`];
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
  const [first, ...rest] = forEachBranch(() => evaluateBranch(definition, inputs, ownColumn), definition.origin);
  const { columns } = first as Evaluation;
  const names = columns.map(({ name }) => name);
  const unknown = definition.quoted?.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    reject(
      `quote() names "${unknown}", which the model does not give.`,
      suggestName(unknown, names),
      definition.origin,
    );
  }
  const others = rest.map(({ flags, full, incremental }) => {
    const found = differences(columns, full.columns, ["default", "other"]);
    if (found.length > 0) {
      const changed = flags.filter((flag) => flag.isOn !== flag.byDefault).map(({ name, isOn }) => `${name}: ${isOn}`);
      reject(
        `With ${listNames(changed)}, the model gives other columns than by default: ${listNames(found)}.`,
        'Return the same names and types in every branch. Fill a column that one lacks with lit(null, "string").',
        definition.origin,
      );
    }
    return { flags, full: conform(full, columns), incremental: incremental && conform(incremental, columns) };
  });
  return { ...(first as Evaluation), others };
}

function evaluateBranch(
  definition: Definition,
  inputs: Readonly<Record<string, readonly InputColumn[]>>,
  ownColumn: (field: Field) => InputColumn,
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
  const found = differences(columns, incremental.columns, ["full", "incremental"]);
  if (found.length > 0) {
    reject(
      `The full and the incremental run give different columns: ${listNames(found)}.`,
      "Return the same names and types with and without existing. Use select() and cast() after the branch.",
      definition.origin,
    );
  }
  return { columns, full, incremental: conform(incremental, columns) };
}

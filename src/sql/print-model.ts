import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import type { Steps } from "../language/evaluate.ts";
import { freeName } from "../language/free-name.ts";
import { type Origin, placeOf } from "../language/origin.ts";
import type { JinjaEntries } from "../language/tree/jinja.ts";
import type { RefTarget, Relation, SourceTarget } from "../language/tree/relation.ts";
import type { Variant } from "./branches.ts";
import { checkTableNames, columnNamer } from "./column-names.ts";
import { type Dialect, Refusal, refuse, type Shapes } from "./dialects/dialect.ts";
import { layOut, type Statement } from "./layout.ts";
import { TooLong } from "./length-limit.ts";
import { unquoted } from "./names.ts";
import { type OwnColumns, withOwnInstants } from "./own-table.ts";
import { planQuery } from "./plan/plan-query.ts";
import { snakeCase } from "./plan/table-names.ts";
import { printConfig, printFlag, printTarget } from "./print-jinja.ts";
import { printQuery, type Settings } from "./print-query.ts";

interface PrintableModel extends Steps {
  readonly config: JinjaEntries;
  /** All that the model declares, whether its steps read them or not. */
  readonly inputs: readonly (RefTarget | SourceTarget)[];
  readonly origin?: Origin;
}

interface PrintOptions extends Partial<OwnColumns> {
  /** At least one. With more, the file branches on `target.type`. */
  readonly dialects: readonly Dialect[];
  /** By the name of every dialect there is, the values of `target.type` that it serves. */
  readonly adapterTypes: Readonly<Record<string, readonly string[]>>;
  /** Where a dialect has steps of its own, since its inputs have other types. */
  readonly stepsFor?: (dialect: Dialect) => Steps;
}

export interface PrintedModel {
  /** A dbt model's file. It is of no use if there are diagnostics. */
  readonly sql: string;
  readonly diagnostics: readonly Diagnostic[];
}

export function printModel(model: PrintableModel, options: PrintOptions): PrintedModel {
  try {
    return printFile(model, options);
  } catch (thrown) {
    if (!(thrown instanceof TooLong)) throw thrown;
    const fix = "Give a part of it a name with mutate(), or split the model in two.";
    return { sql: "", diagnostics: [error(thrown.message, fix, placeOf(thrown.origin ?? model.origin))] };
  }
}

function printFile(model: PrintableModel, options: PrintOptions): PrintedModel {
  const {
    dialects,
    adapterTypes,
    stepsFor = () => model,
    storedName = unquoted,
    declaredType = () => undefined,
  } = options;
  const problems = new Map<string, Diagnostic>();
  const report = (cause: string, fix: string, origin: Origin | undefined): void => {
    const place = placeOf(origin ?? model.origin);
    problems.set(`${place?.file}:${place?.line}:${cause}`, error(cause, fix, place));
  };
  const shapes: Shapes = {
    qualify: dialects.every(({ queries }) => queries.qualify),
    groupByPosition: dialects.every(({ queries }) => queries.groupByPosition),
    aggregateFilter: dialects.every(({ queries }) => queries.aggregateFilter),
  };
  const isReserved = (name: string): boolean => dialects.some(({ names }) => names.reserved.has(name));

  const printRun = (dialect: Dialect, last: Relation, isIncremental: boolean): PrintedRun => {
    const read = new Set<string>();
    const variables = new Map<string, string>();
    const reportName = (cause: string, fix: string): void => report(cause, fix, last.origin);
    const settings: Settings = {
      dialect,
      dialectNames: Object.keys(adapterTypes),
      define: (wanted, expression) => setVariable(variables, `${snakeCase(wanted)}_sql`, expression),
      onRead: (target) => read.add(printTarget(target)),
      columnName: columnNamer(dialect, storedName, reportName),
      attempt: (operation, origin, print) => {
        try {
          return print();
        } catch (thrown) {
          if (!(thrown instanceof Refusal)) throw thrown;
          report(`${operation} cannot be used on ${dialect.title}: ${thrown.message}.`, thrown.fix, origin);
          return undefined;
        }
      },
    };
    checkTableNames(last.columns, model.config, dialect, reportName);
    for (const { operation, reason, fix, origin } of dialect.refusedSteps?.(last) ?? []) {
      settings.attempt(operation, origin, () => refuse(reason, fix));
    }
    const query = planQuery(
      withOwnInstants(last, isIncremental, dialect, { storedName, declaredType }),
      dialect.queries,
    );
    return { read, variables, ...printQuery(query, last.comment, settings, isReserved) };
  };

  // A model that never reads `existing`, such as a microbatch, still writes its instants to that table.
  const { materialized } = Object.fromEntries(model.config);
  const hasLaterRun =
    materialized?.kind === "constant" &&
    materialized.value === "incremental" &&
    dialects.some(({ types }) => types.otherInstant);
  const laterRunOf = (full: Relation): Relation | undefined => (hasLaterRun ? full : undefined);

  const printed = dialects.flatMap((given) => {
    const dialect = dialects.length === 1 ? given : { ...given, queries: { ...given.queries, ...shapes } };
    const steps = stepsFor(given);
    return [steps, ...(steps.others ?? [])].map(({ flags = [], full, incremental = laterRunOf(full) }) => ({
      adapterTypes: adapterTypes[dialect.name] ?? [],
      flags,
      runs: [printRun(dialect, full, false), ...(incremental ? [printRun(dialect, incremental, true)] : [])],
    }));
  });

  const flagVariables = new Map<string, string>();
  const inputs = [...new Set(model.inputs.map(printTarget))];
  const isRead = (input: string, runs: readonly PrintedRun[]): boolean => runs.some(({ read }) => read.has(input));
  const variants = printed.flatMap(({ adapterTypes: types, flags, runs }) => {
    // dbt finds a model's parents by rendering it once, as a full run. An input that only other flags read may be disabled.
    const others = printed.filter((branch) => branch.adapterTypes === types).flatMap((branch) => branch.runs);
    const unread = inputs.filter(
      (input) => !runs[0]?.read.has(input) && (isRead(input, runs) || !isRead(input, others)),
    );
    const named = flags.map((flag): [string, boolean] => [
      setVariable(flagVariables, `${snakeCase(flag.name)}_is_on`, printFlag(flag)),
      flag.isOn,
    ]);
    return runs.map(
      (run, index): Variant<Statement> => ({
        adapterTypes: types,
        incremental: index > 0,
        flags: new Map(named),
        content: { ...run, unread },
      }),
    );
  });
  const blocks = [
    model.config.length === 0 ? "" : printConfig(model.config),
    Array.from(flagVariables, ([name, value]) => `{% set ${name} = ${value} %}`).join("\n"),
    layOut(variants),
  ];
  return { sql: `${blocks.filter((block) => block !== "").join("\n\n")}\n`, diagnostics: [...problems.values()] };
}

interface PrintedRun extends Omit<Statement, "unread"> {
  /** The inputs that it reads, as Jinja. */
  readonly read: ReadonlySet<string>;
}

/** Gives the name of the Jinja variable that holds the expression. */
function setVariable(variables: Map<string, string>, wanted: string, expression: string): string {
  const name = freeName(wanted, (free) => (variables.get(free) ?? expression) === expression);
  variables.set(name, expression);
  return name;
}

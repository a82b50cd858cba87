import { type DataType, STRING, TIMESTAMPTZ } from "../../analysis/data-type.ts";
import { flagOf, optionsOf, textOf } from "../arguments.ts";
import { toColumn } from "../columns/column.ts";
import { asStated } from "../expressions/stated-types.ts";
import { typeOf } from "../expressions/type-names.ts";
import { readFlag } from "../flags.ts";
import { JinjaHandle } from "../handles.ts";
import { jinjaEntries, templateParts, toJinja } from "../jinja-values.ts";
import { isProbe } from "../members.ts";
import { describe, isRecord, reject } from "../mistake.ts";
import { captureOrigin } from "../origin.ts";
import { checkDefault } from "../settings.ts";
import type { DbtSetting } from "../tree/jinja.ts";
import type { Column } from "./column.ts";
import type { TimestampColumn } from "./date-column.ts";
import type { Rows } from "./row.ts";
import type { StringColumn } from "./string-column.ts";
import type { ColumnOfType, Type } from "./type.ts";

/** A Jinja expression, which dbt works out when it runs. */
export interface Jinja {
  readonly "~jinja": true;
}

/** What can be handed to dbt. A column reaches a macro as SQL text, and an input as its relation. */
export type DbtValue =
  | string
  | number
  | boolean
  | null
  | Jinja
  | Column
  | Rows
  | readonly DbtValue[]
  | { readonly [key: string]: DbtValue | undefined };

export interface Target {
  /** Any other field of the target, as text. @example dbt.target("threads") */
  (field: string): StringColumn;
  readonly name: StringColumn;
  readonly type: StringColumn;
  readonly database: StringColumn;
  readonly schema: StringColumn;
}

/** These become Jinja, so dbt resolves them when it runs. */
export interface Dbt {
  /** A project variable, quoted as a value of the type. @example dbt.var("start_date", "date", "2026-01-01") */
  var<const T extends Type>(name: string, type: T, defaultValue?: DbtValue): ColumnOfType<T>;
  /**
   * A boolean var that JavaScript can branch on, to switch steps, joins or inputs.
   * @example dbt.flag("with_gifts", true) ? orders : orders.filter((row) => row.is_gift.not())
   */
  flag(name: string, defaultValue: boolean): boolean;
  /** An environment variable, quoted as a value of the type. @example dbt.envVar("REGION", "string", "eu") */
  envVar<const T extends Type = "string">(
    name: string,
    type?: T,
    defaultValue?: string | number | boolean,
  ): ColumnOfType<T>;
  /** The `name`, `type`, `database` or `schema` of the target that dbt runs against. @example dbt.target.name.eq("prod") */
  readonly target: Target;
  /** The instant at which this run of dbt began. @example dbt.runStartedAt() */
  runStartedAt(): TimestampColumn;
  /** The id of this run of dbt. @example dbt.invocationId() */
  invocationId(): StringColumn;
  /** Calls a macro that gives SQL for a value of the type. @example dbt.macro("dbt.hash", [row.id], "string") */
  macro<const T extends Type>(
    name: string,
    args: readonly DbtValue[],
    type: T,
    options?: {
      /** Keyword arguments. */
      readonly named?: Readonly<Record<string, DbtValue>>;
      /** The macro's SQL is an aggregate. */
      readonly aggregate?: boolean;
    },
  ): ColumnOfType<T>;
  /**
   * A Jinja expression with no braces around it, for a config, a macro's argument or `sql`.
   * @example sql("integer")`${dbt.jinja`10 if target.name == "prod" else 1`}`
   */
  jinja(code: TemplateStringsArray, ...values: readonly DbtValue[]): Jinja;
}

const IDENTIFIER = /^[A-Za-z_]\w*$/;

function identifierOf(value: unknown, what: string, dotted: boolean = false): string {
  const name = textOf(value, what);
  if ((dotted ? name.split(".") : [name]).every((part) => IDENTIFIER.test(part))) return name;
  return reject(`${what} cannot be "${name}".`, "Use only letters, digits and underscores.");
}

function settingColumn<View>(setting: DbtSetting, type: DataType): View {
  return toColumn({ kind: "setting", setting, type, origin: captureOrigin() });
}

function targetField(field: unknown): StringColumn {
  return settingColumn({ kind: "target", field: identifierOf(field, "A field of the target") }, STRING);
}

export const dbt: Dbt = {
  var(name, typeName, defaultValue) {
    const type = typeOf(typeName, "The second argument of dbt.var()");
    checkDefault(defaultValue, type, "dbt.var()");
    const fallback = defaultValue === undefined ? undefined : toJinja(defaultValue, "config");
    return settingColumn({ kind: "var", name: textOf(name, "The name of a var"), default: fallback }, type);
  },

  flag(name, defaultValue) {
    if (typeof defaultValue !== "boolean") {
      reject(
        `The default of dbt.flag() is ${describe(defaultValue)}.`,
        'Pass true or false, as in dbt.flag("name", true).',
      );
    }
    return readFlag(textOf(name, "The name of a flag"), defaultValue);
  },

  envVar(name, typeName, defaultValue) {
    if (textOf(name, "The name of an environment variable").startsWith("DBT_ENV_SECRET")) {
      reject(
        `dbt allows ${name} only in profiles.yml and packages.yml.`,
        "Keep secrets out of models: their SQL is logged.",
      );
    }
    const type = typeOf(typeName ?? "string", "The second argument of dbt.envVar()");
    checkDefault(defaultValue, type, "dbt.envVar()");
    return settingColumn(
      { kind: "envVar", name, default: defaultValue === undefined ? undefined : String(defaultValue) },
      type,
    );
  },

  target: new Proxy(targetField, { get: (_, key) => (isProbe(key) ? undefined : targetField(key)) }) as Target,
  runStartedAt: () => settingColumn({ kind: "runStartedAt" }, TIMESTAMPTZ),
  invocationId: () => settingColumn({ kind: "invocationId" }, STRING),

  macro(name, args, type, options) {
    const { named = {}, aggregate } = optionsOf(options, ["named", "aggregate"], "dbt.macro()");
    if (!Array.isArray(args) || !isRecord(named)) {
      reject(
        `dbt.macro() needs an array of arguments, and an object of named ones, but got ${describe(Array.isArray(args) ? named : args)}.`,
        'Write dbt.macro("name", [a, b], "string", { named: { scale: 2 } }).',
      );
    }
    for (const key of Object.keys(named)) identifierOf(key, "The name of an argument");
    const node = asStated({
      kind: "jinja",
      value: {
        kind: "macro",
        name: identifierOf(name, "The name of a macro", true),
        args: args.map((arg) => toJinja(arg, "macro")),
        named: jinjaEntries(named, "macro"),
      },
      aggregate: flagOf(aggregate, "The option aggregate"),
      type: typeOf(type, "The third argument of dbt.macro()"),
      origin: captureOrigin(),
    });
    return toColumn(node);
  },

  jinja(code, ...values) {
    const parts = templateParts(code, values, (value) => toJinja(value, "code"));
    if (typeof parts[0] === "string" && /^\s*\{[{%]/.test(parts[0])) {
      reject(
        "dbt.jinja holds one expression, with no braces around it.",
        "Remove {{ and }}. For a hook, use a plain string.",
      );
    }
    return new JinjaHandle({ kind: "code", parts }) as unknown as Jinja;
  },
};

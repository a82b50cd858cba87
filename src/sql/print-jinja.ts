import type { Flag } from "../language/flags.ts";
import type { Expression } from "../language/tree/expression.ts";
import type { DbtSetting, JinjaEntries, JinjaValue } from "../language/tree/jinja.ts";
import type { InputTarget } from "../language/tree/relation.ts";
import { jinjaString, toJinjaExpression } from "./jinja.ts";

/** The SQL text of an expression that a macro takes. */
type PrintSql = (expression: Expression) => string;

const IDENTIFIER = /^[A-Za-z_][A-Za-z0-9_]*$/;

export function printTarget(target: InputTarget): string {
  if (target.kind === "this") return "this";
  if (target.kind === "source") return `source(${jinjaString(target.source)}, ${jinjaString(target.table)})`;
  const names = [...(target.package === undefined ? [] : [target.package]), target.name].map(jinjaString);
  const version = target.version === undefined ? [] : [`version=${printConstant(target.version)}`];
  return `ref(${[...names, ...version].join(", ")})`;
}

function printConstant(value: string | number | boolean | null): string {
  if (typeof value === "string") return jinjaString(value);
  // dbt's fast parser knows only these spellings.
  if (typeof value === "boolean") return value ? "True" : "False";
  return value === null ? "none" : String(value);
}

export function printSetting(setting: DbtSetting): string {
  switch (setting.kind) {
    case "var":
      return `var(${jinjaString(setting.name)}${setting.default === undefined ? "" : `, ${printJinja(setting.default)}`})`;
    case "envVar":
      return `env_var(${[setting.name, ...(setting.default === undefined ? [] : [setting.default])].map(jinjaString).join(", ")})`;
    case "target":
      return IDENTIFIER.test(setting.field) ? `target.${setting.field}` : `target[${jinjaString(setting.field)}]`;
    case "runStartedAt":
      return "run_started_at";
    case "invocationId":
      return "invocation_id";
  }
}

/** A var that comes from the environment is text, and Jinja would take "false" for true. */
export function printFlag({ name, byDefault }: Flag): string {
  return `var(${jinjaString(name)}, ${printConstant(byDefault)}) | trim | lower not in ['false', '0', 'none', '']`;
}

export function printJinja(value: JinjaValue, printSql?: PrintSql): string {
  const print = (item: JinjaValue): string => printJinja(item, printSql);
  switch (value.kind) {
    case "constant":
      return printConstant(value.value);
    case "list":
      return `[${value.items.map(print).join(", ")}]`;
    case "map":
      return `{${value.entries.map(([key, item]) => `${jinjaString(key)}: ${print(item)}`).join(", ")}}`;
    case "setting":
      return printSetting(value.setting);
    case "code":
      return value.parts
        .map((part) => (typeof part === "string" ? part : part.kind === "code" ? `(${print(part)})` : print(part)))
        .join("")
        .trim();
    case "macro":
      return `${value.name}(${[...value.args.map(print), ...value.named.map(([key, item]) => `${key}=${print(item)}`)].join(", ")})`;
    case "relation":
      return printTarget(value.target);
    case "sql":
      if (printSql === undefined) throw new Error("A column reached Jinja outside a query.");
      return toJinjaExpression(printSql(value.value));
  }
}

/** The `config(...)` block, with one key a line. */
export function printConfig(config: JinjaEntries): string {
  const byKeyword = config.every(([key]) => IDENTIFIER.test(key));
  const entries = config.map(
    ([key, value]) => `${byKeyword ? `${key}=` : `${jinjaString(key)}: `}${printJinja(value)}`,
  );
  const [open, close] = byKeyword ? ["(", ")"] : ["({", "})"];
  // dbt's fast parser keeps the backslashes of escapes. It leaves a file with "{{-" to Jinja.
  const start = entries.some((entry) => entry.includes("\\")) ? "{{-" : "{{";
  if (entries.length === 1) return `${start} config${open}${entries.join("")}${close} }}`;
  return [
    start,
    `    config${open}`,
    entries.map((entry) => `        ${entry}`).join(",\n"),
    `    ${close}`,
    "}}",
  ].join("\n");
}

import { type DataType, elementOf, formatType, STRING } from "../analysis/data-type.ts";
import type { Setting } from "../language/tree/expression.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { refuse } from "./dialects/dialect.ts";
import { apply, typed } from "./dialects/rules.ts";
import { atom, cast, type Sql, settle } from "./fragment.ts";
import { jinjaString, live } from "./jinja.ts";
import { printSetting } from "./print-jinja.ts";
import { escapingFilters } from "./string-literal.ts";
import { typeName } from "./type-name.ts";

/** Sets a Jinja variable ahead of the query, and gives its name. */
type Define = (name: string, expression: string) => string;

/** Whatever the value is when dbt runs, it stays inside a string literal, which is then cast. */
export function printDbtSetting({ setting, type, isSpread }: Setting, dialect: Dialect, define: Define): Sql {
  const given = printSetting(setting);
  if (setting.kind === "runStartedAt") return cast(atom(`'${live(given)}'`), typeName(type, dialect));
  if (setting.kind === "invocationId") return atom(`'${live(given)}'`);

  const name = setting.kind === "target" ? `target_${setting.field}` : setting.name;
  const filters = escapingFilters(dialect);
  if (type.kind === "array" || isSpread) {
    const element = elementOf(type);
    // One value is a list of one, and none is an empty list.
    const list = `([${given}] if ${given} is string or ${given} is number else ${given} or []) | reject('none') | list`;
    const items = define(`${name}_items`, list);
    const escaped = filters.map((filter) => ` | map('replace', ${filter})`).join("");
    const [before, after] = aroundElement(element, dialect);
    const joined = `${jinjaString(before)} ~ ${items}${escaped} | join(${jinjaString(`${after}, ${before}`)}) ~ ${jinjaString(after)}`;
    if (isSpread) {
      const none = jinjaString(cast(atom("null"), typeName(type, dialect)).text);
      return atom(live(define(name, `${joined} if ${items} else ${none}`)));
    }
    const empty = dialect.types.emptyArray?.(typeName(element, dialect));
    if (empty !== undefined) {
      const array = define(name, `'array[' ~ ${joined} ~ ']' if ${items} else ${jinjaString(empty)}`);
      return cast(atom(live(array)), typeName(type, dialect));
    }
    const elements = typed(atom(live(define(name, `${joined} if ${items} else ''`))), element);
    return cast(apply(dialect, "array", [elements]), typeName(type, dialect));
  }

  const text = type.kind === "json" ? `(${given} if ${given} is string else tojson(${given}))` : given;
  const quoted = `"'" ~ ${text}${filters.map((filter) => ` | replace(${filter})`).join("")} ~ "'"`;
  const mayBeNone =
    setting.kind === "var" || (setting.kind === "target" && !/^(name|type|schema)$/.test(setting.field));
  const literal = atom(live(define(name, mayBeNone ? `'null' if ${given} is none else ${quoted}` : quoted)));
  const value = typed(mayBeNone ? settle(literal, typeName(STRING, dialect)) : literal, STRING);
  return dialect.cast({ dialect, value, type, orNull: false });
}

/** The SQL before and after the text of one element of a list. */
function aroundElement(type: DataType, dialect: Dialect): [string, string] {
  const { text } = dialect.cast({ dialect, value: typed(atom("'\uFFFC'"), STRING), type, orNull: false });
  const [before = "", after = "", ...more] = text.split("\uFFFC");
  return more.length > 0 || type.kind === "array"
    ? refuse(`a list cannot be read as ${formatType(type)}[]`)
    : [before, after];
}

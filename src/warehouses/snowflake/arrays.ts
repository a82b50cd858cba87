// Snowflake's plain array holds variants, whatever type the model knows its elements by.

import { type DataType, elementOf } from "../../analysis/data-type.ts";
import type {
  Conversion,
  Dialect,
  FunctionRules,
  Lateral,
  LateralUse,
  QueryRules,
  Value,
} from "../../sql/dialects/dialect.ts";
import { named, namedArray, separated, text, typed, whereKnown } from "../../sql/dialects/rules.ts";
import { atom, cast, fn, infix, number, type Sql } from "../../sql/fragment.ts";
import { typeName } from "../../sql/type-name.ts";

const ITEM = atom("each_item");

/** What gives a plain array with no NULL in it. */
const DENSE_ARRAY = /^(split|as_array)\(/;

/** A column with a type of element may be a structured array, which fails past its end and holds no variants. */
function plain(array: Value): Sql {
  const isPlain = elementOf(array.type).kind === "json" || /^(split|array_construct|transform)\(/.test(array.text);
  return isPlain ? array : cast(array, "array");
}

function transform(array: Value, item: Sql): Sql {
  return fn("transform", plain(array), `${ITEM.text} -> ${item.text}`);
}

function elementAs(dialect: Dialect, element: Sql, type: DataType): Value {
  return typed(type.kind === "json" ? element : cast(element, typeName(type, dialect)), type);
}

/** A cast to `array` would leave the elements as they are. */
export function castElements(conversion: Conversion): Sql {
  const { dialect, value, type } = conversion;
  const item = elementAs(dialect, ITEM, elementOf(value.type));
  return transform(value, dialect.cast({ ...conversion, value: item, type: elementOf(type) }));
}

function flatten(
  { dialect, alias, elementType }: LateralUse,
  array: Sql,
  element: Sql = atom(`${alias}.value`),
): Lateral {
  return {
    clause: `, lateral ${fn("flatten", `input => ${array.text}`).text} as ${alias}`,
    element: elementAs(dialect, element, elementType),
    position: infix(atom(`${alias}.index`), "+", number(1)),
  };
}

export const SNOWFLAKE_LATERALS: Pick<QueryRules, "unnest" | "series"> = {
  // flatten skips an element that is NULL, so each goes through it in an array of its own.
  unnest: (use) =>
    DENSE_ARRAY.test(use.value.text)
      ? flatten(use, use.value)
      : flatten(use, transform(use.value, fn("array_construct", ITEM)), fn("get", `${use.alias}.value`, 0)),
  series: (use) => flatten(use, fn("array_generate_range", 0, infix(use.value, "+", number(1)))),
};

export const SNOWFLAKE_ARRAY_FUNCTIONS = {
  split: separated("split"),
  array: namedArray("array_construct"),
  arrayGet: ({ dialect, args: [array, position], type }) => {
    const index =
      typeof position.literal === "string" ? number(Number(position.literal) - 1) : infix(position, "-", number(1));
    return elementAs(dialect, fn("get", plain(array), index), type);
  },
  arrayLength: named("array_size"),
  arrayContains: ({ args: [array, value] }) =>
    whereKnown([value], fn("array_contains", fn("to_variant", value), plain(array))),
  arrayJoin: ({ dialect, args: [array], options }) =>
    fn("array_to_string", fn("array_compact", plain(array)), text(dialect, options.separator)),
} satisfies Partial<FunctionRules>;

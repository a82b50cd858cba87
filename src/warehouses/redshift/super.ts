// Redshift keeps JSON and arrays in one type, super, which only a column can be indexed or unnested as.
import { type DataType, elementOf, INTEGER, isTemporal, STRING } from "../../analysis/data-type.ts";
import type { Expression } from "../../language/tree/expression.ts";
import type { JsonPath } from "../../language/tree/functions.ts";
import {
  type Dialect,
  type FunctionRules,
  type Lateral,
  type LateralUse,
  type QueryRules,
  refuse,
  type Value,
} from "../../sql/dialects/dialect.ts";
import { convert, named, namedArray, separated, text, typed } from "../../sql/dialects/rules.ts";
import { atom, caseWhen, cast, fn, infix, number, predicate, type Sql } from "../../sql/fragment.ts";
import { typeName } from "../../sql/type-name.ts";

/** json_extract_path_text follows at most this many keys. */
const MOST_KEYS = 5;

function elementAs(dialect: Dialect, element: Sql, type: DataType): Sql {
  if (type.kind === "json" || type.kind === "array") return element;
  return cast(element, typeName(type, dialect));
}

function each({ dialect, value, alias, elementType }: LateralUse): Lateral {
  return {
    clause: `, ${value.text} as ${alias} at ${alias}_index`,
    element: elementAs(dialect, atom(alias), elementType),
    position: cast(infix(atom(`${alias}_index`), "+", number(1)), "bigint"),
  };
}

/** generate_series runs only on the leader node, so a series is the positions in an array of its length. */
function arrayOfLength(last: Expression): Expression {
  const sql = [
    "case when ",
    last,
    " >= 0 then json_parse('[' || repeat('0,', cast(",
    last,
    " as integer)) || '0]') end",
  ];
  return { kind: "raw", sql: { default: sql }, aggregate: false, type: { kind: "array", element: INTEGER } };
}

export const SUPER_QUERIES: Pick<QueryRules, "flattened" | "unnest" | "series"> = {
  flattened: (step) => (step.kind === "unnest" ? step.array : arrayOfLength(step.last)),
  unnest: each,
  series: (use) => ({
    ...each(use),
    element: convert(use.dialect, typed(atom(`${use.alias}_index`), INTEGER), use.elementType),
  }),
};

function textAt(dialect: Dialect, document: Sql, path: JsonPath): Sql {
  const [step] = path;
  if (step === undefined) return document;
  if (typeof step === "number")
    return textAt(dialect, fn("json_extract_array_element_text", document, step, "true"), path.slice(1));
  const end = [...path, 0].findIndex((each) => typeof each === "number");
  const keys = path.slice(0, Math.min(end, MOST_KEYS)).map((key) => text(dialect, String(key)));
  return textAt(dialect, fn("json_extract_path_text", document, ...keys, "true"), path.slice(keys.length));
}

/** JSON's null gives an empty text too. With a character put in each empty string, only a true one is still there. */
function textOrNull(dialect: Dialect, json: Value, path: JsonPath): Sql {
  const document = fn("json_serialize", json);
  const found = textAt(dialect, document, path);
  const marked = textAt(dialect, fn("replace", document, `'""'`, `'"_"'`), path);
  const isFilled = (text: Sql): Sql => infix(fn("octet_length", text), ">", number(0));
  return caseWhen([[infix(isFilled(found), "or", isFilled(marked)), found]]);
}

function scalarText(dialect: Dialect, json: Value): Sql {
  const kind = fn("json_typeof", json);
  return caseWhen([
    [predicate`${kind} = 'string'`, cast(json, typeName(STRING, dialect))],
    [predicate`${kind} <> 'null'`, fn("json_serialize", json)],
  ]);
}

export const SUPER_FUNCTIONS = {
  split: separated("split_to_array"),
  array: (use) =>
    isTemporal(elementOf(use.type)) ? refuse("its arrays hold no dates or times") : namedArray("array")(use),
  arrayGet: ({ dialect, args: [array, position], type }) => {
    if (typeof position.literal !== "string" || !/^[\w.]+$/.test(array.text)) {
      refuse("it can read only a fixed position of a stored array, not of one that the same step computes");
    }
    return elementAs(dialect, atom(`${array.text}[${Number(position.literal) - 1}]`), type);
  },
  arrayLength: named("get_array_length"),
  arrayContains: { unsupported: "it cannot search an array without unnest" },
  arrayJoin: { unsupported: "it cannot join an array without unnest" },
  jsonParse: named("json_parse"),
  jsonSerialize: named("json_serialize"),
  jsonGet: { unsupported: 'it follows a path only to text, so reach an array or object with text(...).cast("json")' },
  jsonText: ({ dialect, args: [json], options: { path } }) =>
    path.length === 0 ? scalarText(dialect, json) : textOrNull(dialect, json, path),
  jsonElements: ({ args: [json] }) => caseWhen([[fn("is_array", json), json]]),
} satisfies Partial<FunctionRules>;

import { fieldsIn } from "../../analysis/data-type.ts";
import { suggestName } from "../../diagnostics/wording.ts";
import type { Column } from "../api/column.ts";
import type { ArrayColumn, JsonColumn, StructColumn } from "../api/nested-column.ts";
import type { StringColumn } from "../api/string-column.ts";
import { textOf, wholeNumberOf } from "../arguments.ts";
import { call } from "../expressions/calls.ts";
import { cast, jsonAt } from "../expressions/casts.ts";
import { requireKind } from "../expressions/operands.ts";
import { describeNode, reject } from "../mistake.ts";
import type { JsonPath } from "../tree/functions.ts";
import type { MethodsOf } from "./method.ts";
import { atLeast } from "./string-methods.ts";

function pathOf(steps: readonly unknown[]): JsonPath {
  return steps.map((step) => {
    if (typeof step === "number") return wholeNumberOf(step, "A position in a JSON array", 0);
    const key = textOf(step, "A JSON key");
    if (/^\$[.[]/.test(key)) {
      reject(
        `"${key}" would be read as one key.`,
        'Pass each key and position by itself, as in get("items", 0, "sku").',
      );
    }
    return key;
  });
}

export const jsonMethods: MethodsOf<JsonColumn, Column> = {
  get: (self, ...path) =>
    path.length === 0 ? requireKind(self, "json", "get()") : jsonAt("jsonGet", self, pathOf(path)),
  text: (self, ...path) => jsonAt("jsonText", self, pathOf(path)),
  elements: (self) => call("jsonElements", [self], undefined, "elements()"),
};

/** `length` and `contains` are with the strings' methods. */
export const arrayMethods: MethodsOf<ArrayColumn<Column>, StringColumn> = {
  at: (self, position) => call("arrayGet", [self, atLeast(position, 1, "The position of at()")], undefined, "at()"),
  join: (self, separator) =>
    call("arrayJoin", [cast(requireKind(self, "array", "join()"), { kind: "array", element: { kind: "string" } })], {
      separator: separator === "" ? "" : textOf(separator, "The separator of join()"),
    }),
};

export const structMethods: MethodsOf<StructColumn<object>, Column> = {
  field: (self, given) => {
    const fields =
      fieldsIn(self.type) ??
      reject(
        `field() needs a struct, but got ${describeNode(self)}.`,
        'Declare its type with its fields, as in "struct<city string>". For JSON, use get() or text().',
      );
    const name = textOf(given, "The name of a field");
    const field = fields.find((candidate) => candidate.name === name);
    if (field) return call("structField", [self], { field });
    return reject(
      `The struct has no field "${name}".`,
      suggestName(
        name,
        fields.map((each) => each.name),
      ),
    );
  },
};

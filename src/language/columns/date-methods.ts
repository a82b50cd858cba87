import { DATE, TIMESTAMP, TIMESTAMPTZ } from "../../analysis/data-type.ts";
import type { Column } from "../api/column.ts";
import type { TimestampColumn } from "../api/date-column.ts";
import type { NumberColumn } from "../api/number-column.ts";
import { choiceOf } from "../arguments.ts";
import { call } from "../expressions/calls.ts";
import { cast } from "../expressions/casts.ts";
import { shift, unitFor, zoneOf } from "../expressions/dates.ts";
import { constant } from "../expressions/literals.ts";
import { requireKind, widen } from "../expressions/operands.ts";
import { formatOf } from "../expressions/patterns.ts";
import { describeNode, reject } from "../mistake.ts";
import type { Expression } from "../tree/expression.ts";
import { DATE_UNITS, type DatePart } from "../tree/functions.ts";
import type { Method, MethodsOf } from "./method.ts";

function part(name: DatePart): Method {
  return (self) => {
    if (name !== "dayOfWeek" && name !== "dayOfYear") unitFor(self, name, `${name}()`);
    return call("extract", [self], { part: name }, `${name}()`);
  };
}

function instant(self: Expression, what: string): Expression {
  return widen(requireKind(self, "temporal", what), TIMESTAMPTZ);
}

/** `add` and `sub` are with the numbers' methods. */
export const dateMethods: MethodsOf<TimestampColumn, Column & Pick<NumberColumn, "add" | "sub">> = {
  truncate: (self, unit) => call("truncate", [self], { unit: unitFor(self, unit, "truncate()") }),
  lastDay: (self, given) => {
    const unit = choiceOf(given ?? "month", DATE_UNITS, "The unit of lastDay()");
    const start = call("truncate", [cast(requireKind(self, "temporal", "lastDay()"), DATE)], { unit });
    return shift(shift(start, constant(1), unit, "lastDay()"), constant(-1), "day", "lastDay()");
  },
  year: part("year"),
  quarter: part("quarter"),
  month: part("month"),
  week: part("week"),
  day: part("day"),
  dayOfWeek: part("dayOfWeek"),
  dayOfYear: part("dayOfYear"),
  hour: part("hour"),
  minute: part("minute"),
  second: part("second"),
  format: (self, given) => {
    const format = formatOf(given, []);
    const hasTime = format.some((item) => "field" in item && ["hour", "minute", "second"].includes(item.field));
    const { kind } = requireKind(self, "temporal", "format()").type;
    return call("formatTimestamp", [kind === "date" && !hasTime ? self : cast(self, TIMESTAMP)], { format });
  },
  toEpoch: (self) => call("toEpoch", [instant(self, "toEpoch()")]),
  inTimeZone: (self, zone) =>
    call("toWallClock", [instant(self, "inTimeZone()"), zoneOf(zone, "inTimeZone()")], undefined, "inTimeZone()"),
  assumeTimeZone: (self, zone) => {
    const what = "assumeTimeZone()";
    if (self.type.kind === "timestamptz") {
      reject(
        `${what} needs a time with no zone, but got ${describeNode(self)}.`,
        "For the local time, use inTimeZone().",
      );
    }
    return call(
      "toInstant",
      [widen(requireKind(self, "temporal", what), TIMESTAMP), zoneOf(zone, what)],
      undefined,
      what,
    );
  },
};

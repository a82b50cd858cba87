// Where the plain SQL of some engine runs without an error and gives another value.
import { array, count, date, dateDiff, lit, timestamp } from "../../../../src/index.ts";
import { groupCases, modelCases, rowCases } from "../case.ts";

const _ = null;
const [T, F] = [true, false];
const always = (value) => Array(6).fill(value);

/** The value in every row, where the engine cannot work the result out before it runs. */
const each = (r, value) => lit(value).nullIf(r.id.cast("string"));
const json = (r, text) => each(r, text).cast("json");
const wide = (r, scale) => r.e.coalesce(1).cast(`decimal(38,${scale})`);

export const EDGE_CASES = [
  ...rowCases("numbers", {
    "mul a quotient": [(r) => r.d.div(7).mul(r.e), [0.75 / 7, -0.25, -0.625 / 7, 0, _, _]],
    "add at nine places": [
      (r) => wide(r, 9).add(lit(0.000000001).cast("decimal(38,9)")),
      [0.300000001, 0.700000001, -0.499999999, 0.000000001, 1.000000001, 1.000000001],
    ],
    "div at nine places": [
      (r) => wide(r, 9).div(lit(0.7).cast("decimal(10,2)")).round(9),
      [0.428571429, 1, -0.714285714, 0, 1.428571429, 1.428571429],
    ],
    "div rounds once": [(r) => r.id.intDiv(r.id).cast("decimal(10,0)").div(2000001).round(6), always(0)],
    "compare wide decimals": [(r) => r.e.cast("decimal(38,0)").eq(wide(r, 6)), [F, F, F, T, T, _]],
    "nullIf of wide decimals": [(r) => r.e.cast("decimal(38,0)").nullIf(wide(r, 6)), [0, 1, -1, _, _, _]],
    "floor a double past the integers": [(r) => r.y.abs().mul(1e30).floor(), [2e30, 2e30, 5e29, 0, 4e30, _]],
    "cast to ten places": [(r) => r.d.cast("decimal(20,10)").round(1), [2.5, -2.5, 1.3, 12345679, _, -0.1]],
    "mod by a smaller type": [(r) => r.big.mod(r.small), [0, -2, 0, _, _, 0]],
    "a partition of doubles": [(r) => count().over({ partitionBy: [r.y] }), [2, 2, 1, 1, 1, 1]],
    "sub smallints": [(r) => r.small.sub(r.small), [0, 0, 0, 0, _, 0]],
  }),
  ...rowCases("truths", {
    "a literal with a variable of Spark's": [
      () => lit("${system:java.version} a != b"),
      always("${system:java.version} a != b"),
    ],
    "a literal with a space at its end": [(r) => each(r, "a").eq("a "), always(F)],
    "regexpLike at the end, before a newline": [(r) => each(r, "a\n").regexpLike(/a$/), always(F)],
    "regexpLike with a dot at a return": [(r) => each(r, "a\rb").regexpLike(/a.b/), always(T)],
    "regexpLike with a class of signs": [(r) => each(r, "&").regexpLike("^[a&&b[]$"), always(T)],
    "splitPart at several characters": [(r) => each(r, "a||b|c").splitPart("||", 2), always("b|c")],
    "split at several characters": [(r) => each(r, "a||b|c||").split("||"), always(["a", "b|c", ""])],
    "position after a wide character": [(r) => each(r, "🙂ab").position("b"), always(3)],
    "lpad a wide character": [(r) => each(r, "🙂").lpad(3, "."), always("..🙂")],
    "right of wide characters": [(r) => each(r, "a🙂b").right(2), always("🙂b")],
    "tryCast text with a T and no seconds": [
      (r) => each(r, "2026-01-31T09:30").tryCast("timestamp").coalesce(timestamp("2026-01-31 09:30:00")),
      always("2026-01-31 09:30:00"),
    ],
    "tryCast text with a time to a date": [(r) => each(r, "2026-01-31 09:30:00").tryCast("date"), always("2026-01-31")],
    "cast ISO text to an instant": [
      (r) => each(r, "2026-01-31T09:30:00.25Z").cast("timestamptz"),
      always("2026-01-31 09:30:00.25"),
    ],
    "an instant in an hour that the session's zone repeats": [
      (r) => each(r, "1793504700").cast("bigint").fromEpoch().add(1, "hour").cast("timestamp"),
      always("2026-11-01 04:45:00"),
    ],
    "dateDiff in seconds over a century": [
      (r) => dateDiff("second", each(r, "1926-01-01").cast("timestamp"), date("2026-01-01")),
      always(3155760000),
    ],
    "add a month before 1970": [
      (r) => each(r, "1965-01-30 12:00:00").cast("timestamp").add(1, "month"),
      always("1965-02-28 12:00:00"),
    ],
    "format with a quote": [
      (r) => each(r, "2026-01-31").cast("date").format("'%Y' o'clock%%"),
      always("'2026' o'clock%"),
    ],
    "JSON's null is a value": [(r) => json(r, '{"a": null}').get("a").isNull(), always(F)],
    "JSON text of a null element": [(r) => json(r, "[null]").text(0), always(_)],
    "JSON text of the word null": [(r) => json(r, '["null"]').text(0), always("null")],
    "JSON elements that are strings": [(r) => json(r, '["7", 7]').elements().at(1).cast("string"), always('"7"')],
    "cast an array": [(r) => array(r.id.mul(0), 7).cast("string[]"), always(["0", "7"])],
  }),
  ...groupCases("scores", {
    "stringAgg in two directions": [
      (r) => r.id.cast("string").stringAgg("", { orderBy: [r.points.desc({ nulls: "first" }), r.cost] }),
      ["4231", "56", "7"],
    ],
    "arrayAgg in its own order, reversed": [
      (r) => r.points.arrayAgg({ orderBy: [r.points.desc()] }),
      [[5, 5, 2], [-1, -2], _],
    ],
  }),
  ...modelCases({
    "a replaced column after a limit": [
      ({ sales }) =>
        sales
          .orderBy((r) => [r.sale_id])
          .limit(2)
          .select((r) => ({ sale_id: r.sale_id.negate() })),
      [[-10], [-11]],
    ],
    "a column named like a joined step": [
      ({ people, sales }) =>
        people
          .as("buyer")
          .join(
            sales,
            (p, s) => p.person_id.eq(s.person_id),
            (p, s) => ({ buyer: p.name, id: p.person_id, amount: s.amount }),
          )
          .firstPer("id", (r) => [r.amount.desc()])
          .select("buyer", "amount"),
      [
        ["Ann", 7],
        ["Bo", 7],
      ],
    ],
  }),
];

// Conditions and orders that take another form, so that an index or a hash serves them.
import { dbt, timestamp } from "../../../../src/index.ts";
import { modelCases, rowCases } from "../case.ts";

const _ = null;
const [T, F] = [true, false];
const NOON = timestamp("2026-01-31 12:00:00");
const ids = (...values) => values.map((id) => [id]);
const top = (count) => (tables) =>
  tables.sales
    .orderBy((r) => [r.amount.desc(), r.sale_id.desc()])
    .limit(count)
    .select("sale_id");
const nullSafe = (a, b) => a.boss_id.isNotDistinctFrom(b.person_id);
const names = (a, b) => ({ name: a.name, boss: b.name });

export const CONDITION_CASES = [
  ...rowCases("times", {
    "a date from a time of day": [(r) => r.d.gte(NOON), [F, F, T, F, _]],
    "a date after a time of day": [(r) => r.d.gt(NOON.sub(1, "day")), [T, F, T, F, _]],
    "a date before a time of day": [(r) => r.d.lt(NOON), [T, T, F, T, _]],
    "a date before midnight": [(r) => r.d.lt(NOON.sub(12, "hour")), [F, T, F, T, _]],
    "a date at midnight": [(r) => r.d.eq(NOON.sub(12, "hour")), [T, F, F, F, _]],
    "a date among times": [(r) => r.d.isIn(["2026-01-31 00:00:00", "2024-02-29"]), [T, T, F, F, _]],
    "a date between instants": [
      (r) => r.d.between("2024-02-29 00:00:01Z", "2026-01-30 23:00:00-02:00"),
      [T, F, F, F, _],
    ],
    "a time of day up to a date": [(r) => NOON.lte(r.d), [F, F, T, F, _]],
    "a timestamp from an instant": [(r) => r.ts.gte(timestamp("2026-02-01 23:59:59Z").sub(1, "day")), [T, F, T, F, _]],
  }),
  ...rowCases("texts", {
    "regexpLike with escapes in a class": [(r) => r.s.regexpLike(/^[^\n\d]+[\s\-\]][\w\\]+$/), [T, F, F, F, T, _]],
  }),
  ...rowCases("truths", {
    "tryCast digits to a date": [(r) => r.id.add(20240110).cast("string").tryCast("date"), Array(6).fill(_)],
  }),
  ...modelCases({
    "a filter on a list var": [
      ({ scores }) => scores.filter((r) => r.tag.isIn(dbt.var("codes", "string[]")).or(r.id.eq(7))).select("id"),
      ids(2, 7),
    ],
    "a filter on an empty list var": [
      ({ scores }) => scores.filter((r) => r.id.isIn(dbt.var("nothing", "integer[]"))).select("id"),
      [],
    ],
    "the greatest rows": [top(3), ids(12, 11, 10), { ordered: true }],
    "the greatest rows reach the NULLs": [top(9), ids(12, 11, 10, 13, 14), { ordered: true }],
    "a join that matches NULLs": [
      ({ people }) => people.leftJoin(people, nullSafe, names),
      [
        ["Ann", "Di"],
        ["Bo", "Ann"],
        ["Cy", "Ann"],
        ["Di", "Bo"],
      ],
    ],
    "a fullJoin that tells NULL from zero": [
      ({ people }) =>
        people
          .filter((p) => p.name.ne("Cy"))
          .mutate((p) => ({ boss_id: p.boss_id.sub(1) }))
          .fullJoin(people, nullSafe, names),
      [
        ["Ann", "Di"],
        ["Bo", _],
        ["Di", "Ann"],
        [_, "Bo"],
        [_, "Cy"],
      ],
    ],
  }),
];

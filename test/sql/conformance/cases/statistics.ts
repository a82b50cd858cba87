import { count, dbt, series, sql, struct } from "../../../../src/index.ts";
import { groupCases, modelCases, rowCases, totalCases } from "../case.ts";

const _ = null;
const [T, F] = [true, false];
const withTotals = (r) => ({ is_total: r.team.isRolledUp(), n: count(), points: r.points.sum() });
const reverse = sql.function("reverse", ["string"], "string");
const most = sql.function("max", ["integer"], "integer", { aggregate: true });

export const STATISTIC_CASES = [
  ...groupCases("scores", {
    percentile: [(r) => r.points.percentile(0.25), [3.5, -1.75, _]],
    "percentile at the top": [(r) => r.points.percentile(1), [5, -1, _]],
    variance: [(r) => r.points.variance(), [3, 0.5, _]],
    "variance of a population": [(r) => r.points.variance({ population: true }), [2, 0.25, _]],
    "stddev of a population of one": [(r) => r.points.stddev({ population: true, where: r.id.eq(1) }), [0, _, _]],
  }),
  ...groupCases("scores", {
    "percentile of decimals": [(r) => r.cost.percentile(0.9, { where: r.id.ne(4) }), [1.09, -0.011, _]],
  }),
  ...groupCases("scores", {
    minBy: [(r) => r.id.minBy(r.cost), [1, 6, _]],
    "maxBy gives a NULL": [(r) => r.tag.maxBy(r.cost), [_, "", _]],
    "maxBy where": [(r) => r.tag.maxBy(r.cost, { where: r.id.isNotIn([4, 5]) }), ["a", "z", _]],
    "sum of distinct values": [(r) => r.points.sum({ distinct: true }), [7, -3, _]],
    "avg of distinct values": [(r) => r.points.avg({ distinct: true }), [3.5, -1.5, _]],
    "a declared aggregate": [(r) => most(r.points), [5, -1, _]],
  }),
  ...totalCases("no_scores", {
    "percentile of no rows": [(r) => r.points.percentile(0.5), [_]],
    "minBy of no rows": [(r) => r.id.minBy(r.cost), [_]],
  }),
  ...rowCases("scores", {
    "a range of numbers": [(r) => count().over({ orderBy: r.points, range: [-3, 0] }), [2, 3, 3, 2, 2, 1, 2]],
    "a range takes in ties": [(r) => count().over({ orderBy: [r.team], range: [null, 0] }), [4, 4, 4, 4, 6, 6, 7]],
    "a range up to a distance": [
      (r) => r.id.sum().over({ orderBy: r.points.desc(), range: [null, -3] }),
      [5, _, _, 28, 6, 6, 28],
    ],
    "a distinct sum over a partition": [
      (r) => r.points.sum({ distinct: true }).over({ partitionBy: r.team }),
      [7, 7, 7, 7, -3, -3, _],
    ],
    "a raw aggregate over a window": [
      (r) => sql("integer", { aggregate: true })`min(${r.points})`.over({ partitionBy: [r.team] }),
      [2, 2, 2, 2, -2, -2, _],
    ],
    "a declared aggregate over a window": [(r) => most(r.points).over({ orderBy: [r.id] }), [2, 5, 5, 5, 5, 5, 5]],
    "a declared function": [(r) => reverse(r.tag.concat("!")), ["!b", "!a", "!b", _, "!", "!z", _]],
  }),
  ...rowCases("times", {
    "a range of seconds minds fractions": [
      (r) => count().over({ orderBy: r.ts, range: [3_033_001, 4_000_000, "second"] }),
      [0, 0, 0, 0, 1],
    ],
    "a range of weeks": [(r) => count().over({ orderBy: r.tz, range: [-10, 0, "week"] }), [1, 2, 1, 1, 1]],
    "format with names": [
      (r) => r.d.format("%A, %d %B %Y"),
      [
        "Saturday, 31 January 2026",
        "Thursday, 29 February 2024",
        "Sunday, 03 January 2027",
        "Wednesday, 31 December 1969",
        _,
      ],
    ],
    "format with short names": [(r) => r.ts.format("%a%b %H"), ["SatJan 23", "ThuFeb 12", "SunMar 02", "WedDec 23", _]],
    "parseDate with a month's name": [
      (r) => r.d.format("%d %B %Y").parseDate("%d %B %Y"),
      ["2026-01-31", "2024-02-29", "2027-01-03", "1969-12-31", _],
    ],
    "parseDate with a month's short name": [
      (r) => r.d.format("%b %d, %Y").parseDate("%b %d, %Y"),
      ["2026-01-31", "2024-02-29", "2027-01-03", "1969-12-31", _],
    ],
  }),
  ...modelCases({
    "a range of days": [
      ({ sales }) =>
        sales.select((r) => ({
          id: r.sale_id,
          total: r.amount.sum().over({ orderBy: r.sold_on, range: [-2, 0, "day"] }),
        })),
      [
        [10, 5],
        [11, 14],
        [12, 12],
        [13, 1],
        [14, _],
      ],
    ],
    "a series of numbers": [() => series(4, dbt.var("limit", "integer")), [[4], [5], [6]]],
    "groupBy an expression": [
      ({ sales }) =>
        sales.groupBy((r) => ({ sold_on: r.sold_on.truncate("month") })).aggregate((r) => ({ total: r.amount.sum() })),
      [
        ["2026-01-01", 5],
        ["2026-02-01", 14],
        ["2026-03-01", 1],
        [_, _],
      ],
    ],
    rollup: [
      ({ scores }) =>
        scores
          .filter((r) => r.team.ne(2))
          .rollup("team", "won")
          .aggregate(withTotals),
      [
        [1, T, F, 2, 2],
        [1, F, F, 1, 5],
        [1, _, F, 1, 5],
        [1, _, F, 4, 12],
        [3, _, F, 1, _],
        [3, _, F, 1, _],
        [_, _, T, 5, 12],
      ],
    ],
    "rollup of no rows": [({ no_scores }) => no_scores.rollup("team").aggregate(withTotals), [[_, T, 0, _]]],
    "a step after a rollup on an expression": [
      ({ scores }) =>
        scores
          .rollup((r) => ({ odd: r.team.mod(2) }))
          .aggregate((r) => ({ teams: r.odd.sum() }))
          .mutate((r) => ({ odd: r.odd.coalesce(9) }))
          .filter((r) => r.odd.gt(0)),
      [
        [1, 5],
        [9, 5],
      ],
    ],
    cube: [
      ({ scores }) =>
        scores
          .filter((r) => r.team.eq(2))
          .cube("team", "won")
          .aggregate(() => ({ n: count() })),
      [
        [2, T, 2],
        [2, _, 2],
        [_, T, 2],
        [_, _, 2],
      ],
    ],
    groupingSets: [
      ({ scores }) =>
        scores
          .groupingSets(["team"], ["won"])
          .aggregate(() => ({ n: count() }))
          .select("n"),
      [[4], [2], [1], [4], [1], [2]],
    ],
    "a struct": [
      ({ people }) =>
        people
          .select((p) => ({ card: struct({ order: p.person_id, name: p.name }) }))
          .as("cards")
          .select((p) => ({ name: p.card.field("name"), order: p.card.field("order") }))
          .filter((p) => p.order.eq(1)),
      [["Ann", 1]],
    ],
    "a struct in a struct": [
      ({ people }) =>
        people
          .select((p) => ({ card: struct({ order: p.person_id, about: struct({ name: p.name }) }) }))
          .as("cards")
          .filter((p) => p.card.field("order").gt(1))
          .select((p) => ({ name: p.card.field("about").field("name") })),
      [["Bo"], ["Cy"]],
    ],
    "a comment stays a comment": [
      ({ people }) =>
        people
          .comment("It's {{ 1 / 0 }} ${system:line.separator} */ \\\nselect 1;\rdrop \\")
          .filter((p) => p.person_id.eq(1))
          .comment("Only Ann.")
          .select("name"),
      [["Ann"]],
    ],
    "flags switch steps": [
      ({ people }) => {
        const bosses = dbt.flag("on", false) ? people.semiJoin(people, { person_id: "boss_id" }) : people;
        return (dbt.flag("nothing", true) ? bosses.filter((p) => p.boss_id.isNull()) : bosses).select("name");
      },
      [["Ann"], ["Bo"]],
    ],
  }),
];

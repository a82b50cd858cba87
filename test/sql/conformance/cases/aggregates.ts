import { count, denseRank, ntile, percentRank, rank, rowNumber } from "../../../../src/index.ts";
import { groupCases, rowCases, totalCases } from "../case.ts";

const _ = null;
const [T, F] = [true, false];
const byTeam = (r) => ({ partitionBy: [r.team] });
const inOrder = (r) => ({ partitionBy: [r.team], orderBy: [r.id] });
const byPoints = (r) => ({ partitionBy: [r.team], orderBy: [r.points.desc()] });

export const AGGREGATE_CASES = [
  ...groupCases("scores", {
    "count rows": [() => count(), [4, 2, 1]],
    "count values": [(r) => r.points.count(), [3, 2, 0]],
    "count where": [(r) => count({ where: r.won }), [2, 2, 0]],
    countDistinct: [(r) => r.points.countDistinct(), [2, 2, 0]],
    "sum integers": [(r) => r.points.sum(), [12, -3, _]],
    "sum bigints": [(r) => r.points.cast("bigint").sum(), [12, -3, _]],
    "sum past the range of an integer": [(r) => r.points.mul(400000000).sum(), [4800000000, -1200000000, _]],
    "sum decimals": [(r) => r.cost.sum(), [4.1, -0.03, _]],
    "sum floats": [(r) => r.points.cast("float").sum(), [12, -3, _]],
    "sum where": [(r) => r.points.sum({ where: r.tag.eq("b") }), [7, _, _]],
    "avg where": [(r) => r.cost.avg({ where: r.won }), [1.5, -0.015, _]],
    "countDistinct where": [(r) => r.points.countDistinct({ where: r.id.ne(1) }), [1, 2, 0]],
    "sum where, of a cast that fails on other rows": [
      (r) =>
        r.tag
          .replace("b", "4")
          .cast("integer")
          .sum({ where: r.tag.eq("b") }),
      [8, _, _],
    ],
    "intDiv of a sum": [(r) => r.points.cast("bigint").sum().intDiv(5), [2, 0, _]],
    "avg of integers": [(r) => r.points.avg(), [4, -1.5, _]],
    "avg of decimals": [(r) => r.cost.avg(), [4.1 / 3, -0.015, _]],
    "a rounded avg keeps more digits than a double": [
      (r) => r.cost.add(1000000000000000).avg().round(6),
      ["1000000000000001.366667", "999999999999999.985", _],
    ],
    min: [(r) => r.cost.min(), [1, -0.02, _]],
    max: [(r) => r.tag.max(), ["b", "z", _]],
    "max of booleans": [(r) => r.won.max(), [T, T, _]],
    stddev: [(r) => r.points.stddev(), [3 ** 0.5, 0.5 ** 0.5, _]],
    "stddev of one value": [(r) => r.points.stddev({ where: r.id.eq(1) }), [_, _, _]],
    boolOr: [(r) => r.won.not().boolOr(), [T, F, _]],
    boolAnd: [(r) => r.won.boolAnd(), [F, T, _]],
    "a key beside an aggregate": [(r) => r.team.mul(10).add(count()), [14, 22, 31]],
  }),
  ...groupCases("scores", {
    "median of integers": [(r) => r.points.median(), [5, -1.5, _]],
    "median of decimals": [(r) => r.cost.median({ where: r.id.ne(4) }), [1.05, -0.015, _]],
    stringAgg: [(r) => r.tag.stringAgg(", ", { orderBy: [r.id.desc()] }), ["b, a, b", "z, ", _]],
    "stringAgg of distinct values": [(r) => r.tag.stringAgg("|", { distinct: true }), ["a|b", "|z", _]],
    "stringAgg with NULLs in its order": [(r) => r.tag.stringAgg("", { orderBy: [r.cost.desc()] }), ["abb", "z", _]],
    arrayAgg: [(r) => r.points.arrayAgg({ orderBy: [r.id.desc()] }), [[5, 5, 2], [-2, -1], _]],
    "arrayAgg of distinct values": [(r) => r.tag.arrayAgg({ distinct: true }), [["a", "b"], ["", "z"], _]],
    "arrayAgg of distinct values that are cast": [
      (r) => r.points.cast("bigint").arrayAgg({ distinct: true }),
      [[2, 5], [-2, -1], _],
    ],
    "an arrayAgg contains": [(r) => r.points.arrayAgg().contains(5), [T, F, _]],
    "join an arrayAgg of numbers": [(r) => r.points.arrayAgg().join("+"), ["2+5+5", "-2+-1", _]],
    "at a position of an arrayAgg": [(r) => r.id.arrayAgg().at(2), [2, 6, _]],
  }),
  ...totalCases("no_scores", {
    "count of no rows": [() => count(), [0]],
    "sum of no rows": [(r) => r.points.sum(), [_]],
    "avg of no rows": [(r) => r.cost.avg(), [_]],
    "max of no rows": [(r) => r.tag.max(), [_]],
    "boolAnd of no rows": [(r) => r.won.boolAnd(), [_]],
    "stringAgg of no rows": [(r) => r.tag.stringAgg(","), [_]],
    "arrayAgg of no rows": [(r) => r.id.arrayAgg(), [_]],
  }),
  ...groupCases("no_scores", { "no groups of no rows": [() => count(), []] }),
  ...rowCases("scores", {
    rowNumber: [
      (r) => rowNumber().over({ partitionBy: [r.team], orderBy: [r.points.desc(), r.id] }),
      [3, 1, 2, 4, 1, 2, 1],
    ],
    "rowNumber with NULLs first": [
      (r) => rowNumber().over({ orderBy: [r.points.asc({ nulls: "first" }), r.id] }),
      [5, 6, 7, 1, 4, 3, 2],
    ],
    "rowNumber with NULLs last": [(r) => rowNumber().over({ orderBy: [r.points, r.id] }), [3, 4, 5, 6, 2, 1, 7]],
    rank: [(r) => rank().over(byPoints(r)), [3, 1, 1, 4, 1, 2, 1]],
    denseRank: [(r) => denseRank().over(byPoints(r)), [2, 1, 1, 3, 1, 2, 1]],
    percentRank: [(r) => percentRank().over(byPoints(r)), [2 / 3, 0, 0, 1, 0, 1, 0]],
    ntile: [(r) => ntile(3).over({ orderBy: [r.id] }), [1, 1, 1, 2, 2, 3, 3]],
    lag: [(r) => r.points.lag().over(inOrder(r)), [_, 2, 5, 5, _, -1, _]],
    lead: [(r) => r.tag.lead(2).over(inOrder(r)), ["b", _, _, _, _, _, _]],
    firstValue: [(r) => r.cost.firstValue().over(inOrder(r)), [1, 1, 1, 1, -0.01, -0.01, _]],
    lastValue: [(r) => r.points.lastValue().over(inOrder(r)), [_, _, _, _, -2, -2, _]],
    "lastValue that ignores NULLs": [
      (r) => r.cost.lastValue({ ignoreNulls: true }).over({ ...inOrder(r), rows: [null, 0] }),
      [1, 1.1, 1.1, 2, -0.01, -0.02, _],
    ],
  }),
  ...rowCases("scores", {
    "sum over a partition": [(r) => r.points.sum().over(byTeam(r)), [12, 12, 12, 12, -3, -3, _]],
    "a running sum": [(r) => r.points.sum().over(inOrder(r)), [2, 7, 12, 12, -1, -3, _]],
    "a running count steps through ties": [
      (r) =>
        count()
          .over({ orderBy: [r.team] })
          .sum()
          .over(byTeam(r)),
      [10, 10, 10, 10, 11, 11, 7],
    ],
    "sum over rows around": [
      (r) => r.points.sum().over({ orderBy: [r.id], rows: [-1, 1] }),
      [7, 12, 10, 4, -3, -3, -2],
    ],
    "max over the rows before": [
      (r) => r.points.max().over({ orderBy: [r.id], rows: [null, -1] }),
      [_, 2, 5, 5, 5, 5, 5],
    ],
    "min over the rows after": [
      (r) => r.cost.min().over({ ...inOrder(r), rows: [0, null] }),
      [1, 1.1, 2, 2, -0.02, -0.02, _],
    ],
    "count over everything": [(r) => r.points.count().over(), [5, 5, 5, 5, 5, 5, 5]],
    "a running avg of integers": [(r) => r.points.avg().over(inOrder(r)), [2, 3.5, 4, 4, -1, -1.5, _]],
    "a running avg of decimals": [(r) => r.cost.avg().over(inOrder(r)), [1, 1.05, 1.05, 4.1 / 3, -0.01, -0.015, _]],
    "a running boolAnd": [(r) => r.won.boolAnd().over(inOrder(r)), [T, F, F, F, T, T, _]],
    "stddev over a partition": [
      (r) => r.points.stddev().over(byTeam(r)),
      [...Array(4).fill(3 ** 0.5), 0.5 ** 0.5, 0.5 ** 0.5, _],
    ],
    "a share of a partition": [
      (r) => r.points.div(r.points.sum().over(byTeam(r))),
      [1 / 6, 5 / 12, 5 / 12, _, 1 / 3, 2 / 3, _],
    ],
    "a partition of NULLs": [(r) => count().over({ partitionBy: [r.points] }), [1, 2, 2, 2, 1, 1, 2]],
  }),
];

// Where a double's error, or a rounding on the way, would give a wrong value.
import { array, dbt, lit, sql, when } from "../../../../src/index.ts";
import { groupCases, modelCases, rowCases } from "../case.ts";

const _ = null;
const [T, F] = [true, false];
const ratios = ({ ratios }) => ratios.mutate((r) => ({ q: r.top.div(r.bottom) })).as("divided");
const quotient = (r) => r.top.div(r.bottom);
/** The quotient as a decimal, which is exact in all but the fourth row. */
const exactly = (r) => quotient(r).round(3).coalesce(0);

export const EXACTNESS_CASES = [
  ...rowCases("ratios", {
    "a small share keeps its digits": [(r) => r.top.div(r.bottom), [1.005, 0.3, 3, 0.5 / 5000000.5, -1.005, _]],
    "a share of an amount": [
      (r) => lit(1000000).mul(r.top.div(r.bottom)),
      [1005000, 300000, 3000000, 500000 / 5000000.5, -1005000, _],
    ],
    "a quotient has fifteen digits": [(r) => r.top.div(r.bottom).mul(1e7).sub(1).abs().lt(1e-7), [F, F, F, T, F, _]],
    "div by a large power of ten": [(r) => r.top.div(10000000), [2.01e-7, 3e-9, 3e-8, 5e-8, -2.01e-7, 1e-7]],
    "div by a small power of ten": [(r) => r.top.div(0.01), [201, 3, 30, 50, -201, 100]],
    "round a quotient at a tie": [(r) => r.top.div(r.bottom).round(2), [1.01, 0.3, 3, 0, -1.01, _]],
    "cast a quotient at a tie": [(r) => r.top.div(r.bottom).cast("decimal(10,2)"), [1.01, 0.3, 3, 0, -1.01, _]],
    "round a percentage at a tie": [(r) => r.top.div(r.bottom).mul(100).round(), [101, 30, 300, 0, -101, _]],
    "floor a whole quotient": [(r) => r.top.div(r.bottom).floor(), [1, 0, 3, 0, -2, _]],
    "ceil a whole quotient": [(r) => r.top.div(r.bottom).negate().ceil(), [-1, 0, -3, 0, 2, _]],
    "cast a whole quotient to an integer": [(r) => r.top.div(r.bottom).cast("integer"), [1, 0, 3, 0, -1, _]],
    "compare a quotient that equals the constant": [(r) => r.top.div(r.bottom).isIn([0.3, 3]), [F, T, T, F, F, _]],
    "a quotient equals a column of its value": [(r) => quotient(r).eq(exactly(r)), [T, T, T, F, T, _]],
    "a quotient differs from no column of its value": [(r) => quotient(r).ne(exactly(r)), [F, F, F, T, F, _]],
    "a quotient is not below a column of its value": [(r) => quotient(r).lt(exactly(r)), [F, F, F, F, F, _]],
    "a column is not above a quotient of its value": [(r) => exactly(r).gt(quotient(r)), [F, F, F, F, F, _]],
    "a quotient is not distinct from it": [(r) => quotient(r).isDistinctFrom(exactly(r)), [F, F, F, T, F, T]],
    "a column against a quotient of its value": [
      (r) =>
        exactly(r)
          .between(quotient(r), quotient(r))
          .and(exactly(r).isIn([quotient(r), 7])),
      [T, T, T, F, T, _],
    ],
    "a quotient against a var": [
      (r) => r.top.div(r.bottom).gte(dbt.var("unset", "decimal(4,2)", 0.3)),
      [T, T, T, F, F, _],
    ],
    "raw SQL has the type that is stated": [(r) => sql("double")`${r.id} + 1`.div(4), [0.5, 0.75, 1, 1.25, 1.5, 1.75]],
    "so has a macro": [(r) => dbt.macro("times", [r.top], "decimal(10,1)").round(1), [4, 0.1, 0.6, 1, -4, 2]],
    "and a function": [(r) => sql.function("abs", ["integer"], "double")(r.id).div(4), [0.25, 0.5, 0.75, 1, 1.25, 1.5]],
    "a stated array": [(r) => sql("integer[]")`${array(r.id, 9)}`.at(1), [1, 2, 3, 4, 5, 6]],
    "isNotIn of no values": [(r) => r.rate.isNotIn([]), [T, T, T, T, T, _]],
    "a constant with float noise": [(r) => r.rate.lte(0.06 + 0.01), [T, T, F, T, F, _]],
    "a factor with float noise": [(r) => r.top.mul(1 - 0.07), [1.8693, 0.0279, 0.279, 0.465, -1.8693, 0.93]],
    "a float at least a constant": [(r) => r.score.gte(0.7), [T, F, T, F, T, _]],
    "a float among constants": [(r) => r.score.isIn([0.7, 0.1]), [T, T, F, F, T, _]],
    "a float equals a decimal": [(r) => r.score.eq(r.rate), [F, F, F, F, T, _]],
    "a float with a fallback": [(r) => r.score.coalesce(0.1).gte(0.7), [T, F, T, F, T, F]],
    "a float as a branch": [(r) => when(r.id.gt(1), r.score).otherwise(0.1).nullIf(0.1), [_, _, 0.9, 0.3, 0.7, _]],
  }),
  ...rowCases("numbers", {
    "round a quotient at a half of the last place": [
      (r) => r.d.div(20000).round(6),
      [0.000125, -0.000125, 0.000063, 617.28395, _, -0.000003],
    ],
    "a rounded quotient keeps more digits than a double": [
      (r) => r.big.cast("decimal(20,2)").div(7).round(6),
      ["1286742750677284.714286", "-714285714.285714", 0, 1.714286, _, 3.571429],
    ],
  }),
  ...groupCases("scores", {
    "round a mean at a tie": [(r) => r.cost.avg({ where: r.id.ne(4) }).round(1), [1.1, 0, _]],
    "the mean of equal values is that value": [
      (r) => r.cost.mul(0).add(0.1).avg().eq(r.cost.mul(0).add(0.1).max()),
      [T, T, _],
    ],
  }),
  ...modelCases({
    "a raw table has the types that are stated": [
      ({ loaded }) =>
        sql.table({ n: "double" })`select sale_id as n from ${loaded}`.select((r) => ({ part: r.n.div(r.n.add(r.n)) })),
      [[0.5], [0.5]],
    ],
    "round a quotient of an earlier step": [
      (tables) =>
        ratios(tables)
          .filter((r) => r.q.abs().gte(0.3))
          .select((r) => ({ rounded: r.q.round(2), cast: r.q.cast("decimal(10,2)"), whole: r.q.cast("integer") })),
      [
        [1.01, 1.01, 1],
        [0.3, 0.3, 0],
        [3, 3, 3],
        [-1.01, -1.01, -1],
      ],
    ],
  }),
];

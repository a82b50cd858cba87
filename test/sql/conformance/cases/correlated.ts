// Steps that read another step's row, or their own earlier rows.
import { count, dateDiff, lit, values } from "../../../../src/index.ts";
import { modelCases } from "../case.ts";

const _ = null;
const salesOf = (sales, p) => sales.filter((s) => s.person_id.eq(p.person_id));
const nearest =
  (keys, test) =>
  ({ sales }) =>
    sales.asOfJoin(sales, keys, test, (s, other) => ({ sale_id: s.sale_id, other: other.sale_id }));

export const CORRELATED_CASES = modelCases({
  "asOfJoin backward": [
    nearest([], (s, other) => s.sold_on.gt(other.sold_on)),
    [
      [10, _],
      [11, 12],
      [12, 10],
      [13, 11],
      [14, _],
    ],
  ],
  "asOfJoin forward, with a key": [
    nearest("person_id", (s, other) => other.sold_on.gte(s.sold_on.add(1, "day"))),
    [
      [10, 11],
      [11, _],
      [12, _],
      [13, _],
      [14, _],
    ],
  ],
  "asOfJoin takes one of tied rows": [
    ({ sales }) => values([{ budget: 7 }]).asOfJoin(sales.select("amount"), [], (b, s) => b.budget.gte(s.amount)),
    [[7, 7]],
  ],
  "correlated scalars": [
    ({ people, sales }) =>
      people.select((p) => ({
        name: p.name,
        n: salesOf(sales, p).scalar(() => count().add(1)),
        most: salesOf(sales, p).scalar((s) => s.amount.max()),
      })),
    [
      ["Ann", 3, 7],
      ["Bo", 2, 7],
      ["Cy", 1, _],
      ["Di", 1, _],
    ],
  ],
  "a filter on a correlated scalar": [
    ({ sales }) =>
      sales.filter((s) => s.amount.gte(salesOf(sales, s).scalar((own) => own.amount.avg()))).select("sale_id"),
    [[11], [12], [13]],
  ],
  "a scalar that is correlated by no equality": [
    ({ sales }) =>
      sales.select((s) => ({
        sale_id: s.sale_id,
        n: sales.filter((other) => other.amount.lt(s.amount).or(s.amount.isNull())).scalar(() => count()),
      })),
    [
      [10, 1],
      [11, 2],
      [12, 2],
      [13, 0],
      [14, 5],
    ],
  ],
  "an outer column in an aggregate": [
    ({ sales, loaded }) =>
      loaded.select((l) => ({
        days: sales.scalar((s) => dateDiff("day", l.sold_on, s.sold_on).max().add(l.sale_id)),
      })),
    [[70], [70]],
  ],
  lateralJoin: [
    ({ people, sales }) =>
      people.select("name", "person_id").lateralJoin((p) =>
        salesOf(sales, p)
          .orderBy((s) => s.amount.desc())
          .limit(1)
          .select("sale_id"),
      ),
    [
      ["Ann", 1, 11],
      ["Bo", 2, 12],
    ],
  ],
  "leftLateralJoin of groups": [
    ({ people, sales }) =>
      people.leftLateralJoin(
        (p) =>
          sales
            .filter((s) => s.person_id.gte(p.person_id.add(1)))
            .groupBy("amount")
            .aggregate(() => ({ n: count() })),
        (p, s) => ({ name: p.name, ...s }),
      ),
    [
      ["Ann", 7, 1],
      ["Ann", 1, 1],
      ["Bo", 1, 1],
      ["Cy", 1, 1],
      ["Di", _, _],
    ],
  ],
  "lateralJoin of a total": [
    ({ people, sales }) =>
      people
        .lateralJoin((p) => salesOf(sales, p).aggregate((s) => ({ n: count(), total: s.amount.sum() })))
        .select("name", "n", "total"),
    [
      ["Ann", 2, 12],
      ["Bo", 1, 7],
      ["Cy", 0, _],
      ["Di", 0, _],
    ],
  ],
  "recurse down a tree": [
    ({ people }) =>
      people
        .filter((p) => p.boss_id.isNull())
        .select((p) => ({ person_id: p.person_id, path: p.name, depth: lit(0) }))
        .recurse((above) =>
          above.join(people, { person_id: "boss_id" }, (a, p) => ({
            person_id: p.person_id,
            path: a.path.concat("/", p.name),
            depth: a.depth.add(1),
          })),
        )
        .select("path", "depth"),
    [
      ["Ann", 0],
      ["Ann/Bo", 1],
      ["Ann/Cy", 1],
      ["Ann/Bo/Di", 2],
    ],
  ],
  "recurse with a named step in its round": [
    () =>
      values([{ total: 0.5 }]).recurse((last) =>
        last
          .mutate((r) => ({ total: r.total.mul(4) }))
          .as("grown")
          .filter((r) => r.total.lt(100)),
      ),
    [[0.5], [2], [8], [32]],
  ],
});

// What precompile takes, though the two sides' types are not spelt alike.
import {
  type BooleanColumn,
  count,
  type DateColumn,
  dbt,
  lit,
  type NumberColumn,
  native,
  type OpaqueColumn,
  rowNumber,
  type StringColumn,
  type StructColumn,
  sql,
  struct,
  type Table,
  when,
} from "dbt-ts";
import { customers, has, is, orders, stores } from "../tables.ts";

type N = NumberColumn;
type S = StringColumn;

const branched = orders.select((o) => ({ label: when(o.is_gift, "x") }));
const plain = orders.select((o) => ({ label: o.status }));
branched.unionAll(plain).filter((r) => r.label.eq("x"));
plain.unionAll(branched, plain).except(branched);
branched.union(plain, branched);
orders.select((o) => ({ at: o.ordered_on })).unionAll(orders.select((o) => ({ at: o.updated_at })));
orders.select((o) => ({ at: o.updated_at })).unionAll(orders.select((o) => ({ at: o.ordered_on })));
branched.unionAll(plain, { fillMissing: true }).filter((r) => r.label.eq("x"));
(dbt.flag("a", true) ? branched : plain).filter((r) => r.label.eq("x")).mutate((r) => ({ loud: r.label.upper() }));
let reassigned = orders.select((o) => ({ label: when(o.is_gift, "x") }));
reassigned = plain;
reassigned.mutate((r) => ({ label: when(r.label.isNull(), r.label).otherwise("y") }));

has<{ label: S; name: S; id: N }>()(
  plain.unionAll(customers.select("name"), orders.select("id"), { fillMissing: true }),
  true,
);

orders.orderBy((o) => o.id);
orders.orderBy((o) => o.id.desc());
orders.firstPer("id", (o) => o.updated_at.desc());
orders.mutate((o) => ({
  place: rowNumber().over({ partitionBy: o.status, orderBy: o.id }),
  other: o.note.isDistinctFrom(null),
  fallback: o.note.coalesce(null, "none"),
  either: o.is_gift.and(lit(true)),
  late: when(o.is_gift, "2026-01-01").otherwise(o.ordered_on),
}));
orders.pivot({ by: "customer_id", on: "status", values: ["paid"], aggregate: () => count() });
orders.unpivot({ columns: "amount" });

function withoutName<Row extends { customer_id: N }>(table: Table<Row>) {
  return table
    .join(customers, "customer_id")
    .filter((row) => row.name.isNotNull())
    .drop("name");
}
withoutName(orders).filter((row) => row.amount.gt(row.customer_id));

function withoutKey<Row extends { customer_id: N; amount: N }>(table: Table<Row>) {
  const totals = table.groupBy("customer_id").aggregate((row) => ({ total: row.amount.sum() }));
  return table
    .leftJoin(totals, "customer_id")
    .mutate((row) => ({ share: row.amount.div(row.total) }))
    .drop("total")
    .filter((row) => row.share.gt(0).and(row.amount.gt(0)));
}
withoutKey(orders).filter((row) => row.share.gt(row.id));

function dropsFirst<Row extends { customer_id: N; note: S }>(table: Table<Row>) {
  return table
    .drop("note")
    .join(customers, "customer_id")
    .drop("name")
    .filter((row) => row.customer_id.gt(0));
}
dropsFirst(orders).filter((row) => row.is_gift);

function byStore<Row extends { id: N; amount: N }>(table: Table<Row>) {
  return table
    .join(stores.select("id", "shape"), "id")
    .drop("shape")
    .groupBy("id")
    .aggregate((row) => ({ total: row.amount.sum() }));
}
byStore(orders).filter((row) => row.total.gt(row.id));

has<{ status: S; month: DateColumn; n: N }>()(
  orders
    .groupBy("status", (o) => ({ month: o.ordered_on.truncate("month") }))
    .aggregate((o) => ({ n: o.month.count() })),
  true,
);
has<{ month: DateColumn; n: N }>()(
  orders.groupBy((o) => ({ month: o.ordered_on.truncate("month") })).aggregate(() => ({ n: count() })),
  true,
);
has<{ id: N; loud: S; note: S; n: N }>()(
  orders.cube("id", (o) => ({ loud: o.status.upper() }), "note").aggregate(() => ({ n: count() })),
  true,
);
has<{ status: S; is_total: BooleanColumn }>()(
  orders.rollup("status").aggregate((o) => ({ is_total: o.status.isRolledUp() })),
  true,
);
has<{ customer_id: N; name: S; id: N }>()(
  customers.lateralJoin((c) => orders.filter((o) => o.customer_id.eq(c.customer_id)).select("id")),
  true,
);

const point = sql.function("st_point", ["double", "double"], native("geometry"));
const distance = sql.function(
  { snowflake: "st_distance", default: "st_distance" },
  [native("geometry"), native("geometry")],
  "double",
);
stores.filter((s) => {
  is<OpaqueColumn>()(point(1, s.id), true);
  is<StructColumn<{ id: N; tag: S }>>()(struct({ id: s.id, tag: "a" }), true);
  return distance(s.shape, point(0, 0)).lt(5);
});

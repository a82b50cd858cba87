// Helpers as users write them, with no any and no cast.
import {
  type Column,
  columnsFor,
  concat,
  count,
  type DateColumn,
  lit,
  type NumberColumn,
  or,
  type StringColumn,
  type Table,
  type TimestampColumn,
  when,
} from "dbt-ts";
import { customers, has, is, orders } from "../tables.ts";

function withTax<Row extends { amount: NumberColumn }>(table: Table<Row>) {
  return table
    .mutate((row) => ({ tax: row.amount.mul(0.2) }))
    .filter((row) => row.tax.gt(0).and(row.amount.lt(1000)))
    .mutate((row) => ({ gross: row.amount.add(row.tax), size: when(row.amount.gt(9), row.amount).otherwise(0) }))
    .rename({ duty: "tax" })
    .filter((row) => row.duty.lt(row.amount))
    .drop("duty")
    .orderBy((row) => [row.gross.desc(), row.amount]);
}
has<{ id: NumberColumn; amount: NumberColumn; gross: NumberColumn; size: NumberColumn }>()(
  orders.select("id", "amount").pipe(withTax),
  true,
);

function latest<Row extends { updated_at: TimestampColumn }>(table: Table<Row>, ...keys: (keyof Row)[]): Table<Row> {
  return table.firstPer(keys, (row) => [row.updated_at.desc()]);
}
latest(orders, "customer_id").filter((row) => row.is_gift);

function withOrderCount<Row extends { customer_id: NumberColumn }>(table: Table<Row>) {
  const counts = table.groupBy("customer_id").aggregate(() => ({ order_count: count() }));
  return table.leftJoin(counts, "customer_id").filter((row) => row.order_count.gt(row.customer_id));
}
withOrderCount(orders).filter((row) => row.order_count.gt(row.amount));

function withName<Row extends { customer_id: NumberColumn }>(table: Table<Row>) {
  return table.leftJoin(customers, "customer_id").mutate((row) => ({ name: row.name.upper() }));
}
withName(orders).filter((row) => row.name.eq(row.status));

function withKnownBuyer<Row extends { customer_id: NumberColumn }>(table: Table<Row>): Table<Row> {
  return table
    .leftJoin(customers, "customer_id")
    .mutate((row) => ({ initial: row.name.left(1) }))
    .filter((row) => row.initial.isNotNull())
    .drop("name", "initial")
    .filter((row) => row.customer_id.gt(0));
}
withKnownBuyer(orders).filter((row) => row.is_gift);

function withTextAmount<Row extends { amount: NumberColumn }>(table: Table<Row>) {
  return table.mutate((row) => ({ amount: row.amount.cast("string") })).filter((row) => row.amount.like("1%"));
}
has<{ id: NumberColumn; amount: StringColumn }>()(withTextAmount(orders.select("id", "amount")), true);

function withBuyer<Row extends { customer_id: NumberColumn }>(table: Table<Row>) {
  return table.join(customers, "customer_id", (row, customer) => ({ ...row, buyer: customer.name }));
}
withBuyer(orders).filter((row) => row.buyer.eq(row.status));

function monthly<Name extends string, Row extends Record<Name, DateColumn>>(table: Table<Row>, day: Name) {
  return table
    .select((row) => ({ month: row[day].truncate("month") }))
    .groupBy("month")
    .aggregate(() => ({ rows: count() }));
}
has<{ month: DateColumn; rows: NumberColumn }>()(monthly(orders, "ordered_on"), true);

function stamped<Row>(table: Table<Row>) {
  return table.select((row) => ({ ...row, origin: lit("web") }));
}
stamped(orders).filter((row) => row.origin.eq(row.status));

function revenue(table: Table<{ amount: NumberColumn }>): NumberColumn {
  return table.scalar((row) => row.amount.sum());
}
revenue(orders);

function key(...columns: Column[]): StringColumn {
  return concat(...columns.map((column) => column.cast("string").coalesce(""))).md5();
}
orders.mutate((row) => ({ key: key(row.id, row.ordered_on, row.tags.at(1)) }));

const measures = ["amount", "quantity"] as const;
const totals = orders.groupBy("status").aggregate((row) => ({
  ...columnsFor(measures, (name) => [`total_${name}`, row[name].sum()]),
  ...columnsFor([7, 30], (days) => [`last_${days}_days`, count({ where: row.quantity.lte(days) })]),
}));
has<
  { status: StringColumn } & Record<"total_amount" | "total_quantity" | "last_7_days" | "last_30_days", NumberColumn>
>()(totals, true);

orders.filter((row) => or(...orders.columns.map((name) => row[name].isNull())));
orders
  .select((row) => columnsFor(orders.columns, (name) => [name, row[name].cast("string")]))
  .filter((row) => row.id.eq("1"));

// Names that are known only at run time leave the other columns as they were.
declare const names: string[];
orders
  .mutate((row) => Object.fromEntries(names.map((name) => [name, row.status.eq(name)])))
  .filter((row) => {
    is<NumberColumn>()(row.amount, true);
    return row.is_gift;
  });

function bothWays<Left extends { id: NumberColumn }, Right extends { id: NumberColumn }>(
  left: Table<Left>,
  right: Table<Right>,
) {
  customers.join(right, { customer_id: "id" }).filter((row) => row.name.isNull());
  return left
    .mutate((row) => ({ twice: row.id.mul(2) }))
    .join(right, "id")
    .crossJoin(customers)
    .filter((row) => row.twice.gt(row.customer_id));
}
bothWays(orders.select("id", "note"), orders.select("id", "amount")).filter((row) =>
  row.note.isNull().or(row.amount.gt(0)),
);

function withShare<Key extends keyof Row, Row extends { amount: NumberColumn }>(table: Table<Row>, key: Key) {
  const sums = table.groupBy(key).aggregate((row) => ({ whole: row.amount.sum() }));
  return table.join(sums, key, (row, sum) => ({ ...row, share: row.amount.div(sum.whole) }));
}
withShare(orders, "status").filter((row) => row.share.gt(row.id));

function doubled<Row extends { amount: NumberColumn }>(table: Table<Row>, others: Table<Row>[]) {
  return table
    .unionAll(table.filter((row) => row.amount.gt(0)))
    .unionAll(...others)
    .except(table)
    .filter((row) => row.amount.gt(0));
}
doubled(orders, [orders]).filter((row) => row.is_gift);
["paid", "new"]
  .map((status) => orders.filter((row) => row.status.eq(status)))
  .reduce((all, next) => all.unionAll(next))
  .filter((row) => row.is_gift);

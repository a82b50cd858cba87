import type { Table } from "./api/table.ts";
import { textOf } from "./arguments.ts";
import { toColumn } from "./columns/column.ts";
import { TableHandle } from "./handles.ts";
import { checkChain } from "./limits.ts";
import { installMethods, rejecting } from "./members.ts";
import { reject } from "./mistake.ts";
import { asOfJoin } from "./steps/as-of.ts";
import { comment, drop, mutate, rename, select } from "./steps/columns.ts";
import { lateralJoin } from "./steps/correlated.ts";
import { dateSpine, unnest } from "./steps/expand.ts";
import { cube, type Grouping, groupBy, groupingSets, rollup } from "./steps/groupings.ts";
import { aggregateBy, pivot, scalar } from "./steps/groups.ts";
import { newerThan } from "./steps/incremental.ts";
import { join, semiJoin } from "./steps/joins.ts";
import { recurse } from "./steps/recursion.ts";
import { distinct, filterRows, firstPer, limit, orderBy } from "./steps/rows.ts";
import { setOperation, unpivot } from "./steps/sets.ts";
import type { Relation } from "./tree/relation.ts";

type Step = (from: Relation, ...args: unknown[]) => Relation;
type OtherMembers = "~row" | "columns" | "groupBy" | "rollup" | "cube" | "groupingSets" | "scalar" | "pipe";

const STEPS: Record<Exclude<keyof Table<object>, OtherMembers>, Step> = {
  select,
  mutate,
  drop,
  rename,
  filter: filterRows,
  distinct,
  orderBy,
  limit,
  firstPer,
  aggregate: (from, build) => aggregateBy(from, [], build),
  pivot,
  unpivot,
  unnest,
  dateSpine,
  newerThan,
  as: (from, name) => ({ ...from, name: textOf(name, "The name of a step") }),
  comment,
  join: (from, other, on, build) => join("inner", from, other, on, build),
  leftJoin: (from, other, on, build) => join("left", from, other, on, build),
  fullJoin: (from, other, on, build) => join("full", from, other, on, build),
  crossJoin: (from, other, build) => join("cross", from, other, undefined, build),
  asOfJoin,
  lateralJoin: (from, rowsFor, build) => lateralJoin("inner", from, rowsFor, build),
  leftLateralJoin: (from, rowsFor, build) => lateralJoin("left", from, rowsFor, build),
  recurse: (from, build) => recurse(from, build, toTable),
  semiJoin: (from, other, on) => semiJoin(false, from, other, on),
  antiJoin: (from, other, on) => semiJoin(true, from, other, on),
  unionAll: (from, ...others) => setOperation("unionAll", from, others),
  union: (from, ...others) => setOperation("union", from, others),
  intersect: (from, ...others) => setOperation("intersect", from, others),
  except: (from, ...others) => setOperation("except", from, others),
};

const HINTS = {
  where: "Write filter(row => ...).",
  having: "Write filter(row => ...) after aggregate().",
  qualify: "Write filter(row => ...), which can hold a window, or firstPer().",
  filter: "Join conditions with and(), as in row => row.a.gt(0).and(row.b.gt(0)).",
  distinct: "Select the columns first, or use firstPer() to keep one row for each key.",
  innerJoin: "Write join().",
  rightJoin: "Swap the tables, and write leftJoin().",
  group_by: "Write groupBy().",
  agg: "Write aggregate().",
  map: "Write select(row => ({ ... })) or mutate(row => ({ ... })).",
  sort: "Write orderBy(row => [...]).",
  count: "Write aggregate(() => ({ rows: count() })), or scalar(() => count()).",
  config: "Put config() after the closing parenthesis of model(...).",
};

/** What `groupBy` gives. */
export class Groups {
  static {
    const explain = (key: string): never =>
      reject(`groupBy() is not a table yet, and has no "${key}".`, "Add .aggregate(row => ({ rows: count() })).");
    Object.setPrototypeOf(Groups.prototype, rejecting({}, explain));
  }

  constructor(readonly aggregate: (build: unknown) => unknown) {}
}

function groupsOf({ from, keys, sets }: Grouping): Groups {
  return new Groups((build) => toTable(aggregateBy(from, keys, build, sets)));
}

class AnyTable extends TableHandle {
  static {
    installMethods<Relation>(AnyTable.prototype, {
      noun: "A table",
      methods: STEPS,
      variadic: ["select", "drop", "unionAll", "union", "intersect", "except"],
      hints: HINTS,
      fallback: "Columns are reached in a step's function, as in table.filter(row => row.id.gt(0)).",
      invoke: ({ relation }: TableHandle, step, args) => toTable(step(relation, ...args) as Relation),
    });
  }

  get columns(): string[] {
    return this.relation.columns.map(({ name }) => name);
  }

  groupBy(...keys: unknown[]): Groups {
    return groupsOf(groupBy(this.relation, keys));
  }

  rollup(...keys: unknown[]): Groups {
    return groupsOf(rollup(this.relation, keys));
  }

  cube(...keys: unknown[]): Groups {
    return groupsOf(cube(this.relation, keys));
  }

  groupingSets(...sets: unknown[]): Groups {
    return groupsOf(groupingSets(this.relation, sets));
  }

  scalar(build: unknown): unknown {
    return toColumn(scalar(this.relation, build));
  }

  pipe(helper: (table: this) => unknown): unknown {
    return helper(this);
  }
}

/** The table that model code sees for a step. `View` is its type in api/. */
export function toTable<View = TableHandle>(relation: Relation): View {
  checkChain(relation);
  return new AnyTable(relation) as View;
}

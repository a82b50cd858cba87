// Warehouses run few correlated subqueries, and some once for each row. So steps that read an outer row become steps
// over all outer rows at once, with key columns that say which outer rows each of their rows belongs to.
import type { Field } from "../../analysis/data-type.ts";
import { sortKey } from "../expressions/aggregates.ts";
import { allOf, call } from "../expressions/calls.ts";
import { compare } from "../expressions/comparisons.ts";
import { constant } from "../expressions/literals.ts";
import { requireComparable } from "../expressions/operands.ts";
import { apply, windowFunction } from "../expressions/windows.ts";
import { reject } from "../mistake.ts";
import type { Expression, NamedExpression, OuterColumn } from "../tree/expression.ts";
import type { Filter, Group, Join, Relation, Sort } from "../tree/relation.ts";
import {
  conjuncts,
  expressionsOf,
  isAggregate,
  isRawWindow,
  mapOperands,
  nodesIn,
  parentsOf,
  someNode,
  stepsOf,
  subqueriesOf,
} from "../tree/walk.ts";
import { fieldsOf, reference } from "./fields.ts";
import { group } from "./groups.ts";
import { extend, filter, freeColumnName, narrow, passThrough, project } from "./project.ts";

interface Key extends Field {
  /** What it equals in the outer row. */
  readonly outer: Expression;
}

interface Keyed {
  readonly rows: Relation;
  readonly keys: readonly Key[];
}

type Resolve = (column: OuterColumn) => Expression;

function joinOf(
  how: Join["how"],
  left: Relation,
  right: Relation,
  on: Expression | undefined,
  added: readonly NamedExpression[],
): Relation {
  const select = [...left.columns.map((field) => ({ name: field.name, value: reference(field, "left") })), ...added];
  return { kind: "join", how, left, right, on, select, columns: fieldsOf(select) };
}

/** The steps up to `last`, some of which read the row of `outer`. */
export class Correlation {
  readonly #row: object;
  readonly #taken: { readonly name: string }[];
  readonly #correlated = new Set<Relation>();
  /** The different values of the outer columns. It is needed unless filters only equate them with inner ones. */
  readonly #domain: Keyed | undefined;

  /** `joined` is `outer` with the columns that were joined to it so far. */
  constructor(last: Relation, joined: Relation, outer: Relation, row: object, endsInScalar: boolean) {
    this.#row = row;
    const steps = stepsOf(last);
    this.#taken = [joined, ...steps].flatMap(({ columns }) => columns);
    for (const step of steps) {
      const isAbove = [...parentsOf(step), ...subqueriesOf(step)].some((parent) => this.#correlated.has(parent));
      if (isAbove || expressionsOf(step).some((node) => this.#reads(node))) this.#correlated.add(step);
    }
    const needsDomain = (step: Relation): boolean => {
      if (step.kind === "filter")
        return conjuncts(step.condition).some((test) => this.#reads(test) && !this.#equated(test));
      const isTotal = step.kind === "group" && step.keys.length === 0 && !(endsInScalar && step === last);
      return isTotal || expressionsOf(step).some((node) => this.#reads(node));
    };
    this.#domain = [...this.#correlated].some(needsDomain) ? this.#domainOf(outer) : undefined;
  }

  get isCorrelated(): boolean {
    return this.#correlated.size > 0;
  }

  /** The condition on which a left row meets its keyed rows. */
  match({ keys }: Keyed, resolve: Resolve = (column) => reference(column, "left")): Expression {
    return allOf(
      keys.map((key) => {
        const sides = [this.#resolved(key.outer, resolve), reference(key, "right")];
        return this.#domain ? call("not", [compare("isDistinctFrom", sides)]) : compare("eq", sides);
      }),
    );
  }

  /** Adds the columns of a step with no keys to each row of `left`. With no rows, counts give 0 and the rest NULL. */
  joinTotals(
    left: Relation,
    step: Group,
    names: readonly string[],
    resolve: Resolve = (column) => reference(column, "left"),
  ): Relation {
    const below = this.#below(step);
    const parts: NamedExpression[] = [];
    const outside = (node: Expression): Expression => {
      if (!isAggregate(node)) return this.#isOuter(node) ? resolve(node) : mapOperands(node, outside);
      if (node.kind !== "aggregate") this.#refuse("an aggregate in raw SQL or a macro", step);
      const part = {
        name: this.#freeName(`${node.name.replace(/[A-Z].*/, "")}_value`),
        value: this.#inside(node, below),
      };
      parts.push(part);
      const value = reference({ name: part.name, type: node.type }, "right");
      return node.name.startsWith("count") ? call("coalesce", [value, constant(0)]) : value;
    };
    const added = step.aggregates.map(({ value }, index) => ({ name: names[index] ?? "", value: outside(value) }));
    return joinOf("left", left, group(below.rows, below.keys, parts, "scalar()"), this.match(below, resolve), added);
  }

  keyed(step: Relation): Keyed {
    if (!this.#correlated.has(step)) return { rows: step, keys: [] };
    const { rows, keys } = this.#rewrite(step);
    const { name = rows.name, comment = rows.comment } = step;
    return { rows: { ...rows, name, comment }, keys };
  }

  #rewrite(step: Relation): Keyed {
    if (step.kind === "group" && step.keys.length === 0 && this.#domain) {
      const { rows, keys } = this.#domain;
      const names = step.columns.map(({ name }) => name);
      return { rows: this.joinTotals(rows, step, names, (column) => reference(this.#keyOf(column), "left")), keys };
    }
    const below = this.#below(step);
    const { rows, keys } = below;
    const inside = (columns: readonly NamedExpression[]): NamedExpression[] =>
      columns.map(({ name, value }) => ({ name, value: this.#inside(value, below) }));
    if (step.kind === "filter") return this.#filtered(step, below);
    if (step.kind === "sort") return { rows: this.#limited(step, below), keys };
    if (step.kind === "project")
      return { rows: project(rows, [...inside(step.select), ...passThrough(keys)], "This step"), keys };
    if (step.kind === "distinct") return { rows: { ...step, from: rows, columns: rows.columns }, keys };
    if (step.kind === "semiJoin") return { rows: { ...step, left: rows, columns: rows.columns }, keys };
    if (step.kind === "group" && step.sets === undefined) {
      return {
        rows: group(
          rows,
          [...step.columns.slice(0, step.keys.length), ...keys],
          inside(step.aggregates),
          "aggregate()",
        ),
        keys,
      };
    }
    if (step.kind !== "join" || step.how === "full") this.#refuse("this kind of step", step);
    const select = [...step.select, ...keys.map((key) => ({ name: key.name, value: reference(key, "left") }))];
    return { rows: { ...step, left: rows, select, columns: fieldsOf(select) }, keys };
  }

  /** The step's first parent, with the keys that the step needs. */
  #below(step: Relation): Keyed {
    const [parent = step, ...others] = parentsOf(step);
    if ([...others, ...subqueriesOf(step)].some((other) => this.#correlated.has(other))) {
      this.#refuse("a union, the right side of a join or a further scalar()", step);
    }
    const below = this.keyed(parent);
    if (below.keys.length > 0 || this.#domain === undefined) return below;
    const { rows, keys } = this.#domain;
    const added = keys.map((key) => ({ name: key.name, value: reference(key, "right") }));
    return { rows: joinOf("cross", parent, rows, undefined, added), keys };
  }

  #filtered({ condition }: Filter, below: Keyed): Keyed {
    if (this.#domain) return { ...below, rows: filter(below.rows, this.#inside(condition, below)) };
    const tests = conjuncts(condition);
    const own = tests.filter((test) => !this.#reads(test));
    const added = tests.flatMap((test) => {
      const [value, outer] = this.#equated(test) ?? [];
      if (!value || !outer) return [];
      return {
        name: this.#freeName(`outer_${outer.kind === "outer" ? outer.name : "key"}`),
        type: value.type,
        value,
        outer,
      };
    });
    const rows = own.length > 0 ? filter(below.rows, allOf(own)) : below.rows;
    const keys = added.map(({ name, type, outer }) => ({ name, type, outer }));
    return {
      rows: extend(
        rows,
        added.map(({ name, value }) => ({ name, value })),
        "keyed",
      ),
      keys: [...below.keys, ...keys],
    };
  }

  #limited({ keys, limit }: Sort, below: Keyed): Relation {
    if (limit === undefined) return below.rows;
    const orderBy = keys.length > 0 ? keys : below.keys.map((key) => sortKey(reference(key)));
    const value = this.#inside(apply(windowFunction("rowNumber", []), { partitionBy: [], orderBy }), below);
    const place = { name: this.#freeName("row_num"), type: value.type };
    const ranked = extend(below.rows, [{ name: place.name, value }], "ranked");
    return narrow(filter(ranked, call("lte", [reference(place), constant(limit)])), below.rows.columns);
  }

  #domainOf(outer: Relation): Keyed {
    const used = [...this.#correlated]
      .flatMap(expressionsOf)
      .flatMap(nodesIn)
      .filter((node) => this.#isOuter(node));
    const columns = [...new Map(used.map((column) => [column.name, column])).values()];
    const keys = columns.map((column) => ({
      name: this.#freeName(`outer_${column.name}`),
      type: column.type,
      outer: column,
    }));
    const select = keys.map((key) => ({
      name: key.name,
      value: requireComparable(reference(key.outer), "A correlated step"),
    }));
    const from = project(outer, select, "This step");
    return { rows: { kind: "distinct", from, columns: from.columns }, keys };
  }

  /** The expression over the rows of all outer rows. */
  #inside(node: Expression, below: Keyed): Expression {
    if (this.#isOuter(node)) return reference(this.#keyOf(node));
    if (isRawWindow(node)) this.#refuse("a window in raw SQL", node);
    const inner = mapOperands(node, (operand) => this.#inside(operand, below));
    if (inner.kind !== "window") return inner;
    return { ...inner, partitionBy: [...below.keys.map((key) => reference(key)), ...inner.partitionBy] };
  }

  /** The inner and the outer side, where the test is an equality between the two. */
  #equated(test: Expression): readonly Expression[] | undefined {
    if (test.kind !== "call" || test.name !== "eq") return undefined;
    const hasColumn = (side: Expression): boolean => someNode(side, ({ kind }) => kind === "column");
    const inner = test.args.find((side) => hasColumn(side) && !this.#reads(side));
    const outer = test.args.find((side) => !hasColumn(side) && this.#reads(side));
    return inner && outer && [inner, outer];
  }

  #resolved(node: Expression, resolve: Resolve): Expression {
    return this.#isOuter(node) ? resolve(node) : mapOperands(node, (operand) => this.#resolved(operand, resolve));
  }

  #keyOf(column: OuterColumn): Field {
    return this.#domain?.keys.find(({ outer }) => outer.kind === "outer" && outer.name === column.name) ?? column;
  }

  #isOuter(node: Expression): node is OuterColumn {
    return node.kind === "outer" && node.row === this.#row;
  }

  #reads(node: Expression): boolean {
    return someNode(node, (each) => this.#isOuter(each));
  }

  #freeName(wanted: string): string {
    const name = freeColumnName(wanted.slice(0, 56), this.#taken);
    this.#taken.push({ name });
    return name;
  }

  #refuse(what: string, { origin }: Relation | Expression): never {
    return reject(
      `Steps that read the outer row cannot go on to ${what}.`,
      "Do that part first, and filter on the outer row afterwards. Or join the two tables.",
      origin,
    );
  }
}

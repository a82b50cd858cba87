import type { Expression, NamedExpression } from "../../language/tree/expression.ts";
import type { InputRelation, Relation } from "../../language/tree/relation.ts";
import { mapOperands, parentsOf } from "../../language/tree/walk.ts";
import type { QueryRules } from "../dialects/dialect.ts";
import { hasRawSubquery, mentionedColumns } from "./foreign-sql.ts";
import { isBare, isClosed, isSound } from "./merging.ts";
import { findNeeds, type Need } from "./needs.ts";
import { columnNames, type Select, type Subquery, selectFrom, type Table } from "./query.ts";

/** What the plans of single steps share. A step is planned once, into a select that the next may add to. */
export class Planner {
  readonly rules: QueryRules;
  /** The table of each recursion, by its `loop`. */
  readonly loops = new Map<object, Table>();
  readonly #planStep: (step: Relation, planner: Planner) => Select;
  readonly #last: Relation;
  readonly #needs: ReadonlyMap<Relation, Need>;
  readonly #tables = new Map<Relation, Table>();
  readonly #imports = new Map<InputRelation, Table>();
  readonly #subqueries = new Map<Relation, Select>();

  constructor(last: Relation, rules: QueryRules, planStep: (step: Relation, planner: Planner) => Select) {
    this.#planStep = planStep;
    this.rules = rules;
    this.#last = last;
    this.#needs = findNeeds(last);
  }

  need(step: Relation): Need {
    const need = this.#needs.get(step);
    if (need === undefined) throw new Error(`Nothing reads this ${step.kind} step.`);
    return need;
  }

  wanted<Column extends { readonly name: string }>(step: Relation, columns: readonly Column[]): Column[] {
    const { wanted } = this.need(step);
    return columns.filter(({ name }) => wanted.has(name));
  }

  /** Whether only changes of columns come after the step. */
  endsModel(step: Relation): boolean {
    let last = this.#last;
    while (last !== step && last.kind === "project") last = last.from;
    return last === step;
  }

  /** Whether the step must stay a table of its own. */
  standsAlone(step: Relation): boolean {
    return step.name !== undefined || step.comment !== undefined || this.need(step).readers > 1;
  }

  /** The select of one of the step's parents, in which the step's raw SQL means what it says. */
  parent(step: Relation, index: number = 0): Select {
    const { reads, expressions } = this.need(step);
    const select = this.#read(parentsOf(step)[index] as Relation, reads[index]);
    const isRenamed = (name: string): boolean =>
      select.joins.length > 0 ||
      select.items.some((item) => item.name === name && (item.value.kind !== "column" || item.value.name !== name));
    const needsAlias = select.from?.kind !== "table" && expressions.some(hasRawSubquery);
    // planProject closes such a select itself, and keeps its order.
    if (step.kind !== "project" && isClosed(select)) return this.wrap(select);
    return needsAlias || mentionedColumns(expressions, select.items).some(isRenamed) ? this.wrap(select) : select;
  }

  #read(step: Relation, names?: ReadonlySet<string>): Select {
    const columns = step.columns.filter(({ name }) => names?.has(name) ?? true);
    if (step.kind === "input") return selectFrom({ kind: "input", input: step }, columns, inputSubject(step));
    if (!this.standsAlone(step)) return this.#planStep(step, this);
    const table = this.#tables.get(step) ?? this.table(this.#planStep(step, this), step.name, step.comment);
    this.#tables.set(step, table);
    return readTable(table, columns);
  }

  table(select: Select, name?: string, comment?: string): Table {
    const { from } = select;
    const addsNothing = (table: Partial<Table>): boolean =>
      isBare(select) && (name ?? table.name) === table.name && (comment ?? table.comment) === table.comment;
    if (from?.kind === "table" && addsNothing(from.table)) return from.table;
    if (from?.kind === "input" && addsNothing({})) return this.#import(from.input, select);
    return { name, comment, query: select.limit === undefined ? { ...select, orderBy: [] } : select };
  }

  #import(input: InputRelation, select: Select): Table {
    const table = this.#imports.get(input) ?? { query: select };
    const names = [...columnNames(table.query), ...columnNames(select)];
    table.query = this.#read(input, new Set(names));
    this.#imports.set(input, table);
    return table;
  }

  /** Closes the select, and starts a new one from it. */
  wrap(select: Select): Select {
    return readTable(
      this.table(select),
      select.items.map(({ name, value }) => ({ name, type: value.type })),
    );
  }

  /** Adds to the select where `fits` holds and the result is sound, and otherwise to a new one. */
  extend(
    select: Select,
    fits: boolean,
    add: (select: Select) => Select,
    next: () => Select = () => this.wrap(select),
  ): Select {
    const merged = fits ? add(select) : undefined;
    return merged !== undefined && isSound(merged) ? merged : add(next());
  }

  /** Leaves out the columns that only the step itself read, where that changes nothing else. */
  narrow(step: Relation, select: Select): Select {
    const narrowed = { ...select, items: this.wanted(step, select.items) };
    return select.distinct || !isSound(narrowed) ? select : narrowed;
  }

  /** The step's expression in terms of the sources of its parents' selects. */
  bind(step: Relation, expression: Expression, left: Select, right?: Select): Expression {
    const rewrite = (node: Expression): Expression => {
      if (node.kind === "column") return itemNamed(node.side === "right" && right ? right : left, node.name).value;
      if (node.kind !== "scalar") return mapOperands(node, rewrite);
      const select = this.#subqueries.get(node.relation) ?? this.#read(node.relation);
      this.#subqueries.set(node.relation, select);
      const subquery: Subquery = { ...node, select };
      return subquery;
    };
    const bound = rewrite(expression);
    return expression.kind === "column" || bound.origin !== undefined ? bound : { ...bound, origin: step.origin };
  }
}

export function itemNamed({ items }: Select, name: string): NamedExpression {
  const item = items.find((candidate) => candidate.name === name);
  if (item === undefined) throw new Error(`The plan has lost the column ${name}.`);
  return item;
}

export function readTable(table: Table, columns: Parameters<typeof selectFrom>[1]): Select {
  return selectFrom({ kind: "table", table }, columns, table.name ?? table.query.subject);
}

export function inputSubject({ name, target }: InputRelation): string {
  return name ?? (target.kind === "ref" ? target.name : target.kind === "source" ? target.table : "existing");
}

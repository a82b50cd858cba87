// What model code holds at run time. The types in api/ are its view of these.
import { type Built, expectUse } from "./guards/built.ts";
import type { Expression, SortKey } from "./tree/expression.ts";
import type { JinjaValue } from "./tree/jinja.ts";
import type { Relation } from "./tree/relation.ts";

export class ColumnHandle {
  readonly built: Built<Expression>;

  constructor(node: Expression) {
    this.built = { value: node, isUsed: false };
    if (node.type.kind === "boolean" && node.kind !== "column" && node.kind !== "literal") expectUse(this.built);
  }

  /** To read it is to use the column. */
  get node(): Expression {
    this.built.isUsed = true;
    return this.built.value;
  }
}

export class SortHandle {
  constructor(readonly key: SortKey) {}
}

export class JinjaHandle {
  constructor(readonly value: JinjaValue) {}
}

export class TableHandle {
  readonly built: Built<Relation>;

  constructor(relation: Relation) {
    this.built = { value: relation, isUsed: false };
    if (relation.kind !== "input") expectUse(this.built);
  }

  /** To read it is to use the step. */
  get relation(): Relation {
    this.built.isUsed = true;
    return this.built.value;
  }
}

/** The model's own table, on an incremental run. */
export class ExistingHandle {
  constructor(readonly relation: Relation) {}
}

export class NativeType {
  constructor(readonly native: string) {}
}

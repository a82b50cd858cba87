import type { Expression } from "./tree/expression.ts";
import type { InputColumn, InputTarget, Relation } from "./tree/relation.ts";
import { expressionsOf, leavesOf, operandsOf, parentsOf, stepsOf } from "./tree/walk.ts";

export interface SourceColumn {
  readonly target: InputTarget;
  readonly column: InputColumn;
}

interface Lineage {
  /** For each output column, the input columns that its value is computed from, a window's keys included. */
  readonly columns: readonly { readonly name: string; readonly from: readonly SourceColumn[] }[];
  /** Those, and every input column that is computed with or decides the rows: in a filter, join, group or order. */
  readonly reads: readonly SourceColumn[];
}

type Sources = readonly SourceColumn[];

function unique(sources: Sources): SourceColumn[] {
  return [...new Set(sources)];
}

/** Follows columns forward through steps, each of which comes after all that it reads. */
class Tracer {
  readonly reads = new Set<SourceColumn>();
  private readonly known = new Map<string, SourceColumn>();
  private readonly traced = new Map<Relation, ReadonlyMap<string, Sources>>();

  private readonly recursions = new Map<object, Relation>();

  trace(step: Relation): void {
    if (step.kind === "set" && step.loop) this.recursions.set(step.loop, step);
    const computed = expressionsOf(step).filter((node) => node.kind !== "column" || !("select" in step));
    const used = [...computed.flatMap((node) => this.ofNode(node, step)), ...this.deciding(step)];
    for (const source of used) this.reads.add(source);
    this.traced.set(
      step,
      new Map(step.columns.map(({ name }, index) => [name, unique(this.ofOutput(step, name, index))])),
    );
  }

  ofColumn(step: Relation | undefined, name: string): Sources {
    return (step && this.traced.get(step)?.get(name)) ?? [];
  }

  private ofAll(step: Relation): Sources {
    return step.columns.flatMap(({ name }) => this.ofColumn(step, name));
  }

  /** One object for a column, however often its table is an input. */
  private source(target: InputTarget, column: InputColumn): SourceColumn {
    const key = JSON.stringify([target, column.name]);
    const source = this.known.get(key) ?? { target, column };
    this.known.set(key, source);
    return source;
  }

  private ofNode(node: Expression, step: Relation): Sources {
    if (node.kind === "column") return this.ofColumn(parentsOf(step)[node.side === "right" ? 1 : 0], node.name);
    if (node.kind === "scalar") return this.ofAll(node.relation);
    // A macro may read any column of a table that it is given.
    const given = (node.kind === "jinja" ? leavesOf(node.value) : []).flatMap((leaf) =>
      leaf.kind === "relation" ? leaf.columns.map((column) => this.source(leaf.target, column)) : [],
    );
    return [...given, ...operandsOf(node).flatMap((operand) => this.ofNode(operand, step))];
  }

  private deciding(step: Relation): Sources {
    if (step.kind === "group") return step.keys.flatMap((name) => this.ofColumn(step.from, name));
    const comparesAll =
      step.kind === "distinct" || step.kind === "rawTable" || (step.kind === "set" && step.operator !== "unionAll");
    return comparesAll ? parentsOf(step).flatMap((parent) => this.ofAll(parent)) : [];
  }

  private ofOutput(step: Relation, name: string, index: number): Sources {
    const ofValue = (node: Expression | undefined): Sources => (node ? this.ofNode(node, step) : []);
    switch (step.kind) {
      case "input":
        return step.columns.slice(index, index + 1).map((column) => this.source(step.target, column));
      case "project":
      case "join":
        return ofValue(step.select[index]?.value);
      case "group":
        return index < step.keys.length
          ? this.ofColumn(step.from, name)
          : ofValue(step.aggregates[index - step.keys.length]?.value);
      case "unnest":
      case "series":
        return index < step.from.columns.length ? this.ofColumn(step.from, name) : ofValue(expressionsOf(step)[0]);
      case "set":
        return step.operands
          .slice(0, step.operator === "except" ? 1 : undefined)
          .flatMap((operand) => this.ofColumn(operand, name));
      case "previous":
        return this.ofColumn(this.recursions.get(step.loop), name);
      case "rawTable":
        // Raw SQL may read anything that it is given.
        return [...this.deciding(step), ...expressionsOf(step).flatMap(ofValue)];
      default:
        return this.ofColumn(parentsOf(step)[0], name);
    }
  }
}

/** Takes the last step of each branch of one model: each of its full and incremental runs. */
export function lineageOf(branches: readonly Relation[]): Lineage {
  const tracer = new Tracer();
  const steps = [...new Set(branches.flatMap(stepsOf))];
  // In a recursion, each round can carry a source on to one more column.
  const rounds = steps.reduce((sum, step) => sum + (step.kind === "previous" ? step.columns.length : 0), 1);
  for (let round = 0; round < rounds; round++) for (const step of steps) tracer.trace(step);
  const columns = (branches[0]?.columns ?? []).map(({ name }) => ({
    name,
    from: unique(branches.flatMap((branch) => tracer.ofColumn(branch, name))),
  }));
  return { columns, reads: unique([...columns.flatMap(({ from }) => from), ...tracer.reads]) };
}

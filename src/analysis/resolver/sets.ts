import { plural } from "../../diagnostics/wording.ts";
import type { Query, SetArm } from "../tree.ts";
import type { Findings } from "./findings.ts";
import {
  type Column,
  columnOf,
  keyOf,
  type Lineage,
  type Relation,
  type Shape,
  UNKNOWN,
  type Unlisted,
  Usage,
  unlistedOf,
} from "./relation.ts";
import { commonShape } from "./types.ts";

/** One column of a set operation, while its arms come in. */
interface Gathered {
  readonly first: Column;
  readonly usage: Usage;
  readonly shapes: Shape[];
}

/** A union, intersection or difference, which takes one arm after another. */
export class SetColumns {
  private readonly findings: Findings;
  private readonly first: Relation;
  private columns: Gathered[];
  private readonly unlisted: Unlisted[];
  /** All that the arms read whose columns cannot be told apart. Any column may come from it. */
  private readonly unplaced = new Usage();
  private isPlaced = true;
  private readonly rows = new Usage();
  private readonly stars: Set<string>;
  private comparesRows = false;
  private arms = 0;

  constructor(first: Relation, findings: Findings) {
    this.findings = findings;
    this.first = first;
    this.columns = first.columns.map((column) => gather(column));
    this.unlisted = [...first.unlisted];
    this.stars = new Set(first.stars);
    this.rows.add(first.rows);
  }

  add({ operator, keepsAll, byName, query }: SetArm, relation: Relation): void {
    const { findings } = this;
    this.arms += 1;
    findings.count(relation.columns.length, query);
    this.rows.note(findings.cursor.spelling(operator.from, operator.to)).add(relation.rows);
    this.comparesRows ||= !keepsAll;
    for (const table of relation.stars) this.stars.add(table);
    if (byName !== undefined) this.addByName(relation, byName);
    else if (relation.unlisted.length > 0 || this.first.unlisted.length > 0) this.addUnplaced(relation);
    else this.addByPlace(relation, query);
  }

  result(): Relation {
    const { findings } = this;
    findings.dependsOnList(this.stars);
    // The places of the first arm's columns decide what they are joined by.
    this.unplaced.note(this.first.columns.map(({ name }) => name).join());
    const unplaced: Lineage = { ...this.unplaced.lineage(), exact: false };
    const columns = this.columns.map(({ first, usage, shapes }) => {
      if (!this.isPlaced) usage.add(unplaced);
      const shape = this.isPlaced ? commonShape(shapes, findings) : UNKNOWN;
      return { ...columnOf(first.name, usage.lineage(), shape, first.span), isHearsay: first.isHearsay };
    });
    const isOpen = this.unlisted.length > 0 && !this.isPlaced;
    const output = {
      columns,
      unlisted: isOpen ? [...this.unlisted, unlistedOf(unplaced)] : this.unlisted,
      stars: this.stars,
    };
    if (this.comparesRows) findings.readAll(output, this.rows);
    return { ...output, rows: this.rows.lineage() };
  }

  private addUnplaced(relation: Relation): void {
    this.isPlaced = false;
    this.findings.checked = false;
    this.findings.readAll(relation, this.unplaced);
  }

  private addByPlace(relation: Relation, query: Query): void {
    const { findings, columns } = this;
    if (relation.columns.length !== columns.length) {
      const cause = `This select gives ${plural(relation.columns.length, "column")}, and the one before it ${columns.length}.`;
      findings.mistake("unequal-widths", true, cause, this.explainWidths(relation), findings.cursor.spanOf(query));
      this.isPlaced = false;
      findings.readAll(relation, this.unplaced);
      return;
    }
    for (const [index, column] of relation.columns.entries()) {
      const { usage, shapes } = columns[index] as Gathered;
      usage.add(column);
      shapes.push(column.shape);
    }
    this.checkCrossing(relation, query);
  }

  private addByName(relation: Relation, kept: NonNullable<SetArm["byName"]>): void {
    const own = new Map(this.columns.map((gathered) => [keyOf(gathered.first), gathered]));
    for (const column of relation.columns) {
      const gathered = own.get(keyOf(column));
      gathered?.usage.note(`arm ${this.arms}`).add(column);
      gathered?.shapes.push(column.shape);
      if (gathered === undefined && kept === "both") this.columns.push(gather(column, `arm ${this.arms}`));
    }
    if (relation.unlisted.length > 0 || this.unlisted.length > 0) {
      this.isPlaced = false;
      this.unplaced.addAll([...this.first.unlisted, ...relation.unlisted]);
      this.unlisted.push(...relation.unlisted);
    } else if (kept === "shared") {
      const theirs = new Set(relation.columns.map(keyOf));
      this.columns = this.columns.filter(({ first }) => theirs.has(keyOf(first)));
    }
  }

  private explainWidths(relation: Relation): string {
    const [ours, theirs] = [this.columns.map(({ first }) => first), relation.columns];
    const [longer, shorter] = ours.length > theirs.length ? [ours, theirs] : [theirs, ours];
    const keys = new Set(shorter.map(keyOf));
    const extra = longer.filter((column) => !keys.has(keyOf(column)));
    const isClear =
      extra.length === longer.length - shorter.length && extra.length <= 5 && extra.every(({ name }) => name);
    if (!isClear) return "Give every select of a union the same columns, in the same order.";
    return `${longer === ours ? "This one lacks" : "Only this one has"} ${extra.map(({ name }) => name).join(", ")}.`;
  }

  /** Two names that have changed places. A union goes by place, so each lands in the other's column. */
  private checkCrossing({ columns }: Relation, query: Query): void {
    const ours = this.columns.map(({ first }) => keyOf(first));
    const theirs = columns.map(keyOf);
    if (ours.every((key, index) => key === theirs[index])) return;
    const [ourKeys, theirKeys] = [new Set(ours), new Set(theirs)];
    const index = ours.findIndex(
      (key, at) => key && theirs[at] && key !== theirs[at] && theirKeys.has(key) && ourKeys.has(theirs[at]),
    );
    const column = columns[index];
    if (column === undefined) return;
    const cause = `"${column.name}" lands in the column "${this.columns[index]?.first.name}", since a union goes by place and not by name.`;
    const span = column.span ?? this.findings.cursor.spanOf(query);
    this.findings.mistake("crossed-arms", false, cause, "Put the columns in the order of the first select.", span);
  }
}

function gather(first: Column, note: string = ""): Gathered {
  return { first, usage: new Usage().note(note).add(first), shapes: [first.shape] };
}

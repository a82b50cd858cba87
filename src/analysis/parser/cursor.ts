import type { Name, Span } from "../analysis.ts";
import { MAX_NESTING, tooDeep, Unreadable } from "../limits.ts";
import type { Feature, Syntax } from "../syntax.ts";
import { type Token, tokenize } from "../tokens.ts";
import type { Node, TableOption } from "../tree.ts";

const OPENERS: ReadonlySet<string> = new Set("([{");
const CLOSERS: ReadonlySet<string> = new Set(")]}");
const MOST_SHOWN = 30;

/** A place in the tokens of one text. The parser never goes back, so its time is linear. */
export class Cursor {
  readonly sql: string;
  readonly syntax: Syntax;
  readonly tokens: readonly Token[];
  /** They can stand in many places, and no name depends on them, so they are kept beside the tree. */
  readonly tableOptions: TableOption[] = [];
  at = 0;
  private depth = 0;
  private readonly closers: Int32Array;
  /** 1 for each word whose case matters. */
  private readonly cased: Uint8Array;

  constructor(sql: string, syntax: Syntax) {
    this.sql = sql;
    this.syntax = syntax;
    this.tokens = tokenize(sql, syntax);
    this.cased = new Uint8Array(this.tokens.length);
    this.closers = new Int32Array(this.tokens.length).fill(this.tokens.length - 1);
    const open: number[] = [];
    this.tokens.forEach(({ key }, index) => {
      if (OPENERS.has(key)) open.push(index);
      else if (CLOSERS.has(key) && open.length > 0) this.closers[open.pop() as number] = index;
    });
  }

  has(feature: Feature): boolean {
    return this.syntax.features.has(feature);
  }

  peek(ahead: number = 0): Token {
    return this.tokens[Math.min(this.at + ahead, this.tokens.length - 1)] as Token;
  }

  key(ahead: number = 0): string {
    return this.peek(ahead).key;
  }

  /** How far ahead the token is that follows the brackets which open at `ahead`. */
  afterBrackets(ahead: number = 0): number {
    return (this.closers[this.at + ahead] ?? this.tokens.length) + 1 - this.at;
  }

  next(): Token {
    const token = this.peek();
    if (token.kind === "end" || token.kind === "broken") this.fail();
    this.at += 1;
    return token;
  }

  is(first: string, second?: string, third?: string): boolean {
    return (
      this.key() === first &&
      (second === undefined || this.key(1) === second) &&
      (third === undefined || this.key(2) === third)
    );
  }

  /** Steps over these keywords or symbols, if they all come next. */
  accept(first: string, second?: string, third?: string): boolean {
    if (!this.is(first, second, third)) return false;
    this.at += second === undefined ? 1 : third === undefined ? 2 : 3;
    return true;
  }

  acceptOneOf(...keys: string[]): string | undefined {
    return keys.includes(this.key()) ? this.next().key : undefined;
  }

  expect(first: string, second?: string): void {
    if (!this.accept(first, second)) this.fail();
  }

  skipBrackets(): void {
    if (!OPENERS.has(this.key())) this.fail();
    this.at += this.afterBrackets() - 1;
    this.next();
  }

  isName(ahead: number = 0): boolean {
    const { kind } = this.peek(ahead);
    return kind === "word" || kind === "quoted";
  }

  name(): Name {
    if (!this.isName()) this.fail();
    if (this.syntax.fold === undefined) this.keepCase(this.at);
    const { text, kind, start, end } = this.next();
    return { text, quoted: kind === "quoted", start, end };
  }

  /** `(a, b)` */
  names(): Name[] {
    return this.inBrackets(() => this.list(() => this.name()));
  }

  keepCase(index: number, matters: boolean = true): void {
    this.cased[index] = Number(matters);
  }

  list<T>(parse: () => T): T[] {
    const items = [parse()];
    while (this.accept(",") && !(this.has("trailing commas") && this.endsList())) items.push(parse());
    return items;
  }

  inBrackets<T>(parse: () => T): T {
    this.expect("(");
    const inside = parse();
    this.expect(")");
    return inside;
  }

  enter(): void {
    this.depth += 1;
    if (this.depth > MAX_NESTING) throw tooDeep(this.peek());
  }

  leave<T>(result: T): T {
    this.depth -= 1;
    return result;
  }

  /** Goes to the start of another statement. */
  restartAt(index: number): void {
    [this.at, this.depth] = [index, 0];
  }

  /** The reason never quotes a text or a number, which could be a secret. */
  fail(): never {
    const token = this.peek();
    const reasons = {
      end: "it ends too soon",
      broken: "a quote or a comment is never closed",
      text: "a text stands where dbt-ts expects none",
      number: "a number stands where dbt-ts expects none",
    } as Partial<Record<Token["kind"], string>>;
    throw new Unreadable(reasons[token.kind] ?? `dbt-ts cannot read it at "${token.text.slice(0, MOST_SHOWN)}"`, token);
  }

  spanOf({ from, to }: Node): Span {
    const start = (this.tokens[from] as Token).start;
    return { start, end: to > from ? (this.tokens[to - 1] as Token).end : start };
  }

  sqlOf(node: Node): string {
    const { start, end } = this.spanOf(node);
    return this.sql.slice(start, end);
  }

  /** These tokens as one text, which is equal for two spellings that differ only in layout and the case of keywords. */
  spelling(from: number, to: number): string {
    let text = "";
    for (let index = from; index < to; index += 1) {
      const token = this.tokens[index] as Token;
      const spelled = token.key !== "" && !this.cased[index] ? token.key : this.sql.slice(token.start, token.end);
      text += `${token.hint}${spelled} `;
    }
    return text;
  }

  private endsList(): boolean {
    return this.peek().kind === "end" || LIST_ENDS.has(this.key()) || this.is("group", "by") || this.is("order", "by");
  }
}

const LIST_ENDS: ReadonlySet<string> = new Set(") ] } ; from where having qualify union intersect except".split(" "));

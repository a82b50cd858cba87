/** How tightly the outermost operator of a fragment binds. */
export const Binding = {
  unknown: 0,
  or: 1,
  and: 2,
  not: 3,
  comparison: 4,
  concat: 5,
  sum: 6,
  product: 7,
  sign: 8,
  atom: 9,
} as const;

/** The text of one SQL expression. */
export interface Sql {
  readonly text: string;
  readonly binding: number;
  /** The same value before a cast that only settles its type. Comparisons and other casts use this. */
  readonly uncast?: Sql;
  /** The opposite test in words of its own, which a planner knows better than `not (...)`. */
  readonly opposite?: Sql;
  /** For an instant that was made from its time in UTC: that time. */
  readonly wallClock?: Sql;
  /** Where a JSON value was read from, for a function that can go on from there in the same call. */
  readonly readFrom?: { readonly document: Sql; readonly path: readonly (string | number)[] };
}

/** An expression longer than this goes on several lines. */
const WIDTH = 88;

const OPERATORS = {
  or: Binding.or,
  and: Binding.and,
  "=": Binding.comparison,
  "<>": Binding.comparison,
  "<": Binding.comparison,
  "<=": Binding.comparison,
  ">": Binding.comparison,
  ">=": Binding.comparison,
  "||": Binding.concat,
  "+": Binding.sum,
  "-": Binding.sum,
  "*": Binding.product,
  "/": Binding.product,
  "//": Binding.product,
  "%": Binding.product,
  div: Binding.product,
} as const;

export type Operator = keyof typeof OPERATORS;

type Part = Sql | string | number;

export function indent(text: string): string {
  return `    ${text.replaceAll("\n", "\n    ")}`;
}

export function fits(text: string): boolean {
  return text.length <= WIDTH && !text.includes("\n");
}

function textOf(part: Part): string {
  return typeof part === "object" ? part.text : String(part);
}

/** Text that needs no parentheses anywhere: a name, a literal, a call. */
export function atom(text: string): Sql {
  return { text, binding: Binding.atom };
}

export function number(value: number | bigint | string): Sql {
  const text = String(value);
  return { text, binding: text.startsWith("-") ? Binding.sign : Binding.atom };
}

/** `(a, b)`, on several lines where one would be too long. */
export function list(parts: readonly Part[], before: string = "", separator: string = ","): string {
  const texts = parts.map(textOf);
  const flat = `${before}(${texts.join(`${separator} `)})`;
  return fits(flat) || texts.length === 0 ? flat : `${before}(\n${indent(texts.join(`${separator}\n`))}\n)`;
}

/** `name(a, b)` */
export function fn(name: string, ...args: readonly Part[]): Sql {
  return atom(list(args, name));
}

/** The fragment, in parentheses if it binds less tightly than `binding`. */
export function within(sql: Sql, binding: number = Binding.atom): string {
  return sql.binding >= binding ? sql.text : list([sql]);
}

export function uncast(sql: Sql): Sql {
  return sql.uncast ?? sql;
}

/** `a + b + c`, grouped from the left. */
export function chain(operator: Operator, operands: readonly Sql[]): Sql {
  const [first] = operands;
  if (first !== undefined && operands.length === 1) return first;
  const binding = OPERATORS[operator];
  const regroups = operator === "and" || operator === "or" || operator === "||";
  const texts = operands.map((operand, index) => {
    if (binding === Binding.comparison) return within(uncast(operand), binding + 1);
    if (operand.binding === binding && (regroups || index === 0)) return operand.text;
    // Engines disagree on where || ranks, and readers on where "and" does.
    if (operator === "||") return within(operand, Binding.atom);
    return within(operand, operator === "or" ? Binding.not : binding + 1);
  });
  const flat = texts.join(` ${operator} `);
  // An operand that runs over lines ends in a short one, and the next operator can follow it there.
  const staysFlat = regroups ? fits(flat) : binding === Binding.comparison || flat.split("\n").every(fits);
  return { text: staysFlat ? flat : texts.join(`\n${operator} `), binding };
}

export function infix(left: Sql, operator: Operator, right: Sql): Sql {
  return chain(operator, [left, right]);
}

/** A test in words, such as predicate`${a} like ${b}`. Fragments get parentheses where they need them. */
export function predicate(words: TemplateStringsArray, ...parts: readonly Part[]): Sql {
  const texts = parts.map((part) => (typeof part === "object" ? within(uncast(part), Binding.sum) : part));
  return { text: String.raw({ raw: words }, ...texts), binding: Binding.comparison };
}

/** An operator whose rank engines disagree on, such as operation`${a} at time zone ${b}`. */
export function operation(words: TemplateStringsArray, ...parts: readonly Part[]): Sql {
  const texts = parts.map((part) => (typeof part === "object" ? within(part) : part));
  return { text: String.raw({ raw: words }, ...texts), binding: Binding.unknown };
}

export function not(condition: Sql): Sql {
  return condition.opposite ?? { text: `not ${within(condition, Binding.atom)}`, binding: Binding.not };
}

export function negate(value: Sql): Sql {
  return { text: `-${within(value)}`, binding: Binding.sign };
}

export function cast(value: Sql, type: string, keyword: string = "cast"): Sql {
  return atom(list([uncast(value), `as ${type}`], keyword, ""));
}

/** A cast that leaves the value as it is, and is left out where the type does not matter. */
export function settle(value: Sql, type: string): Sql {
  return { text: cast(value, type).text, binding: Binding.atom, uncast: uncast(value) };
}

export function caseWhen(branches: readonly (readonly [Sql, Sql])[], otherwise?: Sql): Sql {
  const lines = branches.map(([condition, value]) => {
    const flat = `when ${condition.text} then ${value.text}`;
    if (fits(flat)) return flat;
    return `when ${indent(condition.text).trimStart()}\n${indent(`then ${value.text}`)}`;
  });
  if (otherwise !== undefined) lines.push(`else ${otherwise.text}`);
  const flat = `case ${lines.join(" ")} end`;
  return atom(branches.length === 1 && fits(flat) ? flat : `case\n${indent(lines.join("\n"))}\nend`);
}

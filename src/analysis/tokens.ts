import type { Span } from "./analysis.ts";
import type { Syntax } from "./syntax.ts";

export interface Token extends Span {
  /** `quoted` is a name in quotes. `broken` is a text, name or comment that never ends. */
  readonly kind: "word" | "quoted" | "text" | "number" | "symbol" | "broken" | "end";
  /** As it is written, but without the quotes around it, and with doubled ones made single. */
  readonly text: string;
  /** A word in lower case, or a symbol. Empty for the other kinds, so that they never pass for a keyword. */
  readonly key: string;
  /** The optimiser's hints that stand before it. They look like comments, but can change what a query does. */
  readonly hint: string;
}

const COMMENT_STARTS = "-/#";
const SPACE = /\s+/y;
const LINE = /[^\n\r]*/y;
const WORD = /[A-Za-z_$\u00a1-\ufefe][\w$\u00a1-\ufefe]*/y;
const NUMBER = /0[xX][\da-fA-F]+|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d+)(?:[eE][+-]?\d+)?(?:(?:bd|[lsydf])\b)?/iy;
const SYMBOL =
  /!~~\*?|~~\*?|!~\*?|~\*|->>?|#>>?|#-|<=>|<->|[<>!=:]=|<>|=>|\??::|\|\||\|>|&&|<<|>>|@[>@?]|<@|\?[|&]|\*\*|\/\/|\^@|./sy;
const DOLLAR_QUOTE = /\$(?:[A-Za-z_]\w{0,62})?\$/y;
const TEXT_PREFIX = /^(?:[benrx]|br|rb)$/;

function matchAt(pattern: RegExp, sql: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(sql) ? pattern.lastIndex : at;
}

/** Without comments. The last token has the kind `end`. */
export function tokenize(sql: string, syntax: Syntax): Token[] {
  const tokens: Token[] = [];
  let hint = "";
  for (let at = matchAt(SPACE, sql, 0); at < sql.length; at = matchAt(SPACE, sql, at)) {
    const start = at;
    const mayBeComment = COMMENT_STARTS.includes(sql.charAt(start));
    if (mayBeComment && syntax.lineComments.some((mark) => sql.startsWith(mark, start))) {
      at = matchAt(LINE, sql, start);
    } else if (mayBeComment && sql.startsWith("/*", start)) {
      at = endOfComment(sql, start, syntax);
      if (at > sql.length) tokens.push(brokenAt(sql, start));
      else if (sql[start + 2] === "+") hint += sql.slice(start, at);
    } else {
      const token = tokenAt(sql, start, syntax, hint);
      tokens.push(token);
      at = token.end;
      hint = "";
    }
  }
  tokens.push({ kind: "end", text: "", key: "", hint, start: sql.length, end: sql.length });
  return tokens;
}

function tokenAt(sql: string, start: number, syntax: Syntax, hint: string): Token {
  const first = sql.charAt(start);
  if (first === "$" && syntax.features.has("dollar quotes")) {
    const mark = sql.slice(start, matchAt(DOLLAR_QUOTE, sql, start));
    if (mark !== "") return quotedAt(sql, start, start, { kind: "text", mark, escapes: false, hint });
  }
  let end = matchAt(WORD, sql, start);
  if (end > start) {
    const text = sql.slice(start, end);
    const key = text.toLowerCase();
    const isPrefix = end < sql.length && syntax.textQuotes.includes(sql.charAt(end)) && TEXT_PREFIX.test(key);
    return isPrefix ? textAt(sql, start, end, syntax, hint) : { kind: "word", text, key, hint, start, end };
  }
  if (syntax.textQuotes.includes(first)) return textAt(sql, start, start, syntax, hint);
  if (syntax.nameQuotes.includes(first)) {
    return quotedAt(sql, start, start, { kind: "quoted", mark: first, escapes: false, hint });
  }
  end = matchAt(NUMBER, sql, start);
  if (end > start) return { kind: "number", text: sql.slice(start, end), key: "", hint, start, end };
  end = matchAt(SYMBOL, sql, start);
  const text = sql.slice(start, end);
  return { kind: "symbol", text, key: text, hint, start, end };
}

function textAt(sql: string, start: number, quoteAt: number, { features }: Syntax, hint: string): Token {
  const [prefix, quote] = [sql.slice(start, quoteAt).toLowerCase(), sql.charAt(quoteAt)];
  const hasTriples = features.has("triple quotes");
  const mark = hasTriples && sql.startsWith(quote.repeat(3), quoteAt) ? quote.repeat(3) : quote;
  // Where there are triple quotes, as in Python, even a raw text does not end at a quote behind a backslash.
  const escapes = prefix === "e" || (features.has("backslash escapes") && (hasTriples || !prefix.includes("r")));
  return quotedAt(sql, start, quoteAt, { kind: "text", mark, escapes, hint });
}

interface Quoting {
  readonly kind: "text" | "quoted";
  readonly mark: string;
  readonly escapes: boolean;
  readonly hint: string;
}

function quotedAt(sql: string, start: number, markAt: number, { kind, mark, escapes, hint }: Quoting): Token {
  const inside = markAt + mark.length;
  for (let at = inside; at < sql.length; at += 1) {
    if (escapes && sql[at] === "\\") at += 1;
    else if (sql.startsWith(mark, at)) {
      if (mark.length === 1 && sql[at + 1] === mark) at += 1;
      else {
        const text = sql.slice(inside, at).replaceAll(mark + mark, () => mark);
        return { kind, text, key: "", hint, start, end: at + mark.length };
      }
    }
  }
  return brokenAt(sql, start);
}

function brokenAt(sql: string, start: number): Token {
  return { kind: "broken", text: sql.slice(start), key: "", hint: "", start, end: sql.length };
}

/** Past the end of the text where the comment never ends. */
function endOfComment(sql: string, start: number, { features }: Syntax): number {
  let [at, depth] = [start + 2, 1];
  while (at < sql.length) {
    const step = sql.startsWith("*/", at) ? -1 : features.has("nested comments") && sql.startsWith("/*", at) ? 1 : 0;
    depth += step;
    at += step === 0 ? 1 : 2;
    if (depth === 0) return at;
  }
  return sql.length + 1;
}

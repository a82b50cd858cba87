// YAML 1.1 as dbt's library, libyaml, cuts it into tokens. Indentation becomes tokens that open and close a block.

export interface Token {
  /** A symbol stands for itself. A `key` is put before a scalar once the colon after it is seen. */
  readonly kind:
    | ("block mapping" | "block list" | "block end" | "key" | "end")
    | ("plain" | "block text" | "quoted" | "alias" | "anchor" | "tag" | "directive")
    | ("---" | "..." | "-" | ":" | "," | "[" | "]" | "{" | "}");
  /** From 0. */
  readonly line: number;
  /** The value of a plain or block scalar. Otherwise, as it is written. */
  readonly text: string;
}

/** dbt would refuse the text too. */
export class NotYaml extends Error {}

interface PossibleKey {
  readonly index: number;
  readonly at: number;
  readonly line: number;
  readonly column: number;
}

const LONGEST_KEY = 1024;
const BREAK = /[\n\u2028\u2029]/y;
const REST_OF_LINE = /[^\n\u2028\u2029]*/y;
const MARKER = /(?:---|\.\.\.)(?![^ \t\n\u2028\u2029])/y;
const LONE = /.(?![^ \t\n\u2028\u2029])/y;
const WORD = /(?:[^ \t\n\u2028\u2029:]+|:(?=[^ \t\n\u2028\u2029]))+/y;
const WORD_IN_BRACKETS = /(?:[^ \t\n\u2028\u2029:,[\]{}]+|:(?=[^ \t\n\u2028\u2029,?[\]{}]))+/y;
const BLOCK_HEADER = /[|>](?:[1-9][+-]?|[+-][1-9]?)?[ \t]*(?:#[^\n\u2028\u2029]*)?(?![^\n\u2028\u2029])/y;
const WRITTEN: Readonly<Record<string, readonly [Token["kind"], RegExp]>> = {
  "*": ["alias", /\*[\w-]+(?![^\s?:,\]}%@`])/y],
  "&": ["anchor", /&[\w-]+(?![^\s?:,\]}%@`])/y],
  "!": ["tag", /!(?:<[^\s>]+>|[^\s,[\]{}]*)(?![^\s,])/y],
  "'": ["quoted", /'[^']*(?:''[^']*)*'/y],
  '"': ["quoted", /"[^"\\]*(?:\\.[^"\\]*)*"/sy],
};

/** Throws `NotYaml`. */
export function tokensOf(written: string): Token[] {
  const text = written.replace(/\r\n?|\x85/g, "\n");
  const tokens: Token[] = [];
  const indents = [-1];
  /** One for the block, and one for each open bracket. */
  const keys: (PossibleKey | undefined)[] = [undefined];
  let [at, line, lineStart, mayStartKey] = [0, 0, 0, true];

  const column = (): number => at - lineStart;
  const indent = (): number => indents.at(-1) as number;
  const inBrackets = (): boolean => keys.length > 1;
  const add = (kind: Token["kind"], value = "", start = line): unknown =>
    tokens.push({ kind, line: start, text: value });

  function sees(pattern: RegExp): string {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0] ?? "";
  }
  function take(pattern: RegExp): string {
    const taken = sees(pattern);
    for (const { index } of taken.matchAll(/[\n\u2028\u2029]/g)) [line, lineStart] = [line + 1, at + index + 1];
    at += taken.length;
    return taken;
  }
  function need(isMet: unknown): void {
    if (!isMet) throw new NotYaml();
  }
  function setKey(key?: PossibleKey): void {
    // What starts at a mapping's own indentation can only be a key.
    need(inBrackets() || keys[0]?.column !== indent());
    keys[keys.length - 1] = key;
  }
  function open(kind: Token["kind"], start: Omit<PossibleKey, "at">): void {
    if (inBrackets() || indent() >= start.column) return;
    indents.push(start.column);
    tokens.splice(start.index, 0, { kind, line: start.line, text: "" });
  }
  function closeTo(depth: number): void {
    for (; !inBrackets() && indent() > depth; indents.pop()) add("block end");
  }
  const here = (): PossibleKey => ({ index: tokens.length, at, line, column: column() });

  function startValue(): void {
    if (mayStartKey) setKey(here());
    mayStartKey = false;
  }

  function indicator(kind: "-" | "key" | ":"): void {
    const key = keys.at(-1);
    if (kind === ":" && key !== undefined) {
      tokens.splice(key.index, 0, { kind: "key", line: key.line, text: "" });
      open("block mapping", key);
      keys[keys.length - 1] = undefined;
      mayStartKey = false;
    } else {
      need(inBrackets() || mayStartKey);
      open(kind === "-" ? "block list" : "block mapping", here());
      setKey();
      mayStartKey = kind === "-" || !inBrackets();
    }
    add(kind, take(/./y));
  }

  function plain(): void {
    const start = line;
    let [value, space] = ["", ""];
    while (text[at] !== "#" && !(column() === 0 && sees(MARKER))) {
      const word = take(inBrackets() ? WORD_IN_BRACKETS : WORD);
      if (word === "") break;
      const breaks = space.replace(/[ \t]/g, "");
      value += (breaks === "" ? space : breaks === "\n" ? " " : breaks.replace(/^\n/, "")) + word;
      space = take(/[ \t\n\u2028\u2029]*/y);
      mayStartKey = /[^ \t]/.test(space);
      if (!inBrackets() && column() <= indent()) break;
    }
    need(value);
    add("plain", value, start);
  }

  function blockText(): void {
    const start = line;
    const [header = ""] = take(BLOCK_HEADER).split(/[ \t#]/);
    need(header);
    take(BREAK);
    const given = Number(header.match(/\d/)?.[0] ?? 0);
    const widths = sees(/[ \n\u2028\u2029]*/y).split(/[^ ]/);
    const widest = widths.reduce((most, { length }) => Math.max(most, length), 1);
    const depth = given ? Math.max(indent(), 0) + given : Math.max(indent() + 1, widest);
    const margin = new RegExp(`(?: {0,${depth}}[\\n\\u2028\\u2029])* {0,${depth}}`, "y");
    let [value, lastBreak, wasIndented] = ["", "", false];
    let emptyLines = take(margin).replaceAll(" ", "");
    while (column() === depth && at < text.length) {
      const content = take(REST_OF_LINE);
      const isIndented = /^[ \t]/.test(content);
      const folds = header[0] === ">" && lastBreak === "\n" && !wasIndented && !isIndented;
      value += (folds ? emptyLines || " " : lastBreak + emptyLines) + content;
      [wasIndented, lastBreak, emptyLines] = [isIndented, take(BREAK), take(margin).replaceAll(" ", "")];
    }
    add(
      "block text",
      value + (header.includes("-") ? "" : lastBreak) + (header.includes("+") ? emptyLines : ""),
      start,
    );
  }

  for (;;) {
    do {
      take(inBrackets() || !mayStartKey ? /[ \t]*/y : / */y);
      if (text[at] === "#") take(REST_OF_LINE);
      if (sees(BREAK) && !inBrackets()) mayStartKey = true;
    } while (take(BREAK));
    const key = keys.at(-1);
    if (key !== undefined && (key.line < line || key.at + LONGEST_KEY < at)) setKey();
    const first = text[at];
    const marker = column() === 0 && (first === "%" ? "directive" : (sees(MARKER) as "---" | "..." | ""));
    closeTo(first === undefined || marker ? -1 : column());

    if (first === undefined) {
      setKey();
      add("end");
      return tokens;
    }
    const pattern = WRITTEN[first];
    if (marker) {
      setKey();
      mayStartKey = false;
      add(marker, take(marker === "directive" ? REST_OF_LINE : MARKER));
    } else if (first === "[" || first === "{") {
      startValue();
      keys.push(undefined);
      mayStartKey = true;
      add(first, take(/./y));
    } else if (first === "]" || first === "}" || first === ",") {
      need(inBrackets());
      setKey();
      if (first !== ",") keys.pop();
      mayStartKey = first === ",";
      add(first, take(/./y));
    } else if (first === "-" && sees(LONE)) {
      indicator("-");
    } else if ((first === "?" || first === ":") && (inBrackets() || sees(LONE))) {
      indicator(first === "?" ? "key" : ":");
    } else if ((first === "|" || first === ">") && !inBrackets()) {
      setKey();
      mayStartKey = true;
      blockText();
    } else if (pattern !== undefined) {
      startValue();
      const start = line;
      need(sees(pattern[1]));
      add(pattern[0], take(pattern[1]), start);
    } else {
      need(!"|>%@`\t".includes(first));
      startValue();
      plain();
    }
  }
}

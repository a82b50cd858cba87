interface Extent {
  /** Offsets into the template. A tag's take in its braces. */
  readonly start: number;
  readonly end: number;
}

/** One `{{ }}` or `{% %}`. A string token keeps its quotes. */
export interface Tag extends Extent {
  readonly kind: "expression" | "statement";
  readonly tokens: readonly string[];
}

export type Region = Tag | (Extent & { readonly kind: "text"; readonly text: string });

const OPENING = /\{#|\{%[-+]?\s*raw\s*[-+]?%\}|\{[{%][-+]?/g;
const TOKEN = /\s*("[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|[\p{L}\p{N}_]+|[=!<>]=|\S)/suy;
const CLOSING = { expression: /\s*-?\}\}/y, statement: /\s*[-+]?%\}/y };
const RAW_END = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
const COMMENT_END = /#\}/g;

export function hasJinja(value: unknown): value is string {
  return typeof value === "string" && /\{[{%#]/.test(value);
}

/** Splits a template without parsing it, so it takes whatever dbt takes. Comments are left out. */
export function regionsOf(template: string): Region[] {
  const regions: Region[] = [];
  let at = 0;
  const find = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    return pattern.exec(template);
  };
  /** The text up to the match, which it steps over. */
  function takeUntil(match: RegExpExecArray | null): Region {
    const [start, end] = [at, match?.index ?? template.length];
    at = end + (match?.[0].length ?? 0);
    return { kind: "text", text: template.slice(start, end), start, end };
  }
  function takeTokens(closing: RegExp): string[] {
    const tokens: string[] = [];
    // The braces of a nested dictionary do not end an expression.
    for (let depth = 0; ; ) {
      const end = depth > 0 ? null : find(closing);
      const match = end ?? find(TOKEN);
      takeUntil(match);
      if (end || match?.[1] === undefined) return tokens;
      tokens.push(match[1]);
      depth += Number(match[1] === "{") - Number(match[1] === "}");
    }
  }

  while (at < template.length) {
    const opening = find(OPENING);
    regions.push(takeUntil(opening));
    if (opening === null) break;
    if (opening[0] === "{#") takeUntil(find(COMMENT_END));
    else if (opening[0].includes("raw")) regions.push(takeUntil(find(RAW_END)));
    else {
      const kind = opening[0].startsWith("{{") ? "expression" : "statement";
      regions.push({ kind, start: opening.index, tokens: takeTokens(CLOSING[kind]), end: at });
    }
  }
  return regions;
}

export function tagsOf(template: string): Tag[] {
  return regionsOf(template).filter((region) => region.kind !== "text");
}

/** The text of a string token, or undefined for any other. */
export function stringIn(token: string | undefined): string | undefined {
  return token !== undefined && /^["']./s.test(token) ? token.slice(1, -1).replace(/\\(["'\\])/g, "$1") : undefined;
}

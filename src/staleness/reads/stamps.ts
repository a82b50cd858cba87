import type { QueryAnalysis, SourceColumn, Span } from "../../analysis/analysis.ts";
import { analyzeQuery } from "../../analysis/analyze-query.ts";
import type { Syntax } from "../../analysis/syntax.ts";
import { tokenize } from "../../analysis/tokens.ts";
import type { Invocation } from "./observed.ts";

// A stamp is the start or the id of a run, printed into a column that nothing computes with. It differs in every
// run, and yet makes nothing stale.

const TIME = /(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(\.\d+)?/g;
const QUARTER_HOUR_MS = 900_000;
const WIDEST_ZONE_MS = 14 * 3_600_000;
/** To the reader, this makes the stamp a use of the clock, which it grows to the constant expression around it. */
const MARKER = " current_timestamp ";
const TIME_TYPE = /^(timestamp|datetime)\w*$/;
const ONLY_CASTS =
  /^(current_timestamp|cast|as|::|[()]|\d+|(timestamp|datetime)\w*|with|without|time|zone|n?varchar|text|string|uuid|)$/;

/** SQL with a text in place of each stamp. */
export interface Unstamped {
  withStamp(text: string): string;
  /** The expressions that were taken out, with the stamp left out of them. They belong to the fingerprint. */
  readonly removed: readonly string[];
  /** Constants that are worked out from the stamp, such as its date. */
  readonly values: readonly { readonly sql: string; readonly identity: string }[];
}

/** The text without the times that are the run's start, in any zone. */
export function withoutStart(text: string, { startedAt }: Invocation): string {
  const start = Date.parse(`${startedAt?.slice(0, 19).replace(" ", "T")}Z`);
  return text.replace(TIME, (whole, day, time) => {
    const offset = Math.abs(Date.parse(`${day}T${time}Z`) - start);
    return offset <= WIDEST_ZONE_MS && offset % QUARTER_HOUR_MS === 0 ? "" : whole;
  });
}

/** Undefined where the SQL has no stamp, or where the reader cannot place one. */
export function takeOutStamps(sql: string, run: Invocation, syntax: Syntax): Unstamped | undefined {
  const blanked = (text: string): string => withoutStart(run.id ? text.replaceAll(run.id, "") : text, run);
  const tokens = tokenize(sql, syntax);
  const stamps = tokens.flatMap(({ kind, text, start, end }, index): Span[] => {
    const before = tokens[index - 1];
    if (kind !== "text" || blanked(text) === text) return [];
    return [{ start: before && TIME_TYPE.test(before.key) ? before.start : start, end }];
  });
  if (stamps.length === 0) return undefined;

  // The marker takes the stamp's own length, so that places in both texts agree.
  const marked = replaced(sql, stamps, ({ start, end }) => MARKER.padEnd(end - start));
  const clocks = marked.length === sql.length ? analyzeQuery(marked, syntax).clocks : [];
  const within = (clock: Span, { start }: Span): boolean => clock.start <= start + 1 && start + 1 < clock.end;
  if (!stamps.every((stamp) => clocks.some((clock) => clock.sql !== undefined && within(clock, stamp))))
    return undefined;

  const expressions = clocks.flatMap((clock) => {
    const held = stamps.filter((stamp) => within(clock, stamp));
    if (held.length === 0) return [];
    const start = Math.min(clock.start, ...held.map((stamp) => stamp.start));
    const end = Math.max(clock.end, ...held.map((stamp) => stamp.end));
    const isPlain = tokenize(marked.slice(start, end), syntax).every(({ kind, key, text }) =>
      ONLY_CASTS.test(kind === "end" ? "" : key || text),
    );
    return { start, end, isPlain, sql: sql.slice(start, end), identity: blanked(sql.slice(start, end)) };
  });
  return {
    withStamp: (text) => replaced(sql, expressions, ({ isPlain }) => (isPlain ? ` '${text}' ` : " 'clock' ")),
    removed: expressions.map(({ identity }) => identity),
    values: expressions.filter(({ isPlain }) => !isPlain),
  };
}

function replaced<Part extends Span>(sql: string, parts: readonly Part[], textFor: (part: Part) => string): string {
  const pieces = parts.map((part, index) => sql.slice(parts[index - 1]?.end ?? 0, part.start) + textFor(part));
  return pieces.join("") + sql.slice(parts.at(-1)?.end ?? 0);
}

export interface StampUse {
  /** The columns that hold a stamp untouched, in lower case. */
  readonly columns: readonly string[];
  /** A filter or another column computes with it. */
  readonly isUsed: boolean;
}

/** Reads the query with two stamps. What then differs depends on it. */
export function followOwnStamps(unstamped: Unstamped, analyze: (sql: string) => QueryAnalysis): StampUse {
  const [one, other] = [analyze(unstamped.withStamp("one")), analyze(unstamped.withStamp("other"))];
  const plain = analyze("select 'one' as stamp").columns[0]?.hash;
  const stamped = one.columns.filter(({ hash }, index) => hash !== other.columns[index]?.hash);
  return {
    columns: stamped.flatMap(({ name }) => name?.toLowerCase() ?? []),
    isUsed: one.rowsHash !== other.rowsHash || stamped.some(({ hash, name }) => hash !== plain || name === undefined),
  };
}

/** What a query does with the stamps of a table that it reads. */
export function followStamps(query: QueryAnalysis, id: string, stamps: readonly string[]): StampUse {
  const isStamp = (source: SourceColumn | undefined): boolean =>
    source?.table === id && stamps.includes(source.column.toLowerCase());
  const stamped = query.columns.filter(({ sources }) => sources.some(isStamp));
  return {
    columns: stamped.flatMap(({ name }) => name?.toLowerCase() ?? []),
    isUsed:
      query.unknowns.length > 0 ||
      [...query.rowSources, ...query.unlistedSources].some(isStamp) ||
      stamped.some(({ copyOf }) => !isStamp(copyOf)),
  };
}

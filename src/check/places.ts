// Leads from a place in compiled SQL back to a line of the file that a person edits.
import type { Span } from "../analysis/analysis.ts";
import type { Lines } from "../dbt/lines.ts";
import type { ManifestEntry } from "../dbt/manifest.ts";
import { collecting } from "../diagnostics/attempt.ts";
import type { Place } from "../diagnostics/diagnostic.ts";
import { type Region, regionsOf } from "../jinja/regions.ts";
import { readText } from "../project/text-file.ts";

/** How many characters around a name are compared. */
const MOST_CONTEXT = 400;
/** Less text than this may agree by chance. */
const LEAST_CONTEXT = 8;
const LAST_WORD = /([\p{L}\p{N}_$]+)[^\p{L}\p{N}_$]*$/u;
const FIRST_WORD = /[\p{L}\p{N}_$]+/u;

/** `lines` is `linesIn(project)`. A node that YAML defines has its entry's line, and a package's node has no place. */
export function placeOfSpan(entry: ManifestEntry, lines: Lines, sql: string, span: Span): Place | undefined {
  const place = lines.ofEntry(entry);
  const text = place && !/\.ya?ml$/.test(place.file) ? collecting([], () => readText(place.file)) : undefined;
  if (place === undefined || text === undefined) return place;
  const isTypeScript = place.file.endsWith(".ts");
  // A file may hold several snapshots.
  const own = isTypeScript ? -1 : text.indexOf(String(entry.raw_code));
  const source = own < 0 ? text : String(entry.raw_code);
  const offset = isTypeScript ? offsetInTypeScript(source, sql, span) : offsetInTemplate(source, sql, span);
  if (offset === undefined) return place;
  return { file: place.file, line: text.slice(0, Math.max(own, 0) + offset).split("\n").length };
}

/** The first line of a node's own code that has this word, as for a config that names a column. */
export function placeOfWord(entry: ManifestEntry, lines: Lines, word: string): Place | undefined {
  const place = lines.ofEntry(entry);
  const text = place && place.line === undefined ? collecting([], () => readText(place.file)) : undefined;
  if (place === undefined || text === undefined) return place;
  const own = Math.max(text.indexOf(String(entry.raw_code)), 0);
  const offset = occurrences(text, word).find((at) => at >= own);
  return offset === undefined ? place : { file: place.file, line: text.slice(0, offset).split("\n").length };
}

function offsetInTypeScript(source: string, sql: string, span: Span): number | undefined {
  const found = occurrences(source, wordOf(sql, span).text);
  return found.find((at) => source[at - 1] === ".") ?? found[0];
}

/**
 * Jinja leaves no map of its output. So of the places where the template has the same word, this takes the one with
 * the most of the same text around it. That holds through loops and branches, and finds a name given to a macro.
 */
export function offsetInTemplate(template: string, sql: string, span: Span): number | undefined {
  const regions = regionsOf(template);
  const word = wordOf(sql, span);
  const agreement = (at: number): number =>
    sharedLength(template, at - 1, sql, word.start - 1, -1) +
    sharedLength(template, at + word.text.length, sql, word.start + word.text.length, 1);
  const isRendered = (at: number): boolean => regions.some(({ start, end }) => start <= at && at < end);
  const scored = occurrences(template, word.text)
    .filter(isRendered)
    .map((at) => ({ at, score: agreement(at) }));
  const ranked = scored.toSorted((a, b) => b.score - a.score);
  const [best, second] = ranked;
  if (best !== undefined && best.score >= LEAST_CONTEXT && best.score !== second?.score) return best.at;
  // Where the text does not tell, their order does, if the template has as many of them as the SQL.
  const inSql = occurrences(sql, word.text);
  const inOrder = inSql.length === scored.length ? scored[inSql.indexOf(word.start)] : undefined;
  if (inOrder !== undefined) return inOrder.at;
  const producer = tagThatGave(regions, sql, word.start);
  if (producer === undefined || (best?.score ?? 0) >= LEAST_CONTEXT) return best?.at;
  // A macro wrote it, and the template has the word as an argument, or else by chance.
  const inTags = ranked.filter(({ at }) => regions.some((region) => region.kind !== "text" && contains(region, at)));
  return (inTags.find(({ at }) => contains(producer, at)) ?? inTags[0])?.at ?? producer.start;
}

/** Of a name such as `o.amount` the last part, and of anything longer the first word. */
function wordOf(sql: string, { start, end }: Span): { readonly text: string; readonly start: number } {
  const spanned = sql.slice(start, Math.min(end, start + MOST_CONTEXT));
  const match = /\s/.test(spanned) ? FIRST_WORD.exec(spanned) : LAST_WORD.exec(spanned);
  return match ? { text: match[1] ?? match[0], start: start + match.index } : { text: spanned, start };
}

/** The first `{{ }}` after the last of the template's texts that comes before `offset`. None where a text has it. */
function tagThatGave(regions: readonly Region[], sql: string, offset: number): Region | undefined {
  let at = 0;
  let tag: Region | undefined;
  for (const region of regions) {
    if (region.kind === "expression" && region.tokens[0] !== "config") tag ??= region;
    const text = region.kind === "text" ? region.text.trim().replaceAll("\r\n", "\n") : "";
    // A short text, such as a comma, may well be found within a macro's output.
    const start = text.length < 4 ? -1 : sql.indexOf(text, at);
    if (start > offset) break;
    if (start < 0) continue;
    [at, tag] = [start + text.length, undefined];
    if (at > offset) return undefined;
  }
  return tag;
}

/** How far two texts agree from these offsets on, in one direction and leaving out spaces. */
function sharedLength(left: string, leftAt: number, right: string, rightAt: number, step: 1 | -1): number {
  let [here, there, length] = [leftAt, rightAt, 0];
  for (; length < MOST_CONTEXT; length += 1, here += step, there += step) {
    while (/\s/.test(left.charAt(here))) here += step;
    while (/\s/.test(right.charAt(there))) there += step;
    if (left[here] === undefined || left[here] !== right[there]) break;
  }
  return length;
}

function contains({ start, end }: Span, at: number): boolean {
  return start <= at && at < end;
}

function occurrences(text: string, word: string): number[] {
  if (word === "") return [];
  const escaped = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const whole = FIRST_WORD.test(word) ? `(?<![\\p{L}\\p{N}_$])${escaped}(?![\\p{L}\\p{N}_$])` : escaped;
  return Array.from(text.matchAll(new RegExp(whole, "giu")), ({ index }) => index);
}

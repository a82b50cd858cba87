// Tells whether a statement could change production. What cannot be read counts as if it could.
import type { StatementAnalysis } from "../../analysis/analysis.ts";
import { analyzeStatements } from "../../analysis/analyze-statements.ts";
import type { Syntax } from "../../analysis/syntax.ts";
import { type Token, tokenize } from "../../analysis/tokens.ts";
import type { Routine } from "../../warehouses/evidence.ts";
import type { ReviewSql } from "../../warehouses/review-sql.ts";
import type { LiveTable } from "./destinations.ts";

/** Either a table or schema of production's that it writes to, or what it runs that cannot be read. */
export type Danger =
  { readonly writes: string; readonly runs?: undefined } | { readonly runs: string; readonly writes?: undefined };

export interface WriteRules {
  readonly syntax: Syntax;
  readonly facts: ReviewSql;
  readonly live: readonly LiveTable[];
  /** The review's target schema. */
  readonly own: string;
  /** The user has vouched for this function or procedure, or with no name for all that cannot be read. */
  isVouched(routine?: string): boolean;
  /** Its overloads, from the catalog. Undefined where that cannot be asked. */
  routinesOf(name: string): Promise<readonly Routine[] | undefined>;
}

const HARMLESS_VERB = /^(analy[sz]e|show|desc|create schema)/;
const MANY_TARGETS = /^(begin|declare|grant|revoke|lock)\b/;
const DOTTED_NAME = /(?<![\p{L}\p{N}_$-])[\p{L}\p{N}_$-]+(\.[\p{L}\p{N}_$-]+)+/gu;
/** These start statements that the reader may not follow, and that change no table by themselves. */
const HARMLESS_START =
  /^(select|with|from|values|pivot|unpivot|\(|declare|set|install|load \S+$|pragma|(at|de)tach|alter warehouse|create (or replace )?(global )?(temp|temporary|extension|secret)|create (or replace )?(function|procedure|macro)|comment|grant|revoke|vacuum|optimize)(?!\w)/;
/** A statement within another, as in `with gone as (delete from ...)`. */
const INNER_WRITE = /[()] (insert into|delete from|merge into|update \S+ (\. \S+ )*(as \S+ |\S+ )?set) /;
/** These run code or name a table in a way that only the warehouse resolves. */
const INDIRECT = /(^| )(call (\S+ \. )*\S+ \(|execute (immediate|task|function|procedure)|identifier \()/;
const SEQUENCE_CALLS = ["nextval", "setval"];

/** `entered` has the routines whose bodies have been read, since they may call each other. */
export async function findDanger(
  sql: string,
  rules: WriteRules,
  entered = new Set<string>(),
): Promise<Danger | undefined> {
  // The catalog has yet to see what this script defines, or the search path that it sets.
  let isCatalogBehind = false;
  for (const statement of analyzeStatements(sql, rules.syntax)) {
    const { kind, verb, start, end } = statement;
    if (HARMLESS_VERB.test(verb)) continue;
    const text = sql.slice(start, end);
    const tokens = kind === "unknown" ? tokenize(text, rules.syntax).slice(0, -1) : [];
    const block = verb === "do" ? rules.facts.sqlOfBlock?.(tokens) : undefined;
    const words = tokens.map(({ key }) => key || "_").join(" ");
    const danger =
      block === undefined ? ownDanger(statement, text, words, rules) : await findDanger(block, rules, entered);
    if (danger) return danger;

    // To define a function is not to run it.
    const defines = kind === "define" || /^create (or replace )?(function|procedure)/.test(words);
    for (const name of defines ? [] : routinesCalledBy(statement, tokens, rules)) {
      if (rules.isVouched(name)) continue;
      const inner = isCatalogBehind ? { runs: name } : await dangerOfRoutine(name, kind === "call", rules, entered);
      if (inner && (inner.writes || !rules.isVouched())) return inner;
    }
    isCatalogBehind ||= defines || (verb === "set" && /search_path/i.test(text));
  }
  return undefined;
}

/** `words` are those of a statement that could not be read, with `_` for each text and quoted name. */
function ownDanger(statement: StatementAnalysis, text: string, words: string, rules: WriteRules): Danger | undefined {
  const { kind, verb, calls, start } = statement;
  const names = dottedNames(text);
  // The reader does not say what these change. It may be any table that they name, unless the first is the review's.
  const isVague = kind === "unknown" || kind === "upkeep" || MANY_TARGETS.test(verb);
  const isAboutOwn = isOwn(names[0], rules) && !MANY_TARGETS.test(verb) && !INNER_WRITE.test(words);
  const sequences = calls
    .filter(({ name }) => SEQUENCE_CALLS.includes(name))
    .flatMap((call) => liveAmong(text.slice(call.start - start, call.end - start), rules));
  const [writes] = [
    ...writtenBy(statement, rules),
    ...sequences,
    ...(isVague && !isAboutOwn ? liveAmong(text, rules) : []),
  ];
  if (writes !== undefined) return { writes };
  if (kind !== "unknown" || rules.isVouched()) return undefined;
  const isPlain =
    (isAboutOwn && !/^(do|exec|execute)$/.test(verb)) || (HARMLESS_START.test(words) && !INNER_WRITE.test(words));
  return isPlain && !INDIRECT.test(words) ? undefined : { runs: `a statement that starts with "${verb}"` };
}

function writtenBy({ verb, writes }: StatementAnalysis, { live }: WriteRules): string[] {
  const isLive = (schema: string): boolean => live.some((table) => table.schema === schema);
  return writes.flatMap(({ parts }, index) => {
    const [name = "", schema] = parts.flatMap(({ text }) => text.toLowerCase().split(".")).reverse();
    if (verb.endsWith("schema")) return isLive(name) ? name : [];
    if (schema !== undefined) return isLive(schema) ? `${schema}.${name}` : [];
    // The search path may lead anywhere. A name that is being given, as in a rename, is in no danger.
    const isGiven = index === 0 ? verb.startsWith("create") : verb.startsWith("alter");
    const table = isGiven ? undefined : live.find((each) => each.name === name);
    return table ? `${table.schema}.${name}` : [];
  });
}

/** The tables and schemas of production's that a text names, also within its strings. */
function liveAmong(text: string, rules: WriteRules): string[] {
  // A column's name has four parts.
  const tables = dottedNames(text).flatMap((parts) => (isOwn(parts, rules) ? [] : [parts.slice(0, 3).slice(-2)]));
  const schemas = [...plain(text).matchAll(/\bschema\s+([\w$-]+)(?![\w$.-])/g)].map(([, name = ""]) => [name]);
  return [...tables, ...schemas]
    .filter(([schema]) => rules.live.some((table) => table.schema === schema))
    .map((parts) => parts.join("."));
}

function plain(text: string): string {
  return text.toLowerCase().replace(/["`]/g, "");
}

function dottedNames(text: string): string[][] {
  return (plain(text).match(DOTTED_NAME) ?? []).map((name) => name.split("."));
}

function isOwn(parts: readonly string[] | undefined, { own }: WriteRules): boolean {
  return parts?.some((part) => part.startsWith(own.toLowerCase())) === true;
}

/** Those that could write. In a statement that was not read, any name before a bracket may be a function. */
function routinesCalledBy({ kind, calls }: StatementAnalysis, tokens: readonly Token[], rules: WriteRules): string[] {
  // A procedure may share its name with a built-in function.
  const procedure = kind === "call" ? calls.slice(0, 1) : [];
  if (rules.facts.functionsCannotWrite) return procedure.map(({ name }) => name);
  const spelled = (token: Token | undefined): string =>
    token?.kind === "quoted" ? `"${token.text}"` : `${token?.key}`;
  const guessed = tokens.flatMap((token, at) => {
    if (!/^(word|quoted)$/.test(token.kind) || tokens[at + 1]?.key !== "(") return [];
    if (tokens[at - 1]?.key === ".") return `${spelled(tokens[at - 2])}.${spelled(token)}`;
    return rules.syntax.functions.has(token.key) ? [] : spelled(token);
  });
  const named = [...procedure, ...calls.filter(({ effect }) => effect === "unknown")].map(({ name }) => name);
  return [...new Set([...named, ...guessed])];
}

async function dangerOfRoutine(
  name: string,
  mustExist: boolean,
  rules: WriteRules,
  entered: Set<string>,
): Promise<Danger | undefined> {
  if (entered.has(name)) return undefined;
  entered.add(name);
  const routines = await rules.routinesOf(name);
  // A function that is not there fails its statement, which is the build's to report.
  if (routines === undefined || (mustExist && routines.length === 0)) return { runs: name };
  for (const { body, definition, hasOwnPath } of routines) {
    if (body === "pure" || rules.facts.isHarmlessRoutine?.(definition)) continue;
    if (body === undefined) return { runs: name };
    const routinesOf = hasOwnPath
      ? (inner: string) => (inner.includes(".") ? rules.routinesOf(inner) : Promise.resolve(undefined))
      : rules.routinesOf;
    const danger = await findDanger(body.sql, { ...rules, routinesOf }, entered);
    if (danger) return danger.writes ? danger : { runs: name };
  }
  return undefined;
}

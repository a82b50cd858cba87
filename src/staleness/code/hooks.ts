import type { ManifestEntry, ManifestSource } from "../../dbt/manifest.ts";
import type { CodeReader, Hook } from "./code-reader.ts";
import { nameAt, tokensOf } from "./sql-tokens.ts";
import { COMPUTED, MASKS, type Template } from "./template.ts";

const BEFORE_WRITTEN_TABLE = /^(into|update|truncate|copy|overwrite)$/;
const BEFORE_TABLE = /^(into|update|truncate|copy|overwrite|table|view|exists|from|join)$/;
const SETS_UP = /^(set|declare|create)$/;

/** `on-run-start` and `on-run-end`, in order. */
export function projectHooks(reader: CodeReader): (Hook & { readonly entry: ManifestEntry })[] {
  return Object.values(reader.manifest.nodes)
    .filter(({ resource_type }) => resource_type === "operation")
    .sort((a, b) => (a.unique_id < b.unique_id ? -1 : 1))
    .map((entry) => ({ entry, code: reader.body(entry), runsFirst: entry.unique_id.includes("on-run-start") }));
}

/** Whether the hook changes the rows of its own node. In a macro, any relation that it is handed may be that. */
export function writesOwnRows(reader: CodeReader, { code }: Hook): boolean {
  const passesThis = code.written.some((template) => template.passesThis);
  return code.written.some((template) =>
    statementsIn(reader, template).some((tokens) =>
      tokens.some((token, at) => {
        if (token !== MASKS.self && !(passesThis && token === MASKS.other && tokens[at + 1] !== ".")) return false;
        const [verb = "", word = ""] = [tokens[at - 2], tokens[at - 1]];
        return BEFORE_WRITTEN_TABLE.test(word) || verb === "delete" || verb === "truncate";
      }),
    ),
  );
}

/** Whether what the hook reads can end up in its node. One that grants, or logs to another table, only follows it. */
export function shapesNode(reader: CodeReader, hook: Hook): boolean {
  const setsUp = (): boolean =>
    hook.code.written.some((template) =>
      reader.tokens(template).some((token, at, tokens) => SETS_UP.test(token) && /^(;|)$/.test(tokens[at - 1] ?? "")),
    );
  return writesOwnRows(reader, hook) || (hook.runsFirst && setsUp());
}

/** Whether the hook says who may use or own something. */
export function setsAccess(reader: CodeReader, { code }: Hook): boolean {
  return code.written
    .flatMap((template) => statementsIn(reader, template))
    .some((tokens) => tokens.some((token) => /^(grant|revoke|alter)$/.test(token)));
}

/** Whether the hook moves the connection to another time zone before a node's SQL runs. */
export function setsTimeZone(reader: CodeReader, { code, runsFirst }: Hook): boolean {
  const statements = runsFirst ? code.written.flatMap((template) => statementsIn(reader, template)) : [];
  return statements.some((tokens) =>
    /\bset(_config)? [^;]*(?<!\b(at|with|without) )\btime[ _]?zone\b/.test(tokens.join(" ")),
  );
}

/** Tells whether any of these hooks names a source. Such a hook may be what loads it, and skipping would skip that. */
export function namedInHooks(reader: CodeReader, hooks: readonly Hook[]): (source: ManifestSource) => boolean {
  const names = new Set<string>();
  const templates = new Set(hooks.flatMap(({ code }) => code.written));
  for (const template of templates) {
    for (const source of template.sources) names.add(`source ${source}`);
    for (const tokens of statementsIn(reader, template)) {
      for (const [at, token] of tokens.entries()) {
        if (token.startsWith("'")) names.add(token);
        if (tokens[at - 1] === ".") continue;
        const { parts } = nameAt(tokens, at);
        if (parts.length > 1) names.add(parts.slice(-2).join("."));
        else if (BEFORE_TABLE.test(tokens[at - 1] ?? "")) names.add(`${MASKS.other}.${parts[0]}`);
      }
    }
  }
  // A hook that runs last often reads every source's description, for a log. One that runs first goes on to load them.
  const namesAll = hooks.some(
    ({ code, runsFirst }) =>
      runsFirst && code.written.some(({ members, sources }) => members.has("graph.sources") || sources.has(COMPUTED)),
  );
  return ({ source_name, name, schema, identifier, relation_name }) =>
    namesAll ||
    names.has(`source ${source_name}.${name}`) ||
    [`${schema}.${identifier}`, `${schema}.${MASKS.other}`, `${MASKS.other}.${identifier}`].some((spelling) =>
      names.has(spelling.toLowerCase()),
    ) ||
    names.has(relation_name?.toLowerCase().match(/'[^']+'/)?.[0] ?? "");
}

/** The template's text, and its strings, which it may hand to `run_query`. */
export function statementsIn(reader: CodeReader, template: Template): string[][] {
  return [reader.tokens(template), ...template.strings.map((text) => tokensOf(text, reader.syntax))];
}

import { type Diagnostic, fail, warning } from "../diagnostics/diagnostic.ts";
import { isMapping, type Mapping } from "../project/yaml-file.ts";
import type { StateReader, StateStore } from "./store.ts";

/** A JSON object in a store. On top of its own keys it has `format`, which only this module sees. */
export interface DocumentKind<Content extends object> {
  /** Its name in the store, such as `schedules/shop.json`. */
  readonly name: string;
  /** Raise it when an older dbt-ts would misread the content. */
  readonly format: number;
  /** What stands in for a document that is missing or damaged. */
  readonly empty: Content;
  /** What follows from starting again, as a sentence for the warning. */
  readonly ifLost: string;
  /** Gives the content of an older format as this one has it. */
  migrate?(content: Mapping, format: number): Mapping;
  isValid(content: Mapping): boolean;
}

export interface Loaded<Content> {
  readonly content: Content;
  /** A warning where the document was damaged. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Throws `DiagnosticError` for a newer format. */
export async function readDocument<Content extends object>(
  store: StateReader,
  kind: DocumentKind<Content>,
): Promise<Loaded<Content>> {
  return parse(await store.read(kind.name), store, kind);
}

/**
 * Gives the content as it is afterwards. `change` may run several times, so it must have no side effects.
 * Returning `current` writes nothing, unless that mends a damaged document. A newer format is never overwritten.
 */
export async function updateDocument<Content extends object>(
  store: StateStore,
  kind: DocumentKind<Content>,
  change: (current: Content) => Content,
): Promise<Loaded<Content>> {
  let updated: Loaded<Content> = { content: kind.empty, diagnostics: [] };
  let damaged: string | undefined;
  await store.update(kind.name, (text) => {
    const { content: current, diagnostics } = parse(text, store, kind);
    const content = change(current);
    updated = { content, diagnostics };
    damaged = diagnostics.length > 0 ? text : undefined;
    if (content === current && diagnostics.length === 0) return text;
    return `${JSON.stringify({ format: kind.format, ...content })}\n`;
  });
  // It may be someone else's file, or worth mending by hand.
  if (damaged) await store.update(`${kind.name}.damaged`, () => damaged);
  return updated;
}

/** Whether `value` is a mapping all of whose values pass `check`. */
export function isMappingOf(value: unknown, check: (item: unknown) => boolean): boolean {
  return isMapping(value) && Object.values(value).every(check);
}

export function isTime(value: unknown): boolean {
  return typeof value === "string" && !Number.isNaN(Date.parse(value));
}

function parse<Content extends object>(
  text: string | undefined,
  store: StateReader,
  kind: DocumentKind<Content>,
): Loaded<Content> {
  if (text === undefined) return { content: kind.empty, diagnostics: [] };
  const where = `The state ${kind.name} in ${store.description}`;
  const { format, ...content } = parseObject(text);
  if (typeof format === "number" && format > kind.format) {
    fail(
      `${where} has format ${format}, which is newer than this dbt-ts can read (format ${kind.format}).`,
      "Upgrade dbt-ts, or name another store with --state-store. Nothing was overwritten.",
    );
  }
  const current = format === kind.format ? content : typeof format === "number" && kind.migrate?.(content, format);
  if (current && kind.isValid(current)) return { content: current as Content, diagnostics: [] };
  const fix = "Nothing needs doing: the next run that writes state replaces it, and keeps its text in a .damaged file.";
  return { content: kind.empty, diagnostics: [warning(`${where} is damaged. ${kind.ifLost}`, fix)] };
}

function parseObject(text: string): Mapping {
  try {
    const value: unknown = JSON.parse(text);
    return isMapping(value) ? value : {};
  } catch {
    return {};
  }
}

import { listNames, suggestName } from "../../diagnostics/wording.ts";
import type { Name } from "../analysis.ts";
import { dottedName, nameKey } from "../names.ts";
import type { Findings } from "./findings.ts";
import { type Column, columnOf, NONE, UNKNOWN } from "./relation.ts";
import type { Scope, Source } from "./scope.ts";

/** What a name means that reads no table: a lambda's parameter, or one that is wrong. */
export function nothing(name: Name): Column {
  return columnOf(name.text, { sources: NONE, exact: true, hash: name.text }, UNKNOWN);
}

/** As a user would type them. */
export function namesIn(sources: readonly Pick<Source, "relation">[], { syntax }: Findings): string[] {
  const typed = (name: string): string =>
    syntax.fold === "upper" && name === name.toUpperCase() ? name.toLowerCase() : name;
  return [
    ...new Set(
      sources.flatMap(({ relation }) =>
        relation.columns.flatMap(({ name }) => (name === undefined ? [] : typed(name))),
      ),
    ),
  ];
}

/** Each one costs a search for the nearest name. */
const MOST_MISTAKES = 50;

export function reportUnknown(parts: readonly Name[], scope: Scope, isDoubtful: boolean): Column {
  const { findings, outputs } = scope;
  const [first] = parts as [Name];
  const sources = scope.tables.visible(scope.count);
  const key = nameKey(first, findings.syntax);
  findings.checked &&= !isDoubtful;
  if (isDoubtful || findings.mistakes.length >= MOST_MISTAKES) return { ...nothing(first), exact: false };
  if (parts.length === 1) {
    const isAlias = outputs?.aliases.includes(key) && outputs.aliased(key) !== undefined;
    const fix = isAlias
      ? "This warehouse does not let this clause use a name of the select list. Repeat the expression, or use a CTE."
      : suggestName(first.text, namesIn(sources, findings));
    findings.mistake("unknown-column", true, `There is no column "${first.text}".`, fix, first);
  } else {
    const aliased = sources.find(({ hiddenName }) => hiddenName && nameKey(hiddenName, findings.syntax) === key);
    const table = dottedName({ parts: parts.slice(0, -1) });
    const fix = aliased
      ? `Call it by its alias, ${aliased.name?.text}.`
      : suggestName(
          table,
          sources.flatMap(({ name }) => name?.text ?? []),
        );
    findings.mistake(
      "unknown-table",
      aliased === undefined,
      `There is no table "${table}" in this select.`,
      fix,
      first,
    );
  }
  return { ...nothing(first), exact: false };
}

export function reportAmbiguous(name: Name, sources: readonly (Source | undefined)[], scope: Scope): void {
  const { findings } = scope;
  const isRefused = !(scope.tables.hasUsing && findings.has("using excuses ambiguity"));
  const tables = sources.map((source) => source?.name?.text ?? "a subquery");
  const cause = `The column "${name.text}" is in more than one table: ${listNames(tables)}.`;
  findings.mistake("ambiguous-column", isRefused, cause, `Say which, as in ${tables[0]}.${name.text}.`, name);
}

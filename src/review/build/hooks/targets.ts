import { type Region, regionsOf, stringIn } from "../../../staleness/code/jinja-regions.ts";
import { nameAt, type Syntax, tokensOf } from "../../../staleness/code/sql-tokens.ts";
import { codeIn, type Unit } from "./flow.ts";
import { argumentsAt, splitAt, type Tokens } from "./tokens.ts";

/** One part of a dotted name: as it is written, or the Jinja that gives it. */
export type NamePart = string | Tokens;

const VERBS = "insert|update|delete|merge|truncate|copy|create|replace|drop|alter|refresh|optimize|vacuum|restore";
const FILLERS =
  "into|from|overwrite|or|replace|materialized|external|dynamic|transient|table|view|column|if|not|exists|only";
const VERBS_WITH_ON = "(?:grant|revoke|comment|index)(?:\\s+(?!join\\b|using\\b|;)\\S+){0,12}?\\s+on";
/** The words that stand before a table that is changed, or a schema that is dropped. */
const BEFORE_WRITTEN = new RegExp(
  `\\b(?:(?<schema>drop\\s+schema)|${VERBS}|${VERBS_WITH_ON}|swap\\s+with)(?:\\s+(?:${FILLERS})\\b)*(?=\\s|$)`,
  "g",
);
/** dbt's own macros and the adapter's methods that change the relation that they are given first. */
const WRITING_CALL = /^(get_)?(drop|truncate|rename|alter|create|replace|merge|delete_insert)_\w+$/;
const HOLE = /__hole(\d+)__/g;
/** In a string that `%` or `format` fills in. */
const PLACEHOLDER = /%(\(\w+\))?s|\{\w*\}/g;
const LONGEST_NAMES = 2000;

/** The names of what a unit's SQL and calls may change. One for a whole schema ends with empty Jinja. */
export function targetsIn(unit: Unit, syntax: Syntax): NamePart[][] {
  const holes: Tokens[] = [];
  const hole = (tokens: Tokens): string => `__hole${holes.push(tokens) - 1}__`;

  function sqlOf(region: Region): string {
    if (region.kind === "text") return region.text;
    if (region.kind === "expression") return hole(region.tokens);
    // Each branch may hold the name.
    return ["elif", "else"].includes(region.tokens[0] ?? "") ? " , " : " ";
  }

  /** The SQL of the string at `at`, and of what `~` or `+` adds to it. */
  function joinedAt(tokens: Tokens, at: number): string {
    const rest = hole(tokens.slice(at + 1));
    const [chain = []] = splitAt(tokens.slice(at), ",", "if", "else", "%");
    const operands = splitAt(chain, "~", "+").map((operand, index) => {
      const text = index === 0 || operand.length === 1 ? stringIn(operand[0]) : undefined;
      return text === undefined
        ? hole(operand)
        : regionsOf(text.replace(/\\[nt]/g, " "))
            .map(sqlOf)
            .join("");
    });
    return `${operands.join("").replace(PLACEHOLDER, rest)} ${rest}`;
  }

  function partOf(written: string): NamePart {
    const jinja = [...written.matchAll(HOLE)].flatMap(([, index]) => [...(holes[Number(index)] ?? []), ";"]);
    return jinja.length > 0 ? jinja : written;
  }

  function writtenIn(sql: string): NamePart[][] {
    const text = tokensOf(sql, syntax).join(" ");
    return [...text.matchAll(BEFORE_WRITTEN)].flatMap(({ 0: words, index, groups }) => {
      const start = index + words.length;
      const tokens = tokensOf(text.slice(start, start + LONGEST_NAMES), syntax);
      const names: NamePart[][] = [];
      for (let at = 0; at === 0 || tokens[at - 1] === ","; ) {
        const { parts, end } = nameAt(tokens, at);
        const isExport = words === "copy" && tokens[end] === "to";
        if (parts.length > 0 && !isExport) names.push([...parts.map(partOf), ...(groups?.schema ? [[]] : [])]);
        at = end + 1;
      }
      return names;
    });
  }

  function writtenAt(tokens: Tokens, at: number): NamePart[][] {
    const token = tokens[at] ?? "";
    if (stringIn(token) !== undefined) return writtenIn(joinedAt(tokens, at));
    // A macro of the project's is judged by its own text.
    const isOwn = unit.given.has(token) && tokens[at - 2] !== "adapter";
    if (tokens[at + 1] !== "(" || !WRITING_CALL.test(token) || isOwn) return [];
    const relation = argumentsAt(tokens, at + 1).find((argument) => !/^(true|false)$/i.test(argument.at(-1) ?? ""));
    return relation ? [[relation]] : [];
  }

  const code = codeIn(unit.regions).filter((tokens) => !/^(do,)?(log|print|exceptions),/.test(String(tokens)));
  return [
    ...writtenIn(unit.regions.map(sqlOf).join("")),
    ...code.flatMap((tokens) => tokens.flatMap((_, at) => writtenAt(tokens, at))),
  ];
}

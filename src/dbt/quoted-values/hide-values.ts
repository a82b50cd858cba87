import { ERROR_WORDS } from "./error-words.ts";

// No list of the places where a message can hold a value is complete. So a word stays only where it is known: as one
// that errors are written in, or as one of the project's names. Between quotes, only a name stays.

const MASK = "***";
/** Stands for a part that is known to be harmless while the rest is masked. */
const KEPT = "\uE000";

/** Short forms, and numbers that are no data: those of hooks, places in the SQL, the sizes of types, and error codes. */
const HARMLESS = [
  /\b(?:ca|do|does|did|is|was|are|could|wo|has|have)n't\b|(?<=[a-z])'s\b|[-.]on-run-(?:start|end)[-.]\d+\b/,
  /\b(?:line|position|pos|port)[ :]+\d+\b(?![.,]\d)|(?<= at )\[\d+:\d+\]|(?<=\.sql|\.py):\d+:\d+\b/,
  /\b(?:(?:var)?char|character|varying|decimal|numeric|number)\(\d+(?:, ?\d+)?\)/,
  /\b(?:u?int|float|utf-?)(?:2|4|8|16|32|64|128)\b/,
  /(?<=^\s*)\d{6} \(\w{5}\)|\bSQLSTATE:? \w{5}\b|\bdbt\d{4}\b/,
];
const HARMLESS_PART = new RegExp(HARMLESS.map(({ source }) => source).join("|"), "gim");
const QUOTED_NAME = /(?<![\p{L}\p{N}])(["'`])([\p{L}\p{N}_.$]+|[(),;*])\1(?![\p{L}\p{N}])/gu;
/** From an opening quote to the last that could close it, since a value may hold quotes and line breaks itself. */
const QUOTED = /(?<![\p{L}\p{N}])(["'`])(?:[^\n]*\1(?![\p{L}\p{N}])|[\s\S]*?\1(?=\W*$)|[\s\S]*)/gmu;
/** A row or a value that has no quotes, known by what leads up to it. It may well be a known word, such as `active`. */
const UNQUOTED = [
  /(?<=\)=\(|row contains \()[\s\S]*\)/,
  /(?<=(?:\bvalues?|original line|context): +)\S.*/,
  // Invalid date: pending
  /(?<=\b(?:bool(?:ean)?|date|datetime|time|timestamp|int(?:eger|\d+)?|number|numeric|double|float|json|uuid|string|input|key|literal|got): +)[^\s"'`].*/,
  // What a model raises itself, as with error(status) or raise exception.
  /(?<=(?:invalid input error|[a-z]error|exception): +)[a-z_]+$|(?<=^[ \t]*)[a-z_]+$/,
];
const UNQUOTED_VALUE = new RegExp(UNQUOTED.map(({ source }) => source).join("|"), "gimu");
const TERM = /[\p{L}\p{N}\p{M}_]+(?:[-+@.:/][\p{L}\p{N}\p{M}_]+)*|\p{Extended_Pictographic}/gu;
const ENDING = /(?:s|es|d|ed|ing|ly|ion)$/;

/** A database's message with its cause and the project's `names`, and with `***` for all else. */
export function hideValues(message: string, names: ReadonlySet<string>): string {
  const isName = (word: string): boolean => {
    const lower = word.toLowerCase();
    return (
      names.has(lower) || names.has(lower.replace(/__dbt_(?:tmp\d*|backup)(?:_[a-z_]+)?$|^__dbt__cte__|_pkey$/, ""))
    );
  };
  const isKnown = (word: string): boolean => isName(word) || word.split(/_|(?<=[a-z])(?=[A-Z])/).every(isErrorWord);

  // Each kept part leaves a mark of its own, which a mask may then swallow.
  const kept: string[] = [];
  const keep = (part: string): string => `${KEPT}${String.fromCodePoint(0xf0000 + kept.push(part) - 1)}`;
  return message
    .replaceAll(KEPT, "")
    .replace(UNQUOTED_VALUE, (part) => (part.endsWith(")") ? `${MASK})` : MASK))
    .replace(QUOTED_NAME, (part, _, name: string) =>
      /^\W$/.test(name) || name.split(".").every(isName) ? keep(part) : part,
    )
    .replace(QUOTED, `$1${MASK}$1`)
    .replace(HARMLESS_PART, keep)
    .replace(TERM, (term) => (!term.includes("@") && term.split(/[-+.:/]/).every(isKnown) ? term : MASK))
    .replace(/\*\*\*(?:[ ,]+\*\*\*)+/g, MASK)
    .replace(/\uE000(.)/gu, (_, mark: string) => kept[(mark.codePointAt(0) as number) - 0xf0000] as string);
}

function isErrorWord(word: string): boolean {
  const lower = word.toLowerCase();
  const stem = lower.replace(ENDING, "");
  const forms = [
    lower,
    lower.replace(/[sd]$/, ""),
    stem,
    `${stem}e`,
    stem.replace(/(.)\1$/, "$1"),
    stem.replace(/i$/, "y"),
  ];
  return forms.some((form) => ERROR_WORDS.has(form));
}

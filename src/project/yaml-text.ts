import { Document, visit } from "yaml";

/** Each scalar stays on one line, so that lines can be indented freely. */
const STYLE = { lineWidth: 0, blockQuote: false, singleQuote: false, doubleQuotedAsJSON: true } as const;
/** What the library would leave bare, and dbt or a person would misread. */
const NEEDS_QUOTES = /^[=;]$|[\t\n?]/;

/** Text, a boolean, or lists and mappings of those. */
export type PlainValue = string | boolean | readonly PlainValue[] | { readonly [key: string]: PlainValue };

/** A value as lines of block YAML, with no indentation of its own. */
export function blockLines(value: PlainValue): string[] {
  return print(value, "block").split("\n");
}

/** A value as YAML on one line. `inFlow` is for use between brackets or braces. */
export function flowText(value: PlainValue, inFlow: boolean): string {
  return inFlow ? flowMembers([value]) : print(value, typeof value === "object" ? "flow" : "block");
}

/** The members of a list or mapping on one line, without its brackets or braces. */
export function flowMembers(value: Exclude<PlainValue, string | boolean>): string {
  return print(value, "flow").slice(1, -1).trim();
}

function print(value: PlainValue, collectionStyle: "block" | "flow"): string {
  // dbt reads YAML 1.1, where `on` is true.
  const document = new Document(value, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, scalar): void {
      if (NEEDS_QUOTES.test(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ ...STYLE, collectionStyle }).replace(/\n$/, "");
}

/** `value` under each of the keys in turn. */
export function nestUnder(keys: readonly (string | number)[], value: PlainValue): PlainValue {
  return keys.reduceRight<PlainValue>((inner, key) => ({ [key]: inner }), value);
}

/** The fix of a diagnostic: what to do, and the YAML to do it with. */
export function withYaml(instruction: string, value: PlainValue): string {
  return [instruction, ...blockLines(value).map((line) => `  ${line}`)].join("\n");
}

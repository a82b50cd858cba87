// Many files only name and chain calls. They need no guards, and often no stripping of types, each of which costs a parse.
import * as library from "../../index.ts";
import { GUARDED_METHODS } from "../../language/guards/built-ins.ts";

const METHODS = [...GUARDED_METHODS.filter((name) => name !== "filter"), "forEach"].join("|");

/** All that lets JavaScript decide or drop something. A match in a string or comment only costs time. */
const BEYOND_A_CHAIN = new RegExp(
  [
    String.raw`&&|\|\||[!?]|=(?!>)|\.\.\.[\w$]+[.[]`,
    String.raw`\b(?:if|for|while|switch|function|typeof|in|instanceof|Boolean|Number|Object|Array|structuredClone)\b`,
    // A filter whose function makes a call gives a new condition, which is missed if JavaScript drops it.
    String.raw`\.(?:${METHODS})\s*\(|\.filter\s*\((?:\s*\([^()]*\))?[^()]*\)`,
    // A call that is a statement, with semicolons or without.
    String.raw`[;{}]\s*[\w$]*[.([](?!\.)|[^\s,([>;{][^\S\n]*\n\s*[\w$]+[.(]`,
    String.raw`\bimport\s*[.(]|\bfrom\s*["'](?!\.|dbt-ts["'])`,
  ].join("|"),
);

/** The value is no object, array or function, any of which may hold a choice. */
const NAMED_VALUE = /\bconst [\w$]+ = (?=[\w$"'`])(?![\w$]+ =>|async\b)/g;
const IMPORT = /^import [^;()]*? from ["'](?:dbt-ts|\.[^"']*)["']/gm;
const EXPORTED_FUNCTION = /^export const [\w$]+ = (?=\()/gm;

export function needsNoGuards(source: string): boolean {
  if (/^export default (?:model|test)\(/m.test(source))
    return !BEYOND_A_CHAIN.test(source.replace(NAMED_VALUE, "const "));
  const rest = source.replace(IMPORT, "").replace(EXPORTED_FUNCTION, "export ");
  return !BEYOND_A_CHAIN.test(rest) && !/[{[]/.test(rest);
}

const LEADING_IMPORT = /(\s*)import \{([\w$,\s]+)\} from ("[^"\n]+");/gy;

/**
 * A model that needs no guards as CommonJS, where it imports only the library and functions that it calls. The result does not parse if
 * the file has types: only those between angle brackets could pass for JavaScript.
 */
export function plainModelCode(source: string): string | undefined {
  if (source.includes("<") || !needsNoGuards(source)) return undefined;
  for (const [, , list = "", from] of source.matchAll(LEADING_IMPORT)) {
    // Any other name may be a type, or a variable that changes.
    const isFixed = (name: string): boolean =>
      from === '"dbt-ts"' ? Object.hasOwn(library, name) : source.includes(`${name}(`);
    if (!list.match(/[\w$]+/g)?.every(isFixed)) return undefined;
  }
  const code = source
    .replace(LEADING_IMPORT, "$1const {$2} = require($3);")
    .replace(/^export default (?=model\(|test\()/m, "exports.default = ");
  return `Object.defineProperty(exports, "__esModule", { value: true }); ${code}`;
}

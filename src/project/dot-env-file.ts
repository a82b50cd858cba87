import type { Env } from "./project.ts";

const NAME = String.raw`^[ \t]*(?:export[ \t]+)?'?([^=#\s']+)'?[ \t]*=`;
const QUOTED = String.raw`'((?:\\[^]|[^'\\])*)'|"((?:\\[^]|[^"\\])*)"`;
const PLAIN = String.raw`([^'"\s][^\n]*)`;
const ASSIGNMENT = new RegExp(String.raw`${NAME}(?:[ \t]+(?=#)|[ \t]*(?:${QUOTED}|${PLAIN})?)[ \t]*(?:#.*)?$`, "gm");
const REFERENCE = /\$\{([^}:]*)(?::-([^}]*))?\}/g;
const ESCAPES: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/**
 * The variables of a `.env` file as python-dotenv, and so dbt, reads them. Node's own parser cuts a value at any `#`
 * or escaped quote, which would leave the rest of a password unmasked, and a change to it unseen.
 */
export function parseDotEnv(text: string, env: Env): Env {
  const values = new Map<string, string>();
  for (const [, name = "", single, double, plain = ""] of text.replace(/\r\n?/g, "\n").matchAll(ASSIGNMENT)) {
    const written =
      single?.replace(/\\([\\'])/g, "$1") ??
      double?.replace(/\\([\\'"abfnrtv])/g, (_, letter: string) => ESCAPES[letter] ?? letter) ??
      plain.replace(/\s#.*/s, "").trimEnd();
    const expanded = written.replace(
      REFERENCE,
      (_, other: string, fallback: string = "") => env[other] ?? values.get(other) ?? fallback,
    );
    values.set(name, expanded);
  }
  return Object.fromEntries(values);
}

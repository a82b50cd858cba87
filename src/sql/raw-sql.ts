import { suggestName } from "../diagnostics/wording.ts";
import type { RawSql } from "../language/tree/expression.ts";
import { type Dialect, refuse } from "./dialects/dialect.ts";
import { Binding, type Sql } from "./fragment.ts";
import { keepLines, verbatim } from "./jinja.ts";

/** SQL under a misspelt name would give way to the default in silence. */
export function checkDialectNames(sql: RawSql<unknown>, known: readonly string[]): void {
  const unknown = Object.keys(sql).find((name) => name !== "default" && !known.includes(name));
  if (unknown !== undefined) refuse(`there is no dialect "${unknown}"`, suggestName(unknown, [...known, "default"]));
}

/** The user's SQL for this dialect, as text that other SQL can stand around. */
export function printRaw<Part>(
  sql: RawSql<Part>,
  dialect: Dialect,
  printPart: (part: Part, isAlone?: boolean) => Sql,
): Sql {
  const given = (Object.hasOwn(sql, dialect.name) ? sql[dialect.name] : undefined) ?? sql.default;
  if (given === undefined) refuse(`it has no text for "${dialect.name}" and no default`);
  const [only] = given;
  if (given.length === 1 && only !== undefined && typeof only !== "string") return printPart(only, true);
  const parts = given.map((part) => (typeof part === "string" ? part : printPart(part)));
  const standIn = ({ binding }: Sql): string => (binding === Binding.atom ? "x" : "x x");
  const written = parts.map((part) => (typeof part === "string" ? part : standIn(part))).join("");
  const lines = written.split("\n");
  const margin = Math.min(
    ...lines
      .slice(1)
      .filter((line) => line.trim() !== "")
      .map((line) => line.search(/\S/)),
  );
  // Indenting would change a literal that runs over lines, and joining lines would lengthen a comment.
  const canMove = !/--|\/\/|#|\$|\\|"""|'''/.test(written) && lines.every((line) => !/['"`]/.test(withoutQuoted(line)));
  const printText = (text: string): string =>
    canMove
      ? text
          .split("\n")
          .map((line, index) => verbatim(index === 0 ? line : line.slice(Math.min(margin, line.search(/\S|$/)))))
          .join("\n")
      : verbatim(text);

  const last = parts.length - 1;
  const text = parts
    .map((part, index) => {
      if (typeof part !== "string") return part.text;
      const trimmed = index === 0 ? part.trimStart() : part;
      return printText(index === last ? trimmed.trimEnd().replace(/;$/, "") : trimmed);
    })
    .join("");
  const mayEndInComment = /--|\/\/|#/.test(withoutQuoted(written.trimEnd().split("\n").at(-1) ?? ""));
  return {
    text: mayEndInComment ? text + keepLines("\n") : text,
    binding: isSelfContained(written) ? Binding.atom : Binding.unknown,
  };
}

function withoutQuoted(text: string): string {
  return text.replace(/'[^']*'|"[^"]*"|`[^`]*`/g, "x");
}

/** One name or one call. */
function isSelfContained(sql: string): boolean {
  if (/--|\/\*|\\|\$/.test(sql)) return false;
  let rest = withoutQuoted(sql.trim());
  for (let before = ""; before !== rest; ) [before, rest] = [rest, rest.replace(/\([^()]*\)/g, "§")];
  return /^(?!not§)[\w.]*§?$/i.test(rest);
}

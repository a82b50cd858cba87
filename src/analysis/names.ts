import type { Name, TableName } from "./analysis.ts";
import type { Syntax } from "./syntax.ts";

/** A name as the warehouse stores it. */
export function storedName({ text, quoted }: Pick<Name, "text" | "quoted">, syntax: Syntax): string {
  const { fold, caseMatters, maxNameLength } = syntax;
  const name = maxNameLength === undefined ? text : text.slice(0, maxNameLength);
  if (fold === undefined || (quoted && caseMatters !== "never")) return name;
  return fold === "lower" ? name.toLowerCase() : name.toUpperCase();
}

/** Equal for two names that may mean the same thing. */
export function nameKey(name: Name, syntax: Syntax): string {
  return storedName(name, syntax).toLowerCase();
}

export function dottedName({ parts }: Pick<TableName, "parts">): string {
  return parts.map(({ text }) => text).join(".");
}

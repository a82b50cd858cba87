// Precompile runs no type checker, so every argument is checked here too.
import { suggestName } from "../diagnostics/wording.ts";
import { describe, isRecord, reject } from "./mistake.ts";

export function optionsOf<Key extends string>(
  value: unknown,
  keys: readonly Key[],
  what: string,
): Partial<Record<Key, unknown>> {
  if (value === undefined) return {};
  if (!isRecord(value)) reject(`${what} takes options, but got ${describe(value)}.`, `Pass { ${keys.join(", ")} }.`);
  const unknown = Object.keys(value).find((key) => !keys.includes(key as Key));
  if (unknown !== undefined) reject(`${what} has no option "${unknown}".`, suggestName(unknown, keys));
  return value as Partial<Record<Key, unknown>>;
}

export function textOf(value: unknown, what: string): string {
  if (typeof value === "string" && value !== "") return value;
  return reject(`${what} must be text, but is ${describe(value)}.`, "Pass a JavaScript string that is not empty.");
}

export function wholeNumberOf(value: unknown, what: string, least: number = Number.NEGATIVE_INFINITY): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= least) return value;
  const range = Number.isFinite(least) ? ` from ${least}` : "";
  return reject(`${what} cannot be ${describe(value)}.`, `Pass a whole JavaScript number${range}.`);
}

export function flagOf(value: unknown, what: string): boolean {
  if (value === undefined || typeof value === "boolean") return value === true;
  return reject(`${what} cannot be ${describe(value)}.`, "Pass true or false.");
}

export function choiceOf<Choice extends string>(value: unknown, choices: readonly Choice[], what: string): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  return reject(`${what} cannot be ${describe(value)}.`, suggestName(typeof value === "string" ? value : "", choices));
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [value];
}

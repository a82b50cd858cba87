/** Part of a Jinja expression or statement. */
export type Tokens = readonly string[];

/** Splits at the separators that stand outside all brackets, and stops at a bracket that closes an outer one. */
export function splitAt(tokens: Tokens, ...separators: readonly string[]): string[][] {
  const parts: string[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += Number("([{".includes(token)) - Number(")]}".includes(token));
    if (depth < 0) break;
    if (depth === 0 && separators.includes(token)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** The arguments in the brackets that open at `at`. */
export function argumentsAt(tokens: Tokens, at: number): string[][] {
  return splitAt(tokens.slice(at + 1), ",").filter((argument) => argument.length > 0);
}

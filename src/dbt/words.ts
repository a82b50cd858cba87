export const DBT_COMMANDS: readonly string[] = [
  "build",
  "clean",
  "clone",
  "compile",
  "debug",
  "deps",
  "docs",
  "init",
  "list",
  "ls",
  "parse",
  "retry",
  "run",
  "run-operation",
  "seed",
  "show",
  "snapshot",
  "source",
  "test",
];

/** Commands that create or replace the relations of nodes. */
export const WRITING_COMMANDS: ReadonlySet<string> = new Set(["build", "clone", "retry", "run", "seed", "snapshot"]);

/** Global flags whose value can be spelled like a command, as in `--log-level debug build`. */
const TAKES_VALUE =
  /^(-r|--(log-(path|(level|format)(-file)?)|(defer-)?state|record-timing-info|partial-parse-file-path))$/;

/** dbt's command among its arguments, or one of `commands`. Global flags may stand before it. */
export function dbtCommandOf(words: readonly string[], commands: readonly string[] = DBT_COMMANDS): string | undefined {
  return words.find((word, at) => commands.includes(word) && !TAKES_VALUE.test(words[at - 1] ?? ""));
}

export interface TakenFlag {
  /** The words that were taken, in order. */
  readonly taken: string[];
  readonly values: string[];
  readonly rest: string[];
}

/**
 * Takes every use of a flag out of a command line, in each spelling that dbt reads: `--flag value`, `--flag=value`
 * and `-fvalue`. A flag of `many` values takes every word up to the next flag.
 */
export function takeFlag(
  words: readonly string[],
  names: readonly string[],
  arity: "none" | "one" | "many",
): TakenFlag {
  const result: TakenFlag = { taken: [], values: [], rest: [] };
  let open = false;
  for (const word of words) {
    if (open && !word.startsWith("-")) {
      result.taken.push(word);
      result.values.push(word);
      open = arity === "many";
      continue;
    }
    const glued = arity === "none" ? undefined : names.map(gluedPrefix).find((prefix) => word.startsWith(prefix));
    if (names.includes(word)) {
      result.taken.push(word);
      open = arity !== "none";
    } else if (glued !== undefined) {
      result.taken.push(word);
      result.values.push(word.slice(glued.length));
      open = arity === "many";
    } else {
      result.rest.push(word);
      open = false;
    }
  }
  return result;
}

function gluedPrefix(name: string): string {
  return name.startsWith("--") ? `${name}=` : name;
}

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
export function dbtCommandOf(args: readonly string[], commands: readonly string[] = DBT_COMMANDS): string | undefined {
  return args.find((arg, at) => commands.includes(arg) && !TAKES_VALUE.test(args[at - 1] ?? ""));
}

export interface TakenFlag {
  /** The args that were taken, in order. */
  readonly taken: string[];
  readonly values: string[];
  readonly rest: string[];
}

/**
 * Takes every use of a flag out of a command line, in each spelling that dbt reads: `--flag value`, `--flag=value`
 * and `-fvalue`. A flag of `many` values takes every argument up to the next flag.
 */
export function takeFlag(args: readonly string[], names: readonly string[], arity: "none" | "one" | "many"): TakenFlag {
  const result: TakenFlag = { taken: [], values: [], rest: [] };
  let open = false;
  for (const arg of args) {
    if (open && !arg.startsWith("-")) {
      result.taken.push(arg);
      result.values.push(arg);
      open = arity === "many";
      continue;
    }
    const glued = arity === "none" ? undefined : names.map(gluedPrefix).find((prefix) => arg.startsWith(prefix));
    if (names.includes(arg)) {
      result.taken.push(arg);
      open = arity !== "none";
    } else if (glued !== undefined) {
      result.taken.push(arg);
      result.values.push(arg.slice(glued.length));
      open = arity === "many";
    } else {
      result.rest.push(arg);
      open = false;
    }
  }
  return result;
}

function gluedPrefix(name: string): string {
  return name.startsWith("--") ? `${name}=` : name;
}

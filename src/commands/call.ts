import { type ParseArgsConfig, parseArgs } from "node:util";
import { closestMatch } from "leven";
import { takeFlag } from "../dbt/args.ts";
import { parseVars } from "../dbt/vars.ts";
import { fail } from "../diagnostics/diagnostic.ts";
import { suggestName } from "../diagnostics/wording.ts";
import type { Settings } from "../workspace/settings.ts";

export interface Call {
  /** The command, such as `build` or `schedule`. */
  readonly name: string;
  /** The command line without the settings. It includes the command. */
  readonly args: readonly string[];
  readonly settings: Settings;
}

/** Takes the settings out of a command line, and leaves every other argument as it is. The last use of a flag wins. */
export function takeSettings(commandLine: readonly string[]): { args: string[]; settings: Settings } {
  let args = [...commandLine];
  function take(...names: [string, ...string[]]): string | undefined {
    const { taken, values, rest } = takeFlag(args, names, "one");
    if (taken.filter((arg) => arg.startsWith("-")).length > values.length || values.includes("")) {
      fail(`${names[0]} has no value.`, "Give it one, or leave the flag out.");
    }
    args = rest;
    return values.at(-1);
  }
  const vars = take("--vars");
  const settings = {
    projectDir: take("--project-dir"),
    profilesDir: take("--profiles-dir"),
    profile: take("--profile"),
    target: take("--target", "-t"),
    vars: vars === undefined ? {} : parseVars(vars),
    targetSchema: take("--target-schema"),
    dialect: take("--dialect"),
    stateStore: take("--state-store"),
    reportFile: take("--report"),
    dryRun: args.includes("--dry-run"),
  };
  return { args: args.filter((arg) => arg !== "--dry-run"), settings };
}

/** dbt knows none of these, and has no flag within two letters of one, as its --port is of --report. */
const OWN_FLAGS = ["--only-stale", "--dry-run", "--target-schema", "--state-store", "--dialect"];

/** dbt would refuse such a flag too, but suggest one of its own. */
export function refuseMisspeltFlags(args: readonly string[]): void {
  for (const arg of args.filter((each) => each.startsWith("--"))) {
    const flag = arg.replace(/=.*/s, "");
    const meant = closestMatch(flag, OWN_FLAGS, { maxDistance: 2 });
    if (meant === undefined || meant === arg) continue;
    if (meant === flag) fail(`${flag} takes no value.`, "Give the flag alone, or leave it out.");
    fail(`There is no option ${flag}.`, `Did you mean "${meant}"?`);
  }
}

type OptionSpec = NonNullable<ParseArgsConfig["options"]>;
type Parsed<Spec extends OptionSpec> = ReturnType<typeof parseArgs<{ options: Spec; allowPositionals: true }>>;

/** The options and names that follow one of our own commands. */
export function parseOptions<const Spec extends OptionSpec>(call: Call, options: Spec): Parsed<Spec> {
  const args = call.args.toSpliced(call.args.indexOf(call.name), 1);
  const seeHelp = `See dbt-ts ${call.name} --help.`;
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== "option" || token.name in options) continue;
    const known = Object.keys(options).map((name) => `--${name}`);
    fail(`${call.name} has no option ${token.rawName}.`, known.length ? suggestName(token.rawName, known) : seeHelp);
  }
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (cause) {
    return fail((cause as Error).message, seeHelp);
  }
}

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { DBT_COMMANDS, dbtCommandOf } from "../dbt/args.ts";
import { fail } from "../diagnostics/diagnostic.ts";
import { nearestName } from "../diagnostics/wording.ts";
import { resultOfThrown, stoppedBy } from "../workspace/failure.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { type Call, refuseMisspeltFlags, takeSettings } from "./call.ts";
import type { Command } from "./command.ts";
import { commonOptions, usage } from "./help.ts";

type LoadCommand = () => Promise<{ command: Command }>;

/** Loaded on demand, so that a quick command does not pay for the others. */
const OWN_COMMANDS: Readonly<Record<string, LoadCommand>> = {
  precompile: () => import("./precompile.ts"),
  check: () => import("./check.ts"),
  lineage: () => import("./lineage.ts"),
  declare: () => import("./declare.ts"),
  schedule: () => import("./schedule.ts"),
  history: () => import("./history.ts"),
  prune: () => import("./prune.ts"),
  site: () => import("./site.ts"),
  review: () => import("./review.ts"),
  setup: () => import("./setup.ts"),
};

/** Runs a command line for either host. The result has no secret in it, and has been written to `--report`. */
export async function runCommand(commandLine: readonly string[], host: Host): Promise<Result> {
  let reportFile: string | undefined;
  let result: Result;
  try {
    const { args, settings } = takeSettings(commandLine);
    reportFile = settings.reportFile;
    result = await dispatch({ name: commandNameIn(args), args, settings }, host);
  } catch (thrown) {
    result = resultOfThrown(thrown);
  }

  const { view, ...data } = result;
  const redacted = host.secrets.redactAll(data);
  try {
    if (reportFile !== undefined) writeReport(resolve(host.cwd, reportFile), redacted);
  } catch (thrown) {
    return { ...redacted, ...stoppedBy([...redacted.diagnostics, ...resultOfThrown(thrown).diagnostics]), view };
  }
  return { ...redacted, view };
}

function commandNameIn(args: readonly string[]): string {
  const names = [...Object.keys(OWN_COMMANDS), ...DBT_COMMANDS];
  const [first = "help"] = args;
  // Only flags can stand before the command. A newer dbt may have commands that are not listed here.
  const name = first.startsWith("-") ? (dbtCommandOf(args, names) ?? "help") : first;
  if (name === "help" && first !== "help" && !asksForHelp(args)) {
    fail(`There is no command before ${first}.`, "Start with one, such as build. dbt-ts --help lists them.");
  }
  const meant = names.includes(name) || name === "help" ? undefined : nearestName(name, names);
  if (meant !== undefined) fail(`There is no command "${name}".`, `Did you mean "${meant}"?`);
  return name;
}

async function dispatch(call: Call, host: Host): Promise<Result> {
  const topic = call.name === "help" ? call.args[1] : undefined;
  if (call.name === "help" && topic === undefined) return helpResult(usage);
  const { command } = await loaderFor({ ...call, name: topic ?? call.name })();
  if (topic !== undefined || asksForHelp(call.args)) return helpResult(command.help);
  refuseMisspeltFlags(call.args);
  return command.run(call, host);
}

function asksForHelp(args: readonly string[]): boolean {
  return args.includes("--help") || args.includes("-h");
}

function loaderFor({ name, args }: Call): LoadCommand {
  if (Object.hasOwn(OWN_COMMANDS, name)) return OWN_COMMANDS[name] as LoadCommand;
  if (name === "init") return () => import("./init.ts");
  if (name === "retry" && !args.includes("--only-stale")) return () => import("./retry.ts");
  return args.includes("--only-stale") ? () => import("./only-stale.ts") : () => import("./dbt.ts");
}

function helpResult(help: string): Result {
  const text = (): string => `${help.trimEnd()}\n\n${commonOptions}`;
  return { status: "success", exitCode: 0, summary: "", diagnostics: [], view: { text, markdown: () => "" } };
}

function writeReport(file: string, report: unknown): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(report, undefined, 2)}\n`);
}

import { resolve } from "node:path";
import { getInput } from "@actions/core";
import { quote, split } from "shlex";
import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import type { Alerts } from "../workspace/host.ts";
import { parseVariables } from "./variables.ts";

/** The step's inputs. One that is empty is undefined or an empty list. */
export interface Inputs {
  readonly command: readonly string[];
  readonly projectDir?: string;
  readonly profilesDir?: string;
  readonly profiles?: string;
  readonly target?: string;
  readonly targetSchema?: string;
  readonly deployBranch?: string;
  readonly selector?: string;
  readonly vars?: string;
  readonly env: Readonly<Record<string, string>>;
  readonly secretEnv: Readonly<Record<string, string>>;
  readonly schedules: readonly string[];
  /** dbt's flags for a run by hand. */
  readonly byHand: readonly string[];
  readonly alerts: Alerts | undefined;
  /** `private` or `public`: who may read the site. */
  readonly site?: string;
  readonly install: readonly string[];
  readonly reviewBuild?: string;
  readonly stateStore?: string;
  readonly token: string;
}

const LIST_FILE = /^(-r|-c|--requirement|--constraint)[\s=]+(.+)$/;
/** Between two requirements on one line, as in "dbt-core>=1.10 dbt-postgres". */
const BETWEEN_REQUIREMENTS = /(?<=[\w\]*])\s+(?=[A-Za-z])/;

export function readInputs(workspace: string): { inputs: Inputs; diagnostics: Diagnostic[] } {
  const word = (name: string): string | undefined => getInput(name) || undefined;
  // Trimming would change the indentation of YAML, and the last value of a list of variables.
  const block = (name: string): string | undefined => word(name) && getInput(name, { trimWhitespace: false });
  const env = parseVariables(block("env") ?? "", "env");
  const secretEnv = parseVariables(block("secret-env") ?? "", "secret-env");
  const diagnostics = [...env.diagnostics, ...secretEnv.diagnostics];

  let command: string[] = [];
  try {
    command = splitCommand(getInput("command"));
  } catch {
    diagnostics.push(error("The command input has a quote that is never closed.", "Close it, as in a shell."));
  }
  if (word("profiles") && word("profiles-dir")) {
    diagnostics.push(error("The profiles and profiles-dir inputs are both set.", "Keep one of them."));
  }

  function oneOf(name: string, values: readonly string[]): string | undefined {
    const value = word(name)?.toLowerCase();
    if (value === undefined || values.includes(value)) return value;
    diagnostics.push(
      error(`The ${name} input is "${word(name)}".`, `Set it to ${values.join(" or ")}, or leave it out.`),
    );
    return value;
  }
  const [fullRefresh, issues] = [oneOf("full-refresh", ["true", "false"]), oneOf("alerts", ["issues", "none"])];
  const [webhook, heartbeat] = [word("alert-webhook"), word("heartbeat-url")];
  const byHand = ["select", "event-time-start", "event-time-end"].flatMap((name) => {
    const value = word(name);
    if (value?.startsWith("-"))
      diagnostics.push(error(`The ${name} input holds an option.`, "Put options in the command input."));
    return value === undefined ? [] : [[`--${name}`, value] as const];
  });

  const inputs = {
    command,
    projectDir: word("project-dir"),
    profilesDir: word("profiles-dir"),
    profiles: block("profiles"),
    target: word("target"),
    targetSchema: word("target-schema"),
    deployBranch: word("deploy-branch")?.replace(/^refs\/heads\//, ""),
    selector: word("selector"),
    vars: block("vars"),
    env: env.variables,
    secretEnv: secretEnv.variables,
    schedules: getInput("schedule").match(/[^\s,]+/g) ?? [],
    byHand: [...byHand.flat(), ...(fullRefresh === "true" ? ["--full-refresh"] : [])],
    alerts:
      (issues ?? webhook ?? heartbeat) === undefined ? undefined : { issues: issues === "issues", webhook, heartbeat },
    site: oneOf("site", ["private", "public"]),
    install: splitRequirements(getInput("install"), workspace),
    reviewBuild: word("review-build"),
    stateStore: word("state-store"),
    token: getInput("github-token"),
  };
  return { inputs, diagnostics };
}

/** Words as a shell splits them, with nothing expanded. The program's own name may stand first. */
function splitCommand(text: string): string[] {
  const args = split(text.replace(/\\\r?\n/g, ""));
  return args[0] === "dbt" || args[0] === "dbt-ts" ? args.slice(1) : args;
}

function splitRequirements(text: string, workspace: string): string[] {
  return text.split("\n").flatMap((written) => {
    const line = written.replace(/(^|\s)#.*/, "").trim();
    const [, flag, file] = line.match(LIST_FILE) ?? [];
    if (file !== undefined) return [`${flag} ${quote(resolve(workspace, file))}`];
    if (line === "") return [];
    return /^-|[;@]/.test(line) ? [line] : line.split(BETWEEN_REQUIREMENTS);
  });
}

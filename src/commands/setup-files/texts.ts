import { stringify } from "yaml";
import type { Cron } from "../../schedules/cron.ts";
import { SCHEMA_FILE } from "../../schedules/json-schema.ts";
import type { Caller } from "./caller.ts";
import { PAGES_JOB } from "./pages-job.ts";
import type { Variable } from "./variables.ts";

/** Off the hour, when GitHub's queue of scheduled runs is shorter. */
export const FIRST_CRON: Cron = { fields: "17 * * * *", timezone: "UTC" };

export const SCHEDULES_TEXT = `# yaml-language-server: $schema=${SCHEMA_FILE}
# GitHub starts the workflow only at the cron lines in .github/workflows, so add each new cron there too.
# dbt-ts schedule list says which are missing.
schedules:
  - name: hourly
    cron: "${FIRST_CRON.fields}"
    on_push: true
    # It builds whatever is stale in the whole project, unless you narrow it:
    # select: tag:hourly
`;

const BY_HAND = [
  ["schedule", "Schedules to run at once. If all is empty, those that are due."],
  ["select", "Nodes to build by hand, with the settings of the schedule above if one is named."],
  ["full-refresh", "Build them as a full refresh."],
  ["event-time-start", "To backfill microbatch models, the start, such as 2026-01-01."],
  ["event-time-end", "The end of that backfill."],
] as const;
/** Each is empty, and so off, until someone adds it. */
const ALERT_SECRETS = ["DBT_ALERT_WEBHOOK", "DBT_HEARTBEAT_URL"];

export function buildWorkflow(caller: Caller, ticks: readonly Cron[], dispatches: boolean): string {
  const { title, deployBranch, pages } = caller;
  return lines([
    `name: ${scalar(deployBranch === undefined ? title : `${title} ${deployBranch}`)}`,
    "",
    "on:",
    "  push:",
    "    branches:",
    `      - ${scalar(deployBranch ?? caller.defaultBranch)}`,
    ticks.length > 0 && ["  # A tick only asks what schedules.yml has due.", "  schedule:"],
    ticks.flatMap(({ fields, timezone }) => [
      `    - cron: "${fields}"`,
      ...(timezone === "UTC" ? [] : [`      timezone: ${timezone}`]),
    ]),
    "  workflow_dispatch:",
    "    inputs:",
    BY_HAND.flatMap(([name, description]) => [
      `      ${name}:`,
      `        description: ${description}`,
      `        type: ${name === "full-refresh" ? "boolean" : "string"}`,
    ]),
    ...job("build", caller, [
      caller.keepsStateInCache ? "contents: read" : "contents: write # for the branch dbt-ts-state",
      "issues: write # for alerts",
      ...(dispatches ? ["actions: write # to start pipelines"] : []),
    ]),
    deployBranch !== undefined && `      deploy-branch: ${scalar(deployBranch)}`,
    "      alerts: issues",
    pages ? "      site: public # anyone can read it" : "      site: private # never uploaded from a public repository",
    // The reusable workflow takes only texts.
    BY_HAND.map(
      ([name]) => `      ${name}: ${expression(`inputs.${name}${name === "full-refresh" ? " && 'true' || ''" : ""}`)}`,
    ),
    environment(caller),
    secrets(
      caller,
      caller.variables.filter(({ secret }) => secret),
      ALERT_SECRETS,
    ),
    pages === true && PAGES_JOB,
  ]);
}

export function reviewWorkflow(caller: Caller): string {
  return lines([
    `name: ${scalar(`${caller.title} review`)}`,
    "",
    "on:",
    "  pull_request:",
    "    # With review-build, closing a pull request drops what was built for it.",
    "    types: [opened, synchronize, reopened, closed]",
    "  merge_group:",
    ...job("review", caller, ["contents: read", "pull-requests: write # for the comment"]),
    environment(caller),
    secrets(caller, []),
  ]);
}

function job(name: string, caller: Caller, permissions: readonly string[]): string[] {
  const inputs = {
    "project-dir": caller.projectDir || ".",
    "profiles-dir": caller.profilesDir,
    target: caller.target,
    "target-schema": caller.targetSchema,
    vars: caller.vars,
    // This saves the job that would hash the vars.
    "concurrency-group":
      caller.vars && !caller.keepsStateInCache ? `${caller.projectDir || "."} ${caller.target ?? name}` : undefined,
    "state-store": caller.keepsStateInCache ? "cache" : undefined,
  };
  return [
    "",
    "permissions: {}",
    "",
    "jobs:",
    `  ${name}:`,
    "    permissions:",
    ...permissions.map((permission) => `      ${permission}`),
    `    uses: ${caller.source.replace("@", "/.github/workflows/dbt.yml@")}`,
    "    with:",
    ...Object.entries(inputs).flatMap(([input, value]) => (value ? [`      ${input}: ${scalar(value)}`] : [])),
    ...block("install", (caller.pins?.install ?? []).map(literal)),
  ];
}

function environment({ profile, variables }: Caller): string[] {
  const plain = variables.filter(({ secret }) => !secret);
  // The workflow has no input for the profile, and dbt's own variable does the same.
  return block("env", [...(profile ? [`DBT_PROFILE=${literal(profile)}`] : []), ...assignments("vars", plain)]);
}

function secrets(
  { profilesFromSecret }: Caller,
  variables: readonly Variable[],
  passed: readonly string[] = [],
): string[] {
  const given = [
    ...[...(profilesFromSecret ? ["DBT_PROFILES"] : []), ...passed].map(
      (name) => `      ${name}: ${expression(`secrets.${name}`)}`,
    ),
    ...block("DBT_ENV", assignments("secrets", variables)),
  ];
  return given.length > 0 ? ["    secrets:", ...given] : [];
}

function assignments(context: string, variables: readonly Variable[]): string[] {
  return variables.flatMap(({ name, severalLines, isInProject }) => {
    const value = expression(`${context}.${name}`);
    // GitHub gives an empty text for one that was never added. Left unset instead, it stops dbt.
    const ifAdded = (text: string): string => (isInProject ? expression(`${context}.${name} && '${text}'`) : text);
    // GitHub masks each line of a secret wherever it appears, so a plain END would garble SQL in the log.
    return severalLines
      ? [ifAdded(`${name}<<END_OF_VALUE`), value, ifAdded("END_OF_VALUE")]
      : [ifAdded(`${name}=`) + value];
  });
}

function block(key: string, written: readonly string[]): string[] {
  return written.length > 0 ? [`      ${key}: |`, ...written.map((line) => `        ${line}`)] : [];
}

function expression(text: string): string {
  return `\${{ ${text} }}`;
}

/** Text in which GitHub finds nothing to evaluate. */
function literal(text: string): string {
  return text.replaceAll("${{", () => expression("'${{'"));
}

function scalar(text: string): string {
  const written = literal(text);
  if (written.includes("\n")) return JSON.stringify(written);
  return stringify(written, { lineWidth: 0, blockQuote: false, compat: "yaml-1.1" }).trimEnd();
}

function lines(parts: readonly (string | readonly string[] | false)[]): string {
  return `${parts.flatMap((part) => (part === false ? [] : part)).join("\n")}\n`;
}

import { runCommand } from "../../src/commands/run-command.ts";
import { Secrets } from "../../src/dbt/secrets.ts";
import { gitHubFromEnvironment } from "../../src/github/context.ts";
import { diagnosticsText } from "../../src/report/diagnostics.ts";
import { runCli } from "../support/cli.ts";
import { createProject, tempDir } from "../support/project.ts";

/** Runs a command line in the test's own process, with no Python to be found. It gives what `runCli` gives. */
export async function runWithoutPython(words, cwd, more = {}) {
  const lines = [];
  const env = { PATH: "", PYENV_ROOT: "", RUNNER_TOOL_CACHE: "", DBT_TS_CACHE_DIR: tempDir(), ...more };
  const log = { info: (line) => lines.push(line) };
  const host = { cwd, env, log, secrets: new Secrets(), unattended: false, github: gitHubFromEnvironment(env) };
  const { view, ...report } = await runCommand(words, host);
  const stdout = `${view?.text(report.details) ?? ""}\n`;
  const stderr = [...lines, diagnosticsText(report.diagnostics, cwd), report.summary].join("\n");
  return { exitCode: report.exitCode, report, stdout, stderr, output: stdout + stderr };
}

export function shop(schedules) {
  const project = createProject({
    "dbt_project.yml": "name: shop\nprofile: shop\nmodels: {+materialized: table}\n",
    "models/sources.yml": "sources:\n  - {name: shop, schema: raw, tables: [{name: orders}, {name: visits}]}\n",
    "models/sales.sql": "select count(*) * {{ var('rate', 1) }} as n from {{ source('shop', 'orders') }}",
    "models/traffic.sql": "select count(*) as n from {{ source('shop', 'visits') }}",
    "models/funnel.sql": "select n from {{ ref('sales') }} union all select n from {{ ref('traffic') }}",
    "selectors.yml": "selectors:\n  - {name: nightly, definition: 'tag:nigthly'}\n",
    "schedules.yml": schedules,
  });
  const schedule = (words, env) => runCli(["schedule", ...words.split(" ")], { cwd: project.dir, env });
  const withoutPython = (words, env) => runWithoutPython(["schedule", ...words.split(" ")], project.dir, env);
  return { project, schedule, withoutPython };
}

import { locateDbt } from "../dbt/locate.ts";
import { runProcess } from "../dbt/process.ts";
import { varsFlag } from "../dbt/vars.ts";
import { DEFAULT_WAREHOUSE } from "../warehouses/registry.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import type { Call } from "./call.ts";
import type { Command } from "./command.ts";
import { usage } from "./help.ts";

export const command: Command = { help: usage, run: init };

/** The one dbt command that comes before there is a project to read. With no dbt on PATH, it starts on DuckDB. */
async function init({ args, settings }: Call, host: Host): Promise<Result> {
  if (settings.dryRun) return { status: "skipped", exitCode: 0, summary: "Would run: dbt init", diagnostics: [] };
  const flags = Object.entries({
    "--project-dir": settings.projectDir,
    "--profiles-dir": settings.profilesDir,
    "--profile": settings.profile,
    "--target": settings.target,
  }).flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]));
  const executable = await locateDbt(DEFAULT_WAREHOUSE.adapter, host);
  const { exitCode } = await runProcess(executable, [...args, ...flags, ...varsFlag(settings.vars)], {
    cwd: host.cwd,
    env: host.env,
    inherit: host.log.sharesTerminal,
    onOutput: (text) => host.log.relay(text),
  });
  const status = exitCode === 0 ? "success" : "failed";
  return { status, exitCode, summary: `dbt init ${exitCode === 0 ? "succeeded" : "failed"}.`, diagnostics: [] };
}

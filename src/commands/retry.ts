import { resolve } from "node:path";
import { takeFlag } from "../dbt/args.ts";
import { layVars, parseVars } from "../dbt/vars.ts";
import { readRetryNote } from "../schedules/retry.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import type { Call } from "./call.ts";
import type { Command } from "./command.ts";
import { command as dbt } from "./dbt.ts";
import { buildStalePart } from "./only-stale.ts";

export const command: Command = { help: dbt.help, run: retry };

/** After a schedule or --only-stale, this goes on with that build and keeps its records. Otherwise it is dbt's own. */
async function retry(call: Call, host: Host): Promise<Result> {
  const { args, settings } = call;
  const { project } = openWorkspace(host, settings);
  const folder = takeFlag(args, ["--target-path"], "one").values.at(-1) ?? project.targetPath;
  const namesResults = takeFlag(args, ["--state"], "one").taken.length > 0;
  const note = namesResults ? undefined : readRetryNote(resolve(project.dir, folder));
  if (note === undefined || (settings.targetSchema ?? note.targetSchema) !== note.targetSchema)
    return dbt.run(call, host);

  const { profile, target, targetSchema, now, request } = note;
  const vars = layVars(parseVars(note.vars ?? "{}"), settings.vars);
  return buildStalePart(openWorkspace(host, { ...settings, profile, target, targetSchema, vars }), call, {
    ...request,
    args: [...(request.args ?? []), ...args.toSpliced(args.indexOf("retry"), 1)],
    now: now === undefined ? undefined : new Date(now),
    dryRun: settings.dryRun,
  });
}

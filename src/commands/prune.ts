import { pruneView } from "../report/prune.ts";
import { type PruneDetails, prune } from "../schedules/deploys/prune.ts";
import { underLease } from "../schedules/destination-lease.ts";
import { NO_FINDINGS } from "../schedules/runs/finished-run.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";
import { onRecord } from "./on-record.ts";

const help = `Usage: dbt-ts prune [--drop] [NAME...]

Lists the tables and views that dbt-ts built for nodes that are gone from the last deployed commit.

Options:
  --drop   Drop them. It never cascades, and keeps what a node or source names, or what has changed since its build
  NAME     Only these nodes or tables. A snapshot or an incremental model is dropped only where it is named

Example:
  dbt-ts prune --target prod --state-store branch
`;

export const command: Command = { help, run };

async function run(call: Call, host: Host): Promise<Result> {
  const { values, positionals: names } = parseOptions(call, { drop: { type: "boolean", default: false } });
  const workspace = openWorkspace(host, call.settings);
  const drop = values.drop && !call.settings.dryRun;
  const work = (): Promise<Result<PruneDetails>> => prune(workspace, { drop, names });
  const result = await (drop
    ? underLease(workspace, () => onRecord(workspace, call, work, () => NO_FINDINGS))
    : work());
  return result.details === undefined ? result : { ...result, view: pruneView };
}

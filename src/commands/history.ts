import { fail } from "../diagnostics/diagnostic.ts";
import { historyView } from "../report/history.ts";
import { readHistory } from "../schedules/runs/read-log.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";

const help = `Usage: dbt-ts history [NODE] [--limit N]

Lists a target's runs of the last 35 days, the nodes that are failing, and the models that have grown slower.
With NODE, it shows since when and which commit that node has passed or failed, and its time on each day.

Options:
  --limit N   How many runs to list. Default: 20

Example:
  dbt-ts history orders --target prod --state-store branch
`;

export const command: Command = { help, run: showHistory };

async function showHistory(call: Call, host: Host): Promise<Result> {
  const { values, positionals } = parseOptions(call, { limit: { type: "string", default: "20" } });
  if (positionals.length > 1) fail("history takes one node.", "Run it once for each.");
  if (!/^[1-9]\d*$/.test(values.limit)) fail(`--limit ${values.limit} is not a count.`, "Give a whole number above 0.");
  const result = await readHistory(openWorkspace(host, call.settings), positionals[0], Number(values.limit));
  return { ...result, view: historyView };
}

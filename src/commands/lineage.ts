import { lineage } from "../check/lineage/lineage.ts";
import { fail } from "../diagnostics/diagnostic.ts";
import { mermaidView, treeView } from "../report/lineage.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";

const help = `Usage: dbt-ts lineage NODE[.COLUMN] [--mermaid]

Shows where a node or one of its columns comes from, back to the sources, and what reads it, down to tests,
exposures, semantic models and metrics. It connects to no warehouse.

NODE is a name such as orders, orders.v2, or shop.orders for a source. Where several nodes share it, put the
kind first, as in metric:revenue.

Options:
  --mermaid  Print a Mermaid graph in place of the trees

Example:
  dbt-ts lineage orders.amount`;

export const command: Command = { help, run };

async function run(call: Call, host: Host): Promise<Result> {
  const { values, positionals } = parseOptions(call, { mermaid: { type: "boolean" } });
  const [name, stray] = positionals;
  if (!name) fail("lineage needs the name of a node.", "Add one, as in: dbt-ts lineage orders.amount");
  if (stray !== undefined)
    fail(`lineage takes one name, and was also given "${stray}".`, `Did you mean ${name}.${stray}?`);
  const result = await lineage(openWorkspace(host, call.settings), name);
  return { ...result, view: values.mermaid ? mermaidView : treeView };
}

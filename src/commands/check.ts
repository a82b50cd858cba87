import { check } from "../check/check.ts";
import { fail } from "../diagnostics/diagnostic.ts";
import { checkView } from "../report/check.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";

const help = `Usage: dbt-ts check

Finds mistakes in SQL and TypeScript models, snapshots, tests and contracts, such as a column that is not there.
It connects to no warehouse, and needs no credentials. It exits with 1 only where a build would fail, and says
which nodes it could not fully check, and why.

Example:
  dbt-ts check --target prod`;

export const command: Command = { help, run };

async function run(call: Call, host: Host): Promise<Result> {
  const [stray] = parseOptions(call, {}).positionals;
  if (stray !== undefined)
    fail(`check takes no names, and was given "${stray}".`, "Leave it out: every node is checked.");
  const result = await check(openWorkspace(host, call.settings));
  return result.details ? { ...result, view: checkView } : result;
}

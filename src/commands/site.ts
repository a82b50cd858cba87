import { resolve } from "node:path";
import { fail } from "../diagnostics/diagnostic.ts";
import { isFile } from "../project/find-file.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";
import { writeSite } from "./write-site.ts";

const help = `Usage: dbt-ts site --out DIR

Writes DIR/index.html, a site that opens from the file and makes no requests. It shows what is failing or late, the
runs of the last 35 days, and each node's description, columns, tests, code, lineage and history.
It connects to no warehouse. With no runs on record, it is the project's docs.

Options:
  --out DIR   The folder to write to. Its other files are left alone

Example:
  dbt-ts site --out target/site --target prod
`;

export const command: Command = { help, run };

async function run(call: Call, host: Host): Promise<Result> {
  const { values, positionals } = parseOptions(call, { out: { type: "string" } });
  if (positionals.length > 0) fail(`site takes no "${positionals[0]}".`, "Name the folder to write to with --out.");
  if (!values.out) fail("site needs a folder to write to.", "Add one, as in: dbt-ts site --out target/site");
  if (isFile(resolve(host.cwd, values.out))) fail(`${values.out} is a file.`, "Give --out a folder.");
  return writeSite(host, call.settings, resolve(host.cwd, values.out));
}

import { fail } from "../diagnostics/diagnostic.ts";
import { outsideHook } from "../git/git.ts";
import { cleanUp } from "../review/clean-up.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";
import { review } from "./review-changes.ts";

const help = `Usage: dbt-ts review --base REF [--build TARGET --target-schema NAME]
       dbt-ts review --clean TARGET --target-schema NAME

Prints what the working tree changes, as Markdown: what will fail, what can break, and the compiled SQL diff.
Exits with 1 where something will fail.
Without --build or --clean it connects to no warehouse.

  --base REF       The branch, tag or commit to compare with. A pull request's run finds its own.
  --build TARGET   Also build and test what changed, and compare its data with production's.
                   --target stays production, and --target-schema names the schema to build in.
  --clean TARGET   Drop the schemas that --build made under that name.

Example: dbt-ts review --base origin/main --target prod`;

export const command: Command = { help, run };

function run(call: Call, caller: Host): Promise<Result> {
  const host = { ...caller, env: outsideHook(caller.env) };
  const text = { type: "string" } as const;
  const { values, positionals } = parseOptions(call, { base: text, build: text, clean: text });
  const [stray] = positionals;
  if (stray !== undefined) fail(`review takes no name, and was given "${stray}".`, `Did you mean --base ${stray}?`);
  if (values.clean === undefined) return review(values, call.settings, host);
  if (values.build !== undefined) fail("--build and --clean cannot go together.", "Run one after the other.");
  return cleanUp(values.clean, call.settings, host);
}

import type { Selected } from "../dbt/adapter.ts";
import { dbtCommandOf, WRITING_COMMANDS } from "../dbt/args.ts";
import type { Dbt } from "../dbt/dbt.ts";
import { type Listing, listSelection, splitSelection } from "../dbt/selection.ts";
import { checkStateFolder } from "../dbt/state-folder.ts";
import { checkDestinations, checkRetry } from "../dbt/target-schema.ts";
import { failOnErrors } from "../diagnostics/diagnostic.ts";

const ONLY_TYPE: Readonly<Record<string, string>> = { run: "model", seed: "seed", snapshot: "snapshot", test: "test" };

/**
 * Refuses a command before it writes anything: one that the adapter cannot do, or that would leave the target schema.
 * A caller that has listed the selection already passes it, which saves a start of dbt.
 */
export async function preflight(dbt: Dbt, args: readonly string[], listed?: Listing): Promise<void> {
  const { adapter, project, targetSchema } = dbt;
  const command = dbtCommandOf(args) ?? "";
  let listing = listed;
  async function selected(): Promise<Selected> {
    listing ??= await listSelection(dbt, splitSelection(args).selection);
    const { manifest, ids, targetPath } = listing;
    const onlyType = ONLY_TYPE[command];
    const nodes = ids
      .flatMap((id) => manifest.nodes[id] ?? [])
      .filter((node) => onlyType === undefined || node.resource_type === onlyType);
    return { manifest, nodes, targetPath };
  }

  failOnErrors(checkStateFolder(project, args));
  failOnErrors((await adapter.preflight?.(dbt, args, selected)) ?? []);
  if (command === "retry") failOnErrors(checkRetry(project, args, targetSchema));
  if (targetSchema === undefined || !(WRITING_COMMANDS.has(command) || command === "test")) return;
  failOnErrors(checkDestinations((await selected()).nodes, project, adapter, targetSchema));
}

import { randomUUID } from "node:crypto";
import { dbtCommandOf, WRITING_COMMANDS } from "../../dbt/args.ts";
import type { BuildRun } from "../../dbt/build.ts";
import { requireTarget } from "../../project/load-project.ts";
import { readDocument, updateDocument } from "../../state/document.ts";
import { clearRecords, destinationOf, type NodeRecord, type Records, recordsOf } from "../../state/records.ts";
import { adapterOf } from "../../warehouses/registry.ts";
import type { Workspace } from "../../workspace/workspace.ts";

export function destinationIn({ project, settings }: Workspace): string {
  return destinationOf(project.name, requireTarget(project), adapterOf(project), settings.targetSchema);
}

/**
 * Runs any dbt command, and clears the records of the nodes that it writes. Only its results say which those are, so
 * it leaves its name in the records until it has them. A name that is never taken out clears every record.
 */
export async function whileClearingRecords(
  workspace: Workspace,
  args: readonly string[],
  run: () => Promise<BuildRun>,
): Promise<BuildRun> {
  const command = dbtCommandOf(args) ?? "";
  if (!WRITING_COMMANDS.has(command) && command !== "run-operation") return run();
  const store = await workspace.state();
  const kind = recordsOf(destinationIn(workspace));
  const writer = randomUUID();
  async function whereRecorded(change: (records: Records) => Records): Promise<void> {
    if ((await readDocument(store, kind)).content !== kind.empty) await updateDocument(store, kind, change);
  }

  await whereRecorded((records) => ({ ...records, lastWriter: writer, writing: [...records.writing, writer] }));
  const result = await run();
  const ran = new Set(result.nodes.map(({ id }) => id));
  // An operation names no nodes, nor does a command that ended without results. The probe sees what they did to
  // relations with exact evidence.
  const wrote = (id: string, { output }: NodeRecord): boolean =>
    command === "run-operation" || ran.size === 0 ? !output?.exact : ran.has(id);
  await whereRecorded(({ writing, nodes, ...rest }) => ({
    ...rest,
    lastWriter: writer,
    writing: writing.filter((other) => other !== writer),
    nodes: clearRecords(nodes, wrote),
  }));
  return result;
}

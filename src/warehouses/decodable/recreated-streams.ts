import type { NodeChange } from "../../dbt/adapter.ts";
import type { Manifest } from "../../dbt/manifest.ts";
import { type Diagnostic, warning } from "../../diagnostics/diagnostic.ts";
import { listNames, plural } from "../../diagnostics/wording.ts";

const MOST_NAMED = 50;
/** The adapter compares these, beside the SQL. */
const STREAM_SETTINGS: readonly string[] = ["watermark", "primary_key", "full_refresh"];

/** The adapter changes a model by deleting its stream, and before that every pipeline and stream that reads it. */
export function recreatedStreams(changes: readonly NodeChange[], manifest: Manifest): Diagnostic[] {
  const ofType = (type: string, ids: readonly string[]): string[] =>
    ids.filter((id) => manifest.nodes[id]?.resource_type === type);
  const readersOf = (id: string): string[] => ofType("model", manifest.child_map[id] ?? []);
  const streams = (ids: readonly string[]): string =>
    listNames(ids.map((id) => manifest.nodes[id]?.alias ?? id).sort(), MOST_NAMED);

  const sets = (change: NodeChange, names: readonly string[]): boolean =>
    change.settings.some(({ name }) => names.includes(name));
  const added = new Set(changes.filter(({ status }) => status === "added").map(({ id }) => id));
  // A node with a new name gets a new stream and keeps the old one, but the SQL of its readers changes.
  const moved = changes.filter(
    (change) => change.status === "renamed" || (!added.has(change.id) && sets(change, ["relation"])),
  );
  const isNew = (id: string): boolean => added.has(id) || moved.some((change) => change.id === id);
  const edited = changes
    .filter((change) => !isNew(change.id) && (change.diffs.length > 0 || sets(change, STREAM_SETTINGS)))
    .map(({ id }) => id);

  const readersOfMoved = moved.flatMap(({ id }) => readersOf(id)).filter((id) => !isNew(id));
  const changed = [...new Set([...ofType("model", edited), ...readersOfMoved])];
  const recreated = new Set(changed);
  for (const id of recreated) for (const reader of readersOf(id).filter((each) => !isNew(each))) recreated.add(reader);
  const readers = [...recreated].slice(changed.length);
  const seeds = ofType("seed", edited);

  const warnings: Diagnostic[] = [];
  if (recreated.size > 0) {
    const downstream = readers.length > 0 ? `, and downstream ${streams(readers)}` : "";
    warnings.push(
      warning(
        `Building this deletes and recreates ${plural(recreated.size, "stream")}: ${streams(changed)}${downstream}.`,
        "Their records are lost. The build is refused while a pipeline outside this project reads one of them.",
      ),
    );
  }
  if (seeds.length > 0) {
    warnings.push(
      warning(
        `Building this clears and loads again the stream of each changed seed: ${streams(seeds)}.`,
        "The pipelines that read one receive all of its rows again.",
      ),
    );
  }
  return warnings;
}

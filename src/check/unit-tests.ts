import type { SourceColumn } from "../analysis/analysis.ts";
import { entryOf, labelOf, type ManifestEntry } from "../dbt/manifest.ts";
import { suggestName } from "../diagnostics/wording.ts";
import { loneCallsOf, stringArguments } from "../jinja/blocks.ts";
import { isMapping } from "../project/yaml-file.ts";
import type { Context } from "./context.ts";
import { parentsOf } from "./entries.ts";
import type { Finding, GraphNode } from "./graph.ts";
import { hasColumn } from "./tables.ts";

/** dbt has turned CSV into rows by now. A fixture in SQL has text in their place. */
interface Fixture {
  readonly input?: string;
  readonly rows?: unknown;
}

/** dbt refuses a fixture that names a column which its table lacks. */
export function checkUnitTest(node: GraphNode, context: Context): GraphNode {
  const { id, entry, parents } = node;
  const tested = entryOf(context.manifest, parents[0] ?? "");
  if (tested === undefined) return node;
  const given = (entry.given as Fixture[]).map((fixture) => ({ fixture, table: inputOf(fixture, tested, context) }));
  // What a test overrides may give the model other columns.
  const overrides = Object.values(Object(entry.overrides)).some((each) => Object.keys(Object(each)).length > 0);
  const expected = { fixture: entry.expect as Fixture, table: overrides ? undefined : tested };

  const reads: SourceColumn[] = [];
  const findings: Finding[] = [];
  for (const { fixture, table } of [...given, expected]) {
    if (table === undefined || !Array.isArray(fixture.rows)) continue;
    const known = context.tablesOf(table.unique_id, id).sure;
    for (const column of new Set(fixture.rows.filter(isMapping).flatMap(Object.keys))) {
      reads.push({ table: table.unique_id, column });
      if (!known.complete || hasColumn(known, column) || context.syntax.pseudoColumns?.test(column)) continue;
      findings.push({
        kind: "unknown-column",
        certain: context.syntax.isKnown,
        cause: `Its rows for ${labelOf(table)} have the column "${column}", which is not there.`,
        fix: suggestName(
          column,
          known.columns.map(({ name }) => name),
        ),
        place: context.lines.ofEntry(entry),
      });
    }
  }
  return { ...node, rowSources: reads, reads, findings };
}

function inputOf({ input }: Fixture, tested: ManifestEntry, { manifest }: Context): ManifestEntry | undefined {
  if (input === "this") return tested;
  const named = (call: string): string[] | undefined => loneCallsOf(`{{ ${input} }}`, call).map(stringArguments)[0];
  const label = named("source")?.join(".") ?? named("ref")?.at(-1);
  const [found, other] = parentsOf(tested)
    .flatMap((id) => entryOf(manifest, id) ?? [])
    .filter((parent) => labelOf(parent) === label);
  return other === undefined ? found : undefined;
}

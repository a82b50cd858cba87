import { linesIn } from "../dbt/lines.ts";
import { type FreshnessThreshold, labelOf, type ManifestEntry, type ManifestSource } from "../dbt/manifest.ts";
import { type Diagnostic, error, hasErrors, type Place, warning } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import type { Project } from "../project/project.ts";
import type { SourceFreshness } from "./decision.ts";
import { loadTimeOf } from "./node-settings.ts";
import { isKnown, type Probe, type Unknown } from "./probe/readings.ts";

const PERIOD_MS = { minute: 60_000, hour: 3_600_000, day: 86_400_000 };
const TIME = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(?:Z|UTC|([-+]\d\d):?(\d\d)?)?$/;

export interface FreshnessPolicy {
  readonly now: Date;
  /** Not being able to tell is an error too, for a source with an `error_after`. */
  readonly required: boolean;
  readonly project: Project;
}

export interface Freshness {
  readonly diagnostics: readonly Diagnostic[];
  /** Those that declare their freshness. */
  readonly sources: readonly SourceFreshness[];
}

/** What `dbt source freshness` would say, without its start of dbt or its hooks. Past `error_after` is an error. */
export async function readFreshness(
  sources: readonly ManifestSource[],
  probe: Probe,
  policy: FreshnessPolicy,
): Promise<Freshness> {
  const declared = sources.filter(({ freshness }) => limitOf(freshness?.warn_after) ?? limitOf(freshness?.error_after));
  const found = await Promise.all(
    declared.map(async (source) => {
      const reading = await probe.loadTime(source.relation_name ?? "", loadTimeOf(source));
      const time = isKnown(reading) ? parseTime(reading.time) : undefined;
      const diagnostics = judge(source, reading, time, policy);
      const known = diagnostics.length > 0 ? "warn" : "pass";
      const status = hasErrors(diagnostics) ? "error" : time === undefined ? "unknown" : known;
      const loadedAt = time !== undefined && Number.isFinite(time) ? new Date(time).toISOString() : undefined;
      return { diagnostics, source: { id: source.unique_id, name: labelOf(source), status, loadedAt } as const };
    }),
  );
  return { diagnostics: found.flatMap(({ diagnostics }) => diagnostics), sources: found.map(({ source }) => source) };
}

function judge(
  source: ManifestSource,
  reading: { time: string | null } | Unknown,
  time: number | undefined,
  policy: FreshnessPolicy,
): Diagnostic[] {
  const name = `Source ${labelOf(source)}`;
  const place = (): Place | undefined => linesIn(policy.project).ofEntry(source);
  const [warnAfter, errorAfter] = [limitOf(source.freshness?.warn_after), limitOf(source.freshness?.error_after)];

  if (time === undefined) {
    const report = policy.required && errorAfter ? error : warning;
    // dbt leaves out a source with nothing to read the time from, and a missing one is reported elsewhere.
    if (!isKnown(reading) && reading.unknown !== "failed" && report === warning) return [];
    const fix = "Give it a loaded_at_field or loaded_at_query that is a timestamp, and check that its table exists.";
    return [report(`${name} declares freshness, but the time of its last load cannot be read.`, fix, place())];
  }
  const passed = [errorAfter, warnAfter].find((limit) => limit && policy.now.getTime() - time > limit.ms);
  if (passed === undefined) return [];
  const loaded = Number.isFinite(time) ? `was last loaded at ${new Date(time).toISOString()}` : "is empty";
  const cause = `${name} ${loaded}, which is past its ${passed === errorAfter ? "error" : "warn"}_after of ${passed.text}.`;
  return [(passed === errorAfter ? error : warning)(cause, "Check what loads it.", place())];
}

export interface NewInputs {
  readonly builtAt: Date;
  readonly now: Date;
  /** Every parent has new data since that build, and not only some. */
  readonly fromAllParents: boolean;
}

/** Why a model whose only news is its parents' data is not built yet, by dbt's `freshness.build_after`. A phrase. */
export function whyWaiting({ config }: ManifestEntry, { builtAt, now, fromAllParents }: NewInputs): string | undefined {
  const buildAfter = Object(config.freshness).build_after;
  const limit = limitOf(buildAfter);
  if (limit && now.getTime() - builtAt.getTime() < limit.ms) return `its build_after of ${limit.text} has not passed`;
  const waitsForAll = buildAfter?.updates_on === "all" && !fromAllParents;
  return waitsForAll ? "its build_after waits for new data in all of its parents" : undefined;
}

function limitOf(threshold: FreshnessThreshold | null | undefined): { ms: number; text: string } | undefined {
  if (threshold?.count == null || threshold.period == null) return undefined;
  return { ms: threshold.count * PERIOD_MS[threshold.period], text: plural(threshold.count, threshold.period) };
}

/** As in dbt, a time with no zone is in UTC, and an empty table was loaded long ago. */
function parseTime(text: string | null): number | undefined {
  if (text === null) return Number.NEGATIVE_INFINITY;
  const [, day, time = "00:00", hours = "+00", minutes = "00"] = text.match(TIME) ?? [];
  const parsed = day === undefined ? Number.NaN : Date.parse(`${day}T${time}${hours}:${minutes}`);
  return Number.isNaN(parsed) ? undefined : parsed;
}

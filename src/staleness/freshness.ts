import { linesIn } from "../dbt/lines.ts";
import { type FreshnessThreshold, labelOf, type ManifestSource } from "../dbt/manifest.ts";
import { isKnown, type Questions, type Readings } from "../dbt/probe/readings.ts";
import { type Diagnostic, error, warning } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import type { Project } from "../project/project.ts";
import { loadTimeOf } from "./node-settings.ts";

const PERIOD_MS = { minute: 60_000, hour: 3_600_000, day: 86_400_000 };
const TIME = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(?:Z|UTC|([-+]\d\d):?(\d\d)?)?$/;

export interface FreshnessPolicy {
  readonly now: Date;
  /** Being past `error_after` is an error, and so is not being able to tell. */
  readonly required: boolean;
  readonly project: Project;
}

export function loadTimeQuestions(sources: readonly ManifestSource[]): Questions["loadTimes"] {
  const declared = sources.filter(({ freshness }) => limitOf(freshness?.warn_after) ?? limitOf(freshness?.error_after));
  return new Map(
    declared.map((source) => [source.unique_id, { source: [source.source_name, source.name], ...loadTimeOf(source) }]),
  );
}

/** What `dbt source freshness` would say, without its start of dbt or its hooks. */
export function checkFreshness(
  sources: readonly ManifestSource[],
  readings: Readings,
  policy: FreshnessPolicy,
): Diagnostic[] {
  const lines = linesIn(policy.project);
  return sources.flatMap((source) => {
    const reading = readings.loadTimes.get(source.unique_id);
    if (reading === undefined) return [];
    const name = `Source ${labelOf(source)}`;
    const [warnAfter, errorAfter] = [limitOf(source.freshness?.warn_after), limitOf(source.freshness?.error_after)];
    const report = policy.required && errorAfter ? error : warning;

    const time = isKnown(reading) ? parseTime(reading.time) : undefined;
    if (time === undefined) {
      // dbt leaves out a source with nothing to read the time from, and one that cannot be read is reported elsewhere.
      if (!isKnown(reading) && report === warning) return [];
      const fix = "Give it a loaded_at_field or loaded_at_query that is a timestamp, and check that its table exists.";
      return report(
        `${name} declares freshness, but the time of its last load cannot be read.`,
        fix,
        lines.ofEntry(source),
      );
    }
    const passed = [errorAfter, warnAfter].find((limit) => limit && policy.now.getTime() - time > limit.ms);
    if (passed === undefined) return [];
    const loaded = Number.isFinite(time) ? `was last loaded at ${new Date(time).toISOString()}` : "is empty";
    const cause = `${name} ${loaded}, which is past its ${passed === errorAfter ? "error" : "warn"}_after of ${passed.text}.`;
    return (passed === errorAfter ? report : warning)(cause, "Check what loads it.", lines.ofEntry(source));
  });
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

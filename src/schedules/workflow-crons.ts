import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import { type Diagnostic, warning } from "../diagnostics/diagnostic.ts";
import { repositoryRoot } from "../project/repository-root.ts";
import { readYaml, valueAt } from "../project/yaml-file.ts";
import { type Cron, findCronFault, nextSlots } from "./cron.ts";
import type { Schedule } from "./schedule.ts";
import { coveringTicks } from "./ticks.ts";

const SLOTS_TRIED = 10;
/** GitHub's own ticks are often this late. */
const TOLERATED_MS = 3_600_000;
const CALLS_DBT_TS = /"uses":"[^"]*(dbt-ts|\/dbt\.yml)/;

/** A warning for each schedule that the repository's workflows start too late or too seldom. */
export function findLateSchedules(schedules: readonly Schedule[], projectDir: string, now: Date): Diagnostic[] {
  const ticks = workflowCrons(projectDir);
  // Something else, such as a machine's own cron, may be asking what is due.
  if (ticks.length === 0) return [];
  const tickFrom = (slot: Date): number =>
    Math.min(...ticks.flatMap((tick) => nextSlots(tick, new Date(slot.getTime() - 1), 1)).map(Number));
  return schedules.flatMap(({ name, cron, paused, place }) => {
    if (cron === undefined || paused) return [];
    const served = nextSlots(cron, now, SLOTS_TRIED).map((slot) => ({ slot: Number(slot), tick: tickFrom(slot) }));
    const isLate = served.some(
      ({ slot, tick }, index) => tick - slot > TOLERATED_MS || tick === served[index + 1]?.tick,
    );
    const [wanted] = coveringTicks([cron]);
    const isThere = ticks.some(({ fields, timezone }) => fields === wanted?.fields && timezone === wanted.timezone);
    if (!isLate || isThere || wanted === undefined) return [];
    const zone = wanted.timezone === "UTC" ? "" : `\n    timezone: ${wanted.timezone}`;
    const fix = `Add this under the workflow's "on: schedule:":\n  - cron: "${wanted.fields}"${zone}`;
    return warning(`No cron in .github/workflows starts ${name} on time, so it runs late or less often.`, fix, place);
  });
}

function workflowCrons(projectDir: string): Cron[] {
  const root = repositoryRoot(projectDir);
  if (root === undefined) return [];
  const folder = join(root, ".github", "workflows");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /\.ya?ml$/.test(name)) : [];
  return names.flatMap((name) => {
    const yaml = attempt(() => readYaml(join(folder, name)));
    if (isDiagnostic(yaml) || !CALLS_DBT_TS.test(JSON.stringify(yaml.data ?? ""))) return [];
    // YAML is read as dbt reads it, and there a bare "on" is true.
    const entries = valueAt(yaml.data, ["on", "schedule"]) ?? valueAt(yaml.data, ["true", "schedule"]);
    return (Array.isArray(entries) ? entries : [])
      .map((entry) => ({ fields: String(entry?.cron), timezone: String(entry?.timezone ?? "UTC") }))
      .filter(({ fields, timezone }) => findCronFault(fields, timezone) === undefined);
  });
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatSeconds, plural } from "../../../diagnostics/wording.ts";
import type { Health, SiteDay, SiteRun } from "../../data.ts";
import { Badge, Card, DAY_MS, dayText, OriginLinks, Table, timeText } from "../parts.tsx";
import { site } from "../site.ts";

/** In the order of drawing, so that a failure is never hidden behind a success. */
const OUTCOMES: Readonly<Record<SiteRun["status"], readonly [Health, string]>> = {
  skipped: ["none", "Nothing stale"],
  success: ["ok", "Built"],
  warning: ["warning", "Warning"],
  ingest_failed: ["failed", "Load failed"],
  failed: ["failed", "Failed"],
};
const ORDER = Object.keys(OUTCOMES);
const HOURS = ["00:00", "06:00", "12:00", "18:00 UTC"];

export function RunsPage(): VNode {
  const [onlyFailed, setOnlyFailed] = useState(false);
  const runs = site.runs.filter(({ status }) => !onlyFailed || OUTCOMES[status][0] === "failed");
  const choice = (
    <label>
      <input type="checkbox" checked={onlyFailed} onChange={() => setOnlyFailed(!onlyFailed)} /> Only failed
    </label>
  );
  return (
    <>
      <h1>Runs</h1>
      {site.runs.length === 0 ? (
        <p class="muted">No run of the target {site.target} is on record.</p>
      ) : (
        <>
          <Card title="Timeline">
            <Timeline days={site.days} />
          </Card>
          <Card title="Each run" aside={choice}>
            <Table
              rows={runs}
              cells={{
                Started: ({ at }) => <b>{timeText(at)}</b>,
                Outcome: ({ status }) => <Badge status={OUTCOMES[status][0]}>{OUTCOMES[status][1]}</Badge>,
                Command: ({ command }) => command,
                Nodes: countsOf,
                Took: ({ seconds }) => formatSeconds(seconds),
                Saved: ({ secondsSaved }) => (secondsSaved ? formatSeconds(secondsSaved) : undefined),
                Commit: (run) => (run.commit ?? run.job) && <OriginLinks {...run} />,
              }}
            />
          </Card>
        </>
      )}
    </>
  );
}

function countsOf({ built, fresh, failed, blocked }: SiteRun): string | undefined {
  const counts = Object.entries({ built, fresh, failed, blocked }).filter(([, count]) => count);
  return counts.map(([word, count]) => `${count} ${word}`).join(", ") || undefined;
}

/** A row for each day, with a mark at the time of each run, as long as the run took. */
export function Timeline({ days }: { days: readonly SiteDay[] }): VNode {
  const percent = (ms: number): string => `${(ms / DAY_MS) * 100}%`;
  return (
    <div class="timeline">
      {days.map(({ at: day, runs, failed, secondsSaved }) => (
        <>
          <span>{dayText(day)}</span>
          <svg role="img" aria-label={`${plural(runs, "run")}, ${failed} failed`}>
            {site.runs
              .filter(({ at }) => at >= day && at < day + DAY_MS)
              .sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status))
              .map((run) => (
                <rect
                  class={OUTCOMES[run.status][0]}
                  x={percent(run.at - day)}
                  width={percent(run.seconds * 1000 + 1)}
                  y="4"
                  height="14"
                >
                  <title>{[timeText(run.at), run.command, countsOf(run) ?? OUTCOMES[run.status][1]].join("\n")}</title>
                </rect>
              ))}
          </svg>
          <small>
            {plural(runs, "run")}
            {failed > 0 && `, ${failed} failed`}
            {secondsSaved > 0 && `, ${formatSeconds(secondsSaved)} saved`}
          </small>
        </>
      ))}
      <div class="hours">
        {HOURS.map((hour) => (
          <span>{hour}</span>
        ))}
      </div>
      <div class="legend">
        {(["success", "warning", "failed", "skipped"] as const).map((status) => (
          <span class={OUTCOMES[status][0]}>{OUTCOMES[status][1]}</span>
        ))}
        {site.days.reduce((total, { runs }) => total + runs, 0) > site.runs.length &&
          "Older runs with nothing stale are only counted."}
      </div>
    </div>
  );
}

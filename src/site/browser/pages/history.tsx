import type { VNode } from "preact";
import { formatSeconds, plural } from "../../../diagnostics/wording.ts";
import type { SiteNode } from "../../data.ts";
import { Badge, dayText, OriginLinks, Table, timeText } from "../parts.tsx";

export function History({ node: { streaks = [], durations = [] } }: { node: SiteNode }): VNode {
  const longest = Math.max(...durations.map(([, seconds]) => seconds));
  const labelEvery = Math.ceil(durations.length / 7);
  return (
    <>
      {durations.length > 0 && (
        <figure class="durations">
          <figcaption class="muted">Mean time of a build on each day, up to {formatSeconds(longest)}</figcaption>
          <ol>
            {durations.map(([day, seconds, builds], at) => {
              const text = `${dayText(day)}: ${formatSeconds(seconds)}, in ${plural(builds, "build")}`;
              return (
                <li title={text} aria-label={text}>
                  <div style={{ height: `${(seconds / (longest || 1)) * 100}%` }} />
                  <small>{at % labelEvery === 0 && dayText(day)}</small>
                </li>
              );
            })}
          </ol>
        </figure>
      )}
      <Table
        rows={streaks}
        cells={{
          Result: ({ status }) => <Badge status={status}>{status === "failed" ? "Failed" : undefined}</Badge>,
          From: ({ since }) => timeText(since),
          To: ({ until }) => timeText(until),
          Runs: ({ runs }) => runs,
          "First commit": (streak) => (streak.commit ?? streak.job) && <OriginLinks {...streak} />,
        }}
      />
    </>
  );
}

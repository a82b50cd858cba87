import { formatSeconds } from "../diagnostics/wording.ts";
import type { ScheduleRun, TickDetails } from "../schedules/details.ts";
import type { View } from "../workspace/result.ts";
import { code, escapeText, joinBlocks, table } from "./markdown.ts";
import { STATUS_MARKS } from "./result-markdown.ts";
import { statusBlocks } from "./schedule-status.ts";
import { staleBlocks, staleView } from "./stale.ts";

function runText({ name, status, build }: ScheduleRun): string {
  return `${name}: ${build?.dryRun ? "dry run" : status}\n${build ? staleView.text(build) : ""}`.trimEnd();
}

function runBlocks({ name, why, status, summary, pipelines, build }: ScheduleRun, isAlone: boolean): string[] {
  const loads = pipelines.map(({ name, status, seconds, url }) => [
    url === undefined ? code(name) : `[${code(name)}](<${encodeURI(url)}>)`,
    `${STATUS_MARKS[status]} ${status}`,
    formatSeconds(seconds),
  ]);
  return [
    build?.dryRun ? `#### ${code(name)}, as a dry run` : `#### ${STATUS_MARKS[status]} ${code(name)}`,
    // A lone run's summary is the title of the page.
    escapeText(`It ran because ${why}.${isAlone ? "" : ` ${summary}`}`),
    loads.length > 0 ? table(["Pipeline", "Result", "Time"], loads) : "",
    ...(build ? staleBlocks(build) : []),
  ];
}

export const tickView: View<TickDetails> = {
  text: ({ runs }) => runs.map(runText).join("\n\n"),
  markdown({ runs, standings }: TickDetails, maxBytes: number): string {
    // An equal share each, so that one large build cannot crowd out the others.
    const share = Math.floor(maxBytes / (runs.length + 1)) - 2;
    const parts = [
      ...runs.map((run) => runBlocks(run, runs.length === 1)),
      ["#### Schedules", ...statusBlocks(standings)],
    ];
    return joinBlocks(parts.map((blocks) => joinBlocks(blocks, share)));
  },
};

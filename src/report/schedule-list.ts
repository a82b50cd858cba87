import { formatTime } from "../diagnostics/wording.ts";
import type { ScheduleContents, ScheduleListing } from "../schedules/details.ts";
import type { View } from "../workspace/result.ts";
import { code, escapeText, joinBlocks, limitedTable, table } from "./markdown.ts";
import { columns } from "./text.ts";

const MOST_ROWS = 1000;

function listingText({ name, when, next, builds, destination }: ScheduleListing): string {
  const times = next.length > 0 ? [["  next", next.map(formatTime).join(", ")]] : [];
  return `${name}\n${columns([["  when", when], ...times, ["  builds", builds], ["  target", destination]])}`;
}

function listingTable(listings: readonly ScheduleListing[]): string {
  return table(
    ["Schedule", "When", "Next", "Builds", "Target"],
    listings.map(({ name, when, next, builds, destination }) => [
      code(name),
      ...[when, next.map(formatTime).join(", "), builds, destination].map(escapeText),
    ]),
  );
}

export const listView: View<ScheduleListing[]> = {
  text: (listings) => listings.map(listingText).join("\n\n"),
  markdown: (listings, maxBytes) => joinBlocks([listingTable(listings)], maxBytes),
};

function modelHeader({ models }: ScheduleContents): string[] {
  return ["Node", "Kind", ...(models.some(({ sources }) => sources.length > 0) ? ["Source", "Loaded by"] : [])];
}

/** One row for each source of each model. */
function modelRows(contents: ScheduleContents): string[][] {
  const blanks = modelHeader(contents).slice(2).fill("");
  return contents.models.flatMap(({ name, resourceType, sources }) =>
    sources.length === 0
      ? [[name, resourceType, ...blanks]]
      : sources.map((source, index) => [
          ...(index === 0 ? [name, resourceType] : ["", ""]),
          source.name,
          source.pipelines.join(", ") || "no pipeline",
        ]),
  );
}

export const showView: View<ScheduleContents> = {
  text: (contents) => `${listingText(contents)}\n\n${columns([modelHeader(contents), ...modelRows(contents)])}`,
  markdown(contents: ScheduleContents, maxBytes: number): string {
    const rows = modelRows(contents).map((row) => row.map(escapeText));
    return joinBlocks([listingTable([contents]), limitedTable(modelHeader(contents), rows, MOST_ROWS)], maxBytes);
  },
};

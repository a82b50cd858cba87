import { plural } from "../../diagnostics/wording.ts";
import { isTest, type Review } from "../../review/review.ts";
import type { Status, View } from "../../workspace/result.ts";
import { diagnosticBlocks } from "../diagnostics.ts";
import { escapeText, joinBlocks } from "../markdown.ts";
import { STATUS_MARKS } from "../result-markdown.ts";
import { buildBlocks, describeFailures } from "./build.ts";
import { changesTable } from "./changes.ts";
import { diffSection } from "./diffs.ts";
import { graphSection } from "./graph.ts";
import { failuresSection, uncheckedSection } from "./mistakes.ts";
import { groupRisks, risksSection } from "./risks.ts";
import { countByKind, describeCause, joinWithAnd, name, shorten } from "./wording.ts";

const ROOM_FOR_OMISSIONS = 600;
const LONGEST_NOTE = 1000;
const UNLIMITED = Number.POSITIVE_INFINITY;

export const reviewView: View<Review> = {
  text: (review) => render(review, opening(review, UNLIMITED), UNLIMITED, ""),
  // A job summary starts with the verdict and the errors already.
  markdown: (review, maxBytes) => render(review, "", maxBytes, "The run's report has the full diff."),
};

export function reviewComment(review: Review, maxBytes: number): string {
  const summary = review.run ? `[job summary](${review.run.url})` : "job summary";
  const whereElse = `The ${summary} has more, and the run's report has the full diff.`;
  return render(review, opening(review, maxBytes / 4), maxBytes, whereElse);
}

export function statusOf(review: Review): Status {
  const { failure, build, mistakes, unchecked } = review;
  if (failure || build?.failed || mistakes.some(({ certain }) => certain)) return "failed";
  return hasWarnings(review) || unchecked.length > 0 ? "warning" : "success";
}

function hasWarnings({ mistakes, risks, build }: Review): boolean {
  return mistakes.length + risks.length > 0 || build?.results.some(({ status }) => status === "warned") === true;
}

/** What the pull request does, in one line of plain text. */
export function verdictOf({ failure, changes, mistakes, risks, unchecked, graph, build }: Review): string {
  if (failure?.kind === "compile") return `The project does not compile: ${plural(failure.errors.length, "error")}`;
  const refusal = failure ? ["the build was refused"] : [];
  const failing = new Set(mistakes.filter(({ certain }) => certain).map(({ node }) => node)).size;
  const warnings = groupRisks(risks).length + mistakes.filter(({ certain }) => !certain).length;
  const risky = [
    failing > 0 ? `${failing} will fail` : "",
    warnings > 0 ? `${plural(warnings, "thing")} can break` : "",
    unchecked.length > 0 ? `${unchecked.length} not checked` : "",
  ].filter(Boolean);
  if (changes.length === 0)
    return [unchecked.length > 0 ? "No changes seen" : "No changes", ...risky, ...refusal].join(" · ");
  const nodes = changes.some(({ kind }) => !isTest(kind)) ? changes.filter(({ kind }) => !isTest(kind)) : changes;
  const causes = new Set(nodes.map(({ via }) => joinWithAnd(via.map((cause) => describeCause(cause, shorten)))));
  const [cause] = causes.size === 1 && nodes.every(({ via }) => via.length === 1) ? causes : [];
  const what = `${countByKind(nodes)} ${nodes.length === 1 ? "changes" : "change"}${cause ? ` through ${cause}` : ""}`;
  const downstream = graph.filter(({ status }) => status === "downstream").length;
  const consequences = [
    downstream > 0 ? `${downstream} more downstream` : "",
    changes.every(({ effect }) => effect !== "data") ? "no effect on data" : "",
    ...risky,
    build && (describeFailures(build) ?? (build.results.length > 0 ? "the build passes" : "")),
  ];
  return [what, ...consequences.filter(Boolean), ...refusal].join(" · ");
}

function opening(review: Review, maxBytes: number): string {
  const status = statusOf(review);
  const mark = status === "warning" && !hasWarnings(review) ? "❔" : STATUS_MARKS[status];
  const title = `### ${mark} ${escapeText(verdictOf(review))}`;
  return joinBlocks(
    [title, ...diagnosticBlocks(review.failure?.errors ?? [], ""), failuresSection(review.mistakes)],
    maxBytes,
  );
}

function render(review: Review, start: string, maxBytes: number, whereElse: string): string {
  const { changes, mistakes, risks, unchecked, graph, notes, build } = review;
  const end = footer(review);
  const room = maxBytes - Buffer.byteLength(end) - ROOM_FOR_OMISSIONS;
  const overview = joinBlocks(
    [
      start,
      ...notes.map((note) => `> ${escapeText(shorten(note, LONGEST_NOTE))}`),
      start.includes("\n#### ") && changes.length > 0 ? "#### Changes" : "",
      changes.length > 0 ? changesTable(changes) : "",
      // A job summary has the mistakes among its diagnostics.
      risksSection(risks, start === "" ? [] : mistakes),
      uncheckedSection(unchecked),
      ...(build ? buildBlocks(build) : []),
      graphSection(graph),
    ],
    room,
  );
  const { markdown, leftOut, isCut } = diffSection(review, room - Buffer.byteLength(overview));
  const omitted = [
    leftOut.length > 0 ? `The diffs of ${escapeText(countByKind(leftOut))} are left out.` : "",
    isCut && leftOut.length === 0 ? "Long diffs are cut short." : "",
  ].join("");
  return joinBlocks([overview, markdown, omitted && `_${omitted} ${whereElse}_`, end]);
}

function footer({ project, target, baseCommit, run }: Review): string {
  const short = (commit: string): string => name(commit.slice(0, 7));
  const compared = baseCommit && `${run ? short(run.commit) : "working tree"} against ${short(baseCommit)}`;
  const parts = [
    `dbt-ts review of ${name(project)}`,
    target && `target ${name(target)}`,
    compared,
    run && `[run](${run.url})`,
  ];
  return `<sub>${parts.filter(Boolean).join(" · ")}</sub>`;
}

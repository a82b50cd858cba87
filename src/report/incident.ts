import { formatTime } from "../diagnostics/wording.ts";
import type { GitHubContext } from "../github/context.ts";
import type { IncidentView } from "../schedules/alerts/deliver.ts";
import type { Incident } from "../schedules/alerts/incidents.ts";
import { code, joinBlocks, table } from "./markdown.ts";

/** GitHub takes 256 characters. */
const LONGEST_TITLE = 200;
const MOST_LINES = 20;

const WORDING: Readonly<Record<Incident["kind"], readonly [headline: (name: string) => string, ends: string]>> = {
  node: [(name) => `${name} fails`, "it succeeds in any run, or is no longer selected"],
  source: [(name) => `The source ${name} is past its error_after`, "a run finds it fresh"],
  pipeline: [(name) => `The pipeline ${name} fails`, "it succeeds"],
  run: [(name) => `Runs of ${name} fail`, "a run gets through"],
  overdue: [(name) => `The schedule ${name} is over a day late`, "a tick finds it on time"],
};

/** A word joiner keeps a name from being read as a mention. */
function headline({ kind, name, target }: Incident, project: string): string {
  const text = `${project}, ${target}: ${WORDING[kind][0](name)}`;
  return text.replace(/\s+/g, " ").replaceAll("@", "@\u2060").slice(0, LONGEST_TITLE);
}

function addressOf({ serverUrl, owner, repo }: GitHubContext, path: string): string {
  return `${serverUrl}/${owner}/${repo}/${path}`;
}

export const incidentView: IncidentView = {
  issue(incident, project, github) {
    const { kind, name, target, owner, routine, since, commit, lastCommit, job } = incident;
    const rows = [
      ["Name", code(name)],
      ["Target", code(target)],
      ["Owner", owner === undefined ? "Nobody is named in `meta.owner`, a group or CODEOWNERS" : code(owner)],
      ...(routine === undefined ? [] : [["Met by", code(routine)]]),
      ["Since", formatTime(since)],
      ...(commit === undefined ? [] : [["First at commit", commit]]),
      ...(lastCommit === undefined || lastCommit === commit ? [] : [["Still at commit", lastCommit]]),
    ];
    const log =
      job === undefined
        ? ""
        : `The message is in [the log of the first run](${addressOf(github, `actions/runs/${job}`)}).`;
    const body = joinBlocks([table(["", ""], rows), log, `dbt-ts closes this issue once ${WORDING[kind][1]}.`]);
    return { title: headline(incident, project), body };
  },
  ending: ({ endedAt = "" }) => `This ended with the run of ${formatTime(endedAt)}.`,
  message(incidents, project, github) {
    const lines = incidents.slice(0, MOST_LINES).map((incident) => {
      const { endedAt, owner, issue, job } = incident;
      const path = issue ? `issues/${issue.number}` : job && `actions/runs/${job}`;
      const ownedBy =
        owner === undefined || endedAt ? "" : ` Owner: ${owner.replace(/\s+/g, " ").replaceAll("@", "@\u2060")}.`;
      const text = `${endedAt ? "✅ Over" : "❌ New"}: ${headline(incident, project)}.${ownedBy}`;
      const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
      return github && path ? `${escaped} ${addressOf(github, path)}` : escaped;
    });
    return [...lines, ...(incidents.length > MOST_LINES ? [`And ${incidents.length - MOST_LINES} more.`] : [])].join(
      "\n",
    );
  },
};

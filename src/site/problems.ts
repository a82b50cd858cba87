// What is failing or late: one entry for each cause, and none for the nodes that it blocked.
import { formatTime } from "../diagnostics/wording.ts";
import type { Incident } from "../schedules/alerts/incidents.ts";
import { isFailure, type RunRecord } from "../schedules/history.ts";
import type { ScheduleStanding, Standing } from "../schedules/runs/standing.ts";
import type { Health, Problem, SiteNode } from "./data.ts";

const WORST_FIRST: readonly Health[] = ["failed", "late", "warning"];

export function findProblems(nodes: readonly SiteNode[], standing: Standing): Problem[] {
  const { schedules, faulty, incidents, past } = standing;
  const ofNodes = nodes.flatMap((node, position) => problemOfNode(node, position, incidents));
  const failing = nodes.filter(({ status }) => status === "failed");
  const ofSchedules = schedules.flatMap((schedule) => problemsOfSchedule(schedule, failing, incidents));
  const ofFile = faulty.map(
    (name): Problem => ({
      status: "failed",
      name,
      text: "It is written wrong, and does not run. See dbt-ts schedule list.",
    }),
  );
  const problems = [...ofNodes, ...ofSchedules, ...ofFile];

  // Such as a pipeline, or a schedule that was refused before it began.
  for (const { kind, name, since, commit, job, issue } of incidents) {
    const isTold = problems.some((each) => each.name === name) || (kind === "run" && failing.length > 0);
    if ((kind !== "pipeline" && kind !== "run") || isTold) continue;
    const text = kind === "pipeline" ? "This pipeline failed to load its sources." : "Its last run failed.";
    problems.push({ status: "failed", name, text, since: Date.parse(since), commit, job, issue: issue?.number });
  }
  const [last] = past.runs;
  if (last && isFailure(last.status) && !problems.some(({ status }) => status === "failed")) {
    problems.push({ status: "failed", name: last.command, text: "The last run failed.", ...originOf(last) });
  }
  return problems.sort(
    (a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status) || (b.since ?? 0) - (a.since ?? 0),
  );
}

function problemOfNode(node: SiteNode, position: number, incidents: readonly Incident[]): Problem[] {
  const { id, name, status, streaks: [streak] = [] } = node;
  if (!WORST_FIRST.includes(status)) return [];
  const incident = incidents.find((each) => each.id === id);
  const { since, commit, job } = streak ?? { ...incident, since: incident && Date.parse(incident.since) };
  return [
    { status, name, text: whatIsWrong(node), node: position, since, commit, job, issue: incident?.issue?.number },
  ];
}

function whatIsWrong({ kind, status, freshness }: SiteNode): string {
  if (freshness === undefined) {
    return `This ${kind.replace("_", " ")} ${status === "failed" ? "failed" : "ended with a warning"}.`;
  }
  const limit = status === "failed" ? "error_after" : "warn_after";
  if (freshness.loadedAt === undefined) return `This source is empty or cannot be read, so it is past its ${limit}.`;
  const loadedAt = formatTime(new Date(freshness.loadedAt).toISOString());
  return `This source was last loaded at ${loadedAt}, which is past its ${limit}.`;
}

function problemsOfSchedule(
  { name, history, lateSince }: ScheduleStanding,
  failing: readonly SiteNode[],
  incidents: readonly Incident[],
): Problem[] {
  const issueOf = (kind: Incident["kind"]): number | undefined =>
    incidents.find((each) => each.kind === kind && each.name === name)?.issue?.number;
  const problems: Problem[] = [];
  const [last] = history?.runs ?? [];
  const isExplained = failing.some(({ id, kind }) =>
    history?.failing ? history.failing.includes(id) : kind === "source" && last?.status === "failed",
  );
  if (last && isFailure(last.status) && !isExplained) {
    const text = `The last run of this schedule ${last.status === "failed" ? "failed" : "could not load its sources"}.`;
    problems.push({ status: "failed", name, text, ...originOf(last), issue: issueOf("run") });
  }
  if (lateSince !== undefined) {
    const text = `This schedule is due, and ${history?.unfinished ? "its last run has not ended" : "has not been started"}.`;
    problems.push({ status: "late", name, text, since: Date.parse(lateSince), issue: issueOf("overdue") });
  }
  return problems;
}

function originOf({ startedAt, commit, job }: RunRecord): Pick<Problem, "since" | "commit" | "job"> {
  return { since: Date.parse(startedAt), commit, job };
}

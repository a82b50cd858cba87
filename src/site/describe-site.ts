import { isFailure } from "../schedules/history.ts";
import type { ScheduleStanding, Standing } from "../schedules/runs/standing.ts";
import type { Health, NodeDocs, NodeState, SiteData, SiteNode, SiteSchedule } from "./data.ts";
import { bareNode } from "./node-docs.ts";
import { stateOfNode, stateOfSource, timeOf } from "./node-state.ts";
import { findProblems } from "./problems.ts";

type Heading = Omit<SiteData, "problems" | "schedules" | "runs" | "days" | "nodes">;

/** Without `docs`, as for a project that does not parse, the nodes are those on record. */
export function describeSite(heading: Heading, docs: readonly NodeDocs[] | undefined, standing: Standing): SiteData {
  const { runs, days, nodes: logs, sources } = standing.past;
  const states = new Map(sources.map((source): [string, NodeState] => [source.id, stateOfSource(source)]));
  // Where schedules build a node in several schemas, a failure stands for all, or else the latest.
  for (const log of logs.toSorted((a, b) => a.last.at.localeCompare(b.last.at))) {
    if (states.get(log.id)?.status !== "failed") states.set(log.id, stateOfNode(log));
  }
  const names = new Map([...sources, ...logs].map(({ id, name }) => [id, name]));
  const nodes = (docs ?? [...names].map(([id, name]) => bareNode(id, name, id.replace(/\..*/s, "")))).map(
    (node): SiteNode => ({ ...node, status: "none", ...states.get(node.id) }),
  );
  return {
    ...heading,
    problems: findProblems(nodes, standing),
    schedules: standing.schedules.map(describeSchedule),
    runs: runs.map(({ startedAt, ...run }) => ({ ...run, at: Date.parse(startedAt) })),
    days: days.map(({ day, ...totals }) => ({ ...totals, at: Date.parse(day) })),
    nodes,
  };
}

function describeSchedule({ name, when, builds, history, nextSlot, lateSince }: ScheduleStanding): SiteSchedule {
  const [last] = history?.runs ?? [];
  let status: Health = last === undefined ? "none" : "ok";
  if (lateSince !== undefined) status = "late";
  if (last && isFailure(last.status)) status = "failed";
  const [lastRun, lastSuccess, next] = [last?.startedAt, history?.lastSuccess, nextSlot].map(timeOf);
  return { name, when, builds, status, lastRun, lastSuccess, next };
}

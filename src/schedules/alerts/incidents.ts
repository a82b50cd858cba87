import { isMapping } from "../../project/yaml-file.ts";
import { type DocumentKind, isMappingOf, isTime, updateDocument } from "../../state/document.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { projectKey } from "../history.ts";

const KINDS = ["node", "source", "pipeline", "run", "overdue"] as const;

/** Why something fails. It holds names from the repository, and never a message. */
export interface Cause {
  /** `run` is for a failure that no one node, source or pipeline explains. */
  readonly kind: (typeof KINDS)[number];
  readonly name: string;
  readonly target: string;
  /** A node's or source's id. */
  readonly id?: string;
  /** The schedule that met it first, or `WHOLE_PROJECT`. */
  readonly routine?: string;
  readonly owner?: string;
}

export interface Incident extends Cause {
  /** The run that met it first. */
  readonly since: string;
  readonly commit?: string;
  readonly job?: number;
  /** The last commit at which it was met. */
  readonly lastCommit?: string;
  readonly endedAt?: string;
  /** Its GitHub issue, and a hash of the text there. */
  readonly issue?: { readonly number: number; readonly text: string };
  /** The webhook has heard of its start, and not of its end. */
  readonly announced?: boolean;
}

export interface Incidents {
  /** Those that are open, and those whose end has yet to be told. */
  readonly incidents: Readonly<Record<string, Incident>>;
}

export interface Findings extends Pick<Incident, "commit" | "job"> {
  readonly at: string;
  /** By a key that is the same whenever the same thing fails. */
  readonly causes: ReadonlyMap<string, Cause>;
  /** Is asked of each open incident that is not among the causes. */
  hasEnded(key: string, incident: Incident): boolean;
}

export function incidentsOf(workspace: Workspace): DocumentKind<Incidents> {
  return {
    name: `incidents/${projectKey(workspace)}.json`,
    format: 1,
    empty: { incidents: {} },
    ifLost: "An issue that is open is found again only while its cause lasts.",
    isValid: ({ incidents }) =>
      isMappingOf(
        incidents,
        (each) => isMapping(each) && KINDS.some((kind) => kind === each.kind) && isTime(each.since),
      ),
  };
}

export function hasAlerts({ host: { alerts } }: Workspace): boolean {
  return Boolean(alerts?.issues || alerts?.webhook);
}

/** A call without alerts opens no incident, but ends those that it mends. */
export async function noteFindings(
  workspace: Workspace,
  { at, commit, job, causes, hasEnded }: Findings,
): Promise<void> {
  await updateDocument(await workspace.state(), incidentsOf(workspace), (current) => {
    const incidents = { ...current.incidents };
    for (const [key, incident] of Object.entries(incidents)) {
      if (!incident.endedAt && !causes.has(key) && hasEnded(key, incident))
        incidents[key] = { ...incident, endedAt: at };
    }
    for (const [key, cause] of hasAlerts(workspace) ? causes : []) {
      const known = incidents[key] ?? { ...cause, since: at, commit, job };
      incidents[key] = { ...known, owner: cause.owner ?? known.owner, lastCommit: commit, endedAt: undefined };
    }
    return JSON.stringify(incidents) === JSON.stringify(current.incidents) ? current : { incidents };
  });
}

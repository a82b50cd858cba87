// Which commit each target was last built from. It goes by names alone, so that a laptop can find it.
import { requireTarget } from "../../project/load-project.ts";
import { isMapping } from "../../project/yaml-file.ts";
import { destinationIn } from "../../staleness/run/other-commands.ts";
import { type DocumentKind, isMappingOf, isTime, updateDocument } from "../../state/document.ts";
import { targetAndSchemaOf } from "../../workspace/target-and-schema.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { projectKey } from "../history.ts";
import type { FinishedRun } from "../runs/finished-run.ts";
import { isCommitted } from "./committed.ts";
import { holdsSecret } from "./secret-names.ts";

export interface Deploy {
  readonly commit: string;
  readonly target: string;
  /** Absent where the profile does not say, or where it is a secret. */
  readonly schema?: string;
  /** The schema is the target's own, and not that of a schedule or a flag. */
  readonly isOwnSchema: boolean;
  /** A workflow built it from the default branch. */
  readonly isOfDefaultBranch: boolean;
  /** ISO 8601. The first run of that commit. */
  readonly at: string;
}

interface Deploys {
  /** The last one, by destination. */
  readonly deploys: Readonly<Record<string, Deploy>>;
}

export function deploysOf(workspace: Workspace): DocumentKind<Deploys> {
  return {
    name: `deploys/${projectKey(workspace)}.json`,
    format: 1,
    empty: { deploys: {} },
    ifLost: "No deploy is known until the next one.",
    isValid: ({ deploys }) => isMappingOf(deploys, isDeploy),
  };
}

/** A deploy is a run of a schedule or of the whole project that came to its nodes, with nothing uncommitted. */
export async function noteDeploy(workspace: Workspace, run: FinishedRun): Promise<void> {
  const { host, project, settings } = workspace;
  const { commit, routine, selected, manifestIn } = run;
  // A workflow's quiet tick found the files of the commit that is on record, so a write would tell nothing new.
  const isQuietTick = manifestIn === undefined && host.deploys !== undefined;
  if (commit === undefined || routine === undefined || selected.length === 0 || isQuietTick) return;
  // A workflow may also build a pull request, or a branch that it does not deploy.
  if (host.github?.run && host.deploys === undefined) return;
  if (!(await isCommitted(project, host.env))) return;

  const destination = destinationIn(workspace);
  const { schema } = targetAndSchemaOf(workspace);
  const deploy = {
    commit,
    target: requireTarget(project).name,
    schema: holdsSecret(workspace, schema ?? "") ? undefined : schema,
    isOwnSchema: settings.targetSchema === undefined,
    isOfDefaultBranch: host.deploys === "default-branch",
    at: run.startedAt,
  };
  await updateDocument(await workspace.state(), deploysOf(workspace), (current) => {
    const last = current.deploys[destination];
    const isKnown = last?.commit === commit && last.target === deploy.target;
    return isKnown ? current : { deploys: { ...current.deploys, [destination]: deploy } };
  });
}

function isDeploy(value: unknown): boolean {
  if (!isMapping(value)) return false;
  const { commit, target, schema = "", at } = value;
  return /^[0-9a-f]+$/.test(String(commit)) && typeof target === "string" && typeof schema === "string" && isTime(at);
}

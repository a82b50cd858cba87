import { join as joinArgs } from "shlex";
import { type Diagnostic, warning } from "../../diagnostics/diagnostic.ts";
import { requireTarget } from "../../project/load-project.ts";
import { destinationIn } from "../../staleness/run/other-commands.ts";
import { type DocumentKind, isMappingOf, updateDocument } from "../../state/document.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { type FinishedRun, hasPassed, WHOLE_PROJECT } from "./finished-run.ts";

interface Owed {
  /** From the id of an incremental model whose rows are older than its code, to its name. */
  readonly models: Readonly<Record<string, string>>;
}

/** A warning for each selected model that is owed a full refresh, in every run until it has had one. */
export async function noteOwedRefreshes(workspace: Workspace, run: FinishedRun): Promise<Diagnostic[]> {
  if (run.selected.length === 0) return [];
  const kind: DocumentKind<Owed> = {
    name: `refreshes/${destinationIn(workspace)}.json`,
    format: 1,
    empty: { models: {} },
    ifLost: "No full refresh counts as owed.",
    isValid: ({ models }) => isMappingOf(models, (name) => typeof name === "string"),
  };
  const { content } = await updateDocument(await workspace.state(), kind, (current) => {
    const models = new Map(Object.entries(current.models));
    for (const { id, name } of run.results.filter(hasPassed)) {
      if (run.fullRefresh) models.delete(id);
      else if (run.changedIncrementals.includes(id)) models.set(id, name);
    }
    return models.size === Object.keys(current.models).length ? current : { models: Object.fromEntries(models) };
  });
  return Object.entries(content.models)
    .filter(([id]) => run.selected.includes(id))
    .map(([id, name]) =>
      warning(
        `The code of the incremental model ${name} changed, and its older rows do not follow it until a full refresh.`,
        howToRefresh(name, workspace, run),
        run.results.find((result) => result.id === id)?.place,
      ),
    );
}

function howToRefresh(name: string, { host, project, settings }: Workspace, { routine }: FinishedRun): string {
  const target = requireTarget(project).name;
  const schedule = routine === WHOLE_PROJECT ? undefined : routine;
  if (host.deploys) {
    const inputs = `${schedule ? `schedule: ${schedule}, ` : ""}select: ${name}+ and full-refresh: true`;
    return `Start the workflow that builds the target ${target}, with the inputs ${inputs}.`;
  }
  const flags = { "--target": target, "--target-schema": settings.targetSchema, "--state-store": settings.stateStore };
  const args = [
    ...(schedule ? ["schedule", "run", schedule] : ["build"]),
    ...["--full-refresh", "--select", `${name}+`],
    ...Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [flag, value])),
  ];
  return `Run: dbt-ts ${joinArgs(args)}`;
}

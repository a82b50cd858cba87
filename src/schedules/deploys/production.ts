// Finds what production is, from a laptop that knows neither its host nor its schema.

import { fail } from "../../diagnostics/diagnostic.ts";
import { formatTime } from "../../diagnostics/wording.ts";
import type { Repository } from "../../git/git.ts";
import { defaultBranchOf, fetchBranch, tipOf } from "../../git/remotes.ts";
import { loadProject, requireTarget } from "../../project/load-project.ts";
import { productionTargetName } from "../../project/target-names.ts";
import { readDocument } from "../../state/document.ts";
import { fetchedState } from "../../state/fetched-branch.ts";
import { STATE_BRANCH, type StateReader } from "../../state/store.ts";
import { describeTarget } from "../../workspace/target-and-schema.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { isProduction } from "../environments.ts";
import { type BuiltTable, builtTablesOf } from "./built-tables.ts";
import { type Deploy, deploysOf } from "./deploys.ts";
import { hidesSecret } from "./secret-names.ts";

export interface Production {
  readonly commit: string;
  readonly target: string;
  /** Undefined for the target's own. */
  readonly schema: string | undefined;
  /** Where its nodes were built, by id. Schedules may build one target in several schemas. */
  readonly tables: Readonly<Record<string, BuiltTable>>;
  /** What was taken, and why. */
  readonly description: string;
}

interface Found extends Deploy {
  readonly destination: string;
  readonly store: StateReader;
}

export async function findProduction(workspace: Workspace, repository: Repository): Promise<Production> {
  const local = await deploysIn(await workspace.state(), workspace);
  const onBranch = local.some(({ target }) => isProduction(target)) ? [] : await deploysOnBranch(workspace, repository);
  const all = [...local, ...onBranch];
  const chosen = productionAmong(all, workspace);
  if (chosen === undefined) return guessProduction(workspace, repository);

  const { commit, target, store, at } = chosen;
  const ofTarget = all.filter((deploy) => deploy.target === target && deploy.store === store);
  const main = ofTarget.find(({ isOwnSchema }) => isOwnSchema) ?? chosen;
  const tables: Record<string, BuiltTable> = {};
  // The later ones win.
  for (const { destination } of [...ofTarget.toReversed(), main]) {
    const { content } = await readDocument(store, builtTablesOf(destination));
    for (const [id, table] of Object.entries(content.tables)) if (!hidesSecret(table)) tables[id] = table;
  }
  const { schema } = main;
  const when = `as deployed on ${formatTime(at)}, according to ${store.description}`;
  const description = `Production is commit ${commit.slice(0, 7)} on the target ${describeTarget({ target, schema })}, ${when}.`;
  return { commit, target, schema, tables, description };
}

/** Staging's and a developer's own builds are on record too, so the newest will not do. */
function productionAmong(deploys: readonly Found[], workspace: Workspace): Found | undefined {
  const own = requireTarget(workspace.project);
  const hasNoNamedOne = productionTargetName(own) === undefined;
  return (
    deploys.find(({ target }) => isProduction(target)) ??
    deploys.find(({ isOfDefaultBranch }) => isOfDefaultBranch) ??
    (hasNoNamedOne ? (deploys.find(({ target }) => target !== own.name) ?? deploys[0]) : undefined)
  );
}

/** Newest first. */
async function deploysIn(store: StateReader, workspace: Workspace): Promise<Found[]> {
  const { content } = await readDocument(store, deploysOf(workspace));
  return Object.entries(content.deploys)
    .map(([destination, deploy]) => ({ ...deploy, destination, store }))
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}

async function deploysOnBranch(workspace: Workspace, repository: Repository): Promise<Found[]> {
  await fetchBranch(repository, STATE_BRANCH);
  const store = await fetchedState(repository);
  return store ? deploysIn(store, workspace) : [];
}

/** The one that `setup` would choose. */
function usualTarget({ project }: Workspace): string {
  const byDefault = (): string => requireTarget(loadProject({ ...project.options, target: undefined })).name;
  return productionTargetName(requireTarget(project)) ?? byDefault();
}

async function guessProduction(workspace: Workspace, repository: Repository): Promise<Production> {
  const branch = await defaultBranchOf(repository);
  await fetchBranch(repository, branch);
  const commit =
    (await tipOf(repository, branch)) ??
    fail(`No deploy is on record, and the branch ${branch} has no commit.`, "Commit the project, or give --state.");
  const target = usualTarget(workspace);
  const description = `No deploy is on record, so production is taken to be the branch ${branch} (${commit.slice(0, 7)}) on the target ${target}.`;
  return { commit, target, schema: undefined, tables: {}, description };
}

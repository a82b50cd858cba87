import { askGit, type Repository } from "../git/git.ts";
import { tipOf } from "../git/remotes.ts";
import { STATE_BRANCH, type StateReader } from "./store.ts";

/** The state branch as git last fetched it, which needs no token. Undefined where the clone does not have it. */
export async function fetchedState(repository: Repository): Promise<StateReader | undefined> {
  const commit = await tipOf(repository, STATE_BRANCH);
  if (commit === undefined) return undefined;
  return {
    description: `the branch ${STATE_BRANCH}`,
    read: (name) => askGit(repository, ["cat-file", "blob", `${commit}:${name}`]),
  };
}

import { fail } from "../diagnostics/diagnostic.ts";
import type { GitHubContext } from "../github/context.ts";
import { branchStore } from "./branch-store.ts";
import { cacheStore } from "./cache-store.ts";
import { directoryStore } from "./directory-store.ts";
import type { StateStore } from "./store.ts";

/** `choice` is `branch`, `cache` or an absolute directory. Nothing is read or written until the store is used. */
export async function openStateStore(choice: string, github: GitHubContext | undefined): Promise<StateStore> {
  if (choice === "branch") {
    return branchStore(
      github ??
        fail(
          "The branch state store needs a GitHub repository and a token.",
          "Set GITHUB_REPOSITORY to OWNER/NAME, and GITHUB_TOKEN to a token for that repository. Without --state-store, the state is a local folder.",
        ),
    );
  }
  if (choice === "cache") {
    if (!github?.cache) {
      fail(
        "The cache state store works only in the dbt-ts action, on a runner that has the Actions cache.",
        "Use branch or a directory as the state store.",
      );
    }
    return cacheStore(github.cache, github);
  }
  return directoryStore(choice);
}

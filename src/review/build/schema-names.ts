import { askGit, type Repository } from "../../git/git.ts";
import type { GitHubContext } from "../../github/context.ts";
import type { Project } from "../../project/project.ts";
import { shortHash } from "../../project/short-hash.ts";
import { pathInside } from "../revisions/checkout.ts";

/** A schema is a review's when it holds a table whose name starts so. The rest of the name says which review's. */
const MARK_PREFIX = "dbt_ts_review_";

/** The schemas of one review. */
export interface ReviewSchemas {
  /** The target schema, before it is made to fit. */
  readonly name: string;
  /** The end of that name which no other review has, and which stays when it is shortened. */
  readonly ending: string;
  /** The name of the table that marks each. */
  readonly mark: string;
}

/** Stands for the repository and the project, alike on a runner and on a laptop. */
export async function projectTag(repository: Repository, project: Project, github?: GitHubContext): Promise<string> {
  const remote = await askGit(repository, ["config", "--get", "remote.origin.url"]);
  const name = github
    ? `${github.owner}/${github.repo}`
    : (remote?.match(/[^/:]+\/[^/]+?(?=(\.git)?\/?$)/)?.[0] ?? repository.root);
  return shortHash(JSON.stringify([name.toLowerCase(), project.name, pathInside(repository, project, project.dir)]), 6);
}

export function schemasOfPullRequest(tag: string, targetSchema: string, number: number): ReviewSchemas {
  const ending = `pr_${number}_${tag}`;
  return { name: `${targetSchema}_${ending}`, ending, mark: `${MARK_PREFIX}${ending}` };
}

/** A laptop may name a pull request's schema, to clean it up. */
export function schemasNamed(tag: string, name: string): ReviewSchemas {
  const number = pullRequestOf(tag, name);
  if (number !== undefined) return { ...schemasOfPullRequest(tag, "", number), name };
  const ending = shortHash(`${tag} ${name.toLowerCase()}`, 10);
  return { name, ending, mark: `${MARK_PREFIX}${ending}` };
}

/** The number in the name of a schema that this project's review of a pull request may have made. */
export function pullRequestOf(tag: string, schema: string): number | undefined {
  const [, number] = schema.toLowerCase().match(`(?:^|_)pr_(\\d+)_${tag}(?:_|$)`) ?? [];
  return number === undefined ? undefined : Number(number);
}

/** The target schema in at most `bytes`, or else as short as it gets. */
export function fitted({ name, ending }: ReviewSchemas, bytes: number): string {
  if (Buffer.byteLength(name) <= bytes) return name;
  const start = [...name.replace(`_${ending}`, "")];
  const joined = (): string => `${start.join("")}_${ending}`;
  while (start.length > 1 && Buffer.byteLength(joined()) > bytes) start.pop();
  return joined();
}

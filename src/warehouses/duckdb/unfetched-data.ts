import { basename, dirname, join, parse } from "node:path";
import { dbtCommandOf, WRITING_COMMANDS } from "../../dbt/args.ts";
import type { Dbt } from "../../dbt/dbt.ts";
import { namesInProject, wordsIn } from "../../dbt/quoted-values/project-names.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { askGit } from "../../git/git.ts";
import { isFile } from "../../project/find-file.ts";
import { readDbtIgnore } from "../../project/folder-listing.ts";
import { describePointer, isPointer } from "../../project/unfetched.ts";

/** DuckDB would take a pointer's three lines for the rows of these. It refuses one in place of Parquet, JSON or gzip. */
const READ_AS_TEXT = /^(|\.(csv|tsv|psv|txt|tab|tbl|dat|data|log))$/i;

/**
 * The Git LFS pointers in the repository that a model may read as data. A path can be put together by Jinja or matched
 * by a pattern, so it is enough that the project has the name of the file or of its folder.
 */
export async function findUnfetchedData({ project }: Dbt, args: readonly string[]): Promise<Diagnostic[]> {
  const command = dbtCommandOf(args) ?? "";
  if (!WRITING_COMMANDS.has(command) && command !== "test") return [];
  const { dir, env } = project;
  const listed = await askGit({ root: dir, env }, ["ls-files", "-z", "--", ":(top,attr:filter=lfs)"]).catch(() => "");
  const isIgnored = readDbtIgnore(dir);
  const pointers = (listed ?? "")
    .split("\0")
    .map((path) => join(dir, path))
    .filter((file) => READ_AS_TEXT.test(parse(file).ext) && isFile(file) && isPointer(file) && !isIgnored(file));
  if (pointers.length === 0) return [];
  const names = namesInProject(project);
  const isNamed = (name: string): boolean => wordsIn(name).every((word) => names.has(word));
  return pointers
    .filter((file) => dirname(file) === dir || isNamed(parse(file).name) || isNamed(basename(dirname(file))))
    .map(describePointer);
}

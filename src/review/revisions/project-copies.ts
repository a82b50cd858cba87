import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Compilation, CompileOptions } from "../../check/offline/compile.ts";
import { type NeededVariable, placeholdersFor, variablesNeededBy } from "../../check/offline/placeholders.ts";
import { withOfflineProfile } from "../../check/offline/profile.ts";
import type { Dbt } from "../../dbt/dbt.ts";
import { fail } from "../../diagnostics/diagnostic.ts";
import { filesIn } from "../../project/files-in.ts";
import { isFile } from "../../project/find-file.ts";
import { installedPackageDirs } from "../../project/packages.ts";
import type { Env } from "../../project/project.ts";
import { PROJECT_FILE } from "../../project/settings.ts";
import { withNamesFrom } from "../../state/saved-columns.ts";
import type { Checkout } from "./checkout.ts";
import { listSamePackages, type Tree } from "./packages.ts";
import { compileCopy, foldersIn, type ProjectCopy, prepareCopy, type ReviewSetup } from "./project-copy.ts";

export interface ProjectCopies {
  readonly head: ProjectCopy;
  readonly base?: ProjectCopy;
  /** The variables that were given placeholders. */
  readonly unset: readonly string[];
  readonly needed: { readonly head: readonly NeededVariable[]; readonly base: readonly NeededVariable[] };
}

/** Precompiles the checkouts and has dbt read them, side by side and under the same settings. */
export function readCopies(
  setup: ReviewSetup,
  headCheckout: Checkout,
  baseCheckout: Checkout | undefined,
  compile: (dbt: Dbt, env: Env, options: CompileOptions) => Promise<Compilation>,
): Promise<ProjectCopies> {
  const { project, repository } = setup;
  if (!isFile(join(headCheckout.projectDir, PROJECT_FILE))) {
    fail(`git ignores the project in ${project.dir}, so it has no revisions.`, "Commit it first.");
  }
  const neededIn = (checkout: Checkout): NeededVariable[] =>
    [
      ...filesIn(checkout.projectDir, foldersIn(checkout, project), [".sql", ".yml", ".yaml"]),
      ...[PROJECT_FILE, "selectors.yml"].map((name) => join(checkout.projectDir, name)).filter(isFile),
    ].flatMap(variablesNeededBy);
  const checkouts = baseCheckout ? [headCheckout, baseCheckout] : [headCheckout];
  const placeholders = placeholdersFor(checkouts.flatMap(neededIn), project.env);
  // Packages that are installed may be older than the list, which would hide an upgrade.
  const sharesPackages = listSamePackages(headCheckout.projectDir, (baseCheckout ?? headCheckout).projectDir);
  const donor = (tree: Tree | undefined): Tree | undefined => (sharesPackages ? tree : undefined);

  return withOfflineProfile(project, async (offline) => {
    const options = { ...offline, env: { ...offline.env, ...placeholders } };
    const head = await prepareCopy(setup, headCheckout, options, donor({ root: repository.root, project }));
    const headTree = head.dbt && { root: headCheckout.root, project: head.dbt.project };
    const base = baseCheckout && (await prepareCopy(setup, baseCheckout, options, donor(headTree)));
    // The SQL of TypeScript models is there only now.
    const needed = { head: neededIn(headCheckout), base: baseCheckout ? neededIn(baseCheckout) : [] };
    const env = placeholdersFor([...needed.head, ...needed.base], options.env);
    // A name that only one side knew would change the SQL of each macro that lists a source's columns.
    const saved = Object.fromEntries(withNamesFrom(setup.saved ?? {}, () => [head, base].flatMap(textsOf)));
    const read = (copy: ProjectCopy): Promise<ProjectCopy> =>
      compileCopy(copy, (dbt) => compile(dbt, env, { models: copy.models, saved, isCopy: true }));
    const [compiledHead, compiledBase] = await Promise.all([read(head), base && read(base)]);
    return { head: compiledHead, base: compiledBase, unset: Object.keys({ ...placeholders, ...env }).sort(), needed };
  });
}

function textsOf(copy: ProjectCopy | undefined): string[] {
  const project = copy?.dbt?.project;
  if (!copy || !project) return [];
  const folders = [...foldersIn(copy.checkout, project), ...installedPackageDirs(project)];
  return filesIn(project.dir, folders, [".sql", ".yml", ".yaml"]).map((file) => readFileSync(file, "utf8"));
}

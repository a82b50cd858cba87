import { existsSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Compilation } from "../../check/offline/compile.ts";
import type { Dbt } from "../../dbt/dbt.ts";
import { attemptAsync } from "../../diagnostics/attempt.ts";
import { type Diagnostic, DiagnosticError, fail, hasErrors } from "../../diagnostics/diagnostic.ts";
import type { Repository } from "../../git/git.ts";
import { precompile } from "../../precompile/precompile.ts";
import type { PrecompiledModel } from "../../precompile/result.ts";
import { loadProject } from "../../project/load-project.ts";
import type { Project, ProjectOptions } from "../../project/project.ts";
import { PROJECT_FILE } from "../../project/settings.ts";
import type { StoredColumns } from "../../state/saved-columns.ts";
import type { Checkout } from "./checkout.ts";
import { providePackages, type Tree, withOwnPackagesDir } from "./packages.ts";

/** What both sides of a review share. */
export interface ReviewSetup {
  readonly repository: Repository;
  /** The user's own, under the production target. */
  readonly project: Project;
  readonly dbt: Dbt;
  readonly targetSchema?: string;
  readonly dialect?: string;
  readonly saved?: StoredColumns;
}

/** A checkout, as far as it got. It goes no further once `diagnostics` has an error. */
export interface ProjectCopy {
  readonly checkout: Checkout;
  readonly diagnostics: readonly Diagnostic[];
  readonly dbt?: Dbt;
  readonly models: readonly PrecompiledModel[];
  readonly compilation?: Compilation;
}

/** Loads a checkout's project, gives it its packages and precompiles it. */
export async function prepareCopy(
  setup: ReviewSetup,
  checkout: Checkout,
  options: ProjectOptions,
  donor?: Tree,
): Promise<ProjectCopy> {
  const copy: ProjectCopy = { checkout, diagnostics: [], models: [] };
  if (!existsSync(join(checkout.projectDir, PROJECT_FILE))) return copy;
  return orErrors(copy, async () => {
    const loaded = loadProject({ ...options, projectDir: checkout.projectDir });
    const project = withOwnPackagesDir({ root: checkout.root, project: loaded });
    requireInside(project, checkout);
    const dbt = await setup.dbt.rebind(project, setup.targetSchema);
    await providePackages(dbt, checkout.root, donor);
    const { diagnostics, models } = await precompile(project, { dialect: setup.dialect, lineage: true });
    return { checkout, diagnostics, dbt, models };
  });
}

export async function compileCopy(
  copy: ProjectCopy,
  compile: (dbt: Dbt) => Promise<Compilation>,
): Promise<ProjectCopy> {
  const { dbt, diagnostics } = copy;
  if (dbt === undefined || hasErrors(diagnostics)) return copy;
  return orErrors(copy, async () => {
    const compilation = await compile(dbt);
    return { ...copy, compilation, diagnostics: [...diagnostics, ...compilation.errors] };
  });
}

/** Points diagnostics at the user's own files, in place of a checkout's. */
export function inRepository(
  diagnostics: readonly Diagnostic[],
  { root }: Checkout,
  repository: Repository,
): Diagnostic[] {
  const moved = (text: string): string => text.replaceAll(root, () => repository.root);
  return diagnostics.map(({ severity, place, cause, fix }) => ({
    severity,
    place: place && { file: moved(place.file), line: place.line },
    cause: moved(cause),
    fix: fix && moved(fix),
  }));
}

/** The project's folders, as they lie in a checkout. */
export function foldersIn({ projectDir }: Checkout, project: Project): string[] {
  const { modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths } = project;
  const folders = [...modelPaths, ...seedPaths, ...snapshotPaths, ...testPaths, ...macroPaths];
  return folders.map((folder) => join(projectDir, relative(project.dir, folder)));
}

/** Runs `work` on a checkout, and points what it throws at the user's own files. */
export async function atOwnFiles<T>(checkout: Checkout, repository: Repository, work: () => Promise<T>): Promise<T> {
  const result = await attemptAsync(work);
  if (result instanceof DiagnosticError)
    throw new DiagnosticError(inRepository(result.diagnostics, checkout, repository));
  return result;
}

/** A review writes to these folders, so they must be the checkout's own. */
function requireInside({ dir, modelPaths, testPaths, macroPaths }: Project, { root }: Checkout): void {
  for (const folder of [...modelPaths, ...testPaths, ...macroPaths]) {
    const real = existsSync(folder) ? realpathSync(folder) : folder;
    if ((real + sep).startsWith(root + sep)) continue;
    fail(
      `The folder ${relative(dir, folder)} lies outside the repository, so it has no revisions.`,
      "Move it into the repository.",
      {
        file: join(dir, PROJECT_FILE),
      },
    );
  }
}

async function orErrors(copy: ProjectCopy, work: () => Promise<ProjectCopy>): Promise<ProjectCopy> {
  const result = await attemptAsync(work);
  return result instanceof DiagnosticError
    ? { ...copy, diagnostics: [...copy.diagnostics, ...result.diagnostics] }
    : result;
}

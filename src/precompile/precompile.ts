import { collecting } from "../diagnostics/attempt.ts";
import { type Diagnostic, hasErrors } from "../diagnostics/diagnostic.ts";
import { applyChanges, type FileChange } from "../project/file-changes.ts";
import type { Project } from "../project/project.ts";
import type { Compilation } from "./compile-project.ts";
import { checkShippedSql, findFiles } from "./installed-packages.ts";
import { withOptimizerFor } from "./optimizer.ts";
import type { PrecompileOptions } from "./options.ts";
import { planRemovals, planWrites } from "./output/generated-files.ts";
import { planLists } from "./output/lists.ts";
import type { PrecompileResult } from "./result.ts";

export type { PrecompileResult } from "./result.ts";

/** Brings generated SQL up to date. What is wrong with the project is in its result. */
export async function precompile(project: Project, options: PrecompileOptions = {}): Promise<PrecompileResult> {
  const diagnostics: Diagnostic[] = [];
  const { own: files, downloaded } = findFiles(project);
  const { orphanedSql, removals } = planRemovals(files, options.memory !== undefined, diagnostics);

  let compilation: Compilation | undefined;
  if (files.typeScript.length + downloaded.length > 0 || options.forEditor) {
    // Imported here, so that a project with no TypeScript loads none of the compiler.
    const { compileProject } = await import("./compile-project.ts");
    const compile = (): Compilation => compileProject(project, files, orphanedSql, options);
    // A watch runs for long enough to gain from optimised code.
    compilation = options.memory ? compile() : withOptimizerFor(files.typeScript.length, compile);
    diagnostics.push(...compilation.diagnostics, ...checkShippedSql(downloaded, compilation.dialect));
  }

  const writes = planWrites(
    files,
    new Map(compilation?.models.map(({ sourceFile, sql }) => [sourceFile, sql])),
    removals,
    diagnostics,
  );
  const lists = collecting(diagnostics, () => planLists(project, files)) ?? [];
  if (!hasErrors(diagnostics) && !options.dryRun) {
    collecting(diagnostics, () => applyChanges([...removals, ...writes, ...lists]));
  }
  const pathsOf = (changes: readonly FileChange[]): string[] =>
    hasErrors(diagnostics) ? [] : changes.map(({ file }) => file);
  return {
    diagnostics: diagnostics.sort((a, b) => compareText(a.place?.file, b.place?.file) || lineOf(a) - lineOf(b)),
    models: compilation?.models ?? [],
    dialect: compilation?.dialect,
    written: pathsOf(writes),
    removed: pathsOf(removals),
    lists: pathsOf(lists),
  };
}

function compareText(left: string = "", right: string = ""): number {
  return Number(left > right) - Number(left < right);
}

function lineOf({ place }: Diagnostic): number {
  return place?.line ?? 0;
}

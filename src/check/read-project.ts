import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Manifest } from "../dbt/manifest.ts";
import { makeScratchDir } from "../dbt/scratch.ts";
import { type Diagnostic, failOnErrors } from "../diagnostics/diagnostic.ts";
import { precompile } from "../precompile/precompile.ts";
import { filesIn } from "../project/files-in.ts";
import { isFile } from "../project/find-file.ts";
import { loadProject, requireTarget } from "../project/load-project.ts";
import type { Project } from "../project/project.ts";
import { PROJECT_FILE } from "../project/settings.ts";
import { previewProject } from "../workspace/preview.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Graph } from "./graph.ts";
import { type CompileOptions, compileOffline } from "./offline/compile.ts";
import { placeholdersFor, variablesNeededBy } from "./offline/placeholders.ts";
import { withOfflineProfile } from "./offline/profile.ts";
import { savedColumnsOf } from "./saved-columns.ts";

export interface Reading {
  readonly graph: Graph;
  readonly manifest: Manifest;
  /** Precompile's warnings. */
  readonly diagnostics: readonly Diagnostic[];
  /** The environment variables that were given placeholders. */
  readonly unset: readonly string[];
}

const PARSE = "partial_parse.msgpack";

/** The graph of the working tree. It opens no connection, and writes only to the project's target folder. */
export async function readProject(
  workspace: Workspace,
  options: Pick<CompileOptions, "wanted"> = {},
): Promise<Reading> {
  const { project, settings, host } = workspace;
  const target = requireTarget(project);
  await workspace.ensurePackages();
  const installed = await workspace.installedDbt();
  const { dialect, targetSchema, dryRun } = settings;

  return withOfflineProfile(project, async (offline) => {
    const placeholders = placeholdersOf(project);
    const original = loadProject({ ...offline, projectDir: project.dir, env: { ...offline.env, ...placeholders } });
    const precompiled = await precompile(original, { dialect, dryRun: true, lineage: true });
    failOnErrors(precompiled.diagnostics);
    const preview = await previewProject(original, precompiled, dialect);
    // The SQL of TypeScript models may be there only now.
    const env = preview === original ? {} : placeholdersOf(preview);

    // dbt's own saved parse is for the real profile, so it would be thrown away.
    const targetPath = makeScratchDir("target");
    const [kept, parse] = [join(project.targetPath, "dbt-ts-check", PARSE), join(targetPath, PARSE)];
    if (existsSync(kept)) copyFileSync(kept, parse);
    host.log.info(`Compiling for the target ${target.name}, with no warehouse.`);
    const dbt = await installed.rebind(preview, targetSchema);
    const { graph, manifest } = await compileOffline(dbt, env, {
      ...options,
      models: precompiled.models,
      saved: await savedColumnsOf(workspace),
      original,
      targetPath,
    });
    // A parse holds the paths of the folders that it read.
    if (!dryRun && preview === original && existsSync(parse)) {
      mkdirSync(dirname(kept), { recursive: true });
      copyFileSync(parse, kept);
    }
    return {
      graph,
      manifest,
      diagnostics: precompiled.diagnostics,
      unset: Object.keys({ ...placeholders, ...env }).sort(),
    };
  });
}

export function placeholdersOf({
  dir,
  env,
  modelPaths,
  seedPaths,
  snapshotPaths,
  testPaths,
  macroPaths,
}: Project): Record<string, string> {
  const folders = [...modelPaths, ...seedPaths, ...snapshotPaths, ...testPaths, ...macroPaths];
  const settings = [PROJECT_FILE, "selectors.yml"].map((name) => join(dir, name)).filter(isFile);
  const files = [...filesIn(dir, folders, [".sql", ".yml", ".yaml"]), ...settings];
  return placeholdersFor(files.flatMap(variablesNeededBy), env);
}

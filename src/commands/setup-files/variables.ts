import { existsSync } from "node:fs";
import { join } from "node:path";
import { type NeededVariable, variablesIn, variablesNeededBy } from "../../check/offline/placeholders.ts";
import { createFolderLister } from "../../project/folder-listing.ts";
import type { Project, Target } from "../../project/project.ts";
import { PROJECT_FILE } from "../../project/settings.ts";
import { adapterFor } from "../../warehouses/registry.ts";

export interface Variable {
  readonly name: string;
  readonly secret: boolean;
  /** Keys run over several lines. */
  readonly severalLines: boolean;
  /** An empty login field is refused. Anywhere else an empty value would be built into tables. */
  readonly isInProject: boolean;
}

const CREDENTIAL = /secret|pass|token|key|credential/i;
const SETTINGS_FILES = [PROJECT_FILE, "packages.yml", "dependencies.yml", "selectors.yml"];
/** A workflow that set these would hide the runner's own values. */
const SET_BY_RUNNER = /^(GITHUB_|RUNNER_|(CI|HOME|PATH|PWD|USER)$)/;

/** The variables that the project and these targets cannot do without. Where in doubt, one counts as a secret. */
export function neededVariables(project: Project, targets: readonly Target[]): Variable[] {
  const found = new Map<string, Variable>();
  function note(needed: readonly NeededVariable[], field: string = "", holdsCredential: boolean = false): void {
    for (const { name } of needed) {
      const known = found.get(name);
      const secret = holdsCredential || CREDENTIAL.test(`${field} ${name}`) || Boolean(known?.secret);
      const severalLines = /key|cert/i.test(`${field} ${name}`) || Boolean(known?.severalLines);
      if (!SET_BY_RUNNER.test(name)) found.set(name, { name, secret, severalLines, isInProject: field === "" });
    }
  }
  for (const { type, written, profilesFile } of targets) {
    const secretFields = adapterFor(type).secretFields.map((path) => path.split(".")[0]);
    for (const [field, value] of Object.entries(written)) {
      note(variablesIn(value, profilesFile), field, secretFields.includes(field));
    }
  }
  note(filesWithJinja(project).flatMap(variablesNeededBy));
  return [...found.values()];
}

/** Macros are left out: many are never called in a build. */
function filesWithJinja({ dir, modelPaths, seedPaths, snapshotPaths, testPaths }: Project): string[] {
  const list = createFolderLister(dir);
  const nodeFiles = [...modelPaths, ...seedPaths, ...snapshotPaths, ...testPaths]
    .flatMap((folder) => list(folder))
    .filter(({ extension }) => [".sql", ".yml", ".yaml"].includes(extension));
  return [...SETTINGS_FILES.map((name) => join(dir, name)).filter(existsSync), ...nodeFiles.map(({ file }) => file)];
}

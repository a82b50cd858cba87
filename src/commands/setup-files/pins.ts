import { readdirSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { askVersion } from "../../dbt/ask-version.ts";
import { readLists } from "../../dbt/environment.ts";
import { dbtOnPath } from "../../dbt/on-path.ts";
import { attempt, isDiagnostic } from "../../diagnostics/attempt.ts";
import { readIfPresent } from "../../project/file-changes.ts";
import type { Project, Target } from "../../project/project.ts";
import { ADAPTERS, adapterFor } from "../../warehouses/registry.ts";
import { foldersUp, type Repository } from "./repository.ts";

export interface Pins {
  /** The lines of the `install` input. */
  readonly install: readonly string[];
  /** Where the team's version was found, for a message. */
  readonly from: string;
}

/** From a package's name to what follows it in a requirement, such as `==1.8.9`. */
type Versions = ReadonlyMap<string, string>;

const REQUIREMENT = /^[ \t]*(dbt[-_][\w-]+)(?:\[[^\]]*\])?[ \t]*([<>=~!@][^#;\\\r\n]*)?/gim;
const PATTERNS: Readonly<Record<string, RegExp>> = {
  "uv.lock": /^name = "(dbt-[\w-]+)"\r?\nversion = "([^"]+)"/gm,
  "poetry.lock": /^name = "(dbt-[\w-]+)"\r?\nversion = "([^"]+)"/gm,
  "Pipfile.lock": /"(dbt-[\w-]+)": \{[^{}]*"version": "([^"]+)"/g,
  "pyproject.toml": /(?<!#.*)["'](dbt[-_][\w-]+)(?:\[[^\]]*\])? *\(?([<>=~!][^"';)]*)/gm,
};

/** How a runner gets the team's own dbt, with the adapters of `targets`. Undefined where nothing tells which that is. */
export async function findPins(
  project: Project,
  targets: readonly Target[],
  repository: Repository,
): Promise<Pins | undefined> {
  const needed = targets.flatMap(({ type, written, fields }) => {
    const { requirements } = adapterFor(type, { ...written, ...fields });
    return requirements.length > 0 ? requirements : [`dbt-${type}`];
  });
  const fromRoot = (file: string): string => relative(repository.root, file).replaceAll(sep, "/");

  for (const dir of foldersUp(realpathSync(project.dir), repository.root)) {
    // The shortest name is the plainest: requirements.txt comes before requirements-dev.txt.
    const lists = readdirSync(dir)
      .filter((name) => /requirements.*\.txt$/.test(name))
      .sort((a, b) => a.length - b.length);
    for (const file of lists.map((name) => join(dir, name))) {
      const versions = versionsIn([...readLists(["-r", file], dir).values()].join("\n"), REQUIREMENT);
      if (!pinsDbt(versions, needed) || !(await repository.holds(file))) continue;
      const lacking = needed.filter((line) => isKnown(line) && !versions.has(nameOf(line)));
      return { install: [...new Set([`-r ${fromRoot(file)}`, ...lacking])], from: fromRoot(file) };
    }
    for (const [name, pattern] of Object.entries(PATTERNS)) {
      const versions = versionsIn(readIfPresent(join(dir, name)) ?? "", pattern);
      if (pinsDbt(versions, needed)) return pinned(needed, versions, fromRoot(join(dir, name)));
    }
  }
  const caller = { cwd: project.dir, env: project.options.env };
  const onPath = dbtOnPath(caller);
  const version = onPath === undefined ? undefined : attempt(() => askVersion(onPath, caller));
  if (version === undefined || isDiagnostic(version) || version.major !== 1) return undefined;
  const versions = new Map(Object.entries(version.packages ?? {}).map(([name, release]) => [name, `==${release}`]));
  return pinned(needed, versions, "the dbt on PATH");
}

function pinned(needed: readonly string[], versions: Versions, from: string): Pins | undefined {
  // With no profile at hand, the adapters that the team has are the best clue.
  const wanted = needed.length > 0 ? needed : [...versions.keys()].filter(isKnown);
  const lines = ["dbt-core<2", ...wanted].flatMap((line) => {
    const version = versions.get(nameOf(line));
    if (version) return line.replace(/[<>=~!].*/, "") + version;
    return isKnown(line) ? line : [];
  });
  const install = [...new Set(lines)];
  // An adapter that runs on one version of dbt brings its own pin.
  const bringsDbt = needed.some((line) => line.includes("=="));
  return install.length > 1 && !bringsDbt ? { install, from } : undefined;
}

function versionsIn(text: string, pattern: RegExp): Versions {
  const found = [...text.matchAll(pattern)].map(([, name = "", version = ""]): [string, string] => [
    name.toLowerCase().replaceAll("_", "-"),
    version.replace(/\s/g, "").replace(/^\d/, "==$&"),
  ]);
  // A constraints file can pin what another only names.
  return new Map(found.sort(([, a], [, b]) => a.length - b.length));
}

function pinsDbt(versions: Versions, needed: readonly string[]): boolean {
  return [...versions].some(([name, version]) => version !== "" && (isKnown(name) || needed.includes(name)));
}

/** Another adapter's package is never guessed, only taken from what the team has. */
function isKnown(requirement: string): boolean {
  return ADAPTERS.some(({ requirements }) => requirements.some((line) => nameOf(line) === nameOf(requirement)));
}

function nameOf(requirement: string): string {
  return requirement.replace(/[^\w-].*/, "");
}

import { join } from "node:path";
import type { Manifest, ManifestEntry, ManifestMacro } from "../../dbt/manifest.ts";
import { COMPUTED, type Mentions, mentionsIn } from "../../jinja/mentions.ts";
import { hasJinja } from "../../jinja/regions.ts";
import { groupBy } from "../../project/group-by.ts";
import { installedPackageDirs } from "../../project/packages.ts";
import type { Project, Vars } from "../../project/project.ts";
import { definedVars, PROJECT_FILE, varsFor } from "../../project/settings.ts";
import { textsIn } from "../../project/texts-in.ts";
import { readYaml, valueAt } from "../../project/yaml-file.ts";
import type { Definition, RevisionNode } from "../revision.ts";

type Uses = Pick<RevisionNode, "codeUses" | "buildUses" | "readsClock">;

const CLOCK_NAMES = ["run_started_at", "now", "utcnow", "today"];

/**
 * Finds the macros and vars, of the project and its packages, that each node reaches. It goes by names in the text,
 * since dbt's `depends_on` misses macros that are called only under `execute` or `is_incremental()`.
 */
export function createUseFinder(
  manifest: Manifest,
  project: Project,
  clean: (text: string) => string,
): (entry: ManifestEntry) => Uses {
  const defaults = packageVars(project);
  // Any other package is dbt's own or an adapter's.
  const isWritten = (name: string): boolean => name === project.name || defaults.has(name);
  const all = Object.values(manifest.macros);
  const written = all.filter(({ package_name }) => isWritten(package_name));
  const adapters = all
    .filter((macro) => !isWritten(macro.package_name))
    .map((macro) => macro.package_name.slice("dbt_".length));
  const prefixes = [...new Set(["default", manifest.metadata.adapter_type ?? "", ...adapters])].filter(Boolean);
  const byName = groupBy(
    all.flatMap((macro) => namesOf(macro, prefixes).map((name) => ({ name, macro }))),
    ({ name }) => name,
  );
  const mentionsOf = remembered(mentionsIn);
  const wordsOf = remembered((text: string) => new Set(text.match(/\w+/g)));
  const varsOf = remembered((name: string): Vars => {
    const vars = Object.entries({ ...defaults.get(name), ...varsFor(name, project.vars) });
    // The vars under a package's name are no var themselves.
    return Object.fromEntries(vars.filter(([key]) => !isWritten(key)));
  });
  const ofMacro = remembered(({ name, package_name, macro_sql }: ManifestMacro): Definition => {
    const label = package_name === project.name ? name : `${package_name}.${name}`;
    return { kind: "macro", name: clean(label), text: clean(macro_sql) };
  });
  const textOfVar = remembered((value: unknown) => clean(JSON.stringify(value, undefined, 2) ?? ""));

  /** dbt's own macros are passed through, since they call the project's overrides. */
  function reach(roots: readonly string[], vars: Vars): { uses: Definition[]; readsClock: boolean } {
    const macros = new Set<ManifestMacro>();
    const named = new Set<string>();
    const texts = new Map(roots.map((text) => [text, true]));
    const own: Mentions[] = [];
    for (const [text, isOwn] of texts) {
      const mentions = mentionsOf(text);
      const { names, searched } = mentions;
      if (isOwn) own.push(mentions);
      const anyMacro = names.has(COMPUTED) || [...searched].some((name) => name === "context" || isWritten(name));
      const called = [...names].flatMap((name) => byName.get(name) ?? []).map(({ macro }) => macro);
      for (const macro of [...called, ...(isOwn && anyMacro ? written : [])]) {
        macros.add(macro);
        texts.set(macro.macro_sql, isWritten(macro.package_name));
      }
      for (const name of mentions.vars) {
        if (name !== COMPUTED || isOwn) named.add(name);
        for (const value of textsIn(vars[name]).filter(hasJinja)) texts.set(value, true);
      }
    }
    const isSpelled = (name: string): boolean => [...texts].some(([text, isOwn]) => isOwn && wordsOf(text).has(name));
    const varUses = [...new Set([...named, ...(named.has(COMPUTED) ? Object.keys(vars) : [])])]
      .filter((name) => name !== COMPUTED)
      .map((name): Definition => {
        const isGuess = !named.has(name) && !isSpelled(name);
        return { kind: "var", name: clean(name), text: textOfVar(vars[name]), isGuess };
      });
    const uses = [...[...macros].filter(({ package_name }) => isWritten(package_name)).map(ofMacro), ...varUses];
    return {
      uses: uses.sort((a, b) => (a.kind + a.name < b.kind + b.name ? -1 : 1)),
      readsClock: own.some(({ names }) => CLOCK_NAMES.some((name) => names.has(name))),
    };
  }
  const reachOnce = remembered((key: string) => {
    const [name, roots] = JSON.parse(key);
    return reach(roots, varsOf(name));
  });

  return (entry) => {
    const from = (roots: readonly string[]): ReturnType<typeof reach> =>
      reachOnce(JSON.stringify([entry.package_name, roots]));
    const { raw_code, test_metadata, language, config } = entry;
    const code = textsIn([language !== "python" && raw_code, test_metadata]).filter(hasJinja);
    const { materialized, incremental_strategy, strategy } = config ?? {};
    // dbt finds these by names that it puts together.
    const engines = [
      materialized && `materialization_${materialized}`,
      incremental_strategy && `get_incremental_${incremental_strategy}_sql`,
      materialized === "incremental" && "is_incremental",
      strategy && `snapshot_${strategy}_strategy`,
    ].flatMap((name) => (name ? `{{ ${name}() }}` : []));
    // A project's hooks often do nothing unless dbt is building.
    const hooks = entry.resource_type === "operation" ? code : textsIn(config).filter(hasJinja);
    const { uses, readsClock } = from(code);
    return { codeUses: uses, buildUses: from([...hooks, ...engines]).uses, readsClock };
  };
}

/** Its own name, and the one by which dbt would pick it for this adapter. */
function namesOf({ name }: ManifestMacro, prefixes: readonly string[]): string[] {
  const picked = prefixes.flatMap((prefix) => {
    if (name.startsWith(`${prefix}__`)) return name.slice(prefix.length + 2);
    return name.startsWith("materialization_") && name.endsWith(`_${prefix}`) ? name.slice(0, -prefix.length - 1) : [];
  });
  return [name, ...picked];
}

/** The values that each package gives its own vars. */
function packageVars(project: Project): Map<string, Vars> {
  return new Map(
    installedPackageDirs(project).map((dir) => {
      const settings = readYaml(join(dir, PROJECT_FILE));
      const name = String(valueAt(settings.data, ["name"]));
      return [name, varsFor(name, definedVars(settings, {}))];
    }),
  );
}

function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

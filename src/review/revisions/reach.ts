import { join } from "node:path";
import type { Manifest, ManifestEntry, ManifestMacro } from "../../dbt/manifest.ts";
import { installedPackageDirs } from "../../project/packages.ts";
import type { Project, Vars } from "../../project/project.ts";
import { definedVars, PROJECT_FILE, varsFor } from "../../project/settings.ts";
import { readYaml, valueAt } from "../../project/yaml-file.ts";
import { type Reach, reachOf, templatesIn } from "../../staleness/code/reach.ts";
import { readTemplate, type Template } from "../../staleness/code/template.ts";
import type { Definition, RevisionNode } from "../revision.ts";

type Uses = Pick<RevisionNode, "codeUses" | "buildUses" | "readsClock">;

const CLOCK_NAMES = ["run_started_at", "now", "utcnow", "today"];

/** Finds the macros and vars, of the project and its packages, that each node reaches. */
export function createUseFinder(
  manifest: Manifest,
  project: Project,
  clean: (text: string) => string,
): (entry: ManifestEntry) => Uses {
  const reach = reachOf(manifest, project.vars);
  // Any other package is dbt's own or an adapter's.
  const defaults = packageVars(project);
  const ofMacro = remembered(({ name, package_name, macro_sql }: ManifestMacro): Definition[] => {
    const label = package_name === project.name ? name : `${package_name}.${name}`;
    return !defaults.has(package_name) && package_name !== project.name
      ? []
      : [{ kind: "macro", name: clean(label), text: clean(macro_sql) }];
  });
  const macrosIn = remembered(({ macros }: Reach) => macros.flatMap(ofMacro));
  const varsOf = remembered((name: string) => ({ ...defaults.get(name), ...varsFor(name, project.vars) }));
  const calling = remembered((macro: string) => readTemplate(`{{ ${macro}() }}`));

  return (entry) => {
    const definitions = (reached: Reach): Definition[] => [
      ...macrosIn(reached),
      ...reached.vars.map((name): Definition => {
        const text = JSON.stringify(varsOf(entry.package_name)[name], undefined, 2) ?? "";
        return { kind: "var", name: clean(name), text: clean(text) };
      }),
    ];
    const code = codeOf(entry);
    const codeReach = reach(code);
    const { materialized, incremental_strategy, strategy } = entry.config ?? {};
    // dbt finds these by names that it puts together.
    const engines = [
      materialized && `materialization_${materialized}`,
      incremental_strategy && `get_incremental_${incremental_strategy}_sql`,
      materialized === "incremental" && "is_incremental",
      strategy && `snapshot_${strategy}_strategy`,
    ].flatMap((name) => (name ? calling(String(name)) : []));
    // A project's hooks often do nothing unless dbt is building.
    const hooks = entry.resource_type === "operation" ? code : templatesIn(entry.config);
    return {
      codeUses: definitions(codeReach),
      buildUses: definitions(reach([...hooks, ...engines])),
      readsClock: [...code, ...codeReach.written].some(({ names }) => CLOCK_NAMES.some((name) => names.has(name))),
    };
  };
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

function codeOf({ raw_code, test_metadata, language }: ManifestEntry): Template[] {
  const own = typeof raw_code === "string" && language !== "python" ? [readTemplate(raw_code)] : [];
  return [...own, ...templatesIn(test_metadata)];
}

function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

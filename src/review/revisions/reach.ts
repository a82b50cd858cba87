import { join } from "node:path";
import { PROBE_FILE, SET_ASIDE } from "../../check/offline/incremental-probe.ts";
import type { Manifest, ManifestEntry, ManifestMacro, ManifestNode } from "../../dbt/manifest.ts";
import { installedPackageDirs } from "../../project/packages.ts";
import type { Project, Vars } from "../../project/project.ts";
import { definedVars, PROJECT_FILE, varsFor } from "../../project/settings.ts";
import { readYaml, valueAt } from "../../project/yaml-file.ts";
import { type Reach, reachOf, templatesIn } from "../../staleness/code/reach.ts";
import { readTemplate, type Template } from "../../staleness/code/template.ts";
import type { Definition, RevisionNode } from "../revision.ts";

type Uses = Pick<RevisionNode, "codeUses" | "buildUses" | "readsClock">;

/** What `adapter` answers without asking the warehouse. */
const OFFLINE_MEMBER = /^adapter\.(dispatch|quote|quote_as_configured|type|Relation|Column|config|behavior|\*)$/;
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
  const ofMacro = remembered(({ name, package_name, macro_sql, original_file_path }: ManifestMacro): Definition[] => {
    if (original_file_path.endsWith(PROBE_FILE)) return [];
    const label = package_name === project.name ? name : `${package_name}.${name}`;
    const shown = (text: string): string => clean(text.replace(SET_ASIDE, "is_incremental"));
    return !defaults.has(package_name) && package_name !== project.name
      ? []
      : [{ kind: "macro", name: shown(label), text: shown(macro_sql) }];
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
      materialized === "incremental" && SET_ASIDE,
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

/** The nodes whose code may ask the warehouse while it compiles. */
export function nodesThatQuery(manifest: Manifest): ManifestNode[] {
  const queries = ({ members }: Template): boolean =>
    [...members].some((member) => member.startsWith("adapter.") && !OFFLINE_MEMBER.test(member));
  const macroQueries = remembered(({ macro_sql }: ManifestMacro) => queries(readTemplate(macro_sql)));
  // The review answers `is_incremental()` itself.
  const macros = Object.entries(manifest.macros).filter(([, { name }]) => name !== "is_incremental");
  const reach = reachOf({ ...manifest, macros: Object.fromEntries(macros) });
  return Object.values(manifest.nodes).filter((node) => {
    const code = codeOf(node);
    return code.some(queries) || reach(code).macros.some(macroQueries);
  });
}

/** The nodes whose code reaches a macro of this name, unless that is dbt's own, which fails only for what it is given. */
export function nodesThatReach(manifest: Manifest, macroName: string | undefined): ManifestNode[] {
  const reach = reachOf(manifest);
  const isCulprit = ({ name, package_name }: ManifestMacro): boolean =>
    name === macroName && name !== "is_incremental" && package_name !== "dbt";
  return Object.values(manifest.nodes).filter((node) => reach(codeOf(node)).macros.some(isCulprit));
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

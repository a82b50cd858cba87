import type { Manifest, ManifestEntry, ManifestMacro } from "../../dbt/manifest.ts";
import { mentionsIn } from "../../jinja/mentions.ts";
import { groupBy } from "../../project/group-by.ts";

/** The ways in which Jinja sends a statement, or has the adapter change a table. */
const SENDING = /^(run_query|statement|execute_macro|add_query|(create|drop)_schema|(drop|truncate|rename)_relation)$/;

/** Tells whether a text, or any macro of these that it may call, passes `test`. It goes by names, so it errs to yes. */
export function createMacroSearch(
  macros: readonly ManifestMacro[],
  test: (text: string) => boolean,
): (text: string) => boolean {
  // `default__star` is what a dispatch of `star` calls.
  const byName = groupBy(macros, ({ name }) => name.replace(/^\w+?__/, ""));
  const called = new Map<string, string[]>();
  const calledBy = (text: string): string[] => {
    const texts =
      called.get(text) ??
      [...mentionsIn(text).names].flatMap((name) => byName.get(name) ?? []).map(({ macro_sql }) => macro_sql);
    called.set(text, texts);
    return texts;
  };
  return (start) => {
    const texts = new Set([start]);
    for (const text of texts) {
      if (test(text)) return true;
      for (const next of calledBy(text)) texts.add(next);
    }
    return false;
  };
}

/** The macros of the project and its packages. Those of dbt and an adapter come with `list_relations_without_caching`. */
export function writtenMacros(manifest: Manifest): ManifestMacro[] {
  const macros = Object.values(manifest.macros);
  const isAdapters = ({ name, package_name }: ManifestMacro): boolean =>
    /^dbt(_|$)/.test(package_name) && name.endsWith("__list_relations_without_caching");
  const builtIn = new Set(macros.filter(isAdapters).map(({ package_name }) => package_name));
  return macros.filter(
    ({ package_name }) => !builtIn.has(package_name) && package_name !== `dbt_${manifest.metadata.adapter_type}`,
  );
}

/** Tells whether a node's own Jinja, or a materialization that the project wrote, may send statements of its own. */
export function createQueryFinder(manifest: Manifest): (entry: ManifestEntry) => boolean {
  const macros = writtenMacros(manifest);
  const sends = (text: string): boolean =>
    /\badapter\.execute\b/.test(text) || [...mentionsIn(text).names].some((name) => SENDING.test(name));
  const search = createMacroSearch(macros, sends);
  return ({ raw_code, config }) =>
    search(String(raw_code ?? "")) ||
    macros.some(({ name }) => name.startsWith(`materialization_${config.materialized}_`));
}

import type { Manifest, ManifestNode } from "../../../dbt/manifest.ts";
import type { Scope } from "../../../jinja/render.ts";
import { groupBy } from "../../../project/group-by.ts";
import { textsIn } from "../../../project/texts-in.ts";
import { reachOf } from "../../../staleness/code/reach.ts";
import { syntaxOf } from "../../../staleness/code/sql-tokens.ts";
import { readTemplate } from "../../../staleness/code/template.ts";
import { linkUnits, type Origins, originsOf, type Unit } from "./flow.ts";
import { type NamePart, targetsIn } from "./targets.ts";

/** Where a node's hooks and its own Jinja, or one hook of the project, may write. */
export interface HookWrites {
  /** Nodes that they write to through `ref()`, which deferring would point at production. */
  readonly nodes: readonly ManifestNode[];
  /** The live tables that they write to, by name or through `source()`. */
  readonly tables: readonly LiveTable[];
}

/** A source or one of production's tables, in lower case. */
export interface LiveTable {
  readonly schema: string;
  readonly name: string;
}

interface Found extends Pick<Origins, "refs"> {
  readonly tables: readonly LiveTable[];
}

/** `manifest` and `scope` are the build's. Conditions that `scope` settles are obeyed, and any other may go either way. */
export function createHookReader(
  manifest: Manifest,
  scope: Scope,
  live: readonly LiveTable[],
): (node: ManifestNode) => HookWrites {
  const reach = reachOf(manifest, scope.vars);
  const nodesByName = groupBy(Object.values(manifest.nodes), ({ name }) => name);
  const syntax = syntaxOf(manifest.metadata.adapter_type ?? "");

  function resolve(unit: Unit, name: readonly NamePart[]): Found {
    // What gives the schema decides whose table it is.
    const place = name.at(-2) ?? name[0] ?? "";
    const origins = originsOf({ unit, tokens: typeof place === "string" ? [`"${place}"`] : place }, scope);
    const { refs, sources } = origins;
    // The build target may have sources of its own.
    const sourceNames = Object.values(manifest.sources)
      .filter((source) => sources.includes(source.name) || sources.includes(undefined))
      .map(({ schema, identifier }) => `${schema}.${identifier}`.toLowerCase());
    const isSpelled = spelledBy(name, origins);
    return {
      refs,
      tables: live.filter((each) => sourceNames.includes(`${each.schema}.${each.name}`) || isSpelled(each)),
    };
  }

  function read(jinja: string): Found[] {
    const root = readTemplate(jinja);
    const units = linkUnits(root, reach([root]).written, scope);
    return units.flatMap((unit) => targetsIn(unit, syntax).map((name) => resolve(unit, name)));
  }

  const known = new Map<string, Found[]>();
  return ({ raw_code, language, config, depends_on }) => {
    const texts = textsIn([
      language !== "python" && raw_code,
      config["pre-hook"],
      config["post-hook"],
      config.sql_header,
    ]);
    for (const text of texts) if (!known.has(text)) known.set(text, read(text));
    const found = texts.flatMap((text) => known.get(text) ?? []);
    const refs = found.flatMap((each) => each.refs);
    // Whatever name is computed, dbt refuses a `ref()` that is not among the node's parents.
    const ids = refs.includes(undefined) ? (depends_on?.nodes ?? []) : [];
    const named = refs.flatMap((name) => nodesByName.get(name ?? "") ?? []);
    return {
      nodes: [...named, ...ids.flatMap((id) => manifest.nodes[id] ?? [])],
      tables: found.flatMap(({ tables }) => tables),
    };
  };
}

/** Whether the texts that a name is made of can spell a table. */
function spelledBy(name: readonly NamePart[], { texts, macroTexts }: Origins): (table: LiveTable) => boolean {
  const wordsOf = (text: string): string[] => text.toLowerCase().replace(/["`]/g, "").split(".");
  const last = name.at(-1);
  // The strings of unrelated helpers would spell a table by chance.
  const groups = [texts.flatMap(wordsOf), ...macroTexts.map(wordsOf)];
  return (table) => {
    // Some adapters put a catalog in front of the schema.
    const schema = table.schema.replace(/^.*\./, "");
    const isTable = (words: readonly string[]): boolean =>
      name.length === 1 ? words.includes(table.name) : typeof last !== "string" || last === table.name;
    return groups.some((words) => words.includes(schema) && isTable(words));
  };
}

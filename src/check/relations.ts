import type { Manifest, ManifestNode, ManifestSource } from "../dbt/manifest.ts";
import { entryOf } from "../dbt/manifest.ts";
import { groupBy } from "../project/group-by.ts";
import { parentsOf } from "./entries.ts";

type Parts = readonly (string | null | undefined)[];

const EPHEMERAL_PREFIX = "__dbt__cte__";
/** Longer than any mask. */
const EXPRESSION = /^('|\w*\().{5}/s;
const MASK = /^_(\d+)_$/;

/** Finds the node behind a table's name. */
export class Relations {
  private readonly manifest: Manifest;
  private readonly byKey: ReadonlyMap<string, readonly { readonly id: string }[]>;
  private readonly schemas: ReadonlySet<string>;

  constructor(manifest: Manifest) {
    const nodes = Object.values(manifest.nodes).filter((node) => node.resource_type !== "test");
    const entries = [...nodes, ...Object.values(manifest.sources)];
    const named = entries.flatMap((entry) => keysOf(entry).map((key) => ({ key, id: entry.unique_id })));
    this.manifest = manifest;
    this.byKey = groupBy(named, ({ key }) => key);
    this.schemas = new Set(entries.map(({ database, schema }) => keyOf([database, schema])));
  }

  /** Where several nodes share the name, a parent of `reader` comes first, and then `reader` itself. */
  find(name: Parts, reader: string): string | undefined {
    const masked = name.length === 1 ? MASK.exec(name[0] ?? "")?.[1] : undefined;
    if (masked !== undefined) return this.expressionsReadBy(reader)[Number(masked)]?.unique_id;
    const ids = this.idsNamed(name);
    if (ids.length < 2) return ids[0];
    const parents = parentsOf(entryOf(this.manifest, reader));
    return ids.find((id) => parents.includes(id)) ?? ids.find((id) => id === reader) ?? ids[0];
  }

  /**
   * A source may compile to a file's path, a function or a subquery. This puts a name that `find` knows in its place,
   * of the same length, so that every offset holds.
   */
  withSourcesNamed(sql: string, reader: string): string {
    return this.expressionsReadBy(reader).reduce((text, { relation_name }, index) => {
      const written = String(relation_name);
      // Elsewhere a path is a text like any other.
      const isTable = (at: number): boolean =>
        !written.startsWith("'") || /\b(from|join)\s*$/i.test(text.slice(Math.max(at - 200, 0), at));
      return text.replaceAll(written, (_, at) => (isTable(at) ? `_${index}_`.padEnd(written.length) : written));
    }, sql);
  }

  hasSchema(name: Parts): boolean {
    return this.schemas.has(keyOf(name));
  }

  /** The seed whose table a source names, as a package's tests have it. */
  seedBehind({ relation_name }: ManifestSource): ManifestNode | undefined {
    const nodes = this.idsNamed([relation_name]).map((id) => this.manifest.nodes[id]);
    return nodes.find((node) => node?.resource_type === "seed");
  }

  private expressionsReadBy(reader: string): ManifestSource[] {
    const sources = parentsOf(entryOf(this.manifest, reader)).flatMap((id) => this.manifest.sources[id] ?? []);
    return sources.filter(({ relation_name }) => EXPRESSION.test(relation_name ?? ""));
  }

  private idsNamed(name: Parts): string[] {
    return (this.byKey.get(keyOf(name)) ?? []).map(({ id }) => id);
  }
}

/** SQL has the name as dbt prints it, and a macro has its parts, of which dbt may print only some. */
function keysOf(entry: ManifestNode | ManifestSource): string[] {
  const table = String(entry.identifier ?? entry.alias);
  if (entry.config.materialized === "ephemeral") {
    return [...new Set([table, entry.name].map((name) => keyOf([EPHEMERAL_PREFIX + name])))];
  }
  if (!entry.relation_name) return [];
  return [...new Set([keyOf([entry.relation_name]), keyOf([entry.database, entry.schema, table])])];
}

function keyOf(parts: Parts): string {
  return parts
    .filter(Boolean)
    .join(".")
    .replace(/["`[\]]/g, "")
    .toLowerCase();
}

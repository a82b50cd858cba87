import { labelOf, type ManifestEntry } from "../../dbt/manifest.ts";
import { fail } from "../../diagnostics/diagnostic.ts";
import { listNames, suggestName } from "../../diagnostics/wording.ts";

export interface Subject {
  readonly id: string;
  /** As it was typed. */
  readonly column?: string;
}

/** A semantic model or a metric often has its model's name. */
const TABLES: readonly string[] = ["model", "snapshot", "seed", "source"];

/** Reads `[KIND:]NODE[.COLUMN]`. Throws where that names no node, or several. */
export function findSubject(typed: string, entries: readonly ManifestEntry[]): Subject {
  const [, kind, name = ""] = /^(?:(\w+):)?(.*)$/s.exec(typed) ?? [];
  const ofKind = entries.filter(({ resource_type }) => kind === undefined || resource_type === kind);
  const parts = name.split(".");
  for (let count = parts.length; count > 0; count -= 1) {
    const nodeName = parts.slice(0, count).join(".");
    const named = ofKind.filter((entry) => namesOf(entry).includes(nodeName));
    const tables = named.filter(({ resource_type }) => TABLES.includes(resource_type));
    const [first, ...others] = tables.length > 0 ? tables : named;
    if (first === undefined) continue;
    if (others.length > 0) {
      const ids = [first, ...others].map(({ unique_id }) => unique_id);
      fail(`Several nodes are called "${nodeName}".`, `Name one in full: ${listNames(ids)}.`);
    }
    return { id: first.unique_id, column: count < parts.length ? parts.slice(count).join(".") : undefined };
  }
  const known = (ofKind.length > 0 ? ofKind : entries).filter(({ resource_type }) => resource_type !== "test");
  const isSource = known.some(({ source_name }) => source_name === parts[0]);
  const meant = parts.slice(0, isSource ? 2 : 1).join(".");
  return fail(`There is no ${kind ?? "node"} "${meant}".`, suggestName(meant, new Set(known.map(labelOf))));
}

function namesOf(entry: ManifestEntry): string[] {
  const isLatest = entry.version != null && String(entry.version) === String(entry.latest_version);
  const names = [labelOf(entry), ...(isLatest ? [entry.name] : [])];
  return [entry.unique_id, ...names, ...names.map((name) => `${entry.package_name}.${name}`)];
}

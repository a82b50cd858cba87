// What a node's settings can do. One that is not listed here may change its rows.
import type { Change } from "../review.ts";
import type { RevisionNode } from "../revision.ts";

/** Anything may read `meta`, and the others hold data or rules under keys that the user chooses. */
const FREE_FORM = /(^|\.)(meta|source_meta|given|expect|overrides|arguments|grants|labels|\w*tags|\w*properties)(\.|$)/;
const PROSE = /(^|\.)(description|source_description|label)$|^docs\./;
const OF_EXPOSURE = /^(owner\.\w+|url|maturity|type)$/;
const KEEPS_ROWS =
  /^(columns|tags|meta|source_meta|grants|labels|persist_docs|access|group|contract|constraints|latest_version|deprecation_date|indexes|cluster_by|sort|dist|freshness|loaded_at_\w+|loader|on_schema_change|full_refresh|\w+_tags|file|relation)(\.|$)/;
const REBUILT = ["table", "view", "ephemeral"];
/** These keep someone from seeing a column or a row. */
const PROTECTION = /(^|\.)(\w+_tags|column_mask|masking_policy|row_filter|row_access_policy|secure)(\.|$)/;

export function isDocumentation(setting: string, node: RevisionNode): boolean {
  if (FREE_FORM.test(setting)) return false;
  if (setting === "file" || PROSE.test(setting) || (node.kind === "exposure" && OF_EXPOSURE.test(setting))) return true;
  // Without a contract, a column's entry and its type build nothing.
  return /^columns\..*\.(listed|data_type)$/.test(setting) && node.settings.get("contract.enforced") !== "true";
}

/** Whether something other than its SQL gives the node other rows: a setting, a hook, a seed's file. */
export function changesRows({ settings, diffs }: Pick<Change, "settings" | "diffs">, node: RevisionNode): boolean {
  const hasHooks = [...node.settings.keys()].some((name) => /^(pre|post)-hook/.test(name));
  const keepsRows = ({ name, before = "", after = "" }: Change["settings"][number]): boolean => {
    if (isDocumentation(name, node)) return true;
    if (name === "materialized") return REBUILT.includes(before) && REBUILT.includes(after);
    // A source that moves is another table, and a hook may act on `meta` or a tag.
    if (name === "relation" ? node.kind === "source" : hasHooks && /(^|\.)(meta|tags)(\.|$)/.test(name)) return false;
    return KEEPS_ROWS.test(name);
  };
  return !settings.every(keepsRows) || diffs.some(({ part }) => part === "rows" || part === "macro" || part === "var");
}

/** The protections that are taken away, whole or in part. */
export function removedProtections({ settings }: Pick<Change, "settings">): string[] {
  return settings
    .filter(({ name, before, after = "" }) => PROTECTION.test(name) && before !== "false" && !holdsAll(after, before))
    .map(({ name }) => name);
}

function holdsAll(after: string, before = ""): boolean {
  const kept = after.match(/[^"[\],]+/g) ?? ([] as string[]);
  return (before.match(/[^"[\],]+/g) ?? []).every((item) => kept.includes(item));
}

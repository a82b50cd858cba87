// What a warehouse would do to the names of a model's columns.
import type { Schema } from "../analysis/data-type.ts";
import { type Diagnostic, type Place, warning } from "../diagnostics/diagnostic.ts";
import { listNames } from "../diagnostics/wording.ts";
import type { JinjaEntries } from "../language/tree/jinja.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { foldName, identifier, type StoredName } from "./names.ts";

type Report = (cause: string, fix: string) => void;

const RENAME = "Give the column another name.";

/** A warehouse cuts a name that is too long, or refuses it only when the model runs. */
export function columnNamer(
  dialect: Dialect,
  storedName: (name: string) => StoredName,
  report: Report,
): (name: string) => string {
  const { maxBytes = Number.POSITIVE_INFINITY } = dialect.names;
  const identifiers = new Map<string, string>();
  return (name) => {
    let text = identifiers.get(name);
    if (text === undefined) {
      const stored = storedName(name);
      if (Buffer.byteLength(stored.warehouseName) > maxBytes) {
        report(`The column name "${name}" is longer than the ${maxBytes} bytes that ${dialect.title} keeps.`, RENAME);
      }
      const [forbidden] = dialect.names.forbidden?.exec(stored.warehouseName) ?? [];
      if (forbidden !== undefined) report(`${cannotHold(name, forbidden, dialect)}.`, RENAME);
      text = identifier(stored, dialect);
      identifiers.set(name, text);
    }
    return text;
  };
}

function cannotHold(name: string, character: string, { title }: Dialect): string {
  return `naming cannot be used on ${title}: the column name ${JSON.stringify(name)} cannot hold ${JSON.stringify(character)}`;
}

/** Some names serve in a query or a view, but in a table only with a property. */
export function checkTableNames(columns: Schema, config: JinjaEntries, dialect: Dialect, report: Report): void {
  if (dialect.names.needsProperty === undefined) return;
  const { pattern, property, value } = dialect.names.needsProperty;
  const { materialized, tblproperties } = Object.fromEntries(config);
  const isStored = !(materialized?.kind === "constant" && ["view", "ephemeral"].includes(String(materialized.value)));
  const mayHaveProperty =
    tblproperties !== undefined &&
    (tblproperties.kind !== "map" || tblproperties.entries.some(([key]) => key === property));
  if (!isStored || mayHaveProperty) return;
  for (const { name } of columns) {
    const [character] = pattern.exec(name) ?? [];
    if (character === undefined) continue;
    report(
      `${cannotHold(name, character, dialect)} in a table without ${property}.`,
      `${RENAME} Or give the model's config tblproperties: { "${property}": "${value}" }, or materialized: "view".`,
    );
  }
}

/** Warns of the names that a warehouse will store in another case. */
export function foldedNames(names: readonly string[], dialects: readonly Dialect[], place?: Place): Diagnostic[] {
  return dialects.flatMap((dialect) => {
    const changed = names.filter((name) => foldName(name, dialect) !== name);
    if (changed.length === 0) return [];
    const changes = listNames(changed.map((name) => `"${name}" as "${foldName(name, dialect)}"`));
    const fix = "To keep the spelling, add .quote() after model(...). Or use lower case and underscores.";
    return [warning(`${dialect.title} will store ${changes}.`, fix, place)];
  });
}

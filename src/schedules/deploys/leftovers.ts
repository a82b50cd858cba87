// Decides which tables of nodes that are gone may be dropped. Every doubt keeps a table.

import { subjectOf } from "../../staleness/input-keys.ts";
import { stateWithRows } from "../../staleness/own-relation.ts";
import { type BuiltReading, isKnown, isMissing, type Probe } from "../../staleness/probe/readings.ts";
import type { NodeRecords } from "../../state/records.ts";
import type { BuiltTable } from "./built-tables.ts";
import { looseName, type Names, tableName } from "./names.ts";

/** Any other holds rows that no build could bring back. */
const REBUILDABLE = ["table", "view", "seed", "materialized_view", "dynamic_table", "external"];

interface Verdict {
  /** `named` is dropped only where the call names it. */
  readonly drop: "yes" | "named" | "no" | "missing";
  readonly reason: string;
  /** What SQL drops it as. */
  readonly kind?: string;
}

export interface Leftover extends BuiltTable, Verdict {
  /** Of its node. */
  readonly id: string;
}

/** What a verdict goes by. */
interface Grounds {
  /** Of the last deployed commit. */
  readonly deployed: Names;
  /** Of the working tree, under the call's vars and under each schedule's. */
  readonly current: readonly Names[];
  readonly records: NodeRecords;
  readonly probe: Probe;
}

export async function judgeLeftover(id: string, table: BuiltTable, grounds: Grounds): Promise<Leftover> {
  return { id, ...table, ...(await verdictOn(id, table, grounds)) };
}

async function verdictOn(id: string, table: BuiltTable, grounds: Grounds): Promise<Verdict> {
  const { relation, materialized } = table;
  const [listed, built] = await Promise.all([
    grounds.probe.relation(relation),
    grounds.probe.built(relation, { holdsRows: materialized === "external" }),
  ]);
  if (isMissing(listed)) return { drop: "missing", reason: "it is gone already" };
  const use = useOf(id, table, grounds);
  if (use !== undefined) return { drop: "no", reason: use };
  if (!isKnown(listed) || !isKnown(built)) return { drop: "no", reason: "it could not be read" };

  const asBuilt = table.asBuilt ?? grounds.records[id]?.output?.relation;
  if (built.exact && asBuilt !== undefined && asBuilt !== built.state) {
    return { drop: "no", reason: "it has been replaced or written to since dbt-ts built it" };
  }
  const kind = materialized === "materialized_view" ? "materialized view" : listed.kind.replace("external", "table");
  if (!REBUILDABLE.includes(materialized)) return { drop: "named", reason: "its rows could not be built again", kind };
  const isProven =
    asBuilt !== undefined && (built.exact || (await hasSameRows(relation, built, asBuilt, grounds.probe)));
  if (!isProven) return { drop: "named", reason: "nothing shows that it is still the one that dbt-ts built", kind };
  return { drop: "yes", reason: "its node is gone", kind };
}

async function hasSameRows(relation: string, built: BuiltReading, asBuilt: string, probe: Probe): Promise<boolean> {
  const rows = await probe.data(relation, { by: "rows" });
  return isKnown(rows) && stateWithRows(built, rows) === asBuilt;
}

function useOf(id: string, table: BuiltTable, { deployed, current, records }: Grounds): string | undefined {
  if (current.some((names) => names.hasNode(id))) return "the working tree has its node";
  const user = [deployed, ...current].map((names) => names.userOf(table)).find(Boolean);
  if (user !== undefined) return `${user} names it`;
  const isThis = (key: string): boolean => {
    const subject = subjectOf(key);
    return subject?.kind === "table" && looseName(subject.name) === looseName(tableName(table));
  };
  const reader = Object.keys(records).find(
    (other) => deployed.hasNode(other) && Object.keys(records[other]?.inputs ?? {}).some(isThis),
  );
  return reader && `${reader.split(".").slice(2).join(".")} reads it by name`;
}

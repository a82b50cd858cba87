import type { ManifestEntry } from "../../dbt/manifest.ts";
import type { Query } from "../../dbt/requests.ts";
import { evidenceFor } from "../../warehouses/registry.ts";
import { digest } from "../digest.ts";
import { NotKnown, orUnknown } from "./asking.ts";
import { readBuilt } from "./built.ts";
import { readCall, routinesOf } from "./calls.ts";
import { columnsOf, findRelation, type Reach, reachThrough } from "./catalog.ts";
import { readSteadyMinutes } from "./clock.ts";
import { readData, readLoadTime } from "./data.ts";
import type { Probe, RelationReading, ValueReading } from "./readings.ts";

/** `type` is the adapter's. */
export function openProbe(query: Query, type: string): Probe {
  const reach = reachThrough(query, type);
  if (reach === undefined) return NOTHING_CHANGES;
  const { ask, evidence } = reach;
  const hashOf = async (asked: unknown): Promise<ValueReading> => ({ value: digest(await asked) });
  return {
    relation: (table) => orUnknown(readRelation(table, reach)),
    built: (table, question = {}) => orUnknown(readBuilt(table, question, reach)),
    data: (table, question) => orUnknown(readData(table, question, reach)),
    loadTime: (table, how) => orUnknown(readLoadTime(table, how, reach)),
    session: () => orUnknown(hashOf(evidence.session?.(ask))),
    value: (expression) => orUnknown(hashOf(ask(valueQuery(expression, reach)).then(({ rows }) => rows))),
    steadyFor: (expression) => orUnknown(readSteadyMinutes(expression, reach)),
    call: (name) => orUnknown(readCall(name, reach)),
    definition: (name) => orUnknown(hashOf(definitionsOf(name, reach))),
  };
}

/** Whether only code makes a node stale on this warehouse. */
export function isCodeOnly(type: string): boolean {
  return evidenceFor(type) === "code-only";
}

export function hidesPolicies(type: string): boolean {
  const evidence = evidenceFor(type);
  return evidence !== "code-only" && evidence.hidesPolicies === true;
}

/** Why no probe can tell what a model would read from this source, as a phrase. */
export function sourceHole(source: ManifestEntry, type: string): string | undefined {
  const evidence = evidenceFor(type);
  const settings = Object.assign({}, source.source_meta, source.meta, source.config, source.config.meta);
  return evidence === "code-only" ? undefined : evidence.sourceHole?.(settings);
}

async function readRelation(table: string, reach: Reach): Promise<RelationReading> {
  const relation = await findRelation(table, reach);
  return { kind: relation.kind, identity: digest(relation.identity), columns: await columnsOf(relation, reach) };
}

async function definitionsOf(name: string, reach: Reach): Promise<string[]> {
  const routines = await routinesOf(name, reach);
  if (routines.length === 0) throw new NotKnown("missing");
  return routines.map(({ definition }) => definition).sort();
}

function valueQuery(expression: string, { evidence }: Reach): string {
  const value = `(${expression}\n)`;
  return `select ${evidence.asText?.(value) ?? value} as time_now`;
}

const SAME = { value: "", writes: "", seconds: 0 };

const NOTHING_CHANGES: Probe = {
  relation: async () => ({ kind: "table", identity: "", columns: [] }),
  built: async () => ({ state: "", exact: false, view: false }),
  data: async () => SAME,
  loadTime: async () => ({ unknown: "no-evidence" }),
  session: async () => SAME,
  value: async () => SAME,
  steadyFor: async () => ({ unknown: "no-evidence" }),
  call: async () => ({ definitions: "", effect: "pure", reads: [], clocks: [] }),
  definition: async () => SAME,
};

import type { Adapter } from "../dbt/adapter.ts";
import type { Target } from "../project/project.ts";
import { shortHash } from "../project/short-hash.ts";
import { isMapping } from "../project/yaml-file.ts";
import { type DocumentKind, isMappingOf, isTime } from "./document.ts";

const UNSEEN_KINDS = ["chance", "clock", "query", "python", "table", "variable", "uncompiled"] as const;

/** An input that no probe can read. `name` is the function, macro or table that gives it away. */
export interface Unseen {
  readonly kind: (typeof UNSEEN_KINDS)[number];
  readonly name: string;
}

/** What a build left in the warehouse. */
export interface Output {
  /** Names the run that built it. */
  readonly build: string;
  /** A hash of the evidence about its relation. */
  readonly relation: string;
  /** Whether any write would move that evidence. */
  readonly exact: boolean;
  /** A hash of the relation's name, where the evidence is not exact and so could miss another node's build there. */
  readonly place?: string;
}

/** A node's last success. Voiding takes away `output` and `inputs`, and without them it is never skipped. */
export interface NodeRecord {
  readonly code: string;
  /** ISO 8601. */
  readonly builtAt: string;
  readonly seconds: number;
  /** For a snapshot, a hash of its relation's name. */
  readonly history?: string;
  readonly unseen?: Unseen;
  /** It reads the current date. */
  readonly daily?: boolean;
  /** A test that passed with a warning. */
  readonly warned?: boolean;
  readonly output?: Output;
  /** A hash for each input. Left out where one of them moved during the build. */
  readonly inputs?: Readonly<Record<string, string>>;
}

export type NodeRecords = Readonly<Record<string, NodeRecord>>;

export interface Records {
  /** Who last began or ended a write. A run that finds another's name here after its build records nothing. */
  readonly lastWriter: string;
  /** Commands that are writing nodes, or were killed doing so, and have not yet said which. */
  readonly writing: readonly string[];
  readonly nodes: NodeRecords;
}

/** Fields that say where a target builds. None is a credential. */
const PLACE_FIELDS = [
  ["host", "server", "account", "account_name", "path"],
  ["port"],
  ["database", "dbname", "catalog", "project"],
];

/** Names a project's place in a warehouse, for its records and its lease. */
export function destinationOf(project: string, target: Target, adapter: Adapter, targetSchema?: string): string {
  const first = (names: readonly string[]): string =>
    // A path may carry a token among its parameters.
    String(names.map((name) => target.fields[name]).find(Boolean) ?? "").replace(/\?.*/s, "");
  const place = [project, target.type, ...PLACE_FIELDS.map(first), targetSchema ?? first(adapter.schemaFields)];
  const hash = shortHash(JSON.stringify(place), 16);
  return `${project.replace(/\W/g, "_")}-${hash}`;
}

export function recordsOf(destination: string): DocumentKind<Records> {
  return {
    name: `nodes/${destination}.json`,
    format: 1,
    empty: { lastWriter: "", writing: [], nodes: {} },
    ifLost: "Everything selected counts as stale.",
    isValid: ({ lastWriter, writing, nodes }) =>
      isText(lastWriter) && Array.isArray(writing) && writing.every(isText) && isMappingOf(nodes, isRecord),
  };
}

export function voidRecords(nodes: NodeRecords, which: (id: string, record: NodeRecord) => boolean): NodeRecords {
  return Object.fromEntries(
    Object.entries(nodes).map(([id, record]) => [
      id,
      which(id, record) ? { ...record, output: undefined, inputs: undefined } : record,
    ]),
  );
}

function isRecord(value: unknown): boolean {
  if (!isMapping(value)) return false;
  const { code, builtAt, seconds, unseen, output, inputs } = value;
  return (
    isText(code) &&
    isText(builtAt) &&
    isTime(builtAt) &&
    typeof seconds === "number" &&
    (unseen === undefined || (isMapping(unseen) && UNSEEN_KINDS.some((kind) => kind === unseen.kind))) &&
    (output === undefined || (isMapping(output) && isText(output.build) && isText(output.relation))) &&
    (inputs === undefined || isMappingOf(inputs, isText))
  );
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

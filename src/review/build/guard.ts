// Keeps a review's build from changing production, by reading each statement before dbt sends it.
import type { StatementAnalysis } from "../../analysis/analysis.ts";
import { analyzeStatements } from "../../analysis/analyze-statements.ts";
import type { Syntax } from "../../analysis/syntax.ts";
import { runBuild } from "../../dbt/build.ts";
import type { PluginFeature } from "../../dbt/plugin/feature.ts";
import { syntaxFor } from "../../warehouses/registry.ts";
import type { BuildResult } from "../review.ts";
import { bareSchema, type LiveTable, liveTables } from "./destinations.ts";
import type { BuildTarget } from "./target.ts";

/** A statement that was not sent. */
export interface Refusal {
  readonly nodeId: string | null;
  /** As `schema.table`, or a schema alone. */
  readonly name: string;
}

/** The table that a node builds on in place of its own. */
export interface Copy {
  readonly alias: string;
  readonly relation: string;
}

export interface GuardedRun {
  readonly failed: boolean;
  readonly results: readonly BuildResult[];
  readonly refusals: readonly Refusal[];
}

const STATUSES = { success: "passed", warning: "warned", failed: "failed", skipped: "skipped" } as const;
const HARMLESS_VERB = /^(analy[sz]e|show|desc|create schema)/;
const MANY_TARGETS = /^(do|begin|declare|execute|grant|revoke|lock)\b/;
const DOTTED_NAME = /(?<![\p{L}\p{N}_$-])[\p{L}\p{N}_$-]+(\.[\p{L}\p{N}_$-]+)+/gu;

export async function runGuarded(
  target: BuildTarget,
  args: readonly string[],
  copies: Readonly<Record<string, Copy>> = {},
): Promise<GuardedRun> {
  const { dbt, production, schema, targetPath } = target;
  const live = liveTables(production);
  const syntax = syntaxFor(dbt.adapter.type);
  const refusals: Refusal[] = [];
  function refuse(nodeId: string | null, name: string): object {
    refusals.push({ nodeId, name });
    return { refusal: `A review does not write to ${name}, which production uses.` };
  }

  const guard: PluginFeature = {
    name: "review_guard",
    required: true,
    handlers: {
      copies: () => copies,
      statement({ nodeId, sql }: { nodeId: string | null; sql: string }): object {
        const name = liveWrite(sql, syntax, live, schema);
        return name === undefined
          ? { instead: withoutGrants(sql, syntax, Object.values(copies)) }
          : refuse(nodeId, name);
      },
      relation({ nodeId, ...relation }: { nodeId: string | null; schema: string | null; name: string | null }): object {
        const place = bareSchema(relation.schema ?? "");
        const isLive = live.some((table) => table.schema === place);
        return isLive ? refuse(nodeId, [place, relation.name?.toLowerCase()].filter(Boolean).join(".")) : {};
      },
      foreignKey: ({ to }: { to: string | null }) => ({
        keep: to?.toLowerCase().includes(schema.toLowerCase()) === true,
      }),
    },
  };
  // Only the tests that store their failures by config have had their schema checked.
  const env = { DBT_STORE_FAILURES: undefined, DBT_ENGINE_STORE_FAILURES: undefined };
  const run = await runBuild(dbt, args, { targetPath, env, plugin: [guard] });
  const results = run.nodes
    .filter(({ resourceType, status }) => resourceType !== "operation" || status === "failed")
    .map(({ id, name, resourceType, status, failures }) => ({
      id,
      name,
      kind: resourceType,
      status: STATUSES[status],
      failingRows: resourceType === "test" && failures ? failures : undefined,
    }));
  return { failed: run.exitCode !== 0, results, refusals };
}

/** The first thing that `sql` would change in a schema of production's or of a source. */
export function liveWrite(sql: string, syntax: Syntax, live: readonly LiveTable[], own: string): string | undefined {
  const isLive = (schema: string | undefined): boolean => live.some((table) => table.schema === schema);

  function writtenBy({ verb, writes }: StatementAnalysis): string[] {
    return writes.flatMap(({ parts }, index) => {
      const [name = "", schema] = parts.flatMap(({ text }) => text.toLowerCase().split(".")).reverse();
      if (verb.endsWith("schema")) return isLive(name) ? name : [];
      if (schema !== undefined) return isLive(schema) ? `${schema}.${name}` : [];
      // The search path may lead anywhere. A name that is being given, as in a rename, is in no danger.
      const table = index === 0 && !verb.startsWith("create") ? live.find((each) => each.name === name) : undefined;
      return table ? `${table.schema}.${name}` : [];
    });
  }

  /** The reader does not say what these change, so it may be any table that they name, unless the first is our own. */
  function namedBy({ verb, start, end }: StatementAnalysis): string[] {
    const text = sql.slice(start, end).toLowerCase().replace(/["`]/g, "");
    const names = (text.match(DOTTED_NAME) ?? []).map((name) => name.split("."));
    const isOwn = (parts: readonly string[] = []): boolean => parts.some((part) => part.startsWith(own.toLowerCase()));
    if (isOwn(names[0]) && !MANY_TARGETS.test(verb)) return [];
    // A column's name has four parts.
    const tables = names.filter((parts) => !isOwn(parts)).map((parts) => parts.slice(0, 3).slice(-2));
    const schemas = [...text.matchAll(/\bschema\s+([\w$-]+)(?![\w$.-])/g)].map(([, name = ""]) => [name]);
    return [...tables, ...schemas].filter(([schema]) => isLive(schema)).map((parts) => parts.join("."));
  }

  const isVague = ({ kind, verb }: StatementAnalysis): boolean =>
    kind === "unknown" || kind === "upkeep" || MANY_TARGETS.test(verb);
  return analyzeStatements(sql, syntax)
    .filter(({ verb }) => !HARMLESS_VERB.test(verb))
    .flatMap((statement) => [...writtenBy(statement), ...(isVague(statement) ? namedBy(statement) : [])])[0];
}

/** A copy holds production's rows, which nobody gains the right to read. */
function withoutGrants(sql: string, syntax: Syntax, copies: readonly Copy[]): string | undefined {
  const namesCopy = (text: string): boolean => copies.some(({ alias }) => text.toLowerCase().includes(alias));
  if (!namesCopy(sql)) return undefined;
  return analyzeStatements(sql, syntax)
    .filter(({ verb, start, end }) => verb.startsWith("grant") && namesCopy(sql.slice(start, end)))
    .reduceRight((text, { start, end }) => `${text.slice(0, start)}select 1${text.slice(end)}`, sql);
}

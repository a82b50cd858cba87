// Keeps a review's build from changing production, by reading each statement before dbt sends it.
import { runBuild } from "../../dbt/build.ts";
import type { Log } from "../../dbt/log.ts";
import { DbtCallError, type DbtThread, type PluginFeature } from "../../dbt/plugin/feature.ts";
import type { Answer, Request } from "../../dbt/requests.ts";
import { attemptAsync } from "../../diagnostics/attempt.ts";
import { DiagnosticError } from "../../diagnostics/diagnostic.ts";
import { askThrough } from "../../staleness/probe/asking.ts";
import { nameIn } from "../../staleness/probe/catalog.ts";
import { evidenceFor, syntaxFor } from "../../warehouses/registry.ts";
import type { BuildResult } from "../review.ts";
import { bareSchema, liveTables } from "./destinations.ts";
import { vouchingIn } from "./held-back.ts";
import { rewritten } from "./rewrites.ts";
import { dropRequest, type RelationName, type Session, sessionOn, withSession } from "./session.ts";
import type { BuildTarget } from "./target.ts";
import { type Danger, findDanger, type WriteRules } from "./writes.ts";

/** A statement that was not sent. */
export type Refusal = Danger & { readonly nodeId: string | null };

/** The table that a node builds on in place of its own. */
export interface Copy {
  readonly alias: string;
  readonly relation: string;
}

/** One start of dbt, and what the review does on its connection. */
export interface GuardedBuild {
  readonly args: readonly string[];
  /** Gives the copies to build on, by node. */
  before(session: Session): Promise<Readonly<Record<string, Copy>>>;
  /** `passed` has the nodes' ids, and none where a statement was held back. */
  after(session: Session, passed: readonly string[]): Promise<void>;
  /** dbt drops these by itself where the build is cut short, even once dbt-ts is gone. Asked around `before`. */
  leftovers(): readonly RelationName[];
}

export interface GuardedRun {
  readonly failed: boolean;
  readonly results: readonly BuildResult[];
  readonly refusals: readonly Refusal[];
}

const STATUSES = { success: "passed", warning: "warned", failed: "failed", skipped: "skipped" } as const;

export async function runGuarded(target: BuildTarget, build: GuardedBuild, log: Log): Promise<GuardedRun> {
  const { dbt, targetPath, noPlugin } = target;
  const refusals: Refusal[] = [];
  const stops: DiagnosticError[] = [];
  if (noPlugin) await withSession(target, log, build.before);
  // Only the tests that store their failures by config have had their schema checked.
  const env = { DBT_STORE_FAILURES: undefined, DBT_ENGINE_STORE_FAILURES: undefined };
  const plugin = noPlugin ? [] : [guardFor(target, build, log, { refusals, stops })];
  const run = await runBuild(dbt, build.args, { targetPath, env, plugin });
  if (stops[0]) throw stops[0];
  const results = run.nodes
    .filter(({ resourceType, status }) => resourceType !== "operation" || status === "failed")
    .map(({ id, name, resourceType, status, failures }) => ({
      id,
      name,
      kind: resourceType,
      status: STATUSES[status],
      failingRows: resourceType === "test" && failures ? failures : undefined,
    }));
  const passed = results.filter(({ status }) => status === "passed").map(({ id }) => id);
  if (noPlugin) await withSession(target, log, (session) => build.after(session, passed));
  return { failed: run.exitCode !== 0, results, refusals };
}

/** The other side is dbt_ts_plugin/review_guard.py. It adds to `found` as dbt runs. */
function guardFor(
  target: BuildTarget,
  build: GuardedBuild,
  log: Log,
  found: { refusals: Refusal[]; stops: DiagnosticError[] },
): PluginFeature {
  const { dbt, manifest, production, facts, schema: own, movedSnapshots } = target;
  const rules = { syntax: syntaxFor(dbt.adapter.type), facts, live: liveTables(production), own };
  const isVouched = vouchingIn(manifest);
  let copies: Readonly<Record<string, Copy>> = {};

  function refuse(nodeId: string | null, danger: Danger): object {
    found.refusals.push({ ...danger, nodeId });
    const refusal = danger.writes
      ? `write to ${danger.writes}, which production uses`
      : `run ${danger.runs}, which it cannot read`;
    return { refusal: `A review does not ${refusal}.` };
  }
  async function inSession(thread: DbtThread, work: (session: Session) => Promise<object>): Promise<object> {
    const answer = await attemptAsync(() => work(sessionOn(thread, log)));
    if (!(answer instanceof DiagnosticError)) return answer;
    found.stops.push(answer);
    return { refusal: "The review stopped the build." };
  }

  return {
    name: "review_guard",
    required: true,
    handlers: {
      leftovers: () => build.leftovers().map(dropRequest),
      before: (_: unknown, thread) =>
        inSession(thread, async (session) => {
          copies = await build.before(session);
          return { copies, schemas: movedSnapshots };
        }),
      after: ({ passed }: { passed: string[] }, thread) =>
        inSession(thread, async (session) => {
          await build.after(session, found.refusals.length > 0 ? [] : passed);
          return {};
        }),
      async statement({ nodeId, sql }: { nodeId: string | null; sql: string }, thread): Promise<object> {
        const routinesOf = routineReader(target, thread);
        const danger = await findDanger(sql, { ...rules, routinesOf, isVouched: (name) => isVouched(nodeId, name) });
        const aliases = Object.values(copies).map(({ alias }) => alias);
        return danger ? refuse(nodeId, danger) : { sql: rewritten(sql, rules, aliases) };
      },
      relation({
        nodeId,
        schema,
        name,
      }: {
        nodeId: string | null;
        schema: string | null;
        name: string | null;
      }): object {
        const place = bareSchema(schema ?? "");
        const writes = [place, name?.toLowerCase()].filter(Boolean).join(".");
        return rules.live.some((table) => table.schema === place) ? refuse(nodeId, { writes }) : {};
      },
      foreignKey: ({ to }: { to: string | null }) => ({ keep: to?.toLowerCase().includes(own.toLowerCase()) === true }),
    },
  };
}

/** It asks on the node's own connection, which has its search path, and the functions that its hooks have just made. */
function routineReader({ dbt, facts }: BuildTarget, thread: DbtThread): WriteRules["routinesOf"] {
  const evidence = evidenceFor(dbt.adapter.type);
  const answer = async (request: Request): Promise<Answer> =>
    "sql" in request ? { ...(await thread.query(request.sql)), seconds: 0 } : { error: "Only SQL can be asked." };
  return async (name) => {
    const named = nameIn(name, syntaxFor(dbt.adapter.type));
    if (facts.functionsCannotWrite || evidence === "code-only" || named === undefined) return undefined;
    const ask = askThrough((requests) => Promise.all(requests.map(answer)));
    return evidence.routines?.(named, ask).catch((cause) => {
      if (cause instanceof DbtCallError && !cause.dbtHasEnded) return undefined;
      throw cause;
    });
  };
}

import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { DbtCallError, type DbtThread, type PluginFeature } from "../plugin/feature.ts";
import { type BoundViews, type Dependent, type RelationName, type RunQuery, withoutBackups } from "./bound-views.ts";
import {
  above,
  causeIn,
  describeLosses,
  describeUnwatched,
  keyOf,
  nodeKeyOf,
  type Watched,
  withAllBelow,
} from "./losses.ts";

export interface ViewKeeper {
  readonly feature: PluginFeature;
  /** Once dbt has ended. */
  diagnostics(showsDefinitions: boolean): Diagnostic[];
}

/**
 * Notes the views above each relation that dbt replaces, and puts back those that vanish before dbt goes on. A view
 * that this run has yet to build is left to dbt, unless another view needs it.
 *
 * Several of dbt's threads may meet in one view. So a view is described only by the first of them, before any has
 * locked or renamed a table below it, and each thread checks it again when its own node has ended.
 */
export function keepViews(warehouse: BoundViews): ViewKeeper {
  const watched = new Map<string, Watched>();
  const running = new Set<string>();
  const inTurn = takingTurns();
  /** The threads that have yet to learn what is above their node. */
  let starting = 0;
  let unwatched: string | undefined;

  async function before(node: RelationName, thread: DbtThread): Promise<void> {
    running.add(nodeKeyOf(node));
    starting++;
    try {
      const found = await warehouse.find([node], queryOn(thread));
      await inTurn([node, ...found], async () => {
        const fresh = found.filter((each) => !watched.has(keyOf(each)));
        for (const dependent of fresh.length === 0 ? [] : await warehouse.describe(fresh, queryOn(thread))) {
          watched.set(keyOf(dependent), { dependent: withoutBackups(dependent), isLost: false });
        }
      });
    } finally {
      starting--;
    }
  }

  async function after(node: RelationName, thread: DbtThread): Promise<void> {
    const id = nodeKeyOf(node);
    const own = [...watched.values()].filter(({ dependent }) => nodeKeyOf(dependent) === id);
    const concerned = [...own, ...above([id], watched.values())].filter(({ dependent }) => !dependent.waitsForHooks);
    const involved = withAllBelow(concerned, watched);
    await inTurn([node, ...involved.map(({ dependent }) => dependent)], async () => {
      await restoreMissing(concerned, involved, id, thread).catch(noteFailure);
      if (!running.delete(id)) return;
      // dbt has built it anew, so what was noted of it is out of date.
      for (const { dependent } of own.filter(({ isLost }) => !isLost)) watched.delete(keyOf(dependent));
    });
    if (starting === 0) forgetTheSafe();
  }

  /** Their owners may change or drop them from now on. */
  function forgetTheSafe(): void {
    const threatened = above(running, watched.values());
    for (const [key, entry] of watched) {
      if (!entry.isLost && !entry.dependent.waitsForHooks && !threatened.has(entry)) watched.delete(key);
    }
  }

  async function end({ hooksFollow }: { hooksFollow: boolean }, thread: DbtThread): Promise<void> {
    running.clear();
    const concerned = [...watched.values()].filter(({ dependent }) => !(hooksFollow && dependent.waitsForHooks));
    await restoreMissing(concerned, withAllBelow(concerned, watched), undefined, thread);
    forgetTheSafe();
  }

  /** `involved` are the `concerned` with all that they read, in order. `ended` is the node whose thread this is. */
  async function restoreMissing(
    concerned: readonly Watched[],
    involved: readonly Watched[],
    ended: string | undefined,
    thread: DbtThread,
  ): Promise<void> {
    if (involved.length === 0) return;
    const query = queryOn(thread);
    const isBeingBuilt = (view: Dependent): boolean => nodeKeyOf(view) !== ended && running.has(nodeKeyOf(view));
    const dependents = involved.map(({ dependent }) => dependent);
    const missing = new Set(await warehouse.missingOf(dependents, query));
    for (const entry of involved) {
      const isNews = missing.has(entry.dependent) && !entry.isLost;
      entry.isLost = missing.has(entry.dependent);
      if (isNews && !isBeingBuilt(entry.dependent)) await setCached(entry.dependent, false, thread);
    }

    const lost = concerned.filter(({ isLost }) => isLost);
    const names = lost.map(({ dependent: { schema, name } }) => ({ schema, name }));
    const pending = await thread.call<boolean[]>("arePending", names);
    const wanted = lost.filter((_, at) => !pending[at]);
    for (const entry of withAllBelow(wanted, watched)) {
      const { dependent } = entry;
      if (!entry.isLost || dependent.script === null || isBeingBuilt(dependent)) continue;
      if (!involved.includes(entry) || dependent.reads.some((read) => watched.get(keyOf(read))?.isLost)) continue;
      try {
        await query(dependent.script);
      } catch (cause) {
        // Where another thread's drop was in the way, that thread tries again.
        entry.failure = messageOf(cause);
        continue;
      }
      entry.isLost = false;
      await setCached(dependent, true, thread);
    }
  }

  function noteFailure(cause: unknown): void {
    unwatched ??= messageOf(cause);
  }

  return {
    feature: {
      name: "views",
      handlers: {
        before: (node: RelationName, thread) => before(node, thread).catch(noteFailure),
        after,
        end: (data: { hooksFollow: boolean }, thread) => end(data, thread).catch(noteFailure),
      },
      onUnavailable(reason: string): void {
        unwatched = reason;
      },
    },
    diagnostics: (showsDefinitions) => [
      ...describeLosses(watched, showsDefinitions),
      ...(unwatched === undefined ? [] : [describeUnwatched(unwatched)]),
    ],
  };
}

/** Work waits for all earlier work on any of its names. One lock for all would not do: a refresh can take an hour. */
function takingTurns(): (names: readonly RelationName[], work: () => Promise<void>) => Promise<void> {
  const last = new Map<string, Promise<unknown>>();
  return (names, work) => {
    const keys = names.map(nodeKeyOf);
    const turn = Promise.allSettled(keys.map((key) => last.get(key))).then(work);
    for (const key of keys) last.set(key, turn);
    return turn;
  };
}

function queryOn(thread: DbtThread): RunQuery {
  return async (sql) => {
    const { rows } = await thread.query(sql);
    await thread.query("commit");
    return rows;
  };
}

async function setCached({ schema, name, type }: Dependent, exists: boolean, thread: DbtThread): Promise<void> {
  if (type !== null) await thread.call("setCached", { schema, name, type, exists });
}

function messageOf(cause: unknown): string {
  if (!(cause instanceof DbtCallError)) throw cause;
  return causeIn(cause.message);
}

import { type Diagnostic, error, warning } from "../../diagnostics/diagnostic.ts";
import { DbtCallError, type DbtThread, type PluginFeature } from "../plugin/feature.ts";
import type { BoundView, BoundViews, RelationName } from "./bound-views.ts";

interface Watched {
  readonly view: BoundView;
  /** The running nodes that may drop it. */
  readonly threats: Set<string>;
  /** It was found missing, and is not back yet. */
  isLost: boolean;
  /** Why it could not be restored. */
  failure?: string;
  /** Threads restore it one at a time. No lock is shared by all views, since refreshing one can take an hour. */
  turn: Promise<unknown>;
}

export interface ViewKeeper {
  readonly feature: PluginFeature;
  /** Once dbt has ended. A view's definition is not the project's own, so it is shown only where asked. */
  diagnostics(showsDefinitions: boolean): Diagnostic[];
}

const keyOf = ({ schema, name }: RelationName): string => JSON.stringify([schema, name]);
/** dbt may leave a node's name unquoted. */
const nodeKeyOf = (relation: RelationName): string => keyOf(relation).toLowerCase();

/**
 * Notes the views above each relation that dbt replaces, and puts back those that vanish before dbt goes on. A view
 * that this run has yet to build is left to dbt, unless another view needs it.
 */
export function keepViews(warehouse: BoundViews): ViewKeeper {
  const watched = new Map<string, Watched>();
  const running = new Set<string>();
  let unwatched: string | undefined;

  async function before(node: RelationName, { query }: DbtThread): Promise<boolean> {
    const id = nodeKeyOf(node);
    running.add(id);
    await Promise.all([...watched.values()].flatMap(({ view, turn }) => (nodeKeyOf(view) === id ? turn : [])));
    // Another thread may have dropped a view just now, and put it back on the table that this one replaces.
    for (const entry of watchedAbove(id)) entry.threats.add(id);
    try {
      for (const view of await warehouse.dependentsOf(node, query)) {
        const entry = watched.get(keyOf(view)) ?? { view, threats: new Set(), isLost: false, turn: Promise.resolve() };
        watched.set(keyOf(view), entry);
        entry.threats.add(id);
      }
    } catch (cause) {
      unwatched ??= messageOf(cause);
    }
    return watched.size > 0;
  }

  function watchedAbove(id: string): Set<Watched> {
    const found = new Set<Watched>();
    const ids = new Set([id]);
    for (const below of ids) {
      for (const entry of watched.values()) {
        if (!entry.view.reads.some((read) => nodeKeyOf(read) === below)) continue;
        found.add(entry);
        ids.add(nodeKeyOf(entry.view));
      }
    }
    return found;
  }

  /** `id` is the node that has ended, or undefined at the end of the run. */
  async function settle(id: string | undefined, thread: DbtThread): Promise<void> {
    const hasRun = id !== undefined && running.delete(id);
    const isConcerned = ({ view, threats, isLost }: Watched): boolean =>
      id === undefined || isLost || threats.has(id) || nodeKeyOf(view) === id;
    const concerned = [...watched.values()].filter(isConcerned);
    if (concerned.length === 0) return;
    const views = concerned.map(({ view }) => view);
    const missing = new Set(await warehouse.missingOf(views, thread.query));
    const pending = await thread.call<boolean[]>(
      "arePending",
      views.map(({ schema, name }) => ({ schema, name })),
    );

    for (const entry of concerned) {
      const isNews = missing.has(entry.view) && !entry.isLost;
      entry.isLost = missing.has(entry.view);
      if (isNews && !running.has(nodeKeyOf(entry.view))) await setCached(entry.view, false, thread);
      // What stood in the way may have been built since.
      if (id === undefined || entry.view.reads.some((read) => nodeKeyOf(read) === id)) entry.failure = undefined;
    }
    for (const entry of concerned.filter(({ isLost }, at) => isLost && !pending[at])) await restore(entry, thread);
    for (const entry of concerned) {
      entry.threats.delete(id ?? "");
      const isRebuilt = hasRun && nodeKeyOf(entry.view) === id;
      if (!entry.isLost && (entry.threats.size === 0 || isRebuilt)) watched.delete(keyOf(entry.view));
    }
  }

  /** Whether it is there afterwards. */
  function restore(entry: Watched, thread: DbtThread): Promise<boolean> {
    const result = entry.turn.then(() => restoreNow(entry, thread));
    entry.turn = Promise.allSettled([result]);
    return result;
  }

  async function restoreNow(entry: Watched, thread: DbtThread): Promise<boolean> {
    const { view } = entry;
    if (running.has(nodeKeyOf(view)) || entry.failure !== undefined) return false;
    if ((await warehouse.missingOf([view], thread.query)).length > 0) {
      for (const below of view.reads.flatMap((read) => watched.get(keyOf(read)) ?? [])) {
        if (below.isLost && !(await restore(below, thread))) return false;
      }
      try {
        await warehouse.restore(view, thread.query);
      } catch (cause) {
        entry.failure = messageOf(cause);
        return false;
      }
    }
    await setCached(view, true, thread);
    entry.isLost = false;
    return true;
  }

  function end(_: unknown, thread: DbtThread): Promise<void> {
    running.clear();
    return settle(undefined, thread).catch(noteFailure);
  }

  function noteFailure(cause: unknown): void {
    unwatched ??= messageOf(cause);
  }

  return {
    feature: {
      name: "views",
      handlers: {
        before,
        after: (node: RelationName, thread) => settle(nodeKeyOf(node), thread).catch(noteFailure),
        end,
      },
      onUnavailable(reason: string): void {
        unwatched = reason;
      },
    },
    diagnostics(showsDefinitions: boolean): Diagnostic[] {
      const lost = [...watched.values()].filter(({ isLost }) => isLost);
      const errors = lost.map((entry) => describeLoss(entry, lost, showsDefinitions));
      if (unwatched === undefined) return errors;
      const cause = `Views that went with a rebuilt table may not have been put back: ${unwatched}.`;
      return [...errors, warning(cause, "Check the views that read this run's tables and were not selected.")];
    },
  };
}

function setCached({ schema, name, type }: BoundView, exists: boolean, thread: DbtThread): Promise<void> {
  return thread.call("setCached", { schema, name, type, exists });
}

function messageOf(cause: unknown): string {
  if (!(cause instanceof DbtCallError)) throw cause;
  return cause.message.replace(/^Database Error\s+/, "").replace(/\n[\s\S]*/, "");
}

function describeLoss({ view, failure }: Watched, lost: readonly Watched[], showsDefinition: boolean): Diagnostic {
  const below = view.reads.find((read) => lost.some((other) => keyOf(other.view) === keyOf(read)));
  const why = failure ?? (below ? `it reads ${below.schema}.${below.name}, which is gone too` : "dbt ended first");
  return error(
    `The ${view.type.replace("_", " ")} ${view.schema}.${view.name} was dropped with a table that it reads, and could not be put back: ${why}.`,
    showsDefinition
      ? `Build it, or have its owner make it again. It was:\n${view.script}`
      : "Build it, or have its owner make it again. Its definition is left out, since this log is public.",
  );
}

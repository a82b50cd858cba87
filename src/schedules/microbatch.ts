import type { PluginFeature } from "../dbt/plugin/feature.ts";
import { attemptAsync } from "../diagnostics/attempt.ts";
import { DiagnosticError } from "../diagnostics/diagnostic.ts";
import { destinationIn } from "../staleness/run/other-commands.ts";
import { type DocumentKind, isMappingOf, isTime, readDocument, updateDocument } from "../state/document.ts";
import type { Workspace } from "../workspace/workspace.ts";

interface Windows {
  /** For each microbatch model, the time up to which it has no hole. ISO 8601. */
  readonly ends: Readonly<Record<string, string | undefined>>;
}

/** Times are seconds since 1970. */
interface Window {
  readonly id: string;
  readonly start: number;
  readonly end: number;
  /** It carries on from the model's last window. */
  readonly resumes: boolean;
}

interface ModelBatches {
  readonly id: string;
  readonly succeeded: boolean;
  /** At least one batch did. */
  readonly wrote: boolean;
}

export interface WindowOptions {
  /** Ends each window, in place of the clock. */
  readonly now?: Date;
  /** For a command that keeps no state of its own: it takes part only where other runs have left windows. */
  readonly onlyWhereKept?: boolean;
}

/** Starts each microbatch model at the end of its last successful window. */
export function windowKeeper(workspace: Workspace, { now, onlyWhereKept }: WindowOptions): PluginFeature {
  const kind: DocumentKind<Windows> = {
    name: `windows/${destinationIn(workspace)}.json`,
    format: 1,
    empty: { ends: {} },
    ifLost: "Each microbatch model goes back from now by its lookback.",
    isValid: ({ ends }) => isMappingOf(ends, isTime),
  };
  // Under a --now in the future, the rows of the last batches have yet to come.
  const isAhead = now !== undefined && now.getTime() > Date.now();
  const windows = new Map<string, Window>();
  const iso = (seconds: number): string => new Date(seconds * 1000).toISOString();

  let stored: Promise<Windows> | undefined;
  function before(): Promise<Windows> {
    stored ??= workspace.state().then(async (store) => {
      const { content, diagnostics } = await readDocument(store, kind);
      for (const { cause } of diagnostics) workspace.host.log.info(cause);
      return content;
    });
    return stored;
  }
  async function save(ends: Windows["ends"]): Promise<void> {
    if (onlyWhereKept && (await before()) === kind.empty) return;
    await updateDocument(await workspace.state(), kind, (current) => ({ ends: { ...current.ends, ...ends } }));
  }

  return {
    name: "microbatch",
    handlers: {
      now: () => (now === undefined ? null : now.getTime() / 1000),
      async lastEnd(id: string): Promise<number | null> {
        const end = (await before()).ends[id];
        return end === undefined ? null : Date.parse(end) / 1000;
      },
      async window(window: Window): Promise<void> {
        await before();
        windows.set(window.id, window);
        // A run that gets halfway leaves a table, and the next must know what that lacks.
        if (!window.resumes) await save({ [window.id]: iso(window.start) });
      },
      async ended(outcomes: readonly ModelBatches[]): Promise<void> {
        const { ends } = await before();
        const moved = outcomes.flatMap(({ id, succeeded, wrote }) => {
          const window = windows.get(id);
          if (window && succeeded) return [[id, iso(isAhead ? Math.min(window.end, Date.now() / 1000) : window.end)]];
          // A full refresh that failed at once has left the table as it was.
          return window && !wrote && ends[id] !== undefined ? [[id, ends[id]]] : [];
        });
        const failure = moved.length > 0 && (await attemptAsync(() => save(Object.fromEntries(moved))));
        if (failure instanceof DiagnosticError)
          workspace.host.log.info(`The next run builds these batches again. ${failure.message}`);
      },
    },
  };
}

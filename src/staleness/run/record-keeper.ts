import { randomBytes } from "node:crypto";
import { entryOf, type Manifest } from "../../dbt/manifest.ts";
import { type Loaded, readDocument, updateDocument } from "../../state/document.ts";
import { clearRecords, type NodeRecords, type Records, recordsOf } from "../../state/records.ts";
import type { StateStore } from "../../state/store.ts";

/** A node that is gone may only be switched off by a var, or be on another branch, so its record stays a while. */
const KEPT_UNUSED_MS = 30 * 86_400_000;
const MOST_QUIET_TICKS = 10;

/** What a run has to store. All else stays as it is. */
export interface News extends Pick<Records, "checksums" | "idleHooks" | "quiet"> {
  readonly nodes: NodeRecords;
  /** The nodes that dbt has run, with or without a new record. */
  readonly ran: ReadonlySet<string>;
  readonly manifest: Manifest;
  readonly now: Date;
}

/** One build's dealings with the records of its destination. Its writes go one at a time. */
export class RecordKeeper {
  readonly runId: string = randomBytes(8).toString("hex");
  readonly #store: StateStore;
  readonly #kind: ReturnType<typeof recordsOf>;
  #seen: Records;
  #hasWritten = false;
  #wasAlone = true;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(store: StateStore, destination: string) {
    this.#store = store;
    this.#kind = recordsOf(destination);
    this.#seen = this.#kind.empty;
  }

  /** A command that has not said which nodes it wrote may have written any. */
  async read(): Promise<Loaded<Records>> {
    const { content, diagnostics } = await readDocument(this.#store, this.#kind);
    this.#seen = content;
    const nodes = content.writing.length > 0 ? clearRecords(content.nodes, () => true) : content.nodes;
    return { content: { ...content, nodes }, diagnostics };
  }

  /** Ahead of a build, so that a crash leaves no record that is untrue. */
  clear(ids: ReadonlySet<string>): Promise<unknown> {
    return this.#update((records) => ({
      ...records,
      lastWriter: this.runId,
      nodes: clearRecords(records.nodes, (id) => ids.has(id)),
    }));
  }

  /** False where another command has written meanwhile, and so may have overwritten what this run built. */
  async save({ nodes, ran, manifest, now, ...rest }: News): Promise<boolean> {
    const isRecent = (time: string): boolean => now.getTime() - Date.parse(time) < KEPT_UNUSED_MS;
    // A node that was renamed, or that a var switches off, may have had the same relation.
    const places = new Set<unknown>([...ran].flatMap((id) => nodes[id]?.output?.place ?? []));
    await this.#update((records, isAlone) => {
      const others = Object.entries(
        clearRecords(records.nodes, (id, { output }) => ran.has(id) || places.has(output?.place)),
      );
      const kept = Object.fromEntries(others.filter(([id, { builtAt }]) => entryOf(manifest, id) || isRecent(builtAt)));
      if (!isAlone) return { ...records, nodes: kept };
      const checksums = Object.entries({ ...records.checksums, ...rest.checksums }).filter(([, { takenAt }]) =>
        isRecent(takenAt),
      );
      const quiet = Object.entries({ ...records.quiet, ...rest.quiet }).slice(-MOST_QUIET_TICKS);
      return {
        ...records,
        ...rest,
        nodes: { ...kept, ...nodes },
        checksums: Object.fromEntries(checksums),
        quiet: Object.fromEntries(quiet),
      };
    });
    return this.#wasAlone;
  }

  forget(ids: ReadonlySet<string>): Promise<unknown> {
    return this.#update((records) => ({
      ...records,
      nodes: Object.fromEntries(Object.entries(records.nodes).filter(([id]) => !ids.has(id))),
    }));
  }

  /** The first write takes over from the commands that `read` found unfinished. */
  #update(change: (records: Records, isAlone: boolean) => Records): Promise<unknown> {
    const write = async (): Promise<void> => {
      const unfinished = this.#hasWritten ? [] : this.#seen.writing;
      let [isAlone, writes] = [true, false];
      await updateDocument(this.#store, this.#kind, (current) => {
        const writing = current.writing.filter((writer) => !unfinished.includes(writer));
        isAlone =
          this.#wasAlone &&
          writing.length === 0 &&
          current.lastWriter === (this.#hasWritten ? this.runId : this.#seen.lastWriter);
        const next = change(
          { ...current, writing, nodes: clearRecords(current.nodes, () => unfinished.length > 0) },
          isAlone,
        );
        // A write can be a commit on GitHub.
        writes = JSON.stringify(next) !== JSON.stringify(current);
        return writes ? { ...next, lastWriter: this.runId } : current;
      });
      this.#wasAlone = isAlone;
      this.#hasWritten ||= writes;
    };
    const written = this.#lastWrite.then(write);
    this.#lastWrite = Promise.allSettled([written]);
    return written;
  }
}

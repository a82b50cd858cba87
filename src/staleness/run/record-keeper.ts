import { randomBytes } from "node:crypto";
import { entryOf, type Manifest } from "../../dbt/manifest.ts";
import { type Loaded, readDocument, updateDocument } from "../../state/document.ts";
import { type NodeRecords, type Records, recordsOf, voidRecords } from "../../state/records.ts";
import type { StateStore } from "../../state/store.ts";

/** A node that is gone may only be switched off by a var, or be on another branch, so its record stays a while. */
const KEPT_WITHOUT_NODE_MS = 30 * 86_400_000;

/** One run's dealings with the records of its destination. */
export class RecordKeeper {
  readonly runId: string = randomBytes(8).toString("hex");
  readonly #store: StateStore;
  readonly #kind: ReturnType<typeof recordsOf>;

  constructor(store: StateStore, destination: string) {
    this.#store = store;
    this.#kind = recordsOf(destination);
  }

  /** A command that has not said which nodes it wrote may have written any. */
  async read(): Promise<Loaded<Records>> {
    const { content, diagnostics } = await readDocument(this.#store, this.#kind);
    const nodes = content.writing.length > 0 ? voidRecords(content.nodes, () => true) : content.nodes;
    return { content: { ...content, nodes }, diagnostics };
  }

  /** Voids `ids` ahead of a build, and takes over from the commands that `read` found unfinished. */
  async begin(seen: Records, ids: ReadonlySet<string>): Promise<void> {
    await this.#update(({ writing, nodes }) => ({
      lastWriter: this.runId,
      writing: writing.filter((writer) => !seen.writing.includes(writer)),
      nodes: voidRecords(nodes, (id) => ids.has(id) || seen.writing.length > 0),
    }));
  }

  /** False where another command has written meanwhile, and so may have overwritten what this run built. */
  async finish(built: NodeRecords, ran: ReadonlySet<string>, manifest: Manifest, now: Date): Promise<boolean> {
    let wasAlone = false;
    // A node that was renamed, or that a var switches off, may have had the same relation.
    const places = new Set<unknown>(Object.values(built).flatMap(({ output }) => output?.place ?? []));
    await this.#update(({ lastWriter, writing, nodes }) => {
      wasAlone = lastWriter === this.runId && writing.length === 0;
      const kept = Object.entries(
        voidRecords(nodes, (id, { output }) => ran.has(id) || places.has(output?.place)),
      ).filter(
        ([id, { builtAt }]) => entryOf(manifest, id) || now.getTime() - Date.parse(builtAt) < KEPT_WITHOUT_NODE_MS,
      );
      return { lastWriter: this.runId, writing, nodes: { ...Object.fromEntries(kept), ...(wasAlone ? built : {}) } };
    });
    return wasAlone;
  }

  async forget(ids: ReadonlySet<string>): Promise<void> {
    await this.#update((records) => ({
      ...records,
      nodes: Object.fromEntries(Object.entries(records.nodes).filter(([id]) => !ids.has(id))),
    }));
  }

  #update(change: (records: Records) => Records): Promise<unknown> {
    return updateDocument(this.#store, this.#kind, change);
  }
}

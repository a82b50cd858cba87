import type { Revision, RevisionNode } from "../revision.ts";

/** Who reads whom in one revision. */
export class Dag {
  readonly #children = new Map<string, RevisionNode[]>();

  constructor(revision: Revision) {
    for (const node of revision.values()) {
      for (const parent of node.parents) {
        const siblings = this.#children.get(parent);
        if (siblings) siblings.push(node);
        else this.#children.set(parent, [node]);
      }
    }
  }

  children(id: string): readonly RevisionNode[] {
    return this.#children.get(id) ?? [];
  }

  /** Nearest first. One of `ids` is among them only if it descends from another. */
  descendants(ids: readonly string[]): RevisionNode[] {
    const found = new Set(ids.flatMap((id) => this.children(id)));
    for (const node of found) for (const child of this.children(node.id)) found.add(child);
    return [...found];
  }
}

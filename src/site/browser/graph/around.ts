// Chooses the part of a graph to draw. A layout of thousands of boxes would take minutes, and nobody could read it.

export const MOST_BOXES = 80;
export const MOST_EDGES = 160;

export interface Links<Key> {
  up(key: Key): readonly Key[];
  down(key: Key): readonly Key[];
}

export interface Part<Key> {
  readonly keys: readonly Key[];
  readonly edges: readonly (readonly [from: Key, to: Key])[];
  /** How many lie before and after the starts, drawn or not. */
  readonly above: number;
  readonly below: number;
  /** Some were left out. */
  readonly isCut: boolean;
}

/** The starts, and as many of their nearest ancestors and descendants as fit. */
export function around<Key>(starts: readonly Key[], links: Links<Key>, mostBoxes: number = MOST_BOXES): Part<Key> {
  const [above, below] = [reach(starts, links.up), reach(starts, links.down)];
  const nearestFirst = [...above, ...below].sort(([, a], [, b]) => a.steps - b.steps || a.turn - b.turn);
  const keys = new Set<Key>();
  const edges: [Key, Key][] = [];
  const wanted = new Set([...starts, ...nearestFirst.map(([key]) => key)]);
  for (const key of wanted) {
    if (keys.size >= mostBoxes || edges.length >= MOST_EDGES) break;
    // The two directions need not mirror each other, so each is asked.
    for (const other of keys) {
      if (links.up(key).includes(other) || links.down(other).includes(key)) edges.push([other, key]);
      if (links.down(key).includes(other) || links.up(other).includes(key)) edges.push([key, other]);
    }
    keys.add(key);
  }
  return { keys: [...keys], edges, above: above.size, below: below.size, isCut: keys.size < wanted.size };
}

export function captionOf({ keys, above, below, isCut }: Part<unknown>): string {
  return `${above} upstream, ${below} downstream${isCut ? `; the nearest ${keys.length - 1} are drawn` : ""}.`;
}

/** `turn` lets ancestors and descendants alternate, so that a thousand children crowd out no parent. */
export function reach<Key>(
  starts: readonly Key[],
  next: (key: Key) => readonly Key[],
): Map<Key, { steps: number; turn: number }> {
  const found = new Map(starts.map((key) => [key, { steps: 0, turn: 0 }]));
  for (const [key, { steps }] of found) {
    for (const other of next(key)) if (!found.has(other)) found.set(other, { steps: steps + 1, turn: found.size });
  }
  for (const key of starts) found.delete(key);
  return found;
}

// Chooses the part of a graph to draw. A layout of thousands of boxes would take minutes, and nobody could read it.

export const MOST_BOXES = 60;
export const MOST_EDGES = 100;
/** Around one node or column, so that the picture fits within its page. */
const FEW_ON_A_SIDE = 10;

export interface Links<Key> {
  up(key: Key): readonly Key[];
  down(key: Key): readonly Key[];
}

export interface Part<Key> {
  readonly keys: readonly Key[];
  readonly edges: readonly (readonly [from: Key, to: Key])[];
  /** Says how much there is, and how much of it is drawn. */
  readonly caption: string;
  /** Some were left out. */
  readonly isCut: boolean;
}

/** The starts, and as many of their nearest ancestors and descendants as fit. */
export function around<Key>(starts: readonly Key[], links: Links<Key>, mostBoxes: number = MOST_BOXES): Part<Key> {
  const { counts, steps } = relativesOf(starts, links);
  const keys: Key[] = [];
  const edges: [Key, Key][] = [];
  for (const key of steps.keys()) {
    if (keys.length >= mostBoxes || edges.length >= MOST_EDGES) break;
    edges.push(...edgesBetween(key, keys, links));
    keys.push(key);
  }
  const isCut = keys.length < steps.size;
  return {
    keys,
    edges,
    isCut,
    caption: isCut ? `${counts} The nearest ${keys.length - starts.length} are drawn.` : counts,
  };
}

/** All of its relatives where they are few. Otherwise a column for each step that fits, which reads more easily. */
export function closeAround<Key>(start: Key, links: Links<Key>): Part<Key> {
  const { counts, steps } = relativesOf([start], links);
  if (steps.size <= 2 * FEW_ON_A_SIDE) return around([start], links);
  const stepOf = (key: Key): number => steps.get(key) ?? 0;
  const [up = 1, down = 1] = [-1, 1].map((side) => {
    const firstTooMany = [...steps.values()].filter((step) => Math.sign(step) === side)[FEW_ON_A_SIDE];
    return Math.max(1, Math.abs(firstTooMany ?? Number.POSITIVE_INFINITY) - 1);
  });
  const keys = [...steps.keys()].filter((key) => stepOf(key) >= -up && stepOf(key) <= down).slice(0, MOST_BOXES);
  const edges = keys
    .flatMap((key, at) => edgesBetween(key, keys.slice(0, at), links))
    .filter(([from, to]) => stepOf(to) - stepOf(from) === 1);
  return { keys, edges, isCut: true, caption: `${counts} The nearest ${keys.length - 1} are drawn.` };
}

/** What `next` leads to from the starts, nearest first, with the steps that it takes. */
export function reach<Key>(starts: readonly Key[], next: (key: Key) => readonly Key[]): Map<Key, number> {
  const found = new Map(starts.map((key) => [key, 0]));
  for (const [key, steps] of found) for (const other of next(key)) if (!found.has(other)) found.set(other, steps + 1);
  for (const key of starts) found.delete(key);
  return found;
}

/** `steps` is negative upstream. The two sides take turns in it, so that a thousand children crowd out no parent. */
function relativesOf<Key>(starts: readonly Key[], links: Links<Key>): { counts: string; steps: Map<Key, number> } {
  const [above, below] = [reach(starts, links.up), reach(starts, links.down)];
  const both = [
    ...[...above].map(([key, steps], turn) => ({ key, steps: -steps, turn })),
    ...[...below].map(([key, steps], turn) => ({ key, steps, turn })),
  ].sort((a, b) => Math.abs(a.steps) - Math.abs(b.steps) || a.turn - b.turn);
  return {
    counts: `${above.size} upstream, ${below.size} downstream.`,
    steps: new Map([...starts.map((key) => [key, 0] as const), ...both.map(({ key, steps }) => [key, steps] as const)]),
  };
}

/** The two directions need not mirror each other, so each is asked. */
function edgesBetween<Key>(key: Key, others: readonly Key[], { up, down }: Links<Key>): [Key, Key][] {
  const leads = (from: Key, to: Key): boolean => up(to).includes(from) || down(from).includes(to);
  return others.flatMap((other): [Key, Key][] =>
    leads(other, key) ? [[other, key]] : leads(key, other) ? [[key, other]] : [],
  );
}

import type { Answer, Query, Request, Row, Rows } from "../../dbt/requests.ts";
import { type Ask, Refusal } from "../../warehouses/evidence.ts";
import type { Unknown } from "./readings.ts";

/** A round trip costs more than a look at a small table, and a long query is slow to plan. */
const ITEMS_A_QUERY = 100;
/** A group that fails is asked again in this many parts. */
const PARTS = 10;

type Write = (items: readonly never[]) => string;

interface Waiting<Item> {
  readonly item: Item;
  readonly rows: Promise<Rows>;
  resolve(rows: Rows | Promise<Rows>): void;
}

/** Gathers what is asked until the event loop turns, or until the batch before it is answered. */
export function askThrough(query: Query): Ask {
  let requests = new Map<string, Waiting<Request>>();
  const groups = new Map<Write, Map<string, Waiting<unknown>>>();
  let isDue = false;

  function wait<Item>(among: Map<string, Waiting<Item>>, item: Item): Promise<Rows> {
    const key = JSON.stringify(item);
    const waiting = among.get(key) ?? waitingFor(item);
    among.set(key, waiting);
    if (!isDue) setImmediate(send);
    isDue = true;
    return waiting.rows;
  }

  function send(): void {
    for (const [write, items] of groups)
      for (const group of chunks([...items.values()], ITEMS_A_QUERY)) askFor(write, group);
    groups.clear();
    const batch = [...requests.values()];
    requests = new Map();
    const answers = Promise.resolve(batch.map(({ item }) => item)).then(query);
    for (const [index, { resolve }] of batch.entries()) resolve(answers.then((all) => rowsOf(all[index])));
    // What the answers lead to is asked before the event loop turns.
    const goOn = (): unknown => setImmediate(sendNext);
    answers.then(goOn, goOn);
  }

  function sendNext(): void {
    isDue = requests.size + groups.size > 0;
    if (isDue) send();
  }

  function askFor(write: Write, group: readonly Waiting<unknown>[]): void {
    const asked = wait(requests, { sql: write(group.map(({ item }) => item as never)) });
    asked.then(
      ({ columns, rows, seconds }) => {
        const parts = group.map((): Row[] => []);
        for (const [place, ...row] of rows) parts[Number(place)]?.push(row);
        for (const [place, { resolve }] of group.entries()) {
          resolve({ columns: columns.slice(1), rows: parts[place] ?? [], seconds: seconds / group.length });
        }
      },
      (cause) => {
        if (group.length > 1 && cause instanceof Refusal) {
          for (const part of chunks(group, Math.ceil(group.length / PARTS))) askFor(write, part);
        } else for (const { resolve } of group) resolve(asked);
      },
    );
  }

  const ask = (request: Request | string): Promise<Rows> =>
    wait(requests, typeof request === "string" ? { sql: request } : request);
  ask.together = (write: Write, item: unknown): Promise<Rows> => {
    const items = groups.get(write) ?? new Map();
    groups.set(write, items);
    return wait(items, item);
  };
  return ask as Ask;
}

function waitingFor<Item>(item: Item): Waiting<Item> {
  let resolve: Waiting<Item>["resolve"] = () => {};
  const rows = new Promise<Rows>((settle) => {
    resolve = settle;
  });
  return { item, rows, resolve };
}

function rowsOf(answer: Answer = { error: "There was no answer." }): Rows {
  if ("error" in answer) throw new Refusal(answer.error);
  return answer;
}

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}

/** Thrown to end one reading as unknown. */
export class NotKnown extends Error {
  readonly reading: Unknown;

  constructor(unknown: Unknown["unknown"], message?: string) {
    super(message);
    this.reading = message === undefined ? { unknown } : { unknown, message };
  }
}

export async function orUnknown<Reading>(read: Promise<Reading>): Promise<Reading | Unknown> {
  try {
    return await read;
  } catch (cause) {
    if (cause instanceof NotKnown) return cause.reading;
    if (cause instanceof Refusal) return { unknown: "failed", message: cause.message };
    throw cause;
  }
}

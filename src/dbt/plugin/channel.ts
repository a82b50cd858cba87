import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { DbtCallError, type DbtThread } from "./feature.ts";

export interface Question {
  readonly feature: string;
  readonly event: string;
  readonly data: unknown;
}

type Message = Question | { readonly result: unknown } | { readonly error: string };
type Answerer = (question: Question, thread: DbtThread) => Promise<unknown>;

export interface Channel {
  /** The port and a token, without which another user of the machine gets no hearing. */
  readonly address: string;
  /** Resolves when all that dbt had asked is dealt with. */
  close(): Promise<void>;
}

/** Listens on loopback, since Python has no Unix sockets on Windows. The other end is python/dbt_ts_plugin/channel.py. */
export async function openChannel(answer: Answerer): Promise<Channel> {
  const token = randomBytes(24).toString("hex");
  const conversations = new Map<Socket, Promise<void>>();
  const server = createServer({ noDelay: true }, (socket) => {
    // A connection fails when dbt ends, and dbt's exit code tells why.
    const ignore = (): void => {};
    socket.on("error", ignore);
    conversations.set(socket, converse(socket, token, answer).catch(ignore));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `${(server.address() as AddressInfo).port}:${token}`,
    async close(): Promise<void> {
      server.close();
      for (const socket of conversations.keys()) socket.destroy();
      await Promise.all(conversations.values());
    },
  };
}

async function converse(socket: Socket, token: string, answer: Answerer): Promise<void> {
  const reader = createInterface({ input: socket, crlfDelay: Number.POSITIVE_INFINITY });
  const ended = new Promise<void>((resolve) => socket.once("close", () => resolve())).then(() => reader.close());
  const lines = reader[Symbol.asyncIterator]();
  const send = (message: object): boolean => socket.write(`${JSON.stringify(message)}\n`);

  /** Answers questions until a call's result comes, since a call may itself lead to questions. */
  async function listen(): Promise<unknown> {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const message: Message = JSON.parse(line.value);
      if ("result" in message) return message.result;
      if ("error" in message) throw new DbtCallError(message.error);
      await reply(message);
    }
    throw new DbtCallError("dbt has ended.", true);
  }

  async function reply(question: Question): Promise<void> {
    let lastCall: Promise<unknown> = Promise.resolve();
    let isAnswered = false;
    function call<Result>(name: string, argument?: unknown): Promise<Result> {
      if (isAnswered) return Promise.reject(new DbtCallError("dbt no longer waits for an answer.", true));
      const result = lastCall.then(() => {
        send({ call: name, argument });
        return listen() as Promise<Result>;
      });
      lastCall = Promise.allSettled([result]);
      return result;
    }

    const message = await answer(question, { call, ended, query: (sql) => call("query", sql) }).then(
      (value) => ({ answer: value }),
      () => ({ error: `dbt-ts failed at ${question.feature}.${question.event}, and will say why.` }),
    );
    isAnswered = true;
    await lastCall;
    send(message);
  }

  try {
    if ((await lines.next()).value === token) await listen();
  } finally {
    socket.destroy();
  }
}

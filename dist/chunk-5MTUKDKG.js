import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  DbtCallError
} from "./chunk-FEQ34UON.js";
import {
  withPythonPath
} from "./chunk-JJ32ULVT.js";

// src/dbt/plugin/channel.ts
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
async function openChannel(answer) {
  const token = randomBytes(24).toString("hex");
  const conversations = /* @__PURE__ */ new Map();
  const server = createServer({ noDelay: true }, (socket) => {
    const ignore = () => {
    };
    socket.on("error", ignore);
    conversations.set(socket, converse(socket, token, answer).catch(ignore));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `${server.address().port}:${token}`,
    async close() {
      server.close();
      for (const socket of conversations.keys()) socket.destroy();
      await Promise.all(conversations.values());
    }
  };
}
async function converse(socket, token, answer) {
  const reader = createInterface({ input: socket, crlfDelay: Number.POSITIVE_INFINITY });
  const ended = new Promise((resolve) => socket.once("close", () => resolve())).then(() => reader.close());
  const lines = reader[Symbol.asyncIterator]();
  const send = (message) => socket.write(`${JSON.stringify(message)}
`);
  async function listen() {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const message = JSON.parse(line.value);
      if ("result" in message) return message.result;
      if ("error" in message) throw new DbtCallError(message.error);
      await reply(message);
    }
    throw new DbtCallError("dbt has ended.", true);
  }
  async function reply(question) {
    let lastCall = Promise.resolve();
    let isAnswered = false;
    function call(name, argument) {
      if (isAnswered) return Promise.reject(new DbtCallError("dbt no longer waits for an answer.", true));
      const result = lastCall.then(() => {
        send({ call: name, argument });
        return listen();
      });
      lastCall = Promise.allSettled([result]);
      return result;
    }
    const message = await answer(question, { call, ended, query: (sql) => call("query", sql) }).then(
      (value) => ({ answer: value }),
      () => ({ error: `dbt-ts failed at ${question.feature}.${question.event}, and will say why.` })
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

// src/dbt/plugin/plugin.ts
var NOT_LOADED = "dbt did not load the plugin";
function whyNoPlugin({ major, minor, readsPythonPath }, env) {
  if (env.DBT_TS_PLUGIN === "off") return "DBT_TS_PLUGIN is off";
  if (major !== 1 || minor < 6) return `dbt ${major}.${minor} loads no plugins`;
  return readsPythonPath === false ? "the program that starts dbt keeps PYTHONPATH from it" : void 0;
}
async function withPlugin(features, version, env, start) {
  const obstacle = whyNoPlugin(version, env);
  if (obstacle !== void 0) {
    for (const feature of features) feature.onUnavailable?.(obstacle);
    return start(env);
  }
  const unheard = new Set(features);
  const all = [installer(features, unheard), ...features];
  const thrown = [];
  const channel = await openChannel(async ({ feature, event, data }, thread) => {
    try {
      const handler = all.find(({ name }) => name === feature)?.handlers[event];
      if (handler === void 0) throw new Error(`The plugin asked for ${feature}.${event}, which has no handler.`);
      return await handler(data, thread);
    } catch (cause) {
      thrown.push(cause);
      throw cause;
    }
  });
  const result = await start({ ...withPythonPath(env), DBT_TS_PLUGIN_CHANNEL: channel.address }).finally(channel.close);
  for (const feature of unheard) feature.onUnavailable?.(NOT_LOADED);
  const [fault] = thrown.filter((cause) => !(cause instanceof DbtCallError && cause.dbtHasEnded));
  if (fault !== void 0) throw fault;
  return result;
}
function installer(features, unheard) {
  let version = "";
  return {
    name: "plugin",
    handlers: {
      hello({ dbtVersion }) {
        version = dbtVersion;
        return features.map(({ name }) => name);
      },
      /** Answers whether dbt may go on. */
      installed({ feature: name, problem }) {
        const feature = features.find((other) => other.name === name);
        unheard.delete(feature);
        if (problem === null) feature.onReady?.(version);
        else feature.onUnavailable?.(`the plugin does not fit dbt ${version} (${problem})`);
        return problem === null || !feature.required;
      }
    }
  };
}

export {
  NOT_LOADED,
  whyNoPlugin,
  withPlugin
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import "./chunk-ZGHNSVHA.js";

// src/warehouses/watsonx/login-stand-in.ts
import { once } from "node:events";
import { createServer } from "node:http";
var REPLY = JSON.stringify({ token: "stand_in", associated_buckets: ["stand_in"], catalog_type: "hive" });
async function startLoginStandIn() {
  const server = createServer(
    (_request, response) => response.setHeader("content-type", "application/json").end(REPLY)
  );
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return {
    output: {
      method: "http",
      host: `http://127.0.0.1:${server.address().port}`,
      uri: "/stand_in",
      auth: { instance: "stand_in", user: "stand_in", apikey: "stand_in" }
    },
    env: { no_proxy: "127.0.0.1", NO_PROXY: "127.0.0.1" },
    close: async () => {
      server.closeAllConnections();
      await once(server.close(), "close");
    }
  };
}
export {
  startLoginStandIn
};

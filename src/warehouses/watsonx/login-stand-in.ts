import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { StandIn } from "../../dbt/adapter.ts";

/** Serves as the reply to the login and to the catalog call. A Hive catalog leaves schema names as they are. */
const REPLY = JSON.stringify({ token: "stand_in", associated_buckets: ["stand_in"], catalog_type: "hive" });

/**
 * The adapter logs in and looks up its catalog while dbt loads the profile, so those calls are answered on loopback.
 * A dbt-spark profile would need a second install, and would take other branches on `target.type` and in dispatch.
 */
export async function startLoginStandIn(): Promise<StandIn> {
  const server = createServer((_request, response) =>
    response.setHeader("content-type", "application/json").end(REPLY),
  );
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return {
    output: {
      method: "http",
      host: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      uri: "/stand_in",
      auth: { instance: "stand_in", user: "stand_in", apikey: "stand_in" },
    },
    env: { no_proxy: "127.0.0.1", NO_PROXY: "127.0.0.1" },
    close: async () => {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

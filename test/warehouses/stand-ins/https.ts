import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { tempDir } from "../../support/project.ts";

/** An HTTPS server on loopback, under a certificate made for it. `handle` gets each request with its whole body. */
export async function serveHttps(handle) {
  const dir = tempDir();
  const [key, certificate] = [join(dir, "key.pem"), join(dir, "certificate.pem")];
  const subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"];
  const newKey = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", key];
  execFileSync("openssl", ["req", "-x509", "-days", "2", ...newKey, ...subject, "-out", certificate], {
    stdio: "pipe",
  });
  const options = { key: readFileSync(key), cert: readFileSync(certificate), keepAliveTimeout: 600_000 };
  const server = createServer(options, async (request, response) => handle(request, await buffer(request), response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    certificate,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export function sendJson(response, status: number, body: unknown) {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

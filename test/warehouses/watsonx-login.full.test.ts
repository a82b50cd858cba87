import { afterAll, beforeAll, beforeEach, expect, test } from "@jest/globals";
import { bindDbt } from "../../src/dbt/bind.ts";
import { loadProject } from "../../src/project/load-project.ts";
import { adapterOf } from "../../src/warehouses/registry.ts";
import { runAction } from "../support/action.ts";
import { expectExit } from "../support/cli.ts";
import { type Namespace, openNamespace } from "../support/namespace.ts";
import { createProject, folder, profilesYaml, tempDir } from "../support/project.ts";
import { testEnv } from "../support/python.ts";
import { wrappedDbt } from "../support/wrapped-dbt.ts";
import { installedAdapter } from "./installed.ts";
import { sendJson, serveHttps } from "./stand-ins/https.ts";

let namespace: Namespace;
let adapter: Awaited<ReturnType<typeof installedAdapter>>;
let server: Awaited<ReturnType<typeof serveHttps>>;
let received: string[];
beforeAll(async () => {
  adapter = await installedAdapter("watsonx_spark");
  namespace = await openNamespace();
  server = await serveHttps((request, bytes, response) => {
    received.push(`${request.url} ${bytes}`);
    sendJson(response, 200, { token: "token", associated_buckets: ["lake"], catalog_type: "hive" });
  });
  await namespace.admit(server.port);
});
beforeEach(() => {
  received = [];
});
afterAll(async () => {
  server?.stop();
  await namespace?.close();
});

function projectAt(host: string) {
  const auth = { instance: "1", user: "dbt", apikey: "the-api-key" };
  const prod = { type: "watsonx_spark", method: "http", host, uri: "/cliservice", catalog: "c", schema: "s", auth };
  return createProject({ "profiles.yml": profilesYaml({ prod }) }).dir;
}

function parse(host: string, env = {}) {
  return runAction({
    workspace: projectAt(host),
    inputs: { command: "parse" },
    env: { PATH: adapter.PATH, DBT_TS_PLUGIN: "off", ...env },
    wrapper: namespace.wrapper,
  });
}

test("the API key does not go to a server whose certificate is not trusted", async () => {
  const { log } = expectExit(await parse(`https://127.0.0.1:${server.port}`), 2);
  expect(received).toEqual([]);
  expect(log).toMatch(/certificate is not trusted \(self.signed certificate\).*set SSL_CERT_FILE/);
});

test("nor through a call of dbt that has a Python path of its own", async () => {
  const project = loadProject({ cwd: projectAt(`https://127.0.0.1:${server.port}`), env: testEnv, vars: {} });
  const { program } = await wrappedDbt(`exec ${namespace.wrapper.join(" ")} "${adapter.program("dbt")}" "$@"`);
  const dbt = bindDbt({ executable: program, version: { major: 1, minor: 12 }, log: console, adapterOf }, project);
  const { stdout } = await dbt.run(["parse"], { env: { PYTHONPATH: tempDir(), DBT_TS_PLUGIN: "off" } });
  expect(received).toEqual([]);
  expect(stdout).toContain("certificate is not trusted");
});

test("nor to one whose trusted certificate is for another name", async () => {
  const { log } = expectExit(await parse(`https://localhost:${server.port}`, { SSL_CERT_FILE: server.certificate }), 2);
  expect(received).toEqual([]);
  expect(log).toContain("Hostname mismatch");
});

test("it goes to one that the user trusts, and their own sitecustomize still runs", async () => {
  const own = folder(tempDir());
  own.write({ "sitecustomize.py": "import os\nif 'DBT_TS_SAFEGUARD' in os.environ: print('own start-up')" });
  const env = { SSL_CERT_FILE: server.certificate, PYTHONPATH: own.dir };
  expect(expectExit(await parse(`https://127.0.0.1:${server.port}`, env)).log).toContain("own start-up");
  expect(received[0]).toContain("the-api-key");
});

test("dbt is not started where the key would go unencrypted, or where the check cannot be made", async () => {
  expect(expectExit(await parse("http://watsonx.invalid"), 2).log).toContain("would send its API key unencrypted");
  const { PATH } = await wrappedDbt(`unset PYTHONPATH; exec "${adapter.program("dbt")}" "$@"`);
  const { log } = expectExit(await parse(`https://127.0.0.1:${server.port}`, { PATH }), 2);
  expect(log).toContain("so dbt-ts cannot check the certificate");
  expect(received).toEqual([]);
});

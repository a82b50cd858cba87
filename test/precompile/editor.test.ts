import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { tsconfigText } from "../../src/precompile/tsconfig.ts";
import { expectExit } from "../support/cli.ts";
import { copyExample, repoRoot, type TestProject } from "../support/project.ts";
import { modelOf, runWithoutDbt, SOURCES, shop } from "./support.ts";

const TSC = join(repoRoot, "node_modules", "typescript", "bin", "tsc");

function typeErrors({ dir }: TestProject): string[] {
  const words = [TSC, "-p", ".", "--skipLibCheck", "false", "--pretty", "false"];
  return spawnSync(process.execPath, words, { cwd: dir, encoding: "utf8" }).stdout.split("\n").filter(Boolean);
}

/** Asks TypeScript's language server, as an editor does, about the position just before `text` in a file. */
async function askEditor(project: TestProject, file: string, questions: [method: string, text: string][]) {
  const server = spawn(process.execPath, [TSC, "--lsp", "--stdio"], {
    cwd: project.dir,
    stdio: ["pipe", "pipe", "ignore"],
  });
  const send = (message: object) => {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    server.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  };
  const waiting = new Map<number, (result: unknown) => void>();
  let received = "";
  server.stdout.setEncoding("latin1").on("data", (data) => {
    received += data;
    for (
      let head = /^Content-Length: (\d+)\r\n\r\n/.exec(received);
      head;
      head = /^Content-Length: (\d+)\r\n\r\n/.exec(received)
    ) {
      const end = head[0].length + Number(head[1]);
      if (received.length < end) return;
      const message = JSON.parse(received.slice(head[0].length, end));
      received = received.slice(end);
      if (message.method === undefined) waiting.get(message.id)?.(message.result);
      else if (message.id !== undefined) send({ id: message.id, result: null });
    }
  });
  const request = (method: string, params?: object) =>
    new Promise((resolve) => send({ id: waiting.set(waiting.size, resolve).size - 1, method, params }));

  const [uri, text] = [pathToFileURL(project.path(file)).href, project.read(file)];
  await request("initialize", { processId: process.pid, rootUri: pathToFileURL(project.dir).href, capabilities: {} });
  send({ method: "initialized", params: {} });
  send({
    method: "textDocument/didOpen",
    params: { textDocument: { uri, languageId: "typescript", version: 1, text } },
  });
  const answers = [];
  for (const [method, marker] of questions) {
    const before = text.slice(0, text.indexOf(marker)).split("\n");
    const position = { line: before.length - 1, character: before.at(-1)?.length };
    answers.push(await request(`textDocument/${method}`, { textDocument: { uri }, position }));
  }
  await request("shutdown");
  send({ method: "exit" });
  server.stdin.end();
  await once(server, "close");
  return answers;
}

test("the example type-checks with no node_modules, and a wrong name or type is a short error", async () => {
  const project = copyExample("shop");
  expectExit(await runWithoutDbt(project, ["precompile"]));
  expect(typeErrors(project)).toEqual([]);
  project.write({
    "models/a.ts": modelOf("t.filter((o) => o.totl.gt(0))", 'ref("orders")'),
    "models/b.ts": modelOf("t.aggregate((o) => ({ x: o.status.sum() }))", 'ref("orders")'),
    "models/c.ts": modelOf("t", 'ref("ordres")'),
  });
  expect(typeErrors(project)).toEqual([
    expect.stringMatching(/^models\/a.ts\(3,.*'totl' does not exist on type 'OrdersRow'. Did you mean 'total'/),
    expect.stringMatching(/^models\/b.ts\(3,.*'sum' does not exist on type 'StringColumn'/),
    expect.stringMatching(/^models\/c.ts\(2,.*ordres/),
  ]);
});

test("refs and columns complete, and hovering shows the YAML's description", async () => {
  const project = copyExample("shop");
  project.write({ "models/a.ts": modelOf("t.filter((o) => o.total.gt(0))", 'ref("orders")') });
  expectExit(await runWithoutDbt(project, ["precompile"]));
  const [columns, hover, refs] = await askEditor(project, "models/a.ts", [
    ["completion", "total."],
    ["hover", "total."],
    // Last, since the server forgets what it has inferred when it completes inside a string.
    ["completion", 'orders")'],
  ]);
  const labels = ({ items }) => items.map(({ label }) => label);
  expect(labels(refs)).toEqual(expect.arrayContaining(["orders", "stg_customers", "products"]));
  expect(labels(columns)).toEqual(expect.arrayContaining(["order_id", "item_count", "total"]));
  expect(hover.contents.value).toContain("In euros.");
});

test("declarations are written while models have errors, whatever the names and descriptions", async () => {
  const project = shop({
    "tsconfig.json": tsconfigText(),
    "models/sources.yml": `${SOURCES}          - { name: user id, data_type: "text[]", description: "Ends */ here\\n@deprecated" }
      - { name: 2024-orders, columns: [{ name: 'a"b', data_type: date }] }
      - { name: 2024_orders, columns: [{ name: untyped }] }
`,
    "models/versions.yml": "models: [{ name: x, versions: [{ v: 1 }, { v: 2 }] }]",
    "models/x_v1.ts": modelOf('t.select("id")'),
    "models/x_v2.ts": modelOf('t.select("user id")'),
    "models/unknown.ts": modelOf('t.select("id")', 'ref("x", { version: 1 })'),
    "models/latest.ts": modelOf('t.select("user id")', 'ref("shop", "x")'),
    "models/broken.ts": modelOf('{ throw new Error("not yet"); }'),
    "models/reads_broken.ts": modelOf("t.filter((o) => o.anything.gt(0))", 'ref("broken")'),
  });
  expectExit(await runWithoutDbt(project, ["precompile"]), 2);
  expect(typeErrors(project)).toEqual([]);
});

test("the precompile command gives a project with no TypeScript its declarations, and none of its errors", async () => {
  const project = shop({ "models/broken.yml": "a: [", "project.d.ts": "mine", ".dbt-ts/types/mine.d.ts": "mine" });
  expectExit(await runWithoutDbt(project, ["precompile"]));
  expect(project.read(".dbt-ts/project.d.ts")).toContain("interface ShopOrdersRow");
  expect(["project.d.ts", ".dbt-ts/types/mine.d.ts"].map(project.read)).toEqual(["mine", "mine"]);
});

test("declarations that cannot be written do not stop the SQL", async () => {
  const project = shop({ ".dbt-ts": "a file", "models/a.ts": modelOf("t") });
  expect(expectExit(await runWithoutDbt(project, ["precompile"])).stderr).toContain(
    "warning: The editor's declarations",
  );
  expect(project.exists("models/a.sql")).toBe(true);
});

import { expect, test } from "@jest/globals";
import { directoryStore } from "../../src/state/directory-store.ts";
import { readDocument, updateDocument } from "../../src/state/document.ts";
import { destinationOf, recordsOf } from "../../src/state/records.ts";
import { adapterFor } from "../../src/warehouses/registry.ts";
import { folder, tempDir } from "../support/project.ts";

const kind = recordsOf("shop");
const record = { code: "c", setup: "s", builtAt: "2026-01-01T00:00:00Z", seconds: 1 };
const documentWith = (nodes: unknown) => JSON.stringify({ format: 2, lastWriter: "", writing: [], nodes });

function storeWith(text?: string) {
  const dir = folder(tempDir());
  if (text !== undefined) dir.write({ [kind.name]: text });
  return { dir, store: directoryStore(dir.dir) };
}

test("a missing document is empty, and stays missing until something changes", async () => {
  const { dir, store } = storeWith();
  expect(await updateDocument(store, kind, (current) => current)).toEqual({ content: kind.empty, diagnostics: [] });
  expect(dir.exists(kind.name)).toBe(false);
  await updateDocument(store, kind, (current) => ({ ...current, nodes: { a: record } }));
  expect(dir.read(kind.name).trim()).toBe(documentWith({ a: record }));
  expect((await readDocument(store, kind)).content.nodes).toEqual({ a: record });
});

test.each([
  "",
  "null",
  "[]",
  "<<<<<<< HEAD",
  documentWith({ a: record }).slice(0, -3),
  documentWith([]),
  documentWith({ a: null }),
  documentWith({ a: { ...record, builtAt: "never" } }),
  documentWith({ a: { ...record, output: true } }),
  documentWith({ a: { ...record, unseen: { kind: "ghost" } } }),
  documentWith({}).replace("2", '"2"'),
  documentWith({ a: { ...record, builtAt: "never" } }).replace("2", "1"),
])("the damaged document %j is empty, with a warning, and an update mends it and keeps its text", async (text) => {
  const { dir, store } = storeWith(text);
  const { content, diagnostics } = await readDocument(store, kind);
  expect(content).toEqual(kind.empty);
  expect(diagnostics).toMatchObject([
    { severity: "warning", cause: expect.stringMatching(/nodes\/shop\.json.*damaged/) },
  ]);
  await updateDocument(store, kind, (current) => current);
  expect((await readDocument(store, kind)).diagnostics).toEqual([]);
  if (text) expect(dir.read(`${kind.name}.damaged`)).toBe(text);
});

test("a newer format is an error, and is never overwritten", async () => {
  const { dir, store } = storeWith('{"format":3}');
  await expect(readDocument(store, kind)).rejects.toThrow("has format 3, which is newer");
  await expect(updateDocument(store, kind, () => kind.empty)).rejects.toThrow("has format 3, which is newer");
  expect(dir.read(kind.name)).toBe('{"format":3}');
});

test("a destination is a place, whatever the login or the target's name", () => {
  const of = (fields, schema?) => destinationOf("shop", { type: "postgres", fields }, adapterFor("postgres"), schema);
  const fields = { host: "a", port: 1, dbname: "d", schema: "s", user: "u", password: "p" };
  expect(of({ ...fields, user: "v", password: "q", threads: 8 })).toBe(of(fields));
  expect(of({ ...fields, schema: "other" }, "s")).toBe(of(fields));
  expect(of({ path: "md:db?motherduck_token=1" })).toBe(of({ path: "md:db?motherduck_token=2" }));
  const moved = ["host", "port", "dbname", "schema"].map((field) => of({ ...fields, [field]: "x" }));
  expect(new Set([of(fields), ...moved]).size).toBe(5);
});

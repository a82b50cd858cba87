import { expect, test } from "@jest/globals";
import { directoryStore } from "../../../src/state/directory-store.ts";
import { readSavedColumns, saveColumns, withNames } from "../../../src/state/saved-columns.ts";
import { tempDir } from "../../support/project.ts";
import { manifestOf } from "../manifests.ts";

const ID = "source.shop.raw.a";
const COLUMNS = [{ name: "AMOUNT", type: "NUMBER(38,0)" }, { name: "Order Date", type: "DATE" }, { name: "DIAGNOSIS" }];
const { manifest } = manifestOf({
  nodes: { orders: { sql: `select amount, "Order Date" from {{ source('raw', 'a') }}` } },
});

function openStore() {
  const store = directoryStore(tempDir());
  const texts = new Set();
  async function save(more = {}, columns = COLUMNS) {
    await saveColumns(store, { project: "shop", target: "prod", tables: new Map([[ID, columns]]), manifest, ...more });
    texts.add(await store.read("columns/shop.json"));
  }
  const read = async (target = "prod") => withNames(await readSavedColumns(store, "shop", target), manifest).get(ID);
  return { save, read, texts };
}

test("public state has no column's name, and the project's code gives back those that it has", async () => {
  const { save, read, texts } = openStore();
  await save({ isPublic: true });
  expect([...texts].join()).not.toMatch(/amount|order date|diagnosis/i);
  expect(await read()).toEqual([...COLUMNS.slice(0, 2), { name: expect.stringMatching(/^unnamed_\w+$/) }]);
});

test("a target's own columns come first, and another's serve where it has none", async () => {
  const { save, read } = openStore();
  await save();
  await save({ target: "staging" }, [{ name: "OTHER" }]);
  expect([await read("prod"), await read("ci")]).toEqual([COLUMNS, [{ name: "OTHER" }]]);
});

test("a source that has left the project is dropped", async () => {
  const { save, read } = openStore();
  await save();
  await save({ tables: new Map(), manifest: { ...manifest, sources: {} } });
  expect(await read()).toBeUndefined();
});

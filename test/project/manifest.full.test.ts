import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import type { Manifest } from "../../src/dbt/manifest.ts";
import { type Catalog, loadCatalog } from "../../src/project/catalog/catalog.ts";
import { listProjectFiles } from "../../src/project/project-files.ts";
import { columnFactsOf } from "../../src/warehouses/column-facts.ts";
import { expectExit, runDbt } from "../support/cli.ts";
import { createProject, type TestProject, tempDir } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";
import { everyFeature } from "./every-feature.ts";
import { load } from "./open.ts";

const REFS = [
  ["customers"],
  ["parts"],
  ["parts", undefined, 3],
  ["tools"],
  ["bolts"],
  ["bolts", undefined, "1.0"],
  ["lib_replaced"],
  ["lib_days"],
  ["rates", "lib"],
  ["by_time"],
];
const BUILT = ["by_check", "by_time", "regions", "rates"];

let folder: TestProject;
let catalog: Catalog;
let manifest: Manifest;

beforeAll(async () => {
  const readers = REFS.map(([name, from, version], index) => [
    `tests/reader_${index}.sql`,
    `select * from {{ ref(${from ? `"${from}", ` : ""}"${name}"${version ? `, v=${JSON.stringify(version)}` : ""}) }}`,
  ]);
  const elsewhere = { "elsewhere/linked_file.sql": "select 1", "elsewhere/in_linked_folder.sql": "select 1" };
  folder = createProject(
    { ...everyFeature, ...elsewhere, ...Object.fromEntries(readers) },
    join(tempDir(), "projet été"),
  );
  mkdirSync(folder.path("dbt_packages"));
  symlinkSync("../lib", folder.path("dbt_packages/lib"));
  symlinkSync("../elsewhere/linked_file.sql", folder.path("sql/linked_file.sql"));
  symlinkSync("../elsewhere", folder.path("sql/linked_folder"));
  expectExit(
    await runDbt(["build", "--select", "lib_days", ...BUILT, "--exclude-resource-type", "test"], { cwd: folder.dir }),
  );
  manifest = JSON.parse(folder.read("target/manifest.json"));
  const project = load(folder.dir);
  catalog = loadCatalog(project, listProjectFiles(project), { columnFactsOf });
});

const isListed = (entry) => ["model", "seed", "snapshot", "source"].includes(entry.resource_type);
const entries = () => Object.values({ ...manifest.nodes, ...manifest.sources }).filter(isListed);
const ids = (enabled) =>
  catalog.nodes.filter((node) => catalog.isEnabled(node) === enabled).map((node) => node.uniqueId);
const nodeOf = (entry) => catalog.nodes.find((node) => node.uniqueId === entry.unique_id && catalog.isEnabled(node));

test("the catalog has dbt's nodes, enabled and disabled", () => {
  expect(catalog.diagnostics).toEqual([]);
  expect(ids(true).sort()).toEqual(
    entries()
      .map((entry) => entry.unique_id)
      .sort(),
  );
  expect(ids(false).sort()).toEqual(
    Object.values(manifest.disabled)
      .flat()
      .filter(isListed)
      .map((entry) => entry.unique_id)
      .sort(),
  );
  expect(ids(false)).toHaveLength(10);
});

test("columns, types, quoting, descriptions and contracts are dbt's", () => {
  const described = entries().filter((entry) => ["model", "source"].includes(entry.resource_type));
  const theirs = described.map((entry) => ({
    fqn: entry.fqn,
    contract: entry.contract?.enforced ?? false,
    columns: Object.values(entry.columns).map((column) => [
      column.name,
      column.data_type,
      column.quote ?? false,
      column.description,
    ]),
  }));
  const ours = described.map(nodeOf).map((node) => ({
    fqn: node.fqn,
    contract: catalog.hasContract(node),
    columns: catalog
      .declarationOf(node)
      .columns.map((column) => [column.name, column.dataType ?? null, column.quote, column.description ?? ""]),
  }));
  expect(ours).toEqual(theirs);
  expect(catalog.descriptionOf(catalog.resolveSource("raw", "orders"))).toBe("One row an order.");
});

test("a ref finds the node that dbt finds", () => {
  const ours = REFS.map(([name, from, version]) => catalog.resolveRef({ name, package: from, version }).uniqueId);
  expect(ours).toEqual(REFS.map((_, index) => manifest.nodes[`test.shop.reader_${index}`].depends_on.nodes[0]));
});

test("seeds and snapshots have the columns and types of the tables that dbt builds", async () => {
  const declared = BUILT.map((name) => catalog.declarationOf(catalog.resolveRef({ name })).columns);
  const described = await duckdbWarehouse(folder.path("warehouse.duckdb")).queryAll([
    ...BUILT.map((name) => `describe ${name}`),
    ...declared.map(
      (columns) => `describe select ${columns.map(({ name, dataType }) => `null::${dataType} as ${name}`)}`,
    ),
  ]);
  const shapes = described.map((rows) => rows.map((row) => `${row.column_name} ${row.column_type}`));
  expect(shapes.slice(BUILT.length)).toEqual(shapes.slice(0, BUILT.length));
  expect(declared[2].map(({ dataType }) => dataType)).toEqual(["integer", "varchar(9)", "char(3)"]);
});

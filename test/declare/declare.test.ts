import { expect, test } from "@jest/globals";
import { checkTypes, declareTypes } from "../../src/declare/declare.ts";
import { respell } from "../../src/declare/spelling.ts";
import { differenceOf } from "../../src/precompile/declared-types/agreement.ts";
import { bigquery } from "../../src/warehouses/bigquery/dialect.ts";
import { duckdb } from "../../src/warehouses/duckdb/dialect.ts";
import { postgres } from "../../src/warehouses/postgres/dialect.ts";
import { open } from "../project/open.ts";

const table = (columns) => ({
  relation: "db.t",
  columns: Object.entries(columns).map(([name, type]) => ({ name, type })),
});

/** A project whose warehouse has these tables, by the nodes' names. */
function withTables(files, tables, fold?) {
  const opened = open(files);
  const askWarehouse = async (nodes) =>
    new Map(
      nodes.map((node) => [node.uniqueId, tables[node.name + (node.version ?? "")]]).filter(([, found]) => found),
    );
  const context = { ...opened, fold, askWarehouse };
  const declare = async (...names) =>
    (await declareTypes(names.map(opened.node), context, false)).diagnostics.map(opened.show);
  return { ...opened, context, declare };
}

test("upper-case names are written in lower case where the warehouse folds to upper", async () => {
  const { declare, folder } = withTables(
    { "models/a.sql": "" },
    { a: table({ ID: "number(38,0)", exact: "number(4,1)" }) },
    (name) => name.toUpperCase(),
  );
  expect(await declare("a")).toEqual([]);
  expect(folder.read("models/a.yml")).toContain(
    "- name: id\n        data_type: number(38,0)\n      - name: exact\n        data_type: number(4,1)\n        quote: true\n",
  );
});

test("a new entry joins its neighbours' file, unless that is one model's own", async () => {
  const files = { "models/a.sql": "", "models/b.sql": "", "models/x/c.sql": "", "models/x/d.sql": "" };
  const yaml = { "models/_models.yml": "models:\n- name: a\n", "models/x/c.yml": "models:\n- name: c\n" };
  const { declare, folder } = withTables({ ...files, ...yaml }, { b: table({ id: "int" }), d: table({ id: "int" }) });
  await declare("b", "d");
  expect(folder.read("models/_models.yml")).toBe(
    "models:\n- name: a\n- name: b\n  columns:\n    - name: id\n      data_type: int\n",
  );
  expect(folder.read("models/x/d.yml")).toContain("- name: d\n");
});

test("a column that two versions share gets no type that is wrong for one", async () => {
  const yaml = "models:\n- name: p\n  versions: [{v: 1}, {v: 2}]\n  columns:\n  - name: id\n  - name: size\n";
  const { declare, folder } = withTables(
    { "models/p_v1.sql": "", "models/p_v2.sql": "", "models/p.yml": yaml },
    { p1: table({ id: "int", size: "int" }), p2: table({ id: "int", size: "double" }) },
  );
  expect(await declare("p")).toEqual([
    expect.stringMatching(/^models\/p.yml:6: .* double in .*version 2.* but int in .*version 1/),
  ]);
  expect(folder.read("models/p.yml")).toBe(yaml.replace("id\n", "id\n    data_type: int\n"));
});

test("all columns are listed on request, each once, in the version that has them", async () => {
  const yaml = `models:
- name: a
  columns:
  - name: id«
    data_type: int»
  - name: Mixed«
    data_type: text
    quote: true
  - name: day
    data_type: date»
- name: p
  columns: [{ name: id, data_type: int }]
  versions:
  - v: 1
  - v: 2«
    columns:
      - name: size
        data_type: int»
`;
  const { context, catalog, folder } = withTables(
    { "models/a.sql": "", "models/p_v1.sql": "", "models/p_v2.sql": "", "models/m.yml": yaml.replace(/«[^»]*»/g, "") },
    {
      a: table({ day: "date", id: "int", Mixed: "text" }),
      p1: table({ id: "int" }),
      p2: table({ id: "int", size: "int" }),
    },
    (name) => name.toLowerCase(),
  );
  expect((await declareTypes(catalog.nodes, { ...context, allColumns: true }, false)).diagnostics).toEqual([]);
  expect(folder.read("models/m.yml")).toBe(yaml.replace(/[«»]/g, ""));
});

test("nothing is written into a package", async () => {
  const { declare, folder } = withTables(
    {
      "dbt_packages/lib/dbt_project.yml": "name: lib",
      "dbt_packages/lib/seeds/rates.csv": "id",
      "dbt_packages/lib/models/bare.sql": "",
      "dbt_packages/lib/models/listed.sql": "",
      "dbt_packages/lib/models/lib.yml": "seeds: [{name: rates}]\nmodels: [{name: listed, columns: [{name: id}]}]",
    },
    { rates: table({ id: "int" }), bare: table({ id: "int" }) },
  );
  expect(await declare("rates", "bare", "listed")).toEqual([
    expect.stringContaining('"listed" of package "lib" has no type for "id"'),
  ]);
  expect(folder.read("dbt_project.yml")).toContain(
    "seeds:\n  lib:\n    rates:\n      +column_types:\n        id: int\n",
  );
  const after = open({}, { dir: folder.dir });
  expect(after.types("bare")).toEqual([["id", "int"]]);
});

test("what cannot be declared is explained, and the rest is written", async () => {
  const { declare, folder } = withTables(
    {
      ...Object.fromEntries(["brief", "unbuilt", "typo", "shared"].map((name) => [`models/${name}.sql`, ""])),
      "models/m.yml": "models:\n- name: typo\n  columns:\n  - name: amuont\n  - name: id\n- &entry\n  name: shared\n",
    },
    {
      brief: { relation: null, columns: [] },
      unbuilt: table({}),
      typo: table({ amount: "int", id: "int" }),
      shared: table({ id: "int" }),
    },
  );
  expect(await declare("brief", "unbuilt", "typo", "shared")).toEqual([
    expect.stringContaining('"brief" is ephemeral'),
    expect.stringContaining("Pass --build to build it first"),
    'models/m.yml:4: Column "amuont" of model "typo" is not in db.t.\nRename or remove this entry. Did you mean "amount"?',
    expect.stringMatching(
      /shared through an anchor.*\nAdd them by hand:\n {2}columns:\n {4}- name: id\n {6}data_type: int$/,
    ),
  ]);
  expect(folder.read("models/m.yml")).toContain("  - name: id\n    data_type: int\n");
});

test("a file that was edited meanwhile is left alone", async () => {
  const { declare, folder } = withTables(
    { "models/a.sql": "", "models/a.yml": "models: [{name: a}]" },
    { a: table({ id: "int" }) },
  );
  folder.write({ "models/a.yml": "models: [{name: b}, {name: a}]" });
  await expect(declare("a")).rejects.toThrow("The file changed");
  expect(folder.read("models/a.yml")).toBe("models: [{name: b}, {name: a}]");
});

test.each([
  ["int", "integer", true],
  ["bigint", "integer", true],
  ["varchar(3)", "text", true],
  ["numeric", "numeric(4,1)", true],
  ["USER-DEFINED", "mood", true],
  ["array", "text[]", true],
  ["integer", "bigint", false],
  ["integer", "numeric(4,1)", false],
  ["numeric(4,1)", "integer", false],
  ["timestamp", "timestamp with time zone", false],
  ["text", "uuid", false],
])("declared %s agrees with %s: %s", async (declared, actual, agrees) => {
  const yaml = JSON.stringify({ models: [{ name: "a", columns: [{ name: "x", data_type: declared }] }] });
  const { context, node } = withTables({ "models/a.sql": "", "models/a.yml": yaml }, { a: table({ x: actual }) });
  expect(
    (await checkTypes([node("a")], [], context, { served: [postgres], current: postgres, ofTypes: postgres }))
      .diagnostics,
  ).toHaveLength(agrees ? 0 : 1);
});

test("types are spelled for the first of several dialects", () => {
  const { columns } = respell(table({ a: "double", b: "float", c: "uuid" }), { current: duckdb, ofTypes: postgres });
  expect(columns.map(({ type }) => type)).toEqual(["double precision", "real", "uuid"]);
});

test.each([
  ["date", "timestamp", postgres, "values"],
  ["double precision", "real", postgres, "values"],
  ["numeric(10,2)", "numeric(10,4)", postgres, "values"],
  ["integer[]", "numeric(4,1)[]", postgres, "values"],
  ["integer", "interval", postgres, "values"],
  ["integer", "bigint", postgres, "harmless"],
  ["text", "uuid", postgres, "harmless"],
  ["varchar(3)", "character varying(300)", postgres, undefined],
  ["real", "float64", bigquery, undefined],
  ["timestamp", "datetime", bigquery, undefined],
  ["timestamp", "timestamp", bigquery, "values"],
])("whether a build minds %s, in Postgres's spelling, for %s", (dataType, actual, current, difference) => {
  expect(differenceOf({ dataType }, actual, { current, ofTypes: postgres })).toBe(difference);
});

test("with several dialects, a warehouse that contradicts a type gets its own, until they agree again", async () => {
  const yaml = (type) => `models:\n  - name: a\n    columns:\n      - name: x\n        data_type: ${type} # kept\n`;
  const declared = async (type, current, actual) => {
    const { context, node, folder } = withTables(
      {
        "models/a.sql": "",
        "models/a.yml": yaml(type),
        "profiles.yml": "shop: {target: d, outputs: {d: {type: postgres}}}",
      },
      { a: table({ x: actual }) },
    );
    const dialects = { served: [postgres, duckdb], current, ofTypes: postgres };
    const { diagnostics } = await declareTypes([node("a")], { ...context, dialects }, false);
    return diagnostics[0]?.fix ?? folder.read("models/a.yml");
  };
  const both = `"{{ 'double precision' if target.type == 'duckdb' else 'bigint' }}"`;
  expect(await declared("bigint", duckdb, "double precision")).toBe(yaml(both));
  expect(await declared("double precision", postgres, "bigint")).toBe(yaml(both));
  expect(await declared(both, duckdb, "double")).toBe(yaml(both));
  expect(await declared(both, duckdb, "bigint")).toBe(yaml("bigint"));
  expect(await declared("bigint", duckdb, "integer")).toBe(yaml("bigint"));
  expect(await declared(`"{{ var('type', 'bigint') }}"`, duckdb, "double")).toBe("Change the type to double.");
});

test("a file whose lines end in a bare CR gets its types, and keeps those ends", async () => {
  const yaml = "models:\r- name: a # ours\r  columns:\r  - name: id\r";
  const { declare, folder } = withTables({ "models/a.sql": "", "models/a.yml": yaml }, { a: table({ id: "int" }) });
  expect(await declare("a")).toEqual([]);
  expect(folder.read("models/a.yml")).toBe(`${yaml}    data_type: int\r`);
});

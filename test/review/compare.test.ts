import { describe, expect, test } from "@jest/globals";
import { compare, idOf, node } from "./nodes.ts";

const macro = (name, text) => ({ kind: "macro", name, text });
const edits = (change) => change.diffs.map(({ part, lines }) => [part, ...lines.filter((line) => /^[-+]/.test(line))]);
const lineage = (columns) => ({ columns: Object.entries(columns).map(([name, type]) => ({ name, type })) });
const incremental = { materialized: "incremental" };

describe("changes", () => {
  test("blank lines that Jinja leaves are no change, but those in a literal are", () => {
    expect(compare([node("a", "select 1")], [node("a", "\n\nselect 1  \n\n")]).changes).toEqual([]);
    const { changes } = compare([node("a", "select 'x\ny'")], [node("a", "select 'x\n\ny'")]);
    expect(changes).toMatchObject([{ effect: "data", diffs: [{ added: 1 }] }]);
  });

  test("comments and descriptions change no data, and reach nothing downstream", () => {
    const base = [node("a", "select 1"), node("b", "select 2"), node("c", "select 3", { parents: ["a", "b"] })];
    const result = compare(base, [
      node("a", "select 1 -- one"),
      node("b", "select 2", { settings: { description: "Two" } }),
    ]);
    expect(result.changes.map(({ effect }) => effect)).toEqual(["layout", "docs"]);
    expect(result.graph).toEqual([]);
  });

  test("the branches of an incremental model show once where they change alike, and apart where not", () => {
    const model = (column, filter) =>
      node("a", `select ${column}`, { settings: incremental, incremental: `select ${column}\nwhere ${filter}` });
    const edited = (column, filter) => compare([model("x", "p")], [model(column, filter)]);
    expect(edits(edited("x, y", "p").changes[0])).toEqual([["compiled", "-select x", "+select x, y"]]);
    expect(edits(edited("x", "q").changes[0])).toEqual([["incremental", "-where p", "+where q"]]);
    expect(edited("x, y", "q").changes[0].diffs.map(({ part }) => part)).toEqual(["full", "incremental"]);
    expect(edited("x", "q").risks).toEqual([]);
  });

  test("a model that does not compile on one side is compared by its source and macros on both", () => {
    const base = node("a", "{{ m() }}", { compiled: { full: "select 1" }, codeUses: [macro("m", "one")] });
    const [change] = compare([base], [{ ...base, compiled: "connection", codeUses: [macro("m", "two")] }]).changes;
    expect(change).toMatchObject({ sourceReason: "connection", via: [{ kind: "macro", name: "m" }] });
    expect(edits(change)).toEqual([["macro", "-one", "+two"]]);
  });

  test("a formatted time is no change, and hides none", () => {
    const at = (time, source = "now") =>
      node("a", source, { readsClock: true, compiled: { full: `select '${time}'` } });
    expect(compare([at("101501")], [at("101502")]).changes).toEqual([]);
    expect(compare([at("101501")], [at("091502", "an hour ago")]).changes).toMatchObject([{ sourceReason: "clock" }]);
  });

  test.each([
    ["{% if flags.FULL_REFRESH %}where d > X{% endif %}", ["branch"]],
    ["{% if a %}{% elif var('backfill', false) %}{% if b %}{% endif %} limit X{% endif %}", ["branch"]],
    ["{% set live = target.name == 'prod' %}{% if live %}limit X{% endif %}", ["branch"]],
    ["{{ 'limit X' if should_full_refresh() }}", ["branch"]],
    ["{% if target.type == 'spark' %}limit X{% endif %}", []],
    ["{% if var('a') %}{# X #}{% endif %}{% set unused = X %}", []],
  ])("an edit that compiles alike, in %s, gives %j", (jinja, reasons) => {
    const inModel = (value) => node("a", jinja.replace("X", value), { compiled: { full: "select 1" } });
    const inMacro = (value) => node("a", "select 1", { codeUses: [macro("m", jinja.replace("X", value))] });
    for (const edited of [inModel, inMacro]) {
      expect(compare([edited("1")], [edited("2")]).changes.map(({ sourceReason }) => sourceReason)).toEqual(reasons);
    }
  });

  test("a rename with a small edit is one change, and its tests are none", () => {
    const sql = (last) => `select\na,\nb,\nc,\nd\nfrom t\n${last}`;
    const unique = (model) =>
      node(`test.unique_${model}`, "{{ test_unique() }}", {
        parents: [model],
        compiled: { full: `select a from db.prod.${model}` },
        generic: { test: "unique", subject: idOf(model), column: "a" },
      });
    const { changes, risks } = compare(
      [node("old", sql("where a")), unique("old"), node("gone", "select 1")],
      ["old", "test.unique_old", "gone", node("new", sql("where b")), unique("new"), node("other", "select 2")],
    );
    expect(changes.map(({ name, status, formerName }) => [name, status, formerName])).toEqual([
      ["gone", "removed", undefined],
      ["new", "renamed", "old"],
      ["other", "added", undefined],
    ]);
    expect(risks.map(({ before, after }) => [before, after])).toEqual([
      ["db.prod.gone", undefined],
      ["db.prod.old", "db.prod.new"],
    ]);
  });

  test("texts with nothing in common are still compared", () => {
    const rows = (mark) => Array.from({ length: 6000 }, (_, index) => `${mark}${index}`).join("\n");
    const { changes } = compare([node("seed.s", rows("a"))], [node("seed.s", rows("b"))]);
    expect(changes[0].diffs).toMatchObject([{ part: "rows", added: 6000, removed: 6000 }]);
  });
});

test.each([
  [undefined, true],
  [{ kind: "syntax" }, false],
])("an untouched reader's mistake, below a base with the gap %j, is certain: %s", (gap, certain) => {
  const reader = (findings) => node("b", "select tax from a", { parents: ["a"], findings });
  const finding = { kind: "unknown-column", certain: true, cause: "No tax." };
  const { mistakes } = compare(
    [node("a", "select tax", { gap }), reader([])],
    [node("a", "select id"), reader([finding])],
  );
  expect(mistakes).toMatchObject([{ node: "b", certain }]);
});

describe("risks", () => {
  const readers = [
    node("python", "", { parents: ["a"], compiled: "connection" }),
    node("named", "select id from a where TAX > 0", { parents: ["a"] }),
    node("unnamed", "with x as (select * from a) select id, 'tax' as t from x -- tax", { parents: ["a"] }),
    node("star", "select * from a", { parents: ["a"] }),
    node("past_star", "select sum(tax) as t from star", { parents: ["star"] }),
    node("past_named", "select tax from named", { parents: ["named"] }),
    node("exposure.finance", "", { parents: ["past_star"] }),
    node("exposure.sales", "", { parents: ["unnamed"] }),
  ];

  test("a removed column names what reads it, what may, and their exposures", () => {
    const [risk, ...others] = compare(
      [node("a", "select id, tax from t"), ...readers],
      [node("a", "select id from t")],
    ).risks;
    expect(others).toEqual([]);
    expect(risk).toMatchObject({ kind: "column", node: "a", column: "tax", exposures: ["finance"] });
    expect(risk.readers.filter(({ passesOn }) => passesOn)).toMatchObject([{ name: "star" }]);
    expect(Object.fromEntries(risk.readers.map(({ name, certain }) => [name, certain]))).toEqual({
      python: false,
      named: true,
      star: true,
      past_star: true,
    });
  });

  const typed = (type) => ({ columns: [{ name: "id" }, { name: "tax", type }] });
  test.each([
    ["a cast", ["select x::int as tax"], ["select x::text as tax"], { types: { before: "integer", after: "string" } }],
    ["YAML", ["select * from t", typed("int")], ["select * from u", typed("text")], { types: { after: "text" } }],
    ["YAML beside a star", ["select * from t", typed()], ["select * from u", { columns: [{ name: "id" }] }], {}],
    ["a star that becomes a list", ["select * from t", typed()], ["select id from t", typed()], {}],
    ["a name beside the same star", ["select *, 1 as tax from t"], ["select * from t"], {}],
    [
      "TypeScript",
      ["one", { lineage: lineage({ tax: "integer" }) }],
      ["two", { lineage: lineage({ tax: "string" }) }],
      { types: { before: "integer", after: "string" } },
    ],
  ])("a column change is seen in %s", (_, before, after, expected) => {
    expect(compare([node("a", ...before)], [node("a", ...after)]).risks).toMatchObject([
      { column: "tax", ...expected },
    ]);
  });

  test.each([
    ["a list that becomes a star", ["select id, tax from t"], ["select * from t"]],
    ["letter case", ["select id, tax from t"], ["select id, TAX from t"]],
    [
      "YAML alone",
      ["select * from t", { ...typed("int"), settings: { "columns.tax": "listed" } }],
      ["select * from t"],
    ],
    ["a move to TypeScript", ["select x::text as tax"], ["two", { lineage: lineage({ tax: "string" }) }]],
  ])("no column change is claimed for %s", (_, before, after) => {
    const { changes, risks } = compare([node("a", ...before)], [node("a", ...after)]);
    expect([changes.length, risks]).toEqual([1, []]);
  });

  test("an incremental model needs a full refresh for new columns, logic or keys, and may for its parents'", () => {
    const base = ["columns", "sql", "settings", "upstream", "layout"].map((name) =>
      node(name, "select a from t", { settings: incremental, parents: name === "upstream" ? ["parent"] : [] }),
    );
    const { risks } = compare(
      [...base, node("parent", "select 1 as a")],
      [
        node("columns", "select a, b from t", { settings: incremental }),
        node("sql", "select a from u", { settings: incremental }),
        node("settings", "select a from t", { settings: { ...incremental, unique_key: "a" } }),
        node("layout", "select a\nfrom t", { settings: incremental }),
        node("parent", "select 2 as a"),
        node("fresh", "select 3 as b", { settings: incremental, parents: ["parent"] }),
      ],
    );
    expect(risks.map((risk) => [risk.node, risk.refreshReason]).sort()).toEqual(
      ["columns", "settings", "sql", "upstream"].map((name) => [name, name]),
    );
  });
});

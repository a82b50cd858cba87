import { expect, test } from "@jest/globals";
import { reviewComment, reviewView, verdictOf } from "../../../src/report/review/review.ts";
import { compare, node, reviewOf } from "../../review/nodes.ts";
import { pythonEnvironment, runPythonJson } from "../../support/python.ts";

const LIMIT = 64_800;
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** As GitHub's own parser renders it, with HTML let through. */
async function toHtml(markdown) {
  const { python } = await pythonEnvironment("test-markdown", ["cmarkgfm"]);
  const script = `import json, sys, cmarkgfm
print(json.dumps(cmarkgfm.github_flavored_markdown_to_html(json.load(sys.stdin), cmarkgfm.Options.CMARK_OPT_UNSAFE)))`;
  return runPythonJson(python, script, markdown);
}

test("a small change reads at a glance", () => {
  const base = [
    node("orders", "select\n  id,\n  tax\nfrom t"),
    node("report", "select tax from orders", { parents: ["orders"] }),
  ];
  expect(reviewView.text(reviewOf(compare(base, [node("orders", "select\n  id,\n  vat\nfrom t")])))).toMatchSnapshot();
});

test("names, SQL and messages stay text wherever they stand", async () => {
  const hostile = '</details><img src=x> @team #1 | `a` ``` [x](http://x) **b** "]:::x --> \\';
  const named = (id, sql, options = {}) => ({
    ...node(id, sql, options),
    name: hostile,
    relation: hostile + id,
    file: `${hostile}/a`,
  });
  const sql = (column) => `select "${hostile.replaceAll('"', "")}${column}"\n\`\`\`\n\r\`\`\`\`\n</details>\n@team`;
  const comparison = compare(
    [
      named("a", "select 1 as x", { settings: { [hostile]: hostile } }),
      named("gone", sql(1)),
      named("b", "select x", { parents: ["a"] }),
    ],
    [named("a", sql(2), { materialized: hostile }), "gone", named("exposure.e", "", { parents: ["a"] })],
  );
  const differences = { added: 1, removed: 1, changed: 1, columns: [{ name: hostile, changed: 1 }] };
  const columns = {
    addedColumns: [hostile],
    removedColumns: [hostile],
    key: [hostile],
    retypedColumns: [{ name: hostile, before: hostile, after: hostile }],
  };
  const review = reviewOf(comparison, {
    project: hostile,
    target: hostile,
    mistakes: [true, false].map((certain) => ({
      node: hostile,
      certain,
      cause: sql(4),
      fix: hostile,
      place: { file: hostile },
    })),
    unchecked: [{ name: hostile, reason: hostile }],
    notes: [`${hostile}\n# ${hostile}`],
    causes: [{ part: "macro", name: hostile, lines: [`+${hostile}`], added: 1, removed: 0 }],
    risks: [...comparison.risks, { kind: "adapter", text: hostile, consequence: hostile }],
    failure: { kind: "build", errors: [{ severity: "error", cause: sql(3), fix: hostile, place: { file: hostile } }] },
    build: {
      ...{ target: hostile, schema: hostile, failed: true, droppedViews: [hostile] },
      rehearsals: [{ name: hostile, kind: "model", status: "failed", startedFrom: "copy" }],
      results: [{ name: hostile, kind: "test", status: "failed" }],
      data: [differences, undefined].map((each) => ({
        name: hostile,
        rows: 1,
        productionRows: 2,
        ...columns,
        differences: each,
      })),
    },
  });
  const html = await toHtml(reviewComment(review, LIMIT));

  const tags = new Set(html.match(/(?<=<)\w+/g));
  expect([...tags].sort().join(" ")).toBe(
    "blockquote code details h3 h4 li p pre strong sub summary table tbody td th thead tr ul em"
      .split(" ")
      .sort()
      .join(" "),
  );
  expect(html.match(/<\/details>/g)).toHaveLength(html.match(/<details>/g).length);
  expect(html.replace(/<code.*?<\/code>/gs, "")).not.toMatch(/@team|#1/);
  expect(html.match(/<td><code>[^<]*\| `a`[^<]*<\/code><\/td>/g)).toHaveLength(2);
  const [, graph] = html.match(/<pre lang="mermaid"><code>(.*?)<\/code>/s);
  for (const line of graph.trim().split("\n").slice(1)) {
    expect(line).toMatch(/^ {2}(n\d+\[&quot;[\w #;.]+&quot;\]:::\w+|n\d+ --&gt; n\d+|classDef .*)$/);
  }
});

test("identical edits share a fold, and a large graph shows folders", () => {
  const models = (divisor) => many(400, (index) => node(`m${index}`, `select\n  x / ${divisor}\nfrom t${index}`));
  const marts = many(30, (index) => node(`mart${index}`, "select 1", { parents: [`m${index}`], file: "marts/x.sql" }));
  const comment = reviewComment(reviewOf(compare([...models(1), ...marts], models(2))), LIMIT);
  expect(comment.match(/<summary>.*/g)).toEqual([
    "<summary>🟡 <code>m0</code> and 399 more alike · +1\u00A0−1</summary>",
  ]);
  expect(comment).toMatch(/n0\["400 models in models"\].*n1\["30 models in marts"\].*n0 --> n1/s);
});

test.each([
  ["long lines of four-byte characters", many(40, (index) => `select '${"🙂".repeat(50_000)}' as c${index}`)],
  ["one very long diff", [many(20_000, (line) => `select ${line} union all`).join("\n")]],
  ["thousands of models", many(3000, (index) => `select ${index} as c`)],
])("the comment stays under the limit with %s, and says what it left out", (_, texts) => {
  const base = texts.map((_, index) => node(`m${index}`, "select 1 as x"));
  const review = reviewOf(
    compare(
      base,
      texts.map((text, index) => node(`m${index}`, text)),
    ),
  );
  const comment = reviewComment(review, LIMIT);
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(LIMIT);
  expect(comment.isWellFormed()).toBe(true);
  expect(comment).toMatch(/(left out|cut short)\. The job summary has more.*\n\n<sub>dbt-ts review/);
  expect(reviewView.text(review)).not.toMatch(/left out|cut short/);
});

test("a tick needs every affected node checked, and no placeholder reaches the prose", () => {
  const python = (source) => node("a", source, { language: "python", gap: { kind: "python", reason: "it is Python" } });
  expect(reviewView.text(reviewOf(compare([python("1")], [python("2")])))).toMatch(
    /^### ❔ 1 model changes · 1 not checked\n/,
  );
  const gone = node("a", "select 1", { relation: '"stand_in"."prod"."a"' });
  expect(reviewView.text(reviewOf(compare([gone], ["a"])))).toContain("dbt leaves `prod.a` behind");
});

test("the verdict tells documentation from data", () => {
  const described = node("a", "select 1", { settings: { description: "One" } });
  expect(verdictOf(reviewOf(compare([node("a", "select 1")], [described])))).toBe(
    "1 model changes · no effect on data",
  );
});

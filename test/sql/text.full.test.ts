import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { lit, sql } from "../../src/index.ts";
import { foldName, identifier, unquoted } from "../../src/sql/names.ts";
import { stringLiteral } from "../../src/sql/string-literal.ts";
import { duckdb } from "../../src/warehouses/duckdb/dialect.ts";
import { postgres } from "../../src/warehouses/postgres/dialect.ts";
import { snowflake } from "../../src/warehouses/snowflake/dialect.ts";
import { evaluateModel, print } from "./conformance/compile.ts";
import { duckdbEngine } from "./conformance/engines/duckdb.ts";
import { render } from "./conformance/render.ts";

const PIECES = [
  "'",
  '"',
  "\\",
  "{",
  "}",
  "%",
  "#",
  "{{",
  "{%-",
  "\n",
  "\r",
  "\t",
  "\u0001",
  " ",
  "-",
  ";",
  "n",
  "1",
  "é",
  "🙂",
  "\u2028",
];

test("any text comes back from Jinja and DuckDB byte for byte, as a literal, in raw SQL and as a name", async () => {
  const pieces = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 });
  const texts = fc.sample(pieces, { seed: 7, numRuns: 300 }).map((parts) => parts.join(""));
  const templates = texts.map((text) => {
    const raw = [`'${text.replaceAll("'", "''").replaceAll("\\", "/")}'`];
    const build = ({ t }) =>
      t
        .select(() => ({ [`x${text}`]: lit(text), raw: sql("string")(Object.assign(raw, { raw })) }))
        .distinct()
        .limit(1)
        .distinct();
    return {
      text: print(evaluateModel({ t: { columns: { id: "integer" } } }, build), duckdb).sql,
      adapterType: "duckdb",
    };
  });
  const answers = await duckdbEngine("2.0").run([], await render(templates, { t: "(select 1 as id)" }));
  expect(answers.map((answer) => answer.error ?? [answer.columns[0].name, ...answer.rows[0]])).toEqual(
    texts.map((text) => [`x${text}`, text, text.replaceAll("\\", "/")]),
  );
});

test.each([
  ["it's", "'it''s'", "'it''s'"],
  ["C:\\new", "'C:\\new'", "'C:\\\\new'"],
  ["a\nb", "e'a\\nb'", "'a\\nb'"],
  // dbt's sqlparse would not see the end of these literals if the backslash stood before the quote.
  ["C:\\", "e'C:\\134'", "'C:\\134'"],
  ["\\';", "e'\\134'';'", "'\\134'';'"],
])("%j as a literal", (text, onPostgres, onSnowflake) => {
  expect([postgres, snowflake].map((dialect) => stringLiteral(text, dialect).text)).toEqual([onPostgres, onSnowflake]);
});

test.each([
  ["id", false, ["id", "id", "id"]],
  ["orderId", false, ["orderId", "orderId", "orderId"]],
  ["Order", false, ['"Order"', '"order"', '"ORDER"']],
  ["user id", false, ['"user id"', '"user id"', '"USER ID"']],
  ["Émile", false, ['"Émile"', '"Émile"', '"ÉMILE"']],
  ["id", true, ["id", "id", '"id"']],
  ["ID", true, ["ID", '"ID"', "ID"]],
  ['a"b', true, ['"a""b"', '"a""b"', '"a""b"']],
])("the name %j, quoted in YAML: %s", (warehouseName, quoted, expected) => {
  expect([duckdb, postgres, snowflake].map((dialect) => identifier({ warehouseName, quoted }, dialect))).toEqual(
    expected,
  );
});

test("names fold as the warehouse stores them", () => {
  expect([duckdb, postgres, snowflake].map((dialect) => foldName("orderId", dialect))).toEqual([
    "orderId",
    "orderid",
    "ORDERID",
  ]);
});

test("every keyword of DuckDB works as a column's name", async () => {
  const engine = duckdbEngine("2.0");
  const [keywords] = await engine.run([], ["select keyword_name from duckdb_keywords()"]);
  const queries = keywords.rows.map(([word]) => {
    const name = identifier(unquoted(word), duckdb);
    return `with t as (select 7 as ${name}) select ${name}, t.${name} + ${name} - 1 as ${name} from t where ${name} not in (1) group by ${name}`;
  });
  const answers = await engine.run([], queries);
  expect(queries.filter((_, index) => String(answers[index].rows) !== "7,13")).toEqual([]);
});

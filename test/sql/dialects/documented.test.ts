// Snowflake and Redshift cannot be run here. These pin the SQL at each place where their documentation departs from Postgres.
import { describe, expect, test } from "@jest/globals";
import { array, dateDiff, greatest, lit, now } from "../../../src/index.ts";
import { redshift } from "../../../src/warehouses/redshift/dialect.ts";
import { snowflake } from "../../../src/warehouses/snowflake/dialect.ts";
import { evaluateModel, print } from "../conformance/compile.ts";

const TABLES = {
  t: {
    columns: {
      i: "integer",
      j: "integer",
      d: "decimal(38,2)",
      e: "decimal(20,8)",
      s: "string",
      b: "boolean",
      day: "date",
      tz: "timestamptz",
      doc: "json",
      tags: "string[]",
    },
  },
};

const printed = (dialect, build) =>
  print(
    evaluateModel(TABLES, ({ t }) => build(t)),
    dialect,
  );
const flat = (text) =>
  text
    .replace(/\(\n */g, "(")
    .replace(/\n *\)/g, ")")
    .replace(/\s+/g, " ");
const columnSql = (dialect, step, column) =>
  /^select (.*) as x from/.exec(flat(printed(dialect, (t) => t[step]((r) => ({ x: column(r) }))).sql))[1];

describe("Redshift", () => {
  test.each([
    ["a backslash escapes in every literal", () => lit("a\\b").length(), "length('a\\\\b')"],
    ["varchar and text cut at 256 bytes", (r) => r.i.cast("string"), "cast(i as varchar(65535))"],
    ["a wide quotient loses its scale", (r) => r.d.div(r.d), "cast(d as double precision) / nullif(d, 0)"],
    ["a backslash is plain in a class", (r) => r.s.regexpLike(/.[\d\-.]/), "s ~ '[^\\n][0-9.-]'"],
    ["mod takes no integer with a decimal", (r) => r.d.mod(r.i), "mod(d, nullif(cast(i as numeric(38, 2)), 0))"],
    ["is distinct from is unsupported", (r) => r.i.isDistinctFrom(r.j), "coalesce(i <> j, (i is null) <> (j is null))"],
    ["add_months keeps month ends", (r) => r.day.add(1, "month"), "cast(dateadd('month', 1, day) as date)"],
    ["current_timestamp is for the leader node", () => now(), "cast(getdate() as timestamptz)"],
    [
      "a boolean does not cast to text",
      (r) => r.b.cast("string").length(),
      "length(case when b then cast('true' as varchar(65535)) when not b then 'false' end)",
    ],
    ["try_cast takes no blank text", (r) => r.s.tryCast("date"), "try_cast(nullif(trim(s), '') as date)"],
    [
      "an ordered window needs a frame",
      (r) => r.i.sum().over({ orderBy: [r.j] }),
      "sum(i) over (order by j nulls last rows between unbounded preceding and current row)",
    ],
    ["arrays count from 0", (r) => r.tags.at(1), "cast(tags[0] as varchar(65535))"],
  ])("%s", (_, column, expected) => expect(columnSql(redshift, "select", column)).toBe(expected));

  test.each([
    ["avg of integers is an integer", (r) => r.i.avg(), "avg(cast(i as double precision))"],
    [
      "avg of decimals keeps their scale",
      (r) => r.d.avg(),
      "cast(sum(d) * 100 as double precision) / (nullif(count(d), 0) * 100)",
    ],
    [
      "listagg drops empty strings",
      (r) => r.s.stringAgg(", "),
      "substring(listagg(', ' || s) within group (order by s nulls last), 3)",
    ],
  ])("%s", (_, column, expected) => expect(columnSql(redshift, "aggregate", column)).toBe(expected));

  test("sorted aggregates of one select must sort alike", () => {
    const causes = (columns) => printed(redshift, (t) => t.aggregate(columns)).diagnostics.map(({ cause }) => cause);
    expect(causes((r) => ({ a: r.i.median(), b: r.i.median().mul(2) }))).toEqual([]);
    expect(causes((r) => ({ a: r.i.median(), b: r.j.median() }))).toEqual([
      expect.stringMatching(/^median cannot be used on Redshift/),
    ]);
  });

  test("a median cannot stand beside a distinct count", () => {
    const { diagnostics } = printed(redshift, (t) => t.aggregate((r) => ({ a: r.i.median(), b: r.j.countDistinct() })));
    expect(diagnostics).toMatchObject([{ cause: expect.stringMatching(/^median cannot .* with countDistinct/) }]);
  });

  test("a path has at most five keys", () => {
    expect(columnSql(redshift, "select", (r) => r.doc.text(..."abcdef"))).toContain(
      "json_extract_path_text(json_extract_path_text(json_serialize(doc), 'a', 'b', 'c', 'd', 'e', true), 'f', true)",
    );
  });

  test("JSON's null gives an empty text, like an empty string", () => {
    const at = (document) => `json_extract_path_text(${document}, 'a', true)`;
    const [found, marked] = [at("json_serialize(doc)"), at(`replace(json_serialize(doc), '""', '"_"')`)];
    expect(columnSql(redshift, "select", (r) => r.doc.text("a"))).toBe(
      `case when octet_length(${found}) > 0 or octet_length(${marked}) > 0 then ${found} end`,
    );
  });

  test("only a column can be unnested", () => {
    const { sql } = printed(redshift, (t) => t.unnest((r) => r.s.split(","), "part").select("part"));
    expect(flat(sql)).toContain("split_to_array(s, ',') as part_array from {{ ref('t') }}) select");
    expect(flat(sql)).toContain("from t, t.part_array as each_part at each_part_index");
  });
});

describe("Snowflake", () => {
  const SMALLINT_OF_TEXT = "try_cast(case when regexp_instr(s, '^ *[+-]?[0-9]+ *$') > 0 then s end as smallint)";

  test.each([
    ["a quotient of integers has six places", (r) => r.i.div(r.j), "cast(i as double precision) / nullif(j, 0)"],
    ["division rounds", (r) => r.i.intDiv(3), "cast((i - mod(i, 3)) / 3 as integer)"],
    ["a product has at most twelve places", (r) => r.e.mul(r.e), "cast(e as numeric(38, 16)) * e"],
    ["greatest is NULL if any value is", (r) => greatest(r.i, r.j), "greatest_ignore_nulls(i, j)"],
    [
      "regexp_like is anchored, and every group captures",
      (r) => r.s.regexpLike(/(?:a|b)c/),
      "regexp_instr(s, '(a|b)c') > 0",
    ],
    [
      "groups are counted with all parentheses",
      (r) => r.s.regexpExtract(/(?:a|b)(c)/),
      "regexp_substr(s, '(a|b)(c)', 1, 1, 'e', 2)",
    ],
    ["like has no escape unless asked", (r) => r.s.like("5\\%"), "s like '5\\\\%' escape '\\134'"],
    [
      "the week's start is a parameter",
      (r) => r.day.truncate("week"),
      "dateadd('day', 1 - extract(dayofweekiso from day), day)",
    ],
    [
      "an instant keeps its offset",
      (r) => r.tz.hour(),
      "extract(hour from cast(convert_timezone('UTC', tz) as timestamp_ntz))",
    ],
    [
      "datediff counts boundaries",
      (r) => dateDiff("month", r.day, "2026-01-01"),
      "datediff('month', day, date '2026-01-01')",
    ],
    [
      "try_cast takes only text",
      (r) => r.i.tryCast("smallint"),
      "cast(case when i between -32768 and 32767 then i end as smallint)",
    ],
    [
      "an integer holds 38 digits",
      (r) => r.s.tryCast("smallint"),
      `case when ${SMALLINT_OF_TEXT} between -32768 and 32767 then ${SMALLINT_OF_TEXT} end`,
    ],
    [
      "a quotient of decimals has twelve places at most",
      (r) => r.d.div(r.i),
      "cast(d as double precision) / nullif(i, 0)",
    ],
    [
      "the text of a double has about ten digits",
      (r) => r.doc.get("a").cast("double"),
      "coalesce(as_double(get(doc, 'a')), cast(cast(get(doc, 'a') as text) as double precision))",
    ],
    [
      "digits are read as seconds since 1970",
      (r) => r.s.tryCast("date"),
      "try_cast(regexp_replace(s, '^ *[+-]?[0-9]+ *$', '\\\\0 is no date') as date)",
    ],
    ["the text of a date follows a parameter", (r) => r.day.cast("string"), "to_char(day, 'YYYY-MM-DD')"],
    [
      "in a format, only two quotes in a row are a quote",
      (r) => r.day.format('%Y"a%%\\b'),
      `to_char(cast(day as timestamp_ntz), 'YYYY"""a%\\\\b"')`,
    ],
    ["get fails past the end of a structured array", (r) => r.tags.at(1), "cast(get(cast(tags as array), 0) as text)"],
    [
      "a cast to array converts no element",
      (r) => r.s.split(",").cast("integer[]"),
      "transform(split(s, ','), each_item -> cast(cast(each_item as text) as integer))",
    ],
  ])("%s", (_, column, expected) => expect(columnSql(snowflake, "select", column)).toBe(expected));

  test("instants of two kinds cannot share a union", () => {
    const { sql } = printed(snowflake, (t) => t.select("tz").unionAll(t.select(() => ({ tz: now() }))));
    expect(flat(sql)).toMatch(
      /cast\(tz as timestamp_tz\) as tz .* union all select cast\(current_timestamp as timestamp_tz\)/,
    );
  });

  test.each([
    ["over", (t, n) => t.select((r) => ({ x: r.i.sum().over({ orderBy: [r.j], rows: [n ? -1001 : -1000, 0] }) }))],
    ["antiJoin", (t, n) => t.antiJoin(t, (a, b) => (n ? a.i.sub(b.i).gt(1) : a.i.gt(b.i.add(1))))],
  ])("refuses the %s that it has no plan for", (operation, build) => {
    expect(printed(snowflake, (t) => build(t, false)).diagnostics).toEqual([]);
    expect(printed(snowflake, (t) => build(t, true)).diagnostics).toMatchObject([
      { cause: expect.stringContaining(`${operation} cannot be used on Snowflake`) },
    ]);
  });

  test("flatten skips an element that is NULL", () => {
    const { sql } = printed(snowflake, (t) => t.unnest((r) => array(r.doc.get("a")), "part").select("part"));
    expect(flat(sql)).toContain("select get(each_part.value, 0) as part");
    expect(flat(sql)).toContain("transform(array_construct(get(t.doc, 'a')), each_item -> array_construct(each_item))");
  });

  test("listagg of nothing is an empty string", () => {
    expect(columnSql(snowflake, "aggregate", (r) => r.s.stringAgg(","))).toBe(
      "case when count(s) > 0 then listagg(s, ',') within group (order by s nulls last) end",
    );
  });
});

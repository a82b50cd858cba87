// Postgres's own plans, on a table that is large enough for an index to pay.
import { beforeAll, expect, test } from "@jest/globals";
import { dbt, now, sql, timestamp } from "../../src/index.ts";
import { postgres } from "../../src/warehouses/postgres/dialect.ts";
import { evaluateModel, print } from "./conformance/compile.ts";
import { runOnPostgres } from "./conformance/engines/postgres.ts";
import { render } from "./conformance/render.ts";

const TABLES = {
  events: { columns: { id: "integer", seen: "timestamp", day: "date", code: "string", key: "uuid" } },
  // The table has a timestamp there.
  misdeclared: { columns: { seen: "date" } },
  // And a bigint here.
  wide: { columns: { id: "integer" } },
};
const SETUP = `
  create table events as
    select i as id, timestamp '2020-01-01' + i * interval '1 hour' as seen, date '2020-01-01' + i / 24 as day,
      md5(cast(i as text)) as code, cast(md5(cast(i as text)) as uuid) as key, repeat('x', 200) as filler
    from generate_series(1, 20000) as i;
  create table loaded as select * from events where id < 19990;
  create table wide as select cast(id as bigint) from (values (1), (5000000000)) as ids (id);
  create index on events (id); create index on events (seen); create index on events (day); create index on events (code);
  analyze;`;

const newer =
  (column) =>
  (tables, { existing }) =>
    tables.events.newerThan(existing, column);
const filter = (test) => (tables) => tables.events.filter(test);
const nullSafe = (key) => (tables) =>
  tables.events.leftJoin(
    tables.events,
    (a, b) => a[key].isNotDistinctFrom(b[key]),
    (a, b) => ({ a: a.id, b: b.id }),
  );
const series = (r) => ({ n: sql("integer")`generate_series(1, ${r.id})` });
const firstThree = ({ events }) => events.filter((r) => r.id.lte(3));

const INDEXED = {
  "newerThan on a timestamp": newer("seen"),
  "newerThan on an integer": newer("id"),
  "a timestamp against now()": filter((r) => r.seen.gte(now().sub(1, "day"))),
  "a date against a timestamp": filter((r) => r.day.gte(timestamp("2022-04-10 12:00"))),
  "a date against now()": filter((r) => now().lt(r.day)),
  "the greatest rows": ({ events }) => events.orderBy((r) => [r.seen.desc()]).limit(10),
  "isIn a list var": filter((r) => r.code.isIn(dbt.var("codes", "string[]"))),
};
const HASHED = { "an integer": nullSafe("id"), "a text": nullSafe("code"), "a uuid": nullSafe("key") };
const COUNTED = {
  "a set that nothing reads": [(t) => firstThree(t).mutate(series).select("id"), 6],
  "a declared function that gives a set": [
    (t) =>
      firstThree(t)
        .mutate((r) => ({ n: sql.function("generate_series", ["integer", "integer"], "integer")(1, r.id) }))
        .select("id"),
    6,
  ],
  "a set, then another": [
    (t) =>
      firstThree(t)
        .mutate(series)
        .mutate((r) => ({ m: series(r).n })),
    14,
  ],
  "a set after a limit": [
    (t) =>
      firstThree(t)
        .orderBy((r) => [r.id])
        .limit(2)
        .mutate(series),
    3,
  ],
  "a set, then groups": [
    (t) =>
      firstThree(t)
        .mutate(series)
        .groupBy("id")
        .aggregate((r) => ({ n: r.id.count() }))
        .filter((r) => r.n.gt(1)),
    2,
  ],
  "newerThan on a bigint that is declared as an integer": [
    ({ wide }, { existing }) => wide.newerThan(existing, "id"),
    1,
  ],
  "intDiv of its sum": [
    ({ wide }) => wide.aggregate((r) => ({ n: r.id.sum().intDiv(2) })).filter((r) => r.n.eq(2500000000)),
    1,
  ],
  "a cast that the declared type makes look needless": [
    ({ misdeclared }) => misdeclared.select((r) => ({ day: r.seen.cast("date") })).distinct(),
    834,
  ],
};

const answers = new Map();
beforeAll(async () => {
  const explained = [...Object.values(INDEXED), ...Object.values(HASHED)];
  const builds = [...explained, ...Object.values(COUNTED).map(([build]) => build)];
  const templates = builds.map((build) => ({
    text: print(evaluateModel(TABLES, build), postgres).sql,
    adapterType: "postgres",
    existing: "loaded",
  }));
  const queries = (
    await render(templates, { events: "public.events", misdeclared: "public.events", wide: "public.wide" })
  ).map((query, index) => (index < explained.length ? `explain ${query}` : query));
  for (const [index, answer] of (await runOnPostgres([], queries, SETUP)).entries()) answers.set(builds[index], answer);
});

function rowsOf(build) {
  const { error, rows } = answers.get(build);
  expect(error).toBeUndefined();
  return rows;
}

test.each(Object.entries(INDEXED))("%s uses the index", (_, build) => {
  const plan = rowsOf(build).join("\n");
  expect(plan).toMatch(/Index.* events_/);
  expect(plan).not.toContain("Seq Scan on events");
});

test.each(Object.entries(HASHED))("a join on isNotDistinctFrom of %s does not try every pair", (_, build) => {
  expect(rowsOf(build).join("\n")).toMatch(/(Hash|Merge) (Left|Right) Join/);
});

test.each(Object.entries(COUNTED))("%s gives the right number of rows", (_, [build, count]) => {
  expect(rowsOf(build)).toHaveLength(count);
});

// Generated models meet one change each. Wherever the rules call a reader unaffected, DuckDB must give it the same rows.
import { expect, test } from "@jest/globals";
import { columnKey } from "../../src/staleness/reads/table-names.ts";
import { markOf, withColumnsChanged } from "../../src/staleness/versions.ts";
import { dbtEnvironment, runPythonJson } from "../support/python.ts";
import { read, sourceId } from "./manifests.ts";
import { choices, NAMES, randomQuery } from "./random-sql.ts";

const MUTATIONS = Number(process.env.FUZZ_RUNS ?? 600);

/** For each script, a hash of the last statement's names, types and rows. `failed` where it fails, and null where one before it does. */
const RUN = `
import duckdb, hashlib, json, sys
request = json.load(sys.stdin)
connection = duckdb.connect(config={"threads": 1})
connection.execute(request["setup"])
def run(statements):
    connection.execute("begin")
    try:
        for sql in statements:
            connection.execute(sql)
        result = [[column[:2] for column in connection.description], sorted(map(repr, connection.fetchall()))]
        return hashlib.md5(repr(result).encode()).hexdigest()
    except duckdb.Error:
        return "failed" if sql is statements[-1] else None
    finally:
        connection.execute("rollback")
print(json.dumps([[run(script) for script in pair] for pair in request["pairs"]]))`;

const ONE = { sql: '"db"."raw"."one"', columns: ["a", "b", "c", "d"] };
const TWO = { sql: '"db"."raw"."two"', columns: ["a", "e", "f"] };
const PARENT = '"db"."marts"."parent"';

function filled({ sql, columns }) {
  const values = columns.map((name) => `nullif(hash(n, '${name}${sql.length}') % 5, 4)::int as ${name}`);
  return `create table ${sql} as select ${values} from range(14) numbers (n)`;
}
const SETUP = [
  "attach ':memory:' as db",
  "create schema db.raw",
  "create schema db.marts",
  filled(ONE),
  filled(TWO),
].join(";");

const sources = "{{ source('raw', 'one') }} {{ source('raw', 'two') }}";
const { readsOf } = read({
  adapter: "duckdb",
  nodes: { parent: sources, child: "{{ ref('parent') }} {{ source('raw', 'two') }}" },
});

/** One part of the parent's SQL is drawn anew. */
function ofCode(seed: number) {
  const { keys, pick } = choices(seed);
  const parent = randomQuery(pick, "parent", ONE, TWO);
  const changed = randomQuery(choices(seed, pick("mutation", [...keys])).pick, "parent", ONE, TWO);
  const child = randomQuery(pick, "child", { ...parent, sql: PARENT }, TWO);
  const [before, after, reader] = [
    readsOf("parent", parent.sql),
    readsOf("parent", changed.sql),
    readsOf("child", child.sql),
  ];
  const taken = reader.inputs.get("model.shop.parent").read;
  const old = { rows: "first build" };
  const version = after.unseen ? undefined : withColumnsChanged(old, before.shape, after.shape, "second build");
  return {
    isChange: parent.sql !== changed.sql,
    isUnaffected: !reader.unseen && version !== undefined && markOf(version, taken) === markOf(old, taken),
    scripts: [parent, changed].map(({ sql }) => [`create table ${PARENT} as ${sql}`, child.sql]),
  };
}

/** One column of a source changes its values or its type, comes or goes. */
function ofSource(seed: number) {
  const { pick } = choices(seed);
  const { sql } = randomQuery(pick, "parent", ONE, TWO);
  const column = pick("column", NAMES);
  const alter = `alter table ${ONE.sql}`;
  const changes = [
    `update ${ONE.sql} set ${column} = 3 - ${column}`,
    `${alter} drop ${column}`,
    `${alter} alter ${column} type double`,
  ];
  const change = ONE.columns.includes(column) ? pick("change", changes) : `${alter} add ${column} int default 2`;
  const reader = readsOf("parent", sql);
  const { columns } = reader.inputs.get(sourceId("one")).read;
  return {
    isChange: true,
    isUnaffected: !reader.unseen && columns !== undefined && !columns.includes(columnKey(column)),
    scripts: [[sql], [change, sql]],
  };
}

test.each([
  ["a parent's code", ofCode],
  ["a source's column", ofSource],
])("a reader that a change to %s is said to leave alone comes out the same", async (_, mutate) => {
  const mutations = [];
  for (let seed = 0; mutations.length < MUTATIONS / 2; seed += 1) {
    const mutation = mutate(seed);
    if (mutation.isChange) mutations.push(mutation);
  }
  const spared = mutations.filter(({ isUnaffected }) => isUnaffected);
  // Some of the others are run too, to show that the comparison can fail.
  const built = mutations.filter(({ isUnaffected }) => !isUnaffected).slice(0, 40);
  const pairs = [...spared, ...built].map(({ scripts }) => scripts);
  const results = runPythonJson((await dbtEnvironment()).python, RUN, { setup: SETUP, pairs });
  // A reader that failed has no record, and a parent that fails keeps its reader from being reached.
  const differs = ([before, after]) => before !== null && before !== "failed" && after !== null && before !== after;

  const suspects = spared.filter((_, at) => differs(results[at]));
  expect(suspects.map(({ scripts }) => scripts)).toEqual([]);
  const compared = results
    .slice(0, spared.length)
    .filter((pair) => !pair.includes(null) && pair[0] !== "failed").length;
  if (process.env.FUZZ_RUNS)
    process.stderr.write(`${mutations.length} mutations, ${spared.length} spared, ${compared} compared\n`);
  expect(compared).toBeGreaterThan(MUTATIONS / 100);
  expect(results.slice(spared.length).filter(differs).length).toBeGreaterThan(5);
});

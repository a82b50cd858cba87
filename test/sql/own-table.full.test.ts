// Neither warehouse runs here, so Python's Jinja2 renders these models with stand-ins for dbt's look-ups.
import { beforeAll, expect, test } from "@jest/globals";
import { now } from "../../src/index.ts";
import { printModel } from "../../src/sql/print-model.ts";
import { bigquery } from "../../src/warehouses/bigquery/dialect.ts";
import { ADAPTER_TYPES } from "../../src/warehouses/registry.ts";
import { snowflake } from "../../src/warehouses/snowflake/dialect.ts";
import { dbtEnvironment, runPythonJson } from "../support/python.ts";
import { evaluateModel } from "./conformance/compile.ts";

const SCRIPT = `
import json, pathlib, sys
from jinja2.sandbox import SandboxedEnvironment

def render(text, command, this):
    asked = []
    def run_query(sql):
        asked.append(sql)
        return [['TIMESTAMP "2026-02-01 00:00:00+00"']]
    columns = [{"name": "SEEN", "dtype": "TIMESTAMP_LTZ"}, {"name": "LOADED", "dtype": "TIMESTAMP_TZ"}]
    sql = SandboxedEnvironment().from_string(text).render(
        ref=str, this=this, execute=True, flags={"WHICH": command}, is_incremental=lambda: True, run_query=run_query,
        config=lambda **_: "", adapter={"get_columns_in_relation": lambda _: columns})
    return {"sql": " ".join(sql.split()), "asked": asked}

table = pathlib.PurePath("own")
runs = {"build": ("build", table), "compile": ("compile", table), "unit": ("build", "__dbt__cte__own")}
print(json.dumps([{name: render(text, *run) for name, run in runs.items()} for text in json.load(sys.stdin)]))
`;

const INCREMENTAL = [["materialized", { kind: "constant", value: "incremental" }]];
const sqlOf = (dialect, build) =>
  printModel(
    { ...evaluateModel({ visits: { columns: { seen: "timestamptz" } } }, build), config: INCREMENTAL, inputs: [] },
    { dialects: [dialect], adapterTypes: ADAPTER_TYPES },
  ).sql;

type Runs = Record<string, { sql: string; asked: string[] }>;
let marked: Runs;
let instants: Runs;
beforeAll(async () => {
  [marked, instants] = await runPythonJson((await dbtEnvironment()).python, SCRIPT, [
    sqlOf(bigquery, ({ visits }, { existing }) => visits.newerThan(existing, "seen")),
    sqlOf(snowflake, ({ visits }) => visits.select((v) => ({ seen: v.seen.truncate("day"), loaded: now() }))),
  ]);
});

test("on BigQuery, newerThan compares with a constant in a build, so that partitions are skipped", () => {
  expect(marked.build.asked).toEqual(["select format('%T', (select max(seen) from own as existing))"]);
  expect(marked.build.sql).toContain('seen > coalesce( cast(TIMESTAMP "2026-02-01 00:00:00+00" as timestamp),');
  expect(marked.build.sql).not.toContain("max(");
});

test.each(["compile", "unit"])("a %s run asks nothing", (run) => {
  expect(marked[run].asked).toEqual([]);
  expect(marked[run].sql).toMatch(/cast\(\(select max\(seen\) from \w*own as existing\) as timestamp\)/);
  expect(instants[run].sql).not.toContain("LTZ");
});

test("on Snowflake, an incremental run gives each instant the type that the table has", () => {
  expect(instants.build.sql).toMatch(
    /as TIMESTAMP_LTZ ?\) as seen, cast\( ?current_timestamp as timestamp_tz ?\) as loaded/,
  );
});

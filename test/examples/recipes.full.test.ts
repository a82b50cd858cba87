import { createHash } from "node:crypto";
import { beforeAll, expect, test } from "@jest/globals";
import { expectExit, runCli } from "../support/cli.ts";
import { copyExample } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";

const project = copyExample("recipes");
const warehouse = duckdbWarehouse(project.path("recipes.duckdb"));
const run = async (...words) => expectExit(await runCli(words, { cwd: project.dir }));
const rowsOf = async (query) => (await warehouse.query(query)).map(Object.values);
const md5 = (text) => createHash("md5").update(text).digest("hex");

beforeAll(() => run("build"));

test("the committed SQL is what the models give", async () => {
  expectExit(await runCli(["precompile", "--check"], { cwd: copyExample("recipes").dir }));
});

test("the latest row for each key", async () => {
  expect(await rowsOf("from current_customers order by 1")).toEqual([
    [1, "ada@example.com", "team", "2026-02-10 14:30:00"],
    [2, "bo@example.net", "free", "2026-03-01 10:00:00"],
    [3, "cy@example.com", null, "2026-02-14 12:00:00"],
  ]);
});

test("a session outlasts midnight and a pause of 30 minutes, but not one a second longer", async () => {
  expect(await rowsOf("from sessions order by 1, 2")).toEqual([
    [1, 1, "2026-03-01 09:00:00", 40, 3],
    [1, 2, "2026-03-01 10:10:01", 0, 1],
    [2, 1, "2026-03-01 23:50:00", 15, 2],
    [2, 2, "2026-03-05 18:00:00", 0, 1],
  ]);
});

test("cohort retention", async () => {
  expect(await rowsOf("from cohort_retention order by 1, 2")).toEqual([
    ["2026-01-01", 0, 2, 1],
    ["2026-01-01", 1, 1, 0.5],
    ["2026-01-01", 2, 2, 1],
    ["2026-02-01", 0, 1, 1],
  ]);
});

test("a pivot", async () => {
  expect(await warehouse.query("from payments_by_method order by 1")).toEqual([
    { customer_id: 1, card_amount: "32.25", transfer_amount: "15.00", voucher_amount: "5.00" },
    { customer_id: 2, card_amount: "8.00", transfer_amount: "35.50", voucher_amount: "0.00" },
    { customer_id: 3, card_amount: "40.00", transfer_amount: "0.00", voucher_amount: "0.00" },
  ]);
});

test("a date spine has every day from the first payment to the last", async () => {
  const days = await rowsOf("from daily_revenue order by 1");
  expect(days).toHaveLength(27 + 28 + 4);
  expect([days[0], days[1], days[27], days[32], days[33], days.at(-1)]).toEqual([
    ["2026-01-05", "20.00", "20.00"],
    ["2026-01-06", "0.00", "20.00"],
    ["2026-02-01", "17.25", "52.75"],
    ["2026-02-06", "0.00", "92.75"],
    ["2026-02-07", "0.00", "57.25"],
    ["2026-03-04", "15.00", "23.00"],
  ]);
});

test("JSON extraction", async () => {
  expect(await rowsOf("from checkout_items order by 1, 2")).toEqual([
    [3, 1, "SPRING", "sencha", 2],
    [3, 2, "SPRING", "pot", 1],
    [6, 1, null, "assam", 4],
  ]);
});

test("a surrogate key from a macro", async () => {
  expect(await rowsOf("from plan_periods where customer_id <> 2 order by valid_from")).toEqual([
    [md5("1|free|2026-01-02 09:00:00"), 1, "free", "2026-01-02 09:00:00", "2026-02-10 14:30:00"],
    [md5("1|team|2026-02-10 14:30:00"), 1, "team", "2026-02-10 14:30:00", null],
    [md5("3|<null>|2026-02-14 12:00:00"), 3, null, "2026-02-14 12:00:00", null],
  ]);
});

test("an incremental run with a new and a late event equals a full refresh", async () => {
  await warehouse.query(
    `insert into events values
      (8, 1, '2026-03-06 08:00:00', '{"page": {"path": "/new"}}'),
      (9, 3, '2026-03-03 08:00:00', '{"page": {"path": "/late"}}')`,
  );
  await run("run", "--select", "page_views");
  expect(project.read("target/compiled/recipes/models/page_views.sql")).toContain("max(occurred_at)");
  const incremental = await rowsOf("from page_views order by 1");
  expect(incremental.map(([id]) => id)).toEqual([1, 2, 4, 5, 7, 8, 9]);

  await run("run", "--select", "page_views", "--full-refresh");
  expect(await rowsOf("from page_views order by 1")).toEqual(incremental);
});

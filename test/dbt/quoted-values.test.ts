import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { hideValues } from "../../src/dbt/quoted-values/hide-values.ts";
import { filterLog } from "../../src/dbt/quoted-values/log-filter.ts";
import { valueFilterFor } from "../../src/dbt/quoted-values/value-filter.ts";
import { loadProject } from "../../src/project/load-project.ts";
import { createProject } from "../support/project.ts";

const NAMES = new Set(["analytics", "orders", "note", "email", "id", "shop", "models"]);
const hide = (message: string) => hideValues(message, NAMES);

test.each([
  ['invalid input syntax for type integer: "ada@example.com"', 'invalid input syntax for type integer: "***"'],
  ['invalid input syntax for type date: "not "valid" here"', 'invalid input syntax for type date: "***"'],
  ['invalid input syntax for type date: "first line\nlast line"', 'invalid input syntax for type date: "***"'],
  ["DETAIL:  Key (email)=(no (such) user) already exists.", "DETAIL:  Key (email)=(***) already exists."],
  ["DETAIL:  Failing row contains (7, null, active).", "DETAIL:  Failing row contains (***)."],
  ["Could not convert string 'O'Brien' to INT32", "Could not convert string '***' to INT32"],
  ["Overflow in multiplication of INT32 (52000 * 91000.5)!", "Overflow in multiplication of INT32 (*** * ***)!"],
  [
    "100038 (22018): Numeric value '555 0100' is not recognized",
    "100038 (22018): Numeric value '***' is not recognized",
  ],
  ['Duplicate row detected Row Values: [1, "open"]', "Duplicate row detected Row Values: ***"],
  ["Bad int64 value: user@host", "Bad int64 value: ***"],
  ["Invalid date: Ada Quill 1990-02-31", "Invalid date: ***"],
  ["Invalid date: active", "Invalid date: ***"],
  ["Invalid Input Error: denied", "Invalid Input Error: ***"],
  ["Database Error\n  expired\nCONTEXT:  line 3 at RAISE", "Database Error\n  ***\nCONTEXT:  ***"],
  ["user Ünal 王 is not allowed", "user *** is not allowed"],
  ['column "amuont" of relation "orders" does not exist', 'column "***" of relation "orders" does not exist'],
])("%j loses its values", (message, hidden) => {
  expect(hide(message)).toBe(hidden);
});

test.each([
  'null value in column "note" of relation "orders__dbt_tmp" violates not-null constraint',
  'relation "analytics.orders" does not exist\nLINE 12: select note::int from "analytics"."orders"',
  "value too long for type character varying(3)",
  "division by zero",
  'syntax error at or near ")"',
  "server closed the connection unexpectedly\nThis probably means the server terminated abnormally",
  "[CAST_OVERFLOW] The value can't be cast. SQLSTATE: 22003",
  "Unrecognized name: note at [4:12]",
  "Not found: Table analytics.orders was not found",
  "[error] [DbDriverFailed (dbt1308)]: Conversion Error\n  --> models/orders.sql:1:7",
])("%j stays as it is", (message) => {
  expect(hide(message)).toBe(message);
});

test("a value does not get out, whatever stands around it", () => {
  const around = fc.array(
    fc.constantFrom('"', "'", "`", "\n", " ", "(", ")", "\\", "note", "12:00:00  ", "\uE000", ":"),
  );
  const property = fc.property(around, around, (before, after) => {
    const value = `${before.join("")} Quill 4111 ${after.join("")}`.replaceAll("\n", "\n  ");
    const log = `12:00:00    Database Error in model orders (models/orders.sql)\n  bad input: "${value}"\n`;
    expect(filterLog(hide)(log)).not.toMatch(/Quill|4111/);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("dbt's other lines stay, and so do its answers in the middle of an error", () => {
  const log = (
    value: string,
  ) => `12:00:00  1 of 2 ERROR creating sql table model analytics.orders ..... [ERROR in 0.03s]
12:00:00  Encountered an error:
Compilation Error in model orders (models/orders.sql)
  'frobnicate' is undefined
12:00:01  Encountered an error:
invalid literal: '${value}'
dbt-ts-answer:{"error": 17}
12:00:02  Completed with 2 errors and 0 warnings:
12:00:02    invalid literal: '${value}'
12:00:02  Failure in test orders (models/orders)
12:00:02    Got 17 results, configured to fail if != 0
12:00:02    Compilation Error in model orders (models/orders.sql)
  'frobnicate' is undefined
12:00:02  Done. PASS=1 WARN=0 ERROR=1 SKIP=0 TOTAL=2
shop.my_error
{"data": {"msg": "bad input: \\"${value}\\""}, "info": {"level": "error", "code": "Z024"}}
`;
  expect(filterLog(hide)(log("Quill"))).toBe(log("***"));
});

test.each([
  [{}, undefined, false],
  [{ GITHUB_ACTIONS: "true" }, { private: true }, false],
  [{ GITHUB_ACTIONS: "true" }, { private: false }, true],
  [{ GITHUB_ACTIONS: "true" }, undefined, true],
  [{ GITHUB_ACTIONS: "true", DBT_TS_SHOW_VALUES: "True" }, { private: false }, false],
  [{ DBT_TS_SHOW_VALUES: "false" }, undefined, true],
])("with %j and the repository %j, hiding is %s", (variables, repository, hides) => {
  const { dir, path } = createProject({ "event.json": JSON.stringify({ repository }) });
  const project = loadProject({ cwd: dir, env: { ...variables, GITHUB_EVENT_PATH: path("event.json") }, vars: {} });
  expect(valueFilterFor(project, () => {}) !== undefined).toBe(hides);
});

import { describe, expect, test } from "@jest/globals";
import { checkStateFolder } from "../../src/dbt/state-folder.ts";
import { loadProject } from "../../src/project/load-project.ts";
import { whyWaiting } from "../../src/staleness/freshness.ts";
import { settingsOf, vouchesFor } from "../../src/staleness/node-settings.ts";
import { createProject } from "../support/project.ts";

const model = (config) => ({ name: "orders", resource_type: "model", config });

test("a vouched name matches with or without its schema, and never a part of a name", () => {
  const settings = settingsOf(model({ meta: { dbt_ts: { pure_functions: ["Util.clean()", "tidy"] } } }), () => {});
  const called = ["util.clean", "shop.util.clean", "any.tidy", "clean", "other.clean", "untidy"];
  expect(called.filter((name) => vouchesFor(settings, name))).toEqual(called.slice(0, 3));
});

test("pure_functions that are no names are refused", () => {
  const causes = [];
  settingsOf(model({ meta: { dbt_ts: { pure_functions: true } } }), (_, cause) => causes.push(cause));
  expect(causes).toEqual(["orders: meta.dbt_ts.pure_functions is true."]);
});

test.each([
  [{ count: 4, period: "hour" }, true, "its build_after of 4 hours has not passed"],
  [{ count: 2, period: "hour" }, false, undefined],
  [{ count: 2, period: "hour", updates_on: "all" }, false, "its build_after waits for new data in all of its parents"],
  [{ count: 2, period: "hour", updates_on: "all" }, true, undefined],
  [undefined, false, undefined],
])("three hours after a build, with build_after %j", (build_after, fromAllParents, reason) => {
  const times = { builtAt: new Date("2026-01-01T00:00Z"), now: new Date("2026-01-01T03:00Z") };
  expect(whyWaiting(model({ freshness: { build_after } }), { ...times, fromAllParents })).toBe(reason);
});

describe("state in the target folder", () => {
  const selectors = [
    { name: "changed", definition: { method: "state", value: "modified" } },
    { name: "deploy", definition: { union: [{ method: "selector", value: "changed" }] } },
    { name: "hourly", definition: "tag:hourly" },
  ];
  const { dir } = createProject({ "selectors.yml": JSON.stringify({ selectors }) });
  const problems = (line, env = {}) => checkStateFolder(loadProject({ cwd: dir, vars: {}, env }), line.split(" "));

  test.each([
    "build -s state:modified --state target",
    "ls -s tag:a,state:new+ --state=./target/",
    "run --exclude 1+state:unmodified --state out --target-path out",
    "build --selector deploy --state target",
  ])("is refused for %s", (line) => expect(problems(line)).toHaveLength(1));

  test("is refused from the environment", () => {
    expect(problems("build -s state:modified", { DBT_STATE: "target" })).toHaveLength(1);
  });

  test.each([
    "build -s result:error --state target",
    "build -s state:modified --state last",
    "build -s state:modified --state target --no-write-json",
    "build -s tag:real_estate:north --state target",
    "build --selector hourly --state target",
  ])("is allowed for %s", (line) => expect(problems(line)).toEqual([]));
});

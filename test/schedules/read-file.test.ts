import { expect, test } from "@jest/globals";
import Ajv from "ajv";
import { parse } from "yaml";
import { varsFlag } from "../../src/dbt/vars.ts";
import { loadProject } from "../../src/project/load-project.ts";
import { schedulesJsonSchema } from "../../src/schedules/json-schema.ts";
import { readSchedules } from "../../src/schedules/read-file.ts";
import { createProject } from "../support/project.ts";

const WHOLE = `schedules:
  - name: hourly
    cron: "7  * * * *"
    selector: hourly
    target: dev
    target_schema: analytics
    timezone: Europe/Berlin
    max_skip: 1d12h
    on_push: true
    require_freshness: true
    retries: 2
    vars: {rate: 2}
  - name: weekly
    cron: "@weekly"
    select: [tag:a, +b]
    exclude: c
    full_refresh: true
    paused: true
    targets: [dev, prod]
    target_schema: {prod: finance}
pipelines:
  - name: shop
    loads: [shop.orders]
    workflow: load.yml
    inputs: {days: 3}
  - name: crm
    loads: crm
    run: ./load.sh
    targets: prod
    timeout: 90s
`;

function read(text, file = "schedules.yml") {
  const { dir } = createProject({
    [file]: text,
    "selectors.yml": "selectors:\n  - {name: hourly, definition: 'tag:hourly'}\n",
  });
  return readSchedules(loadProject({ cwd: dir, env: {}, vars: {} }));
}

function faults(text, file) {
  try {
    read(text, file);
  } catch ({ diagnostics }) {
    return diagnostics.map(({ place, cause, fix }) => `${place?.line}: ${cause} ${fix}`);
  }
  throw new Error("The file was accepted.");
}

test.each([
  ["as it is", WHOLE],
  ["as Windows saves it", `\uFEFF${WHOLE.replaceAll("\n", "\r\n")}`],
])("every key is read, %s", (_name, text) => {
  expect(read(text)).toMatchObject({
    schedules: [
      {
        place: { line: 2 },
        cron: { fields: "7 * * * *", timezone: "Europe/Berlin" },
        selection: ["--selector", "hourly"],
        target: "dev",
        targetSchema: "analytics",
        maxSkipMs: 36 * 3_600_000,
        skipsFresh: true,
        onPush: true,
        requireFreshness: true,
        retries: 2,
        vars: { rate: 2 },
      },
      {
        cron: { fields: "0 0 * * 0", timezone: "UTC" },
        selection: ["--select", "tag:a", "--select", "+b", "--exclude", "c"],
        skipsFresh: false,
        paused: true,
        targets: ["dev", "prod"],
        targetSchema: new Map([["prod", "finance"]]),
      },
    ],
    pipelines: [
      {
        loads: [{ name: "shop.orders" }],
        start: { workflow: "load.yml", inputs: { days: "3" } },
        timeoutMs: 1_800_000,
      },
      { loads: [{ name: "crm" }], start: { command: "./load.sh" }, timeoutMs: 90_000, targets: ["prod"] },
    ],
  });
});

test.each([[""], ["# nothing yet\n"], ["schedules:\npipelines:\n"]])("%j has no schedules", (text) => {
  expect(read(text)).toEqual({ schedules: [], pipelines: [] });
});

test("one run reports every fault, at its line", () => {
  const text = `schedules:
  - name: a
    cron: "0 6 * *"
    timezone: Europe/Berln
    max_skip: 7
    selecter: hourly
  - name: a
    cron: "0 0 6 * * *"
    selector: hourli
    exclude: b
    target: dav
  - cron: "0 0 30 2 *"
    retries: -1
  - {name: c, cron: "H * * * *", paused: maybe}
pipelines:
  - name: p
    loads: []
    timeout: 30 minutes
`;
  expect(faults(text)).toMatchInlineSnapshot(`
[
  "3: "0 6 * *" is not a cron: it has 4 fields, not 5. Write minute, hour, day of the month, month and weekday, such as "7 * * * *".",
  "4: "Europe/Berln" is not a time zone. Did you mean "Europe/Berlin"?",
  "5: max_skip is 7. It must be a duration such as 90s, 30m, 12h or 7d.",
  "6: "selecter" is not a known key. Did you mean "selector"?",
  "7: The name "a" is taken on line 2. Give each its own name.",
  "8: "0 0 6 * * *" is not a cron: it has 6 fields, not 5. Write minute, hour, day of the month, month and weekday, such as "7 * * * *".",
  "9: selectors.yml has no selector "hourli". Did you mean "hourly"?",
  "10: dbt would ignore exclude beside a selector. Keep either selector, or select and exclude.",
  "11: The profile "shop" has no target "dav". Did you mean "dev"?",
  "12: name has no value. It must be a name of the letters a to z, digits, hyphens and underscores.",
  "12: "0 0 30 2 *" is not a cron: that day never comes. Write minute, hour, day of the month, month and weekday, such as "7 * * * *".",
  "13: retries is -1. It must be a whole number from 0 to 10.",
  "14: paused is "maybe". It must be true or false.",
  "14: "H * * * *" is not a cron: H would pick another time on every tick. Write minute, hour, day of the month, month and weekday, such as "7 * * * *".",
  "16: A pipeline needs either run or workflow. Give it exactly one of them.",
  "17: loads is of the wrong kind. It must be text or a list of texts.",
  "18: timeout is "30 minutes". It must be a duration such as 90s, 30m, 12h or 7d.",
]
`);
});

test("broken YAML and a misnamed file are named", () => {
  expect(faults("schedules:\n  - name: a\n    cron: */5 * * * *\n")[0]).toMatch(/^3: This is not valid YAML/);
  expect(faults(WHOLE, "schedules.yaml")[0]).toContain("Rename schedules.yaml to schedules.yml.");
});

test("the JSON Schema takes the whole file, and refuses a wrong key or duration", () => {
  const isValid = new Ajv({ allowUnionTypes: true }).compile(schedulesJsonSchema());
  const texts = [WHOLE, WHOLE.replace("paused", "pause"), WHOLE.replace("90s", "90")];
  expect(texts.map((text) => isValid(parse(text)))).toEqual([true, false, false]);
});

test("a number or a flag in quotes is told to lose them", () => {
  const fixes = (text) => {
    try {
      return read(text);
    } catch ({ diagnostics }) {
      return diagnostics.map(({ fix }) => fix);
    }
  };
  expect(fixes('schedules: [{ name: a, paused: "true", retries: "2" }]')).toEqual([
    "It must be true or false, without quotes.",
    "It must be a whole number from 0 to 10, without quotes.",
  ]);
});

test("a schedule's vars reach dbt as they are spelled", () => {
  const [{ vars }] = read("schedules: [{ name: a, vars: { rate: 100.0, day: 2026-01-31 } }]").schedules;
  expect(varsFlag(vars)).toEqual(["--vars", '{"rate": 100.0, "day": 2026-01-31}']);
});

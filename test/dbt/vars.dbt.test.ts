import { expect, test } from "@jest/globals";
import { writeProfileWithSchema } from "../../src/dbt/target-schema.ts";
import { layVars, parseVars, spelledVars, varsAt, varsFlag } from "../../src/dbt/vars.ts";
import { loadProject, requireTarget } from "../../src/project/load-project.ts";
import { readYaml } from "../../src/project/yaml-file.ts";
import { postgres } from "../../src/warehouses/postgres/adapter.ts";
import { createProject, folder, tempDir } from "../support/project.ts";
import { dbtEnvironment, runPythonJson } from "../support/python.ts";

const WRITTEN = [
  "{tiers: {100: gold, 10: silver}, codes: {'20': a, \"3\": b}, keys: {on: 1, ~: 2, 1.5: 3, 2026-01-31: 4}}",
  "{rate: 100.0, id: 9007199254740993, octal: 010, text: '007', minutes: 1:30, huge: .inf, power: 1e3, y: y, none: }",
  "\n      at: 2026-01-31 10:00:00 +01:00\n      list: a, b [c]\n      address: 10 Main St",
  "\n      sql: |\n        select 'a' # b\n      folded: one\n        two\n      empty:\n      quoted: \"\\N\\L\\x7f😀\"",
  "{a: !!str 1, b: !!float 1, c: !!timestamp '2026-01-31', d: [a, -, b], e: '<<', '<<': 1}",
  "{<<: [*low, *high], top: 3, inner: {own: 0, <<: {2: z}, <<: *low}, same: *word, *word : 1}",
];

test("a schedule's vars reach dbt with the order and the types that dbt reads in the file", async () => {
  const anchors = "shared: [&low {2: a, x: 1}, &high {1: b, x: 2, top: 1}, &word '12']";
  const text = `${anchors}\nschedules:\n${WRITTEN.map((vars) => `  - vars: ${vars}\n`).join("")}`;
  const files = folder(tempDir());
  files.write({ "s.yml": text });
  const yaml = readYaml(files.path("s.yml"));
  const flags = WRITTEN.map((_, at) => varsFlag(layVars({}, varsAt(yaml, ["schedules", at, "vars"])))[1]);

  const script = `import json, sys, yaml
text, flags = json.load(sys.stdin)
load = lambda text: yaml.load(text, yaml.CSafeLoader)
print(json.dumps([[repr(each["vars"]) for each in load(text)["schedules"]], [repr(load(flag)) for flag in flags]]))`;
  const [inFile, inFlags] = runPythonJson((await dbtEnvironment()).python, script, [text, flags]);
  expect(inFlags).toEqual(inFile);
  expect(inFile[0]).toContain("{100: 'gold', 10: 'silver'}");
});

test("a flag's vars reach dbt as typed, and keep their spelling under a file's", () => {
  const files = folder(tempDir());
  files.write({ "s.yml": "vars: {rate: 100.0}" });
  const given = parseVars("{rate: 1,  tiers: {100: a, 10: b}}");
  expect(varsFlag(given)).toEqual(["--vars", "{rate: 1,  tiers: {100: a, 10: b}}"]);
  const vars = layVars(given, varsAt(readYaml(files.path("s.yml")), ["vars"]));
  expect(vars).toMatchObject({ rate: 100 });
  expect(varsFlag(vars)).toEqual(["--vars", '{"rate": 100.0, "tiers": {100: "a", 10: "b"}}']);
});

test("values that dbt tells apart are not the same as JSON", () => {
  const values = ["100", "100.0", "'100'", "9007199254740992", "9007199254740993", "2026-01-31", "'2026-01-31'"];
  values.push("{10: a, 100: b}", "{100: b, 10: a}", "{'10': a, '100': b}");
  const texts = values.map((value) => JSON.stringify(spelledVars(parseVars(`a: ${value}`))));
  expect(new Set(texts).size).toBe(values.length);
});

test("a target schema changes nothing else of the profile, as dbt reads it", async () => {
  const profiles = `
config: {printer_width: 100}
login: &login {password: 12345678901234567890123, user: '007', schema: old}
shop:
  target: prod
  outputs:
    prod: {<<: *login, type: postgres, version: 1.0, day: 2026-01-31, ports: {5432: on}, key: "a\\n{{ 'b' }}"}`;
  const project = loadProject({ cwd: createProject({ "profiles.yml": profiles }).dir, env: {}, vars: {} });

  const copy = folder(writeProfileWithSchema(requireTarget(project), postgres, "2026")).read("profiles.yml");

  const script = `import json, sys, yaml
files = [yaml.load(text, yaml.CSafeLoader) for text in json.load(sys.stdin)]
print(json.dumps([repr([file["config"], file["shop"]]) for file in files]))`;
  const [written, copied] = runPythonJson((await dbtEnvironment()).python, script, [profiles, copy]);
  expect(copied).toBe(written.replace("'old'", "'2026'"));
});

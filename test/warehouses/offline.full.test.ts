import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { standInProfile } from "../../src/warehouses/stand-in.ts";
import { expectExit } from "../support/cli.ts";
import { type Namespace, openNamespace } from "../support/namespace.ts";
import { createProject, profilesYaml } from "../support/project.ts";
import { installedAdapter } from "./installed.ts";
import { loadTarget, readPage } from "./pages.ts";

/** One start of Python for both calls of dbt, since importing a cloud's SDK is most of the cost. */
const LOAD_AND_COMPILE = `
import dataclasses, json, sys
from dbt.adapters.factory import load_plugin
from dbt.cli.main import dbtRunner
for words in json.loads(sys.argv[2]):
    assert dbtRunner().invoke(words).success
credentials = load_plugin(sys.argv[1])
print(json.dumps([field.name for field in dataclasses.fields(credentials)] + list(credentials._ALIASES)))`;

let namespace: Namespace;
beforeAll(async () => {
  namespace = await openNamespace();
});
afterAll(() => namespace?.close());

describe.each(["snowflake", "redshift", "databricks", "bigquery", "spark"])(
  "the real %s adapter, with no network",
  (type) => {
    const profiles = readPage(type).files["profiles.yml"];
    const { target, adapter } = loadTarget(profiles);
    let fieldNames: string[];
    let compiled: (name: string) => string;

    beforeAll(async () => {
      const project = createProject({
        "profiles.yml": profiles,
        "stand-in/profiles.yml": profilesYaml({ prod: (await standInProfile(target)).output }),
        "models/names.sql": "{{ target.type }} {{ target.schema }}",
      });
      const calls = [["parse"], ["compile", "--no-populate-cache", "--no-introspect", "--profiles-dir", "stand-in"]];
      const env = Object.fromEntries(target.unsetVariables.map(({ name }) => [name, "secret"]));
      const words = ["-c", LOAD_AND_COMPILE, type, JSON.stringify(calls)];
      const run = await namespace.start((await installedAdapter(type)).python, words, { cwd: project.dir, env })
        .finished;
      fieldNames = JSON.parse(expectExit(run).stdout.trim().split("\n").at(-1));
      compiled = (name) => project.read(`target/compiled/shop/models/${name}.sql`).trim();
    });

    test("loads the documented profile, and compiles under the stand-in as the same target", () => {
      expect(compiled("names")).toBe(`${type} ${target.fields.schema ?? target.fields.dataset}`);
    });

    test("has every field that its table names", () => {
      const named = [...adapter.requiredFields.flat(), ...adapter.secretFields, ...adapter.schemaFields];
      expect(fieldNames).toEqual(expect.arrayContaining(named.map((path) => path.split(".")[0])));
    });
  },
);

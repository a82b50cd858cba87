import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { standInProfile } from "../../src/warehouses/stand-in.ts";
import { expectExit } from "../support/cli.ts";
import { type Namespace, openNamespace } from "../support/namespace.ts";
import { createProject, profilesYaml } from "../support/project.ts";
import { installedAdapter } from "./installed.ts";
import { loadTarget, readPage } from "./pages.ts";

/** One start of Python for both profiles, since importing a cloud's SDK is most of the cost. */
const COMPILE_AND_LOAD = `
import dataclasses, json
from dbt.cli.main import dbtRunner
from dbt.config.profile import Profile, read_profile
from dbt.config.renderer import ProfileRenderer
assert dbtRunner().invoke(["compile", "--no-populate-cache", "--no-introspect", "--no-write-json", "--profiles-dir", "stand-in"]).success
credentials = Profile.from_raw_profiles(read_profile("."), "shop", ProfileRenderer({})).credentials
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
      const env = Object.fromEntries(target.unsetVariables.map(({ name }) => [name, "secret"]));
      const words = ["-c", COMPILE_AND_LOAD];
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

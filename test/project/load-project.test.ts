import { chmodSync, symlinkSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { dotEnvApplies } from "../../src/dbt/dot-env.ts";
import { requireTarget } from "../../src/project/load-project.ts";
import { findMissingPackages } from "../../src/project/packages.ts";
import { listProjectFiles } from "../../src/project/project-files.ts";
import { createProject, tempDir } from "../support/project.ts";
import { load, refusal, showDiagnostic } from "./open.ts";

const PROFILES = `base: &base
  type: postgres
  password: "{{ env_var('PASSWORD') }}"
shop:
  target: "{{ env_var('STAGE', 'dev') }}"
  outputs:
    dev:
      <<: *base
      port: "{{ env_var('PORT', '5432') | as_number }}"
      options: { schema: "{{ var('schema', 'mine') }}" }
    prod: { <<: *base, password: "a{{b" }
other:
  outputs:
    default: { type: duckdb }
`;

test("a target is read with no credential's variable set", () => {
  const { dir } = createProject({ "profiles.yml": PROFILES });
  const target = requireTarget(load(dir, { vars: { schema: "given" } }));
  expect(target.fields).toEqual({ type: "postgres", port: 5432, options: { schema: "given" } });
  expect(target.unsetVariables).toMatchObject([{ name: "PASSWORD", field: "password", place: { line: 3 } }]);
  expect(requireTarget(load(dir, { target: "prod" })).fields.password).toBe("a{{b");
});

test("a flag beats DBT_ENGINE_, which beats DBT_, which beats the profile", () => {
  const { dir } = createProject({ "profiles.yml": PROFILES });
  const name = (options) => load(dir, options).target.name;
  expect(name({ env: { STAGE: "prod" } })).toBe("prod");
  expect(name({ env: { STAGE: "prod", DBT_TARGET: "dev" } })).toBe("dev");
  expect(name({ env: { DBT_TARGET: "dev", DBT_ENGINE_TARGET: "prod" } })).toBe("prod");
  expect(name({ env: { DBT_ENGINE_TARGET: "prod" }, target: "dev" })).toBe("dev");
  expect(name({ env: { DBT_PROFILE: "other" } })).toBe("default");
});

test("profiles are looked for where dbt looks, and then in the project", () => {
  const profile = (type) => `shop: { outputs: { default: { type: ${type} } } }`;
  const repo = createProject({
    "data/dbt/dbt_project.yml": "name: inner\nprofile: shop",
    "data/dbt/profiles.yml": profile("project"),
    ".dbt/profiles.yml": profile("home"),
    "profiles.yml": profile("cwd"),
    ".ci/profiles.yml": profile("given"),
  });
  const type = (options = {}) => load(repo.dir, { projectDir: "data/dbt", ...options }).target.type;
  expect([type({ profilesDir: ".ci" }), type({ env: { DBT_PROFILES_DIR: ".ci" } }), type()]).toEqual([
    "given",
    "given",
    "cwd",
  ]);
  repo.write({ "profiles.yml": null });
  expect(type()).toBe("home");
  repo.write({ ".dbt": null });
  expect(type()).toBe("project");
  expect(load(repo.dir, { profilesDir: "data" }).target.cause).toMatch(/^There is no profiles.yml/);
});

test("of two projects in one repository, the nearest above is taken", () => {
  const { path } = createProject({
    "données 2/dbt_project.yml": "name: second",
    "données 2/models/a.sql": "",
    "docs/a.md": "",
  });
  expect([load(path("données 2/models")).name, load(path("docs")).name]).toEqual(["second", "shop"]);
  expect(refusal(() => load(path(""), { projectDir: "docs" }))).toMatch(/^There is no dbt_project.yml in .*docs\./);
});

test("settings saved on Windows and reached through links read as plain ones do", () => {
  const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const { dir, path } = createProject({
    "vrai été/dbt_project.yml": windows("name: shop\nprofile: shop\n"),
    "shared/profiles.yml": windows(PROFILES),
    "shared/sql/a.ts": "",
  });
  symlinkSync("vrai été", path("link"));
  symlinkSync("../shared/profiles.yml", path("link/profiles.yml"));
  symlinkSync("../shared/sql", path("link/models"));
  symlinkSync("gone.ts", path("shared/sql/broken.ts"));
  symlinkSync(".", path("shared/sql/circle"));
  const project = load(dir, { projectDir: "link", profilesDir: "link" });
  expect(project.target).toMatchObject({
    fields: { type: "postgres", port: 5432, options: { schema: "mine" } },
    place: { line: 7 },
  });
  expect(listProjectFiles(project).typeScript.map(({ file }) => file)).toEqual([path("link/models/a.ts")]);
});

test(".env lies under the environment", () => {
  const { dir } = createProject({
    "profiles.yml": PROFILES,
    ".env": `# local\r\nexport STAGE=dev\r\nPORT=1\r\nUSER_PART='me'\r\nPASSWORD="\${USER_PART}-\${PORT}-\${ABSENT:-x}"\r\n`,
  });
  expect(load(dir, { env: { PORT: "2" } }).target.fields).toMatchObject({ port: 2, password: "me-2-x" });
  expect(load(dir, { env: { PYTHON_DOTENV_DISABLED: "True" } }).env.PORT).toBeUndefined();
});

test.each([
  ["1.11.4", undefined, undefined],
  ["1.12.0", undefined, "file"],
  ["1.11.4", ["dbt-duckdb"], "file"],
])("with dbt %s on PATH and %j to install, a variable of .env is %s", (version, install, value) => {
  const { dir, path } = createProject({
    ".env": "ORIGIN=file",
    "venv/bin/dbt": `#!/bin/sh\necho "Running with dbt=${version}"`,
  });
  chmodSync(path("venv/bin/dbt"), 0o755);
  const host = { cwd: dir, env: { PATH: path("venv/bin") }, install };
  expect(load(dir, { dotEnvApplies: () => dotEnvApplies(host) }).env.ORIGIN).toBe(value);
});

test("above the projects of a monorepo, the error lists them", () => {
  const dir = tempDir();
  for (const name of ["a b", "c"]) createProject({}, `${dir}/${name}`);
  expect(refusal(() => load(dir))).toMatch(/Choose from: a b, c\.$/);
});

test("paths and vars come from dbt_project.yml, vars.yml and --vars", () => {
  const folder = createProject({
    "dbt_project.yml": `name: shop\nprofile: shop\nmodel-paths: ["{{ var('folder') }}/", "{{ target.name }}"]\ndata-paths: [data]\npackages-install-path: vendor`,
    "vars.yml": "vars: { folder: sql, a: 1, b: 1, c: 1, shop: { b: 2, c: 2 } }",
  });
  expect(load(folder.dir, { vars: { c: 3 }, env: { DBT_TARGET_PATH: "out" } })).toMatchObject({
    modelPaths: [folder.path("sql"), folder.path("dev")],
    seedPaths: [folder.path("data")],
    testPaths: [folder.path("tests")],
    packagesDir: folder.path("vendor"),
    targetPath: folder.path("out"),
    vars: { a: 1, b: 2, c: 3 },
  });
});

test.each([
  [
    { "profiles.yml": PROFILES },
    { target: "prd" },
    /^profiles.yml:6: The profile "shop" has no target "prd".\nDid you mean "prod"\?$/,
  ],
  [{ "profiles.yml": PROFILES }, { profile: "shpo" }, /There is no profile "shpo".\nDid you mean "shop"\?$/],
  [{ "profiles.yml": "shop:\n  outputs: [\n" }, {}, /^profiles.yml:\d: This is not valid YAML/],
  [
    { "profiles.yml": "shop:\n  outputs:\n    default: {}" },
    {},
    /^profiles.yml:3: The target "default" names no adapter/,
  ],
  [
    { "profiles.yml": `shop:\n  target: "{{ env_var('T') }}"` },
    {},
    /^profiles.yml:2: .* variable T is not set.\nSet T/,
  ],
  [{ "dbt_project.yml": "" }, {}, /^dbt_project.yml:1: The project has no name/],
  [{ "dbt_project.yml": "name: shop" }, {}, /The project names no profile/],
  [{ "dbt_project.yml": "name: shop\nmodel-paths: models" }, {}, /^dbt_project.yml:2: "model-paths" is not a list/],
])("bad settings %# give a place, a cause and a fix", (files, options, message) => {
  const { dir } = createProject(files);
  expect(refusal(() => requireTarget(load(dir, options)), dir)).toMatch(message);
});

test("packages are missing until each is installed", () => {
  const folder = createProject({ "lib/dbt_project.yml": "name: lib" });
  const missing = () => findMissingPackages(load(folder.dir));
  expect(missing()).toBeUndefined();
  folder.write({ "dependencies.yml": "# ours\npackages:\n  - local: lib\n", "dbt_packages/.keep": "" });
  expect(showDiagnostic(missing(), folder.dir)).toBe(
    "dependencies.yml:2: The project needs 1 package, and has none installed.\nRun: dbt-ts deps",
  );
  symlinkSync("../lib", folder.path("dbt_packages/lib"));
  expect(missing()).toBeUndefined();
  folder.write({ "package-lock.yml": "packages: [{ local: lib }, { local: lib/inner }]" });
  expect(missing().cause).toBe("The project needs 2 packages, and has 1 installed.");
});

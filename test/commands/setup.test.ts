import { execFileSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { expect, test } from "@jest/globals";
import which from "which";
import { parse } from "yaml";
import { parseVariables } from "../../src/action/variables.ts";
import { nextSlots, slotsBetween } from "../../src/schedules/cron.ts";
import { coveringTicks } from "../../src/schedules/ticks.ts";
import { expectExit, runCli, start } from "../support/cli.ts";
import { createProject, folder, profilesYaml, repoRoot, tempDir } from "../support/project.ts";

const USES = ["--uses", "acme/dbt-ts"];
const env = { PATH: dirname(which.sync("git")), HOME: tempDir() };
const setUp = (cwd, ...words) => runCli(["setup", ...words], { cwd, env });
const expression = (text) => `\${{ ${text} }}`;

function repository(branch = "main") {
  const root = folder(tempDir());
  execFileSync("git", ["init", "--quiet", "--initial-branch", branch], { cwd: root.dir });
  return root;
}

test("a plain project gets working files, and a second run changes none", async () => {
  const root = createProject({}, repository("trunk").dir);
  expect(expectExit(await setUp(root.dir, ...USES, "--dry-run")).stdout).toContain("would add  schedules.yml");
  expect([root.exists("schedules.yml"), root.exists(".dbt-ts"), root.exists(".github")]).toEqual([false, false, false]);

  expect(expectExit(await setUp(root.dir, ...USES)).report.summary).toBe("Wrote 5 files.");
  expect(root.read(".github/workflows/dbt-ts.yml")).toMatchSnapshot();
  expect(root.read(".github/workflows/dbt-ts-review.yml")).toMatchSnapshot();
  const [, schema] = root.read("schedules.yml").match(/\$schema=(.*)/);
  expect(JSON.parse(root.read(schema)).properties).toHaveProperty("schedules");
  expect(root.exists(JSON.parse(root.read("tsconfig.json")).compilerOptions.paths["dbt-ts"][0])).toBe(true);
  expect(expectExit(await runCli(["schedule", "list"], { cwd: root.dir, env })).stdout).toContain("hourly");

  root.write({
    "tsconfig.json": "mine",
    ".github/workflows/dbt-ts.yml": null,
    ".github/workflows/dbt-ts.yaml": "mine",
  });
  expect(expectExit(await setUp(root.dir, ...USES)).report).toMatchObject({
    summary: "Every file is there already. To have one written anew, remove it first.",
    details: { nextSteps: [expect.stringContaining("In your tsconfig.json, add")] },
  });
  expect([root.read("tsconfig.json"), root.exists(".github/workflows/dbt-ts.yml")]).toEqual(["mine", false]);
});

test("--pages publishes only a site that was made public, from a job that alone has the permissions", async () => {
  const root = createProject({}, repository().dir);
  expect(expectExit(await setUp(root.dir, ...USES, "--pages")).stdout).toContain(
    "Anyone will be able to read the site",
  );
  const { build, pages } = parse(root.read(".github/workflows/dbt-ts.yml")).jobs;
  expect([build.with.site, Object.keys(build.permissions)]).toEqual(["public", ["contents", "issues"]]);
  expect(pages.permissions).toEqual({ pages: "write", "id-token": "write" });

  const evaluate = (text, contexts) => {
    const tokens = new Lexer(text.slice(3, -2).replace("!cancelled()", "true")).lex().tokens;
    const tree = new Parser(tokens, Object.keys(contexts), []).parse();
    return new Evaluator(tree, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate().coerceString();
  };
  const { outputs } = parse(folder(repoRoot).read(".github/workflows/dbt.yml")).jobs.dbt;
  const publishes = (asked, outcome) => {
    const site = evaluate(outputs.site, { inputs: { site: asked }, steps: { site: { outcome } }, job: {} });
    return evaluate(pages.if, { needs: { build: { outputs: { site } } } });
  };
  const answers = [publishes("public", "success"), publishes("private", "success"), publishes("public", "skipped")];
  expect(answers).toEqual(["true", "false", "false"]);
  expect(expectExit(await setUp(root.dir, ...USES, "--pages"), 2).output).toContain("setup overwrites nothing");
});

test("in a monorepo, the workflows follow the project's folder, profile and schedules", async () => {
  const root = repository();
  const fromEnv = (name) => `{{ env_var('${name}') }}`;
  const prod = {
    type: "postgres",
    host: fromEnv("PGHOST"),
    user: "{{ env_var('PGUSER', 'dbt') }}",
    password: fromEnv("PW"),
    sslkey: fromEnv("SSL"),
  };
  root.write({ ".ci/profiles.yml": profilesYaml({ dev: { type: "duckdb" }, prod }) });
  const schedules = [
    { name: "a", cron: "@daily", timezone: "Europe/Paris" },
    { name: "b", cron: "* 9 * * SUN" },
    { name: "c" },
  ];
  const pipelines = [{ name: "shop", loads: ["shop"], workflow: "load.yml" }];
  createProject({ "schedules.yml": JSON.stringify({ schedules, pipelines }) }, root.path("data/my shöp"));
  symlinkSync(root.dir, join(env.HOME, "link"));

  const words = [...USES, "--project-dir", join(env.HOME, "link/data/my shöp"), "--profiles-dir", ".ci"];
  const { stdout } = expectExit(await setUp(root.dir, ...words));
  expect(stdout).toContain("secrets: PW, SSL.");
  const build = parse(root.read(".github/workflows/dbt-ts-data-my-shöp.yml"));
  expect(build.on.schedule).toEqual([{ cron: "0 0 * * *", timezone: "Europe/Paris" }, { cron: "*/5 9 * * 0" }]);
  const given = { "project-dir": "data/my shöp", "profiles-dir": ".ci", target: "prod" };
  const variables = `PGHOST=${expression("vars.PGHOST")}\n`;
  expect(build.jobs.build).toMatchObject({
    permissions: { contents: "write", issues: "write", actions: "write" },
    uses: "acme/dbt-ts/.github/workflows/dbt.yml@v2",
    with: { ...given, env: variables, schedule: expression("inputs.schedule") },
    secrets: {
      DBT_ENV: `PW=${expression("secrets.PW")}\nSSL<<END_OF_VALUE\n${expression("secrets.SSL")}\nEND_OF_VALUE\n`,
    },
  });
  expect(parse(root.read(".github/workflows/dbt-ts-data-my-shöp-review.yml")).jobs.review).toEqual({
    permissions: { contents: "read", "pull-requests": "write" },
    uses: build.jobs.build.uses,
    with: { ...given, env: variables },
  });
});

test("the call's settings go into both workflows, and stay text there", async () => {
  const root = createProject({ "dbt_project.yml": "name: shop\nprofile: other" }, repository().dir);
  const vars = `day: 2026-01-31\nnote: "${expression("github.token")}"`;
  const settings = ["--profile", "shop", "--target-schema", "no", "--vars", vars, "--state-store", "cache"];
  expectExit(await setUp(root.dir, ...USES, ...settings));
  const { build } = parse(root.read(".github/workflows/dbt-ts.yml")).jobs;
  const { review } = parse(root.read(".github/workflows/dbt-ts-review.yml")).jobs;
  const given = {
    env: "DBT_PROFILE=shop\n",
    "target-schema": "no",
    vars: `day: 2026-01-31\nnote: "${expression(`'$${"{{"}'`)} github.token }}"`,
    "state-store": "cache",
  };
  expect([build, review]).toMatchObject([{ with: given, permissions: { contents: "read" } }, { with: given }]);
});

test("the variables of the project's own files and of each schedule's target are asked for", async () => {
  const root = createProject(
    {
      "profiles.yml": profilesYaml({
        dev: { type: "duckdb", path: "{{ env_var('DEV_FILE') }}" },
        prod: { type: "duckdb", path: "md:shop" },
        eu: { type: "postgres", password: "{{ env_var('EU') }}" },
      }),
      "schedules.yml": "schedules: [{ name: eu, target: eu }]",
      "packages.yml": "# {{ env_var('OLD') }}\npackages: []\nnote: \"{{ env_var('DBT_ENV_SECRET_GIT') }}\"",
      "models/a.sql": "select '{{ env_var('REGION') }}', '{{ env_var('GITHUB_SHA') }}', '{{ env_var('X', '') }}'",
    },
    repository().dir,
  );
  expect(expectExit(await setUp(root.dir, ...USES)).report).toMatchObject({
    diagnostics: [],
    details: {
      nextSteps: [
        expect.stringContaining("dbt_ts_dialects: [duckdb, postgres]"),
        "On GitHub, add the Actions secrets: EU, DBT_ENV_SECRET_GIT.",
        "On GitHub, add the Actions variables: REGION.",
        expect.stringContaining('Pin dbt with the input "install"'),
        "Commit the files. The first build starts when they reach main.",
      ],
    },
  });

  const written = parse(root.read(".github/workflows/dbt-ts.yml")).jobs.build.with.env;
  const variablesWith = (vars) => {
    const context = JSON.parse(JSON.stringify({ vars }), data.reviver);
    const evaluate = (_, text) =>
      new Evaluator(new Parser(new Lexer(text).lex().tokens, ["vars"], []).parse(), context).evaluate().coerceString();
    return parseVariables(written.replace(/\$\{\{(.*?)\}\}/g, evaluate), "env");
  };
  expect([{}, { REGION: "0" }].map(variablesWith)).toEqual([
    { variables: {}, diagnostics: [] },
    { variables: { REGION: "0" }, diagnostics: [] },
  ]);
});

test("a target that is not production, or that a runner would lose, is pointed out", async () => {
  const { stdout, stderr } = expectExit(await setUp(createProject({}, repository().dir).dir, ...USES));
  expect(stdout).toContain(". The workflows build the target dev. If production is another");
  expect(stderr).toMatch(/^profiles\.yml:\d+: warning: The target dev is a local DuckDB database/m);
});

test("schedule list names the cron lines that the workflow has come to lack", async () => {
  const root = createProject({}, repository().dir);
  expectExit(await setUp(root.dir, ...USES));
  const schedules = [
    { name: "within_the_hour", cron: "@daily" },
    { name: "often", cron: "*/15 * * * *" },
    { name: "off", cron: "*/15 * * * *", paused: true },
  ];
  root.write({
    "schedules.yml": JSON.stringify({ schedules }),
    ".github/workflows/other.yml": "on: { schedule: [{ cron: '*/5 * * * *' }] }",
    ".github/workflows/broken.yml": "on: [",
  });
  const list = async () => expectExit(await runCli(["schedule", "list"], { cwd: root.dir, env })).report.diagnostics;
  expect(await list()).toMatchObject([
    { cause: expect.stringContaining("starts often on time"), fix: expect.stringContaining('- cron: "*/15 * * * *"') },
  ]);

  const workflow = ".github/workflows/dbt-ts.yml";
  root.write({ [workflow]: root.read(workflow).replace("17 *", "*/15 *") });
  expect(await list()).toEqual([]);
});

test.each([
  ["ignored by git", { ".gitignore": "profiles.yml" }],
  ["missing", { "profiles.yml": null }],
])("a profile that is %s comes from a secret", async (_, files) => {
  const root = createProject(files, repository().dir);
  expect(expectExit(await setUp(root.dir, ...USES)).stdout).toContain("secret DBT_PROFILES");
  const { build } = parse(root.read(".github/workflows/dbt-ts.yml")).jobs;
  expect([build.secrets.DBT_PROFILES, build.with.target]).toEqual([expression("secrets.DBT_PROFILES"), undefined]);
});

test("the workflows call the repository that dbt-ts was installed from, or else a step says to name it", async () => {
  const modules = folder(join(tempDir(), "node_modules"));
  for (const part of ["dist", "package.json"])
    cpSync(join(repoRoot, part), modules.path(`dbt-ts/${part}`), { recursive: true });
  async function install() {
    const root = createProject({}, repository().dir);
    const run = await start(process.execPath, [modules.path("dbt-ts/dist/cli.js"), "setup"], { cwd: root.dir, env })
      .finished;
    return [parse(root.read(".github/workflows/dbt-ts.yml")).jobs.build.uses, /Replace OWNER/.test(run.output)];
  }
  expect(await install()).toEqual(["OWNER/dbt-ts/.github/workflows/dbt.yml@v2", true]);
  const resolved = "git+ssh://git@github.com/acme/dbt.ts-fork.git#0123abc";
  modules.write({ ".package-lock.json": JSON.stringify({ packages: { "node_modules/dbt-ts": { resolved } } }) });
  expect(await install()).toEqual(["acme/dbt.ts-fork/.github/workflows/dbt.yml@v2", false]);
});

test("bad input gives exit code 2, and adds nothing", async () => {
  const outside = createProject();
  expect(expectExit(await setUp(outside.dir), 2).stderr).toContain("git finds no repository");
  const root = createProject({ "schedules.yml": "schedules:\n  - name: a\n    cron: '* * * *'\n" }, repository().dir);
  expect(expectExit(await setUp(root.dir), 2).stderr).toContain("schedules.yml:3");
  expect(expectExit(await setUp(root.dir, "--uses", "dbt-ts"), 2).stderr).toContain("OWNER/NAME");
  expect([outside.exists("tsconfig.json"), root.exists("tsconfig.json")]).toEqual([false, false]);
});

test.each([
  ["7 */2 1,15 * 1-5", "7 */2 1,15 * 1-5"],
  ["0,2 6 * * *", "*/5 6 * * *"],
  ["0 6 ? JAN,jul MON-WED", "0 6 * 1,7 1,2,3"],
  ["0 6 * * 5-7", "0 6 * * 0,5,6"],
  ["0 6 L * *", "0 6 * * *"],
  ["0 6 1 * 1#2", "0 6 * * *"],
])("the cron %s is covered by %s", (fields, expected) => {
  const cron = { fields, timezone: "UTC" };
  const ticks = coveringTicks([cron, cron]);
  expect(ticks).toEqual([{ fields: expected, timezone: "UTC" }]);
  for (const slot of nextSlots(cron, new Date("2026-01-01"), 20)) {
    expect(slotsBetween(ticks[0], new Date(slot.getTime() - 1), new Date(slot.getTime() + 300_000))).toBeDefined();
  }
});

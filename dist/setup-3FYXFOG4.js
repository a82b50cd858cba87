import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  SCHEMA_FILE,
  coveringTicks,
  writeSchedulesSchema
} from "./chunk-3ZIC4UOY.js";
import {
  variablesIn,
  variablesNeededBy
} from "./chunk-UQKOIMDG.js";
import {
  readSchedules,
  targetNames
} from "./chunk-R2XQC7NO.js";
import {
  schedulesPath
} from "./chunk-3GCQG5VZ.js";
import "./chunk-EJ4WPCMW.js";
import "./chunk-UG2UYL4C.js";
import {
  openWorkspace
} from "./chunk-Q2YCCMYN.js";
import "./chunk-H7XJM26H.js";
import {
  adapterFor
} from "./chunk-GXF6SLN5.js";
import "./chunk-DHLYSMB2.js";
import "./chunk-UCV6YR4W.js";
import "./chunk-YGGE4KMU.js";
import {
  precompile
} from "./chunk-B3WR2IDF.js";
import {
  package_default
} from "./chunk-XF3VADI4.js";
import {
  columns,
  fence
} from "./chunk-YUIQM44Y.js";
import {
  parseOptions
} from "./chunk-VI5VTHYJ.js";
import {
  varsFlag
} from "./chunk-2P5KV6KO.js";
import "./chunk-AMXBSRGI.js";
import "./chunk-UOZFOAJG.js";
import {
  WORK_DIR
} from "./chunk-7NJLOXE5.js";
import "./chunk-SUR6NH5P.js";
import "./chunk-DS24GNXO.js";
import "./chunk-YI3TKXM5.js";
import "./chunk-U3UM44HA.js";
import "./chunk-MUGUNYFR.js";
import {
  getExecOutput
} from "./chunk-Y7DJSOBP.js";
import "./chunk-KZ3V3SGZ.js";
import {
  createFolderLister
} from "./chunk-NUSNMGFW.js";
import "./chunk-DAI7QX6V.js";
import {
  loadProject
} from "./chunk-3YWY67LJ.js";
import {
  PROJECT_FILE
} from "./chunk-HUMPUNLU.js";
import {
  isDiagnostic
} from "./chunk-VWLFEIFB.js";
import "./chunk-2BJ22MPD.js";
import "./chunk-GDNGTRW2.js";
import {
  require_yaml
} from "./chunk-UIK7B5DA.js";
import {
  listNames,
  plural
} from "./chunk-DE2BVKDR.js";
import {
  fail,
  warning
} from "./chunk-V2LZSF2H.js";
import {
  __toESM
} from "./chunk-ZGHNSVHA.js";

// src/commands/setup.ts
import { lstatSync, mkdirSync, realpathSync as realpathSync2, writeFileSync } from "node:fs";
import { dirname as dirname2, join as join3, relative as relative2, sep as sep2 } from "node:path";

// src/precompile/tsconfig.ts
function tsconfigText() {
  return `{
  "compilerOptions": {
    "target": "es2022",
    "lib": ["es2023"],
    "module": "preserve",
    "moduleResolution": "bundler",
    "types": [],
    "strict": true,
    "allowImportingTsExtensions": true,
    "skipLibCheck": true,
    "noEmit": true,
    "paths": { "dbt-ts": ["./${WORK_DIR}/types/index.d.ts"] }
  },
  "include": ["**/*.ts", "${WORK_DIR}/*.d.ts"]
}
`;
}

// src/report/setup.ts
function text({ files, nextSteps }) {
  const steps = nextSteps.map((step, index) => `  ${index + 1}. ${step}`);
  const listed = columns(files.map(({ file, status }) => [status, file]));
  return steps.length > 0 ? `${listed}

Next:
${steps.join("\n")}
` : listed;
}
var setupView = { text, markdown: (details) => fence(text(details), "text") };

// src/commands/setup-files/advice.ts
import { existsSync as existsSync2, readFileSync } from "node:fs";
import { join as join2 } from "node:path";

// src/commands/setup-files/caller.ts
import { realpathSync } from "node:fs";
import { dirname, relative, sep } from "node:path";

// src/commands/setup-files/variables.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
var CREDENTIAL = /secret|pass|token|key|credential/i;
var SETTINGS_FILES = [PROJECT_FILE, "packages.yml", "dependencies.yml", "selectors.yml"];
var SET_BY_RUNNER = /^(GITHUB_|RUNNER_|(CI|HOME|PATH|PWD|USER)$)/;
function neededVariables(project, targets) {
  const found = /* @__PURE__ */ new Map();
  function note(needed, field = "", holdsCredential = false) {
    for (const { name } of needed) {
      const known = found.get(name);
      const secret = holdsCredential || CREDENTIAL.test(`${field} ${name}`) || Boolean(known?.secret);
      const severalLines = /key|cert/i.test(`${field} ${name}`) || Boolean(known?.severalLines);
      if (!SET_BY_RUNNER.test(name)) found.set(name, { name, secret, severalLines, isInProject: field === "" });
    }
  }
  for (const { type, written, profilesFile } of targets) {
    const secretFields = adapterFor(type).secretFields.map((path) => path.split(".")[0]);
    for (const [field, value] of Object.entries(written)) {
      note(variablesIn(JSON.stringify(value ?? ""), profilesFile), field, secretFields.includes(field));
    }
  }
  note(filesWithJinja(project).flatMap(variablesNeededBy));
  return [...found.values()];
}
function filesWithJinja({ dir, modelPaths, seedPaths, snapshotPaths, testPaths }) {
  const list = createFolderLister(dir);
  const nodeFiles = [...modelPaths, ...seedPaths, ...snapshotPaths, ...testPaths].flatMap((folder) => list(folder)).filter(({ extension }) => [".sql", ".yml", ".yaml"].includes(extension));
  return [...SETTINGS_FILES.map((name) => join(dir, name)).filter(existsSync), ...nodeFiles.map(({ file }) => file)];
}

// src/commands/setup-files/caller.ts
var PRODUCTION = /^prod(uction)?$/i;
async function describeCaller({ project, settings }, schedules, repository, source) {
  const fromRoot = (dir) => relative(repository.root, realpathSync(dir)).replaceAll(sep, "/");
  const projectDir = fromRoot(project.dir);
  const target = productionTarget(project);
  const committed = target && await repository.holds(target.profilesFile) ? target : void 0;
  const profilesDir = committed && fromRoot(dirname(committed.profilesFile));
  const names = committed ? /* @__PURE__ */ new Set([committed.name, ...schedules.flatMap(({ target: target2 }) => target2 ?? [])]) : [];
  const targets = [...names].flatMap((name) => targetNamed(name, project) ?? []);
  return {
    source,
    title: projectDir === "" ? "dbt" : `dbt ${project.name}`,
    defaultBranch: repository.defaultBranch,
    projectDir,
    profilesDir: profilesDir === void 0 || profilesDir === projectDir ? void 0 : profilesDir || ".",
    profile: settings.profile,
    // A profile that stays on this machine says nothing about the one in the secret.
    target: committed?.name ?? settings.target,
    targetSchema: settings.targetSchema,
    vars: varsFlag(settings.vars).at(-1),
    keepsStateInCache: settings.stateStore === "cache",
    profilesFromSecret: committed === void 0,
    targets,
    variables: neededVariables(project, targets)
  };
}
function productionTarget(project) {
  const { target, options } = project;
  if (isDiagnostic(target)) return void 0;
  const name = options.target ?? targetNames(target).find((each) => PRODUCTION.test(each));
  return name === void 0 ? target : targetNamed(name, project);
}
function targetNamed(name, { options }) {
  const { target } = loadProject({ ...options, target: name });
  return isDiagnostic(target) ? void 0 : target;
}

// src/commands/setup-files/advice.ts
var UNKNOWN_REPOSITORY = "OWNER/dbt-ts";
function editorSteps(project) {
  const file = join2(project.dir, "tsconfig.json");
  if (!existsSync2(file) || readFileSync(file, "utf8").includes(WORK_DIR)) return [];
  const { compilerOptions, include } = JSON.parse(tsconfigText());
  const paths = JSON.stringify(compilerOptions.paths);
  return [`In your tsconfig.json, add ${paths} to compilerOptions.paths, and ${JSON.stringify(include)} to include.`];
}
function workflowSteps({ source, profilesFromSecret, variables, target, defaultBranch }) {
  const toAdd = (noun, secret) => {
    const names = variables.filter((each) => each.secret === secret).map(({ name }) => name);
    return names.length > 0 && `On GitHub, add the Actions ${noun}: ${listNames(names, names.length)}.`;
  };
  const built = target === void 0 ? "that profile's default target" : `the target ${target}`;
  return [
    source.startsWith(UNKNOWN_REPOSITORY) && "Replace OWNER in the workflows with the owner of the dbt-ts repository that you use. This copy does not know it.",
    profilesFromSecret && "On GitHub, add the Actions secret DBT_PROFILES, with the text of a profiles.yml.",
    toAdd("secrets", true),
    toAdd("variables", false),
    !PRODUCTION.test(target ?? "") && `The workflows build ${built}. If production is another, name it in both as "target".`,
    `Commit the files. The first build starts when they reach ${defaultBranch}.`
  ].filter((step) => step !== false);
}
function warnOfLostDatabase({ name, type, written, place }) {
  const path = String(written.path ?? "");
  if (type !== "duckdb" || written.attach !== void 0 || /^\w{2,}:|\{\{/.test(path)) return [];
  return [
    warning(
      `The target ${name} is a local DuckDB database, which a GitHub runner loses when its job ends. Every run there builds it anew.`,
      'To keep the tables, use a hosted target, or follow "A DuckDB file that outlives the runner" in docs/recipes.md of dbt-ts.',
      place
    )
  ];
}

// src/commands/setup-files/repository.ts
import { existsSync as existsSync3, readFileSync as readFileSync2 } from "node:fs";
var ON_GITHUB = /github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?(?=[/#"\s]|$)/;
async function findRepository(dir, env) {
  async function git(...words) {
    const options = { cwd: dir, env, silent: true, ignoreReturnCode: true };
    const { exitCode, stdout } = await getExecOutput("git", words, options).catch(
      (cause) => fail(`Could not run git: ${cause.message}`, "Install git, and put it on PATH.")
    );
    return { exitCode, line: stdout.split("\n")[0]?.trim() ?? "" };
  }
  const { line: root } = await git("rev-parse", "--show-toplevel");
  if (root === "") {
    fail(`${dir} is not in a git repository, so workflows have no place to go.`, "Run git init at the top of it.");
  }
  const defaultBranch = (await git("symbolic-ref", "--quiet", "refs/remotes/origin/HEAD")).line.replace("refs/remotes/origin/", "") || (await git("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads/main", "refs/heads/master")).line || (await git("branch", "--show-current")).line || "main";
  return { root, defaultBranch, holds: async (file) => (await git("check-ignore", "--quiet", file)).exitCode === 1 };
}
function ownRepository() {
  const read = (path) => {
    const file = new URL(path, import.meta.url);
    return existsSync3(file) ? readFileSync2(file, "utf8") : "";
  };
  const clues = [
    JSON.stringify(JSON.parse(read("../package.json") || "{}").repository),
    JSON.parse(read("../../.package-lock.json") || "{}").packages?.["node_modules/dbt-ts"]?.resolved,
    read("../.git/config")
  ];
  return clues.map((clue) => clue?.match(ON_GITHUB)?.[1]).find(Boolean);
}

// src/commands/setup-files/texts.ts
var import_yaml = __toESM(require_yaml(), 1);
var FIRST_CRON = { fields: "17 * * * *", timezone: "UTC" };
var SCHEDULES_TEXT = `# yaml-language-server: $schema=${SCHEMA_FILE}
# GitHub starts the workflow only at the cron lines in .github/workflows, so add each new cron there too.
# dbt-ts schedule list says which are missing.
schedules:
  - name: hourly
    cron: "${FIRST_CRON.fields}"
    on_push: true
    # It builds whatever is stale in the whole project, unless you narrow it:
    # select: tag:hourly
`;
function buildWorkflow(caller, ticks, dispatches) {
  return lines([
    `name: ${scalar(caller.title)}`,
    "",
    "on:",
    "  push:",
    "    branches:",
    `      - ${scalar(caller.defaultBranch)}`,
    ticks.length > 0 && ["  # A tick only asks what schedules.yml has due.", "  schedule:"],
    ticks.flatMap(({ fields, timezone }) => [
      `    - cron: "${fields}"`,
      ...timezone === "UTC" ? [] : [`      timezone: ${timezone}`]
    ]),
    "  workflow_dispatch:",
    "    inputs:",
    "      schedule:",
    "        description: Schedules to run at once. If empty, those that are due.",
    "        type: string",
    ...job("build", caller, [
      caller.keepsStateInCache ? "contents: read" : "contents: write # for the branch dbt-ts-state",
      ...dispatches ? ["actions: write # to start pipelines"] : []
    ]),
    `      schedule: ${expression("inputs.schedule")}`,
    environment(caller),
    secrets(
      caller,
      caller.variables.filter(({ secret }) => secret)
    )
  ]);
}
function reviewWorkflow(caller) {
  return lines([
    `name: ${scalar(`${caller.title} review`)}`,
    "",
    "on:",
    "  pull_request:",
    "    # With review-build, closing a pull request drops what was built for it.",
    "    types: [opened, synchronize, reopened, closed]",
    "  merge_group:",
    ...job("review", caller, ["contents: read", "pull-requests: write # for the comment"]),
    environment(caller),
    secrets(caller, [])
  ]);
}
function job(name, caller, permissions) {
  const inputs = {
    "project-dir": caller.projectDir || ".",
    "profiles-dir": caller.profilesDir,
    target: caller.target,
    "target-schema": caller.targetSchema,
    vars: caller.vars,
    "state-store": caller.keepsStateInCache ? "cache" : void 0
  };
  return [
    "",
    "permissions: {}",
    "",
    "jobs:",
    `  ${name}:`,
    "    permissions:",
    ...permissions.map((permission) => `      ${permission}`),
    `    uses: ${caller.source.replace("@", "/.github/workflows/dbt.yml@")}`,
    "    with:",
    ...Object.entries(inputs).flatMap(([input, value]) => value ? [`      ${input}: ${scalar(value)}`] : [])
  ];
}
function environment({ profile, variables }) {
  const plain = variables.filter(({ secret }) => !secret);
  return block("env", [...profile ? [`DBT_PROFILE=${literal(profile)}`] : [], ...assignments("vars", plain)]);
}
function secrets({ profilesFromSecret }, variables) {
  const given = [
    ...profilesFromSecret ? [`      DBT_PROFILES: ${expression("secrets.DBT_PROFILES")}`] : [],
    ...block("DBT_ENV", assignments("secrets", variables))
  ];
  return given.length > 0 ? ["    secrets:", ...given] : [];
}
function assignments(context, variables) {
  return variables.flatMap(({ name, severalLines, isInProject }) => {
    const value = expression(`${context}.${name}`);
    const ifAdded = (text2) => isInProject ? expression(`${context}.${name} && '${text2}'`) : text2;
    return severalLines ? [ifAdded(`${name}<<END_OF_VALUE`), value, ifAdded("END_OF_VALUE")] : [ifAdded(`${name}=`) + value];
  });
}
function block(key, written) {
  return written.length > 0 ? [`      ${key}: |`, ...written.map((line) => `        ${line}`)] : [];
}
function expression(text2) {
  return `\${{ ${text2} }}`;
}
function literal(text2) {
  return text2.replaceAll("${{", () => expression("'${{'"));
}
function scalar(text2) {
  const written = literal(text2);
  if (written.includes("\n")) return JSON.stringify(written);
  return (0, import_yaml.stringify)(written, { lineWidth: 0, blockQuote: false, compat: "yaml-1.1" }).trimEnd();
}
function lines(parts) {
  return `${parts.flatMap((part) => part === false ? [] : part).join("\n")}
`;
}

// src/commands/setup.ts
var help = `Usage: dbt-ts setup [--uses OWNER/NAME[@REF]]

Adds to a dbt project whichever of these it lacks, and overwrites nothing:
  tsconfig.json                         So that editors check TypeScript models
  schedules.yml                         One hourly schedule to start from
  .github/workflows/dbt-ts.yml          Builds on push, on a schedule and on request
  .github/workflows/dbt-ts-review.yml   Reviews pull requests, and cannot write to the repository

The workflows use the target given by --target, or else one named prod or production, or else the default.
--profile, --target-schema, --vars and --state-store cache go into them too.

Options:
  --uses OWNER/NAME[@REF]   The dbt-ts repository that they call. By default, the one that this copy came from

Example:
  dbt-ts setup --target prod
`;
var command = { help, run: setUp };
async function setUp(call, host) {
  const { values, positionals } = parseOptions(call, { uses: { type: "string" } });
  if (positionals.length > 0) fail(`setup takes no "${positionals[0]}".`, "Name the project with --project-dir.");
  const source = sourceFrom(values.uses);
  const workspace = openWorkspace(host, call.settings);
  const { project } = workspace;
  const repository = await findRepository(project.dir, host.env);
  const schedulesFile = isTaken(schedulesPath(project)) ? readSchedules(project) : void 0;
  const caller = await describeCaller(workspace, schedulesFile?.schedules ?? [], repository, source);
  const workflow = `.github/workflows/${slug(`dbt-ts/${caller.projectDir}`)}`;
  const inProject = (file) => relative2(repository.root, join3(realpathSync2(project.dir), file));
  const wanted = /* @__PURE__ */ new Map([
    [inProject("tsconfig.json"), tsconfigText()],
    [inProject("schedules.yml"), SCHEDULES_TEXT],
    [`${workflow}.yml`, buildWorkflowFor(schedulesFile, caller)],
    [`${workflow}-review.yml`, reviewWorkflow(caller)]
  ]);
  const { dryRun } = call.settings;
  const files = [...wanted].map(([path, text2]) => {
    const [file, absolute] = [path.replaceAll(sep2, "/"), join3(repository.root, path)];
    if (isTaken(absolute)) return { file, status: "kept" };
    if (dryRun) return { file, status: "would add" };
    mkdirSync(dirname2(absolute), { recursive: true });
    writeFileSync(absolute, text2, { flag: "wx" });
    return { file, status: "added" };
  });
  if (!dryRun) await writeEditorFiles(project);
  const added = files.filter(({ status }) => status !== "kept");
  const addsWorkflow = added.some(({ file }) => file.startsWith(workflow));
  const diagnostics = addsWorkflow ? caller.targets.flatMap(warnOfLostDatabase) : [];
  const kept = files.length - added.length;
  const done = `${dryRun ? "Would add" : "Added"} ${plural(added.length, "file")}${kept > 0 ? `, and kept ${kept}` : ""}.`;
  const result = {
    status: diagnostics.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary: added.length > 0 ? done : "Every file is there already. To have one written anew, remove it first.",
    diagnostics,
    details: { files, nextSteps: [...editorSteps(project), ...addsWorkflow ? workflowSteps(caller) : []] },
    view: setupView
  };
  return result;
}
function sourceFrom(given) {
  const source = given ?? ownRepository() ?? UNKNOWN_REPOSITORY;
  if (!/^[\w.-]+\/[\w.-]+(@[\w./-]+)?$/.test(source)) {
    fail(`--uses ${source} does not name a repository.`, "Write it as OWNER/NAME or OWNER/NAME@REF.");
  }
  return source.includes("@") ? source : `${source}@v${package_default.version.split(".")[0]}`;
}
function buildWorkflowFor(file, caller) {
  if (file === void 0) return buildWorkflow(caller, [FIRST_CRON], false);
  const ticks = coveringTicks(file.schedules.flatMap(({ cron }) => cron ?? []));
  const dispatches = file.pipelines.some(({ start }) => "workflow" in start);
  return buildWorkflow(caller, ticks, dispatches);
}
function isTaken(file) {
  return [file, file.replace(/\.yml$/, ".yaml")].some((path) => lstatSync(path, { throwIfNoEntry: false }));
}
async function writeEditorFiles(project) {
  writeSchedulesSchema(project);
  const { written, removed } = await precompile(project, { dryRun: true });
  if (written.length + removed.length === 0) await precompile(project, { forEditor: true });
}
function slug(path) {
  return path.replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-|-$/g, "");
}
export {
  command
};

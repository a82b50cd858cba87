import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  nameAt,
  reachOf,
  readTemplate,
  regionsOf,
  stringIn,
  syntaxOf,
  templatesIn,
  tokensOf
} from "./chunk-DHE56PXQ.js";
import {
  countStatuses
} from "./chunk-SJZAU752.js";
import {
  mermaidGraph
} from "./chunk-TVYNO4ND.js";
import {
  STATUS_MARKS
} from "./chunk-NEB3UP3J.js";
import {
  placeholdersFor,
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
  preflight,
  runBuild
} from "./chunk-A6BHBV5I.js";
import {
  queryThroughDbt
} from "./chunk-BFG72KL7.js";
import {
  PLAIN_OUTPUT,
  exactSelection,
  listSelection
} from "./chunk-3MAYQTXW.js";
import {
  checkProfile,
  installPackages,
  openWorkspace,
  registerSecrets
} from "./chunk-Q2YCCMYN.js";
import {
  adapterOf,
  isOutage,
  isRefusal,
  isWithinSchema,
  textsIn,
  withGitHub
} from "./chunk-H7XJM26H.js";
import {
  adapterFor
} from "./chunk-GXF6SLN5.js";
import {
  canCompileOffline,
  describeFailure
} from "./chunk-DHLYSMB2.js";
import "./chunk-UCV6YR4W.js";
import {
  shortHash
} from "./chunk-YGGE4KMU.js";
import {
  precompile
} from "./chunk-B3WR2IDF.js";
import {
  diagnosticBlocks
} from "./chunk-ABN7DUKI.js";
import {
  code,
  escapeText,
  fence,
  folded,
  htmlCode,
  joinBlocks,
  limitedTable,
  printable,
  table
} from "./chunk-YUIQM44Y.js";
import {
  parseOptions
} from "./chunk-VI5VTHYJ.js";
import "./chunk-2P5KV6KO.js";
import "./chunk-AMXBSRGI.js";
import {
  structuredPatch
} from "./chunk-RZCLZYTD.js";
import "./chunk-UOZFOAJG.js";
import {
  WORK_DIR
} from "./chunk-7NJLOXE5.js";
import "./chunk-SUR6NH5P.js";
import {
  groupBy
} from "./chunk-Z7BYY7NK.js";
import "./chunk-DS24GNXO.js";
import {
  findMissingPackages,
  installedPackageDirs
} from "./chunk-YI3TKXM5.js";
import {
  makeScratchDir
} from "./chunk-U3UM44HA.js";
import {
  require_lib
} from "./chunk-MUGUNYFR.js";
import {
  getExecOutput
} from "./chunk-Y7DJSOBP.js";
import "./chunk-FZO7YXJM.js";
import {
  entryOf,
  labelOf,
  placeOf,
  readManifest,
  writesRelation
} from "./chunk-KZ3V3SGZ.js";
import {
  require_sync
} from "./chunk-QJAONJSO.js";
import {
  createFolderLister,
  isGeneratedSql
} from "./chunk-NUSNMGFW.js";
import "./chunk-DAI7QX6V.js";
import {
  loadProject,
  loadTarget,
  requireTarget
} from "./chunk-3YWY67LJ.js";
import {
  PROJECT_FILE,
  RenderError,
  definedVars,
  render,
  varsFor
} from "./chunk-HUMPUNLU.js";
import {
  attempt,
  isDiagnostic
} from "./chunk-VWLFEIFB.js";
import {
  flagVariable
} from "./chunk-2BJ22MPD.js";
import {
  isFile
} from "./chunk-GDNGTRW2.js";
import {
  isMapping,
  mappingAt,
  readYaml,
  readYamlIfPresent,
  valueAt
} from "./chunk-UIK7B5DA.js";
import {
  listNames,
  nearestName,
  plural
} from "./chunk-DE2BVKDR.js";
import {
  DiagnosticError,
  error,
  fail,
  failOnErrors,
  hasErrors,
  warning
} from "./chunk-V2LZSF2H.js";
import {
  __toESM
} from "./chunk-ZGHNSVHA.js";

// src/review/build/destinations.ts
function checkSchemas(dbt, manifest, schema, production) {
  const strays = placedNodes(manifest).filter((node) => !isWithinSchema(node.schema, schema)).map(
    (node) => error(
      `${labelOf(node)} would be built in the schema "${node.schema}", outside the review's schema "${schema}".`,
      node.config.target_schema ? "Replace the snapshot's target_schema with schema." : `Have generate_schema_name start with target.schema on the target "${requireTarget(dbt.project).name}".`,
      placeOf(node, dbt.project)
    )
  );
  const taken = [...new Set(liveTables(production).map((table2) => table2.schema))].filter((name2) => isWithinSchema(name2, schema)).map(
    (name2) => error(
      `The review's schema "${schema}" would take in "${name2}", which production uses.`,
      "Choose a schema of its own for the review, such as ci_pr_7."
    )
  );
  return [...taken, ...strays];
}
function placedNodes({ nodes, functions = {} }) {
  return [...Object.values(nodes).filter(writesRelation), ...Object.values(functions)];
}
function checkStorage(dbt, nodes, production) {
  const used = new Set(
    production.manifests.flatMap(
      (manifest) => Object.values(manifest.nodes).map((node) => storageOf(node, production.target))
    )
  );
  return nodes.flatMap((node) => {
    const storage = storageOf(node, requireTarget(dbt.project));
    if (storage === void 0 || !used.has(storage)) return [];
    const cause = `${labelOf(node)} would write its files to ${storage}, where production keeps its own.`;
    return [error(cause, "Make its location depend on target.schema.", placeOf(node, dbt.project))];
  });
}
function liveTables({ manifests }) {
  return manifests.flatMap((manifest) => [...placedNodes(manifest), ...Object.values(manifest.sources)]).map(({ schema, alias, identifier }) => ({
    schema: schema.toLowerCase(),
    name: `${alias ?? identifier}`.toLowerCase()
  }));
}
function checkHooks(dbt, nodes, writesOf, { target }) {
  return nodes.flatMap((node) => {
    const [table2] = writesOf(node).tables;
    if (table2 === void 0) return [];
    const hook = node.resource_type === "operation" ? `The hook ${node.name}` : `A hook or query of ${labelOf(node)}`;
    const cause = `${hook} may write to ${table2.schema}.${table2.name}, which production uses.`;
    return error(cause, `Put it inside {% if target.name == "${target.name}" %}.`, placeOf(node, dbt.project));
  });
}
function storageOf({ config, alias }, { fields }) {
  const location = config.location ?? config.external_location;
  if (location) return String(location);
  if (config.location_root && !config.include_full_name_in_path) return `${config.location_root}/${alias}`;
  return config.materialized === "external" ? `${fields.external_root ?? "."}/${alias}` : void 0;
}

// src/review/build/clean.ts
var DROP = `
{% for place in input.places or [{"database": target.database, "catalog": ""}] %}
  {% for row in list_schemas(place.database) %}
    {% set name = row if row is string else row["name"] if "name" in row.keys() else row[0] %}
    {% if name | lower == input.schema or (name | lower).startswith(input.schema ~ "_") %}
      {% if not input.dryRun %}
        {% do adapter.drop_schema(api.Relation.create(database=place.database, schema=place.catalog ~ name)) %}
      {% endif %}
      {% do emit(place.catalog ~ name) %}
    {% endif %}
  {% endfor %}
{% endfor %}`;
async function dropSchemas(site, dryRun) {
  const { dbt, manifest, schema, production, targetPath } = site;
  failOnErrors(checkSchemas(dbt, manifest, schema, production));
  const places = placedNodes(manifest).map((node) => JSON.stringify({ database: node.database, catalog: node.schema.replace(/[^.]*$/, "") }));
  const input = {
    places: [...new Set(places)].map((place) => JSON.parse(place)),
    schema: schema.toLowerCase(),
    dryRun
  };
  const { answers, failure } = await queryThroughDbt(dbt, DROP, { input, targetPath });
  if (failure) throw new DiagnosticError([failure]);
  return [...new Set(answers)].sort();
}

// src/review/build/site.ts
import { dirname, join as join2 } from "node:path";

// src/review/revisions/offline-profile.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";

// src/dbt/adapters/stand-in.ts
var PLACEHOLDER = "stand_in";
var NAMING_FIELDS = ["database", "dbname", "catalog", "project", "schema", "dataset"];
async function standInProfile(target) {
  const { type, written, fields } = target;
  const adapter = adapterFor(type, { ...written, ...fields });
  const secret = new Set(adapter.secretFields.map(topOf));
  const unset = new Set(target.unsetVariables.map(({ field }) => topOf(field)));
  const isKnown = adapter.requirements.length > 0;
  const output = {};
  for (const name2 of Object.keys(written)) {
    if (!secret.has(name2) && !unset.has(name2)) output[name2] = fields[name2] ?? written[name2];
    else if (NAMING_FIELDS.includes(name2) || !isKnown && typeof written[name2] === "string") {
      output[name2] = placeholderFor(name2, written);
    }
  }
  const own = await adapter.standIn?.(output);
  Object.assign(output, own?.output);
  for (const choices of adapterFor(type, output).requiredFields) {
    if (choices.some((field) => valueAt(output, field.split(".")) != null)) continue;
    output[choices[0]] = placeholderFor(choices[0], written);
  }
  return { output, env: own?.env ?? {}, close: own?.close ?? (async () => {
  }) };
}
function topOf(path) {
  return path.replace(/\..*/, "");
}
function placeholderFor(name2, written) {
  const jinja = String(written[name2]);
  if (name2 === "port" || /\|\s*(int|as_number)\b/.test(jinja)) return 1;
  return /\|\s*as_bool\b/.test(jinja) ? false : PLACEHOLDER;
}

// src/review/revisions/offline-profile.ts
var NAMING_FIELDS2 = ["database", "dbname", "project", "catalog", "path", "schema", "dataset"];
var WHOLE_FIELD = /^\{\{\s*env_var\(\s*["'](\w+)["']\s*\)[^{}]*\}\}$/;
async function withOfflineProfile(project, work) {
  const { profileName, name: name2, written } = requireTarget(project);
  const wholeFields = textsIn(written).map((text) => text.match(WHOLE_FIELD)?.[1]);
  const filled = Object.entries(project.options.env).filter(
    ([key, value]) => value !== "" || !wholeFields.includes(key)
  );
  const standIn = await standInProfile(
    requireTarget(loadProject({ ...project.options, env: Object.fromEntries(filled) }))
  );
  try {
    const profilesDir = makeScratchDir("profiles");
    const profiles = { [profileName]: { target: name2, outputs: { [name2]: standIn.output } } };
    writeFileSync(join(profilesDir, "profiles.yml"), JSON.stringify(profiles));
    const env = { ...project.env, ...standIn.env };
    return await work({ ...project.options, env, profilesDir, profile: profileName, target: name2 });
  } finally {
    await standIn.close();
  }
}

// src/review/build/site.ts
function chooseDestination(production, adapter, targetName, schema) {
  const live = requireTarget(production);
  if (targetName === live.name) {
    fail(
      `"${targetName}" is the production target of this review, and a pull request's hooks would run with its rights.`,
      "Build with a target of its own that may only read production, and name production with --target (in a workflow, target)."
    );
  }
  const project = loadProject({ ...production.options, target: targetName });
  const target = requireTarget(project);
  if (target.type !== live.type) {
    fail(
      `The target "${targetName}" is ${target.type}, so it cannot read production's tables, which are in ${live.type}.`,
      "Build with a target in the same warehouse.",
      target.place
    );
  }
  if (adapter.compilesOffline === false) {
    fail(
      `A review cannot build on ${target.type}, whose dbt cannot read parents from production.`,
      "Leave out --build."
    );
  }
  failOnErrors(
    live.unsetVariables.filter(({ field }) => NAMING_FIELDS2.includes(field)).map(
      ({ name: name2, field, place }) => error(
        `Production's ${field} comes from the variable ${name2}, which is not set.`,
        `Set ${name2}. Production's credentials may stay unset.`,
        place
      )
    )
  );
  const own = schemaOf(target, adapter);
  const chosen = typeof schema === "string" ? schema : `${own}_pr_${schema}`;
  const targets = typeof schema === "string" ? allTargets(production) : [target, live];
  const taken = targets.map((each) => schemaOf(each, adapter)).find((name2) => isWithinSchema(name2, chosen));
  if (taken !== void 0) {
    fail(
      `The review's schema "${chosen}" would take in "${taken}", which is a target's own.`,
      `Choose a schema of its own for the review, such as ${own}_pr_7.`
    );
  }
  return { project, schema: chosen };
}
async function openSite(stage, checkout, { project, schema }, production) {
  const { profilesFile, profileName } = requireTarget(project);
  const location = { projectDir: checkout.projectDir, profilesDir: dirname(profilesFile), profile: profileName };
  const dbt = await stage.dbt.rebind(loadProject({ ...project.options, ...location }), schema);
  failOnErrors((await precompile(dbt.project, { dialect: stage.dialect })).diagnostics);
  return { ...await listSelection(dbt, []), dbt, schema, production };
}
function allTargets(project) {
  const { dir, options, env } = project;
  const settings = readYaml(join2(dir, PROJECT_FILE));
  return targetNames(requireTarget(project)).flatMap((name2) => {
    const target = loadTarget(settings, dir, { ...options, target: name2 }, env);
    return isDiagnostic(target) ? [] : target;
  });
}
function schemaOf({ fields }, adapter) {
  const schema = adapter.schemaFields.map((field) => fields[field]).find((value) => value !== void 0);
  return String(schema ?? "main");
}

// src/review/revisions/git.ts
import { realpathSync } from "node:fs";
var import_which = __toESM(require_lib(), 1);
async function openRepository(dir, env) {
  if (import_which.default.sync("git", { path: env.PATH, nothrow: true }) === null) {
    fail("A review needs git, and there is none on PATH.", "Install git.");
  }
  const { exitCode, stdout, stderr } = await runGit({ root: dir, env }, ["rev-parse", "--show-toplevel"]);
  if (exitCode === 0) return { root: realpathSync(stdout.trimEnd()), env };
  return fail(
    `A review compares two commits, and git finds no repository at ${dir}: ${stderr.trim()}`,
    "Run it in a clone. In a workflow, use actions/checkout first."
  );
}
async function git(repository, words, env = {}) {
  const { exitCode, stdout, stderr } = await runGit({ ...repository, env: { ...repository.env, ...env } }, words);
  return exitCode === 0 ? stdout : fail(`git ${words[0]} failed in ${repository.root}: ${stderr.trim()}`);
}
async function askGit(repository, words) {
  const { exitCode, stdout } = await runGit(repository, words);
  return exitCode === 0 ? stdout.trim() : void 0;
}
function findCommit(repository, ref) {
  return askGit(repository, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
}
function runGit({ root, env }, words) {
  return getExecOutput("git", [...words], {
    cwd: root,
    env: { ...env, GIT_TERMINAL_PROMPT: "0" },
    silent: true,
    ignoreReturnCode: true
  });
}

// src/review/revisions/base-commit.ts
async function baseFromRef(repository, ref) {
  const commit = await findCommit(repository, ref);
  if (commit !== void 0) return await askGit(repository, ["merge-base", commit, "HEAD"]) ?? commit;
  const known = (await git(repository, ["for-each-ref", "--format=%(refname:short)"])).split("\n").filter(Boolean);
  const meant = known.find((name2) => name2.endsWith(`/${ref}`)) ?? nearestName(ref, known);
  return fail(
    `The base "${ref}" is not a branch, tag or commit of this repository.`,
    meant === void 0 ? "Check the name, or fetch it first. A shallow clone has no older commits." : `Did you mean "${meant}"?`
  );
}
async function baseFromRun(repository, github) {
  const { run: run2 } = github;
  if (run2?.mergeGroup) return fetched(repository, github, run2.mergeGroup.baseSha);
  if (!run2?.pullRequest) return void 0;
  const isAtHead = await findCommit(repository, "HEAD") === run2.pullRequest.headSha;
  const [first, second] = await parentsOf(repository, "HEAD");
  if (!isAtHead && first !== void 0 && second !== void 0) return fetched(repository, github, first);
  await fetchFromOrigin(repository, github, run2.sha, "--unshallow");
  return baseFromRef(repository, `${run2.sha}^1`);
}
async function parentsOf(repository, commit) {
  const [header = ""] = (await git(repository, ["cat-file", "commit", commit])).split("\n\n");
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}
async function fetched(repository, github, commit) {
  if (await findCommit(repository, commit) === void 0)
    await fetchFromOrigin(repository, github, commit, "--depth=1");
  return commit;
}
async function fetchFromOrigin(repository, { serverUrl, token }, commit, depthWhenShallow) {
  const isShallow = await askGit(repository, ["rev-parse", "--is-shallow-repository"]) === "true";
  const headers = ["", `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`];
  const first = Number(repository.env.GIT_CONFIG_COUNT ?? 0);
  const config = headers.flatMap((value, index) => [
    [`GIT_CONFIG_KEY_${first + index}`, `http.${new URL(serverUrl).origin}/.extraheader`],
    [`GIT_CONFIG_VALUE_${first + index}`, value]
  ]);
  const env = { ...Object.fromEntries(config), GIT_CONFIG_COUNT: String(first + headers.length) };
  const depth = isShallow ? [depthWhenShallow] : [];
  await git(repository, ["fetch", "--no-tags", "--no-recurse-submodules", ...depth, "origin", commit], env);
}

// src/review/revisions/checkout.ts
import { constants, cpSync, existsSync, lstatSync, realpathSync as realpathSync2, symlinkSync } from "node:fs";
import { dirname as dirname2, join as join3, relative, sep } from "node:path";
var NEVER_COPIED = ["node_modules", ".venv", "venv", WORK_DIR, "*.duckdb", "*.duckdb.wal"];
async function copyWorkingTree(repository, project) {
  const root = realpathSync2(makeScratchDir("head"));
  const built = [project.targetPath, project.packagesDir].map((dir) => `/${pathInside(repository, project, dir)}`);
  await copyFiles(repository, root, built);
  return complete(root, repository, project);
}
async function checkOutCommit(repository, project, commit) {
  const root = realpathSync2(makeScratchDir("base"));
  await exportCommit(repository, commit, root);
  return complete(root, repository, project);
}
function pathInside({ root }, project, path) {
  return relative(root, join3(realpathSync2(project.dir), relative(project.dir, path))).replaceAll(sep, "/");
}
async function copyFiles(repository, to, excluded) {
  const excludes = [...NEVER_COPIED, ...excluded].map((pattern) => `--exclude=${pattern}`);
  const flags = ["--cached", "--others", "--exclude-standard", ...excludes];
  for (const path of await listFiles(repository, flags)) {
    const from = join3(repository.root, path);
    const stats = lstatSync(from, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      if (existsSync(join3(from, ".git"))) await copyFiles({ ...repository, root: from }, join3(to, path), []);
    } else if (stats) copy(from, join3(to, path));
  }
}
async function exportCommit(repository, commit, to) {
  const env = { GIT_INDEX_FILE: join3(makeScratchDir("index"), "index") };
  await git(repository, ["read-tree", "--no-sparse-checkout", commit], env);
  await git(repository, ["checkout-index", "--all", `--prefix=${to}/`], env);
  for (const entry of (await git(repository, ["ls-files", "--stage", "-z"], env)).split("\0")) {
    const [, pinned, path] = entry.match(/^160000 (\w+) \d\t(.*)$/s) ?? [];
    if (!pinned || !path || !existsSync(join3(repository.root, path, ".git"))) continue;
    const submodule = { ...repository, root: join3(repository.root, path) };
    if (await findCommit(submodule, pinned) === void 0) await git(submodule, ["fetch", "origin", pinned]);
    await exportCommit(submodule, pinned, join3(to, path));
  }
}
async function complete(root, repository, project) {
  const inside = (path) => pathInside(repository, project, path) || ".";
  const { modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths } = project;
  const folders = [...modelPaths, ...seedPaths, ...snapshotPaths, ...testPaths, ...macroPaths].map(inside);
  const pathspecs = folders.filter((folder) => !folder.startsWith("..")).map((folder) => `:(literal)${folder}`);
  const projectDir = join3(root, inside(project.dir));
  if (existsSync(projectDir) && pathspecs.length > 0) {
    const flags = [
      "--others",
      "--ignored",
      "--exclude-standard",
      "--",
      ...pathspecs,
      ":(exclude,glob)**/node_modules/**"
    ];
    for (const path of await listFiles(repository, flags)) {
      if (!existsSync(join3(root, path))) copy(join3(repository.root, path), join3(root, path));
    }
  }
  for (let dir = projectDir; dir.startsWith(root); dir = dirname2(dir)) {
    const installed = join3(repository.root, relative(root, dir), "node_modules");
    const link2 = join3(dir, "node_modules");
    if (existsSync(installed) && existsSync(dir) && !existsSync(link2)) symlinkSync(installed, link2, "junction");
  }
  return { root, projectDir };
}
async function listFiles(repository, flags) {
  return new Set((await git(repository, ["ls-files", "-z", ...flags])).split("\0").filter(Boolean));
}
function copy(from, to) {
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE });
}

// src/review/revisions/compile.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join6 } from "node:path";

// src/review/revisions/incremental-probe.ts
import { mkdirSync, readFileSync as readFileSync2, rmSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join4 } from "node:path";

// src/review/revisions/project-files.ts
import { readFileSync } from "node:fs";
function filesIn(projectDir, folders, extensions) {
  const list = createFolderLister(projectDir);
  const files = folders.flatMap((folder) => list(folder)).filter(({ extension }) => extensions.includes(extension));
  return [...new Set(files.map(({ file }) => file))];
}
function plainText(text) {
  return text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n").replace(/\n+$/, "");
}
function readPlainText(file) {
  return plainText(readFileSync(file, "utf8"));
}

// src/review/revisions/incremental-probe.ts
var MARKER = "dbt-ts-incremental:";
var SET_ASIDE = "dbt_ts_set_aside";
var PROBE_FILE = "dbt_ts_is_incremental.sql";
var OWN_DEFINITION = /(\{%[-+]?\s*macro\s+)is_incremental\b/;
var MACRO = `{% macro is_incremental() %}
  {%- if not execute or "incremental" not in model.config.materialized %}{{ return(false) }}{% endif %}
  {%- if "dbt_ts_answer" not in model %}
    {%- do model.update({"dbt_ts_answer": true}) %}
    {%- do print("${MARKER}" ~ tojson([model.unique_id, render(model.raw_code)]) ~ "\\n") %}
    {%- do model.update({"dbt_ts_answer": false}) %}
  {%- endif %}
  {{- return(model.dbt_ts_answer) }}
{%- endmacro %}
`;
async function withIncrementalProbe(project, work) {
  const [folder] = project.macroPaths;
  if (folder === void 0) return work();
  const overrides = filesIn(project.dir, project.macroPaths, [".sql"]).map((file) => ({ file, text: readFileSync2(file, "utf8") })).filter(({ text }) => OWN_DEFINITION.test(text));
  const probe = join4(folder, PROBE_FILE);
  mkdirSync(folder, { recursive: true });
  writeFileSync2(probe, MACRO);
  for (const { file, text } of overrides) replace(file, text.replace(OWN_DEFINITION, `$1${SET_ASIDE}`));
  try {
    return await work();
  } finally {
    rmSync(probe);
    for (const { file, text } of overrides) replace(file, text);
  }
}
function splitIncrementalSql(stdout) {
  const printed = new RegExp(`${MARKER}(\\[.*\\])\\s*`, "g");
  const branches = new Map([...stdout.matchAll(printed)].map(([, json = ""]) => JSON.parse(json)));
  return { branches, rest: stdout.replace(printed, "") };
}
function replace(file, text) {
  rmSync(file);
  writeFileSync2(file, text);
}

// src/review/revisions/reach.ts
import { join as join5 } from "node:path";
var OFFLINE_MEMBER = /^adapter\.(dispatch|quote|quote_as_configured|type|Relation|Column|config|behavior|\*)$/;
var CLOCK_NAMES = ["run_started_at", "now", "utcnow", "today"];
function createUseFinder(manifest, project, clean) {
  const reach = reachOf(manifest, project.vars);
  const builtIn = ["dbt", "dbt_postgres", "dbt_spark", `dbt_${manifest.metadata.adapter_type}`];
  const ofMacro = remembered(({ name: name2, package_name, macro_sql, original_file_path }) => {
    if (original_file_path.endsWith(PROBE_FILE)) return [];
    const label = package_name === project.name ? name2 : `${package_name}.${name2}`;
    const shown = (text) => clean(text.replace(SET_ASIDE, "is_incremental"));
    return builtIn.includes(package_name) ? [] : [{ kind: "macro", name: shown(label), text: shown(macro_sql) }];
  });
  const macrosIn = remembered(({ macros }) => macros.flatMap(ofMacro));
  const defaults = packageVars(project);
  const varsOf = remembered((name2) => ({ ...defaults.get(name2), ...varsFor(name2, project.vars) }));
  const calling = remembered((macro) => readTemplate(`{{ ${macro}() }}`));
  return (entry) => {
    const definitions = (reached) => [
      ...macrosIn(reached),
      ...reached.vars.map((name2) => {
        const text = JSON.stringify(varsOf(entry.package_name)[name2], void 0, 2) ?? "";
        return { kind: "var", name: clean(name2), text: clean(text) };
      })
    ];
    const code2 = codeOf(entry);
    const codeReach = reach(code2);
    const { materialized, incremental_strategy, strategy } = entry.config ?? {};
    const engines = [
      materialized && `materialization_${materialized}`,
      incremental_strategy && `get_incremental_${incremental_strategy}_sql`,
      materialized === "incremental" && SET_ASIDE,
      strategy && `snapshot_${strategy}_strategy`
    ].flatMap((name2) => name2 ? calling(String(name2)) : []);
    const hooks = entry.resource_type === "operation" ? code2 : templatesIn(entry.config);
    return {
      codeUses: definitions(codeReach),
      buildUses: definitions(reach([...hooks, ...engines])),
      readsClock: [...code2, ...codeReach.written].some(({ names: names2 }) => CLOCK_NAMES.some((name2) => names2.has(name2)))
    };
  };
}
function nodesThatQuery(manifest) {
  const queries = ({ members }) => [...members].some((member) => member.startsWith("adapter.") && !OFFLINE_MEMBER.test(member));
  const macroQueries = remembered(({ macro_sql }) => queries(readTemplate(macro_sql)));
  const macros = Object.entries(manifest.macros).filter(([, { name: name2 }]) => name2 !== "is_incremental");
  const reach = reachOf({ ...manifest, macros: Object.fromEntries(macros) });
  return Object.values(manifest.nodes).filter((node) => {
    const code2 = codeOf(node);
    return code2.some(queries) || reach(code2).macros.some(macroQueries);
  });
}
function nodesThatReach(manifest, macroName) {
  const reach = reachOf(manifest);
  const isCulprit = ({ name: name2, package_name }) => name2 === macroName && name2 !== "is_incremental" && package_name !== "dbt";
  return Object.values(manifest.nodes).filter((node) => reach(codeOf(node)).macros.some(isCulprit));
}
function packageVars(project) {
  return new Map(
    installedPackageDirs(project).map((dir) => {
      const settings = readYaml(join5(dir, PROJECT_FILE));
      const name2 = String(valueAt(settings.data, ["name"]));
      return [name2, varsFor(name2, definedVars(settings, {}))];
    })
  );
}
function codeOf({ raw_code, test_metadata, language }) {
  const own = typeof raw_code === "string" && language !== "python" ? [readTemplate(raw_code)] : [];
  return [...own, ...templatesIn(test_metadata)];
}
function remembered(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
}

// src/review/revisions/compile.ts
var OFFLINE = ["--no-populate-cache", "--no-introspect", "--no-single-threaded", "--no-defer"];
var UNINJECTED = "--no-inject-ephemeral-ctes";
var STEADY = { PYTHONHASHSEED: "0", DBT_LOG_LEVEL_FILE: "error" };
var NO_CONNECTION = "connection never acquired";
var MOST_STARTS = 6;
async function parseOffline(dbt, env) {
  const targetPath = makeScratchDir("target");
  const result = await dbt.run(["parse", ...PLAIN_OUTPUT], { targetPath, env: { ...STEADY, ...env } });
  if (result.exitCode !== 0) throw new DiagnosticError([describeFailure(result, dbt.project)]);
  const manifest = readManifest(targetPath);
  const skipped = new Map(Object.keys(manifest.nodes).map((id) => [id, "adapter"]));
  return { manifest, targetPath, incremental: /* @__PURE__ */ new Map(), skipped, errors: [], runIds: runIdOf(manifest) };
}
function compileOffline(dbt, env) {
  if (dbt.adapter.compilesOffline === false || !canCompileOffline(dbt.version)) return parseOffline(dbt, env);
  return withIncrementalProbe(dbt.project, async () => {
    const targetPath = makeScratchDir("target");
    const skipped = /* @__PURE__ */ new Map();
    let exclusion = ["--exclude", "resource_type:seed"];
    const errors = [];
    const runIds = [];
    for (let start = 1; ; start += 1) {
      const words = ["compile", ...OFFLINE, UNINJECTED, ...PLAIN_OUTPUT, ...exclusion];
      const result = await dbt.run(words, { targetPath, env: { ...STEADY, ...env } });
      const { branches, rest } = splitIncrementalSql(result.stdout);
      const failure = result.exitCode === 0 ? void 0 : describeFailure({ ...result, stdout: rest }, dbt.project);
      if (failure && !existsSync2(join6(targetPath, "manifest.json"))) throw new DiagnosticError([failure]);
      const manifest = readManifest(targetPath);
      runIds.push(...runIdOf(manifest));
      const compilation = { manifest, targetPath, incremental: branches, skipped, errors, runIds };
      if (failure === void 0) return compilation;
      const { reason, nodes } = blame(failure.cause, manifest);
      if (reason === "error") errors.push(failure);
      const culprits = nodes.filter(({ unique_id }) => !skipped.has(unique_id));
      const [first] = culprits;
      const givesUp = first === void 0 || start === MOST_STARTS;
      for (const { unique_id } of givesUp ? Object.values(manifest.nodes) : culprits) {
        if (!skipped.has(unique_id)) skipped.set(unique_id, reason);
      }
      if (givesUp) return compilation;
      const excluded = [...skipped.keys()].flatMap((id) => manifest.nodes[id] ?? []);
      const exact = exactSelection([first, ...excluded], dbt.version, manifest);
      exclusion = exact.map((word) => word === "--select" ? "--exclude" : word);
    }
  });
}
function blame(message, manifest) {
  const named = Object.values(manifest.nodes).filter(
    (node) => message.includes(` ${node.name} (${node.original_file_path})`)
  );
  const querying = nodesThatQuery(manifest);
  const isQuery = !message.includes("Compilation Error") && named.some((node) => querying.includes(node));
  if (isQuery || message.includes(NO_CONNECTION)) return { reason: "connection", nodes: [...named, ...querying] };
  const macro = message.match(/\bin macro (\w+) \(/)?.[1];
  return { reason: "error", nodes: [...named, ...nodesThatReach(manifest, macro)] };
}
function runIdOf({ metadata }) {
  return metadata.invocation_id ? [metadata.invocation_id] : [];
}

// src/review/revisions/side.ts
import { existsSync as existsSync4, realpathSync as realpathSync4 } from "node:fs";
import { join as join8, relative as relative3, sep as sep3 } from "node:path";

// src/review/caught.ts
async function caught(work) {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof DiagnosticError) return thrown;
    throw thrown;
  }
}

// src/review/revisions/packages.ts
import {
  existsSync as existsSync3,
  lstatSync as lstatSync2,
  mkdirSync as mkdirSync2,
  readFileSync as readFileSync3,
  realpathSync as realpathSync3,
  rmSync as rmSync2,
  symlinkSync as symlinkSync2,
  writeFileSync as writeFileSync3
} from "node:fs";
import { basename, isAbsolute, join as join7, relative as relative2, sep as sep2 } from "node:path";
function listSamePackages(dir, otherDir) {
  const both = (name2) => [readIn(dir, name2), readIn(otherDir, name2)];
  const [lock, otherLock] = both("package-lock.yml");
  const sameLists = ["packages.yml", "dependencies.yml"].map(both).every(([list, otherList]) => list === otherList);
  return sameLists && (lock === void 0 || otherLock === void 0 || lock === otherLock);
}
function withOwnPackagesDir({ root, project }) {
  if (project.packagesDir.startsWith(root + sep2)) return project;
  const file = join7(project.dir, PROJECT_FILE);
  const text = readFileSync3(file, "utf8").replace(/^["']?packages-install-path\b.*(\r?\n[ \t]+\S.*)*/m, "");
  rmSync2(file);
  writeFileSync3(file, text);
  return loadProject(project.options);
}
async function providePackages(dbt, root, donor) {
  const { project } = dbt;
  if (donor && canDonate(donor.project)) link(donor, { root, project });
  if (findMissingPackages(project) !== void 0) await installPackages(dbt);
}
function canDonate(project) {
  const lists = `${readIn(project.dir, "packages.yml")}
${readIn(project.dir, "dependencies.yml")}`;
  const local = lists.match(/^[^#\n]*\blocal["']?\s*:/gm)?.length ?? 0;
  const links = installedPackageDirs(project).filter((dir) => lstatSync2(dir).isSymbolicLink()).length;
  return findMissingPackages(project) === void 0 && links >= local;
}
function link(donor, { root, project }) {
  for (const dir of installedPackageDirs(donor.project)) {
    const path = join7(project.packagesDir, basename(dir));
    const real = realpathSync3(dir);
    const inside = relative2(donor.root, real);
    const isLocal = lstatSync2(dir).isSymbolicLink() && !inside.startsWith("..") && !isAbsolute(inside);
    if (existsSync3(path)) continue;
    mkdirSync2(project.packagesDir, { recursive: true });
    symlinkSync2(isLocal ? join7(root, inside) : real, path, "junction");
  }
}
function readIn(dir, name2) {
  const file = join7(dir, name2);
  return existsSync3(file) ? readFileSync3(file, "utf8").replaceAll("\r\n", "\n") : void 0;
}

// src/review/revisions/side.ts
async function prepareSide(stage, checkout, options, donor) {
  const side = { checkout, diagnostics: [], models: [] };
  if (!existsSync4(join8(checkout.projectDir, PROJECT_FILE))) return side;
  return orErrors(side, async () => {
    const loaded = loadProject({ ...options, projectDir: checkout.projectDir });
    const project = withOwnPackagesDir({ root: checkout.root, project: loaded });
    requireInside(project, checkout);
    const dbt = await stage.dbt.rebind(project, stage.targetSchema);
    await providePackages(dbt, checkout.root, donor);
    const { diagnostics, models } = await precompile(project, { dialect: stage.dialect, lineage: true });
    return { checkout, diagnostics, dbt, models };
  });
}
async function compileSide(side, compile) {
  const { dbt, diagnostics } = side;
  if (dbt === void 0 || hasErrors(diagnostics)) return side;
  return orErrors(side, async () => {
    const compilation = await compile(dbt);
    return { ...side, compilation, diagnostics: [...diagnostics, ...compilation.errors] };
  });
}
function inRepository(diagnostics, { root }, repository) {
  const moved = (text) => text.replaceAll(root, () => repository.root);
  return diagnostics.map(({ severity, place, cause, fix }) => ({
    severity,
    place: place && { file: moved(place.file), line: place.line },
    cause: moved(cause),
    fix: fix && moved(fix)
  }));
}
function foldersIn({ projectDir }, project) {
  const { modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths } = project;
  const folders = [...modelPaths, ...seedPaths, ...snapshotPaths, ...testPaths, ...macroPaths];
  return folders.map((folder) => join8(projectDir, relative3(project.dir, folder)));
}
async function atOwnFiles(checkout, repository, work) {
  const result = await caught(work);
  if (result instanceof DiagnosticError)
    throw new DiagnosticError(inRepository(result.diagnostics, checkout, repository));
  return result;
}
function requireInside({ dir, modelPaths, testPaths, macroPaths }, { root }) {
  for (const folder of [...modelPaths, ...testPaths, ...macroPaths]) {
    const real = existsSync4(folder) ? realpathSync4(folder) : folder;
    if ((real + sep3).startsWith(root + sep3)) continue;
    fail(
      `The folder ${relative3(dir, folder)} lies outside the repository, so it has no revisions.`,
      "Move it into the repository.",
      {
        file: join8(dir, PROJECT_FILE)
      }
    );
  }
}
async function orErrors(side, work) {
  const result = await caught(work);
  return result instanceof DiagnosticError ? { ...side, diagnostics: [...side.diagnostics, ...result.diagnostics] } : result;
}

// src/review/revisions/sides.ts
import { join as join9 } from "node:path";
function readSides(stage, headCheckout, baseCheckout, compile) {
  const { project, repository } = stage;
  if (!isFile(join9(headCheckout.projectDir, PROJECT_FILE))) {
    fail(`git ignores the project in ${project.dir}, so it has no revisions.`, "Commit it first.");
  }
  const neededIn = (checkout) => [
    ...filesIn(checkout.projectDir, foldersIn(checkout, project), [".sql", ".yml", ".yaml"]),
    ...[PROJECT_FILE, "selectors.yml"].map((name2) => join9(checkout.projectDir, name2)).filter(isFile)
  ].flatMap(variablesNeededBy);
  const checkouts = baseCheckout ? [headCheckout, baseCheckout] : [headCheckout];
  const placeholders = placeholdersFor(checkouts.flatMap(neededIn), project.env);
  const sharesPackages = listSamePackages(headCheckout.projectDir, (baseCheckout ?? headCheckout).projectDir);
  const donor = (tree) => sharesPackages ? tree : void 0;
  return withOfflineProfile(project, async (offline) => {
    const options = { ...offline, env: { ...offline.env, ...placeholders } };
    const head = await prepareSide(stage, headCheckout, options, donor({ root: repository.root, project }));
    const headTree = head.dbt && { root: headCheckout.root, project: head.dbt.project };
    const base = baseCheckout && await prepareSide(stage, baseCheckout, options, donor(headTree));
    const needed = { head: neededIn(headCheckout), base: baseCheckout ? neededIn(baseCheckout) : [] };
    const env = placeholdersFor([...needed.head, ...needed.base], options.env);
    const read = (side) => compileSide(side, (dbt) => compile(dbt, env));
    const [compiledHead, compiledBase] = await Promise.all([read(head), base && read(base)]);
    return { head: compiledHead, base: compiledBase, unset: Object.keys({ ...placeholders, ...env }).sort(), needed };
  });
}

// src/commands/review/destination.ts
function openDestination({ host, project, settings }, targetName) {
  const schema = host.github?.run?.pullRequest?.number ?? settings.targetSchema ?? fail("Outside a pull request, the review's schema needs a name.", "Add one, such as --target-schema ci_pr_7.");
  const destination = chooseDestination(project, adapterOf(project), targetName, schema);
  registerSecrets(host, destination.project);
  failOnErrors(checkProfile(requireTarget(destination.project), adapterOf(project), host.unattended));
  return destination;
}
async function openStage(workspace, repository, hasDestination) {
  const { host, project, settings } = workspace;
  const namesDestination = hasDestination && host.github?.run?.pullRequest === void 0;
  const targetSchema = namesDestination ? void 0 : settings.targetSchema;
  return { repository, project, dbt: await workspace.installedDbt(), targetSchema, dialect: settings.dialect };
}

// src/commands/review/clean.ts
async function cleanUp(targetName, settings, host) {
  const workspace = openWorkspace(host, settings);
  const { project } = workspace;
  const destination = openDestination(workspace, targetName);
  const stage = await openStage(workspace, await openRepository(project.dir, host.env), true);
  const { checkout, compilation, diagnostics } = await readProject(stage, host);
  if (compilation === void 0) throw new DiagnosticError(inRepository(diagnostics, checkout, stage.repository));
  const production = { target: requireTarget(project), manifests: [compilation.manifest] };
  const schemas = await atOwnFiles(
    checkout,
    stage.repository,
    async () => dropSchemas(await openSite(stage, checkout, destination, production), settings.dryRun)
  );
  const summary = schemas.length === 0 ? `There is no schema ${destination.schema} to drop.` : `${settings.dryRun ? "Would drop" : "Dropped"} ${plural(schemas.length, "schema")}: ${listNames(schemas)}.`;
  return {
    status: settings.dryRun ? "skipped" : "success",
    exitCode: 0,
    summary,
    diagnostics: [],
    details: { schemas }
  };
}
async function readProject(stage, { github }) {
  const { repository, project } = stage;
  const { head } = await readSides(stage, await copyWorkingTree(repository, project), void 0, parseOffline);
  const baseCommit = hasErrors(head.diagnostics) && github ? await baseFromRun(repository, github) : void 0;
  if (baseCommit === void 0) return head;
  return (await readSides(stage, await checkOutCommit(repository, project, baseCommit), void 0, parseOffline)).head;
}

// src/commands/review/review.ts
import { existsSync as existsSync5 } from "node:fs";
import { basename as basename4, relative as relative8, resolve as resolve2, sep as sep7 } from "node:path";

// src/review/review.ts
function isTest(kind) {
  return kind === "test" || kind === "unit_test";
}

// src/report/review/wording.ts
var LONGEST_NAME = 100;
var MARKS = {
  added: "\u{1F7E2}",
  removed: "\u{1F534}",
  renamed: "\u{1F535}",
  modified: "\u{1F7E1}"
};
var NOUNS = {
  unit_test: ["test"],
  operation: ["hook"],
  analysis: ["analysis", "analyses"],
  semantic_model: ["semantic model"],
  saved_query: ["saved query", "saved queries"]
};
function nounOf(kind) {
  return NOUNS[kind]?.[0] ?? kind;
}
function countByKind(nodes) {
  const groups = groupsOf(nodes, ({ kind }) => nounOf(kind));
  return joinWithAnd(groups.map(([{ kind }, ...others]) => plural(others.length + 1, nounOf(kind), NOUNS[kind]?.[1])));
}
function joinWithAnd(parts) {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}
function shorten(text, longest = LONGEST_NAME) {
  return text.length > longest ? `${text.slice(0, longest - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026` : text;
}
function name(text) {
  return code(shorten(text));
}
function names(texts, most) {
  return listNames(texts.map(name), most);
}
function describeCause(cause, show) {
  if (cause.kind === "helper") return "a TypeScript import or input";
  return `${cause.kind === "parent" ? "the new name of" : cause.kind} ${show(cause.name ?? "")}`;
}
function lineCounts(changes) {
  const diffs = changes.flatMap(
    ({ diffs: diffs2 }) => diffs2.filter(({ part }) => part !== "incremental" || !diffs2.some((other) => other.part === "full"))
  );
  const sum = (count) => diffs.reduce((total, diff) => total + count(diff), 0);
  return signedCounts(
    sum(({ added }) => added),
    sum(({ removed }) => removed)
  );
}
function signedCounts(added, removed) {
  return [added > 0 ? `+${number(added)}` : "", removed > 0 ? `\u2212${number(removed)}` : ""].filter(Boolean).join("\xA0");
}
function number(value) {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
function groupsOf(items, keyOf) {
  return [...groupBy(items, keyOf).values()];
}

// src/report/review/build.ts
var MOST_ROWS = 15;
var MOST_COLUMNS = 5;
function describeFailures({ failed, results }) {
  const failures = results.filter(({ status }) => status === "failed");
  if (failures.length > 0) return `${countByKind(failures)} ${failures.length === 1 ? "fails" : "fail"}`;
  return failed ? "the build fails" : void 0;
}
function buildBlocks(build2) {
  const { schema, failed, results, data } = build2;
  const withStatus = (status) => results.filter((each) => each.status === status);
  const built = withStatus("passed").filter(({ kind }) => !isTest(kind));
  const passed = withStatus("passed").length - built.length;
  const skipped = withStatus("skipped");
  const sentences = [
    built.length > 0 ? `Built ${escapeText(countByKind(built))}.` : "",
    passed > 0 ? `${plural(passed, "test")} passed.` : "",
    skipped.length > 0 ? `Skipped ${escapeText(countByKind(skipped))}.` : "",
    failed ? "The log has the database's messages." : ""
  ];
  const problems = [...withStatus("failed"), ...withStatus("warned")].map(({ name: node, status, failingRows }) => {
    const rows = failingRows ? ` on ${number(failingRows)} ${failingRows === 1 ? "row" : "rows"}` : "";
    return `- ${status === "failed" ? "\u274C" : "\u26A0\uFE0F"} ${name(node)} ${status}${rows}`;
  });
  const more = problems.length > MOST_ROWS ? [`- _${problems.length - MOST_ROWS} more are in the report._`] : [];
  const same = data.filter(isUnchanged).map((table2) => table2.name);
  const others = data.filter((table2) => !isUnchanged(table2)).map(dataRow);
  return [
    `#### Build in ${name(schema)}

${sentences.filter(Boolean).join(" ") || "There was nothing to build."}`,
    [...problems.slice(0, MOST_ROWS), ...more].join("\n"),
    others.length > 0 ? limitedTable(["Against production", "Rows", "By unique key", "Columns"], others, MOST_ROWS) : "",
    same.length > 0 ? `The same as in production, row for row: ${names(same, MOST_ROWS)}.` : ""
  ];
}
function isUnchanged({ byKey, addedColumns, removedColumns }) {
  return byKey !== void 0 && byKey.added + byKey.removed + byKey.changed + addedColumns.length + removedColumns.length === 0;
}
function dataRow(table2) {
  const { rows, productionRows, key, byKey, addedColumns, removedColumns } = table2;
  const subject2 = name(table2.name);
  if (rows === void 0) return [subject2, "", "_not compared: see the log_", ""];
  if (productionRows === void 0) return [subject2, number(rows), "_not in production_", ""];
  const columns = [
    ...removedColumns.map((column) => `${name(column)}\xA0removed`),
    ...addedColumns.map((column) => `${name(column)}\xA0added`),
    ...(byKey?.columns ?? []).toSorted((a, b) => b.changed - a.changed).map((column) => `${name(column.name)} differs in\xA0${number(column.changed)}`)
  ];
  const withoutKey = key.length === 0 ? "_no key_" : `${names(key, 2)} _is not a unique key_`;
  return [
    subject2,
    rows === productionRows ? number(rows) : `${number(productionRows)}\xA0\u2192\xA0**${number(rows)}**`,
    byKey ? describeRows(byKey) : withoutKey,
    listNames(columns, MOST_COLUMNS)
  ];
}
function describeRows({ added, removed, changed }) {
  const counts = Object.entries({ added, removed, changed }).filter(([, count]) => count > 0);
  return counts.map(([what, count]) => `${number(count)}\xA0${what}`).join(", ") || "same rows";
}

// src/report/review/changes.ts
var MOST_ROWS2 = 15;
var LEAST_IN_GROUP = 4;
var LONGEST_VALUE = 24;
function changesTable(changes) {
  const described = new Map(changes.map((change) => [change, describe(change)]));
  const keyOf = (change) => `${nounOf(change.kind)} ${described.get(change)}`;
  const isCrowded = changes.length > MOST_ROWS2;
  const groups = groupsOf(changes, keyOf).flatMap((group) => {
    const [{ kind, via }] = group;
    const shares = isTest(kind) || group.length >= LEAST_IN_GROUP && (isCrowded || via.length > 0);
    return shares ? [group] : group.map((change) => [change]);
  });
  const rows = groups.slice(0, MOST_ROWS2).map((group) => {
    const [first] = group;
    const downstream = group.length === 1 && first.effect === "data" ? first.downstream : 0;
    return [
      `${MARKS[first.status]}\xA0${subject(group)}`,
      described.get(first) ?? "",
      lineCounts(group),
      downstream > 0 ? number(downstream) : ""
    ];
  });
  const header = ["Node", "Change", "Lines", "Downstream"];
  const used = (cells) => cells.filter((_, index) => rows.some((row) => row[index]));
  const rest = groups.slice(MOST_ROWS2).flat();
  const shown = table(used(header), rows.map(used));
  return rest.length > 0 ? `${shown}

_The table leaves out another ${escapeText(countByKind(rest))}._` : shown;
}
function subject(group) {
  const [{ name: first, kind, materialized }] = group;
  if (group.length > 1) {
    const examples = isTest(kind) ? "" : `: ${names(
      group.map((change) => change.name),
      2
    )}`;
    return `**${escapeText(countByKind(group))}**${examples}`;
  }
  return `${name(first)} <sub>${escapeText(shorten(kind === "model" && materialized || nounOf(kind)))}</sub>`;
}
function describe(change) {
  const { status, formerName, effect, via, settings, diffs, sourceReason } = change;
  if (status === "added") return "Added";
  if (status === "removed") return "Removed";
  if (effect === "docs" && change.columns.broken.length === 0)
    return settings.every((setting) => setting.name === "file") ? "Moved to another folder" : "Documentation";
  const causes = via.length > 0 ? ` through ${listNames(
    via.map((cause) => describeCause(cause, name)),
    2
  )}` : "";
  const shownSettings = settings.filter((setting) => !(formerName && ["file", "relation"].includes(setting.name)));
  const parts = [
    formerName === void 0 ? "" : `Renamed from ${name(formerName)}`,
    diffs.length > 0 ? `${codeLabel(change)}${causes}${sourceReason ? " (not compiled)" : ""}` : "",
    ...describeColumns(change.columns),
    describeSettings(shownSettings)
  ];
  return parts.filter(Boolean).join("; ");
}
function codeLabel({ diffs, effect, sourceReason }) {
  const parts = new Set(diffs.map(({ part }) => part));
  if (effect === "layout") return "Formatting or comments";
  if (parts.has("rows")) return "Rows";
  if (sourceReason || parts.has("source")) return "Source";
  if (parts.has("compiled") || parts.has("full")) return "SQL";
  return parts.has("incremental") ? "SQL of incremental runs" : "Hooks or materialization";
}
function describeColumns({ added, broken }) {
  const lists = {
    adds: added,
    removes: broken.filter(({ types }) => !types).map(({ column }) => column),
    retypes: broken.filter(({ types }) => types).map(({ column }) => column)
  };
  return Object.entries(lists).flatMap(([verb, columns]) => columns.length > 0 ? `${verb} ${names(columns, 2)}` : []);
}
function describeSettings(settings) {
  const topics = groupsOf(settings, (setting) => setting.name.split(".")[0] ?? "").map(([first, ...others]) => {
    const { name: path, before, after } = first;
    const isBrief = others.length === 0 && [before, after].every((value) => value && value.length <= LONGEST_VALUE);
    return isBrief ? `${name(path)}: ${name(before ?? "")} \u2192 ${name(after ?? "")}` : name(path.split(".")[0] ?? "");
  });
  return topics.length > 3 ? plural(topics.length, "setting") : topics.join(", ");
}

// src/review/compare/text-diff.ts
var CONTEXT_LINES = 3;
var MOST_EDITS = 4e3;
function diffText(part, before, after, name2) {
  if (before === after) return [];
  const patch = structuredPatch("", "", terminated(before), terminated(after), "", "", {
    context: CONTEXT_LINES,
    maxEditLength: MOST_EDITS
  });
  const lines = patch ? patch.hunks.flatMap((hunk) => [
    ...before === "" || after === "" ? [] : [`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`],
    ...hunk.lines
  ]) : [...signed("-", before), ...signed("+", after)];
  const count = (sign) => lines.filter((line) => line.startsWith(sign)).length;
  return [{ part, name: name2, lines, added: count("+"), removed: count("-") }];
}
function editsOf(diff) {
  return diff.lines.filter((line) => /^[-+]/.test(line)).map((line) => line.charAt(0) + line.slice(1).trim());
}
function terminated(text) {
  return text === "" ? "" : `${text}
`;
}
function signed(sign, text) {
  return text === "" ? [] : text.split("\n").map((line) => sign + line);
}

// src/report/review/diffs.ts
var LIMITS = [
  { lines: Number.POSITIVE_INFINITY, lineLength: Number.POSITIVE_INFINITY, names: Number.POSITIVE_INFINITY },
  { lines: 400, lineLength: 1e3, names: 100 },
  { lines: 120, lineLength: 400, names: 40 },
  { lines: 40, lineLength: 200, names: 20 }
];
var MOST_IN_SIGHT = 10;
var MOST_CAUSES = 5;
var ROOM_FOR_OUTER_FOLD = 100;
var SOURCE_REASONS = {
  connection: "it cannot compile without a connection",
  clock: "its compiled SQL holds the time of day",
  branch: "the edit is in a branch that another command, target or var takes",
  error: "one side does not compile",
  adapter: "this dbt or adapter cannot compile without a connection"
};
function diffSection({ changes, causes }, maxBytes) {
  const groups = groupsOf(changes, editKey);
  const shownCauses = causes.slice(0, MOST_CAUSES);
  const folds = [
    ...shownCauses.map((diff) => (limits) => causeFold(diff, limits)),
    ...groups.map((group) => (limits) => fold(group, limits))
  ];
  let blocks = [];
  let isCut = false;
  for (const limits of LIMITS) {
    blocks = [];
    isCut = limits !== LIMITS[0];
    let room = maxBytes - ROOM_FOR_OUTER_FOLD;
    for (const render3 of folds) {
      const block = render3(limits);
      room -= Buffer.byteLength(block) + 1;
      if (room < 0) break;
      blocks.push(block);
    }
    if (blocks.length === folds.length) break;
  }
  const inner = blocks.length > MOST_IN_SIGHT + 1 ? blocks.slice(MOST_IN_SIGHT) : [];
  const outer = inner.length > 0 ? [folded(`<b>${number(inner.length)} more diffs</b>`, inner.join("\n"))] : [];
  return {
    markdown: [...blocks.slice(0, blocks.length - inner.length), ...outer].join("\n"),
    leftOut: groups.slice(Math.max(blocks.length - shownCauses.length, 0)).flat(),
    isCut
  };
}
function causeFold({ part, name: definition = "", lines, added, removed }, limits) {
  return folded(
    `\u{1F527} ${part} ${htmlCode(shorten(definition))} \xB7 ${signedCounts(added, removed)}`,
    diffFence(lines, limits)
  );
}
function isListedTest({ kind, diffs, status }) {
  return isTest(kind) && diffs.length === 0 && (status === "added" || status === "removed");
}
function editKey(change) {
  if (isListedTest(change)) return `tests ${change.status}`;
  const { status, formerName, sourceReason, settings, diffs } = change;
  return JSON.stringify([status, formerName, sourceReason, settings, diffs.map((diff) => [diff.part, editsOf(diff)])]);
}
function fold(group, limits) {
  const [first] = group;
  const mark = MARKS[first.status];
  if (isListedTest(first)) {
    const sign = first.status === "added" ? "+" : "-";
    const lines = group.flatMap((test) => [...signed2(sign, test.name), ...settingLines(test.settings, "  ")]);
    return folded(`${mark} ${plural(group.length, "test")} ${first.status}`, diffFence(lines, limits));
  }
  const others = group.slice(1).map((change) => change.name);
  const subject2 = htmlCode(shorten(first.name)) + (others.length > 0 ? ` and ${number(others.length)} more alike` : "");
  const hasTitles = first.settings.length > 0 || first.diffs.length > 1;
  const body = [
    first.sourceReason ? `_Source diff, not compiled SQL: ${SOURCE_REASONS[first.sourceReason]}._` : "",
    first.formerName === void 0 ? "" : `Renamed from ${name(first.formerName)}.`,
    first.settings.length > 0 ? diffFence(settingLines(first.settings, ""), limits) : "",
    ...first.diffs.map((diff) => {
      const title = hasTitles || !["compiled", "source", "rows"].includes(diff.part) ? `${titleOf(diff)}
` : "";
      return title + diffFence(diff.lines, limits);
    }),
    others.length > 0 ? `<sub>The same lines change in ${names(others, limits.names)}.</sub>` : ""
  ];
  const notes = [
    lineCounts([first]),
    first.settings.length > 0 ? "settings" : "",
    first.sourceReason ? "source diff" : ""
  ];
  return folded([`${mark} ${subject2}`, ...notes.filter(Boolean)].join(" \xB7 "), body.filter(Boolean).join("\n\n"));
}
function titleOf({ part, name: definition = "" }) {
  const titles = {
    compiled: "Compiled SQL",
    full: "First run and full refresh",
    incremental: "Incremental runs",
    source: "Source",
    rows: "Rows",
    macro: `Macro ${name(definition)}`,
    var: `Var ${name(definition)}`
  };
  return titles[part];
}
function settingLines(settings, indent) {
  return settings.flatMap(({ name: path, before, after }) => [
    ...before === void 0 ? [] : signed2("-", `${indent}${path}: ${before}`),
    ...after === void 0 ? [] : signed2("+", `${indent}${path}: ${after}`)
  ]);
}
function signed2(sign, text) {
  return text.split("\n").map((line) => sign + line);
}
function diffFence(lines, limits) {
  const shown = lines.slice(0, limits.lines).map((line) => shorten(printable(line), limits.lineLength));
  const block = fence(shown.join("\n"), "diff");
  const more = lines.length - shown.length;
  return more > 0 ? `${block}
_${number(more)} more ${more === 1 ? "line is" : "lines are"} left out._` : block;
}

// src/report/review/graph.ts
var MOST_BOXES = 24;
var TONES = {
  added: "green",
  removed: "red",
  renamed: "blue",
  modified: "yellow",
  downstream: "grey"
};
function graphSection(nodes) {
  if (!nodes.some(({ parents }) => parents.length > 0)) return "";
  const inFolder = ({ status, folder, kind }) => `${status} ${kind} ${folder}`;
  const groupings = [
    groupsOf(nodes, ({ id }) => id),
    groupsOf(nodes, (node) => node.status === "downstream" ? inFolder(node) : node.id)
  ];
  const groups = groupings.find((each) => each.length <= MOST_BOXES) ?? groupsOf(nodes, inFolder);
  const boxIds = new Map(groups.flatMap((group) => group.map(({ id }) => [id, group[0].id])));
  const boxes = groups.map(([{ id, name: name2, kind, folder, status }, ...others]) => {
    const one = kind === "model" ? name2 : `${name2} (${nounOf(kind)})`;
    const many = `${number(others.length + 1)} ${kind}s in ${folder}`;
    return { id, label: others.length === 0 ? one : many, tone: TONES[status] };
  });
  const links = nodes.flatMap(({ id, parents }) => parents.map((parent) => [boxIds.get(parent) ?? "", boxIds.get(id) ?? ""])).filter(([from, to]) => from !== to);
  return mermaidGraph(
    boxes,
    groupsOf(links, String).map(([link2]) => link2),
    MOST_BOXES
  );
}

// src/report/review/risks.ts
var MOST_ITEMS = 12;
var MOST_NAMES = 5;
var LONGEST_TEXT = 1500;
var REFRESH_REASONS = {
  columns: "The columns change.",
  sql: "Rows built earlier keep the old logic.",
  settings: "The settings that shape the table change.",
  upstream: "Rows built earlier do not follow the change upstream."
};
function groupRisks(risks) {
  return groupsOf(risks, (risk) => {
    if (risk.kind === "relation" || !("node" in risk)) return JSON.stringify(risk);
    const alike = risk.kind === "column" && risk.types === void 0 ? { column: "" } : { node: "" };
    return JSON.stringify({ ...risk, ...alike });
  });
}
function risksSection(risks) {
  if (risks.length === 0) return "";
  const groups = groupRisks(risks);
  const byKind = groupsOf(groups, ([{ kind }]) => kind);
  const room = Math.max(MOST_ITEMS - byKind.length + 1, 1);
  const most = groups.length <= MOST_ITEMS ? MOST_ITEMS : Math.ceil(room / byKind.length) + 1;
  const items = byKind.flatMap((ofKind) => ofKind.slice(0, most)).map((group) => `- ${describe2(group)}`);
  const more = groups.length > items.length ? [`- _${groups.length - items.length} more are in the report._`] : [];
  return `#### What can break

${[...items, ...more].join("\n")}`;
}
function describe2(group) {
  const [risk] = group;
  const nodes = [...new Set(group.flatMap((each) => "node" in each ? [each.node] : []))];
  const subject2 = names(nodes, MOST_NAMES);
  const verb = (stem) => nodes.length === 1 ? `${stem}s` : stem;
  switch (risk.kind) {
    case "adapter":
      return `**${escapeText(shorten(risk.text, LONGEST_TEXT))}** ${escapeText(risk.consequence ?? "")}`;
    case "target":
      return `**The target ${name(risk.target)} changes its ${names(risk.fields, MOST_NAMES)}.** If that is another place, dbt builds every table anew there, and leaves the old ones behind.`;
    case "variable": {
      const hint = risk.meant === void 0 ? "" : ` Did you mean ${name(risk.meant)}?`;
      return `**${name(risk.file)} needs the new variable ${name(risk.variable)}**, which this run lacks. dbt stops unless production sets it.${hint}`;
    }
    case "column": {
      const columns = [...new Set(group.flatMap((each) => each.kind === "column" ? [each.column] : []))];
      const what = `${columns.length === 1 ? "the column" : "the columns"} ${names(columns, MOST_NAMES)}`;
      const types = risk.types && ` from ${name(risk.types.before)} to ${name(risk.types.after)}`;
      return `**${subject2} ${verb(types ? "retype" : "lose")} ${what}**${types ?? ""}. ${describeReaders(risk)}`;
    }
    case "relation": {
      const before = name(risk.before.replace(/["`]/g, ""));
      const change = risk.after === void 0 ? "is no longer built" : `moves to ${name(risk.after.replace(/["`]/g, ""))}`;
      return `**${subject2} ${change}.** dbt leaves ${before} behind, and it goes stale.${describeExposures(risk.exposures)}`;
    }
    case "materialization":
      return `**${subject2} ${verb("change")} materialization** from ${name(risk.before)} to ${name(risk.after)}.`;
    case "full-refresh": {
      const need = risk.refreshReason === "upstream" ? "may need" : verb("need");
      return `**${subject2} ${need} a full refresh.** ${REFRESH_REASONS[risk.refreshReason]}`;
    }
  }
}
function describeReaders({ readers, exposures }) {
  const list = (some) => {
    const tests = some.filter(({ kind }) => isTest(kind));
    const others = some.filter(({ kind }) => !isTest(kind)).map((reader) => name(reader.name));
    const parts = [listNames(others, MOST_NAMES), tests.length > 0 ? plural(tests.length, "test") : ""];
    return parts.filter(Boolean).join(" and ");
  };
  const certain = list(readers.filter((reader) => reader.certain));
  const possible = list(readers.filter((reader) => !reader.certain));
  const sentences = [certain && `Read by ${certain}.`, possible && `May be read by ${possible}.`].filter(Boolean);
  return `${sentences.join(" ") || "No model reads it."}${describeExposures(exposures)}`;
}
function describeExposures(exposures) {
  if (exposures.length === 0) return "";
  return ` May affect the ${exposures.length === 1 ? "exposure" : "exposures"} ${names(exposures, MOST_NAMES)}.`;
}

// src/report/review/review.ts
var ROOM_FOR_OMISSIONS = 600;
var LONGEST_NOTE = 1e3;
var UNLIMITED = Number.POSITIVE_INFINITY;
var reviewView = {
  text: (review2) => render2(review2, opening(review2, UNLIMITED), UNLIMITED, ""),
  // A job summary starts with the verdict and the errors already.
  markdown: (review2, maxBytes) => render2(review2, "", maxBytes, "The run's report has the full diff.")
};
function reviewComment(review2, maxBytes) {
  const summary = review2.run ? `[job summary](${review2.run.url})` : "job summary";
  const whereElse = `The ${summary} has more, and the run's report has the full diff.`;
  return render2(review2, opening(review2, maxBytes / 4), maxBytes, whereElse);
}
function statusOf({ failure, build: build2, risks }) {
  if (failure || build2?.failed) return "failed";
  return risks.length > 0 || build2?.results.some(({ status }) => status === "warned") ? "warning" : "success";
}
function verdictOf({ failure, changes, risks, graph, build: build2 }) {
  if (failure?.kind === "compile") return `The project does not compile: ${plural(failure.errors.length, "error")}`;
  const refusal = failure ? ["the build was refused"] : [];
  const risky = risks.length > 0 ? [`${plural(groupRisks(risks).length, "thing")} can break`] : [];
  if (changes.length === 0) return ["No changes", ...risky, ...refusal].join(" \xB7 ");
  const nodes = changes.some(({ kind }) => !isTest(kind)) ? changes.filter(({ kind }) => !isTest(kind)) : changes;
  const causes = new Set(nodes.map(({ via }) => joinWithAnd(via.map((cause2) => describeCause(cause2, shorten)))));
  const [cause] = causes.size === 1 && nodes.every(({ via }) => via.length === 1) ? causes : [];
  const what = `${countByKind(nodes)} ${nodes.length === 1 ? "changes" : "change"}${cause ? ` through ${cause}` : ""}`;
  const downstream = graph.filter(({ status }) => status === "downstream").length;
  const consequences = [
    downstream > 0 ? `${downstream} more downstream` : "",
    changes.every(({ effect }) => effect !== "data") ? "no effect on data" : "",
    ...risky,
    build2 && (describeFailures(build2) ?? (build2.results.length > 0 ? "the build passes" : ""))
  ];
  return [what, ...consequences.filter(Boolean), ...refusal].join(" \xB7 ");
}
function opening(review2, maxBytes) {
  const title = `### ${STATUS_MARKS[statusOf(review2)]} ${escapeText(verdictOf(review2))}`;
  return joinBlocks([title, ...diagnosticBlocks(review2.failure?.errors ?? [], "")], maxBytes);
}
function render2(review2, start, maxBytes, whereElse) {
  const { changes, risks, graph, notes, build: build2 } = review2;
  const end = footer(review2);
  const room = maxBytes - Buffer.byteLength(end) - ROOM_FOR_OMISSIONS;
  const overview = joinBlocks(
    [
      start,
      ...notes.map((note) => `> ${escapeText(shorten(note, LONGEST_NOTE))}`),
      changes.length > 0 ? changesTable(changes) : "",
      risksSection(risks),
      ...build2 ? buildBlocks(build2) : [],
      graphSection(graph)
    ],
    room
  );
  const { markdown, leftOut, isCut } = diffSection(review2, room - Buffer.byteLength(overview));
  const omitted = [
    leftOut.length > 0 ? `The diffs of ${escapeText(countByKind(leftOut))} are left out.` : "",
    isCut && leftOut.length === 0 ? "Long diffs are cut short." : ""
  ].join("");
  return joinBlocks([overview, markdown, omitted && `_${omitted} ${whereElse}_`, end]);
}
function footer({ project, target, baseCommit, run: run2 }) {
  const short = (commit) => name(commit.slice(0, 7));
  const compared = baseCommit && `${run2 ? short(run2.commit) : "working tree"} against ${short(baseCommit)}`;
  const parts = [
    `dbt-ts review of ${name(project)}`,
    target && `target ${name(target)}`,
    compared,
    run2 && `[run](${run2.url})`
  ];
  return `<sub>${parts.filter(Boolean).join(" \xB7 ")}</sub>`;
}

// src/review/build/build.ts
import { writeFileSync as writeFileSync4 } from "node:fs";
import { join as join10 } from "node:path";

// src/review/revision.ts
function compiledOf(node) {
  return typeof node?.compiled === "object" ? node.compiled : void 0;
}

// src/review/compare/sql-tokens.ts
var TOKEN = /--[^\n]*|\/\*[\s\S]*?\*\/|'[^']*(?:''[^']*)*'|"[^"]*"|`[^`]*`|[\p{L}\p{N}_$]+|::|\S/gu;
function sqlTokens(sql) {
  return (sql.match(TOKEN) ?? []).filter((token) => !token.startsWith("--") && !token.startsWith("/*"));
}
function sameTokens(before, after) {
  if (before === after) return true;
  if (/\\['"]|\$\w*\$|'''|"""/.test(before + after)) return false;
  return sqlTokens(before).join("\0") === sqlTokens(after).join("\0");
}
function nameIn(token) {
  if (/^["`]./.test(token)) return token.slice(1, -1);
  return /^[\p{L}_]/u.test(token) ? token : void 0;
}

// src/review/compare/select-list.ts
var SET_OPERATORS = ["union", "intersect", "except", "minus"];
var CLAUSES = ["where", "group", "having", "qualify", "window", "order", "limit", ";", ...SET_OPERATORS];
var NOT_ALIASES = ["end", "null", "true", "false", "precision", "zone", "varying"];
var TAKES_OPERAND = ["and", "or", "not", "like", "ilike", "is", "from", "collate"];
function readSelectList(sql) {
  return readQuery(nest(sqlTokens(sql)), /* @__PURE__ */ new Map());
}
function nest(tokens) {
  const root = [];
  const open = [root];
  for (const token of tokens) {
    const current = open.at(-1) ?? root;
    if ("([{".includes(token)) {
      const group = [];
      current.push(group);
      open.push(group);
    } else if (")]}".includes(token)) open.pop();
    else current.push(token);
  }
  return root;
}
function readQuery(terms, outer) {
  const ctes = new Map(outer);
  let rest = terms;
  if (is(rest[0], "with")) {
    rest = rest.slice(is(rest[1], "recursive") ? 1 : 0);
    do {
      const as = rest.findIndex((term) => is(term, "as"));
      const bodyAt = rest.findIndex((term, index) => index > as && Array.isArray(term));
      const body = rest[bodyAt];
      if (as < 0 || !Array.isArray(body)) return unknown(terms);
      const [, name2, columnNames] = rest;
      const list = Array.isArray(columnNames) ? readItems(columnNames, [], ctes) : readQuery(body, ctes);
      ctes.set(nameOf(name2)?.toLowerCase() ?? "", list);
      rest = rest.slice(bodyAt + 1);
    } while (rest[0] === ",");
  }
  if (Array.isArray(rest[0])) return readQuery(rest[0], ctes);
  const byName = rest.some((term, index) => is(term, "by") && is(rest[index + 1], "name") && isUnion(rest, index));
  if (!is(rest[0], "select") || byName) return unknown(terms);
  const start = is(rest[1], "distinct", "all") ? is(rest[2], "on") ? 4 : 2 : 1;
  const clause = rest.findIndex((term, index) => is(term, ...CLAUSES) && !isModifierOrName(rest, index));
  const select = rest.slice(start, clause < 0 ? void 0 : clause);
  const from = select.findIndex((term, index) => is(term, "from") && !is(select[index - 1], "distinct", "."));
  return from < 0 ? readItems(select, [], ctes) : readItems(select.slice(0, from), select.slice(from + 1), ctes);
}
function isUnion(terms, byAt) {
  return is(terms[byAt - 1], "union", "all", "distinct");
}
function isModifierOrName(terms, index) {
  return is(terms[index - 1], "*", ".", "as", "within");
}
function readItems(terms, from, ctes) {
  const items = [[]];
  for (const term of terms) {
    if (term === ",") items.push([]);
    else items.at(-1)?.push(term);
  }
  const lists = items.filter((item) => item.length > 0).map((item) => readItem(item, from, ctes));
  return { columns: lists.flatMap((list) => list.columns), opaque: lists.flatMap((list) => list.opaque) };
}
function readItem(item, from, ctes) {
  const starAt = item[0] === "*" ? 0 : item.findIndex((term, index) => term === "*" && item[index - 1] === ".");
  if (starAt >= 0) {
    const input = starAt === item.length - 1 ? starInput(nameOf(item[starAt - 2]), from, ctes) : void 0;
    return input ?? unknown([...item, "from", ...from]);
  }
  const name2 = nameOf(item.at(-1));
  const before = item.at(-2);
  if (name2 === void 0) return unknown(item);
  if (is(before, "as")) return { columns: [{ name: name2, cast: castOf(item.slice(0, -2)) }], opaque: [] };
  const isReference = item.every((term, index) => index % 2 === 1 ? term === "." : nameOf(term) !== void 0);
  const followsValue = Array.isArray(before) || /^[\p{L}\p{N}_'"`]/u.test(before ?? "");
  const isAlias = followsValue && !is(before, ...TAKES_OPERAND) && !is(item.at(-1), ...NOT_ALIASES);
  return isReference || isAlias ? { columns: [{ name: name2 }], opaque: [] } : unknown(item);
}
function starInput(qualifier, from, ctes) {
  const starts = from.flatMap((term, index) => is(term, "join", ",") ? [index + 1] : []);
  const inputs = [0, ...starts].map((at) => {
    const alias = from[is(from[at + 1], "as") ? at + 2 : at + 1];
    return { input: from[at], qualified: from[at + 1] === ".", names: [nameOf(from[at]), nameOf(alias)] };
  });
  const isPlain = inputs.length === 1 && from.length <= 3 && !from.slice(1).some(Array.isArray);
  const match = qualifier === void 0 ? inputs.find(() => isPlain) : inputs.find(({ names: names2 }) => names2.some((name2) => name2?.toLowerCase() === qualifier.toLowerCase()));
  if (match === void 0 || match.qualified) return void 0;
  return Array.isArray(match.input) ? readQuery(match.input, ctes) : ctes.get(nameOf(match.input)?.toLowerCase() ?? "");
}
function castOf(expression) {
  const [first, group] = expression;
  if (expression.length === 2 && is(first, "cast", "try_cast", "safe_cast") && Array.isArray(group)) {
    return textOf(group.slice(group.findLastIndex((term) => is(term, "as")) + 1));
  }
  const colons = expression.lastIndexOf("::");
  const hasOperator = expression.some((term) => typeof term === "string" && /^[-+*/%|<>=]$/.test(term));
  const isCase = is(expression.at(-1), "end");
  return colons < 0 || hasOperator || isCase ? void 0 : textOf(expression.slice(colons + 1));
}
function unknown(terms) {
  return { columns: [], opaque: [textOf(terms)] };
}
function textOf(terms) {
  const text = terms.map((term) => Array.isArray(term) ? `(${textOf(term)})` : term.toLowerCase()).join(" ");
  return text.replace(/ (?=[(,])|(?<=,) /g, "");
}
function is(term, ...words) {
  return typeof term === "string" && words.includes(term.toLowerCase());
}
function nameOf(term) {
  return typeof term === "string" ? nameIn(term) : void 0;
}

// src/review/compare/columns.ts
function compareColumns(base, head, codeChanged) {
  const before = outputOf(base);
  const after = outputOf(head);
  const isClosed = after.opaque.length === 0;
  const had = isClosed && before.opaque.length > 0 ? [...before.columns, ...base.columns] : before.columns;
  const isComparable = after.opaque.every((item) => before.opaque.includes(item));
  const declared = base.columns.filter(({ type }) => codeChanged || head.kind === "source" && type !== void 0);
  const removed = [
    ...isComparable ? missingFrom(after.columns, had) : [],
    ...isClosed ? [] : missingFrom([...head.columns, ...after.columns], declared)
  ];
  const sameSpelling = base.lineage === void 0 === (head.lineage === void 0);
  const retyped = [
    ...sameSpelling ? retypes(before.columns, after.columns) : [],
    ...head.lineage ? [] : retypes(base.columns, head.columns)
  ];
  const broken = [...removed.map((column) => ({ column })), ...retyped];
  return {
    added: before.opaque.every((item) => after.opaque.includes(item)) ? missingFrom(before.columns, after.columns) : [],
    broken: broken.filter(({ column }, index) => broken.findIndex((each) => sameName(each.column, column)) === index)
  };
}
function outputOf(node) {
  if (node.lineage) return { columns: node.lineage.columns, opaque: [] };
  if (node.kind === "seed") return { columns: node.columns, opaque: [] };
  const sql = node.language === "sql" ? compiledOf(node)?.full : void 0;
  if (sql === void 0) return { columns: [], opaque: [`unknown ${node.source}`] };
  const { columns, opaque } = readSelectList(sql);
  return { columns: columns.map(({ name: name2, cast }) => ({ name: name2, type: cast })), opaque };
}
function sameName(a, b) {
  return a.toLowerCase() === b.toLowerCase();
}
function missingFrom(columns, wanted) {
  const names2 = new Set(columns.map(({ name: name2 }) => name2.toLowerCase()));
  return wanted.map(({ name: name2 }) => name2).filter((name2) => !names2.has(name2.toLowerCase()));
}
function retypes(before, after) {
  const spelling = (type) => type.toLowerCase().replaceAll(" ", "");
  return after.flatMap(({ name: name2, type }) => {
    const former = before.find((column) => sameName(column.name, name2))?.type;
    const differs = former !== void 0 && type !== void 0 && spelling(former) !== spelling(type);
    return differs ? [{ column: name2, types: { before: former, after: type } }] : [];
  });
}

// src/review/build/comparison-sql.ts
var NUMBER = /^(u?(tiny|small|big|huge)?int(eger|\d+)?|(big)?numeric|decimal|number|double|float\d*|real)\b/i;
var HAS_EQUALITY = /^(n?(var)?char|text|string|bool|date|time|uuid)/i;
function countSql({ relation }, key) {
  const rows = `select count(*) as n from ${relation}`;
  if (key.length === 0) return rows;
  const names2 = key.map(({ quoted }) => quoted);
  const keys = `select distinct ${names2.join(", ")} from ${relation} where ${names2.map((name2) => `${name2} is not null`).join(" and ")}`;
  return `select all_rows.n, all_keys.k from (${rows}) as all_rows cross join (select count(*) as k from (${keys}) as keyed) as all_keys`;
}
function compareSql(built, production, key, others, asText) {
  const equal = ([a, b]) => {
    const isDirect = NUMBER.test(a.type) && NUMBER.test(b.type) || a.type === b.type && HAS_EQUALITY.test(a.type);
    return [`n.${a.quoted}`, `o.${b.quoted}`].map((side) => isDirect ? side : asText(side)).join(" = ");
  };
  const flag = (condition, name2) => `case when ${condition} then 0 else 1 end as ${name2}`;
  const flags = [
    flag(`n.${key[0][0].quoted} is null`, "in_new"),
    flag(`o.${key[0][1].quoted} is null`, "in_old"),
    ...others.map(
      (pair, index) => flag(`${equal(pair)} or (n.${pair[0].quoted} is null and o.${pair[1].quoted} is null)`, `c${index}`)
    )
  ];
  const differs = others.map((_, index) => `c${index} = 1`);
  const inBoth = (condition) => `in_new = 1 and in_old = 1 and (${condition})`;
  const counted = ["in_old = 0", "in_new = 0", inBoth(differs.join(" or ") || "1 = 0"), ...differs.map(inBoth)];
  return `select ${counted.map((condition, index) => `count(case when ${condition} then 1 end) as n${index}`).join(",\n")}
from (
  select ${flags.join(",\n")}
  from ${built.relation} as n
  full outer join ${production.relation} as o on ${key.map(equal).join(" and ")}
) as compared`;
}

// src/review/build/data-diff.ts
var MOST_FAILURES = 3;
var DESCRIBE = `
{% set answer = {"textType": dbt.type_string()} %}
{% for side, place in item.items() %}
  {% set relation = adapter.get_relation(**place) %}
  {% if relation is not none %}
    {% set columns = [] %}
    {% for column in adapter.get_columns_in_relation(relation) %}
      {% do columns.append({"name": column.name, "quoted": adapter.quote(column.name), "type": column.data_type}) %}
    {% endfor %}
    {% do answer.update({side: {"relation": relation | string, "columns": columns}}) %}
  {% endif %}
{% endfor %}`;
var COUNT = `
{% set answer = {"counts": []} %}
{% for sql in item.counts %}{% do answer.counts.append(run_query(sql)[0].values() | map("int") | list) %}{% endfor %}
{% if item.comparison and answer.counts[0][0] == answer.counts[0][1] and answer.counts[1][0] == answer.counts[1][1] %}
  {% do answer.update({"comparison": run_query(item.comparison)[0].values() | map("int") | list}) %}
{% endif %}`;
async function diffData(dbt, nodes, targetPath, log) {
  async function askEach(jinja, items) {
    const answers2 = [];
    const loop = `{% for item in input %}${jinja}{% do emit(answer) %}{% endfor %}`;
    for (let failures = 0; answers2.length < items.length && failures < MOST_FAILURES; failures += 1) {
      const result = await queryThroughDbt(dbt, loop, { input: items.slice(answers2.length), targetPath });
      answers2.push(...result.answers);
      if (result.failure === void 0) break;
      log.info(`Could not compare ${nodes[answers2.length]?.built.name} with production: ${result.failure.cause}`);
      answers2.push(void 0);
    }
    return answers2;
  }
  const places = nodes.map(({ built, production }) => ({
    built: locate(built),
    production: production && locate(production)
  }));
  const descriptions = await askEach(DESCRIBE, places);
  const tables = nodes.map(({ built, key }, index) => {
    const description = descriptions[index];
    return { name: labelOf(built), key, description, ...matchColumns(description, key) };
  });
  const answers = await askEach(
    COUNT,
    tables.map((table2) => queriesFor(table2.description, table2, dbt.adapter.type))
  );
  return tables.map(({ name: name2, key, addedColumns, removedColumns, others }, index) => {
    const { counts = [], comparison } = answers[index] ?? {};
    const [added = 0, removed = 0, changed = 0, ...perColumn] = comparison ?? [];
    const columns = others.map(([column], at) => ({ name: column.name, changed: perColumn[at] ?? 0 })).filter((column) => column.changed > 0);
    const byKey = comparison && { added, removed, changed, columns };
    return { name: name2, rows: counts[0]?.[0], productionRows: counts[1]?.[0], addedColumns, removedColumns, key, byKey };
  });
}
function matchColumns(description, key) {
  const { built, production } = description ?? {};
  if (!built || !production) return { addedColumns: [], removedColumns: [], keys: [], others: [] };
  const twin = ({ columns }, { name: name2 }) => columns.find((column) => column.name === name2) ?? columns.find((column) => sameName(column.name, name2));
  const onlyIn = (table2, other) => table2.columns.filter((column) => !twin(other, column)).map(({ name: name2 }) => name2);
  const shared = built.columns.flatMap((column) => {
    const former = twin(production, column);
    return former ? [[column, former]] : [];
  });
  const keys = shared.filter(([column]) => key.some((name2) => sameName(name2, column.name)));
  return {
    addedColumns: onlyIn(built, production),
    removedColumns: onlyIn(production, built),
    keys: keys.length === key.length ? keys : [],
    others: shared.filter((pair) => !keys.includes(pair))
  };
}
function queriesFor(description, { keys, others }, adapter) {
  const { built, production, textType } = description ?? {};
  if (built === void 0) return { counts: [] };
  if (production === void 0) return { counts: [countSql(built, [])] };
  const asText = (sql) => adapter === "bigquery" ? `trim(to_json_string(${sql}), '"')` : `cast(${sql} as ${textType})`;
  const [first, ...rest] = keys;
  return {
    counts: [
      countSql(
        built,
        keys.map(([column]) => column)
      ),
      countSql(
        production,
        keys.map(([, column]) => column)
      )
    ],
    comparison: first && compareSql(built, production, [first, ...rest], others, asText)
  };
}
function locate({ database, schema, alias }) {
  return { database, schema, identifier: alias };
}

// src/review/build/hooks/tokens.ts
function splitAt(tokens, ...separators) {
  const parts = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += Number("([{".includes(token)) - Number(")]}".includes(token));
    if (depth < 0) break;
    if (depth === 0 && separators.includes(token)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}
function argumentsAt(tokens, at) {
  return splitAt(tokens.slice(at + 1), ",").filter((argument) => argument.length > 0);
}

// src/review/build/hooks/branches.ts
var SETTINGS = ["target", "var", "env_var"];
function regionsThatMayRun(regions, scope) {
  const sets = regions.flatMap(
    (region) => region.kind === "statement" && region.tokens[0] === "set" ? [region.tokens] : []
  );
  function expand(token, at, tokens) {
    const [set = [], ...others] = tokens[at - 1] === "." ? [] : sets.filter(([, name2]) => name2 === token);
    return others.length === 0 && set[2] === "=" && readsSettings(set) ? ["(", ...set.slice(3), ")"] : [token];
  }
  function decide(condition) {
    const terms = splitAt(condition, "or").map((term) => splitAt(term, "and"));
    return any(terms.map((term) => all(term.map((part) => evaluate(part.flatMap(expand), scope)))));
  }
  function chosen(tokens) {
    const [before = [], condition, otherwise = [], ...more] = splitAt(tokens, "if", "else");
    const truth = condition && more.length === 0 ? decide(condition) : void 0;
    if (truth === void 0) return tokens;
    return truth ? before : [...tokens[0] === "set" ? tokens.slice(0, 3) : [], ...otherwise];
  }
  const open = [{ runs: void 0, ran: false }];
  return regions.flatMap((region) => {
    const [word, ...condition] = region.kind === "statement" ? region.tokens : [];
    if (word === "if" || word === "for") open.push({ runs: void 0, ran: false });
    if (word === "endif" || word === "endfor") open.pop();
    const block = open.at(-1);
    const branches = word === "if" || word === "elif" || word === "else" || word === "for";
    if (block && branches) {
      const truth = word === "for" ? void 0 : word === "else" || decide(condition);
      block.runs = all([block.ran === void 0 ? void 0 : !block.ran, truth]);
      block.ran = any([block.ran, truth]);
    }
    if (open.some(({ runs }) => runs === false)) return [];
    if (region.kind === "text" || branches) return [region];
    const tokens = chosen(region.tokens);
    if (tokens[word === "do" ? 1 : 0] === "return" && splitAt(tokens, "if").length === 1) {
      const doubtful = open.findLast(({ runs }) => runs === void 0);
      if (doubtful) doubtful.runs = false;
    }
    return [{ ...region, tokens }];
  });
}
function evaluate(condition, scope) {
  if (!readsSettings(condition)) return void 0;
  try {
    return render(`{{ true if (${condition.join(" ")}) else false }}`, scope) === true;
  } catch (cause) {
    if (cause instanceof RenderError) return void 0;
    throw cause;
  }
}
function readsSettings(tokens) {
  return tokens.some((token) => SETTINGS.includes(token));
}
function all(truths) {
  return truths.includes(false) ? false : truths.includes(void 0) ? void 0 : true;
}
function any(truths) {
  return truths.includes(true) ? true : truths.includes(void 0) ? void 0 : false;
}

// src/review/build/hooks/flow.ts
var RESULT = "return";
var MUTATORS = ["append", "extend", "update"];
function linkUnits(root, reached, scope) {
  const read = ({ regions }) => unitOf(regionsThatMayRun(regions, scope));
  const first = read(root);
  const byName = groupBy(reached.map(read), ({ macroName }) => macroName ?? "");
  const units = /* @__PURE__ */ new Set([first, ...byName.get("") ?? []]);
  for (const unit of units) {
    for (const tokens of codeIn(unit.regions)) {
      for (const [at, token] of tokens.entries()) {
        const isLookedUp = tokens[at - 1] === "[" || ["dispatch", "macro_name"].includes(tokens[at - 2] ?? "");
        for (const macro of byName.get(isLookedUp && stringIn(token) || token) ?? []) {
          units.add(macro);
          give(unit, token, { unit: macro, tokens: [RESULT] });
          const opening2 = tokens.indexOf("(", at);
          if (opening2 >= 0) pass(unit, argumentsAt(tokens, opening2), macro);
        }
      }
    }
  }
  const anything = { unit: first, tokens: codeIn(first.regions).flatMap((tokens) => [...tokens, ";"]) };
  for (const unit of units) {
    for (const [name2 = ""] of unit.parameters) if (!unit.given.has(name2)) give(unit, name2, anything);
  }
  return [...units];
}
function pass(caller, given, macro) {
  for (const [index, tokens] of given.entries()) {
    const isKeyword = tokens[1] === "=";
    const [name2 = isKeyword ? "kwargs" : "varargs"] = macro.parameters.find(([each], at) => isKeyword ? each === tokens[0] : at === index) ?? [];
    give(macro, name2, { unit: caller, tokens });
  }
}
function originsOf(start, { vars, env }) {
  const origins = { texts: [], macroTexts: [], refs: [], sources: [] };
  const values = /* @__PURE__ */ new Set([start]);
  const called = /* @__PURE__ */ new Set();
  const followedVars = /* @__PURE__ */ new Set();
  function read({ unit, tokens }, queue) {
    const isOwn = queue === values;
    const texts = isOwn ? origins.texts : origins.macroTexts;
    const addText = (text) => {
      for (const region of regionsOf(text)) {
        if (region.kind === "text") texts.push(region.text);
        else queue.add({ unit, tokens: region.tokens });
      }
    };
    for (const [at, token] of tokens.entries()) {
      const isCall = tokens[at + 1] === "(";
      const literals = (isCall ? argumentsAt(tokens, at + 1) : []).filter((argument) => argument[1] !== "=").map((argument) => argument.length === 1 ? stringIn(argument[0]) : void 0);
      const [name2 = ""] = literals;
      addText(stringIn(token) ?? "");
      if (isCall && token === "ref") origins.refs.push(literals.at(-1));
      if (isCall && token === "source") origins.sources.push(literals.at(-1));
      if (isOwn && at === 0 && token === "graph" && /^.?sources/.test(tokens[at + 2] ?? ""))
        origins.sources.push(void 0);
      if (isCall && token === "env_var") texts.push(env[name2] ?? "");
      if (isCall && token === "var" && !followedVars.has(name2)) {
        followedVars.add(name2);
        for (const text of textsIn(vars[name2])) addText(text);
      }
      const isLabel = tokens[at + 1] === "=" || tokens[at + 1] === "." && tokens[at + 2] === "identifier";
      if (isLabel || tokens[at - 1] === "." && !isCall) continue;
      for (const value of unit.given.get(token) ?? []) {
        if (value.tokens[0] === RESULT) called.add(value);
        else if (isOwn || value.unit === unit) queue.add(value);
      }
    }
  }
  for (const queue of [values, called]) for (const value of queue) read(value, queue);
  return origins;
}
function codeIn(regions) {
  return regions.flatMap(
    (region) => region.kind === "text" || region.tokens[0] === "macro" || String(region.tokens.slice(0, 2)) === "config,(" ? [] : [region.tokens]
  );
}
function unitOf(regions) {
  const statements = regions.flatMap((region) => region.kind === "statement" ? [region.tokens] : []);
  const [head = []] = statements;
  const isMacro = ["macro", "test", "data_test", "materialization"].includes(head[0] ?? "");
  const macroName = isMacro ? head[1]?.replace(/^[a-z]\w*?__/, "") : void 0;
  const unit = { regions, macroName, parameters: isMacro ? argumentsAt(head, 2) : [], given: /* @__PURE__ */ new Map() };
  const assign = (names2, tokens) => {
    for (const name2 of names2.filter((each) => /^\w/.test(each))) give(unit, name2, { unit, tokens });
  };
  for (const [name2 = "", ...fallback] of unit.parameters) if (fallback.length > 0) assign([name2], fallback);
  for (const tokens of codeIn(regions)) {
    const joint = tokens.indexOf(tokens[0] === "for" ? "in" : "=");
    if (["for", "set", "with"].includes(tokens[0] ?? "") && joint > 0) {
      assign(tokens.slice(1, joint), tokens.slice(joint + 1));
    }
    const [name2 = "", member, method = ""] = tokens[0] === "do" ? tokens.slice(1) : tokens;
    if (name2 === RESULT || member === "." && MUTATORS.includes(method)) assign([name2], tokens);
  }
  for (const [at, region] of regions.entries()) {
    const [word, name2 = "", joint] = region.kind === "statement" ? region.tokens : [];
    if (word !== "macro" && !(word === "set" && joint !== "=")) continue;
    const end = regions.findIndex((each, index) => index > at && codeIn([each])[0]?.[0] === `end${word}`);
    assign([word === "set" ? name2 : RESULT], printedName(regions.slice(at + 1, end < 0 ? void 0 : end)));
  }
  return unit;
}
function printedName(regions) {
  if (regions.some((region) => region.kind === "text" && /\bselect\b/i.test(region.text))) return [];
  return regions.flatMap((region) => {
    if (region.kind === "text") return [`"${region.text.trim()}"`];
    return region.kind === "expression" ? [...region.tokens, ";"] : [];
  });
}
function give({ given }, name2, value) {
  given.set(name2, [...given.get(name2) ?? [], value]);
}

// src/review/build/hooks/targets.ts
var VERBS = "insert|update|delete|merge|truncate|copy|create|replace|drop|alter|refresh|optimize|vacuum|restore";
var FILLERS = "into|from|overwrite|or|replace|materialized|external|dynamic|transient|table|view|column|if|not|exists|only";
var VERBS_WITH_ON = "(?:grant|revoke|comment|index)(?:\\s+(?!join\\b|using\\b|;)\\S+){0,12}?\\s+on";
var BEFORE_WRITTEN = new RegExp(
  `\\b(?:(?<schema>drop\\s+schema)|${VERBS}|${VERBS_WITH_ON}|swap\\s+with)(?:\\s+(?:${FILLERS})\\b)*(?=\\s|$)`,
  "g"
);
var WRITING_CALL = /^(get_)?(drop|truncate|rename|alter|create|replace|merge|delete_insert)_\w+$/;
var HOLE = /__hole(\d+)__/g;
var PLACEHOLDER2 = /%(\(\w+\))?s|\{\w*\}/g;
var LONGEST_NAMES = 2e3;
function targetsIn(unit, syntax) {
  const holes = [];
  const hole = (tokens) => `__hole${holes.push(tokens) - 1}__`;
  function sqlOf(region) {
    if (region.kind === "text") return region.text;
    if (region.kind === "expression") return hole(region.tokens);
    return ["elif", "else"].includes(region.tokens[0] ?? "") ? " , " : " ";
  }
  function joinedAt(tokens, at) {
    const rest = hole(tokens.slice(at + 1));
    const [chain = []] = splitAt(tokens.slice(at), ",", "if", "else", "%");
    const operands = splitAt(chain, "~", "+").map((operand, index) => {
      const text = index === 0 || operand.length === 1 ? stringIn(operand[0]) : void 0;
      return text === void 0 ? hole(operand) : regionsOf(text.replace(/\\[nt]/g, " ")).map(sqlOf).join("");
    });
    return `${operands.join("").replace(PLACEHOLDER2, rest)} ${rest}`;
  }
  function partOf(written) {
    const jinja = [...written.matchAll(HOLE)].flatMap(([, index]) => [...holes[Number(index)] ?? [], ";"]);
    return jinja.length > 0 ? jinja : written;
  }
  function writtenIn(sql) {
    const text = tokensOf(sql, syntax).join(" ");
    return [...text.matchAll(BEFORE_WRITTEN)].flatMap(({ 0: words, index, groups }) => {
      const start = index + words.length;
      const tokens = tokensOf(text.slice(start, start + LONGEST_NAMES), syntax);
      const names2 = [];
      for (let at = 0; at === 0 || tokens[at - 1] === ","; ) {
        const { parts, end } = nameAt(tokens, at);
        const isExport = words === "copy" && tokens[end] === "to";
        if (parts.length > 0 && !isExport) names2.push([...parts.map(partOf), ...groups?.schema ? [[]] : []]);
        at = end + 1;
      }
      return names2;
    });
  }
  function writtenAt(tokens, at) {
    const token = tokens[at] ?? "";
    if (stringIn(token) !== void 0) return writtenIn(joinedAt(tokens, at));
    const isOwn = unit.given.has(token) && tokens[at - 2] !== "adapter";
    if (tokens[at + 1] !== "(" || !WRITING_CALL.test(token) || isOwn) return [];
    const relation = argumentsAt(tokens, at + 1).find((argument) => !/^(true|false)$/i.test(argument.at(-1) ?? ""));
    return relation ? [[relation]] : [];
  }
  const code2 = codeIn(unit.regions).filter((tokens) => !/^(do,)?(log|print|exceptions),/.test(String(tokens)));
  return [
    ...writtenIn(unit.regions.map(sqlOf).join("")),
    ...code2.flatMap((tokens) => tokens.flatMap((_, at) => writtenAt(tokens, at)))
  ];
}

// src/review/build/hooks/writes.ts
function createHookReader(manifest, scope, live) {
  const reach = reachOf(manifest, scope.vars);
  const nodesByName = groupBy(Object.values(manifest.nodes), ({ name: name2 }) => name2);
  const syntax = syntaxOf(manifest.metadata.adapter_type ?? "");
  function resolve3(unit, name2) {
    const place = name2.at(-2) ?? name2[0] ?? "";
    const origins = originsOf({ unit, tokens: typeof place === "string" ? [`"${place}"`] : place }, scope);
    const { refs, sources } = origins;
    const sourceNames = Object.values(manifest.sources).filter((source) => sources.includes(source.name) || sources.includes(void 0)).map(({ schema, identifier }) => `${schema}.${identifier}`.toLowerCase());
    const isSpelled = spelledBy(name2, origins);
    return {
      refs,
      tables: live.filter((each) => sourceNames.includes(`${each.schema}.${each.name}`) || isSpelled(each))
    };
  }
  function read(jinja) {
    const root = readTemplate(jinja);
    const units = linkUnits(root, reach([root]).written, scope);
    return units.flatMap((unit) => targetsIn(unit, syntax).map((name2) => resolve3(unit, name2)));
  }
  const known = /* @__PURE__ */ new Map();
  return ({ raw_code, language, config, depends_on }) => {
    const texts = textsIn([
      language !== "python" && raw_code,
      config["pre-hook"],
      config["post-hook"],
      config.sql_header
    ]);
    for (const text of texts) if (!known.has(text)) known.set(text, read(text));
    const found = texts.flatMap((text) => known.get(text) ?? []);
    const refs = found.flatMap((each) => each.refs);
    const ids = refs.includes(void 0) ? depends_on?.nodes ?? [] : [];
    const named = refs.flatMap((name2) => nodesByName.get(name2 ?? "") ?? []);
    return {
      nodes: [...named, ...ids.flatMap((id) => manifest.nodes[id] ?? [])],
      tables: found.flatMap(({ tables }) => tables)
    };
  };
}
function spelledBy(name2, { texts, macroTexts }) {
  const wordsOf2 = (text) => text.toLowerCase().replace(/["`]/g, "").split(".");
  const last = name2.at(-1);
  const groups = [texts.flatMap(wordsOf2), ...macroTexts.map(wordsOf2)];
  return (table2) => {
    const schema = table2.schema.replace(/^.*\./, "");
    const isTable = (words) => name2.length === 1 ? words.includes(table2.name) : typeof last !== "string" || last === table2.name;
    return groups.some((words) => words.includes(schema) && isTable(words));
  };
}

// src/review/build/leftovers.ts
var REFRESHED = ["table", "view", "incremental", "seed", "test", "materialized_view", "dynamic_table", "external"];
var DROP2 = `
{% call statement("begin") %}select 1{% endcall %}
{% for place in input %}
  {% set relation = adapter.get_relation(**place) %}
  {% if relation is not none %}{% do adapter.drop_relation(relation) %}{% endif %}
{% endfor %}
{% do adapter.commit() %}`;
async function dropLeftovers(dbt, nodes, targetPath) {
  const input = nodes.filter(writesRelation).filter(({ config }) => config.full_refresh === false || !REFRESHED.includes(String(config.materialized))).map(({ database, schema, alias }) => ({ database, schema, identifier: alias }));
  return input.length > 0 ? (await queryThroughDbt(dbt, DROP2, { input, targetPath })).failure : void 0;
}

// src/review/build/unique-key.ts
function uniqueKeyOf(node, manifest) {
  const isPrimary = (constraint) => Object(constraint).type === "primary_key";
  const tests = (manifest.child_map[node.unique_id] ?? []).flatMap((id) => manifest.nodes[id] ?? []).filter((test) => test.attached_node === node.unique_id && !test.config.where);
  const candidates = [
    node.config.unique_key,
    [node.constraints].flat().filter(isPrimary).flatMap((constraint) => Object(constraint).columns),
    Object.values(node.columns).flatMap(({ name: name2, constraints }) => constraints?.some(isPrimary) ? [name2] : []),
    ...tests.map(({ test_metadata }) => test_metadata?.name === "unique" && test_metadata.kwargs.column_name),
    ...tests.map(({ test_metadata }) => test_metadata?.kwargs.combination_of_columns)
  ];
  const keys = candidates.map(
    (key) => [key].flat().flatMap((name2) => typeof name2 === "string" ? name2.split(",") : [])
  );
  return keys.find((key) => key.length > 0)?.map((name2) => name2.trim().replace(/^["`]|["`]$/g, "")) ?? [];
}

// src/review/build/build.ts
var BUILT_KINDS = ["model", "seed", "snapshot", "test", "unit_test", "function"];
var STATUSES = {
  success: "passed",
  warning: "warned",
  failed: "failed",
  skipped: "skipped"
};
function planBuild({ dbt, manifest, schema, production }, changes) {
  const ids = new Set(changes.filter(({ effect, kind }) => effect !== "docs" && kind !== "file").map(({ id }) => id));
  const onlyHere = (id) => id in manifest.nodes && !(id in production.manifests[0].nodes);
  for (const id of ids) for (const child of manifest.child_map[id] ?? []) ids.add(child);
  const { env, name: name2, vars } = dbt.project;
  const target = requireTarget(dbt.project);
  const scope = {
    env,
    isCode: true,
    vars: varsFor(name2, vars),
    target: { ...target, fields: { ...target.fields, schema } }
  };
  const writesOf = createHookReader(manifest, scope, liveTables(production));
  const hooks = Object.values(manifest.nodes).filter(({ resource_type }) => resource_type === "operation");
  if (ids.size > 0) for (const { unique_id } of hooks) ids.add(unique_id);
  const undeferred = /* @__PURE__ */ new Set();
  for (const id of ids) {
    const node = manifest.nodes[id];
    const written = (node ? writesOf(node).nodes : []).filter(writesRelation).map(({ unique_id }) => unique_id);
    for (const other of written) undeferred.add(other);
    for (const other of [...written, ...manifest.parent_map[id]?.filter(onlyHere) ?? []]) ids.add(other);
  }
  const entries = [...ids].flatMap((id) => entryOf(manifest, id) ?? []).filter(({ resource_type }) => BUILT_KINDS.includes(resource_type));
  const nodes = entries.flatMap(({ unique_id }) => manifest.nodes[unique_id] ?? []);
  failOnErrors([
    ...checkSchemas(dbt, manifest, schema, production),
    ...checkStorage(dbt, nodes, production),
    ...entries.length > 0 ? checkHooks(dbt, [...hooks, ...nodes], writesOf, production) : []
  ]);
  const [first, ...others] = entries;
  if (first === void 0) return { entries, words: [], undeferred: [] };
  const flags = ["--defer", "--favor-state", "--full-refresh", "--no-fail-fast", "--write-json"];
  const words = ["build", ...flags, ...exactSelection([first, ...others], dbt.version, manifest)];
  return { entries, words, undeferred: [...undeferred] };
}
function stateWithout(statePath, ids) {
  if (ids.length === 0) return statePath;
  const manifest = readManifest(statePath);
  const nodes = Object.fromEntries(Object.entries(manifest.nodes).filter(([id]) => !ids.includes(id)));
  const dir = makeScratchDir("state");
  writeFileSync4(join10(dir, "manifest.json"), JSON.stringify({ ...manifest, nodes }));
  return dir;
}
async function runPlan(site, plan, changes, statePath, log) {
  if (plan.words.length === 0) return { failed: false, results: [], data: [] };
  const { dbt, manifest, production, targetPath } = site;
  const nodes = plan.entries.flatMap(({ unique_id }) => manifest.nodes[unique_id] ?? []);
  const failure = await dropLeftovers(dbt, nodes, targetPath);
  if (failure) {
    log.info(`Could not drop the tables of an earlier push: ${failure.cause}`);
    return { failed: true, results: [], data: [] };
  }
  const env = { DBT_STORE_FAILURES: void 0, DBT_ENGINE_STORE_FAILURES: void 0 };
  const state = stateWithout(statePath, plan.undeferred);
  const run2 = await runBuild(dbt, [...plan.words, "--state", state, "--defer-state", state], {
    targetPath,
    env
  });
  const results = run2.nodes.filter(({ resourceType, status }) => resourceType !== "operation" || status === "failed").map(({ id, name: name2, resourceType, status, failures }) => ({
    id,
    name: name2,
    kind: resourceType,
    status: STATUSES[status],
    failingRows: resourceType === "test" && failures ? failures : void 0
  }));
  const baseIds = new Map(changes.map(({ id, baseId }) => [id, baseId]));
  const deployed = production.manifests[1] ?? production.manifests[0];
  const tables = results.filter(({ kind, status }) => status === "passed" && (kind === "model" || kind === "seed")).flatMap(({ id }) => manifest.nodes[id] ?? []).filter(writesRelation).map((built) => ({
    built,
    production: deployed.nodes[baseIds.get(built.unique_id) ?? built.unique_id],
    key: uniqueKeyOf(built, manifest)
  }));
  return { failed: run2.exitCode !== 0, results, data: await diffData(dbt, tables, targetPath, log) };
}

// src/review/review-changes.ts
import { relative as relative6, sep as sep6 } from "node:path";

// src/review/compare/compare.ts
import { posix } from "node:path";

// src/review/compare/switches.ts
var SWITCHES = [
  "flags",
  "should_full_refresh",
  "invocation_args_dict",
  "selected_resources",
  "var",
  "env_var",
  "target"
];
function switchedParts(regions) {
  const switches = new Set(SWITCHES);
  const open = [];
  const parts = [];
  for (const region of regions) {
    const tokens = region.kind === "text" ? [] : region.tokens;
    const [word, name2 = ""] = region.kind === "statement" ? tokens : [];
    const depends = tokens.some(
      (token, at) => switches.has(token) && !(token === "target" && tokens[at + 2] === "type")
    );
    if (word === "set" && depends) switches.add(name2);
    if (word === "if") open.push(depends);
    if (word === "elif") open.push(open.pop() || depends);
    if (open.includes(true) || depends && tokens.includes("if")) parts.push(...wordsOf(region));
    if (word === "endif") open.pop();
  }
  return parts;
}
function wordsOf(region) {
  return region.kind === "text" ? region.text.match(/\S+/g) ?? [] : region.tokens;
}

// src/review/compare/code-diff.ts
function diffCode(pair) {
  const { base, head } = pair;
  const node = pair.head ?? pair.base;
  if (node.kind === "seed") return { diffs: diffText("rows", base?.source ?? "", head?.source ?? "") };
  const reason = [head?.compiled, base?.compiled].find((compiled) => typeof compiled === "string");
  if (reason !== void 0) return diffSource(pair, reason);
  const before = compiledOf(base) ?? { full: "" };
  const after = compiledOf(head) ?? { full: "" };
  const isSql = node.language !== "python";
  const diffs = diffBranches(before, after, isSql);
  if (!base || !head) return { diffs };
  if (base.readsClock && head.readsClock && diffs.some(differsInDigits)) return diffSource(pair, "clock");
  const layoutOnly = isSql && sameTokens(before.full, after.full) && sameTokens(before.incremental ?? before.full, after.incremental ?? after.full);
  if ((layoutOnly || diffs.length === 0) && editsSwitchedPart(base, head)) return diffSource(pair, "branch");
  return { diffs, layoutOnly };
}
function editsSwitchedPart(base, head) {
  const switched = (jinja) => String(switchedParts(regionsOf(jinja)));
  const differs = (before, after) => before !== void 0 && before !== after && switched(before) !== switched(after);
  const macros = new Map(base.codeUses.filter(({ kind }) => kind === "macro").map(({ name: name2, text }) => [name2, text]));
  return differs(base.source, head.source) || head.codeUses.some(({ kind, name: name2, text }) => kind === "macro" && differs(macros.get(name2), text));
}
function diffDefinitions(before, after, isOtherwiseSame) {
  const keyed = (definitions) => new Map(definitions.map((definition) => [`${definition.kind} ${definition.name}`, definition]));
  const [from, to] = [keyed(before), keyed(after)];
  const all2 = [...new Map([...from, ...to])];
  const diff = ([key, { kind, name: name2 }]) => diffText(kind, from.get(key)?.text ?? "", to.get(key)?.text ?? "", name2);
  const edited = all2.filter(([key]) => from.has(key) && to.has(key)).flatMap(diff);
  return edited.length === 0 && isOtherwiseSame ? all2.flatMap(diff) : edited;
}
function changesRows({ diffs, sourceReason }, base, head) {
  const [from, to] = [compiledOf(base), compiledOf(head)];
  if (sourceReason !== void 0 || head.kind === "seed") return diffs.length > 0;
  if (from === void 0 || to === void 0 || !diffs.some(({ part }) => part === "compiled" || part === "full"))
    return false;
  return head.language === "python" || !sameTokens(from.full, to.full);
}
function diffSource({ base, head }, sourceReason) {
  const own = diffText("source", base?.source ?? "", head?.source ?? "");
  const reached = diffDefinitions(base?.codeUses ?? [], head?.codeUses ?? [], own.length === 0);
  return { diffs: [...own, ...reached], sourceReason };
}
function diffBranches(before, after, isSql) {
  const diff = (part, from, to) => {
    const tidied = diffText(part, tidy(from), tidy(to));
    return tidied.length > 0 || !isSql || sameTokens(from, to) ? tidied : diffText(part, from, to);
  };
  if (before.incremental === void 0 && after.incremental === void 0) {
    return diff("compiled", before.full, after.full);
  }
  const full = diff("full", before.full, after.full);
  const incrementalBefore = before.full === "" ? after.full : before.incremental ?? before.full;
  const incremental = after.full === "" ? [] : diff("incremental", incrementalBefore, after.incremental ?? after.full);
  const isShared = String(full.map(editsOf)) === String(incremental.map(editsOf));
  return isShared ? full.map((each) => ({ ...each, part: "compiled" })) : [...full, ...incremental];
}
function tidy(sql) {
  return sql.split("\n").map((line) => line.trimEnd()).filter((line) => line !== "").join("\n");
}
function differsInDigits(diff) {
  const edits = editsOf(diff);
  const shapes = (sign) => edits.filter((line) => line.startsWith(sign)).map((line) => line.slice(1).replace(/[\d.]+/g, "0"));
  const removed = new Set(shapes("-"));
  return shapes("+").some((shape) => removed.has(shape));
}

// src/review/compare/changes.ts
var SAME_COLUMNS = { added: [], broken: [] };
var HAS_COLUMNS = ["model", "snapshot", "seed", "source"];
var DOCUMENTATION = /(^|\.)(description|source_description|meta|source_meta|docs|owner|label|url|maturity)(\.|$)/;
function changeOf(pair, moves) {
  const { base, head } = pair;
  const node = pair.head ?? pair.base;
  const identity = { id: node.id, baseId: base?.id, name: node.name, kind: node.kind, materialized: node.materialized };
  if (!base || !head) {
    const side = head ? "after" : "before";
    const settings2 = node.stated.map((name2) => ({ name: name2, [side]: node.settings.get(name2) }));
    const { diffs, sourceReason } = node.generic ? { diffs: [], sourceReason: void 0 } : diffCode(pair);
    const status = head ? "added" : "removed";
    return {
      ...identity,
      status,
      effect: "data",
      via: [],
      causes: [],
      columns: SAME_COLUMNS,
      settings: settings2,
      diffs,
      sourceReason
    };
  }
  const code2 = diffCode({ base: isTest(base.kind) ? withParentsMoved(base, moves) : base, head });
  const settings = diffSettings(base.settings, head.settings);
  const atBuild = diffDefinitions(base.buildUses, head.buildUses, settings.length === 0).filter(
    (diff) => !code2.diffs.some(({ part, name: name2 }) => part === diff.part && name2 === diff.name)
  );
  const isRenamed = base.id !== head.id && head.generic === void 0;
  if (code2.diffs.length + atBuild.length + settings.length === 0 && !isRenamed) return void 0;
  const isIndirect = code2.diffs.length > 0 && (base.typescript ?? base.source) === (head.typescript ?? head.source);
  const reached = isIndirect ? diffDefinitions(base.codeUses, head.codeUses, base.source === head.source) : [];
  const changesData = isRenamed || atBuild.length > 0 || code2.diffs.length > 0 && !code2.layoutOnly || settings.some(({ name: name2 }) => !isDocumentation(name2, head));
  return {
    ...identity,
    formerName: isRenamed ? base.name : void 0,
    status: isRenamed ? "renamed" : "modified",
    effect: changesData ? "data" : code2.diffs.length > 0 ? "layout" : "docs",
    via: [...[...reached, ...atBuild].map(causeOf), ...isIndirect ? otherCauses(base, head, moves) : []],
    causes: code2.sourceReason ? [] : reached,
    columns: HAS_COLUMNS.includes(head.kind) ? compareColumns(base, head, changesRows(code2, base, head)) : SAME_COLUMNS,
    settings,
    diffs: [...code2.diffs, ...atBuild],
    sourceReason: code2.diffs.length > 0 ? code2.sourceReason : void 0
  };
}
function diffSettings(before, after) {
  return [.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])].filter((name2) => before.get(name2) !== after.get(name2)).sort().map((name2) => ({ name: name2, before: before.get(name2), after: after.get(name2) }));
}
function isDocumentation(setting, node) {
  if (setting.startsWith("columns."))
    return node.settings.get("contract.enforced") !== "true" || DOCUMENTATION.test(setting);
  return setting === "file" || DOCUMENTATION.test(setting) && !setting.includes("meta.dbt_ts");
}
function withParentsMoved(test, moves) {
  const compiled = compiledOf(test);
  if (compiled === void 0) return test;
  const full = test.parents.flatMap((id) => moves.get(id) ?? []).reduce((sql, { base, head }) => sql.replaceAll(base.relation ?? "", () => head.relation ?? ""), compiled.full);
  return { ...test, compiled: { full } };
}
function otherCauses(base, head, moves) {
  const movedParents = base.parents.flatMap((id) => moves.get(id) ?? []);
  return [
    ...base.source === head.source ? [] : [{ kind: "helper" }],
    ...movedParents.map(({ head: parent }) => ({ kind: "parent", name: parent.name }))
  ];
}
function causeOf({ part, name: name2 }) {
  return { kind: part === "var" ? "var" : "macro", name: name2 };
}

// src/review/compare/family.ts
var Family = class {
  #children = /* @__PURE__ */ new Map();
  constructor(revision) {
    for (const node of revision.values()) {
      for (const parent of node.parents) {
        const siblings = this.#children.get(parent);
        if (siblings) siblings.push(node);
        else this.#children.set(parent, [node]);
      }
    }
  }
  children(id) {
    return this.#children.get(id) ?? [];
  }
  /** Nearest first. One of `ids` is among them only if it descends from another. */
  descendants(ids) {
    const found = new Set(ids.flatMap((id) => this.children(id)));
    for (const node of found) for (const child of this.children(node.id)) found.add(child);
    return [...found];
  }
};

// src/review/compare/pairs.ts
var LEAST_LIKENESS = 0.7;
var MOST_COMPARISONS = 4e4;
function pairNodes(base, head) {
  const gone = new Set([...base.values()].filter((node) => !head.has(node.id)));
  const fresh = new Set([...head.values()].filter((node) => !base.has(node.id)));
  const headIds = new Map([...base.keys()].filter((id) => head.has(id)).map((id) => [id, id]));
  const match = (before, after) => {
    headIds.set(before.id, after.id);
    gone.delete(before);
    fresh.delete(after);
  };
  const matchBy = (keyOf) => {
    const waiting = groupBy([...fresh], (node) => keyOf(node) ?? "");
    waiting.delete("");
    for (const node of gone) {
      const twin = waiting.get(keyOf(node) ?? "")?.shift();
      if (twin) match(node, twin);
    }
  };
  matchBy((node) => canBeRenamed(node) ? `${node.kind} ${node.typescript ?? node.source}` : void 0);
  for (const [before, after] of likeliestPairs([...gone].filter(canBeRenamed), [...fresh].filter(canBeRenamed))) {
    if (gone.has(before) && fresh.has(after)) match(before, after);
  }
  matchBy(
    ({ generic }) => generic && JSON.stringify([headIds.get(generic.subject) ?? generic.subject, generic.test, generic.column])
  );
  const pairs = [...base.values()].map((node) => {
    const twin = head.get(headIds.get(node.id) ?? "");
    return twin ? { base: node, head: twin } : { base: node };
  });
  return [...pairs, ...[...fresh].map((node) => ({ head: node }))];
}
function canBeRenamed(node) {
  return node.generic === void 0 && node.source !== "";
}
function likeliestPairs(gone, fresh) {
  if (gone.length * fresh.length > MOST_COMPARISONS) return [];
  const withLines = (node) => ({
    node,
    lines: new Set((node.typescript ?? node.source).split("\n").flatMap((line) => line.trim() || []))
  });
  const candidates = fresh.map(withLines);
  return gone.map(withLines).flatMap(
    (before) => candidates.filter((after) => after.node.kind === before.node.kind).map((after) => ({ before: before.node, after: after.node, likeness: likeness(before.lines, after.lines) }))
  ).filter((pair) => pair.likeness >= LEAST_LIKENESS).sort((a, b) => b.likeness - a.likeness).map(({ before, after }) => [before, after]);
}
function likeness(a, b) {
  return 2 * [...a].filter((line) => b.has(line)).length / (a.size + b.size);
}

// src/review/compare/readers.ts
function createReaderFinder(base, family) {
  const scanned = /* @__PURE__ */ new Map();
  function useBySql(reader, column) {
    const compiled = compiledOf(reader);
    const text = compiled ? `${compiled.full}
${compiled.incremental ?? ""}` : reader.source;
    const { names: names2, output } = scanned.get(reader.id) ?? {
      names: new Set(sqlTokens(text).flatMap((token) => nameIn(token)?.toLowerCase() ?? [])),
      output: outputOf(reader)
    };
    scanned.set(reader.id, { names: names2, output });
    const isNamed = names2.has(column.toLowerCase());
    if (reader.kind === "test") return isNamed ? { certain: false, passesOn: false } : void 0;
    const hasStar = output.opaque.some((item) => item.includes("* ") || item.startsWith("unknown"));
    const passesOn = hasStar || output.columns.some(({ name: name2 }) => sameName(name2, column));
    return isNamed || hasStar ? { certain: false, passesOn } : void 0;
  }
  function useBy(reader, nodeId, column) {
    const lineage = reader.lineage ?? (reader.typescript === void 0 ? void 0 : base.get(reader.id)?.lineage);
    if (lineage) {
      const reads = lineage.reads.some((read) => read.uniqueId === nodeId && sameName(read.column, column));
      return reads ? { certain: true, passesOn: false } : void 0;
    }
    if (reader.generic?.subject === nodeId && sameName(reader.generic.column ?? "", column)) {
      return { certain: true, passesOn: false };
    }
    return reader.compiled === void 0 ? void 0 : useBySql(reader, column);
  }
  return (nodeId, column) => {
    const readers = /* @__PURE__ */ new Map();
    const holders = /* @__PURE__ */ new Set([nodeId]);
    for (const holder of holders) {
      for (const child of family.children(holder)) {
        const use = useBy(child, holder, column);
        if (use === void 0 || readers.has(child.id)) continue;
        const { id, name: name2, kind } = child;
        readers.set(id, { id, name: name2, kind, certain: use.certain && holder === nodeId });
        if (use.passesOn) holders.add(id);
      }
    }
    return [...readers.values()];
  };
}

// src/review/compare/risks.ts
var BUILT_KINDS2 = ["model", "snapshot", "seed"];
var ORDER = ["column", "relation", "materialization", "full-refresh"];
var SHAPING = /^(unique_key|partition_by|cluster_by|dist|sort|file_format|event_time|begin|column_types)\b/;
function findRisks(changes, base, head) {
  const findReaders = createReaderFinder(base.nodes, head.family);
  const risks = [];
  const withNewRows = [];
  for (const change of changes) {
    const before = base.nodes.get(change.baseId ?? "");
    const after = change.status === "removed" ? void 0 : head.nodes.get(change.id);
    if (before === void 0 || ![...BUILT_KINDS2, "source"].includes(before.kind)) continue;
    risks.push(...leftBehind(before, after, base.family));
    if (after === void 0) continue;
    const codeChanged = changesRows(change, before, after);
    for (const broken of change.columns.broken) {
      const readers = findReaders(after.id, broken.column);
      const affected = [...head.family.children(after.id), ...head.family.descendants(readers.map(({ id }) => id))];
      const risk = {
        kind: "column",
        node: after.name,
        ...broken,
        readers,
        exposures: exposuresIn(affected)
      };
      risks.push(risk);
    }
    if (before.materialized && after.materialized && before.materialized !== after.materialized) {
      risks.push({ kind: "materialization", node: after.name, before: before.materialized, after: after.materialized });
    }
    const reason = keepsItsTable(before, after) ? reasonToRefresh(change, codeChanged) : void 0;
    if (reason) risks.push({ kind: "full-refresh", node: after.name, refreshReason: reason });
    if (codeChanged && !change.via.some(({ kind }) => kind === "parent")) withNewRows.push(after.id);
  }
  const refreshed = new Set(risks.flatMap((risk) => risk.kind === "full-refresh" ? [risk.node] : []));
  for (const node of head.family.descendants(withNewRows)) {
    if (node.materialized === "incremental" && keepsItsTable(base.nodes.get(node.id), node) && !refreshed.has(node.name)) {
      risks.push({ kind: "full-refresh", node: node.name, refreshReason: "upstream" });
    }
  }
  return risks.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}
function leftBehind(before, after, family) {
  if (!BUILT_KINDS2.includes(before.kind) || before.relation === void 0 || before.relation === after?.relation) {
    return [];
  }
  const exposures = exposuresIn(family.children(before.id));
  return [
    { kind: "relation", node: (after ?? before).name, before: before.relation, after: after?.relation, exposures }
  ];
}
function keepsItsTable(before, after) {
  if (before === void 0 || before.relation !== after.relation) return false;
  return after.kind === "seed" || after.materialized === "incremental" && before.materialized !== "view";
}
function reasonToRefresh(change, codeChanged) {
  if (change.effect !== "data") return void 0;
  if (change.columns.added.length + change.columns.broken.length > 0) return "columns";
  if (codeChanged && change.kind !== "seed") return "sql";
  return change.settings.some(({ name: name2 }) => SHAPING.test(name2)) ? "settings" : void 0;
}
function exposuresIn(nodes) {
  return [...new Set(nodes.filter(({ kind }) => kind === "exposure").map(({ name: name2 }) => name2))].sort();
}

// src/review/compare/compare.ts
var DRAWN_KINDS = ["source", "seed", "model", "snapshot", "function", "exposure"];
var EFFECTS = ["data", "layout", "docs"];
function compareRevisions(baseNodes, headNodes) {
  const base = { nodes: baseNodes, family: new Family(baseNodes) };
  const head = { nodes: headNodes, family: new Family(headNodes) };
  const pairs = pairNodes(baseNodes, headNodes);
  const moves = new Map(
    pairs.flatMap(
      ({ base: before, head: after }) => before?.relation && after?.relation && before.relation !== after.relation ? [[before.id, { base: before, head: after }]] : []
    )
  );
  const found = pairs.flatMap((pair) => changeOf(pair, moves) ?? []);
  const causes = new Map(found.flatMap((change) => change.causes).map((diff) => [`${diff.part} ${diff.name}`, diff]));
  const changes = found.map(({ causes: _causes, ...change }) => {
    const { family } = change.status === "removed" ? base : head;
    const downstream = family.descendants([change.id]).filter(({ kind }) => DRAWN_KINDS.includes(kind)).length;
    return { ...change, downstream };
  }).sort(byWeight);
  return {
    changes,
    causes: [...causes.values()],
    risks: findRisks(changes, base, head),
    graph: drawGraph(changes, base, head)
  };
}
function byWeight(a, b) {
  return Number(isTest(a.kind)) - Number(isTest(b.kind)) || EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect) || Number(a.via.length > 0) - Number(b.via.length > 0) || b.downstream - a.downstream || (a.name < b.name ? -1 : 1);
}
function drawGraph(changes, base, head) {
  const changed = changes.filter(({ effect, kind }) => effect === "data" && DRAWN_KINDS.includes(kind));
  const statuses = new Map(changed.map(({ id, status }) => [id, status]));
  for (const { id, kind } of head.family.descendants([...statuses.keys()])) {
    if (DRAWN_KINDS.includes(kind) && !statuses.has(id)) statuses.set(id, "downstream");
  }
  return [...statuses].flatMap(([id, status]) => {
    const node = head.nodes.get(id) ?? base.nodes.get(id);
    if (node === void 0) return [];
    const removedParents = (base.nodes.get(id)?.parents ?? []).filter((parent) => statuses.get(parent) === "removed");
    const parents = [.../* @__PURE__ */ new Set([...node.parents, ...removedParents])].filter((parent) => statuses.has(parent));
    return [{ id, name: node.name, kind: node.kind, folder: posix.dirname(node.file), status, parents }];
  });
}

// src/review/compare/steering-files.ts
import { realpathSync as realpathSync5 } from "node:fs";
import { basename as basename2, dirname as dirname3, join as join11, relative as relative4, sep as sep4 } from "node:path";

// src/review/revisions/settings.ts
var IGNORED = new Set(
  `unique_id name resource_type package_name fqn path original_file_path patch_path build_path root_path created_at
  checksum raw_code compiled compiled_code compiled_path extra_ctes extra_ctes_injected depends_on refs sources metrics
  functions language doc_blocks config config_call_dict unrendered_config unrendered_config_call_dict unrendered_database
  unrendered_schema database schema alias identifier relation_name source_name primary_key contract index attached_node
  file_key_name test_metadata column_name compiled_body node_relation metadata generated_sql_file`.split(/\s+/)
);
var NAMING_CONFIG = ["database", "schema", "alias"];
var DERIVED = /* @__PURE__ */ new Set(["doc_blocks", "checksum", "compiled_body"]);
function readSettings(entry, clean) {
  const config = omit(entry.config ?? {}, (key) => NAMING_CONFIG.includes(key));
  const properties = omit(entry, (key) => IGNORED.has(key) || key in config);
  const { kwargs } = Object(entry.test_metadata);
  const fields = {
    ...properties,
    ...config,
    columns: isMapping(entry.columns) ? mapValues(entry.columns, columnSettings) : void 0,
    arguments: isMapping(kwargs) ? omit(kwargs, (key) => key === "model" || key === "column_name") : void 0,
    relation: entry.resource_type === "test" ? config.store_failures && entry.schema : entry.relation_name,
    reads: entry.resource_type === "exposure" ? entry.depends_on?.nodes?.toSorted() : void 0
  };
  const settings = new Map(flatten(fields, []).map(([name2, value]) => [clean(name2), clean(value)]));
  const written = Object.keys(Object(entry.unrendered_config)).map((key) => key.replace(/_hook$/, "-hook"));
  const hasCode = "raw_code" in entry;
  const isStated = (key) => written.includes(key) || key === "arguments" || !hasCode && !(key in config);
  return { settings, stated: [...settings.keys()].filter((name2) => isStated(name2.split(".")[0] ?? "")) };
}
function columnSettings(column) {
  const { name: _name, config, ...rest } = Object(column);
  return flatten({ ...rest, ...config }, []).length > 0 ? { ...rest, ...config } : "listed";
}
function flatten(value, path) {
  if (isMapping(value)) {
    return Object.entries(value).flatMap(([key, item]) => DERIVED.has(key) ? [] : flatten(item, [...path, key]));
  }
  if (value === void 0 || value === null || value === "") return [];
  const name2 = path.join(".");
  if (!Array.isArray(value)) return [[name2, String(value)]];
  if (value.length === 0) return [];
  if (!value.some(isMapping)) return [[name2, JSON.stringify(value)]];
  return value.flatMap((item, index) => flatten(item, [...path, String(index + 1)]));
}
function omit(mapping, isOmitted) {
  return Object.fromEntries(Object.entries(mapping).filter(([key]) => !isOmitted(key)));
}
function mapValues(mapping, change) {
  return Object.fromEntries(Object.entries(mapping).map(([key, value]) => [key, change(value)]));
}

// src/review/compare/steering-files.ts
var SHOWN_AS_TEXT = ["selectors.yml", "schedules.yml"];
var PROJECT_KEYS = ["profile", "flags", "dispatch", "query-comment", "require-dbt-version"];
var SHOWN_FIELDS = [...NAMING_FIELDS2.filter((field) => field !== "path"), "type", "threads", "target"];
var HIDDEN = "***";
function compareSteeringFiles(project, repositoryRoot, checkouts, clean) {
  if (!isFile(join11(checkouts[0].projectDir, PROJECT_FILE))) return { changes: [], risks: [] };
  const inRepository2 = (dir, name2) => join11(relative4(repositoryRoot, realpathSync5(dir)), name2);
  const both = (path, read) => [
    read(join11(checkouts[0].root, path)),
    read(join11(checkouts[1].root, path))
  ];
  function compareText(name2) {
    const read = (file) => isFile(file) ? clean(readPlainText(file)) : "";
    return changeOf2(name2, { diffs: diffText("source", ...both(inRepository2(project.dir, name2), read)) });
  }
  function compareValues(path, pick) {
    const read = (file) => new Map(flatten(pick(Object(attempt(() => readYamlIfPresent(file))).data), []));
    return diffSettings(...both(path, read));
  }
  function compareProfile({ profilesFile, profileName }) {
    const path = inRepository2(dirname3(profilesFile), basename2(profilesFile));
    if (path.split(sep4)[0] === "..") return [];
    return compareValues(path, (data) => {
      const { target: target2, outputs } = mappingAt(data, [profileName]);
      return { target: target2, ...Object(outputs) };
    });
  }
  const shown = (settings, isSafe) => settings.map(({ name: name2, before, after }) => {
    const show = (value) => isSafe(name2.replace(/^.*\./, "")) ? clean(value) : HIDDEN;
    return { name: clean(name2), before: before && show(before), after: after && show(after) };
  });
  const target = isDiagnostic(project.target) ? void 0 : project.target;
  const profile = target ? compareProfile(target) : [];
  const own = compareValues(
    inRepository2(project.dir, PROJECT_FILE),
    (data) => Object.fromEntries(PROJECT_KEYS.map((key) => [key, mappingAt(data, [])[key]]))
  );
  return {
    changes: [
      ...changeOf2("profiles.yml", { settings: shown(profile, (field) => SHOWN_FIELDS.includes(field)) }),
      ...changeOf2(PROJECT_FILE, { settings: shown(own, () => true) }),
      ...SHOWN_AS_TEXT.flatMap(compareText)
    ],
    risks: target ? profileRisks(target, profile) : []
  };
}
function changeOf2(name2, { settings = [], diffs = [] }) {
  if (settings.length + diffs.length === 0) return [];
  const nothing = { via: [], columns: { added: [], broken: [] }, downstream: 0 };
  return [{ id: `file.${name2}`, name: name2, kind: "file", status: "modified", effect: "data", settings, diffs, ...nothing }];
}
function profileRisks({ name: name2, unsetVariables }, settings) {
  const edited = (field) => settings.find((each) => each.name === `${name2}.${field}`);
  const isNew = edited("type") !== void 0 && edited("type")?.before === void 0;
  const moved = isNew ? [] : [...NAMING_FIELDS2, "type", "host", "account"].filter(edited);
  const newlyNeeded = unsetVariables.filter(
    ({ name: variable, field }) => edited(field) && !settings.some(({ before }) => before?.match(/\w+/g)?.includes(variable))
  );
  return [
    ...moved.length > 0 ? [{ kind: "target", target: name2, fields: moved }] : [],
    ...newlyNeeded.map(({ name: variable }) => ({ kind: "variable", variable, file: "profiles.yml" }))
  ];
}

// src/review/revisions/outline.ts
import { basename as basename3, join as join12, relative as relative5, sep as sep5 } from "node:path";
var CODE = /\.(sql|py|ts|csv)$/;
var EXTENSIONS = [".sql", ".py", ".ts", ".csv", ".yml", ".yaml"];
var TOP_FILES = ["dbt_project.yml", "vars.yml", "packages.yml", "dependencies.yml"];
function outlineRevision(dir, layout, known, precompiled, clean) {
  const hasOwnFile = (node) => CODE.test(node.file) && node.id.split(".")[1] === layout.name;
  const byFile = new Map([...known.values()].filter(hasOwnFile).map((node) => [node.file, node]));
  const nodes = new Map([...known].filter(([, node]) => !hasOwnFile(node)));
  const lineages = new Map(precompiled.map(({ sourceFile, lineage }) => [sourceFile, lineage]));
  for (const [path, folderKind] of projectFiles(dir, layout)) {
    const source = clean(readPlainText(path));
    if (isGeneratedSql(source)) continue;
    const file = relative5(dir, path).replaceAll(sep5, "/");
    const isNode = CODE.test(file) && !/(^|\/)_.*\.ts$|\.d\.ts$/.test(file) && folderKind !== "file";
    const name2 = isNode ? basename3(file).replace(CODE, "") : file;
    const kind = isNode ? folderKind : "file";
    const node = {
      ...byFile.get(file) ?? blankNode(`${kind}.${layout.name}.${name2}`, name2, kind, file),
      source,
      typescript: file.endsWith(".ts") ? source : void 0,
      compiled: "error",
      lineage: lineages.get(path)
    };
    nodes.set(node.id, node);
  }
  return nodes;
}
function projectFiles(dir, layout) {
  const folders = {
    file: layout.macroPaths,
    model: layout.modelPaths,
    seed: layout.seedPaths,
    snapshot: layout.snapshotPaths,
    test: layout.testPaths
  };
  const inFolders = Object.entries(folders).flatMap(([kind, paths]) => {
    const dirs = paths.map((path) => join12(dir, relative5(layout.dir, path)));
    return filesIn(dir, dirs, EXTENSIONS).map((path) => [path, kind]);
  });
  const atTop = TOP_FILES.map((name2) => join12(dir, name2)).filter(isFile);
  return new Map([...inFolders, ...atTop.map((path) => [path, "file"])]);
}
function blankNode(id, name2, kind, file) {
  const nothing = { parents: [], stated: [], codeUses: [], buildUses: [], columns: [] };
  return { id, name: name2, kind, file, source: "", readsClock: false, settings: /* @__PURE__ */ new Map(), ...nothing };
}

// src/review/revisions/read-revision.ts
var import_sync = __toESM(require_sync(), 1);
import { join as join13, posix as posix2 } from "node:path";
var SECTIONS = "nodes sources unit_tests functions exposures metrics semantic_models saved_queries groups".split(" ");
var LONGEST_SEED = 2 ** 21;
function readRevision(project, compilation, models, clean) {
  const { manifest, incremental, skipped } = compilation;
  const precompiled = new Map(models.map((model) => [model.uniqueId, model]));
  const findUses = createUseFinder(manifest, project, clean);
  function read(entry) {
    const { unique_id: id, resource_type: kind, package_name, original_file_path } = entry;
    const node = entry;
    const model = precompiled.get(id);
    const inPackage = (text, joint) => package_name === project.name ? text : package_name + joint + text;
    const path = posix2.normalize(original_file_path.replaceAll("\\", "/"));
    const file = inPackage(model ? path.replace(/\.sql$/, ".ts") : path, "/");
    const { settings, stated } = readSettings(entry, clean);
    if (!/\.ya?ml$/.test(file)) settings.set("file", clean(file));
    const parents = entry.depends_on?.nodes ?? [];
    const branch = incremental.get(id);
    const sql = node.compiled_code ?? void 0;
    const compiled = sql === void 0 || skipped.has(id) ? skipped.get(id) ?? "error" : { full: clean(sql), incremental: branch && clean(branch) };
    const isSeed = kind === "seed";
    const rows = isSeed ? clean(readPlainText(join13(node.root_path ?? project.dir, original_file_path))) : "";
    return {
      id,
      name: clean(inPackage(labelOf(entry), ".")),
      kind,
      file,
      parents,
      materialized: ["model", "snapshot"].includes(kind) ? String(entry.config.materialized) : void 0,
      relation: node.relation_name ? clean(node.relation_name) : void 0,
      source: isSeed ? abridge(rows) : clean(node.raw_code ?? ""),
      typescript: model && clean(readPlainText(model.sourceFile)),
      language: node.language,
      compiled: isSeed || node.raw_code === void 0 ? void 0 : compiled,
      settings,
      stated,
      ...findUses(entry),
      columns: isSeed ? seedColumns(entry, rows) : declaredColumns(node),
      lineage: model?.lineage,
      generic: node.test_metadata && {
        test: node.test_metadata.name,
        subject: node.attached_node ?? parents.at(-1) ?? "",
        column: node.column_name ?? void 0
      }
    };
  }
  const entries = SECTIONS.flatMap((section) => Object.values(Object(manifest)[section] ?? {}));
  return new Map(entries.map((entry) => [entry.unique_id, read(entry)]));
}
function declaredColumns({ columns }) {
  return Object.values(columns ?? {}).map(({ name: name2, data_type }) => ({ name: name2, type: data_type ?? void 0 }));
}
function seedColumns({ config }, rows) {
  const options = {
    delimiter: String(config.delimiter ?? ","),
    to: 1,
    relax_quotes: true,
    skip_records_with_error: true
  };
  return ((0, import_sync.parse)(rows, options)[0] ?? []).map((name2) => ({ name: name2, type: Object(config.column_types)[name2] }));
}
function abridge(rows) {
  if (rows.length <= LONGEST_SEED) return rows;
  const lines = rows.split("\n");
  const digest = shortHash(rows, 12);
  return `${lines[0]}
(${lines.length - 1} more lines, with the checksum ${digest})`;
}

// src/review/review-changes.ts
var TIMESTAMP = /(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)?/g;
async function reviewChanges(stage, baseCommit, secrets) {
  const { project, repository } = stage;
  const started = Date.now();
  const [headCheckout, baseCheckout] = await checkOutBoth(repository, project, baseCommit);
  const sides = await readSides(stage, headCheckout, baseCheckout, compileOffline);
  const { head, base: readBase, unset } = sides;
  const base = readBase ?? { checkout: baseCheckout, diagnostics: [], models: [] };
  const cleaner = (side) => createCleaner(side, started, secrets);
  const read = (side) => {
    const { dbt, compilation, models, diagnostics } = side;
    if (dbt && compilation) return readRevision(dbt.project, compilation, models, cleaner(side));
    return hasErrors(diagnostics) ? void 0 : /* @__PURE__ */ new Map();
  };
  const [before, after] = [read(base), read(head)];
  const outline = (side) => outlineRevision(side.checkout.projectDir, project, before ?? after ?? /* @__PURE__ */ new Map(), side.models, cleaner(side));
  const comparison = before && after ? compareRevisions(before, after) : compareRevisions(outline(base), outline(head));
  const baseError = base.diagnostics.find(({ severity }) => severity === "error");
  const fallback = before ? "so some nodes show their source" : "so this compares files, not compiled SQL";
  const notes = [
    ...baseError ? [`The base does not compile, ${fallback}. ${cleaner(base)(baseError.cause)}`] : [],
    ...unset.length > 0 ? [`Not set, so a placeholder stands in on both sides: ${listNames(unset)}.`] : []
  ];
  const risks = [...variableRisks(sides, project), ...adapterRisks(stage, head, comparison), ...comparison.risks];
  return {
    comparison: withSteeringFiles({ ...comparison, risks }, project, repository, [baseCheckout, headCheckout], secrets),
    notes,
    diagnostics: inRepository(head.diagnostics, headCheckout, repository),
    sides: { head, base }
  };
}
async function reviewFiles(repository, project, baseCommit, secrets) {
  const [head, base] = await checkOutBoth(repository, project, baseCommit);
  const outline = ({ projectDir }) => outlineRevision(projectDir, project, /* @__PURE__ */ new Map(), [], (text) => secrets.redact(text));
  const note = "This run has no dbt profile, as on a pull request from a fork, so it compares files, not compiled SQL.";
  const nodes = compareRevisions(outline(base), outline(head));
  return {
    comparison: withSteeringFiles(nodes, project, repository, [base, head], secrets),
    notes: [note],
    diagnostics: []
  };
}
function withSteeringFiles(nodes, project, { root }, checkouts, secrets) {
  const { changes, risks } = compareSteeringFiles(project, root, checkouts, (text) => secrets.redact(text));
  const others = changes.filter(({ name: name2 }) => !nodes.changes.some((change) => change.name === name2));
  return { ...nodes, changes: [...nodes.changes, ...others], risks: [...risks, ...nodes.risks] };
}
function checkOutBoth(repository, project, baseCommit) {
  return Promise.all([copyWorkingTree(repository, project), checkOutCommit(repository, project, baseCommit)]);
}
function createCleaner({ checkout, compilation }, started, secrets) {
  const fixed = [
    [checkout.root, "<repository>"],
    ...compilation ? [[compilation.targetPath, "<target path>"]] : [],
    ...(compilation?.runIds ?? []).map((id) => [id, "<invocation_id>"])
  ];
  const isNow = (time) => time >= started - 1e3 && time <= Date.now();
  return (text) => {
    const steady = fixed.reduce((result, [varying, word]) => result.replaceAll(varying, word), text).replace(TIMESTAMP, (whole, day, time) => isNow(Date.parse(`${day}T${time}Z`)) ? "<run_started_at>" : whole);
    return plainText(secrets.redact(steady));
  };
}
function adapterRisks({ dbt }, { compilation }, { changes }) {
  const warnings = compilation ? dbt.adapter.reviewWarnings?.(changes, compilation.manifest) ?? [] : [];
  return warnings.map(({ cause, fix }) => ({ kind: "adapter", text: cause, consequence: fix }));
}
function variableRisks({ head, needed, unset }, { env }) {
  const before = needed.base.map(({ name: name2 }) => name2);
  return unset.flatMap((variable) => {
    const use = needed.head.find(({ name: name2 }) => name2 === variable);
    if (use === void 0 || before.includes(variable)) return [];
    const written = head.models.find(({ sqlFile }) => sqlFile === use.file)?.sourceFile ?? use.file;
    const file = relative6(head.checkout.projectDir, written).replaceAll(sep6, "/");
    return { kind: "variable", variable, file, meant: nearestName(variable, [...Object.keys(env), ...before]) };
  });
}

// src/commands/review/publish.ts
import { relative as relative7, resolve } from "node:path";

// src/github/comment.ts
import { setTimeout as sleep } from "node:timers/promises";
var MAX_COMMENT_BYTES = 64800;
var MOST_ATTEMPTS = 3;
var PAUSE_MS = 1e3;
async function publishComment(github, comment) {
  const { owner, repo, run: run2 } = github;
  if (!run2?.pullRequest) return "not-needed";
  const { id: runId, pullRequest } = run2;
  const issue = { owner, repo, issue_number: pullRequest.number };
  const marker = `<!-- dbt-ts ${shortHash(comment.key, 16)} run `;
  const body = `${marker}${runId} -->
${comment.body}`;
  async function findPosted(octokit) {
    const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 });
    const marked = comments.filter((each) => each.body?.startsWith(marker));
    if (marked.length === 0) return void 0;
    const { viewer } = await octokit.graphql("query { viewer { login } }");
    const own = marked.find((each) => each.user?.login === viewer.login);
    return own && { id: own.id, runId: Number.parseInt(own.body?.slice(marker.length) ?? "", 10) };
  }
  async function publish(octokit, attempt2) {
    const posted = await findPosted(octokit);
    if (!posted && !comment.create) return "not-needed";
    const { data: current } = await octokit.rest.pulls.get({ owner, repo, pull_number: pullRequest.number });
    if (current.head.sha !== pullRequest.headSha || posted && posted.runId > runId) return "superseded";
    if (posted) {
      await octokit.rest.issues.updateComment({ owner, repo, comment_id: posted.id, body });
      return "updated";
    }
    try {
      await octokit.rest.issues.createComment({ ...issue, body, request: { retries: 0 } });
      return "created";
    } catch (cause) {
      if (!isOutage(cause) || attempt2 === MOST_ATTEMPTS) throw cause;
      await sleep(PAUSE_MS * attempt2);
      return publish(octokit, attempt2 + 1);
    }
  }
  const purpose = { goal: `comment on pull request ${pullRequest.number}`, permission: "pull-requests: write" };
  return withGitHub(
    github,
    purpose,
    (octokit) => publish(octokit, 1).catch((cause) => {
      if (isRefusal(cause)) return "read-only";
      throw cause;
    })
  );
}

// src/commands/review/publish.ts
var LOG_LINES = {
  created: "Commented on the pull request.",
  updated: "Updated the comment on the pull request.",
  "not-needed": "Nothing changed, so there is no comment.",
  superseded: "A newer run owns the comment on the pull request.",
  "read-only": "The token may not comment (pull-requests: write), so the review is in the job summary alone."
};
async function publishReview(review2, settings, host) {
  const { github, env, cwd, log } = host;
  if (!github?.run?.pullRequest || settings.dryRun) return;
  const dir = resolve(cwd, settings.projectDir ?? flagVariable(env, "PROJECT_DIR") ?? ".");
  const key = JSON.stringify([
    relative7(github.run.workspace, dir),
    settings.profile ?? flagVariable(env, "PROFILE"),
    settings.target ?? flagVariable(env, "TARGET")
  ]);
  const body = reviewComment(review2, MAX_COMMENT_BYTES);
  const create = review2.changes.length + review2.risks.length > 0 || review2.failure !== void 0;
  log.info(LOG_LINES[await publishComment(github, { key, body, create })]);
}

// src/commands/review/review.ts
async function review(options, settings, host) {
  const run2 = host.github?.run;
  const workspace = await caught(() => {
    const opened = openWorkspace(host, settings);
    if (!run2?.pullRequest?.withoutSecrets) requireTarget(opened.project);
    checkSchedules(opened.project);
    return opened;
  });
  if (workspace instanceof DiagnosticError) {
    if (!run2?.pullRequest) throw workspace;
    const project = basename4(resolve2(host.cwd, settings.projectDir ?? "."));
    const nothing = { changes: [], causes: [], risks: [], graph: [], notes: [] };
    const draft = { project, target: settings.target ?? "", diagnostics: workspace.diagnostics, ...nothing };
    return conclude(draft, run2.workspace, settings, host);
  }
  const repository = await openRepository(workspace.project.dir, host.env);
  return conclude(await draftReview(options, workspace, repository), repository.root, settings, host);
}
function checkSchedules(project) {
  if (existsSync5(schedulesPath(project))) readSchedules({ ...project, target: error("It is not checked.") });
}
async function draftReview(options, workspace, repository) {
  const { host, project } = workspace;
  const run2 = host.github?.run;
  const baseCommit = (options.base === void 0 ? host.github && await baseFromRun(repository, host.github) : await baseFromRef(repository, options.base)) ?? fail("A review needs a revision to compare with.", "Name one, such as --base origin/main.");
  const draftOf = ({ comparison, notes, diagnostics }, target2) => ({
    project: project.name,
    target: target2,
    baseCommit,
    notes,
    diagnostics,
    ...comparison
  });
  const buildTarget = run2?.mergeGroup ? void 0 : options.build;
  if (isDiagnostic(project.target)) {
    return draftOf(await reviewFiles(repository, project, baseCommit, host.secrets), "");
  }
  const target = requireTarget(project).name;
  const destination = buildTarget === void 0 ? void 0 : await caught(() => openDestination(workspace, buildTarget));
  if (destination instanceof DiagnosticError && !run2?.pullRequest) throw destination;
  const stage = await openStage(workspace, repository, buildTarget !== void 0);
  host.log.info(`Compiling the working tree and ${baseCommit.slice(0, 7)} for the target ${target}.`);
  const findings = await reviewChanges(stage, baseCommit, host.secrets);
  const draft = draftOf(findings, target);
  if (destination === void 0 || hasErrors(draft.diagnostics) || draft.changes.length === 0) return draft;
  const built = destination instanceof DiagnosticError ? destination : await caught(() => build(stage, findings, destination, workspace));
  if (!(built instanceof DiagnosticError)) return { ...draft, ...built };
  return { ...draft, diagnostics: [...draft.diagnostics, ...built.diagnostics], isRefused: true };
}
async function build(stage, { sides, comparison, notes }, destination, { host, settings }) {
  const head = sides?.head.compilation;
  if (sides === void 0 || head === void 0) return {};
  const base = sides.base.compilation;
  const { checkout } = sides.head;
  const manifests = [head.manifest, ...base ? [base.manifest] : []];
  const production = { target: requireTarget(stage.project), manifests };
  return atOwnFiles(checkout, stage.repository, async () => {
    const site = await openSite(stage, checkout, destination, production);
    const plan = planBuild(site, comparison.changes);
    if (settings.dryRun) {
      return {
        notes: [...notes, `A dry run: it would build ${plural(plan.entries.length, "node")} in ${site.schema}.`]
      };
    }
    const ids = plan.entries.map(({ unique_id }) => unique_id);
    if (ids.length > 0) await preflight(site.dbt, plan.words, { ...site, ids });
    const outcome = await runPlan(site, plan, comparison.changes, head.targetPath, host.log);
    return { build: { target: requireTarget(destination.project).name, schema: site.schema, ...outcome } };
  });
}
async function conclude(draft, root, settings, host) {
  const { diagnostics, isRefused, ...found } = draft;
  const run2 = host.github?.run;
  const errors = diagnostics.filter(({ severity }) => severity === "error").map(({ place, ...rest }) => ({
    ...rest,
    place: place && { file: relative8(root, place.file).replaceAll(sep7, "/"), line: place.line }
  }));
  const details = host.secrets.redactAll({
    ...found,
    run: run2 && { commit: run2.pullRequest?.headSha ?? run2.sha, url: run2.url },
    failure: errors.length > 0 ? { kind: isRefused ? "build" : "compile", errors } : void 0
  });
  const published = await caught(() => publishReview(details, settings, host));
  const warnings = (published instanceof DiagnosticError ? published.diagnostics : []).map(
    ({ cause, fix }) => warning(cause, fix)
  );
  return {
    status: statusOf(details),
    exitCode: details.failure ? 2 : details.build?.failed ? 1 : 0,
    summary: verdictOf(details),
    diagnostics: [...diagnostics, ...warnings],
    counts: details.build && countStatuses(details.build.results),
    details,
    view: reviewView
  };
}

// src/commands/review.ts
var help = `Usage: dbt-ts review --base REF [--build TARGET --target-schema NAME]
       dbt-ts review --clean TARGET --target-schema NAME

Prints what the working tree changes, as Markdown: the compiled SQL diff, and what can break.
Without --build or --clean it connects to no warehouse.

  --base REF       The branch, tag or commit to compare with. A pull request's run finds its own.
  --build TARGET   Also build and test what changed, and compare its data with production's.
                   --target stays production, and --target-schema names the schema to build in.
  --clean TARGET   Drop that schema, and those that continue its name with "_".

Example: dbt-ts review --base origin/main --target prod`;
var command = { help, run };
function run(call, host) {
  const text = { type: "string" };
  const { values, positionals } = parseOptions(call, { base: text, build: text, clean: text });
  const [stray] = positionals;
  if (stray !== void 0) fail(`review takes no name, and was given "${stray}".`, `Did you mean --base ${stray}?`);
  if (values.clean === void 0) return review(values, call.settings, host);
  if (values.build !== void 0) fail("--build and --clean cannot go together.", "Run one after the other.");
  return cleanUp(values.clean, call.settings, host);
}
export {
  command
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  checkProfile,
  profileSecrets
} from "./chunk-UQYNLUKJ.js";
import {
  precompile
} from "./chunk-7KKULDZ2.js";
import {
  listProjectFiles
} from "./chunk-HFTKRQS7.js";
import {
  adapterOf
} from "./chunk-AMQY6J3I.js";
import {
  createFolderLister,
  findMissingPackages,
  installedPackageDirs,
  readDbtIgnore
} from "./chunk-FQA5U2KP.js";
import {
  askVersion,
  dbtOnPath
} from "./chunk-7VNO2NV3.js";
import {
  WORK_DIR
} from "./chunk-7NJLOXE5.js";
import {
  secretVars
} from "./chunk-N7MZINPW.js";
import {
  readsDotEnv
} from "./chunk-O7J5K3VD.js";
import {
  loadProject,
  requireTarget
} from "./chunk-4SY4ZA23.js";
import {
  PROJECT_FILE,
  readFolders
} from "./chunk-UCTDHNDZ.js";
import {
  attempt,
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import {
  findUpwards,
  isFile
} from "./chunk-GDNGTRW2.js";
import {
  readStart,
  readText,
  readYaml
} from "./chunk-TOEMONUQ.js";
import {
  DiagnosticError,
  error,
  failOnErrors
} from "./chunk-V2LZSF2H.js";

// src/precompile/declared-types/feature.ts
function declaredTypesFeature(project, dialect, log) {
  let check;
  return {
    name: "declared_types",
    handlers: {
      async check(reader, thread) {
        check ??= import("./build-check-4XFZ63BJ.js").then(({ BuildCheck }) => new BuildCheck(project, dialect, log));
        return (await check).findProblem(reader, thread);
      }
    },
    onUnavailable(reason) {
      if (listProjectFiles(project).typeScript.length > 0)
        log.info(`Declared types are not checked in this run: ${reason}. "dbt-ts declare --check" checks them.`);
    }
  };
}

// src/workspace/workspace.ts
import { join as join2, resolve as resolve2 } from "node:path";

// src/dbt/dot-env.ts
function dotEnvApplies(choice) {
  const onPath = dbtOnPath(choice);
  if (onPath === void 0) return true;
  const version = attempt(() => askVersion(onPath, choice));
  return isDiagnostic(version) || readsDotEnv(version);
}

// src/project/unfetched.ts
import { existsSync, readdirSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
var POINTER = "version https://git-lfs.github.com/spec/";
var READ_BY_DBT = [".csv", ".sql", ".py", ".yml", ".yaml", ".md", ".ts"];
var MODULES_FILE = ".gitmodules";
function findUnfetched(project) {
  const { modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths, packagesDir } = project;
  const folders = [...new Set([modelPaths, seedPaths, snapshotPaths, testPaths, macroPaths].flat())];
  const pointers = [
    ...pointersIn(project.dir, folders),
    ...installedPackageDirs(project).flatMap((dir) => pointersIn(dir, seedFoldersOf(dir, project)))
  ];
  const isIgnored = readDbtIgnore(project.dir);
  const modulesFile = findUpwards(project.dir, MODULES_FILE);
  const empty = (modulesFile === void 0 ? [] : emptySubmodules(dirname(modulesFile))).filter(
    (dir) => [...folders, packagesDir].some((folder) => holds(folder, dir) || holds(dir, folder)) && !(holds(project.dir, dir) && isIgnored(join(dir, "model.sql")))
  );
  return [
    ...pointers.map(
      (file) => error(
        "This is a Git LFS pointer, and dbt would read it in place of the file.",
        "Run git lfs pull. In a workflow, give actions/checkout lfs: true.",
        { file }
      )
    ),
    ...empty.map(
      (dir) => error(
        `The submodule ${relative(project.dir, dir)} is empty, so dbt would leave out what it holds.`,
        "Run git submodule update --init --recursive. In a workflow, give actions/checkout submodules: recursive.",
        { file: modulesFile }
      )
    )
  ];
}
function pointersIn(dir, folders) {
  return folders.flatMap(createFolderLister(dir)).filter(
    ({ file, extension }) => READ_BY_DBT.includes(extension) && String(readStart(file, POINTER.length)) === POINTER
  ).map(({ file }) => file);
}
function seedFoldersOf(dir, { env, vars }) {
  const folders = attempt(() => readFolders(readYaml(join(dir, PROJECT_FILE)), "seed-paths", { env, vars }));
  return isDiagnostic(folders) ? [join(dir, "seeds")] : folders;
}
function emptySubmodules(root) {
  const file = join(root, MODULES_FILE);
  if (!isFile(file)) return [];
  return [...readText(file).matchAll(/^\s*path\s*=\s*"?(.+?)"?\s*$/gm)].flatMap(([, path = ""]) => {
    const dir = resolve(root, path);
    if (dir === root || !holds(root, dir) || !existsSync(dir) || isFile(dir)) return [];
    return readdirSync(dir).every((name) => name === ".git") ? dir : emptySubmodules(dir);
  });
}
function holds(outer, inner) {
  return (inner + sep).startsWith(outer + sep);
}

// src/workspace/committed-sql.ts
function driftErrors(changedFiles) {
  return changedFiles.map(
    (file) => error(
      "This generated SQL is not committed as its model now gives it. On this warehouse any changed byte deletes the model's data and its readers, so only SQL that has been through a commit is built.",
      "Run dbt-ts precompile, review the SQL and commit it.",
      { file }
    )
  );
}

// src/workspace/workspace.ts
function openWorkspace(host, settings) {
  const { projectDir, profilesDir, profile, target, vars } = settings;
  const project = loadProject({
    cwd: host.cwd,
    env: host.env,
    projectDir,
    profilesDir,
    profile,
    target,
    vars,
    dotEnvApplies: () => dotEnvApplies(host)
  });
  registerSecrets(host, project);
  const installedDbt = once(async () => {
    const { bindDbt } = await import("./bind-UMBV5X2L.js");
    const { locateDbt } = await import("./locate-TN2GL2JT.js");
    const adapter = adapterOf(project);
    const executable = await locateDbt(adapter, host);
    const version = askVersion(executable, host);
    const featuresOf = (bound) => [declaredTypesFeature(bound, settings.dialect, host.log)];
    return bindDbt({ executable, version, log: host.log, adapterOf, featuresOf }, project, settings.targetSchema);
  });
  const ensurePackages = once(async () => {
    const missing = findMissingPackages(project);
    if (missing === void 0) return;
    if (!host.unattended) throw new DiagnosticError([missing]);
    const { installPackages } = await import("./install-packages-4HZAKA3C.js");
    await installPackages(await installedDbt(), { output: "live" });
  });
  return {
    host,
    settings,
    project,
    installedDbt,
    ensurePackages,
    dbt: once(async () => {
      failOnErrors(checkProfile(requireTarget(project), adapterOf(project), host.unattended));
      await ensurePackages();
      return installedDbt();
    }),
    precompile: once(async () => {
      await ensurePackages();
      failOnErrors(findUnfetched(project));
      const onlyChecks = host.unattended && adapterOf(project).buildsFromCommittedSql;
      const result = await precompile(project, { dialect: settings.dialect, dryRun: settings.dryRun || onlyChecks });
      failOnErrors(result.diagnostics);
      if (onlyChecks) failOnErrors(driftErrors([...result.written, ...result.removed]));
      return result;
    }),
    state: once(async () => {
      const { openStateStore } = await import("./open-store-LU7KGDA6.js");
      const choice = settings.stateStore ?? join2(project.dir, WORK_DIR, "state");
      return openStateStore(
        choice === "branch" || choice === "cache" ? choice : resolve2(host.cwd, choice),
        host.github
      );
    })
  };
}
function registerSecrets(host, project) {
  for (const [name, value] of Object.entries(project.env)) {
    if (name.startsWith("DBT_ENV_SECRET") && value !== void 0) host.secrets.add(value);
  }
  for (const secret of secretVars(project.vars)) host.secrets.add(secret);
  if (isDiagnostic(project.target)) return;
  for (const secret of profileSecrets(project.target, adapterOf(project), project.env)) host.secrets.add(secret);
}
function once(make) {
  let made;
  return () => {
    made ??= make();
    return made;
  };
}

export {
  declaredTypesFeature,
  openWorkspace,
  registerSecrets
};

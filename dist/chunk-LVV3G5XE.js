import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  flagVariable,
  withDotEnv
} from "./chunk-F3Z3OFYY.js";
import {
  PROJECT_FILE,
  RenderError,
  definedVars,
  readFolders,
  readName,
  readVarsFile,
  render,
  renderAt,
  varsFor
} from "./chunk-NKK2XNBV.js";
import {
  attempt,
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import {
  findUpwards,
  isFile
} from "./chunk-GDNGTRW2.js";
import {
  isMapping,
  mappingAt,
  readYaml,
  valueAt,
  whileReading
} from "./chunk-TTE6TXZZ.js";
import {
  listNames,
  suggestName
} from "./chunk-VE7AZKXN.js";
import {
  DiagnosticError,
  error,
  fail
} from "./chunk-V2LZSF2H.js";

// src/project/load-project.ts
import { existsSync, readdirSync } from "node:fs";
import { dirname, join as join2, relative, resolve as resolve2 } from "node:path";

// src/project/profile.ts
import { homedir } from "node:os";
import { join, resolve } from "node:path";
function loadTarget(project, dir, options, env) {
  const scope = { env, vars: options.vars };
  const profile = options.profile ?? flagVariable(env, "PROFILE") ?? attempt(() => renderAt(project, ["profile"], scope));
  if (isDiagnostic(profile)) return profile;
  if (profile === void 0) {
    return error("The project names no profile.", 'Add "profile: NAME", or pass --profile.', project.placeOf([]));
  }
  const candidates = profilesFiles(dir, options, env);
  const file = candidates.find(isFile);
  if (file === void 0) {
    return error(
      `There is no profiles.yml. Looked for ${candidates.join(", ")}.`,
      "Create one, or name its folder with --profiles-dir. In a workflow, set profiles-dir or the secret DBT_PROFILES.",
      project.placeOf(["profile"])
    );
  }
  const profiles = readYaml(file);
  const profileName = String(profile);
  if (valueAt(profiles.data, [profileName]) === void 0) {
    const names = Object.keys(mappingAt(profiles.data, [])).filter((name2) => name2 !== "config");
    return error(`There is no profile "${profileName}".`, suggestName(profileName, names), profiles.placeOf([]));
  }
  const name = options.target ?? flagVariable(env, "TARGET") ?? attempt(() => renderAt(profiles, [profileName, "target"], scope));
  return isDiagnostic(name) ? name : readOutput(profiles, profileName, String(name ?? "default"), scope);
}
function profilesFiles(dir, options, env) {
  const given = options.profilesDir ?? flagVariable(env, "PROFILES_DIR");
  const home = env.HOME ?? env.USERPROFILE ?? homedir();
  const dirs = given === void 0 ? [options.cwd, join(home, ".dbt"), dir] : [given];
  return [...new Set(dirs.map((folder) => resolve(options.cwd, folder, "profiles.yml")))];
}
function readOutput(profiles, profileName, name, scope) {
  const path = [profileName, "outputs", name];
  const written = valueAt(profiles.data, path);
  if (written === void 0) {
    const names = Object.keys(mappingAt(profiles.data, [profileName, "outputs"]));
    fail(`The profile "${profileName}" has no target "${name}".`, suggestName(name, names), profiles.placeOf(path));
  }
  const place = profiles.placeOf(path);
  const type = attempt(() => renderAt(profiles, [...path, "type"], scope));
  if (isDiagnostic(type)) return type;
  if (!isMapping(written) || typeof type !== "string") {
    return error(
      `The target "${name}" names no adapter.`,
      'Add a line "type: NAME", where dbt-NAME is your adapter.',
      place
    );
  }
  const unsetVariables = [];
  const renderField = (value, field) => {
    if (Array.isArray(value)) return value.map((item, index) => renderField(item, [...field, index]));
    if (isMapping(value)) {
      const entries = Object.entries(value).map(([key, item]) => [key, renderField(item, [...field, key])]);
      return Object.fromEntries(entries.filter(([, item]) => item !== void 0));
    }
    try {
      return render(value, scope);
    } catch (cause) {
      if (!(cause instanceof RenderError)) throw cause;
      if (cause.variable === void 0) {
        return field.includes("password") ? value : void 0;
      }
      unsetVariables.push({
        name: cause.variable,
        field: field.join("."),
        place: profiles.placeOf([...path, ...field])
      });
      return void 0;
    }
  };
  const fields = renderField(written, []);
  return { profilesFile: profiles.file, profileName, name, type, place, written, fields, unsetVariables };
}

// src/project/load-project.ts
function loadProject(options) {
  const env = withDotEnv(options);
  const dir = findProjectDir(options, env);
  const settings = readYaml(join2(dir, PROJECT_FILE));
  const target = loadTarget(settings, dir, options, env);
  const fileVars = readVarsFile(dir);
  const scope = { env, vars: { ...fileVars, ...options.vars }, target: isDiagnostic(target) ? void 0 : target };
  const name = readName(settings, scope);
  const folder = (key, fallback) => String(renderAt(settings, [key], scope) ?? fallback);
  return {
    options,
    env,
    dir,
    name,
    modelPaths: readFolders(settings, "model-paths", scope),
    seedPaths: readFolders(settings, "seed-paths", scope),
    snapshotPaths: readFolders(settings, "snapshot-paths", scope),
    testPaths: readFolders(settings, "test-paths", scope),
    macroPaths: readFolders(settings, "macro-paths", scope),
    targetPath: resolve2(dir, flagVariable(env, "TARGET_PATH") ?? folder("target-path", "target")),
    packagesDir: resolve2(dir, folder("packages-install-path", "dbt_packages")),
    vars: { ...varsFor(name, definedVars(settings, fileVars)), ...options.vars },
    target
  };
}
function requireTarget(project) {
  if (isDiagnostic(project.target)) throw new DiagnosticError([project.target]);
  return project.target;
}
function findProjectDir(options, env) {
  const given = options.projectDir ?? flagVariable(env, "PROJECT_DIR");
  const start = resolve2(options.cwd, given ?? ".");
  const file = given === void 0 ? findUpwards(start, PROJECT_FILE) : join2(start, PROJECT_FILE);
  if (file !== void 0 && isFile(file)) return dirname(file);
  const below = projectsBelow(start).map((dir) => relative(options.cwd, dir));
  return fail(
    `There is no ${PROJECT_FILE} in ${start}${given === void 0 ? " or above it" : ""}.`,
    "Run this in a dbt project, or name its folder with --project-dir (in a workflow, project-dir)." + (below.length > 0 ? ` Choose from: ${listNames(below)}.` : "")
  );
}
function projectsBelow(dir) {
  const names = existsSync(dir) && !isFile(dir) ? whileReading(dir, () => readdirSync(dir)) : [];
  return names.map((name) => join2(dir, name)).filter((folder) => isFile(join2(folder, PROJECT_FILE)));
}

export {
  loadTarget,
  loadProject,
  requireTarget
};

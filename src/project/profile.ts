import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { attempt, isDiagnostic } from "../diagnostics/attempt.ts";
import { type Diagnostic, error, fail } from "../diagnostics/diagnostic.ts";
import { suggestName } from "../diagnostics/wording.ts";
import { render, type Scope } from "../jinja/render.ts";
import { RenderError } from "../jinja/render-error.ts";
import { flagVariable } from "./environment.ts";
import { isFile } from "./find-file.ts";
import type { Env, ProjectOptions, Target } from "./project.ts";
import { renderAt } from "./rendered-value.ts";
import { isMapping, type KeyPath, type Mapping, mappingAt, readYaml, valueAt, type YamlFile } from "./yaml-file.ts";

/**
 * The selected output of the project's profile, or why none can be chosen. Throws for what is wrong whatever the
 * command: broken YAML and an unknown target.
 */
export function loadTarget(project: YamlFile, dir: string, options: ProjectOptions, env: Env): Target | Diagnostic {
  const scope = { env, vars: options.vars };
  const profile =
    options.profile ?? flagVariable(env, "PROFILE") ?? attempt(() => renderAt(project, ["profile"], scope));
  if (isDiagnostic(profile)) return profile;
  if (profile === undefined) {
    return error("The project names no profile.", 'Add "profile: NAME", or pass --profile.', project.placeOf([]));
  }
  const candidates = profilesFiles(dir, options, env);
  const file = candidates.find(isFile);
  if (file === undefined) {
    return error(
      `There is no profiles.yml. Looked for ${candidates.join(", ")}.`,
      "Create one, or name its folder with --profiles-dir. In a workflow, set profiles-dir or the secret DBT_PROFILES.",
      project.placeOf(["profile"]),
    );
  }
  const profiles = readYaml(file);
  const profileName = String(profile);
  if (valueAt(profiles.data, [profileName]) === undefined) {
    const names = Object.keys(mappingAt(profiles.data, [])).filter((name) => name !== "config");
    return error(`There is no profile "${profileName}".`, suggestName(profileName, names), profiles.placeOf([]));
  }
  const name =
    options.target ?? flagVariable(env, "TARGET") ?? attempt(() => renderAt(profiles, [profileName, "target"], scope));
  return isDiagnostic(name) ? name : readOutput(profiles, profileName, String(name ?? "default"), scope);
}

function profilesFiles(dir: string, options: ProjectOptions, env: Env): string[] {
  const given = options.profilesDir ?? flagVariable(env, "PROFILES_DIR");
  const home = env.HOME ?? env.USERPROFILE ?? homedir();
  const dirs = given === undefined ? [options.cwd, join(home, ".dbt"), dir] : [given];
  return [...new Set(dirs.map((folder) => resolve(options.cwd, folder, "profiles.yml")))];
}

function readOutput(profiles: YamlFile, profileName: string, name: string, scope: Scope): Target | Diagnostic {
  const path = [profileName, "outputs", name];
  const written = valueAt(profiles.data, path);
  if (written === undefined) {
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
      place,
    );
  }
  const unsetVariables: Target["unsetVariables"][number][] = [];
  const renderField = (value: unknown, field: KeyPath): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => renderField(item, [...field, index]));
    if (isMapping(value)) {
      const entries = Object.entries(value).map(([key, item]) => [key, renderField(item, [...field, key])]);
      return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
    }
    try {
      return render(value, scope);
    } catch (cause) {
      if (!(cause instanceof RenderError)) throw cause;
      if (cause.variable === undefined) {
        // dbt takes a password that only looks like Jinja as it is written.
        return field.includes("password") ? value : undefined;
      }
      unsetVariables.push({
        name: cause.variable,
        field: field.join("."),
        place: profiles.placeOf([...path, ...field]),
      });
      return undefined;
    }
  };
  const fields = renderField(written, []) as Mapping;
  return { profilesFile: profiles.file, profileName, name, type, place, written, fields, unsetVariables };
}

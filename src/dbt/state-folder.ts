import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import { flagVariable } from "../project/environment.ts";
import type { Project } from "../project/project.ts";
import { isMapping, readYamlIfPresent, valueAt } from "../project/yaml-file.ts";
import { takeFlag } from "./args.ts";

const SELECTING = ["-s", "--select", "-m", "--model", "--models", "--exclude"];
const STATE_METHOD = /(^|[\s,+@"])state:|"method":"state"|"state":/;

/** These take no selection and defer nothing, whatever the default selector or the environment says. */
const NEVER_SELECTING = ["clean", "debug", "deps", "parse", "retry"];

/** Whether the call defers to an earlier manifest, compares with one or clones from one, and names none. */
export function needsState(project: Project, command: string, args: readonly string[]): boolean {
  if (NEVER_SELECTING.includes(command) || settingOf(project, args, "state") !== undefined) return false;
  const isOn = /^(1|t|true|y|yes|on)$/i.test(flagVariable(project.env, "DEFER") ?? "");
  const lastFlag = args.findLast((arg) => arg === "--defer" || arg === "--no-defer");
  const defers = command === "clone" || (lastFlag === undefined ? isOn : lastFlag === "--defer");
  return (defers && settingOf(project, args, "defer-state") === undefined) || selectsByState(project, args);
}

/** dbt writes its manifest before it reads `--state`. In one folder, it would find that nothing has changed. */
export function checkStateFolder(project: Project, args: readonly string[]): Diagnostic[] {
  const state = settingOf(project, args, "state");
  if (state === undefined || args.includes("--no-write-json")) return [];
  const [from, to] = [state, settingOf(project, args, "target-path") ?? project.targetPath].map((path) => {
    const folder = resolve(project.dir, path);
    return existsSync(folder) ? realpathSync(folder) : folder;
  });
  if (from !== to || !selectsByState(project, args)) return [];
  return [
    error(
      `The state folder, ${state}, is where this run writes its own manifest, so state: would find no change.`,
      "Copy the earlier manifest.json to another folder, and give that to --state.",
    ),
  ];
}

/** The value of one of dbt's flags, or else of its environment variable. */
function settingOf({ env }: Project, args: readonly string[], flag: string): string | undefined {
  return takeFlag(args, [`--${flag}`], "one").values.at(-1) ?? flagVariable(env, flag.replace("-", "_").toUpperCase());
}

function selectsByState(project: Project, args: readonly string[]): boolean {
  const terms = takeFlag(args, SELECTING, "many").values.join(" ");
  return STATE_METHOD.test(terms || selectorText(project, takeFlag(args, ["--selector"], "one").values.at(-1)));
}

/** The definition of the named or the default selector, with those of the selectors that it names. */
function selectorText({ dir }: Project, name: string | undefined): string {
  const listed = valueAt(readYamlIfPresent(join(dir, "selectors.yml"))?.data, ["selectors"]);
  const selectors = [listed].flat().filter(isMapping);
  const used = new Set(selectors.filter((one) => (name === undefined ? one.default === true : one.name === name)));
  return [...used]
    .flatMap(function texts(selector): string[] {
      used.add(selector);
      const text = JSON.stringify(selector.definition ?? "");
      const named = selectors.filter((other) => !used.has(other) && text.includes(`"value":"${other.name}"`));
      return [text, ...named.flatMap(texts)];
    })
    .join(" ");
}

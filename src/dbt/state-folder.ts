import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import { isMapping, readYamlIfPresent, valueAt } from "../project/yaml-file.ts";
import { takeFlag } from "./args.ts";

const SELECTING = ["-s", "--select", "-m", "--model", "--models", "--exclude"];
const STATE_METHOD = /(^|[\s,+@"])state:|"method":"state"|"state":/;

/** dbt writes its manifest before it reads `--state`. In one folder, it would find that nothing has changed. */
export function checkStateFolder(project: Project, args: readonly string[]): Diagnostic[] {
  const last = (flag: string): string | undefined => takeFlag(args, [flag], "one").values.at(-1);
  const state = last("--state") ?? project.env.DBT_ENGINE_STATE ?? project.env.DBT_STATE;
  if (state === undefined || args.includes("--no-write-json")) return [];
  const [from, to] = [state, last("--target-path") ?? project.targetPath].map((path) => {
    const folder = resolve(project.dir, path);
    return existsSync(folder) ? realpathSync(folder) : folder;
  });
  const terms = takeFlag(args, SELECTING, "many").values;
  if (from !== to || !STATE_METHOD.test(terms.join(" ") || selectorText(project, last("--selector")))) return [];
  return [
    error(
      `The state folder, ${state}, is where this run writes its own manifest, so state: would find no change.`,
      "Copy the earlier manifest.json to another folder, and give that to --state.",
    ),
  ];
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

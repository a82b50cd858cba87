import { fail } from "../../diagnostics/diagnostic.ts";
import { isPublicRun } from "../../github/visibility.ts";
import type { Project } from "../../project/project.ts";
import { hideValues } from "./hide-values.ts";
import type { Hide } from "./log-filter.ts";
import { namesInProject } from "./project-names.ts";

export const SHOW_VALUES = "DBT_TS_SHOW_VALUES";

/** Undefined where the warehouse's messages may be shown whole. `onHiding` hears of the first that is not. */
export function valueFilterFor(project: Project, onHiding: () => void): Hide | undefined {
  const { env } = project.options;
  const asked = env[SHOW_VALUES]?.trim().toLowerCase() || String(!isPublicRun(env));
  if (asked === "true") return undefined;
  if (asked !== "false") fail(`${SHOW_VALUES} is neither true nor false.`, "Set it to one of them, or leave it out.");
  let names: ReadonlySet<string> | undefined;
  let hasHidden = false;
  return (message) => {
    names ??= namesInProject(project);
    const hidden = hideValues(message, names);
    if (hidden !== message && !hasHidden) onHiding();
    hasHidden ||= hidden !== message;
    return hidden;
  };
}

import { relative, sep } from "node:path";
import { labelOf } from "../dbt/manifest.ts";
import { attemptAsync } from "../diagnostics/attempt.ts";
import { type Diagnostic, DiagnosticError, hasErrors, type Place } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import type { Project } from "../project/project.ts";
import type { Result } from "../workspace/result.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { isBuiltFromCode } from "./entries.ts";
import type { Gap, GraphNode } from "./graph.ts";
import { readProject } from "./read-project.ts";

export interface CheckDetails {
  /** Models, snapshots and data tests. */
  readonly nodes: number;
  /** Those of them in which every name was held against a list of columns. */
  readonly checked: number;
  readonly unchecked: readonly Unchecked[];
  /** The environment variables that were given placeholders. */
  readonly unset: readonly string[];
}

export interface Unchecked extends Gap {
  readonly id: string;
  readonly name: string;
  /** Its file is relative to the working directory. */
  readonly place?: Place;
}

const CODE_FILE = /\.(sql|ts|py)$/;

export async function check(workspace: Workspace): Promise<Result<CheckDetails>> {
  const reading = await attemptAsync(() => readProject(workspace));
  if (reading instanceof DiagnosticError) return stoppedByCode(reading, workspace.project);

  const all = [...reading.graph.values()];
  const diagnostics = [...reading.diagnostics, ...all.flatMap(diagnosticsOf).sort(byPlace)];
  const nodes = all.filter(({ entry }) => isBuiltFromCode(entry));
  const unchecked = nodes.flatMap(({ id, entry, gap }): Unchecked[] => {
    if (gap === undefined) return [];
    const place = gap.place && {
      ...gap.place,
      file: relative(workspace.host.cwd, gap.place.file).replaceAll(sep, "/"),
    };
    return [{ id, name: labelOf(entry), ...gap, place }];
  });
  const checked = nodes.length - unchecked.length;
  const isWrong = hasErrors(diagnostics);
  return {
    status: isWrong ? "failed" : diagnostics.length + unchecked.length > 0 ? "warning" : "success",
    exitCode: isWrong ? 1 : 0,
    summary: `Found ${counted(diagnostics)}. Fully checked ${checked} of ${plural(nodes.length, "node")}.`,
    diagnostics,
    details: { nodes: nodes.length, checked, unchecked, unset: reading.unset },
  };
}

/** A mistake in a model that stops precompile or dbt's parse is one that this command is there to find. */
function stoppedByCode(stop: DiagnosticError, project: Project): Result<CheckDetails> {
  const { diagnostics } = stop;
  const folders = [...project.modelPaths, ...project.seedPaths, ...project.snapshotPaths, ...project.testPaths];
  const isInCode = ({ severity, place: { file } = { file: "" } }: Diagnostic): boolean =>
    severity === "error" && (CODE_FILE.test(file) || folders.some((folder) => file.startsWith(folder + sep)));
  if (!diagnostics.some(isInCode)) throw stop;
  const summary = `Found ${counted(diagnostics)}. No SQL can be checked until that is mended.`;
  return { status: "failed", exitCode: 1, summary, diagnostics };
}

function diagnosticsOf({ entry, findings }: GraphNode): Diagnostic[] {
  // No build compiles an analysis.
  const isRun = entry.resource_type !== "analysis";
  return findings.map(({ certain, cause, fix, place }) => {
    const subject = `In the ${entry.resource_type.replace("_", " ")} ${labelOf(entry)}`;
    const where = place ? (CODE_FILE.test(place.file) ? "" : `${subject}: `) : `${subject} of ${entry.package_name}: `;
    return { severity: certain && isRun ? "error" : "warning", place, cause: where + cause, fix };
  });
}

function byPlace({ place: left }: Diagnostic, { place: right }: Diagnostic): number {
  return (left?.file ?? "").localeCompare(right?.file ?? "") || (left?.line ?? 0) - (right?.line ?? 0);
}

function counted(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const warnings = diagnostics.length - errors;
  return `${errors > 0 ? plural(errors, "error") : "no error"}${warnings > 0 ? ` and ${plural(warnings, "warning")}` : ""}`;
}

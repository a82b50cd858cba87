import { lstatSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import packageJson from "../../package.json" with { type: "json" };
import { fail } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import { precompile } from "../precompile/precompile.ts";
import { tsconfigText } from "../precompile/tsconfig.ts";
import type { Project } from "../project/project.ts";
import { type SetupDetails, setupView } from "../report/setup.ts";
import { writeSchedulesSchema } from "../schedules/json-schema.ts";
import { readSchedules } from "../schedules/read-file.ts";
import { type SchedulesFile, schedulesPath } from "../schedules/schedule.ts";
import { coveringTicks } from "../schedules/ticks.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";
import { editorSteps, UNKNOWN_REPOSITORY, warnOfLostDatabase, workflowSteps } from "./setup-files/advice.ts";
import { type Caller, describeCaller } from "./setup-files/caller.ts";
import { findRepository, ownRepository } from "./setup-files/repository.ts";
import { buildWorkflow, FIRST_CRON, reviewWorkflow, SCHEDULES_TEXT } from "./setup-files/texts.ts";

const help = `Usage: dbt-ts setup [--uses OWNER/NAME[@REF]]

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

export const command: Command = { help, run: setUp };

async function setUp(call: Call, host: Host): Promise<Result> {
  const { values, positionals } = parseOptions(call, { uses: { type: "string" } });
  if (positionals.length > 0) fail(`setup takes no "${positionals[0]}".`, "Name the project with --project-dir.");
  const source = sourceFrom(values.uses);
  const workspace = openWorkspace(host, call.settings);
  const { project } = workspace;
  const repository = await findRepository(project.dir, host.env);
  const schedulesFile = isTaken(schedulesPath(project)) ? readSchedules(project) : undefined;
  const caller = await describeCaller(workspace, schedulesFile?.schedules ?? [], repository, source);

  const workflow = `.github/workflows/${slug(`dbt-ts/${caller.projectDir}`)}`;
  const inProject = (file: string): string => relative(repository.root, join(realpathSync(project.dir), file));
  const wanted = new Map([
    [inProject("tsconfig.json"), tsconfigText()],
    [inProject("schedules.yml"), SCHEDULES_TEXT],
    [`${workflow}.yml`, buildWorkflowFor(schedulesFile, caller)],
    [`${workflow}-review.yml`, reviewWorkflow(caller)],
  ]);
  const { dryRun } = call.settings;
  const files = [...wanted].map(([path, text]): SetupDetails["files"][number] => {
    const [file, absolute] = [path.replaceAll(sep, "/"), join(repository.root, path)];
    if (isTaken(absolute)) return { file, status: "kept" };
    if (dryRun) return { file, status: "would add" };
    mkdirSync(dirname(absolute), { recursive: true });
    writeFileSync(absolute, text, { flag: "wx" });
    return { file, status: "added" };
  });
  if (!dryRun) await writeEditorFiles(project);

  const added = files.filter(({ status }) => status !== "kept");
  const addsWorkflow = added.some(({ file }) => file.startsWith(workflow));
  const diagnostics = addsWorkflow ? caller.targets.flatMap(warnOfLostDatabase) : [];
  const kept = files.length - added.length;
  const done = `${dryRun ? "Would add" : "Added"} ${plural(added.length, "file")}${kept > 0 ? `, and kept ${kept}` : ""}.`;
  const result: Result<SetupDetails> = {
    status: diagnostics.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary: added.length > 0 ? done : "Every file is there already. To have one written anew, remove it first.",
    diagnostics,
    details: { files, nextSteps: [...editorSteps(project), ...(addsWorkflow ? workflowSteps(caller) : [])] },
    view: setupView,
  };
  return result;
}

function sourceFrom(given: string | undefined): string {
  const source = given ?? ownRepository() ?? UNKNOWN_REPOSITORY;
  if (!/^[\w.-]+\/[\w.-]+(@[\w./-]+)?$/.test(source)) {
    fail(`--uses ${source} does not name a repository.`, "Write it as OWNER/NAME or OWNER/NAME@REF.");
  }
  return source.includes("@") ? source : `${source}@v${packageJson.version.split(".")[0]}`;
}

function buildWorkflowFor(file: SchedulesFile | undefined, caller: Caller): string {
  if (file === undefined) return buildWorkflow(caller, [FIRST_CRON], false);
  const ticks = coveringTicks(file.schedules.flatMap(({ cron }) => cron ?? []));
  const dispatches = file.pipelines.some(({ start }) => "workflow" in start);
  return buildWorkflow(caller, ticks, dispatches);
}

/** A link that leads nowhere is somebody's file too, and so is the same name with .yaml. */
function isTaken(file: string): boolean {
  return [file, file.replace(/\.yml$/, ".yaml")].some((path) => lstatSync(path, { throwIfNoEntry: false }));
}

/** These are made anew on each machine, and git ignores them. */
async function writeEditorFiles(project: Project): Promise<void> {
  writeSchedulesSchema(project);
  // Precompiling writes the library's types. Where it would also change SQL, that is left to the next command.
  const { written, removed } = await precompile(project, { dryRun: true });
  if (written.length + removed.length === 0) await precompile(project, { forEditor: true });
}

function slug(path: string): string {
  return path.replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-|-$/g, "");
}

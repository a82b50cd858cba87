import { realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import packageJson from "../../package.json" with { type: "json" };
import { fail } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import { precompile } from "../precompile/precompile.ts";
import { tsconfigText } from "../precompile/tsconfig.ts";
import { applyChanges } from "../project/file-changes.ts";
import { loadProject } from "../project/load-project.ts";
import type { Project } from "../project/project.ts";
import { type SetupDetails, setupView } from "../report/setup.ts";
import { writeSchedulesSchema } from "../schedules/json-schema.ts";
import { readSchedules } from "../schedules/read-file.ts";
import { schedulesPath } from "../schedules/schedule.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import { type Call, parseOptions } from "./call.ts";
import type { Command } from "./command.ts";
import { editorSteps, UNKNOWN_REPOSITORY, warnOfLostDatabase, workflowSteps } from "./setup-files/advice.ts";
import { profileTargets } from "./setup-files/caller.ts";
import { listDialects } from "./setup-files/dialects.ts";
import { planForGeneratedSql } from "./setup-files/generated-sql.ts";
import { takenAs } from "./setup-files/names.ts";
import { findRepository, ownRepository } from "./setup-files/repository.ts";
import { SCHEDULES_TEXT } from "./setup-files/texts.ts";
import { planWorkflows } from "./setup-files/workflows.ts";

const help = `Usage: dbt-ts setup [--deploy-branch BRANCH] [--pages] [--uses OWNER/NAME[@REF]]

Adds to a dbt project whichever of these it lacks, and overwrites nothing:
  tsconfig.json                         So that editors check TypeScript models
  schedules.yml                         One hourly schedule to start from
  .github/workflows/dbt-ts.yml          Builds on push, on a schedule and on request
  .github/workflows/dbt-ts-review.yml   Reviews pull requests, and cannot write to the repository
It starts a list of the generated SQL in .gitattributes, and in .sqlfluffignore if you use sqlfluff. Precompile keeps
both up to date. If you use pre-commit, it adds a hook that precompiles.
Where the profile's targets have several dialects, it also lists them in the var dbt_ts_dialects.

The workflows use the target given by --target, or else one named prod or production, or else the default.
--profile, --target-schema, --vars and --state-store cache go into them too, as does your version of dbt.

Options:
  --deploy-branch BRANCH    Also add a workflow that deploys BRANCH, such as staging. --target, --target-schema and
                            --vars are then for that one, and its target is by default the one named BRANCH
  --pages                   Publish production's site on GitHub Pages, where anyone can read it. Without this, the
                            site is an artifact of each run, and only in a private repository
  --uses OWNER/NAME[@REF]   The dbt-ts repository that they call. By default, the one that this copy came from

Example:
  dbt-ts setup --deploy-branch staging
`;

export const command: Command = { help, run: setUp };

async function setUp(call: Call, host: Host): Promise<Result> {
  const { values, positionals } = parseOptions(call, {
    uses: { type: "string" },
    "deploy-branch": { type: "string" },
    pages: { type: "boolean" },
  });
  if (positionals.length > 0) fail(`setup takes no "${positionals[0]}".`, "Name the project with --project-dir.");
  const source = sourceFrom(values.uses);
  const workspace = openWorkspace(host, call.settings);
  const { project } = workspace;
  const repository = await findRepository(project.dir, host.env);
  const schedulesFile = takenAs(schedulesPath(project)) ? readSchedules(project) : undefined;
  const { production, workflows } = await planWorkflows(
    workspace,
    schedulesFile,
    repository,
    source,
    values["deploy-branch"],
    values.pages === true,
  );
  const taken = values.pages && takenAs(workflows[0].file);
  if (taken) {
    const fix = "Remove it, run this again, and then compare the new one with yours in git.";
    fail("--pages goes into this workflow, and setup overwrites nothing.", fix, { file: workflows[0].file });
  }

  const wanted = [
    { file: join(realpathSync(project.dir), "tsconfig.json"), text: tsconfigText() },
    { file: join(realpathSync(project.dir), "schedules.yml"), text: SCHEDULES_TEXT },
    ...workflows,
  ];
  const missing = wanted.filter(({ file }) => !takenAs(file));
  const edits = [
    listDialects(production, profileTargets(production)),
    planForGeneratedSql(project, repository.root, workflows[0].caller),
  ];
  const changes = [
    ...missing.map(({ file, text }) => ({ file, before: undefined, after: text })),
    ...edits.flatMap(({ changes }) => changes),
  ];
  const { dryRun } = call.settings;
  if (!dryRun) {
    writeSchedulesSchema(project);
    applyChanges(changes);
    await writeEditorTypes(loadProject(project.options));
  }

  const fromRoot = (file: string): string => relative(repository.root, file).replaceAll(sep, "/");
  const [add, edit] = dryRun ? (["would add", "would edit"] as const) : (["added", "edited"] as const);
  const kept = wanted.filter((each) => !missing.includes(each));
  const files = [
    ...changes.map(({ file, before }) => ({ file: fromRoot(file), status: before === undefined ? add : edit })),
    ...kept.map(({ file }) => ({ file: fromRoot(file), status: "kept" as const })),
  ];
  const callers = [...new Set(workflows.filter((workflow) => missing.includes(workflow)).map(({ caller }) => caller))];
  const diagnostics = callers.flatMap(({ targets }) => targets.flatMap(warnOfLostDatabase));
  const done = `${dryRun ? "Would write" : "Wrote"} ${plural(changes.length, "file")}${kept.length > 0 ? `, and kept ${kept.length}` : ""}.`;
  const nextSteps = new Set([
    ...editorSteps(project),
    ...edits.flatMap(({ steps }) => steps),
    ...callers.flatMap(workflowSteps),
  ]);
  const result: Result<SetupDetails> = {
    status: diagnostics.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary: changes.length > 0 ? done : "Every file is there already. To have one written anew, remove it first.",
    diagnostics,
    details: { files, nextSteps: [...nextSteps] },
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

/** These are made anew on each machine, and git ignores them. */
async function writeEditorTypes(project: Project): Promise<void> {
  // Precompiling writes the library's types. Where it would also change SQL, that is left to the next command.
  const { written, removed } = await precompile(project, { dryRun: true });
  if (written.length + removed.length === 0) await precompile(project, { forEditor: true });
}

import { join, relative } from "node:path";
import { readProject } from "../check/read-project.ts";
import { Secrets } from "../dbt/secrets.ts";
import { attempt, attemptAsync, isDiagnostic } from "../diagnostics/attempt.ts";
import { type Diagnostic, DiagnosticError, fail } from "../diagnostics/diagnostic.ts";
import { plural } from "../diagnostics/wording.ts";
import { readIfPresent, writeWhole } from "../project/file-changes.ts";
import { requireTarget } from "../project/load-project.ts";
import type { Env } from "../project/project.ts";
import { valueAt } from "../project/yaml-file.ts";
import { readSoundSchedules } from "../schedules/read-file.ts";
import { commitOf } from "../schedules/runs/finished-run.ts";
import { readStanding, type Standing } from "../schedules/runs/standing.ts";
import type { NodeDocs } from "../site/data.ts";
import { describeSite } from "../site/describe-site.ts";
import { describeNodes } from "../site/node-docs.ts";
import { GENERATOR, renderPage } from "../site/page.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import type { Settings } from "../workspace/settings.ts";
import { openWorkspace, type Workspace } from "../workspace/workspace.ts";

const SECRET_NAME = /secret|token|passw|credential|_key$/i;
/** A shorter value, such as "true" or "user_id", is more likely a setting. */
const SHORTEST_SECRET = 12;

interface Docs {
  readonly nodes?: readonly NodeDocs[];
  readonly overview?: string;
  readonly caveats: readonly string[];
  readonly unset?: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

export async function writeSite(host: Host, settings: Settings, dir: string): Promise<Result> {
  const file = join(dir, "index.html");
  if (readIfPresent(file)?.includes(GENERATOR) === false) {
    fail("This file is not a site that dbt-ts wrote.", "Give --out another folder, or remove the file.", { file });
  }

  const { workspace, standing } = await findRuns(host, settings);
  const { nodes, overview, caveats, unset = [], ...docs } = await readDocs(workspace);
  const { project } = workspace;
  const { github } = host;
  const target = requireTarget(project).name;
  const heading = {
    project: project.name,
    target,
    madeAt: Date.now(),
    commit: await commitOf(workspace),
    repository: github && `${github.serverUrl}/${github.owner}/${github.repo}`,
    overview,
    unset,
    caveats: [...caveats, ...standing.past.diagnostics.map(({ cause }) => cause)],
  };
  const site = likelySecretsIn(project.env).redactAll(host.secrets.redactAll(describeSite(heading, nodes, standing)));
  if (!settings.dryRun) writeWhole(file, renderPage(site));

  const diagnostics = [...standing.past.diagnostics, ...docs.diagnostics];
  const runs = site.days.reduce((total, day) => total + day.runs, 0);
  const wrote = `${settings.dryRun ? "Would write" : "Wrote"} ${relative(host.cwd, file)}`;
  return {
    status: diagnostics.length > 0 ? "warning" : "success",
    exitCode: 0,
    summary: `${wrote}, with ${plural(site.nodes.length, "node")} and ${plural(runs, "run")} of the target ${target}.`,
    diagnostics,
    details: { file, target, nodes: site.nodes.length, runs, problems: site.problems },
  };
}

/** The call's target. Where it named none and the default one has never run, that of a schedule which has. */
export async function findRuns(host: Host, settings: Settings): Promise<{ workspace: Workspace; standing: Standing }> {
  async function read(target: string | undefined): Promise<{ workspace: Workspace; standing: Standing }> {
    const workspace = openWorkspace(host, { ...settings, target });
    return { workspace, standing: await readStanding(workspace) };
  }
  const own = await read(settings.target);
  if (settings.target !== undefined || own.standing.past.runs.length > 0) return own;
  const file = attempt(() => readSoundSchedules(own.workspace.project, {}));
  for (const target of new Set(isDiagnostic(file) ? [] : file.schedules.flatMap(({ target }) => target ?? []))) {
    const other = await read(target);
    if (other.standing.past.runs.length > 0) return other;
  }
  return own;
}

async function readDocs(workspace: Workspace): Promise<Docs> {
  const reading = await attemptAsync(() => readProject(workspace));
  if (reading instanceof DiagnosticError) {
    // After a broken deploy, the last site would go on saying that all is well.
    if (!workspace.host.deploys) throw reading;
    workspace.host.log.info(`The site has no docs or lineage. ${reading.message}`);
    return {
      caveats: [
        "The project could not be read at this commit, so this site has no docs or lineage. The run's log says why.",
      ],
      diagnostics: reading.diagnostics.map((diagnostic) => ({ ...diagnostic, severity: "warning" })),
    };
  }
  const { project } = workspace;
  const { graph, manifest, unset, diagnostics } = reading;
  const overview = valueAt(manifest, ["docs", `doc.${project.name}.__overview__`, "block_contents"]);
  return {
    nodes: describeNodes(graph, project),
    overview: typeof overview === "string" ? overview : undefined,
    caveats: [],
    unset,
    diagnostics,
  };
}

/** Compiled SQL holds what `env_var` gave it, and a site gets passed around. */
function likelySecretsIn(env: Env): Secrets {
  const secrets = new Secrets();
  for (const [name, value = ""] of Object.entries(env)) {
    if (SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET) secrets.add(value);
  }
  return secrets;
}

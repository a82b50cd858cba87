import type { Dbt } from "../../dbt/dbt.ts";
import { linesIn } from "../../dbt/lines.ts";
import type { Manifest, ManifestEntry, ManifestSource } from "../../dbt/manifest.ts";
import { probe } from "../../dbt/probe/probe.ts";
import { mergeReadings, NO_READINGS, type Questions, type Readings } from "../../dbt/probe/readings.ts";
import { listSelection, makeTargetPath } from "../../dbt/selection.ts";
import { type Diagnostic, error, failOnErrors } from "../../diagnostics/diagnostic.ts";
import type { Project } from "../../project/project.ts";
import type { NodeRecords } from "../../state/records.ts";
import { preflight } from "../../workspace/preflight.ts";
import { loadTimeQuestions } from "../freshness.ts";
import type { World } from "../inputs.ts";
import { questionsToPlan, questionsToRecord } from "../questions.ts";
import { type ProjectReading, readProject, relationOf } from "../read-project.ts";
import { runnableIds, sourcesRead, viewsBelow } from "../scope.ts";
import type { Arguments } from "./arguments.ts";
import type { StaleRequest } from "./request.ts";
import { seedDigest, surroundingsOf } from "./surroundings.ts";

/** A selection, as far as it is known without the warehouse. */
export interface Survey extends ProjectReading {
  readonly dbt: Dbt;
  readonly manifest: Manifest;
  /** The nodes that a plain run would build. */
  readonly ids: readonly string[];
  readonly sources: readonly ManifestSource[];
  /** Views outside the selection that a build may drop. */
  readonly views: readonly ManifestEntry[];
  /** As they went into the fingerprints. */
  readonly seedDigests: ReadonlyMap<string, string>;
  /** Holds the parse for the probe, whose artifacts must not replace those of the build. */
  readonly probePath: string;
}

/** One start of dbt, which opens no connection. Errors point into `project`, though dbt may read a copy. */
export async function surveySelection(
  dbt: Dbt,
  project: Project,
  request: StaleRequest,
  args: Arguments,
): Promise<Survey> {
  const lastParse = { ...project, targetPath: args.targetPath };
  // Listing into the build's own folder spares the build a parse.
  const listPath = request.dryRun ? makeTargetPath(lastParse) : args.targetPath;
  const listing = await listSelection(dbt, [...request.selection, ...args.parseArgs], listPath);
  const probePath = request.dryRun ? listPath : makeTargetPath(lastParse);
  await preflight(dbt, [...args.args, ...request.selection], { ...listing, targetPath: probePath });

  const { manifest } = listing;
  const ids = runnableIds(manifest, listing.ids, request.command);
  const lines = linesIn(project);
  const mistakes = new Map<string, Diagnostic>();
  const seeds = ids.flatMap((id) => manifest.nodes[id] ?? []).filter(({ resource_type }) => resource_type === "seed");
  const seedDigests = new Map(seeds.map((seed) => [seed.unique_id, seedDigest(seed, project)]));
  const reading = readProject(manifest, ids, {
    surroundings: { ...surroundingsOf(dbt, args), seedDigests },
    codeOnly: dbt.adapter.evidence === "code-only",
    complain: (entry, cause, fix, key) => {
      const place = lines.ofSetting(entry, key);
      // A mistake on a folder or a source reaches every node in it.
      const where = JSON.stringify([place ?? entry.unique_id, key]);
      if (!mistakes.has(where)) mistakes.set(where, error(cause, fix, place));
    },
  });
  failOnErrors([...mistakes.values()]);
  return {
    ...reading,
    dbt,
    manifest,
    ids,
    sources: sourcesRead(manifest, ids),
    views: viewsBelow(manifest, ids),
    seedDigests,
    probePath,
  };
}

/** One start of dbt, and another only where a parent turns out not to be as its record says. */
export async function probeToPlan(survey: Survey, records: NodeRecords): Promise<World> {
  const { dbt, graph, sources, probePath } = survey;
  const first = withViews(survey, questionsToPlan({ graph, records, readings: NO_READINGS }));
  const readings = await probe(dbt, { ...first, loadTimes: loadTimeQuestions(sources) }, probePath);
  const more = questionsToPlan({ graph, records, readings });
  if (more.data.size === 0) return { graph, records, readings };
  const later = await probe(dbt, { ...more, loadTimes: new Map() }, probePath);
  return { graph, records, readings: mergeReadings(readings, later) };
}

export function probeToRecord(survey: Survey, world: World, built: ReadonlySet<string>): Promise<Readings> {
  return probe(survey.dbt, withViews(survey, questionsToRecord(world, built)), survey.probePath);
}

function withViews({ views }: Survey, { relations, data }: Omit<Questions, "loadTimes">): Questions {
  const ofViews = views.map((view) => [view.unique_id, { ...relationOf(view), holdsRows: false }] as const);
  return { relations: new Map([...relations, ...ofViews]), data, loadTimes: new Map() };
}

import type { Dbt } from "../../dbt/dbt.ts";
import type { ManifestSource } from "../../dbt/manifest.ts";
import { queryThroughDbt } from "../../dbt/query.ts";
import type { Listing } from "../../dbt/selection.ts";
import { fail } from "../../diagnostics/diagnostic.ts";
import { type Lease, takeLease } from "../../state/lease.ts";
import { targetAndSchemaOf } from "../../workspace/target-and-schema.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { traceInputs } from "../inputs.ts";
import { pipelinesLoading } from "../loads.ts";
import { type PipelineRun, runPipelines } from "../run-pipelines.ts";
import type { Pipeline, Schedule } from "../schedule.ts";
import type { Scheduler } from "./scheduler.ts";

/** A source that the catalog does not list may be a file or a table elsewhere, so it is read. An error ends the asking. */
const FIND_SOURCES = `
{% set unlisted = [] %}
{% for source in input %}
  {% if adapter.get_relation(source.database, source.schema, source.identifier) %}{% do emit(source.id) %}
  {% else %}{% do unlisted.append(source) %}{% endif %}
{% endfor %}
{% for source in unlisted %}
  {% do run_query("select 1 from " ~ source.relation ~ " where 1 = 0") %}{% do emit(source.id) %}
{% endfor %}`;

/** With `onlyMissing`, a pipeline starts only where a source that it loads is not in the warehouse. */
export type Ingest = (
  schedule: Schedule,
  workspace: Workspace,
  listing: Listing,
  onlyMissing: boolean,
) => Promise<PipelineRun[]>;

/** Gives the function that runs a schedule's pipelines. Each loads the same tables once, however many schedules read them. */
export function createIngester(scheduler: Scheduler): Ingest {
  const { host, project, state } = scheduler.workspace;
  const ended = new Map<string, PipelineRun>();

  async function runUnderLeases(pipelines: readonly Pipeline[], workspace: Workspace): Promise<PipelineRun[]> {
    const leases = new Map<string, Lease>();
    async function release(name: string): Promise<void> {
      const lease = leases.get(name);
      leases.delete(name);
      await lease?.release();
    }
    try {
      // In one order for every run, so that no two wait for each other.
      for (const pipeline of pipelines.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
        const lease = await takeLease(await state(), scheduler.leaseOf(pipeline), { wait: true, log: host.log });
        const cause = `Another run has been at work on the pipeline ${pipeline.name} for hours.`;
        leases.set(pipeline.name, lease ?? fail(cause, "Let it end, or cancel it, and run again.", pipeline.place));
      }
      const context = { project, log: host.log, github: host.github, ...targetAndSchemaOf(workspace), onEnd: release };
      return await runPipelines(pipelines, context);
    } finally {
      for (const name of [...leases.keys()]) await release(name);
    }
  }

  return async (schedule, workspace, listing, onlyMissing) => {
    const pipelines = scheduler.pipelinesOf(schedule);
    const loadedBy = (some: readonly Pipeline[], sources: Iterable<ManifestSource>): ManifestSource[] =>
      [...sources].filter((source) => pipelinesLoading(some, [source]).length > 0);
    const keyOf = (pipeline: Pipeline): string => {
      const tables = loadedBy([pipeline], Object.values(listing.manifest.sources)).map(
        (source) => source.relation_name,
      );
      return JSON.stringify([pipeline.name, scheduler.destinationOf(schedule).target, tables.sort()]);
    };

    const read = loadedBy(
      pipelines,
      new Set(listing.ids.flatMap(traceInputs(listing.manifest, listing.ids).sourcesOf)),
    );
    const needed = pipelinesLoading(
      pipelines,
      onlyMissing ? await missingOf(read, await workspace.dbt(), listing) : read,
    );
    const toStart = needed.filter((pipeline) => !ended.has(keyOf(pipeline)));
    const runs = await runUnderLeases(toStart, workspace);
    for (const [index, pipeline] of toStart.entries()) ended.set(keyOf(pipeline), runs[index] as PipelineRun);
    return needed.flatMap((pipeline) => ended.get(keyOf(pipeline)) ?? []);
  };
}

/** Those that were not shown to be there. */
async function missingOf(
  sources: readonly ManifestSource[],
  dbt: Dbt,
  { targetPath }: Listing,
): Promise<ManifestSource[]> {
  if (sources.length === 0) return [];
  const input = sources.map(({ unique_id, database, schema, identifier, relation_name }) => ({
    id: unique_id,
    database,
    schema,
    identifier,
    relation: relation_name,
  }));
  const { answers } = await queryThroughDbt<string>(dbt, FIND_SOURCES, { input, targetPath });
  return sources.filter(({ unique_id }) => !answers.includes(unique_id));
}

import * as z from "zod/mini";

const DURATION = /^(?:\d+[smhdw])+$/;
const UNIT_SECONDS = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 } as const;

export function toMs(duration: string): number {
  return [...duration.matchAll(/(\d+)([smhdw])/g)].reduce(
    (total, [, count, unit]) => total + Number(count) * UNIT_SECONDS[unit as keyof typeof UNIT_SECONDS] * 1000,
    0,
  );
}

/** `wanted` finishes the sentence "It must be ...". */
function text(wanted: string): z.ZodMiniString<string> {
  return z.string(wanted).check(z.regex(/\S/, wanted));
}

function optional<Field extends z.ZodMiniType>(field: Field, description: string): z.ZodMiniOptional<Field> {
  return z.optional(field).check(z.describe(description));
}

const NAME = "a name of the letters a to z, digits, hyphens and underscores";
const name = z.string(NAME).check(z.regex(/^\w[\w-]*$/, NAME));
const A_DURATION = "a duration such as 90s, 30m, 12h or 7d";
const duration = z.string(A_DURATION).check(z.regex(DURATION, A_DURATION));
const flag = z.boolean("true or false");
const TEXTS = "text or a list of texts";
const texts = z.union([text(TEXTS), z.array(text(TEXTS)).check(z.minLength(1, TEXTS))], TEXTS);
const SCHEMAS = "the name of a schema, or a mapping from targets to schemas";
const OPERATIONS = "a macro's name, or a list of names and of mappings with operation and args";
const macro = z.string(OPERATIONS).check(z.regex(/^[A-Za-z_][\w.]*$/, OPERATIONS));
export const operationShape = z.strictObject({ operation: macro, args: z.optional(z.record(z.string(), z.unknown())) });
const operations = z.union([macro, z.array(z.union([macro, operationShape], OPERATIONS))], OPERATIONS);
const RETRIES = "a whole number from 0 to 10";

export const scheduleShape = z.strictObject(
  {
    name: name.check(z.describe("Unique among the schedules.")),
    cron: optional(
      text('a cron in quotes, such as "7 * * * *"'),
      "Five fields, or a name such as @hourly or @daily. Without it the schedule runs only when named.",
    ),
    timezone: optional(text("a time zone such as Europe/Berlin"), "The cron's IANA time zone. Default: UTC."),
    selector: optional(text("the name of a selector"), "A selector from selectors.yml."),
    select: optional(texts, "As dbt's --select. With no selection, the schedule builds the whole project."),
    exclude: optional(texts, "As dbt's --exclude."),
    targets: optional(texts, "It runs only in calls for these targets. Default: in all."),
    target: optional(text("the name of a target"), "The target to build, in place of the call's."),
    target_schema: optional(
      z.union([text(SCHEMAS), z.record(z.string(), text(SCHEMAS))], SCHEMAS),
      "The schema to build in, or one for each target, such as {prod: finance, staging: finance_staging}.",
    ),
    vars: optional(z.record(z.string(), z.unknown(), "a mapping"), "dbt vars, laid over those of flags and inputs."),
    skip_without_new_data: optional(flag, "Build only what is stale. Default: true."),
    max_skip: optional(duration, "Build a node again after this long, even if nothing changed. Default: 7d."),
    paused: optional(flag, "A paused schedule is never due, and still runs when named. Default: false."),
    on_push: optional(flag, "Also due while the commit differs from the last that it handled. Default: false."),
    full_refresh: optional(flag, "Pass --full-refresh, and never skip. Default: false."),
    require_freshness: optional(flag, "Fail before the build if a source is past error_after. Default: false."),
    before: optional(operations, "Macros for dbt run-operation, after the pipelines and before the build."),
    after: optional(operations, "Macros for dbt run-operation, after a build that did not fail."),
    retries: optional(
      z.int(RETRIES).check(z.gte(0, RETRIES), z.lte(10, RETRIES)),
      "How often to build again what failed. Default: 0.",
    ),
  },
  "a mapping with a name",
);

export const pipelineShape = z.strictObject(
  {
    name: name.check(z.describe("Unique among the pipelines.")),
    loads: texts.check(z.describe("What it loads: SOURCE.TABLE, SCHEMA.TABLE or a whole SOURCE.")),
    targets: optional(texts, "It loads only for these targets. Default: for all."),
    run: optional(text("a shell command"), "A shell command, run in the project's folder."),
    workflow: optional(text("a workflow's file name"), "A file in .github/workflows that has workflow_dispatch."),
    inputs: optional(
      z.record(z.string(), z.union([z.string(), z.number(), z.boolean()], "text, a number or a boolean"), "a mapping"),
      "The workflow's inputs.",
    ),
    timeout: optional(duration, "How long to wait for it. Default: 30m."),
  },
  "a mapping with a name",
);

export const fileShape = z.strictObject(
  {
    schedules: z.array(scheduleShape, "a list of schedules"),
    pipelines: optional(
      z.array(pipelineShape, "a list of pipelines"),
      "Ingestion to start and await before a build that reads its sources.",
    ),
  },
  "a mapping with the key schedules",
);

export type WrittenSchedule = z.infer<typeof scheduleShape>;
export type WrittenPipeline = z.infer<typeof pipelineShape>;

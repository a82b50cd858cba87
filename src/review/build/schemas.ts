// A review uses and drops only the schemas that it has marked as its own.
import { isWithinSchema } from "../../dbt/target-schema.ts";
import { attemptAsync } from "../../diagnostics/attempt.ts";
import { type Diagnostic, DiagnosticError, error, failOnErrors, warning } from "../../diagnostics/diagnostic.ts";
import { listNames } from "../../diagnostics/wording.ts";
import { isClosed } from "../../github/pull-request.ts";
import { groupBy } from "../../project/group-by.ts";
import type { Host } from "../../workspace/host.ts";
import { bareSchema, liveTables, placedNodes } from "./destinations.ts";
import { pullRequestOf, schemasOfPullRequest } from "./schema-names.ts";
import type { SchemaName, Session } from "./session.ts";
import type { BuildTarget } from "./target.ts";

/** A view or constraint in `schema` that the warehouse binds to something in `reads`. */
interface Dependency {
  readonly schema: string;
  readonly name: string;
  readonly kind: string | null;
  readonly reads: string;
}

interface Dropped {
  readonly schemas: readonly string[];
  /** For what was left alone. */
  readonly warnings: readonly Diagnostic[];
}

/** Creates and marks those of `needed` that are not there, and refuses a stranger's. */
export async function claimSchemas(
  session: Session,
  target: BuildTarget,
  needed: readonly SchemaName[],
): Promise<void> {
  const { own, others } = await findSchemas(session, target);
  failOnErrors(
    others
      .filter((schema) => needed.some((each) => isSameSchema(each, schema)))
      .map(({ schema }) =>
        error(
          `The schema "${schema}" exists, and this review did not make it.`,
          "Choose another name with --target-schema. If an earlier version of dbt-ts made it, drop it by hand.",
        ),
      ),
  );
  failOnErrors(
    (await readersOutside(session, target, own)).map((reader) =>
      error(`${reader} depends on the review's tables, so a build would drop it.`, "Drop it, or point it elsewhere."),
    ),
  );
  for (const { database, schema } of needed) {
    const place = { database, schema };
    if (own.some((each) => isSameSchema(each, place))) continue;
    const mark = await session.nameOf({ ...place, identifier: target.schemas.mark });
    await session.createSchema(place);
    await session.execute(`create table ${mark} as select 1 as mark`);
    own.push(place);
  }
}

export async function dropOwnSchemas(session: Session, target: BuildTarget, dryRun: boolean): Promise<Dropped> {
  const { own, others } = await findSchemas(session, target);
  const { schemas, warnings } = await dropTogether(session, target, own, dryRun);
  // Another tag shows another project's review, which needs no mention.
  const left = others
    .map(({ schema }) => schema)
    .filter((name) => (name.match(/pr_\d+_([\da-f]{6})(_|$)/i)?.[1]?.toLowerCase() ?? target.tag) === target.tag);
  if (left.length === 0) return { schemas, warnings };
  const cause = `Left alone, since this review did not make them: ${listNames(left.sort())}.`;
  const fix = "If an earlier version of dbt-ts made one, drop it by hand.";
  return { schemas, warnings: [...warnings, warning(cause, fix)] };
}

/** Those with names like the review's. The warehouse is asked, since an earlier commit may have built in others. */
async function findSchemas(session: Session, target: BuildTarget): Promise<Record<"own" | "others", SchemaName[]>> {
  const { name, ending, mark } = target.schemas;
  // Before schemas had marks, a pull request's had no tag in its name either.
  const untagged = name.replace(`_${target.tag}`, "");
  const found = { own: [] as SchemaName[], others: [] as SchemaName[] };
  for (const place of await listSchemas(session, target)) {
    if (!isWithinSchema(place.schema, untagged) && !`${bareSchema(place.schema)}_`.includes(`_${ending}_`)) continue;
    found[(await hasMark(session, place, mark)) ? "own" : "others"].push(place);
  }
  return found;
}

/** A pull request with a conflict gets no run when it closes, so a later run drops its schemas, or else the next. */
export async function sweepClosed(session: Session, target: BuildTarget, { github, log }: Host): Promise<void> {
  if (!github?.run) return;
  const dropped = await attemptAsync(() => dropSchemasOfClosed(session, target, (number) => isClosed(github, number)));
  if (dropped instanceof DiagnosticError) log.info(`The schemas of closed pull requests stay. ${dropped.message}`);
  else if (dropped.length > 0) log.info(`Dropped the schemas of closed pull requests: ${listNames(dropped)}.`);
}

async function dropSchemasOfClosed(
  session: Session,
  target: BuildTarget,
  hasClosed: (number: number) => Promise<boolean>,
): Promise<string[]> {
  const all = await listSchemas(session, target);
  const numberOf = ({ schema }: SchemaName): number | undefined => pullRequestOf(target.tag, bareSchema(schema));
  const dropped: string[] = [];
  for (const number of new Set(all.flatMap((schema) => numberOf(schema) ?? []))) {
    const { mark } = schemasOfPullRequest(target.tag, "", number);
    if (mark === target.schemas.mark || !(await hasClosed(number))) continue;
    const own: SchemaName[] = [];
    for (const schema of all.filter((each) => numberOf(each) === number)) {
      if (await hasMark(session, schema, mark)) own.push(schema);
    }
    dropped.push(...(await dropTogether(session, target, own, false)).schemas);
  }
  return dropped;
}

/** Such a view would keep production from changing or dropping the columns that it reads. Gives their names. */
export async function dropViewsOnProduction(session: Session, target: BuildTarget): Promise<string[]> {
  if (target.facts.dependencies === undefined) return [];
  const { own } = await findSchemas(session, target);
  const live = new Set(liveTables(target.production).map(({ schema }) => schema));
  const views = (await dependenciesIn(session, target)).filter(
    ({ schema, kind, reads }) =>
      kind !== null &&
      live.has(reads.toLowerCase()) &&
      own.some((each) => bareSchema(each.schema) === schema.toLowerCase()),
  );
  for (const { schema, name } of views) await session.drop({ schema, identifier: name });
  return [...new Set(views.map(({ name }) => name))].sort();
}

/** Drops none of one review's schemas where that would cascade to another's view. */
async function dropTogether(
  session: Session,
  target: BuildTarget,
  own: readonly SchemaName[],
  dryRun: boolean,
): Promise<Dropped> {
  const names = own.map(({ schema }) => schema).sort();
  const readers = await readersOutside(session, target, own);
  if (readers.length > 0) {
    const cause = `Kept ${listNames(names)}, since ${listNames(readers)} would be dropped too.`;
    return { schemas: [], warnings: [warning(cause, "Drop that, or point it elsewhere, and clean up again.")] };
  }
  if (!dryRun) for (const schema of own) await session.dropSchema(schema);
  return { schemas: names, warnings: [] };
}

/** All the schemas of the databases that the project builds in. */
async function listSchemas(session: Session, { manifest }: BuildTarget): Promise<SchemaName[]> {
  const places = groupBy(placedNodes(manifest), ({ database, schema }) => `${database} ${catalogOf(schema)}`);
  const found: SchemaName[] = [];
  const homes: SchemaName[] = places.size > 0 ? [...places.values()].map(([node]) => node) : [{ schema: "" }];
  for (const { database, schema } of homes) {
    for (const name of new Set(await session.schemas(database)))
      found.push({ database, schema: catalogOf(schema) + name });
  }
  return found;
}

async function dependenciesIn(session: Session, { facts }: BuildTarget): Promise<Dependency[]> {
  const rows = facts.dependencies === undefined ? [] : await session.query(facts.dependencies);
  return rows.map(([schema, name, kind = null, reads]) => ({
    schema: `${schema}`,
    name: `${name}`,
    kind,
    reads: `${reads}`,
  }));
}

/** What dropping the tables of `own` would take with it. */
async function readersOutside(session: Session, target: BuildTarget, own: readonly SchemaName[]): Promise<string[]> {
  const names = new Set(own.map(({ schema }) => schema));
  const readers = (own.length > 0 ? await dependenciesIn(session, target) : [])
    .filter(({ schema, reads }) => names.has(reads) && !names.has(schema))
    .map(({ schema, name }) => `${schema}.${name}`);
  return [...new Set(readers)].sort();
}

/** A schema that may not be read is a stranger's. */
async function hasMark(session: Session, place: SchemaName, mark: string): Promise<boolean> {
  return (await attemptAsync(() => session.exists({ ...place, identifier: mark }))) === true;
}

function isSameSchema(a: SchemaName, b: SchemaName): boolean {
  return a.database === b.database && a.schema.toLowerCase() === b.schema.toLowerCase();
}

function catalogOf(schema: string): string {
  return schema.replace(/[^.]*$/, "");
}

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@jest/globals";
import { expectExit, runCli, start } from "../../support/cli.ts";
import { createProject, profilesYaml, tempDir } from "../../support/project.ts";
import { duckdbWarehouse, type Warehouse } from "../../support/warehouse.ts";
import type { Case } from "./cases.ts";

/** dbt imports this as it does any plugin, once it has noted the run's start. That gets a fixed day. */
const LATER_START = `
import os, dbt.tracking
user = dbt.tracking.active_user
user.run_started_at = user.run_started_at.replace(2030, 6, 1 + int(os.environ["DAYS_LATER"]), 12)`;

export interface Side {
  /** For profiles.yml. It builds into the schema `ours`, and each side has a database of its own. */
  output: object;
  warehouse: Warehouse;
}

export function duckdbSide(): Side {
  const path = join(tempDir(), "warehouse.duckdb");
  return { output: { type: "duckdb", path, schema: "ours", threads: 2 }, warehouse: duckdbWarehouse(path) };
}

interface Options {
  type: "postgres" | "duckdb";
  ours: Side;
  twin: Side;
  /** The folder of dbt's programs. */
  bin: string;
  env?: Record<string, string>;
}

const projectFile = (tiers: string) =>
  `name: shop\nprofile: shop\nmodels: { +materialized: table }\nvars: { tiers: ${tiers} }\n`;

/**
 * Builds all cases as one project, with --only-stale and beside it with plain dbt: twice to begin with, once more with
 * nothing changed, and once after each case's change.
 */
export async function playCases(all: Record<string, Case>, { type, ours, twin, bin, env: moreEnv }: Options) {
  const cases = Object.entries(all)
    .filter(([, { on = type }]) => on === type)
    .map(([title, fields], index) => {
      const own = (text: string) =>
        text
          .replace(/\bS\b(?!['"])/g, "{{ source('raw', 's') }}")
          .replaceAll("'raw', 's'", `'raw', 's${index}'`)
          .replace(/\braw\.s\b/g, `raw.s${index}`);
      const filesOf = (models = {}, files = {}) =>
        [...Object.entries(models).map(([name, sql]) => [`models/${name}.sql`, sql]), ...Object.entries(files)].map(
          ([file, text]) => [file, own(text)],
        );
      return {
        ...fields,
        title,
        table: `s${index}`,
        own,
        before: filesOf(fields.models, fields.files),
        after: filesOf(fields.edit, fields.editFiles),
      };
    });
  const each = (key: string) => cases.flatMap((one) => one[key] ?? []);
  const project = createProject({
    "dbt_project.yml": projectFile("{ 10: silver, 100: gold }"),
    "profiles.yml": profilesYaml({ ours: ours.output, twin: twin.output }),
    "python/dbt_later_start.py": LATER_START,
    "models/sources.yml": JSON.stringify({
      sources: [{ name: "raw", tables: cases.map(({ table, source }) => ({ name: table, ...source })) }],
    }),
    ...Object.fromEntries(each("before")),
  });
  const onBoth = (statements: string[]) =>
    Promise.all([ours, twin].map(({ warehouse }) => warehouse.queryAll(statements)));
  await onBoth([
    "create schema raw",
    "create schema util",
    ...cases.flatMap(({ table, setUp = [], own }) => [
      `create table raw.${table} as select * from (values (1, 10, 'bob'::text), (2, 20, 'ann')) v (id, v, name)`,
      ...setUp.map(own),
    ]),
  ]);

  async function contentsOf({ warehouse }: Side) {
    const listed = await warehouse.query(
      "select table_name from information_schema.tables where table_schema = 'ours' order by 1",
    );
    const names = listed.map(({ table_name }) => table_name).filter((name) => !each("varying").includes(name));
    const grants = "select table_name from information_schema.table_privileges where grantee = 'reporter'";
    const tables = await warehouse.queryAll([
      ...names.map(
        (name) => `select ${name === "history" ? "id, v, dbt_valid_to is null as is_current" : "*"} from ours.${name}`,
      ),
      ...(type === "postgres" ? [grants] : []),
    ]);
    return Object.fromEntries(
      tables.map((rows, index) => [names[index] ?? "grants", rows.map((row) => JSON.stringify(row)).sort()]),
    );
  }

  // It is about noon there, so the date stays the same through all builds.
  const zone = `Etc/GMT${new Date().getUTCHours() < 12 ? "-" : "+"}${Math.abs(new Date().getUTCHours() - 12)}`;

  async function buildBoth(DAYS_LATER: string, REGION: string) {
    const env = {
      PATH: `${bin}:${process.env.PATH}`,
      PYTHONPATH: project.path("python"),
      DAYS_LATER,
      REGION,
      TZ: zone,
      PGTZ: zone,
      ...moreEnv,
    };
    const plainArgs = ["build", "--target", "twin", "--target-path", "twin-target", "--log-path", "twin-logs"];
    const [plain, run] = await Promise.all([
      start(`${bin}/dbt`, plainArgs, { cwd: project.dir, env }).finished,
      runCli(["build", "--only-stale"], { cwd: project.dir, env }),
    ]);
    const { decisions, results } = expectExit(run, plain.exitCode).report.details;
    const stale = decisions.filter((decision) => decision.stale);
    const ran = results.filter(({ resourceType }) => resourceType !== "exposure");
    expect(ran.map(({ id }) => id).sort()).toEqual(stale.map(({ id }) => id).sort());
    return {
      ...run,
      built: Object.fromEntries(stale.map(({ name, reason }) => [name, reason.text])),
      ours: await contentsOf(ours),
      twin: await contentsOf(twin),
    };
  }

  await pastMidnight();
  const rounds = [await buildBoth("0", "eu"), await buildBoth("0", "eu"), await buildBoth("0", "eu")];
  project.write({ "dbt_project.yml": projectFile("{ 100: gold, 10: silver }"), ...Object.fromEntries(each("after")) });
  await onBoth(cases.flatMap(({ change = [], own }) => change.map(own)));
  rounds.push(await buildBoth("1", "us"));
  return { project, rounds, always: each("always"), spared: each("spared") };
}

/** One case reads the date in New York, which must not change between its builds. */
async function pastMidnight() {
  const [hours, minutes] = new Date()
    .toLocaleTimeString("en-GB", { timeZone: "America/New_York" })
    .split(":")
    .map(Number);
  const minutesLeft = 24 * 60 - hours * 60 - minutes;
  if (minutesLeft <= 15) await sleep(minutesLeft * 60_000);
}

export function expectTwinsAlike({ rounds }) {
  expect(rounds.map(({ ours }) => ours)).toEqual(rounds.map(({ twin }) => twin));
  expect(rounds.map(({ report }) => report.diagnostics)).toEqual(rounds.map(() => []));
}

/** Only what has to be built in every run is, and the changes build nothing that they cannot reach. */
export function expectNoNeedlessBuild({ rounds: [, , unchanged, changed], always, spared }) {
  const reasonsOf = (names: string[], { built }) =>
    Object.fromEntries(names.flatMap((name) => (name in built ? [[name, built[name]]] : [])));
  const expected = Object.fromEntries(always.map((name) => [name, expect.any(String)]));
  expect([unchanged.built, reasonsOf(spared, changed)]).toEqual([expected, {}]);
}

export type Played = Awaited<ReturnType<typeof playCases>>;

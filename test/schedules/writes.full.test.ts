// A job's token has 1,000 requests and 500 writes an hour.
import { afterAll, expect, test } from "@jest/globals";
import { Secrets } from "../../src/dbt/secrets.ts";
import { claim } from "../../src/schedules/scheduler/claim.ts";
import { openScheduler } from "../../src/schedules/scheduler/scheduler.ts";
import { runAction } from "../support/action.ts";
import { expectExit } from "../support/cli.ts";
import { commitAll } from "../support/git.ts";
import { startGitHub } from "../support/github/server.ts";
import { createProject, tempDir } from "../support/project.ts";

const BRANCH = "dbt-ts-state";
const github = await startGitHub();
afterAll(() => github.stop());

async function costOf(work) {
  github.requests.length = 0;
  await work();
  const writes = github.requests.filter(({ body, operation }) => body !== undefined && operation !== "graphql");
  return { requests: github.requests.length, writes: writes.length, written: writes.map(({ params }) => params.path) };
}

/** Twelve models in a row, each of which takes five minutes on the moved clock. */
const slowModel = (index) => `import os, pathlib, time
def model(dbt, session):
    dbt.ref("${index > 0 ? `slow_${index - 1}` : "small"}")
    clock = pathlib.Path(os.environ["CLOCK_DIR"])
    (clock / "${index}.asked").touch()
    deadline = time.time() + 120  # A clock that is stuck must fail the test, not hang it.
    while not (clock / "${index}.passed").exists():
        assert time.time() < deadline
        time.sleep(0.01)
    return session.sql("select 1 as n")
`;

test("an hour's build writes at most 30 times, a quiet tick twice, and ten builds at once stay within the limits", async () => {
  const steps = [...Array(12).keys()];
  const project = createProject({
    "models/small.sql": "{{ config(materialized='table') }} select 1 as n",
    ...Object.fromEntries(steps.map((index) => [`models/slow_${index}.py`, slowModel(index)])),
    ".gitignore": "target\nlogs\n.user.yml\n*.duckdb*\n",
    "schedules.yml": 'schedules: [{name: long}, {name: often, cron: "*/15 * * * *", select: small}]',
  });
  const sha = commitAll(project.dir);
  const NODE_OPTIONS = `--import=${new URL("moved-clock.mjs", import.meta.url)}`;
  const tickAt = (time, outputs, inputs) =>
    costOf(async () => {
      const run = await runAction({
        workspace: project.dir,
        github,
        env: { NODE_OPTIONS, CLOCK_DIR: tempDir(), CLOCK_START: `2026-05-06T${time}Z` },
        event: { name: "schedule", sha },
        inputs: { alerts: "issues", ...inputs },
      });
      expect(expectExit(run).outputs).toMatchObject(outputs);
    });
  github.git.commitFile(BRANCH, "README.md", "");

  const hour = await tickAt("09:00", { built: "13" }, { schedule: "long" });
  // The lease was taken, renewed five times and released, so the whole hour has passed.
  expect(hour.written.filter((path) => path.startsWith("leases/"))).toHaveLength(7);
  expect(hour.writes).toBeLessThanOrEqual(30);

  const skipped = { schedules: '{"often":"skipped"}' };
  const parsing = await tickAt("10:15", skipped);
  const quiet = await tickAt("10:30", skipped);
  const nothingDue = await tickAt("10:31", { schedules: "{}" });
  expect([quiet.writes, nothingDue.writes]).toEqual([2, 0]);
  // A tick that has to parse the project takes the destination's lease too, and may store what the next needs.
  expect(parsing.writes).toBeLessThanOrEqual(6);

  // Ten builds cost ten times as much, and then what is lost where they all start and end in the same instant.
  const host = () => ({
    cwd: project.dir,
    env: {},
    log: { info() {} },
    secrets: new Secrets(),
    github: github.context(),
  });
  const schedulers = [...Array(10).keys()].map((index) =>
    openScheduler(host(), { vars: {}, stateStore: "branch", targetSchema: `schema_${index}` }),
  );
  const races = await costOf(async () => {
    const claims = await Promise.all(
      schedulers.map((each) => claim(each, each.schedules[0], sha, (history) => history, false)),
    );
    await Promise.all(claims.map((held) => held.release((history) => ({ ...history, commit: sha }))));
  });
  for (const each of schedulers) expect((await each.readHistory()).of(each.schedules[0]).commit).toBe(sha);
  // Each build's own two writes, and their reads, are in the hour's cost already.
  expect(10 * (hour.writes - 2) + races.writes).toBeLessThanOrEqual(500);
  expect(10 * (hour.requests - 4) + races.requests).toBeLessThanOrEqual(1000);
});

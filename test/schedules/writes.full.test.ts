// A job's token has 1,000 requests and 500 writes an hour.
import { renameSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "@jest/globals";
import { Secrets } from "../../src/dbt/secrets.ts";
import { claim } from "../../src/schedules/scheduler/claim.ts";
import { openScheduler } from "../../src/schedules/scheduler/scheduler.ts";
import { startAction } from "../support/action.ts";
import { expectExit } from "../support/cli.ts";
import { commitAll } from "../support/git.ts";
import { startGitHub } from "../support/github/server.ts";
import { createProject, folder, tempDir } from "../support/project.ts";

const BRANCH = "dbt-ts-state";
const github = await startGitHub();
afterAll(() => github.stop());

async function costOf(work) {
  github.requests.length = 0;
  await work();
  const writes = github.requests.filter(({ body, operation }) => body !== undefined && operation !== "graphql");
  return { requests: github.requests.length, writes: writes.length, written: writes.map(({ params }) => params.path) };
}

/** Twelve models in a row. Each says that it has begun, and goes on when the test has moved the clock. */
const slowModel = (index) => `import os, time
def model(dbt, session):
    ${index > 0 ? `dbt.ref("slow_${index - 1}")` : 'dbt.ref("small")'}
    print("began ${index}.", flush=True)
    while not os.path.exists(os.environ["CLOCK"] + ".${index}"):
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
  const clock = folder(tempDir());
  let now = Date.parse("2026-05-06T09:00Z");
  function pass(minutes) {
    now += minutes * 60_000;
    clock.write({ next: String(now) });
    renameSync(clock.path("next"), clock.path("time"));
  }
  const env = { CLOCK: clock.path("time"), NODE_OPTIONS: `--import=${new URL("moved-clock.mjs", import.meta.url)}` };
  const start = (inputs) =>
    startAction({
      workspace: project.dir,
      github,
      env,
      event: { name: "schedule", sha },
      inputs: { alerts: "issues", ...inputs },
    });
  /** A lease is renewed once it has two minutes left. */
  const isRenewalDue = () =>
    [
      ...Object.values(github.git.files(BRANCH))
        .join()
        .matchAll(/"pid".*?"until":"(.*?)"/g),
    ].some(([, until]) => Date.parse(until) - now <= 120_000);
  github.git.commitFile(BRANCH, "README.md", "");
  pass(0);

  const hour = await costOf(async () => {
    const run = await start({ schedule: "long" });
    for (const index of steps) {
      await run.waitFor(new RegExp(`began ${index}\\.`));
      for (let minute = 0; minute < 5; minute++) {
        pass(1);
        while (isRenewalDue() && run.child.exitCode === null) await sleep(5);
      }
      clock.write({ [`time.${index}`]: "" });
    }
    expect(expectExit(await run.finished).outputs.built).toBe("13");
  });
  console.log(
    JSON.stringify(hour),
    github.requests.map((r) => r.operation.slice(0, 14) + " " + (r.params?.path?.slice(0, 7) ?? "")).join(", "),
  );
  expect(hour.writes).toBeLessThanOrEqual(30);

  expectExit(await (await start()).finished);
  pass(15);
  const quiet = await costOf(async () =>
    expect((await (await start()).finished).outputs.schedules).toBe('{"often":"skipped"}'),
  );
  const nothingDue = await costOf(async () => expectExit(await (await start()).finished));
  console.log(JSON.stringify([quiet, nothingDue]));
  expect([quiet.writes, nothingDue.writes]).toEqual([2, 0]);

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
  console.log(races.writes, races.requests);
  expect(10 * hour.writes + races.writes).toBeLessThanOrEqual(500);
  expect(10 * hour.requests + races.requests).toBeLessThanOrEqual(1000);
});

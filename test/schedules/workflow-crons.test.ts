import { expect, jest, test } from "@jest/globals";
import { CronExpressionParser } from "cron-parser";
import { listSchedules } from "../../src/schedules/scheduler/list.ts";
import { openScheduler } from "../../src/schedules/scheduler/scheduler.ts";
import { createProject } from "../support/project.ts";
import { workspaceIn } from "./finished-runs.ts";

/** Each schedule has a cron line of its own in the workflow, a minute after its slot. */
async function cronsWalkedToList(count) {
  const crons = (offset) =>
    [...Array(count).keys()].map((at) => `${(at % 25) * 2 + offset} ${Math.floor(at / 25)} * * *`);
  const project = createProject({
    ".git/HEAD": "",
    "schedules.yml": JSON.stringify({ schedules: crons(0).map((cron, at) => ({ name: `s${at}`, cron })) }),
    ".github/workflows/dbt.yml": JSON.stringify({
      on: { schedule: crons(1).map((cron) => ({ cron })) },
      jobs: { build: { uses: "acme/dbt-ts/.github/workflows/dbt.yml@v2" } },
    }),
  });
  const parse = jest.spyOn(CronExpressionParser, "parse");
  const scheduler = openScheduler(workspaceIn(project).host, { vars: {} }, new Date("2026-05-06T09:00Z"));
  expect(await listSchedules(scheduler, scheduler.schedules)).toMatchObject({
    diagnostics: [],
    details: { length: count },
  });
  const walked = parse.mock.calls.length;
  parse.mockRestore();
  return walked;
}

test("schedule list does ten times the work for ten times the schedules, not a hundred", async () => {
  const few = await cronsWalkedToList(5);
  expect(few).toBeGreaterThan(5);
  expect(await cronsWalkedToList(50)).toBeLessThanOrEqual(11 * few);
});

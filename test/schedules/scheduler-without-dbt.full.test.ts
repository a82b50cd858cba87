import { readdirSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { historyKey } from "../../src/schedules/history.ts";
import { expectExit } from "../support/cli.ts";
import { startGitHub } from "../support/github/server.ts";
import { runWithoutPython, shop } from "./shop.ts";

const WEEKLY = 'schedules:\n  - {name: weekly, cron: "0 3 * * 0", timezone: Europe/Berlin, full_refresh: true}\n';

test("list gives each cron in words, with its next times", async () => {
  const { withoutPython: schedule } = shop(WEEKLY);
  expect(expectExit(await schedule("list --now 2026-03-18")).stdout).toBe(`weekly
  when    At 03:00, only on Sunday (Europe/Berlin)
  next    2026-03-22 02:00 UTC, 2026-03-29 01:00 UTC, 2026-04-05 01:00 UTC
  builds  the whole project, with a full refresh
  target  dev
`);
});

test("a new full refresh waits for its slot, and is then due however late the tick", async () => {
  const { withoutPython: schedule } = shop(WEEKLY);
  expect(expectExit(await schedule("run --now 2026-03-18")).report.status).toBe("skipped");
  const late = await schedule("run --now 2026-03-25");
  expect(late.stderr).toContain("Running the schedule weekly: its slot at 2026-03-22 02:00 UTC has come.");
});

test("status says that a new schedule is due now, and an idle tick says how to run one", async () => {
  const { withoutPython: schedule } = shop('schedules: [{name: a, cron: "@daily"}, {name: b}]');
  expect(expectExit(await schedule("status a")).stdout).toContain("next slot now");
  const idle = await shop(WEEKLY).withoutPython("run --now 2026-03-18");
  expect(idle.stderr).toContain("name it: dbt-ts schedule run weekly");
});

test("a tick on an empty file is not green in silence", async () => {
  const { report } = expectExit(await shop("").withoutPython("run"));
  expect(report).toMatchObject({ status: "warning", diagnostics: [{ cause: expect.stringMatching(/no schedule/) }] });
});

test("a run writes its history twice, with the lease in it, and another run's lease keeps a tick away", async () => {
  const github = await startGitHub();
  try {
    const { withoutPython: schedule } = shop('schedules: [{name: a, cron: "@daily"}]');
    const tick = (day) => schedule(`run --state-store branch --now ${day}`, github.env);
    await tick("2026-03-18");
    const writes = github.requests.filter(({ operation }) => operation === "repos/create-or-update-file-contents");
    const [begun, ended, ...more] = writes.filter(({ params }) => params.path.startsWith("schedules/"));
    const historyIn = ({ body }) => Object.values(JSON.parse(atob(body.content)).schedules)[0];
    expect(historyIn(begun)).toMatchObject({ unfinished: { tries: 1 }, lease: { holder: {} } });
    expect([historyIn(ended).runs.length, historyIn(ended).lease.holder, more]).toEqual([1, undefined, []]);

    github.git.commitFile(
      "dbt-ts-state",
      begun.params.path,
      atob(begun.body.content).replace(/"machine":"/, "$&other"),
    );
    expect(expectExit(await tick("2026-03-19")).stderr).toContain("Another run is at work on the schedule a.");
  } finally {
    await github.stop();
  }
});

test("a history of the first release opens with its slot, commit and runs", async () => {
  const { project, withoutPython: schedule } = shop(WEEKLY);
  await schedule("run --now 2026-03-18");
  const file = `.dbt-ts/state/schedules/${readdirSync(project.path(".dbt-ts/state/schedules"))[0]}`;
  const run = { startedAt: "2026-03-08T02:05:00.000Z", seconds: 4, status: "success", commit: "abc1234" };
  const old = { slot: "2026-03-08T02:00:00.000Z", commit: "abc1234", lastSuccess: run.startedAt, runs: [run] };
  project.write({ [file]: JSON.stringify({ format: 1, schedules: { [historyKey("weekly", "dev")]: old } }) });
  expect((await schedule("run --now 2026-03-18")).stderr).toContain("its slot at 2026-03-15 02:00 UTC");
  expect(Object.values(JSON.parse(project.read(file)).schedules)).toMatchObject([
    { commit: "abc1234", runs: [{}, run] },
  ]);
});

test("a schedule that is written wrong fails the tick, and stops no other", async () => {
  const { withoutPython: schedule } = shop(
    'schedules:\n  - {name: a, cron: "61 * * * *"}\n  - {name: b, cron: "@daily"}\n',
  );
  const { stderr } = expectExit(await schedule("run"), 2);
  expect(stderr).toContain('schedules.yml:2: error: "61 * * * *" is not a cron');
  expect(stderr).toContain("Running the schedule b");
  expect(expectExit(await schedule("run a"), 2).stderr).not.toContain("Running");
});

test("an unpaused full refresh waits for its next slot", async () => {
  const { project, withoutPython: schedule } = shop(WEEKLY.replace("}", ", paused: true}"));
  expectExit(await schedule("run --now 2026-03-18"));
  project.write({ "schedules.yml": WEEKLY });
  expect(expectExit(await schedule("run --now 2026-03-25")).report.status).toBe("skipped");
  expect((await schedule("run --now 2026-03-30")).stderr).toContain("its slot at 2026-03-29 01:00 UTC");
});

test("damaged state warns, and state of a newer format is left alone", async () => {
  const { project, withoutPython: schedule } = shop(WEEKLY);
  await schedule("run --now 2026-03-18");
  const file = `.dbt-ts/state/schedules/${readdirSync(project.path(".dbt-ts/state/schedules"))[0]}`;

  project.write({ [file]: project.read(file).replace(/"slot":"[^"]*"/, '"slot":"soon"') });
  expect(expectExit(await schedule("run --now 2026-03-18")).stderr).toContain(
    "is damaged. Every schedule counts as new.",
  );

  project.write({ [file]: '{"format":99}' });
  expect(expectExit(await schedule("run --now 2026-03-18"), 2).stderr).toContain("has format 99");
  expect(project.read(file)).toBe('{"format":99}');
});

test.each([
  ["run", 'schedules.yml:4: error: "shop.order" is not a source.\n  fix: Did you mean "shop.orders"?'],
  ["run sale", 'schedules.yml:1: error: There is no schedule "sale".\n  fix: Did you mean "sales"?'],
  ["run --now 2026-02-30", 'error: "2026-02-30" is not a time.'],
  ["lst", 'error: There is no command "schedule lst".\n  fix: Did you mean "list"?'],
])("schedule %s stops before anything runs", async (words, message) => {
  const { project, withoutPython: schedule } = shop(
    'schedules:\n  - {name: sales, cron: "@daily"}\npipelines:\n  - {name: p, loads: [shop.order], run: "true"}\n',
  );
  expect(expectExit(await schedule(words), 2).stderr).toContain(message);
  expect(project.exists(".dbt-ts/state/schedules")).toBe(false);
});

test("a dry run is never reported as skipped", async () => {
  const { project } = shop(WEEKLY);
  for (const line of ["schedule run --now 2026-03-18 --dry-run", "build --dry-run"]) {
    expect((await runWithoutPython(line.split(" "), project.dir)).report.status).toBe("success");
  }
});

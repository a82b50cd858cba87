import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, jest, test } from "@jest/globals";
import { runProcess } from "../../src/dbt/process.ts";
import { directoryStore } from "../../src/state/directory-store.ts";
import { takeLease } from "../../src/state/lease.ts";
import { folder, tempDir } from "../support/project.ts";

const NAME = "leases/shop.json";
const HOUR = 3_600_000;

afterEach(() => jest.restoreAllMocks());

function setUp() {
  const dir = folder(tempDir());
  const store = directoryStore(dir.dir);
  const lines: string[] = [];
  const log = { info: (line) => lines.push(line) };
  const holder = () => JSON.parse(dir.read(NAME)).holder;
  return {
    store,
    lines,
    holder,
    take: (wait = false, timing = {}) =>
      takeLease(store, NAME, {
        wait,
        log,
        timing: { lastsMs: HOUR, renewEveryMs: wait ? 20 : HOUR, waitsMs: HOUR, stopsMs: 0, ...timing },
      }),
    alter: (fields) => dir.write({ [NAME]: JSON.stringify({ format: 1, holder: { ...holder(), ...fields } }) }),
  };
}

async function until(condition: () => boolean) {
  while (!condition()) await sleep(10);
}

test("of several runs at once, one gets the lease", async () => {
  const { take } = setUp();
  const leases = (await Promise.all([take(), take(), take(), take()])).filter(Boolean);
  expect(leases).toHaveLength(1);
  await leases[0].release();
  expect(await take()).toBeDefined();
});

test("a run waits for the holder, says so, and gives up in the end", async () => {
  const { take, lines } = setUp();
  const first = await take();
  expect(await take(true, { waitsMs: 1 })).toBeUndefined();
  lines.length = 0;
  const second = take(true);
  await until(() => lines.length > 0);
  expect(lines).toEqual([expect.stringContaining("Another run holds leases/shop.json")]);
  await first.release();
  await (await second).release();
});

test("a dead holder's lease is free on the same machine once its guard has ended, and elsewhere when it lapses", async () => {
  const { take, alter, lines } = setUp();
  const { pid } = spawnSync(process.execPath, ["-e", "0"]);
  await take();
  alter({ pid });
  // The guard ends while the next run waits.
  lines.push = () => alter({ pid, guard: pid });
  await (await take(false, { renewEveryMs: 20 })).release();
  await take();
  alter({ pid, guard: pid, machine: "another" });
  expect(await take()).toBeUndefined();
  alter({ until: new Date(0).toISOString() });
  expect(await take()).toBeDefined();
});

test("a holder renews its lease, but neither renews nor releases one that it has lost", async () => {
  const { take, holder, alter } = setUp();
  const renewing = await take(false, { renewEveryMs: 20 });
  const first = holder().until;
  await until(() => holder().until > first);
  await renewing.release();
  expect(holder()).toBeUndefined();

  const lost = await take();
  alter({ id: "successor" });
  await lost.release();
  expect(holder().id).toBe("successor");
});

test("a store that fails at the release does not fail the run", async () => {
  const { take, store, lines } = setUp();
  const lease = await take();
  store.update = () => Promise.reject(new Error("GitHub answered 500"));
  await lease.release();
  expect(lines).toEqual([expect.stringContaining("GitHub answered 500")]);
});

test.each([
  ["fails", ({ store }) => Object.assign(store, { update: () => Promise.reject(new Error("500")) }), /renewed: 500/],
  ["is taken", ({ alter }) => alter({ id: "successor" }), /was taken or removed/],
])(
  "where a renewal %s, the build is stopped before the lease lapses, and no other starts",
  async (kind, harm, cause) => {
    const state = setUp();
    const lease = await state.take(false, { renewEveryMs: 20, stopsMs: HOUR / 2 });
    const build = (script: string) => runProcess("sh", ["-c", script], { cwd: ".", env: process.env });
    const running = build("exec sleep 3000");
    harm(state);
    if (kind === "fails") {
      await until(() => state.lines.length > 0);
      jest.spyOn(Date, "now").mockReturnValue(Date.now() + HOUR * 0.6);
    }

    const stopped = { name: "Interrupted", exitCode: 2, diagnostics: [{ cause: expect.stringMatching(cause) }] };
    await expect(running).rejects.toMatchObject(stopped);
    expect(Date.parse(state.holder().until)).toBeGreaterThan(Date.now());
    await expect(build("true")).rejects.toMatchObject(stopped);
    await lease.release();
    expect(await build("true")).toMatchObject({ exitCode: 0 });
  },
);

test("one renewal that fails stops nothing", async () => {
  const { take, store, holder, lines } = setUp();
  const lease = await take(false, { renewEveryMs: 20 });
  const { update } = store;
  store.update = () => Promise.reject(new Error("500"));
  await until(() => lines.length > 0);
  const last = holder().until;
  store.update = update;
  await until(() => holder().until > last);
  expect(await runProcess("true", [], { cwd: ".", env: process.env })).toMatchObject({ exitCode: 0 });
  await lease.release();
});

test("an hour's run renews its lease five times, and it never comes near to lapsing", async () => {
  jest.useFakeTimers();
  try {
    let [text, writes] = [undefined, 0];
    const update = async (_name, change) => {
      [text, writes] = [change(text), writes + 1];
    };
    const lease = await takeLease({ description: "memory", update }, NAME, { wait: false, log: { info() {} } });
    for (let minute = 0; minute < 60; minute++) {
      await jest.advanceTimersByTimeAsync(60_000);
      expect(Date.parse(JSON.parse(text).holder.until) - Date.now()).toBeGreaterThan(100_000);
    }
    expect(writes).toBe(1 + 5);
    await lease.release();
  } finally {
    jest.useRealTimers();
  }
});

import { describe, expect, test } from "@jest/globals";
import { expandCron, findCronFault, nextSlots, slotsBetween } from "../../src/schedules/cron.ts";
import { cronInWords } from "../../src/schedules/cron-words.ts";
import { sinceLastEdit, slotHandledAt, timingOf, whyDue } from "../../src/schedules/due.ts";
import { withRun } from "../../src/schedules/history.ts";

const MINUTE = 60_000;
const cron = (fields, timezone = "UTC") => ({ fields, timezone });
const hourly = { cron: cron("7 * * * *") };
const at = (time, more = {}) => ({ now: new Date(time), commit: "a", ...more });
const handled = (slot, more = {}) => ({ slot, commit: "a", runs: [], ...more });

/** The times at which ticks of that spacing run the schedule. */
function runTimes(schedule, from, to, minutes) {
  let history = handled(from);
  const times = [];
  for (let time = Date.parse(from); time <= Date.parse(to); time += minutes * MINUTE) {
    const tick = at(time);
    if (!whyDue(schedule, history, tick)) continue;
    times.push(tick.now.toISOString().slice(5, 16));
    history = withRun(history, { status: "success", commit: "a" }, slotHandledAt(schedule, history, tick.now), true);
  }
  return times;
}

describe("slots", () => {
  test("a slot is due from its very minute, once", () => {
    expect(runTimes(hourly, "2026-05-01T00:00Z", "2026-05-01T02:06Z", 1)).toEqual(["05-01T00:07", "05-01T01:07"]);
  });

  test("late ticks merge the missed slots", () => {
    expect(runTimes(hourly, "2026-05-01T00:00Z", "2026-05-01T10:00Z", 290)).toEqual(["05-01T04:50", "05-01T09:40"]);
  });

  test("a time that spring skips still runs that day", () => {
    const schedule = { cron: cron("30 2 * * *", "America/New_York") };
    expect(runTimes(schedule, "2026-03-07T00:00Z", "2026-03-10T00:00Z", 10)).toEqual([
      "03-07T07:30",
      "03-08T07:30",
      "03-09T06:30",
    ]);
  });

  test("a time that autumn repeats runs once", () => {
    const schedule = { cron: cron("30 1 * * *", "America/New_York") };
    expect(runTimes(schedule, "2026-10-31T00:00Z", "2026-11-03T00:00Z", 10)).toEqual([
      "10-31T05:30",
      "11-01T05:30",
      "11-02T06:30",
    ]);
  });

  test.each([
    ["0 3 * * *", "Australia/Lord_Howe", "2027-04-02", ["04-02T16:00", "04-03T16:30", "04-04T16:30"]],
    ["15 2 * * *", "Australia/Lord_Howe", "2027-10-01", ["10-01T15:45", "10-02T15:45", "10-03T15:15"]],
    ["30 23 * * 6", "America/Nuuk", "2027-03-26", ["03-28T01:30"]],
    ["0 0 * * *", "America/Santiago", "2026-09-05", ["09-05T04:00", "09-06T04:00", "09-07T03:00"]],
  ])("%s in %s runs once at the change of clocks after %s", (fields, zone, day, times) => {
    const end = new Date(Date.parse(day) + 3 * 1440 * MINUTE).toISOString();
    expect(runTimes({ cron: cron(fields, zone) }, `${day}T00:00Z`, end, 15)).toEqual(times);
  });

  test("in every zone, a daily cron fires once on each day of a year, and an hourly one leaves no gap", () => {
    const offsetsOf = (timeZone) => {
      const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
      return Array.from({ length: 53 }, (_, week) => format.format(Date.UTC(2027, 0, 1 + 7 * week)).split("GMT")[1]);
    };
    const kinds = new Map(Intl.supportedValuesOf("timeZone").map((zone) => [offsetsOf(zone).join(), zone]));
    const changing = [...kinds].filter(([offsets]) => new Set(offsets.split(",")).size > 1);
    expect(changing.length).toBeGreaterThan(15);
    const gaps = (slots) => slots.slice(1).map((slot, index) => (slot - slots[index]) / MINUTE);
    for (const [offsets, zone] of changing) {
      for (const fields of ["30 0 * * *", "30 2 * * *"]) {
        const odd = gaps(nextSlots(cron(fields, zone), new Date("2027-01-01"), 365));
        expect([zone, odd.filter((gap) => Math.abs(gap - 1440) > 120)]).toEqual([zone, []]);
      }
      for (const [week, offset] of offsets.split(",").entries()) {
        if (offset === (offsets.split(",")[week + 1] ?? offset)) continue;
        const hours = gaps(nextSlots(cron("7 * * * *", zone), new Date(Date.UTC(2027, 0, 1 + 7 * week)), 168));
        expect([zone, hours.filter((gap) => gap <= 0 || gap > 90)]).toEqual([zone, []]);
      }
    }
  });

  test.each([
    ["0 6 * * 0,7", ["05-03T06:00", "05-10T06:00"]],
    ["*/15,30 * * * *", ["05-01T00:15", "05-01T00:30", "05-01T00:45"]],
    ["0 6 * * SAT-SUN", ["05-02T06:00", "05-03T06:00", "05-09T06:00"]],
    ["0 6 * * Sunday-monday", ["05-03T06:00", "05-04T06:00", "05-10T06:00"]],
    ["0 6 * * 1-7/2", ["05-01T06:00", "05-03T06:00", "05-04T06:00"]],
    ["0,0 23-1 * * *", ["05-01T01:00", "05-01T23:00", "05-02T00:00"]],
    ["20/25 */30 * * *", ["05-01T00:20", "05-01T00:45", "05-02T00:20"]],
    ["0 0 1 NOV-FEB/2 *", ["11-01T00:00", "01-01T00:00", "11-01T00:00"]],
    ["0 0 30 2 1", ["02-01T00:00", "02-08T00:00"]],
    ["0 0 * * 5L", ["05-29T00:00", "06-26T00:00"]],
    ["0 0 29 2 *", ["02-29T00:00", "02-29T00:00"]],
    ["@yearly", ["01-01T00:00"]],
  ])("%s is a cron", (written, times) => {
    const fields = expandCron(written);
    expect(findCronFault(fields)).toBeUndefined();
    const slots = nextSlots(cron(fields), new Date("2026-05-01"), times.length);
    expect(slots.map((slot) => slot.toISOString().slice(5, 16))).toEqual(times);
    expect(cronInWords(cron(fields))).not.toMatch(/undefined|NaN/);
  });

  test.each([
    ["60 * * * *", "the minute 60 is not among 0 to 59"],
    ["*/0 * * * *", '"*/0" is no minute, range or step'],
    ["0 0 * * SUX", "the weekday SUX is not among 0 to 7"],
    ["0 0 31 2,4 *", "that day never comes"],
  ])("%s is no cron", (fields, fault) => {
    expect(findCronFault(fields)).toBe(fault);
  });

  test("years of missed minutes are not all walked, and end at the last", () => {
    const slots = slotsBetween(cron("* * * * *"), new Date("2020-01-01"), new Date("2026-05-01T10:00:00Z"));
    expect(slots).toMatchObject({ count: 10_000, last: new Date("2026-05-01T10:00:00Z") });
  });

  test("a named run brings back a slot that --now left in the future", () => {
    expect(slotHandledAt(hourly, handled("2030-01-01T00:07:00Z"), new Date("2026-05-01"))).toBe(
      "2026-05-01T00:00:00.000Z",
    );
  });
});

const now = "2026-05-06T10:00Z";
const recent = "2026-05-06T09:07Z";
const failed = { status: "failed", job: 5 };
test.each([
  ["a new schedule", hourly, undefined, at(now), "new"],
  ["a new schedule with no trigger", {}, undefined, at(now), undefined],
  ["a new push schedule", { onPush: true }, undefined, at(now), "new"],
  ["a paused schedule", { ...hourly, paused: true }, undefined, at(now), undefined],
  ["the same commit", { ...hourly, onPush: true }, handled(recent), at(now), undefined],
  ["another commit", { ...hourly, onPush: true }, handled(recent), at(now, { commit: "b" }), "push"],
  ["another commit without on_push", hourly, handled(recent), at(now, { commit: "b" }), undefined],
  ["a killed run", hourly, handled(recent, { unfinished: { tries: 1 } }), at(now), "unfinished"],
  ["a failed run", hourly, handled(recent, { runs: [failed] }), at(now), undefined],
  ["a failed job run again", hourly, handled(recent, { runs: [failed] }), at(now, { repeatedJob: 5 }), "repeat"],
  ["another job run again", hourly, handled(recent, { runs: [failed] }), at(now, { repeatedJob: 6 }), undefined],
  [
    "a failure mended since",
    hourly,
    handled(recent, { runs: [{ status: "success" }, failed] }),
    at(now, { repeatedJob: 5 }),
    undefined,
  ],
])("%s", (_name, schedule, history, tick, reason) => {
  expect(whyDue(schedule, history, tick)).toBe(reason);
});

describe("a full refresh", () => {
  const monthly = { cron: cron("0 3 1 * *"), fullRefresh: true, paused: false, onPush: false };
  const daily = { ...monthly, cron: cron("0 3 * * *") };
  const ranAs = (schedule) => handled("2026-04-01T03:00:00Z", { timing: timingOf(schedule) });
  const reason = (schedule, stored, time, hasState = true) =>
    whyDue(schedule, sinceLastEdit(schedule, stored, at(time, { commit: "b" }), hasState), at(time, { commit: "b" }));

  test.each([
    ["that is unpaused", monthly, ranAs({ ...monthly, paused: true })],
    ["whose cron is edited", { ...monthly, cron: cron("0 4 1 * *") }, ranAs(monthly)],
    ["whose zone is edited", { ...monthly, cron: cron("0 3 1 * *", "America/Lima") }, ranAs(monthly)],
    ["that was a plain schedule", monthly, ranAs({ ...monthly, fullRefresh: false })],
    ["that gains on_push", { ...monthly, onPush: true }, ranAs(monthly)],
    ["that was killed before it was paused", monthly, { ...ranAs({ ...monthly, paused: true }), unfinished: {} }],
    ["that is renamed or added", daily, undefined],
  ])("%s waits for its next slot", (_name, schedule, stored) => {
    expect(reason(schedule, stored, "2026-05-18T12:00Z")).toBeUndefined();
    const noted = sinceLastEdit(schedule, stored, at("2026-05-18T12:00Z", { commit: "b" }), true);
    expect(reason(schedule, noted, "2026-06-04T12:00Z")).toBe("slot");
  });

  test("that was not edited catches up, also from a history that has no timing", () => {
    for (const stored of [ranAs(monthly), handled("2026-04-01T03:00:00Z")]) {
      expect(reason(monthly, stored, "2026-05-18T12:00Z")).toBe("slot");
    }
  });

  test("runs where the first tick to see it is that of its slot", () => {
    expect(reason(daily, ranAs(monthly), "2026-05-18T03:10Z")).toBe("slot");
    expect(reason(daily, undefined, "2026-05-18T12:00Z", false)).toBe("slot");
    expect(reason(monthly, undefined, "2026-05-18T12:00Z", false)).toBeUndefined();
  });
});

test("history is bounded, and a failure keeps the last success", () => {
  let history = withRun(undefined, { status: "skipped", startedAt: "first" }, now);
  for (let run = 0; run < 50; run++) history = withRun(history, { status: "ingest_failed", startedAt: `${run}` }, now);
  expect(history).toMatchObject({ lastSuccess: "first", runs: { length: 20, 0: { startedAt: "49" } } });
});

test("a day of the month beside a weekday reads as either", () => {
  expect(cronInWords(cron("0 6 1 * 1"))).toBe("At 06:00, on day 1 of the month; also at 06:00, only on Monday (UTC)");
});

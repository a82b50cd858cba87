import { expect, test } from "@jest/globals";
import { timeSaved } from "../../../src/staleness/run/time-saved.ts";

const records = { a: { seconds: 10 }, b: { seconds: 10 }, c: { seconds: 10 }, d: { seconds: 10 } };
const nodesOf = (parents) => Object.keys(records).map((id) => ({ id, selected: true, parents: parents[id] ?? [] }));

test.each([
  ["four nodes on one thread", {}, "abcd", 1, 40],
  ["the same on four threads", {}, "abcd", 4, 10],
  ["a chain on four threads", { b: ["a"], c: ["b"], d: ["c"] }, "abcd", 4, 40],
  ["a node that would have run beside a longer chain", { b: ["a"], c: ["b"] }, "d", 4, 0],
])("skipping saves time on the clock: %s", (_, parents, fresh, threads, seconds) => {
  expect(timeSaved(nodesOf(parents), new Set(fresh), records, threads)).toBe(seconds);
});

import { expect, test } from "@jest/globals";
import { recreatedStreams } from "../../src/warehouses/decodable/recreated-streams.ts";

const child_map = { clicks: ["orders"], orders: ["totals", "fresh", "unique"], totals: ["report"], rates: ["report"] };
const TYPES = { orders: "model", totals: "model", report: "model", fresh: "model", rates: "seed", unique: "test" };
const nodes = Object.fromEntries(
  Object.entries(TYPES).map(([id, resource_type]) => [id, { alias: id, resource_type }]),
);
const change = (id, fields) => ({ id, status: "modified", diffs: [], settings: [], ...fields });
const EDIT = { diffs: [{}] };

test.each([
  ["edited SQL", change("orders", EDIT), ["3 streams: orders, and downstream report, totals."]],
  ["a watermark", change("report", { settings: [{ name: "watermark" }] }), ["1 stream: report."]],
  ["a tag", change("orders", { settings: [{ name: "tags" }] }), []],
  ["a new alias", change("totals", { settings: [{ name: "relation" }] }), ["1 stream: report."]],
  ["a source's stream", change("clicks", { settings: [{ name: "relation" }] }), ["3 streams: orders, and downstream"]],
  ["a seed's rows", change("rates", EDIT), ["each changed seed: rates."]],
  ["a test", change("unique", EDIT), []],
  ["a removed model", change("gone", { ...EDIT, status: "removed" }), []],
])("%s, beside a new model", (_what, changed, causes) => {
  const warnings = recreatedStreams([changed, change("fresh", { ...EDIT, status: "added" })], { nodes, child_map });
  expect(warnings.map(({ cause }) => cause)).toEqual(causes.map((cause) => expect.stringContaining(cause)));
});

import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { MAX_COMMENT_BYTES, publishComment } from "../../src/github/comment.ts";
import { type GitHubStandIn, startGitHub } from "../support/github/server.ts";

let github: GitHubStandIn;
beforeEach(async () => {
  github = await startGitHub();
  github.pullHeads.set(7, "head");
});
afterEach(() => github.stop());

function publish(body, { id = 10, headSha = "head", key = "shop prod", create = true } = {}) {
  return publishComment(github.context({ id, pullRequest: { number: 7, headSha } }), { key, body, create });
}
const texts = () => github.comments.map(({ body }) => body.replace(/^<!--.*-->\n/, ""));

test("each key has one comment, updated in place", async () => {
  expect(await publish("first")).toBe("created");
  expect(await publish("other", { key: "--> shop staging" })).toBe("created");
  expect(await publish("second", { id: 11 })).toBe("updated");
  expect(texts()).toEqual(["second", "other"]);
});

test("the comment is found on a late page, and copies of its marker are left alone", async () => {
  await publish("ours");
  const [ours] = github.comments.splice(0);
  const others = Array.from({ length: 230 }, (_, index) => ({ id: 100 + index, issue: 7, login: "ann", body: "Hm." }));
  others[0].body = ours.body;
  Object.assign(others[1], { login: "other-app[bot]", body: ours.body });
  Object.assign(others[2], { login: github.viewer, body: `> ${ours.body}` });
  const before = structuredClone(others);
  github.comments.push(...others, ours);

  expect(await publish("new")).toBe("updated");
  expect(texts().at(-1)).toBe("new");
  expect(others).toEqual(before);
});

test("without `create`, a comment is updated but never added", async () => {
  expect(await publish("no changes", { create: false })).toBe("not-needed");
  expect(texts()).toEqual([]);
  await publish("a change");
  expect(await publish("no changes", { create: false })).toBe("updated");
  expect(texts()).toEqual(["no changes"]);
});

test("an older run or an older commit never overwrites", async () => {
  expect(await publish("old commit", { headSha: "earlier" })).toBe("superseded");
  await publish("newer run", { id: 11 });
  expect(await publish("older run", { id: 9 })).toBe("superseded");
  expect(texts()).toEqual(["newer run"]);
});

test("a read-only token is an outcome, and a rate limit is not mistaken for one", async () => {
  github.permissions["pull-requests"] = "read";
  expect(await publish("text")).toBe("read-only");
  github.fail(403, {
    message: "You have exceeded a secondary rate limit.",
    headers: { "retry-after": "0.001" },
    times: 4,
  });
  await expect(publish("text")).rejects.toThrow(/Cannot comment on pull request 7: GitHub answered 403.*rate limit/);
});

test.each([false, true])("a 500 on posting leaves exactly one comment (it took effect: %s)", async (applied) => {
  github.fail(500, { operation: "issues/create-comment", applied });
  await publish("text");
  expect(texts()).toEqual(["text"]);
});

test.each([
  [403, "read-only"],
  [409, "GitHub answered 409"],
  [429, "created"],
])("posting answered with %i ends as %s, and the next run leaves one comment", async (status, outcome) => {
  github.fail(status, { operation: "issues/create-comment" });
  expect(await publish("first").catch(String)).toContain(outcome);
  await publish("second", { id: 11 });
  expect(texts()).toEqual(["second"]);
});

test.each([
  [403, "read-only"],
  [409, "GitHub answered 409"],
  [429, "updated"],
  [500, "updated"],
])("an update answered with %i ends as %s, and the next run updates the same comment", async (status, outcome) => {
  await publish("first");
  github.fail(status, { operation: "issues/update-comment" });
  expect(await publish("second", { id: 11 }).catch(String)).toContain(outcome);
  expect(texts()).toEqual([outcome === "updated" ? "second" : "first"]);
  expect(await publish("third", { id: 12 })).toBe("updated");
  expect(texts()).toEqual(["third"]);
});

test("the largest body fits beside the marker", async () => {
  await publish("x".repeat(MAX_COMMENT_BYTES), { id: Number.MAX_SAFE_INTEGER });
  expect(github.comments[0].body.length).toBeLessThan(65_000);
});

test("nothing is sent without a pull request", async () => {
  expect(await publishComment(github.context({ id: 1 }), { key: "k", body: "b", create: true })).toBe("not-needed");
  expect(github.requests).toEqual([]);
});

import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { gitHubFromEnvironment } from "../../src/github/context.ts";
import { openStateStore } from "../../src/state/open-store.ts";
import { type GitHubStandIn, startGitHub } from "../support/github/server.ts";

const BRANCH = "dbt-ts-state";
const WRITE = "repos/create-or-update-file-contents";

let github: GitHubStandIn;
beforeEach(async () => {
  github = await startGitHub();
});
afterEach(() => github.stop());

const open = (env) => openStateStore("branch", gitHubFromEnvironment({ ...github.env, ...env }));
const append = (text) => (current) => (current ?? "") + text;
const failure = (promise) =>
  promise.then(() => undefined).catch(({ diagnostics: [{ cause, fix }] }) => `${cause} ${fix}`);

test("reading creates nothing, and the first write creates an orphan branch", async () => {
  const store = await open();
  expect(await store.read("a/b.json")).toBeUndefined();
  await store.update("a/b.json", (current) => current);
  expect(github.git.files(BRANCH)).toBeUndefined();

  await store.update("a/b.json", () => "café ✓");
  expect(await store.read("a/b.json")).toBe("café ✓");
  expect(github.git.history(BRANCH)).toHaveLength(2);

  await store.update("a/b.json", () => undefined);
  expect(Object.keys(github.git.files(BRANCH))).toEqual(["README.md"]);
});

test("a branch that is deleted in the middle of a run is made anew", async () => {
  const store = await open();
  await store.update("a", () => "1");
  github.git.deleteBranch(BRANCH);
  await store.update("b", () => "2");
  expect(Object.keys(github.git.files(BRANCH))).toEqual(["README.md", "b"]);
});

test("a document of more than 1 MB is read whole", async () => {
  const large = "0123456789".repeat(150_000);
  github.git.commitFile(BRANCH, "large.json", large);
  expect((await (await open()).read("large.json")) === large).toBe(true);
});

test("writers that race to create the branch and one document lose nothing", async () => {
  await Promise.all(["a", "b"].map(async (letter) => (await open()).update("doc", append(letter))));
  expect([...github.git.files(BRANCH).doc].sort()).toEqual(["a", "b"]);
});

test("a writer that lost a race starts again, even if the winner wrote the same", async () => {
  github.git.commitFile(BRANCH, "doc", "x");
  github.before(WRITE, () => github.git.commitFile(BRANCH, "doc", "xy"));
  await (await open()).update("doc", append("y"));
  expect(github.git.files(BRANCH).doc).toBe("xyy");
});

test.each([
  [409, false],
  [429, false],
  [500, false],
  [500, true],
])("a write answered with %i is made exactly once (it took effect: %s)", async (status, applied) => {
  github.git.commitFile(BRANCH, "doc", "x");
  github.fail(status, { operation: WRITE, applied });
  await (await open()).update("doc", append("y"));
  expect(github.git.files(BRANCH).doc).toBe("xy");
});

test("a used-up rate limit is waited for, and the wait is announced", async () => {
  github.git.commitFile(BRANCH, "doc", "x");
  const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" };
  github.fail(403, { message: "API rate limit exceeded", headers });
  const lines = [];
  const store = await openStateStore("branch", { ...github.context(), notify: (line) => lines.push(line) });
  expect(await store.read("doc")).toBe("x");
  expect(lines).toEqual([expect.stringMatching(/rate limit is reached. Waiting \d+ s/)]);
});

test("a long history becomes one commit with the same files", async () => {
  await (await open()).update("doc", () => "w");
  for (let index = 0; index < 200; index++) github.git.commitFile(BRANCH, "other", String(index));
  await (await open()).update("doc", () => "x");
  expect(github.git.history(BRANCH)).toHaveLength(1);
  expect(github.git.files(BRANCH)).toEqual({ "README.md": expect.any(String), other: "199", doc: "x" });
});

test("a branch of that name that someone else began keeps its files and its history", async () => {
  for (let index = 0; index < 200; index++) github.git.commitFile(BRANCH, "README.md", `Mine ${index}`);
  await (await open()).update("doc", () => "x");
  expect([github.git.history(BRANCH).length, github.git.files(BRANCH)]).toEqual([
    201,
    { "README.md": "Mine 199", doc: "x" },
  ]);
});

test("a write that lands while the history is being shortened is kept", async () => {
  await (await open()).update("doc", () => "w");
  for (let index = 0; index < 200; index++) github.git.commitFile(BRANCH, "other", String(index));
  github.before("graphql", () => github.git.commitFile(BRANCH, "other", "late"));
  await (await open()).update("doc", () => "x");
  expect(github.git.files(BRANCH)).toEqual({ "README.md": expect.any(String), other: "late", doc: "x" });
});

test("a refused write names the permission or the rule, and changes nothing", async () => {
  github.git.commitFile(BRANCH, "doc", "x");
  github.fail(409, { operation: WRITE, message: "Repository rule violations found" });
  expect(await failure((await open()).update("doc", append("y")))).toMatch(/Exclude dbt-ts-state from the ruleset/);

  github.permissions.contents = "read";
  const inJob = await openStateStore("branch", github.context({ id: 1 }));
  expect(await failure(inJob.update("doc", append("y")))).toMatch(/403.*Give the job "contents: write"/);
  expect(github.git.files(BRANCH).doc).toBe("x");

  github.permissions.contents = "write";
  await inJob.update("doc", append("y"));
  expect(github.git.files(BRANCH).doc).toBe("xy");
});

test("a store that cannot be read never passes for an empty one", async () => {
  expect(await failure((await open({ GITHUB_REPOSITORY: "acme/hidden" })).read("doc"))).toMatch(/acme\/hidden.*404/);
  expect(await failure((await open({ GITHUB_TOKEN: "expired" })).read("doc"))).toMatch(/401.*has expired/);
  github.fail(500, { times: 4 });
  expect(await failure((await open()).update("doc", () => "x"))).toMatch(/Cannot read the branch.*500/);
  expect(github.git.files(BRANCH)).toBeUndefined();

  await (await open()).update("doc", () => "x");
  expect(github.git.files(BRANCH).doc).toBe("x");
});

test("writes are a second apart, unless a variable says otherwise", () => {
  const pauseFor = (given) => gitHubFromEnvironment({ ...github.env, DBT_TS_GITHUB_PAUSE_MS: given }).pauseMs;
  expect([undefined, "soon", "250"].map(pauseFor)).toEqual([1000, 1000, 250]);
});

test("without a token or a repository, the error names both variables", async () => {
  expect(await failure(open({ GITHUB_TOKEN: "" }))).toMatch(/GITHUB_REPOSITORY.*GITHUB_TOKEN/);
  expect(await failure(open({ GITHUB_REPOSITORY: "shop" }))).toMatch(/OWNER\/NAME/);
});

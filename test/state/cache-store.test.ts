import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { runCommand } from "../../src/commands/run-command.ts";
import { Secrets } from "../../src/dbt/secrets.ts";
import { openStateStore } from "../../src/state/open-store.ts";
import { createProject, folder, tempDir } from "../support/project.ts";

/** Entries never change, and the newest with a prefix wins. Each `job()` is a fresh runner. */
function cacheService() {
  const service = { entries: [], down: false };
  service.job = (workspace = tempDir()) => {
    const cache = {
      workspace,
      async restore(path, prefix) {
        if (service.down) return "failed";
        const entry = service.entries.findLast((each) => each.path === path && each.key.startsWith(prefix));
        if (entry) cpSync(entry.dir, join(workspace, path), { recursive: true });
        return entry ? "restored" : "missing";
      },
      async save(path, key) {
        if (service.down || service.entries.some((each) => each.key === key)) return false;
        service.entries.push({ path, key, dir: tempDir() });
        cpSync(join(workspace, path), service.entries.at(-1).dir, { recursive: true });
        return true;
      },
    };
    return openStateStore("cache", { cache, pauseMs: 0 });
  };
  return service;
}

test("a later job sees the last write, and a removal too", async () => {
  const service = cacheService();
  const first = await service.job();
  await Promise.all(["a", "b", "c"].map((letter) => first.update("doc", (text = "") => text + letter)));
  await first.update("gone", () => "x");
  await first.update("gone", () => undefined);
  await first.update("doc", (text) => text);
  expect(service.entries).toHaveLength(5);

  const second = await service.job();
  expect([await second.read("doc"), await second.read("gone")]).toEqual(["abc", undefined]);
});

test("what an earlier job left in the workspace does not count", async () => {
  const [service, workspace] = [cacheService(), tempDir()];
  await (await service.job(workspace)).update("doc", () => "old");
  await (await service.job()).update("doc", () => undefined);
  expect(await (await service.job(workspace)).read("doc")).toBeUndefined();
});

test("a restore replaces only its own folder in the workspace", async () => {
  const [service, workspace] = [cacheService(), folder(tempDir())];
  const files = [".dbt-ts/cache/doc/document", ".dbt-ts/cache/document", "doc"];
  workspace.write(Object.fromEntries(files.map((file) => [file, "mine"])));
  await (await service.job(workspace.dir)).update("doc", () => "ours");
  expect(files.map(workspace.read)).toEqual(["mine", "mine", "mine"]);
});

test("a cache that is down is an error, and a failed write is not remembered", async () => {
  const service = cacheService();
  const store = await service.job();
  await store.update("doc", () => "old");
  service.down = true;
  await expect(store.update("doc", () => "new")).rejects.toThrow("Cannot write the state to the Actions cache");
  expect(await store.read("doc")).toBe("old");
  await expect((await service.job()).read("doc")).rejects.toThrow("Cannot read the state in the Actions cache");
});

test("under workflow_run, where the cache is read-only, a schedule stops before its build and says what to use", async () => {
  const project = createProject({ "schedules.yml": 'schedules: [{name: a, cron: "@daily"}]' });
  const cache = { workspace: project.dir, restore: async () => "missing", save: async () => false };
  const lines = [];
  const github = { cache, pauseMs: 0, run: { event: "workflow_run", sha: "abc" } };
  const host = { cwd: project.dir, env: {}, log: { info: (line) => lines.push(line) }, secrets: new Secrets(), github };
  expect(await runCommand(["schedule", "run", "--state-store", "cache"], host)).toMatchObject({
    exitCode: 2,
    diagnostics: [{ fix: expect.stringContaining("Under workflow_run GitHub makes the cache read-only") }],
  });
  expect(lines.join()).not.toContain("Running");
});

test("outside the action, the error says where it works", async () => {
  await expect(openStateStore("cache", undefined)).rejects.toThrow(/only in the dbt-ts action/);
});

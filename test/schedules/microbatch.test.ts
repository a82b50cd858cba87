import { expect, test } from "@jest/globals";
import { windowKeeper } from "../../src/schedules/microbatch.ts";
import { createProject } from "../support/project.ts";
import { workspaceIn } from "./finished-runs.ts";

test("a window that --now ends in the future counts only up to the present", async () => {
  const workspace = workspaceIn(createProject());
  const { handlers } = windowKeeper(workspace, { now: new Date("2999-01-01") });
  await handlers.window({ id: "model.shop.a", start: 0, end: handlers.now(), resumes: false });
  await handlers.ended([{ id: "model.shop.a", succeeded: true, wrote: true }]);
  const end = await windowKeeper(workspace, {}).handlers.lastEnd("model.shop.a");
  expect(end).toBeGreaterThan(0);
  expect(end * 1000).toBeLessThan(Date.parse("2998-01-01"));
});

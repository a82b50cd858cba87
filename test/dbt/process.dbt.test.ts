import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { startChild } from "../../src/dbt/child.ts";
import { describeFailure } from "../../src/dbt/failure.ts";
import { runProcess } from "../../src/dbt/process.ts";
import { isRunning } from "../../src/dbt/process-tree.ts";

test("output is passed on in whole lines, so that no secret is cut in two", async () => {
  const seen = [];
  const script = "printf hun; sleep 0.3; printf 'ter2\\nla'; sleep 0.3; printf st; exit 3";
  const result = await runProcess("sh", ["-c", script], {
    cwd: ".",
    env: process.env,
    onOutput: (text) => seen.push(text),
  });
  expect(seen).toEqual(["hunter2\n", "last"]);
  expect(result).toEqual({ exitCode: 3, stdout: "hunter2\nlast", stderr: "" });
});

const STUBBORN =
  "process.on('SIGINT', () => console.log('asked')); console.log(process.pid); setInterval(() => {}, 1000)";

test("a program behind a wrapper script is asked once to stop, and killed if it does not", async () => {
  const options = { stdio: "pipe", signal: "SIGINT", graceMs: 2000 };
  const child = startChild("sh", ["-c", '"$0" -e "$1"; true', process.execPath, STUBBORN], options);
  const lines = [];
  for await (const line of createInterface({ input: child.process.stdout })) {
    lines.push(line);
    child.stop();
  }
  await child.release();
  expect(lines.slice(1)).toEqual(["asked"]);
  while (isRunning(Number(lines[0]))) await sleep(10);
});

test.each([
  ["kill -KILL $$", "dbt was killed (SIGKILL) before it had finished."],
  ["python3 -c 'import absent_driver'", "dbt crashed: ModuleNotFoundError: No module named 'absent_driver'"],
  ["sh -c 'kill -SEGV $$'; exit $?", "dbt crashed (SIGSEGV)."],
])("after %s, the true cause comes first", async (end, cause) => {
  const result = await runProcess("sh", ["-c", `ulimit -c 0; echo 1 of 2 OK; ${end}`], { cwd: ".", env: process.env });
  expect(describeFailure(result, { dir: "." }).cause).toBe(cause);
});

import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { afterEach, beforeEach, describe, expect, jest, test } from "@jest/globals";
import { startChild } from "../../src/dbt/child.ts";
import { programIn } from "../../src/dbt/environment.ts";
import { describeFailure } from "../../src/dbt/failure.ts";
import { runProcess } from "../../src/dbt/process.ts";
import { render } from "../../src/jinja/render.ts";
import { environmentOf } from "../../src/project/environment.ts";
import { folder, tempDir } from "../support/project.ts";

test("output is passed on in whole lines, so that no secret is cut in two", async () => {
  const { dir, path } = folder(tempDir());
  execFileSync("mkfifo", [path("heard")]);
  const seen = [];
  // The rest of the secret is printed only once the line before it has been passed on.
  const script = "printf 'one\\nhun'; read line < heard; printf 'ter2\\nlast'; exit 3";
  const onOutput = (text) => seen.push(text) === 1 && writeFile(path("heard"), "\n");
  const result = await runProcess("sh", ["-c", script], { cwd: dir, env: process.env, onOutput });
  expect(seen).toEqual(["one\n", "hunter2\n", "last"]);
  expect(result).toEqual({ exitCode: 3, stdout: "one\nhunter2\nlast", stderr: "" });
});

const STUBBORN = "process.on('SIGINT', () => console.log('asked')); console.log('ready'); setInterval(() => {}, 1000)";
const STOPPING = { stdio: "pipe", signal: "SIGINT", graceMs: 3_600_000 };

/** What the child printed, once it has ended. `onLine` hears each line. */
async function linesOf(child, onLine) {
  const lines = [];
  for await (const line of createInterface({ input: child.process.stdout })) onLine(line, lines.push(line));
  await child.release();
  return lines;
}

afterEach(() => jest.restoreAllMocks());

test("a program behind a wrapper script is asked once to stop, and killed after its grace", async () => {
  const now = jest.spyOn(Date, "now").mockReturnValue(0);
  const child = startChild("sh", ["-c", '"$0" -e "$1"; true', process.execPath, STUBBORN], STOPPING);
  const lines = await linesOf(child, (line) => {
    child.stop();
    if (line === "asked") now.mockReturnValue(STOPPING.graceMs);
  });
  expect(lines).toEqual(["ready", "asked"]);
});

describe("as on Windows", () => {
  // Each call that is replaced here stands in for Windows. All that leads up to it is the product's own.
  const { platform } = process;
  const setPlatform = (value) => Object.defineProperty(process, "platform", { value });
  beforeEach(() => setPlatform("win32"));
  afterEach(() => setPlatform(platform));
  const spyOnTaskkill = () =>
    jest.spyOn(process.getBuiltinModule("node:child_process"), "spawnSync").mockReturnValue({});

  test("a timeout ends the whole tree at once", async () => {
    const taskkill = spyOnTaskkill();
    const child = startChild(process.execPath, ["-e", STUBBORN], STOPPING);
    expect(await linesOf(child, () => child.stop())).toEqual(["ready"]);
    expect(taskkill.mock.calls).toEqual([
      ["taskkill", ["/pid", `${child.process.pid}`, "/t", "/f"], expect.anything()],
    ]);
  });

  test("Ctrl-C, which the console gives to dbt too, leaves it the time to cancel its queries", async () => {
    const taskkill = spyOnTaskkill();
    const script = "console.log('ready'); process.stdin.on('data', () => console.log('cancelled'))";
    const child = startChild(process.execPath, ["-e", script], STOPPING);
    const lines = await linesOf(child, (line) => {
      if (line !== "ready") return;
      child.stop(true);
      child.process.stdin.end("\n");
    });
    expect([lines, taskkill.mock.calls]).toEqual([["ready", "cancelled"], []]);
  });

  test("a line break is refused before a batch file cuts the command at it", async () => {
    const run = runProcess("dbt.BAT", ["build", "--vars", "a: 1\nb: 2"], { cwd: ".", env: {} });
    await expect(run).rejects.toThrow("The value of --vars has a line break, which Windows cannot pass to dbt.BAT.");
  });

  test("names of variables ignore case, and an environment keeps its programs in Scripts", () => {
    const env = environmentOf({ Path: "a", UserName: "ada" }, { PATH: "b" });
    expect(env).toEqual({ PATH: "b", USERNAME: "ada" });
    expect(render("{{ env_var('username') }}", { env, vars: {} })).toBe("ada");
    expect(programIn("env", "dbt")).toBe("env/Scripts/dbt.exe");
  });
});

const TRACEBACK = `Traceback (most recent call last):\\n  File dbt, line 1\\nModuleNotFoundError: No module named 'absent_driver'`;

test.each([
  ["kill -KILL $$", "dbt was killed (SIGKILL) before it had finished."],
  [`printf "${TRACEBACK}" >&2; exit 1`, "dbt crashed: ModuleNotFoundError: No module named 'absent_driver'"],
  ["sh -c 'kill -SEGV $$'; exit $?", "dbt crashed (SIGSEGV)."],
])("after %s, the true cause comes first", async (end, cause) => {
  const result = await runProcess("sh", ["-c", `ulimit -c 0; echo 1 of 2 OK; ${end}`], { cwd: ".", env: process.env });
  expect(describeFailure(result, { dir: "." }).cause).toBe(cause);
});

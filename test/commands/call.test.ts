import { expect, test } from "@jest/globals";
import { parseOptions, takeSettings } from "../../src/commands/call.ts";
import { splitSelection } from "../../src/dbt/selection.ts";
import { varsFlag } from "../../src/dbt/vars.ts";

const words = (line) => line.split(" ");

test("our flags are taken in each spelling, and every other word stays in order", () => {
  const line =
    "--debug build -sstg_orders -tprod --target-path out --project-dir=a/b --dry-run --exclude x y --report r";
  const call = takeSettings(words(line));
  expect(call.args).toEqual(words("--debug build -sstg_orders --target-path out --exclude x y"));
  expect(call.settings).toMatchObject({ target: "prod", projectDir: "a/b", dryRun: true, reportFile: "r" });
});

test("the last use of a flag wins", () => {
  expect(takeSettings(words("run -t dev --target prod")).settings.target).toBe("prod");
});

test.each([["run --target"], ["run --target-schema --full-refresh"], ["run --target="], ["run --target --debug -t a"]])(
  "a flag with no value is refused: %s",
  (line) => expect(() => takeSettings(words(line))).toThrow(/--target(-schema)? has no value/),
);

test("dbt gets --vars as typed, so a date stays a date", () => {
  const { vars } = takeSettings(["run", "--vars", "{since: 2026-01-31, on_time: yes}"]).settings;
  expect(vars).toEqual({ since: "2026-01-31", on_time: true });
  expect(varsFlag(vars)).toEqual(["--vars", "{since: 2026-01-31, on_time: yes}"]);
});

test.each([["{a: 1"], ["a"], ["[1]"]])("--vars %s is refused", (text) => {
  expect(() => takeSettings(["run", "--vars", text])).toThrow(/--vars/);
});

test("an unknown option gets the nearest one", () => {
  const call = { name: "schedule", ...takeSettings(words("schedule run --forse")) };
  expect(() => parseOptions(call, { force: { type: "boolean" } })).toThrow(
    expect.objectContaining({ diagnostics: [expect.objectContaining({ fix: 'Did you mean "--force"?' })] }),
  );
});

test("a selection is split from the other words", () => {
  expect(splitSelection(words("build -m a b --threads 2 --exclude=c d --state old --selector s -f"))).toEqual({
    selection: words("--select a b --exclude=c d --selector s --state old"),
    rest: words("build --threads 2 --state old -f"),
  });
});

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "@jest/globals";
import { marked } from "marked";
import { cliFile, expectExit, pathWithDbt, start } from "../support/cli.ts";
import { repoRoot, tempDir } from "../support/project.ts";

const withoutTimes = (text) => text.replace(/Took [\d. ms]+s\./g, "Took a while.");

async function openShell() {
  const home = tempDir();
  writeFileSync(join(home, "dbt-ts"), `#!/bin/sh\nexec "${process.execPath}" "${cliFile}" "$@"\n`, { mode: 0o755 });
  writeFileSync(join(home, "gitconfig"), "[user]\nname = Test\nemail = test@example.com\n");
  const env = { PATH: home + delimiter + (await pathWithDbt()), GIT_CONFIG_GLOBAL: join(home, "gitconfig") };
  const shell = {
    cwd: tempDir(),
    async run(script) {
      const kept = join(home, "cwd");
      const words = ["-ec", `trap 'printf %s "$PWD" > "${kept}"' EXIT\nexec 2>&1\n${script}`];
      const run = await start("bash", words, { cwd: shell.cwd, env }).finished;
      shell.cwd = readFileSync(kept, "utf8");
      return run;
    },
  };
  return shell;
}

// A `sh` block is run, and a `text` block is part of its output, with `...` for what is left out.
// Any other block is the file that the paragraph before it names last.
test("each command of the tutorial works, and prints what the page shows", async () => {
  const shell = await openShell();
  let [file, output] = ["", ""];
  for (const token of marked.lexer(readFileSync(join(repoRoot, "docs/tutorial.md"), "utf8"))) {
    if (token.type === "paragraph") file = token.tokens.findLast(({ type }) => type === "codespan")?.text;
    if (token.type !== "code") continue;
    if (token.lang === "sh") {
      const exitCode = Number(/# exits with (\d)/.exec(token.text)?.[1] ?? 0);
      output = expectExit(await shell.run(token.text), exitCode).output;
    } else if (token.lang === "text") {
      for (const part of token.text.split("\n...\n")) expect(withoutTimes(output)).toContain(withoutTimes(part));
    } else {
      writeFileSync(join(shell.cwd, file), `${token.text}\n`);
    }
  }
  expect(existsSync(join(shell.cwd, "site/index.html"))).toBe(true);
  expect((await shell.run("git status --porcelain")).output).toBe("");
});

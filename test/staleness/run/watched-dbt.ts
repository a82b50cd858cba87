import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { runCli } from "../../support/cli.ts";
import { folder, type TestProject, tempDir } from "../../support/project.ts";
import { dbtEnvironment, testEnv } from "../../support/python.ts";

/** The real dbt behind a script that notes each start, and can run other scripts just before and after a build. */
export async function watchedDbt(project: TestProject) {
  const bin = folder(tempDir());
  bin.write({
    dbt: `#!/bin/sh
      [ "$2" = --config-dir ] || echo "$1" >> "${bin.path("starts")}"
      [ -f "${bin.dir}/before-$1" ] && sh "${bin.dir}/before-$1"
      "${(await dbtEnvironment()).program("dbt")}" "$@"
      code=$?
      [ -f "${bin.dir}/after-$1" ] && sh "${bin.dir}/after-$1"
      exit $code\n`,
  });
  chmodSync(bin.path("dbt"), 0o755);
  const env = { PATH: bin.dir + delimiter + testEnv.PATH };
  const starts = () => bin.read("starts").split("\n").filter(Boolean);

  /** Runs dbt-ts, and gives dbt's starts and the reason of each stale node. */
  async function run(words: string[], moreEnv = {}) {
    bin.write({ starts: "" });
    const result = await runCli(words, { cwd: project.dir, env: { ...env, ...moreEnv } });
    const decisions = result.report?.details?.decisions ?? [];
    const stale = Object.fromEntries(
      decisions.filter(({ stale }) => stale).map(({ name, reason }) => [name, reason.text]),
    );
    const causes = result.report?.diagnostics.map(({ cause }) => cause).join("\n");
    return { ...result, stale, causes, starts: starts() };
  }

  return { bin, env, run };
}

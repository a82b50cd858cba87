import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { tempDir } from "./project.ts";
import { dbtEnvironment, testEnv } from "./python.ts";

/** A script named dbt, far from any Python package, in which $DBT is the real one. */
export async function wrappedDbt(script: string) {
  const dir = tempDir();
  const program = join(dir, "dbt");
  writeFileSync(program, `#!/bin/sh\nDBT="${(await dbtEnvironment()).program("dbt")}"\n${script}\n`, { mode: 0o755 });
  return { program, PATH: dir + delimiter + testEnv.PATH };
}

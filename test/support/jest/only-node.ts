// Runs before each *.test.ts. It puts a dbt and a Python on PATH that fail the test which starts them.
import { writeFileSync } from "node:fs";
import { delimiter } from "node:path";
import { afterEach } from "@jest/globals";
import { folder, tempDir } from "../project.ts";

const ADVICE = "A test that needs Python or dbt belongs in a *.dbt.test.ts or *.full.test.ts: see CONTRIBUTING.md.";

const traps = folder(tempDir());
for (const name of ["dbt", "python", "python3"]) {
  const script = `#!/bin/sh\necho "${name} $*" >> '${traps.path("started")}'\nexit 1\n`;
  writeFileSync(traps.path(name), script, { mode: 0o755 });
}
process.env.PATH = traps.dir + delimiter + process.env.PATH;
process.env.ONLY_NODE = ADVICE;

afterEach(() => {
  if (!traps.exists("started")) return;
  const started = traps.read("started");
  traps.write({ started: null });
  throw new Error(`This test started ${started}${ADVICE}`);
});

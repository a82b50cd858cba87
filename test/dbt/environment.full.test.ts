import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { LAST_RESORT_PYTHONS, USUAL_PYTHONS } from "../../src/dbt/adapter.ts";
import { ensureEnvironment, programIn } from "../../src/dbt/environment.ts";
import { findPython } from "../../src/dbt/python.ts";
import { folder, tempDir } from "../support/project.ts";
import { testEnv } from "../support/python.ts";

const MAKE_PACKAGES = `
import io, tarfile, zipfile
name = "dbt_core_experimental_parser"
with zipfile.ZipFile(f"{name}-1-py3-none-any.whl", "w") as wheel:
    wheel.writestr(f"{name}.py", "version = 1")
    wheel.writestr(f"{name}-1.dist-info/METADATA", f"Metadata-Version: 2.1\\nName: {name}\\nVersion: 1\\n")
    wheel.writestr(f"{name}-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
    wheel.writestr(f"{name}-1.dist-info/RECORD", "")
with tarfile.open(f"{name}-2.tar.gz", "w:gz") as source:
    for path, text in {
        "pyproject.toml": '[build-system]\\nrequires = []\\nbuild-backend = "backend"\\nbackend-path = ["."]',
        "backend.py": "def build_wheel(*args, **kwargs): raise RuntimeError('failed to download')",
    }.items():
        info = tarfile.TarInfo(f"{name}-2/{path}")
        info.size = len(text)
        source.addfile(info, io.BytesIO(text.encode()))
`;

function offline() {
  const packages = folder(tempDir());
  const lines = [];
  const cache = packages.path("cäche with spaces");
  const env = {
    ...testEnv,
    PIP_ONLY_BINARY: "",
    PIP_NO_INDEX: "1",
    PIP_FIND_LINKS: packages.dir,
    DBT_TS_CACHE_DIR: cache,
  };
  return { packages, lines, cache, context: { cwd: packages.dir, env, log: { info: (line) => lines.push(line) } } };
}

describe("requirements in a file behind another file", () => {
  const { packages, lines, cache, context } = offline();
  const spec = { name: "nested", requirements: ["-r lists/all.txt"], pythons: USUAL_PYTHONS };
  packages.write({
    "lists/all.txt": '-r "dbt pins.txt"  # ours\r\n',
    "lists/dbt pins.txt": "dbt-core-experimental-parser",
  });
  folder(cache).write({ "environments/nested-theirs/pyvenv.cfg": "" });
  let first: string;

  test("two runs install once between them, and take the last wheel where a source build cannot download", async () => {
    execFileSync("python3", ["-c", MAKE_PACKAGES], { cwd: packages.dir });

    const both = await Promise.all([ensureEnvironment(spec, context), ensureEnvironment(spec, context)]);
    first = both[0];

    expect(both[1]).toBe(first);
    expect(lines).toEqual([expect.stringMatching(/^Installing /), expect.stringMatching(/could not reach GitHub/)]);
    const script = "import dbt_core_experimental_parser as parser; print(parser.version)";
    expect(execFileSync(programIn(first, "python"), ["-c", script], { encoding: "utf8" })).toBe("1\n");
    expect(await ensureEnvironment(spec, { ...context, env: { ...context.env, PATH: "" } })).toBe(first);
  });

  test("a changed pin is installed anew, and its failure gives pip's reason and leaves nothing to be mistaken for dbt", async () => {
    packages.write({ "lists/dbt pins.txt": "dbt-absent==1" });
    await expect(ensureEnvironment(spec, context)).rejects.toMatchObject({
      diagnostics: [
        {
          cause: expect.stringContaining("No matching distribution found for dbt-absent==1"),
          fix: expect.stringContaining("Python 3.10 or 3.11"),
        },
      ],
    });
    expect(readdirSync(`${cache}/environments`)).toEqual([basename(first), "nested-theirs"]);
  });
});

test("a missing Python is named", async () => {
  const { cache, context } = offline();
  const spec = { name: "future", requirements: ["dbt-core"], pythons: ["3.99"] };
  await expect(ensureEnvironment(spec, context)).rejects.toThrow(/needs Python 3\.99, and this machine has only 3\./);
  expect(existsSync(cache)).toBe(false);
});

test.each([
  [{ python3: "3.14.1" }, "3.14.1"],
  [{ python3: "3.9.6", "python3.14": "3.14.1" }, "3.14.1"],
  [{ python3: "3.14.1", "python3.11": "3.11.2" }, "3.11.2"],
])("of the Pythons %j, %s is taken", async (pythons, taken) => {
  const bin = folder(tempDir());
  for (const [name, version] of Object.entries(pythons)) {
    writeFileSync(bin.path(name), `#!/bin/sh\necho ${version}; echo "$0"`, { mode: 0o755 });
  }
  expect((await findPython(USUAL_PYTHONS, "dbt", { PATH: bin.dir }, LAST_RESORT_PYTHONS)).version).toBe(taken);
});

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { askVersion } from "../../src/dbt/ask-version.ts";
import { createRepository } from "../review/history.ts";
import { cliFile, expectExit } from "../support/cli.ts";
import { type Namespace, openNamespace } from "../support/namespace.ts";
import { createProject, tempDir } from "../support/project.ts";
import { pythonEnvironment, testEnv, toolsDir } from "../support/python.ts";

const FILES = {
  "seeds/payments.csv": "id,amount\n1,5\n2,7\n",
  "models/properties.yml": `
seeds:
  - name: payments
    config: { column_types: { id: integer, amount: integer } }
models:
  - name: large
    columns: [{ name: id, data_tests: [unique] }]`,
  "models/large.ts": `import { model, ref } from "dbt-ts";
export default model({ payments: ref("payments") }, ({ payments }) => payments.filter((p) => p.amount.gt(6)))
  .config({ materialized: "table" });`,
  "models/doubled.sql": `{{ config(materialized="table") }} select amount * {{ var("rate", 2) }} as amount from {{ ref("large") }}`,
};

const dbtCore = (minor: string) => () => pythonEnvironment(`test-dbt-${minor}`, [`dbt-core~=${minor}.0`, "dbt-duckdb"]);

/** The last dbt 2 that PyPI has as a wheel. It would download DuckDB's library if it found none on the system. */
async function dbt2() {
  const dir = join(toolsDir, "libduckdb-1.5");
  const libraries = join(dir, "node_modules", "@duckdb", `node-bindings-linux-${process.arch}`);
  if (!existsSync(join(libraries, "libduckdb.so"))) {
    execFileSync("npm", ["install", "--no-audit", "--no-fund", "--prefix", dir, "@duckdb/node-bindings@1.5.1-r.1"]);
  }
  return { ...(await pythonEnvironment("test-dbt-2", ["dbt-core==2.0.0a4"])), libraries };
}

/** A program in machine code that starts dbt, as pip's dbt.exe and the shims of some version managers are. */
async function behindLauncher(install: ReturnType<typeof dbtCore>) {
  const source = `#include <unistd.h>\nint main(int count, char **words) { return execv("${(await install()).program("dbt")}", words); }`;
  const bin = tempDir();
  execFileSync("cc", ["-x", "c", "-o", join(bin, "dbt"), "-"], { input: source });
  return { bin, program: (name: string) => join(bin, name) };
}

let namespace: Namespace;
beforeAll(async () => {
  namespace = await openNamespace();
});
afterAll(() => namespace?.close());

// All other tests run on the newest 1.x.
describe.each([
  ["1.8", () => behindLauncher(dbtCore("1.8"))],
  ["1.11", dbtCore("1.11")],
  ["2.0", dbt2],
])("dbt %s", (name, install) => {
  const repository = createRepository(FILES);
  let dbt: Awaited<ReturnType<typeof install>>;
  beforeAll(async () => {
    dbt = await install();
  });

  function start(cwd: string, words: string[], more = {}) {
    const env = { PATH: dbt.bin + delimiter + testEnv.PATH, LD_LIBRARY_PATH: dbt.libraries, HOME: tempDir(), ...more };
    return namespace.start(process.execPath, [cliFile, ...words], { cwd, env }).finished;
  }

  async function run(...words: string[]) {
    expectExit(await start(repository.dir, [...words, "--report", "target/report.json"]));
    return JSON.parse(repository.read("target/report.json"));
  }

  test("is recognised, and builds", async () => {
    const { major, minor } = askVersion(dbt.program("dbt"), { cwd: repository.dir, env: testEnv });
    expect(`${major}.${minor}`).toBe(name);
    expect(await run("build")).toMatchObject({ counts: { built: 4, failed: 0 }, diagnostics: [] });
  });

  test("builds only what is stale", async () => {
    expect(await run("build", "--only-stale")).toMatchObject({ counts: { built: 4 }, diagnostics: [] });
    expect(await run("build", "--only-stale", "--vars", "rate: 3")).toMatchObject({
      counts: { built: 1 },
      diagnostics: [],
    });
  });

  if (name === "2.0") {
    test.each(["text", "json", "otel"])("a value in an error is hidden in its %s log", async (format) => {
      const { dir } = createProject({
        "models/bad.sql": "{{ config(materialized='table') }} select reverse('lliuQ')::int as n",
      });
      const { output } = await start(dir, ["run", "--log-format", format], { DBT_TS_SHOW_VALUES: "false" });
      expect(output).toContain("Could not convert string '***' to INT32");
      expect(output).not.toContain("Quill");
    });
  }

  test("checks, and answers macros, where dbt can be kept from connecting", async () => {
    const files = {
      "models/listed.sql": `{{ config(materialized="incremental") }}
select {{ adapter.get_columns_in_relation(ref("large")) | map(attribute="name") | join(", ") }} from {{ ref("large") }}
{% if is_incremental() %} where id > {{ run_query("select 1")[0][0] }} {% endif %}`,
      "models/below_listed.sql": `select amount from {{ ref("listed") }}`,
    };
    repository.write(files);
    const { details } = await run("check");
    repository.write({ "models/listed.sql": null, "models/below_listed.sql": null });
    const gaps = details.unchecked.map((node) => (name === "2.0" ? node.kind : `${node.name} ${node.kind}`));
    expect(gaps).toEqual(name === "2.0" ? Array(5).fill("adapter") : ["listed connection"]);
  });

  test("reviews, by compiled SQL where dbt can be kept from connecting", async () => {
    repository.write({ "models/doubled.sql": FILES["models/doubled.sql"].replace(", 2)", ", 4)") });
    const { details, diagnostics } = await run("review", "--base", "main");
    expect(diagnostics).toEqual([]);
    expect(details.changes.map((change) => change.name)).toEqual(["doubled"]);
    expect(JSON.stringify(details.changes)).toContain(name === "2.0" ? "4) }} as amount" : "amount * 4");
  });
});

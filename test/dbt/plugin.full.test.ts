import { expect, test } from "@jest/globals";
import { bindDbt } from "../../src/dbt/bind.ts";
import { loadProject } from "../../src/project/load-project.ts";
import { adapterOf } from "../../src/warehouses/registry.ts";
import { createProject, profilesYaml } from "../support/project.ts";
import { dbtEnvironment, testEnv } from "../support/python.ts";

/** A feature that asks about each node, which Python finds before the plugin looks for it. */
const FEATURE = `
import sys, types

def install():
    from dbt.task.base import BaseRunner
    from dbt_ts_plugin import channel, patch

    def run(original, runner, node, manifest):
        calls = {"inner": lambda text: channel.ask("asking", "upper", text)}
        print("answer:", channel.ask("asking", "node", node.name, runner.adapter, calls))
        return original(runner, node, manifest)

    patch.wrap(BaseRunner, "run", run)

sys.modules["dbt_ts_plugin.asking"] = types.SimpleNamespace(install=install)
`;

async function dbtWithFeature(env = {}) {
  const { dir } = createProject({
    "profiles.yml": profilesYaml({ dev: { type: "duckdb", path: "warehouse.duckdb", threads: 4 } }),
    "sitecustomize.py": FEATURE,
    ...Object.fromEntries(["a", "b", "c", "d"].map((name) => [`models/${name}.sql`, "select 1 as id"])),
  });
  const project = loadProject({ cwd: dir, vars: {}, env: { ...testEnv, PYTHONPATH: dir, ...env } });
  const executable = (await dbtEnvironment()).program("dbt");
  return bindDbt({ executable, version: { major: 1, minor: 12 }, log: {}, adapterOf }, project);
}

test("threads of dbt ask at once, and run queries and calls until they have their answers", async () => {
  const heard = [];
  const waiting = [];
  const handlers = {
    upper: (text) => text.toUpperCase(),
    async node(name, thread) {
      await new Promise((resolve) => waiting.push(resolve) === 4 && waiting.map((go) => go()));
      const [failure, { columns, rows }, upper] = await Promise.all([
        thread.query("select * from nowhere").catch(({ message }) => /nowhere/.test(message)),
        thread.query(`select '${name}é' as name, null as nothing`),
        thread.call("inner", name),
      ]);
      return JSON.stringify([failure, columns, rows, upper]);
    },
  };
  const { exitCode, stdout } = await (await dbtWithFeature()).run(["run"], {
    plugin: [
      { name: "absent", handlers: {}, onUnavailable: (reason) => heard.push(reason) },
      { name: "asking", handlers, onReady: (version) => heard.push(version) },
    ],
  });
  expect(exitCode).toBe(0);
  for (const name of "abcd")
    expect(stdout).toContain(`[true,["name","nothing"],[["${name}é",null]],"${name.toUpperCase()}"]`);
  expect(heard).toEqual([expect.stringMatching(/does not fit dbt 1.*absent/), expect.stringMatching(/^1\.\d+\./)]);
});

test("dbt does nothing without a feature that is required", async () => {
  const result = await (await dbtWithFeature()).run(["run"], {
    plugin: [{ name: "absent", required: true, handlers: {} }],
  });
  expect(result.exitCode).not.toBe(0);
  expect(result.stdout).not.toContain("START");
});

test("a feature hears that the plugin is off", async () => {
  const heard = [];
  const dbt = await dbtWithFeature({ DBT_TS_PLUGIN: "off" });
  await dbt.run(["--help"], { plugin: [{ name: "asking", handlers: {}, onUnavailable: (why) => heard.push(why) }] });
  expect(heard).toEqual(["DBT_TS_PLUGIN is off"]);
});

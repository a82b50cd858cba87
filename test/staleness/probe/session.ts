import { expect } from "@jest/globals";
import { bindDbt } from "../../../src/dbt/bind.ts";
import { withAdapterAlone } from "../../../src/dbt/plugin/adapter-alone.ts";
import { loadProject } from "../../../src/project/load-project.ts";
import { openProbe } from "../../../src/staleness/probe/probe.ts";
import { adapterOf } from "../../../src/warehouses/registry.ts";
import { createProject, profilesYaml } from "../../support/project.ts";
import { dbtEnvironment, testEnv } from "../../support/python.ts";

export async function dbtFor(output, files = {}) {
  const project = createProject({ "profiles.yml": profilesYaml({ dev: output }), ...files });
  const executable = (await dbtEnvironment()).program("dbt");
  const loaded = loadProject({ cwd: project.dir, vars: {}, env: testEnv });
  return { project, dbt: bindDbt({ executable, version: { major: 1, minor: 12 }, log: {}, adapterOf }, loaded) };
}

/** The real adapter, kept open for a whole test file. `type` is the warehouse that it is probed as. */
export async function openSession(output, type = output.type) {
  const { project, dbt } = await dbtFor(output);
  let [release, ended] = [];
  const query = await new Promise((resolve, reject) => {
    const hold = (opened) => new Promise((done) => ([release] = [done, resolve(opened)]));
    ended = withAdapterAlone(dbt, hold).then(() => reject(new Error("The adapter did not open.")), reject);
  });
  const batches = [];
  const probe = openProbe((requests) => batches.push(requests.map(({ sql }) => sql)) && query(requests), type);

  async function run(sql) {
    const [answer] = await query([{ sql: `${sql}; select 1` }]);
    if (answer.error) throw new Error(answer.error);
  }
  /** Whether `change` moves what `read` gives, which must be known both times. */
  async function moves(read, change, key = "value") {
    const before = await read();
    await (typeof change === "string" ? run(change) : change());
    const after = await read();
    expect([before, after]).toMatchObject([{ [key]: expect.any(String) }, { [key]: expect.any(String) }]);
    return before[key] !== after[key];
  }
  const data = (table, question) => () => probe.data(table, { by: "auto", ...question });
  return { project, query, probe, batches, run, moves, data, close: () => [release(), ended][1] };
}

export type Session = Awaited<ReturnType<typeof openSession>>;

import { execFileSync } from "node:child_process";
import { beforeAll, expect, test } from "@jest/globals";
import { expectExit, runCli } from "../support/cli.ts";
import { copyExample } from "../support/project.ts";
import { pythonEnvironment } from "../support/python.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";

const project = copyExample("tpch");

beforeAll(async () => {
  const generator = (await pythonEnvironment("tpchgen", ["tpchgen-cli"])).program("tpchgen-cli");
  // At a smaller scale some of the queries find nothing.
  execFileSync(generator, ["parquet", "--scale-factor", "0.1", "--output-dir", project.path("data")], {
    stdio: "pipe",
  });
  expectExit(await runCli(["build"], { cwd: project.dir }));
});

test("the committed SQL is what the models give", async () => {
  expectExit(await runCli(["precompile", "--check"], { cwd: copyExample("tpch").dir }));
});

test.each(["q02", "q04", "q13", "q17", "q21", "q22"])("%s equals its plain SQL, in order", async (name) => {
  const warehouse = duckdbWarehouse(project.path("tpch.duckdb"));
  const [generated, plain] = await warehouse.queryAll([`from ${name}`, `from ${name}_sql`]);
  expect(Object.values(plain[0])).not.toContain(null);
  expect(generated).toEqual(plain);
});

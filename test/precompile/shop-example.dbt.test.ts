import { expect, test } from "@jest/globals";
import { tsconfigText } from "../../src/precompile/tsconfig.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { copyExample } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";
import { runWithoutDbt } from "./support.ts";

test("the example's committed SQL and editor settings are current", async () => {
  const project = copyExample("shop");
  expectExit(await runWithoutDbt(project, ["precompile", "--check"]));
  expect(JSON.parse(project.read("tsconfig.json"))).toEqual(JSON.parse(tsconfigText()));
});

test("the example builds, and its incremental model follows a returned order", async () => {
  const project = copyExample("shop");
  const warehouse = duckdbWarehouse(project.path("shop.duckdb"));
  const customers = async () =>
    (await warehouse.query("select * from dev.customers order by customer_id")).map(
      (row) => `${row.name}: ${row.order_count}, ${row.lifetime_value}`,
    );
  const first = expectExit(await runCli(["build"], { cwd: project.dir }));
  expect(first.output).not.toMatch(/warning|deprecat/i);
  expect(await customers()).toEqual([
    "Amara Okafor: 3, 94.00",
    "Inês Carvalho: 2, 37.00",
    "Tomás O'Neill: 1, 27.25",
    "Yuki Mori: 2, 67.50",
    "Lena Vogel: 0, 0.00",
    "Ravi Nair: 0, 0.00",
  ]);
  const returned = "101,1,Returned,2026-01-05 09:12:00,2026-02-20 08:00:00";
  project.write({ "data/orders.csv": project.read("data/orders.csv").replace(/^101,.*/m, returned) });
  expectExit(await runCli(["build", "--selector", "hourly"], { cwd: project.dir }));
  expect((await customers())[0]).toBe("Amara Okafor: 2, 45.00");
});

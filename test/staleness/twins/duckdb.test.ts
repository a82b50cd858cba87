import { join } from "node:path";
import { beforeAll, describe, test } from "@jest/globals";
import { tempDir } from "../../support/project.ts";
import { dbtEnvironment } from "../../support/python.ts";
import { duckdbWarehouse } from "../../support/warehouse.ts";
import { CASES, NEWEST_CASES } from "./cases.ts";
import { expectNoNeedlessBuild, expectTwinsAlike, type Played, playCases } from "./play-cases.ts";

function side() {
  const path = join(tempDir(), "warehouse.duckdb");
  return { output: { type: "duckdb", path, schema: "ours", threads: 2 }, warehouse: duckdbWarehouse(path) };
}

describe("on DuckDB", () => {
  let played: Played;
  beforeAll(async () => {
    const { bin } = await dbtEnvironment();
    played = await playCases({ ...CASES, ...NEWEST_CASES }, { type: "duckdb", ours: side(), twin: side(), bin });
  }, 2_400_000);

  test("every table is as plain dbt leaves it", () => expectTwinsAlike(played));
  test("nothing is built without need", () => expectNoNeedlessBuild(played));
});

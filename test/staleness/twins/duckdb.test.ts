import { beforeAll, describe, test } from "@jest/globals";
import { dbtEnvironment } from "../../support/python.ts";
import { CASES, NEWEST_CASES } from "./cases.ts";
import { duckdbSide, expectNoNeedlessBuild, expectTwinsAlike, type Played, playCases } from "./play-cases.ts";

describe("on DuckDB", () => {
  let played: Played;
  beforeAll(async () => {
    const { bin } = await dbtEnvironment();
    played = await playCases(
      { ...CASES, ...NEWEST_CASES },
      { type: "duckdb", ours: duckdbSide(), twin: duckdbSide(), bin },
    );
  }, 2_400_000);

  test("every table is as plain dbt leaves it", () => expectTwinsAlike(played));
  test("nothing is built without need", () => expectNoNeedlessBuild(played));
});

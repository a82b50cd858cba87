import type { Dialect } from "../../../../src/sql/dialects/dialect.ts";
import { pythonEnvironment } from "../../../support/python.ts";
import { SPARK_JAVA_OPTIONS, sparkEnvironment } from "../../../support/spark.ts";
import { type Engine, SESSION_ZONE } from "../engine.ts";
import { driverFile, isolatedDriver } from "./isolated.ts";

const driver = (environment: () => Promise<{ python: string }>) =>
  isolatedDriver(async () => [(await environment()).python, driverFile("spark-driver.py"), SPARK_JAVA_OPTIONS]);

/** The engines of one test file share one Spark of each version. */
const DRIVERS = {
  "3.4": driver(() => pythonEnvironment("test-spark-3.4", ["pyspark==3.4.4"])),
  "4.1": driver(sparkEnvironment),
};

const REFUSED = {
  spark: ["recurse down a tree", "recurse with a named step in its round"],
  databricks: ["names that need care"],
};

export function sparkEngine(dialect: Dialect, version: keyof typeof DRIVERS, { ansi }: { ansi: boolean }): Engine {
  const settings = {
    "spark.sql.session.timeZone": SESSION_ZONE,
    "spark.sql.ansi.enabled": String(ansi),
    "spark.sql.ansi.enforceReservedKeywords": String(ansi),
  };
  return {
    name: `${dialect.title}'s SQL on Spark ${version}, with ANSI mode ${ansi ? "on" : "off"}`,
    dialect,
    refuses: REFUSED[dialect.name],
    run: (fixtures, queries) => DRIVERS[version]({ settings, fixtures, queries }),
  };
}

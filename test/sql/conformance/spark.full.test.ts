import { databricks } from "../../../src/warehouses/databricks/dialect.ts";
import { spark } from "../../../src/warehouses/spark/dialect.ts";
import { testRandomChains } from "../run-chains.ts";
import { sparkEngine } from "./engines/spark.ts";
import { describeConformance } from "./suite.ts";

describeConformance(sparkEngine(spark, "4.1", { ansi: true }));
describeConformance(sparkEngine(spark, "4.1", { ansi: false }));
describeConformance(sparkEngine(databricks, "4.1", { ansi: true }));
describeConformance(sparkEngine(spark, "3.4", { ansi: false }));
// Its optimizer crashes on a semi join whose condition is never true, inside a subquery.
testRandomChains(sparkEngine(spark, "4.1", { ansi: true }), 60, /None\.get.*rewriteDomainJoinsIfPresent/);

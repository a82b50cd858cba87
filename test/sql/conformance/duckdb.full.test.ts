import { duckdbEngine } from "./engines/duckdb.ts";
import { describeConformance } from "./suite.ts";

describeConformance(duckdbEngine("2.0"));
describeConformance(duckdbEngine("1.5"));

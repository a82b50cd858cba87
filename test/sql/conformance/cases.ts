// Each expected value follows from the meanings in docs/sql.md, and none was copied from an engine.

import { AGGREGATE_CASES } from "./cases/aggregates.ts";
import { CAST_CASES } from "./cases/casts.ts";
import { CONDITION_CASES } from "./cases/conditions.ts";
import { CORRELATED_CASES } from "./cases/correlated.ts";
import { DBT_CASES } from "./cases/dbt.ts";
import { EDGE_CASES } from "./cases/edges.ts";
import { EXACTNESS_CASES } from "./cases/exactness.ts";
import { JOIN_CASES } from "./cases/joins.ts";
import { LOWERED_CASES } from "./cases/lowered.ts";
import { NESTED_CASES } from "./cases/nested.ts";
import { NUMBER_CASES } from "./cases/numbers.ts";
import { STATISTIC_CASES } from "./cases/statistics.ts";
import { STEP_CASES } from "./cases/steps.ts";
import { TEXT_CASES } from "./cases/text.ts";
import { TIME_CASES } from "./cases/time.ts";

export const CASES = [
  ...NUMBER_CASES,
  ...TEXT_CASES,
  ...TIME_CASES,
  ...CAST_CASES,
  ...NESTED_CASES,
  ...AGGREGATE_CASES,
  ...STEP_CASES,
  ...JOIN_CASES,
  ...LOWERED_CASES,
  ...EDGE_CASES,
  ...EXACTNESS_CASES,
  ...CONDITION_CASES,
  ...STATISTIC_CASES,
  ...CORRELATED_CASES,
  ...DBT_CASES,
];

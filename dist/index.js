import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  and,
  array,
  columnsFor,
  concat,
  count,
  currentDate,
  date,
  dateDiff,
  dateSpine,
  dbt,
  denseRank,
  greatest,
  least,
  lit,
  model,
  native,
  not,
  now,
  ntile,
  or,
  percentRank,
  rank,
  ref,
  rowNumber,
  source,
  sql,
  test,
  timestamp,
  values,
  when
} from "./chunk-LUSVNADI.js";
import "./chunk-Z6FCEMUD.js";
import "./chunk-46N4M4TZ.js";
import "./chunk-QU57727Y.js";
import "./chunk-DE2BVKDR.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";
export {
  and,
  array,
  columnsFor,
  concat,
  count,
  currentDate,
  date,
  dateDiff,
  dateSpine,
  dbt,
  denseRank,
  greatest,
  least,
  lit,
  model,
  native,
  not,
  now,
  ntile,
  or,
  percentRank,
  rank,
  ref,
  rowNumber,
  source,
  sql,
  test,
  timestamp,
  values,
  when
};

import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  listSchedules,
  listingOf
} from "./chunk-LYKYL2CR.js";
import "./chunk-5QEPSV56.js";
import "./chunk-3ZIC4UOY.js";
import "./chunk-EJ4WPCMW.js";
import "./chunk-UG2UYL4C.js";
import "./chunk-YUIQM44Y.js";
import "./chunk-UOZFOAJG.js";
import "./chunk-7NJLOXE5.js";
import "./chunk-VWLFEIFB.js";
import "./chunk-UIK7B5DA.js";
import "./chunk-DE2BVKDR.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";
export {
  listSchedules,
  listingOf
};

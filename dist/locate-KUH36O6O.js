import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  locateDbt
} from "./chunk-6LGFMYNI.js";
import "./chunk-GZUCSVMJ.js";
import "./chunk-UCV6YR4W.js";
import "./chunk-YGGE4KMU.js";
import "./chunk-NARJIGNW.js";
import "./chunk-MUGUNYFR.js";
import "./chunk-Y7DJSOBP.js";
import "./chunk-DAI7QX6V.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";
export {
  locateDbt
};

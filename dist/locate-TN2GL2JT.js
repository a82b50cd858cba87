import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  locateDbt
} from "./chunk-Y4PT3YL4.js";
import "./chunk-J5NWK74D.js";
import "./chunk-7VNO2NV3.js";
import "./chunk-GZUCSVMJ.js";
import "./chunk-NARJIGNW.js";
import "./chunk-NUY2NEEG.js";
import "./chunk-CWNAUOPD.js";
import "./chunk-YGGE4KMU.js";
import "./chunk-MUGUNYFR.js";
import "./chunk-KS7E6U5D.js";
import "./chunk-JJ32ULVT.js";
import "./chunk-YG6EAOKM.js";
import "./chunk-QQFWYXSH.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";
export {
  locateDbt
};
